//! Everyone against everyone, by the circle method.

use super::{Pairing, Tournament};
use crate::rules::{ByColour, Colour};

impl Tournament {
    pub(super) fn round_robin_rounds(&self) -> u32 {
        self.field().count().next_multiple_of(2) as u32 - 1
    }

    /// One seat stays, and the others go round it. With an odd number of players that seat is
    /// empty, and whoever faces it rests.
    pub(super) fn pair_round_robin(&mut self) {
        let (turn, circle) = (self.round as usize, self.rounds as usize);
        let alternating = |step: usize| Colour::BOTH[step % 2];
        let fixed = (circle < self.field().count())
            .then(|| ByColour::seen_by(alternating(turn), circle, turn));
        let others = (1..=circle / 2).map(|step| {
            let (ahead, behind) = ((turn + step) % circle, (turn + circle - step) % circle);
            ByColour::seen_by(alternating(step), ahead, behind)
        });
        for (board, players) in (1..).zip(fixed.into_iter().chain(others)) {
            self.pairings.push(Pairing::new(self.round + 1, board, players));
        }
    }
}
