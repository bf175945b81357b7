//! A level of the engine as `gtp` and `match` seat it.

use std::time::Duration;

use reversi_engine::{Engine, Limits, Stop};
use reversi_rules::{Level, Position, Square};

/// The time that the levels' own budgets are made for.
const USUAL_TIME: Duration = Duration::from_secs(1);

pub struct Computer {
    engine: Engine,
    level: Level,
}

impl Computer {
    pub fn new(level: Level, uses_book: bool) -> Self {
        Self {
            engine: Engine::new().with_book(uses_book),
            level,
        }
    }

    /// Given more than the usual time, Strong and Master use it.
    pub fn choose(&mut self, position: Position, seed: u64, time: Duration) -> Option<Square> {
        let stop = Stop::new();
        if time > USUAL_TIME {
            self.engine
                .choose_within(position, self.level, seed, Limits::time(time), &stop)
        } else {
            self.engine.choose(position, self.level, seed, time, &stop)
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
