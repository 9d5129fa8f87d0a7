//! The daily puzzle, and practice.

use serenity::all::ButtonStyle;
use strum::VariantArray;

use super::{
    board::{
        attachment,
        controls::{alphabetical, square_buttons},
        describe_moves,
    },
    post_here::{self, post_here_button},
};
use crate::{
    discord::{
        action::{self, button},
        api::{
            Interaction, View,
            markup::{mention, small_print, time},
        },
        bot::{Bot, Handler},
        command::command,
        error::Result,
        options::Choice,
    },
    domain::{Attempt, AttemptState, Day, Player, PuzzleKind, PuzzleRecord, Theme},
    locale::{Locale, t, text},
    present::{drawn_player_name, picture},
    render::{BoardPicture, Nameplate},
    rules::{Bitboard, ByColour, Colour, Line, Ply},
    service::PuzzleView,
};

command! {
    pub struct PuzzleCommand("puzzle", text!("puzzle-description")) {
        difficulty: Option<PuzzleKind> = text!("puzzle-difficulty"),
    }
}

impl Choice for PuzzleKind {
    fn offered() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }
}

impl Handler for PuzzleCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        action::Solve { kind: self.difficulty.unwrap_or(PuzzleKind::Daily) }
            .handle(bot, interaction)
            .await
    }
}

impl Handler for action::Solve {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.defer_privately().await?;
        action::Puzzle { kind: self.kind }.handle(bot, interaction).await
    }
}

impl Handler for action::PostPuzzle {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        post_here::check(bot, interaction).await?;
        let PuzzleView { attempt, record, today, .. } =
            bot.service.puzzles.result(&interaction.actor, self.kind, self.attempt).await?;
        let (locale, kind, member) = (interaction.locale, self.kind, mention(interaction.member()));
        let result = match attempt.state {
            AttemptState::Solved => t!(locale, "puzzle-posted-solved", member, kind),
            _ => t!(locale, "puzzle-posted-failed", member, kind),
        };
        let streak = match kind {
            PuzzleKind::Daily => daily_streak(&record, today, locale),
            _ => practice_streak(&record, locale),
        };
        let mut start = attempt.line;
        start.truncate(attempt.opening_len);
        post_here::post(interaction, unsolved(&start, kind, format!("{result} {streak}."), locale))
            .await
    }
}

/// The puzzle that `line` leads to, for a whole channel: nothing in it tells of the answer.
pub fn unsolved(line: &Line, kind: PuzzleKind, text: String, locale: Locale) -> View {
    let picture = BoardPicture {
        theme: Theme::default(),
        plies: line.plies().to_vec(),
        plates: plates(t!(locale, "colour-dark"), t!(locale, "puzzle-caption-open"), locale),
        lit: Some(Colour::Dark),
        legal: line.position().moves(),
        notes: Vec::new(),
    };
    let label = match kind {
        PuzzleKind::Daily => t!(locale, "button-solve"),
        _ => t!(locale, "button-puzzle", kind),
    };
    View { files: vec![attachment(picture, locale)], ..View::text(text) }.buttons([button(
        label,
        action::Solve { kind },
    )
    .style(ButtonStyle::Primary)])
}

fn plates(name: String, caption: String, locale: Locale) -> ByColour<Nameplate> {
    let opponent = Nameplate {
        name: t!(locale, "puzzle-opponent"),
        caption: t!(locale, "puzzle-opponent-caption"),
    };
    ByColour { dark: Nameplate { name, caption }, light: opponent }
}

/// Answers in the private message that the interaction has made, or else in the one that was clicked.
impl Handler for action::Puzzle {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.acknowledge().await?;
        let puzzle = bot.service.puzzles.open(&interaction.actor, self.kind).await?;
        Ok(interaction
            .update_reply(view(&puzzle, &interaction.actor.player, interaction.locale))
            .await?)
    }
}

impl Handler for action::PuzzleMove {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { kind, attempt, seen, square } = self;
        let puzzle = bot
            .service
            .puzzles
            .play(&interaction.actor, kind, attempt, seen as usize, square)
            .await?;
        Ok(interaction.update(view(&puzzle, &interaction.actor.player, interaction.locale)).await?)
    }
}

