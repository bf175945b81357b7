use std::fmt;

use reversi_rules::{GameTree, Square};

use crate::{MAX_BYTES, MAX_DEPTH, MAX_FILES, MAX_GAMES};

/// Why input could not be read. Games and moves are numbered from 1, and a pass is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The input is over [`MAX_BYTES`].
    #[error("the input is larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// Brackets nest deeper than [`MAX_DEPTH`].
    #[error("the input is nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep,
    /// The input holds more than [`MAX_GAMES`].
    #[error("the input holds more than the limit of {MAX_GAMES} games")]
    TooManyGames,
    /// A ZIP's files are over [`MAX_BYTES`] together.
    #[error("the ZIP unpacks to more than the limit of {} MB", MAX_BYTES >> 20)]
    UnpacksTooLarge,
    /// A ZIP holds more than [`MAX_FILES`].
    #[error("the ZIP holds more than the limit of {MAX_FILES} files")]
    TooManyFiles,
    /// A ZIP holds another.
    #[error("this is a ZIP inside a ZIP; unpack the outer one first")]
    ZipInZip,
    /// A ZIP cannot be unpacked.
    #[error("the ZIP is cut off or damaged")]
    BrokenZip,
    /// A ZIP has a password, or is not packed with Deflate.
    #[error("the ZIP has a password or an unusual compression; unpack it first")]
    LockedZip,
    /// No file of a ZIP is in a known format.
    #[error("the ZIP holds no games")]
    NoGamesInZip,
    /// Games were wanted, and the input is a list of names.
    #[error("this is WTHOR's list of players or tournaments, and holds no games")]
    OnlyNames,
    /// The input is blank, or is a list of no games.
    #[error("the input is empty")]
    Empty,
    /// The input is in no known format.
    #[error(
        "no game found: expected moves such as f5d6c3, a 64-square position, \
         GGF, SGF, PGN, CSV, Othello Quest's JSON or a WTHOR file"
    )]
    Unrecognised,
    /// The input holds a NUL, as binary files do, and UTF-16 without its byte-order mark.
    #[error(
        "no game found: the input is not text, or is UTF-16 without a byte-order mark; \
         save it as UTF-8"
    )]
    NotText,
    /// The input records another game.
    #[error("this is {0}, not Reversi")]
    NotReversi(OtherGame),
    /// The board has this many squares along a side, and not 8.
    #[error("the board is {0}x{0}, and only 8x8 is supported")]
    BoardSize(u32),
    /// The input ends in the middle of a game.
    #[error("the input is cut off in game {game}")]
    CutOff {
        /// The first incomplete game.
        game: usize,
    },
    /// The input breaks its format's syntax.
    #[error("game {game} is damaged: {detail}")]
    Damaged {
        /// The game in which reading stopped.
        game: usize,
        /// What was wrong, in English.
        detail: String,
    },
    /// Something that stands where a move should names no square.
    #[error("{}move {number}, {text:?}, is not a square from a1 to h8", InGame(*game))]
    BadMove {
        /// The game's number.
        game: usize,
        /// The move's number.
        number: usize,
        /// The start of what stood there.
        text: String,
    },
    /// A move breaks the rules.
    #[error("{}move {number}, {square}, is illegal", InGame(*game))]
    IllegalMove {
        /// The game's number.
        game: usize,
        /// The move's number.
        number: usize,
        /// Where it was played.
        square: Square,
    },
    /// A move is given to the side whose turn it is not.
    #[error("{}move {number}, {square}, is illegal: it is the other side's turn", InGame(*game))]
    OutOfTurn {
        /// The game's number.
        game: usize,
        /// The move's number.
        number: usize,
        /// Where it was played.
        square: Square,
    },
    /// A side passes although it has a move.
    #[error("{}move {number} is a pass, but a legal move exists", InGame(*game))]
    NeedlessPass {
        /// The game's number.
        game: usize,
        /// The number of the move that was due.
        number: usize,
    },
    /// A position does not say whose turn it is.
    #[error("{}the side to move is missing: put X or O after the 64 squares", InGame(*game))]
    MissingSide {
        /// The position's number.
        game: usize,
    },
    /// A position has too few or too many squares.
    #[error("{}a position needs 64 squares, and this has {squares}", InGame(*game))]
    SquareCount {
        /// The position's number.
        game: usize,
        /// How many it has.
        squares: usize,
    },
    /// A game and its variations exceed [`GameTree::MAX_MOVES`].
    #[error("{}the game and its variations hold more than the limit of {} moves", InGame(*game), GameTree::MAX_MOVES)]
    TooManyMoves {
        /// The game's number.
        game: usize,
    },
    /// A note exceeds [`GameTree::MAX_NOTE_CHARS`].
    #[error("{}a note is longer than the limit of {} characters", InGame(*game), GameTree::MAX_NOTE_CHARS)]
    NoteTooLong {
        /// The game's number.
        game: usize,
    },
    /// A grid of move numbers lacks a number, or has it twice.
    #[error("{}the number {number} is missing from the grid, or is in it twice", InGame(*game))]
    GridNumber {
        /// The game's number.
        game: usize,
        /// The number.
        number: usize,
    },
    /// The input is a link that only names a game on a server.
    #[error(
        "the link holds no moves: open it, then copy the game's moves, such as f5d6c3, \
         and paste those instead"
    )]
    LinkWithoutMoves,
    /// An error of one game among others, whose own message would not say which.
    #[error("{}", Named(*game, cause))]
    InGame {
        /// The game's number.
        game: usize,
        /// The error.
        cause: Box<ReadError>,
    },
    /// An error of one file in a ZIP.
    #[error("{name}: {cause}")]
    InFile {
        /// The file's name, without its folders.
        name: String,
        /// The error.
        cause: Box<ReadError>,
    },
}

