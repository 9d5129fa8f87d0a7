//! A board with or without moves after it, as Edax and Egaroucid save games and positions.

use std::ops::Range;

use super::{
    ImportError,
    characters::{folded, half_width, is_digit},
    diagram::diagrams,
    fen, plain,
    replay::attempt,
    written::{SetUp, WrittenGame, square_at},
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
fn without_scores(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
    let score = square_at(rest).and_then(|_| rest[2..].strip_prefix(':'));
    let is_score = |it: &str| it.trim_start_matches([' ', '+', '-']).starts_with(is_digit);
    if score.is_some_and(is_score) || rest.starts_with('%') { "" } else { text }
}

/// The game from the standard start, if the board is only a picture of one of its positions.
fn illustrated(before: &str, board: SetUp, after: &str) -> Option<WrittenGame> {
    let game = plain::read("", None, &format!("{before}\n{after}")).ok()?;
    let line = attempt(None, &game.moves).line;
    line.positions().any(|position| position.discs() == board.discs).then_some(game)
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    let text = half_width(text);
    let (set_up, span) = find(&text).ok_or(ImportError::BadBoard)??;
    let (before, after) = (&text[..span.start], without_scores(&text[span.end..]));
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
        None if plain::holds_a_game(before) => Err(ImportError::OtherStart),
        None => game,
    }
}
