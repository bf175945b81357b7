//! What passes between the pure app and its runtime.

use std::{collections::BTreeMap, io, path::PathBuf, time::Duration};

use reversi_coach::{Puzzle, Review};
use reversi_engine::ScoredMove;
use reversi_rules::{Game, Level, Position, Side, Square};
use reversi_store::{Change, GameRecord, PuzzleRecord, Statistics, StoreError, Tally};

use crate::Action;

/// Names one job. Only the answer to the pending ticket is applied: the position cannot tell a late
/// answer from a wanted one, since Undo and a replay bring the same position back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub u64);

/// Something that happened.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Action(Action),
    /// A job has got further, and goes on.
    Progress(Ticket, Review),
    /// A job has ended.
    Done(Ticket, Answer),
    Loaded(Loaded),
    /// Saving has failed, or works again.
    Saving(Option<Failure>),
    /// A damaged database was set aside, and this many games were read from it.
    Recovered {
        games: u32,
    },
    BackedUp(Result<PathBuf, Failure>),
    /// A game was written to a file, to be shared.
    Exported(Result<PathBuf, Failure>),
    /// A file was read, or the system says why not.
    FileRead(Result<Vec<u8>, String>),
    /// A backup was merged in, and brought this many games.
    Restored(Result<u32, Failure>),
    /// The core has met a fault of its own.
    Fault(String),
}

/// Something for the runtime to do, in order, before the next screen is shown.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// Stops the job under way.
    Cancel,
    /// Starts a job, and holds its answer back until `pause` has passed.
    Start {
        ticket: Ticket,
        job: Job,
        pause: Duration,
    },
    /// Saves these in one transaction.
    Save(Vec<Change>),
    Load(Query),
    BackUp,
    Restore(Vec<u8>),
    Export {
        name: String,
        text: String,
    },
    ReadFile {
        path: PathBuf,
        temporary: bool,
    },
}

/// Work for the worker thread.
#[derive(Clone, Debug)]
pub(crate) enum Job {
    Reply {
        position: Position,
        level: Level,
        seed: u64,
    },
    Hint(Position),
    Values(Position),
    /// Completes a review, then looks for puzzles in the mistakes of `learners`.
    Review {
        game: Game,
        so_far: Review,
        learners: Vec<Side>,
    },
    /// Nothing: only the pause is wanted.
    Wait,
}

/// What a job found.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Reply(Square),
    Hint(ScoredMove),
    Values(Vec<ScoredMove>),
    Review(Review, Vec<Puzzle>),
    Waited,
    /// The search ended without an answer although nobody stopped it.
    Failed(String),
}

/// Something to read from the store.
#[derive(Clone, Debug)]
pub(crate) enum Query {
    /// The settings and the saved game.
    Session,
    Statistics,
    Tally(String, String),
    History {
        offset: u32,
        limit: u32,
    },
    Review(Game),
    Puzzles,
}

/// The answer to a [`Query`].
#[derive(Clone, Debug)]
pub(crate) enum Loaded {
    Session {
        settings: BTreeMap<String, String>,
        saved: Option<GameRecord>,
    },
    Statistics(Statistics),
    Tally(Tally),
    History {
        games: Vec<GameRecord>,
        total: u32,
    },
    Review(Option<String>),
    Puzzles(Vec<PuzzleRecord>),
}

/// Why the store could not do something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub cause: Cause,
    /// The store's own description, in English.
    pub detail: String,
}

/// The causes that have a translated explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    DiskFull,
    ReadOnly,
    Newer,
    InUse,
    BadBackup,
    Other,
}

impl From<&StoreError> for Failure {
    fn from(error: &StoreError) -> Self {
        let cause = match error {
            StoreError::DiskFull => Cause::DiskFull,
            StoreError::ReadOnly { .. } => Cause::ReadOnly,
            StoreError::Newer { .. } => Cause::Newer,
            StoreError::InUse => Cause::InUse,
            StoreError::BadBackup { .. } => Cause::BadBackup,
            _ => Cause::Other,
        };
        Self {
            cause,
            detail: error.to_string(),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::from(&error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Cause::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Cause::ReadOnly,
            _ => Cause::Other,
        };
        Self {
            cause,
            detail: error.to_string(),
        }
    }
}
