//! The middle of the solver's tree, where the small evaluator orders the moves.

use super::{
    EXACT, WORST,
    deep::Query,
    last::odd_quadrants,
    moves::{Move, Moves},
    ordering::Ranker,
    stability,
};
use crate::{
    board::{Bits, Board, CORNERS},
    budget::Searched,
    kernel::Kernel,
    search::Search,
    table::NO_SQUARE,
    tunables::solver::*,
};

impl<K: Kernel> Search<'_, K> {
    /// As [`probe`](Self::probe), given the mover's moves.
    #[inline(always)]
    pub(super) fn probe_shallow(&mut self, board: Board, moves: u64, bar: i32) -> Searched<i32> {
        if board.empties() < TABLE_FROM {
            Ok(self.probe_briefly(board, moves, bar))
        } else {
            self.probe_with_table(board, moves, bar)
        }
    }

    /// Too short to need halting.
    #[inline(always)]
    fn probe_briefly(&mut self, board: Board, moves: u64, bar: i32) -> i32 {
        if board.empties() < FASTEST_FIRST_FROM {
            self.probe_by_parity(board, moves, bar)
        } else if board.empties() < SHALLOW_FROM {
            self.probe_fastest_first(board, moves, bar)
        } else {
            self.probe_with_small_table(board, moves, bar)
        }
    }

    fn probe_with_table(&mut self, board: Board, moves: u64, bar: i32) -> Searched<i32> {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => Ok(board.final_score()),
                        replies => Ok(-self.probe_with_table(board.pass(), replies, -bar)?),
                    };
                }
                self.poll()?;
                if let Some(ceiling) = stability::ceiling_below(board, bar) {
                    return Ok(ceiling);
                }
                let query = Query::new(board.key(), board.empties(), bar, EXACT);
                let known = self.table.get(query.key);
                if let Some(score) = query.answer(known) {
                    return Ok(score);
                }

                let mut ranked = Moves::new();
                self.list_moves(&mut ranked, board, moves, query.proved_move(known));
                let mut best = (WORST, NO_SQUARE);
                for _ in 0..ranked.list.len() {
                    let Move {
                        child,
                        replies,
                        square,
                    } = ranked.take_best();
                    let score = -self.probe_shallow(child, replies, -bar)?;
                    if score > best.0 {
                        best = (score, square);
                        if score > bar {
                            break;
                        }
                    }
                }
                self.table.put(query.key, query.entry(best.0, best.1));
                Ok(best.0)
            },
        )
    }

    fn probe_with_small_table(&mut self, board: Board, moves: u64, bar: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => board.final_score(),
                        replies => -self.probe_with_small_table(board.pass(), replies, -bar),
                    };
                }
                if let Some(ceiling) = stability::ceiling_below(board, bar) {
                    return ceiling;
                }
                let slot = self.small_table.slot(board);
                let first = match self.small_table.get(slot, board) {
                    Some(known) if i32::from(known.lower) > bar => return known.lower.into(),
                    Some(known) if i32::from(known.upper) < bar => return known.upper.into(),
                    Some(known) => known.best,
                    None => NO_SQUARE,
                };

                let mut ranked = Moves::new();
                self.list_moves(&mut ranked, board, moves, first);
                let mut best = (WORST, NO_SQUARE);
                for _ in 0..ranked.list.len() {
                    let Move {
                        child,
                        replies,
                        square,
                    } = ranked.take_best();
                    let score = -self.probe_briefly(child, replies, -bar);
                    if score > bar {
                        best = (score, square);
                        break;
                    }
                    best.0 = best.0.max(score);
                }
                self.small_table.put(slot, board, best.0, bar, best.1);
                best.0
            },
        )
    }

    /// So near the end, neither a table nor the small evaluator repays its cost.
    fn probe_fastest_first(&mut self, board: Board, moves: u64, bar: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match self.kernel.moves(board.pass()) {
                        0 => board.final_score(),
                        replies => -self.probe_fastest_first(board.pass(), replies, -bar),
                    };
                }
                if let Some(ceiling) = stability::ceiling_below(board, bar) {
                    return ceiling;
                }
                let (odd, mut ranked) = (odd_quadrants(board.empty()), Moves::new());
                for square in Bits(moves) {
                    let child = board.play(self.kernel, square);
                    let replies = self.kernel.moves(child);
                    let on = |squares: u64| (squares >> square & 1) as u32;
                    let rank = REPLY * replies.count_ones()
                        + EVEN_QUADRANT * on(!odd)
                        + NOT_A_CORNER * on(!CORNERS);
                    ranked.rank(ranked.list.len(), rank as i32);
                    ranked.list.push(Move {
                        child,
                        replies,
                        square,
                    });
                }
                self.budget.nodes += ranked.list.len() as u64;
                let mut best = WORST;
                for _ in 0..ranked.list.len() {
                    let Move { child, replies, .. } = ranked.take_best();
                    best = best.max(-self.probe_briefly(child, replies, -bar));
                    if best > bar {
                        break;
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn list_moves(&mut self, ranked: &mut Moves, board: Board, moves: u64, first: u8) {
        let (kernel, empties) = (self.kernel, board.empties());
        self.budget.nodes += u64::from(moves.count_ones());
        // Two short loops overlap their moves' work better than one long one.
        for square in Bits(moves) {
            let child = board.play(kernel, square);
            if empties > TABLE_FROM {
                kernel.prefetch(self.table.bucket(child.key()));
            }
            let replies = kernel.moves(child);
            ranked.list.push(Move {
                child,
                replies,
                square,
            });
        }
        if ranked.list.len() == 1 {
            return ranked.rank(0, 0);
        }
        let ranker = Ranker::new(kernel, board);
        for at in 0..ranked.list.len() {
            let Move {
                child,
                replies,
                square,
            } = ranked.list[at];
            let rank = ranker.rank(kernel, self.ordering, square, child, replies);
            ranked.rank(at, if square == first { i32::MIN } else { rank });
        }
    }
}
