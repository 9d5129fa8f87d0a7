//! Links to the web board, and the sessions that they become.

use sha2::{Digest, Sha256};
use sqlx::{any::AnyRow, query};
use strum::IntoStaticStr;

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Sql, bind_player, game_id, unreadable},
};
use crate::domain::{
    Channel, ChannelId, Event, GameId, InstanceId, MemberId, Secret, Session, Timestamp,
};

/// A member keeps so many links, and so many sessions. Beyond that, the least recently used go.
const MOST_KEPT: i64 = 20;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SecretKind {
    Link,
    Session,
}

fn hash(secret: &Secret) -> String {
    hex::encode(Sha256::digest(&secret.0))
}

fn bind_secret(sql: &'static str, kind: SecretKind, secret: &Secret) -> Sql {
    query(sql).bind(<&str>::from(kind)).bind(hash(secret))
}

fn session(row: &AnyRow) -> Result<(Session, Timestamp)> {
    let player = row.player("member")?.ok_or_else(|| unreadable("member_id", "NULL"))?;
    let channel = Channel {
        guild: player.guild,
        id: ChannelId(row.int("channel_id")?),
        parent: row.maybe_int("parent_id")?.map(ChannelId),
    };
    let (game, instance) =
        (row.maybe_int("game_id")?.map(GameId), row.maybe_text("instance")?.map(InstanceId));
    let session = Session { player, channel, language: row.parsed("language")?, game, instance };
    Ok((session, Timestamp(row.int("expires_at")?)))
}

impl<C: DbConnection> Db<C> {
    /// What a secret stands for, and until when, unless that is past.
    pub async fn session(
        &mut self,
        kind: SecretKind,
        secret: &Secret,
        now: Timestamp,
    ) -> Result<Option<(Session, Timestamp)>> {
        let sql = "SELECT * FROM sessions WHERE kind = $1 AND hash = $2 AND expires_at > $3";
        let row = bind_secret(sql, kind, secret).bind(now.0).fetch_optional(&mut *self).await?;
        row.as_ref().map(session).transpose()
    }

    /// The game of a member's newest link from a channel, if that lasts beyond `until`.
    pub async fn newest_linked_game(
        &mut self,
        member: MemberId,
        channel: ChannelId,
        until: Timestamp,
    ) -> Result<Option<GameId>> {
        let sql = query(
            "SELECT game_id AS id FROM sessions
             WHERE member_id = $1 AND channel_id = $2 AND kind = 'link' AND expires_at > $3
             ORDER BY expires_at DESC LIMIT 1",
        );
        let row =
            sql.bind(member.0).bind(channel.0).bind(until.0).fetch_optional(&mut *self).await?;
        row.as_ref().map(game_id).transpose()
    }

    pub async fn is_in_instance(
        &mut self,
        member: MemberId,
        instance: &InstanceId,
    ) -> Result<bool> {
        let sql =
            query("SELECT 1 AS found FROM sessions WHERE member_id = $1 AND instance = $2 LIMIT 1");
        Ok(sql.bind(member.0).bind(instance.0.clone()).fetch_optional(&mut *self).await?.is_some())
    }

    pub async fn watched_game(&mut self, secret: &Secret) -> Result<Option<GameId>> {
        let sql = query("SELECT game_id AS id FROM watch_links WHERE secret = $1");
        // PostgreSQL would fail on a NUL, which no secret has.
        let row = sql.bind(secret.0.replace('\0', " ")).fetch_optional(&mut *self).await?;
        row.as_ref().map(game_id).transpose()
    }
}

impl Tx {
    /// The member must be locked.
    pub async fn add_session(
        &mut self,
        kind: SecretKind,
        secret: &Secret,
        session: &Session,
        expires_at: Timestamp,
    ) -> Result<()> {
        let Session { player, channel, language, game, instance } = session;
        let sql = query(
            "DELETE FROM sessions WHERE kind = $1 AND member_id = $2 AND hash NOT IN (
                 SELECT hash FROM sessions WHERE kind = $1 AND member_id = $2 ORDER BY expires_at DESC LIMIT $3
             )",
        );
        sql.bind(<&str>::from(kind))
            .bind(player.id.0)
            .bind(MOST_KEPT - 1)
            .execute(&mut *self)
            .await?;
        let sql = "INSERT INTO sessions (kind, hash, member_id, member_guild_id, member_name, member_username,
                                         channel_id, parent_id, game_id, instance, expires_at, language)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)";
        bind_player(bind_secret(sql, kind, secret), Some(player))
            .bind(channel.id.0)
            .bind(channel.parent.map(|parent| parent.0))
            .bind(game.map(|game| game.0))
            .bind(instance.clone().map(|instance| instance.0))
            .bind(expires_at.0)
            .bind(language.to_string())
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    pub async fn renew_session(&mut self, secret: &Secret, expires_at: Timestamp) -> Result<()> {
        let sql = "UPDATE sessions SET expires_at = $3 WHERE kind = $1 AND hash = $2";
        bind_secret(sql, SecretKind::Session, secret)
            .bind(expires_at.0)
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    /// Of all who try at once, only one gets true.
    pub async fn remove_session(&mut self, kind: SecretKind, secret: &Secret) -> Result<bool> {
        let sql = bind_secret("DELETE FROM sessions WHERE kind = $1 AND hash = $2", kind, secret);
        Ok(sql.execute(&mut *self).await?.rows_affected() == 1)
    }

    /// Removes all of a member's links and sessions. The member must be locked.
    pub async fn end_sessions(&mut self, member: MemberId) -> Result<()> {
        let sql = query("DELETE FROM sessions WHERE member_id = $1").bind(member.0);
        if sql.execute(&mut *self).await?.rows_affected() > 0 {
            self.announce(Event::Member(member));
        }
        Ok(())
    }

    /// The secret of a game's watch link, which is `new` unless it has one already.
    pub async fn watch_secret(&mut self, game: GameId, new: Secret) -> Result<Secret> {
        let sql = query(
            "INSERT INTO watch_links (game_id, secret) VALUES ($1, $2)
             ON CONFLICT (game_id) DO UPDATE SET game_id = $1 RETURNING secret",
        );
        sql.bind(game.0).bind(new.0).fetch_one(&mut *self).await?.text("secret").map(Secret)
    }
}
