//! The history, and games and backups on their way in and out.

mod history;
mod share;
pub(crate) mod transfers;

pub(crate) use history::History;
pub(crate) use share::{Share, exported};
