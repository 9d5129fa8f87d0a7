use std::cmp::Ordering;

use super::Step;

/// How far each of the first games moves the step. Any later game moves it by one.
const FIRST_STRIDES: [u8; 5] = [4, 4, 3, 3, 2];

/// Where a member stands against Adaptive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The step of their next game.
    pub step: Step,
    /// How many of their games have been won or lost.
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
    /// That need not be the member's step: other games may have moved it meanwhile, or they asked for
    /// an easier opponent. Even then a win never lowers it, and a loss lowers it by a stride at most.
    #[must_use]
    pub fn after(self, played: Step, result: Ordering) -> Self {
        let current = if self.games == 0 { played } else { self.step };
        let stride = FIRST_STRIDES.get(self.games as usize).copied().unwrap_or(1);
        let step = match result {
            Ordering::Greater => current.max(played.up(stride)),
            Ordering::Equal => return self,
            Ordering::Less => played.down(stride).clamp(current.down(stride), current),
        };
        Self { step, games: self.games.saturating_add(1) }
    }
}
