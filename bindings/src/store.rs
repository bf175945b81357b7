use std::{path::Path, sync::Arc};

use reversi_rules::Level;

use crate::{Game, ReversiError};

/// The player's results against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Record)]
pub struct LevelStatistics {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
    /// The widest win, on the final score.
    pub best_margin: u32,
    /// The wins since the last loss or draw.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
}

/// A data folder, for reading and backing up. It may be open beside an `App`, whose game it never changes.
#[derive(uniffi::Object)]
pub struct Store(reversi_store::Store);

#[uniffi::export]
impl Store {
    /// Opens the database in a folder, creating both if need be.
    #[uniffi::constructor]
    pub fn open(data_dir: &str) -> Result<Self, ReversiError> {
        Ok(Self(reversi_store::Store::open(Path::new(data_dir))?))
    }

    /// A copy of the saved game, with its undone moves.
    pub fn saved_game(&self) -> Result<Option<Arc<Game>>, ReversiError> {
        Ok(self
            .0
            .saved_game()?
            .map(|record| Arc::new(record.game.into())))
    }

    /// Copies of the games in progress, with their undone moves; the one played last comes first.
    pub fn open_games(&self) -> Result<Vec<Arc<Game>>, ReversiError> {
        let games = self.0.open_games()?.into_iter();
        Ok(games.map(|it| Arc::new(it.record.game.into())).collect())
    }

    /// Copies of the games in the history, newest first.
    pub fn history(&self, offset: u32, limit: u32) -> Result<Vec<Arc<Game>>, ReversiError> {
        Ok(self
            .0
            .history(offset, limit)?
            .into_iter()
            .map(|record| Arc::new(record.game.into()))
            .collect())
    }

    /// The number of games in the history.
    pub fn game_count(&self) -> Result<u32, ReversiError> {
        Ok(self.0.game_count()?)
    }

    /// The results against a level.
    pub fn statistics(&self, level: Level) -> Result<LevelStatistics, ReversiError> {
        let stats = self.0.statistics()?.level(level);
        Ok(LevelStatistics {
            wins: stats.wins,
            losses: stats.losses,
            draws: stats.draws,
            best_margin: stats.best_margin,
            streak: stats.streak,
            best_streak: stats.best_streak,
        })
    }

    /// Writes everything to one file, which the app can restore on any platform.
    pub fn back_up(&self, path: &str) -> Result<(), ReversiError> {
        Ok(self.0.back_up(Path::new(path))?)
    }
}
