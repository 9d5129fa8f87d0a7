//! Edits never notify, so whatever a player must notice is a new message.

use super::{
    Bot, Result,
    call::{Call, Seen},
    views,
};
use crate::game::Game;

impl Bot {
    /// Tells the host that the caller has accepted.
    pub async fn ping_host(&self, call: &Call, game: &Game) -> Result {
        if let Some((colour, _)) = game.players().find(|(_, player)| player.id != call.member()) {
            call.reply(views::begun(game, colour, &call.source_address()), Seen::ByAll).await?;
        }
        Ok(())
    }
}
