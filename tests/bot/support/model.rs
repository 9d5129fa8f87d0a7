//! Tournaments without a bot: the tests open and decide their games.

use std::time::Duration;

use reversi_bot::{
    domain::{tournament::*, *},
    rules::ByColour,
};

pub const START: Timestamp = Timestamp(0);

pub fn player(id: i64) -> Player {
    Player {
        id: MemberId(id),
        guild: Some(GuildId(9 << 22)),
        name: format!("P{id}"),
        username: format!("p{id}"),
    }
}

/// Nobody has joined, and there is no pause between rounds.
pub fn announced(rules: Rules) -> Tournament {
    let channel = Channel { guild: Some(GuildId(1)), id: ChannelId(2), parent: None };
    Tournament::new(
        TournamentId(3),
        "Cup".to_owned(),
        channel,
        Rules { pause: Duration::ZERO, ..rules },
    )
}

/// Its first round is paired. A member's id is their seed.
pub fn begun(rules: Rules, players: usize) -> Tournament {
    let mut cup = announced(rules);
    (0..players).for_each(|id| cup.join(&player(id as i64), START).unwrap());
    cup.start(START).unwrap();
    cup.begin(|entrant| -entrant.member().unwrap().0, START);
    advance(&mut cup, START);
    cup
}

/// Does what is due, and opens the games.
pub fn advance(cup: &mut Tournament, now: Timestamp) {
    cup.advance(now);
    for index in Vec::from_iter(cup.playable()) {
        cup.pairings[index].game = Some(GameId(index as i64));
    }
}

pub fn running(cup: &Tournament) -> Vec<usize> {
    cup.running_games().map(|game| game.0 as usize).collect()
}

pub fn score(dark: u32) -> Score {
    Score(ByColour { dark, light: 64 - dark })
}

pub fn decide(pairing: &mut Pairing, dark: u32, at: Timestamp) {
    pairing.result = Some(GameResult { score: score(dark), decision: Decision::Played, at });
}

/// Ends the game that a player is in, with these discs for them, and does what is then due.
pub fn finish_game(cup: &mut Tournament, seed: Seed, discs: u32) {
    let index =
        running(cup).into_iter().find(|&it| cup.pairings[it].colour_of(seed).is_some()).unwrap();
    let pairing = &mut cup.pairings[index];
    decide(pairing, if pairing.players.dark == seed { discs } else { 64 - discs }, START);
    advance(cup, START);
}
