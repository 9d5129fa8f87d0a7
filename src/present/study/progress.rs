use std::cmp::Ordering;

use super::page::{LessonEntry, Mood, StudyPage};
use crate::{
    domain::{Lesson, StudyLink},
    locale::{Locale, t},
    present::{buttons::Button, reasons},
    service::Learning,
};

/// So many accuracies are listed, and their later half is compared with the earlier.
const TREND_GAMES: usize = 10;

/// A line for each thing that a member has done to improve.
pub fn lines(learning: &Learning, locale: Locale) -> Vec<String> {
    let Learning { lessons, step, accuracies, commonest_mistake, .. } = learning;
    let (done, latest) =
        (lessons.finished(), &accuracies[accuracies.len().saturating_sub(TREND_GAMES)..]);
    let listed = latest.iter().map(u32::to_string).collect::<Vec<_>>().join(" → ");
    [
        step.map(|step| t!(locale, "progress-step", step)),
        (done > 0).then(|| t!(locale, "learn-done", done, lessons = Lesson::all().len())),
        (!latest.is_empty()).then(|| t!(locale, "progress-accuracy", listed)),
        trend(latest, locale),
        commonest_mistake.map(|(kind, times)| {
            t!(locale, "progress-commonest", kind = reasons::mistake_kind(kind, locale), times)
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn trend(accuracies: &[u32], locale: Locale) -> Option<String> {
    let games = Some(accuracies.len() / 2).filter(|&games| games > 0)?;
    let mean = |half: &[u32]| (f64::from(half.iter().sum::<u32>()) / games as f64).round() as u32;
    let mut halves = accuracies.rchunks(games).map(mean);
    let (now, before) = (halves.next()?, halves.next()?);
    Some(match now.cmp(&before) {
        Ordering::Greater => t!(locale, "progress-rising", games, now, before),
        Ordering::Less => t!(locale, "progress-falling", games, now, before),
        Ordering::Equal => t!(locale, "progress-steady", now),
    })
}

/// What would help most.
pub fn buttons(learning: &Learning, locale: Locale) -> Vec<Button> {
    let about_mistake = learning.commonest_mistake.map(|(kind, _)| Lesson::about(kind));
    let lesson = about_mistake.or(learning.lessons.next_lesson());
    let own = Button::study(t!(locale, "button-own-puzzle"), StudyLink::OwnPuzzle);
    let lesson = lesson.map(|lesson| Button::lesson(lesson, locale));
    lesson.into_iter().chain((learning.own_puzzles > 0).then_some(own)).collect()
}

pub(super) fn page(learning: &Learning, locale: Locale) -> StudyPage {
    StudyPage {
        link: StudyLink::Progress,
        title: t!(locale, "progress-title"),
        text: t!(locale, "progress-own-puzzles", count = learning.own_puzzles),
        mood: Mood::Asking,
        notes: lines(learning, locale),
        board: None,
        buttons: buttons(learning, locale),
        lessons: LessonEntry::all(&learning.lessons, None, locale),
    }
}
