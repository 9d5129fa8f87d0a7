use std::{fmt, str::FromStr, time::Duration};

use strum::ParseError;

use super::{Moment, Timestamp};

/// A move this late still counts.
pub const GRACE: Duration = Duration::from_secs(1);

/// How long before the deadline a player is warned.
pub const WARNING: Duration = Duration::from_secs(15);

const DAY: u32 = 24 * 3600;

/// How much time the players have, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    PerMove(u32),
    /// For all of one player's moves.
    PerGame(u32),
    /// The same, and each move adds the increment.
    WithIncrement {
        seconds: u32,
        increment: u32,
    },
}

impl TimeControl {
    /// The clocks that members can choose from.
    pub const OFFERED: [Self; 12] = [
        Self::PerMove(15),
        Self::PerMove(60),
        Self::PerMove(5 * 60),
        Self::PerMove(DAY),
        Self::PerMove(3 * DAY),
        Self::WithIncrement { seconds: 3 * 60, increment: 2 },
        Self::WithIncrement { seconds: 5 * 60, increment: 3 },
        Self::PerGame(5 * 60),
        Self::PerGame(10 * 60),
        Self::PerGame(15 * 60),
        Self::PerGame(20 * 60),
        Self::PerGame(30 * 60),
    ];

    /// Whether the players are not expected to watch the board.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::PerMove(300..))
    }

    pub fn takes_days(self) -> bool {
        matches!(self, Self::PerMove(DAY..))
    }

    /// What a player in a tournament has for their first move, which is not on their clock.
    pub fn time_to_show_up(self) -> Duration {
        Duration::from_secs(if self.takes_days() { DAY.into() } else { 2 * 60 })
    }

    pub fn allowance(self) -> Duration {
        let (Self::PerMove(seconds) | Self::PerGame(seconds) | Self::WithIncrement { seconds, .. }) =
            self;
        Duration::from_secs(seconds.into())
    }

    /// An offered clock with at least twice the time, if there is one.
    pub fn slower(self) -> Option<Self> {
        let is_slower = |other: &Self| match (self, *other) {
            (Self::PerMove(_), Self::PerMove(_))
            | (Self::PerGame(_) | Self::WithIncrement { .. }, Self::PerGame(_)) => {
                other.allowance() >= 2 * self.allowance()
            }
            _ => false,
        };
        let per_move = (!matches!(self, Self::PerMove(_))).then_some(Self::PerMove(5 * 60));
        Self::OFFERED.into_iter().find(is_slower).or(per_move)
    }

    /// The least that a player has after a fault, so that they can notice that it is over.
    pub fn time_to_notice(self) -> Duration {
        self.allowance().min(Duration::from_secs(60))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PerMove(seconds) => write!(f, "move-{seconds}"),
            Self::PerGame(seconds) => write!(f, "game-{seconds}"),
            Self::WithIncrement { seconds, increment } => write!(f, "game-{seconds}+{increment}"),
        }
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(key: &str) -> Result<Self, ParseError> {
        let (kind, time) = key.split_once('-').unwrap_or_default();
        let (seconds, increment) = time.split_once('+').unwrap_or((time, "0"));
        match (kind, seconds.parse(), increment.parse()) {
            ("move", Ok(seconds @ 1..), Ok(0)) => Ok(Self::PerMove(seconds)),
            ("game", Ok(seconds @ 1..), Ok(0)) => Ok(Self::PerGame(seconds)),
            ("game", Ok(seconds @ 1..), Ok(increment)) => {
                Ok(Self::WithIncrement { seconds, increment })
            }
            _ => Err(ParseError::VariantNotFound),
        }
    }
}

/// Whether a turn has reached its player. Their clock waits until it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnDelivery {
    /// It has been shown, or cannot be through no fault of ours or Discord's.
    Done,
    FirstAttempt,
    Retrying,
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

    pub fn has_run_out(&self, at: Timestamp) -> bool {
        at > self.deadline + GRACE
    }

    /// Gives back the part of this turn that a fault covered, unless that has been given back already.
    pub fn give_back(&mut self, fault_began: Timestamp, now: Timestamp) {
        self.deadline = self.deadline + now.since(fault_began.max(self.running_since));
        self.running_since = self.running_since.max(now);
    }

    pub fn leave_time_to_notice(&mut self, now: Timestamp) {
        self.deadline = self.deadline.max(now + self.control.time_to_notice());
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
            TimeControl::WithIncrement { increment, .. } => {
                self.deadline.since(at) + Duration::from_secs(increment.into())
            }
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
