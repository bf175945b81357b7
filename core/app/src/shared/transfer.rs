//! Imports, backups and restores: long work on the store, which runs off the core's thread.

use std::path::PathBuf;

use jiff::tz::TimeZone;
use reversi_notation::ReadError;
use reversi_store::{Imported, Restored, StoredGame};

use super::effect::Failure;

#[derive(Clone, Debug)]
pub(crate) enum Transfer {
    /// Adds the games in a file or in text. Of a backup, it only finds out what restoring would add.
    Import {
        source: Source,
        zone: TimeZone,
    },
    Restore(Source),
    BackUp,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Bytes(Vec<u8>),
    File(IncomingFile),
}

#[derive(Clone, Debug)]
pub(crate) struct IncomingFile {
    pub path: PathBuf,
    pub name: String,
    /// Whether it is the shell's copy, for us to delete.
    pub temporary: bool,
}

/// How a transfer ended. Unless it succeeded, nothing has changed.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    /// With the game itself, if there was only one.
    Imported(Imported, Option<Box<StoredGame>>),
    /// The file is a backup, which would add this much.
    Backup(IncomingFile, Restored),
    Restored(Restored),
    BackedUp(PathBuf),
    /// The system's reason why the file could not be read.
    Unreadable(String),
    NoGames(ReadError),
    Failed(Kind, Failure),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Import,
    Restore,
    BackUp,
}

impl Transfer {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Import { .. } => Kind::Import,
            Self::Restore(_) => Kind::Restore,
            Self::BackUp => Kind::BackUp,
        }
    }
}
