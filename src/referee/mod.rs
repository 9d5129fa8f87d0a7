//! The use cases. Each loads a game, lets it decide, and commits; what happens without a click
//! leaves as an [`Event`].

mod ai;
mod attendance;
mod club;
mod delays;
mod invitations;
mod jobs;
mod moves;
mod offers;
mod pairing;
mod pool;
mod puzzles;
mod queue;
mod results;
mod reviews;
mod scene;
mod seating;
mod starts;
mod timekeeper;

use std::{
    sync::atomic::{AtomicI64, Ordering},
    time::{SystemTime, UNIX_EPOCH},
};

pub use delays::Mover;
pub use invitations::Proposal;
pub use jobs::{Job, Jobs};
pub use offers::{Rematch, RematchClick};
pub use pairing::{GUESSING_SPAN, Sought};
use parking_lot::Mutex;
pub use pool::off_workers;
pub use puzzles::PuzzleScene;
use rand::{SeedableRng, rngs::StdRng};
pub use scene::{GameScene, Scene};
pub use seating::Seated;
pub use starts::{AiRequest, MAX_GAMES};
pub use timekeeper::Contact;
use tokio::sync::{Notify, Semaphore, mpsc};

use crate::{
    game::{Game, GameId, GuildId, MemberId, Refusal, TimeControl, Timestamp},
    store::{Store, StoreError},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A game or invitation changed, so its boards lag.
    Changed(GameId),
    /// The member to move is due a ping.
    Reminder(GameId),
}

#[derive(Clone, Debug)]
pub struct Options {
    pub default_control: TimeControl,
    pub engine_threads: usize,
    /// Makes the AI's choices and random colours repeatable.
    pub seed: Option<u64>,
}

pub struct Referee {
    store: Store,
    default_control: TimeControl,
    pool: pool::Pool,
    ai_turn_due: Notify,
    review_queue: queue::Queue<MemberId>,
    puzzle_queue: queue::Queue<MemberId>,
    export_queue: queue::Queue<GuildId>,
    exporting: Semaphore,
    unsettled: delays::UnsettledMoves,
    jobs: Jobs,
    attendance: attendance::Attendance,
    events: mpsc::Sender<Event>,
    rng: Mutex<StdRng>,
    last_id: AtomicI64,
}

pub fn now() -> Timestamp {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Timestamp(0) + elapsed
}

impl Referee {
    pub fn new(store: Store, options: &Options) -> (Self, mpsc::Receiver<Event>) {
        let (events, receiver) = mpsc::channel(4096);
        let referee = Self {
            store,
            default_control: options.default_control,
            pool: pool::Pool::new(options.engine_threads),
            ai_turn_due: Notify::new(),
            review_queue: reviews::queue(),
            puzzle_queue: puzzles::queue(),
            export_queue: club::export_queue(),
            exporting: Semaphore::new(1),
            unsettled: delays::UnsettledMoves::default(),
            jobs: Jobs::default(),
            attendance: attendance::Attendance::default(),
            events,
            rng: Mutex::new(options.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64)),
            last_id: AtomicI64::new(0),
        };
        (referee, receiver)
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    /// The time, then 20 random bits that keep processes apart.
    fn new_id(&self) -> GameId {
        let fresh = now().0 << 20 | rand::random_range(0..1 << 20);
        self.last_id.fetch_max(fresh, Ordering::Relaxed);
        GameId(self.last_id.fetch_add(1, Ordering::Relaxed))
    }

    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.rng.lock())
    }

    fn announce(&self, event: Event) {
        // The sweep finds the boards that a full channel drops, and a ping can be spared.
        let _ = self.events.try_send(event);
    }

    /// For a change that nobody asked for, which is refused if the game has moved on.
    fn announce_unless_refused(&self, id: GameId, changed: Result<Game>) -> Result<()> {
        match changed {
            Ok(_) => self.announce(Event::Changed(id)),
            Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Applies `decide` to a game and commits it with its result. If another change got there
    /// first, it decides again on the new state.
    async fn change(
        &self,
        id: GameId,
        decide: impl Fn(&mut Game) -> Result<(), Refusal> + Sync,
    ) -> Result<Game> {
        self.change_with(id, &decide).await
    }

    /// Not generic, so that it is compiled once.
    async fn change_with(
        &self,
        id: GameId,
        decide: &(dyn Fn(&mut Game) -> Result<(), Refusal> + Sync),
    ) -> Result<Game> {
        loop {
            let before = self.game(id).await?;
            let mut game = before.clone();
            decide(&mut game)?;
            self.reply_at_once(&mut game).await?;
            if self.save(&before, &mut game).await? {
                self.wake_thinker(&game);
                return Ok(game);
            }
        }
    }

    /// False if the stored game is no longer `before`.
    async fn save(&self, before: &Game, game: &mut Game) -> Result<bool> {
        let has_ended = before.outcome.is_none() && game.outcome.is_some();
        let has_new_level = before.level() != game.level();
        if !has_ended && !has_new_level {
            return Ok(self.store.save_game(game, now()).await?);
        }
        let mut tx = self.store.begin().await?;
        if !tx.save_game(game, now()).await? {
            return Ok(false);
        }
        if has_ended {
            results::count(&mut tx, game).await?;
        }
        if has_new_level {
            starts::remember_habits(&mut tx, game).await?;
        }
        tx.commit().await?;
        Ok(true)
    }

    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.store.read().await?.game(id).await?.ok_or(Refusal::UnknownGame)?)
    }
}
