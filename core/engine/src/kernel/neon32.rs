//! 32-bit ARM with NEON. Stable Rust has no intrinsics for it, so the network's three steps are in
//! assembly, and the rest is the portable code.
#![allow(unsafe_code)]

use std::ffi::c_ulong;

use super::{Kernel, portable::Portable};
use crate::{
    board::Board,
    eval::weights::{HIDDEN, Layer, Row, WIDTH},
};

/// Assembly that may overwrite what a C function may: of the vector registers, q0 to q3 and q8 to q15.
macro_rules! neon {
    ($($line:literal),+; $($operands:tt)+) => {
        std::arch::asm!(".fpu neon", $($line),+, $($operands)+ clobber_abi("C"), options(nostack))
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
                "vld1.8 {{q8, q9}}, [r1]!",
                "vld1.8 {{q12, q13}}, [r2]!",
                "vld1.8 {{q10, q11}}, [r1]",
                "vld1.8 {{q14, q15}}, [r2]",
                "add r1, r0, #32",
                "vld1.8 {{q0, q1}}, [r0]",
                "vld1.8 {{q2, q3}}, [r1]",
                "vqadd.s8 q8, q8, q12",
                "vqadd.s8 q9, q9, q13",
                "vqadd.s8 q10, q10, q14",
                "vqadd.s8 q11, q11, q15",
                "vqadd.s8 q0, q0, q8",
                "vqadd.s8 q1, q1, q9",
                "vqadd.s8 q2, q2, q10",
                "vqadd.s8 q3, q3, q11",
                "vst1.8 {{q0, q1}}, [r0]",
                "vst1.8 {{q2, q3}}, [r1]";
                in("r0") sum.as_mut_ptr(), in("r1") first.as_ptr(), in("r2") second.as_ptr(),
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
                    "vld1.8 {{q0}}, [r1], r2",
                    "vld1.8 {{q1}}, [r1], r2",
                    "vld1.8 {{q2}}, [r1], r2",
                    "vld1.8 {{q3}}, [r1]",
                    "vmov.i8 q8, #0",
                    "vmax.s8 q0, q0, q8",
                    "vmax.s8 q1, q1, q8",
                    "vmax.s8 q2, q2, q8",
                    "vmax.s8 q3, q3, q8",
                    "vmull.s8 q8, d0, d0",
                    "vmull.s8 q9, d1, d1",
                    "vmull.s8 q10, d4, d4",
                    "vmull.s8 q11, d5, d5",
                    "vmlal.s8 q8, d2, d2",
                    "vmlal.s8 q9, d3, d3",
                    "vmlal.s8 q10, d6, d6",
                    "vmlal.s8 q11, d7, d7",
                    "vrhadd.s16 q8, q8, q10",
                    "vrhadd.s16 q9, q9, q11",
                    "vst1.16 {{q8, q9}}, [r0]";
                    in("r0") pooled.as_mut_ptr(), in("r1") units.as_ptr(), in("r2") WIDTH,
                );
            }
        }
        pool
    }

    #[inline(always)]
    fn layer(self, units: &[i16; WIDTH], weights: &Layer) -> [i32; HIDDEN] {
        let mut sums = [0; HIDDEN];
        // SAFETY: `self` proves NEON. It reads each pair of units with its weights, and writes `sums`.
        unsafe {
            // A pair's two products stay in lanes of their own until the end.
            neon!(
                ".irp sum, q8, q9, q10, q11, q12, q13, q14, q15",
                "vmov.i32 \\sum, #0",
                ".endr",
                "2:",
                "vld1.32 {{d0[]}}, [r1]!",
                "vld1.16 {{q1, q2}}, [r2]!",
                "vmlal.s16 q8, d2, d0",
                "vmlal.s16 q9, d3, d0",
                "vmlal.s16 q10, d4, d0",
                "vmlal.s16 q11, d5, d0",
                "vld1.16 {{q1, q2}}, [r2]!",
                "vmlal.s16 q12, d2, d0",
                "vmlal.s16 q13, d3, d0",
                "vmlal.s16 q14, d4, d0",
                "vmlal.s16 q15, d5, d0",
                "subs r3, r3, #1",
                "bne 2b",
                "vpadd.i32 d0, d16, d17",
                "vpadd.i32 d1, d18, d19",
                "vpadd.i32 d2, d20, d21",
                "vpadd.i32 d3, d22, d23",
                "vpadd.i32 d4, d24, d25",
                "vpadd.i32 d5, d26, d27",
                "vpadd.i32 d6, d28, d29",
                "vpadd.i32 d7, d30, d31",
                "vst1.32 {{q0, q1}}, [r0]!",
                "vst1.32 {{q2, q3}}, [r0]";
                in("r0") sums.as_mut_ptr(), in("r1") units.as_ptr(), in("r2") weights.as_ptr(), in("r3") weights.len(),
            );
        }
        sums
    }
}
