//! Progress through long work, which the caller can cancel.

use std::ops::ControlFlow;

use crate::StoreError;

const ROWS_PER_REPORT: u64 = 256;

/// Hears the share of the work that is done.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

pub(crate) struct Meter<'a> {
    listener: Listener<'a>,
    done: u64,
    total: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(listener: Listener<'a>, total: u64) -> Self {
        Self {
            listener,
            done: 0,
            total,
        }
    }

    /// Counts a row that is about to be handled.
    pub(crate) fn step(&mut self) -> Result<(), StoreError> {
        if self.done.is_multiple_of(ROWS_PER_REPORT) {
            self.report()?;
        }
        self.done += 1;
        Ok(())
    }

    /// Reports the end, while the work can still be cancelled.
    pub(crate) fn finish(&mut self) -> Result<(), StoreError> {
        (self.done, self.total) = (1, 1);
        self.report()
    }

    pub(crate) fn report(&mut self) -> Result<(), StoreError> {
        let share = (self.done as f32 / self.total.max(1) as f32).min(1.0);
        match (self.listener)(share) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(StoreError::Cancelled),
        }
    }
}
