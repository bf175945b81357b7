//! A list of moves near the end of the game, to be tried best first.

use arrayvec::ArrayVec;

use crate::{board::Board, tunables::solver::DEEP_FROM};

/// Positions here have fewer empty squares than this, and so fewer moves.
const MOST_MOVES: usize = 16;
const _: () = assert!(DEEP_FROM as usize <= MOST_MOVES);

#[derive(Clone, Copy)]
pub struct Move {
    pub child: Board,
    pub replies: u64,
    pub square: u8,
}

pub struct Moves {
    /// A rank ends in the move's place in the list, so the least rank names the next move.
    ranks: [i16; MOST_MOVES],
    /// Kept apart until the first move is taken, since that is usually the only one.
    least: i16,
    pub list: ArrayVec<Move, MOST_MOVES>,
}

impl Moves {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            ranks: [i16::MAX; MOST_MOVES],
            least: i16::MAX,
            list: ArrayVec::new(),
        }
    }

    /// Every move must be ranked before any is taken. Lower is tried sooner.
    #[inline(always)]
    pub fn rank(&mut self, at: usize, rank: i32) {
        const LIMIT: i32 = i16::MAX as i32 / MOST_MOVES as i32 - 1;
        let rank = rank.clamp(-LIMIT, LIMIT) as i16 * MOST_MOVES as i16 + at as i16;
        self.ranks[at % MOST_MOVES] = rank;
        self.least = self.least.min(rank);
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Move {
        let least = match std::mem::replace(&mut self.least, i16::MAX) {
            i16::MAX => self.ranks.into_iter().fold(i16::MAX, i16::min),
            least => least,
        };
        let next = least as usize % MOST_MOVES;
        self.ranks[next] = i16::MAX;
        self.list[next]
    }
}
