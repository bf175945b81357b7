//! What goes into the store and comes out of it.

use reversi_model::{CollectionId, Edit, GameId, Player, PlayerId, RatingFact, SavedGame};
use reversi_rules::{Game, Position, SquareSet};

use crate::ProgressKind;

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
    /// Adds or updates an open game, with its undone moves, and makes it the last. The others stay
    /// if they are in progress. One that is not, but has notes, moves to the history.
    ///
    /// If another process has meanwhile taken this game a different way, that way is kept too,
    /// under a new id. Only the first result of either counts.
    ///
    /// A game that is stored already keeps its owner, whoever is selected.
    SaveOpenGame(Box<SavedGame>),
    /// Removes an open game.
    DeleteOpenGame(GameId),
    /// Adds a game to the history, and leaves the open games alone. The same ending again does
    /// nothing. A different ending of the same game is kept too, uncounted, under a new id.
    FinishGame(Box<SavedGame>),
    /// Changes a family's notes and variations. It may come before the game is first saved.
    Edit {
        /// The [`SavedGame::family`].
        family: GameId,
        /// The change.
        edit: Edit,
    },
    /// Sets the player's own side in this way of a game, and its accuracies if any is given.
    Annotate(Box<SavedGame>),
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
    /// Adds a fact about the player's rating. Of two with one id, the earlier stays.
    AddRating(RatingFact),
    /// Sets one piece of progress.
    SetProgress {
        /// What it is about.
        kind: ProgressKind,
        /// Which one of that kind.
        key: String,
        /// The progress, which the store does not read.
        json: String,
    },
    /// Removes one piece of progress. A backup that has it brings it back.
    RemoveProgress {
        /// What it is about.
        kind: ProgressKind,
        /// Which one of that kind.
        key: String,
    },
    /// Adds a player after the others, or changes the name and animal of the one with this id.
    SavePlayer(Player),
    /// Keeps the answer about one of a backup's [`strangers`](crate::Store::strangers).
    Identify {
        /// The backup's player.
        stranger: PlayerId,
        /// The player here who is the same person; nobody, for another person.
        is: Option<PlayerId>,
    },
}

/// Something to delete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    /// A game of the history, from every collection too, with its finished copy among the open games.
    Game(GameId),
    /// A collection, with those of its games that are in no other and were not also imported alone.
    Collection(CollectionId),
    /// Stops the player's games from counting, but for those shared with another player. The games stay.
    Statistics,
    /// A player, with all that is theirs alone. The next takes the place of the first, and the only
    /// one cannot be deleted.
    Player(PlayerId),
}
