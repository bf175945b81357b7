//! A game's review: a verdict on each move, and what they add up to.

mod moments;
mod run;
mod scorer;
mod verdict;

pub use moments::Moment;
use reversi_rules::{Game, Side};
pub use run::review_game;
pub use scorer::judge_move;
use serde::{Deserialize, Serialize};
pub(crate) use verdict::GOOD_LOSS;
pub use verdict::{Findings, Grade, Verdict};

/// A move that loses this many discs is half as accurate as the best.
const HALVING_LOSS: f32 = 4.0;

/// The review of one game, whole or in part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move, passes not counted; `None` until that move has been judged.
    pub verdicts: Vec<Option<Verdict>>,
    /// How many moves at the start nobody chose. They are valued, for the graph, but never graded.
    #[serde(default)]
    pub dealt: usize,
}

impl Review {
    /// A review of this game with nothing judged yet.
    pub fn new(game: &Game) -> Self {
        Self {
            verdicts: vec![None; game.moves().len()],
            dealt: 0,
        }
    }

    /// This review, of a game whose first `moves` were dealt.
    #[must_use]
    pub fn with_dealt(mut self, moves: usize) -> Self {
        self.dealt = moves;
        self
    }

    /// The verdict on the move at `index`, if it was chosen and has been judged.
    pub fn graded(&self, index: usize) -> Option<&Verdict> {
        self.verdicts
            .get(index)?
            .as_ref()
            .filter(|_| index >= self.dealt)
    }

    /// Whether this is a review of these moves. A stored review may be damaged, or another game's.
    pub fn fits(&self, game: &Game) -> bool {
        self.verdicts.len() == game.moves().len()
            && game.plies().zip(&self.verdicts).all(|(ply, verdict)| {
                verdict.as_ref().is_none_or(|verdict| {
                    (verdict.side, verdict.played) == (ply.side(), ply.square)
                        && ply.before.moves().contains(verdict.best)
                })
            })
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.verdicts.iter().all(Option::is_some)
    }

    /// Whether every move has also had its reasons tested, as it has not in an old stored review.
    pub fn is_explained(&self) -> bool {
        (0..self.verdicts.len()).all(|index| self.is_explained_at(index))
    }

    fn is_explained_at(&self, index: usize) -> bool {
        let verdict = self.verdicts[index].as_ref();
        verdict.is_some_and(|verdict| verdict.findings.is_some())
    }

    /// From 0 to 100: the mean of 100 × 2^(−loss / 4) over the side's judged moves, forced ones left out.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        self.mean(side, accuracy_of)
    }

    /// The mean loss in discs over the same moves.
    pub fn mean_loss(&self, side: Side) -> Option<f32> {
        self.mean(side, |loss| loss)
    }

    fn mean(&self, side: Side, worth: impl Fn(f32) -> f32) -> Option<f32> {
        let judged = self.verdicts.iter().skip(self.dealt).flatten();
        let choices = judged.filter(|verdict| verdict.side == side && !verdict.forced);
        let count = choices.clone().count();
        let total: f32 = choices.map(|verdict| worth(verdict.loss())).sum();
        (count > 0).then(|| total / count as f32)
    }
}

fn accuracy_of(loss: f32) -> f32 {
    100.0 * (-loss / HALVING_LOSS).exp2()
}

impl Verdict {
    /// This one move's part in [`Review::accuracy`].
    pub fn accuracy(&self) -> f32 {
        accuracy_of(self.loss())
    }
}
