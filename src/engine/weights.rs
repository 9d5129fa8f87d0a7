//! The evaluation: a small network in whole numbers, so that every processor plays alike.
//!
//! Each corner sums the rows that its shapes pick. Those sums, clipped and squared, are the inputs
//! of one hidden layer, whose weighted sum is the score.

use std::{borrow::Cow, sync::LazyLock};

use super::patterns::{CORNERS, Features, ROWS, TABLES};
use crate::rules::{Kernel, dot};

/// Scores are in eighths of a disc.
pub const DISC: i32 = 8;

/// The weights in a row.
pub const WIDTH: usize = 32;
pub const INPUTS: usize = CORNERS * WIDTH;
/// The first unit is linear, and the others are cut off at zero.
pub const HIDDEN: usize = 16;

/// What stands for 1 in a row, and in a corner's sums.
pub const ROW_ONE: i32 = 256;
/// What a corner's sums start from, so that none begins clipped.
pub const SUM_START: i16 = 77;
/// What stands for 1 in the layers after the sums.
pub const HEAD_ONE: i32 = 1024;
/// No weight of those layers is larger, so that no sum overflows.
pub const HEAD_LIMIT: i16 = 4000;
/// What stands for 1 in an input.
const INPUT_ONE: i32 = 4096;
/// The score that an output of 1 stands for.
pub const OUTPUT_ONE: i32 = 32 * DISC;

/// Where each part of the head starts, after the hidden units' weights.
pub const BIASES: usize = HIDDEN * INPUTS;
pub const OUTPUTS: usize = BIASES + HIDDEN;
pub const HEAD: usize = OUTPUTS + HIDDEN;
const SIZE: usize = ROWS * WIDTH + 2 * HEAD;

/// So that no vector straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned<T>(T);

/// As a file: the rows in signed bytes, and then the head in 16 bits, low byte first.
#[derive(Clone)]
pub struct Weights {
    bytes: Cow<'static, [u8]>,
    head: Aligned<[i16; HEAD]>,
}

pub static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    static BYTES: Aligned<[u8; SIZE]> = Aligned(*include_bytes!("../../assets/weights.bin"));
    Weights::of(Cow::Borrowed(&BYTES.0))
});

impl Weights {
    fn of(bytes: Cow<'static, [u8]>) -> Self {
        let pairs = bytes[ROWS * WIDTH..].as_chunks().0;
        let weight = |place| i16::from_le_bytes(pairs[place]).clamp(-HEAD_LIMIT, HEAD_LIMIT);
        Self { head: Aligned(std::array::from_fn(weight)), bytes }
    }

    pub(super) fn new(rows: impl Iterator<Item = i8>, head: [i16; HEAD]) -> Self {
        let head = head.into_iter().flat_map(i16::to_le_bytes);
        Self::of(rows.map(i8::cast_unsigned).chain(head).collect())
    }

    /// `None` unless there are as many bytes as a file of weights has.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == SIZE).then(|| Self::of(bytes.into()))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> &[[u8; WIDTH]] {
        &self.bytes.as_chunks().0[..ROWS]
    }

    pub(super) fn head(&self) -> &[i16; HEAD] {
        &self.head.0
    }

    /// The lead that the side to move can expect. It stays short of any that is certain.
    #[inline(always)]
    pub(super) fn evaluate(&self, kernel: impl Kernel, features: &Features) -> i32 {
        let (rows, head) = (self.rows(), &self.head.0);
        let mut inputs = Aligned([[0_i16; WIDTH]; CORNERS]);
        for (corner, inputs) in inputs.0.iter_mut().enumerate() {
            let mut sums = [SUM_START; WIDTH];
            // Written out, each table's start is a constant.
            macro_rules! add_fours {
                ($($first:literal)*) => {
                    const { assert!(4 * [$($first),*].len() == TABLES) };
                    $(
                        sums = kernel.add_rows(sums, [
                            &rows[features.row(corner, $first)],
                            &rows[features.row(corner, $first + 1)],
                            &rows[features.row(corner, $first + 2)],
                            &rows[features.row(corner, $first + 3)],
                        ]);
                    )*
                };
            }
            add_fours!(0 4 8 12 16 20);
            for lane in 0..WIDTH {
                let clipped = sums[lane].clamp(0, ROW_ONE as i16 - 1) as u16;
                inputs[lane] =
                    (clipped.wrapping_mul(clipped) / (ROW_ONE * ROW_ONE / INPUT_ONE) as u16) as i16;
            }
        }
        let (inputs, layer) =
            (&inputs.0.as_flattened().as_chunks().0[0], head.as_chunks().0.as_chunks().0);
        let hidden = [kernel.multiply(&layer[0], inputs), kernel.multiply(&layer[1], inputs)];
        let mut units = [0_i16; HIDDEN];
        for unit in 0..HIDDEN {
            let floor = if unit == 0 { -i32::from(i16::MAX) } else { 0 };
            let sum =
                (hidden.as_flattened()[unit] >> INPUT_ONE.ilog2()) + i32::from(head[BIASES + unit]);
            units[unit] = sum.clamp(floor, i16::MAX.into()) as i16;
        }
        const STEP: i32 = HEAD_ONE * HEAD_ONE / OUTPUT_ONE;
        (dot(&head[OUTPUTS..], &units) + STEP / 2).div_euclid(STEP).clamp(-63 * DISC, 63 * DISC)
    }
}
