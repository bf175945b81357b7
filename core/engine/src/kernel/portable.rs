//! The twin of the vector kernels in plain integer code: the rules' own bitboard functions.

use reversi_rules::bitboard;

use super::Kernel;
use crate::{
    board::Board,
    eval::weights::{HIDDEN, Layer, Row, WIDTH},
};

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    const NAME: &'static str = "portable";
    type Sum = [i16; WIDTH];

    #[inline]
    fn moves(self, board: Board) -> u64 {
        bitboard::moves(board.mover, board.waiter)
    }

    #[inline]
    fn flips(self, board: Board, square: u8) -> u64 {
        bitboard::flips(board.mover, board.waiter, 1 << square)
    }

    #[inline(always)]
    fn start_sum(self, units: &[i16; WIDTH]) -> Self::Sum {
        *units
    }

    #[inline(always)]
    fn add_row(self, mut sum: Self::Sum, row: &Row) -> Self::Sum {
        for (unit, &weight) in sum.iter_mut().zip(row) {
            *unit = unit.wrapping_add(weight.into());
        }
        sum
    }

    #[inline(always)]
    fn add_positive(self, mut sum: Self::Sum, other: Self::Sum) -> Self::Sum {
        for (unit, other) in sum.iter_mut().zip(other) {
            *unit = unit.wrapping_add(other.max(0));
        }
        sum
    }

    #[inline(always)]
    fn layer(self, units: &[i16; WIDTH], weights: &Layer) -> [i32; HIDDEN] {
        let mut sums = [0i32; HIDDEN];
        for (at, &unit) in units.iter().enumerate() {
            for (sum, pair) in sums.iter_mut().zip(&weights[at / 2]) {
                *sum = sum.wrapping_add(i32::from(unit) * i32::from(pair[at % 2]));
            }
        }
        sums
    }

    #[inline(always)]
    fn finish_sum(self, sum: Self::Sum) -> [i16; WIDTH] {
        sum
    }
}
