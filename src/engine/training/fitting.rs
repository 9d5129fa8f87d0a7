//! Least squares by stochastic gradient descent, one phase at a time.

use std::ops::RangeInclusive;

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{LabelledGame, Weights};
use crate::{
    engine::{
        patterns::{COPIES, Node, SHAPES},
        weights::{DISC, PHASE_LENGTH, PHASE_SIZE, for_each_feature},
    },
    rules::{AnyKernel, Board, Kernel, transform, with_kernel},
};

/// One game in this many is never fitted to.
const HOLD_OUT: usize = 50;
/// A phase also learns from positions this many moves outside it, which smooths the seams.
const OVERLAP: u32 = 2;
const FEATURES: usize = COPIES + 3;

/// For each weight, the one that it must equal because its shape is the mirror image.
fn twins() -> Vec<u32> {
    let (mut twins, mut start): (Vec<u32>, u32) = ((0..PHASE_SIZE as u32).collect(), 0);
    for shape in &SHAPES {
        for symmetry in 1..8 {
            let place_of = |&square| {
                shape.squares.iter().position(|&other| other == transform(square, symmetry))
            };
            let Some(places) = shape.squares.iter().map(place_of).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            for number in 0..shape.size() as u32 {
                let digit = |(from, &to): (u32, &usize)| {
                    number / 3_u32.pow(from) % 3 * 3_u32.pow(to as u32)
                };
                let twin = &mut twins[(start + number) as usize];
                *twin = (start + (0..).zip(&places).map(digit).sum::<u32>()).min(*twin);
            }
        }
        start += shape.size() as u32;
    }
    twins
}

fn positions(
    labelled: &[LabelledGame],
    empties: RangeInclusive<u32>,
    held_out: bool,
) -> Vec<(Board, i16)> {
    let chosen =
        labelled.iter().enumerate().filter(|(index, _)| index.is_multiple_of(HOLD_OUT) == held_out);
    let (skip, take) = (60_usize.saturating_sub(*empties.end() as usize), empties.count());
    chosen.flat_map(|(_, game)| game.positions().skip(skip).take(take)).collect()
}

#[inline(always)]
fn features(kernel: impl Kernel, board: Board, twins: &[u32]) -> [usize; FEATURES] {
    let (mut features, mut count) = ([0; FEATURES], 0);
    let moves = [kernel.moves(board).count(), kernel.moves(board.pass()).count()];
    for_each_feature(&Node::new(board), moves, |place| {
        features[count] = twins[place] as usize;
        count += 1;
    });
    features
}

/// The bytes of one phase's weights, fitted to `labelled` from where `start` left off.
pub fn fit(start: &Weights, labelled: &[LabelledGame], phase: usize, seed: u64) -> Vec<u8> {
    let first = phase as u32 * PHASE_LENGTH + 1;
    let mut samples = positions(
        labelled,
        first.saturating_sub(OVERLAP)..=first + PHASE_LENGTH - 1 + OVERLAP,
        false,
    );
    samples.shuffle(&mut StdRng::seed_from_u64(seed));
    // Each weight, and its step: the rarer a feature, the more each sighting teaches.
    let mut weights: Vec<_> =
        start.of_phase(phase).iter().map(|&byte| (f32::from(byte as i8), 0.0_f32)).collect();
    let twins = twins();
    with_kernel!(AnyKernel::best(), |kernel| kernel.enter(
        #[inline(always)]
        || {
            for &(board, _) in &samples {
                features(kernel, board, &twins)
                    .iter()
                    .for_each(|&feature| weights[feature].1 += 1.0);
            }
            weights.iter_mut().for_each(|(_, step)| *step = (0.15 / step.sqrt()).min(0.008));
            for pace in [1.0, 0.5, 0.15] {
                for &(board, label) in &samples {
                    let features = features(kernel, board, &twins);
                    let error = f32::from(label)
                        - features.iter().map(|&feature| weights[feature].0).sum::<f32>();
                    for feature in features {
                        let (weight, step) = &mut weights[feature];
                        *weight = (*weight + pace * *step * error).clamp(-127.0, 127.0);
                    }
                }
            }
        }
    ));
    twins.iter().map(|&twin| weights[twin as usize].0.round() as i8 as u8).collect()
}

/// The root mean square error in discs, on the games that are never fitted to.
pub fn held_out_error(
    weights: &Weights,
    labelled: &[LabelledGame],
    empties: RangeInclusive<u32>,
) -> f64 {
    let samples = positions(labelled, empties, true);
    let square_error = |&(board, label): &(Board, i16)| {
        let moves = [board.moves().count(), board.pass().moves().count()];
        f64::from(weights.evaluate(&Node::new(board), moves) - i32::from(label)).powi(2)
    };
    (samples.iter().map(square_error).sum::<f64>() / samples.len().max(1) as f64).sqrt()
        / f64::from(DISC)
}
