//! Fixed searches that show a processor's speed. Their node count is the same on every processor,
//! and changes only when the search or the weights do.

use std::time::{Duration, Instant};

use reversi_rules::{Game, Position};

use crate::{Engine, Limits, Stop};

/// Games of Master against itself, as far as 20 empty squares.
const GAMES: [&str; 4] = [
    "e6f4e3d2c3c5e1d6c4d3d7c2f6c1f3e2g4h4b6c6b5a6a4f7e7d8c8f5e8f8g8f2g6b7d1f1b3a3b4c7",
    "f5d6c3f4d7c5e6e3c6f6g5b6c4d3b5g4c7b3b4a6f2a5e7f3e2d2c1e1h4d1f1h3h2g7g3f7a4h6h8g6",
    "c4c5c6c3e3e2f2b5f3d7a5a4a3d3c2g4f1d1f4b4d2d6h5b2g5g3h4e1b6b1a1a6f5e6f6g6d8e7b3c7",
    "c4e3f6c6c5b4c7d6e6d7c8f5f4g4b5e7h3a6d8g5f7g3d3b6c3g6h6f8e8b8f2d2a3b3e2f3a2h5h4b7",
];

/// The midgame positions are this many moves into each game.
const MIDGAME_MOVES: [usize; 2] = [16, 28];
const MIDGAME_DEPTH: u8 = 12;
/// Enough to unpack the weights and touch the tables' pages before the clock starts.
const WARM_UP: Limits = Limits::nodes(20_000);

/// What the fixed searches took, on one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Benchmark {
    /// See [`Engine::instruction_set`].
    pub instruction_set: &'static str,
    /// Scoring every move to a fixed depth.
    pub midgame: Timing,
    /// Solving from 20 empty squares.
    pub endgame: Timing,
}

/// One part of a [`Benchmark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// How many were searched.
    pub positions: usize,
    /// The positions visited.
    pub nodes: u64,
    /// Time on the clock.
    pub time: Duration,
}

impl Benchmark {
    /// Runs it with an engine of its own. `None` if `stop` is raised.
    pub fn run(stop: &Stop) -> Option<Self> {
        let (mut midgames, mut endgames) = (Vec::new(), Vec::new());
        for transcript in GAMES {
            let mut game: Game = transcript.parse().expect("the games are legal");
            endgames.push(game.position());
            for moves in MIDGAME_MOVES {
                game.go_to(moves);
                midgames.push(game.position());
            }
        }
        let (mut engine, limits) = (Engine::new(), Limits::depth(MIDGAME_DEPTH));
        engine.best(Position::START, WARM_UP, stop)?;
        Some(Self {
            instruction_set: Engine::instruction_set(),
            midgame: Timing::of(&midgames, |at| {
                Some(engine.score_moves(at, limits, stop)?.nodes)
            })?,
            endgame: Timing::of(&endgames, |at| Some(engine.solve(at, stop)?.nodes))?,
        })
    }

    /// The nodes of both parts.
    pub fn nodes(&self) -> u64 {
        self.midgame.nodes + self.endgame.nodes
    }
}

impl Timing {
    fn of(positions: &[Position], search: impl FnMut(Position) -> Option<u64>) -> Option<Self> {
        let start = Instant::now();
        let nodes: Option<u64> = positions.iter().copied().map(search).sum();
        Some(Self {
            positions: positions.len(),
            nodes: nodes?,
            time: start.elapsed(),
        })
    }

    /// Millions of nodes a second.
    pub fn speed(&self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64() / 1e6
    }
}
