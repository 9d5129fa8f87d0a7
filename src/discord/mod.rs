//! Commands and clicks in, views out, and their delivery. Only this module uses serenity.

mod action;
mod call;
mod command;
mod doorman;
mod failure;
mod fatal;
mod gateway;
mod handlers;
mod hello;
mod locks;
mod messages;
mod painter;
mod pings;
mod portal;
mod rate_limits;
mod recovery;
mod redraws;
mod registration;
mod registry;
mod rest;
mod session;
mod session_spacing;
mod shard;
mod taps;
mod view;
mod views;

use std::sync::Arc;

pub use action::Action;
pub use doorman::Doorman;
pub use fatal::close_listener;
pub use locks::Locks;
pub use portal::Finding;
pub use session::{Connection, GatewayError, Session, Shards};
pub use session_spacing::SessionSpacing;
use tokio_util::task::TaskTracker;

use crate::{
    game::{GameId, MemberId, Refusal},
    referee::{self, Referee},
    store::{Store, StoreError},
};

/// What every handler needs.
struct Bot {
    id: MemberId,
    /// How members reach the operator.
    contact: Option<String>,
    referee: Arc<Referee>,
    messages: Arc<messages::Messages>,
    doorman: doorman::Doorman,
    taps: taps::Taps,
    /// One edit of a board at a time.
    drawing: locks::Locks,
    /// Work that a shutdown waits for.
    tasks: TaskTracker,
}

impl Bot {
    fn store(&self) -> &Store {
        self.referee.store()
    }

    /// Does work on a game that no member is waiting for.
    fn background(&self, game: GameId, work: impl Future<Output = Result> + Send + 'static) {
        self.tasks.spawn(async move {
            if let Err(problem) = work.await {
                tracing::warn!("game {game}: {problem}");
            }
        });
    }
}

/// Why a handler stopped early.
#[derive(Debug, thiserror::Error)]
enum Problem {
    /// The member asked for something that cannot be done; this tells them what to do instead.
    #[error("{0}")]
    Advice(String),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] failure::Failure),
    #[error("it took too long")]
    OutOfTime,
    #[error("it panicked")]
    Panicked,
}

type Result<T = (), E = Problem> = std::result::Result<T, E>;

fn advice(text: impl Into<String>) -> Problem {
    Problem::Advice(text.into())
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Advice(views::refusal(refusal))
    }
}

impl From<referee::Error> for Problem {
    fn from(error: referee::Error) -> Self {
        match error {
            referee::Error::Refused(refusal) => refusal.into(),
            referee::Error::Store(error) => error.into(),
        }
    }
}
