//! Every reason, merit and exception is checked again here, square by square and with no code of
//! the engine's. Their claims are about whatever line they are given, so the lines are quick ones.

mod board;
mod claims;
mod replay;

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_bot::{
    engine::{
        Analyst, Horizon,
        explain::{Comparison, MistakeKind, RuleOfThumb, exception, extend, merit, reason},
        sparring::Sparring,
    },
    locale::Locale,
    present::reasons::{self as words, Mover},
    rules::{Bitboard, Colour, Position, Square},
};
use strum::VariantArray;

use self::{
    board::{is_corner, those},
    claims::{is_broken, is_justified, is_true_merit, is_true_reason},
    replay::Replay,
};

const MOVERS: [Mover; 2] = [Mover::Reader, Mover::Other(Colour::Light)];

/// The positions of games in which each move is by one of the simple players.
fn positions(games: usize, rng: &mut StdRng) -> Vec<Position> {
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut position = Position::START;
        while let Some(square) =
            Sparring::VARIANTS.iter().choose(rng).unwrap().choose(position, rng)
        {
            positions.push(position);
            position = position.play(square).unwrap();
        }
    }
    positions
}

/// Any legal move and then sensible ones, as many as `extend` would give.
fn quick_line(mut position: Position, rng: &mut StdRng) -> Vec<Square> {
    let length = if position.empty().count() <= 14 { 14 } else { 8 };
    let (mut line, mut player) = (Vec::new(), Sparring::Random);
    while line.len() < length
        && let Some(square) = player.choose(position, rng)
    {
        (position, player) = (position.play(square).unwrap(), Sparring::Mobility);
        line.push(square);
    }
    line
}

fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").split(' ').next().unwrap().to_owned()
}

fn assert_fits(sentence: &str, letters: usize) {
    assert!(sentence.starts_with("It ") && sentence.ends_with('.'), "{sentence}");
    assert!(sentence.chars().count() <= letters && !sentence.contains(['{', '\n']), "{sentence}");
}

#[test]
fn every_reason_is_true_of_the_move_played_and_not_of_the_better_one() {
    let (rng, mut seen) = (&mut StdRng::seed_from_u64(1), BTreeSet::new());
    for position in positions(200, rng) {
        let lines =
            Comparison { played: quick_line(position, rng), better: quick_line(position, rng) };
        let Some(reason) = reason(position, &lines) else { continue };
        let [played, better] = [&lines.played, &lines.better].map(|it| Replay::new(position, it));
        assert!(is_true_reason(reason, &played, &better), "{reason:?} {position:?} {lines:?}");
        assert!((2..=lines.played.len()).contains(&reason.moves_to_show()), "{reason:?}");
        for mover in MOVERS {
            assert_fits(&words::reason(reason, mover, Locale::default()), 110);
        }
        seen.insert(variant(reason));
    }
    assert_eq!(seen.len(), 20, "{seen:?}");
}

#[test]
fn every_merit_is_true() {
    let (rng, mut seen) = (&mut StdRng::seed_from_u64(2), BTreeSet::new());
    for position in positions(100, rng) {
        let whole = quick_line(position, rng);
        for line in [&whole, &whole[..1]] {
            let Some(merit) = merit(position, line) else { continue };
            let is_true = is_true_merit(merit, &Replay::new(position, line));
            assert!(is_true, "{merit:?} {position:?} {line:?}");
            for mover in MOVERS {
                assert_fits(&words::merit(merit, mover, Locale::default()), 92);
            }
            seen.insert(variant(merit));
        }
    }
    assert_eq!(seen.len(), 22, "{seen:?}");
}

#[test]
fn a_broken_rule_of_thumb_always_has_a_true_justification() {
    let rng = &mut StdRng::seed_from_u64(3);
    let (mut rules_seen, mut whys_seen) = (BTreeSet::new(), BTreeSet::new());
    let rules = those(Bitboard::FULL, is_corner).into_iter().flat_map(|corner| {
        use RuleOfThumb::*;
        [GivesCorner { corner }, LeavesCorner { corner }, BesideCorner { corner }, EvenRegion]
    });
    for position in positions(200, rng).into_iter().filter(|it| it.empty().count() <= 14) {
        let line = Replay::new(position, &quick_line(position, rng));
        let broken: Vec<_> = rules.clone().filter(|&rule| is_broken(rule, &line)).collect();
        let Some(exception) = exception(position, &line.squares) else {
            assert_eq!(broken, [], "{position:?} {:?}", line.squares);
            continue;
        };
        let is_true = broken.contains(&exception.rule) && is_justified(exception, &line);
        assert!(is_true, "{exception:?} {position:?} {:?}", line.squares);
        assert!(words::exception(exception, Locale::default()).contains(". Here"));
        rules_seen.insert(variant(exception.rule));
        whys_seen.insert(variant(exception.why));
    }
    assert_eq!([rules_seen.len(), whys_seen.len()], [4, 9], "{rules_seen:?} {whys_seen:?}");
}

#[test]
fn a_line_is_legal_and_repeatable_and_perfect_in_an_ending() {
    let rng = &mut StdRng::seed_from_u64(4);
    for position in positions(2, rng) {
        let first = Sparring::Random.choose(position, rng).unwrap();
        let [line, again] = [(); 2].map(|()| extend(&Analyst::new(64), position, &[first]));
        assert_eq!((line[0], &line), (first, &again));
        let (replay, is_ending) = (Replay::new(position, &line), position.empty().count() <= 14);
        if is_ending {
            let scores = Analyst::new(64).score_moves(position, Horizon::End, None).unwrap();
            let (_, score) = scores.into_iter().find(|&(square, _)| square == first).unwrap();
            let discs = replay.end().tournament_score()[replay.me] as i32;
            assert_eq!((replay.end().turn(), 2 * discs - 64), (None, score.whole_discs()));
        } else {
            assert!(line.len() == 8 || replay.end().turn().is_none());
        }
    }
}

#[test]
fn short_empty_and_illegal_lines_count_as_far_as_they_are_legal() {
    let (rng, analyst) = (&mut StdRng::seed_from_u64(5), Analyst::new(64));
    for position in positions(50, rng) {
        let [played, better] = [(); 2].map(|()| {
            let mut line = quick_line(position, rng);
            line.truncate(rng.random_range(0..5));
            line
        });
        let taken = (!position.empty()).into_iter().choose(rng).unwrap();
        let spoil = |line: &[Square]| [line, &[taken], line].concat();
        assert_eq!(merit(position, &spoil(&played)), merit(position, &played));
        assert_eq!(exception(position, &spoil(&played)), exception(position, &played));
        let spoilt = Comparison { played: spoil(&played), better: spoil(&better) };
        let same = Comparison { played: played.clone(), better: played.clone() };
        assert_eq!(reason(position, &spoilt), reason(position, &Comparison { played, better }));
        assert_eq!(reason(position, &same), None);
    }
    let a1 = "a1".parse().unwrap();
    assert!(!extend(&analyst, Position::START, &[a1]).contains(&a1));
    let over = Position::new(Default::default(), Colour::Dark).unwrap();
    assert_eq!(extend(&analyst, over, &[a1]), []);
    assert_eq!((merit(over, &[a1]), exception(over, &[a1])), (None, None));
    assert_eq!(reason(over, &Comparison::default()), None);
}

#[test]
fn the_stored_names_of_the_kinds_stay_as_they_are() {
    let names = ["corner", "beside-corner", "stability", "mobility", "wall", "edge", "parity"];
    assert_eq!(names.map(|name| name.parse::<MistakeKind>().unwrap()), MistakeKind::VARIANTS);
}
