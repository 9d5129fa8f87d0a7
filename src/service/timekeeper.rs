//! What happens because time passes. Deadlines live in the database, so timers need no rebuilding
//! after a restart. Each method is one round of a job, and returns the time until the next.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{
    Games, LostTime, Matchmaking, Result, Uptime, context::Context, error::unless_overtaken,
};
use crate::{
    domain::{
        CAP_SPAN, GRACE, GUESSING_SPAN, Invitation, InvitationKind, InvitationState, KEEP_PLACES,
        Shard, Timestamp,
    },
    store::StoreError,
};

/// Shorter than any clock, so that a new deadline is seen before it is due.
const LOOK_AHEAD: Duration = Duration::from_millis(500);
/// How long a clock that has run out waits for a click that was made in time, but is still on its way.
const TRANSIT: Duration = Duration::from_millis(1500);
const PURGE_EVERY: Duration = Duration::from_secs(3600);
/// For so long, a late click or a used code is told what became of its invitation.
const KEEP_INVITATIONS: Duration = Duration::from_secs(24 * 3600);
/// Long enough for the next day's announcement.
const KEEP_SOLVERS: Duration = Duration::from_secs(48 * 3600);
/// How many reviews keep their scores, at about 4 KB each.
const SCORED_REVIEWS: u32 = 10_000;

/// What a front end finds when it is asked whether a shard's players can reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reachability {
    Good,
    /// The shard does not answer, so clicks may be going unheard.
    Silent,
    /// Clicks arrive, but cannot be answered.
    ApiDown,
}

pub(super) struct Timekeeper<'a> {
    pub context: &'a Context,
    pub games: &'a Games,
    pub lost_time: &'a LostTime,
    pub matchmaking: &'a Matchmaking,
    pub uptime: &'a Uptime,
}

impl Timekeeper<'_> {
    /// Ends the games whose clocks have run out.
    pub async fn watch_clocks<F: Future<Output = Reachability>>(
        &self,
        reachability: impl Fn(Shard) -> F,
    ) -> Result<Duration> {
        let mut wake_at = self.context.now() + LOOK_AHEAD;
        let shards = self.uptime.live_shards().into_iter();
        for next in join_all(shards.map(|shard| self.watch_shard(shard, &reachability))).await {
            wake_at = wake_at.min(next?.unwrap_or(wake_at));
        }
        Ok(wake_at.since(self.context.now()))
    }

    /// Returns when the shard's next clock can run out, if that is soon.
    async fn watch_shard<F: Future<Output = Reachability>>(
        &self,
        shard: Shard,
        reachability: impl Fn(Shard) -> F,
    ) -> Result<Option<Timestamp>> {
        let at = self.context.now();
        let deadlines =
            self.context.store.read().await?.deadlines(shard, at + LOOK_AHEAD - GRACE).await?;
        let (run_out, running) =
            deadlines.split_at(deadlines.partition_point(|&(_, deadline)| deadline + GRACE < at));
        if !run_out.is_empty() {
            // Its answer comes after every click that the shard had sent by then.
            let reachability = reachability(shard).await;
            for &(id, deadline) in run_out {
                sleep((deadline + GRACE + TRANSIT).since(self.context.now())).await;
                let settled = match reachability {
                    Reachability::Good if self.uptime.live_shards().contains(&shard) => {
                        self.lost_time.end_on_time(id, at).await
                    }
                    Reachability::ApiDown => self.lost_time.extend(id).await,
                    Reachability::Good | Reachability::Silent => break,
                };
                // One unreadable game must not stop the other clocks.
                if let Err(error) = settled {
                    tracing::warn!("could not end game {id} on time: {error}");
                }
            }
        }
        Ok(running.first().map(|&(_, deadline)| deadline + GRACE + Duration::from_millis(1)))
    }

    pub async fn credit_failed_moves(&self) -> Result<Duration> {
        self.lost_time.credit_failed_moves(None).await.map(|()| LOOK_AHEAD / 2)
    }

    pub async fn expire_invitations(&self) -> Result<Duration> {
        let overdue =
            self.context.store.read().await?.overdue_invitations(self.context.now()).await?;
        // One that cannot be read must not hold up the others.
        let mut outcome = Ok(());
        for invitation in overdue {
            outcome = outcome.and(async { self.expire(invitation?).await }.await);
        }
        outcome.map(|()| LOOK_AHEAD / 2)
    }

    async fn expire(&self, invitation: Invitation) -> Result<()> {
        if !self.uptime.live_shards().iter().any(|shard| shard.serves(invitation.host.guild)) {
            return Ok(());
        }
        if invitation.kind == InvitationKind::Quick {
            return self.matchmaking.substitute_ai(&invitation).await;
        }
        let expired = Invitation { state: InvitationState::Expired, ..invitation };
        let mut tx = self.context.store.begin().await?;
        tx.close_invitation(&expired, self.context.now()).await?;
        Ok(tx.commit().await?)
    }

    pub async fn expire_offers(&self) -> Result<Duration> {
        let Context { store, clock, .. } = self.context;
        let mut outcome = Ok(());
        for shard in self.uptime.live_shards() {
            let overdue = store.read().await?.overdue_offers(shard, clock.now()).await?;
            for id in overdue {
                let lapsed = self.games.change(id, &|game| game.lapse_rematch(clock.now())).await;
                outcome = outcome.and(unless_overtaken(lapsed));
            }
        }
        outcome.map(|()| LOOK_AHEAD)
    }

    pub async fn remind(&self) -> Result<Duration> {
        let Context { store, clock, .. } = self.context;
        for shard in self.uptime.live_shards() {
            let due = store.read().await?.due_reminders(shard, clock.now()).await?;
            for id in due {
                let mut tx = store.begin().await?;
                // An outage may have moved the deadline since the reminder was set.
                let wanted = match tx.game(id).await {
                    Err(error @ StoreError::Unreadable { .. }) => {
                        tracing::warn!("the reminder of game {id} is dropped: {error}");
                        None
                    }
                    game => game?.and_then(|game| game.reminder_at()),
                };
                tx.settle_reminder(id, wanted, clock.now()).await?;
                tx.commit().await?;
            }
        }
        Ok(LOOK_AHEAD)
    }

    pub async fn purge(&self) -> Result<Duration> {
        let (store, now) = (&self.context.store, self.context.now());
        store.purge_invitations(now - KEEP_INVITATIONS).await?;
        store.purge_wrong_codes(now - GUESSING_SPAN).await?;
        store.purge_forgotten_games(now - CAP_SPAN).await?;
        store.purge_solvers(now - KEEP_SOLVERS).await?;
        store.purge_sessions(now).await?;
        store.purge_page_seats(now - KEEP_PLACES).await?;
        store.purge_review_scores(SCORED_REVIEWS).await?;
        Ok(PURGE_EVERY)
    }
}
