//! Lessons, puzzles and retried mistakes, each as a page that either front end can show.

mod lessons;
mod page;
pub mod progress;
pub mod puzzles;
mod retries;

pub use page::{LessonEntry, Mood, StudyBoard, StudyPage};

use crate::{domain::Player, locale::Locale, service::StudyView};

pub fn page(view: &StudyView, player: &Player, locale: Locale) -> StudyPage {
    match view {
        StudyView::Progress(learning) => progress::page(learning, locale),
        StudyView::Lesson(lesson) => lessons::page(lesson, player, locale),
        StudyView::Retry(retry) => retries::page(retry, player, locale),
        StudyView::Puzzle(puzzle) => puzzles::page(puzzle, player, locale),
        StudyView::Solution(puzzle, moves) => puzzles::solution(puzzle, *moves, player, locale),
    }
}
