//! The AI's turns.

use std::{collections::HashSet, panic::AssertUnwindSafe, time::Duration};

use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::{sync::mpsc, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{Error, Event, Job, Referee, Result, now};
use crate::{
    engine,
    game::{Game, GameId, Refusal},
};

impl Referee {
    /// Plays the turns of a level that answers at once, so that they are committed and shown with
    /// the move before them.
    pub(super) async fn reply_at_once(&self, game: &mut Game) -> Result<()> {
        while let Some(level) = game.ai_to_move().filter(|level| !level.thinks()) {
            let (position, mut rng) = (game.position(), self.rng());
            let choice = self.pool.quickly(move || engine::choose_move(level, position, &mut rng));
            let Some(square) = choice.await else { break };
            game.play_ai(square, now())?;
        }
        Ok(())
    }

    /// Call it after committing a game, in case it is now the turn of a level that thinks.
    pub(super) fn wake_thinker(&self, game: &Game) {
        if game.ai_to_move().is_some() {
            self.ai_turn_due.notify_one();
        }
    }

    /// Plays the turns of the level that thinks, until `stop`. They are found in the database, so a
    /// turn that a crash interrupted is taken up like any other.
    pub(super) async fn play_ai_turns(&self, stop: &CancellationToken) {
        let (found, mut due) = mpsc::channel(1);
        let look = self.jobs.repeat(Job::urgent("find the AI's turns"), stop, || async {
            for shard in self.present_shards() {
                let games = self.store.read().await?.thinking_games(shard).await?;
                // The receiver lives as long as this job.
                let _ = found.send(games).await;
            }
            // Another process's games, and those left by a crash, come without a signal.
            let _ = timeout(Duration::from_millis(500), self.ai_turn_due.notified()).await;
            Ok(Duration::ZERO)
        });
        let search = async {
            let (mut searches, mut in_hand) = (FuturesUnordered::new(), HashSet::new());
            loop {
                tokio::select! {
                    Some(id) = searches.next() => {
                        in_hand.remove(&id);
                        // Its next turn may have been found, and passed over, already.
                        self.ai_turn_due.notify_one();
                    }
                    Some(games) = due.recv() => {
                        let new = games.into_iter().filter(|&id| in_hand.insert(id));
                        searches.extend(new.map(|id| self.think_safely(id)));
                    }
                }
            }
        };
        tokio::join!(look, stop.run_until_cancelled(search));
    }

    async fn think_safely(&self, id: GameId) -> GameId {
        match AssertUnwindSafe(self.think(id)).catch_unwind().await {
            // The member resigned or changed the level meanwhile.
            Ok(Ok(()) | Err(Error::Refused(_))) => return id,
            Ok(Err(error)) => tracing::warn!("the AI could not move in game {id}: {error}"),
            Err(_) => tracing::error!("the AI failed in game {id}"),
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        id
    }

    /// Plays on through the member's passes, so that the board shows those moves together.
    async fn think(&self, id: GameId) -> Result<()> {
        let before = self.game(id).await?;
        let (mut ahead, mut squares) = (before.clone(), Vec::new());
        while ahead.ai_to_move().is_some() {
            let (position, mut rng) = (ahead.position(), self.rng());
            let choice = self
                .pool
                .think(move |analyst, budget| analyst.master_move(position, budget, &mut rng));
            let Some(square) = choice.await else { break };
            ahead.play_ai(square, now())?;
            squares.push(square);
        }
        self.change(id, |game| {
            if squares.is_empty() || game.line != before.line || game.level() != before.level() {
                return Err(Refusal::Outdated);
            }
            squares.iter().try_for_each(|&square| game.play_ai(square, now()))
        })
        .await?;
        self.announce(Event::Changed(id));
        Ok(())
    }
}
