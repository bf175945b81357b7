use std::ops::RangeInclusive;

use reversi_rules::{BySide, Ending, Game, Side};
use serde::{Deserialize, Serialize};

use crate::{Opponent, PlayerId};

/// A game's identity. It is the same on every device, so a write or a restore can be repeated safely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

/// A collection's identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CollectionId(pub i64);

impl CollectionId {
    /// The one collection that every file of the WTHOR archive adds to.
    pub const WTHOR: Self = Self(i64::from_be_bytes(*b"\0\0\0WTHOR"));
}

/// Somebody whose games are in the history, in some span of years.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Their name, in any order and case.
    pub name: String,
    /// Without any, every game of theirs counts, dated or not.
    pub years: Option<RangeInclusive<u16>>,
}

/// A game as it was played. Its notes and variations are kept apart from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Its identity.
    pub id: GameId,
    /// The id that it began with. A game that has gone several ways, after Undo or on two phones, has
    /// an id for each way; they share their notes, and count once.
    pub family: GameId,
    /// The start and the moves. An open game keeps its undone moves; the history drops them.
    pub game: Game,
    /// Who it was played against.
    pub opponent: Opponent,
    /// The players' names. Either may be empty.
    pub names: BySide<String>,
    /// In a game between friends, a second player of this phone who took part. It is then a game
    /// of both, and reads the same for either.
    pub guest: Option<PlayerId>,
    /// When it was played, in Unix seconds.
    pub date: i64,
    /// Whether its result goes into the player's statistics and charts, or the two friends' tally.
    pub counts: bool,
    /// Whether its result changes the player's rating.
    pub rated: bool,
    /// How many of the first moves nobody chose.
    pub dealt: u8,
    /// Whether `dealt` was recorded as the game began, so that none means none.
    pub deal_known: bool,
    /// Hints taken.
    pub hints: u32,
    /// Times that Undo was used.
    pub undos: u32,
    /// Whether move values were ever shown.
    pub values_shown: bool,
    /// The clocks, if the game is timed.
    pub clock: Option<Clock>,
    /// How the game ended, if not by its moves.
    pub ending: Option<Ending>,
    /// The tournament or site, or nothing.
    pub event: String,
    /// The year, which some files give in place of a date.
    pub year: Option<u16>,
    /// The player's side in an imported game.
    pub own_side: Option<Side>,
    /// Between two friends face to face, Light sits at the near side of the phone.
    pub light_is_near: bool,
    /// In a practice game, whose openings the computer plays.
    pub opens_like: Option<Person>,
    /// Each side's accuracy in tenths of a percent, once reviewed.
    pub accuracy: BySide<Option<u16>>,
}

/// A game's two clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Each side's time at the start.
    pub base_ms: BySide<u32>,
    /// The time added for each move.
    pub increment_ms: u32,
    /// The time left.
    pub left_ms: BySide<u32>,
}

impl Clock {
    /// Clocks that have not run yet.
    pub fn new(base_ms: BySide<u32>, increment_ms: u32) -> Self {
        Self {
            base_ms,
            increment_ms,
            left_ms: base_ms,
        }
    }
}

impl SavedGame {
    /// A game without names or clocks, which counts for nothing.
    pub fn new(id: GameId, game: Game, opponent: Opponent, date: i64) -> Self {
        Self {
            id,
            family: id,
            game,
            opponent,
            names: BySide::default(),
            guest: None,
            date,
            counts: false,
            rated: false,
            dealt: 0,
            deal_known: false,
            hints: 0,
            undos: 0,
            values_shown: false,
            clock: None,
            ending: None,
            event: String::new(),
            year: None,
            own_side: None,
            light_is_near: false,
            opens_like: None,
            accuracy: BySide::default(),
        }
    }

    /// Whether it has a result at its current position, by its moves or by its ending.
    pub fn is_finished(&self) -> bool {
        self.ending.is_some() || self.game.result().is_some()
    }

    /// Whether the player's rating rides on how it goes on.
    pub fn is_at_stake(&self) -> bool {
        self.rated && !self.is_finished()
    }

    /// Who won, by its ending or else by its moves. Nobody has in a draw, or in an unfinished game.
    pub fn winner(&self) -> Option<Side> {
        match self.ending {
            Some(ending) => ending.winner,
            None => self.game.result()?.winner(),
        }
    }

    /// Whether it is unfinished, and a person has made a move beyond the dealt ones. Undone moves count.
    pub fn is_in_progress(&self) -> bool {
        let mut whole = self.game.clone();
        whole.go_to(usize::MAX);
        let mut chosen = whole.plies().skip(self.dealt.into());
        !self.is_finished() && chosen.any(|ply| self.opponent.computer_at(ply.side()).is_none())
    }
}