pub fn daily_streak(record: &PuzzleRecord, today: Day, locale: Locale) -> String {
    t!(locale, "puzzle-daily-streak", streak = record.streak(today), best = record.best_days)
}

pub fn practice_streak(record: &PuzzleRecord, locale: Locale) -> String {
    t!(locale, "puzzle-practice-streak", streak = record.run, best = record.best_run)
}

fn status(PuzzleView { attempt, solution, .. }: &PuzzleView, locale: Locale) -> String {
    let (plies, counts) = (attempt.line.plies(), attempt.line.position().counts());
    let own = plies.get(attempt.opening_len..).unwrap_or_default();
    let recent = &own[own.iter().rposition(|ply| ply.colour == Colour::Dark).unwrap_or(0)..];
    match (solution, recent.first()) {
        (Some((choices, right)), Some(&Ply { square, .. })) => {
            let step = |ply: &Ply| {
                if ply.forces_pass() {
                    t!(locale, "puzzle-step-and-pass", square = ply.square)
                } else {
                    ply.square.to_string()
                }
            };
            let line =
                right.plies()[plies.len() - 1..].iter().map(step).collect::<Vec<_>>().join(" ");
            let ByColour { dark, light } = right.position().counts();
            if choices.iter().any(|&(choice, score)| choice == square && score.0 == 0) {
                t!(locale, "puzzle-only-draws", square, line, dark, light)
            } else {
                t!(locale, "puzzle-loses", square, line, dark, light)
            }
        }
        _ if attempt.state == AttemptState::Solved => {
            t!(locale, "puzzle-solved", dark = counts.dark, light = counts.light)
        }
        (_, Some(_)) => t!(locale, "puzzle-still-winning", moves = describe_moves(recent, locale)),
        (_, None) if attempt.kind == PuzzleKind::Daily => t!(locale, "puzzle-daily-task"),
        (_, None) => t!(locale, "puzzle-task"),
    }
}

fn board(puzzle: &PuzzleView, player: &Player, locale: Locale) -> BoardPicture {
    let Attempt { line, state, .. } = &puzzle.attempt;
    let mut plies = line.plies().to_vec();
    // After a wrong move, the board goes back to the position in which it was played.
    let notes = puzzle
        .solution
        .as_ref()
        .map(|(choices, _)| picture::scores(choices, plies.pop().map(|wrong| wrong.square)));
    let caption = match state {
        AttemptState::Open => t!(locale, "puzzle-caption-open"),
        AttemptState::Solved => t!(locale, "puzzle-caption-solved"),
        AttemptState::Failed => t!(locale, "puzzle-caption-failed"),
    };
    BoardPicture {
        theme: puzzle.theme,
        plies,
        plates: plates(drawn_player_name(player, locale), caption, locale),
        lit: Some(Colour::Dark),
        legal: if *state == AttemptState::Open { line.position().moves() } else { Bitboard::EMPTY },
        notes: notes.unwrap_or_default(),
    }
}

fn view(puzzle: &PuzzleView, player: &Player, locale: Locale) -> View {
    let Attempt { id, kind, day, ref line, state, .. } = puzzle.attempt;
    let notes = match kind {
        PuzzleKind::Daily => vec![
            daily_streak(&puzzle.record, puzzle.today, locale),
            t!(locale, "puzzle-next", when = time(day.end(), 'R')),
        ],
        _ => vec![practice_streak(&puzzle.record, locale)],
    };
    let lines = [t!(locale, "puzzle-title", kind), status(puzzle, locale), small_print(&notes)];
    let view = View {
        files: vec![attachment(board(puzzle, player, locale), locale)],
        ..View::text(lines.join("\n"))
    };
    if state == AttemptState::Open {
        let seen = line.plies().len() as u32;
        let play = |square| action::PuzzleMove { kind, attempt: id, seen, square }.into();
        return square_buttons(view, &alphabetical(line.position().moves()), play);
    }
    let another = |&other: &PuzzleKind| {
        let style = if other == kind { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        button(t!(locale, "button-puzzle", kind = other), action::Puzzle { kind: other })
            .style(style)
    };
    view.buttons(
        PuzzleKind::VARIANTS
            .iter()
            .filter(|&&other| other != PuzzleKind::Daily)
            .map(another)
            .chain([post_here_button(action::PostPuzzle { kind, attempt: id }, locale)]),
    )
}
