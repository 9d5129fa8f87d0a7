//! What members and managers change outside a game.

use tokio::sync::SemaphorePermit;

use super::{
    Error, Event, Referee, Result, now,
    queue::{Queue, Ticket},
};
use crate::game::{CAP_SPAN, GuildId, MemberId, Refusal, Season};

pub(super) fn export_queue() -> Queue<GuildId> {
    Queue::new(10, Refusal::ExportRunning, Refusal::ExportsBusy)
}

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
            let mut tx = self.store.begin_bulk().await?;
            let mut shown = tx.outdate_invitations_of(member).await?;
            shown.extend(tx.outdate_boards_of(member).await?);
            let known = tx.remove_member(member).await?;
            if tx.live_games(member).await?.is_empty() {
                tx.erase(member, now() - CAP_SPAN).await?;
                tx.commit().await?;
                shown.iter().for_each(|&id| self.announce(Event::Changed(id)));
                return Ok(known || !shown.is_empty());
            }
        }
    }

    pub fn queue_export(&self, guild: GuildId) -> Result<Ticket<'_, GuildId>, Refusal> {
        self.export_queue.join(guild)
    }

    /// An export holds a whole file in memory, so one runs at a time.
    pub async fn export_turn(&self, _ticket: &Ticket<'_, GuildId>) -> Option<SemaphorePermit<'_>> {
        self.exporting.acquire().await.ok()
    }

    /// Ends a server's season `number`. False if it has already ended.
    pub async fn end_season(&self, guild: GuildId, number: u32) -> Result<bool> {
        let mut tx = self.store.begin_bulk().await?;
        let ended =
            tx.end_season(guild, Season { id: self.new_id().0, number, ended_at: now() }).await?;
        tx.commit().await?;
        Ok(ended)
    }
}
