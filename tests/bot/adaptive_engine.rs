use std::{
    cmp::Ordering::{self, Equal, Greater, Less},
    collections::HashSet,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        Analyst, Horizon, Level,
        adaptive::{Progress, Step, choose_move},
    },
    rules::{Bitboard, ByColour, Colour, Line, Position, Square},
};

use crate::support::played_by;

fn step(number: u32) -> Step {
    Step::new(number).unwrap()
}

fn progress(number: u32, games: u32) -> Progress {
    Progress { step: step(number), games }
}

/// The step after each of a newcomer's games.
fn career(results: &[Ordering]) -> Vec<u32> {
    let next = |progress: &mut Progress, &result| {
        *progress = progress.after(progress.step, result);
        Some(progress.step.number())
    };
    results.iter().scan(Progress::default(), next).collect()
}

fn play_out(steps: ByColour<Step>, seed: u64) -> Line {
    played_by(seed, |position, turn, rng| choose_move(steps[turn], position, rng))
}

/// With dark to move.
fn position(dark: &str, light: &str) -> Position {
    let discs = |squares: &str| -> Bitboard {
        squares.split(' ').map(|square| square.parse::<Square>().unwrap()).collect()
    };
    Position::new(ByColour { dark: discs(dark), light: discs(light) }, Colour::Dark).unwrap()
}

/// In how many of 200 tries a step plays `square`.
fn times_played(number: u32, position: Position, square: &str) -> usize {
    let (square, mut rng) = (square.parse().unwrap(), StdRng::seed_from_u64(1));
    assert!(position.moves().contains(square) && position.moves().count() > 4);
    (0..200).filter(|_| choose_move(step(number), position, &mut rng) == Some(square)).count()
}

#[test]
fn a_step_is_written_and_read_as_its_number() {
    let numbers: Vec<_> = Step::all().map(Step::number).collect();
    assert_eq!(numbers, Vec::from_iter(1..=20));
    for number in numbers {
        assert_eq!(step(number).to_string(), number.to_string());
        assert_eq!(number.to_string().parse(), Ok(step(number)));
    }
    for text in ["", "0", "21", "257", "-1", "1.5", "easy", "4294967297"] {
        assert!(text.parse::<Step>().is_err(), "{text}");
    }
}

#[test]
fn a_stronger_level_has_a_higher_step_below_it() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];
    assert!(levels.map(Step::below).is_sorted_by(|weaker, stronger| weaker < stronger));
}

#[test]
fn strides_shrink_to_one_step() {
    assert_eq!(Progress::default(), Progress { step: Step::START, games: 0 });
    let results = [Greater, Greater, Less, Greater, Less, Greater, Greater, Less];
    assert_eq!(career(&results), [8, 12, 9, 12, 10, 11, 12, 11]);
}

#[test]
fn progress_stops_at_both_ends() {
    assert_eq!(career(&[Greater; 6]), [8, 12, 15, 18, 20, 20]);
    assert_eq!(career(&[Less; 2]), [1, 1]);
    assert_eq!(progress(5, u32::MAX).after(step(5), Greater), progress(6, u32::MAX));
}

#[test]
fn a_draw_moves_no_step_and_uses_up_no_stride() {
    assert_eq!(progress(9, 2).after(step(9), Equal), progress(9, 2));
    assert_eq!(progress(9, 2).after(step(5), Equal), progress(9, 2));
}

#[test]
fn a_game_begun_at_another_step_never_moves_the_step_the_wrong_way() {
    let after = |played, result| progress(10, 30).after(step(played), result).step.number();
    assert_eq!([after(6, Greater), after(9, Greater), after(13, Greater)], [10, 10, 14]);
    assert_eq!([after(14, Less), after(11, Less), after(7, Less)], [10, 10, 9]);
}

#[test]
fn the_first_game_counts_from_the_step_that_was_played() {
    let after = |result| Progress::default().after(step(14), result);
    assert_eq!([Less, Greater].map(after), [10, 18].map(|number| progress(number, 1)));
}

#[test]
fn every_step_plays_legal_games_to_the_end_that_vary_only_with_the_seed() {
    for step in Step::all() {
        let game = |seed| play_out(ByColour { dark: step, light: step }, seed);
        let games: HashSet<_> = (0..4).map(|seed| game(seed).to_string()).collect();
        assert_eq!(games.len(), 4, "step {step}");
        let again = game(0);
        assert!(games.contains(&again.to_string()), "step {step}");
        assert_eq!(choose_move(step, again.position(), &mut StdRng::seed_from_u64(0)), None);
    }
}

#[test]
fn a_much_higher_step_wins_three_games_of_four() {
    for (weak, strong) in [(1, 5), (5, 10), (10, 15), (15, 20)] {
        let won = |&seed: &u64| {
            let colour = Colour::BOTH[seed as usize % 2];
            let game = play_out(ByColour::seen_by(colour, step(strong), step(weak)), seed);
            game.position().leader() == Some(colour)
        };
        let wins = (0..24).filter(won).count();
        assert!(wins >= 18, "step {strong} won {wins} of 24 against step {weak}");
    }
}

#[test]
fn higher_steps_less_often_pass_up_a_corner_that_is_clearly_best() {
    let is_corner =
        |square: Square| square.row().is_multiple_of(7) && square.column().is_multiple_of(7);
    let analyst = Analyst::new(64);
    let is_chance = |&position: &Position| {
        let scored = analyst.score_moves(position, Horizon::Moves(4), None).unwrap();
        let other = scored.iter().find(|&&(square, _)| !is_corner(square));
        other.is_some_and(|(_, other)| scored[0].1.discs() - other.discs() >= 8.0)
    };
    let games = (0..40).map(|seed| play_out(ByColour { dark: step(1), light: step(1) }, seed));
    let positions = games.flat_map(|game| Vec::from_iter(game.plies().iter().map(|ply| ply.after)));
    let chances: Vec<_> = positions.filter(is_chance).collect();

    let mut rng = StdRng::seed_from_u64(1);
    let percents = [1, 5, 10, 20].map(|number| {
        let moves = chances.iter().flat_map(|&chance| choose_move(step(number), chance, &mut rng));
        100 * moves.filter(|&square| !is_corner(square)).count() / chances.len()
    });
    assert!(percents.is_sorted_by(|lower, higher| lower > higher), "{percents:?}");
    assert!(percents[2] <= 12 && percents[3] <= 2, "{percents:?}");
}

#[test]
fn a_corner_is_overlooked_along_a_diagonal_more_than_along_an_edge() {
    let diagonal = times_played(6, position("c3 d5 e4 f4", "b2 c4 d4 e5 e3 f5"), "a1");
    let edge = times_played(6, position("c1 c3 d5 e4 f4", "b1 c2 c4 d4 e5 e3 f5"), "a1");
    assert!(edge > diagonal + 20, "{edge} and {diagonal}");
}

#[test]
fn only_low_steps_give_a_corner_for_a_few_more_discs() {
    // b2 flips the most, and then light takes a1 from e5.
    let bait = position("e2 d5 e4 d4", "c2 d2 c3 d3 e5 f5");
    let bitten = [1, 5, 10, 20].map(|number| times_played(number, bait, "b2"));
    assert!(bitten.iter().rev().is_sorted() && bitten[0] > 80, "{bitten:?}");
    assert!(bitten[2] < 20 && bitten[3] == 0, "{bitten:?}");
}
