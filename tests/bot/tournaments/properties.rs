//! Whole events of 2 to 128 players, with withdrawals, late entries and draws.

use std::{collections::HashSet, time::Duration};

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_bot::domain::{tournament::*, *};

use crate::support::{model::*, seeded};

/// Whether players leave, come back, enter late and are removed.
#[derive(Clone, Copy)]
enum Turmoil {
    None,
    Some,
}

/// Plays to the end, and calls `check` with the tournament before and after each step.
fn play_out(
    mut cup: Tournament,
    seed: u64,
    turmoil: Turmoil,
    check: impl Fn(&Tournament, &Tournament),
) -> Tournament {
    let (mut rng, mut now) = (StdRng::seed_from_u64(seed), START);
    for _ in 0..100_000 {
        if cup.is_finished() {
            return cup;
        }
        now = now + Duration::from_secs(10);
        for index in running(&cup).into_iter().sample(&mut rng, 8) {
            let discs = if rng.random_ratio(1, 5) { 32 } else { rng.random_range(0..=64) };
            decide(&mut cup.pairings[index], discs, now);
            let someone = rng.random_range(0..cup.entrants.len() + 2) as i64;
            // A refusal is as much a part of it as a success.
            let _ = match (turmoil, rng.random_range(0..40)) {
                (Turmoil::Some, 0..3) => cup.leave(MemberId(someone)),
                (Turmoil::Some, 3..12) => cup.join(&player(someone), now),
                (Turmoil::Some, 12) => cup.remove(MemberId(someone), now),
                _ => Ok(()),
            };
        }
        let before = cup.clone();
        advance(&mut cup, now);
        check(&before, &cup);
    }
    panic!("it never ends: {cup:?}")
}

fn meeting(pairing: &Pairing) -> (Seed, Seed) {
    let players = pairing.players;
    (players.dark.min(players.light), players.dark.max(players.light))
}

fn assert_one_game_at_a_time(_: &Tournament, cup: &Tournament) {
    let mut playing = HashSet::new();
    for (one, other) in running(cup).into_iter().map(|index| meeting(&cup.pairings[index])) {
        assert!(playing.insert(one) && playing.insert(other), "{one} or {other} has two games");
    }
}

fn assert_sound_standings(cup: &Tournament) {
    let standings = cup.standings();
    let mut seeds: Vec<_> = standings.iter().map(|line| line.seed).collect();
    seeds.sort();
    assert_eq!(seeds, Vec::from_iter(cup.field()));
    assert!(cup.pairings.iter().all(|pairing| pairing.result.is_some()));
    assert!(standings.is_sorted_by_key(|line| line.rank) && standings[0].rank == 1);
    if cup.rules.format != Format::Knockout {
        let kept = standings.iter().filter(|it| cup.entrants[it.seed].status != Status::Removed);
        let merits: Vec<_> = kept.map(|it| (it.points, it.quotient, it.discs)).collect();
        assert!(merits.is_sorted_by(|above, below| above >= below), "{merits:?}");
    }
}

/// Every way to pair all of these.
fn all_pairings(seats: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let [first, rest @ ..] = seats else { return vec![Vec::new()] };
    let with = |&mate: &usize| {
        let others: Vec<_> = rest.iter().copied().filter(|&it| it != mate).collect();
        all_pairings(&others).into_iter().map(move |pairs| [pairs, vec![(*first, mate)]].concat())
    };
    rest.iter().flat_map(with).collect()
}

const BYE: Seed = usize::MAX;

/// The cost of a Swiss round in points gaps, with the bye half a point below the last player; `None`
/// if it has a rematch or a second bye.
fn gaps(before: &Tournament, pairs: &[(Seed, Seed)]) -> Option<u32> {
    let standings = before.standings();
    let halves = |seed| standings.iter().find(|it| it.seed == seed).unwrap().points.halves + 1;
    let last = before.active().map(halves).min().unwrap();
    let gap = |&(one, other): &(Seed, Seed)| match other {
        BYE => before.entrants[one].bye.is_none().then(|| halves(one) - (last - 1)),
        _ => before
            .pairings
            .iter()
            .all(|it| meeting(it) != (one, other))
            .then(|| halves(one).abs_diff(halves(other))),
    };
    pairs.iter().map(gap).sum()
}

