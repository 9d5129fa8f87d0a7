//! What can be wrong with a move.

use strum::{Display, EnumString, VariantArray};

use crate::rules::Square;

/// Reasons that one lesson covers. The names are stored in the database.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MistakeKind {
    Corner,
    BesideCorner,
    Stability,
    Mobility,
    Wall,
    Edge,
    Parity,
}

/// Something that is true of the move played and not of the better one.
///
/// `at` is the number of the move that shows it in the played line, where the mistake is move 1.
/// `instead` is the same figure for the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent can take this corner at once.
    GivesCorner { corner: Square, at: usize },
    /// The opponent can get this corner whatever the mover answers.
    GivesCornerByForce { corner: Square, at: usize },
    /// The opponent gets this corner on the engine's line.
    LosesCornerLater { corner: Square, at: usize },
    /// The better move takes this corner.
    MissesCorner { corner: Square },
    /// The better move gets this corner whatever the opponent answers.
    MissesCornerByForce { corner: Square },
    /// The move touches this empty corner, and the opponent gets it on the engine's line.
    BesideLostCorner { corner: Square, at: usize },
    /// The move is diagonally next to this empty corner, well before the ending.
    BesideEmptyCorner { corner: Square },
    /// The opponent plays between two of the mover's discs on an edge.
    AllowsWedge { square: Square, at: usize },
    /// On the engine's line, the opponent gets most of the edge between these corners for good.
    LosesEdge { corners: [Square; 2], at: usize },
    /// The best reply gives the opponent several more discs that can never be flipped.
    GivesStableDiscs,
    /// The better move gives the mover several more discs that can never be flipped.
    MissesStableDiscs,
    /// The mover has to pass on the engine's line.
    MustPass { at: usize },
    /// The mover has this many moves after the best reply.
    FewMoves { moves: u32, instead: u32 },
    /// After the best reply, only this many of the mover's moves touch no empty corner.
    FewSafeMoves { moves: u32, instead: u32 },
    /// The opponent has `theirs` replies, and after the best the mover has several moves fewer.
    FewerMovesThanOpponent { moves: u32, theirs: u32 },
    /// The mover is down to this many moves further along the engine's line.
    FewMovesLater { moves: u32, at: usize },
    /// The opponent has this many replies.
    ManyReplies { moves: u32, instead: u32 },
    /// The move leaves a long chain of the mover's discs touching empty squares.
    BuildsWall,
    /// The move flips discs that touch empty squares, and the better move flips none.
    FlipsOuterDiscs,
    /// The move opens a region of an even number of squares, and the opponent gets the last.
    EvenRegion { squares: u32, at: usize },
}

impl Reason {
    pub fn kind(self) -> MistakeKind {
        match self {
            Self::GivesCorner { .. }
            | Self::GivesCornerByForce { .. }
            | Self::LosesCornerLater { .. }
            | Self::MissesCorner { .. }
            | Self::MissesCornerByForce { .. } => MistakeKind::Corner,
            Self::BesideLostCorner { .. } | Self::BesideEmptyCorner { .. } => {
                MistakeKind::BesideCorner
            }
            Self::AllowsWedge { .. } | Self::LosesEdge { .. } => MistakeKind::Edge,
            Self::GivesStableDiscs | Self::MissesStableDiscs => MistakeKind::Stability,
            Self::MustPass { .. }
            | Self::FewMoves { .. }
            | Self::FewSafeMoves { .. }
            | Self::FewerMovesThanOpponent { .. }
            | Self::FewMovesLater { .. }
            | Self::ManyReplies { .. } => MistakeKind::Mobility,
            Self::BuildsWall | Self::FlipsOuterDiscs => MistakeKind::Wall,
            Self::EvenRegion { .. } => MistakeKind::Parity,
        }
    }

    /// How many moves of the played line make the reason visible: at least the move and its reply.
    pub fn moves_to_show(self) -> usize {
        match self {
            Self::GivesCorner { at, .. }
            | Self::GivesCornerByForce { at, .. }
            | Self::LosesCornerLater { at, .. }
            | Self::BesideLostCorner { at, .. }
            | Self::AllowsWedge { at, .. }
            | Self::LosesEdge { at, .. }
            | Self::MustPass { at }
            | Self::FewMovesLater { at, .. }
            | Self::EvenRegion { at, .. } => at.max(2),
            Self::MissesCorner { .. }
            | Self::MissesCornerByForce { .. }
            | Self::BesideEmptyCorner { .. }
            | Self::GivesStableDiscs
            | Self::MissesStableDiscs
            | Self::FewMoves { .. }
            | Self::FewSafeMoves { .. }
            | Self::FewerMovesThanOpponent { .. }
            | Self::ManyReplies { .. }
            | Self::BuildsWall
            | Self::FlipsOuterDiscs => 2,
        }
    }
}
