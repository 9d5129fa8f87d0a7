use std::sync::Arc;

use crate::{
    discord::{Bot, Result, call::Call, views::Occasion},
    game::{GameId, Refusal},
    referee::{self, Rematch, RematchClick},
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
        let asked = self.referee.rematch(id, &call.player, click, call.board_address(Seen::ByAll));
        match self.claiming(clicked, asked).await {
            Ok((claim, Rematch::Offered(game))) => {
                let shown = if call.expect_no_board() {
                    match self.referee.scene_of(*game).await {
                        Ok(scene) => self.show_clicked(call, clicked, claim, &scene).await,
                        Err(error) => Err(error.into()),
                    }
                } else {
                    // This answer can no longer change the board, so the redraws do.
                    drop(claim);
                    Err(Refusal::OwnOffer.into())
                };
                self.ping_opponent(id, call.member(), Occasion::Rematch).await.and(shown)
            }
            Ok((claim, Rematch::Begun(seated))) => {
                drop(claim);
                self.refresh_soon(id);
                self.show_seated(call, *seated).await
            }
            Err(error @ referee::Error::Refused(_)) if call.expect_no_board() => {
                self.refuse_click(call, clicked, error).await
            }
            Err(error) => Err(error.into()),
        }
    }
}
