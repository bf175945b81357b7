//! Reversi's computer players: five levels, analysis for hints and reviews, and an exact solver.
//!
//! ```
//! use std::time::Duration;
//!
//! use reversi_engine::{Engine, Limits, Stop};
//! use reversi_rules::{Level, Position};
//!
//! let (mut engine, stop) = (Engine::new(), Stop::new());
//! let reply = engine.choose(Position::START, Level::Club, 7, Duration::from_secs(1), &stop);
//! assert!(Position::START.moves().contains(reply.unwrap()));
//!
//! let analysis = engine.score_moves(Position::START, Limits::depth(6), &stop).unwrap();
//! assert_eq!(analysis.moves.len(), 4);
//! ```

mod analysis;
mod benchmark;
mod board;
mod book;
mod budget;
mod engine;
mod eval;
mod kernel;
mod levels;
mod limits;
mod pages;
mod search;
mod solver;
mod table;
#[doc(hidden)]
pub mod training;
mod tunables;

pub use analysis::{Analysis, ScoredMove, Solution};
pub use benchmark::{Benchmark, Timing};
pub use book::{Book, BookMove};
pub use engine::Engine;
pub use limits::{Limits, Stop};
