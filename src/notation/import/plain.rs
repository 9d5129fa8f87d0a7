//! Plain moves, with any heading before them and any caption after them. The game is the run of
//! moves that stays legal for longest. What is around it must plainly be no part of it.

use std::ops::Range;

use super::{
    ImportError, caption,
    characters::{UNDECODED, folded, half_width, is_digit, is_letter, is_line_break},
    name_labels::ends_with_name_label,
    replay::{Attempt, CONVINCING, attempt},
    runs::{Comments, Run, Runs},
    written::{SetUp, WrittenGame, WrittenMove, is_off_the_board, unreadable},
};
use crate::rules::Position;

/// No caption has this many squares in a row.
const LONG_RUN: usize = 8;

struct Candidate {
    run: Run,
    played: Attempt,
}

impl Candidate {
    /// `None` for what is only a word such as `Feb2`, or a name such as `Group A1`.
    fn new(text: &str, mut run: Run, set_up: Option<SetUp>) -> Option<Self> {
        let mut played = attempt(set_up, &run.moves);
        let follows_word = text[..run.start()].trim_end().ends_with(char::is_alphabetic);
        if run.moves.len() == 1 && (run.is_glued || follows_word && played.legal() == 0) {
            return None;
        }
        // A heading may end with something like a square, as `Table C4` does.
        if played.error.is_some() && run.moves.len() > 1 {
            let rest = attempt(set_up, &run.moves[1..]);
            let ends_line = text[run.start()..run.places[1]].contains(is_line_break);
            let is_plain = run.is_glued || follows_word && ends_line;
            let follows_code = text[..run.start()].trim_end().ends_with(is_digit)
                && played.legal() == 0
                && rest.legal() >= LONG_RUN;
            let is_likely =
                (follows_word || follows_code || ends_line) && rest.legal() >= CONVINCING;
            if rest.legal() > played.legal() && (is_plain || is_likely) {
                run.moves.remove(0);
                run.places.remove(0);
                played = rest;
            }
        }
        // A caption may begin with one too.
        let is_one_over = played.error.as_ref().is_some_and(|&(_, at)| at + 1 == run.moves.len());
        let word_follows = text[run.end..].trim_start().starts_with(char::is_alphabetic);
        if is_one_over
            && word_follows
            && played.legal() > 0
            && played.line.position().turn().is_none()
        {
            run.moves.pop();
            run.end = run.places.pop()?;
            played.error = None;
        }
        Some(Self { run, played })
    }

    fn rank(&self) -> (usize, usize) {
        (self.played.legal(), self.run.moves.len())
    }

    fn stuck(&self, text: &str) -> ImportError {
        unreadable(&self.run.moves, &text[self.run.stop..])
    }
}

fn best(text: &str, set_up: Option<SetUp>, comments: Comments) -> Option<Candidate> {
    let candidates = Runs::new(text, comments).filter_map(|run| Candidate::new(text, run, set_up));
    candidates.reduce(|best, next| if next.rank() > best.rank() { next } else { best })
}

/// The most legal moves in a row that a folded text has.
pub(super) fn legal_moves(text: &str, set_up: Option<SetUp>) -> usize {
    best(text, set_up, Comments::None).map_or(0, |best| best.played.legal())
}

/// Whether the text around a record of another format has a game of its own.
pub(super) fn holds_a_game(text: &str) -> bool {
    best(&folded(text), None, Comments::Bracketed).is_some_and(|best| best.played.legal() > 1)
}

/// Whether a run after the moves of an unfinished game could be more of them.
fn may_go_on(end: Position, run: &Run, is_near: bool) -> bool {
    let squares = || run.moves.iter().filter_map(|entry| entry.square());
    let is_legal = squares().next().is_some_and(|square| end.moves().contains(square));
    match squares().filter(|&square| end.empty().contains(square)).count() {
        0 => false,
        1 if run.is_glued => is_legal && is_near,
        1 => is_legal || is_near,
        _ => true,
    }
}

