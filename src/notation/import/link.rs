//! A link that holds the moves in itself, as viewers make them. It is never followed.

use std::ops::Range;

use super::{
    ImportError, board_string,
    characters::{folded, half_width},
    diagram::{cell, side_at},
    plain,
    replay::{CONVINCING, attempt},
    variant,
    written::{MOST_MOVES, SetUp, WrittenGame, WrittenMove, square_at},
};
use crate::rules::Colour;

const MOVE_KEYS: [&str; 7] = ["kifu", "move", "transcript", "seq", "record", "line", "history"];
const BOARD_KEYS: [&str; 5] = ["board", "pos", "fen", "setup", "start"];
const SIDE_KEYS: [&str; 4] = ["color", "colour", "turn", "side"];
/// In a path, an id follows these.
const ID_FOLDERS: [&str; 4] = ["game", "games", "g", "match"];
/// No id is this many legal moves by chance.
const SURELY_MOVES: usize = 10;
const LONGEST_ID: usize = 12;
const LONGEST_LINK: usize = 4096;

/// Whether a word is an address with a path but no scheme, as in `example.org/game`.
fn is_address(word: &str) -> bool {
    let host = word.split_once('/').and_then(|(host, _)| host.rsplit_once('.'));
    // A board's row, such as `x.....ox/`, is none.
    let is_domain = |end: &str| {
        end.len() > 1
            && end.bytes().all(|b| b.is_ascii_lowercase())
            && end.contains(|c| cell(c).is_none())
    };
    host.is_some_and(|(name, end)| {
        name.contains(char::is_alphabetic) && is_domain(end) && end != "pass"
    })
}

fn links(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ends_link = |c: char| !c.is_ascii_graphic() || "<>()\"`|".contains(c);
    let mut end = 0;
    text.split_inclusive(ends_link).filter_map(move |piece| {
        let (start, word) = (end, piece.trim_end_matches(ends_link));
        end += piece.len();
        let offset = match word.find("://") {
            Some(at) => word[..at].to_ascii_lowercase().rfind("http").unwrap_or(0),
            None => is_address(word).then_some(0)?,
        };
        Some(start + offset..start + word.len())
    })
}

pub(super) fn has_link(text: &str) -> bool {
    links(text).next().is_some()
}

pub(super) fn without_links(text: &str) -> String {
    let (mut kept, mut end) = (String::new(), 0);
    for link in links(text) {
        kept.extend([&text[end..link.start], " "]);
        end = link.end;
    }
    kept + &text[end..]
}

fn percent_decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) if byte.is_ascii() => {
                decoded.extend([byte.into()].into_iter().chain(piece[2..].chars()))
            }
            _ => decoded.extend(["%", piece]),
        }
    }
    decoded.replace('+', " ")
}

/// The parts of a link's path, query and fragment, each with its key if it has one.
fn parts(link: &str) -> Vec<(String, String)> {
    let mut parts = Vec::new();
    for part in link.split(['?', '&', '#']) {
        match part.split_once('=') {
            Some((key, value)) => parts.push((folded(key), percent_decoded(value))),
            None => {
                let mut key = "";
                for name in part.split('/') {
                    parts.push((key.to_owned(), percent_decoded(name)));
                    key = if ID_FOLDERS.contains(&name) { "id" } else { "" };
                }
            }
        }
    }
    parts
}

fn has_key(key: &str, keys: &[&str]) -> bool {
    keys.iter().any(|wanted| key.contains(wanted))
}

/// The board that a link starts from, and whatever follows it in its part.
fn start(parts: &[(String, String)]) -> Result<Option<(SetUp, &str)>, ImportError> {
    let side = parts.iter().filter(|(key, _)| has_key(key, &SIDE_KEYS));
    let side: Option<Colour> = side.filter_map(|(_, it)| Some(side_at(&folded(it))?.0)).next();
    for (_, value) in parts {
        if let Some((set_up, span)) = board_string::find(value).transpose()? {
            return Ok(Some((SetUp { side: set_up.side.or(side), ..set_up }, &value[span.end..])));
        }
    }
    let is_unread = |(key, value): &(String, String)| {
        has_key(key, &BOARD_KEYS)
            && value.len() >= 16
            && plain::legal_moves(&folded(value), None) < CONVINCING
            || key.contains("handicap") && !matches!(value.as_str(), "" | "0")
    };
    if parts.iter().any(is_unread) { Err(ImportError::BadBoard) } else { Ok(None) }
}

