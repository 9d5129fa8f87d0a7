//! Each kernel against the portable one.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{evaluation_paths, move_paths, perft_paths, review::positions},
    rules::Bitboard,
};

use crate::support::*;

#[test]
fn every_kernel_agrees_with_the_portable_one() {
    let mut rng = StdRng::seed_from_u64(1);
    for round in 0..30_000 {
        let [a, b, c, d]: [u64; 4] = rng.random();
        // Sparse and dense boards, and ones with the long runs that reach an edge.
        let (discs, own) = [(a & b, c), (a | b, c), (a | b, c & d)][round % 3];
        for square in Bitboard::FULL.into_iter().filter(|square| discs >> square.index() & 1 == 0) {
            let mut paths = move_paths(discs & own, discs & !own, square);
            let (_, portable) = paths.next().unwrap();
            paths.for_each(|(name, found)| assert_eq!(found, portable, "{name}"));
        }
    }
}

#[test]
fn every_kernel_evaluates_alike() {
    for position in (0..40).flat_map(|seed| positions(&random_game(seed))) {
        let mut paths = evaluation_paths(position);
        let (_, portable) = paths.next().unwrap();
        paths.for_each(|(name, found)| assert_eq!(found, portable, "{name}: {position}"));
    }
}

#[test]
fn every_path_counts_the_same_lines() {
    assert!(perft_paths().all(|(_, perft)| perft(9) == 3_005_288));
}
