//! Engine work, off tokio's workers and a bounded amount at a time.

use std::{
    panic,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task,
};

use crate::engine::{Analyst, Budget, MASTER_TIME};

/// However crowded the pool is, a search gets this long.
const LEAST_TIME: Duration = Duration::from_millis(10);

/// Each kind of work has turns of its own, so that none waits for a slower kind.
pub(super) struct EnginePool {
    threads: usize,
    quick: Semaphore,
    thinking: Semaphore,
    reviewing: Semaphore,
    finding_puzzles: Semaphore,
    solving: Semaphore,
    /// Searches that are running or waiting to.
    thinkers: AtomicUsize,
    analyst: Arc<LazyLock<Analyst>>,
}

/// Runs `work` where it blocks no other task. If it panics, so does the caller.
pub async fn off_workers<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    task::spawn_blocking(work)
        .await
        .unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
}

/// The same on a thread to which the system gives about a tenth of a core that others want too. The
/// thread is its own, since a priority cannot be raised again.
pub(super) async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let lowered = || {
        if let Ok(low) = 23.try_into() {
            // Where that is not allowed, the bounded number of turns still protects live moves.
            let _ = set_current_thread_priority(ThreadPriority::Crossplatform(low));
        }
        work()
    };
    off_workers(|| thread::spawn(lowered).join().unwrap_or_else(|it| panic::resume_unwind(it)))
        .await
}

/// Counts for as long as it lives.
struct Counted<'a>(&'a AtomicUsize);

impl<'a> Counted<'a> {
    fn new(count: &'a AtomicUsize) -> Self {
        count.fetch_add(1, Relaxed);
        Self(count)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl EnginePool {
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            quick: Semaphore::new(threads),
            thinking: Semaphore::new(threads),
            reviewing: Semaphore::new(threads.div_ceil(2)),
            finding_puzzles: Semaphore::new(threads.div_ceil(2)),
            solving: Semaphore::new(threads.div_ceil(2)),
            thinkers: AtomicUsize::new(0),
            analyst: Arc::new(LazyLock::new(|| Analyst::new(16 << 10))),
        }
    }

    /// Work of a few milliseconds, for which a move in a game or a page of a review is waiting.
    pub async fn quickly<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let _turn = self.quick.acquire().await;
        off_workers(work).await
    }

    /// Work on one position of a puzzle, lesson or review, for which a click is waiting.
    pub async fn for_click<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let _turn = self.solving.acquire().await;
        off_workers(work).await
    }

    /// The search for new puzzles gets half the threads at most.
    pub async fn puzzle_search_turn(&self) -> Option<SemaphorePermit<'_>> {
        self.finding_puzzles.acquire().await.ok()
    }

    /// Reviews get half the threads at most.
    pub async fn review_turn(&self) -> Option<SemaphorePermit<'_>> {
        self.reviewing.acquire().await.ok()
    }

    /// One small step of a review, or of the search for a puzzle. No live move ever waits for it, and
    /// it stands back while they need every thread, though not so long that it would never end.
    pub async fn at_low_priority<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        for _ in 0..10 {
            if self.thinkers.load(Relaxed) < self.threads {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        off_workers(work).await
    }

    /// A search for a live move. Alone it gets every thread and Master's full time; in a crowd it
    /// gets its share, so that the whole queue still takes about as long.
    pub async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Analyst, Budget) -> T + Send + 'static,
    ) -> T {
        let _counted = Counted::new(&self.thinkers);
        let crowd_before = self.thinkers.load(Relaxed);
        let _turn = self.thinking.acquire().await;
        let crowd = self.thinkers.load(Relaxed).max(crowd_before);
        let time =
            MASTER_TIME.mul_f64(self.threads as f64 / crowd as f64).clamp(LEAST_TIME, MASTER_TIME);
        let (threads, analyst) = ((self.threads / crowd).max(1), Arc::clone(&self.analyst));
        off_workers(move || work(&analyst, Budget::of(time, threads))).await
    }
}
