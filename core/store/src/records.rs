//! What goes into the store and comes out of it.

use reversi_rules::{Game, Level, Position, Side, SquareSet};

use crate::{CollectionId, ProgressKind, RatingRecord, StoredGame};

/// A game's identity. The app chooses it, and it is the same on every device, so a write or a
/// restore can be repeated safely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

/// Who a game was played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// Another person, on the same phone.
    Friend,
    /// A level of the computer.
    Computer {
        /// The level, which a game keeps to its end.
        level: Level,
        /// The person's colour.
        player: Side,
    },
    /// The game was played elsewhere.
    Imported,
}

/// A game with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The game's identity.
    pub id: GameId,
    /// The start and the moves. The saved game keeps its undone moves; the history drops them.
    pub game: Game,
    /// Who it was played against.
    pub opponent: Opponent,
    /// Dark's name, or nothing.
    pub dark_name: String,
    /// Light's name, or nothing.
    pub light_name: String,
    /// When it was played, in Unix seconds.
    pub date: i64,
    /// Whether its result goes into its level's statistics, or the two friends' tally.
    pub counts: bool,
}

impl GameRecord {
    /// Whether the game has begun and not ended.
    pub(crate) fn is_in_progress(&self) -> bool {
        !self.game.moves().is_empty() && self.game.result().is_none()
    }

    /// Whether this is the same game as `earlier`, with all of its moves.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id
            && self.game.start() == earlier.game.start()
            && self.game.line().starts_with(earlier.game.moves())
    }
}

/// A puzzle and its place in the schedule. The position is its identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRecord {
    /// The position to solve.
    pub position: Position,
    /// The moves that solve it.
    pub answers: SquareSet,
    /// How far along the growing intervals it is.
    pub step: u8,
    /// When it comes back, in Unix seconds; never, once it is retired.
    pub due: Option<i64>,
}

/// One write. Each can be repeated without harm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Replaces the saved game. A game in progress that this [`Store`](crate::Store) neither
    /// loaded nor wrote belongs to another, and moves to the history. To keep several
    /// games in progress, use [`SaveOpenGame`](Self::SaveOpenGame).
    SaveGame(GameRecord),
    /// Adds a game to the history, as [`FinishGame`](Self::FinishGame) does.
    AddGame(GameRecord),
    /// Removes a game from the history, and so from the statistics.
    DeleteGame(GameId),
    /// Sets one setting.
    SetSetting {
        /// The setting's name.
        key: String,
        /// Its new value.
        value: String,
    },
    /// Keeps a review until the last game with this start and these moves is deleted.
    SaveReview {
        /// The game reviewed.
        game: Game,
        /// The review, which the store does not read.
        json: String,
    },
    /// Adds a puzzle, unless its position is there.
    AddPuzzle(PuzzleRecord),
    /// Adds a puzzle, or replaces the one with its position.
    UpdatePuzzle(PuzzleRecord),
    /// Stops every game in the history from counting. The games stay.
    ResetStatistics,
    /// Adds or updates an open game, with its undone moves, and makes it the last. The others stay
    /// if they are in progress.
    ///
    /// If another process has meanwhile taken this game a different way, that way is kept too,
    /// under a new id. Only the first result of either counts.
    SaveOpenGame(Box<StoredGame>),
    /// Removes an open game.
    DeleteOpenGame(GameId),
    /// Adds a game to the history, and leaves the open games alone. The same ending again does
    /// nothing. A different ending of the same game is kept too, uncounted, under a new id.
    FinishGame(Box<StoredGame>),
    /// Replaces the tree, the accuracies and the player's own side of a game in the history.
    AnnotateGame(Box<StoredGame>),
    /// Removes a collection and its games.
    DeleteCollection(CollectionId),
    /// Adds to the history of the player's rating, unless that game is in it.
    AddRating(RatingRecord),
    /// Sets one piece of progress.
    SetProgress {
        /// What it is about.
        kind: ProgressKind,
        /// Which one of that kind.
        key: String,
        /// The progress, which the store does not read.
        json: String,
    },
}
