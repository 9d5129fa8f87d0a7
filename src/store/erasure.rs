use sqlx::query;

use super::{Result, Tx, games::game_id};
use crate::game::{GameId, MemberId};

/// Each takes the member's id as `$1`. A new table that holds a member's data needs a line here.
const ERASURES: &[&str] = &[
    "UPDATE boards SET owner_id = 0 WHERE owner_id = $1
         AND game_id IN (SELECT id FROM games WHERE dark_id = $1 OR light_id = $1)",
    "DELETE FROM rating_changes WHERE colour = 'dark' AND game_id IN (SELECT id FROM games WHERE dark_id = $1)",
    "DELETE FROM rating_changes WHERE colour = 'light' AND game_id IN (SELECT id FROM games WHERE light_id = $1)",
    "DELETE FROM games WHERE (dark_id = $1 AND light_id IS NULL) OR (light_id = $1 AND dark_id IS NULL)",
    "UPDATE games SET version = version + 1, offer = NULL,
         dark_id = NULL, dark_guild_id = NULL, dark_name = NULL, dark_username = NULL
     WHERE dark_id = $1",
    "UPDATE games SET version = version + 1, offer = NULL,
         light_id = NULL, light_guild_id = NULL, light_name = NULL, light_username = NULL
     WHERE light_id = $1",
    "DELETE FROM invitations WHERE host_id = $1 OR invitee_id = $1",
    "DELETE FROM records WHERE member_id = $1",
    "DELETE FROM unlisted WHERE member_id = $1",
    "DELETE FROM attempts WHERE member_id = $1",
    "DELETE FROM puzzle_records WHERE member_id = $1",
    "DELETE FROM wrong_codes WHERE member_id = $1",
];

impl Tx {
    /// Erases a member who has no running game. Games against other members stay, with the seat
    /// vacant. Returns the games and invitations whose messages should now be redrawn.
    pub async fn erase(&mut self, member: MemberId) -> Result<Vec<GameId>> {
        let sql = query(
            "UPDATE boards SET wanted_version = wanted_version + 1 WHERE game_id IN (
                 SELECT id FROM games WHERE dark_id = $1 OR light_id = $1
                 UNION SELECT id FROM invitations WHERE host_id = $1 OR invitee_id = $1
             ) RETURNING game_id AS id",
        );
        let shown = sql.bind(member.0).fetch_all(&mut *self.0).await?;
        for &sql in ERASURES {
            query(sql).bind(member.0).execute(&mut *self.0).await?;
        }
        shown.iter().map(game_id).collect()
    }

    /// Deletes a member's own row, which also keeps them from starting a game until the commit.
    /// False if there was none.
    pub async fn remove_member(&mut self, member: MemberId) -> Result<bool> {
        let done =
            query("DELETE FROM members WHERE id = $1").bind(member.0).execute(&mut *self.0).await?;
        Ok(done.rows_affected() == 1)
    }
}
