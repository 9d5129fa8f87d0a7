use jiff::{ToSpan, civil::DateTime};

use super::Zone;
use crate::domain::Timestamp;

/// A repeat stops once so many weeks in a row have had no game played.
const EMPTY_WEEKS: u32 = 4;

/// A start that comes again each week, at the same time on the local clocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weekly {
    /// Of this week's tournament.
    pub local: DateTime,
    pub zone: Zone,
    /// How many before it, in a row, had no game played.
    pub empty_weeks: u32,
}

impl Weekly {
    /// The first later week that has yet to come. If the clocks change at just that time, it starts
    /// at the first of two such times, or an hour late.
    pub(super) fn next(mut self, was_empty: bool, now: Timestamp) -> Option<(Timestamp, Self)> {
        self.empty_weeks = if was_empty { self.empty_weeks + 1 } else { 0 };
        while self.empty_weeks < EMPTY_WEEKS {
            self.local = self.local.checked_add(1.week()).ok()?;
            let at = self.zone.rules.to_timestamp(self.local).ok()?.into();
            if at > now {
                return Some((at, self));
            }
        }
        None
    }
}
