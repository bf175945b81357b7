//! Searching on several threads.
//!
//! All the threads search the same tree through the shared table. Each marks the positions that it
//! is in, and puts off a move that another has in hand (the ABDADA scheme), so they spread over the
//! moves that all need searching. The first to finish answers for all, and in a solve a thread also
//! leaves a position once the table shows it settled.

use std::{
    panic::resume_unwind,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use crate::{
    budget::{Halt, Searched},
    kernel::Kernel,
    search::{Search, node::Node},
    solver::{deep::Query, small_table::SmallTable},
    table::Table,
    tunables::{midgame::THREADS_FROM_DEPTH, solver::THREADS_FROM},
};

/// What the threads of one search share besides the table.
struct Team {
    /// The keys of the positions being searched. A clash only costs some repeated work.
    marks: [AtomicU64; 4096],
    answered: AtomicBool,
}

/// One thread's view of the others.
pub struct Teamwork<'a> {
    /// A small table for each thread that this one may start.
    helpers: &'a mut [SmallTable],
    /// Present while several threads are searching.
    team: Option<&'a Team>,
    path: Vec<Query>,
}

impl<'a> Teamwork<'a> {
    pub fn leading(helpers: &'a mut [SmallTable]) -> Self {
        Self {
            helpers,
            team: None,
            path: Vec::new(),
        }
    }

    fn sharing(team: &'a Team) -> Self {
        Self {
            team: Some(team),
            ..Self::leading(&mut [])
        }
    }

    #[inline(always)]
    fn mark(&self, key: u64) -> Option<&'a AtomicU64> {
        self.team
            .map(|team| &team.marks[key as usize % team.marks.len()])
    }

    /// Tells the others whether this thread has the position in hand.
    #[inline(always)]
    pub fn set_busy(&self, key: u64, busy: bool) {
        if let Some(mark) = self.mark(key) {
            mark.store(if busy { key } else { 0 }, Relaxed);
        }
    }

    #[inline(always)]
    pub fn enter(&mut self, query: Query) {
        if self.team.is_some() {
            self.set_busy(query.key, true);
            self.path.push(query);
        }
    }

    #[inline(always)]
    pub fn leave(&mut self, query: Query) {
        self.set_busy(query.key, false);
        self.path.pop();
    }

    /// Halts if another thread has the answer, or else back to the highest position on the path
    /// that one has settled.
    pub fn check_path(&self, table: Table) -> Searched<()> {
        if self.team.is_some_and(|team| team.answered.load(Relaxed)) {
            return Err(Halt::Spent);
        }
        for query in &self.path {
            if let Some(score) = query.answer(table.get(query.key)) {
                return Err(Halt::Settled {
                    empties: query.empties,
                    score: score as i8,
                });
            }
        }
        Ok(())
    }
}

impl<K: Kernel> Search<'_, K> {
    /// Whether another thread has in hand the position that this move leads to.
    #[inline(always)]
    pub fn is_busy(&self, node: &Node, square: u8) -> bool {
        if self.teamwork.team.is_none() {
            return false;
        }
        let key = node.board.play(self.kernel, square).key();
        self.teamwork
            .mark(key)
            .is_some_and(|mark| mark.load(Relaxed) == key)
    }

    /// As [`probe`](Self::probe), on every thread if the position is large enough to repay them.
    pub fn probe_together(&mut self, node: &Node, bar: i32, rigour: u8) -> Searched<i32> {
        if self.teamwork.helpers.is_empty() || node.board.empties() < THREADS_FROM {
            return self.probe(node, bar, rigour);
        }
        self.together(|search| search.probe(node, bar, rigour))
    }

    /// As [`search`](Self::search), on every thread if it is deep enough to repay them.
    pub fn search_together(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Searched<i32> {
        if self.teamwork.helpers.is_empty() || depth < THREADS_FROM_DEPTH {
            return self.search(node, depth, alpha, beta);
        }
        self.together(|search| search.search(node, depth, alpha, beta))
    }

    fn together(&mut self, task: impl Fn(&mut Search<K>) -> Searched<i32> + Sync) -> Searched<i32> {
        // A short task ends before any thread's own check is due.
        self.budget.check()?;
        let team = Team {
            marks: std::array::from_fn(|_| AtomicU64::new(0)),
            answered: AtomicBool::new(false),
        };
        let Self {
            kernel,
            network,
            ordering,
            table,
            cache,
            history,
            ..
        } = *self;
        let budget = self.budget.share(1 + self.teamwork.helpers.len() as u64);
        let work = |small_table: &mut SmallTable| {
            let mut search = Search {
                kernel,
                network,
                ordering,
                table,
                cache,
                small_table,
                budget: budget.clone(),
                teamwork: Teamwork::sharing(&team),
                history,
            };
            let score = task(&mut search);
            team.answered.fetch_or(score.is_ok(), Relaxed);
            (score, search.budget.nodes - budget.nodes)
        };
        let (score, nodes) = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let start = |table| {
                thread::Builder::new()
                    .spawn_scoped(scope, || work(table))
                    .ok()
            };
            let helpers: Vec<_> = self.teamwork.helpers.iter_mut().filter_map(start).collect();
            let (mut score, mut nodes) = work(self.small_table);
            for helper in helpers {
                let (found, more) = helper.join().unwrap_or_else(|panic| resume_unwind(panic));
                (score, nodes) = (score.or(found), nodes + more);
            }
            (score, nodes)
        });
        self.budget.nodes += nodes;
        score
    }
}
