use sqlx::query;

use super::reading::BALANCED;
use crate::{
    domain::{
        Event, GameId, Opening, Shard, Timestamp, TournamentId,
        tournament::{Cancellation, Entrant, Pairing, Stage, Tournament},
    },
    store::{
        Result, Tx,
        columns::{Sql, bind_player},
    },
};

/// Binds, as `$1` to `$11`, the id and all that can change.
fn bind_state(sql: Sql, tournament: &Tournament, due_at: Option<Timestamp>) -> Sql {
    let (stage, at) = match tournament.stage {
        Stage::Open => ("open", None),
        Stage::Playing => ("playing", None),
        Stage::LastGames => ("last-games", None),
        Stage::Pause { until } => ("pause", Some(until)),
        Stage::Finished { at } => ("finished", Some(at)),
        Stage::Cancelled { at, cause: Cancellation::ByOrganiser } => ("cancelled", Some(at)),
        Stage::Cancelled { at, cause: Cancellation::TooFewPlayers } => ("too-few", Some(at)),
    };
    let repeat = tournament.repeat.as_ref();
    sql.bind(tournament.id.0)
        .bind(tournament.starts_at.map(|at| at.0))
        .bind(tournament.remind_at.map(|at| at.0))
        .bind(repeat.map(|weekly| weekly.local.to_string()))
        .bind(repeat.map(|weekly| weekly.zone.to_string()))
        .bind(repeat.map(|weekly| i64::from(weekly.empty_weeks)))
        .bind(stage)
        .bind(at.map(|at| at.0))
        .bind(i64::from(tournament.round))
        .bind(i64::from(tournament.rounds))
        .bind(due_at.map(|at| at.0))
}

/// The items of `after` that `before` does not have in the same place.
fn changed<'a, T: PartialEq>(before: &[T], after: &'a [T]) -> Vec<(i64, &'a T)> {
    (0..).zip(after).filter(|&(index, item)| before.get(index as usize) != Some(item)).collect()
}

