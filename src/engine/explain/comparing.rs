//! Finds what sets a mistake apart from the better move.

use super::{
    best_line::LINE_MOVES,
    features::{
        CORNERS, EDGES, can_force, empty_corner_beside, frontier, group, is_odd, is_on_edge,
        is_wedge, moves_of, outer_flips, region, replies, stable,
    },
    reasons::Reason,
    variation::Variation,
};
use crate::rules::{Bitboard, Colour, Ply, Position, Square};

/// With fewer empty squares, everyone has to play beside corners, and walls hardly matter.
const MIDGAME_EMPTIES: u32 = 20;
/// The smallest differences that are worth pointing at, in moves or discs.
const MOVES_MARGIN: u32 = 3;
const FRONTIER_MARGIN: u32 = 3;
const STABLE_MARGIN: u32 = 4;
const EDGE_MARGIN: u32 = 3;
/// With no more moves than this, a player is short of them.
const FEW_MOVES: u32 = 4;
/// The fewest discs that make a wall.
const WALL: u32 = 5;
const MOST_OF_AN_EDGE: u32 = 5;
/// The largest region whose squares a player would count.
const SMALL_REGION: u32 = 6;
/// A difference has lasted if it is still there after this many moves.
const LASTING_MOVES: usize = 4;

/// Two moves from one position, each followed by the engine's line. Passes are not written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub played: Vec<Square>,
    pub better: Vec<Square>,
}

/// The plainest thing that is wrong with the move played and not with the better one, if any is.
pub fn reason(position: Position, comparison: &Comparison) -> Option<Reason> {
    let lines = Lines::new(position, comparison)?;
    let checks = [
        Lines::corner_at_once,
        Lines::missed_corner,
        Lines::corner_by_force,
        Lines::missed_corner_by_force,
        Lines::wedge,
        Lines::beside_corner,
        Lines::corner_later,
        Lines::even_region,
        Lines::edge,
        Lines::given_stable_discs,
        Lines::missed_stable_discs,
        Lines::few_moves,
        Lines::wall,
        Lines::many_replies,
        Lines::pass,
        Lines::few_safe_moves,
        Lines::fewer_moves_than_opponent,
        Lines::few_moves_later,
        Lines::outer_flips,
    ];
    checks.into_iter().find_map(|check| check(&lines))
}

/// Whether `more` moves are plainly more than `fewer`: by the margin, and by half again.
fn is_many_more(more: u32, fewer: u32) -> bool {
    more >= fewer + MOVES_MARGIN && 2 * more >= 3 * fewer
}

fn corners(position: Position, colour: Colour) -> Bitboard {
    position.discs()[colour] & CORNERS
}

struct Lines {
    position: Position,
    mover: Colour,
    played: Variation,
    better: Variation,
}

impl Lines {
    fn new(position: Position, comparison: &Comparison) -> Option<Self> {
        let mut played = Variation::new(position, &comparison.played)?;
        let mut better = Variation::new(position, &comparison.better)?;
        // That something does not happen on a line says nothing if the line is the shorter one.
        played.shorten_to(&better);
        better.shorten_to(&played);
        let mover = played.first().colour;
        let is_comparable = played.first() != better.first() && played.plies().len() >= 2;
        is_comparable.then_some(Self { position, mover, played, better })
    }

    /// How much larger the mover's lead in `feature` is after `moves` of the better line.
    fn gap(&self, moves: usize, feature: fn(Position, Colour) -> Bitboard) -> i32 {
        let lead = |line: &Variation| {
            let count = |colour| feature(line.after(moves), colour).count() as i32;
            count(self.mover) - count(!self.mover)
        };
        lead(&self.better) - lead(&self.played)
    }

    /// A corner is no reason if the played line makes up for it with another.
    fn costs_corners(&self) -> bool {
        self.gap(usize::MAX, corners) > 0
    }

    /// The gap in legal moves, added up along the lines.
    fn moves_gap(&self) -> i32 {
        (1..=LINE_MOVES).map(|moves| self.gap(moves, moves_of)).sum()
    }

    /// A count of moves is no reason if it swings back, so the gap must average a move.
    fn costs_moves(&self) -> bool {
        self.moves_gap() >= LINE_MOVES as i32
    }

    fn is_midgame(&self) -> bool {
        self.position.empty().count() >= MIDGAME_EMPTIES
    }

    /// The corners that the opponent soon takes on the played line only, and when.
    fn lost_corners(&self) -> impl Iterator<Item = (usize, Square)> {
        let is_lost = |&(_, ply): &(usize, &Ply)| {
            CORNERS.contains(ply.square)
                && ply.colour != self.mover
                && self.better.taken_at(ply.colour, ply.square).is_none()
                && !replies(self.better.first()).contains(ply.square)
                && self.costs_corners()
        };
        (1..=LINE_MOVES).zip(self.played.plies()).filter(is_lost).map(|(at, ply)| (at, ply.square))
    }

