//! A page of a lesson or puzzle, and the buttons that chat has too.

use std::collections::BTreeMap;

use serde::Serialize;

use super::values::{Key, Ply, Side, Sides, SquareScore, Squares};
use crate::{
    domain::{Answer, GameId, ReviewId, StudyLink},
    present::{self, Target, study},
    rules::{self, Square},
};

#[derive(Serialize)]
pub struct StudyPage {
    link: Key<StudyLink>,
    title: String,
    text: String,
    mood: Mood,
    notes: Vec<String>,
    board: Option<Board>,
    buttons: Vec<Button>,
    lessons: Vec<LessonEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Mood {
    Asking,
    Right,
    Wrong,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    names: Sides<String>,
    start: Sides<Squares>,
    plies: Vec<Ply>,
    play_from: usize,
    turn: Option<Side>,
    moves: BTreeMap<Key<Square>, Move>,
    scores: Vec<SquareScore>,
}

#[derive(Serialize)]
struct Move {
    flips: Squares,
    link: Key<StudyLink>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LessonEntry {
    label: String,
    is_done: bool,
    is_open: bool,
    link: Key<StudyLink>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    label: String,
    is_main: bool,
    is_enabled: bool,
    /// None leads back to the review, which the page still has.
    request: Option<ButtonRequest>,
}

/// What the page is to send back, as an [`Action`](super::Action).
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum ButtonRequest {
    Study { link: Key<StudyLink> },
    PlayOn { review: Key<ReviewId>, moves: usize, first: Key<Answer> },
    EasierGame { game: Key<GameId> },
    SlowerGame { game: Key<GameId> },
}

impl From<present::Button> for Button {
    fn from(present::Button { label, target, is_main, is_enabled }: present::Button) -> Self {
        let request = match target {
            Target::Study(link) => Some(ButtonRequest::Study { link: Key(link) }),
            Target::Review { .. } => None,
            Target::PlayOn { review, index, first } => {
                Some(ButtonRequest::PlayOn { review: Key(review), moves: index, first: Key(first) })
            }
            Target::EasierGame(game) => Some(ButtonRequest::EasierGame { game: Key(game) }),
            Target::SlowerGame(game) => Some(ButtonRequest::SlowerGame { game: Key(game) }),
        };
        Self { label, is_main, is_enabled, request }
    }
}

impl From<study::StudyBoard> for Board {
    fn from(study::StudyBoard { picture, known, moves }: study::StudyBoard) -> Self {
        let position = picture.position();
        let with_flips = |(square, link)| {
            let flips = Squares(rules::Ply::new(position, square).ok()?.flipped);
            Some((Key(square), Move { flips, link: Key(link) }))
        };
        Self {
            names: Sides::from_fn(|colour| picture.plates[colour].name.clone()),
            start: picture.start.discs().into(),
            plies: picture.plies.iter().map(Into::into).collect(),
            play_from: known,
            turn: position.turn().map(Into::into),
            moves: moves.into_iter().filter_map(with_flips).collect(),
            scores: picture.notes.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<study::StudyPage> for StudyPage {
    fn from(page: study::StudyPage) -> Self {
        let entry = |study::LessonEntry { lesson, label, is_done, is_open }| LessonEntry {
            label,
            is_done,
            is_open,
            link: Key(StudyLink::Learn(Some(lesson))),
        };
        Self {
            link: Key(page.link),
            title: page.title,
            text: page.text,
            mood: match page.mood {
                study::Mood::Asking => Mood::Asking,
                study::Mood::Right => Mood::Right,
                study::Mood::Wrong => Mood::Wrong,
            },
            notes: page.notes,
            board: page.board.map(Into::into),
            buttons: page.buttons.into_iter().map(Into::into).collect(),
            lessons: page.lessons.into_iter().map(entry).collect(),
        }
    }
}
