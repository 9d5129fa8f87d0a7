//! Where the players of a game between members see it, and whether they may meet there.

use super::{
    Event, Referee, Result, now,
    starts::{new_board, new_message},
};
use crate::{
    game::{Game, GameId, MemberId, Player, Refusal},
    referee::Scene,
    store::{Address, BoardKey, BoardMessage, Db, Link, Seen, Slot, Tx},
};

/// A new game, as the member who completed it is to be told.
pub struct Seated {
    pub game: Game,
    /// The board that they are to show; none if they share one that is already in their channel.
    pub board: Option<BoardMessage>,
    /// Where the opponent is looking, or is to be given a board.
    pub opponents_place: Address,
}

/// Why `player` and their opponent may not play each other, if their servers forbid it.
pub(super) async fn cross_server_refusal(
    tx: &mut Tx,
    player: &Player,
    opponent: &Player,
) -> Result<Option<Refusal>> {
    Ok(if player.guild == opponent.guild {
        None
    } else if !tx.house_rules(player.guild).await?.cross_server {
        Some(Refusal::CrossServerOff)
    } else if !tx.house_rules(opponent.guild).await?.cross_server {
        Some(Refusal::CrossServerOffForOpponent)
    } else {
        None
    })
}

/// Whether a game may start here now; the server's list may have changed while someone waited.
pub(super) async fn may_start_at(db: &mut Db<impl Link>, place: &Address) -> Result<bool> {
    Ok(db.house_rules(place.guild).await?.allow(place.channel, place.parent))
}

/// Whether two members at these addresses can play on one message.
pub(super) fn can_share(one: &Address, other: &Address) -> bool {
    one.channel == other.channel && one.seen == Seen::ByAll && other.seen == Seen::ByAll
}

/// Gives a new game its boards: one at `own`, for the member who is about to be answered, and one
/// for the opponent if they cannot share it.
pub(super) async fn add_boards(
    tx: &mut Tx,
    game: Game,
    member: MemberId,
    own: Address,
    other: Address,
) -> Result<Seated> {
    if !may_start_at(tx, &other).await? {
        return Err(Refusal::OpponentsChannelClosed.into());
    }
    let mut board = new_board(&game, Slot::Main, own);
    if !can_share(&board.address, &other) {
        add_opponents_board(tx, &game, member, other.clone()).await?;
        board.owner = Some(member);
    }
    tx.add_board(&board, now()).await?;
    Ok(Seated { game, board: Some(board), opponents_place: other })
}

async fn add_opponents_board(
    tx: &mut Tx,
    game: &Game,
    member: MemberId,
    place: Address,
) -> Result<()> {
    let owner = game.players().map(|(_, player)| player.id).find(|&id| id != member);
    let board = BoardMessage { owner, due_at: Some(now()), ..new_board(game, Slot::Second, place) };
    Ok(tx.add_board(&board, now()).await?)
}

impl Referee {
    /// Leaves a shared board to `member`, who alone can see it, and gives their opponent another.
    pub async fn split_board(
        &self,
        id: GameId,
        member: MemberId,
        opponents_place: Address,
    ) -> Result<()> {
        let mut tx = self.store.begin().await?;
        // Saving it keeps a move from slipping in unseen, and has both boards drawn for their owners.
        let game = loop {
            let mut current = tx.game(id).await?.ok_or(Refusal::UnknownGame)?;
            if tx.save_game(&mut current, now()).await? {
                break current;
            }
        };
        tx.set_board_owner(BoardKey::main(game.id), member).await?;
        add_opponents_board(&mut tx, &game, member, opponents_place).await?;
        tx.commit().await?;
        self.announce(Event::Changed(game.id));
        Ok(())
    }

    /// Has a game timed on the shard of a board that has moved to another server.
    pub async fn follow_board(&self, id: GameId) -> Result<()> {
        self.change(id, |_| Ok(())).await.map(drop)
    }

    /// Keeps the message that a thread was opened on in step with what the thread holds.
    pub async fn add_thread_starter(&self, scene: &Scene, address: Address) -> Result<()> {
        let key = BoardKey { game: scene.id(), slot: Slot::ThreadStarter };
        let mut tx = self.store.begin().await?;
        // Its players may have been quicker than this.
        let board = tx.boards(key.game).await?.into_iter().next().ok_or(Refusal::UnknownGame)?;
        let starter = BoardMessage {
            shown: scene.version(),
            turn: board.turn,
            due_at: Some(now()),
            ..new_message(key, address, board.wanted)
        };
        tx.add_board(&starter, now()).await?;
        Ok(tx.commit().await?)
    }
}
