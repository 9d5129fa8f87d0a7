//! The text of a game's message. It keeps its number of lines from turn to turn, so that the
//! picture and the buttons stay where they are.

use super::{
    controls::{self, sorted_moves},
    names::{Audience, deadline},
    picture,
    records::tally,
};
use crate::{
    discord::view::View,
    game::{Ending, Game, Outcome, Stakes, Verdict},
    referee::GameScene,
    rules::{Colour, Ply},
};

pub fn board(scene: &GameScene, audience: Audience) -> View {
    let game = &scene.game;
    let counts = game.position().counts();
    let side = |colour| {
        let name = audience.name(&game.seats[colour]);
        let rating = scene.rating_changes[colour].map(|change| format!(" · {change}"));
        format!(
            "{} {colour} **{}** · {name}{}",
            disc(colour),
            counts[colour],
            rating.unwrap_or_default()
        )
    };
    let status = match game.outcome {
        Some(outcome) => result(game, outcome, audience),
        None => turn(game, audience),
    };
    let lines =
        [side(Colour::Dark), side(Colour::Light), last_moves(game), status, small_print(scene)];
    let file = Some(picture::file(picture::current(game, audience)));
    controls::add(View { text: lines.join("\n"), file, ..View::default() }, game)
}

pub fn disc(colour: Colour) -> &'static str {
    match colour {
        Colour::Dark => "⚫",
        Colour::Light => "⚪",
    }
}

/// The last move that a member made, and the AI's since.
fn recent_plies(game: &Game) -> &[Ply] {
    let plies = game.own_plies();
    let from = plies.iter().rposition(|ply| game.seats[ply.colour].level().is_none());
    &plies[from.unwrap_or(0)..]
}

pub fn last_moves(game: &Game) -> String {
    let told = recent_plies(game).iter().map(|ply| {
        let played = format!("{} played **{}**.", ply.colour, ply.square);
        if ply.forces_pass() {
            format!("{played} {} had no move and **passed**.", !ply.colour)
        } else {
            played
        }
    });
    match told.collect::<Vec<_>>() {
        told if !told.is_empty() => told.join(" "),
        _ if game.outcome.is_some() => "No move was played.".to_owned(),
        _ => "The buttons match the ringed squares.".to_owned(),
    }
}

fn turn(game: &Game, audience: Audience) -> String {
    let Some(colour) = game.turn() else { return String::new() };
    let name = audience.name(&game.seats[colour]);
    format!("{name} to move, by {}", deadline(game.clock.deadline))
}

pub fn result(game: &Game, outcome: Outcome, audience: Audience) -> String {
    let name = |colour| audience.name(&game.seats[colour]);
    let (counts, score) = (game.position().counts(), game.position().tournament_score());
    let with_score = |first: Colour| {
        let discs = format!("**{}–{}**", counts[first], counts[!first]);
        if score == counts {
            discs
        } else {
            format!("{discs} (tournament score {}–{})", score[first], score[!first])
        }
    };
    match (outcome.verdict, outcome.ending) {
        (Verdict::Aborted, Ending::OutOfTime(late)) => {
            format!("Aborted: {} did not move on time. It counts nowhere.", name(late))
        }
        (Verdict::Aborted, _) => "Aborted before both had moved. It counts nowhere.".to_owned(),
        (Verdict::Drawn, Ending::DrawAgreed) => "🤝 Drawn by agreement.".to_owned(),
        (Verdict::Drawn, _) => format!("🤝 A draw, {}.", with_score(Colour::Dark)),
        (Verdict::Won(winner), Ending::Resigned(loser)) => {
            format!("🏆 {} wins: {} resigned.", name(winner), name(loser))
        }
        (Verdict::Won(winner), Ending::OutOfTime(_)) => {
            format!("🏆 {} wins on time.", name(winner))
        }
        (Verdict::Won(winner), _) => format!("🏆 {} wins {}.", name(winner), with_score(winner)),
    }
}

fn small_print(scene: &GameScene) -> String {
    let game = &scene.game;
    let mut notes = vec![game.clock.control.to_string()];
    match (game.stakes, game.level()) {
        (Stakes::Friendly, _) => notes.push("Friendly".to_owned()),
        (Stakes::Rated, None) => notes.push("Rated".to_owned()),
        (Stakes::Rated, Some(_)) => {}
    }
    if let (Some(level), Some(results)) = (game.level(), scene.tally) {
        notes.push(format!("At {level}: {}", tally(results)));
    }
    format!("-# {}", notes.join(" · "))
}

/// A sentence that lists what the side to move can play.
pub fn legal_moves(game: &Game) -> String {
    let squares: Vec<_> = sorted_moves(game).iter().map(|square| format!("`{square}`")).collect();
    format!("The legal moves are {}.", squares.join(" "))
}
