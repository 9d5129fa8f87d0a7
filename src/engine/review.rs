//! What each move of a game cost, and why, where the position shows it.

use super::{Analyst, Horizon, Score, last_squares::CORNERS};
use crate::rules::{Bitboard, Colour, Line, Position, Square};

/// With this many empty squares or fewer, a review's scores are exact.
pub const EXACT_FROM: u32 = 18;
const DEPTH: u32 = 10;
/// A loss that is worth stopping at, even if it does not change who is winning.
const MISTAKE: Score = Score::of_discs(4);

/// A position's legal moves and their scores for the side to move, best first.
pub type Choices = Vec<(Square, Score)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub line: Line,
    /// For the position after each number of moves, from none to all.
    pub choices: Vec<Choices>,
}

/// Something that anyone can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The best reply takes this corner, which the better move does not allow.
    GaveUpCorner(Square),
    /// The better move is this corner.
    MissedCorner(Square),
    /// After the best reply, the mover has this many moves: one or none. The better move
    /// keeps more, whatever the reply.
    RanOutOfMoves(u32),
    /// The move is diagonally next to this empty corner, and the better move is not such a one.
    BesideEmptyCorner(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// How many moves came before it.
    pub index: usize,
    pub colour: Colour,
    pub played: Square,
    pub better: Square,
    pub loss: Score,
    pub is_exact: bool,
    /// Whether it turned a win or a draw into something less.
    pub is_turning_point: bool,
    pub reason: Option<Reason>,
}

pub fn is_exact(position: Position) -> bool {
    position.empty().count() <= EXACT_FROM
}

/// The positions of a line, from the start to after its last move.
pub fn positions(line: &Line) -> Vec<Position> {
    [Position::START].into_iter().chain(line.plies().iter().map(|ply| ply.after)).collect()
}

/// One position's part of a review. Going through a game backwards, each helps the next.
pub fn study(analyst: &Analyst, position: Position) -> Choices {
    let horizon = if is_exact(position) { Horizon::End } else { Horizon::Moves(DEPTH) };
    analyst.score_moves(position, horizon, None).unwrap_or_default()
}

fn is_corner(square: Square) -> bool {
    Bitboard(CORNERS).contains(square)
}

fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    let is_diagonal = |corner: &Square| {
        corner.column().abs_diff(square.column()) == 1 && corner.row().abs_diff(square.row()) == 1
    };
    (position.empty() & Bitboard(CORNERS)).into_iter().find(is_diagonal)
}

impl Review {
    pub fn position(&self, moves: usize) -> Position {
        moves
            .checked_sub(1)
            .and_then(|last| self.line.plies().get(last))
            .map_or(Position::START, |ply| ply.after)
    }

    /// Dark's prospects after each number of moves.
    pub fn leads(&self) -> Vec<Score> {
        let lead = |(moves, choices): (usize, &Choices)| {
            let position = self.position(moves);
            match (position.turn(), choices.first()) {
                (Some(Colour::Dark), Some(&(_, score))) => score,
                (Some(Colour::Light), Some(&(_, score))) => Score(-score.0),
                _ => Score::of_discs(2 * position.tournament_score().dark as i32 - 64),
            }
        };
        self.choices.iter().enumerate().map(lead).collect()
    }

    /// The move that came after `index` others.
    pub fn judge(&self, index: usize) -> Option<Judgement> {
        let (ply, choices) = (self.line.plies().get(index)?, self.choices.get(index)?);
        let (&(better, best), &(_, got)) =
            (choices.first()?, choices.iter().find(|(square, _)| *square == ply.square)?);
        let (loss, is_exact) = (Score(best.0 - got.0), is_exact(self.position(index)));
        // An estimate near zero says nothing of who is winning.
        let standing = |score: Score| {
            if is_exact || score.whole_discs().abs() > 1 { score.0.signum() } else { 0 }
        };
        Some(Judgement {
            index,
            colour: ply.colour,
            played: ply.square,
            better,
            loss,
            is_exact,
            is_turning_point: standing(best) - standing(got) >= if is_exact { 1 } else { 2 },
            reason: self.reason(index, better).filter(|_| loss.whole_discs() >= 2),
        })
    }

    fn reason(&self, index: usize, better: Square) -> Option<Reason> {
        let (before, ply) = (self.position(index), self.line.plies()[index]);
        let reply = self
            .choices
            .get(index + 1)?
            .first()
            .map(|&(reply, _)| reply)
            .filter(|_| !ply.forces_pass());
        let instead = before.play(better).ok()?;
        let was_open =
            |corner| instead.turn() == Some(!ply.colour) && instead.moves().contains(corner);
        if let Some(corner) = reply.filter(|&reply| is_corner(reply) && !was_open(reply)) {
            return Some(Reason::GaveUpCorner(corner));
        }
        if is_corner(better) && !is_corner(ply.square) {
            return Some(Reason::MissedCorner(better));
        }
        // Late in a game, everyone is short of moves and must play beside corners.
        if is_exact(before) {
            return None;
        }
        if let Some(next) = reply.and_then(|reply| ply.after.play(reply).ok()) {
            let left = if next.turn() == Some(ply.colour) { next.moves().count() } else { 0 };
            let keeps_choices = |answer| {
                instead
                    .play(answer)
                    .is_ok_and(|next| next.turn() == Some(ply.colour) && next.moves().count() > 1)
            };
            if left <= 1
                && instead.turn() == Some(!ply.colour)
                && instead.moves().into_iter().all(keeps_choices)
            {
                return Some(Reason::RanOutOfMoves(left));
            }
        }
        let corner = empty_corner_beside(before, ply.square);
        corner
            .filter(|_| empty_corner_beside(before, better).is_none())
            .map(Reason::BesideEmptyCorner)
    }

    /// The moves that the players chose, which are those after the first `opening_len`.
    pub fn judgements(&self, opening_len: usize) -> Vec<Judgement> {
        (opening_len..self.line.plies().len()).filter_map(|index| self.judge(index)).collect()
    }

    /// In discs; `None` for a side that made no move.
    pub fn average_loss(&self, colour: Colour, opening_len: usize) -> Option<f64> {
        let own: Vec<_> = self
            .judgements(opening_len)
            .into_iter()
            .filter(|judged| judged.colour == colour)
            .collect();
        (!own.is_empty())
            .then(|| own.iter().map(|judged| judged.loss.discs()).sum::<f64>() / own.len() as f64)
    }

    /// The three costliest moves, of those that cost a disc or more.
    pub fn worst(&self, opening_len: usize) -> Vec<Judgement> {
        let mut judgements = self.judgements(opening_len);
        judgements.retain(|judged| judged.loss >= Score::of_discs(1));
        judgements.sort_by_key(|judged| std::cmp::Reverse(judged.loss));
        judgements.truncate(3);
        judgements
    }

    /// The moves worth stopping at, in order.
    pub fn mistakes(&self, opening_len: usize) -> Vec<Judgement> {
        let (mut judgements, worst) = (self.judgements(opening_len), self.worst(opening_len));
        judgements.retain(|judged| {
            judged.loss >= MISTAKE || judged.is_turning_point || worst.contains(judged)
        });
        judgements
    }
}
