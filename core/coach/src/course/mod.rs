//! The course: lessons that show an idea, set exercises on it, and end in a short game.
//!
//! The learner always plays Dark. A lesson's words are `lesson-ID`, `lesson-ID-brief`, `idea-ID-N` and
//! `goal-GOAL` (with `-right` and `-wrong`) in the app's `course.ftl`. The example `course_positions`
//! finds positions that suit a goal.
//!
//! Tests check every exercise against a second reading of its goal, and every ending against the
//! solver. At depth 10, an accepted move must be within four discs of the best and, after the first
//! two lessons, two above every other move.

mod count;
mod game;
mod goal;
mod outcome;
mod pupil;
mod script;
mod sight;

use std::sync::LazyLock;

pub use game::{Aim, ShortGame};
pub use goal::Goal;
pub use outcome::Outcome;
pub use pupil::{RULES, Rule, pupil_moves};
use reversi_rules::{Game, Position, Square, SquareSet};
pub use sight::Meaning;

use self::{count::counted_out, script::Script, sight::Sight};

/// One lesson of the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Such as `corners`. It never changes, since progress is kept under it.
    pub id: &'static str,
    /// The part of the course that it is in.
    pub stage: Stage,
    /// The position on which the idea is shown.
    pub example: Position,
    /// The showing, each scene going on from the last.
    pub scenes: Vec<Scene>,
    /// The exercises, in order.
    pub exercises: Vec<Exercise>,
    /// The game at its end.
    pub game: ShortGame,
}

impl Lesson {
    /// The example, once this many scenes have been shown.
    pub fn after_scenes(&self, scenes: usize) -> Game {
        let moves = self.scenes.iter().take(scenes).filter_map(|it| it.played);
        Game::while_legal(self.example, moves)
    }
}

/// A part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The rules and the corners.
    FirstSteps,
    /// Moves matter more than discs.
    Strategy,
    /// What club players know.
    Club,
}

/// One moment in the showing of an idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The move that is played as it opens. There is never more than one to follow.
    pub played: Option<Square>,
    /// The squares to point at after it.
    pub shown: SquareSet,
    /// What they mean. With [`Meaning::Play`] the learner makes the next scene's move.
    pub meaning: Meaning,
}

/// A position with a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What to do.
    pub goal: Goal,
    /// The learner is to move.
    pub position: Position,
    /// Every move that does it.
    pub accepted: SquareSet,
}

impl Exercise {
    /// The goal set in a position. A goal that is played out needs one with few empty squares.
    pub fn new(goal: Goal, position: Position) -> Self {
        Self {
            goal,
            position,
            accepted: goal.moves(position),
        }
    }
}

/// Every lesson, in the order in which to take them.
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| script::COURSE.iter().filter_map(lesson).collect());
    &COURSE
}

fn lesson(script: &Script) -> Option<Lesson> {
    let after = |moves: &str| Some(moves.parse::<Game>().ok()?.position());
    let (example, mut played) = (after(script.example)?, String::new());
    let scenes = script.scenes.iter().map(|&(moves, sight)| {
        let before = played.len() / 2;
        played.push_str(moves);
        let game = Game::from_transcript(example, &played).ok()?;
        Some(Scene {
            played: game.moves().get(before).copied(),
            shown: sight.squares(&game),
            meaning: sight.meaning(),
        })
    });
    let exercises = script.exercises.iter();
    let exercises = exercises.map(|&(goal, moves)| Some(Exercise::new(goal, after(moves)?)));
    let (aim, opponent, start) = script.game;
    Some(Lesson {
        id: script.id,
        stage: script.stage,
        example,
        scenes: scenes.collect::<Option<_>>()?,
        exercises: exercises.collect::<Option<_>>()?,
        game: ShortGame {
            start: after(start)?,
            opponent,
            aim,
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scripted_move_is_legal_and_has_a_scene_to_itself() {
        for script in script::COURSE {
            assert!(lesson(script).is_some(), "{}", script.id);
            let is_one_move = |(moves, _): &(&str, Sight)| moves.len() <= 2;
            assert!(script.scenes.iter().all(is_one_move), "{}", script.id);
        }
    }
}
