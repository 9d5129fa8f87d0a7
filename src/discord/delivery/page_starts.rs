//! Chat's part in a game that begins on the web board. It gets a board only where a player has been
//! following in chat: while waiting for a match, or in the game before a rematch.

use async_trait::async_trait;

use super::rows::{add_opponents_board, opponent_of};
use crate::{
    domain::{ChannelId, Game, GameId, Language, MemberId, Session},
    service::{CommitHook, Pending},
    store::{
        StoreError, Tx,
        chat::{BoardMessage, BoardRole},
    },
};

/// The member on the web board, and the channel that they play from.
struct PageStart {
    member: MemberId,
    channel: ChannelId,
    /// That of their Discord.
    language: Language,
}

pub fn boards_for_page(session: &Session) -> Box<dyn CommitHook> {
    Box::new(PageStart {
        member: session.player.id,
        channel: session.channel.id,
        language: session.language,
    })
}

#[async_trait]
impl CommitHook for PageStart {
    async fn before_commit(&mut self, tx: &mut Tx, pending: Pending<'_>) -> Result<(), StoreError> {
        match pending {
            Pending::Match(game) => self.leave_board_to_opponent(tx, game).await,
            Pending::Rematch { game, previous } | Pending::RoomGame { game, room: previous } => {
                self.add_boards_after(tx, game, previous).await
            }
            Pending::Invitation(_) | Pending::AgainstAi(_) | Pending::Touched(_) => Ok(()),
        }
    }
}

impl PageStart {
    /// A shared board hides no names, so it stays shared only with someone in its own channel.
    async fn leave_board_to_opponent(&self, tx: &mut Tx, game: &Game) -> Result<(), StoreError> {
        match (tx.boards(game.id).await?.pop(), opponent_of(game, self.member)) {
            (Some(board), Some(opponent)) if !board.address.is_public_in(self.channel) => {
                tx.set_board_owner(board.key, opponent).await
            }
            _ => Ok(()),
        }
    }

    async fn add_boards_after(
        &self,
        tx: &mut Tx,
        game: &Game,
        previous: GameId,
    ) -> Result<(), StoreError> {
        let (Some(opponent), now) = (opponent_of(game, self.member), game.started_at) else {
            return Ok(());
        };
        let place = |board: BoardMessage| board.next_place();
        let own = tx
            .board_row(previous, self.member)
            .await?
            .map(place)
            .filter(|own| own.address.channel.id == self.channel);
        let theirs = tx.board_row(previous, opponent).await?.map(place);
        let is_shared = [&own, &theirs]
            .iter()
            .all(|place| place.as_ref().is_some_and(|it| it.address.is_public_in(self.channel)));
        if let Some(mut own) = own {
            let starter = own.languages.member;
            own.languages =
                tx.languages(self.member, own.address.channel.guild, self.language).await?;
            if is_shared {
                own.languages.member = starter;
            }
            let (owner, row) = (
                (!is_shared).then_some(self.member),
                BoardMessage::of_game(game, BoardRole::Main, own, now),
            );
            tx.add_board(&BoardMessage { owner, due_at: Some(now), ..row }, now).await?;
        }
        match theirs {
            Some(theirs) if !is_shared => {
                add_opponents_board(tx, game, self.member, theirs, now).await
            }
            _ => Ok(()),
        }
    }
}
