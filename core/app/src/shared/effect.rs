//! What the pure app asks its runtime to do, and the answers that come back.

use std::{io, time::Duration};

use reversi_coach::{Aim, CostlyHabit, Habit, Hint, Puzzle, Review, Turn, Verdict};
use reversi_engine::{Analysis, Benchmark};
use reversi_model::{Computer, PlayerId};
use reversi_rules::{Game, Position, Side, Square};
use reversi_store::{Change, Deletion, StoreError};

use super::transfer::{IncomingFile, Transfer};
use crate::Action;

/// Something for the runtime to do, in order, before the next screen is shown.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// Stops the job under way.
    Cancel,
    Start {
        ticket: Ticket,
        job: Job,
        threads: usize,
    },
    /// Saves these in one transaction, after any that could not be saved before.
    Save(Vec<Change>),
    /// The app may be killed now, so what is unsaved gets another try.
    Rest,
    /// Deletes, or fails by itself.
    Delete(Deletion),
    /// Reads the profile again, and takes up the game played last.
    Reload,
    /// Saves what is waiting, and then reads this player's profile.
    SwitchPlayer(PlayerId),
    /// Sets aside a database that claims to be from a newer version.
    SetAside,
    /// Writes a file for the shell to share.
    Export {
        name: String,
        content: Vec<u8>,
    },
    Transfer(Transfer),
    CancelTransfer,
    /// Deletes the shell's copy of a file that is not wanted after all.
    Discard(IncomingFile),
    /// Sends the app these actions again, which were held back.
    Resend(Vec<Action>),
}

/// Names one job. Only the answer to the pending ticket is applied: the position cannot tell a late
/// answer from a wanted one, since Undo and a replay bring the same position back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub u64);

/// What a job is for, and for which revision of the board. It runs for as long as this stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Reply(u64),
    Hint(u64),
    Values(u64),
    /// The top page's own, under a serial number of its choosing.
    Page(u64),
}

/// What a timer is for. Like a job, it runs for as long as this stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    /// The pause before the reply on this revision of the board.
    Reply(u64),
    /// The top page's own, under a serial number of its choosing.
    Page(u64),
    /// The running clock, on this revision of the board.
    Clock(u64),
    /// The start of the next day, in Unix seconds.
    Midnight(i64),
    RetrySave,
    ShowProgress,
}

/// A search for the worker thread.
#[derive(Clone, Debug)]
pub(crate) enum Job {
    Reply {
        position: Position,
        computer: Computer,
        /// The most that its clock can spare.
        longest: Option<Duration>,
        seed: u64,
    },
    Benchmark,
    Hint(Position),
    Values(Position),
    /// Every move's value, deeper and deeper.
    Deepen(Position),
    /// Completes a review, then looks for puzzles in the mistakes of `learners`.
    Review {
        game: Game,
        so_far: Review,
        learners: Vec<Side>,
        is_beginner: bool,
    },
    /// A move that the player has tried in a review.
    Judge(Position, Square),
    /// The player's next turn in a puzzle or a drill.
    Turn {
        position: Position,
        player: Side,
        aim: Aim,
    },
    /// Which of an opponent's habits lose discs.
    Habits(Vec<Habit>),
    /// An endgame to win, and its first turn.
    Endgame {
        empties: u8,
        seed: u64,
    },
    #[cfg(test)]
    Panic,
}

/// What a job has found, so far or at last.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Reply(Square),
    Benchmark(Benchmark),
    Hint(Hint),
    Values(Analysis),
    Review(Review, Vec<Puzzle>),
    Judged(Verdict),
    Turn(Turn),
    Habits(Vec<CostlyHabit>),
    Endgame(Game, Turn),
    /// The search ended without an answer although nobody stopped it.
    Failed(String),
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
