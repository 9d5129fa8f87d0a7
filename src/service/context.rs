use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::Duration,
};

use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::Notify;

use super::{Actor, Error, Result, WallClock, engine_pool::EnginePool};
use crate::{
    domain::{Game, GameId, Languages, Refusal, TimeControl, Timestamp},
    engine::{self, adaptive},
    store::Store,
};

#[derive(Clone, Debug)]
pub struct Options {
    pub default_control: TimeControl,
    pub engine_threads: usize,
    /// How much of the engine's time a member's analysis may take in an hour.
    pub analysis_allowance: Duration,
    /// Makes the AI's choices and random colours repeatable.
    pub seed: Option<u64>,
    pub clock: WallClock,
}

/// What all the use cases share.
pub(super) struct Context {
    pub store: Store,
    pub clock: WallClock,
    pub default_control: TimeControl,
    pub engine: EnginePool,
    /// Wakes the job that plays for a level that takes time to think.
    pub ai_turn_due: Notify,
    rng: Mutex<StdRng>,
    last_id: AtomicI64,
}

impl Context {
    pub fn new(store: Store, options: &Options) -> Self {
        Self {
            store,
            clock: options.clock.clone(),
            default_control: options.default_control,
            engine: EnginePool::new(options.engine_threads),
            ai_turn_due: Notify::new(),
            rng: Mutex::new(options.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64)),
            last_id: AtomicI64::new(0),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// The time, then 20 random bits that keep processes apart.
    pub fn new_id(&self) -> i64 {
        self.last_id.fetch_max(self.now().0 << 20 | rand::random_range(0..1 << 20), Relaxed);
        self.last_id.fetch_add(1, Relaxed)
    }

    pub fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.rng.lock())
    }

    pub async fn languages(&self, actor: &Actor) -> Result<Languages> {
        let mut db = self.store.read().await?;
        Ok(db.languages(actor.id(), actor.player.guild, actor.language).await?)
    }

    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.store.read().await?.game(id).await?.ok_or(Refusal::UnknownGame)?)
    }

    /// Plays the turns of a level that answers at once, so that they are committed and shown with
    /// the move before them.
    pub async fn play_instant_replies(&self, game: &mut Game) -> Result<()> {
        while let Some(level) = game.ai_to_move().filter(|level| !level.thinks()) {
            let (position, step, mut rng) = (game.position(), game.step, self.rng());
            let choice = self.engine.quickly(move || match step {
                Some(step) => adaptive::choose_move(step, position, &mut rng),
                None => engine::choose_move(level, position, &mut rng),
            });
            game.play_ai(choice.await.ok_or(Error::NoAiMove)?, self.now())?;
        }
        Ok(())
    }

    /// Call it after committing a game, in case it is now the turn of a level that thinks.
    pub fn wake_ai(&self, game: &Game) {
        if game.ai_to_move().is_some() {
            self.ai_turn_due.notify_one();
        }
    }
}
