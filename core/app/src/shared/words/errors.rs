//! Failures, in the player's language.

use reversi_notation::{MAX_BYTES, ReadError};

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
    let (game, cause) = match error {
        ReadError::TooLarge => (1, t!(text, "import-too-large", megabytes = MAX_BYTES >> 20)),
        ReadError::TooDeep => (1, t!(text, "import-too-deep")),
        ReadError::TooManyGames => (1, t!(text, "import-too-many")),
        ReadError::Empty => (1, t!(text, "import-empty")),
        ReadError::Unrecognised => (1, t!(text, "import-unrecognised")),
        ReadError::NotReversi(_) => (1, t!(text, "import-not-reversi")),
        ReadError::BoardSize(size) => (1, t!(text, "import-board-size", size = size)),
        ReadError::CutOff { game } => (*game, t!(text, "import-cut-off")),
        ReadError::Damaged { game, detail } => {
            (*game, t!(text, "import-damaged", detail = detail.as_str()))
        }
        ReadError::BadMove {
            game,
            number,
            text: written,
        } => (
            *game,
            t!(
                text,
                "import-illegal",
                number = number,
                square = written.as_str()
            ),
        ),
        ReadError::IllegalMove {
            game,
            number,
            square,
        }
        | ReadError::OutOfTurn {
            game,
            number,
            square,
        } => (
            *game,
            t!(
                text,
                "import-illegal",
                number = number,
                square = square.to_string()
            ),
        ),
        ReadError::NeedlessPass { game, number } => {
            (*game, t!(text, "import-needless-pass", number = number))
        }
        ReadError::MissingSide { game } => (*game, t!(text, "import-missing-side")),
        ReadError::SquareCount { game, squares } => {
            (*game, t!(text, "import-square-count", squares = squares))
        }
        other => (1, t!(text, "cause-other", detail = other.to_string())),
    };
    if game > 1 {
        t!(text, "import-in-game", game = game, cause = cause)
    } else {
        cause
    }
}
