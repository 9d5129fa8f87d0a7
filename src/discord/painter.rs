//! Answering an interaction with a board.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{
    Bot, Result,
    call::Call,
    locks::{Claim, Guard},
    view::View,
    views::{self, Audience},
};
use crate::{
    game::{GameId, MemberId, Refusal, Version},
    referee::{self, Scene, now},
    store::{Address, BoardKey, BoardMessage, Seen},
};

const BRIEF_WAIT: Duration = Duration::from_millis(750);

/// The board that a click was made on.
#[derive(Clone, Copy)]
pub struct Clicked {
    pub key: BoardKey,
    pub audience: Audience,
    /// It lags, and no edit reaches it but the answer to a click.
    pub stranded: bool,
    /// The game's other board, if each player has their own.
    other: Option<BoardKey>,
}

impl Bot {
    /// Finds the clicked board. A message that has been replaced is told so, and gives `None`.
    pub async fn clicked(&self, call: &Call, game: GameId) -> Result<Option<Clicked>> {
        let boards = self.store().read().await?.boards(game).await?;
        let message = call.source.map(|(id, _)| id);
        let here = |owner| Audience { guild: call.player.guild, owner };
        let Some(first) = boards.first() else {
            return Ok(Some(Clicked {
                key: BoardKey::main(game),
                audience: here(None),
                stranded: false,
                other: None,
            }));
        };
        let board = match boards.iter().find(|board| board.address.message == message) {
            Some(board) => board,
            None if first.owner.is_none() => first,
            None => board_of(&boards, call.member()).ok_or(Refusal::NotAPlayer)?,
        };
        // A newer message than the one on record was posted just before a crash, or just now.
        if board.address.message <= message {
            return Ok(Some(Clicked {
                key: board.key,
                audience: here(board.owner),
                stranded: board.lags() && !board.can_be_edited(now()),
                other: boards.iter().map(|other| other.key).find(|&key| key != board.key),
            }));
        }
        call.update(views::moved(&board.address)).await?;
        Ok(None)
    }

    /// Makes a click's `change` with its board claimed, so that no redraw shows the change before
    /// the click's answer does: each picture flickers.
    pub async fn claiming<T>(
        &self,
        clicked: Clicked,
        change: impl Future<Output = referee::Result<T>>,
    ) -> referee::Result<(Claim<'_>, T)> {
        Ok((self.drawing.claim(clicked.key), change.await?))
    }

    /// Answers a click by showing `scene` in its message.
    pub async fn show_clicked(
        self: &Arc<Self>,
        call: &Call,
        clicked: Clicked,
        claim: Claim<'_>,
        scene: &Scene,
    ) -> Result {
        self.refresh_beside(clicked.key.game, clicked.other);
        let drawing = self.wait_briefly_for(clicked.key).await;
        drop(claim);
        let Some(_drawing) = drawing else { return self.acknowledge(call, clicked).await };
        call.update(views::scene(scene, clicked.audience)).await?;
        self.shown(clicked.key, &call.source_address(), scene).await
    }

    /// A board's lock, unless an edit of it takes longer than a member's answer can wait.
    pub async fn wait_briefly_for(&self, key: BoardKey) -> Option<Guard<'_>> {
        timeout(BRIEF_WAIT, self.drawing.lock(key)).await.ok()
    }

    /// Answers a click quietly, and then redraws its board if that lags.
    pub async fn acknowledge(self: &Arc<Self>, call: &Call, clicked: Clicked) -> Result {
        call.acknowledge().await?;
        self.reached(clicked.key, &call.source_address(), None).await?;
        self.refresh_soon(clicked.key.game);
        Ok(())
    }

    /// Answers with a new message, which becomes the board. Discord may have made it private.
    pub async fn show_new(
        &self,
        call: &Call,
        key: BoardKey,
        view: View,
        scene: &Scene,
        seen: Seen,
    ) -> Result<Address> {
        let _drawing = self.drawing.try_lock(key);
        let address = call.reply(view, seen).await?;
        self.shown(key, &address, scene).await?;
        Ok(address)
    }

    /// Notes that a board shows `scene`, and gives back the time for which its player waited.
    pub async fn shown(&self, key: BoardKey, address: &Address, scene: &Scene) -> Result {
        if let Some(game) = scene.game() {
            self.referee.credit_late_board(key, game).await?;
        }
        // Without the message's id, the board stays lagging, and its redraw finds the id.
        self.reached(key, address, address.message.map(|_| scene.version())).await
    }

    pub async fn reached(
        &self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
    ) -> Result {
        Ok(self.store().board_reached(key, address, shown, now()).await?)
    }
}

/// The board on which a member plays.
pub fn board_of(boards: &[BoardMessage], member: MemberId) -> Option<&BoardMessage> {
    boards.iter().find(|board| board.serves(member))
}
