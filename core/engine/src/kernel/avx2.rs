//! x86-64 with AVX2: the four axes are the four lanes of one register.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{
    Kernel,
    rays::{Axes, INNER_COLUMNS, RAYS, STEPS, lines},
};
use crate::{
    board::Board,
    eval::weights::{HIDDEN, Layer, Row, WIDTH},
};

/// The squares that can be trapped along each axis.
const TRAPPABLE: [u64; 4] = [INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS];

/// Only [`detect`](Self::detect) makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn lanes(self, values: &[u64; 4]) -> __m256i {
        // SAFETY: `self` proves AVX2, and the load reads exactly the array.
        unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
    }

    #[inline(always)]
    fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let high = _mm256_extracti128_si256::<1>(lanes);
            let pair = _mm_or_si128(_mm256_castsi256_si128(lanes), high);
            _mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64
        }
    }
}

#[inline(always)]
pub fn prefetch<T>(memory: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(memory).cast()) }
}

impl Kernel for Avx2 {
    const NAME: &'static str = "AVX2";
    type Sum = [__m256i; 2];

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        use {
            _mm256_and_si256 as and, _mm256_or_si256 as or, _mm256_sllv_epi64 as up,
            _mm256_srlv_epi64 as down,
        };
        // SAFETY: `self` proves AVX2.
        let ends = unsafe {
            let step = self.lanes(&STEPS);
            let leap = _mm256_add_epi64(step, step);
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let prey = and(
                _mm256_set1_epi64x(board.waiter as i64),
                self.lanes(&TRAPPABLE),
            );

            // Runs of the waiter's discs that start beside the mover's grow by 1, 1, 2 and 2.
            let mut rising = and(prey, up(mover, step));
            let mut falling = and(prey, down(mover, step));
            rising = or(rising, and(prey, up(rising, step)));
            falling = or(falling, and(prey, down(falling, step)));
            let rising_pairs = and(prey, up(prey, step));
            let falling_pairs = down(rising_pairs, step);
            for _ in 0..2 {
                rising = or(rising, and(rising_pairs, up(rising, leap)));
                falling = or(falling, and(falling_pairs, down(falling, leap)));
            }
            or(up(rising, step), down(falling, step))
        };
        self.union(ends) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        use {
            _mm256_and_si256 as and, _mm256_andnot_si256 as not_and, _mm256_or_si256 as or,
            _mm256_srlv_epi64 as down,
        };
        let rays = &RAYS[usize::from(square & 63)];
        // SAFETY: `self` proves AVX2.
        let flipped = unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let waiter = _mm256_set1_epi64x(board.waiter as i64);

            // Upwards, subtracting one finds the first square that ends the run.
            let ray = self.lanes(&rays.up);
            let ends = not_and(waiter, ray);
            let before_end = _mm256_add_epi64(ends, _mm256_set1_epi64x(-1));
            let anchor = not_and(before_end, and(mover, ray));
            let run = and(before_end, and(waiter, ray));
            let rising = not_and(_mm256_cmpeq_epi64(anchor, _mm256_setzero_si256()), run);

            // Downwards there is no such carry, so the mover's discs are smeared over all that lies
            // beyond. The nearest is an anchor if it is a higher bit than any empty square.
            let ray = self.lanes(&rays.down);
            let step = self.lanes(&STEPS);
            let mut beyond = and(mover, ray);
            let anchored = _mm256_cmpgt_epi64(beyond, not_and(or(mover, waiter), ray));
            beyond = or(beyond, down(beyond, step));
            beyond = or(beyond, down(beyond, _mm256_slli_epi64::<1>(step)));
            beyond = or(beyond, down(beyond, _mm256_slli_epi64::<2>(step)));
            let falling = not_and(beyond, and(ray, anchored));

