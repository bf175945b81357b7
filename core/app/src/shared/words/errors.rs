//! Failures, in the player's language.

use reversi_notation::{MAX_BYTES, MAX_FILES, Omission, ReadError, Remark};
use reversi_rules::GameTree;

use super::isolated;
use crate::{
    shared::effect::{Cause, Failure},
    text::{Text, t},
};

pub(crate) fn cause(text: &Text, failure: &Failure) -> String {
    match failure.cause {
        Cause::DiskFull => t!(text, "cause-disk-full"),
        Cause::ReadOnly => t!(text, "cause-read-only"),
        Cause::Newer => t!(text, "cause-newer"),
        Cause::InUse => t!(text, "cause-in-use"),
        Cause::BadBackup => t!(text, "cause-bad-backup"),
        Cause::Other => t!(text, "cause-other", detail = failure.detail.as_str()),
    }
}

pub(crate) fn unreadable(text: &Text, error: &ReadError) -> String {
    if let ReadError::InFile { name, cause } = error {
        return in_file(text, name, unreadable(text, cause));
    }
    // Most input holds just one game, so the first is named only among others.
    let (game, error) = match error {
        ReadError::InGame { game, cause } => (Some(*game), &**cause),
        _ => (error.game().filter(|&game| game > 1), error),
    };
    let cause = problem(text, error);
    match game {
        Some(game) => t!(text, "import-in-game", game = game, cause = cause),
        None => cause,
    }
}

/// What was left out of an import that is otherwise good.
pub(crate) fn omission(text: &Text, remark: &Remark) -> String {
    let mut cause = match &remark.what {
        Omission::DayAndMonth(date) => t!(text, "omitted-day", date = isolated(date)),
        Omission::Date(date) => t!(text, "omitted-date", date = isolated(date)),
        Omission::Variation(number) => t!(text, "omitted-variation", number),
        Omission::File => t!(text, "omitted-file"),
    };
    if let Some(game) = remark.game {
        cause = t!(text, "import-in-game", game, cause);
    }
    match &remark.file {
        Some(name) => in_file(text, name, cause),
        None => cause,
    }
}

fn in_file(text: &Text, name: &str, cause: String) -> String {
    t!(text, "import-in-file", name = isolated(name), cause)
}

fn problem(text: &Text, error: &ReadError) -> String {
    match error {
        ReadError::TooLarge => t!(text, "import-too-large", megabytes = MAX_BYTES >> 20),
        ReadError::UnpacksTooLarge => t!(text, "zip-too-large", megabytes = MAX_BYTES >> 20),
        ReadError::TooManyFiles => t!(text, "zip-too-many", limit = MAX_FILES),
        ReadError::ZipInZip => t!(text, "zip-nested"),
        ReadError::BrokenZip => t!(text, "zip-broken"),
        ReadError::LockedZip => t!(text, "zip-locked"),
        ReadError::NoGamesInZip => t!(text, "zip-empty"),
        ReadError::OnlyNames => t!(text, "import-only-names"),
        ReadError::TooDeep => t!(text, "import-too-deep"),
        ReadError::TooManyGames => t!(text, "import-too-many"),
        ReadError::Empty => t!(text, "import-empty"),
        ReadError::Unrecognised => t!(text, "import-unrecognised"),
        ReadError::NotText => t!(text, "import-not-text"),
        ReadError::NotReversi(_) => t!(text, "import-not-reversi"),
        ReadError::BoardSize(size) => t!(text, "import-board-size", size = size),
        ReadError::CutOff { .. } => t!(text, "import-cut-off"),
        ReadError::Damaged { detail, .. } => t!(text, "import-damaged", detail = detail.as_str()),
        ReadError::BadMove {
            number,
            text: written,
            ..
        } => t!(
            text,
            "import-illegal",
            number = number,
            square = written.as_str()
        ),
        ReadError::IllegalMove { number, square, .. }
        | ReadError::OutOfTurn { number, square, .. } => t!(
            text,
            "import-illegal",
            number = number,
            square = square.to_string()
        ),
        ReadError::NeedlessPass { number, .. } => t!(text, "import-needless-pass", number = number),
        ReadError::MissingSide { .. } => t!(text, "import-missing-side"),
        ReadError::SquareCount { squares, .. } => {
            t!(text, "import-square-count", squares = squares)
        }
        ReadError::TooManyMoves { .. } => {
            t!(text, "import-too-many-moves", limit = GameTree::MAX_MOVES)
        }
        ReadError::NoteTooLong { .. } => t!(
            text,
            "import-note-too-long",
            limit = GameTree::MAX_NOTE_CHARS
        ),
        ReadError::GridNumber { number, .. } => t!(text, "import-grid-number", number = number),
        ReadError::LinkWithoutMoves => t!(text, "import-link-without-moves"),
        ReadError::InGame { cause, .. } | ReadError::InFile { cause, .. } => problem(text, cause),
    }
}
