//! Foresees how much work it takes to prove that a move clears the bar.
//!
//! A proof needs one of the prover's moves and all the replies to it. So a score, which reflects only
//! the best reply, says less than a sum over all of them: the closer one comes to the bar, the more
//! it adds. Efforts are logarithms, on the scale of a move's rank.

use super::ordering::Ranker;
use crate::{
    board::{Bits, CORNERS},
    eval::DISC,
    kernel::Kernel,
    search::{
        Search,
        node::{Candidate, Candidates, Node, take_best},
    },
    tunables::solver::{deep_rank, effort::*},
};

/// Beyond any rank or effort.
const FAR: i32 = 1 << 20;

/// The effort of the prover's easiest move, from its estimate alone.
#[inline(always)]
fn guessed_effort(estimate: i32, bar: i32) -> i32 {
    deep_rank(bar * DISC - estimate, USUAL_REPLIES, 0)
}

impl<K: Kernel> Search<'_, K> {
    /// A move's rank, given the `outlook` of the position that it leads to.
    #[inline(always)]
    pub(super) fn rank(
        &self,
        ranker: &Ranker,
        node: &Node,
        candidate: Candidate,
        outlook: i32,
        bar: i32,
    ) -> i32 {
        let child = node.board.play(self.kernel, candidate.square);
        let replies = self.kernel.moves(child);
        let small_rank = ranker.rank(self.kernel, self.ordering, candidate.square, child, replies);
        let replies = replies.count_ones() + (replies & CORNERS).count_ones();
        deep_rank(outlook + bar * DISC, replies, small_rank)
    }

    /// Ranks the leading candidates again by their efforts, ahead of all the others.
    pub(super) fn rank_by_effort(&mut self, node: &Node, candidates: &mut Candidates, bar: i32) {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                candidates.sort_by_key(|candidate| candidate.rank);
                let close =
                    candidates.partition_point(|other| other.rank <= candidates[0].rank + RIVALRY);
                if close < 2 {
                    return;
                }
                let (rounds, mut least) = (rounds(node.board.empties()), FAR);
                for candidate in &mut candidates[..close.min(RIVALS)] {
                    let start = candidate.rank / RANK_SHARE;
                    let total = start
                        + self.effort(&self.after(node, *candidate), bar, rounds, least - start);
                    least = least.min(total);
                    candidate.rank = total - FAR;
                }
            },
        )
    }

    /// The effort of answering every reply in `node`. The sum stops once it is above `limit`.
    fn effort(&mut self, node: &Node, bar: i32, rounds: u8, limit: i32) -> i32 {
        if node.moves == 0 {
            return match node.pass(self.kernel) {
                Some(passed) => self.least_effort(&passed, bar, rounds - 1),
                None => (node.estimate + bar * DISC).signum() * 64 * DISC,
            };
        }
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let work = |effort: i32| (effort as f32 / E_FOLD).exp();
                let (mut sum, most) = (0.0, work(limit));
                for square in Bits(node.moves) {
                    let reply = self.candidate(node, square);
                    sum += work(match rounds {
                        1 => guessed_effort(reply.estimate.into(), bar),
                        _ => self.least_effort(&self.after(node, reply), bar, rounds - 1),
                    });
                    if sum > most {
                        break;
                    }
                }
                (sum.ln() * E_FOLD) as i32
            },
        )
    }

    /// The effort of the prover's easiest move in `node`, among the two that rank best.
    fn least_effort(&mut self, node: &Node, bar: i32, rounds: u8) -> i32 {
        let guess = guessed_effort(node.estimate, bar);
        if rounds == 0 {
            return guess;
        }
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let (mut candidates, ranker) =
                    (Candidates::new(), Ranker::new(self.kernel, node.board));
                for square in Bits(node.moves) {
                    let mut candidate = self.candidate(node, square);
                    candidate.rank =
                        self.rank(&ranker, node, candidate, candidate.estimate.into(), bar);
                    candidates.push(candidate);
                }
                let Some(first) = take_best(&mut candidates) else {
                    return guess + i32::from(rounds) * ROUND;
                };
                let effort = self.effort(&self.after(node, first), bar, rounds, FAR);
                match take_best(&mut candidates) {
                    Some(second) if second.rank <= first.rank + INNER_RIVALRY => {
                        effort.min(self.effort(&self.after(node, second), bar, rounds, effort))
                    }
                    _ => effort,
                }
            },
        )
    }
}
