//! The text of a game's message. It keeps its number of lines from turn to turn, so that the
//! picture and the buttons stay where they are.

use super::{
    controls::{self, sorted_moves},
    names::{Audience, deadline, escape, plain_name},
    picture,
    records::tally,
};
use crate::{
    discord::view::View,
    game::{Ending, Game, Offer, Outcome, RATED_A_DAY, Scope, Stakes, Tally, TimeControl, Verdict},
    referee::GameScene,
    render::Theme,
    rules::{Colour, Ply},
};

pub fn board(scene: &GameScene, audience: Audience) -> View {
    let mut game = scene.game.clone();
    audience.veil(&mut game, scene.preferences);
    let game = &game;
    let counts = game.position().counts();
    let side = |colour| {
        let name = audience.name(&game.seats[colour]);
        let rating = scene.rating_changes[colour].map(|change| {
            let ladder = if change.scope == Scope::Global { "global" } else { "server" };
            format!(" · {ladder} rating {change}")
        });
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
    let mut lines = vec![side(Colour::Dark), side(Colour::Light), last_moves(game), status];
    lines.extend(offer(game, scene.next_stakes, audience));
    lines.push(small_print(game, scene.tally, audience));
    let file = Some(picture::file(picture::current(game, theme(scene, audience))));
    controls::add(View { text: lines.join("\n"), file, ..View::default() }, game)
}

fn theme(scene: &GameScene, audience: Audience) -> Theme {
    let readers = scene
        .game
        .players()
        .filter(|(_, player)| audience.owner.is_none_or(|owner| owner == player.id));
    let themes: Vec<_> = readers.map(|(colour, _)| scene.preferences[colour].theme).collect();
    if themes.contains(&Theme::Contrast) {
        Theme::Contrast
    } else {
        themes.first().copied().unwrap_or_default()
    }
}

pub fn disc(colour: Colour) -> &'static str {
    match colour {
        Colour::Dark => "⚫",
        Colour::Light => "⚪",
    }
}

/// The last move that a member made, and the AI's since.
fn recent_plies(game: &Game) -> &[Ply] {
    game.undo_point().map_or(game.own_plies(), |from| &game.line.plies()[from..])
}

/// A sentence or two for each move.
pub fn told(plies: &[Ply]) -> Vec<String> {
    let tell = |ply: &Ply| {
        let played = format!("{} played **{}**.", ply.colour, ply.square);
        if ply.forces_pass() {
            format!("{played} {} had no move and **passed**.", !ply.colour)
        } else {
            played
        }
    };
    plies.iter().map(tell).collect()
}

pub fn last_moves(game: &Game) -> String {
    match told(recent_plies(game)) {
        told if game.can_wait_for_person() => {
            format!("Nobody else is waiting, so the AI has taken the seat. {}", told.join(" "))
                .trim_end()
                .to_owned()
        }
        told if !told.is_empty() => told.join(" "),
        _ if game.outcome.is_some() => "No move was played.".to_owned(),
        _ if game.preset > 0 => format!("Starting after `{}`.", game.line),
        _ => "The buttons match the ringed squares.".to_owned(),
    }
}

fn turn(game: &Game, audience: Audience) -> String {
    let Some(colour) = game.turn() else { return String::new() };
    let name = audience.name(&game.seats[colour]);
    if game.ai_to_move().is_some() {
        return format!("{name} is thinking…");
    }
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

fn offer(game: &Game, next_stakes: Option<Stakes>, audience: Audience) -> Option<String> {
    let name = |colour| audience.name(&game.seats[colour]);
    Some(match game.offer? {
        Offer::Draw { by } => format!("🤝 {} offers a draw.", name(by)),
        Offer::Rematch { by, until } => {
            let note = next_stakes.map(|next| format!(" {}.", stakes(next))).unwrap_or_default();
            format!("🔁 {} offers a rematch, until <t:{}:t>.{note}", name(by), until.seconds())
        }
        Offer::DrawDeclined { by } => format!("🤝 {} declined the draw.", name(by)),
        Offer::RematchLapsed => "🔁 The rematch offer has lapsed.".to_owned(),
        Offer::RematchTaken => "🔁 The rematch is on.".to_owned(),
    })
}

pub fn stakes(stakes: Stakes) -> String {
    match stakes {
        Stakes::Rated => "Rated".to_owned(),
        Stakes::Friendly => "Friendly".to_owned(),
        Stakes::Capped => {
            format!("Friendly, after {RATED_A_DAY} rated games between these two in a day")
        }
    }
}

fn small_print(game: &Game, results: Option<Tally>, audience: Audience) -> String {
    let mut notes = vec![game.clock.control.to_string()];
    if let (TimeControl::PerGame(_), Some(turn), None) =
        (game.clock.control, game.turn(), game.level())
    {
        let seconds = game.clock.reserve.as_secs();
        notes.push(format!("{} has {}:{:02} left", !turn, seconds / 60, seconds % 60));
    }
    if game.level().is_none() || game.stakes != Stakes::Rated {
        notes.push(stakes(game.stakes));
    }
    if game.is_assisted() {
        notes.push(
            if game.stakes == Stakes::Rated { "Assisted: only a loss counts" } else { "Assisted" }
                .to_owned(),
        );
    }
    notes.extend(match (game.level(), results) {
        (Some(level), Some(results)) => Some(format!("At {level}: {}", tally(results))),
        (None, Some(results @ Tally { won, lost, drawn })) if results != Tally::default() => {
            let draws = if drawn > 0 { format!(", drawn {drawn}") } else { String::new() };
            let [dark, light] = Colour::BOTH.map(|colour| escape(&plain_name(&game.seats[colour])));
            Some(format!("Head to head: {dark} {won}, {light} {lost}{draws}"))
        }
        _ => None,
    });
    if game.clock.control.is_slow() && game.level().is_none() && audience.guild.is_none() {
        notes.push("Pings are limited in DMs: see `/reversi help`".to_owned());
    }
    format!("-# {}", notes.join(" · "))
}

/// A sentence that lists what the side to move can play.
pub fn legal_moves(game: &Game) -> String {
    let squares: Vec<_> = sorted_moves(game).iter().map(|square| format!("`{square}`")).collect();
    format!("The legal moves are {}.", squares.join(" "))
}