impl ReadError {
    /// The number of the game wrong, unless the error is the whole input's.
    pub fn game(&self) -> Option<usize> {
        match *self {
            Self::CutOff { game }
            | Self::Damaged { game, .. }
            | Self::BadMove { game, .. }
            | Self::IllegalMove { game, .. }
            | Self::OutOfTurn { game, .. }
            | Self::NeedlessPass { game, .. }
            | Self::MissingSide { game }
            | Self::SquareCount { game, .. }
            | Self::TooManyMoves { game }
            | Self::NoteTooLong { game }
            | Self::GridNumber { game, .. }
            | Self::InGame { game, .. } => Some(game),
            Self::InFile { ref cause, .. } => cause.game(),
            Self::TooLarge
            | Self::UnpacksTooLarge
            | Self::TooManyFiles
            | Self::ZipInZip
            | Self::BrokenZip
            | Self::LockedZip
            | Self::NoGamesInZip
            | Self::OnlyNames
            | Self::TooDeep
            | Self::TooManyGames
            | Self::Empty
            | Self::Unrecognised
            | Self::NotText
            | Self::NotReversi(_)
            | Self::BoardSize(_)
            | Self::LinkWithoutMoves => None,
        }
    }

    pub(crate) fn naming_game(self, game: usize) -> Self {
        match self.game() {
            Some(2..) => self,
            _ => Self::InGame {
                game,
                cause: Box::new(self),
            },
        }
    }

    /// The error as it was before [`naming_game`](Self::naming_game).
    pub(crate) fn into_cause(self) -> Self {
        match self {
            Self::InGame { cause, .. } => *cause,
            other => other,
        }
    }

    /// Whether correcting a move of the game could mend it.
    pub(crate) fn is_of_a_move(&self) -> bool {
        matches!(
            self,
            Self::BadMove { .. }
                | Self::IllegalMove { .. }
                | Self::OutOfTurn { .. }
                | Self::NeedlessPass { .. }
                | Self::GridNumber { .. }
        )
    }

    pub(crate) fn in_file(self, name: Option<&str>) -> Self {
        match name {
            Some(name) => Self::InFile {
                name: name.into(),
                cause: Box::new(self),
            },
            None => self,
        }
    }

    pub(crate) fn damaged(game: usize, detail: impl fmt::Display) -> Self {
        Self::Damaged {
            game,
            detail: excerpt(&detail.to_string(), 120),
        }
    }
}

/// The start of some input, short enough to show in a message.
pub(crate) fn excerpt(text: &str, characters: usize) -> String {
    text.chars().take(characters).collect()
}

/// A game that shares a file format with Reversi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherGame {
    /// Go, in SGF.
    Go,
    /// Chess, in PGN or SGF.
    Chess,
    /// Any other, such as the variant in which the fewest discs win.
    Unknown,
}

impl fmt::Display for OtherGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Go => "a game of Go",
            Self::Chess => "a game of chess",
            Self::Unknown => "another game",
        })
    }
}

/// An error after its game's number.
struct Named<'a>(usize, &'a ReadError);

impl fmt::Display for Named<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            ReadError::CutOff { .. } | ReadError::Damaged { .. } => self.1.fmt(f),
            cause => write!(f, "game {}: {cause}", self.0),
        }
    }
}

/// Names a game only from the second on, since most input holds just one.
struct InGame(usize);

impl fmt::Display for InGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => Ok(()),
            game => write!(f, "game {game}: "),
        }
    }
}
