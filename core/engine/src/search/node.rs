//! A position with its evaluation, and lists of moves to be tried best first.

use arrayvec::ArrayVec;

use super::Search;
use crate::{
    board::Board,
    eval::{DISC, features::Features, inputs::Inputs},
    kernel::{Kernel, prefetch},
};

#[derive(Clone, Copy)]
pub struct Node {
    pub features: Features,
    pub board: Board,
    /// The [`Board::key`].
    pub key: u64,
    pub moves: u64,
    /// The network's score for the mover, or the final score if the game is over.
    pub estimate: i32,
}

/// A legal move. Most are never searched, and so need no node.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Lower is tried sooner.
    pub rank: i32,
    /// The [`Node::estimate`] after the move.
    pub estimate: i16,
    pub replies: u8,
    pub square: u8,
}

impl Candidate {
    /// What the move is estimated to be worth to the side that makes it.
    #[inline(always)]
    pub fn worth(self) -> i32 {
        -i32::from(self.estimate)
    }
}

impl Node {
    /// The node after a forced pass; `None` if the game is over.
    #[inline(always)]
    pub fn pass(&self, kernel: impl Kernel) -> Option<Self> {
        let moves = kernel.moves(self.board.pass());
        (moves != 0).then(|| Self {
            features: self.features.pass(),
            board: self.board.pass(),
            key: self.board.pass().key(),
            moves,
            estimate: -self.estimate,
        })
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
            || {
                self.budget.nodes += 1;
                let (features, moves) = (Features::of(board), self.kernel.moves(board));
                Node {
                    features,
                    board,
                    key: board.key(),
                    moves,
                    estimate: self.estimate(board, &features, moves),
                }
            },
        )
    }

    /// The node after a legal move.
    #[inline(always)]
    pub fn child(&mut self, node: &Node, square: u8) -> Node {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let candidate = self.candidate(node, square);
                self.after(node, candidate)
            },
        )
    }

    #[inline(always)]
    pub fn after(&self, node: &Node, candidate: Candidate) -> Node {
        let flipped = self.kernel.flips(node.board, candidate.square);
        let board = node.board.after(candidate.square, flipped);
        let key = board.key();
        self.cache.prefetch(key);
        prefetch(self.table.bucket(key));
        Node {
            features: node.features.after(candidate.square, flipped),
            board,
            key,
            moves: self.kernel.moves(board),
            estimate: candidate.estimate.into(),
        }
    }

    /// A legal move with its estimate, not yet ranked.
    #[inline(always)]
    pub fn candidate(&mut self, node: &Node, square: u8) -> Candidate {
        self.budget.nodes += 1;
        let slot = self
            .cache
            .slot(node.key, (node.moves & !(!0 << square)).count_ones());
        let (estimate, replies) = match slot.get() {
            Some(known) => known,
            None => {
                let flipped = self.kernel.flips(node.board, square);
                let board = node.board.after(square, flipped);
                let replies = self.kernel.moves(board);
                let estimate = self.estimate(board, &node.features.after(square, flipped), replies);
                let found = (estimate as i16, replies.count_ones() as u8);
                slot.put(found.0, found.1);
                found
            }
        };
        Candidate {
            rank: 0,
            estimate,
            replies,
            square,
        }
    }

    /// One copy of the network's long code serves every caller.
    #[inline(never)]
    fn estimate(&self, board: Board, features: &Features, moves: u64) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let replies = self.kernel.moves(board.pass());
                if moves != 0 {
                    let inputs = Inputs {
                        features,
                        empty: board.empty(),
                        moves,
                        replies,
                    };
                    self.network.evaluate(self.kernel, inputs)
                } else if replies != 0 {
                    -self.estimate(board.pass(), &features.pass(), replies)
                } else {
                    board.final_score() * DISC
                }
            },
        )
    }
}
