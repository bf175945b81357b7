//! What every feature may use. Nothing here knows of a board or a page.

mod context;
mod cues;
pub(crate) mod effect;
pub(crate) mod listed;
pub(crate) mod notes;
pub(crate) mod openings;
pub(crate) mod query;
pub(crate) mod reasons;
pub(crate) mod records;
pub(crate) mod theme;
pub(crate) mod transfer;
pub(crate) mod widgets;
pub(crate) mod words;

pub(crate) use context::Context;
