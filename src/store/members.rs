use sqlx::query;

use super::{
    Db, Link, Result, Tx,
    columns::{Columns, Word},
};
use crate::{
    engine::Level,
    game::{MemberId, Player},
    rules::Colour,
};

/// How a member last played the AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub level: Option<Level>,
    pub colour: Option<Colour>,
}

impl<C: Link> Db<C> {
    pub async fn habits(&mut self, member: MemberId) -> Result<Habits> {
        let sql = query("SELECT last_level, last_colour FROM members WHERE id = $1").bind(member.0);
        let Some(row) = sql.fetch_optional(&mut *self.0).await? else {
            return Ok(Habits::default());
        };
        Ok(Habits {
            level: row.maybe_parsed("last_level", Level::from_key)?,
            colour: row.maybe_parsed("last_colour", Colour::from_word)?,
        })
    }
}

impl Tx {
    /// Notes the players' names and locks their rows until the commit, in id order, so that two
    /// transactions never wait for each other.
    pub async fn lock_members(&mut self, mut players: Vec<&Player>) -> Result<()> {
        players.sort_by_key(|player| player.id);
        for player in players {
            let sql = query(
                "INSERT INTO members (id, name) VALUES ($1, $2)
                 ON CONFLICT (id) DO UPDATE SET name = $2",
            );
            sql.bind(player.id.0).bind(player.name.clone()).execute(&mut *self.0).await?;
        }
        Ok(())
    }

    pub async fn set_habits(
        &mut self,
        member: MemberId,
        level: Level,
        colour: Colour,
    ) -> Result<()> {
        let sql = query("UPDATE members SET last_level = $2, last_colour = $3 WHERE id = $1");
        sql.bind(member.0).bind(level.key()).bind(colour.word()).execute(&mut *self.0).await?;
        Ok(())
    }
}
