//! The engine's public face: it owns the memory, and turns each request into a search.

use std::{sync::Arc, time::Duration};

use reversi_rules::{Level, Position, Square};

use crate::{
    Analysis, Limits, ScoredMove, Solution, Stop,
    board::Board,
    budget::Budget,
    eval::{cache::CacheMemory, network::NetworkMemory},
    kernel::{self, Kernel, with_kernel},
    levels::{self, classic, rookie},
    search::{
        Search,
        history::History,
        root::{Question, Wanted},
        team::Teamwork,
    },
    solver::{ordering, small_table::SmallTable},
    table::TableMemory,
    tunables::{TABLE_MEGABYTES, cache_bytes, levels::*},
};

/// A computer player and analyst.
///
/// Making one costs nothing. Master's first search takes 18 MB of tables, and 10 MB of weights that
/// all engines share. No search depends on an earlier one, unless it [remembers](Self::set_remembers).
/// Every method returns `None` once its [`Stop`] is raised.
pub struct Engine {
    threads: usize,
    table_megabytes: usize,
    uses_book: bool,
    remembers: bool,
    pub(crate) ordering: Option<Box<ordering::Weights>>,
    pub(crate) network: Option<Arc<NetworkMemory>>,
    table: Option<TableMemory>,
    cache: Option<CacheMemory>,
    small_tables: Vec<SmallTable>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine sized for a phone, on one thread.
    pub fn new() -> Self {
        Self {
            threads: 1,
            table_megabytes: TABLE_MEGABYTES,
            uses_book: true,
            remembers: false,
            ordering: None,
            network: None,
            table: None,
            cache: None,
            small_tables: Vec::new(),
        }
    }

