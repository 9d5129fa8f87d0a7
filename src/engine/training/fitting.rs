//! Fitting the network to labelled games, by stochastic gradient descent in floating point.
//!
//! Rows learn from each position at once, since few are in use at a time. The head learns by Adam,
//! from batches.

use std::{array, ops::RangeInclusive};

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{LabelledGame, Weights};
use crate::{
    engine::{
        patterns::{CORNERS, Features, Node, ROWS, TABLES},
        weights::{
            BIASES, DISC, HEAD, HEAD_ONE, HIDDEN, INPUTS, OUTPUT_ONE, OUTPUTS, ROW_ONE, SUM_START,
            WIDTH,
        },
    },
    rules::{AnyKernel, Board, Kernel, Portable, with_kernel},
};

/// One game in this many is never fitted to.
const HOLD_OUT: usize = 50;
/// The positions of this many games are shuffled together.
const SHUFFLED: usize = 10_000;
const BATCH: usize = 256;

const ROW_RATE: f32 = 0.0014;
/// A row that is picked more often than this takes smaller steps.
const RARE: f32 = 0.0003;
/// Keeps rows small enough for bytes, at no cost in error.
const DECAY: f32 = 0.1;
const HEAD_RATE: f32 = 0.001;
/// An error beyond 13 discs teaches no more than one of 13.
const ERROR_LIMIT: f32 = 0.4;

type Picks = [[usize; TABLES]; CORNERS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

struct Learner {
    rows: Vec<Row>,
    /// How large a step each row takes.
    steps: Vec<f32>,
    head: [f32; HEAD],
    /// The head's gradient in this batch, and Adam's running means of it and of its square.
    gradient: [f32; HEAD],
    momentum: [f32; HEAD],
    variance: [f32; HEAD],
    /// The squared gradients of the corners' sums in this batch, and their running mean.
    squares: [f32; INPUTS],
    mean_squares: [f32; INPUTS],
    /// What brings each of those gradients to a size of about 1.
    scales: [f32; INPUTS],
}

/// Weights that know nothing. The head is random, or all of its units would learn the same.
pub fn untrained(seed: u64) -> Weights {
    let mut rng = StdRng::seed_from_u64(seed);
    let head = array::from_fn(|place| match place {
        ..BIASES => rng.random_range(-150..=150),
        BIASES..OUTPUTS => 200,
        _ => rng.random_range(-300..=300),
    });
    Weights::new(std::iter::repeat_n(0, ROWS * WIDTH), head)
}

#[inline(always)]
fn features(kernel: impl Kernel, board: Board) -> Features {
    Node::new(board).features([kernel.moves(board), kernel.moves(board.pass())])
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * factor;
    }
}

/// In lanes, since the compiler may not reorder a sum of floats itself.
#[inline(always)]
fn dot(weights: &[f32], values: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (weights, values) in weights.as_chunks::<8>().0.iter().zip(values.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += weights[lane] * values[lane];
        }
    }
    lanes.iter().sum()
}

impl Learner {
    fn new(start: &Weights, steps: Vec<f32>) -> Self {
        let row = |bytes: &[u8; WIDTH]| bytes.map(|byte| f32::from(byte as i8) / ROW_ONE as f32);
        Self {
            rows: start.rows().iter().map(row).map(Row).collect(),
            steps,
            head: start.head().map(|weight| f32::from(weight) / HEAD_ONE as f32),
            gradient: [0.0; _],
            momentum: [0.0; _],
            variance: [0.0; _],
            squares: [0.0; _],
            mean_squares: [1e-4; _],
            scales: [100.0; _],
        }
    }

    fn weights(&self) -> Weights {
        let rows = self.rows.iter().flat_map(|row| row.0);
        Weights::new(
            rows.map(|weight| (weight * ROW_ONE as f32).round() as i8),
            self.head.map(|weight| (weight * HEAD_ONE as f32).round() as i16),
        )
    }

