//! What members and managers change outside a game.

use super::{Error, Event, Referee, Result, now};
use crate::game::{GuildId, MemberId, Season};

impl Referee {
    /// Resigns a member's games and erases them. False if nothing was known of them.
    pub async fn forget(&self, member: MemberId) -> Result<bool> {
        loop {
            let running = self.store.read().await?.live_games(member).await?;
            for game in running {
                match self.resign(game.id, member).await {
                    // It has just ended some other way.
                    Ok(_) | Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            let mut tx = self.store.begin().await?;
            let known = tx.remove_member(member).await?;
            if tx.live_games(member).await?.is_empty() {
                let shown = tx.erase(member).await?;
                tx.commit().await?;
                shown.iter().for_each(|&id| self.announce(Event::Changed(id)));
                return Ok(known || !shown.is_empty());
            }
        }
    }

    /// Ends a server's season `number`. False if it has already ended.
    pub async fn end_season(&self, guild: GuildId, number: u32) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        let ended =
            tx.end_season(guild, Season { id: self.new_id().0, number, ended_at: now() }).await?;
        tx.commit().await?;
        Ok(ended)
    }
}
