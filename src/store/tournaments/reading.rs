use std::time::Duration;

use sqlx::{any::AnyRow, query};

use crate::{
    domain::{
        Game, GameId, Opening, RoleId, Timestamp, TournamentId,
        tournament::{
            Cancellation, Entrant, GameResult, Pairing, Points, Rules, Score, Stage, Standing,
            Tournament, Weekly,
        },
    },
    rules::ByColour,
    store::{
        Db, DbConnection, Result, Tx,
        columns::{Columns, game_id, unreadable},
        games::game,
    },
};

pub(super) const BALANCED: &str = "balanced";

fn rules(row: &AnyRow) -> Result<Rules> {
    let opening = |text: &str| match text {
        "" => Some(Opening::Standard),
        BALANCED => Some(Opening::Balanced),
        moves => moves.parse().ok().map(Opening::Moves),
    };
    Ok(Rules {
        format: row.parsed("format")?,
        control: row.parsed("control")?,
        stakes: row.parsed("stakes")?,
        opening: row.read("opening", opening)?,
        rounds: row.maybe_count("asked_rounds")?,
        length: Duration::from_secs(60) * row.count("minutes")?,
        pause: Duration::from_secs(row.count("pause")?.into()),
        role: row.maybe_int("role_id")?.map(RoleId),
    })
}

fn stage(row: &AnyRow) -> Result<Stage> {
    Ok(match (row.text("stage")?.as_str(), row.maybe_int("stage_at")?.map(Timestamp)) {
        ("open", _) => Stage::Open,
        ("playing", _) => Stage::Playing,
        ("last-games", _) => Stage::LastGames,
        ("pause", Some(until)) => Stage::Pause { until },
        ("finished", Some(at)) => Stage::Finished { at },
        ("cancelled", Some(at)) => Stage::Cancelled { at, cause: Cancellation::ByOrganiser },
        ("too-few", Some(at)) => Stage::Cancelled { at, cause: Cancellation::TooFewPlayers },
        (other, _) => return Err(unreadable("stage", other)),
    })
}

/// Without its entrants, pairings and standings.
pub(super) fn heading(row: &AnyRow) -> Result<Tournament> {
    let repeat = |local| {
        Ok(Weekly {
            local,
            zone: row.parsed("repeat_zone")?,
            empty_weeks: row.count("empty_weeks")?,
        }) as Result<_>
    };
    Ok(Tournament {
        starts_at: row.maybe_int("starts_at")?.map(Timestamp),
        remind_at: row.maybe_int("remind_at")?.map(Timestamp),
        repeat: row.maybe_parsed("repeat_time")?.map(repeat).transpose()?,
        stage: stage(row)?,
        round: row.count("round")?,
        rounds: row.count("rounds")?,
        language: row.parsed("language")?,
        ..Tournament::new(
            TournamentId(row.int("id")?),
            row.text("name")?,
            row.channel()?,
            rules(row)?,
        )
    })
}

fn entrant(row: &AnyRow) -> Result<Entrant> {
    Ok(Entrant {
        player: row.player("member")?,
        status: row.parsed("status")?,
        bye: row.maybe_count("bye")?,
    })
}

pub(super) fn result(row: &AnyRow) -> Result<Option<GameResult>> {
    let Some(decision) = row.maybe_parsed("decision")? else { return Ok(None) };
    let score =
        Score(ByColour { dark: row.count("dark_discs")?, light: row.count("light_discs")? });
    Ok(Some(GameResult { score, decision, at: Timestamp(row.int("decided_at")?) }))
}

fn seed(row: &AnyRow, column: &str, entrants: usize) -> Result<usize> {
    let seed = row.count(column)? as usize;
    if seed < entrants { Ok(seed) } else { Err(unreadable(column, seed)) }
}

fn pairing(row: &AnyRow, entrants: usize) -> Result<Pairing> {
    Ok(Pairing {
        round: row.count("round")?,
        board: row.count("board")?,
        players: ByColour {
            dark: seed(row, "dark_seed", entrants)?,
            light: seed(row, "light_seed", entrants)?,
        },
        game: row.maybe_int("game_id")?.map(GameId),
        result: result(row)?,
    })
}

fn standing(row: &AnyRow, entrants: usize) -> Result<Standing> {
    Ok(Standing {
        seed: seed(row, "seed", entrants)?,
        rank: row.count("rank")?,
        points: Points { halves: row.count("half_points")? },
        quotient: row.maybe_parsed("quotient")?,
        discs: row.count("discs")?,
    })
}

impl<C: DbConnection> Db<C> {
    /// Without its lock, the lists may be a commit ahead of the rest. Entrants are read last, so that
    /// nothing names one who is missing.
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let mut rows = async |sql: &'static str| query(sql).bind(id.0).fetch_all(&mut *self).await;
        let found = rows("SELECT * FROM tournaments WHERE id = $1").await?;
        let Some(row) = found.first() else { return Ok(None) };
        let standings =
            rows("SELECT * FROM final_standings WHERE tournament_id = $1 ORDER BY place").await?;
        let pairings =
            rows("SELECT * FROM pairings WHERE tournament_id = $1 ORDER BY number").await?;
        let entrants =
            rows("SELECT * FROM entrants WHERE tournament_id = $1 ORDER BY seed").await?;
        let count = entrants.len();
        Ok(Some(Tournament {
            entrants: entrants.iter().map(entrant).collect::<Result<_>>()?,
            pairings: pairings.iter().map(|row| pairing(row, count)).collect::<Result<_>>()?,
            final_standings: standings
                .iter()
                .map(|row| standing(row, count))
                .collect::<Result<_>>()?,
            ..heading(row)?
        }))
    }

    /// In the order in which they were paired. One whose players have both been forgotten is gone.
    pub async fn tournament_games(&mut self, id: TournamentId) -> Result<Vec<Game>> {
        let sql = query(
            "SELECT games.* FROM pairings JOIN games ON games.id = game_id
            WHERE pairings.tournament_id = $1 ORDER BY number",
        );
        sql.bind(id.0).fetch_all(&mut *self).await?.iter().map(game).collect()
    }
}

impl Tx {
    /// Keeps a tournament to this transaction, so that no round is paired twice.
    pub async fn lock_tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = query("UPDATE tournaments SET round = round WHERE id = $1");
        sql.bind(id.0).execute(&mut *self).await?;
        self.tournament(id).await
    }

    /// The games that have ended since this was last called for a tournament.
    pub async fn take_unreported_games(&mut self, id: TournamentId) -> Result<Vec<Game>> {
        let sql =
            query("DELETE FROM unreported_games WHERE tournament_id = $1 RETURNING game_id AS id");
        let mut games = Vec::new();
        for row in sql.bind(id.0).fetch_all(&mut *self).await? {
            games.extend(self.game(game_id(&row)?).await?);
        }
        Ok(games)
    }
}
