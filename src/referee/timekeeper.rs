//! What happens because time passes. Deadlines live in the database, so timers need no rebuilding
//! after a restart.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Event, GUESSING_SPAN, Job, Referee, Result, attendance::HEARTBEAT, now};
use crate::game::{CAP_SPAN, GRACE, Game, GameId, Refusal, Shard, Timestamp};

/// Shorter than any clock, so that a new deadline is seen before it is due.
const LOOK_AHEAD: Duration = Duration::from_millis(500);
/// How long a fallen clock waits for a click that was made in time, but is still inside Discord.
const TRANSIT: Duration = Duration::from_millis(1500);
const CHECKPOINT_EVERY: Duration = Duration::from_millis(500);
const TIDY_EVERY: Duration = Duration::from_secs(3600);
/// How long the messages and invitations of what has ended are remembered.
const KEEP_ENDED: Duration = Duration::from_secs(24 * 3600);

/// How many reviews keep their scores, at about 4 KB each.
const SCORED_REVIEWS: u32 = 10_000;

/// What Discord shows when it is asked for a sign of life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Good,
    /// The shard does not answer, so clicks may be going unheard.
    Silent,
    /// The shard answers, but the API does not.
    ApiDown,
}

impl Referee {
    /// Keeps heartbeats, clocks, invitations and the AI going until `stop`. `contact` asks Discord
    /// for a sign of life on a shard.
    pub async fn keep_time<F: Future<Output = Contact>>(
        &self,
        stop: &CancellationToken,
        contact: impl Fn(Shard) -> F,
    ) {
        let jobs = &self.jobs;
        tokio::join!(
            jobs.repeat(Job::urgent("keep the heartbeat"), stop, || async {
                self.beat().await.map(|()| HEARTBEAT)
            }),
            jobs.repeat(Job::urgent("watch the clocks"), stop, || self.watch_clocks(&contact)),
            jobs.repeat(Job::urgent("give back lost time"), stop, || async {
                self.credit_failed_moves(None).await.map(|()| LOOK_AHEAD / 2)
            }),
            jobs.repeat(Job::urgent("expire invitations"), stop, || async {
                self.expire_invitations().await.map(|()| LOOK_AHEAD / 2)
            }),
            jobs.repeat(Job::urgent("expire offers"), stop, || async {
                self.expire_offers().await.map(|()| LOOK_AHEAD)
            }),
            jobs.repeat(Job::urgent("remind players"), stop, || self.remind()),
            self.play_ai_turns(stop),
            jobs.repeat(Job::leisurely("tidy the database"), stop, || self.tidy()),
            jobs.repeat(Job::leisurely("checkpoint the database"), stop, || async {
                Ok(self.store.checkpoint_if_due().await.map(|()| CHECKPOINT_EVERY)?)
            }),
        );
    }

    /// Ends the games whose clocks have fallen, and returns the time until the next one can.
    async fn watch_clocks<F: Future<Output = Contact>>(
        &self,
        contact: impl Fn(Shard) -> F,
    ) -> Result<Duration> {
        let mut wake_at = now() + LOOK_AHEAD;
        let shards = self.present_shards().into_iter();
        for next in join_all(shards.map(|shard| self.watch_shard(shard, &contact))).await {
            wake_at = wake_at.min(next?.unwrap_or(wake_at));
        }
        Ok(wake_at.since(now()))
    }

    /// Returns when the shard's next clock can fall, if that is soon.
    async fn watch_shard<F: Future<Output = Contact>>(
        &self,
        shard: Shard,
        contact: impl Fn(Shard) -> F,
    ) -> Result<Option<Timestamp>> {
        let at = now();
        let deadlines = self.store.read().await?.deadlines(shard, at + LOOK_AHEAD - GRACE).await?;
        let (fallen, running) =
            deadlines.split_at(deadlines.partition_point(|&(_, deadline)| deadline + GRACE < at));
        if !fallen.is_empty() {
            // Its answer comes after every click that the gateway had sent by then.
            let contact = contact(shard).await;
            for &(id, deadline) in fallen {
                sleep((deadline + GRACE + TRANSIT).since(now())).await;
                let settled = match contact {
                    Contact::Good if self.attendance.is_present(shard) => self.flag(id, at).await,
                    Contact::ApiDown => self.adjust_clock(id, spare).await,
                    Contact::Good | Contact::Silent => break,
                };
                // One unreadable game must not stop the other clocks.
                if let Err(error) = settled {
                    tracing::warn!("could not end game {id} on time: {error}");
                }
            }
        }
        Ok(running.first().map(|&(_, deadline)| deadline + GRACE + Duration::from_millis(1)))
    }

    /// Ends a game whose clock had fallen `at` this time, unless a fault is to blame.
    async fn flag(&self, id: GameId, at: Timestamp) -> Result<()> {
        let game = self.game(id).await?;
        match self.awaited_board(&game).await? {
            // The first attempt to show it gives the time back when it ends.
            Some(board) if board.failures == 0 => return Ok(()),
            Some(board) => return self.credit_late_board(board.key, &game).await,
            None => {}
        }
        let flagged = self.change(id, |current| {
            let is_fair = current.serial == game.serial && !self.unsettled.hold_up(current);
            (is_fair && current.flag(at)).then_some(()).ok_or(Refusal::Outdated)
        });
        self.announce_unless_refused(id, flagged.await)
    }

    async fn expire_offers(&self) -> Result<()> {
        for shard in self.present_shards() {
            let overdue = self.store.read().await?.overdue_offers(shard, now()).await?;
            for id in overdue {
                let lapsed = self.change(id, |game| game.lapse_rematch(now())).await;
                self.announce_unless_refused(id, lapsed)?;
            }
        }
        Ok(())
    }

    async fn remind(&self) -> Result<Duration> {
        for shard in self.present_shards() {
            let due = self.store.read().await?.due_reminders(shard, now()).await?;
            for id in due {
                let (mut tx, at) = (self.store.begin().await?, now());
                // An outage may have moved the deadline since the reminder was set.
                let wanted = tx.game(id).await.ok().flatten().and_then(|game| game.reminder_at());
                let taken = tx.take_reminder(id, at, wanted.filter(|&wanted| wanted > at)).await?;
                tx.commit().await?;
                if taken && wanted.is_some_and(|wanted| wanted <= at) {
                    self.announce(Event::Reminder(id));
                }
            }
        }
        Ok(LOOK_AHEAD)
    }

    async fn tidy(&self) -> Result<Duration> {
        self.store.purge_invitations(now() - KEEP_ENDED).await?;
        self.store.purge_boards(now() - KEEP_ENDED, now() - 90 * KEEP_ENDED).await?;
        self.store.purge_wrong_codes(now() - GUESSING_SPAN).await?;
        self.store.purge_forgotten_games(now() - CAP_SPAN).await?;
        self.store.purge_review_scores(SCORED_REVIEWS).await?;
        Ok(TIDY_EVERY)
    }
}

fn spare(game: &mut Game) -> bool {
    game.clock.spare(now());
    true
}
