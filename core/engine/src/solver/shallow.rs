//! The middle of the solver's tree, where the small evaluator orders the moves.
//!
//! Where the mover is not [hopeful](Ending::hopeful), every move will be searched, so none is ranked.

use super::{
    EXACT, WORST,
    deep::Query,
    ending::Ending,
    last::odd_quadrants,
    moves::{Move, Moves},
    ordering::Ranker,
};
use crate::{
    board::{Bits, CORNERS},
    budget::Searched,
    kernel::{Kernel, prefetch},
    search::Search,
    table::NO_SQUARE,
    tunables::solver::*,
};

impl<K: Kernel> Search<'_, K> {
    /// As [`probe`](Self::probe).
    #[inline(always)]
    pub(super) fn probe_shallow(&mut self, ending: &mut Ending) -> Searched<i32> {
        if ending.empties < TABLE_FROM {
            Ok(self.probe_briefly(ending))
        } else {
            self.probe_with_table(ending)
        }
    }

    /// Too short to need halting.
    #[inline(always)]
    fn probe_briefly(&mut self, ending: &mut Ending) -> i32 {
        if ending.empties < FASTEST_FIRST_FROM {
            self.probe_by_parity(ending)
        } else if ending.empties < SHALLOW_FROM {
            self.probe_fastest_first(ending)
        } else {
            self.probe_with_small_table(ending)
        }
    }

    fn probe_with_table(&mut self, ending: &mut Ending) -> Searched<i32> {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if ending.moves == 0 {
                    return match ending.pass(self.kernel) {
                        Some(mut passed) => Ok(-self.probe_with_table(&mut passed)?),
                        None => Ok(ending.board.final_score()),
                    };
                }
                self.poll()?;
                if let Some(score) = self.stable_bound(ending) {
                    return Ok(score);
                }
                let query = Query::new(ending.board.key(), ending.empties, ending.bar, EXACT);
                let known = self.table.get(query.key);
                if let Some(score) = query.answer(known) {
                    return Ok(score);
                }

                let mut untried = Moves::new();
                self.list_moves(&mut untried, ending);
                untried.prefer(query.proved_move(known));
                if ending.empties > TABLE_FROM {
                    for listed in &untried.list {
                        prefetch(self.table.bucket(listed.child.key()));
                    }
                    if ending.hopeful {
                        // Ranking the moves first hides the wait for the table.
                        if untried.has_choice() {
                            self.choose(&mut untried, ending);
                        }
                        let children = untried
                            .list
                            .iter()
                            .map(|listed| (listed.child.key(), listed.square));
                        if let Some((score, _)) = self.known_cut_off(children, query) {
                            return Ok(score);
                        }
                    }
                }
                let mut best = (WORST, NO_SQUARE);
                while best.0 < ending.bar && !untried.is_empty() {
                    let next = self.next_move(&mut untried, ending);
                    let mut child = ending.after(self.kernel, next, best.0 != WORST);
                    let score = -self.probe_shallow(&mut child)?;
                    if score > best.0 {
                        best = (score, next.square);
                    }
                }
                self.table.put(query.key, query.entry(best.0, best.1));
                Ok(best.0)
            },
        )
    }

    fn probe_with_small_table(&mut self, ending: &mut Ending) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let Ending { board, bar, .. } = *ending;
                let key = board.key();
                self.small_table.prefetch(key);
                if let Some(score) = self.without_a_search(ending, Self::probe_with_small_table) {
                    return score;
                }
                let known = self.small_table.get(key);
                if let Some(score) = known.and_then(|known| known.answer(bar)) {
                    return score;
                }
                let mut untried = Moves::new();
                self.list_moves(&mut untried, ending);
                untried.prefer(known.map_or(NO_SQUARE, |known| known.best));
                if ending.hopeful && ending.empties > SHALLOW_FROM {
                    for listed in &untried.list {
                        let known = self.small_table.get(listed.child.key());
                        if let Some(score) = known.and_then(|known| known.answer(-bar))
                            && -score > bar
                        {
                            return -score;
                        }
                    }
                }
                let mut best = (WORST, NO_SQUARE);
                while !untried.is_empty() {
                    let next = self.next_move(&mut untried, ending);
                    let score =
                        -self.probe_briefly(&mut ending.after(self.kernel, next, best.0 != WORST));
                    if score > bar {
                        best = (score, next.square);
                        break;
                    }
                    best.0 = best.0.max(score);
                }
                self.small_table.put(key, best.0, bar, best.1);
                best.0
            },
        )
    }

    /// So near the end, neither a table nor the small evaluator repays its cost.
    fn probe_fastest_first(&mut self, ending: &mut Ending) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if let Some(score) = self.without_a_search(ending, Self::probe_fastest_first) {
                    return score;
                }
                let (mut untried, mut best) = (ending.moves, WORST);
                while untried != 0 && best < ending.bar {
                    // Finding the fastest afresh is cheaper than keeping a list for the rare retry.
                    let square = if ending.hopeful && untried & (untried - 1) != 0 {
                        self.fastest(ending, untried)
                    } else {
                        untried.trailing_zeros() as u8
                    };
                    untried ^= 1 << square;
                    self.budget.nodes += 1;
                    let next = Move::new(self.kernel, ending.board, square);
                    let mut child = ending.after(self.kernel, next, best != WORST);
                    best = best.max(-self.probe_briefly(&mut child));
                }
                best
            },
        )
    }

    /// The one of these moves that leaves the fewest replies, give or take parity and corners.
    #[inline(always)]
    pub(super) fn fastest(&mut self, ending: &Ending, moves: u64) -> u8 {
        let (odd, mut least) = (odd_quadrants(ending.board.empty()), u32::MAX);
        for square in Bits(moves) {
            self.budget.nodes += 1;
            let replies = Move::new(self.kernel, ending.board, square).replies;
            let on = |squares: u64| (squares >> square & 1) as u32;
            let rank = REPLY * replies.count_ones()
                + EVEN_QUADRANT * on(!odd)
                + NOT_A_CORNER * on(!CORNERS);
            least = least.min(rank * 64 + u32::from(square));
        }
        // The chosen move is counted when it is played.
        self.budget.nodes -= 1;
        (least % 64) as u8
    }

    #[inline(always)]
    fn list_moves(&mut self, list: &mut Moves, ending: &Ending) {
        let spread = if ending.hopeful {
            spread(ending.empties)
        } else {
            0
        };
        list.fill(self.kernel, ending.board, ending.moves, spread);
        self.budget.nodes += list.list.len() as u64;
    }

    #[inline(always)]
    fn next_move(&self, untried: &mut Moves, ending: &Ending) -> Move {
        if ending.hopeful && untried.has_choice() {
            self.choose(untried, ending);
        }
        untried.take()
    }

    /// Inlined, this would have the ranker prepared in every position, though most need none.
    #[inline(never)]
    fn choose(&self, untried: &mut Moves, ending: &Ending) {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                let (kernel, ranker) = (self.kernel, Ranker::new(self.kernel, ending.board));
                let shortfall = ending.stability.shortfall(ending.board.mover, ending.bar);
                let seeks_stable_discs = stability::is_sought(ending.empties, shortfall);
                untried.choose(
                    #[inline(always)]
                    |&Move {
                         child,
                         replies,
                         square,
                     }| {
                        let mut rank = ranker.rank(kernel, self.ordering, square, child, replies);
                        if seeks_stable_discs {
                            let mut stability = ending.stability.after(kernel, square, child);
                            rank -= stability::FLOOR_WORTH * stability.floor(kernel, child.waiter);
                        }
                        rank
                    },
                );
            },
        );
    }
}
