//! A page's requests that may wait long. Each has its own task, since it may hold a transaction that
//! the page's next step waits for.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::{
    protocol::{Action, AnalysisAction, Frame, Outcome},
    requests,
    shared::Shared,
};
use crate::{
    domain::{Refusal, Secret, Session},
    locale::Locale,
    service::SolveProgress,
};

const MOST_AT_ONCE: usize = 2;

/// A request's number, and its outcome or the words that refuse it.
pub type Answer = (u64, Result<Outcome, String>);

/// Whether one of the requests may be a solve.
#[derive(Clone, Copy, Default, PartialEq)]
enum Solving {
    #[default]
    No,
    Running,
    /// A stop can overtake the solve's own task, so it is repeated.
    Stopping,
}

#[derive(Default)]
pub struct SlowRequests {
    tasks: JoinSet<Answer>,
    solving: Solving,
}

impl SlowRequests {
    pub fn start(
        &mut self,
        shared: &Arc<Shared>,
        token: &Secret,
        session: &Session,
        (id, action): (u64, Action),
        locale: Locale,
    ) -> Result<(), Refusal> {
        if self.tasks.len() >= MOST_AT_ONCE {
            return Err(Refusal::TooFast);
        }
        if let Action::Analysis(AnalysisAction::Solve { .. }) = action {
            self.solving = Solving::Running;
        }
        let (shared, token, session) = (Arc::clone(shared), token.clone(), session.clone());
        self.tasks.spawn(async move {
            (id, requests::answer(&shared, &token, &session, action, locale).await)
        });
        Ok(())
    }

    /// None at once if nothing is running.
    pub async fn next_answer(&mut self) -> Option<Answer> {
        self.tasks.join_next().await?.ok()
    }

    pub fn may_be_solving(&self) -> bool {
        self.solving != Solving::No
    }

    pub fn stop_solving(&mut self) {
        self.solving = Solving::Stopping;
    }

    /// How far the solve has come, while there is one.
    pub fn follow_solve(&mut self, shared: &Shared, session: &Session) -> Option<Frame> {
        if self.tasks.is_empty() {
            self.solving = Solving::No;
            return None;
        }
        let (analysis, member) = (&shared.service.analysis, session.player.id);
        let SolveProgress { solved, moves, spent } = analysis.progress(member)?;
        if self.solving == Solving::Stopping {
            analysis.stop(member, None);
        }
        Some(Frame::SolveProgress { solved, moves, seconds: spent.unwrap_or_default().as_secs() })
    }
}