    /// Evaluates one position as [`Weights`] would, and corrects its rows towards `label`.
    #[inline(always)]
    fn learn(&mut self, picks: &Picks, label: i16, pace: f32) {
        let mut sums = [[f32::from(SUM_START) / ROW_ONE as f32; WIDTH]; CORNERS];
        for (sums, picks) in sums.iter_mut().zip(picks) {
            for &row in picks {
                add_scaled(sums, &self.rows[row].0, 1.0);
            }
        }
        let (sums, mut inputs) = (sums.as_flattened(), [0.0; INPUTS]);
        for lane in 0..INPUTS {
            inputs[lane] = sums[lane].clamp(0.0, 1.0).powi(2);
        }
        let mut units = [0.0; HIDDEN];
        for (unit, value) in units.iter_mut().enumerate() {
            let sum =
                dot(&self.head[unit * INPUTS..][..INPUTS], &inputs) + self.head[BIASES + unit];
            *value = if unit == 0 { sum } else { sum.max(0.0) };
        }
        let error = dot(&self.head[OUTPUTS..], &units) - f32::from(label) / OUTPUT_ONE as f32;
        let error = error.clamp(-ERROR_LIMIT, ERROR_LIMIT);

        add_scaled(&mut self.gradient[OUTPUTS..], &units, error);
        let mut slopes = [[0.0; WIDTH]; CORNERS];
        let lanes = slopes.as_flattened_mut();
        for (unit, _) in units.iter().enumerate().filter(|&(_, &value)| value != 0.0) {
            let slope = error * self.head[OUTPUTS + unit];
            self.gradient[BIASES + unit] += slope;
            add_scaled(&mut self.gradient[unit * INPUTS..][..INPUTS], &inputs, slope);
            add_scaled(lanes, &self.head[unit * INPUTS..][..INPUTS], slope);
        }
        for lane in 0..INPUTS {
            let is_clipped = (sums[lane] <= 0.0) | (sums[lane] >= 1.0);
            let slope = lanes[lane] * if is_clipped { 0.0 } else { 2.0 * sums[lane] };
            self.squares[lane] += slope * slope;
            lanes[lane] = slope * self.scales[lane];
        }
        for (slopes, picks) in slopes.iter().zip(picks) {
            for &row in picks {
                let step = pace * self.steps[row];
                let kept = 1.0 - step * DECAY;
                for (weight, slope) in self.rows[row].0.iter_mut().zip(slopes) {
                    *weight = *weight * kept - step * slope;
                }
            }
        }
    }

    #[inline(always)]
    fn end_batch(&mut self, pace: f32) {
        for lane in 0..INPUTS {
            let mean = &mut self.mean_squares[lane];
            *mean += 0.02 * (std::mem::take(&mut self.squares[lane]) / BATCH as f32 - *mean);
            self.scales[lane] = 1.0 / (mean.sqrt() + 1e-4);
        }
        for place in 0..HEAD {
            let gradient = std::mem::take(&mut self.gradient[place]);
            self.momentum[place] += 0.1 * (gradient - self.momentum[place]);
            self.variance[place] += 0.005 * (gradient * gradient - self.variance[place]);
            self.head[place] -=
                HEAD_RATE * pace * self.momentum[place] / (self.variance[place].sqrt() + 1e-6);
        }
    }

    #[inline(always)]
    fn learn_batch(&mut self, kernel: impl Kernel, batch: &[(Board, i16)], pace: f32) {
        let mut waiting: Option<(Picks, i16)> = None;
        for &(board, label) in batch {
            // Its rows arrive from memory while the position before it is learned.
            let picks = features(kernel, board).rows();
            for &row in picks.as_flattened() {
                kernel.prefetch(&self.rows[row].0[0]);
                kernel.prefetch(&self.rows[row].0[WIDTH / 2]);
            }
            if let Some((picks, label)) = waiting.replace((picks, label)) {
                self.learn(&picks, label, pace);
            }
        }
        if let Some((picks, label)) = waiting {
            self.learn(&picks, label, pace);
        }
        self.end_batch(pace);
    }
}

