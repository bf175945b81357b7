//! The library, and games and backups on their way in and out.

mod history;
mod listing;
mod search;
mod share;
pub(crate) mod transfers;

pub(crate) use history::History;
pub(crate) use search::SearchPage;
pub(crate) use share::{Share, exported};
