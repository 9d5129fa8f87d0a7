//! The messages that show games, and how far each lags behind.

use std::time::Duration;

use sqlx::{any::AnyRow, query};

use super::addresses::{Address, address, bind_address};
use crate::{
    domain::{
        ChannelId, Game, GameId, Language, Languages, MemberId, Shard, Timestamp, TurnDelivery,
        TurnId, Version,
    },
    store::{
        Db, DbConnection, Result, Tx,
        columns::{Columns, Sql, bind_due},
    },
};

/// Whoever asked for a new message shows it. Only if they have not by now does the sweep step in.
pub(super) const FIRST_SHOWING: Duration = Duration::from_secs(4);

/// Which of a game's messages: only players in different channels need a second. The numbers are
/// the values of the column `slot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardRole {
    Main = 0,
    Second = 1,
    /// No board, but the message that the game's thread was opened on.
    ThreadStarter = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardKey {
    pub game: GameId,
    pub role: BoardRole,
}

impl BoardKey {
    pub fn main(game: GameId) -> Self {
        Self { game, role: BoardRole::Main }
    }
}

/// The thread that a tournament's board has to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnThread {
    /// The board is not drawn until that has been tried.
    Wanted,
    Opened(ChannelId),
}

/// Where a new board goes, and the languages that it has there.
#[derive(Clone, Debug)]
pub struct BoardPlace {
    pub address: Address,
    pub languages: Languages,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardMessage {
    pub key: BoardKey,
    /// Whose board it is, when each player has their own.
    pub owner: Option<MemberId>,
    pub address: Address,
    /// As they were when it began, for its owner or else for whoever started it.
    pub languages: Languages,
    pub thread: Option<OwnThread>,
    pub shown: Version,
    pub wanted: Version,
    /// The turn that it should show; `None` for an invitation.
    pub turn: Option<TurnId>,
    /// Whether that turn is still on its way, and has not been refused.
    pub is_awaited: bool,
    /// When it may next be drawn; `None` while it cannot be reached.
    pub due_at: Option<Timestamp>,
    /// Failed attempts since it was last drawn.
    pub failures: u32,
}

impl BoardMessage {
    /// A row for a message that has yet to show anything.
    pub fn new(key: BoardKey, place: BoardPlace, wanted: Version, now: Timestamp) -> Self {
        Self {
            key,
            owner: None,
            address: place.address,
            languages: place.languages,
            thread: None,
            shown: Version::NOTHING,
            wanted,
            turn: None,
            is_awaited: false,
            due_at: Some(now + FIRST_SHOWING),
            failures: 0,
        }
    }

    /// The same for a game, whose clock waits for it.
    pub fn of_game(game: &Game, role: BoardRole, place: BoardPlace, now: Timestamp) -> Self {
        let row = Self::new(BoardKey { game: game.id, role }, place, game.version, now);
        Self { turn: Some(game.turn_id), is_awaited: true, ..row }
    }

    /// For a board that follows this one.
    pub fn next_place(&self) -> BoardPlace {
        BoardPlace { address: self.address.next_message(), languages: self.languages }
    }

    pub fn is_board(&self) -> bool {
        self.key.role != BoardRole::ThreadStarter
    }

    /// The thread that the bot has named after the players. One that was opened on a message has its id.
    pub fn named_thread(&self) -> Option<ChannelId> {
        match (self.thread, self.address.message) {
            (Some(OwnThread::Opened(thread)), _) => Some(thread),
            (_, Some(starter)) if !self.is_board() => Some(ChannelId(starter.0)),
            _ => None,
        }
    }

    pub fn lags(&self) -> bool {
        self.shown < self.wanted
    }

    /// Whether the member plays on this board.
    pub fn serves(&self, member: MemberId) -> bool {
        self.owner.is_none_or(|owner| owner == member)
    }

