//! One-move puzzles on an open board, for beginners. `examples/make_ideas.rs` writes the list.
//!
//! Each has at least 32 empty squares. At depths 2, 6 and 10, each right move leaves Dark two discs
//! ahead, is within three of the best, and beats every wrong move by three.

use std::sync::LazyLock;

use reversi_rules::Game;

use crate::course::{Exercise, Goal};

/// One move that does what a lesson teaches, and that the engine agrees with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdeaPuzzle {
    /// Dark is to move, and is ahead after any right move.
    pub exercise: Exercise,
    /// Its rating, as an opponent of the player's puzzle rating.
    pub difficulty: u16,
}

impl IdeaPuzzle {
    /// A corner, a safe square and a quiet move, each with its difficulty. The list takes them in turn.
    pub const KINDS: [(Goal, u16); 3] = [
        (Goal::TakeACorner, 300),
        (Goal::OfferNoCorner, 450),
        (Goal::PlayQuietly, 550),
    ];
}

/// Every one-move puzzle, in the order in which to set them.
pub fn idea_puzzles() -> &'static [IdeaPuzzle] {
    static IDEAS: LazyLock<Vec<IdeaPuzzle>> = LazyLock::new(|| {
        let lines = include_str!("ideas.txt").lines();
        let puzzle = |(moves, &(goal, difficulty)): (&str, &(Goal, u16))| {
            Some(IdeaPuzzle {
                exercise: Exercise::new(goal, moves.parse::<Game>().ok()?.position()),
                difficulty,
            })
        };
        let with_kinds = lines.zip(IdeaPuzzle::KINDS.iter().cycle());
        with_kinds.filter_map(puzzle).collect()
    });
    &IDEAS
}