    /// Searches on this many threads. Exact scores stay the same; node counts and estimates vary
    /// from run to run.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.set_threads(threads);
        self
    }

    /// As [`with_threads`](Self::with_threads), from the next search on. They share one table.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Uses a transposition table of this size, or of less if the system refuses it.
    #[must_use]
    pub fn with_table_megabytes(mut self, megabytes: usize) -> Self {
        self.table_megabytes = megabytes;
        self.table = None;
        self.cache = None;
        self
    }

    /// Whether Master plays from the [`Book`](crate::Book), as it does at first. Analysis never
    /// does, and nor does a move with a limit on its depth.
    #[must_use]
    pub fn with_book(mut self, uses_book: bool) -> Self {
        self.uses_book = uses_book;
        self
    }

    /// Whether each search starts from what the earlier ones found, as at first it does not.
    ///
    /// In neighbouring positions it then sees further within the same limits. Exact scores stay the
    /// same, but estimates, lines and the choice among equal moves depend on the earlier searches.
    pub fn set_remembers(&mut self, remembers: bool) {
        self.remembers = remembers;
    }

    /// Makes the next search as that of a new engine.
    pub fn forget(&mut self) {
        if let Some(table) = &mut self.table {
            table.forget();
        }
    }

    /// The instructions that searches use on this processor: "AVX2", "NEON", "NEON32" or "portable".
    pub fn instruction_set() -> &'static str {
        with_kernel!(kernel => kernel::name_of(kernel))
    }

    /// A level's move, or `None` if the side to move has none.
    ///
    /// Each level has a budget of its own, which takes up to a second. The same seed and position
    /// give the same move, unless `time` runs out first or Master [remembers](Self::set_remembers).
    /// Master is exact from 14 empty squares whatever the time.
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        seed: u64,
        time: Duration,
        stop: &Stop,
    ) -> Option<Square> {
        let mut limits = Limits::time(time);
        limits.nodes = levels::node_budget(level, position);
        self.choose_within(position, level, seed, limits, stop)
    }

    /// As [`choose`](Self::choose), with `limits` in place of Strong's and Master's own budgets.
    pub fn choose_within(
        &mut self,
        position: Position,
        level: Level,
        seed: u64,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Square> {
        let random = &mut levels::random_for(position, seed);
        let budget = &mut Budget::new(limits, stop);
        let depth = limits.depth.unwrap_or(u8::MAX);
        let choice = match level {
            _ if position.moves().len() <= 1 => position.moves().iter().next(),
            Level::Rookie => rookie::choose(position, random),
            Level::Casual => classic::choose(position, 1, CASUAL_NOISE, random, budget),
            Level::Club => {
                classic::choose(position, depth.min(CLUB_DEPTH), CLUB_NOISE, random, budget)
            }
            Level::Strong => classic::choose(position, depth, STRONG_NOISE, random, budget),
            Level::Master => {
                let question = levels::master_question(position.into(), limits.depth, random);
                let from_book = self.uses_book && limits.depth.is_none();
                let known = from_book.then(|| levels::book_move(position, random));
                known
                    .flatten()
                    .or_else(|| Some(self.answer(&question, limits, stop)?.moves[0].square))
            }
        };
        choice.filter(|_| !stop.is_stopped())
    }

    /// Master's best move, without variety, or `None` if the side to move has none.
    pub fn best(&mut self, position: Position, limits: Limits, stop: &Stop) -> Option<ScoredMove> {
        self.analyse(position, Wanted::Best, limits, stop)?
            .moves
            .pop()
    }

    /// Every legal move, best first, or `None` if there is none. Exact from 14 empty squares.
    pub fn score_moves(
        &mut self,
        position: Position,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Analysis> {
        self.analyse(position, Wanted::All, limits, stop)
    }

    /// The best move and then `played`, or `played` alone if it is the best; `None` if it is
    /// illegal. Cheaper than [`score_moves`](Self::score_moves), and exact as early. It may leave
    /// a third of its nodes unspent.
    pub fn compare(
        &mut self,
        position: Position,
        played: Square,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Analysis> {
        position.play(played).ok()?;
        self.analyse(position, Wanted::BestAnd(played), limits, stop)
    }

    /// The result of perfect play, however long it takes: each empty square more than doubles that.
    pub fn solve(&mut self, position: Position, stop: &Stop) -> Option<Solution> {
        let board = Board::from(position);
        if position.is_over() {
            let score = board.final_score() as i8;
            return (!stop.is_stopped()).then_some(Solution {
                score,
                best: None,
                nodes: 0,
            });
        }
        if position.must_pass() {
            let reply = self.solve(position.pass(), stop)?;
            return Some(Solution {
                score: -reply.score,
                best: None,
                ..reply
            });
        }
        let question = Question::new(board, Wanted::Best, None).without_lines();
        let Analysis { moves, nodes, .. } = self.answer(&question, Limits::NONE, stop)?;
        Some(Solution {
            score: moves[0].score as i8,
            best: Some(moves[0].square),
            nodes,
        })
    }

    fn analyse(
        &mut self,
        position: Position,
        wanted: Wanted,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Analysis> {
        self.answer(
            &Question::new(position.into(), wanted, limits.depth),
            limits,
            stop,
        )
    }

    pub(crate) fn answer(
        &mut self,
        question: &Question,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Analysis> {
        let budget = Budget::new(limits, stop);
        let analysis = with_kernel!(kernel => self.search(kernel, budget).analyse(question));
        analysis.filter(|_| !stop.is_stopped())
    }

    pub(crate) fn search<'a, K: Kernel>(
        &'a mut self,
        kernel: K,
        budget: Budget<'a>,
    ) -> Search<'a, K> {
        let bytes = self.table_megabytes.saturating_mul(1 << 20);
        if !self.remembers {
            self.forget();
        }
        self.small_tables.resize_with(self.threads, SmallTable::new);
        self.small_tables.iter_mut().for_each(SmallTable::forget);
        let (own, helpers) = self.small_tables.split_at_mut(1);
        Search {
            kernel,
            network: self
                .network
                .get_or_insert_with(NetworkMemory::built_in)
                .network(),
            ordering: self.ordering.as_deref().unwrap_or(&ordering::BUILT_IN),
            table: self
                .table
                .get_or_insert_with(|| TableMemory::new(bytes))
                .table(),
            cache: self
                .cache
                .get_or_insert_with(|| CacheMemory::new(cache_bytes(bytes)))
                .cache(),
            small_table: &mut own[0],
            budget,
            teamwork: Teamwork::leading(helpers),
            history: History::NEW,
        }
    }
}
