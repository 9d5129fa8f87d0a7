//! How values are written in columns. The words here are a stored format, and never change.

use sqlx::{Row, any::AnyRow};

use super::{Pings, Result, StoreError, TokenRole};
use crate::{
    game::{
        Assistance, AttemptState, ColourChoice, Ending, GuildId, InvitationState, MemberId, Origin,
        Player, Stakes, Verdict,
    },
    rules::Colour::{self, Dark, Light},
};

/// A value that is stored as one of a fixed set of words.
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
    ColourChoice {
        "alternate" = Alternate, "random" = Random, "dark" = Fixed(Dark), "light" = Fixed(Light),
    }
    Stakes { "rated" = Rated, "friendly" = Friendly, "capped" = Capped }
    Origin { "asked" = Asked, "private" = Private, "substitute" = Substitute }
    Assistance { "none" = None, "hint" = Hint, "undo" = Undo }
    AttemptState { "open" = Open, "solved" = Solved, "failed" = Failed }
    Pings { "off" = Off, "servers" = InServers, "everywhere" = Everywhere }
    Ending {
        "played-out" = PlayedOut, "draw-agreed" = DrawAgreed,
        "dark-resigned" = Resigned(Dark), "light-resigned" = Resigned(Light),
        "dark-out-of-time" = OutOfTime(Dark), "light-out-of-time" = OutOfTime(Light),
    }
    Verdict { "dark" = Won(Dark), "light" = Won(Light), "drawn" = Drawn, "aborted" = Aborted }
    InvitationState {
        "open" = Open, "accepted" = Accepted, "declined" = Declined, "cancelled" = Cancelled,
        "expired" = Expired,
    }
    TokenRole { "original" = Original, "follow-up" = FollowUp }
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

    fn real(&self, column: &str) -> Result<f64> {
        Ok(self.row().try_get(column)?)
    }

    fn text(&self, column: &str) -> Result<String> {
        Ok(self.row().try_get(column)?)
    }

    fn maybe_parsed<T>(&self, column: &str, parse: fn(&str) -> Option<T>) -> Result<Option<T>> {
        let text: Option<String> = self.row().try_get(column)?;
        text.map(|text| parse(&text).ok_or_else(|| unreadable(column, text))).transpose()
    }

    fn parsed<T>(&self, column: &str, parse: fn(&str) -> Option<T>) -> Result<T> {
        self.maybe_parsed(column, parse)?.ok_or_else(|| unreadable(column, "NULL"))
    }

    fn word<T: Word>(&self, column: &str) -> Result<T> {
        self.parsed(column, T::from_word)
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
