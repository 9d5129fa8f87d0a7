use std::borrow::Cow;

use super::patterns::{COPIES, Node, STARTS};

/// Evaluations and weights are in eighths of a disc.
pub const DISC: i32 = 8;

/// Each phase covers this many empty squares, and has weights of its own.
pub const PHASE_LENGTH: u32 = 4;
pub const PHASES: usize = 15;
/// Any 16-bit number fits behind the start of the last table, so look-ups need no bounds checks.
pub const PHASE_SIZE: usize = STARTS[COPIES - 1] + (1 << 16);
/// In the room that this leaves: tables for each side's number of moves, and the empty squares.
const EXTRAS: usize = PHASE_SIZE - 3 * 128;

/// One signed byte for each weight, phase after phase.
#[derive(Clone)]
pub struct Weights(Cow<'static, [u8]>);

pub static TRAINED: Weights = {
    const BYTES: &[u8; PHASES * PHASE_SIZE] = include_bytes!("../../assets/weights.bin");
    Weights(Cow::Borrowed(BYTES))
};

pub fn phase(empties: u32) -> usize {
    ((empties.saturating_sub(1) / PHASE_LENGTH) as usize).min(PHASES - 1)
}

/// Calls `visit` with the place of each weight that applies, given both sides' numbers of moves.
#[inline(always)]
pub fn for_each_feature(node: &Node, moves: [u32; 2], mut visit: impl FnMut(usize)) {
    let numbers = node.numbers();
    // Written out, each start is a constant; as a loop, the evaluation takes twice as long.
    macro_rules! visit_pairs {
        ($($pair:literal)*) => {
            const { assert!(2 * [$($pair),*].len() == COPIES) };
            $(
                visit(STARTS[2 * $pair] + usize::from(numbers[2 * $pair]));
                visit(STARTS[2 * $pair + 1] + usize::from(numbers[2 * $pair + 1]));
            )*
        };
    }
    visit_pairs!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
    visit(EXTRAS + moves[0] as usize % 128);
    visit(EXTRAS + 128 + moves[1] as usize % 128);
    visit(EXTRAS + 256 + node.board.empty().count() as usize);
}

impl Weights {
    pub fn untrained() -> Self {
        Self(vec![0; PHASES * PHASE_SIZE].into())
    }

    /// `None` unless there is exactly one byte for each weight.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == PHASES * PHASE_SIZE).then(|| Self(bytes.into()))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline(always)]
    pub(super) fn of_phase(&self, phase: usize) -> &[u8; PHASE_SIZE] {
        &self.0.as_chunks().0[phase]
    }

    /// The lead that the side to move can expect. It stays short of any that is certain.
    #[inline(always)]
    pub(super) fn evaluate(&self, node: &Node, moves: [u32; 2]) -> i32 {
        let (weights, mut sum) = (self.of_phase(phase(node.board.empty().count())), 0);
        for_each_feature(node, moves, |place| sum += i32::from(weights[place] as i8));
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}
