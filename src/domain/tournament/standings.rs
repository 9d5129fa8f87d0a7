//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use super::{Format, Points, Seed, Standing, Status, Tournament};
use crate::rules::Colour;

/// In the plain count of discs.
const BYE_DISCS: u32 = 40;
/// After so many wins in a row, an arena's points are doubled.
const STREAK: u32 = 2;

/// What an opponent's point is worth in discs, as a fraction, so that equal quotients compare equal.
#[derive(Clone, Copy, Debug)]
pub struct Coefficient {
    pub numerator: u32,
    pub denominator: u32,
}

impl Tournament {
    /// Each entrant's points, by seed.
    pub(super) fn points(&self) -> Vec<Points> {
        self.points_and_streaks().into_iter().map(|(points, _)| points).collect()
    }

    /// Whether each entrant's next game in an arena counts double, by seed.
    pub fn streaks(&self) -> Vec<bool> {
        let is_arena = self.rules.format == Format::Arena;
        self.points_and_streaks().into_iter().map(|(_, wins)| is_arena && wins >= STREAK).collect()
    }

    fn points_and_streaks(&self) -> Vec<(Points, u32)> {
        let byes = self.entrants.iter().map(|entrant| entrant.bye.map_or(0, |_| 2));
        let mut table: Vec<_> = byes.map(|halves| (Points { halves }, 0)).collect();
        for pairing in &self.pairings {
            let Some(result) = pairing.result else { continue };
            for colour in Colour::BOTH {
                let (points, wins) = &mut table[pairing.players[colour]];
                let weight = match self.rules.format {
                    Format::Arena if *wins >= STREAK => 4,
                    Format::Arena => 2,
                    _ => 1,
                };
                points.halves += weight * result.score.half_points(colour);
                *wins = if result.score.winner() == Some(colour) { *wins + 1 } else { 0 };
            }
        }
        table
    }

    /// For each round, a player's discs plus the coefficient times that opponent's points. In a
    /// Swiss, a bye, a missed round and a game against someone who has since left each count as a
    /// draw against oneself, so that nobody's rank hangs on what they could not help.
    fn quotient(&self, seed: Seed, points: &[Points], has_left: &[bool], c: Coefficient) -> f64 {
        let term = |discs: u32, opponent: Seed| {
            2 * c.denominator * discs + c.numerator * points[opponent].halves
        };
        let (mut sum, mut missed) = (0, self.round);
        for (pairing, own) in self.pairings_of(seed) {
            missed = missed.saturating_sub(1);
            sum += match (pairing.result, pairing.players[!own]) {
                (None, _) => 0,
                (Some(_), opponent) if has_left[opponent] => term(32, seed),
                (Some(result), opponent) => term(result.score.0[own], opponent),
            };
        }
        if self.rules.format == Format::Swiss {
            sum += missed * term(32, seed);
        }
        f64::from(sum) / f64::from(2 * c.denominator)
    }

    /// Whether each entrant of a Swiss has missed its latest round, by seed.
    fn leavers(&self) -> Vec<bool> {
        let has_left = |seed: Seed| {
            let latest = self.pairings_of(seed).next_back().map(|(pairing, _)| pairing.round);
            latest.max(self.entrants[seed].bye) != Some(self.round)
        };
        (0..self.entrants.len())
            .map(|seed| self.rules.format == Format::Swiss && has_left(seed))
            .collect()
    }

    fn discs(&self, seed: Seed) -> u32 {
        let won = self.pairings_of(seed).filter_map(|(it, own)| Some(it.result?.score.0[own]));
        won.sum::<u32>() + self.entrants[seed].bye.map_or(0, |_| BYE_DISCS)
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        if self.is_finished() { self.final_standings.clone() } else { self.work_out_standings() }
    }

    pub(super) fn work_out_standings(&self) -> Vec<Standing> {
        let rounds = if self.is_finished() { self.round } else { self.rounds };
        self.standings_with(Coefficient { numerator: 64, denominator: rounds.max(1) })
    }

    /// A knockout ranks by the round reached. The others rank by points, quotient and discs.
    /// Whoever has been removed comes last.
    pub fn standings_with(&self, coefficient: Coefficient) -> Vec<Standing> {
        let (format, points, has_left) = (self.rules.format, self.points(), self.leavers());
        let exits = self.exits();
        let line = |seed| Standing {
            seed,
            rank: 0,
            points: points[seed],
            quotient: matches!(format, Format::Swiss | Format::RoundRobin)
                .then(|| self.quotient(seed, &points, &has_left, coefficient)),
            discs: self.discs(seed),
        };
        let merit = |line: &Standing| {
            let score = match format {
                Format::Knockout => (exits[line.seed].unwrap_or(u32::MAX), None, 0),
                // The bits of a float that is not negative are in the order of its values.
                _ => (line.points.halves, line.quotient.map(f64::to_bits), line.discs),
            };
            (self.entrants[line.seed].status != Status::Removed, score)
        };
        let mut table: Vec<_> = self.field().map(line).collect();
        table.sort_by_key(|line| Reverse(merit(line)));
        for place in 0..table.len() {
            let level_with = table[..place].last().filter(|it| merit(it) == merit(&table[place]));
            table[place].rank = level_with.map_or(place as u32 + 1, |above| above.rank);
        }
        table
    }

    /// The lines of the final standings that bring a trophy: the first three ranks, if they have a point
    /// or it is a knockout. Byes and forfeits alone earn none, since they do not show that anyone came.
    pub fn podium(&self) -> impl Iterator<Item = &Standing> {
        self.final_standings.iter().take_while(|line| line.rank <= 3).filter(|line| {
            self.entrants[line.seed].status != Status::Removed
                && (line.points.halves > 0 || self.rules.format == Format::Knockout)
                && self.pairings_of(line.seed).any(|(pairing, _)| pairing.was_played())
        })
    }

    pub fn winners(&self) -> impl Iterator<Item = Seed> {
        self.podium().filter(|line| line.rank == 1).map(|line| line.seed)
    }
}
