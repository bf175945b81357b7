//! 32-bit ARM with NEON. Stable Rust has no intrinsics for it, so the network's three steps are in
//! assembly, and the rest is the portable code.
#![allow(unsafe_code)]

use std::ffi::c_ulong;

use super::{Kernel, portable::Portable};
use crate::{
    board::Board,
    eval::weights::{HIDDEN, Layer, Row, WIDTH},
};

/// Assembly that may overwrite q0 to q7. The compiler of these targets knows of no others.
macro_rules! neon {
    ($($line:literal),+; $($operands:tt)+) => {
        std::arch::asm!(
            ".fpu neon", $($line),+, $($operands)+
            out("q0") _, out("q1") _, out("q2") _, out("q3") _,
            out("q4") _, out("q5") _, out("q6") _, out("q7") _,
            options(nostack),
        )
    };
}

const _: () = assert!(
    WIDTH == 64 && HIDDEN == 16,
    "the assembly is written for these sizes"
);

/// Only [`detect`](Self::detect) makes one.
#[derive(Clone, Copy)]
pub struct Neon32(());

impl Neon32 {
    pub fn detect() -> Option<Self> {
        const AT_HWCAP: c_ulong = 16;
        const HWCAP_NEON: c_ulong = 1 << 12;
        unsafe extern "C" {
            safe fn getauxval(kind: c_ulong) -> c_ulong;
        }
        (getauxval(AT_HWCAP) & HWCAP_NEON != 0).then_some(Self(()))
    }
}

impl Kernel for Neon32 {
    const NAME: &'static str = "NEON32";
    type Sum = Row;

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        Portable.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        Portable.flips(board, square)
    }

    #[inline(always)]
    fn start_sum(self, units: &Row) -> Self::Sum {
        *units
    }

    #[inline(always)]
    fn add_rows(self, sum: &mut Self::Sum, first: &Row, second: &Row) {
        // SAFETY: `self` proves NEON. It reads the three rows and writes the sum, 64 bytes each.
        unsafe {
            neon!(
                "vld1.8 {{q0, q1}}, [{first}]!",
                "vld1.8 {{q4, q5}}, [{second}]!",
                "vld1.8 {{q2, q3}}, [{first}]",
                "vld1.8 {{q6, q7}}, [{second}]",
                "vqadd.s8 q0, q0, q4",
                "vqadd.s8 q1, q1, q5",
                "vqadd.s8 q2, q2, q6",
                "vqadd.s8 q3, q3, q7",
                "add {first}, {sum}, #32",
                "vld1.8 {{q4, q5}}, [{sum}]",
                "vld1.8 {{q6, q7}}, [{first}]",
                "vqadd.s8 q0, q0, q4",
                "vqadd.s8 q1, q1, q5",
                "vqadd.s8 q2, q2, q6",
                "vqadd.s8 q3, q3, q7",
                "vst1.8 {{q0, q1}}, [{sum}]",
                "vst1.8 {{q2, q3}}, [{first}]";
                sum = in(reg) sum.as_mut_ptr(),
                first = inout(reg) first.as_ptr() => _,
                second = inout(reg) second.as_ptr() => _,
            );
        }
    }

    #[inline(always)]
    fn pool(self, corners: [Self::Sum; 4]) -> [i16; WIDTH] {
        let mut pool = [0; WIDTH];
        for (part, pooled) in pool.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let units = &corners.as_flattened()[16 * part..];
            // SAFETY: `self` proves NEON. It reads 16 units of each corner, and writes `pooled`.
            unsafe {
                neon!(
                    "vld1.8 {{q0}}, [{units}], {width}",
                    "vld1.8 {{q1}}, [{units}], {width}",
                    "vld1.8 {{q2}}, [{units}], {width}",
                    "vld1.8 {{q3}}, [{units}]",
                    "vmov.i8 q4, #0",
                    "vmax.s8 q0, q0, q4",
                    "vmax.s8 q1, q1, q4",
                    "vmax.s8 q2, q2, q4",
                    "vmax.s8 q3, q3, q4",
                    "vmull.s8 q4, d0, d0",
                    "vmull.s8 q5, d1, d1",
                    "vmull.s8 q6, d4, d4",
                    "vmull.s8 q7, d5, d5",
                    "vmlal.s8 q4, d2, d2",
                    "vmlal.s8 q5, d3, d3",
                    "vmlal.s8 q6, d6, d6",
                    "vmlal.s8 q7, d7, d7",
                    "vrhadd.s16 q4, q4, q6",
                    "vrhadd.s16 q5, q5, q7",
                    "vst1.16 {{q4, q5}}, [{pooled}]";
                    pooled = in(reg) pooled.as_mut_ptr(),
                    units = inout(reg) units.as_ptr() => _,
                    width = in(reg) WIDTH,
                );
            }
        }
        pool
    }

    #[inline(always)]
    fn layer(self, units: &[i16; WIDTH], weights: &Layer) -> [i32; HIDDEN] {
        let mut sums = [0; HIDDEN];
        for (half, sums) in sums.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let first_weights = &weights.as_flattened()[8 * half..];
            // SAFETY: `self` proves NEON. It reads each pair of units with its weights for these
            // eight hidden ones, and writes their sums.
            unsafe {
                // A pair's two products stay in lanes of their own until the end.
                neon!(
                    "vmov.i32 q4, #0",
                    "vmov.i32 q5, #0",
                    "vmov.i32 q6, #0",
                    "vmov.i32 q7, #0",
                    "2:",
                    "vld1.32 {{d0[]}}, [{units}]!",
                    "vld1.16 {{q1, q2}}, [{weights}], {stride}",
                    "vmlal.s16 q4, d2, d0",
                    "vmlal.s16 q5, d3, d0",
                    "vmlal.s16 q6, d4, d0",
                    "vmlal.s16 q7, d5, d0",
                    "subs {pairs}, {pairs}, #1",
                    "bne 2b",
                    "vpadd.i32 d0, d8, d9",
                    "vpadd.i32 d1, d10, d11",
                    "vpadd.i32 d2, d12, d13",
                    "vpadd.i32 d3, d14, d15",
                    "vst1.32 {{q0, q1}}, [{sums}]";
                    sums = in(reg) sums.as_mut_ptr(),
                    units = inout(reg) units.as_ptr() => _,
                    weights = inout(reg) first_weights.as_ptr() => _,
                    stride = in(reg) size_of_val(&weights[0]),
                    pairs = inout(reg) weights.len() => _,
                );
            }
        }
        sums
    }
}
