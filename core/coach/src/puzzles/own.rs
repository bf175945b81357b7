//! Puzzles from the moments that mattered in the player's own game.
//!
//! The right moves are those that keep the result, if that is proved to be at stake, or else those
//! within two discs of the best. With up to 20 empty squares and a win or a draw to be had, the puzzle
//! is played to the end; for a beginner, only a win with up to eight. Any other is a single move.

use std::time::Duration;

use reversi_engine::{Analysis, Engine, Limits, Stop};
use reversi_rules::{Game, Position, Side, SquareSet};

use super::Puzzle;
use crate::{Review, Verdict, review::GOOD_LOSS, with_book};

/// A beginner's game has dozens of mistakes; only the worst few are worth meeting again.
const MOST_PUZZLES: usize = 3;
const MOST_TRIED: usize = 6;
const LIMITS: Limits = Limits::nodes(3_000_000).with_time(Duration::from_millis(500));

/// Up to three of the mistakes that [mattered](Review::moments) to a side, the weightiest first.
///
/// Each is searched afresh, all its moves to one depth. Raising `stop` returns those found so far.
pub fn puzzles_from(
    engine: &mut Engine,
    game: &Game,
    review: &Review,
    side: Side,
    is_beginner: bool,
    stop: &Stop,
) -> Vec<Puzzle> {
    if !review.fits(game) {
        return Vec::new();
    }
    let mistakes = review.mistakes_that_mattered(&[side], is_beginner);
    let puzzles = mistakes.into_iter().take(MOST_TRIED).filter_map(|index| {
        let position = game.plies().nth(index)?.before;
        let analysis = with_book(position, engine.score_moves(position, LIMITS, stop)?);
        let puzzle = puzzle(position, review.graded(index)?, &analysis)?;
        // Where most moves are right there is nothing to find, unless the game turned on it.
        let is_test = 2 * puzzle.answers.len() <= position.moves().len();
        (is_test || review.turning_point() == Some(index)).then_some(puzzle)
    });
    puzzles.take(MOST_PUZZLES).collect()
}

fn puzzle(position: Position, verdict: &Verdict, analysis: &Analysis) -> Option<Puzzle> {
    let best = analysis.moves.first()?.score;
    let is_right = |score: f32| match analysis.exact && verdict.slips() {
        true => score.partial_cmp(&0.0) == best.partial_cmp(&0.0),
        false => best - score < GOOD_LOSS,
    };
    let right = analysis.moves.iter().filter(|it| is_right(it.score));
    let right: SquareSet = right.map(|it| it.square).collect();
    // A puzzle never contradicts the review that it came from.
    let answers = (right | verdict.best.into()) & !SquareSet::from(verdict.played);
    Some(Puzzle {
        position,
        answers,
        exact: analysis.exact,
    })
}
