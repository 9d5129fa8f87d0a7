//! Answering a click on a board with that board's new state.

use std::{sync::Arc, time::Duration};

use super::{Audience, Boards, locks::Claim, views::moved};
use crate::{
    discord::{api::Interaction, error::Result},
    domain::{GameId, Refusal},
    service::{self, BoardView, GameState, InvitationView},
    store::chat::{BoardKey, BoardMessage},
};

/// A board whose token lasts less than this could go out of reach before a game on the web board ends.
const WHILE_AWAY: Duration = Duration::from_secs(12 * 60);

pub struct ClickedBoard<'a> {
    boards: &'a Arc<Boards>,
    interaction: &'a Interaction,
    key: BoardKey,
    audience: Audience,
    /// The board is out of date, and the bot can edit it only by answering a click.
    needs_click: bool,
    needs_token: bool,
    boards_on_record: usize,
}

impl<'a> ClickedBoard<'a> {
    /// A message that has been replaced by a newer board is told so, and gives `None`.
    pub async fn find(
        boards: &'a Arc<Boards>,
        interaction: &'a Interaction,
        game: GameId,
    ) -> Result<Option<Self>> {
        let mut known = boards.store.messages(game).await?;
        known.retain(BoardMessage::is_board);
        let message = interaction.source.map(|(id, _)| id);
        let mut clicked = Self {
            boards,
            interaction,
            key: BoardKey::main(game),
            audience: Audience::of_interaction(interaction),
            needs_click: false,
            needs_token: false,
            boards_on_record: known.len(),
        };
        if !known.is_empty() {
            let board = known.iter().find(|board| board.address.message == message);
            let board = board
                .or(known.iter().find(|board| board.serves(interaction.member())))
                .ok_or(Refusal::NotAPlayer)?;
            // Only an older message has been replaced. A newer one may not be on record yet.
            if board.address.message > message {
                interaction.update(moved(&board.address, Audience::of(board).locale(None))).await?;
                return Ok(None);
            }
            clicked.key = board.key;
            clicked.audience = Audience { guild: interaction.channel.guild, ..Audience::of(board) };
            clicked.needs_click = board.lags() && !board.can_be_edited(boards.now());
            clicked.needs_token = !board.can_be_edited(boards.now() + WHILE_AWAY);
        }
        Ok(Some(clicked))
    }

    /// Runs `change` if the clicked board is the live one, and shows what comes of it there.
    pub async fn change_game(
        boards: &'a Arc<Boards>,
        interaction: &'a Interaction,
        game: GameId,
        change: impl Future<Output = service::Result<GameState>>,
    ) -> Result {
        let Some(clicked) = Self::find(boards, interaction, game).await? else { return Ok(()) };
        match clicked.claiming(change).await {
            Ok((claim, game)) => clicked.show_game(claim, game).await,
            Err(error) => clicked.refuse(error).await,
        }
    }

    /// The same for an invitation that closes without a game.
    pub async fn change_invitation(
        boards: &'a Arc<Boards>,
        interaction: &'a Interaction,
        game: GameId,
        change: impl Future<Output = service::Result<InvitationView>>,
    ) -> Result {
        let Some(clicked) = Self::find(boards, interaction, game).await? else { return Ok(()) };
        match clicked.claiming(change).await {
            Ok((claim, invitation)) => {
                clicked.show(claim, &BoardView::Invitation(invitation)).await
            }
            Err(error) => clicked.refuse(error).await,
        }
    }

    /// Makes `change` with the board claimed, so that no redraw shows it before the click's answer
    /// does: the picture would flicker.
    pub async fn claiming<T>(
        &self,
        change: impl Future<Output = service::Result<T>>,
    ) -> service::Result<(Claim<'a>, T)> {
        let claim = self.boards.locks.claim(self.key, self.boards_on_record <= 1);
        Ok((claim, change.await?))
    }

    /// For a click that will not show the board after all: it is redrawn instead.
    pub fn release(&self, claim: Claim<'_>) {
        drop(claim);
        self.boards.refresh_soon(self.key.game);
    }

    pub async fn show_game(&self, claim: Claim<'_>, game: GameState) -> Result {
        let board = self.boards.service.games.board_view(game, self.audience.viewer()).await?;
        self.show(claim, &board).await
    }

    async fn show(&self, claim: Claim<'_>, board: &BoardView) -> Result {
        let lock = self.boards.lock_briefly(self.key).await;
        drop(claim);
        let Some(_lock) = lock else { return self.acknowledge().await };
        self.interaction.update(self.boards.view(board, self.audience)).await?;
        self.boards.record_shown(self.key, &self.interaction.source_address(), board).await
    }

    /// Answers quietly, and then redraws the board with this click's token if it lags.
    pub async fn acknowledge(&self) -> Result {
        self.interaction.acknowledge().await?;
        self.boards.record_delivery(self.key, &self.interaction.source_address(), None).await?;
        self.boards.refresh_soon(self.key.game);
        Ok(())
    }

    /// Whether it will soon be out of reach, or is already, unless this click is acknowledged.
    pub fn needs_token(&self) -> bool {
        self.needs_token
    }

    /// Answers a refused click. An outdated one is only acknowledged; and a board that nothing but a
    /// click can edit is redrawn before the refusal is shown.
    pub async fn refuse(&self, error: service::Error) -> Result {
        match error {
            service::Error::Refused(Refusal::Outdated) => self.acknowledge().await,
            service::Error::Refused(refusal) if self.needs_click => {
                self.acknowledge().await?;
                Err(refusal.into())
            }
            error => Err(error.into()),
        }
    }
}
