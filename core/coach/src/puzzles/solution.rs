//! A puzzle played through by the solver, and how hard that is for a person.
//!
//! ```text
//! appeal     = (1 + flips / 4) × 3 if a corner × 2 if it forces a pass × 1.5 if in an odd region × 0.5 if unsafe
//! surprise   = log₂(appeal of all moves / appeal of the right moves)
//! difficulty = 50 × empty squares + 150 × the sum of each turn's surprise
//! ```
//!
//! The weights are a guess, fitted to nobody.

use reversi_engine::{Engine, Limits, Stop};
use reversi_rules::{Position, SquareSet};

use super::{Target, best_defence};
use crate::features::{Move, region};

const POINTS_PER_EMPTY_SQUARE: f64 = 50.0;
const POINTS_PER_BIT: f64 = 150.0;

/// One of the player's turns.
pub(super) struct Decision {
    pub position: Position,
    pub answers: SquareSet,
}

impl Decision {
    pub fn can_go_wrong(&self) -> bool {
        self.answers != self.position.moves()
    }

    /// How unlikely a player who goes by looks is to pick an answer, in bits.
    fn surprise(&self) -> f64 {
        let appeal_of = |squares: SquareSet| -> f64 {
            let moves = Move::all(self.position).filter(|step| squares.contains(step.square));
            moves.map(appeal).sum()
        };
        (appeal_of(self.position.moves()) / appeal_of(self.answers)).log2()
    }
}

/// How good a move looks by the usual rules of thumb, beside an ordinary move's 1.
fn appeal(step: Move) -> f64 {
    let looks = [
        (step.takes_corner(), 3.0),
        (step.after.must_pass(), 2.0),
        (region(step.before, step.square).len() % 2 == 1, 1.5),
        (!step.is_safe(), 0.5),
    ];
    let factors = looks.iter().filter(|(holds, _)| *holds);
    let gain = 1.0 + f64::from(step.flips().len()) / 4.0;
    gain * factors.map(|(_, factor)| factor).product::<f64>()
}

/// The player's turns when it takes the best-looking answer each time, against the best defence.
pub(super) fn play_through(
    engine: &mut Engine,
    start: Position,
    target: Target,
    stop: &Stop,
) -> Option<Vec<Decision>> {
    let (mut position, mut turns) = (start, Vec::new());
    while !position.is_over() {
        let square = if position.side() == start.side() {
            let answers = target.answers(&engine.score_moves(position, Limits::NONE, stop)?);
            turns.push(Decision { position, answers });
            let right = Move::all(position).filter(|step| answers.contains(step.square));
            right
                .max_by(|&a, &b| appeal(a).total_cmp(&appeal(b)))?
                .square
        } else {
            best_defence(engine, position, target, stop)?
        };
        position = position.play(square).ok()?.after_forced_pass();
    }
    Some(turns)
}

/// Points for the length of the count, and for every answer that does not look like one.
pub(super) fn difficulty(turns: &[Decision]) -> u16 {
    let empties = turns.first().map_or(0, |turn| turn.position.empty().len());
    let bits: f64 = turns.iter().map(Decision::surprise).sum();
    let points = POINTS_PER_EMPTY_SQUARE * f64::from(empties) + POINTS_PER_BIT * bits;
    10 * (points / 10.0).round() as u16
}
