//! ARM64, where NEON is always present. A register holds a set of squares beside the same set turned
//! half round, so one instruction works along an axis in both directions.
#![allow(unsafe_code)]

use std::{
    arch::{aarch64::*, asm},
    array::from_fn,
};

use super::{
    Kernel,
    rays::{Axes, INNER_COLUMNS, RAYS, lines},
};
use crate::{
    board::Board,
    eval::weights::{HIDDEN, Layer, Row, WIDTH},
};

#[derive(Clone, Copy)]
pub struct Neon;

#[inline(always)]
pub fn prefetch<T>(memory: &T) {
    // SAFETY: a prefetch changes nothing. Stable Rust has no intrinsic for it.
    unsafe {
        asm!("prfm pldl1keep, [{}]", in(reg) memory, options(nostack, readonly, preserves_flags));
    }
}

impl Kernel for Neon {
    const NAME: &'static str = "NEON";
    type Sum = [int8x16_t; 4];

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: NEON is part of every ARM64 target that has the standard library.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: as above.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn add_full_lines(self, full: &Axes, square: u8, empty: u64) -> Axes {
        // SAFETY: as above, and four sets of squares are as many plain integers as two registers.
        unsafe {
            let [full, lines]: [[uint64x2_t; 2]; 2] = std::mem::transmute([*full, *lines(square)]);
            let both: [_; 2] = from_fn(|half| {
                let is_open = vtstq_u64(lines[half], vdupq_n_u64(empty));
                vorrq_u64(full[half], vbicq_u64(lines[half], is_open))
            });
            std::mem::transmute(both)
        }
    }

    #[inline(always)]
    fn start_sum(self, units: &Row) -> Self::Sum {
        // Four loads would each work out the row's address again.
        // SAFETY: as above, and the load reads exactly the row.
        let int8x16x4_t(a, b, c, d) = unsafe { vld1q_s8_x4(units.as_ptr()) };
        [a, b, c, d]
    }

    #[inline(always)]
    fn add_rows(self, sum: &mut Self::Sum, first: &Row, second: &Row) {
        let (first, second) = (self.start_sum(first), self.start_sum(second));
        // SAFETY: NEON is part of every ARM64 target that has the standard library.
        *sum =
            from_fn(|part| unsafe { vqaddq_s8(sum[part], vqaddq_s8(first[part], second[part])) });
    }

    #[inline(always)]
    fn pool(self, corners: [Self::Sum; 4]) -> [i16; WIDTH] {
        // SAFETY: as above, and the pool is as many plain integers as the result.
        unsafe {
            let pool: [[int16x8_t; 2]; 4] = from_fn(|part| {
                let [a, b, c, d] = corners.map(|corner| vmaxq_s8(corner[part], vdupq_n_s8(0)));
                let lows = |a, b| {
                    let (a, b) = (vget_low_s8(a), vget_low_s8(b));
                    vmlal_s8(vmull_s8(a, a), b, b)
                };
                let highs = |a, b| vmlal_high_s8(vmull_high_s8(a, a), b, b);
                [
                    vrhaddq_s16(lows(a, b), lows(c, d)),
                    vrhaddq_s16(highs(a, b), highs(c, d)),
                ]
            });
            std::mem::transmute(pool)
        }
    }

