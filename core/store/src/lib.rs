//! What Reversi keeps on the device, in SQLite: the games in progress, the history and its
//! statistics, notes, collections, settings, reviews, puzzles, ratings and progress, for
//! one player or several.
//!
//! ```
//! use reversi_store::{Change, Store};
//!
//! # let folder = tempfile::tempdir()?;
//! let store = Store::open(folder.path())?;
//! store.commit(&[Change::SetSetting { key: "dots".into(), value: "off".into() }])?;
//! assert_eq!(store.settings()?["dots"], "off");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod access;
mod backup;
mod catalogue;
mod collections;
mod compare;
mod database;
mod delete;
mod draft;
mod endings;
mod error;
mod families;
mod files;
mod folder;
mod folding;
mod history;
mod identity;
mod import;
mod lines;
mod log;
mod merge;
mod meter;
mod open_games;
mod order;
mod pages;
mod placement;
mod players;
mod progress;
mod puzzles;
mod ratings;
mod reaching;
mod records;
mod recovery;
mod reviews;
mod rows;
mod schema;
mod search;
mod settings;
mod shelves;
mod statistics;
mod store;
mod suggestions;
mod tables;
mod upgrade;
mod watch;
mod write;
mod wthor_names;

pub use backup::{Restored, backup_size, is_backup};
pub use collections::Collection;
pub use error::StoreError;
pub use import::{ImportSource, Imported, Importer, MAX_NAME_CHARS};
pub use progress::ProgressKind;
pub use reaching::OwnResults;
pub use records::{Change, Deletion, PuzzleRecord};
pub use recovery::Recovery;
pub use search::{Found, Played, Search};
pub use shelves::Shelf;
pub use statistics::{LevelStats, Statistics, Tally};
pub use store::Store;
pub use suggestions::{Suggestion, Suggestions};
pub use wthor_names::Numbered;
