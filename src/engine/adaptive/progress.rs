use std::cmp::Ordering;

use super::Step;

/// How far each of the first games moves the step. Any later game moves it by one.
const FIRST_STRIDES: [u8; 5] = [4, 4, 3, 3, 2];

/// Where a member stands against Adaptive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The step of their next game.
    pub step: Step,
    /// How many of their games have counted.
    pub games: u32,
}

impl Default for Progress {
    fn default() -> Self {
        Self { step: Step::START, games: 0 }
    }
}

impl Progress {
    /// After a game against `played`, which the member won if `result` is `Greater`.
    ///
    /// Other games may have moved the step since this one began. Even then a win never lowers it,
    /// and a loss never raises it.
    #[must_use]
    pub fn after(self, played: Step, result: Ordering) -> Self {
        let current = if self.games == 0 { played } else { self.step };
        let stride = FIRST_STRIDES.get(self.games as usize).copied().unwrap_or(1);
        let step = match result {
            Ordering::Greater => current.max(played.up(stride)),
            Ordering::Equal => current,
            Ordering::Less => current.min(played.down(stride)),
        };
        Self { step, games: self.games.saturating_add(1) }
    }
}
