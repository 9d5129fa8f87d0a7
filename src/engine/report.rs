//! What a review says of the players: what each move cost, which mattered, and what was done well.

use std::cmp::Reverse;

use super::{
    Punishment, Score,
    explain::{self, Merit, MistakeKind},
    review::{Review, is_exact, score_of},
};
use crate::rules::{Bitboard, Colour, Square};

/// A smaller loss is no mistake, unless it changes who is winning.
pub const MISTAKE: Score = Score::of_discs(4);
/// Estimates this close cannot tell two moves apart.
pub const AS_GOOD: Score = Score::of_discs(2);
/// With a lead like this the game is decided, and a few discs more or less hardly matter.
const DECIDED: Score = Score::of_discs(16);
/// A beginner makes a dozen such mistakes in a game, and can learn from only a few at a time.
const MOST_THAT_MATTER: usize = 5;
/// A move that loses this many discs has an accuracy of 50.
const HALF_ACCURACY: f64 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// How many moves came before it.
    pub index: usize,
    pub colour: Colour,
    pub played: Square,
    pub better: Square,
    /// What the mover could expect after it.
    pub score: Score,
    pub loss: Score,
    /// How much worse the average of the other moves is; none if there was no other.
    pub margin: Option<Score>,
    pub is_exact: bool,
    /// Whether it turned a win or a draw into something less.
    pub is_turning_point: bool,
    /// Unless it cost little.
    pub punishment: Option<Punishment>,
}

impl Judgement {
    fn of(review: &Review, index: usize) -> Option<Self> {
        let (ply, choices) = (review.line.plies().get(index)?, review.choices.get(index)?);
        let (&(better, best), score) = (choices.first()?, score_of(choices, ply.square)?);
        let (position, comparison) = (review.position(index), review.comparisons.get(index)?);
        let is_exact = is_exact(position);
        // An estimate near zero says nothing of who is winning.
        let standing = |score: Score| {
            if is_exact || score.whole_discs().abs() > 1 { score.0.signum() } else { 0 }
        };
        let ahead_of_all: i32 = choices.iter().map(|(_, other)| score.0 - other.0).sum();
        Some(Self {
            index,
            colour: ply.colour,
            played: ply.square,
            better,
            score,
            loss: Score(best.0 - score.0),
            margin: ahead_of_all.checked_div(choices.len() as i32 - 1).map(Score),
            is_exact,
            is_turning_point: standing(best) - standing(score) >= if is_exact { 1 } else { 2 },
            punishment: comparison.as_ref().map(|lines| Punishment::new(position, lines)),
        })
    }

    pub fn kind(&self) -> Option<MistakeKind> {
        Some(self.punishment.as_ref()?.reason?.kind())
    }

    /// Whether it was a mistake while the game was still open.
    fn mattered(&self) -> bool {
        let was_open = self.score < DECIDED && self.score.0 + self.loss.0 > -DECIDED.0;
        self.is_turning_point || self.loss >= MISTAKE && was_open
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub review: Review,
    /// How many of the moves were a set opening, which is not judged.
    pub opening_len: usize,
    /// Where a hint chose the move, which is not judged either.
    hinted: Bitboard,
    judgements: Vec<Judgement>,
}

impl Report {
    /// It looks for every reason, which takes about a millisecond.
    pub fn new(review: Review, opening_len: usize, hinted: Bitboard) -> Self {
        let judgements = (0..).map_while(|index| Judgement::of(&review, index)).collect();
        Self { review, opening_len, hinted, judgements }
    }

    /// The move that came after `index` others.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)
    }

    /// Whether it was the player's own choice, and not the set opening's or a hint's.
    pub fn was_chosen(&self, judged: &Judgement) -> bool {
        judged.index >= self.opening_len && !self.hinted.contains(judged.played)
    }

    /// The moves that a side chose itself, or that either did.
    pub fn moves_of(&self, side: Option<Colour>) -> impl Iterator<Item = &Judgement> {
        let chosen = self.judgements.iter().filter(|judged| self.was_chosen(judged));
        chosen.filter(move |judged| side.is_none_or(|side| side == judged.colour))
    }

    /// From 0 to 100; `None` for a side that never had a choice.
    pub fn accuracy(&self, colour: Colour) -> Option<u32> {
        let choices = self.moves_of(Some(colour)).filter(|judged| judged.margin.is_some());
        let each: Vec<_> =
            choices.map(|judged| 100.0 * (-judged.loss.discs() / HALF_ACCURACY).exp2()).collect();
        (!each.is_empty()).then(|| (each.iter().sum::<f64>() / each.len() as f64).round() as u32)
    }

    /// Up to three, the worst first.
    pub fn costliest(&self, side: Option<Colour>) -> Vec<&Judgement> {
        let mut costly: Vec<_> =
            self.moves_of(side).filter(|judged| judged.punishment.is_some()).collect();
        costly.sort_by_key(|judged| Reverse(judged.loss));
        costly.truncate(3);
        costly
    }

    /// The moves worth stopping at, in order: the costliest of all the mistakes, and of those that
    /// mattered.
    pub fn mistakes(&self, side: Option<Colour>) -> Vec<&Judgement> {
        let mut stops: Vec<_> = self.moves_of(side).filter(|judged| judged.mattered()).collect();
        stops.sort_by_key(|judged| Reverse(judged.loss));
        stops.truncate(MOST_THAT_MATTER);
        stops.extend(self.costliest(side).into_iter().filter(|judged| judged.loss >= MISTAKE));
        stops.sort_by_key(|judged| judged.index);
        stops.dedup_by_key(|judged| judged.index);
        stops
    }

    /// Of a side's best moves, the one that was furthest ahead of the rest, and why it was good.
    /// None if no move was better than the average of the others.
    pub fn well_played(&self, colour: Colour) -> Option<(&Judgement, Option<Merit>)> {
        let good = self.moves_of(Some(colour)).filter(|judged| judged.loss < AS_GOOD);
        let best = good.filter(|judged| judged.margin > Some(Score(0))).max_by_key(|judged| {
            (judged.margin > Some(AS_GOOD), judged.loss.0 == 0, judged.margin)
        })?;
        Some((best, explain::merit(self.review.position(best.index), &[best.played])))
    }
}
