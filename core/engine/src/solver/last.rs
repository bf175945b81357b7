//! The last few squares, where most nodes are.
//!
//! The last move in a region is worth having, so quadrants with an odd number of empty squares
//! go first.

use super::{WORST, ending::Ending, moves::Move, stability::Stability};
use crate::{
    board::{Board, COLUMN_A, CORNERS, QUADRANTS, column_of, row_of},
    kernel::{
        Kernel,
        rays::{Axes, lines},
    },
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

impl<K: Kernel> Search<'_, K> {
    /// As [`probe`](Self::probe).
    pub(super) fn probe_by_parity(&mut self, ending: &mut Ending) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if let Some(score) = self.without_a_search(ending, Self::probe_by_parity) {
                    return score;
                }
                let Ending { board, bar, .. } = *ending;
                let odd = odd_quadrants(board.empty());
                let (mut untried, mut best) = (ending.moves, WORST);
                while untried != 0 {
                    let square = prefer(prefer(untried, odd), CORNERS).trailing_zeros() as u8;
                    untried ^= 1 << square;
                    self.budget.nodes += 1;
                    let score = if ending.empties == 5 {
                        let child = board.play(self.kernel, square);
                        -self.last_four(
                            child,
                            ending.stability.after(self.kernel, square, child),
                            -bar,
                        )
                    } else {
                        let next = Move::new(self.kernel, board, square);
                        -self.probe_by_parity(&mut ending.after(self.kernel, next, false))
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

    /// The last four moves compile to nested loops, without a call unless somebody passes.
    #[inline(always)]
    fn last_four(&mut self, mut board: Board, mut stability: Stability, mut bar: i32) -> i32 {
        if let Some(ceiling) = stability.last_ceiling_below(self.kernel, board, bar, 4) {
            return ceiling;
        }
        let (odd, mut sign) = (odd_quadrants(board.empty()), 1);
        let mut untried = self.kernel.moves(board);
        if untried == 0 {
            untried = self.kernel.moves(board.pass());
            if untried == 0 {
                return board.final_score();
            }
            (board, bar, sign) = (board.pass(), -bar, -1);
        }
        let mut best = WORST;
        while untried != 0 {
            let square = prefer(untried, odd).trailing_zeros() as u8 & 63;
            untried ^= 1 << square;
            self.budget.nodes += 1;
            let child = board.play(self.kernel, square);
            let mut stability = stability.after(self.kernel, square, child);
            let score = -match stability.last_ceiling_below(self.kernel, child, -bar, 3) {
                Some(ceiling) => ceiling,
                None => match self.last_three(child, &stability, odd ^ quadrant(square), -bar) {
                    WORST => self.three_after_pass(child, stability, -bar),
                    score => score,
                },
            };
            if score > bar {
                return sign * score;
            }
            best = best.max(score);
        }
        sign * best
    }

    /// From here on, trying each square costs less than generating the moves. [`WORST`] if none is legal.
    #[inline(always)]
    fn last_three(&mut self, board: Board, stability: &Stability, odd: u64, bar: i32) -> i32 {
        let (mut untried, mut best) = (board.empty(), WORST);
        // Of three squares, one or all are in an odd quadrant, so only the first needs choosing.
        let mut square = (untried & odd).trailing_zeros() as u8 & 63;
        loop {
            let flipped = self.kernel.flips(board, square);
            if flipped != 0 {
                self.budget.nodes += 1;
                let child = board.after(square, flipped);
                let mut stability = stability.after(self.kernel, square, child);
                let score = -match stability.last_ceiling_below(self.kernel, child, -bar, 2) {
                    Some(ceiling) => ceiling,
                    None => match self.last_two(child, -bar) {
                        WORST => self.two_after_pass(child, -bar),
                        score => score,
                    },
                };
                if score > bar {
                    return score;
                }
                best = best.max(score);
            }
            untried ^= 1 << square;
            if untried == 0 {
                return best;
            }
            square = untried.trailing_zeros() as u8;
        }
    }

    /// Passes are kept out of the loops, which then need fewer registers.
    #[inline(never)]
    fn three_after_pass(&mut self, board: Board, stability: Stability, bar: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || match self.last_three(
                board.pass(),
                &stability,
                odd_quadrants(board.empty()),
                -bar,
            ) {
                WORST => board.final_score(),
                score => -score,
            },
        )
    }

    /// [`WORST`] if neither square is legal.
    #[inline(always)]
    fn last_two(&mut self, board: Board, bar: i32) -> i32 {
        let empty = board.empty();
        let first = empty.trailing_zeros() as u8 & 63;
        let second = 63 - (empty | 1).leading_zeros() as u8;
        match self.last_but_one(board, first, second, bar) {
            score if score > bar => score,
            score => score.max(self.last_but_one(board, second, first, bar)),
        }
    }

    #[inline(never)]
    fn two_after_pass(&mut self, board: Board, bar: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || match self.last_two(board.pass(), -bar) {
                WORST => board.final_score(),
                score => -score,
            },
        )
    }

    /// The bound that a move on `square` gives, or [`WORST`] if it is illegal.
    #[inline(always)]
    fn last_but_one(&mut self, board: Board, square: u8, last: u8, bar: i32) -> i32 {
        let flipped = self.kernel.flips(board, square);
        if flipped == 0 {
            return WORST;
        }
        self.budget.nodes += 1;
        -last_one(board.after(square, flipped), last, -bar)
    }
}

/// All the squares of this one's quadrant.
#[inline(always)]
fn quadrant(square: u8) -> u64 {
    QUADRANTS[0] << (square & 0b100_100)
}

/// The last move need not be played: counting its flips is enough.
#[inline(always)]
fn last_one(board: Board, square: u8, bar: i32) -> i32 {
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

/// Those of `squares` that are also `wanted`, or all of them if none is.
#[inline(always)]
fn prefer(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted != 0, squares & wanted, squares)
}

/// How many discs the owner of `discs` flips on the board's only empty square.
#[inline(always)]
fn last_flips(discs: u64, square: u8) -> i32 {
    let (column, row) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    let Axes(lines) = lines(square);
    // The multiplication gathers a diagonal into the top byte.
    let diagonal = |axis: usize| ((discs & lines[axis]).wrapping_mul(COLUMN_A) >> 56) as u8;
    let count = |at: usize, line: u8| i32::from(LINE_FLIPS[at][usize::from(line)]);
    count(column, row_of(discs, row))
        + count(row, column_of(discs, column))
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
