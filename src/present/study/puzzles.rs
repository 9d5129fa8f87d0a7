use strum::VariantArray;

use super::page::{Mood, StudyBoard, StudyPage};
use crate::{
    domain::{Attempt, AttemptState, Day, Player, PuzzleKind, PuzzleRecord, StudyLink},
    engine::{Score, review::score_of},
    locale::{Locale, t},
    present::{
        buttons::Button,
        moves::{describe_moves, list_moves},
        picture, reasons,
    },
    rules::{ByColour, Colour, Ply},
    service::{PuzzleView, Solution},
};

pub fn daily_streak(record: &PuzzleRecord, today: Day, locale: Locale) -> String {
    t!(locale, "puzzle-daily-streak", streak = record.streak(today), best = record.best_days)
}

pub fn practice_streak(record: &PuzzleRecord, locale: Locale) -> String {
    t!(locale, "puzzle-practice-streak", streak = record.run, best = record.best_run)
}

/// The streak that a puzzle counts towards.
pub fn streak(PuzzleView { attempt, record, today, .. }: &PuzzleView, locale: Locale) -> String {
    match attempt.kind {
        _ if attempt.is_retry => t!(locale, "puzzle-retry-note"),
        PuzzleKind::Daily => daily_streak(record, *today, locale),
        _ => practice_streak(record, locale),
    }
}

fn exception(solution: &Solution, locale: Locale) -> Option<String> {
    solution.exception.map(|exception| reasons::exception(exception, locale))
}

fn failure(wrong: &Ply, Solution { line, from, choices, .. }: &Solution, locale: Locale) -> String {
    let (square, ByColour { dark, light }) = (wrong.square, line.position().counts());
    let line = list_moves(&line.plies()[*from..], locale);
    if score_of(choices, square) == Some(Score(0)) {
        t!(locale, "puzzle-only-draws", square, line, dark, light)
    } else {
        t!(locale, "puzzle-loses", square, line, dark, light)
    }
}

pub(super) fn page(view: &PuzzleView, player: &Player, locale: Locale) -> StudyPage {
    let Attempt { id: attempt, kind, ref line, opening_len, state, .. } = view.attempt;
    let (plies, ByColour { dark, light }) = (line.plies(), line.position().counts());
    let own =
        plies.iter().rposition(|ply| ply.colour == Colour::Dark).filter(|&at| at >= opening_len);
    let (mood, caption) = match state {
        AttemptState::Open => (Mood::Asking, t!(locale, "puzzle-caption-open")),
        AttemptState::Solved => (Mood::Right, t!(locale, "puzzle-caption-solved")),
        AttemptState::Failed => (Mood::Wrong, t!(locale, "puzzle-caption-failed")),
    };
    let mut board = StudyBoard::new(view.theme, line, (player, Colour::Dark), caption, locale);
    board.known = own.unwrap_or(plies.len());
    let mut notes = vec![streak(view, locale)];
    let text = match (&view.solution, own) {
        (Some(solution), Some(own)) if state == AttemptState::Failed => {
            // The board goes back to the position in which the wrong move was played.
            board.picture.plies.truncate(own);
            board.picture.notes = picture::scores(&solution.choices, Some(plies[own].square));
            notes.insert(0, t!(locale, "puzzle-key"));
            locale.sentences([
                Some(failure(&plies[own], solution, locale)),
                exception(solution, locale),
            ])
        }
        (Some(solution), _) => locale.sentences([
            Some(t!(locale, "puzzle-solved", dark, light)),
            exception(solution, locale),
        ]),
        (None, Some(own)) => {
            t!(locale, "puzzle-still-winning", moves = describe_moves(&plies[own..], locale))
        }
        (None, None) if kind == PuzzleKind::Daily => t!(locale, "puzzle-daily-task"),
        (None, None) => t!(locale, "puzzle-task"),
    };
    let (link, buttons) = match &view.solution {
        Some(solution) => {
            (StudyLink::Attempt { kind, attempt, moves: None }, afterwards(view, solution, locale))
        }
        None => {
            board.ask(|square| StudyLink::PuzzleMove { kind, attempt, seen: plies.len(), square });
            (StudyLink::Puzzle(kind), Vec::new())
        }
    };
    let title = t!(locale, "puzzle-title", kind);
    StudyPage { link, title, text, mood, notes, board: Some(board), buttons, lessons: Vec::new() }
}

fn afterwards(view: &PuzzleView, solution: &Solution, locale: Locale) -> Vec<Button> {
    let Attempt { id: attempt, kind, .. } = view.attempt;
    let again =
        Button::study(t!(locale, "button-try-again"), StudyLink::PuzzleAgain { kind, attempt });
    let steps = StudyLink::Attempt { kind, attempt, moves: Some(solution.from + 1) };
    let another = |&other: &PuzzleKind| Button {
        is_main: other == kind,
        ..Button::study(t!(locale, "button-puzzle", kind = other), StudyLink::Puzzle(other))
    };
    let own = Button::study(t!(locale, "button-own-puzzle"), StudyLink::OwnPuzzle);
    (view.attempt.can_be_retried().then_some(again).into_iter())
        .chain([Button::study(t!(locale, "button-step-through"), steps)])
        .chain(
            PuzzleKind::VARIANTS.iter().filter(|&&other| other != PuzzleKind::Daily).map(another),
        )
        .chain((view.own_puzzles > 0).then_some(own))
        .collect()
}

/// The position after so many moves of the game, as the solution plays it out.
pub(super) fn solution(
    view: &PuzzleView,
    moves: usize,
    player: &Player,
    locale: Locale,
) -> StudyPage {
    let Some(solution) = &view.solution else { return page(view, player, locale) };
    let (Attempt { id: attempt, kind, opening_len: first, .. }, plies) =
        (&view.attempt, solution.line.plies());
    let (kind, attempt, first, last) = (*kind, *attempt, *first, plies.len());
    let (moves, ByColour { dark, light }) =
        (moves.max(first).min(last), solution.line.position().counts());
    let link = |moves| StudyLink::Attempt { kind, attempt, moves };
    let caption = t!(locale, "puzzle-caption-solution");
    let mut board = StudyBoard::new(
        view.theme,
        &solution.line.first(moves),
        (player, Colour::Dark),
        caption,
        locale,
    );
    (board.known, board.picture.lit) =
        (moves.saturating_sub(1).max(first), board.picture.position().turn());
    let text = locale.sentences([
        Some(match &plies[board.known..moves] {
            [] => t!(locale, "puzzle-task"),
            latest => describe_moves(latest, locale),
        }),
        exception(solution, locale).filter(|_| moves == solution.from + 1),
        (moves == last).then(|| t!(locale, "puzzle-solution-end", dark, light)),
    ]);
    let step = |label, to: usize| Button {
        is_enabled: to != moves,
        ..Button::study(label, link(Some(to)))
    };
    StudyPage {
        link: link(Some(moves)),
        title: t!(locale, "puzzle-title", kind),
        text,
        mood: Mood::Asking,
        notes: vec![t!(
            locale,
            "puzzle-solution-step",
            number = moves - first,
            moves = last - first
        )],
        board: Some(board),
        buttons: vec![
            step(t!(locale, "button-previous"), moves.saturating_sub(1).max(first)),
            step(t!(locale, "button-next"), last.min(moves + 1)).main(),
            Button::study(t!(locale, "button-back-to-puzzle"), link(None)),
        ],
        lessons: Vec::new(),
    }
}
