//! Taking the lessons.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

use super::{Actor, Result, context::Context, guard::Guard};
use crate::{
    domain::{Lesson, LessonProgress, Refusal, Theme},
    engine::Punishment,
    rules::{Ply, Position, Square},
};

pub enum TaskState {
    Asked,
    Right(Ply),
    Wrong(Punishment),
}

pub struct LessonView {
    pub lesson: Lesson,
    /// From 0.
    pub task: usize,
    pub state: TaskState,
    pub progress: LessonProgress,
    pub theme: Theme,
}

pub struct Lessons {
    context: Arc<Context>,
    /// Each is worked out once. The lessons' few wrong moves bound it.
    punishments: Mutex<HashMap<(Position, Square), Punishment>>,
}

impl Lessons {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, punishments: Mutex::default() }
    }

    /// It has no reason, since the lesson gives its own.
    async fn punishment(&self, position: Position, ply: Ply) -> Punishment {
        let key = (position, ply.square);
        if let Some(known) = self.punishments.lock().get(&key) {
            return known.clone();
        }
        let found =
            self.context.engine.for_click(move || Punishment::find(&ply, position, None)).await;
        self.punishments.lock().insert(key, found.clone());
        found
    }

    /// Where the actor left off: in `lesson`, or at all. Once all are done, they start again.
    pub async fn resume(&self, actor: &Actor, lesson: Option<Lesson>) -> Result<LessonView> {
        let progress = self.context.store.read().await?.lesson_progress(actor.id()).await?;
        let lesson = lesson.or(progress.next_lesson()).unwrap_or(Lesson::FIRST);
        self.answer(actor, lesson, progress.next_task(lesson), None).await
    }

    /// A task, and what comes of the move that the actor has tried in it, if they have.
    pub async fn answer(
        &self,
        actor: &Actor,
        lesson: Lesson,
        index: usize,
        tried: Option<Square>,
    ) -> Result<LessonView> {
        let (context, task) =
            (&*self.context, lesson.tasks().get(index).ok_or(Refusal::NothingToTry)?);
        let tried = tried.map(|square| Ply::new(task.position, square)).transpose();
        let state = match tried.map_err(Refusal::Illegal)? {
            None => TaskState::Asked,
            Some(ply) if task.accepted.contains(ply.square) => {
                Guard::load(context).await?.check(task.position)?;
                let mut tx = context.store.begin().await?;
                tx.lock_members(vec![actor.id()]).await?;
                if index <= tx.lesson_progress(actor.id()).await?.done(lesson) {
                    tx.set_tasks_done(actor.id(), lesson, index + 1).await?;
                }
                tx.commit().await?;
                TaskState::Right(ply)
            }
            Some(ply) => {
                let punishment = self.punishment(task.position, ply).await;
                Guard::load(context).await?.check_plies(&punishment.plies)?;
                TaskState::Wrong(punishment)
            }
        };
        let mut db = context.store.read().await?;
        Ok(LessonView {
            lesson,
            task: index,
            state,
            progress: db.lesson_progress(actor.id()).await?,
            theme: db.preferences(actor.id()).await?.theme,
        })
    }
}
