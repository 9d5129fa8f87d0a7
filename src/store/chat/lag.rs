//! Marking boards as lagging. It is done in the transaction that changes what they show, whichever
//! front end asked for that, so a crash leaves no board behind unnoticed.

use sqlx::query;

use super::boards::{BoardKey, BoardRole, bind_key};
use crate::{
    domain::{
        Change, Event, Game, Invitation, InvitationId, MemberId, Shard, Timestamp, TurnId, Version,
    },
    store::{Result, Tx, columns::game_id},
};

impl Tx {
    /// Marks a game's boards as lagging, and its thread's starter too when it begins or has ended.
    pub(in crate::store) async fn outdate_boards(
        &mut self,
        game: &Game,
        now: Timestamp,
    ) -> Result<()> {
        let is_news = game.version == Version::STARTED || game.outcome.is_some();
        let last = if is_news { BoardRole::ThreadStarter } else { BoardRole::Second };
        self.outdate(BoardKey { game: game.id, role: last }, game.version, Some(game.turn_id), now)
            .await
    }

    pub(in crate::store) async fn outdate_invitation(
        &mut self,
        invitation: &Invitation,
        now: Timestamp,
    ) -> Result<()> {
        let last = BoardKey { game: invitation.id.game(), role: BoardRole::ThreadStarter };
        self.outdate(last, invitation.version(), None, now).await
    }

    /// A board keeps its place in line, and its pause after an edit or a failure. The casts are
    /// for SQLite, as in [`messages`](crate::store::Db::messages).
    async fn outdate(
        &mut self,
        last: BoardKey,
        wanted: Version,
        turn: Option<TurnId>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = bind_key(
            "UPDATE boards SET wanted_version = $3, changed_at = $4, turn = $5,
                 due_at = CASE WHEN due_at IS NULL OR due_at > $4 OR shown_version < wanted_version
                     THEN due_at ELSE $4 END,
                 awaited_version = CASE WHEN due_at IS NOT NULL AND COALESCE(turn, -1) <> $5
                     THEN $3 ELSE awaited_version END
             WHERE game_id = CAST($1 AS BIGINT) AND slot <= CAST($2 AS BIGINT)",
            last,
        );
        let sql = sql.bind(wanted.0).bind(now.0).bind(turn.map(|turn| i64::from(turn.0)));
        sql.execute(&mut *self).await?;
        Ok(())
    }

    /// Gives a new version to each of a member's games that is running or on a board, since how they
    /// are named has changed, and returns how many there are.
    /// Call it before locking the member: a result takes its locks in that order too.
    pub async fn touch_games_of(&mut self, member: MemberId) -> Result<usize> {
        let sql = query(
            "SELECT id FROM games WHERE (dark_id = $1 OR light_id = $1)
                 AND (ended_at IS NULL OR EXISTS (SELECT 1 FROM boards WHERE game_id = games.id))
             ORDER BY id",
        );
        let rows = sql.bind(member.0).fetch_all(&mut *self).await?;
        let games = rows.iter().map(game_id).collect::<Result<Vec<_>>>()?;
        // One by one, so that two opponents lock their games in the same order.
        for id in &games {
            for sql in [
                "UPDATE games SET version = version + 1 WHERE id = $1",
                "UPDATE boards SET wanted_version = games.version FROM games WHERE id = $1 AND game_id = $1",
            ] {
                query(sql).bind(id.0).execute(&mut *self).await?;
            }
            self.announce(Event::Game(*id, Change::Updated));
        }
        Ok(games.len())
    }

    pub(in crate::store) async fn outdate_erased_invitation(
        &mut self,
        id: InvitationId,
    ) -> Result<()> {
        let sql = query(
            "UPDATE boards SET wanted_version = wanted_version + 1 WHERE game_id = $1 AND turn IS NULL",
        );
        sql.bind(id.0).execute(&mut *self).await?;
        Ok(())
    }

    pub(in crate::store) async fn outdate_open_boards(&mut self, shard: Shard) -> Result<()> {
        let sql = query(
            "UPDATE boards SET wanted_version = games.version FROM games
             WHERE games.id = boards.game_id AND ended_at IS NULL AND games.shard_key % $2 = $1
                 AND slot <> $3",
        );
        let sql = sql.bind(i64::from(shard.number)).bind(i64::from(shard.total));
        sql.bind(BoardRole::ThreadStarter as i64).execute(&mut *self).await?;
        Ok(())
    }
}
