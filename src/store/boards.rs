//! The messages that show games, and how far each lags behind.

use std::time::Duration;

use sqlx::{any::AnyRow, query};

use super::{
    Address, Db, Link, Result, Sql, Tx,
    addresses::{address, bind_address},
    columns::Columns,
};
use crate::game::{GameId, MemberId, Shard, Timestamp, Version};

/// Which of a game's messages: only players in different channels need a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Main = 0,
    Second = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardKey {
    pub game: GameId,
    pub slot: Slot,
}

impl BoardKey {
    pub fn main(game: GameId) -> Self {
        Self { game, slot: Slot::Main }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardMessage {
    pub key: BoardKey,
    /// Whose board it is, when each player has their own.
    pub owner: Option<MemberId>,
    pub address: Address,
    pub shown: Version,
    pub wanted: Version,
    /// When it may next be drawn; `None` while it cannot be reached.
    pub due_at: Option<Timestamp>,
    /// Failed attempts since it was last drawn.
    pub failures: u32,
}

impl BoardMessage {
    pub fn lags(&self) -> bool {
        self.shown < self.wanted
    }

    /// Whether the member plays on this board.
    pub fn serves(&self, member: MemberId) -> bool {
        self.owner.is_none_or(|owner| owner == member)
    }

    /// Whether it lags because Discord is failing or slow, rather than refusing.
    pub fn is_held_up(&self, now: Timestamp) -> bool {
        let is_late = |due_at| self.failures > 0 || now.since(due_at) > Duration::from_secs(2);
        self.lags() && self.due_at.is_some_and(is_late)
    }

    /// Whether an edit is worth trying, as far as is known.
    pub fn can_be_edited(&self, now: Timestamp) -> bool {
        let has_token = self.address.token.as_ref().is_some_and(|token| token.expires_at > now);
        self.due_at.is_some() && (has_token || self.address.is_in_channel())
    }
}

fn key(row: &AnyRow) -> Result<BoardKey> {
    let slot = if row.int("slot")? == Slot::Main as i64 { Slot::Main } else { Slot::Second };
    Ok(BoardKey { game: GameId(row.int("game_id")?), slot })
}

fn board(row: &AnyRow) -> Result<BoardMessage> {
    Ok(BoardMessage {
        key: key(row)?,
        owner: row.maybe_int("owner_id")?.map(MemberId),
        address: address(row)?,
        shown: Version(row.int("shown_version")?),
        wanted: Version(row.int("wanted_version")?),
        due_at: row.maybe_int("due_at")?.map(Timestamp),
        failures: row.count("failures")?,
    })
}

fn bind_key(sql: &'static str, key: BoardKey) -> Sql {
    query(sql).bind(key.game.0).bind(key.slot as i64)
}

impl<C: Link> Db<C> {
    pub async fn boards(&mut self, game: GameId) -> Result<Vec<BoardMessage>> {
        // Without the cast, SQLite plans this anew for every value.
        let sql = query("SELECT * FROM boards WHERE game_id = CAST($1 AS BIGINT) ORDER BY slot")
            .bind(game.0);
        sql.fetch_all(&mut *self.0).await?.iter().map(board).collect()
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
             ORDER BY due_at LIMIT 500",
        );
        let sql = sql.bind(limit.0).bind(i64::from(shard.total)).bind(i64::from(shard.number));
        sql.fetch_all(&mut *self.0).await?.iter().map(key).collect()
    }
}

impl Tx {
    /// Adds a board, unless the game has one in that slot.
    pub async fn add_board(&mut self, board: &BoardMessage, now: Timestamp) -> Result<()> {
        let sql = bind_key(
            "INSERT INTO boards (game_id, slot, guild_id, shard_key, channel_id, message_id, reach,
                 token, token_role, token_expires_at, owner_id, shown_version, wanted_version,
                 due_at, failures, changed_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 0, $15)
             ON CONFLICT (game_id, slot) DO NOTHING",
            board.key,
        );
        bind_address(sql, &board.address)
            .bind(board.owner.map(|owner| owner.0))
            .bind(board.shown.0)
            .bind(board.wanted.0)
            .bind(board.due_at.map(|due_at| due_at.0))
            .bind(now.0)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    pub async fn set_board_owner(&mut self, key: BoardKey, owner: MemberId) -> Result<()> {
        let sql = bind_key("UPDATE boards SET owner_id = $3 WHERE game_id = $1 AND slot = $2", key);
        sql.bind(owner.0).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn remove_boards(&mut self, game: GameId) -> Result<()> {
        query("DELETE FROM boards WHERE game_id = $1").bind(game.0).execute(&mut *self.0).await?;
        Ok(())
    }

    /// A board that already lags keeps its place in line, or its pause after a failure.
    pub async fn outdate_boards(
        &mut self,
        game: GameId,
        wanted: Version,
        now: Timestamp,
    ) -> Result<()> {
        let sql = query(
            "UPDATE boards SET wanted_version = $2, changed_at = $3, due_at =
                 CASE WHEN due_at IS NULL OR shown_version < wanted_version THEN due_at ELSE $3 END
             WHERE game_id = $1",
        );
        sql.bind(game.0).bind(wanted.0).bind(now.0).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Of two messages the newer is the live one, so news of an older one changes nothing.
    pub(super) async fn board_reached(
        &mut self,
        key: BoardKey,
        address: &Address,
        shown: Option<Version>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = bind_key(
            "UPDATE boards SET guild_id = $3, shard_key = $4, channel_id = $5, message_id = $6,
                 reach = $7, token = $8, token_role = $9, token_expires_at = $10,
                 shown_version = COALESCE($11, shown_version), due_at = $12, failures = 0
             WHERE game_id = $1 AND slot = $2 AND (message_id IS NULL OR message_id <= $6)",
            key,
        );
        let sql = bind_address(sql, address).bind(shown.map(|shown| shown.0)).bind(now.0);
        sql.execute(&mut *self.0).await?;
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
            "UPDATE boards SET due_at = $3, failures = failures + 1
             WHERE game_id = $1 AND slot = $2 AND COALESCE(message_id, 0) = $4
                 AND COALESCE(token, '') = $5",
            board.key,
        );
        let Address { message, token, .. } = &board.address;
        sql.bind(retry_at.map(|at| at.0))
            .bind(message.map_or(0, |message| message.0))
            .bind(token.as_ref().map(|token| token.secret.clone()).unwrap_or_default())
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }
}