/// Whether some player of these would have one colour three times more than the other.
fn unbalances(before: &Tournament, pairs: &[(Seed, Seed)]) -> bool {
    pairs.iter().filter(|pair| pair.1 != BYE).any(|&(one, other)| {
        let [one, other] = [one, other].map(|seed| before.colour_balance(seed));
        [1, -1].iter().all(|step| (one + step).abs() > 2 || (other - step).abs() > 2)
    })
}

fn assert_best_swiss_round(before: &Tournament, after: &Tournament) {
    let is_round_due = running(before).is_empty() && before.round < before.rounds;
    if !is_round_due || before.active().count() < 2 {
        return;
    }
    let mut seats: Vec<_> = before.active().collect();
    seats.extend((seats.len() % 2 == 1).then_some(BYE));
    let mut allowed = all_pairings(&seats);
    allowed.retain(|pairs| gaps(before, pairs).is_some());
    assert_eq!(
        after.is_finished(),
        allowed.is_empty(),
        "it ends early only if nothing can be paired"
    );

    let leaves_next =
        |pairs: &Vec<_>| allowed.iter().any(|next| next.iter().all(|pair| !pairs.contains(pair)));
    if after.round < after.rounds
        && !allowed.iter().all(leaves_next)
        && allowed.iter().any(leaves_next)
    {
        // Keeping the next round possible comes before the gaps.
        return;
    }
    allowed.retain(|pairs| !unbalances(before, pairs));
    let Some(least) = allowed.iter().filter_map(|pairs| gaps(before, pairs)).min() else { return };
    let bye = after.field().find(|&seed| after.entrants[seed].bye == Some(after.round));
    let games = after.pairings.iter().filter(|it| it.round == after.round).map(meeting);
    let made: Vec<_> = games.chain(bye.map(|seed| (seed, BYE))).collect();
    assert_eq!(made.len() * 2, seats.len());
    assert!(!unbalances(before, &made), "{made:?} in {before:?}");
    assert_eq!(gaps(before, &made), Some(least), "{made:?} in {before:?}");
}

fn swiss(rounds: Option<u32>) -> Rules {
    Rules { rounds, ..Rules::usual(Format::Swiss) }
}

