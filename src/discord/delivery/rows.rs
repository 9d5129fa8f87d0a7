//! The rows with which board messages begin.

use async_trait::async_trait;

use crate::{
    domain::{Game, Language, MemberId, Timestamp},
    service::{CommitHook, Pending},
    store::{
        StoreError, Tx,
        chat::{BoardKey, BoardMessage, BoardPlace, BoardRole},
    },
};

pub fn opponent_of(game: &Game, member: MemberId) -> Option<MemberId> {
    game.players().map(|(_, player)| player.id).find(|&id| id != member)
}

/// Gives `member`'s opponent a board of their own, which the redraws post.
pub async fn add_opponents_board(
    tx: &mut Tx,
    game: &Game,
    member: MemberId,
    place: BoardPlace,
    now: Timestamp,
) -> Result<(), StoreError> {
    let (owner, mut row) =
        (opponent_of(game, member), BoardMessage::of_game(game, BoardRole::Second, place, now));
    if let Some(owner) = owner {
        // Their Discord's language is not on record, so the earlier board's stands in for it.
        row.languages =
            tx.languages(owner, row.address.channel.guild, row.languages.member).await?;
    }
    tx.add_board(&BoardMessage { owner, due_at: Some(now), ..row }, now).await
}

/// Leaves a shared board to `member`, who alone can see it, and gives their opponent another.
pub struct Split {
    pub member: MemberId,
    pub language: Language,
    pub opponents_place: BoardPlace,
    pub now: Timestamp,
}

#[async_trait]
impl CommitHook for Split {
    async fn before_commit(&mut self, tx: &mut Tx, pending: Pending<'_>) -> Result<(), StoreError> {
        let Pending::Touched(game) = pending else { return Ok(()) };
        let key = BoardKey::main(game.id);
        tx.set_board_owner(key, self.member).await?;
        tx.set_board_language(key, self.language).await?;
        add_opponents_board(tx, game, self.member, self.opponents_place.clone(), self.now).await
    }
}
