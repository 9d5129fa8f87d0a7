//! Swiss pairing as Othello federations do it: one minimum-cost matching a round. Ratings play no part.

use std::cmp::Reverse;

use super::{Pairing, Seed, Tournament, cheapest_pairs};
use crate::rules::Colour;

/// For each half point between two players. Wider gaps cost a little more than their share.
const GAP: u32 = 20_000;
const WIDER_GAP: u32 = 500;
/// For each half point of the higher player, which sends uneven pairings down the table.
const HIGH_GAP: u32 = 10;
/// By how far a player's colours would be out of balance. Beyond two, that outweighs any usual gap.
const IMBALANCE: [u32; 4] = [0, 20, 105, 1_000_000];
const SAME_COLOUR_AGAIN: u32 = 15;

/// What the pairing needs to know of a player.
struct Contender {
    seed: Seed,
    halves: u32,
    balance: i32,
    last_colour: Option<Colour>,
    opponents: Vec<Seed>,
    has_had_bye: bool,
}

impl Contender {
    fn colour_cost(&self, colour: Colour) -> u32 {
        let after = (self.balance + if colour == Colour::Dark { 1 } else { -1 }).unsigned_abs();
        let imbalance = IMBALANCE.get(after as usize).copied().unwrap_or(IMBALANCE[3] * after);
        imbalance + if self.last_colour == Some(colour) { SAME_COLOUR_AGAIN } else { 0 }
    }

    /// Against someone who has no more points.
    fn game_cost(&self, lower: &Self) -> Option<u32> {
        let colours = Colour::BOTH.map(|own| self.colour_cost(own) + lower.colour_cost(!own));
        let cost = self.gap_cost(self.halves - lower.halves) + colours[0].min(colours[1]);
        (!self.opponents.contains(&lower.seed)).then_some(cost)
    }

    /// The bye is a player who stands half a point below the last.
    fn bye_cost(&self, last: &Self) -> Option<u32> {
        (!self.has_had_bye).then(|| self.gap_cost(self.halves - last.halves + 1))
    }

    fn gap_cost(&self, gap: u32) -> u32 {
        gap * (GAP + WIDER_GAP * gap.saturating_sub(1) + HIGH_GAP * self.halves)
    }
}

/// Places in the table, the higher first. The place after the last is the bye.
type Round = Vec<(usize, usize)>;

fn cost(table: &[Contender], (higher, lower): (usize, usize)) -> Option<u32> {
    match table.get(lower) {
        Some(lower) => table[higher].game_cost(lower),
        None => table[higher].bye_cost(table.last()?),
    }
}

/// The cheapest that pairs everyone, and has none of the pairs `avoided`.
fn cheapest_round(table: &[Contender], avoided: &[(usize, usize)]) -> Option<Round> {
    let places = table.len().next_multiple_of(2);
    let pairs = cheapest_pairs(places, |higher, lower| {
        cost(table, (higher, lower)).filter(|_| !avoided.contains(&(higher, lower)))
    });
    (table.len() >= 2 && pairs.len() * 2 == places).then_some(pairs)
}

/// In a small field, the cheapest round can leave no way to pair the next. One of its pairs then gives way.
fn best_round(table: &[Contender], is_last_round: bool) -> Option<Round> {
    let cheapest = cheapest_round(table, &[])?;
    let leaves_next = |round: &Round| cheapest_round(table, round).is_some();
    if is_last_round || leaves_next(&cheapest) {
        return Some(cheapest);
    }
    let total = |round: &Round| {
        round.iter().filter_map(|&pair| cost(table, pair)).map(u64::from).sum::<u64>()
    };
    let others = cheapest.iter().filter_map(|&pair| cheapest_round(table, &[pair]));
    others.filter(leaves_next).min_by_key(total).or(Some(cheapest))
}

impl Tournament {
    /// One more than it takes to leave a single player unbeaten, but no more than can be paired.
    pub(super) fn swiss_rounds(&self) -> u32 {
        let players = self.field().count() as u32;
        let enough = players.next_power_of_two().ilog2() + 1;
        self.rules.rounds.unwrap_or(enough.min(players.next_multiple_of(2) - 1))
    }

    /// Pairs the next round. False if that would take a rematch or a second bye.
    pub(super) fn pair_swiss(&mut self) -> bool {
        let points = self.points();
        let contender = |seed: Seed| Contender {
            seed,
            halves: points[seed].halves,
            balance: self.colour_balance(seed),
            last_colour: self.last_colour(seed),
            opponents: self.pairings_of(seed).map(|(it, own)| it.players[!own]).collect(),
            has_had_bye: self.entrants[seed].bye.is_some(),
        };
        let mut table: Vec<_> = self.active().map(contender).collect();
        table.sort_by_key(|contender| Reverse(contender.halves));
        let is_last_round = self.round + 1 >= self.rounds;
        let Some(pairs) = best_round(&table, is_last_round) else { return false };
        let (round, mut board) = (self.round + 1, 0);
        for (higher, lower) in pairs {
            let Some(lower) = table.get(lower) else {
                self.entrants[table[higher].seed].bye = Some(round);
                continue;
            };
            board += 1;
            let players = self.fair_colours(table[higher].seed, lower.seed);
            self.pairings.push(Pairing::new(round, board, players));
        }
        true
    }
}
