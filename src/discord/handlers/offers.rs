use std::sync::Arc;

use crate::{
    discord::{Bot, Result, call::Call, views::Occasion},
    game::GameId,
    referee::{Rematch, RematchClick},
    store::Seen,
};

impl Bot {
    pub(super) async fn rematch(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        click: RematchClick,
    ) -> Result {
        let Some(clicked) = self.clicked(call, id).await? else { return Ok(()) };
        self.admit(call).await?;
        let asked = self.referee.rematch(id, &call.player, click, call.reply_address(Seen::ByAll));
        match self.claiming(clicked, asked).await {
            Ok((claim, Rematch::Offered(game))) => {
                let scene = self.referee.scene_of(*game).await?;
                let shown = self.show_clicked(call, clicked, claim, &scene).await;
                self.ping_opponent(id, call.member(), Occasion::Rematch).await.and(shown)
            }
            Ok((claim, Rematch::Begun(seated))) => {
                drop(claim);
                call.expect_board(Seen::ByAll);
                self.refresh_soon(id);
                self.show_seated(call, *seated).await
            }
            Err(error) => self.refuse_click(call, clicked, error).await,
        }
    }
}
