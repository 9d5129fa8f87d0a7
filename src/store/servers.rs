//! What a server's managers decide, and its seasons.

use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Word},
};
use crate::domain::{ChannelId, GuildId, Scope, Season, SeasonId, ServerSettings, Timestamp};

fn season(row: &AnyRow) -> Result<Season> {
    Ok(Season {
        id: SeasonId(row.int("id")?),
        number: row.count("number")?,
        ended_at: Timestamp(row.int("ended_at")?),
    })
}

impl<C: DbConnection> Db<C> {
    /// A DM has the default settings.
    pub async fn server_settings(&mut self, guild: Option<GuildId>) -> Result<ServerSettings> {
        let sql = query("SELECT * FROM servers WHERE id = $1").bind(guild.map(|guild| guild.0));
        let Some(row) = sql.fetch_optional(&mut *self).await? else {
            return Ok(ServerSettings::default());
        };
        let ids = |list: &str| {
            list.split_terminator(',').map(|id| id.parse().ok().map(ChannelId)).collect()
        };
        Ok(ServerSettings {
            channels: row.read("channels", ids)?,
            control: row.maybe_parsed("control")?,
            pings: row.word("pings")?,
            cross_server: row.word("cross_server")?,
            announcements: row.maybe_int("announcements_id")?.map(ChannelId),
            roles: row.word("roles")?,
            language: row.maybe_parsed("language")?,
            announcer_language: row.parsed("announcer_language")?,
        })
    }

    /// The seasons that have ended, latest first.
    pub async fn seasons(&mut self, guild: GuildId) -> Result<Vec<Season>> {
        let sql = query("SELECT * FROM seasons WHERE guild_id = $1 ORDER BY number DESC");
        sql.bind(guild.0).fetch_all(&mut *self).await?.iter().map(season).collect()
    }
}

impl Tx {
    /// Locks a server's settings until the commit.
    pub async fn lock_server(&mut self, guild: GuildId) -> Result<()> {
        let sql = query(
            "INSERT INTO servers (id, channels, pings, cross_server) VALUES ($1, '', 'on', 'on')
             ON CONFLICT (id) DO UPDATE SET id = $1",
        );
        sql.bind(guild.0).execute(&mut *self).await?;
        Ok(())
    }

    /// Changes a server's settings, which stay locked until the commit, and returns the new ones.
    pub async fn amend_server_settings(
        &mut self,
        guild: GuildId,
        amend: impl FnOnce(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        self.lock_server(guild).await?;
        let mut settings = self.server_settings(Some(guild)).await?;
        amend(&mut settings);
        let channels: Vec<_> = settings.channels.iter().map(ChannelId::to_string).collect();
        query(
            "UPDATE servers SET channels = $2, control = $3, pings = $4, cross_server = $5,
                announcements_id = $6, roles = $7, language = $8, announcer_language = $9
            WHERE id = $1",
        )
        .bind(guild.0)
        .bind(channels.join(","))
        .bind(settings.control.as_ref().map(ToString::to_string))
        .bind(settings.pings.word())
        .bind(settings.cross_server.word())
        .bind(settings.announcements.map(|channel| channel.0))
        .bind(settings.roles.word())
        .bind(settings.language.map(|it| it.to_string()))
        .bind(settings.announcer_language.to_string())
        .execute(&mut *self)
        .await?;
        Ok(settings)
    }

    /// Sets the server's records aside as `season`. False if a season of that number has ended.
    pub async fn end_season(&mut self, guild: GuildId, season: Season) -> Result<bool> {
        // A result that is being counted must not carry its old record into the new season.
        // Members are locked in id order, as `lock_members` does.
        let sql = query(
            "INSERT INTO members (id)
             SELECT DISTINCT member_id FROM records WHERE guild_id = $1 ORDER BY member_id
             ON CONFLICT (id) DO UPDATE SET id = excluded.id",
        );
        sql.bind(guild.0).execute(&mut *self).await?;
        let sql = query(
            "INSERT INTO seasons (id, guild_id, number, ended_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let sql = sql
            .bind(season.id.0)
            .bind(guild.0)
            .bind(i64::from(season.number))
            .bind(season.ended_at.0);
        if sql.execute(&mut *self).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let sql = query("UPDATE records SET guild_id = $2 WHERE guild_id = $1");
        sql.bind(guild.0).bind(-season.id.0).execute(&mut *self).await?;
        self.recount_moved(Scope::Server(guild), Scope::Past(season)).await?;
        Ok(true)
    }
}
