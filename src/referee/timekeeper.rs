//! What happens because time passes. Deadlines live in the database, so timers need no rebuilding
//! after a restart.

use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Error, Event, GUESSING_SPAN, Referee, Result, attendance::HEARTBEAT, now};
use crate::game::{GRACE, Refusal};

/// Shorter than any clock, so that a new deadline is seen before it is due.
const LOOK_AHEAD: Duration = Duration::from_millis(500);
const TIDY_EVERY: Duration = Duration::from_secs(3600);
/// How long the messages and invitations of what has ended are remembered.
const KEEP_ENDED: Duration = Duration::from_secs(24 * 3600);

/// Runs `chore` until `stop`. The chore says how long to sleep; a failure is tried again shortly.
pub async fn repeat<F: Future<Output = Result<Duration>>>(
    name: &str,
    stop: &CancellationToken,
    chore: impl Fn() -> F,
) {
    while !stop.is_cancelled() {
        let pause = chore().await.unwrap_or_else(|error| {
            tracing::warn!("could not {name}: {error}");
            Duration::from_secs(1)
        });
        stop.run_until_cancelled(sleep(pause)).await;
    }
}

impl Referee {
    /// Keeps heartbeats, clocks, invitations and the AI going until `stop`.
    pub async fn keep_time(&self, stop: &CancellationToken) {
        tokio::join!(
            repeat("keep the heartbeat", stop, || async { self.beat().await.map(|()| HEARTBEAT) }),
            repeat("watch the clocks", stop, || self.watch_clocks()),
            repeat("expire invitations", stop, || async {
                self.expire_invitations().await.map(|()| LOOK_AHEAD / 2)
            }),
            repeat("remind players", stop, || self.remind()),
            stop.run_until_cancelled(self.think_for_ever()),
            repeat("tidy the database", stop, || self.tidy()),
        );
    }

    /// Ends the games whose clocks have fallen, and returns the time until the next one can.
    async fn watch_clocks(&self) -> Result<Duration> {
        let mut wake_at = now() + LOOK_AHEAD;
        for shard in self.present_shards() {
            let deadlines = self.store.read().await?.deadlines(shard, wake_at - GRACE).await?;
            for (id, deadline) in deadlines {
                let at = now();
                if at <= deadline + GRACE {
                    wake_at = wake_at.min(deadline + GRACE + Duration::from_millis(1));
                    break;
                }
                if !self.attendance.is_present(shard) {
                    break;
                }
                let flag =
                    self.change(id, |game| game.flag(at).then_some(()).ok_or(Refusal::Outdated));
                match flag.await {
                    Ok(_) => self.announce(Event::Changed(id)),
                    // A move got there first.
                    Err(Error::Refused(_)) => {}
                    // One unreadable game must not stop the other clocks.
                    Err(error) => tracing::warn!("could not end game {id} on time: {error}"),
                }
            }
        }
        Ok(wake_at.since(now()))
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
        let mut tx = self.store.begin().await?;
        tx.purge_invitations(now() - KEEP_ENDED).await?;
        tx.purge_boards(now() - KEEP_ENDED, now() - 90 * KEEP_ENDED).await?;
        tx.purge_wrong_codes(now() - GUESSING_SPAN).await?;
        tx.commit().await?;
        Ok(TIDY_EVERY)
    }
}