    /// Whether an edit is worth trying, as far as is known.
    pub fn can_be_edited(&self, now: Timestamp) -> bool {
        let has_token = self.address.token.as_ref().is_some_and(|token| token.expires_at > now);
        self.due_at.is_some() && (has_token || self.address.takes_bot_token())
    }
}

fn key(row: &AnyRow) -> Result<BoardKey> {
    let role = match row.int("slot")? {
        0 => BoardRole::Main,
        1 => BoardRole::Second,
        _ => BoardRole::ThreadStarter,
    };
    Ok(BoardKey { game: GameId(row.int("game_id")?), role })
}

fn board(row: &AnyRow) -> Result<BoardMessage> {
    Ok(BoardMessage {
        key: key(row)?,
        owner: row.maybe_int("owner_id")?.map(MemberId),
        address: address(row)?,
        languages: Languages {
            member: row.parsed("language")?,
            server: row.maybe_parsed("server_language")?,
        },
        thread: row.maybe_int("thread_id")?.map(|id| match id {
            0 => OwnThread::Wanted,
            id => OwnThread::Opened(ChannelId(id)),
        }),
        shown: Version(row.int("shown_version")?),
        wanted: Version(row.int("wanted_version")?),
        turn: row.maybe_int("turn")?.map(|turn| TurnId(turn as u32)),
        is_awaited: row.maybe_int("awaited_version")?.is_some(),
        due_at: row.maybe_int("due_at")?.map(Timestamp),
        failures: row.count("failures")?,
    })
}

pub(super) fn bind_key(sql: &'static str, key: BoardKey) -> Sql {
    query(sql).bind(key.game.0).bind(key.role as i64)
}

impl<C: DbConnection> Db<C> {
    /// The messages on which a game is played.
    pub async fn boards(&mut self, game: GameId) -> Result<Vec<BoardMessage>> {
        let mut messages = self.messages(game).await?;
        messages.retain(BoardMessage::is_board);
        Ok(messages)
    }

    /// A game's boards, and the starter of its thread.
    pub async fn messages(&mut self, game: GameId) -> Result<Vec<BoardMessage>> {
        // Without the cast, SQLite plans this anew for every value.
        let sql = query("SELECT * FROM boards WHERE game_id = CAST($1 AS BIGINT) ORDER BY slot")
            .bind(game.0);
        sql.fetch_all(&mut *self).await?.iter().map(board).collect()
    }

    /// How far a game's turn has come on its way to a member's board.
    pub async fn turn_delivery(&mut self, game: GameId, member: MemberId) -> Result<TurnDelivery> {
        Ok(match self.board_row(game, member).await?.filter(|board| board.is_awaited) {
            None => TurnDelivery::Done,
            Some(board) if board.failures == 0 => TurnDelivery::FirstAttempt,
            Some(_) => TurnDelivery::Retrying,
        })
    }

    /// The board on which a member plays.
    pub async fn board_row(
        &mut self,
        game: GameId,
        member: MemberId,
    ) -> Result<Option<BoardMessage>> {
        Ok(self.boards(game).await?.into_iter().find(|board| board.serves(member)))
    }

