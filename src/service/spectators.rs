//! Finding a game to watch.

use std::sync::Arc;

use super::{Actor, GameView, Result, Sight, context::Context, sessions};
use crate::domain::{Channel, GameId, Secret, tournament::TournamentGame};

pub const WATCH_PAGE_SIZE: usize = 10;

pub struct LiveGame {
    pub game: GameView,
    /// Where it is played.
    pub channel: Channel,
    pub tournament: Option<TournamentGame>,
}

/// One page of the live games: those between members first, and of them the newest.
pub struct LiveGames {
    pub games: Vec<LiveGame>,
    /// From 0.
    pub page: usize,
    pub total: usize,
}

pub struct Spectators {
    pub(super) context: Arc<Context>,
}

impl Spectators {
    /// The public games of the actor's channel and of those of its threads that they can see, and so
    /// of its tournaments. From a thread, they are those of its channel.
    pub async fn live_games(
        &self,
        actor: &Actor,
        sight: &mut dyn Sight,
        page: usize,
    ) -> Result<LiveGames> {
        let found = match actor.channel {
            Some(here) => {
                self.context
                    .store
                    .read()
                    .await?
                    .games_around(here.parent.unwrap_or(here.id))
                    .await?
            }
            None => Vec::new(),
        };
        let mut visible: Vec<(GameId, Channel)> = Vec::new();
        for (id, channel) in found {
            if visible.last().is_none_or(|last| last.0 != id) && sight.shows(channel).await {
                visible.push((id, channel));
            }
        }
        let total = visible.len();
        let page = page.min(total.saturating_sub(1) / WATCH_PAGE_SIZE);
        let (mut db, mut games) = (self.context.store.read().await?, Vec::new());
        for (id, channel) in visible.into_iter().skip(page * WATCH_PAGE_SIZE).take(WATCH_PAGE_SIZE)
        {
            let Some(game) = db.game(id).await? else { continue };
            let game = GameView::load(&mut db, game.into(), actor.viewer()).await?;
            games.push(LiveGame { game, channel, tournament: db.tournament_game(id).await? });
        }
        Ok(LiveGames { games, page, total })
    }

    /// For a listed game that has no board in chat.
    pub async fn watch_link(&self, live: &LiveGame) -> Result<Secret> {
        sessions::watch_link(&self.context, live.game.id).await
    }
}
