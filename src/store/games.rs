use std::time::Duration;

use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{
        Columns, Sql, Word, bind_due, bind_player, game_id, position_key, read_squares,
        step_number, unreadable, write_squares,
    },
};
use crate::{
    domain::{
        Change, Clock, Event, Game, GameId, MemberId, Offer, Outcome, Player, Seat, Shard,
        Timestamp, TournamentId, TurnId, Version,
    },
    rules::{Bitboard, ByColour, Colour},
};

pub(super) fn game(row: &AnyRow) -> Result<Game> {
    let vacant = row.maybe_parsed("level")?.map_or(Seat::Former, Seat::Ai);
    let seat = |prefix| Ok(row.player(prefix)?.map_or(vacant.clone(), Seat::Member)) as Result<_>;
    let outcome = |at| {
        Ok(Outcome { ending: row.word("ending")?, verdict: row.word("verdict")?, at }) as Result<_>
    };
    Ok(Game {
        id: GameId(row.int("id")?),
        version: Version(row.int("version")?),
        seats: ByColour { dark: seat("dark")?, light: seat("light")? },
        stakes: row.parsed("stakes")?,
        origin: row.parsed("origin")?,
        tournament: row.maybe_int("tournament_id")?.map(TournamentId),
        step: row.maybe_step("step")?,
        assistance: row.parsed("assistance")?,
        hint: row.read("hint", read_squares)?,
        hinted: Bitboard(row.int("hinted")?.cast_unsigned()),
        line: row.parsed("moves")?,
        opening_len: row.count("preset")? as usize,
        turn_id: TurnId(row.count("serial")?),
        clock: Clock {
            control: row.parsed("control")?,
            deadline: Timestamp(row.int("deadline")?),
            running_since: Timestamp(row.int("running_since")?),
            reserve: Duration::from_millis(row.int("reserve")?.unsigned_abs()),
        },
        offer: offer(row)?,
        started_at: Timestamp(row.int("started_at")?),
        outcome: row.maybe_int("ended_at")?.map(Timestamp).map(outcome).transpose()?,
    })
}

fn offer(row: &AnyRow) -> Result<Option<Offer>> {
    let Some(text) = row.maybe_text("offer")? else {
        return Ok(None);
    };
    let (kind, by) = text.split_once('-').unwrap_or_default();
    match (kind, Colour::from_word(by)) {
        ("draw", Some(by)) => Ok(Some(Offer::Draw { by })),
        ("rematch", Some(by)) => {
            Ok(Some(Offer::Rematch { by, until: Timestamp(row.int("offer_until")?) }))
        }
        ("declined", Some(by)) => Ok(Some(Offer::DrawDeclined { by })),
        _ if text == "rematch-taken" => Ok(Some(Offer::RematchTaken)),
        _ if text == "rematch-lapsed" => Ok(Some(Offer::RematchLapsed)),
        _ => Err(unreadable("offer", text)),
    }
}

/// The member on whose shard a game is timed. The AI's turns belong to the member whom it plays.
fn waited_on(game: &Game) -> Option<&Player> {
    game.mover().or(game.players().next().map(|(_, player)| player))
}

/// Binds, as `$1` to `$18`, the id and everything that a move can change.
fn bind_state(sql: Sql, game: &Game, now: Timestamp) -> Sql {
    let (offer, until) = match game.offer {
        None => (None, None),
        Some(Offer::Draw { by }) => (Some(format!("draw-{}", by.word())), None),
        Some(Offer::Rematch { by, until }) => {
            (Some(format!("rematch-{}", by.word())), Some(until.0))
        }
        Some(Offer::DrawDeclined { by }) => (Some(format!("declined-{}", by.word())), None),
        Some(Offer::RematchTaken) => (Some("rematch-taken".to_owned()), None),
        Some(Offer::RematchLapsed) => (Some("rematch-lapsed".to_owned()), None),
    };

    sql.bind(game.id.0)
        .bind(game.version.0)
        .bind(game.level().as_ref().map(ToString::to_string))
        .bind(game.line.to_string())
        .bind(i64::from(game.turn_id.0))
        .bind(game.clock.deadline.0)
        .bind(game.clock.reserve.as_millis() as i64)
        .bind(Shard::key(waited_on(game).and_then(|player| player.guild)))
        .bind(offer)
        .bind(until)
        .bind(game.first_reminder_at(now).map(|at| at.0))
        .bind(i64::from(game.ai_to_move().is_some()))
        .bind(game.assistance.to_string())
        .bind(game.is_guarded().then(|| position_key(game.position())))
        .bind(game.clock.running_since.0)
        .bind(step_number(game.step))
        .bind(write_squares(&game.hint))
        .bind(game.hinted.0.cast_signed())
}

