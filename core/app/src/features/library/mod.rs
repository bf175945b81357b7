//! The library of games, and sharing one.

mod add;
mod archive;
mod collection;
mod export;
mod listing;
mod row;
mod search;
mod share;
mod suggestions;
mod tab;
mod years;

pub(crate) use add::AddGames;
pub(crate) use archive::Archive;
pub(crate) use collection::CollectionPage;
pub(crate) use export::ExportGames;
pub(crate) use search::SearchPage;
pub(crate) use share::Share;
pub(crate) use tab::GamesTab;
