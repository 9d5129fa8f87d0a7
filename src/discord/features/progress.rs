use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::discord::api::{Interaction, View};

/// Does `work`, and meanwhile shows in the reply whatever `progress` gives: after the `first` pause, and
/// then after each `later` one. The edits run beside the work, so that a slow one never holds it up.
pub async fn with_progress<T>(
    interaction: &Interaction,
    work: impl Future<Output = T>,
    [first, later]: [Duration; 2],
    mut progress: impl FnMut() -> Option<View>,
) -> T {
    let finished = CancellationToken::new();
    // An edit in flight is waited for, since it could otherwise land on top of the result.
    let show = async {
        let mut pause = first;
        while finished.run_until_cancelled(sleep(pause)).await.is_some() {
            if let Some(view) = progress() {
                // The result is what matters.
                let _ = interaction.update_reply(view).await;
            }
            pause = later;
        }
    };
    tokio::join!(work.inspect(|_| finished.cancel()), show).0
}