/// Mostly small, and sometimes as many as it holds.
fn players() -> impl Strategy<Value = usize> {
    prop_oneof![4 => 2..=16_usize, 2 => 17..128_usize, 1 => Just(128)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_matching_is_as_large_and_as_cheap_as_brute_force_finds(
        half in 0..=5_usize,
        costs in prop::collection::vec(prop::option::weighted(0.7, 0..1_000_000_u32), 100),
    ) {
        let cost = |one: usize, other: usize| costs[one * 10 + other];
        let worth = |pairs: &[(usize, usize)]| {
            let allowed: Vec<_> = pairs.iter().filter_map(|&(one, other)| cost(one, other)).collect();
            (half - allowed.len(), allowed.iter().sum::<u32>())
        };
        let best = all_pairings(&Vec::from_iter(0..2 * half)).iter().map(|it| worth(it)).min();
        let found = cheapest_pairs(2 * half, cost);
        prop_assert_eq!(Some(worth(&found)), best);
        prop_assert!(found.iter().all(|&(one, other)| cost(one, other).is_some()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_small_swiss_round_has_the_least_gaps_that_brute_force_finds(players in 2..=7_usize, rounds in 2..=7_u32, seed: u64) {
        play_out(begun(swiss(Some(rounds)), players), seed, Turmoil::Some, |before, after| {
            if before.active().count() <= 8 {
                assert_best_swiss_round(before, after);
            }
        });
    }

    #[test]
    fn a_small_swiss_plays_all_its_rounds(players in 2..=8_usize, seed: u64) {
        let most = (players <= 6).then_some(players.next_multiple_of(2) as u32 - 1);
        for rounds in [None, most] {
            let cup = play_out(begun(swiss(rounds), players), seed, Turmoil::None, |_, _| ());
            prop_assert_eq!(cup.round, cup.rounds);
        }
    }

    #[test]
    fn a_swiss_has_no_rematch_or_second_bye_and_balances_colours(players in players(), seed: u64) {
        let cup = play_out(begun(swiss(None), players), seed, Turmoil::Some, |before, after| {
            assert_one_game_at_a_time(before, after);
            let kept_bye = |(old, new): (&Entrant, &Entrant)| old.bye.is_none() || old.bye == new.bye;
            assert!(before.entrants.iter().zip(&after.entrants).all(kept_bye));
            for seed in after.field().filter(|_| after.round > before.round) {
                let is_paired = after.pairings_of(seed).any(|(it, _)| it.round == after.round);
                let has_bye = after.entrants[seed].bye == Some(after.round);
                assert_eq!(u8::from(is_paired) + u8::from(has_bye), u8::from(after.entrants[seed].is_active()));
            }
        });
        assert_sound_standings(&cup);
        prop_assert_eq!(HashSet::<_>::from_iter(cup.pairings.iter().map(meeting)).len(), cup.pairings.len());
        // With few players, avoiding a rematch can leave no choice.
        let worst = cup.field().map(|seed| cup.colour_balance(seed).abs()).max().unwrap();
        let allowed = if players >= 10 { 2 } else { 3 };
        prop_assert!(worst <= allowed, "{}", worst);
        let byes = cup.entrants.iter().filter(|entrant| entrant.bye.is_some()).count();
        let halves: u32 = cup.standings().iter().map(|line| line.points.halves).sum();
        prop_assert_eq!(halves as usize, 2 * (cup.pairings.len() + byes));
    }

    #[test]
    fn in_a_round_robin_everyone_meets_once_with_even_colours(players in 2..=20_usize, is_league: bool, seed: u64) {
        let usual = Rules::usual(Format::RoundRobin);
        let control = if is_league { TimeControl::PerMove(86_400) } else { usual.control };
        let cup = begun(Rules { control, ..usual }, players);
        let games = players * (players - 1) / 2;
        prop_assert_eq!(running(&cup).len(), if is_league { games } else { players / 2 });
        let check = if is_league { |_: &_, _: &_| () } else { assert_one_game_at_a_time };
        let cup = play_out(cup, seed, Turmoil::Some, check);
        assert_sound_standings(&cup);
        prop_assert_eq!((cup.entrants.len(), cup.pairings.len()), (players, games));
        prop_assert_eq!(HashSet::<_>::from_iter(cup.pairings.iter().map(meeting)).len(), games);
        prop_assert!(cup.field().all(|seed| cup.colour_balance(seed).abs() <= 1));
    }

    #[test]
    fn a_knockout_leaves_one_player_and_replays_each_draw_once(players in players(), is_calm: bool, seed: u64) {
        let cup = begun(Rules::usual(Format::Knockout), players);
        let byes = players.next_power_of_two() - players;
        let resting: Vec<_> = cup.field().filter(|&seed| cup.pairings_of(seed).next().is_none()).collect();
        prop_assert_eq!(resting, Vec::from_iter(0..byes));
        let cup = play_out(cup, seed, if is_calm { Turmoil::None } else { Turmoil::Some }, assert_one_game_at_a_time);
        assert_sound_standings(&cup);
        let left: Vec<_> = cup.field().filter(|&seed| !cup.is_knocked_out(seed)).collect();
        prop_assert_eq!((left.len(), cup.entrants.len()), (1, players));
        prop_assert!(!is_calm || cup.winners().eq(left));
        for played in cup.bracket().iter().flatten() {
            let is_drawn = |game: &Pairing| game.result.unwrap().score.is_draw();
            match played.games[..] {
                [] => prop_assert_eq!(played.players[1], None),
                [only] => prop_assert!(!is_drawn(only)),
                [first, replay] => {
                    prop_assert!(is_drawn(first) && first.players.dark == replay.players.light);
                    prop_assert_eq!(played.winner, replay.winner().or(Some(meeting(first).0)));
                }
                _ => prop_assert!(false, "{played:?}"),
            }
        }
    }

    #[test]
    fn an_arena_pairs_the_free_at_once_until_it_closes(players in players(), seed: u64) {
        let rules = Rules { length: Duration::from_secs(200), ..Rules::usual(Format::Arena) };
        let cup = play_out(begun(rules, players), seed, Turmoil::Some, |before, after| {
            assert_one_game_at_a_time(before, after);
            let now = after.pairings.iter().filter_map(|it| Some(it.result?.at)).max().unwrap();
            let is_free = |&seed: &Seed| after.pairings_of(seed).all(|(it, _)| it.result.is_some());
            if now >= after.closes_at().unwrap() {
                assert_eq!(after.pairings.len(), before.pairings.len());
            } else if after.stage == Stage::Playing && !running(after).is_empty() {
                assert!(after.active().filter(is_free).count() <= 2, "only two who have just met wait");
            }
        });
        assert_sound_standings(&cup);
    }
}
