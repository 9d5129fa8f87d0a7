use super::page::{LessonEntry, Mood, StudyBoard, StudyPage};
use crate::{
    domain::{Lesson, Player, PuzzleKind, StudyLink},
    locale::{Locale, t},
    present::{buttons::Button, punishments::what_follows},
    rules::{Colour, Line},
    service::{LessonView, TaskState},
};

pub(super) fn page(view: &LessonView, player: &Player, locale: Locale) -> StudyPage {
    let &LessonView { lesson, task, ref state, ref progress, theme } = view;
    let words = |part: &str| locale.format(&format!("lesson-{lesson}-{}{part}", task + 1), []);
    let link = |tried| StudyLink::Task { lesson, task, tried };
    let (mood, plies, text, buttons) = match state {
        TaskState::Asked => (Mood::Asking, Vec::new(), words(""), Vec::new()),
        TaskState::Right(ply) => {
            let (ending, next) = what_next(view, locale);
            let text =
                locale.sentences([Some(t!(locale, "learn-right")), Some(words("-right")), ending]);
            (Mood::Right, vec![*ply], text, vec![next.main()])
        }
        TaskState::Wrong(punishment) => {
            let text = locale.sentences([
                punishment.plies.first().map(|ply| t!(locale, "learn-wrong", square = ply.square)),
                what_follows(punishment, locale),
                Some(words("-wrong")),
            ]);
            let again = Button::study(t!(locale, "button-try-again"), link(None));
            (Mood::Wrong, punishment.plies.clone(), text, vec![again.main()])
        }
    };
    let tried = plies.first().map(|ply| ply.square);
    let start = Line::starting_at(lesson.tasks()[task].position);
    let mut board =
        StudyBoard::new(theme, &start, (player, Colour::Dark), mood.caption(locale), locale);
    board.picture.show_line(&plies);
    if mood == Mood::Asking {
        board.ask(|square| link(Some(square)));
    }
    StudyPage {
        link: link(tried),
        title: t!(locale, "learn-title", number = lesson.number(), lesson),
        text,
        mood,
        notes: vec![
            t!(locale, "learn-position", number = task + 1, positions = lesson.tasks().len()),
            t!(locale, "learn-done", done = progress.finished(), lessons = Lesson::all().len()),
        ],
        board: Some(board),
        buttons,
        lessons: LessonEntry::all(progress, Some(lesson), locale),
    }
}

/// After a right move: a word on what has been finished, and the way on.
fn what_next(view: &LessonView, locale: Locale) -> (Option<String>, Button) {
    let LessonView { lesson, task, ref progress, .. } = *view;
    if task + 1 < lesson.tasks().len() {
        let next = StudyLink::Task { lesson, task: task + 1, tried: None };
        return (None, Button::study(t!(locale, "button-next"), next));
    }
    match lesson.next().or(progress.next_lesson()) {
        Some(next) => (
            Some(t!(locale, "learn-lesson-done")),
            Button::study(
                t!(locale, "button-next-lesson", lesson = next),
                StudyLink::Learn(Some(next)),
            ),
        ),
        None => {
            let kind = PuzzleKind::Easy;
            (
                Some(t!(locale, "learn-all-done")),
                Button::study(t!(locale, "button-puzzle", kind), StudyLink::Puzzle(kind)),
            )
        }
    }
}
