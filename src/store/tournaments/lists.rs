//! Questions that need no whole tournament.

use sqlx::{any::AnyRow, query};

use super::reading::{heading, result};
use crate::{
    domain::{
        GameId, GuildId, MemberId, Shard, Timestamp, TournamentId,
        tournament::{Decision, Tournament, TournamentGame, TournamentSummary, Trophy},
    },
    store::{
        Db, DbConnection, Result,
        columns::{Columns, bind_due},
    },
};

/// The condition that a tournament has not ended.
macro_rules! is_open {
    () => {
        "stage NOT IN ('finished', 'cancelled', 'too-few')"
    };
}

fn ids(rows: Vec<AnyRow>) -> Result<Vec<TournamentId>> {
    rows.iter().map(|row| row.int("id").map(TournamentId)).collect()
}

impl<C: DbConnection> Db<C> {
    /// A shard's tournaments whose time has come, or of which a game has ended.
    pub async fn due_tournaments(
        &mut self,
        shard: Shard,
        now: Timestamp,
    ) -> Result<Vec<TournamentId>> {
        let sql = query(
            "SELECT id FROM tournaments WHERE due_at <= $1 AND shard_key % $2 = $3
            UNION SELECT id FROM tournaments
            WHERE id IN (SELECT tournament_id FROM unreported_games) AND shard_key % $2 = $3",
        );
        let sql = bind_due(sql, now, shard);
        ids(sql.fetch_all(&mut *self).await?)
    }

    /// All that a member has entered, oldest first.
    pub async fn tournaments_of(&mut self, member: MemberId) -> Result<Vec<TournamentId>> {
        let sql = query("SELECT tournament_id AS id FROM entrants WHERE member_id = $1 ORDER BY 1");
        ids(sql.bind(member.0).fetch_all(&mut *self).await?)
    }

    /// Up to `limit` of a server's tournaments: those that have not ended, and then the latest to end.
    pub async fn tournaments_in(
        &mut self,
        guild: GuildId,
        limit: u32,
    ) -> Result<Vec<TournamentSummary>> {
        let sql = query(concat!(
            "SELECT listed.*,
                (SELECT COUNT(*) FROM entrants WHERE tournament_id = id AND status <> 'barred') AS players,
                (SELECT member_name FROM final_standings JOIN entrants USING (tournament_id, seed)
                    WHERE tournament_id = id AND place = 0 AND has_trophy = 1) AS winner
            FROM (
                SELECT tournaments.*, CASE WHEN ", is_open!(), "
                    THEN 9223372036854775807 ELSE stage_at END AS lasts_until
                FROM tournaments WHERE guild_id = $1 ORDER BY lasts_until DESC, id LIMIT $2
            ) AS listed ORDER BY lasts_until DESC, id",
        ));
        let summary = |row: &AnyRow| {
            let (players, winner) = (row.count("players")?, row.maybe_text("winner")?);
            Ok(TournamentSummary { tournament: heading(row)?, players, winner })
        };
        sql.bind(guild.0)
            .bind(i64::from(limit))
            .fetch_all(&mut *self)
            .await?
            .iter()
            .map(summary)
            .collect()
    }

    /// A server's tournaments that have not ended, the running ones first, each with whether `member`
    /// has a place in it.
    pub async fn open_tournaments(
        &mut self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Vec<(TournamentSummary, bool)>> {
        let sql = query(concat!(
            "SELECT tournaments.*,
                (SELECT COUNT(*) FROM entrants WHERE tournament_id = id AND status <> 'barred') AS players,
                (SELECT COUNT(*) FROM entrants
                    WHERE tournament_id = id AND status <> 'barred' AND member_id = $2) AS own
            FROM tournaments WHERE guild_id = $1 AND ", is_open!(), "
            ORDER BY stage = 'open', id",
        ));
        let entry = |row: &AnyRow| {
            let (tournament, players) = (heading(row)?, row.count("players")?);
            Ok((TournamentSummary { tournament, players, winner: None }, row.count("own")? > 0))
        };
        sql.bind(guild.0).bind(member.0).fetch_all(&mut *self).await?.iter().map(entry).collect()
    }

    /// Without its entrants, pairings and standings.
    pub async fn tournament_heading(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = query("SELECT * FROM tournaments WHERE id = $1");
        sql.bind(id.0).fetch_optional(&mut *self).await?.as_ref().map(heading).transpose()
    }

    pub async fn tournament_game(&mut self, game: GameId) -> Result<Option<TournamentGame>> {
        let sql = query(
            "SELECT tournaments.*, pairings.round AS own_round, decision, dark_discs, light_discs, decided_at
            FROM pairings JOIN tournaments ON id = tournament_id
            WHERE game_id = $1",
        );
        let Some(row) = sql.bind(game.0).fetch_optional(&mut *self).await? else { return Ok(None) };
        let Tournament { id, name, rules, .. } = heading(&row)?;
        Ok(Some(TournamentGame {
            id,
            name,
            round: rules.has_rounds().then_some(row.count("own_round")?),
            is_league: rules.is_league(),
            correction: result(&row)?
                .filter(|it| it.decision == Decision::Corrected)
                .map(|it| it.score),
        }))
    }

    /// Latest first.
    pub async fn trophies(&mut self, member: MemberId) -> Result<Vec<Trophy>> {
        let sql = query(
            "SELECT rank, name, guild_id, channel_id, parent_id, stage_at FROM entrants
            JOIN final_standings USING (tournament_id, seed) JOIN tournaments ON id = tournament_id
            WHERE member_id = $1 AND has_trophy = 1 ORDER BY stage_at DESC",
        );
        let trophy = |row: &AnyRow| {
            Ok(Trophy {
                rank: row.count("rank")?,
                name: row.text("name")?,
                channel: row.channel()?,
                won_at: Timestamp(row.int("stage_at")?),
            })
        };
        sql.bind(member.0).fetch_all(&mut *self).await?.iter().map(trophy).collect()
    }
}
