//! What happens because time passes. Deadlines live in the database, so timers need no rebuilding
//! after a restart.

use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Error, Event, GUESSING_SPAN, Referee, Result, attendance::HEARTBEAT, now};
use crate::game::{GRACE, Game, GameId, Refusal};

/// Shorter than any clock, so that a new deadline is seen before it is due.
const LOOK_AHEAD: Duration = Duration::from_millis(500);
const CHECKPOINT_EVERY: Duration = Duration::from_millis(500);
const TIDY_EVERY: Duration = Duration::from_secs(3600);
/// How long the messages and invitations of what has ended are remembered.
const KEEP_ENDED: Duration = Duration::from_secs(24 * 3600);

/// Runs `chore` until `stop`, which cuts it short: the next start takes up what it left. The chore
/// says how long to sleep; a failure is tried again shortly.
pub async fn repeat<F: Future<Output = Result<Duration>>>(
    name: &str,
    stop: &CancellationToken,
    chore: impl Fn() -> F,
) {
    let for_ever = async {
        loop {
            let pause = chore().await.unwrap_or_else(|error| {
                tracing::warn!("could not {name}: {error}");
                Duration::from_secs(1)
            });
            sleep(pause).await;
        }
    };
    stop.run_until_cancelled(for_ever).await;
}

impl Referee {
    /// Keeps heartbeats, clocks, invitations and the AI going until `stop`. `is_reachable` asks
    /// whether Discord answers just now.
    pub async fn keep_time<F: Future<Output = bool>>(
        &self,
        stop: &CancellationToken,
        is_reachable: impl Fn() -> F,
    ) {
        tokio::join!(
            repeat("keep the heartbeat", stop, || async { self.beat().await.map(|()| HEARTBEAT) }),
            repeat("watch the clocks", stop, || self.watch_clocks(&is_reachable)),
            repeat("expire invitations", stop, || async {
                self.expire_invitations().await.map(|()| LOOK_AHEAD / 2)
            }),
            repeat("remind players", stop, || self.remind()),
            stop.run_until_cancelled(self.think_for_ever()),
            repeat("tidy the database", stop, || self.tidy()),
            repeat("checkpoint the database", stop, || async {
                Ok(self.store.checkpoint_if_due().await.map(|()| CHECKPOINT_EVERY)?)
            }),
        );
    }

    /// Ends the games whose clocks have fallen, and returns the time until the next one can.
    async fn watch_clocks<F: Future<Output = bool>>(
        &self,
        is_reachable: impl Fn() -> F,
    ) -> Result<Duration> {
        let (mut wake_at, mut reachable) = (now() + LOOK_AHEAD, None);
        for shard in self.present_shards() {
            let deadlines = self.store.read().await?.deadlines(shard, wake_at - GRACE).await?;
            for (id, deadline) in deadlines {
                let at = now();
                if at <= deadline + GRACE {
                    wake_at = wake_at.min(deadline + GRACE + Duration::from_millis(1));
                    break;
                }
                // A connection that dies silently looks alive for up to two gateway heartbeats.
                if reachable.is_none() {
                    reachable = Some(is_reachable().await);
                }
                if !self.attendance.is_present(shard) {
                    break;
                }
                let settled =
                    if reachable == Some(false) || self.is_held_up(id).await.unwrap_or(false) {
                        self.spare_time(id).await
                    } else {
                        self.change(id, |game| game.flag(at).then_some(()).ok_or(Refusal::Outdated))
                            .await
                    };
                match settled {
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

    /// Whether the player to move is still waiting for Discord to show them their board.
    pub async fn is_held_up(&self, id: GameId) -> Result<bool> {
        let (game, boards) = (self.game(id).await?, self.store.read().await?.boards(id).await?);
        let board =
            game.mover().and_then(|mover| boards.iter().find(|board| board.serves(mover.id)));
        Ok(board.is_some_and(|board| board.is_held_up(now())))
    }

    /// Keeps a clock from falling through no fault of the player's.
    pub async fn spare_time(&self, id: GameId) -> Result<Game> {
        self.change(id, |game| {
            game.turn().ok_or(Refusal::GameOver)?;
            game.clock.spare(now());
            Ok(())
        })
        .await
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
        Ok(TIDY_EVERY)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_chore_that_hangs_does_not_hold_up_a_shutdown() {
        let stop = CancellationToken::new();
        let mut chore = Box::pin(repeat("hang", &stop, std::future::pending));
        assert!(chore.as_mut().now_or_never().is_none());
        stop.cancel();
        assert!(chore.now_or_never().is_some());
    }
}
