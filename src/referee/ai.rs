use std::panic;

use tokio::{sync::Semaphore, task};

use super::{Referee, Result, now};
use crate::{engine, game::Game};

/// Runs engine work off tokio's workers, a bounded number of jobs at a time.
pub(super) struct Engines(Semaphore);

impl Engines {
    pub fn new(threads: usize) -> Self {
        Self(Semaphore::new(threads))
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let _turn = self.0.acquire().await;
        let done = task::spawn_blocking(work).await;
        done.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
    }
}

impl Referee {
    /// Plays the AI's turns, so that they are committed and shown with the move before them.
    pub(super) async fn reply_at_once(&self, game: &mut Game) -> Result<()> {
        while let Some(level) = game.ai_to_move() {
            let (position, mut rng) = (game.position(), self.rng());
            let choice = self.engines.run(move || engine::choose_move(level, position, &mut rng));
            let Some(square) = choice.await else { break };
            game.play_ai(square, now())?;
        }
        Ok(())
    }
}
