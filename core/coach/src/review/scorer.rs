//! Scores a move against the best: how many nodes that gets, and what it keeps from the move after.

use std::time::Duration;

use reversi_engine::{Engine, Limits, Stop};
use reversi_rules::{Position, Square};

use super::Verdict;
use crate::{book, with_book};

/// Budgets are in nodes, so that a review repeats.
const MIDGAME_NODES: u64 = 600_000;
/// This many see as far, once the table holds the search of the next move.
const FOLLOWING_NODES: u64 = 350_000;
/// With this many empty squares or fewer, most nodes are the solver's, which are too cheap to spare.
const CHEAP_FROM: u8 = 26;
/// With this many empty squares or fewer, a verdict gets enough nodes to be exact nearly always.
pub const SOLVES_FROM: u8 = 20;
const ENDGAME_NODES: u64 = 30_000_000;
/// Its size changes a search, so it cannot depend on how many threads there are.
const TABLE_MEGABYTES: usize = 4;

/// One move's verdict, as deep as a review's. `None` if the move is illegal, or `stop` is raised.
pub fn judge_move(
    engine: &mut Engine,
    position: Position,
    square: Square,
    stop: &Stop,
) -> Option<Verdict> {
    let limits = limits(position, false);
    let verdict =
        from_book(position, square).or_else(|| searched(engine, position, square, limits, stop));
    verdict?.explained(engine, position, stop)
}

/// Scores a game's moves backwards, each from what the searches of the later ones found.
pub struct Scorer {
    engine: Engine,
    has_searched: bool,
}

impl Scorer {
    pub fn new() -> Self {
        let mut engine = Engine::new().with_table_megabytes(TABLE_MEGABYTES);
        engine.set_remembers(true);
        Self {
            engine,
            has_searched: false,
        }
    }

    /// Makes it as new.
    pub fn forget(&mut self) {
        self.engine.forget();
        self.has_searched = false;
    }

    /// A verdict without its reasons. `None` if `stop` is raised.
    pub fn score(
        &mut self,
        position: Position,
        square: Square,
        time: Duration,
        stop: &Stop,
    ) -> Option<Verdict> {
        from_book(position, square).or_else(|| {
            let limits = limits(position, self.has_searched).with_time(time);
            self.has_searched = true;
            searched(&mut self.engine, position, square, limits, stop)
        })
    }
}

fn limits(position: Position, is_following: bool) -> Limits {
    Limits::nodes(match position.empty().len() {
        ..=SOLVES_FROM => ENDGAME_NODES,
        empties if is_following && empties > CHEAP_FROM => FOLLOWING_NODES,
        _ => MIDGAME_NODES,
    })
}

fn from_book(position: Position, square: Square) -> Option<Verdict> {
    Verdict::new(position, square, &book::compare(position, square)?)
}

fn searched(
    engine: &mut Engine,
    position: Position,
    square: Square,
    limits: Limits,
    stop: &Stop,
) -> Option<Verdict> {
    let analysis = engine.compare(position, square, limits, stop)?;
    Verdict::new(position, square, &with_book(position, analysis))
}
