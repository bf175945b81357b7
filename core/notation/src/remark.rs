//! What reading left out of input that is otherwise good.

use std::fmt;

/// Something that was left out, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The file, inside a ZIP.
    pub file: Option<String>,
    /// The game's number in its file.
    pub game: Option<usize>,
    /// What it was.
    pub what: Omission,
}

/// What can be left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Omission {
    /// The day and the month of this date cannot be told.
    #[error("the day and month of {0:?} are unclear, so only its year is kept")]
    DayAndMonth(String),
    /// Not even the year of this date can be told.
    #[error("the date {0:?} is unclear, and is left out")]
    Date(String),
    /// A variation, from the move with this number on.
    #[error("a variation is left out from move {0}, where it breaks the rules or sets up discs")]
    Variation(usize),
    /// A file of a ZIP.
    #[error("it holds no games, and is left out")]
    File,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        if let Some(game) = self.game {
            write!(f, "game {game}: ")?;
        }
        self.what.fmt(f)
    }
}
