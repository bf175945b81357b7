//! The last few squares, where most nodes are.
//!
//! The last move in a region is worth having, so quadrants with an odd number of empty squares
//! go first.

use super::{WORST, stability};
use crate::{
    board::{Board, CORNERS, QUADRANTS},
    kernel::{Kernel, rays::rays},
    search::Search,
};

/// All the squares of the quadrants that hold an odd number of empty ones.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    // Fold each quadrant onto its first square, then spread that bit back over the quadrant.
    let mut parity = empty ^ empty >> 16;
    parity ^= parity >> 8;
    parity ^= parity >> 2;
    parity ^= parity >> 1;
    (parity & 0x0000_0011_0000_0011).wrapping_mul(QUADRANTS[0])
}

/// Defines the search of `$count` listed squares in terms of the search of one fewer. Trying each
/// square costs less here than generating the moves.
macro_rules! last_squares {
    ($name:ident, $count:literal, $next:ident, [$($square:literal => [$($rest:literal),+]),+]) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, squares: [u8; $count], mut bar: i32) -> i32 {
            let mut sign = 1;
            loop {
                let mut best = WORST;
                $(
                    let square = squares[$square];
                    if let Some(child) = self.try_square(board, square) {
                        let score = -self.$next(child, [$(squares[$rest]),+], -bar);
                        if score > bar {
                            return sign * score;
                        }
                        best = best.max(score);
                    }
                )+
                if best != WORST {
                    return sign * best;
                }
                if sign < 0 {
                    return -board.final_score();
                }
                (board, bar, sign) = (board.pass(), -bar, -1);
            }
        }
    };
}

impl<K: Kernel> Search<'_, K> {
    /// As [`probe`](Self::probe), given the mover's moves.
    pub(super) fn probe_by_parity(&mut self, board: Board, moves: u64, bar: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => board.final_score(),
                        replies => -self.probe_by_parity(board.pass(), replies, -bar),
                    };
                }
                if let Some(ceiling) = stability::ceiling_below(board, bar) {
                    return ceiling;
                }
                let odd = odd_quadrants(board.empty());
                let (mut untried, mut best) = (moves, WORST);
                while untried != 0 {
                    let square = prefer(prefer(untried, odd), CORNERS).trailing_zeros() as u8;
                    untried ^= 1 << square;
                    self.budget.nodes += 1;
                    let child = board.play(self.kernel, square);
                    let score = if child.empties() == 4 {
                        -self.probe_four(child, -bar)
                    } else {
                        -self.probe_by_parity(child, self.kernel.moves(child), -bar)
                    };
                    if score > bar {
                        return score;
                    }
                    best = best.max(score);
                }
                best
            },
        )
    }

    #[inline(always)]
    fn probe_four(&mut self, board: Board, bar: i32) -> i32 {
        let (mut empty, odd) = (board.empty(), odd_quadrants(board.empty()));
        let mut squares = [0; 4];
        for square in &mut squares {
            *square = prefer(empty, odd).trailing_zeros() as u8 & 63;
            empty ^= 1 << *square;
        }
        self.last_four(board, squares, bar)
    }

    last_squares!(last_four, 4, last_three, [0 => [1, 2, 3], 1 => [0, 2, 3], 2 => [3, 0, 1], 3 => [2, 0, 1]]);
    last_squares!(last_three, 3, last_two, [0 => [1, 2], 1 => [0, 2], 2 => [0, 1]]);
    last_squares!(last_two, 2, last_one, [0 => [1], 1 => [0]]);

    /// The last move need not be played: counting its flips is enough.
    #[inline(always)]
    fn last_one(&mut self, board: Board, [square]: [u8; 1], bar: i32) -> i32 {
        let lead = 2 * board.mover.count_ones() as i32 - 63;
        match last_flips(board.mover, square) {
            // Whatever the waiter then does, the mover gains no more than the empty square.
            0 if lead + 1 < bar => lead + 1,
            0 => match last_flips(board.waiter, square) {
                0 => lead + lead.signum(),
                flips => lead - 2 * flips - 1,
            },
            flips => lead + 2 * flips + 1,
        }
    }

    #[inline(always)]
    fn try_square(&mut self, board: Board, square: u8) -> Option<Board> {
        let flipped = self.kernel.flips(board, square);
        if flipped == 0 {
            return None;
        }
        self.budget.nodes += 1;
        Some(board.after(square & 63, flipped))
    }
}

/// Those of `squares` that are also `wanted`, or all of them if none is.
#[inline(always)]
fn prefer(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted != 0, squares & wanted, squares)
}

/// How many discs the owner of `discs` flips on the board's only empty square.
#[inline(always)]
fn last_flips(discs: u64, square: u8) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    let rays = rays(square);
    // Each multiplication gathers one line into the top byte.
    let down = (discs >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let diagonal =
        |axis: usize| (discs & (rays.up[axis] | rays.down[axis])).wrapping_mul(COLUMN_A) >> 56;
    let count = |at: usize, line: u64| i32::from(LINE_FLIPS[at][usize::from(line as u8)]);
    count(column, discs >> (8 * row))
        + count(row, down)
        + count(column, diagonal(2))
        + count(column, diagonal(3))
}

/// The flips in a full line, by the place played and the player's discs in it.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (at, discs) = (index / 256, index % 256);
        let (above, below) = (discs >> (at + 1), discs & ((1 << at) - 1));
        if above != 0 {
            table[at][discs] += (above as u8).trailing_zeros() as u8;
        }
        if below != 0 {
            table[at][discs] += at as u8 - 1 - (below as u8).ilog2() as u8;
        }
        index += 1;
    }
    table
};
