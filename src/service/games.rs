//! Games that have begun: looking at them, and what their players do in them.

use std::sync::Arc;

use super::{
    Actor, BoardView, CommitHook, GameDetails, GameState, GameView, InvitationView, Pending,
    Result, Viewer, context::Context, results, seating::remember_ai_game,
};
use crate::{
    domain::{Change, Game, GameId, Refusal, TurnId},
    engine::Level,
    rules::Square,
};

#[derive(Clone)]
pub struct Games {
    pub(super) context: Arc<Context>,
}

impl Games {
    /// The game without its names, and with no check of who asks: to show it, make a view of it.
    pub async fn state(&self, id: GameId) -> Result<GameState> {
        self.context.game(id).await.map(GameState::from)
    }

    pub async fn view(&self, game: GameState, viewer: Viewer) -> Result<GameView> {
        GameView::load(&mut self.context.store.read().await?, game, viewer).await
    }

    pub async fn board_view(&self, game: GameState, viewer: Viewer) -> Result<BoardView> {
        let mut db = self.context.store.read().await?;
        let game = GameView::load(&mut db, game, viewer).await?;
        Ok(BoardView::Game(Box::new(GameDetails::load(&mut db, game, self.context.now()).await?)))
    }

    /// The game with this id, or its invitation while there is no game; `None` once they are erased.
    pub async fn board(&self, id: GameId, viewer: Viewer) -> Result<Option<BoardView>> {
        let mut db = self.context.store.read().await?;
        if let Some(game) = db.game(id).await? {
            drop(db);
            return self.board_view(game.into(), viewer).await.map(Some);
        }
        let Some(invitation) = db.invitation(id.invitation()).await? else { return Ok(None) };
        Ok(Some(BoardView::Invitation(InvitationView::load(&mut db, invitation, viewer).await?)))
    }

    /// One of the actor's games, if it still goes on.
    pub async fn running_game(&self, actor: &Actor, id: GameId) -> Result<GameView> {
        let game = self.state(id).await?;
        game.live_colour_of(actor.id())?;
        self.view(game, actor.viewer()).await
    }

    /// The actor's unfinished games, newest first.
    pub async fn running_games(&self, actor: &Actor) -> Result<Vec<GameView>> {
        let mut db = self.context.store.read().await?;
        let games = db.live_games(actor.id()).await?;
        GameView::load_all(&mut db, games, actor.viewer()).await
    }

    /// `seen` is the turn on which the member chose the square, if that is known.
    pub async fn play(
        &self,
        actor: &Actor,
        id: GameId,
        square: Square,
        seen: Option<TurnId>,
    ) -> Result<GameState> {
        self.change(id, &|game| game.play(actor.id(), square, seen, actor.moment)).await
    }

    pub async fn undo(&self, actor: &Actor, id: GameId, seen: TurnId) -> Result<GameState> {
        self.change(id, &|game| game.undo(actor.id(), seen, actor.moment)).await
    }

    pub async fn resign(&self, actor: &Actor, id: GameId) -> Result<GameState> {
        self.change(id, &|game| game.resign(actor.id(), self.context.now())).await
    }

    /// Calls a game off. It is refused where it would be a loss.
    pub async fn abort(&self, actor: &Actor, id: GameId) -> Result<GameState> {
        self.change(id, &|game| {
            game.resign(actor.id(), self.context.now())?;
            if game.can_be_aborted() { Ok(()) } else { Err(Refusal::Outdated) }
        })
        .await
    }

    pub async fn change_level(&self, actor: &Actor, id: GameId, level: Level) -> Result<GameState> {
        let step = self.context.store.read().await?.step_progress(actor.id()).await?.step;
        self.change(id, &|game| game.change_level(actor.id(), level, step, self.context.now()))
            .await
    }

    pub async fn offer_draw(&self, actor: &Actor, id: GameId) -> Result<GameState> {
        self.change(id, &|game| game.offer_draw(actor.id(), self.context.now())).await
    }

    pub async fn accept_draw(&self, actor: &Actor, id: GameId, seen: TurnId) -> Result<GameState> {
        self.change(id, &|game| game.accept_draw(actor.id(), seen, self.context.now())).await
    }

    pub async fn decline_draw(&self, actor: &Actor, id: GameId, seen: TurnId) -> Result<GameState> {
        self.change(id, &|game| game.decline_draw(actor.id(), seen)).await
    }

    /// Commits a game unchanged as a new version, together with what `hook` stores. A front end
    /// that rearranges where a game is shown uses it, so that no move slips in unseen meanwhile.
    pub async fn touch(&self, id: GameId, hook: &mut dyn CommitHook) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        loop {
            let mut game = tx.game(id).await?.ok_or(Refusal::UnknownGame)?;
            if tx.save_game(&mut game, Change::Updated, self.context.now()).await? {
                hook.before_commit(&mut tx, Pending::Touched(&game)).await?;
                return Ok(tx.commit().await?);
            }
        }
    }

    /// Applies `decide` to a game and commits it with its result. If another change got there
    /// first, it decides again on the new state.
    pub(super) async fn change(
        &self,
        id: GameId,
        decide: &(dyn Fn(&mut Game) -> Result<(), Refusal> + Sync),
    ) -> Result<GameState> {
        loop {
            let before = self.context.game(id).await?;
            let mut game = before.clone();
            decide(&mut game)?;
            self.context.play_instant_replies(&mut game).await?;
            if self.save(&before, &mut game).await? {
                self.context.wake_ai(&game);
                return Ok(game.into());
            }
        }
    }

    /// False if the stored game is no longer `before`.
    async fn save(&self, before: &Game, game: &mut Game) -> Result<bool> {
        let Context { store, clock, .. } = &*self.context;
        let (change, has_new_level) =
            (Change::between(before, game), before.level() != game.level());
        if change != Change::Ended && !has_new_level {
            return Ok(store.save_game(game, change, clock.now()).await?);
        }
        let mut tx = store.begin().await?;
        if !tx.save_game(game, change, clock.now()).await? {
            return Ok(false);
        }
        if change == Change::Ended {
            results::record(&self.context, &mut tx, game).await?;
        }
        if has_new_level {
            remember_ai_game(&mut tx, game).await?;
        }
        tx.commit().await?;
        Ok(true)
    }
}
