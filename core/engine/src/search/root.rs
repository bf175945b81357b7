//! Iterative deepening: takes a position's moves through the stages until the budget is spent.

use std::cmp::Reverse;

use reversi_rules::Square;

use super::{Search, node::Node, stage::Stage};
use crate::{
    Analysis, ScoredMove,
    board::{Bits, Board},
    budget::Searched,
    eval::DISC,
    kernel::Kernel,
    solver::EXACT,
    tunables::root::{ALWAYS_EXACT, LAST_START, LOPSIDED, depth_before_solving, nodes_for_lines},
};

/// Which moves need a score.
#[derive(Clone, Copy)]
pub enum Wanted {
    Best,
    BestAnd(Square),
    All,
}

/// What a caller asks of a position.
#[derive(Clone, Copy)]
pub struct Question {
    pub board: Board,
    pub wanted: Wanted,
    /// Moves on other squares are left out.
    pub among: u64,
    pub depth: Option<u8>,
    /// Without it, each line is the move alone.
    pub with_lines: bool,
    /// What each square gains when midgame moves are compared, for variety.
    pub favour: [i16; 64],
}

impl Question {
    pub fn new(board: Board, wanted: Wanted, depth: Option<u8>) -> Self {
        Self {
            board,
            wanted,
            among: !0,
            depth: depth.filter(|_| board.empties() > ALWAYS_EXACT),
            with_lines: true,
            favour: [0; 64],
        }
    }

    pub fn without_lines(self) -> Self {
        Self {
            with_lines: false,
            ..self
        }
    }
}

#[derive(Clone, Copy)]
struct RootMove {
    square: u8,
    child: Node,
    score: i32,
    /// The search that gave the score.
    stage: Stage,
}

impl<K: Kernel> Search<'_, K> {
    /// `None` if the mover has no move.
    pub fn analyse(&mut self, question: &Question) -> Option<Analysis> {
        let empties = question.board.empties();
        if empties <= ALWAYS_EXACT {
            self.budget.lift_limits();
        }
        let mut moves = self.root_moves(question.board, question.among);
        if moves.is_empty() {
            return None;
        }
        let stages = Stage::plan(empties, question.depth, self.budget.is_limited());
        let solves = stages.contains(&Stage::Solve(EXACT));
        for stage in stages {
            let lopsided = moves[0].score.abs() >= LOPSIDED;
            if solves
                && lopsided
                && matches!(stage, Stage::Depth(depth) if depth > depth_before_solving(empties, false))
            {
                continue;
            }
            let is_all_or_nothing = matches!(
                (question.wanted, stage),
                (Wanted::BestAnd(_), Stage::Depth(_))
            );
            if is_all_or_nothing && self.budget.has_spent(LAST_START) {
                break;
            }
            if self.advance(&mut moves, stage, question).is_err() {
                break;
            }
        }

        let RootMove {
            square: best,
            stage,
            ..
        } = moves[0];
        moves.retain(|root| match question.wanted {
            Wanted::Best => root.square == best,
            Wanted::BestAnd(other) => root.square == best || root.square == other.index(),
            Wanted::All => true,
        });
        self.budget.grant(nodes_for_lines(self.budget.nodes));
        let moves: Vec<ScoredMove> = moves
            .iter()
            .map(|root| self.report(root, question.with_lines))
            .collect::<Option<_>>()?;
        Some(Analysis {
            exact: moves.iter().all(|scored| scored.exact),
            moves,
            depth: if let Stage::Depth(depth) = stage {
                depth
            } else {
                empties
            },
            nodes: self.budget.nodes,
        })
    }

    /// The moves, scored to depth 1, best first.
    fn root_moves(&mut self, board: Board, among: u64) -> Vec<RootMove> {
        let root = self.node(board);
        let scored = Bits(root.moves & among).map(|square| {
            let child = self.child(&root, square);
            RootMove {
                square,
                child,
                score: -child.estimate,
                stage: Stage::Depth(1),
            }
        });
        let mut moves: Vec<RootMove> = scored.collect();
        moves.sort_by_key(|root| Reverse(root.score));
        moves
    }

    /// Scores that will be compared come from one stage, so a halted stage leaves them as they were.
    fn advance(
        &mut self,
        moves: &mut Vec<RootMove>,
        stage: Stage,
        question: &Question,
    ) -> Searched<()> {
        match question.wanted {
            Wanted::Best => self.find_best(moves, stage, &question.favour)?,
            _ if stage == Stage::Outcome => {}
            Wanted::BestAnd(other) => {
                let mut next = moves.clone();
                self.find_best(&mut next, stage, &question.favour)?;
                if let Some(at) = next.iter().position(|root| root.square == other.index()) {
                    self.rescore(&mut next[at], stage)?;
                    if next[at].score > next[0].score {
                        next[..=at].rotate_right(1);
                    }
                }
                *moves = next;
            }
            Wanted::All => {
                let mut next = moves.clone();
                for root in &mut next {
                    self.rescore(root, stage)?;
                }
                next.sort_by_key(|root| Reverse(root.score));
                *moves = next;
            }
        }
        Ok(())
    }

    /// Brings the best move to the front. Even when halted, the front holds the best one known.
    fn find_best(
        &mut self,
        moves: &mut [RootMove],
        stage: Stage,
        favour: &[i16; 64],
    ) -> Searched<()> {
        let favour = |root: &RootMove| match stage {
            Stage::Depth(_) => i32::from(favour[usize::from(root.square)]),
            Stage::Solve(_) | Stage::Outcome => 0,
        };
        self.rescore(&mut moves[0], stage)?;
        for at in 1..moves.len() {
            let floor = moves[0].score + favour(&moves[0]) - favour(&moves[at]);
            if floor >= 64 * DISC {
                continue;
            }
            if let Some(least) = self.exceeds(&moves[at].child, stage, floor.max(-64 * DISC))? {
                moves[at].score = least;
                moves[..=at].rotate_right(1);
                self.rescore(&mut moves[0], stage)?;
                // A selective search can take back in a wide window what it promised in a null one.
                if moves[0].score <= floor {
                    moves.swap(0, 1);
                }
            }
        }
        Ok(())
    }

    fn rescore(&mut self, root: &mut RootMove, stage: Stage) -> Searched<()> {
        if root.stage != stage {
            root.score = self.score_move(&root.child, stage, root.score)?;
            root.stage = stage;
        }
        Ok(())
    }

    /// An exact score promises a line to the end, so one whose line ran out of budget is not exact.
    fn report(&mut self, root: &RootMove, with_line: bool) -> Option<ScoredMove> {
        let mut line = vec![root.square];
        let mut exact = root.stage == Stage::Solve(EXACT);
        match root.stage {
            _ if !with_line => {}
            Stage::Solve(EXACT) => {
                exact = self
                    .extend_exactly(&mut line, root.child, -root.score / DISC)
                    .is_ok()
            }
            Stage::Depth(depth) => self.extend_from_table(&mut line, root.child.board, depth),
            Stage::Solve(_) | Stage::Outcome => {
                self.extend_from_table(&mut line, root.child.board, 64)
            }
        }
        Some(ScoredMove {
            square: Square::from_index(root.square)?,
            score: root.score as f32 / DISC as f32,
            exact,
            line: line.into_iter().filter_map(Square::from_index).collect(),
        })
    }
}
