//! Written moves, played by the rules.

use super::{
    ImportError,
    written::{SetUp, WrittenMove},
};
use crate::rules::{Colour, IllegalMove, Line, Position, Square};

/// This many legal moves in a row are no accident.
pub(super) const CONVINCING: usize = 4;

pub(super) struct Attempt {
    /// As far as the moves are legal.
    pub line: Line,
    /// With its place among the written moves.
    pub error: Option<(ImportError, usize)>,
}

impl Attempt {
    pub fn legal(&self) -> usize {
        self.line.plies().len()
    }
}

fn may_pass(line: &Line) -> bool {
    let position = line.position();
    match (position.turn(), line.plies().last()) {
        (None, _) => true,
        (_, Some(ply)) => ply.forces_pass(),
        (Some(turn), None) => Position::new(position.discs(), !turn) == Some(position),
    }
}

/// `on_board` gives the square that a written one stands for. Errors name the written one.
fn play(start: Position, moves: &[WrittenMove], on_board: fn(Square) -> Square) -> Attempt {
    let mut line = Line::starting_at(start);
    for (at, &entry) in moves.iter().enumerate() {
        let (number, turn) = (line.plies().len() + 1, line.position().turn());
        let illegal = |reason| ImportError::Illegal { number, reason };
        let error = match entry {
            WrittenMove::Pass if may_pass(&line) => continue,
            WrittenMove::Pass => ImportError::NeedlessPass { number },
            WrittenMove::Move(Some(Colour::Light), _) if line == Line::default() => {
                ImportError::OtherStart
            }
            WrittenMove::Move(Some(colour), square) if turn == Some(!colour) => {
                ImportError::OutOfTurn { number, square }
            }
            WrittenMove::Move(_, square) => match line.play(on_board(square)) {
                Ok(_) => continue,
                Err(IllegalMove::Taken(_)) => illegal(IllegalMove::Taken(square)),
                Err(IllegalMove::FlipsNothing(_)) => illegal(IllegalMove::FlipsNothing(square)),
                Err(reason) => illegal(reason),
            },
        };
        return Attempt { line, error: Some((error, at)) };
    }
    Attempt { line, error: None }
}

/// Some sites number the rows from the bottom. No first move is legal in both numberings.
fn play_from_the_start(moves: &[WrittenMove]) -> Attempt {
    let usual = play(Position::START, moves, |square| square);
    if usual.legal() > 0 {
        return usual;
    }
    let turned =
        play(Position::START, moves, |square| Square::from_index(square.index() as u32 ^ 56));
    let enough = if turned.error.is_none() { 2 } else { CONVINCING };
    if turned.legal() >= enough { turned } else { usual }
}

/// Plays as far as it can. Where no side to move is given, the moves must show it.
pub(super) fn attempt(set_up: Option<SetUp>, moves: &[WrittenMove]) -> Attempt {
    let SetUp { discs, side } = set_up.unwrap_or_else(SetUp::standard);
    if discs == Position::START.discs() && side != Some(Colour::Light) {
        return play_from_the_start(moves);
    }
    let with = |side| match Position::new(discs, side).filter(|_| discs != Default::default()) {
        Some(start) => play(start, moves, |square| square),
        None => Attempt { line: Line::default(), error: Some((ImportError::OtherStart, 0)) },
    };
    if let Some(side) = side {
        return with(side);
    }
    let [dark, light] = Colour::BOTH.map(with);
    if dark.error.is_none() && light.error.is_none() && dark.line != light.line {
        return Attempt { error: Some((ImportError::NoSideToMove, 0)), ..dark };
    }
    if light.legal() > dark.legal() { light } else { dark }
}

pub(super) fn replay(set_up: Option<SetUp>, moves: &[WrittenMove]) -> Result<Line, ImportError> {
    let Attempt { line, error } = attempt(set_up, moves);
    let starts_anew = |at: usize| {
        let next = moves.get(at..at + CONVINCING);
        let is_legal = |next| play(Position::START, next, |square| square).error.is_none();
        at > 0 && next.is_some_and(is_legal)
    };
    match error {
        Some((_, at)) if starts_anew(at) => Err(ImportError::SeveralGames),
        Some((error, _)) => Err(error),
        None if line.plies().is_empty() && set_up.is_none() => Err(ImportError::NoMoves),
        None => Ok(line),
    }
}
