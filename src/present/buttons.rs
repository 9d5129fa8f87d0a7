//! Buttons that both front ends show alike, and where they lead.

use crate::{
    domain::{Answer, GameId, Lesson, ReviewId, ReviewLink, StudyLink},
    locale::{Locale, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Study(StudyLink),
    /// Back to the move of a review that came after `index` others.
    Review {
        link: ReviewLink,
        index: usize,
    },
    /// A friendly game from before that move, which begins with `first` if that is a move.
    PlayOn {
        review: ReviewId,
        index: usize,
        first: Answer,
    },
    EasierGame(GameId),
    SlowerGame(GameId),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub target: Target,
    /// What most members will want next.
    pub is_main: bool,
    pub is_enabled: bool,
}

impl Button {
    pub fn new(label: String, target: Target) -> Self {
        Self { label, target, is_main: false, is_enabled: true }
    }

    pub fn study(label: String, link: StudyLink) -> Self {
        Self::new(label, Target::Study(link))
    }

    pub fn lesson(lesson: Lesson, locale: Locale) -> Self {
        Self::study(t!(locale, "button-lesson", lesson), StudyLink::Learn(Some(lesson)))
    }

    pub fn main(self) -> Self {
        Self { is_main: true, ..self }
    }
}