/// An id may begin like a move, so a part counts only by its key or by being legal for long.
fn holds_moves(key: &str, value: &str, set_up: Option<SetUp>) -> bool {
    let value = folded(value);
    let legal = plain::legal_moves(&value, set_up);
    let is_only_moves = value.bytes().filter(u8::is_ascii_alphanumeric).count() == 2 * legal;
    let is_id = key.ends_with("id");
    let is_named = (key == "m" || has_key(key, &MOVE_KEYS)) && !is_id;
    let are_squares = |word: &str| {
        word.is_ascii() && (0..word.len()).step_by(2).all(|at| square_at(&word[at..]).is_some())
    };
    let first_word = value.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    is_named && square_at(&value).is_some() && (are_squares(first_word) || legal >= CONVINCING)
        || legal >= SURELY_MOVES
        || is_only_moves && legal > if is_id { LONGEST_ID / 2 } else { 2 }
}

/// Adds the moves that `after` begins with, if they go on with the game: mail wraps a long link.
fn join_wrapped(game: &mut WrittenGame, after: &str) -> bool {
    let (mut moves, mut rest) = (game.moves.clone(), after);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "|,>".contains(c));
        let Some(square) = square_at(rest).filter(|_| moves.len() < MOST_MOVES) else { break };
        moves.push(WrittenMove::Move(None, square));
        rest = &rest[2..];
    }
    // One square may begin a question about the game.
    let fewest = if rest.is_empty() || rest.starts_with('&') { 1 } else { 2 };
    let goes_on =
        attempt(game.set_up, &moves).legal() >= attempt(game.set_up, &game.moves).legal() + fewest;
    if goes_on {
        game.moves = moves;
    }
    goes_on
}

/// `beside` is a board that stands outside the link.
fn read_link(link: &str, beside: Option<SetUp>) -> Result<Option<WrittenGame>, ImportError> {
    let parts = parts(link);
    let start = start(&parts)?;
    let set_up = start.map(|(set_up, _)| set_up).or(beside);
    let mut found = parts.iter().filter(|(key, value)| holds_moves(key, value, set_up));
    let moves = match (found.next(), found.next(), start) {
        (_, Some(_), _) => return Err(ImportError::SeveralGames),
        (Some((_, moves)), ..) if board_string::find(moves).is_none() => moves.as_str(),
        (.., Some((_, after_board))) => after_board,
        // Each move may be a part of the path.
        _ if plain::legal_moves(&folded(link), set_up) >= SURELY_MOVES => link,
        _ => return Ok(None),
    };
    let mut game = plain::read("", set_up, moves)?;
    variant::read_title(&folded(link), &mut game)?;
    Ok(Some(game))
}

/// The game of the text's links. `beside` is what was read from the rest of the text.
pub(super) fn read(
    text: &str,
    mut beside: Result<WrittenGame, ImportError>,
) -> Result<WrittenGame, ImportError> {
    let (text, mut found) = (half_width(text), None::<WrittenGame>);
    let is_whole = beside.as_ref().is_ok_and(|game| game.moves.len() >= SURELY_MOVES);
    let set_up = beside.as_ref().ok().and_then(|game| game.set_up);
    for link in links(&text).filter(|link| link.len() <= LONGEST_LINK) {
        match (read_link(&text[link.clone()], set_up), &found) {
            (Err(error), _) if !is_whole => return Err(error),
            (Ok(Some(game)), Some(first)) if game.moves != first.moves => {
                return Err(ImportError::SeveralGames);
            }
            (Ok(Some(mut game)), None) => {
                if join_wrapped(&mut game, &text[link.end..]) {
                    beside = Err(ImportError::NoMoves);
                }
                found = Some(game);
            }
            _ => {}
        }
    }
    match (found, beside) {
        // The words beside it may quote its id.
        (None, Err(ImportError::NoMoves | ImportError::Unreadable { number: 2, .. })) => {
            Err(ImportError::LinkWithoutMoves)
        }
        (None, beside) => beside,
        (Some(game), Ok(beside)) if is_whole => match beside.moves.starts_with(&game.moves) {
            true => Ok(WrittenGame { set_up: beside.set_up.or(game.set_up), ..beside }),
            false => Err(ImportError::SeveralGames),
        },
        (
            Some(_),
            Err(
                error @ (ImportError::BadBoard
                | ImportError::NoSideToMove
                | ImportError::OtherStart),
            ),
        ) => Err(error),
        (Some(mut game), _) => {
            variant::read_title(&folded(&without_links(&text)), &mut game)?;
            Ok(game)
        }
    }
}
