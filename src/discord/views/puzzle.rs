use serenity::all::ButtonStyle;

use super::{board::told, controls, picture};
use crate::{
    discord::{
        action::Action,
        view::{View, button},
    },
    engine::Grade,
    game::{Attempt, AttemptState, Day, Player, PuzzleKind, PuzzleRecord},
    referee::{PuzzleScene, now},
    render::{BoardPicture, Nameplate, Theme, drawable_name},
    rules::{Bitboard, ByColour, Colour, Ply},
};

pub fn puzzle_name(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Daily => "Daily",
        PuzzleKind::Practice(Grade::Easy) => "Easy",
        PuzzleKind::Practice(Grade::Medium) => "Medium",
        PuzzleKind::Practice(Grade::Hard) => "Hard",
    }
}

pub fn streaks(record: &PuzzleRecord) -> [String; 2] {
    [
        format!("Daily streak {} (best {})", record.streak(Day::of(now())), record.best_days),
        format!("Practice streak {} (best {})", record.run, record.best_run),
    ]
}

fn status(PuzzleScene { attempt, solution, .. }: &PuzzleScene) -> String {
    let (plies, counts) = (attempt.line.plies(), attempt.line.position().counts());
    let own = plies.get(attempt.preset..).unwrap_or_default();
    let recent = &own[own.iter().rposition(|ply| ply.colour == Colour::Dark).unwrap_or(0)..];
    match (solution, recent.first()) {
        (Some((choices, right)), Some(wrong)) => {
            let draws =
                choices.iter().any(|&(square, score)| square == wrong.square && score.0 == 0);
            let step = |ply: &Ply| {
                format!("{}{}", ply.square, if ply.forces_pass() { " (pass)" } else { "" })
            };
            let line: Vec<_> = right.plies()[plies.len() - 1..].iter().map(step).collect();
            let end = right.position().counts();
            format!(
                "**{}** {}. The right line is `{}`, which wins {}–{}. The numbers are each move's final lead.",
                wrong.square,
                if draws { "only draws" } else { "loses" },
                line.join(" "),
                end.dark,
                end.light
            )
        }
        _ if attempt.state == AttemptState::Solved => {
            format!("🏆 Solved! You win **{}–{}**.", counts.dark, counts.light)
        }
        (_, Some(_)) => format!("{} You are still winning.", told(recent).join(" ")),
        (_, None) if attempt.kind == PuzzleKind::Daily => {
            "**Dark to play and win.** Only one move does it, and you have one try.".to_owned()
        }
        (_, None) => "**Dark to play and win.** Only one move does it.".to_owned(),
    }
}

pub fn puzzle(scene: &PuzzleScene, player: &Player, theme: Theme) -> View {
    let Attempt { id, kind, day, line, state, .. } = &scene.attempt;
    let (id, kind, is_open) = (*id, *kind, *state == AttemptState::Open);
    let [daily, practice] = streaks(&scene.record);
    let small_print = match kind {
        PuzzleKind::Daily => format!("{daily} · Next puzzle <t:{}:R>", day.end().seconds()),
        PuzzleKind::Practice(_) => practice,
    };
    let mut plies = line.plies().to_vec();
    let notes = scene
        .solution
        .as_ref()
        .map(|(choices, _)| picture::scores(choices, plies.pop().map(|wrong| wrong.square)));
    let plate = |name: &str, caption: &str| Nameplate {
        name: name.to_owned(),
        caption: caption.to_owned(),
    };
    let task = match state {
        AttemptState::Open => "Play and win",
        AttemptState::Solved => "Solved",
        AttemptState::Failed => "Not solved",
    };
    let board = BoardPicture {
        theme,
        plies,
        plates: ByColour {
            dark: plate(drawable_name(&player.name, &player.username), task),
            light: plate("Solver", "Plays perfectly"),
        },
        lit: Some(Colour::Dark),
        legal: if is_open { line.position().moves() } else { Bitboard::EMPTY },
        notes: notes.unwrap_or_default(),
    };
    let text = format!("🧩 **{} puzzle**\n{}\n-# {small_print}", puzzle_name(kind), status(scene));
    let view = View { file: Some(picture::file(board)), ..View::text(text) };
    if is_open {
        let seen = line.plies().len() as u32;
        let play = |square| Action::PuzzleMove { kind, attempt: id, seen, square };
        return controls::square_buttons(
            view,
            &controls::alphabetical(line.position().moves()),
            play,
        );
    }
    let another = |&other: &PuzzleKind| {
        let style = if other == kind { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        button(format!("{} puzzle", puzzle_name(other)), Action::Puzzle { kind: other })
            .style(style)
    };
    view.buttons(PuzzleKind::ALL[1..].iter().map(another))
}
