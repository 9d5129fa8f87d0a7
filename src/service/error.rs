use crate::{
    domain::{Refusal, tournament::TournamentRefusal},
    store::StoreError,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the engine found no move in a position that has one")]
    NoAiMove,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<TournamentRefusal> for Error {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// For a change that nobody asked for, which has nothing left to do if the game has moved on or been
/// erased. Any other refusal is a fault.
pub(super) fn unless_overtaken<T>(changed: Result<T>) -> Result<()> {
    match changed {
        Ok(_) | Err(Error::Refused(Refusal::Outdated | Refusal::UnknownGame)) => Ok(()),
        Err(error) => Err(error),
    }
}
