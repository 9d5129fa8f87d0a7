//! A board with or without moves after it, as Edax and Egaroucid save games and positions.

use std::ops::Range;

use super::{
    ImportError,
    characters::{folded, half_width, is_digit},
    diagram::diagrams,
    fen, plain,
    replay::{CONVINCING, attempt},
    written::{SetUp, WrittenGame, WrittenMove, square_at},
};

/// The first board of a half-width text, and where it stands.
pub(super) fn find(text: &str) -> Option<Result<(SetUp, Range<usize>), ImportError>> {
    if let Some(at) = fen::find(text) {
        return Some(fen::read(&text[at..]).map(|(set_up, length)| (set_up, at..at + length)));
    }
    let diagram = diagrams(&text.to_ascii_lowercase()).next()?;
    Some(diagram.set_up.map(|set_up| (set_up, diagram.span)))
}

/// Where each game of a half-width text begins: at each board string after the first.
pub(super) fn starts(text: &str) -> Vec<usize> {
    let lower = folded(text);
    let strings = diagrams(&lower).filter(|diagram| diagram.is_one_string);
    [0].into_iter().chain(strings.skip(1).map(|diagram| diagram.span.start)).collect()
}

/// An `.obf` file has scores after the board, as in `G1:-4;`, and comments after `%`.
fn without_scores(text: &str, board: SetUp) -> &str {
    let is_gap = |c: char| c.is_whitespace() || c == ';';
    let (mut rest, mut has_scores) = (text.trim_start_matches(is_gap), false);
    while let Some(score) = square_at(rest).and_then(|_| rest[2..].strip_prefix(':'))
        && let score = score.trim_start_matches([' ', '+', '-'])
        && score.starts_with(is_digit)
    {
        (rest, has_scores) = (score.trim_start_matches(is_digit).trim_start_matches(is_gap), true);
    }
    match has_scores || rest.starts_with('%') {
        true if plain::legal_moves(&folded(rest), Some(board)) < CONVINCING => "",
        true => rest,
        false => text,
    }
}

fn is_picture(board: SetUp, moves: &[WrittenMove]) -> bool {
    attempt(None, moves).line.positions().any(|position| position.discs() == board.discs)
}

/// The board of a note that stands before the moves of another format, unless it is only a picture
/// of one of their positions.
pub(super) fn start_in(note: &str, moves: &[WrittenMove]) -> Result<Option<SetUp>, ImportError> {
    let board = find(&half_width(note)).transpose()?;
    Ok(board.map(|(board, _)| board).filter(|&board| !is_picture(board, moves)))
}

/// The game from the standard start, if the board is only a picture of one of its positions.
fn illustrated(before: &str, board: SetUp, after: &str) -> Option<WrittenGame> {
    let game = plain::read("", None, &format!("{before}\n{after}")).ok()?;
    is_picture(board, &game.moves).then_some(game)
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    let text = half_width(text);
    let (set_up, span) = find(&text).ok_or(ImportError::BadBoard)??;
    let (before, after) = (&text[..span.start], without_scores(&text[span.end..], set_up));
    let game = plain::read(before, Some(set_up), after);
    let is_legal = |game: &WrittenGame| attempt(game.set_up, &game.moves).error.is_none();
    let has_moves = game.as_ref().is_ok_and(|game| !game.moves.is_empty() && is_legal(game));
    if has_moves && !plain::holds_a_game(before) {
        return game;
    }
    match illustrated(before, set_up, after) {
        // The moves before the board lead up to it, and those after it go on.
        Some(_) if has_moves => game,
        Some(whole) => Ok(whole),
        None if has_moves => Err(ImportError::SeveralGames),
        // The start may be given after its moves.
        None if plain::legal_moves(&folded(before), Some(set_up)) >= CONVINCING => {
            let game = plain::read("", Some(set_up), &format!("{before}\n{after}"))?;
            if is_legal(&game) { Ok(game) } else { Err(ImportError::OtherStart) }
        }
        None if plain::holds_a_game(before) => Err(ImportError::OtherStart),
        None => game,
    }
}
