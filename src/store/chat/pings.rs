use sqlx::{any::AnyRow, query};

use super::addresses::{Address, address, bind_address};
use crate::{
    domain::{GameId, Shard, Timestamp},
    rules::Colour,
    store::{
        Db, DbConnection, Result, Tx,
        columns::{Columns, Word, game_id},
    },
};

/// A message that called a player to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ping {
    pub game: GameId,
    pub colour: Colour,
    /// How many moves the game had then.
    pub moves: usize,
    pub address: Address,
}

fn ping(row: &AnyRow) -> Result<Ping> {
    Ok(Ping {
        game: GameId(row.int("game_id")?),
        colour: row.word("colour")?,
        moves: row.count("moves")? as usize,
        address: address(row)?,
    })
}

impl<C: DbConnection> Db<C> {
    pub(super) async fn pings(&mut self, game: GameId) -> Result<Vec<Ping>> {
        let sql = query("SELECT * FROM pings WHERE game_id = $1").bind(game.0);
        sql.fetch_all(&mut *self).await?.iter().map(ping).collect()
    }

    /// A shard's games with a ping that has outlived them, or that is out of reach from `soon` on.
    pub(super) async fn games_with_leftover_pings(
        &mut self,
        shard: Shard,
        soon: Timestamp,
    ) -> Result<Vec<GameId>> {
        let sql = query(
            "SELECT DISTINCT game_id AS id FROM pings WHERE shard_key % $1 = $2
                 AND ((reach <> 'channel' AND token_expires_at < $3) OR NOT EXISTS
                     (SELECT 1 FROM games WHERE games.id = pings.game_id
                         AND (ended_at IS NULL OR offer_until IS NOT NULL)))
             LIMIT 100",
        );
        let sql = sql.bind(i64::from(shard.total)).bind(i64::from(shard.number)).bind(soon.0);
        sql.fetch_all(&mut *self).await?.iter().map(game_id).collect()
    }
}

impl Tx {
    /// Records a ping, and returns the one whose place it takes.
    pub(super) async fn replace_ping(&mut self, new: &Ping) -> Result<Option<Ping>> {
        let sql = query("DELETE FROM pings WHERE game_id = $1 AND colour = $2 RETURNING *");
        let old = sql.bind(new.game.0).bind(new.colour.word()).fetch_all(&mut *self).await?;
        let sql = query(
            "INSERT INTO pings (game_id, colour, moves, guild_id, shard_key, channel_id, message_id,
                 reach, token, token_role, token_expires_at, parent_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        );
        let sql = sql.bind(new.game.0).bind(new.colour.word()).bind(new.moves as i64);
        bind_address(sql, &new.address).execute(&mut *self).await?;
        old.first().map(ping).transpose()
    }

    pub(super) async fn remove_ping(&mut self, ping: &Ping) -> Result<()> {
        let sql = query("DELETE FROM pings WHERE game_id = $1 AND COALESCE(message_id, 0) = $2");
        let message = ping.address.message.map_or(0, |message| message.0);
        sql.bind(ping.game.0).bind(message).execute(&mut *self).await?;
        Ok(())
    }
}
