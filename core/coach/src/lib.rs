//! The coach: reviews, reasons, puzzles, lessons and openings. `docs/internals/coach.md` gives the formulas.
//!
//! Everything here is a typed fact; the app puts it into words.
//!
//! ```
//! use reversi_coach::{Review, review_game};
//! use reversi_engine::Stop;
//! use reversi_rules::{Game, Side};
//!
//! let game: Game = "f5d6".parse()?;
//! let review = review_game(&game, Review::new(&game), 1, &Stop::new(), |_| {});
//! assert!(review.is_complete());
//! assert!(review.accuracy(Side::Light).is_some());
//! # Ok::<(), reversi_rules::TranscriptError>(())
//! ```

mod book;
pub mod course;
mod features;
mod hint;
mod openings;
mod puzzles;
mod reasons;
mod review;

pub use book::with_book;
pub use hint::{Hint, hint};
pub use openings::{
    Choice, CostlyHabit, Departure, Family, Gap, Habit, OpeningTree, Repertoire, Results,
    STARTER_OPENINGS, balanced_opening, costly_habits, dealt_moves, distinct_moves, named_openings,
    opening_at, opening_families, opening_name, openings_named, tournament_moves,
};
pub use puzzles::{
    Aim, Due, IdeaPuzzle, Punishment, Puzzle, RatedPuzzle, Target, Theme, Turn, best_defence,
    daily_puzzle, endgame_to_win, idea_puzzles, latest_due, puzzles_from, rated_puzzles, schedule,
    starter_puzzles, usual_reply,
};
pub use reasons::Reason;
#[doc(hidden)]
pub use reasons::probes;
pub use review::{Findings, Grade, Moment, Review, Verdict, judge_move, review_game};
