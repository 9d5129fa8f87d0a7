//! Whoever is free is paired at once, with someone near them in points.

use std::time::Duration;

use super::{Format, Pairing, Seed, Tournament, cheapest_pairs};
use crate::domain::Timestamp;

/// How long two who have just played each other wait for other opponents, if there are any.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(60);
/// For each earlier game between two players, against 1 for each half point between them.
const MET_BEFORE: u32 = 8;
/// For leaving out a player, for each who has waited less long.
const LEFT_OUT: u32 = 10_000;

impl Tournament {
    /// When an arena that has begun stops pairing.
    pub fn closes_at(&self) -> Option<Timestamp> {
        let has_begun = self.rules.format == Format::Arena && self.round > 0;
        self.starts_at.filter(|_| has_begun).map(|start| start + self.rules.length)
    }

    pub(super) fn free_players(&self) -> Vec<Seed> {
        let is_free = |&seed: &Seed| self.last_game(seed).is_none_or(|it| it.result.is_some());
        self.active().filter(is_free).collect()
    }

    fn last_game(&self, seed: Seed) -> Option<&Pairing> {
        self.pairings_of(seed).next_back().map(|(pairing, _)| pairing)
    }

    pub(super) fn pair_arena(&mut self, now: Timestamp) {
        let (mut free, points) = (self.free_players(), self.points());
        let free_since = |seed| self.last_game(seed).and_then(|it| Some(it.result?.at));
        free.sort_by_cached_key(|&seed| free_since(seed));
        let opponents_of = |&seed: &Seed| -> Vec<_> {
            self.pairings_of(seed).map(|(it, own)| it.players[!own]).collect()
        };
        let opponents: Vec<_> = free.iter().map(opponents_of).collect();
        let has_others = self.active().count() > 2;

        let cost = |one: usize, other: usize| {
            let Some(&seed) = free.get(other) else {
                return Some(LEFT_OUT * (free.len() - one) as u32);
            };
            let is_too_soon = has_others
                && opponents[one].last() == Some(&seed)
                && free_since(seed).is_some_and(|since| now.since(since) < WAIT_FOR_OTHERS);
            let met = opponents[one].iter().filter(|&&opponent| opponent == seed).count() as u32;
            (!is_too_soon)
                .then(|| points[free[one]].halves.abs_diff(points[seed].halves) + MET_BEFORE * met)
        };
        for (one, other) in cheapest_pairs(free.len().next_multiple_of(2), cost) {
            if let Some(&other) = free.get(other) {
                let board = self.pairings.len() as u32 + 1;
                self.pairings.push(Pairing::new(1, board, self.fair_colours(free[one], other)));
            }
        }
    }
}
