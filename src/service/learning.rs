//! How a member is getting on, and what a review adds to that.

use super::{Result, context::Context};
use crate::{
    domain::{LessonProgress, MemberId, ReviewId, Timestamp},
    engine::{
        adaptive::Step,
        explain::MistakeKind,
        report::{MISTAKE, Report},
    },
    rules::Colour,
    store::{OwnMistake, Reader, ReviewedGame},
};

/// The accuracy of fewer moves says nothing of a player.
const FEWEST_MOVES: usize = 5;

pub struct Learning {
    pub lessons: LessonProgress,
    /// Their step against the Adaptive AI, once a game against it has counted.
    pub step: Option<Step>,
    /// Of their reviewed games, oldest first.
    pub accuracies: Vec<u32>,
    /// In those games, and how often they made it.
    pub commonest_mistake: Option<(MistakeKind, u32)>,
    /// How many of their mistakes wait as puzzles.
    pub own_puzzles: usize,
}

impl Learning {
    pub(super) async fn load(db: &mut Reader, member: MemberId) -> Result<Self> {
        let progress = db.step_progress(member).await?;
        Ok(Self {
            lessons: db.lesson_progress(member).await?,
            step: (progress.games > 0).then_some(progress.step),
            accuracies: db.accuracies(member).await?,
            commonest_mistake: db.commonest_mistake(member).await?,
            own_puzzles: db.own_puzzles(member).await?.len(),
        })
    }
}

/// Keeps the accuracy and the mistakes of the side that a member played, unless they are kept already.
pub(super) async fn keep_review(
    context: &Context,
    member: MemberId,
    (review, report): (ReviewId, &Report),
    colour: Colour,
    played_at: Timestamp,
) -> Result<()> {
    let side = Some(colour);
    let Some(accuracy) = report.accuracy(colour) else { return Ok(()) };
    if report.moves_of(side).count() < FEWEST_MOVES
        || context.store.read().await?.reviewed_side(member, review).await? == side
    {
        return Ok(());
    }
    let stops = report.mistakes(side);
    let mistakes =
        report.moves_of(side).filter(|judged| judged.loss >= MISTAKE).map(|judged| OwnMistake {
            index: judged.index,
            kind: judged.kind(),
            loss: judged.loss.whole_discs(),
            is_puzzle: stops.contains(&judged),
        });
    let game = ReviewedGame { review, colour, accuracy, played_at, mistakes: mistakes.collect() };
    let mut tx = context.store.begin().await?;
    tx.lock_members(vec![member]).await?;
    tx.set_reviewed_game(member, &game).await?;
    Ok(tx.commit().await?)
}
