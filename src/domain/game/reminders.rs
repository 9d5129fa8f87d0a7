//! When the member to move is pinged.

use std::time::Duration;

use super::Game;
use crate::domain::Timestamp;

/// The ping of a turn waits this long for a page to say that it shows the turn.
const TIME_TO_SEE: Duration = Duration::from_secs(1);
/// And this long if one has, since its member may have walked away from it.
const TIME_ON_PAGE: Duration = Duration::from_secs(60);

impl Game {
    /// When to ping the member to move: in a slow game as soon as their opponent has moved, and
    /// otherwise shortly before their time is up.
    pub fn reminder_at(&self) -> Option<Timestamp> {
        self.mover()?;
        if !self.clock.control.is_slow() {
            return self.clock.warning_at();
        }
        let turn_changed = self.level().is_none()
            && self.plies_after_opening().last().is_some_and(|ply| !ply.forces_pass());
        let control = self.clock.control;
        let length =
            if self.awaits_first_move() { control.time_to_show_up() } else { control.allowance() };
        turn_changed.then(|| self.clock.deadline - length)
    }

    /// When the ping of a turn that has just been stored is due.
    pub fn first_reminder_at(&self, now: Timestamp) -> Option<Timestamp> {
        let at = self.reminder_at()?;
        if self.clock.control.is_slow() {
            return Some(at + TIME_TO_SEE);
        }
        // A turn that starts with little time left needs no warning of it.
        (at > now).then_some(at)
    }

    /// When it is due instead, for a member whose page shows the turn. A warning of low time stays.
    pub fn reminder_on_page_at(&self) -> Option<Timestamp> {
        self.reminder_at().filter(|_| self.clock.control.is_slow()).map(|at| at + TIME_ON_PAGE)
    }
}
