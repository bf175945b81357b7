//! Principal variation search to a fixed depth. A pass uses up no depth.

use super::{
    Search,
    node::{Candidate, Candidates, Node, take_best},
    probcut,
};
use crate::{
    budget::Searched,
    eval::INFINITY,
    kernel::Kernel,
    table::{Draft, Entry, NO_SQUARE},
    tunables::midgame::*,
};

/// The score, if the estimate alone decides: at a leaf, or far enough outside a null window.
#[inline(always)]
fn standing(estimate: i32, empties: u8, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
    if depth == 0 {
        return Some(estimate);
    }
    if beta - alpha == 1 {
        let margin = probcut::standing_margin(empties, depth);
        if estimate - margin >= beta {
            return Some(estimate - margin);
        } else if estimate + margin <= alpha {
            return Some(estimate + margin);
        }
    }
    None
}

impl<K: Kernel> Search<'_, K> {
    /// The mover's score if it lies between `alpha` and `beta`, or else a bound beyond them.
    #[inline(always)]
    pub fn search(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Searched<i32> {
        match standing(node.estimate, node.board.empties(), depth, alpha, beta) {
            Some(score) => Ok(score),
            None => self.search_on(node, depth, alpha, beta),
        }
    }

    /// As [`search`](Self::search), in the node that a move leads to.
    #[inline(always)]
    fn search_after(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Searched<i32> {
        match standing(
            candidate.estimate.into(),
            node.board.empties() - 1,
            depth,
            alpha,
            beta,
        ) {
            Some(score) => Ok(score),
            None => self.search_on(&self.after(node, candidate), depth, alpha, beta),
        }
    }

    #[inline(always)]
    fn search_on(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Searched<i32> {
        match depth {
            1 if node.moves != 0 => Ok(self.search_leaves(node, beta)),
            _ => self.search_branches(node, depth, alpha, beta),
        }
    }

    /// One move from the leaves, ranking the moves would cost as much as trying them.
    fn search_leaves(&mut self, node: &Node, beta: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let (empties, mut untried, mut best) =
                    (node.board.empties(), node.moves, -INFINITY);
                while untried != 0 && best < beta {
                    let square = self.history.best(empties, untried);
                    untried ^= 1 << square;
                    best = best.max(self.noted_candidate(node, square).worth());
                }
                best
            },
        )
    }

    fn search_branches(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Searched<i32> {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if node.moves == 0 {
                    return match node.pass(self.kernel) {
                        Some(passed) => Ok(-self.search(&passed, depth, -beta, -alpha)?),
                        None => Ok(node.estimate),
                    };
                }
                self.poll()?;

                let (key, draft) = (node.key, Draft::midgame(depth));
                let mut known = self.table.get(key);
                if let Some(score) = known.and_then(|entry| entry.settles(alpha, beta, draft)) {
                    return Ok(score);
                }
                if beta - alpha == 1 {
                    let test = probcut::midgame(node.board.empties(), depth);
                    match self.probcut(node, test, alpha, beta)? {
                        Some(true) => return Ok(beta),
                        Some(false) => return Ok(alpha),
                        None if test.depth > 1 => known = self.table.get(key),
                        None => {}
                    }
                }

                let first = known.map_or(NO_SQUARE, |entry| entry.best);
                let shared = depth >= SHARED_FROM_DEPTH;
                if shared {
                    self.teamwork.set_busy(key, true);
                }
                let found = self.search_moves(node, first, depth, alpha, beta);
                if shared {
                    self.teamwork.set_busy(key, false);
                }
                let (score, best) = found?;
                self.table
                    .put(key, Entry::new(score, alpha, beta, draft, best));
                Ok(score)
            },
        )
    }

    /// The best score and move. The table's move, `first`, is tried before the others are ranked.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        first: u8,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Searched<(i32, u8)> {
        let mut best = (-INFINITY, NO_SQUARE);
        let first_bit = 1u64.unbounded_shl(first.into()) & node.moves;
        if first_bit != 0 {
            let candidate = self.candidate(node, first);
            best = (
                -self.search_after(node, candidate, depth - 1, -beta, -alpha)?,
                first,
            );
            if best.0 >= beta {
                return Ok(best);
            }
        }

        let mut candidates = Candidates::new();
        let (empties, mut unranked) = (node.board.empties(), node.moves ^ first_bit);
        let convincing = match depth {
            _ if beta - alpha > 1 => INFINITY,
            ..=EAGER_TO_DEPTH => beta,
            _ => beta + probcut::standing_margin(empties - 1, depth - 1),
        };
        while unranked != 0 {
            let square = self.history.best(empties, unranked);
            unranked ^= 1 << square;
            let mut candidate = self.noted_candidate(node, square);
            // A move that looks good enough is tried at once, which may spare evaluating the rest.
            if candidate.worth() >= convincing {
                let score = -self.search_after(node, candidate, depth - 1, -beta, -alpha)?;
                if score >= beta {
                    return Ok((score, square));
                }
                if score > best.0 {
                    best = (score, square);
                }
                continue;
            }
            let outlook = self.outlook(node, candidate, ranking_depth(depth), alpha)?;
            candidate.rank = outlook + REPLY_COST * i32::from(candidate.replies);
            candidates.push(candidate);
        }

        while let Some(mut candidate) = take_best(&mut candidates) {
            // Every thread takes the first move. A later one that is in hand goes to the back, once.
            if depth > SHARED_FROM_DEPTH
                && best.1 != NO_SQUARE
                && candidate.rank != i32::MAX
                && self.is_busy(node, candidate.square)
            {
                candidate.rank = i32::MAX;
                candidates.push(candidate);
                continue;
            }
            let floor = alpha.max(best.0);
            // After the first move, a null window only has to show that the rest are no better.
            let ceiling = if best.1 == NO_SQUARE { beta } else { floor + 1 };
            let mut score = -self.search_after(node, candidate, depth - 1, -ceiling, -floor)?;
            if score >= ceiling && score < beta {
                score = -self.search_after(node, candidate, depth - 1, -beta, -floor)?;
            }
            if score > best.0 {
                best = (score, candidate.square);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// As [`candidate`](Self::candidate), and the history learns from it.
    #[inline(always)]
    fn noted_candidate(&mut self, node: &Node, square: u8) -> Candidate {
        let candidate = self.candidate(node, square);
        let gain = candidate.worth() - node.estimate;
        self.history.note(node.board.empties(), square, gain);
        candidate
    }

    /// A shallow score after a move, for ranking. It is vague where the move is far below `alpha`.
    #[inline(always)]
    pub fn outlook(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: u8,
        alpha: i32,
    ) -> Searched<i32> {
        let hopeless = (HOPELESS - alpha).min(INFINITY);
        if -candidate.worth() > hopeless + HOPELESS {
            return Ok(candidate.estimate.into());
        }
        self.search_after(node, candidate, depth, -INFINITY, hopeless)
    }
}
