//! Finished games.

use super::{
    Actor, GameView, Result,
    records::{PAGE_SIZE, Records},
};
use crate::{
    domain::{GameId, MemberId, Refusal},
    store::HistoryQuery,
};

/// One page of a member's finished games, latest first.
pub struct History {
    pub games: Vec<GameView>,
    pub has_next: bool,
}

impl Records {
    pub async fn history(&self, actor: &Actor, member: MemberId, page: u32) -> Result<History> {
        // One more than a page tells whether there is a next.
        let mut games = self
            .finished_games(actor, member, page.saturating_mul(PAGE_SIZE), PAGE_SIZE + 1)
            .await?;
        let has_next = games.len() > PAGE_SIZE as usize;
        games.truncate(PAGE_SIZE as usize);
        Ok(History { games, has_next })
    }

    /// Up to `limit` of the member's games that the actor may see, latest first, after the first `skip`.
    pub async fn finished_games(
        &self,
        actor: &Actor,
        member: MemberId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<GameView>> {
        let mut db = self.context.store.read().await?;
        let games = db
            .history(
                HistoryQuery { member, reader: actor.id(), guild: actor.player.guild },
                skip,
                limit,
            )
            .await?;
        GameView::load_all(&mut db, games, actor.viewer()).await
    }

    /// A finished game that the actor may see.
    pub async fn finished_game(&self, actor: &Actor, id: GameId) -> Result<GameView> {
        let game = self.context.game(id).await?.into();
        let game =
            GameView::load(&mut self.context.store.read().await?, game, actor.viewer()).await?;
        game.outcome.ok_or(Refusal::StillPlaying)?;
        Ok(game)
    }
}
