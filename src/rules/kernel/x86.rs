//! The four axes of the board in the four lanes of a vector.
//!
//! A kernel can be made only by `detect`, so holding one proves that its instructions exist. That
//! is what makes each `unsafe` block here sound: none of them reads or writes through a pointer.

use std::{arch::x86_64::*, mem::transmute};

use super::{Bitboard, Board, Kernel, Square};

const fn lanes(values: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 plain bytes.
    unsafe { transmute(values) }
}

/// Across, down, and the two diagonals.
const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 1), (1, 1)];
const SHIFTS: __m256i = lanes([1, 8, 7, 9]);
const DOUBLE_SHIFTS: __m256i = lanes([2, 16, 14, 18]);
const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;
const FLIPPABLE: __m256i = lanes([INNER, u64::MAX, INNER, INNER]);

/// For each square, its rays towards h8 and its rays towards a1.
static RAYS: [[__m256i; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, way, axis) = (index / 8, index / 4 % 2, index % 4);
        let sign = 1 - 2 * way as i32;
        let (dx, dy) = (STEPS[axis].0 * sign, STEPS[axis].1 * sign);
        let (mut x, mut y) = (square as i32 % 8 + dx, square as i32 / 8 + dy);
        while 0 <= x && x < 8 && 0 <= y && y < 8 {
            rays[square][way][axis] |= 1 << (8 * y + x);
            (x, y) = (x + dx, y + dy);
        }
        index += 1;
    }
    // SAFETY: as in `lanes`.
    unsafe { transmute::<[[[u64; 4]; 2]; 64], _>(rays) }
};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

/// AVX-512 pays through its leading-zero count and three-way logic; wider vectors do not.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(Avx2);

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn spread(self, board: Board) -> (__m256i, __m256i) {
        unsafe {
            (_mm256_set1_epi64x(board.player as i64), _mm256_set1_epi64x(board.opponent as i64))
        }
    }

    #[inline(always)]
    fn union(self, lanes: __m256i) -> Bitboard {
        unsafe {
            let half =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            Bitboard(_mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64)
        }
    }

    /// The flips along rays towards h8, where the nearest square is the lowest bit.
    #[inline(always)]
    fn flips_up(self, player: __m256i, opponent: __m256i, rays: __m256i) -> __m256i {
        unsafe {
            let stops = _mm256_andnot_si256(opponent, rays);
            let through_stop =
                _mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1)));
            let span = _mm256_and_si256(through_stop, rays);
            let open = _mm256_cmpeq_epi64(_mm256_and_si256(span, player), _mm256_setzero_si256());
            _mm256_andnot_si256(open, _mm256_and_si256(span, opponent))
        }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        unsafe { run(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        let (player, opponent) = self.spread(board);
        unsafe {
            let through = _mm256_and_si256(opponent, FLIPPABLE);
            macro_rules! beyond_runs {
                ($shift:ident) => {{
                    let pairs = _mm256_and_si256(through, $shift(through, SHIFTS));
                    let mut run = _mm256_and_si256(through, $shift(player, SHIFTS));
                    run = _mm256_or_si256(run, _mm256_and_si256(through, $shift(run, SHIFTS)));
                    run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, DOUBLE_SHIFTS)));
                    run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, DOUBLE_SHIFTS)));
                    $shift(run, SHIFTS)
                }};
            }
            let ends =
                _mm256_or_si256(beyond_runs!(_mm256_sllv_epi64), beyond_runs!(_mm256_srlv_epi64));
            self.union(ends) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        let ((player, opponent), [up, down]) = (self.spread(board), RAYS[square.index()]);
        unsafe {
            // Smear the first square that is not the opponent's over the rest of each ray.
            let mut past = _mm256_andnot_si256(opponent, down);
            past = _mm256_or_si256(past, _mm256_srlv_epi64(past, SHIFTS));
            past = _mm256_or_si256(past, _mm256_srlv_epi64(past, DOUBLE_SHIFTS));
            past = _mm256_or_si256(past, _mm256_srlv_epi64(past, lanes([4, 32, 28, 36])));
            let run = _mm256_andnot_si256(past, down);
            let anchor =
                _mm256_and_si256(_mm256_srlv_epi64(run, SHIFTS), _mm256_and_si256(player, down));
            let closed =
                _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, _mm256_setzero_si256()), run);
            self.union(_mm256_or_si256(closed, self.flips_up(player, opponent, up)))
        }
    }

    #[inline(always)]
    fn add_rows(self, sums: [i16; 32], [a, b, c, d]: [&[u8; 32]; 4]) -> [i16; 32] {
        unsafe {
            let [a, b, c, d] = transmute::<[[u8; 32]; 4], [__m256i; 4]>([*a, *b, *c, *d]);
            let four = _mm256_adds_epi8(_mm256_adds_epi8(_mm256_adds_epi8(a, b), c), d);
            let [low, high] = transmute::<[i16; 32], [__m256i; 2]>(sums);
            transmute([
                _mm256_add_epi16(low, _mm256_cvtepi8_epi16(_mm256_castsi256_si128(four))),
                _mm256_add_epi16(high, _mm256_cvtepi8_epi16(_mm256_extracti128_si256::<1>(four))),
            ])
        }
    }

    #[inline(always)]
    fn multiply(self, rows: &[[i16; 128]; 8], vector: &[i16; 128]) -> [i32; 8] {
        unsafe {
            let mut sums = [_mm256_setzero_si256(); 8];
            for (part, &values) in vector.as_chunks::<16>().0.iter().enumerate() {
                for (sum, row) in sums.iter_mut().zip(rows) {
                    let pair = [row.as_chunks().0[part], values];
                    let [weights, values] = transmute::<[[i16; 16]; 2], [__m256i; 2]>(pair);
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, values));
                }
            }
            let [a, b, c, d, e, f, g, h] = sums;
            let first = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
            let second = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
            transmute(_mm256_add_epi32(
                _mm256_permute2x128_si256::<0x20>(first, second),
                _mm256_permute2x128_si256::<0x31>(first, second),
            ))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512bw");
        Avx2::detect().filter(|_| present).map(Self)
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512cd,avx512bw")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        unsafe { run(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        let ((player, opponent), [up, down]) = (self.0.spread(board), RAYS[square.index()]);
        unsafe {
            let gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, down));
            let anchor =
                _mm256_and_si256(_mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), gap), player);
            let above = _mm256_sub_epi64(_mm256_setzero_si256(), _mm256_add_epi64(anchor, anchor));
            self.0.union(_mm256_or_si256(
                _mm256_and_si256(above, down),
                self.0.flips_up(player, opponent, up),
            ))
        }
    }

    #[inline(always)]
    fn add_rows(self, sums: [i16; 32], rows: [&[u8; 32]; 4]) -> [i16; 32] {
        self.0.add_rows(sums, rows)
    }

    #[inline(always)]
    fn multiply(self, rows: &[[i16; 128]; 8], vector: &[i16; 128]) -> [i32; 8] {
        self.0.multiply(rows, vector)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.0.prefetch(value);
    }
}
