//! Background jobs, and whether each is getting anywhere.

use std::{collections::BTreeMap, time::Duration};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::Result;

#[derive(Clone, Copy, Debug)]
pub struct Job {
    /// What it does, as in "could not …".
    name: &'static str,
    /// How long it may go on hanging or failing before it counts as stalled.
    limit: Duration,
}

impl Job {
    /// One that players are waiting for.
    pub const fn urgent(name: &'static str) -> Self {
        Self { name, limit: Duration::from_secs(15) }
    }

    pub const fn upkeep(name: &'static str) -> Self {
        Self { name, limit: Duration::from_secs(3600) }
    }
}

/// The time by which each job must next have succeeded.
#[derive(Default)]
pub struct Jobs(Mutex<BTreeMap<&'static str, Instant>>);

impl Jobs {
    /// Runs `round` until `stop`, which cuts it short: the next start takes up what it left. A round
    /// says how long to sleep; a failure is tried again shortly.
    pub async fn repeat<F: Future<Output = Result<Duration>>>(
        &self,
        job: Job,
        stop: &CancellationToken,
        round: impl Fn() -> F,
    ) {
        let expect_after =
            |pause| self.0.lock().insert(job.name, Instant::now() + pause + job.limit);
        let for_ever = async {
            expect_after(Duration::ZERO);
            loop {
                let pause = match Box::pin(round()).await {
                    Ok(pause) => {
                        expect_after(pause);
                        pause
                    }
                    Err(error) => {
                        tracing::warn!("could not {}: {error}", job.name);
                        Duration::from_secs(1)
                    }
                };
                sleep(pause).await;
            }
        };
        stop.run_until_cancelled(for_ever).await;
    }

    pub fn stalled(&self, now: Instant) -> Vec<&'static str> {
        self.0.lock().iter().filter(|&(_, &due)| due < now).map(|(&name, _)| name).collect()
    }
}
