//! What is played after a wrong move in a puzzle, and what may then be said of it.

use reversi_engine::{Engine, ScoredMove, Stop};
use reversi_rules::{Game, Square, SquareSet};

use super::Turn;
use crate::{
    Reason,
    reasons::{Survey, Trial},
    review::GOOD_LOSS,
};

/// A proved punishment is played to the end of the game if that is no more moves than this.
const WHOLE: usize = 9;
/// How much of any other is played.
const SHORT: usize = 3;

/// The sequel to a wrong move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Punishment {
    /// The moves to show after it.
    pub line: Vec<Square>,
    /// A tested fault that those moves bear out, and that gives no answer away.
    pub fault: Option<Reason>,
}

impl Turn {
    /// What to show and say after a wrong move.
    pub fn punishment(&self, square: Square) -> Punishment {
        let found = self.punishments.iter().find(|(wrong, _)| *wrong == square);
        found.map_or_else(Punishment::default, |(_, it)| it.clone())
    }

    pub(super) fn punish_wrong_moves(
        &self,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Vec<(Square, Punishment)> {
        let Some(right) = self.best_answer() else {
            return Vec::new();
        };
        let survey = Survey::of(self.position, &self.moves);
        let mut trial = Trial::new(engine, &survey, stop).hurried();
        let punish = |wrong: &ScoredMove| {
            let whole = wrong.line.get(1..).unwrap_or_default();
            let line = match wrong.exact && whole.len() <= WHOLE {
                true => whole,
                false => &whole[..whole.len().min(SHORT)],
            };
            let moves = [&wrong.square].into_iter().chain(line);
            let shown = Game::while_legal(self.position, moves.copied());
            let loss = right.score - wrong.score;
            let may_be_said = |fault: Reason| !fault.names_better_move() && is_seen(fault, &shown);
            let fault = (loss >= GOOD_LOSS).then(|| trial.fault(wrong, right, loss, may_be_said));
            let punishment = Punishment {
                line: line.to_vec(),
                fault: fault.flatten(),
            };
            (wrong.square, punishment)
        };
        let moves = self.moves.iter();
        let wrong = moves.filter(|it| !self.answers.contains(it.square));
        wrong.map(punish).collect()
    }
}

/// Whether somebody who watches these moves sees the fault of the first.
fn is_seen(fault: Reason, shown: &Game) -> bool {
    let player = shown.start().side();
    let theirs = shown.plies().filter(|ply| ply.side() != player);
    let replies = Vec::from_iter(theirs.map(|ply| ply.square));
    let first_corner = replies.iter().find(|&&it| SquareSet::CORNERS.contains(it));
    match fault {
        Reason::GivesUpCorner { corner }
        | Reason::LosesCorner { corner, .. }
        | Reason::BesideEmptyCorner { corner, .. } => first_corner == Some(&corner),
        Reason::LosesParity { square, .. } | Reason::LosesTempo { square } => {
            replies.contains(&square)
        }
        // The others lie within the shortest punishment.
        _ => true,
    }
}
