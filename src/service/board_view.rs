use super::{GameDetails, GameView, InvitationView};
use crate::domain::{GameId, Version};

/// What a board shows: an invitation, and then the game that it has become.
#[derive(Clone, Debug)]
pub enum BoardView {
    Invitation(InvitationView),
    Game(Box<GameDetails>),
}

impl BoardView {
    pub fn id(&self) -> GameId {
        match self {
            Self::Invitation(invitation) => invitation.id.game(),
            Self::Game(details) => details.game.id,
        }
    }

    pub fn game(&self) -> Option<&GameView> {
        match self {
            Self::Invitation(_) => None,
            Self::Game(details) => Some(&details.game),
        }
    }

    pub fn version(&self) -> Version {
        match self {
            Self::Invitation(invitation) => invitation.version,
            Self::Game(details) => details.game.version,
        }
    }
}
