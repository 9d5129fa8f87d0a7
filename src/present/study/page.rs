use crate::{
    domain::{Lesson, LessonProgress, Player, StudyLink, Theme},
    locale::{Locale, t},
    present::{buttons::Button, names::drawn_player_name},
    render::{BoardPicture, Nameplate},
    rules::{ByColour, Colour, Line, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Asking,
    Right,
    Wrong,
}

pub struct StudyPage {
    /// It leads to this page again.
    pub link: StudyLink,
    pub title: String,
    /// The question or the verdict. It may have `code` and **bold**.
    pub text: String,
    pub mood: Mood,
    pub notes: Vec<String>,
    pub board: Option<StudyBoard>,
    pub buttons: Vec<Button>,
    pub lessons: Vec<LessonEntry>,
}

pub struct StudyBoard {
    pub picture: BoardPicture,
    /// How many of the picture's moves the member has seen before.
    pub known: usize,
    /// Where each move leads, if the member is to choose one.
    pub moves: Vec<(Square, StudyLink)>,
}

impl StudyBoard {
    /// The member on the side `own`, against best play.
    pub(super) fn new(
        theme: Theme,
        line: &Line,
        (player, own): (&Player, Colour),
        caption: String,
        locale: Locale,
    ) -> Self {
        let member = Nameplate { name: drawn_player_name(player, locale), caption };
        let coach = Nameplate {
            name: t!(locale, "study-opponent"),
            caption: t!(locale, "study-opponent-caption"),
        };
        let (known, plates) = (line.plies().len(), ByColour::seen_by(own, member, coach));
        let picture = BoardPicture { lit: Some(own), ..BoardPicture::new(theme, line, plates) };
        Self { picture, known, moves: Vec::new() }
    }

    /// Offers every legal move.
    pub(super) fn ask(&mut self, link: impl Fn(Square) -> StudyLink) {
        self.picture.legal = self.picture.position().moves();
        self.moves = self.picture.legal.into_iter().map(|square| (square, link(square))).collect();
    }
}

impl Mood {
    /// For the member's nameplate.
    pub(super) fn caption(self, locale: Locale) -> String {
        match self {
            Self::Asking => t!(locale, "caption-to-move"),
            Self::Right => t!(locale, "study-caption-right"),
            Self::Wrong => t!(locale, "study-caption-wrong"),
        }
    }
}

pub struct LessonEntry {
    pub lesson: Lesson,
    pub label: String,
    pub is_done: bool,
    pub is_open: bool,
}

impl LessonEntry {
    pub(super) fn all(
        progress: &LessonProgress,
        open: Option<Lesson>,
        locale: Locale,
    ) -> Vec<Self> {
        let entry = |lesson: Lesson| Self {
            lesson,
            label: t!(locale, "learn-entry", number = lesson.number(), lesson),
            is_done: progress.has_finished(lesson),
            is_open: open == Some(lesson),
        };
        Lesson::all().map(entry).collect()
    }
}
