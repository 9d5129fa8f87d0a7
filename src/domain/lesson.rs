//! The lessons of `assets/lessons.json`, and how far a member has come in them.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use serde::Deserialize;
use strum::ParseError;

use crate::{
    engine::explain::MistakeKind,
    rules::{Bitboard, ByColour, Colour, Position, Square},
};

#[derive(Deserialize)]
struct WrittenLesson {
    key: String,
    tasks: Vec<WrittenTask>,
}

#[derive(Deserialize)]
struct WrittenTask {
    /// Rows from 1 to 8, with `X` for dark and `O` for light.
    board: [String; 8],
    accepted: Vec<String>,
}

static LESSONS: LazyLock<Vec<(String, Vec<Task>)>> = LazyLock::new(|| {
    let written: Vec<WrittenLesson> =
        serde_json::from_str(include_str!("../../assets/lessons.json"))
            .expect("the bundled lessons are valid JSON");
    let task = |task| Task::read(task).expect("a bundled task has a position and its squares");
    written
        .iter()
        .map(|lesson| (lesson.key.clone(), lesson.tasks.iter().map(task).collect()))
        .collect()
});

/// A position in which the learner, as dark, is to find a good move.
#[derive(Clone, Debug)]
pub struct Task {
    pub position: Position,
    pub accepted: Bitboard,
}

impl Task {
    fn read(WrittenTask { board, accepted }: &WrittenTask) -> Option<Self> {
        let discs = |mark| {
            let squares = Bitboard::FULL.into_iter().zip(board.iter().flat_map(|row| row.chars()));
            squares.filter(|&(_, written)| written == mark).map(|(square, _)| square).collect()
        };
        Some(Self {
            position: Position::new(
                ByColour { dark: discs('X'), light: discs('O') },
                Colour::Dark,
            )?,
            accepted: accepted.iter().map(|it| it.parse::<Square>().ok()).collect::<Option<_>>()?,
        })
    }
}

/// Lessons sort in the order in which they are taught. As text, one is its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lesson(usize);

impl Lesson {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..LESSONS.len()).map(Self)
    }

    /// The one that teaches how to avoid a kind of mistake.
    pub fn about(kind: MistakeKind) -> Self {
        let key = match kind {
            MistakeKind::Corner => "corners",
            MistakeKind::BesideCorner => "beside-corners",
            MistakeKind::Stability => "stable-discs",
            MistakeKind::Mobility => "mobility",
            MistakeKind::Wall => "quiet-moves",
            MistakeKind::Edge => "edges",
            MistakeKind::Parity => "parity",
        };
        key.parse().expect("each kind of mistake has a bundled lesson")
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub fn tasks(self) -> &'static [Task] {
        &LESSONS[self.0].1
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&LESSONS[self.0].0)
    }
}

impl FromStr for Lesson {
    type Err = ParseError;

    fn from_str(key: &str) -> Result<Self, ParseError> {
        LESSONS
            .iter()
            .position(|(known, _)| known == key)
            .map(Self)
            .ok_or(ParseError::VariantNotFound)
    }
}

/// How many tasks of each lesson a member has done, from its first on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress(pub BTreeMap<Lesson, usize>);

impl LessonProgress {
    pub fn done(&self, lesson: Lesson) -> usize {
        self.0.get(&lesson).copied().unwrap_or(0)
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.done(lesson) >= lesson.tasks().len()
    }

    pub fn finished(&self) -> usize {
        Lesson::all().filter(|&lesson| self.has_finished(lesson)).count()
    }

    /// A lesson that has been begun comes before one that has not.
    pub fn next_lesson(&self) -> Option<Lesson> {
        let open = Lesson::all().filter(|&lesson| !self.has_finished(lesson));
        open.min_by_key(|&lesson| self.done(lesson) == 0)
    }

    /// A finished lesson starts again.
    pub fn next_task(&self, lesson: Lesson) -> usize {
        if self.has_finished(lesson) { 0 } else { self.done(lesson) }
    }
}
