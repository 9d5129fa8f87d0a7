//! Points, tie-breaks and corrections, on cases that can be worked out by hand.

use std::time::Duration;

use reversi_bot::{
    domain::{
        tournament::{TournamentRefusal::*, *},
        *,
    },
    locale::Locale,
    present::tournament::csv,
    rules::ByColour,
};

use crate::support::model::*;

fn swiss(rounds: u32, players: usize) -> Tournament {
    begun(Rules { rounds: Some(rounds), ..Rules::usual(Format::Swiss) }, players)
}

fn line_of(cup: &Tournament, seed: Seed) -> Standing {
    cup.standings().into_iter().find(|line| line.seed == seed).unwrap()
}

fn opponent(cup: &Tournament, seed: Seed) -> Seed {
    let (pairing, own) = cup.pairings_of(seed).next_back().unwrap();
    pairing.players[!own]
}

#[test]
fn a_quotient_is_discs_and_opponents_points_and_a_bye_is_a_draw_against_oneself() {
    let mut cup = swiss(2, 3);
    cup.entrants.iter_mut().for_each(|entrant| entrant.bye = None);
    (cup.entrants[2].bye, cup.entrants[0].bye, cup.round) = (Some(1), Some(2), 2);
    cup.pairings = vec![
        Pairing::new(1, 1, ByColour { dark: 0, light: 1 }),
        Pairing::new(2, 1, ByColour { dark: 1, light: 2 }),
    ];
    decide(&mut cup.pairings[0], 33, START);
    decide(&mut cup.pairings[1], 40, START);
    let table = |standings: Vec<Standing>| -> Vec<_> {
        standings
            .iter()
            .map(|it| (it.seed, it.points.halves, it.quotient.unwrap(), it.discs))
            .collect()
    };
    let six = Coefficient { numerator: 6, denominator: 1 };
    assert_eq!(
        table(cup.standings_with(six)),
        [(0, 4, 83.0, 73), (1, 2, 89.0, 71), (2, 2, 68.0, 64)]
    );
    // With two rounds the coefficient is 32.
    assert_eq!(table(cup.standings())[0].2, 33.0 + 32.0 + 32.0 + 64.0);
}

#[test]
fn a_game_against_someone_who_left_counts_as_a_draw_but_not_if_they_left_after_their_last() {
    for (leaves_after, beaten_counts) in [(1, 32.0 + 64.0), (2, 60.0)] {
        let mut cup = swiss(2, 4);
        let beaten = opponent(&cup, 0);
        let third = (1..4).find(|&seed| seed != beaten).unwrap();
        finish_game(&mut cup, 0, 60);
        if leaves_after == 1 {
            cup.leave(MemberId(beaten as i64)).unwrap();
        }
        finish_game(&mut cup, third, 40);
        if leaves_after == 2 {
            finish_game(&mut cup, beaten, 10);
            cup.leave(MemberId(beaten as i64)).unwrap();
        }
        finish_game(&mut cup, 0, 50);
        assert_eq!(line_of(&cup, 0).quotient, Some(beaten_counts + 50.0 + 32.0));
    }
}

#[test]
fn a_swiss_has_sensible_rounds_and_ends_early_when_everyone_has_met() {
    let rounds = |players| begun(Rules::usual(Format::Swiss), players).rounds;
    assert_eq!([2, 3, 4, 8, 9, 128].map(rounds), [1, 3, 3, 4, 5, 8]);
    let mut cup = swiss(5, 2);
    finish_game(&mut cup, 0, 32);
    assert!(cup.is_finished() && cup.round == 1);
    assert_eq!(cup.standings()[0].quotient, Some(32.0 + 64.0 / 2.0));
    assert_eq!(Vec::from_iter(cup.winners()), [0, 1]);
}

#[test]
fn a_full_tournament_and_a_fixed_field_take_nobody_else() {
    for (format, capacity) in
        [(Format::RoundRobin, 20), (Format::Swiss, 128), (Format::Knockout, 128)]
    {
        let mut cup = announced(Rules::usual(format));
        (0..capacity).for_each(|id| cup.join(&player(id), START).unwrap());
        assert_eq!(cup.join(&player(capacity), START), Err(Full(capacity as usize)));
        let late = begun(Rules::usual(format), 4).join(&player(9), START);
        assert_eq!(late, if format == Format::Swiss { Ok(()) } else { Err(EntryClosed) });
    }
    assert_eq!(swiss(1, 4).join(&player(9), START), Err(EntryClosed));
}

