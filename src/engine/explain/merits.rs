//! What is good about a move.

use super::{
    best_line::{LINE_MOVES, PERFECT_FROM},
    features::{
        CORNERS, can_force, empty_corner_beside, frontier, is_odd, is_wedge, legal_plies, moves_of,
        outer_flips, region, replies, stable,
    },
    variation::Variation,
};
use crate::rules::{Bitboard, Ply, Position, Square};

/// The fewest new stable discs that are worth a mention.
const STABLE_GAIN: u32 = 3;
/// The largest region whose squares a player would count.
const SMALL_REGION: u32 = 5;
/// With this many moves to choose from, a player is not short of them.
const ENOUGH_MOVES: u32 = 4;
/// The sixteen squares from c3 to f6.
const CENTRE: Bitboard = Bitboard(0x0000_3C3C_3C3C_0000);
/// The centre is worth keeping to while this many squares are empty.
const OPENING_EMPTIES: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// There is no other legal move.
    OnlyMove,
    /// The move is on this corner.
    TakesCorner { corner: Square },
    /// The opponent has no reply, and the game goes on.
    ForcesPass,
    /// The mover can get this corner whatever the opponent answers, which not every move ensures.
    WinsCornerByForce { corner: Square },
    /// It goes between two of the opponent's discs on an edge.
    Wedges,
    /// Every other move lets the opponent take a corner at once.
    OnlySafeMove,
    /// The opponent was threatening to take this corner, and now can take none.
    DefendsCorner { corner: Square },
    /// It adds several discs that can never be flipped.
    MakesStableDiscs,
    /// It fills a region of one square, which the opponent could have taken.
    FillsRegion,
    /// It opens a small, odd region, and the mover gets its last square on the engine's line.
    OddRegion { squares: u32 },
    /// The discs at the end of perfect play.
    Wins { own: u32, other: u32 },
    /// No move leaves the opponent fewer replies, and some leave more.
    FewestReplies { moves: u32 },
    /// None of the discs that it flips touches an empty square.
    Quiet,
    /// The mover gets this corner on the engine's line.
    WinsCornerLater { corner: Square },
    /// No move leaves fewer of the mover's discs touching empty squares, and some leave more.
    SmallestFrontier,
    /// Whatever the reply, the mover has at least this many moves: more than most moves ensure.
    KeepsMoves { moves: u32 },
    /// It lets the opponent take no corner at once, as some other move does.
    GivesNoCorner,
    /// It leaves the opponent fewer replies than most moves do.
    FewReplies,
    /// It leaves fewer of the mover's discs touching empty squares than most moves do.
    SmallFrontier,
    /// It is in the middle sixteen squares, early in the game.
    Central,
    /// It touches no empty corner, as some other move does, and gives none away.
    ClearOfCorners,
    /// The discs at the end of perfect play, when the mover does not win.
    BestResult { own: u32, other: u32 },
}

/// The plainest thing in favour of the first move of the engine's `line`, which may be that move
/// alone. It does not check that the move is good.
pub fn merit(position: Position, line: &[Square]) -> Option<Merit> {
    let line = Variation::new(position, line)?;
    let ply = line.first();
    let others = legal_plies(position).filter(|other| other.square != ply.square).collect();
    let choice = Choice { line, ply, others };
    let checks = [
        Choice::only_move,
        Choice::corner,
        Choice::pass,
        Choice::corner_by_force,
        Choice::wedge,
        Choice::only_safe_move,
        Choice::defence,
        Choice::stable_discs,
        Choice::parity,
        Choice::win,
        Choice::fewest_replies,
        Choice::quiet,
        Choice::corner_later,
        Choice::smallest_frontier,
        Choice::kept_moves,
        Choice::few_replies,
        Choice::small_frontier,
        Choice::no_corner_given,
        Choice::best_result,
        Choice::centre,
        Choice::clear_of_corners,
    ];
    checks.into_iter().find_map(|check| check(&choice))
}

fn opens_corner(ply: Ply) -> bool {
    !(replies(ply) & CORNERS).is_empty()
}

/// The mover's number of moves after the reply that leaves fewest.
fn sure_moves(ply: Ply) -> u32 {
    let counts = legal_plies(ply.after).map(|next| moves_of(next.after, ply.colour).count());
    counts.min().unwrap_or(0)
}

/// A move, with its line and the moves that could have been played instead.
struct Choice {
    line: Variation,
    ply: Ply,
    others: Vec<Ply>,
}

impl Choice {
    fn some_other(&self, holds: impl Fn(Ply) -> bool) -> bool {
        self.others.iter().any(|&other| holds(other))
    }

    fn most_others(&self, holds: impl Fn(Ply) -> bool) -> bool {
        2 * self.others.iter().filter(|&&other| holds(other)).count() > self.others.len()
    }

    /// Whether no other move has less of `measure`, and some have more.
    fn has_least(&self, measure: impl Fn(Ply) -> u32) -> bool {
        let own = measure(self.ply);
        !self.some_other(|other| measure(other) < own)
            && self.some_other(|other| measure(other) > own)
    }

    /// The mover's and the opponent's discs at the end, if the line gets there by perfect play.
    fn result(&self) -> Option<(u32, u32)> {
        let is_perfect =
            self.line.before.empty().count() <= PERFECT_FROM || self.line.plies().len() == 1;
        let counts = self.line.last_position().counts();
        (is_perfect && self.line.is_finished())
            .then(|| (counts[self.ply.colour], counts[!self.ply.colour]))
    }

