//! The analysis board.

use std::{num::NonZeroU32, sync::Arc};

use governor::{Quota, clock::MonotonicClock};

use super::{
    Actor, Options, RateLimiter, Result,
    context::Context,
    guard::{self, Guard},
    searches::{Effort, Searches, SolveProgress},
};
use crate::{
    domain::{AnalysisLink, AnalysisPlace, MemberId, Refusal, ReviewId, Theme},
    engine::analysis::{Evaluation, can_solve},
    notation::Record,
    rules::{Line, Ply, Position},
    store::outside_request,
};

/// Even a known position takes a look at every guarded game. A held key steps through two games.
const POSITIONS: Quota =
    Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(120).unwrap());

/// The position at the end of a line, which has passed the guard.
pub struct AnalysisView {
    pub line: Line,
    pub evaluation: Evaluation,
    pub can_deepen: bool,
}

impl AnalysisView {
    pub fn best_line(&self) -> Vec<Ply> {
        Ply::sequence(self.line.position(), &self.evaluation.best_line)
    }

    pub fn can_solve(&self) -> bool {
        can_solve(self.line.position())
    }
}

/// The same where a link leads.
pub struct LinkedAnalysis {
    pub view: AnalysisView,
    pub place: AnalysisPlace,
    /// The game as the reader sent it, if they did.
    pub record: Option<Record>,
    pub theme: Theme,
}

pub struct Analysis {
    context: Arc<Context>,
    searches: Searches,
    rate_limiter: RateLimiter,
}

impl Analysis {
    pub(super) fn new(context: Arc<Context>, options: &Options) -> Self {
        Self {
            context,
            searches: Searches::new(options),
            rate_limiter: RateLimiter::with_quota(POSITIONS, MonotonicClock),
        }
    }

    /// Refuses a member who may not analyse now, before they are kept waiting for a file.
    pub async fn admit(&self, actor: &Actor) -> Result<()> {
        guard::admit(&self.context, actor.id()).await
    }

    async fn check(&self, actor: &Actor, line: &Line) -> Result<Guard> {
        if !self.rate_limiter.allows(actor.id()) {
            return Err(Refusal::TooFast.into());
        }
        self.admit(actor).await?;
        let guard = Guard::load(&self.context).await?;
        guard.check_line(line)?;
        Ok(guard)
    }

    pub async fn analyse(&self, actor: &Actor, line: Line, effort: Effort) -> Result<AnalysisView> {
        let (mut guard, position) = (self.check(actor, &line).await?, line.position());
        let (mut evaluation, can_deepen) =
            self.searches.evaluate(actor.id(), position, effort).await?;
        if matches!(effort, Effort::Deeper | Effort::Solve) {
            // A game may have got here meanwhile.
            guard = self.check(actor, &line).await?;
        }
        let best_line = Ply::sequence(position, &evaluation.best_line);
        evaluation.best_line.truncate(guard.open_moves(&best_line));
        Ok(AnalysisView { line, evaluation, can_deepen })
    }

    /// A link's moves, without the engine's view of them.
    pub async fn place(&self, link: AnalysisLink) -> Result<AnalysisPlace> {
        let game = match link.game {
            Some(id) => self.context.store.read().await?.reviewed_line(id).await?,
            None => Some(Line::default()),
        };
        Ok(AnalysisPlace::new(link, game.ok_or(Refusal::UnknownReview)?)?)
    }

    /// The same for showing them, which the guard must allow.
    pub async fn open_place(&self, actor: &Actor, link: AnalysisLink) -> Result<AnalysisPlace> {
        let place = self.place(link).await?;
        self.check(actor, &place.line()).await?;
        Ok(place)
    }

    pub async fn follow(
        &self,
        actor: &Actor,
        link: AnalysisLink,
        effort: Effort,
    ) -> Result<LinkedAnalysis> {
        let place = self.place(link).await?;
        let view = self.analyse(actor, place.line(), effort).await?;
        let mut db = self.context.store.read().await?;
        let record = match link.game {
            Some(id) => db.imported(actor.id(), id).await?,
            None => None,
        };
        Ok(LinkedAnalysis { view, place, record, theme: db.preferences(actor.id()).await?.theme })
    }

    /// Stores a line, for a link to it after so many of its moves.
    pub async fn link_to(&self, actor: &Actor, line: &Line, moves: usize) -> Result<AnalysisLink> {
        self.check(actor, &line.first(moves)).await?;
        let mut tx = self.context.store.begin().await?;
        let id = tx.add_line(ReviewId(self.context.new_id()), line).await?;
        // Without its answer it is of no use, so it does not count as something saved.
        outside_request(tx.commit()).await?;
        Ok(AnalysisLink::in_game(id, moves.min(line.plies().len())))
    }

    /// Of the member's solve, while there is one.
    pub fn progress(&self, member: MemberId) -> Option<SolveProgress> {
        self.searches.progress(member)
    }

    /// Stops the member's search, of this position or of any, and says whether there was one.
    pub fn stop(&self, member: MemberId, position: Option<Position>) -> bool {
        self.searches.stop(member, position)
    }

    pub(super) fn forget_idle_members(&self) {
        self.searches.forget_idle_members();
        self.rate_limiter.forget_idle_members();
    }
}
