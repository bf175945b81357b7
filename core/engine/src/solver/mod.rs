//! The endgame solver.
//!
//! Final scores are even, so every search here asks one question: does the mover finish above or
//! below an odd `bar`? The answer is a bound in whole discs, on the side of the bar where the
//! score lies. The fewer the empty squares, the less it pays to think before trying a move:
//!
//! | file | orders moves by | remembers in |
//! |---|---|---|
//! | `deep` | the network and the small evaluator, then the `effort` of a proof | the shared table |
//! | `shallow` | replies, then the small evaluator in `ordering` | the shared table, then a small one of the thread's own |
//! | `last` | parity | nothing |
//!
//! Most positions are far from the bar, so at every level `stability` often answers without a search.

pub mod deep;
mod effort;
mod ending;
mod last;
mod moves;
pub mod ordering;
mod shallow;
pub mod small_table;
mod stability;

use crate::{
    board::Bits,
    budget::Searched,
    kernel::Kernel,
    search::{Search, node::Node},
    tunables::solver::stability::reach,
};
use ending::Ending;

/// The rigour of a solve that skips nothing. Lower ones use ProbCut, with ever smaller margins.
pub const EXACT: u8 = 3;

/// Below any final score.
const WORST: i32 = -66;

impl<K: Kernel> Search<'_, K> {
    /// The mover's final score, clamped to `-reach..=reach`, found by moving the bar from `guess`.
    pub fn solve(&mut self, node: &Node, rigour: u8, guess: i32, reach: i32) -> Searched<i32> {
        let (mut lower, mut upper, mut score) = (-reach, reach, guess);
        while lower < upper {
            let bar = (score | 1).clamp(lower + 1, upper - 1);
            score = self.probe_together(node, bar, rigour)?.clamp(lower, upper);
            if score > bar {
                lower = score;
            } else {
                upper = score;
            }
        }
        Ok(lower)
    }

    /// A probe's answer if the mover must pass, or if stable discs settle it.
    #[inline(always)]
    fn without_a_search(
        &mut self,
        ending: &mut Ending,
        probe: impl FnOnce(&mut Self, &mut Ending) -> i32,
    ) -> Option<i32> {
        if ending.moves != 0 {
            return self.stable_bound(ending);
        }
        Some(match ending.pass(self.kernel) {
            Some(mut passed) => -probe(self, &mut passed),
            None => ending.board.final_score(),
        })
    }

    /// A bound that stable discs give: the waiter's as they are, or the mover's after one move.
    #[inline(always)]
    fn stable_bound(&mut self, ending: &mut Ending) -> Option<i32> {
        let Ending { board, bar, .. } = *ending;
        if !ending.hopeful {
            return ending
                .stability
                .ceiling_below(self.kernel, board, bar, ending.empties);
        }
        if ending.stability.shortfall(board.mover, bar) < reach(ending.empties) {
            for square in Bits(ending.moves) {
                self.budget.nodes += 1;
                let child = board.play(self.kernel, square);
                let mut stability = ending.stability.after(self.kernel, square, child);
                let floor = stability.floor(self.kernel, child.waiter);
                if floor > bar {
                    return Some(floor);
                }
            }
        }
        None
    }
}
