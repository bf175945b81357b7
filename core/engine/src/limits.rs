//! The two ways in which a caller ends a search: limits set beforehand, and a flag raised meanwhile.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// Cancels a search from another thread. Clones share one flag, and it cannot be lowered.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every search that holds this flag return `None`.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a search may go. It ends at the first limit that it meets, or once it is exact.
///
/// On one thread, searches that do not run out of time give the same results on every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Moves to look ahead. A depth that reaches the last empty square asks for an exact solve.
    pub depth: Option<u8>,
    /// Positions to visit, give or take a few thousand.
    pub nodes: Option<u64>,
    /// Time on the clock.
    pub time: Option<Duration>,
}

impl Limits {
    /// No limit: the search goes on until it is exact.
    pub const NONE: Self = Self {
        depth: None,
        nodes: None,
        time: None,
    };

    /// A limit on depth alone.
    pub const fn depth(depth: u8) -> Self {
        Self::NONE.with_depth(depth)
    }

    /// A limit on nodes alone.
    pub const fn nodes(nodes: u64) -> Self {
        Self::NONE.with_nodes(nodes)
    }

    /// A limit on time alone.
    pub const fn time(time: Duration) -> Self {
        Self::NONE.with_time(time)
    }

    /// These limits with that depth.
    #[must_use]
    pub const fn with_depth(mut self, depth: u8) -> Self {
        self.depth = Some(depth);
        self
    }

    /// These limits with that many nodes.
    #[must_use]
    pub const fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = Some(nodes);
        self
    }

    /// These limits with that time.
    #[must_use]
    pub const fn with_time(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self
    }
}