fn split(labelled: &[LabelledGame], held_out: bool) -> impl Iterator<Item = &LabelledGame> {
    let games = labelled.iter().enumerate();
    games.filter(move |(index, _)| index.is_multiple_of(HOLD_OUT) == held_out).map(|(_, game)| game)
}

/// The share of positions that is learned from. The last are solved anyway, and the first are easy.
fn importance(empties: u32) -> f64 {
    match empties {
        ..=7 => 0.15,
        8..=40 => 1.0,
        _ => 0.35,
    }
}

/// The positions of `count` random games, each turned or mirrored at random, in a random order.
fn samples(games: &[&LabelledGame], count: usize, rng: &mut StdRng) -> Vec<(Board, i16)> {
    let mut samples: Vec<_> = games.sample(rng, count).flat_map(|game| game.positions()).collect();
    samples.retain(|(board, _)| rng.random_bool(importance(board.empty().count())));
    samples.iter_mut().for_each(|(board, _)| *board = board.image(rng.random_range(0..8)));
    samples.shuffle(rng);
    samples
}

/// The rarer a row, the more each sighting teaches.
fn steps(samples: &[(Board, i16)]) -> Vec<f32> {
    let mut sightings = vec![1.0; ROWS];
    with_kernel!(AnyKernel::best(), |kernel| for &(board, _) in samples {
        let picks = kernel.enter(|| features(kernel, board).rows());
        picks.as_flattened().iter().for_each(|&row| sightings[row] += 1.0);
    });
    let step = |sightings: f32| (RARE * samples.len() as f32 / sightings).sqrt().min(1.0);
    sightings.into_iter().map(|sightings| ROW_RATE * step(sightings)).collect()
}

/// `start`, after learning from `count` games drawn from `labelled`. Its steps shrink from `pace`
/// times the usual size to nothing. `on_games` is told how many more it has been through.
pub fn fit(
    start: &Weights,
    labelled: &[LabelledGame],
    count: usize,
    pace: f32,
    seed: u64,
    on_games: impl Fn(usize),
) -> Weights {
    let (games, mut rng) = (Vec::from_iter(split(labelled, false)), StdRng::seed_from_u64(seed));
    let mut learner = Learner::new(start, steps(&samples(&games, SHUFFLED, &mut rng)));
    let at_a_time = SHUFFLED.min(games.len()).max(1);
    let parts = count.div_ceil(at_a_time);
    for part in 0..parts {
        let samples = samples(&games, at_a_time, &mut rng);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let done = (part as f32 + (index * BATCH) as f32 / samples.len() as f32) / parts as f32;
            // The first steps are small too, while the running means settle.
            let pace = pace * (1.0 - done).min(50.0 * done);
            with_kernel!(AnyKernel::best(), |kernel| kernel.enter(
                #[inline(always)]
                || learner.learn_batch(kernel, batch, pace)
            ));
        }
        on_games(at_a_time);
    }
    learner.weights()
}

/// The root mean square error in discs, on the games that are never fitted to.
pub fn held_out_error(
    weights: &Weights,
    labelled: &[LabelledGame],
    empties: RangeInclusive<u32>,
) -> f64 {
    let positions = split(labelled, true).flat_map(LabelledGame::positions);
    let squares: Vec<_> = positions
        .filter(|(board, _)| empties.contains(&board.empty().count()))
        .map(|(board, label)| {
            let features = Node::new(board).features([board.moves(), board.pass().moves()]);
            f64::from(weights.evaluate(Portable, &features) - i32::from(label)).powi(2)
        })
        .collect();
    (squares.iter().sum::<f64>() / squares.len().max(1) as f64).sqrt() / f64::from(DISC)
}
