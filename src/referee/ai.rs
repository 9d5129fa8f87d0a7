//! The AI's turns.

use std::{collections::HashSet, panic::AssertUnwindSafe, time::Duration};

use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::time::interval;

use super::{Error, Event, Referee, Result, now};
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

    /// Plays the turns of the level that thinks. They are found in the database, so a turn that a
    /// crash interrupted is taken up like any other. It never returns.
    pub(super) async fn think_for_ever(&self) {
        let (mut searches, mut in_hand) = (FuturesUnordered::new(), HashSet::new());
        let mut looks = interval(Duration::from_millis(500));
        loop {
            tokio::select! {
                Some(id) = searches.next() => drop(in_hand.remove(&id)),
                () = self.ai_turn_due.notified() => {}
                _ = looks.tick() => {}
            }
            // The searches must be polled meanwhile: one of them may hold what this waits for.
            let mut look = std::pin::pin!(self.thinking_games());
            let due = loop {
                tokio::select! {
                    Some(id) = searches.next() => drop(in_hand.remove(&id)),
                    due = &mut look => break due,
                }
            };
            for id in due.unwrap_or_default().into_iter().filter(|&id| in_hand.insert(id)) {
                searches.push(self.think_safely(id));
            }
        }
    }

    async fn thinking_games(&self) -> Result<Vec<GameId>> {
        let mut games = Vec::new();
        for shard in self.present_shards() {
            games.extend(self.store.read().await?.thinking_games(shard).await?);
        }
        Ok(games)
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
