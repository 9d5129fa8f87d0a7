use std::collections::HashSet;

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{Level, choose_move},
    rules::{ByColour, Colour, Line, Position},
};

use crate::support::*;

pub fn play_out(levels: ByColour<Level>, seed: u64) -> Line {
    played_by(seed, |position, turn, rng| choose_move(levels[turn], position, rng))
}

/// Checks each of Hard's moves from 8 empty squares on, and returns how many there were.
pub fn check_hard_ending(game: &Line, seed: u64) -> usize {
    let mut rng = StdRng::seed_from_u64(seed);
    let positions = game.plies().iter().map(|ply| ply.after);
    let endings =
        positions.filter(|position| position.empty().count() <= 8 && position.turn().is_some());
    let check = |&position: &Position| {
        let after = position.play(choose_move(Level::Hard, position, &mut rng).unwrap()).unwrap();
        assert_eq!(exhaustive(after), exhaustive(position), "{game}");
    };
    endings.inspect(check).count()
}

#[test]
fn each_classic_level_beats_the_one_below_in_four_games_of_five() {
    for (strong, weak) in [(Level::Hard, Level::Medium), (Level::Medium, Level::Easy)] {
        let won = |&seed: &u64| {
            let colour = Colour::BOTH[seed as usize % 2];
            play_out(ByColour::seen_by(colour, strong, weak), seed).position().leader()
                == Some(colour)
        };
        let wins = (0..200).filter(won).count();
        assert!(wins >= 160, "{strong} beat {weak} in only {wins} of 200");
    }
}

#[test]
fn hard_is_perfect_from_eight_empty_squares() {
    let checked: usize = (0..60).map(|seed| check_hard_ending(&random_game(seed), seed)).sum();
    assert!(checked > 400);
}

#[test]
fn a_seed_repeats_a_game() {
    let levels = ByColour { dark: Level::Easy, light: Level::Hard };
    assert_eq!(play_out(levels, 7), play_out(levels, 7));
}

#[test]
fn replaying_one_line_meets_different_answers() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for colour in Colour::BOTH {
            // The member always makes the same choice in the same position.
            let game = |seed| {
                let (mut line, mut rng) = (Line::default(), StdRng::seed_from_u64(seed));
                while let Some(turn) = line.position().turn() {
                    let (position, mut fixed) = (line.position(), StdRng::seed_from_u64(0));
                    let (level, rng) = if turn == colour {
                        (level, &mut rng)
                    } else {
                        (Level::Medium, &mut fixed)
                    };
                    line.play(choose_move(level, position, rng).unwrap()).unwrap();
                }
                line.to_string()
            };
            let games: HashSet<_> = (0..30).map(game).collect();
            assert!(games.len() >= 25, "{level} as {colour} has only {} games in 30", games.len());
        }
    }
}
