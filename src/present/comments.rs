//! What a review says.

use super::{
    punishments::{best_reply, what_follows, why_bad},
    reasons::{self, Mover},
};
use crate::{
    engine::{Punishment, book::BOOK, report::Judgement, review::is_exact},
    locale::{Locale, t},
    rules::Colour,
    service::ReviewView,
};

/// A review's words, for its reader.
#[derive(Clone, Copy)]
pub struct Commentary<'a> {
    pub view: &'a ReviewView,
    pub locale: Locale,
}

impl Commentary<'_> {
    fn mover(self, colour: Colour) -> Mover {
        if self.view.own == Some(colour) { Mover::Reader } else { Mover::Other(colour) }
    }

    /// The move, as the subject of a sentence.
    fn subject(self, &Judgement { colour, played, .. }: &Judgement) -> String {
        match self.mover(colour) {
            Mover::Reader => t!(self.locale, "review-your-move", played),
            Mover::Other(colour) => t!(self.locale, "review-their-move", colour, played),
        }
    }

    /// What a mistake costs and why, without naming the better move, unless that is the reason.
    pub fn verdict(self, judged: &Judgement) -> String {
        let (locale, subject) = (self.locale, self.subject(judged));
        let discs = judged.loss.whole_discs().unsigned_abs();
        let cost = if judged.is_exact {
            t!(locale, "review-exact-cost", subject, discs)
        } else {
            t!(locale, "review-estimated-cost", subject, discs)
        };
        let mover = self.mover(judged.colour);
        self.locale.sentences([
            Some(cost),
            judged.punishment.as_ref().and_then(|it| why_bad(it, mover, locale)),
        ])
    }

    /// The verdict, and the best reply.
    pub fn answered(self, judged: &Judgement) -> String {
        let reply = judged.punishment.as_ref().and_then(Punishment::reply);
        self.locale
            .sentences([Some(self.verdict(judged)), reply.map(|ply| best_reply(ply, self.locale))])
    }

    /// The verdict, and how the mistake is punished.
    pub fn punished(self, judged: &Judgement) -> String {
        let follows = judged.punishment.as_ref().and_then(|it| what_follows(it, self.locale));
        self.locale.sentences([Some(self.verdict(judged)), follows])
    }

    /// On any move, beside the scores of all that could have been played.
    pub fn comment(self, judged: &Judgement) -> String {
        let (locale, subject) = (self.locale, self.subject(judged));
        match judged.loss.whole_discs() {
            _ if judged.index < self.view.report.opening_len => {
                t!(locale, "review-set-opening", subject)
            }
            _ if !self.view.report.was_chosen(judged) => t!(locale, "review-hinted", subject),
            _ if judged.margin.is_none() => t!(locale, "review-only-move", subject),
            0 if judged.loss.0 == 0 => t!(locale, "review-best", subject),
            0 => t!(locale, "review-as-good", subject),
            _ => {
                let better =
                    t!(locale, "review-better", played = judged.played, better = judged.better);
                self.locale.sentences([Some(self.answered(judged)), Some(better)])
            }
        }
    }

    /// What stands above the reader's costliest moves, or those of both sides.
    pub fn heading(self) -> String {
        match (self.view.own, self.view.report.costliest(self.view.own).is_empty()) {
            (Some(_), false) => t!(self.locale, "review-your-costliest"),
            (Some(_), true) => t!(self.locale, "review-none-of-yours-costly"),
            (None, false) => t!(self.locale, "review-costliest"),
            (None, true) => t!(self.locale, "review-none-costly"),
        }
    }

    /// One of them.
    pub fn costly_move(self, judged: &Judgement) -> String {
        t!(
            self.locale,
            "review-costly-move",
            number = judged.index + 1,
            verdict = self.verdict(judged)
        )
    }

    /// One thing that the reader did well, and how many moves came before it.
    pub fn well_played(self) -> Option<(usize, String)> {
        let (locale, (judged, merit)) =
            (self.locale, self.view.report.well_played(self.view.own?)?);
        let praise =
            t!(locale, "review-well-played", number = judged.index + 1, played = judged.played);
        let why = merit.map(|merit| reasons::merit(merit, Mover::Reader, locale));
        Some((judged.index, self.locale.sentences([Some(praise), why])))
    }

    pub fn accuracy(self, colour: Colour) -> Option<String> {
        self.view
            .report
            .accuracy(colour)
            .map(|accuracy| t!(self.locale, "review-accuracy", accuracy))
    }

    /// After how many moves the scores are exact, if they ever are.
    pub fn exact_from(self) -> Option<usize> {
        let review = &self.view.report.review;
        (0..review.line.plies().len()).find(|&moves| is_exact(review.position(moves)))
    }

    /// What the numbers mean.
    pub fn key(self) -> String {
        let positions = self.view.report.review.line.positions();
        let played = self.view.report.review.line.plies().len();
        let in_book = positions.take(played).take_while(|&position| BOOK.has(position)).count();
        let key = match self.exact_from() {
            Some(from) => t!(self.locale, "review-exact-from", number = from + 1),
            None => t!(self.locale, "review-all-estimates"),
        };
        let book = (in_book > 0).then(|| t!(self.locale, "review-book-until", number = in_book));
        self.locale.sentences([Some(key), book])
    }
}
