//! A player who knows the course and nothing else. It measures whether the course is enough.
//!
//! Tests hold that it wins each lesson's game 16 times in 20, and takes half the points from Club.

use reversi_rules::{Position, Square, SquareSet};

use super::counted_out;
use crate::features::{CENTRE, Move, beside_empty_corners, gaps, odd_regions, stable};

/// With this many empty squares or fewer, the pupil counts every line to the end.
const COUNTED: u8 = 6;
/// With more empty squares than this, the game is in its opening.
const OPENING: u8 = 44;
/// With this many or fewer, the empty squares have split into regions.
const ENDING: u8 = 16;
/// A finished game outweighs every rule.
const WIN: i32 = 10_000;

/// A rule of the course, as a number.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The id of the lesson that teaches it.
    pub lesson: &'static str,
    /// What is counted.
    pub counts: &'static str,
    /// The worth of each one counted.
    pub points: i32,
    count: Counter,
}

#[derive(Clone, Copy, Debug)]
enum Counter {
    /// Squares of the side to move, two moves ahead. The opponent's count against them.
    Both(fn(Position) -> SquareSet),
    /// The same, for the pupil alone, whose turn it then is.
    Own(fn(Position) -> SquareSet),
    /// Whether the pupil's own move is of a kind.
    Played(fn(Move) -> bool),
}

const fn rule(lesson: &'static str, counts: &'static str, points: i32, count: Counter) -> Rule {
    Rule {
        lesson,
        counts,
        points,
        count,
    }
}

/// All that the pupil knows, besides counting the last six moves.
pub const RULES: [Rule; 11] = {
    use Counter::{Both, Own, Played};
    const CORNERS: SquareSet = SquareSet::CORNERS;
    const EDGES: SquareSet = SquareSet::EDGES;
    [
        rule("corners", "corners", 30, Both(|at| at.mover() & CORNERS)),
        rule(
            "beside-corners",
            "discs diagonally beside an empty corner",
            -20,
            Both(|at| at.mover() & beside_empty_corners(at) & !EDGES),
        ),
        rule(
            "beside-corners",
            "edge discs beside an empty corner",
            -4,
            Both(|at| at.mover() & beside_empty_corners(at) & EDGES),
        ),
        rule(
            "stable",
            "stable discs",
            3,
            Both(|at| stable(at, at.side())),
        ),
        rule(
            "mobility",
            "moves that are not beside an empty corner",
            3,
            Both(|at| at.moves() & !beside_empty_corners(at)),
        ),
        rule(
            "walls",
            "discs that touch an empty square",
            -2,
            Both(|at| at.mover() & at.empty().neighbours()),
        ),
        rule(
            "opening",
            "a move in the centre, in the opening",
            2,
            Played(|this| this.before.empty().len() > OPENING && CENTRE.contains(this.square)),
        ),
        rule(
            "edges",
            "gaps on an edge that the opponent can wedge into",
            -6,
            Both(|at| gaps(at, at.mover()) & at.pass().moves()),
        ),
        rule(
            "tempo",
            "a move that gives the opponent no new move",
            3,
            Played(|this| this.new_replies().is_empty()),
        ),
        rule(
            "access",
            "corners that it can take next",
            20,
            Own(|at| at.moves() & CORNERS),
        ),
        rule(
            "parity",
            "a move in an odd region, near the end",
            8,
            Played(|this| {
                this.before.empty().len() <= ENDING
                    && odd_regions(this.before).contains(this.square)
            }),
        ),
    ]
};

/// The moves that these rules like best, looking at each move and each reply to it.
pub fn pupil_moves(position: Position, rules: &[Rule]) -> SquareSet {
    let worths: Vec<(Square, i32)> = Move::all(position)
        .map(|this| (this.square, worth(this, rules)))
        .collect();
    let best = worths.iter().map(|&(_, worth)| worth).max();
    let best = worths.iter().filter(|&&(_, worth)| Some(worth) == best);
    best.map(|&(square, _)| square).collect()
}

fn worth(this: Move, rules: &[Rule]) -> i32 {
    if this.before.empty().len() <= COUNTED {
        return -i32::from(counted_out(this.after).margin);
    }
    let replies = this.after.children().map(|(_, at)| judge(this, at, rules));
    replies
        .min()
        .unwrap_or_else(|| judge(this, this.after.pass(), rules))
}

/// How good it is to be at `at`, and to move again, after `played` and a reply.
fn judge(played: Move, at: Position, rules: &[Rule]) -> i32 {
    if let Some(score) = at.result() {
        return WIN * i32::from(score.margin(at.side()));
    }
    let size = |squares: SquareSet| i32::from(squares.len());
    let count = |rule: &Rule| match rule.count {
        Counter::Both(squares) => size(squares(at)) - size(squares(at.pass())),
        Counter::Own(squares) => size(squares(at)),
        Counter::Played(is) => is(played).into(),
    };
    rules.iter().map(|rule| rule.points * count(rule)).sum()
}
