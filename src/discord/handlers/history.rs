//! Looking back at finished games, and sharing them.

use super::records::subject;
use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        command::Options,
        view::View,
        views::{self, Audience, Bookmark, PAGE_SIZE},
    },
    game::{Game, GameId, MemberId, Origin, Refusal},
    render::Theme,
    store::Shelf,
};

impl Bot {
    /// Hides the names that the caller may not see. `named` is someone whom they know already.
    pub(super) async fn veil(
        &self,
        call: &Call,
        game: &mut Game,
        named: MemberId,
    ) -> Result<Audience> {
        let audience = Audience { guild: call.player.guild, owner: Some(named) };
        let mut preferences = self.store().read().await?.players_preferences(game).await?;
        if let Ok(own) = game.colour_of(call.member()) {
            preferences[own].shares_name = true;
        }
        audience.veil(game, preferences);
        Ok(audience)
    }

    /// A finished game that the caller may look at.
    pub(super) async fn finished_game(&self, call: &Call, id: GameId) -> Result<Game> {
        let game = self.referee.game(id).await?;
        if game.origin == Origin::Private {
            game.colour_of(call.member())?;
        }
        game.outcome.ok_or(Refusal::StillPlaying)?;
        Ok(game)
    }

    pub(super) async fn theme(&self, call: &Call) -> Result<Theme> {
        Ok(self.store().read().await?.preferences(call.member()).await?.theme)
    }

    pub(super) async fn history(&self, call: &Call, options: &Options<'_>) -> Result {
        let bookmark = Bookmark { member: subject(call, options)?.id, page: 0 };
        Ok(call.whisper(self.history_page(call, bookmark).await?).await?)
    }

    pub(super) async fn history_page(&self, call: &Call, bookmark: Bookmark) -> Result<View> {
        let shelf =
            Shelf { member: bookmark.member, reader: call.member(), guild: call.player.guild };
        let skip = bookmark.page.saturating_mul(PAGE_SIZE);
        // One more than a page tells whether there is a next.
        let mut games = self.store().read().await?.history(shelf, skip, PAGE_SIZE + 1).await?;
        if games.is_empty() {
            return Err(advice("There are no finished games to show. `/reversi play` starts one."));
        }
        for game in &mut games {
            self.veil(call, game, bookmark.member).await?;
        }
        Ok(views::history(&games, bookmark))
    }

    pub(super) async fn replay(
        &self,
        call: &Call,
        id: GameId,
        moves: u32,
        bookmark: Bookmark,
    ) -> Result {
        let mut game = self.finished_game(call, id).await?;
        let audience = self.veil(call, &mut game, bookmark.member).await?;
        Ok(call
            .update(views::replay(
                &game,
                moves as usize,
                bookmark,
                audience,
                self.theme(call).await?,
            ))
            .await?)
    }

    pub(super) async fn share(&self, call: &Call, id: GameId) -> Result {
        let mut game = self.finished_game(call, id).await?;
        self.veil(call, &mut game, call.member()).await?;
        let view = views::share(&game, call.member(), self.theme(call).await?);
        // Sixty pictures take a moment, and so does their upload.
        call.defer_privately().await?;
        Ok(call.update_reply(view).await?)
    }
}