/// Refuses a text in which another run is a second game, or the rest of this one.
fn check_other_runs(
    text: &str,
    game: &Candidate,
    set_up: Option<SetUp>,
    comments: Comments,
) -> Result<(), ImportError> {
    let (end, stop) = (game.played.line.position(), game.run.stop);
    let is_open = game.played.error.is_none() && end.turn().is_some();
    let first_letter = text.find(char::is_alphabetic).unwrap_or(0);
    let next_letter = stop + text[stop..].find(char::is_alphabetic).unwrap_or(0);
    let next_words = text[stop..].split_inclusive(char::is_whitespace).take(3);
    let near = stop + next_words.map(str::len).sum::<usize>();
    for run in Runs::new(text, comments).filter(|run| run.stop != stop) {
        let (start, played) = (run.start(), attempt(set_up, &run.moves));
        // A player may be called `b4rry`.
        let is_name = run.moves.len() == 1
            && text[run.end..].starts_with(is_letter)
            && ends_with_name_label(&text[..start]);
        let leads_up = || {
            let joined = attempt(set_up, &[&run.moves[..], &game.run.moves].concat());
            joined.legal() >= played.legal() + game.played.legal().max(1)
                || start == first_letter && game.played.legal() < LONG_RUN
        };
        // A caption may quote the opening.
        if game.run.moves.starts_with(&run.moves) || is_name && start >= stop {
            continue;
        } else if played.legal() >= CONVINCING {
            return Err(ImportError::SeveralGames);
        } else if start >= stop && is_open && may_go_on(end, &run, start < near) {
            let follows_result = start == next_letter && text[stop..].starts_with(is_digit);
            return Err(if follows_result { ImportError::SeveralGames } else { game.stuck(text) });
        } else if start < stop && played.error.is_none() && leads_up() {
            return Err(Candidate { run, played }.stuck(text));
        } else if run.moves.len() >= LONG_RUN && game.played.error.is_none() {
            return Err(if start < stop {
                played.error.map_or(ImportError::SeveralGames, |(error, _)| error)
            } else {
                ImportError::SeveralGames
            });
        }
    }
    Ok(())
}

/// Whether what follows an unfinished game is a caption, and not a move that was mistyped.
fn is_caption(text: &str, game: &Candidate, comments: Comments) -> bool {
    let rest = &text[game.run.stop..];
    let word = rest.split(char::is_whitespace).next().unwrap_or_default();
    let is_like_a_move = matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    let is_lost = rest.starts_with([';', '{', '｛', '}', UNDECODED]);
    let has_words = rest.matches(is_letter).nth(2).is_some() || !rest.is_ascii();
    let gap = &text[game.run.end..game.run.stop];
    let stands_apart = match comments {
        Comments::Pgn => {
            gap.contains('*')
                || rest.split_whitespace().take(2).any(|word| word.starts_with("resign"))
        }
        _ => {
            game.played.legal() >= CONVINCING
                || gap.contains(is_line_break)
                || rest.split_whitespace().nth(2).is_some()
        }
    };
    let is_result = rest.is_empty() || rest.starts_with(is_digit);
    is_result || has_words && stands_apart && !is_like_a_move && !is_lost
}

/// The moves of a folded text, and where they stand in it.
pub(super) fn find_moves(
    text: &str,
    set_up: Option<SetUp>,
    mut comments: Comments,
) -> Result<(Vec<WrittenMove>, Range<usize>), ImportError> {
    let mut game = best(text, set_up, comments);
    // The moves themselves may be in brackets, with a square or two in the words around them.
    let legal = |game: &Option<Candidate>| game.as_ref().map_or(0, |it| it.played.legal());
    if comments == Comments::Bracketed && legal(&game) < CONVINCING {
        let bracketed = best(text, set_up, Comments::None);
        if game.is_none() && set_up.is_none() || legal(&bracketed) >= LONG_RUN {
            (game, comments) = (bracketed, Comments::None);
        }
    }
    let game = game.ok_or(ImportError::NoMoves)?;
    let is_over = game.played.line.position().turn().is_none();
    if !is_over && is_off_the_board(&text[game.run.stop..]) {
        return Err(ImportError::OtherSize);
    }
    check_other_runs(text, &game, set_up, comments)?;
    if !is_over && game.played.error.is_none() && !is_caption(text, &game, comments) {
        return Err(game.stuck(text));
    }
    let span = game.run.start()..game.run.end;
    Ok((game.run.moves, span))
}

/// `heading` is whatever stood before the set-up board, if there is one.
pub(super) fn read(
    heading: &str,
    set_up: Option<SetUp>,
    text: &str,
) -> Result<WrittenGame, ImportError> {
    let text = half_width(text);
    let found = find_moves(&text.to_ascii_lowercase(), set_up, Comments::Bracketed);
    let (moves, span) = match found {
        Err(ImportError::NoMoves) if set_up.is_some() => (Vec::new(), 0..0),
        found => found?,
    };
    // Any file has a square or two in it somewhere.
    if text.contains(UNDECODED) && set_up.is_none() && attempt(None, &moves).legal() < CONVINCING {
        return Err(ImportError::NOT_UTF8);
    }
    let mut game = WrittenGame { set_up, moves, ..WrittenGame::default() };
    let heading = half_width(heading) + &text[..span.start];
    caption::read(&heading, &text[span.end..], &mut game)?;
    Ok(game)
}
