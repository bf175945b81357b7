//! The ever more thorough searches that a position goes through, and how each scores a move.

use super::{Search, node::Node};
use crate::{
    budget::Searched,
    eval::{DISC, INFINITY},
    kernel::Kernel,
    solver::EXACT,
    tunables::{midgame::ASPIRATION, root::*},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A midgame search to this depth.
    Depth(u8),
    /// A search to the end with this rigour; below [`EXACT`] it skips unlikely lines.
    Solve(u8),
    /// An exact search that tells only a win from a draw from a loss.
    Outcome,
}

impl Stage {
    /// The stages for a position, in order. With `hurried`, any of them may have to be the last.
    pub fn plan(empties: u8, depth_limit: Option<u8>, hurried: bool) -> Vec<Self> {
        if let Some(limit) = depth_limit.filter(|&limit| limit < empties) {
            return (1..=limit.max(1)).map(Self::Depth).collect();
        }
        let mut stages: Vec<Self> = (1..=depth_before_solving(empties, hurried))
            .map(Self::Depth)
            .collect();
        stages.extend(
            selective_rigours(empties, hurried)
                .iter()
                .map(|&rigour| Self::Solve(rigour)),
        );
        if hurried {
            stages.push(Self::Outcome);
        }
        stages.push(Self::Solve(EXACT));
        stages
    }
}

impl<K: Kernel> Search<'_, K> {
    /// The score of the move that leads to `child`, which is expected to be near `guess`.
    pub(super) fn score_move(&mut self, child: &Node, stage: Stage, guess: i32) -> Searched<i32> {
        match stage {
            Stage::Depth(depth) => Ok(-self.aspire(child, depth - 1, -guess)?),
            Stage::Solve(rigour) => Ok(-self.solve(child, rigour, -guess / DISC, 64)? * DISC),
            Stage::Outcome => Ok(match -self.solve(child, EXACT, -guess / DISC, 2)? {
                0 => 0,
                1.. => guess.max(2 * DISC),
                _ => guess.min(-2 * DISC),
            }),
        }
    }

    /// If the move that leads to `child` scores more than `floor`, the least that it scores.
    pub(super) fn exceeds(
        &mut self,
        child: &Node,
        stage: Stage,
        floor: i32,
    ) -> Searched<Option<i32>> {
        let score = match stage {
            Stage::Depth(depth) => -self.search_together(child, depth - 1, -floor - 1, -floor)?,
            Stage::Solve(rigour) => -self.probe_together(child, -floor / DISC - 1, rigour)? * DISC,
            Stage::Outcome if floor > 0 => return Ok(None),
            Stage::Outcome => {
                let floor = floor.max(-2 * DISC);
                return self.exceeds(child, Stage::Solve(EXACT), floor);
            }
        };
        Ok((score > floor).then_some(score))
    }

    /// Searches in a narrow window round `guess`, and widens it until the score falls inside.
    fn aspire(&mut self, node: &Node, depth: u8, guess: i32) -> Searched<i32> {
        let mut width = ASPIRATION;
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            let score =
                self.search_together(node, depth, alpha.max(-INFINITY), beta.min(INFINITY))?;
            width *= 2;
            if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                return Ok(score);
            }
        }
    }
}
