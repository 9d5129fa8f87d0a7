//! Whether a request has changed anything, so that it can be given up safely and answered truthfully.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Result, StoreError};

/// What a request has stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored {
    #[default]
    Nothing,
    /// A commit is under way, or its answer was lost.
    Perhaps,
    Something,
}

/// Every commit of a request passes through its gate.
#[derive(Clone, Default)]
pub struct CommitGate(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    stored: Stored,
    is_closed: bool,
}

/// A commit that is under way.
pub(super) struct PendingCommit {
    gate: CommitGate,
    before: Stored,
}

tokio::task_local! {
    static GATE: CommitGate;
}

/// Runs housekeeping whose commits are no part of what the current request asked for.
pub fn outside_request<F: Future>(work: F) -> impl Future<Output = F::Output> {
    CommitGate::default().scope(work)
}

impl CommitGate {
    pub fn scope<F: Future>(self, request: F) -> impl Future<Output = F::Output> {
        GATE.scope(self, request)
    }

    pub fn stored(&self) -> Stored {
        self.0.lock().stored
    }

    /// Makes sure that the request never stores anything. False if it is too late for that.
    pub fn close(&self) -> bool {
        let mut state = self.0.lock();
        state.is_closed = state.stored == Stored::Nothing;
        state.is_closed
    }

    pub(super) fn current() -> Self {
        GATE.try_with(Self::clone).unwrap_or_default()
    }

    pub(super) fn enter(&self) -> Result<PendingCommit> {
        let mut state = self.0.lock();
        if state.is_closed {
            return Err(StoreError::GivenUp);
        }
        let before = state.stored;
        state.stored = before.max(Stored::Perhaps);
        Ok(PendingCommit { gate: self.clone(), before })
    }
}

impl PendingCommit {
    /// `changed` is whether the commit changed anything, or why it failed.
    pub fn leave(self, changed: Result<bool, &StoreError>) {
        let stored = match changed {
            Ok(true) => Stored::Something,
            Ok(false) => Stored::Nothing,
            Err(error) if error.is_from_database() => Stored::Nothing,
            Err(_) => Stored::Perhaps,
        };
        self.gate.0.lock().stored = self.before.max(stored);
    }
}