#[test]
fn an_arena_doubles_points_after_two_wins_until_a_game_is_not_won() {
    let mut cup = begun(Rules::usual(Format::Arena), 2);
    let totals = [64, 64, 64, 32, 64, 0].map(|discs| {
        finish_game(&mut cup, 0, discs);
        (line_of(&cup, 0).points.halves / 2, cup.streaks()[0])
    });
    assert_eq!(totals, [(2, false), (4, true), (8, true), (10, false), (12, false), (12, false)]);
}

#[test]
fn two_who_have_just_met_in_an_arena_wait_a_minute_for_others() {
    let mut cup = begun(Rules::usual(Format::Arena), 4);
    finish_game(&mut cup, 0, 40);
    assert_eq!(running(&cup).len(), 1);
    assert!(cup.due_at(START).unwrap() < START + Duration::from_secs(60));
    advance(&mut cup, START + Duration::from_secs(60));
    assert_eq!(running(&cup).len(), 2);
}

#[test]
fn a_knockouts_winner_can_be_corrected_only_until_the_next_round_is_paired() {
    let mut cup = begun(Rules::usual(Format::Knockout), 4);
    assert_eq!(cup.correct(0, score(40), START), Err(NoResultYet));
    finish_game(&mut cup, 0, 40);
    cup.correct(0, score(32), START).unwrap();
    advance(&mut cup, START);
    assert_eq!(cup.pairings[2].players, ByColour { dark: 3, light: 0 });
    finish_game(&mut cup, 3, 40);
    finish_game(&mut cup, 1, 40);

    assert_eq!(cup.correct(2, score(20), START), Err(BracketMovedOn));
    cup.correct(2, score(50), START).unwrap();
    finish_game(&mut cup, 3, 40);
    assert_eq!(cup.correct(3, score(32), START), Err(NeedsWinner));
    let ranks =
        |cup: &Tournament| Vec::from_iter(cup.standings().iter().map(|it| (it.seed, it.rank)));
    assert_eq!(ranks(&cup), [(3, 1), (1, 2), (0, 3), (2, 3)]);
    let overturned = score(if cup.pairings[3].players.dark == 1 { 40 } else { 24 });
    let too_late = START + CORRECTION_TIME + Duration::from_secs(1);
    assert_eq!(cup.correct(3, overturned, too_late), Err(TooLateToCorrect));
    cup.correct(3, overturned, START + CORRECTION_TIME).unwrap();
    assert_eq!(ranks(&cup)[..2], [(1, 1), (3, 2)]);
}

#[test]
fn a_removed_leader_comes_last_and_gets_no_trophy() {
    let mut cup = swiss(1, 4);
    let other = (1..4).find(|&seed| seed != opponent(&cup, 0)).unwrap();
    finish_game(&mut cup, 0, 64);
    cup.remove(MemberId(0), START).unwrap();
    finish_game(&mut cup, other, 33);
    assert_eq!((line_of(&cup, 0).rank, Vec::from_iter(cup.winners())), (4, vec![other]));
}

#[test]
fn a_score_is_read_as_people_type_it() {
    for typed in ["40-24", " 40 – 24 ", "40:24", "４０-２４"] {
        assert_eq!(typed.parse(), Ok(score(40)), "{typed}");
    }
    for typed in ["1-0", "40-25", "64", "-1-65", "4294967295-65", ""] {
        assert!(typed.parse::<Score>().is_err(), "{typed}");
    }
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("Ada", "Ada"),
        ("May", "May"),
        ("Player 2", "Player 2"),
        ("=1+1", "'=1+1"),
        (" +cmd", "' +cmd"),
        ("-2", "'-2"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("007", "'007"),
        ("TRUE", "'TRUE"),
        ("May 5", "'May 5"),
        ("a;=1+1", "a;'=1+1"),
        ("say \"hi\", Bo", "say \"hi\", Bo"),
        ("太郎", "太郎"),
    ] {
        let mut cup = swiss(1, 2);
        cup.entrants[0].player.as_mut().unwrap().name = name.to_owned();
        finish_game(&mut cup, 0, 40);
        let file = csv(&cup.into(), Locale::default());
        assert_eq!(file.starts_with('\u{FEFF}'), !name.is_ascii());
        let first = ::csv::Reader::from_reader(file.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!(first, vec!["1", "0", cell, "1", "40", "40"]);
    }
}
