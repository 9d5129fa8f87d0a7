use async_trait::async_trait;

use crate::{
    domain::{Game, GameId, Invitation, Session, Timestamp},
    store::{StoreError, Tx},
};

/// What a transaction is about to commit.
#[derive(Clone, Copy)]
pub enum Pending<'a> {
    Invitation(&'a Invitation),
    AgainstAi(&'a Game),
    /// It has the id of the opponent's entry in the queue.
    Match(&'a Game),
    /// It has a new id; `room` is the one that was kept for the room.
    RoomGame {
        game: &'a Game,
        room: GameId,
    },
    Rematch {
        game: &'a Game,
        previous: GameId,
    },
    /// See [`Games::touch`](super::Games::touch).
    Touched(&'a Game),
}

impl Pending<'_> {
    /// The game's id, or the one that is kept for the invitation.
    pub fn id(self) -> GameId {
        match self {
            Self::Invitation(invitation) => invitation.id.game(),
            Self::AgainstAi(game)
            | Self::Match(game)
            | Self::RoomGame { game, .. }
            | Self::Rematch { game, .. }
            | Self::Touched(game) => game.id,
        }
    }
}

/// Lets a front end write rows of its own in a use case's transaction, so that a crash leaves both
/// or neither. Chat records its boards this way.
#[async_trait]
pub trait CommitHook: Send {
    async fn before_commit(&mut self, tx: &mut Tx, pending: Pending<'_>) -> Result<(), StoreError>;
}

/// For a caller that has nothing to store.
pub struct NoHook;

#[async_trait]
impl CommitHook for NoHook {
    async fn before_commit(&mut self, _: &mut Tx, _: Pending<'_>) -> Result<(), StoreError> {
        Ok(())
    }
}

/// The hook for whatever a session starts. It puts that in the session's channel, and then runs
/// `chat`, since the opponent may be playing there.
pub struct SessionHook<'a> {
    pub session: &'a Session,
    pub now: Timestamp,
    pub chat: Box<dyn CommitHook>,
}

#[async_trait]
impl CommitHook for SessionHook<'_> {
    async fn before_commit(&mut self, tx: &mut Tx, pending: Pending<'_>) -> Result<(), StoreError> {
        tx.add_page_seat(pending.id(), self.session.player.id, self.session.channel, self.now)
            .await?;
        self.chat.before_commit(tx, pending).await
    }
}