/// Binds `ended_at, ending, verdict`.
fn bind_outcome(sql: Sql, game: &Game) -> Sql {
    sql.bind(game.outcome.map(|outcome| outcome.at.0))
        .bind(game.outcome.map(|outcome| outcome.ending.word()))
        .bind(game.outcome.map(|outcome| outcome.verdict.word()))
}

impl<C: DbConnection> Db<C> {
    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        let sql = query("SELECT * FROM games WHERE id = $1").bind(id.0);
        sql.fetch_optional(&mut *self).await?.as_ref().map(game).transpose()
    }

    pub async fn open_games(&mut self) -> Result<u32> {
        // Every deadline passes the test, which steers SQLite to the index of open games.
        let sql =
            query("SELECT COUNT(*) AS games FROM games WHERE ended_at IS NULL AND deadline >= 0");
        sql.fetch_one(&mut *self).await?.count("games")
    }

    /// A member's unfinished games, newest first.
    pub async fn live_games(&mut self, member: MemberId) -> Result<Vec<Game>> {
        let sql = query(
            "SELECT * FROM games WHERE dark_id = $1 AND ended_at IS NULL
             UNION ALL SELECT * FROM games WHERE light_id = $1 AND ended_at IS NULL
             ORDER BY id DESC",
        );
        sql.bind(member.0).fetch_all(&mut *self).await?.iter().map(game).collect()
    }

    /// The colour that `member` had in their last game against `other` that was not aborted.
    pub async fn last_colour_against(
        &mut self,
        member: MemberId,
        other: MemberId,
    ) -> Result<Option<Colour>> {
        let sql = query(
            "SELECT dark_id FROM games
             WHERE dark_id IN ($1, $2) AND light_id IN ($1, $2) AND level IS NULL
                 AND COALESCE(verdict, '') <> 'aborted'
             ORDER BY started_at DESC LIMIT 1",
        );
        let row = sql.bind(member.0).bind(other.0).fetch_optional(&mut *self).await?;
        let dark = row.map(|row| row.int("dark_id")).transpose()?;
        Ok(dark.map(|dark| if dark == member.0 { Colour::Dark } else { Colour::Light }))
    }

    /// A shard's games in which the AI is to move.
    pub async fn thinking_games(&mut self, shard: Shard) -> Result<Vec<GameId>> {
        let sql = query("SELECT id FROM games WHERE thinking = 1 AND shard_key % $1 = $2");
        let sql = sql.bind(i64::from(shard.total)).bind(i64::from(shard.number));
        sql.fetch_all(&mut *self).await?.iter().map(game_id).collect()
    }

    pub async fn due_reminders(&mut self, shard: Shard, now: Timestamp) -> Result<Vec<GameId>> {
        let sql =
            query("SELECT id FROM games WHERE remind_at <= $1 AND shard_key % $2 = $3 LIMIT 200");
        let sql = bind_due(sql, now, shard);
        sql.fetch_all(&mut *self).await?.iter().map(game_id).collect()
    }

    /// Some of a shard's games with a rematch offer whose time is up.
    pub async fn overdue_offers(&mut self, shard: Shard, now: Timestamp) -> Result<Vec<GameId>> {
        let sql =
            query("SELECT id FROM games WHERE offer_until < $1 AND shard_key % $2 = $3 LIMIT 100");
        let sql = bind_due(sql, now, shard);
        sql.fetch_all(&mut *self).await?.iter().map(game_id).collect()
    }

    /// Unfinished games of a shard whose deadline is before `limit`, most urgent first.
    pub async fn deadlines(
        &mut self,
        shard: Shard,
        limit: Timestamp,
    ) -> Result<Vec<(GameId, Timestamp)>> {
        let sql = query(
            "SELECT id, deadline FROM games
             WHERE ended_at IS NULL AND thinking = 0 AND deadline < $1 AND shard_key % $2 = $3
             ORDER BY deadline LIMIT 500",
        );
        let sql = bind_due(sql, limit, shard);
        let entry = |row: &AnyRow| Ok((GameId(row.int("id")?), Timestamp(row.int("deadline")?)));
        sql.fetch_all(&mut *self).await?.iter().map(entry).collect()
    }
}

