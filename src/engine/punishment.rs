//! What happens after a bad move.

use super::{
    Analyst,
    explain::{self, Comparison, Reason},
    review,
};
use crate::rules::{ByColour, Ply, Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Punishment {
    /// The move, and as much of the engine's line after it as makes the point.
    pub plies: Vec<Ply>,
    pub reason: Option<Reason>,
    /// The disc counts, if that line reaches the end of the game.
    pub end: Option<ByColour<u32>>,
}

impl Punishment {
    pub fn new(position: Position, comparison: &Comparison) -> Self {
        Self::along(position, &comparison.played, explain::reason(position, comparison))
    }

    fn along(position: Position, line: &[Square], reason: Option<Reason>) -> Self {
        let mut plies = Ply::sequence(position, line);
        let last = plies.last().map(|ply| ply.after);
        let end = last.filter(|last| last.turn().is_none()).map(Position::counts);
        plies.truncate(match (reason, end) {
            (Some(reason), _) => reason.moves_to_show(),
            (None, Some(_)) => usize::MAX,
            (None, None) => 2,
        });
        Self { plies, reason, end }
    }

    /// For a move that no review has looked at. Without a `better` one, it gives no reason.
    pub fn find(ply: &Ply, position: Position, better: Option<Square>) -> Self {
        let analyst = Analyst::small();
        let replies = review::study(&analyst, ply.after);
        let played = review::line_after(&analyst, position, ply.square, &replies);
        match better.map(|better| explain::extend(&analyst, position, &[better])) {
            Some(better) => Self::new(position, &Comparison { played, better }),
            None => Self::along(position, &played, None),
        }
    }

    /// The opponent's answer, unless they have to pass.
    pub fn reply(&self) -> Option<&Ply> {
        self.plies.get(1).filter(|reply| reply.colour != self.plies[0].colour)
    }
}
