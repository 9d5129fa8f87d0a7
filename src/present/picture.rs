//! What a game's picture shows.

use std::time::Duration;

use super::drawn_name;
use crate::{
    domain::{Ending, Game, Theme, Timestamp, Verdict},
    engine::Score,
    locale::{Locale, Localise, t},
    render::{BoardPicture, Emphasis, Nameplate, SquareNote, drawable_part},
    rules::{ByColour, Colour, Square},
    service::GameView,
};

/// The game as it stands.
pub fn current(game: &GameView, now: Timestamp, locale: Locale) -> BoardPicture {
    let legal = game.member_moves();
    let mut picture =
        BoardPicture { legal, hint: game.hint.first().copied(), ..draw(game, game, locale) };
    let has_passed =
        |colour| game.line.plies().last().is_some_and(|it| it.forces_pass() && it.colour != colour);
    for (colour, _) in game.players().filter(|&(colour, _)| !has_passed(colour)) {
        if let Some(time) = game.time_left(colour, now).map(minutes_and_seconds) {
            picture.plates[colour].caption = if game.turn() == Some(colour) {
                t!(locale, "caption-to-move-in", time)
            } else {
                t!(locale, "caption-time-left", time)
            };
        }
    }
    picture
}

pub fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A message's words without their markup, to be drawn under a board.
pub fn banner(text: &str) -> String {
    text.replace(['*', '`'], "")
}

/// A finished game as it stood after some of its moves.
pub fn after(game: &GameView, moves: usize, theme: Theme, locale: Locale) -> BoardPicture {
    let mut then = Game::clone(game);
    if moves < game.line.plies().len() {
        then.line.truncate(moves);
        then.outcome = None;
    }
    let mut picture = BoardPicture { theme, ..draw(game, &then, locale) };
    if let Some(turn) = then.turn() {
        picture.plates[turn].caption = t!(locale, "caption-to-move");
    }
    picture
}

/// The names and theme of `view`, around the position of `game`.
fn draw(view: &GameView, game: &Game, locale: Locale) -> BoardPicture {
    let winner = match game.outcome.map(|outcome| outcome.verdict) {
        Some(Verdict::Won(winner)) => Some(winner),
        _ => game.no_show().map(|absent| !absent),
    };
    let plates = ByColour::from_fn(|colour| Nameplate {
        name: drawn_name(view.name(colour), locale),
        caption: caption(game, colour, locale),
    });
    let picture = BoardPicture::new(view.theme, &game.line, plates);
    BoardPicture { lit: game.turn().or(winner), ..picture }
}

fn caption(game: &Game, colour: Colour, locale: Locale) -> String {
    match game.outcome.map(|outcome| (outcome.verdict, outcome.ending)) {
        _ if game.no_show() == Some(colour) => t!(locale, "caption-no-show"),
        _ if game.no_show().is_some() => t!(locale, "caption-winner"),
        Some((Verdict::Aborted, _)) => t!(locale, "caption-aborted"),
        Some((Verdict::Drawn, _)) => t!(locale, "caption-draw"),
        Some((Verdict::Won(winner), _)) if winner == colour && game.had_help(colour) => {
            t!(locale, "caption-assisted-win")
        }
        Some((Verdict::Won(winner), _)) if winner == colour => t!(locale, "caption-winner"),
        Some((_, Ending::Resigned(_))) => t!(locale, "caption-resigned"),
        Some((_, Ending::OutOfTime(_))) => t!(locale, "caption-out-of-time"),
        Some(_) => t!(locale, "caption-lost"),
        None if game.turn() == Some(colour) && game.ai_to_move().is_some() => {
            t!(locale, "caption-thinking")
        }
        None if game.turn() == Some(colour) => t!(locale, "caption-to-move"),
        None => match game.line.plies().last() {
            Some(ply) if ply.colour == colour => t!(locale, "caption-played", square = ply.square),
            Some(_) => t!(locale, "caption-passed"),
            None => t!(locale, "caption-moves-second"),
        },
    }
}

/// Nameplates for a board without members, on which `turn` is to move. `names` are from a record.
pub fn plates(
    names: &ByColour<Option<String>>,
    turn: Option<Colour>,
    locale: Locale,
) -> ByColour<Nameplate> {
    ByColour::from_fn(|colour| Nameplate {
        name: names[colour]
            .as_deref()
            .and_then(drawable_part)
            .unwrap_or_else(|| colour.localise(locale)),
        caption: if turn == Some(colour) { t!(locale, "caption-to-move") } else { String::new() },
    })
}

/// Each move's score, to be written on its square. `choices` has the best first.
pub fn scores(choices: &[(Square, Score)], played: Option<Square>) -> Vec<SquareNote> {
    let note = |&(square, score): &(Square, Score)| SquareNote {
        square,
        text: match score.whole_discs() {
            0 => "0".to_owned(),
            discs => format!("{discs:+}").replace('-', "−"),
        },
        emphasis: match played {
            _ if score == choices[0].1 => Emphasis::Best,
            Some(played) if played == square => Emphasis::Played,
            _ => Emphasis::Plain,
        },
    };
    choices.iter().map(note).collect()
}

/// A finished game from its start, a picture for each move.
pub fn frames(game: &GameView, theme: Theme, locale: Locale) -> Vec<BoardPicture> {
    (0..=game.line.plies().len()).map(|moves| after(game, moves, theme, locale)).collect()
}
