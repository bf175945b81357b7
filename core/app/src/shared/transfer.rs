//! Imports, exports, backups and restores: long work on the store, which runs off the core's thread.

use std::path::PathBuf;

use jiff::tz::TimeZone;
use reversi_model::{Player, SavedGame};
use reversi_notation::{Format, ReadError, Remark};
use reversi_store::{Imported, Restored, Search};

use super::effect::Failure;
use crate::{profile::ScoreSheet, text::Text};

#[derive(Clone, Debug)]
pub(crate) enum Transfer {
    /// Adds the games in a file or in text. Of a backup, it only finds out what restoring would add.
    Import {
        source: Source,
        zone: TimeZone,
        /// What to call a collection whose file has no name.
        unnamed: String,
    },
    /// Reads a file for the page in front, unless it is a backup.
    Read(IncomingFile),
    Export(Box<Export>),
    Restore(IncomingFile),
    BackUp,
    /// Brings a large database of an older format up to date.
    Upgrade,
}

/// Writes the games that a search finds to a file of this name.
#[derive(Clone, Debug)]
pub(crate) struct Export {
    pub search: Search,
    pub format: Format,
    pub name: String,
    pub text: Text,
    pub zone: TimeZone,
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
    Imported(Box<Import>),
    /// The file is a backup, which would add this much. Nobody has said yet who these players of it are.
    Backup(IncomingFile, Restored, Vec<Player>),
    Read(Vec<u8>),
    Exported(PathBuf),
    Restored(Restored),
    BackedUp(PathBuf),
    /// Whether or not it worked, the store is now to be opened.
    Upgraded,
    /// The system's reason why the file could not be read.
    Unreadable(String),
    /// With the moves as written, if they are one game that can be corrected.
    NoGames(ReadError, Option<ScoreSheet>),
    Failed(Kind, Failure),
    Cancelled,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Import {
    pub counts: Imported,
    /// The game itself, if there was only one.
    pub only: Option<SavedGame>,
    /// How many games were left out, and why the first few were.
    pub skipped: usize,
    pub reasons: Vec<ReadError>,
    /// How many other things were left out, and what the first few were.
    pub omitted: usize,
    pub remarks: Vec<Remark>,
    /// Whether the games wait for WTHOR's list of players.
    pub lacks_names: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Import,
    Export,
    Restore,
    BackUp,
    Upgrade,
}

impl Transfer {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Import { .. } | Self::Read(_) => Kind::Import,
            Self::Export(_) => Kind::Export,
            Self::Restore(_) => Kind::Restore,
            Self::BackUp => Kind::BackUp,
            Self::Upgrade => Kind::Upgrade,
        }
    }
}
