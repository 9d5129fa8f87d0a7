use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_bot::{
    engine::{Level, choose_move, sparring::Sparring},
    rules::{Colour, Line, Position, Square},
};

/// Dark gives a corner away at the fifth move, and so leaves the opening book.
pub const OUT_OF_BOOK: &str = "f5f6e6f4g7";
/// The shortest game there is: dark takes every disc, 13–0.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// After these moves dark has none, and passes.
pub const DARK_PASSES: &str = "d3c3b3b2f5a3a1c1";

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn line(transcript: &str) -> Line {
    transcript.parse().unwrap()
}

/// A whole game, with each move chosen by `choose`.
pub fn played_by(
    seed: u64,
    mut choose: impl FnMut(Position, Colour, &mut StdRng) -> Option<Square>,
) -> Line {
    let (mut line, mut rng) = (Line::default(), StdRng::seed_from_u64(seed));
    while let Some(turn) = line.position().turn() {
        line.play(choose(line.position(), turn, &mut rng).unwrap()).unwrap();
    }
    line
}

pub fn random_game(seed: u64) -> Line {
    played_by(seed, |position, _, rng| position.moves().into_iter().choose(rng))
}

/// A beginner, as dark, against Medium.
pub fn beginners_game(seed: u64) -> Line {
    played_by(seed, |position, turn, rng| match turn {
        Colour::Dark => Sparring::CornerAware.choose(position, rng),
        Colour::Light => choose_move(Level::Medium, position, rng),
    })
}

/// A line after which the side to move has more than `moves` moves.
pub fn wide_line(moves: u32) -> Line {
    let mut beam = vec![Line::default()];
    loop {
        let mut next = Vec::new();
        for line in &beam {
            for square in line.position().moves() {
                next.push(line.clone());
                next.last_mut().unwrap().play(square).unwrap();
            }
        }
        let for_dark = next[0].plies().len() % 2 == 0;
        next.sort_by_key(|line| {
            let position = line.position();
            let moves = position.moves().count() as i32;
            if for_dark { -moves } else { position.counts().dark as i32 + moves }
        });
        next.truncate(300);
        if next[0].position().moves().count() > moves {
            return next.swap_remove(0);
        }
        beam = next;
    }
}

/// Property tests that give the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A random game up to where `empties` squares are left.
pub fn ending(seed: u64, empties: usize) -> Line {
    let mut line = random_game(seed);
    line.truncate(60 - empties);
    line
}
