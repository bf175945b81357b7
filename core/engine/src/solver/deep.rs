//! The top of the solver's tree, where a good first move is worth a shallow search.

use super::{EXACT, WORST, ending::Ending, ordering::Ranker, stability::Stability};
use crate::{
    board::Bits,
    budget::{Halt, Searched},
    eval::DISC,
    kernel::{Kernel, prefetch},
    search::{
        Search,
        node::{Candidates, Node, take_best},
        probcut,
    },
    table::{Draft, Entry, NO_SQUARE},
    tunables::solver::*,
};

/// One position and bar, as the table knows them.
#[derive(Clone, Copy)]
pub struct Query {
    pub key: u64,
    pub empties: u8,
    bar: i32,
    rigour: u8,
}

impl Query {
    #[inline(always)]
    pub fn new(key: u64, empties: u8, bar: i32, rigour: u8) -> Self {
        Self {
            key,
            empties,
            bar,
            rigour,
        }
    }

    /// The even scores on either side of the bar, in the table's units.
    #[inline(always)]
    fn window(&self) -> (i32, i32) {
        ((self.bar - 1) * DISC, (self.bar + 1) * DISC)
    }

    #[inline(always)]
    pub fn answer(&self, known: Option<Entry>) -> Option<i32> {
        let (alpha, beta) = self.window();
        Some(known?.settles(alpha, beta, Draft::endgame(self.empties, self.rigour))? / DISC)
    }

    /// A shallow search's move is not trusted: it ignores how long the proof will take.
    #[inline(always)]
    pub fn proved_move(&self, known: Option<Entry>) -> u8 {
        let solved = known.filter(|entry| entry.draft >= Draft::endgame(self.empties, 0));
        solved.map_or(NO_SQUARE, |entry| entry.best)
    }

    #[inline(always)]
    pub fn entry(&self, score: i32, best: u8) -> Entry {
        let (alpha, beta) = self.window();
        Entry::new(
            score * DISC,
            alpha,
            beta,
            Draft::endgame(self.empties, self.rigour),
            best,
        )
    }
}

/// Whether the mover has a fair chance to clear the bar.
#[inline(always)]
fn is_hopeful(node: &Node, bar: i32) -> bool {
    node.estimate > (bar - HOPELESS) * DISC
}

impl<K: Kernel> Search<'_, K> {
    /// A bound on the mover's final score that says on which side of `bar` it lies.
    #[inline(always)]
    pub fn probe(&mut self, node: &Node, bar: i32, rigour: u8) -> Searched<i32> {
        let deep_from = if rigour < EXACT {
            SELECTIVE_DEEP_FROM
        } else {
            DEEP_FROM
        };
        if node.board.empties() < deep_from {
            self.probe_shallow(&mut Ending {
                board: node.board,
                moves: node.moves,
                stability: Stability::of(node.board),
                bar,
                empties: node.board.empties(),
                hopeful: is_hopeful(node, bar),
            })
        } else {
            self.probe_deep(node, bar, rigour)
        }
    }

    fn probe_deep(&mut self, node: &Node, bar: i32, rigour: u8) -> Searched<i32> {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if node.moves == 0 {
                    return match node.pass(self.kernel) {
                        Some(passed) => Ok(-self.probe_deep(&passed, -bar, rigour)?),
                        None => Ok(node.board.final_score()),
                    };
                }
                self.poll()?;
                let (board, empties) = (node.board, node.board.empties());
                if let Some(ceiling) =
                    Stability::of(board).ceiling_below(self.kernel, board, bar, empties)
                {
                    return Ok(ceiling);
                }

                let query = Query::new(node.key, empties, bar, rigour);
                let known = self.table.get(query.key);
                if let Some(score) = query.answer(known) {
                    return Ok(score);
                }
                if query.rigour < EXACT {
                    let test = probcut::endgame(query.empties, query.rigour);
                    if let Some(above) = self.probcut(node, test, bar * DISC, bar * DISC)? {
                        return Ok(if above { bar + 1 } else { bar - 1 });
                    }
                }

                let first = query.proved_move(known);
                self.teamwork.enter(query);
                let found = self.probe_moves(node, first, query);
                self.teamwork.leave(query);
                match found {
                    Ok((score, best)) => {
                        self.table.put(query.key, query.entry(score, best));
                        Ok(score)
                    }
                    Err(Halt::Settled { empties, score }) if empties == query.empties => {
                        Ok(score.into())
                    }
                    Err(halt) => Err(halt),
                }
            },
        )
    }

    #[inline(always)]
    fn probe_moves(&mut self, node: &Node, first: u8, query: Query) -> Searched<(i32, u8)> {
        let Query {
            bar,
            rigour,
            empties,
            ..
        } = query;
        if let Some(cut_off) = self.transposition_cut_off(node, query) {
            return Ok(cut_off);
        }

        let mut best = (WORST, NO_SQUARE);
        let first_bit = 1u64.unbounded_shl(first.into()) & node.moves;
        if first_bit != 0 {
            let child = self.child(node, first);
            best = (-self.probe(&child, -bar, rigour)?, first);
            if best.0 > bar {
                return Ok(best);
            }
        }

        let mut candidates = Candidates::new();
        let ranker = Ranker::new(self.kernel, node.board);
        for square in Bits(node.moves ^ first_bit) {
            let mut candidate = self.candidate(node, square);
            let outlook = self.outlook(node, candidate, ranking_depth(empties), bar * DISC)?;
            candidate.rank = self.rank(&ranker, node, candidate, outlook, bar);
            candidates.push(candidate);
        }
        if rigour == EXACT && empties >= effort::FROM && is_hopeful(node, bar) {
            self.rank_by_effort(node, &mut candidates, bar);
        }

        while let Some(mut candidate) = take_best(&mut candidates) {
            // Every thread takes the first move. A later one that is in hand goes to the back, once.
            if best.1 != NO_SQUARE
                && candidate.rank != i32::MAX
                && self.is_busy(node, candidate.square)
            {
                candidate.rank = i32::MAX;
                candidates.push(candidate);
                continue;
            }
            let score = -self.probe(&self.after(node, candidate), -bar, rigour)?;
            if score > best.0 {
                best = (score, candidate.square);
                if score > bar {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// A move that the table already knows to clear the bar.
    #[inline(always)]
    fn transposition_cut_off(&self, node: &Node, query: Query) -> Option<(i32, u8)> {
        // All the buckets are requested before any is read, so that the cache misses overlap.
        let mut children = arrayvec::ArrayVec::<(u64, u8), 64>::new();
        for square in Bits(node.moves) {
            let key = node.board.play(self.kernel, square).key();
            prefetch(self.table.bucket(key));
            children.push((key, square));
        }
        self.known_cut_off(children.iter().copied(), query)
    }

    /// The same among these moves, each with the key of the position that it leads to.
    #[inline(always)]
    pub(super) fn known_cut_off(
        &self,
        children: impl Iterator<Item = (u64, u8)>,
        query: Query,
    ) -> Option<(i32, u8)> {
        for (key, square) in children {
            let reply = Query::new(key, query.empties - 1, -query.bar, query.rigour);
            match reply.answer(self.table.get(key)) {
                Some(score) if -score > query.bar => return Some((-score, square)),
                _ => {}
            }
        }
        None
    }
}
