//! A position with its evaluation, and lists of moves to be tried best first.

use arrayvec::ArrayVec;

use super::Search;
use crate::{
    board::Board,
    eval::{DISC, features::Features, inputs::Inputs},
    kernel::Kernel,
};

#[derive(Clone, Copy)]
pub struct Node {
    pub features: Features,
    pub board: Board,
    pub moves: u64,
    /// The network's score for the mover, or the final score if the game is over.
    pub estimate: i32,
}

/// A legal move, with all that was computed to rank it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub flipped: u64,
    pub replies: u64,
    /// The [`Node::estimate`] after the move.
    pub estimate: i16,
    pub square: u8,
    /// Lower is tried sooner.
    pub rank: i32,
}

impl Node {
    #[inline(always)]
    pub fn after(&self, candidate: &Candidate) -> Self {
        Self {
            features: self.features.after(candidate.square, candidate.flipped),
            board: self.board.after(candidate.square, candidate.flipped),
            moves: candidate.replies,
            estimate: candidate.estimate.into(),
        }
    }

    /// The node after a forced pass; `None` if the game is over.
    #[inline(always)]
    pub fn pass(&self, kernel: impl Kernel) -> Option<Self> {
        let moves = kernel.moves(self.board.pass());
        (moves != 0).then(|| Self {
            features: self.features.pass(),
            board: self.board.pass(),
            moves,
            estimate: -self.estimate,
        })
    }

    /// The move that led here from `parent`.
    #[inline(always)]
    pub fn candidate(&self, parent: &Self, square: u8, rank: i32) -> Candidate {
        Candidate {
            flipped: parent.board.waiter ^ self.board.mover,
            replies: self.moves,
            estimate: self.estimate as i16,
            square,
            rank,
        }
    }
}

pub type Candidates = ArrayVec<Candidate, 64>;

/// Removes the candidate of lowest rank. Most lists end early in a cut-off, so none is sorted.
#[inline(always)]
pub fn take_best(candidates: &mut Candidates) -> Option<Candidate> {
    let (mut best, mut lowest) = (0, candidates.first()?.rank);
    for (index, candidate) in candidates.iter().enumerate().skip(1) {
        if candidate.rank < lowest {
            (best, lowest) = (index, candidate.rank);
        }
    }
    candidates.swap_pop(best)
}

impl<K: Kernel> Search<'_, K> {
    #[inline(never)]
    pub fn node(&mut self, board: Board) -> Node {
        self.kernel.compiled(
            #[inline(always)]
            || self.evaluated(board, Features::of(board)),
        )
    }

    /// The node after a legal move.
    #[inline(always)]
    pub fn child(&mut self, node: &Node, square: u8) -> Node {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let flipped = self.kernel.flips(node.board, square);
                let features = node.features.after(square, flipped);
                self.evaluated(node.board.after(square, flipped), features)
            },
        )
    }

    #[inline(always)]
    fn evaluated(&mut self, board: Board, features: Features) -> Node {
        self.budget.nodes += 1;
        let (moves, replies) = (self.kernel.moves(board), self.kernel.moves(board.pass()));
        let estimate = if moves != 0 {
            let inputs = Inputs {
                features: &features,
                empty: board.empty(),
                moves,
                replies,
            };
            self.network.evaluate(self.kernel, inputs)
        } else if replies != 0 {
            -self.node(board.pass()).estimate
        } else {
            board.final_score() * DISC
        };
        Node {
            features,
            board,
            moves,
            estimate,
        }
    }
}
