//! Following a [`StudyLink`], which both front ends do alike.

use super::{
    Actor, CommitHook, GameState, Learning, LessonView, PuzzleView, Result, RetryView, Service,
};
use crate::domain::{Answer, ReviewId, StudyLink};

pub enum StudyView {
    Progress(Learning),
    Lesson(LessonView),
    Retry(RetryView),
    Puzzle(PuzzleView),
    /// So many moves into the solution of a puzzle that is over.
    Solution(PuzzleView, usize),
}

impl Service {
    pub async fn study(&self, actor: &Actor, link: StudyLink) -> Result<StudyView> {
        let Self { lessons, retries, puzzles, records, .. } = self;
        Ok(match link {
            StudyLink::Progress => StudyView::Progress(records.learning(actor.id()).await?),
            StudyLink::Learn(lesson) => StudyView::Lesson(lessons.resume(actor, lesson).await?),
            StudyLink::Task { lesson, task, tried } => {
                StudyView::Lesson(lessons.answer(actor, lesson, task, tried).await?)
            }
            StudyLink::Retry { source, index, answer } => {
                StudyView::Retry(retries.answer(actor, source, index, answer).await?)
            }
            StudyLink::OwnPuzzle => StudyView::Retry(retries.next_puzzle(actor).await?),
            StudyLink::Puzzle(kind) => StudyView::Puzzle(puzzles.open(actor, kind).await?),
            StudyLink::PuzzleMove { kind, attempt, seen, square } => {
                StudyView::Puzzle(puzzles.play(actor, kind, attempt, seen, square).await?)
            }
            StudyLink::Attempt { kind, attempt, moves } => {
                let puzzle = puzzles.result(actor, kind, attempt).await?;
                match moves {
                    Some(moves) => StudyView::Solution(puzzle, moves),
                    None => StudyView::Puzzle(puzzle),
                }
            }
            StudyLink::PuzzleAgain { kind, attempt } => {
                StudyView::Puzzle(puzzles.retry(actor, kind, attempt).await?)
            }
        })
    }

    /// Plays on from before a reviewed mistake, on the side that made it. It begins with `first`, if
    /// that is a move.
    pub async fn play_on(
        &self,
        actor: &Actor,
        (review, index): (ReviewId, usize),
        first: Answer,
        hook: &mut dyn CommitHook,
    ) -> Result<GameState> {
        let (line, mistake) = self.retries.opening(review, index, first).await?;
        self.lobby.play_from(actor, line, Some(mistake.colour), hook).await
    }
}
