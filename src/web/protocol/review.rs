//! A whole review at once, so that stepping through it needs no request.

use serde::Serialize;

use super::values::{Key, Ply, Sides, SquareScore};
use crate::{
    domain::{Answer, Lesson, RetrySource, StudyLink},
    engine::{Score, book::BOOK, report::Judgement, review::is_exact},
    locale::Locale,
    present::{Button, Commentary, picture},
    service::ReviewView,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    line: String,
    positions: Vec<ReviewedPosition>,
    mistakes: Vec<usize>,
    other_mistakes: Vec<usize>,
    accuracy: Sides<Option<String>>,
    heading: String,
    costliest: Vec<Remark>,
    well_played: Option<Remark>,
    key: String,
}

#[derive(Serialize)]
struct Remark {
    index: usize,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReviewedPosition {
    lead: f64,
    is_exact: bool,
    is_from_book: bool,
    scores: Vec<SquareScore>,
    comment: Option<String>,
    verdict: Option<String>,
    punishment: Vec<Ply>,
    retry: Option<Key<StudyLink>>,
    lesson: Option<LessonLink>,
}

#[derive(Serialize)]
struct LessonLink {
    label: String,
    link: Key<StudyLink>,
}

impl Review {
    pub fn new(view: &ReviewView, locale: Locale) -> Self {
        let (report, words) = (&view.report, Commentary { view, locale });
        let position = |(index, lead): (usize, Score)| {
            let judged = report.judgement(index);
            let mistake = judged.filter(|it| it.punishment.is_some() && report.was_chosen(it));
            let punishment = mistake.iter().flat_map(|it| &it.punishment).flat_map(|it| &it.plies);
            let source = RetrySource::Review(view.link);
            ReviewedPosition {
                lead: lead.discs(),
                is_exact: is_exact(report.review.position(index)),
                is_from_book: BOOK.has(report.review.position(index)),
                scores: picture::scores(&report.review.choices[index], None)
                    .into_iter()
                    .map(Into::into)
                    .collect(),
                comment: judged.map(|judged| words.comment(judged)),
                verdict: mistake.map(|judged| words.answered(judged)),
                punishment: punishment.map(Into::into).collect(),
                retry: mistake
                    .map(|_| Key(StudyLink::Retry { source, index, answer: Answer::NotYet })),
                lesson: mistake.and_then(Judgement::kind).map(Lesson::about).map(|lesson| {
                    LessonLink {
                        label: Button::lesson(lesson, locale).label,
                        link: Key(StudyLink::Learn(Some(lesson))),
                    }
                }),
            }
        };
        let mistakes = |side| report.mistakes(side).iter().map(|mistake| mistake.index).collect();
        let remark =
            |judged: &Judgement| Remark { index: judged.index, text: words.costly_move(judged) };
        Self {
            line: report.review.line.to_string(),
            positions: report.review.leads().into_iter().enumerate().map(position).collect(),
            mistakes: mistakes(view.own),
            other_mistakes: view.own.map(|own| mistakes(Some(!own))).unwrap_or_default(),
            accuracy: Sides::from_fn(|colour| words.accuracy(colour)),
            heading: words.heading(),
            costliest: report.costliest(view.own).into_iter().map(remark).collect(),
            well_played: words.well_played().map(|(index, text)| Remark { index, text }),
            key: words.key(),
        }
    }
}
