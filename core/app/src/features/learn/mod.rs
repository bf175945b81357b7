//! How to play, lessons and puzzles.

mod exercise;
mod help;
mod lessons;
mod puzzles;

pub(crate) use help::HowToPlay;
pub(crate) use lessons::{Lesson, Lessons};
pub(crate) use puzzles::Puzzles;
