//! A position near the end, with the question that is asked of it.

use super::{moves::Move, stability::Stability};
use crate::{board::Board, kernel::Kernel};

#[derive(Clone, Copy)]
pub struct Ending {
    pub board: Board,
    pub moves: u64,
    pub stability: Stability,
    pub bar: i32,
    /// Kept, since counting bits is slow on ARM.
    pub empties: u8,
    /// Whether the mover is likely to clear the bar. Most positions are far from it, so this is
    /// plain beforehand: one side is proving its result, and the other is trying every move.
    pub hopeful: bool,
}

impl Ending {
    /// The ending after a move. Once one of the mover's has failed, the next is likely to as well.
    #[inline(always)]
    pub fn after(&self, kernel: impl Kernel, next: Move, one_has_failed: bool) -> Self {
        Self {
            board: next.child,
            moves: next.replies,
            stability: self.stability.after(kernel, next.square, next.child),
            bar: -self.bar,
            empties: self.empties - 1,
            hopeful: !self.hopeful || one_has_failed,
        }
    }

    /// The ending after a forced pass; `None` if the game is over.
    #[inline(always)]
    pub fn pass(&self, kernel: impl Kernel) -> Option<Self> {
        let moves = kernel.moves(self.board.pass());
        (moves != 0).then(|| Self {
            board: self.board.pass(),
            moves,
            bar: -self.bar,
            hopeful: !self.hopeful,
            ..*self
        })
    }
}
