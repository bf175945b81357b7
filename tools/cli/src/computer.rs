//! A named level or a rated opponent, as `gtp` and `match` seat it.

use std::time::Duration;

use reversi_engine::{Engine, Limits, Stop};
use reversi_rating::{Strength, choose_move};
use reversi_rules::{Level, Position, Square};

/// The time that the levels' own budgets are made for.
const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Opponent {
    Named(Level),
    Rated(Strength),
}

pub struct Computer {
    engine: Engine,
    opponent: Opponent,
}

impl Computer {
    pub fn new(opponent: Opponent, uses_book: bool) -> Self {
        let mut engine = Engine::new().with_book(uses_book);
        engine.set_remembers(true);
        Self { engine, opponent }
    }

    /// Given more than the usual time, Strong and Master use it. A rated opponent ignores the time.
    pub fn choose(&mut self, position: Position, seed: u64, time: Duration) -> Option<Square> {
        let stop = Stop::new();
        let engine = &mut self.engine;
        match self.opponent {
            Opponent::Named(level) if time > USUAL_TIME => {
                engine.choose_within(position, level, seed, Limits::time(time), &stop)
            }
            Opponent::Named(level) => engine.choose(position, level, seed, time, &stop),
            Opponent::Rated(strength) => choose_move(engine, &position, strength, seed, &stop),
        }
    }
}

/// Reads the value of a flag that takes seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above zero, such as 0.1")
}
