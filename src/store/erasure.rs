use sha2::{Digest, Sha256};
use sqlx::query;

use super::{Result, Tx, columns::Columns};
use crate::domain::{Event, InvitationId, MemberId, Timestamp};

/// Each takes the member's id as `$1`. A new table that holds a member's data needs a line here;
/// only `entrants` is changed through its tournament.
/// A server's unlisting is its managers' decision, and stays.
const ERASURES: &[&str] = &[
    // No member has the id 0, and NULL would make the board a shared one, with both names shown.
    "UPDATE boards SET owner_id = 0 WHERE owner_id = $1
         AND game_id IN (SELECT id FROM games WHERE dark_id = $1 OR light_id = $1)",
    "DELETE FROM rating_changes WHERE colour = 'dark' AND game_id IN (SELECT id FROM games WHERE dark_id = $1)",
    "DELETE FROM rating_changes WHERE colour = 'light' AND game_id IN (SELECT id FROM games WHERE light_id = $1)",
    "DELETE FROM watch_links WHERE game_id IN (
         SELECT id FROM games WHERE (dark_id = $1 AND light_id IS NULL) OR (light_id = $1 AND dark_id IS NULL)
     )",
    "DELETE FROM games WHERE (dark_id = $1 AND light_id IS NULL) OR (light_id = $1 AND dark_id IS NULL)",
    "UPDATE games SET version = version + 1, offer = NULL, offer_until = NULL,
         dark_id = NULL, dark_guild_id = NULL, dark_name = NULL, dark_username = NULL
     WHERE dark_id = $1",
    "UPDATE games SET version = version + 1, offer = NULL, offer_until = NULL,
         light_id = NULL, light_guild_id = NULL, light_name = NULL, light_username = NULL
     WHERE light_id = $1",
    "DELETE FROM invitations WHERE host_id = $1 OR invitee_id = $1",
    "DELETE FROM records WHERE member_id = $1",
    "DELETE FROM unlisted WHERE member_id = $1 AND guild_id = 0",
    "DELETE FROM page_seats WHERE member_id = $1",
    "DELETE FROM attempts WHERE member_id = $1",
    "DELETE FROM puzzle_records WHERE member_id = $1",
    "DELETE FROM puzzle_solvers WHERE member_id = $1",
    "DELETE FROM lesson_progress WHERE member_id = $1",
    "DELETE FROM steps WHERE member_id = $1",
    "DELETE FROM reviewed_games WHERE member_id = $1",
    "DELETE FROM mistakes WHERE member_id = $1",
    "DELETE FROM imports WHERE member_id = $1",
    "DELETE FROM awards WHERE member_id = $1",
    "DELETE FROM notices WHERE subject = $1 AND topic IN ('new-leader', 'first-master-win')",
    "DELETE FROM wrong_codes WHERE member_id = $1",
];

/// Names two members, in either order, without storing who they are.
pub(super) fn pair_hash(one: MemberId, other: MemberId) -> i64 {
    let hash = Sha256::digest(format!("{} {}", one.min(other), one.max(other)));
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}

impl Tx {
    /// Erases a member who has no running game. Games against other members stay, with the seat
    /// vacant, and the rated ones started after `capped_since` still count towards the daily cap.
    pub async fn erase(&mut self, member: MemberId, capped_since: Timestamp) -> Result<()> {
        self.keep_for_cap(member, capped_since).await?;
        self.recount_member(member, -1).await?;
        self.end_sessions(member).await?;
        for &sql in ERASURES {
            query(sql).bind(member.0).execute(&mut *self).await?;
        }
        Ok(())
    }

    /// Locks a member's invitations, marks their messages as lagging, and returns how many there are.
    /// Call it before locking the member: accepting takes its locks in that order too.
    pub async fn touch_invitations_of(&mut self, member: MemberId) -> Result<usize> {
        let sql = query(
            "UPDATE invitations SET state = state WHERE host_id = $1 OR invitee_id = $1 RETURNING id",
        );
        let rows = sql.bind(member.0).fetch_all(&mut *self).await?;
        for row in &rows {
            let id = InvitationId(row.int("id")?);
            self.outdate_erased_invitation(id).await?;
            self.announce(Event::InvitationClosed(id));
        }
        Ok(rows.len())
    }

    async fn keep_for_cap(&mut self, member: MemberId, since: Timestamp) -> Result<()> {
        let sql = query(
            "SELECT dark_id, light_id, started_at FROM games
             WHERE (dark_id = $1 AND light_id IS NOT NULL OR light_id = $1 AND dark_id IS NOT NULL)
                 AND stakes = 'rated' AND verdict <> 'aborted' AND started_at > $2",
        );
        for row in sql.bind(member.0).bind(since.0).fetch_all(&mut *self).await? {
            let pair = pair_hash(MemberId(row.int("dark_id")?), MemberId(row.int("light_id")?));
            let sql = query("INSERT INTO forgotten_games (pair, started_at) VALUES ($1, $2)");
            sql.bind(pair).bind(row.int("started_at")?).execute(&mut *self).await?;
        }
        Ok(())
    }

    /// Deletes a member's own row, which also keeps them from starting a game until the commit.
    /// False if there was none.
    pub async fn remove_member(&mut self, member: MemberId) -> Result<bool> {
        let done =
            query("DELETE FROM members WHERE id = $1").bind(member.0).execute(&mut *self).await?;
        Ok(done.rows_affected() == 1)
    }
}
