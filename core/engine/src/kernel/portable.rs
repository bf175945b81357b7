//! The twin of the vector kernels in plain integer code: the rules' own bitboard functions.

use std::array::from_fn;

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
    type Sum = Row;

    #[inline]
    fn moves(self, board: Board) -> u64 {
        bitboard::moves(board.mover, board.waiter)
    }

    #[inline]
    fn flips(self, board: Board, square: u8) -> u64 {
        bitboard::flips(board.mover, board.waiter, 1 << square)
    }

    #[inline(always)]
    fn start_sum(self, units: &Row) -> Self::Sum {
        *units
    }

    #[inline(always)]
    fn add_rows(self, sum: &mut Self::Sum, first: &Row, second: &Row) {
        *sum = from_fn(|unit| sum[unit].saturating_add(first[unit].saturating_add(second[unit])));
    }

    #[inline(always)]
    fn pool(self, corners: [Self::Sum; 4]) -> [i16; WIDTH] {
        from_fn(|unit| {
            let squares = corners.map(|corner| (corner[unit].max(0) as u16).pow(2));
            squares.iter().sum::<u16>().div_ceil(2) as i16
        })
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
}
