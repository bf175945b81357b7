//! How to play, the course, puzzles and drills.

mod asked;
mod course;
mod exercise;
mod help;
mod marks;
mod practice;
mod tab;

pub(crate) use course::{LessonPage, Lessons};
pub(crate) use help::HowToPlay;
pub(crate) use practice::{
    DrillList, daily_puzzle, endgame_drill, missed_moves, opening_drill, puzzles, repertoire_drill,
};
pub(crate) use tab::LearnTab;