            or(rising, falling)
        };
        self.union(flipped)
    }

    #[inline(always)]
    fn add_full_lines(self, full: &Axes, square: u8, empty: u64) -> Axes {
        let lines = self.lanes(&lines(square).0);
        // SAFETY: `self` proves AVX2, and both types are 32 bytes of plain integers.
        unsafe {
            let gaps = _mm256_and_si256(lines, _mm256_set1_epi64x(empty as i64));
            let filled = _mm256_and_si256(lines, _mm256_cmpeq_epi64(gaps, _mm256_setzero_si256()));
            std::mem::transmute(_mm256_or_si256(self.lanes(&full.0), filled))
        }
    }

    #[inline(always)]
    fn spread_stable(self, safe: &Axes, discs: u64, stable: u64) -> [u64; 2] {
        use {_mm256_and_si256 as and, _mm256_or_si256 as or};
        let (safe, step, mut rounds) = (self.lanes(&safe.0), self.lanes(&STEPS), [0; 2]);
        // SAFETY: `self` proves AVX2.
        unsafe {
            let discs = _mm256_set1_epi64x(discs as i64);
            let mut stable = _mm256_set1_epi64x(stable as i64);
            for round in &mut rounds {
                let rising = or(safe, _mm256_sllv_epi64(stable, step));
                let held = or(rising, _mm256_srlv_epi64(stable, step));
                let held = and(and(held, discs), _mm256_permute2x128_si256::<1>(held, held));
                stable = and(held, _mm256_shuffle_epi32::<0x4e>(held));
                *round = _mm256_extract_epi64::<0>(stable) as u64;
            }
        }
        rounds
    }

    #[inline(always)]
    fn start_sum(self, units: &Row) -> Self::Sum {
        // SAFETY: both types are 64 bytes of plain integers.
        unsafe { std::mem::transmute(*units) }
    }

    #[inline(always)]
    fn add_rows(self, sum: &mut Self::Sum, first: &Row, second: &Row) {
        let (first, second) = (self.start_sum(first), self.start_sum(second));
        // SAFETY: `self` proves AVX2.
        unsafe {
            *sum = [
                _mm256_adds_epi8(sum[0], _mm256_adds_epi8(first[0], second[0])),
                _mm256_adds_epi8(sum[1], _mm256_adds_epi8(first[1], second[1])),
            ];
        }
    }

    #[inline(always)]
    fn pool(self, corners: [Self::Sum; 4]) -> [i16; WIDTH] {
        use {_mm256_unpackhi_epi8 as highs, _mm256_unpacklo_epi8 as lows};
        // SAFETY: `self` proves AVX2, and the pool is as many plain integers as the result.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut pool = [[zero; 2]; 2];
            for (half, pool) in pool.iter_mut().enumerate() {
                let mut positive = [zero; 4];
                for (positive, corner) in positive.iter_mut().zip(corners) {
                    *positive = _mm256_max_epi8(corner[half], zero);
                }
                // With two corners' units side by side, one instruction squares and adds them.
                let [a, b, c, d] = positive;
                let mut squares = [lows(a, b), lows(c, d), highs(a, b), highs(c, d)];
                for pairs in &mut squares {
                    *pairs = _mm256_maddubs_epi16(*pairs, *pairs);
                }
                let low = _mm256_avg_epu16(squares[0], squares[1]);
                let high = _mm256_avg_epu16(squares[2], squares[3]);
                // Unpacking worked within each half of a register.
                *pool = [
                    _mm256_permute2x128_si256::<0x20>(low, high),
                    _mm256_permute2x128_si256::<0x31>(low, high),
                ];
            }
            std::mem::transmute(pool)
        }
    }

    #[inline(always)]
    fn layer(self, units: &[i16; WIDTH], weights: &Layer) -> [i32; HIDDEN] {
        // Spreading a pair from memory costs nothing, and from a register it costs a shuffle.
        let pairs: &[i32; WIDTH / 2] = &zerocopy::transmute!(*units);
        let pairs = std::hint::black_box(pairs);
        // SAFETY: `self` proves AVX2, each load reads eight of the pairs of weights, and the sums
        // are as many plain integers as the result.
        unsafe {
            let mut sums = [_mm256_setzero_si256(); HIDDEN / 8];
            for (&pair, weights) in pairs.iter().zip(weights) {
                for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<8>().0) {
                    let weights = _mm256_loadu_si256(weights.as_ptr().cast());
                    *sum =
                        _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
                }
            }
            std::mem::transmute(sums)
        }
    }

    #[inline(always)]
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` proves these four features.
        unsafe { with_features(body) }
    }
}
