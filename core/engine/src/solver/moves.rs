//! A list of moves near the end of the game, to be tried best first.
//!
//! The first move tried settles nearly every position that any move can, and it is nearly always
//! among those that leave the fewest replies. So only those are ranked, until one has failed.

use arrayvec::ArrayVec;

use crate::{
    board::{Bits, Board},
    kernel::Kernel,
    table::NO_SQUARE,
    tunables::solver::DEEP_FROM,
};

/// Positions here have fewer empty squares than this, and so fewer moves.
const MOST_MOVES: usize = 16;
const _: () = assert!(DEEP_FROM as usize <= MOST_MOVES);

/// Each move has four bits of a word: three for a number, and the highest to mark it in a set.
const ONES: u64 = 0x1111_1111_1111_1111;
const MARKS: u64 = 8 * ONES;
const MOST_REPLIES: u32 = 7;

#[derive(Clone, Copy)]
pub struct Move {
    pub child: Board,
    pub replies: u64,
    pub square: u8,
}

impl Move {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, square: u8) -> Self {
        let child = board.play(kernel, square);
        Self {
            child,
            replies: kernel.moves(child),
            square,
        }
    }
}

pub struct Moves {
    pub list: ArrayVec<Move, MOST_MOVES>,
    untried: u64,
    /// Those that the next move is chosen from.
    shortlist: u64,
}

impl Moves {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            list: ArrayVec::new(),
            untried: 0,
            shortlist: 0,
        }
    }

    /// Plays each of `squares`, of which there is at least one. The first to be taken will leave at
    /// most `spread` replies more than the fewest.
    #[inline(always)]
    pub fn fill(&mut self, kernel: impl Kernel, board: Board, squares: u64, spread: u32) {
        let (mut counts, mut fewest) = (0, MOST_REPLIES);
        for square in Bits(squares) {
            let next = Move::new(kernel, board, square);
            let count = next.replies.count_ones().min(MOST_REPLIES);
            counts |= u64::from(count) << (4 * self.list.len());
            fewest = fewest.min(count);
            self.list.push(next);
        }
        self.untried = MARKS >> (4 * (MOST_MOVES - self.list.len()));
        // A count above the limit borrows its mark.
        let limits = u64::from((fewest + spread).min(MOST_REPLIES)) * ONES;
        self.shortlist = ((MARKS | limits) - counts) & self.untried;
    }

    /// Makes the move on this square the next one, if there is such a move.
    #[inline(always)]
    pub fn prefer(&mut self, square: u8) {
        if square != NO_SQUARE
            && let Some(at) = self.list.iter().position(|known| known.square == square)
        {
            self.shortlist = 8 << (4 * at);
        }
    }

    /// Whether the next move is still to be chosen among several.
    #[inline(always)]
    pub fn has_choice(&self) -> bool {
        self.shortlist & self.shortlist.wrapping_sub(1) != 0
    }

    /// Makes the shortlist's move of lowest rank the next one.
    #[inline(always)]
    pub fn choose(&mut self, rank: impl Fn(&Move) -> i32) {
        let mut least = i32::MAX;
        for mark in Bits(self.shortlist) {
            least = least.min(rank(&self.list[usize::from(mark / 4)]) * 64 + i32::from(mark));
        }
        self.shortlist = 1 << (least & 63);
    }

    /// Removes the next move, and puts all the rest on the shortlist.
    #[inline(always)]
    pub fn take(&mut self) -> Move {
        let mark = self.shortlist.trailing_zeros();
        self.untried ^= 1 << mark;
        self.shortlist = self.untried;
        self.list[mark as usize / 4]
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.untried == 0
    }
}
