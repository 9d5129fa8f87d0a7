//! Why a puzzle's winning move is right although a rule of thumb is against it.

use super::{
    features::{CORNERS, empty_corner_beside, is_odd, is_wedge, moves_of, region, replies, stable},
    variation::Variation,
};
use crate::rules::{Ply, Position, Square};

/// The fewest new stable discs that make up for breaking a rule.
const STABLE_GAIN: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exception {
    pub rule: RuleOfThumb,
    pub why: Justification,
}

/// How a move goes against the usual advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleOfThumb {
    /// The opponent can take this corner, and could not before.
    GivesCorner { corner: Square },
    /// The solver could take this corner, and takes none.
    LeavesCorner { corner: Square },
    /// The move touches this empty corner.
    BesideCorner { corner: Square },
    /// The move is in a region of an even number of squares, and another is in an odd one.
    EvenRegion,
}

/// What happens with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Justification {
    /// The opponent never has a move on the corner in question.
    CornerOutOfReach,
    /// The solver gets the corner in question later.
    CornerComesLater,
    /// The opponent takes the corner, and the solver then wedges on this square.
    Wedge { square: Square },
    /// The opponent takes the corner, and the solver then takes this other one.
    OtherCorner { corner: Square },
    /// The opponent has to pass.
    Pass,
    /// The solver gets the last square of the move's region, which is not the only region.
    LastInRegion,
    /// After the move, at least this many of the solver's discs can never be flipped.
    StableDiscs { discs: u32 },
    /// The solver gets the last move of the game.
    LastMove,
    /// Nothing but the discs at the end.
    FinalCount { own: u32, other: u32 },
}

/// The rule of thumb that the first move of `line` breaks, if any, and what makes up for it.
/// `line` is perfect play; `None` also if it stops before the end.
pub fn exception(position: Position, line: &[Square]) -> Option<Exception> {
    let line = Variation::new(position, line).filter(Variation::is_finished)?;
    let rule = broken_rule(position, line.first())?;
    let about_corner = match rule {
        RuleOfThumb::LeavesCorner { corner }
            if line.taken_at(line.first().colour, corner).is_some() =>
        {
            Some(Justification::CornerComesLater)
        }
        RuleOfThumb::GivesCorner { corner }
        | RuleOfThumb::LeavesCorner { corner }
        | RuleOfThumb::BesideCorner { corner } => fate_of_corner(&line, corner),
        RuleOfThumb::EvenRegion => None,
    };
    Some(Exception { rule, why: about_corner.unwrap_or_else(|| gain(&line)) })
}

fn broken_rule(position: Position, ply: Ply) -> Option<RuleOfThumb> {
    let given = replies(ply) & CORNERS & !moves_of(position, !ply.colour);
    let left = (position.moves() & CORNERS).into_iter().next();
    let is_in_odd_region = |square| is_odd(region(position, square));
    if let Some(corner) = given.into_iter().next() {
        Some(RuleOfThumb::GivesCorner { corner })
    } else if let Some(corner) = left.filter(|_| !CORNERS.contains(ply.square)) {
        Some(RuleOfThumb::LeavesCorner { corner })
    } else if let Some(corner) = empty_corner_beside(position, ply.square) {
        Some(RuleOfThumb::BesideCorner { corner })
    } else {
        (!is_in_odd_region(ply.square) && position.moves().into_iter().any(is_in_odd_region))
            .then_some(RuleOfThumb::EvenRegion)
    }
}

fn fate_of_corner(line: &Variation, corner: Square) -> Option<Justification> {
    let solver = line.first().colour;
    let offers_corner =
        |ply: Ply| ply.after.turn() == Some(!solver) && ply.after.moves().contains(corner);
    if line.find(offers_corner).is_none() {
        return Some(Justification::CornerOutOfReach);
    }
    let Some(lost_at) = line.taken_at(!solver, corner) else {
        return line.taken_at(solver, corner).map(|_| Justification::CornerComesLater);
    };
    let mut answers = line.plies()[lost_at..].iter().filter(|ply| ply.colour == solver);
    if let Some(wedge) = answers.clone().next().filter(|&&ply| is_wedge(ply)) {
        return Some(Justification::Wedge { square: wedge.square });
    }
    // One that the solver could take anyway is no return for the corner lost.
    let new_corners = CORNERS & !line.before.moves();
    let other = answers.find(|ply| new_corners.contains(ply.square))?;
    Some(Justification::OtherCorner { corner: other.square })
}

fn gain(line: &Variation) -> Justification {
    let Ply { colour: solver, square, after, .. } = line.first();
    let opened = region(line.before, square);
    let discs = stable(after, solver).count();
    // A pass with one square left is only another way to say who moves last.
    if line.passes_at(!solver).is_some_and(|at| line.after(at).empty().count() > 1) {
        Justification::Pass
    } else if opened != line.before.empty() && line.filled_at(solver, opened).is_some() {
        Justification::LastInRegion
    } else if discs >= stable(line.before, solver).count() + STABLE_GAIN {
        Justification::StableDiscs { discs }
    } else if line.last_mover() == Some(solver) {
        Justification::LastMove
    } else {
        let counts = line.last_position().counts();
        Justification::FinalCount { own: counts[solver], other: counts[!solver] }
    }
}