    /// A shard's boards that lag and were due before `limit`, longest waiting first.
    pub async fn lagging_boards(
        &mut self,
        shard: Shard,
        limit: Timestamp,
    ) -> Result<Vec<BoardKey>> {
        let sql = query(
            "SELECT game_id, slot FROM boards
             WHERE shown_version < wanted_version AND due_at <= $1 AND shard_key % $2 = $3
                AND COALESCE(thread_id, 1) <> 0
             ORDER BY due_at LIMIT 500",
        );
        let sql = bind_due(sql, limit, shard);
        sql.fetch_all(&mut *self).await?.iter().map(key).collect()
    }
}

impl Tx {
    /// Adds a board, unless the game has one in that role.
    pub async fn add_board(&mut self, board: &BoardMessage, now: Timestamp) -> Result<()> {
        let sql = bind_key(
            "INSERT INTO boards (game_id, slot, guild_id, shard_key, channel_id, message_id, reach,
                 token, token_role, token_expires_at, parent_id, owner_id, shown_version,
                 wanted_version, due_at, failures, changed_at, turn, awaited_version, thread_id,
                 language, server_language)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, 0, $16, $17, $18,
                 $19, $20, $21)
             ON CONFLICT (game_id, slot) DO NOTHING",
            board.key,
        );
        bind_address(sql, &board.address)
            .bind(board.owner.map(|owner| owner.0))
            .bind(board.shown.0)
            .bind(board.wanted.0)
            .bind(board.due_at.map(|due_at| due_at.0))
            .bind(now.0)
            .bind(board.turn.map(|turn| i64::from(turn.0)))
            .bind(board.is_awaited.then_some(board.wanted.0))
            .bind(board.thread.map(|thread| match thread {
                OwnThread::Wanted => 0,
                OwnThread::Opened(id) => id.0,
            }))
            .bind(board.languages.member.to_string())
            .bind(board.languages.server.map(|it| it.to_string()))
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    pub async fn set_board_owner(&mut self, key: BoardKey, owner: MemberId) -> Result<()> {
        let sql = bind_key("UPDATE boards SET owner_id = $3 WHERE game_id = $1 AND slot = $2", key);
        sql.bind(owner.0).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn set_board_language(&mut self, key: BoardKey, language: Language) -> Result<()> {
        let sql = bind_key("UPDATE boards SET language = $3 WHERE game_id = $1 AND slot = $2", key);
        sql.bind(language.to_string()).execute(&mut *self).await?;
        Ok(())
    }

    /// The same for all of a member's own boards: those that they own, play the AI on, or wait on for
    /// an opponent from elsewhere.
    pub async fn set_own_boards_language(
        &mut self,
        member: MemberId,
        language: Language,
    ) -> Result<()> {
        let sql = query(
            "UPDATE boards SET language = $2 WHERE owner_id = $1 OR game_id IN (
                 SELECT id FROM games WHERE (dark_id = $1 OR light_id = $1) AND level IS NOT NULL
                 UNION ALL
                 SELECT id FROM invitations WHERE host_id = $1 AND state = 'open' AND kind IN ('room', 'quick')
             )",
        );
        sql.bind(member.0).bind(language.to_string()).execute(&mut *self).await?;
        Ok(())
    }

    /// Notes that a turn has reached a member by another way than their board.
    pub async fn note_turn_seen(
        &mut self,
        game: GameId,
        member: MemberId,
        turn: TurnId,
    ) -> Result<()> {
        let sql = query(
            "UPDATE boards SET awaited_version = NULL WHERE game_id = $1 AND COALESCE(owner_id, $2) = $2 AND turn = $3",
        );
        sql.bind(game.0).bind(member.0).bind(i64::from(turn.0)).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn remove_boards(&mut self, game: GameId) -> Result<()> {
        query("DELETE FROM boards WHERE game_id = $1").bind(game.0).execute(&mut *self).await?;
        Ok(())
    }

    /// Of two messages the newer is the live one, so news of an older one changes nothing.
    pub(in crate::store) async fn record_delivery(
        &mut self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
        due_at: Timestamp,
    ) -> Result<()> {
        let sql = bind_key(
            "UPDATE boards SET guild_id = $3, shard_key = $4, channel_id = $5, message_id = $6,
                 reach = $7, token = $8, token_role = $9, token_expires_at = $10, parent_id = $11,
                 shown_version = COALESCE($12, shown_version), due_at = $13, failures = 0,
                 awaited_version = CASE WHEN $12 >= awaited_version THEN NULL ELSE awaited_version END
             WHERE game_id = $1 AND slot = $2 AND (message_id IS NULL OR message_id <= $6)",
            key,
        );
        let sql = bind_address(sql, address).bind(shown.map(|shown| shown.0)).bind(due_at.0);
        sql.execute(&mut *self).await?;
        Ok(())
    }

    /// Notes a failed attempt on `board`, unless it has moved or got a new token since it was read.
    /// Without `retry_at`, it is left alone until someone clicks it.
    pub async fn board_failed(
        &mut self,
        board: &BoardMessage,
        retry_at: Option<Timestamp>,
    ) -> Result<()> {
        let sql = bind_key(
            "UPDATE boards SET due_at = $3, failures = failures + 1,
                 awaited_version = CASE WHEN $3 IS NOT NULL THEN awaited_version END
             WHERE game_id = $1 AND slot = $2 AND COALESCE(message_id, 0) = $4
                 AND COALESCE(token, '') = $5",
            board.key,
        );
        let Address { message, token, .. } = &board.address;
        sql.bind(retry_at.map(|at| at.0))
            .bind(message.map_or(0, |message| message.0))
            .bind(token.as_ref().map(|token| token.secret.clone()).unwrap_or_default())
            .execute(&mut *self)
            .await?;
        Ok(())
    }
}
