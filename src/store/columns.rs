//! How values are written in columns. The words here are a stored format, and never change.

use std::str::FromStr;

use sqlx::{
    Any, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{Result, StoreError};
use crate::{
    domain::{
        Channel, ChannelId, Ending, GameId, GuildId, MemberId, Player, Shard, Timestamp, Verdict,
    },
    engine::adaptive::Step,
    rules::{
        Board,
        Colour::{self, Dark, Light},
        Position, Square,
    },
};

pub(super) type Sql = Query<'static, Any, AnyArguments>;

/// A value without a key of its own, which is stored as one of a fixed set of words.
pub(super) trait Word: Sized {
    fn word(&self) -> &'static str;
    fn from_word(word: &str) -> Option<Self>;
}

macro_rules! words {
    ($($type:ty { $($word:literal = $variant:ident $(($inner:path))?),* $(,)? })*) => {$(
        impl Word for $type {
            fn word(&self) -> &'static str {
                match self { $(Self::$variant $(($inner))? => $word),* }
            }

            fn from_word(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant $(($inner))?),)* _ => None }
            }
        }
    )*};
}

words! {
    Colour { "dark" = Dark, "light" = Light }
    Ending {
        "played-out" = PlayedOut, "draw-agreed" = DrawAgreed, "called-off" = CalledOff,
        "dark-resigned" = Resigned(Dark), "light-resigned" = Resigned(Light),
        "dark-out-of-time" = OutOfTime(Dark), "light-out-of-time" = OutOfTime(Light),
    }
    Verdict { "dark" = Won(Dark), "light" = Won(Light), "drawn" = Drawn, "aborted" = Aborted }
}

impl Word for bool {
    fn word(&self) -> &'static str {
        if *self { "on" } else { "off" }
    }

    fn from_word(word: &str) -> Option<Self> {
        [true, false].into_iter().find(|value| value.word() == word)
    }
}

pub(super) fn unreadable(column: &str, value: impl ToString) -> StoreError {
    StoreError::Unreadable { column: column.to_owned(), value: value.to_string() }
}

/// Typed reading of a row.
pub(super) trait Columns {
    fn row(&self) -> &AnyRow;

    fn int(&self, column: &str) -> Result<i64> {
        Ok(self.row().try_get(column)?)
    }

    fn maybe_int(&self, column: &str) -> Result<Option<i64>> {
        Ok(self.row().try_get(column)?)
    }

    fn count(&self, column: &str) -> Result<u32> {
        let value = self.int(column)?;
        value.try_into().map_err(|_| unreadable(column, value))
    }

    fn maybe_count(&self, column: &str) -> Result<Option<u32>> {
        self.maybe_int(column)?.map(|_| self.count(column)).transpose()
    }

    fn maybe_step(&self, column: &str) -> Result<Option<Step>> {
        let step = |number| Step::new(number).ok_or_else(|| unreadable(column, number));
        self.maybe_count(column)?.map(step).transpose()
    }

    fn real(&self, column: &str) -> Result<f64> {
        Ok(self.row().try_get(column)?)
    }

    fn text(&self, column: &str) -> Result<String> {
        Ok(self.row().try_get(column)?)
    }

    fn maybe_text(&self, column: &str) -> Result<Option<String>> {
        Ok(self.row().try_get(column)?)
    }

    fn maybe_read<T>(&self, column: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>> {
        let text = self.maybe_text(column)?;
        text.map(|text| read(&text).ok_or_else(|| unreadable(column, text))).transpose()
    }

    fn read<T>(&self, column: &str, read: fn(&str) -> Option<T>) -> Result<T> {
        self.maybe_read(column, read)?.ok_or_else(|| unreadable(column, "NULL"))
    }

    fn maybe_parsed<T: FromStr>(&self, column: &str) -> Result<Option<T>> {
        self.maybe_read(column, |text| text.parse().ok())
    }

    fn parsed<T: FromStr>(&self, column: &str) -> Result<T> {
        self.read(column, |text| text.parse().ok())
    }

    fn word<T: Word>(&self, column: &str) -> Result<T> {
        self.read(column, T::from_word)
    }

    fn channel(&self) -> Result<Channel> {
        Ok(Channel {
            guild: self.maybe_int("guild_id")?.map(GuildId),
            id: ChannelId(self.int("channel_id")?),
            parent: self.maybe_int("parent_id")?.map(ChannelId),
        })
    }

    /// The player in the columns that start with `prefix`, if there is one.
    fn player(&self, prefix: &str) -> Result<Option<Player>> {
        let Some(id) = self.maybe_int(&format!("{prefix}_id"))? else { return Ok(None) };
        Ok(Some(Player {
            id: MemberId(id),
            guild: self.maybe_int(&format!("{prefix}_guild_id"))?.map(GuildId),
            name: self.text(&format!("{prefix}_name"))?,
            username: self.text(&format!("{prefix}_username"))?,
        }))
    }
}

impl Columns for AnyRow {
    fn row(&self) -> &AnyRow {
        self
    }
}

/// Binds the values of a query for a shard's due rows: `… <= $1 AND shard_key % $2 = $3`.
pub(super) fn bind_due(sql: Sql, at: Timestamp, shard: Shard) -> Sql {
    sql.bind(at.0).bind(i64::from(shard.total)).bind(i64::from(shard.number))
}

/// Binds a player's id, server, name and username.
pub(super) fn bind_player(sql: Sql, player: Option<&Player>) -> Sql {
    sql.bind(player.map(|player| player.id.0))
        .bind(player.and_then(|player| player.guild).map(|guild| guild.0))
        .bind(player.map(|player| player.name.clone()))
        .bind(player.map(|player| player.username.clone()))
}

pub(super) fn game_id(row: &AnyRow) -> Result<GameId> {
    row.int("id").map(GameId)
}

pub(super) fn step_number(step: Option<Step>) -> Option<i64> {
    step.map(|step| step.number().into())
}

pub(super) fn write_squares(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn read_squares(text: &str) -> Option<Vec<Square>> {
    text.split_whitespace().map(|square| square.parse().ok()).collect()
}

/// The value of the column `guarded`.
pub(super) fn position_key(position: Position) -> String {
    let board = position.board().canonical();
    format!("{:016x}{:016x}", board.player, board.opponent)
}

pub(super) fn read_position_key(key: &str) -> Option<Board> {
    let both = u128::from_str_radix(key, 16).ok()?;
    Some(Board { player: (both >> 64) as u64, opponent: both as u64 })
}

/// `($1, $2), ($3, $4)`, for so many rows and columns.
pub(super) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        let numbers: Vec<_> =
            (1..=columns).map(|column| format!("${}", row * columns + column)).collect();
        format!("({})", numbers.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
