//! What a server's managers decide, and its seasons.

use sqlx::{any::AnyRow, query};

use super::{
    Db, Link, Result, Tx,
    columns::{Columns, Word},
};
use crate::game::{ChannelId, GuildId, Scope, Season, TimeControl, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRules {
    /// Where games may start; anywhere, if there are none.
    pub channels: Vec<ChannelId>,
    /// The default clock, if it is not the bot's.
    pub control: Option<TimeControl>,
    pub pings: bool,
    pub cross_server: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { channels: Vec::new(), control: None, pings: true, cross_server: true }
    }
}

impl HouseRules {
    /// Whether games may start in a channel; `parent` holds it, if it is a thread.
    pub fn allow(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_listed = |channel| self.channels.contains(&channel);
        self.channels.is_empty() || is_listed(channel) || parent.is_some_and(is_listed)
    }
}

fn season(row: &AnyRow) -> Result<Season> {
    Ok(Season {
        id: row.int("id")?,
        number: row.count("number")?,
        ended_at: Timestamp(row.int("ended_at")?),
    })
}

impl<C: Link> Db<C> {
    /// A DM has the default rules.
    pub async fn house_rules(&mut self, guild: Option<GuildId>) -> Result<HouseRules> {
        let sql = query("SELECT * FROM servers WHERE id = $1").bind(guild.map(|guild| guild.0));
        let Some(row) = sql.fetch_optional(&mut *self).await? else {
            return Ok(HouseRules::default());
        };
        let ids = |list: &str| {
            list.split_terminator(',').map(|id| id.parse().ok().map(ChannelId)).collect()
        };
        Ok(HouseRules {
            channels: row.parsed("channels", ids)?,
            control: row.maybe_parsed("control", TimeControl::from_key)?,
            pings: row.word("pings")?,
            cross_server: row.word("cross_server")?,
        })
    }

    /// The seasons that have ended, latest first.
    pub async fn seasons(&mut self, guild: GuildId) -> Result<Vec<Season>> {
        let sql = query("SELECT * FROM seasons WHERE guild_id = $1 ORDER BY number DESC");
        sql.bind(guild.0).fetch_all(&mut *self).await?.iter().map(season).collect()
    }
}

impl Tx {
    /// Changes a server's rules, which stay locked until the commit, and returns the new ones.
    pub async fn amend_house_rules(
        &mut self,
        guild: GuildId,
        amend: impl FnOnce(&mut HouseRules),
    ) -> Result<HouseRules> {
        let sql = query(
            "INSERT INTO servers (id, channels, pings, cross_server) VALUES ($1, '', 'on', 'on')
             ON CONFLICT (id) DO UPDATE SET id = $1",
        );
        sql.bind(guild.0).execute(&mut *self).await?;
        let mut rules = self.house_rules(Some(guild)).await?;
        amend(&mut rules);
        let channels: Vec<_> = rules.channels.iter().map(ChannelId::to_string).collect();
        query("UPDATE servers SET channels = $2, control = $3, pings = $4, cross_server = $5 WHERE id = $1")
            .bind(guild.0)
            .bind(channels.join(","))
            .bind(rules.control.map(TimeControl::key))
            .bind(rules.pings.word())
            .bind(rules.cross_server.word())
            .execute(&mut *self)
            .await?;
        Ok(rules)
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
            .bind(season.id)
            .bind(guild.0)
            .bind(i64::from(season.number))
            .bind(season.ended_at.0);
        if sql.execute(&mut *self).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let sql = query("UPDATE records SET guild_id = $2 WHERE guild_id = $1");
        sql.bind(guild.0).bind(-season.id).execute(&mut *self).await?;
        self.recount_moved(Scope::Server(guild), Scope::Past(season)).await?;
        Ok(true)
    }
}
