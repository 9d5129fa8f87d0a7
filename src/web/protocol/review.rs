//! A whole review at once, so that stepping through it needs no request.

use serde::Serialize;

use super::values::{Key, Sides};
use crate::{
    engine::{Score, review::is_exact},
    locale::{Locale, OneDecimal, t},
    present::{comment, picture},
    render::{Emphasis, SquareNote},
    rules::Square,
    service::ReviewView,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    positions: Vec<ReviewedPosition>,
    mistakes: Vec<usize>,
    average_loss: Sides<Option<String>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReviewedPosition {
    lead: f64,
    is_exact: bool,
    scores: Vec<SquareScore>,
    comment: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SquareScore {
    square: Key<Square>,
    text: String,
    is_best: bool,
}

impl Review {
    pub fn new(view: &ReviewView, locale: Locale) -> Self {
        let (review, opening_len) = (&view.review, view.opening_len());
        let score = |SquareNote { square, text, emphasis }| SquareScore {
            square: Key(square),
            text,
            is_best: emphasis == Emphasis::Best,
        };
        let position = |(moves, lead): (usize, Score)| ReviewedPosition {
            lead: lead.discs(),
            is_exact: is_exact(review.position(moves)),
            scores: picture::scores(&review.choices[moves], None).into_iter().map(score).collect(),
            comment: review.judge(moves).map(|judged| comment(view, &judged, locale)),
        };
        Self {
            positions: review.leads().into_iter().enumerate().map(position).collect(),
            mistakes: review.mistakes(opening_len).iter().map(|mistake| mistake.index).collect(),
            average_loss: Sides::from_fn(|colour| {
                let loss = review.average_loss(colour, opening_len)?;
                Some(t!(locale, "review-average-loss", discs = OneDecimal(loss)))
            }),
        }
    }
}
