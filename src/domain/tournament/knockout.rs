//! A bracket in which the best seeds get the byes, and meet last.

use super::{Format, Pairing, Seed, Tournament};
use crate::rules::ByColour;

/// One place in the bracket.
#[derive(Clone, Debug)]
pub struct Match<'a> {
    /// A seat is empty for a bye in the first round, and later until its player is known.
    pub players: [Option<Seed>; 2],
    /// The game, and its replay if it was drawn.
    pub games: Vec<&'a Pairing>,
    pub winner: Option<Seed>,
}

impl Match<'_> {
    fn both(&self) -> Option<(Seed, Seed)> {
        let (one, other) = self.players[0].zip(self.players[1])?;
        Some((one.min(other), one.max(other)))
    }

    fn decide(&self) -> Option<Seed> {
        let (higher, _) = self.both()?;
        for (index, game) in self.games.iter().enumerate() {
            // A second draw goes to the higher seed, and so does a game that both have forfeited.
            if !game.result?.score.is_draw() || index == 1 {
                return game.winner().or(Some(higher));
            }
        }
        None
    }
}

/// The seeds from the top of the bracket to its bottom: 0, 3, 1, 2 for two rounds.
fn draw(rounds: u32) -> Vec<Seed> {
    (1..=rounds).fold(vec![0], |seeds, round| {
        seeds.into_iter().flat_map(|seed| [seed, (1 << round) - 1 - seed]).collect()
    })
}

impl Tournament {
    pub(super) fn knockout_rounds(&self) -> u32 {
        self.field().count().next_power_of_two().ilog2()
    }

    /// Each round's matches, from the first round to the final. Other formats have none.
    pub fn bracket(&self) -> Vec<Vec<Match<'_>>> {
        let rounds = if self.rules.format == Format::Knockout { self.rounds } else { 0 };
        let players = self.field().count();
        let mut seats: Vec<_> =
            draw(rounds).into_iter().map(|seed| (seed < players).then_some(seed)).collect();
        let next_round = |round| {
            let meet = |(board, seats): (u32, &[Option<Seed>])| {
                let games =
                    self.pairings.iter().filter(|it| (it.round, it.board) == (round, board));
                let open =
                    Match { players: [seats[0], seats[1]], games: games.collect(), winner: None };
                let is_bye = round == 1 && seats[1].is_none();
                Match { winner: if is_bye { seats[0] } else { open.decide() }, ..open }
            };
            let matches: Vec<_> = (1..).zip(seats.chunks(2)).map(meet).collect();
            seats = matches.iter().map(|it| it.winner).collect();
            matches
        };
        (1..=rounds).map(next_round).collect()
    }

    pub(super) fn pair_knockout(&mut self) {
        let bracket = self.bracket();
        let matches = (1..).zip(bracket.get(self.round as usize).into_iter().flatten());
        let pair = |(board, it): (u32, &Match<'_>)| {
            let (higher, lower) = it.both()?;
            Some(Pairing::new(self.round + 1, board, self.fair_colours(higher, lower)))
        };
        let pairings: Vec<_> = matches.filter_map(pair).collect();
        self.pairings.extend(pairings);
    }

    /// Pairs each drawn first game again, with the colours swapped.
    pub(super) fn add_replays(&mut self) {
        let replay = |it: &Match<'_>| match it.games[..] {
            [&Pairing { round, board, players, result: Some(_), .. }] if it.winner.is_none() => {
                Some(Pairing::new(round, board, ByColour::from_fn(|colour| players[!colour])))
            }
            _ => None,
        };
        let replays: Vec<_> = self.bracket().iter().flatten().filter_map(replay).collect();
        self.pairings.extend(replays);
    }

    /// Takes back each replay that is still being played although its match has a winner.
    pub(super) fn drop_needless_replays(&mut self) {
        let bracket = self.bracket();
        let games =
            bracket.iter().flatten().filter(|it| it.winner.is_some()).flat_map(|it| &it.games);
        let needless: Vec<_> =
            games.filter(|game| game.result.is_none()).map(|&game| game.clone()).collect();
        self.pairings.retain(|pairing| !needless.contains(pairing));
    }

    /// The round of a knockout in which each entrant has lost, if they have.
    pub fn exits(&self) -> Vec<Option<u32>> {
        let mut exits = vec![None; self.entrants.len()];
        for (round, matches) in (1..).zip(self.bracket()) {
            for decided in matches.iter().filter(|it| it.winner.is_some()) {
                let losers = decided.players.into_iter().filter(|&seat| seat != decided.winner);
                losers.flatten().for_each(|loser| exits[loser] = Some(round));
            }
        }
        exits
    }

    pub fn is_knocked_out(&self, seed: Seed) -> bool {
        self.exits()[seed].is_some()
    }
}
