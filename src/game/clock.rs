use std::{fmt, time::Duration};

use super::{Moment, Timestamp};

/// A move this late still counts.
pub const GRACE: Duration = Duration::from_secs(1);

/// How long before the deadline a player is warned.
const WARNING: Duration = Duration::from_secs(15);

/// How much time the players have, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    PerMove(u32),
    /// For all of one player's moves.
    PerGame(u32),
}

impl TimeControl {
    /// The clocks that members can choose from.
    pub const OFFERED: [Self; 7] = [
        Self::PerMove(15),
        Self::PerMove(60),
        Self::PerMove(5 * 60),
        Self::PerMove(24 * 3600),
        Self::PerGame(5 * 60),
        Self::PerGame(15 * 60),
        Self::PerGame(30 * 60),
    ];

    /// Whether the players are not expected to watch the board.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::PerMove(300..))
    }

    pub fn allowance(self) -> Duration {
        let (Self::PerMove(seconds) | Self::PerGame(seconds)) = self;
        Duration::from_secs(seconds.into())
    }

    /// The name in the database and in options, such as `move-60`. It never changes.
    pub fn key(self) -> String {
        match self {
            Self::PerMove(seconds) => format!("move-{seconds}"),
            Self::PerGame(seconds) => format!("game-{seconds}"),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (kind, seconds) = key.split_once('-')?;
        let seconds = seconds.parse().ok().filter(|&seconds| seconds > 0)?;
        match kind {
            "move" => Some(Self::PerMove(seconds)),
            "game" => Some(Self::PerGame(seconds)),
            _ => None,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, unit) = match self.allowance().as_secs() {
            seconds if seconds % 86_400 == 0 => (seconds / 86_400, "day"),
            seconds if seconds % 3600 == 0 => (seconds / 3600, "hour"),
            seconds if seconds % 60 == 0 && seconds > 60 => (seconds / 60, "minute"),
            seconds => (seconds, "second"),
        };
        let plural = if count == 1 { "" } else { "s" };
        match self {
            Self::PerMove(_) => write!(f, "{count} {unit}{plural} a move"),
            Self::PerGame(_) => write!(f, "{count} {unit}{plural} each for the game"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// When the side to move runs out.
    pub deadline: Timestamp,
    /// When this turn began, or time was last given back in it.
    pub running_since: Timestamp,
    /// What the waiting side will have when its turn comes.
    pub reserve: Duration,
}

impl Clock {
    pub fn start(control: TimeControl, now: Timestamp) -> Self {
        let reserve = control.allowance();
        Self { control, deadline: now + reserve, running_since: now, reserve }
    }

    pub fn has_fallen(&self, at: Timestamp) -> bool {
        at > self.deadline + GRACE
    }

    /// Gives back the part of this turn that a fault covered, unless that has been given back already.
    pub fn give_back(&mut self, fault_began: Timestamp, now: Timestamp) {
        self.deadline = self.deadline + now.since(fault_began.max(self.running_since));
        self.running_since = self.running_since.max(now);
    }

    /// Leaves at least enough time to notice that an outage is over.
    pub fn spare(&mut self, now: Timestamp) {
        self.deadline =
            self.deadline.max(now + self.control.allowance().min(Duration::from_secs(60)));
    }

    /// There is no warning on a clock so short that every turn would get one.
    pub(super) fn warning_at(&self) -> Option<Timestamp> {
        (self.control.allowance() >= 3 * WARNING).then(|| self.deadline - WARNING)
    }

    /// What the side to move has left for its later turns, if it moves `at` this time.
    fn left(&self, at: Timestamp) -> Duration {
        match self.control {
            TimeControl::PerMove(_) => self.control.allowance(),
            TimeControl::PerGame(_) => self.deadline.since(at),
        }
    }

    /// Ends a move after which the opponent plays.
    pub(super) fn hand_over(&mut self, moment: Moment) {
        (self.deadline, self.reserve) = (moment.now + self.reserve, self.left(moment.acted));
        self.running_since = moment.now;
    }

    /// Ends a move after which the same side plays again.
    pub(super) fn go_again(&mut self, moment: Moment) {
        (self.deadline, self.running_since) = (moment.now + self.left(moment.acted), moment.now);
    }
}
