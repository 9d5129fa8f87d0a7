//! Where this database's bot has registered its commands: in a server, or with `None` globally.

use sqlx::query;

use crate::{
    domain::{ApplicationId, GuildId},
    store::{
        Db, DbConnection, Result, Tx,
        columns::{Columns, Sql},
    },
};

fn bind(sql: &'static str, application: ApplicationId, guild: Option<GuildId>) -> Sql {
    query(sql).bind(application.0).bind(guild.map_or(0, |guild| guild.0))
}

impl<C: DbConnection> Db<C> {
    pub(super) async fn registrations(
        &mut self,
        application: ApplicationId,
    ) -> Result<Vec<Option<GuildId>>> {
        let sql = query("SELECT guild_id FROM registrations WHERE application_id = $1");
        let rows = sql.bind(application.0).fetch_all(&mut *self).await?;
        let guild = |id| (id != 0).then_some(GuildId(id));
        rows.iter().map(|row| row.int("guild_id").map(guild)).collect()
    }
}

impl Tx {
    pub(super) async fn add_registration(
        &mut self,
        application: ApplicationId,
        guild: Option<GuildId>,
    ) -> Result<()> {
        let sql = "INSERT INTO registrations (application_id, guild_id) VALUES ($1, $2)
            ON CONFLICT DO NOTHING";
        bind(sql, application, guild).execute(&mut *self).await?;
        Ok(())
    }

    pub(super) async fn remove_registration(
        &mut self,
        application: ApplicationId,
        guild: Option<GuildId>,
    ) -> Result<()> {
        let sql = "DELETE FROM registrations WHERE application_id = $1 AND guild_id = $2";
        bind(sql, application, guild).execute(&mut *self).await?;
        Ok(())
    }
}