    /// Whether the mover takes `corner` on the better line only.
    fn is_missed(&self, corner: Square) -> bool {
        self.better.taken_at(self.mover, corner).is_some()
            && self.played.taken_at(self.mover, corner).is_none()
            && self.costs_corners()
    }

    fn corner_at_once(&self) -> Option<Reason> {
        let open = replies(self.played.first());
        let (at, corner) = self.lost_corners().find(|&(_, corner)| open.contains(corner))?;
        // Taking the corner first is a plainer cure than keeping the opponent from it.
        (corner != self.better.first().square).then_some(Reason::GivesCorner { corner, at })
    }

    fn missed_corner(&self) -> Option<Reason> {
        let corner = self.better.first().square;
        (CORNERS.contains(corner) && self.is_missed(corner))
            .then_some(Reason::MissesCorner { corner })
    }

    fn corner_by_force(&self) -> Option<Reason> {
        let is_forced = |line: &Variation, corner| can_force(line.after(1), !self.mover, corner);
        self.lost_corners()
            .find(|&(_, corner)| {
                is_forced(&self.played, corner) && !is_forced(&self.better, corner)
            })
            .map(|(at, corner)| Reason::GivesCornerByForce { corner, at })
    }

    fn missed_corner_by_force(&self) -> Option<Reason> {
        let is_forced = |line: &Variation, corner| can_force(line.after(1), self.mover, corner);
        (CORNERS & self.better.after(1).empty())
            .into_iter()
            .filter(|&corner| self.is_missed(corner))
            .find(|&corner| is_forced(&self.better, corner) && !is_forced(&self.played, corner))
            .map(|corner| Reason::MissesCornerByForce { corner })
    }

    fn beside_corner(&self) -> Option<Reason> {
        let (square, better) = (self.played.first().square, self.better.first().square);
        let corner = empty_corner_beside(self.position, square)?;
        let other = empty_corner_beside(self.position, better);
        if other.is_none()
            && let Some((at, _)) = self.lost_corners().find(|&(_, lost)| lost == corner)
        {
            return Some(Reason::BesideLostCorner { corner, at });
        }
        // The edge squares beside a corner are too often good moves to be blamed unpunished.
        (!is_on_edge(square)
            && other.is_none_or(|other| other != corner && is_on_edge(better))
            && self.is_midgame()
            && self.played.taken_at(self.mover, corner).is_none()
            && self.better.taken_at(!self.mover, corner).is_none())
        .then_some(Reason::BesideEmptyCorner { corner })
    }

    fn corner_later(&self) -> Option<Reason> {
        let (at, corner) = self.lost_corners().next()?;
        // Good lines often trade corners, or give one up on purpose.
        let is_traded = corners(self.played.after(LINE_MOVES), self.mover)
            != corners(self.position, self.mover);
        let is_one_of_several = corners(self.better.after(LINE_MOVES), !self.mover)
            != corners(self.position, !self.mover);
        (!is_traded && !is_one_of_several && self.costs_moves())
            .then_some(Reason::LosesCornerLater { corner, at })
    }

    fn wedge(&self) -> Option<Reason> {
        let is_opponents_wedge = |ply: Ply| ply.colour != self.mover && is_wedge(ply);
        let (at, Ply { square, .. }) = self.played.find(is_opponents_wedge)?;
        let is_open_anyway = Ply::new(self.better.after(1), square).is_ok_and(is_opponents_wedge);
        let is_on_same_edge =
            |edge: &Bitboard| edge.contains(square) && edge.contains(self.played.first().square);
        let is_its_doing = at == 2 || at <= LASTING_MOVES && EDGES.iter().any(is_on_same_edge);
        (is_its_doing
            && !is_open_anyway
            && self.better.taken_at(!self.mover, square).is_none()
            && self.better.find(is_opponents_wedge).is_none())
        .then_some(Reason::AllowsWedge { square, at })
    }

    fn edge(&self) -> Option<Reason> {
        EDGES.into_iter().find_map(|edge| {
            let held = |position| (stable(position, !self.mover) & edge).count();
            let (at, ply) = self.played.find(|ply| held(ply.after) >= MOST_OF_AN_EDGE)?;
            let instead = (self.better.last_position().discs()[!self.mover] & edge).count();
            let mut ends = (edge & CORNERS).into_iter();
            let corners = [ends.next()?, ends.next()?];
            // Good lines often give an edge up in return for moves.
            let gains_no_moves = self.moves_gap() >= 0;
            (at <= LINE_MOVES
                && held(ply.after) >= instead + EDGE_MARGIN
                && instead < MOST_OF_AN_EDGE
                && self.gap(LINE_MOVES, stable) >= EDGE_MARGIN as i32
                && gains_no_moves)
                .then_some(Reason::LosesEdge { corners, at })
        })
    }

    /// Whether the better line is well ahead in stable discs after a move each, and stays so.
    fn costs_stable_discs(&self) -> bool {
        // In the last moves every disc is stable, so this would only restate the loss.
        self.position.empty().count() > LINE_MOVES as u32
            && [2, LASTING_MOVES, LINE_MOVES]
                .into_iter()
                .all(|moves| self.gap(moves, stable) >= STABLE_MARGIN as i32)
    }

