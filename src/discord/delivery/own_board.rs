//! The board on which a member plays, for a command that is not a click on it.

use std::time::Duration;

use tokio::time::timeout;

use super::{Audience, Boards, views::moved};
use crate::{
    discord::{api::Interaction, error::Result},
    domain::{Game, GameId, Refusal, Version},
    locale::Locale,
    service::{GameState, NoHook},
    store::chat::{Address, BoardMessage, BoardPlace, Visibility},
};

/// How long to wait for an edit that only tells whether a board is still there.
const PROBE_WAIT: Duration = Duration::from_millis(1500);

pub struct OwnBoard<'a> {
    boards: &'a Boards,
    interaction: &'a Interaction,
    row: BoardMessage,
}

impl<'a> OwnBoard<'a> {
    /// `None` if the member has no board of this game in chat.
    pub async fn find(
        boards: &'a Boards,
        interaction: &'a Interaction,
        game: GameId,
    ) -> Result<Option<Self>> {
        let row = boards.store.board_row(game, interaction.member()).await?;
        Ok(row.map(|row| Self { boards, interaction, row }))
    }

    pub fn address(&self) -> &Address {
        &self.row.address
    }

    pub fn is_here(&self) -> bool {
        self.row.address.channel.id == self.interaction.channel.id
    }

    pub fn can_be_edited(&self) -> bool {
        self.row.can_be_edited(self.boards.now())
    }

    /// A board that two members share leaves its channel only if it is lost there, so that nobody can
    /// take it where their opponent cannot see it.
    pub fn can_be_brought(&self, game: &Game) -> bool {
        let guild = self.interaction.channel.guild;
        let is_lost_nearby =
            guild.is_some() && guild == self.row.address.channel.guild && self.row.due_at.is_none();
        !self.is_shared(game) || self.is_here() || is_lost_nearby
    }

    fn is_shared(&self, game: &Game) -> bool {
        game.level().is_none() && self.row.owner.is_none()
    }

    async fn reload(&mut self) -> Result {
        let row = self.boards.store.board_row(self.row.key.game, self.interaction.member()).await?;
        self.row = row.ok_or(Refusal::UnknownGame)?;
        Ok(())
    }

    /// A board that is being posted is not on record yet, and could not be taken away.
    pub async fn wait_until_posted(&mut self) -> Result {
        drop(self.boards.lock_briefly(self.row.key).await);
        self.reload().await
    }

    /// Finds out whether the board is lost, which only an edit tells.
    pub async fn probe(&mut self) -> Result {
        self.boards
            .record_delivery(self.row.key, &self.row.address, Some(Version::NOTHING))
            .await?;
        if let Ok(refreshed) = timeout(PROBE_WAIT, self.boards.refresh(self.row.key.game)).await {
            refreshed?;
        }
        self.reload().await
    }

    /// Answers with the board as a new message, and takes the old one away.
    pub async fn repost(mut self, game: GameState) -> Result {
        let (Self { boards, interaction, .. }, old, was_shared) =
            (&self, self.row.clone(), self.is_shared(&game));
        let (id, audience) =
            (game.id, Audience { guild: interaction.channel.guild, ..Audience::of(&old) });
        let board = boards.service.games.board_view(game, audience.viewer()).await?;
        let view = boards.view(&board, audience);
        let address =
            boards.post(interaction, old.key, &board, view, old.address.visibility).await?;
        if was_shared && address.visibility == Visibility::Private {
            let place = BoardPlace { address: old.address, languages: old.languages };
            return boards.split(id, interaction, place).await;
        }
        if address.channel.guild != old.address.channel.guild {
            // A game is timed on the shard of its board, which a commit looks up.
            boards.service.games.touch(id, &mut NoHook).await?;
        }
        self.reload().await?;
        if old.address.message.is_some() && self.row.address.message != old.address.message {
            self.retire(&old.address, audience.locale_of(Some(&board))).await;
        }
        Ok(())
    }

    async fn retire(&self, old: &Address, locale: Locale) {
        let (messages, _lock) = (&self.boards.messages, self.boards.locks.lock(self.row.key).await);
        let retired = if self.row.address.channel.id == old.channel.id {
            messages.delete(old).await
        } else {
            messages.show(old, moved(&self.row.address, locale)).await.map(drop)
        };
        if let Err(failure) = retired {
            // Its next click retires it.
            tracing::debug!("an old board of game {} stays: {failure}", self.row.key.game);
        }
    }
}
