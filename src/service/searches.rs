//! The engine's work for analysis boards: bounded for each member, and kept away from live moves.

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use lru::LruCache;
use parking_lot::Mutex;
use tokio::{sync::Semaphore, time::timeout};

use super::{Options, WallClock, allowance::Allowance, engine_pool::in_background};
use crate::{
    domain::{MemberId, Refusal},
    engine::{
        Analyst, Watch,
        analysis::{self, Certainty, Evaluation},
    },
    rules::Position,
};

pub const ANALYSIS_ALLOWANCE: Duration = Duration::from_secs(15 * 60);
pub const SOLVE_TIME: Duration = Duration::from_secs(300);
const TIME_FOR_OTHERS: Duration = Duration::from_secs(5);
const DEEPER_TIME: Duration = Duration::from_secs(8);
/// Glances may overdraw the allowance, so that a board still works after a run of solves.
const SHARE_FOR_GLANCES: f64 = 1.25;
const GLANCE_WAIT: Duration = Duration::from_secs(2);
const TURN_WAIT: Duration = Duration::from_secs(60);
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(4096).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For a page, which asks for more at once.
    Instant,
    /// For a board in chat.
    Glance,
    /// One step beyond what is known.
    Deeper,
    Solve,
}

#[derive(Clone)]
struct Known {
    evaluation: Evaluation,
    /// The next step has run out of time.
    is_deepest: bool,
}

/// A member's one long search.
struct Running {
    effort: Effort,
    position: Position,
    watch: Arc<Watch>,
    /// None while it waits for its turn.
    began: Option<Instant>,
}

#[derive(Clone, Copy, Debug)]
pub struct SolveProgress {
    pub solved: u32,
    pub moves: u32,
    /// None while it waits for its turn.
    pub spent: Option<Duration>,
}

pub(super) struct Searches {
    clock: WallClock,
    allowance: Allowance,
    known: Mutex<LruCache<Position, Known>>,
    running: Mutex<HashMap<MemberId, Running>>,
    glancing: Semaphore,
    deepening: Semaphore,
    solving: Semaphore,
    analyst: Arc<LazyLock<Analyst>>,
}

/// Stops a long search and charges for it, also when its request is dropped.
struct Search<'a> {
    searches: &'a Searches,
    member: MemberId,
    watch: Arc<Watch>,
    began: Option<Instant>,
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.watch.stop();
        self.searches.charge(self.member, self.began);
        let mut running = self.searches.running.lock();
        if running.get(&self.member).is_some_and(|it| Arc::ptr_eq(&it.watch, &self.watch)) {
            running.remove(&self.member);
        }
    }
}

impl Searches {
    pub fn new(options: &Options) -> Self {
        let turns = || Semaphore::new(options.engine_threads.div_ceil(2));
        Self {
            clock: options.clock.clone(),
            allowance: Allowance::new(options.analysis_allowance),
            known: Mutex::new(LruCache::new(REMEMBERED)),
            running: Mutex::default(),
            glancing: turns(),
            deepening: turns(),
            solving: turns(),
            analyst: Arc::new(LazyLock::new(|| Analyst::new(16 << 10))),
        }
    }

    /// The surest evaluation that is known after this effort, and whether more would improve it.
    pub async fn evaluate(
        &self,
        member: MemberId,
        position: Position,
        effort: Effort,
    ) -> Result<(Evaluation, bool), Refusal> {
        let known = self.glance(member, position, effort).await?;
        let known = match (effort, known.evaluation.certainty) {
            (Effort::Deeper, Certainty::Depth(depth)) if known.can_deepen() => {
                self.deepen(member, position, depth).await?.unwrap_or(known)
            }
            (Effort::Solve, Certainty::Depth(_)) => self.solve(member, position).await?,
            _ => known,
        };
        let can_deepen = known.can_deepen();
        Ok((known.evaluation, can_deepen))
    }

    pub fn progress(&self, member: MemberId) -> Option<SolveProgress> {
        let running = self.running.lock();
        let solve = running.get(&member).filter(|it| it.effort == Effort::Solve)?;
        Some(SolveProgress {
            solved: solve.watch.solved(),
            moves: solve.position.moves().count(),
            spent: solve.began.map(|began| began.elapsed()),
        })
    }

    /// Stops the member's search if it is of `position`, or without one whatever it is of. Says
    /// whether there was such a search.
    pub fn stop(&self, member: MemberId, position: Option<Position>) -> bool {
        self.stop_if(member, |it| position.is_none_or(|position| position == it.position))
    }

    fn stop_if(&self, member: MemberId, is_meant: impl FnOnce(&Running) -> bool) -> bool {
        let mut running = self.running.lock();
        let stopped = running.get(&member).is_some_and(is_meant).then(|| running.remove(&member));
        stopped.flatten().inspect(|it| it.watch.stop()).is_some()
    }

