//! A game's picture and its alt text.

use super::names::Audience;
use crate::{
    discord::view::{Content, File},
    engine::Score,
    game::{Ending, Game, Verdict},
    render::{BoardPicture, Emphasis, Nameplate, Note, Theme},
    rules::{Bitboard, ByColour, Colour, Square},
};

/// The game as it stands.
pub fn current(game: &Game, theme: Theme) -> BoardPicture {
    let winner = match game.outcome.map(|outcome| outcome.verdict) {
        Some(Verdict::Won(winner)) => Some(winner),
        _ => None,
    };
    BoardPicture {
        theme,
        plies: game.line.plies().to_vec(),
        plates: ByColour::from_fn(|colour| Nameplate {
            name: Audience::drawn_name(&game.seats[colour]),
            caption: caption(game, colour),
        }),
        lit: game.turn().or(winner),
        legal: game.mover().map_or(Bitboard::EMPTY, |_| game.position().moves()),
        notes: Vec::new(),
    }
}

/// A finished game as it stood after some of its moves.
pub fn after(game: &Game, moves: usize, theme: Theme) -> BoardPicture {
    let mut then = game.clone();
    if moves < game.line.plies().len() {
        then.line.truncate(moves);
        then.outcome = None;
    }
    let mut picture = BoardPicture { legal: Bitboard::EMPTY, ..current(&then, theme) };
    if let Some(turn) = then.turn() {
        picture.plates[turn].caption = "To move".to_owned();
    }
    picture
}

fn caption(game: &Game, colour: Colour) -> String {
    let plies = game.line.plies();
    let caption = match game.outcome.map(|outcome| (outcome.verdict, outcome.ending)) {
        Some((Verdict::Aborted, _)) => "Aborted",
        Some((Verdict::Drawn, _)) => "Draw",
        Some((Verdict::Won(winner), _))
            if winner == colour && game.is_assisted() && game.seats[colour].level().is_none() =>
        {
            "Assisted win"
        }
        Some((Verdict::Won(winner), _)) if winner == colour => "Winner",
        Some((_, Ending::Resigned(_))) => "Resigned",
        Some((_, Ending::OutOfTime(_))) => "Out of time",
        Some(_) => "Lost",
        None if game.turn() == Some(colour) && game.ai_to_move().is_some() => "Thinking…",
        None if game.turn() == Some(colour) => "To move",
        None => match plies.last() {
            Some(ply) if ply.colour == colour => return format!("Played {}", ply.square),
            Some(_) => "Had to pass",
            None => "Moves second",
        },
    };
    caption.to_owned()
}

/// Each move's score, to be written on its square. `choices` has the best first.
pub fn scores(choices: &[(Square, Score)], played: Option<Square>) -> Vec<Note> {
    let note = |&(square, score): &(Square, Score)| Note {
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

pub fn file(picture: BoardPicture) -> File {
    let list = |squares: Bitboard| {
        let names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
        if names.is_empty() { "none".to_owned() } else { names.join(" ") }
    };
    let discs = picture.position().discs();
    let mut alt =
        format!("Reversi board. Dark: {}. Light: {}.", list(discs.dark), list(discs.light));
    if let Some(turn) = picture.position().turn().filter(|_| !picture.legal.is_empty()) {
        alt += &format!(" {turn} can play {}.", list(picture.legal));
    }
    if !picture.notes.is_empty() {
        let notes: Vec<_> =
            picture.notes.iter().map(|note| format!("{} {}", note.square, note.text)).collect();
        alt += &format!(" Scores: {}.", notes.join(", "));
    }
    File { name: "board.png", alt, content: Content::Board(picture) }
}
