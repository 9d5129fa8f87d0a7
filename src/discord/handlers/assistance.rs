//! Hint and Undo.

use std::sync::Arc;

use crate::{
    discord::{Bot, Result, call::Call, view::View, views},
    game::{Assistance, GameId, Serial},
};

impl Bot {
    /// A click on the board. The first in a game only asks, since it takes a win off the record.
    pub(super) async fn ask_for_help(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        seen: Serial,
        help: Assistance,
    ) -> Result {
        let Some(clicked) = self.clicked(call, id).await? else { return Ok(()) };
        let game = self.referee.game(id).await?;
        if let Err(refusal) = game.check_help(call.member(), seen, call.moment) {
            return self.refuse_click(call, clicked, refusal.into()).await;
        }
        match help {
            _ if !game.is_assisted() => Ok(call.whisper(views::confirm_help(&game, help)).await?),
            Assistance::Undo => {
                self.in_game(call, id, self.referee.undo(id, call.member(), seen, call.moment))
                    .await
            }
            _ => {
                call.defer_privately().await?;
                self.hint(call, id, seen).await
            }
        }
    }

    /// Answers in the private message that the call has made, or else in the one that was clicked.
    pub(super) async fn hint(self: &Arc<Self>, call: &Call, id: GameId, seen: Serial) -> Result {
        call.acknowledge().await?;
        let (game, square) = self.referee.hint(id, call.member(), seen, call.moment).await?;
        self.refresh_soon(id);
        Ok(call.update_reply(views::hint(&game, square)).await?)
    }

    pub(super) async fn confirmed_undo(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        seen: Serial,
    ) -> Result {
        self.referee.undo(id, call.member(), seen, call.moment).await?;
        self.refresh_soon(id);
        Ok(call.update(View::text("Your last move is taken back.")).await?)
    }
}
