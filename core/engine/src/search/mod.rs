//! Master's search. [`Search`] is one thread's state; its methods are spread over this folder,
//! for the midgame and the root, and over `solver`, for the endgame.

pub mod history;
mod line;
mod midgame;
pub mod node;
pub mod probcut;
pub mod root;
mod stage;
pub mod team;

use crate::{
    budget::{Budget, Searched},
    eval::{cache::Cache, network::Network},
    kernel::Kernel,
    solver::{ordering, small_table::SmallTable},
    table::Table,
};

use history::History;
use team::Teamwork;

pub struct Search<'a, K> {
    pub kernel: K,
    pub network: Network<'a>,
    pub ordering: &'a ordering::Weights,
    pub table: Table<'a>,
    pub cache: Cache<'a>,
    pub small_table: &'a mut SmallTable,
    pub budget: Budget<'a>,
    pub teamwork: Teamwork<'a>,
    pub history: History,
}

impl<K: Kernel> Search<'_, K> {
    /// Gives up if the budget is spent or another thread has made this work needless.
    #[inline(always)]
    pub fn poll(&mut self) -> Searched<()> {
        if self.budget.is_due() {
            self.budget.check()?;
            self.teamwork.check_path(self.table)?;
        }
        Ok(())
    }
}
