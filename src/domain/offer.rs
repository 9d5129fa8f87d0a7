use super::Timestamp;
use crate::rules::Colour;

/// What one player has proposed, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It stands until the other player moves.
    Draw {
        by: Colour,
    },
    /// It is shown until the player who offered it moves.
    DrawDeclined {
        by: Colour,
    },
    Rematch {
        by: Colour,
        until: Timestamp,
    },
    RematchLapsed,
    RematchTaken,
}

impl Offer {
    /// What is left of it after a move by `mover`.
    pub(super) fn after_move(self, mover: Colour) -> Option<Self> {
        match self {
            Self::Draw { by } if by != mover => Some(Self::DrawDeclined { by: mover }),
            Self::Draw { by } | Self::DrawDeclined { by } if by == mover => Some(self),
            _ => None,
        }
    }
}
