//! What the trainer needs to see of the engine's insides. It may change in any release.

use std::sync::Arc;

use reversi_rules::{Position, Square, SquareSet};

use crate::{
    Engine, Limits, Stop,
    board::Board,
    budget::Budget,
    eval::{
        DISC,
        features::Features,
        inputs::Inputs,
        network::{self, NetworkMemory},
    },
    kernel::{Kernel, with_kernel},
    search::root::{Question, Wanted},
    solver::{EXACT, ordering::Ranker},
};
pub use crate::{
    book::{book_bytes, book_key},
    eval::{
        inputs::{CORNER_INPUTS, stored_rows},
        weights::{HEADS, HIDDEN, Head, POOL_SCALE, ROW_SCALE, Row, SLOPE_SCALE, WIDTH, Weights},
    },
    kernel::prefetch,
    search::probcut::{endgame_error_terms, error_terms},
    solver::ordering::{MOST_EMPTIES as ORDERED_EMPTIES, WEIGHTS as ORDERING_WEIGHTS},
    tunables::probcut::midgame_depth,
};

/// How many rows a position selects: those of each corner in turn, and then two that all share.
pub const INPUTS: usize = 4 * CORNER_INPUTS + 2;

/// The rows that these discs select, to be looked up in [`stored_rows`].
pub fn inputs(mover: u64, waiter: u64) -> [u32; INPUTS] {
    let board = Board { mover, waiter };
    with_kernel!(kernel => kernel.compiled(#[inline(always)] || {
        let inputs = Inputs {
            features: &Features::of(board),
            empty: board.empty(),
            moves: kernel.moves(board),
            replies: kernel.moves(board.pass()),
        };
        let (mut rows, mut next) = ([0; INPUTS], 0);
        let mut push = |pair: [usize; 2]| {
            rows[next..][..2].copy_from_slice(&pair.map(|row| row as u32));
            next += 2;
        };
        inputs.corner_rows::<0>(&mut push);
        inputs.corner_rows::<1>(&mut push);
        inputs.corner_rows::<2>(&mut push);
        inputs.corner_rows::<3>(&mut push);
        push(inputs.common_rows());
        rows
    }))
}

/// Runs `body`, and whatever is inlined into it, in the processor's widest instructions.
#[inline(always)]
pub fn vectorised<R>(body: impl FnOnce() -> R) -> R {
    with_kernel!(kernel => kernel.compiled(body))
}

/// `None` while the network's shape differs from the one that they were trained for.
pub fn built_in_weights() -> Option<Weights> {
    Weights::from_bytes(network::BUILT_IN)
}

/// An engine that plays by these weights.
pub fn engine_with(weights: &Weights) -> Engine {
    let mut engine = Engine::new();
    engine.network = Some(Arc::new(NetworkMemory::new(
        &weights.rows,
        weights.heads.clone(),
    )));
    engine
}

/// The network's score for the mover, in discs, without any search.
pub fn estimate(engine: &mut Engine, position: Position) -> f32 {
    let stop = Stop::new();
    let budget = Budget::new(Limits::NONE, &stop);
    let node = with_kernel!(kernel => engine.search(kernel, budget).node(position.into()));
    node.estimate as f32 / DISC as f32
}

/// The best move and its score at this depth, which is exact if the depth reaches the end.
pub fn search(engine: &mut Engine, position: Position, depth: u8) -> Option<(Square, f32)> {
    search_among(engine, position, position.moves(), depth)
}

/// As [`search`], for some of the moves.
pub fn search_among(
    engine: &mut Engine,
    position: Position,
    moves: SquareSet,
    depth: u8,
) -> Option<(Square, f32)> {
    let mut question = Question::new(position.into(), Wanted::Best, None).without_lines();
    (question.among, question.depth) = (moves.0, Some(depth));
    let analysis = engine.answer(&question, Limits::NONE, &Stop::new())?;
    Some((analysis.moves[0].square, analysis.moves[0].score))
}

/// Makes the engine order endgame moves by these weights.
pub fn set_ordering(engine: &mut Engine, weights: &[i16; ORDERING_WEIGHTS]) {
    engine.ordering = Some(Box::new(weights.map(Into::into)));
}

/// The ordering weights that a legal move selects, by number.
pub fn ordering_inputs(position: Position, square: Square) -> arrayvec::ArrayVec<u16, 13> {
    let (board, mut inputs) = (Board::from(position), arrayvec::ArrayVec::new());
    with_kernel!(kernel => kernel.compiled(#[inline(always)] || {
        let child = board.play(kernel, square.index());
        let visit = |at| inputs.push(at as u16);
        Ranker::new(kernel, board).inputs(kernel, square.index(), child, kernel.moves(child), visit);
    }));
    inputs
}

/// Whether the mover finishes above an odd `bar`, and the nodes that it takes to prove it.
pub fn proof(engine: &mut Engine, position: Position, bar: i32) -> (bool, u64) {
    let stop = Stop::new();
    with_kernel!(kernel => {
        let mut search = engine.search(kernel, Budget::new(Limits::NONE, &stop));
        let node = search.node(position.into());
        let above = search.probe(&node, bar, EXACT).is_ok_and(|score| score > bar);
        (above, search.budget.nodes)
    })
}