    fn given_stable_discs(&self) -> Option<Reason> {
        let count = |position| stable(position, !self.mover).count();
        let given = count(self.played.reply()?.after);
        (given >= count(self.better.after(2)) + STABLE_MARGIN && self.costs_stable_discs())
            .then_some(Reason::GivesStableDiscs)
    }

    fn missed_stable_discs(&self) -> Option<Reason> {
        let count = |line: &Variation| stable(line.after(1), self.mover).count();
        (count(&self.better) >= count(&self.played) + STABLE_MARGIN && self.costs_stable_discs())
            .then_some(Reason::MissesStableDiscs)
    }

    fn few_moves(&self) -> Option<Reason> {
        let count = |line: &Variation| line.reply().map(|reply| replies(reply).count());
        let (moves, instead) = (count(&self.played)?, count(&self.better)?);
        (moves > 0 && is_many_more(instead, moves) && self.costs_moves())
            .then_some(Reason::FewMoves { moves, instead })
    }

    fn many_replies(&self) -> Option<Reason> {
        let count = |line: &Variation| replies(line.first()).count();
        let (moves, instead) = (count(&self.played), count(&self.better));
        (is_many_more(moves, instead) && self.costs_moves())
            .then_some(Reason::ManyReplies { moves, instead })
    }

    fn few_safe_moves(&self) -> Option<Reason> {
        let count = |line: &Variation| {
            let reply = line.reply()?;
            let is_safe = |&square: &Square| empty_corner_beside(reply.after, square).is_none();
            Some(replies(reply).into_iter().filter(is_safe).count() as u32)
        };
        let (moves, instead) = (count(&self.played)?, count(&self.better)?);
        (moves <= FEW_MOVES
            && self.played.after(2).turn() == Some(self.mover)
            && instead >= moves + MOVES_MARGIN
            && self.costs_moves())
        .then_some(Reason::FewSafeMoves { moves, instead })
    }

    fn fewer_moves_than_opponent(&self) -> Option<Reason> {
        let counts = |line: &Variation| {
            Some((replies(line.reply()?).count(), replies(line.first()).count()))
        };
        let ((moves, theirs), better) = (counts(&self.played)?, counts(&self.better)?);
        (moves > 0 && is_many_more(theirs, moves) && better.0 >= better.1 && self.costs_moves())
            .then_some(Reason::FewerMovesThanOpponent { moves, theirs })
    }

    fn pass(&self) -> Option<Reason> {
        let at = self.played.passes_at(self.mover)?;
        (at <= LINE_MOVES && self.better.passes_at(self.mover).is_none() && self.costs_moves())
            .then_some(Reason::MustPass { at })
    }

    fn few_moves_later(&self) -> Option<Reason> {
        let mut pairs = (1..=LINE_MOVES).zip(self.played.plies().iter().zip(self.better.plies()));
        pairs.find_map(|(at, (&played, &better))| {
            let (moves, instead) = (replies(played).count(), replies(better).count());
            (played.colour != self.mover
                && better.colour != self.mover
                && (1..=FEW_MOVES).contains(&moves)
                && instead >= (2 * moves).max(moves + MOVES_MARGIN)
                && self.costs_moves())
            .then_some(Reason::FewMovesLater { moves, at })
        })
    }

    fn wall(&self) -> Option<Reason> {
        let (played, better) = (self.played.first(), self.better.first());
        let exposed = |ply: Ply| frontier(ply.after, self.mover);
        let longest_wall = |ply: Ply| {
            let walls = ply.flipped.into_iter().map(|disc| group(exposed(ply), disc).count());
            walls.max().unwrap_or(0)
        };
        (self.is_midgame()
            && exposed(played).count() >= exposed(better).count() + FRONTIER_MARGIN
            && outer_flips(played).count() >= 2
            && longest_wall(played) >= WALL.max(longest_wall(better) + 1)
            && self.gap(2, frontier) < 0
            && self.costs_moves())
        .then_some(Reason::BuildsWall)
    }

    fn outer_flips(&self) -> Option<Reason> {
        (self.is_midgame()
            && outer_flips(self.played.first()).count() >= 2
            && outer_flips(self.better.first()).is_empty()
            && self.gap(2, frontier) < 0
            && self.costs_moves())
        .then_some(Reason::FlipsOuterDiscs)
    }

    fn even_region(&self) -> Option<Reason> {
        let opened = region(self.position, self.played.first().square);
        let at = self.played.filled_at(!self.mover, opened)?;
        let other = region(self.position, self.better.first().square);
        (!is_odd(opened)
            && opened.count() <= SMALL_REGION
            && is_odd(other)
            && self.better.filled_at(self.mover, opened).is_some())
        .then_some(Reason::EvenRegion { squares: opened.count(), at })
    }
}
