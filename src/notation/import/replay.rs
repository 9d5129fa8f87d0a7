use super::{ImportError, movetext, properties, written::WrittenMove};
use crate::{
    notation::text::{check_encoding, decode},
    rules::{Colour, Line, Position, Square, narrow},
};

/// Damage to a name or a comment does not matter, so the encoding is blamed only if no game is found.
pub fn import_file(bytes: &[u8]) -> Result<Line, ImportError> {
    let text = decode(bytes);
    import(&text).map_err(|error| check_encoding(&text).err().map_or(error, ImportError::Encoding))
}

/// Reads plain moves, PGN, GGF or SGF. The game need not be finished.
pub fn import(text: &str) -> Result<Line, ImportError> {
    let visible =
        text.chars().filter(|c| !matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}'));
    let text: String = visible.map(narrow).collect();
    let before_brackets = text.split('[').next().unwrap_or_default();
    let tree = before_brackets.find('(').filter(|&at| text[at + 1..].trim_start().starts_with(';'));
    let written = match tree {
        Some(at) if movetext::read(&text[..at]).is_ok_and(|before| !before.is_empty()) => {
            return Err(ImportError::SeveralGames);
        }
        Some(at) => properties::read(&text[at..])?,
        None => movetext::read(&text)?,
    };
    replay(&written).map_err(|(error, at)| {
        let starts_anew = at > 0 && written[at..].get(..4).is_some_and(|next| replay(next).is_ok());
        if starts_anew { ImportError::SeveralGames } else { error }
    })
}

/// An error comes with the place in `written` where it is.
fn replay(written: &[WrittenMove]) -> Result<Line, (ImportError, usize)> {
    let mut line = Line::default();
    for (at, &entry) in written.iter().enumerate() {
        let (number, turn) = (line.plies().len() + 1, line.position().turn());
        let error = match entry {
            WrittenMove::Pass
                if turn.is_none() || line.plies().last().is_some_and(|ply| ply.forces_pass()) =>
            {
                continue;
            }
            WrittenMove::Pass => ImportError::NeedlessPass { number },
            WrittenMove::Move(Some(Colour::Light), _) if number == 1 => ImportError::OtherStart,
            WrittenMove::Move(Some(colour), square) if turn == Some(!colour) => {
                ImportError::OutOfTurn { number, square }
            }
            WrittenMove::Move(_, square) => match line.play(square) {
                Ok(_) => continue,
                Err(_) if number == 1 && opens_the_mirrored_start(square) => {
                    ImportError::OtherStart
                }
                Err(reason) => ImportError::Illegal { number, reason },
            },
        };
        return Err((error, at));
    }
    if line.plies().is_empty() { Err((ImportError::NoMoves, 0)) } else { Ok(line) }
}

fn opens_the_mirrored_start(square: Square) -> bool {
    Position::new(Position::START.discs(), Colour::Light)
        .is_some_and(|start| start.moves().contains(square))
}
