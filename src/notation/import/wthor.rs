//! WTHOR's `.wtb`: a header, and then games of one length. Its players have only numbers.

use super::{
    ImportError, StatedResult,
    written::{WrittenGame, WrittenMove, unreadable},
};
use crate::rules::{ByColour, Square};

const HEADER: usize = 16;
const GAME: usize = 68;

/// The header begins with the day of writing, whose century no text begins with. Some programs leave
/// the day out, and then its count of games must fit the file's length.
pub(super) fn is_wthor(bytes: &[u8]) -> bool {
    let Some(&[century, _, month, day, a, b, c, d]) = bytes.first_chunk() else { return false };
    let stated = u64::from(u32::from_le_bytes([a, b, c, d]));
    let fits = stated > 0 && stated * GAME as u64 + HEADER as u64 == bytes.len() as u64;
    bytes.len() >= HEADER && (fits || matches!((century, month, day), (19..=21, ..=12, ..=31)))
}

pub(super) fn check_header(bytes: &[u8]) -> Result<(), ImportError> {
    let header: &[u8; HEADER] = bytes.first_chunk().ok_or(ImportError::Damaged)?;
    let (names, size, kind) = ([header[8], header[9]], header[12], header[13]);
    match size {
        _ if names != [0, 0] || kind != 0 => Err(ImportError::OtherFormat),
        0 | 8 if bytes.len() == HEADER => Err(ImportError::NoMoves),
        0 | 8 => Ok(()),
        _ => Err(ImportError::OtherSize),
    }
}

/// With a last one that is cut off.
pub(super) fn count(bytes: &[u8]) -> usize {
    (bytes.len() - HEADER).div_ceil(GAME)
}

pub(super) fn read(bytes: &[u8], index: usize) -> Result<WrittenGame, ImportError> {
    let record = bytes[HEADER + index * GAME..].get(..GAME).ok_or(ImportError::Damaged)?;
    let (dark, moves) = (u32::from(record[6]), &record[8..]);
    let result =
        64_u32.checked_sub(dark).map(|light| StatedResult::Discs(ByColour { dark, light }));
    let mut game = WrittenGame { result, ..WrittenGame::default() };
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    // A move is ten times its row and then its column, both from 1.
    for &code in &moves[..played] {
        let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        game.push(WrittenMove::Move(None, square.ok_or_else(|| unreadable(&game.moves, ""))?));
    }
    Ok(game)
}
