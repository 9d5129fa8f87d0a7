use std::sync::Arc;

use super::picking::Purpose;
use crate::{
    discord::{Bot, Problem, Result, advice, call::Call, command::Options, view::View, views},
    game::{Game, GameId, Refusal},
    referee,
};

impl Bot {
    pub(super) async fn typed_resign(&self, call: &Call, options: &Options<'_>) -> Result {
        let mut game = self.pick_game(call, options, Purpose::Resign).await?;
        self.veil(call, &mut game, call.member()).await?;
        Ok(call.whisper(views::confirm_resign(&game, call.member())).await?)
    }

    pub(super) async fn clicked_resign(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        let Some(clicked) = self.clicked(call, id).await? else { return Ok(()) };
        let mut game = self.referee.game(id).await?;
        self.veil(call, &mut game, call.member()).await?;
        match game.live_colour_of(call.member()) {
            Ok(_) => Ok(call.whisper(views::confirm_resign(&game, call.member())).await?),
            Err(refusal) => self.refuse_click(call, clicked, refusal.into()).await,
        }
    }

    pub(super) async fn abort(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        match self.referee.abort(id, call.member()).await {
            Err(referee::Error::Refused(Refusal::Outdated)) => {
                let mut game = self.referee.game(id).await?;
                self.veil(call, &mut game, call.member()).await?;
                Ok(call.update(views::confirm_resign(&game, call.member())).await?)
            }
            aborted => self.show_resigned(call, id, aborted).await,
        }
    }

    pub(super) async fn resign(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        self.show_resigned(call, id, self.referee.resign(id, call.member()).await).await
    }

    async fn show_resigned(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        resigned: referee::Result<Game>,
    ) -> Result {
        let view = match resigned {
            Err(referee::Error::Refused(refusal @ Refusal::GameOver)) => {
                View::text(views::refusal(refusal))
            }
            resigned => views::resigned(&resigned?),
        };
        self.refresh_soon(id);
        Ok(call.update(view).await?)
    }

    pub(super) async fn resign_and_restart(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        self.resign(call, id).await?;
        self.play_again(call, id, None).await.map_err(|problem| match problem {
            Problem::Store(error) => {
                tracing::error!("the database failed: {error}");
                advice(
                    "My records are slow just now. If no new board appears, use `/reversi play`.",
                )
            }
            problem => problem,
        })
    }
}