impl Tx {
    /// Adds a tournament that nobody has joined yet, and its card.
    pub async fn add_tournament(&mut self, tournament: &Tournament, now: Timestamp) -> Result<()> {
        let Tournament { channel, rules, .. } = tournament;
        let sql = query(
            "INSERT INTO tournaments (id, starts_at, remind_at, repeat_time, repeat_zone, empty_weeks,
                stage, stage_at, round, rounds, due_at, guild_id, shard_key, channel_id, parent_id,
                name, format, control, stakes, opening, asked_rounds, minutes, pause, role_id, language)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
                $19, $20, $21, $22, $23, $24, $25)",
        );
        bind_state(sql, tournament, tournament.due_at(now))
            .bind(channel.guild.map(|guild| guild.0))
            .bind(Shard::key(channel.guild))
            .bind(channel.id.0)
            .bind(channel.parent.map(|parent| parent.0))
            .bind(tournament.name.clone())
            .bind(rules.format.to_string())
            .bind(rules.control.to_string())
            .bind(rules.stakes.to_string())
            .bind(match &rules.opening {
                Opening::Standard => String::new(),
                Opening::Balanced => BALANCED.to_owned(),
                Opening::Moves(line) => line.to_string(),
            })
            .bind(rules.rounds.map(i64::from))
            .bind(rules.length.as_secs() as i64 / 60)
            .bind(rules.pause.as_secs() as i64)
            .bind(rules.role.map(|role| role.0))
            .bind(tournament.language.to_string())
            .execute(&mut *self)
            .await?;
        self.announce(Event::Tournament(tournament.id));
        self.add_tournament_card(tournament, now).await
    }

    /// Stores what has changed since the tournament was locked, and when it is next due.
    pub async fn save_tournament(
        &mut self,
        before: &Tournament,
        after: &Tournament,
        due_at: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<()> {
        let (id, sql) = (after.id, query(
            "UPDATE tournaments SET starts_at = $2, remind_at = $3, repeat_time = $4, repeat_zone = $5,
                empty_weeks = $6, stage = $7, stage_at = $8, round = $9, rounds = $10, due_at = $11
            WHERE id = $1",
        ));
        bind_state(sql, after, due_at).execute(&mut *self).await?;
        if before == after {
            return Ok(());
        }
        for (seed, entrant) in changed(&before.entrants, &after.entrants) {
            self.set_entrant(id, seed, entrant).await?;
        }
        if after.entrants.len() < before.entrants.len() {
            let sql = query("DELETE FROM entrants WHERE tournament_id = $1 AND seed >= $2");
            sql.bind(id.0).bind(after.entrants.len() as i64).execute(&mut *self).await?;
        }
        // A replay that is taken back moves the later pairings up.
        let meeting = |pairing: &Pairing| (pairing.round, pairing.board, pairing.players);
        let both = before.pairings.iter().zip(&after.pairings);
        let kept = both.take_while(|(old, new)| meeting(old) == meeting(new)).count();
        if kept < before.pairings.len() {
            let sql = query("DELETE FROM pairings WHERE tournament_id = $1 AND number >= $2");
            sql.bind(id.0).bind(kept as i64).execute(&mut *self).await?;
        }
        for (number, pairing) in changed(&before.pairings[..kept], &after.pairings) {
            self.set_pairing(id, number, pairing).await?;
        }
        if before.final_standings != after.final_standings {
            self.set_final_standings(after).await?;
        }
        if after.is_finished() && !before.is_finished() {
            self.add_tournament_results(after, now).await?;
        }
        self.touch_tournament(id).await
    }

    /// Has every front end show a tournament anew.
    pub async fn touch_tournament(&mut self, id: TournamentId) -> Result<()> {
        self.announce(Event::Tournament(id));
        self.outdate_tournament_messages(id).await
    }

    /// It takes none of the tournament's locks, so a game's last move never waits for a pairing.
    pub async fn add_unreported_game(&mut self, game: GameId, id: TournamentId) -> Result<()> {
        let sql = query("INSERT INTO unreported_games (game_id, tournament_id) VALUES ($1, $2)");
        sql.bind(game.0).bind(id.0).execute(&mut *self).await?;
        Ok(())
    }

    async fn set_entrant(&mut self, id: TournamentId, seed: i64, entrant: &Entrant) -> Result<()> {
        let sql = query(
            "INSERT INTO entrants (tournament_id, seed, member_id, member_guild_id, member_name,
                member_username, status, bye)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
            ON CONFLICT (tournament_id, seed) DO UPDATE SET member_id = $3, member_guild_id = $4,
                member_name = $5, member_username = $6, status = $7, bye = $8",
        );
        bind_player(sql.bind(id.0).bind(seed), entrant.player.as_ref())
            .bind(entrant.status.to_string())
            .bind(entrant.bye.map(i64::from))
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    async fn set_pairing(
        &mut self,
        id: TournamentId,
        number: i64,
        pairing: &Pairing,
    ) -> Result<()> {
        let &Pairing { round, board, players, game, result } = pairing;
        query(
            "INSERT INTO pairings (tournament_id, number, round, board, dark_seed, light_seed, game_id,
                dark_discs, light_discs, decision, decided_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
            ON CONFLICT (tournament_id, number) DO UPDATE SET game_id = $7, dark_discs = $8,
                light_discs = $9, decision = $10, decided_at = $11",
        )
        .bind(id.0)
        .bind(number)
        .bind(i64::from(round))
        .bind(i64::from(board))
        .bind(players.dark as i64)
        .bind(players.light as i64)
        .bind(game.map(|game| game.0))
        .bind(result.map(|result| i64::from(result.score.0.dark)))
        .bind(result.map(|result| i64::from(result.score.0.light)))
        .bind(result.map(|result| result.decision.to_string()))
        .bind(result.map(|result| result.at.0))
        .execute(&mut *self)
        .await?;
        Ok(())
    }

    async fn set_final_standings(&mut self, tournament: &Tournament) -> Result<()> {
        for (place, line) in (0_i64..).zip(&tournament.final_standings) {
            query(
                "INSERT INTO final_standings
                    (tournament_id, seed, place, rank, half_points, quotient, discs, has_trophy)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
                ON CONFLICT (tournament_id, seed) DO UPDATE
                SET place = $3, rank = $4, half_points = $5, quotient = $6, discs = $7, has_trophy = $8",
            )
            .bind(tournament.id.0)
            .bind(line.seed as i64)
            .bind(place)
            .bind(i64::from(line.rank))
            .bind(i64::from(line.points.halves))
            .bind(line.quotient.map(|quotient| quotient.to_string()))
            .bind(i64::from(line.discs))
            .bind(i64::from(tournament.podium().any(|it| it.seed == line.seed)))
            .execute(&mut *self)
            .await?;
        }
        Ok(())
    }
}
