//! Reviews, in the order in which they were asked for.

use std::sync::Arc;

use super::{
    Actor, GameView, Games, Result,
    guard::{self, Guard},
    learning,
    queue::{Queue, Ticket},
};
use crate::{
    domain::{GameId, MemberId, Refusal, ReviewId, ReviewLink, Theme},
    engine::{Analyst, report::Report, review::Review},
    notation::Record,
    rules::{Bitboard, Colour, Line},
    store::outside_request,
};

/// The last of so many still gets an answer within a quarter of an hour.
const LONGEST_QUEUE: usize = 30;

pub enum ReviewSubject {
    Game(GameId),
    /// Also a game from elsewhere, once [`Imports`](super::Imports) has stored it.
    Reopened(ReviewLink),
}

pub struct ReviewView {
    pub link: ReviewLink,
    pub report: Report,
    /// None for a game from elsewhere.
    pub game: Option<GameView>,
    /// A game from elsewhere, as the reader sent it.
    pub record: Option<Record>,
    /// The side that the reader played.
    pub own: Option<Colour>,
    pub theme: Theme,
}

pub enum ReviewStatus<'a> {
    Ready(Box<ReviewView>),
    Queued(QueuedReview<'a>),
}

/// A review that has passed the guard. It keeps its place in the queue for as long as it lives.
pub struct QueuedReview<'a> {
    coach: &'a Coach,
    ticket: Ticket<'a, MemberId>,
    actor: &'a Actor,
    line: Line,
    game: Option<GameId>,
    side: Option<Colour>,
}

pub struct Coach {
    games: Games,
    queue: Queue<MemberId>,
}

impl Coach {
    pub(super) fn new(games: Games) -> Self {
        Self {
            games,
            queue: Queue::new(LONGEST_QUEUE, Refusal::ReviewRunning, Refusal::ReviewsBusy),
        }
    }

    pub async fn review<'a>(
        &'a self,
        actor: &'a Actor,
        subject: ReviewSubject,
    ) -> Result<ReviewStatus<'a>> {
        let context = &self.games.context;
        let (line, game, side) = match subject {
            ReviewSubject::Game(id) => {
                let game = self.games.view(self.games.state(id).await?, actor.viewer()).await?;
                game.outcome.ok_or(Refusal::StillPlaying)?;
                if !game.has_moves_to_show() {
                    return Err(Refusal::NothingToReview.into());
                }
                (game.line.clone(), Some(id), None)
            }
            ReviewSubject::Reopened(ReviewLink { review, game, side }) => {
                let line = context.store.read().await?.reviewed_line(review).await?;
                (line.ok_or(Refusal::UnknownReview)?, game, side)
            }
        };
        if line.plies().is_empty() {
            return Err(Refusal::OnlyAPosition.into());
        }
        // A set-up board could be a live one with a disc changed.
        if line.is_set_up() {
            guard::admit(context, actor.id()).await?;
        }
        // Also for a game of ours, since one can be played just to reach a position.
        Guard::load(context).await?.check_line(&line)?;
        let stored = context.store.read().await?.review_of(&line).await?;
        Ok(match stored {
            Some(stored) => {
                ReviewStatus::Ready(Box::new(self.view(actor, stored, game, side).await?))
            }
            None => {
                let ticket = self.queue.join(actor.id())?;
                ReviewStatus::Queued(QueuedReview { coach: self, ticket, actor, line, game, side })
            }
        })
    }

    /// Takes a game from elsewhere out of the actor's accuracy and puzzles, since it was not theirs.
    pub async fn disown(&self, actor: &Actor, review: ReviewId) -> Result<()> {
        let mut tx = self.games.context.store.begin().await?;
        tx.remove_reviewed_game(actor.id(), review).await?;
        Ok(tx.commit().await?)
    }

    /// Also keeps the reader's accuracy and mistakes, if they played in the game.
    async fn view(
        &self,
        actor: &Actor,
        (id, review): (ReviewId, Review),
        game: Option<GameId>,
        side: Option<Colour>,
    ) -> Result<ReviewView> {
        let (context, mut view) = (&*self.games.context, None);
        let mut db = context.store.read().await?;
        if let Some(id) = game
            && let Some(game) = db.game(id).await?
        {
            view = Some(GameView::load(&mut db, game.into(), actor.viewer()).await?);
        }
        let record = if view.is_none() { db.imported(actor.id(), id).await? } else { None };
        let theme = db.preferences(actor.id()).await?.theme;
        drop(db);
        let own = view.as_ref().map_or(side, |game| game.colour_of(actor.id()).ok());
        let (opening_len, hinted) = match &view {
            Some(game) => (game.opening_len, game.hinted),
            None => (record.as_ref().map_or(0, |record| record.given), Bitboard::EMPTY),
        };
        let report = context.engine.quickly(move || Report::new(review, opening_len, hinted)).await;
        Guard::load(context).await?.check_punishments(&report)?;
        if let Some(colour) = own {
            let played_at = view.as_ref().map_or(context.now(), |game| game.started_at);
            learning::keep_review(context, actor.id(), (id, &report), colour, played_at).await?;
        }
        let link = ReviewLink { review: id, game: view.as_ref().map(|game| game.id), side };
        Ok(ReviewView { link, report, game: view, record, own, theme })
    }

    async fn analyse(&self, line: &Line) -> Result<(ReviewId, Review)> {
        let context = &self.games.context;
        let _turn = context.engine.review_turn().await;
        // Both players of a game often ask at once.
        if let Some(stored) = context.store.read().await?.review_of(line).await? {
            return Ok(stored);
        }
        let (analyst, mut review) = (Arc::new(Analyst::new(8 << 10)), Review::begin(line.clone()));
        while !review.is_complete() {
            let analyst = Arc::clone(&analyst);
            let step = move || {
                review.study_earlier(&analyst);
                review
            };
            review = context.engine.at_low_priority(step).await;
        }
        let id = ReviewId(context.new_id());
        let mut tx = context.store.begin().await?;
        tx.add_review(id, &review, context.now()).await?;
        let stored = tx.review_of(line).await?;
        outside_request(tx.commit()).await?;
        Ok(stored.unwrap_or((id, review)))
    }
}

impl QueuedReview<'_> {
    /// How many reviews come before it.
    pub fn ahead(&self) -> usize {
        self.ticket.ahead()
    }

    /// Waits for its turn, and works it out.
    pub async fn finish(&self) -> Result<ReviewView> {
        self.coach
            .view(self.actor, self.coach.analyse(&self.line).await?, self.game, self.side)
            .await
    }
}