impl Tx {
    /// Adds the game that an invitation with the same id has become, which takes over its boards.
    pub async fn add_invited_game(&mut self, game: &Game) -> Result<()> {
        self.add_game(game).await?;
        self.outdate_boards(game, game.started_at).await
    }

    pub async fn add_game(&mut self, game: &Game) -> Result<()> {
        let sql = query(
            "INSERT INTO games (id, version, level, moves, serial, deadline, reserve, shard_key,
                 offer, offer_until, remind_at, thinking, assistance, guarded, running_since,
                 step, hint, hinted, ended_at, ending, verdict, stakes, origin, preset, control, started_at,
                 dark_id, dark_guild_id, dark_name, dark_username,
                 light_id, light_guild_id, light_name, light_username, tournament_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
                 $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34, $35)",
        );
        let mut sql = bind_outcome(bind_state(sql, game, game.started_at), game)
            .bind(game.stakes.to_string())
            .bind(game.origin.to_string())
            .bind(game.opening_len as i64)
            .bind(game.clock.control.to_string())
            .bind(game.started_at.0);
        for player in Colour::BOTH.map(|colour| game.seats[colour].player()) {
            sql = bind_player(sql, player);
        }
        sql.bind(game.tournament.map(|id| id.0)).execute(&mut *self).await?;
        self.announce(Event::Game(game.id, Change::Started));
        Ok(())
    }

    /// Stores `game` as its next version, and marks its boards as lagging. If someone else has
    /// changed the game since it was read, this stores nothing and returns false.
    pub async fn save_game(
        &mut self,
        game: &mut Game,
        change: Change,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = query(
            "UPDATE games SET version = $2 + 1, level = $3, moves = $4, serial = $5, deadline = $6,
                 reserve = $7, offer = $9, offer_until = $10,
                 shard_key = COALESCE((
                     SELECT shard_key FROM boards
                     WHERE game_id = games.id AND COALESCE(owner_id, $20) = $20 ORDER BY slot LIMIT 1
                 ), $8),
                 remind_at = CASE WHEN serial = $5 AND (deadline = $6 OR $19 = 1)
                     THEN remind_at ELSE $11 END,
                 thinking = $12, assistance = $13, guarded = $14, running_since = $15,
                 step = $16, hint = $17, hinted = $18
             WHERE id = $1 AND version = $2",
        );
        // A slow game's reminder is of the turn, not of the deadline, so a new deadline keeps it.
        let sql = bind_state(sql, game, now).bind(i64::from(game.clock.control.is_slow()));
        // The game is timed on the shard of the mover's board, since that is where their clicks arrive.
        let sql = sql.bind(waited_on(game).map(|player| player.id.0));
        if sql.execute(&mut *self).await?.rows_affected() == 0 {
            return Ok(false);
        }
        // A separate statement, because SQLite rewrites the players' indexes whenever `ended_at` is set at all.
        if change == Change::Ended {
            let sql =
                query("UPDATE games SET ended_at = $1, ending = $2, verdict = $3 WHERE id = $4");
            bind_outcome(sql, game).bind(game.id.0).execute(&mut *self).await?;
        }
        game.version.0 += 1;
        self.outdate_boards(game, now).await?;
        self.announce(Event::Game(game.id, change));
        Ok(true)
    }

    /// Does nothing once the reminder has been sent, or the turn has passed.
    pub async fn put_off_reminder(&mut self, game: &Game, until: Timestamp) -> Result<()> {
        let sql = query(
            "UPDATE games SET remind_at = $3 WHERE id = $1 AND serial = $2 AND remind_at < $3",
        );
        sql.bind(game.id.0)
            .bind(i64::from(game.turn_id.0))
            .bind(until.0)
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    /// Moves a reminder that has come up to `wanted`, or announces it if that time has come. Of all who
    /// try at once, one does.
    pub async fn settle_reminder(
        &mut self,
        game: GameId,
        wanted: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<()> {
        let later = wanted.filter(|&wanted| wanted > now);
        let sql = query("UPDATE games SET remind_at = $3 WHERE id = $1 AND remind_at <= $2");
        let done =
            sql.bind(game.0).bind(now.0).bind(later.map(|at| at.0)).execute(&mut *self).await?;
        if done.rows_affected() == 1 && wanted.is_some() && later.is_none() {
            self.announce(Event::ReminderDue(game));
        }
        Ok(())
    }
}
