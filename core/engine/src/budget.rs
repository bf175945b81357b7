//! Counts a search's nodes and tells it when to give up.

use std::time::Instant;

use crate::{Limits, Stop, tunables::NODES_BETWEEN_CHECKS};

/// Why a search is unwinding without a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A limit was met, or the caller raised the stop flag.
    Spent,
    /// Another thread has settled the position on our path that has this many empty squares.
    Settled { empties: u8, score: i8 },
}

/// A value, unless the search was halted.
pub type Searched<T> = Result<T, Halt>;

#[derive(Clone)]
pub struct Budget<'a> {
    pub nodes: u64,
    next_check: u64,
    node_limit: u64,
    /// No limit applies before this many nodes.
    granted: u64,
    deadline: Option<Instant>,
    stop: &'a Stop,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn new(limits: Limits, stop: &'a Stop) -> Self {
        Self {
            nodes: 0,
            next_check: NODES_BETWEEN_CHECKS,
            granted: 0,
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            stop,
        }
    }

    /// From now on only the stop flag ends the search.
    pub fn lift_limits(&mut self) {
        (self.node_limit, self.deadline) = (u64::MAX, None);
    }

    /// Allows this many more nodes, even if a limit has been met.
    pub fn grant(&mut self, nodes: u64) {
        self.granted = self.nodes + nodes;
    }

    /// What each of several threads may spend, so that together they keep to the limit on nodes.
    pub fn share(&self, threads: u64) -> Self {
        let part = |limit: u64| self.nodes + limit.saturating_sub(self.nodes) / threads;
        Self {
            node_limit: part(self.node_limit),
            granted: part(self.granted),
            ..self.clone()
        }
    }

    /// Whether more than this many hundredths of the limit on nodes are spent.
    pub fn has_spent(&self, percent: u64) -> bool {
        self.nodes > (self.node_limit / 100).saturating_mul(percent)
    }

    pub fn is_limited(&self) -> bool {
        self.node_limit != u64::MAX || self.deadline.is_some()
    }

    /// Whether enough nodes have passed for a [`check`](Self::check), which reads the clock.
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.nodes >= self.next_check
    }

    pub fn check(&mut self) -> Searched<()> {
        let late = self.deadline.is_some_and(|end| Instant::now() >= end);
        let spent = (late || self.nodes >= self.node_limit) && self.nodes >= self.granted;
        if spent || self.stop.is_stopped() {
            return Err(Halt::Spent);
        }
        self.next_check = self.nodes + NODES_BETWEEN_CHECKS;
        Ok(())
    }
}