    pub fn forget_idle_members(&self) {
        self.allowance.forget_idle_members(self.clock.now());
    }

    fn check_allowance(&self, member: MemberId, share: f64) -> Result<(), Refusal> {
        let has_time = self.allowance.share_used(member, self.clock.now()) < share;
        has_time.then_some(()).ok_or(Refusal::AnalysisSpent)
    }

    fn charge(&self, member: MemberId, began: Option<Instant>) {
        began.inspect(|began| self.allowance.spend(member, began.elapsed(), self.clock.now()));
    }

    /// Keeps the surer of this and what is known, and returns it.
    fn remember(&self, position: Position, evaluation: Evaluation) -> Known {
        let mut known = self.known.lock();
        let old =
            known.pop(&position).filter(|old| old.evaluation.certainty >= evaluation.certainty);
        known
            .get_or_insert(position, || old.unwrap_or(Known { evaluation, is_deepest: false }))
            .clone()
    }

    async fn glance(
        &self,
        member: MemberId,
        position: Position,
        effort: Effort,
    ) -> Result<Known, Refusal> {
        // Nobody is looking at the position that was being deepened.
        self.stop_if(member, |it| it.effort == Effort::Deeper && it.position != position);
        if let Some(known) = self.known.lock().get(&position) {
            return Ok(known.clone());
        }
        self.check_allowance(member, SHARE_FOR_GLANCES)?;
        let _turn =
            timeout(GLANCE_WAIT, self.glancing.acquire()).await.or(Err(Refusal::AnalysisBusy))?;
        let time = Duration::from_millis(if effort == Effort::Glance { 250 } else { 25 });
        let (analyst, began) = (Arc::clone(&self.analyst), Instant::now());
        let evaluation = in_background(move || analysis::glance(&analyst, position, time)).await;
        self.charge(member, Some(began));
        Ok(self.remember(position, evaluation))
    }

    /// `None` if it was stopped.
    async fn deepen(
        &self,
        member: MemberId,
        position: Position,
        depth: u32,
    ) -> Result<Option<Known>, Refusal> {
        let analyst = Arc::clone(&self.analyst);
        let work =
            move |watch: &Watch| analysis::deepen(&analyst, position, depth, DEEPER_TIME, watch);
        match self.search(member, position, Effort::Deeper, work).await {
            Err(Refusal::SolveStopped) => Ok(None),
            Err(Refusal::SolveOutOfTime) => Ok(self.known.lock().get_mut(&position).map(|known| {
                known.is_deepest = true;
                known.clone()
            })),
            found => found.map(Some),
        }
    }

    async fn solve(&self, member: MemberId, position: Position) -> Result<Known, Refusal> {
        if !analysis::can_solve(position) {
            return Err(Refusal::TooManyEmpties);
        }
        let work = move |watch: &Watch| {
            analysis::solve(&Analyst::new(64 << 10), position, SOLVE_TIME, TIME_FOR_OTHERS, watch)
        };
        self.search(member, position, Effort::Solve, work).await
    }

    /// It takes the place of a member's search that is only deepening.
    async fn search(
        &self,
        member: MemberId,
        position: Position,
        effort: Effort,
        work: impl FnOnce(&Watch) -> Option<Evaluation> + Send + 'static,
    ) -> Result<Known, Refusal> {
        self.check_allowance(member, 1.0)?;
        let watch = Arc::new(Watch::default());
        {
            let mut running = self.running.lock();
            if running.get(&member).is_some_and(|it| it.effort == Effort::Solve) {
                return Err(Refusal::SolveRunning);
            }
            let new = Running { effort, position, watch: Arc::clone(&watch), began: None };
            running.insert(member, new).inspect(|old| old.watch.stop());
        }
        let mut search = Search { searches: self, member, watch: Arc::clone(&watch), began: None };
        let turns = if effort == Effort::Solve { &self.solving } else { &self.deepening };
        let _turn = tokio::select! {
            turn = timeout(TURN_WAIT, turns.acquire()) => turn.or(Err(Refusal::AnalysisBusy))?,
            () = stopped(&watch) => return Err(Refusal::SolveStopped),
        };
        search.began = Some(Instant::now());
        if let Some(own) =
            self.running.lock().get_mut(&member).filter(|it| Arc::ptr_eq(&it.watch, &watch))
        {
            own.began = search.began;
        }
        match in_background(move || work(&watch)).await {
            Some(evaluation) => Ok(self.remember(position, evaluation)),
            None if search.watch.is_stopped() => Err(Refusal::SolveStopped),
            None => Err(Refusal::SolveOutOfTime),
        }
    }
}

impl Known {
    fn can_deepen(&self) -> bool {
        !self.is_deepest && self.evaluation.can_deepen()
    }
}

/// The engine knows nothing of async, so its flag is polled.
async fn stopped(watch: &Watch) {
    while !watch.is_stopped() {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
