//! The one kind of failure for which a stage may be skipped: its toolchain cannot be had here.

use std::fmt;

/// Attached to an error as its context.
#[derive(Debug)]
pub struct Missing {
    what: String,
    /// One line, a command if there is one.
    pub remedy: String,
}

impl Missing {
    pub fn new(what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            what: what.into(),
            remedy: remedy.into(),
        }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cannot be had here", self.what)
    }
}

impl std::error::Error for Missing {}

/// The error with its causes, and on a line of its own the remedy, if it has one.
pub fn explain(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Missing>() {
        Some(missing) => format!("{error:#}\nTo get it: {}", missing.remedy),
        None => format!("{error:#}"),
    }
}
