//! `reversi-bot solve`.

use std::{
    io::{self, Write},
    time::Instant,
};

use super::Error;
use crate::{
    engine::{Analyst, Budget},
    notation::text::{check_encoding, lines},
    rules::{Bitboard, ByColour, Colour, Position},
};

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("a board is 64 of X, O and -, from a1 to h8")]
    Board,
    #[error("the board must be followed by the side to move, X or O")]
    Side,
}

pub fn colour(word: &str) -> Option<Colour> {
    match word.to_lowercase().as_str() {
        "x" | "*" | "b" | "black" | "dark" => Some(Colour::Dark),
        "o" | "w" | "white" | "light" => Some(Colour::Light),
        _ => None,
    }
}

/// Reads `BOARD SIDE`, among other columns if there are any. The side is given back too, since the
/// position has already passed for it if it must.
pub fn read_position(line: &str) -> Result<(Position, Colour), BoardError> {
    let words = line
        .split(|c: char| c.is_whitespace() || ";,\"".contains(c))
        .filter(|word| !word.is_empty());
    let mut words = words.skip_while(|word| word.len() != 64);
    let board = words
        .next()
        .filter(|board| board.chars().all(|c| "XxOo*-._".contains(c)))
        .ok_or(BoardError::Board)?;
    let side = words.next().and_then(colour).ok_or(BoardError::Side)?;
    let discs = |marks: &str| {
        Bitboard::FULL
            .into_iter()
            .zip(board.chars())
            .filter(|&(_, c)| marks.contains(c))
            .map(|(square, _)| square)
            .collect()
    };
    let position = Position::new(ByColour { dark: discs("Xx*"), light: discs("Oo") }, side);
    Ok((position.ok_or(BoardError::Board)?, side))
}

pub fn main(threads: usize) -> Result<(), Error> {
    let (analyst, mut bad_lines) = (Analyst::new(32 << 10), 0);
    for (number, line) in (1..).zip(lines(io::stdin().lock())) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        if line.trim().is_empty() || line.starts_with(['#', '%']) {
            continue;
        }
        let (position, side) = match read_position(&line) {
            Ok(read) => read,
            Err(error) => {
                match check_encoding(&line) {
                    Ok(()) => eprintln!("line {number}: {error}"),
                    Err(encoding) => eprintln!("line {number}: {encoding}"),
                }
                bad_lines += 1;
                continue;
            }
        };
        let start = Instant::now();
        let (score, answer, nodes) =
            match analyst.best_move(position, Budget { deadline: None, threads }) {
                Some(best) if position.turn() == Some(side) => {
                    (best.score.whole_discs(), best.square.to_string(), best.nodes)
                }
                Some(reply) => (-reply.score.whole_discs(), "pass".to_owned(), reply.nodes),
                None => (2 * position.tournament_score()[side] as i32 - 64, "none".to_owned(), 0),
            };
        writeln!(io::stdout(), "{score} {answer} {nodes} {:.3}", start.elapsed().as_secs_f64())?;
    }
    if bad_lines == 0 {
        Ok(())
    } else {
        Err(format!("{bad_lines} of the lines could not be read").into())
    }
}
