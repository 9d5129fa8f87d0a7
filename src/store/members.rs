use sqlx::query;

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, Word},
};
use crate::{
    domain::{Game, GuildId, Language, Languages, MemberId, Preferences},
    engine::Level,
    rules::{ByColour, Colour},
};

/// How a member last played the AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LastAiGame {
    pub level: Option<Level>,
    pub colour: Option<Colour>,
}

impl<C: DbConnection> Db<C> {
    pub async fn preferences(&mut self, member: MemberId) -> Result<Preferences> {
        let sql = query("SELECT pings, theme, name_sharing, language FROM members WHERE id = $1")
            .bind(member.0);
        let Some(row) = sql.fetch_optional(&mut *self).await? else {
            return Ok(Preferences::default());
        };
        Ok(Preferences {
            pings: row.parsed("pings")?,
            theme: row.parsed("theme")?,
            shares_name: row.word("name_sharing")?,
            language: row.maybe_parsed("language")?,
        })
    }

    /// Those that apply to a member whose Discord is in `discord`.
    pub async fn languages(
        &mut self,
        member: MemberId,
        guild: Option<GuildId>,
        discord: Language,
    ) -> Result<Languages> {
        let sql = query(
            "SELECT (SELECT language FROM members WHERE id = $1) AS chosen,
                    (SELECT language FROM servers WHERE id = $2) AS server",
        );
        let row = sql.bind(member.0).bind(guild.map(|it| it.0)).fetch_one(&mut *self).await?;
        let member = row.maybe_parsed("chosen")?.unwrap_or(discord);
        Ok(Languages { member, server: row.maybe_parsed("server")? })
    }

    pub async fn players_preferences(&mut self, game: &Game) -> Result<ByColour<Preferences>> {
        let mut preferences = ByColour::default();
        for colour in Colour::BOTH {
            if let Some(player) = game.seats[colour].player() {
                preferences[colour] = self.preferences(player.id).await?;
            }
        }
        Ok(preferences)
    }

    pub async fn last_ai_game(&mut self, member: MemberId) -> Result<LastAiGame> {
        let sql = query("SELECT last_level, last_colour FROM members WHERE id = $1").bind(member.0);
        let Some(row) = sql.fetch_optional(&mut *self).await? else {
            return Ok(LastAiGame::default());
        };
        Ok(LastAiGame {
            level: row.maybe_parsed("last_level")?,
            colour: row.maybe_read("last_colour", Colour::from_word)?,
        })
    }
}

impl Tx {
    /// Locks the members' rows until the commit, in id order, so that two
    /// transactions never wait for each other.
    pub async fn lock_members(&mut self, mut members: Vec<MemberId>) -> Result<()> {
        members.sort();
        for member in members {
            let sql = query(
                "INSERT INTO members (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET id = $1",
            );
            sql.bind(member.0).execute(&mut *self).await?;
        }
        Ok(())
    }

    /// What `last` leaves out stays as it was.
    pub async fn set_last_ai_game(&mut self, member: MemberId, last: LastAiGame) -> Result<()> {
        let sql = query(
            "UPDATE members SET last_level = COALESCE($2, last_level), last_colour = COALESCE($3, last_colour)
             WHERE id = $1",
        );
        let sql = sql.bind(member.0).bind(last.level.as_ref().map(ToString::to_string));
        sql.bind(last.colour.map(|colour| colour.word())).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn set_preferences(
        &mut self,
        member: MemberId,
        preferences: Preferences,
    ) -> Result<()> {
        let Preferences { pings, theme, shares_name, language } = preferences;
        let sql = query(
            "UPDATE members SET pings = $2, theme = $3, name_sharing = $4, language = $5 WHERE id = $1",
        );
        let sql = sql
            .bind(member.0)
            .bind(pings.to_string())
            .bind(theme.to_string())
            .bind(shares_name.word())
            .bind(language.map(|it| it.to_string()));
        sql.execute(&mut *self).await?;
        Ok(())
    }
}