    fn only_move(&self) -> Option<Merit> {
        self.others.is_empty().then_some(Merit::OnlyMove)
    }

    fn corner(&self) -> Option<Merit> {
        CORNERS.contains(self.ply.square).then_some(Merit::TakesCorner { corner: self.ply.square })
    }

    fn pass(&self) -> Option<Merit> {
        self.ply.forces_pass().then_some(Merit::ForcesPass)
    }

    fn corner_by_force(&self) -> Option<Merit> {
        let forces = |ply: Ply, corner| can_force(ply.after, ply.colour, corner);
        // A corner that could be taken now is not won by waiting.
        (CORNERS & self.ply.after.empty() & !self.line.before.moves())
            .into_iter()
            .filter(|&corner| {
                self.line.plies().len() == 1
                    || self.line.taken_at(self.ply.colour, corner).is_some()
            })
            .find(|&corner| forces(self.ply, corner) && self.some_other(|it| !forces(it, corner)))
            .map(|corner| Merit::WinsCornerByForce { corner })
    }

    fn wedge(&self) -> Option<Merit> {
        is_wedge(self.ply).then_some(Merit::Wedges)
    }

    fn only_safe_move(&self) -> Option<Merit> {
        (!opens_corner(self.ply) && !self.some_other(|other| !opens_corner(other)))
            .then_some(Merit::OnlySafeMove)
    }

    fn defence(&self) -> Option<Merit> {
        let threats = moves_of(self.line.before, !self.ply.colour) & CORNERS;
        let corner = threats.into_iter().next()?;
        (!opens_corner(self.ply)).then_some(Merit::DefendsCorner { corner })
    }

    fn stable_discs(&self) -> Option<Merit> {
        let count = |position| stable(position, self.ply.colour).count();
        let own = count(self.ply.after);
        // In the last moves nearly every flip is for good, and this would praise flipping many.
        (self.line.before.empty().count() > LINE_MOVES as u32
            && own >= count(self.line.before) + STABLE_GAIN
            && self.some_other(|other| count(other.after) < own))
        .then_some(Merit::MakesStableDiscs)
    }

    fn parity(&self) -> Option<Merit> {
        let Ply { colour, square, .. } = self.ply;
        let opened = region(self.line.before, square);
        match opened.count() {
            1 => moves_of(self.line.before, !colour).contains(square).then_some(Merit::FillsRegion),
            squares => (is_odd(opened)
                && squares <= SMALL_REGION
                && self.line.filled_at(colour, opened).is_some()
                && self.some_other(|other| !opened.contains(other.square)))
            .then_some(Merit::OddRegion { squares }),
        }
    }

    fn win(&self) -> Option<Merit> {
        let (own, other) = self.result()?;
        (own > other).then_some(Merit::Wins { own, other })
    }

    fn fewest_replies(&self) -> Option<Merit> {
        let moves = replies(self.ply).count();
        (moves > 0 && self.has_least(|ply| replies(ply).count()))
            .then_some(Merit::FewestReplies { moves })
    }

    fn quiet(&self) -> Option<Merit> {
        let is_quiet = |ply: Ply| outer_flips(ply).is_empty();
        (is_quiet(self.ply) && self.some_other(|other| !is_quiet(other))).then_some(Merit::Quiet)
    }

    fn corner_later(&self) -> Option<Merit> {
        let (at, ply) = self.line.find(|ply| CORNERS.contains(ply.square))?;
        (at <= LINE_MOVES
            && ply.colour == self.ply.colour
            && !self.line.before.moves().contains(ply.square))
        .then_some(Merit::WinsCornerLater { corner: ply.square })
    }

    fn smallest_frontier(&self) -> Option<Merit> {
        self.has_least(|ply| frontier(ply.after, ply.colour).count())
            .then_some(Merit::SmallestFrontier)
    }

    fn kept_moves(&self) -> Option<Merit> {
        let moves = sure_moves(self.ply);
        (moves >= ENOUGH_MOVES && self.most_others(|other| sure_moves(other) < moves))
            .then_some(Merit::KeepsMoves { moves })
    }

    fn no_corner_given(&self) -> Option<Merit> {
        (!opens_corner(self.ply) && self.some_other(opens_corner)).then_some(Merit::GivesNoCorner)
    }

    fn few_replies(&self) -> Option<Merit> {
        let moves = replies(self.ply).count();
        self.most_others(|other| replies(other).count() > moves).then_some(Merit::FewReplies)
    }

    fn small_frontier(&self) -> Option<Merit> {
        let count = |ply: Ply| frontier(ply.after, ply.colour).count();
        self.most_others(|other| count(other) > count(self.ply)).then_some(Merit::SmallFrontier)
    }

    fn centre(&self) -> Option<Merit> {
        (CENTRE.contains(self.ply.square) && self.line.before.empty().count() >= OPENING_EMPTIES)
            .then_some(Merit::Central)
    }

    fn clear_of_corners(&self) -> Option<Merit> {
        let is_beside = |ply: Ply| empty_corner_beside(self.line.before, ply.square).is_some();
        (!is_beside(self.ply) && !opens_corner(self.ply) && self.some_other(is_beside))
            .then_some(Merit::ClearOfCorners)
    }

    fn best_result(&self) -> Option<Merit> {
        let (own, other) = self.result()?;
        (own > 0).then_some(Merit::BestResult { own, other })
    }
}
