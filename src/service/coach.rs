//! What the engine tells members: hints, and reviews in the order in which they were asked for.

use std::sync::Arc;

use super::{
    Actor, GameState, GameView, Games, Result, Viewer, guard,
    queue::{Queue, Ticket},
};
use crate::{
    domain::{GameId, MemberId, Refusal, ReviewId, Theme, TurnId},
    engine::{
        Analyst,
        review::{self, Review},
    },
    rules::{Line, Square},
    store::outside_request,
};

/// The last of so many still gets an answer within a quarter of an hour.
const LONGEST_QUEUE: usize = 30;

pub enum ReviewSubject {
    Game(GameId),
    /// A game from elsewhere.
    Moves(Line),
    /// A review that the member has opened before, and the game that it was of.
    Reopened(ReviewId, Option<GameId>),
}

pub struct ReviewView {
    pub id: ReviewId,
    pub review: Review,
    /// None for a game from elsewhere.
    pub game: Option<GameView>,
    pub viewer: Viewer,
    pub theme: Theme,
}

impl ReviewView {
    /// How many of the moves were a set opening, which is not judged.
    pub fn opening_len(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.opening_len)
    }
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

    /// The game, if the actor may have a hint or take back a move in it on the turn `seen`.
    pub async fn check_help(&self, actor: &Actor, id: GameId, seen: TurnId) -> Result<GameState> {
        let game = self.games.state(id).await?;
        game.check_help(actor.id(), seen, actor.moment)?;
        Ok(game)
    }

    /// Marks the game as assisted, and then finds the actor's best move.
    pub async fn hint(
        &self,
        actor: &Actor,
        id: GameId,
        seen: TurnId,
    ) -> Result<(GameState, Square)> {
        let context = &self.games.context;
        guard::check_positions(context, &[context.game(id).await?.position()], Some(id)).await?;
        let game =
            self.games.change(id, &|game| game.take_hint(actor.id(), seen, actor.moment)).await?;
        let position = game.position();
        let best =
            context.engine.think(move |analyst, budget| analyst.best_move(position, budget)).await;
        Ok((game, best.ok_or(Refusal::GameOver)?.square))
    }

    pub async fn review<'a>(
        &'a self,
        actor: &'a Actor,
        subject: ReviewSubject,
    ) -> Result<ReviewStatus<'a>> {
        let context = &self.games.context;
        let (line, game) = match subject {
            ReviewSubject::Moves(line) => (line, None),
            ReviewSubject::Game(id) => {
                let game = self.games.view(self.games.state(id).await?, actor.viewer()).await?;
                game.outcome.ok_or(Refusal::StillPlaying)?;
                if !game.has_moves_to_show() {
                    return Err(Refusal::NothingToReview.into());
                }
                (game.line.clone(), Some(id))
            }
            ReviewSubject::Reopened(id, game) => (
                context
                    .store
                    .read()
                    .await?
                    .reviewed_line(id)
                    .await?
                    .ok_or(Refusal::UnknownReview)?,
                game,
            ),
        };
        // Also for a game of ours, since one can be played just to reach a position.
        guard::check_line(context, &line).await?;
        let stored = context.store.read().await?.review_of(&line).await?;
        Ok(match stored {
            Some(stored) => ReviewStatus::Ready(Box::new(self.view(actor, stored, game).await?)),
            None => {
                let ticket = self.queue.join(actor.id())?;
                ReviewStatus::Queued(QueuedReview { coach: self, ticket, actor, line, game })
            }
        })
    }

    async fn view(
        &self,
        actor: &Actor,
        (id, review): (ReviewId, Review),
        game: Option<GameId>,
    ) -> Result<ReviewView> {
        let (mut db, viewer, mut view) =
            (self.games.context.store.read().await?, actor.viewer(), None);
        if let Some(id) = game
            && let Some(game) = db.game(id).await?
        {
            view = Some(GameView::load(&mut db, game.into(), viewer).await?);
        }
        Ok(ReviewView {
            id,
            review,
            game: view,
            viewer,
            theme: db.preferences(actor.id()).await?.theme,
        })
    }

    async fn analyse(&self, line: &Line) -> Result<(ReviewId, Review)> {
        let context = &self.games.context;
        let _turn = context.engine.review_turn().await;
        // Both players of a game often ask at once.
        if let Some(stored) = context.store.read().await?.review_of(line).await? {
            return Ok(stored);
        }
        let (analyst, mut choices) = (Arc::new(Analyst::new(8 << 10)), Vec::new());
        for position in review::positions(line).into_iter().rev() {
            let analyst = Arc::clone(&analyst);
            choices.push(
                context.engine.at_low_priority(move || review::study(&analyst, position)).await,
            );
        }
        choices.reverse();
        let (id, review) = (ReviewId(context.new_id()), Review { line: line.clone(), choices });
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
        self.coach.view(self.actor, self.coach.analyse(&self.line).await?, self.game).await
    }
}