    #[inline(always)]
    fn layer(self, units: &[i16; WIDTH], weights: &Layer) -> [i32; HIDDEN] {
        // Spreading a pair from memory takes one instruction.
        let pairs: &[i32; WIDTH / 2] = &zerocopy::transmute!(*units);
        let pairs = std::hint::black_box(pairs);
        // SAFETY: as above, each load reads exactly one pair's weights, and the totals are as
        // many plain integers as the result.
        unsafe {
            // A pair's two products stay in lanes of their own until the end.
            let mut sums = [[vdupq_n_s32(0); 2]; HIDDEN / 4];
            for (pair, weights) in pairs.iter().zip(weights) {
                let mut pair = vreinterpretq_s16_s32(vld1q_dup_s32(pair));
                // If the compiler sees that both halves are equal, it splits every register in two.
                asm!("/* {:v} */", inout(vreg) pair, options(pure, nomem, nostack, preserves_flags));
                let int16x8x4_t(a, b, c, d) = vld1q_s16_x4(weights.as_ptr().cast());
                for ([low, high], weights) in sums.iter_mut().zip([a, b, c, d]) {
                    *low = vmlal_s16(*low, vget_low_s16(weights), vget_low_s16(pair));
                    *high = vmlal_high_s16(*high, weights, pair);
                }
            }
            std::mem::transmute(sums.map(|[low, high]| vpaddq_s32(low, high)))
        }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn moves(board: Board) -> u64 {
    let (mover, waiter) = (both_ways(board.mover), both_ways(board.waiter));
    let inner = vandq_u64(waiter, vdupq_n_u64(INNER_COLUMNS));
    // Along a row, a carry runs through the waiter's discs.
    let mut ends = vaddq_u64(inner, vandq_u64(inner, vshlq_n_u64::<1>(mover)));
    ends = vorrq_u64(ends, past_runs::<8, 16>(mover, waiter));
    ends = vorrq_u64(ends, past_runs::<9, 18>(mover, inner));
    ends = vorrq_u64(ends, past_runs::<7, 14>(mover, inner));
    union(ends) & board.empty()
}

/// The squares just past the runs of `prey` that start beside `mover`. Runs grow by 1, 1, 2 and 2.
#[inline]
#[target_feature(enable = "neon")]
fn past_runs<const STEP: i32, const LEAP: i32>(mover: uint64x2_t, prey: uint64x2_t) -> uint64x2_t {
    let pairs = vandq_u64(prey, vshlq_n_u64::<STEP>(prey));
    let mut run = vandq_u64(prey, vshlq_n_u64::<STEP>(mover));
    run = vbslq_u64(vshlq_n_u64::<STEP>(run), prey, run);
    run = vorrq_u64(run, vandq_u64(pairs, vshlq_n_u64::<LEAP>(run)));
    run = vorrq_u64(run, vandq_u64(pairs, vshlq_n_u64::<LEAP>(run)));
    vshlq_n_u64::<STEP>(run)
}

#[inline]
#[target_feature(enable = "neon")]
fn flips(board: Board, square: u8) -> u64 {
    let (mover, waiter) = (both_ways(board.mover), both_ways(board.waiter));
    let mut flipped = vdupq_n_u64(0);
    for ray in RAYS_BOTH_WAYS[usize::from(square & 63)] {
        // Negating finds the first square that ends the run; it anchors the run if it is ours.
        let negated = vsubq_u64(vdupq_n_u64(0), vbicq_u64(ray, waiter));
        let anchor = vandq_u64(negated, vandq_u64(ray, mover));
        flipped = vbslq_u64(ray, vqsubq_u64(anchor, vdupq_n_u64(1)), flipped);
    }
    union(flipped)
}

/// For each square and axis, the upward ray, and the downward one turned so that it is upward too.
static RAYS_BOTH_WAYS: [[uint64x2_t; 4]; 64] = {
    let mut all = [[[0; 2]; 4]; 64];
    let mut at = 0;
    while at < 64 * 4 {
        let (rays, axis) = (&RAYS[at / 4], at % 4);
        all[at / 4][axis] = [rays.up[axis], rays.down[axis].reverse_bits()];
        at += 1;
    }
    // SAFETY: a register is two plain integers.
    unsafe { std::mem::transmute(all) }
};

/// Reversing the bits turns the board half round.
#[inline]
#[target_feature(enable = "neon")]
fn both_ways(squares: u64) -> uint64x2_t {
    vcombine_u64(vcreate_u64(squares), vcreate_u64(squares.reverse_bits()))
}

#[inline]
#[target_feature(enable = "neon")]
fn union(both_ways: uint64x2_t) -> u64 {
    vgetq_lane_u64::<0>(both_ways) | vgetq_lane_u64::<1>(both_ways).reverse_bits()
}
