//! The rows of `games` and `open_games`, which have the same columns.

use reversi_model::{Clock, Computer, GameId, Opponent, Person, PlayerId, SavedGame};
use reversi_rules::{BySide, Ending, Side};
use rusqlite::{Connection, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::{bad, game, side, squares_text, start_text, text};
use crate::{compare, folding, players::Who};

/// The column with the moves, in every format.
pub(crate) const MOVES: usize = 3;

/// Stands in for an opponent's rating that damage has taken, so that the game outlives it.
const ANY_RATING: u16 = 1000;

/// A game with what the store knows about it. Times are Unix milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) game: SavedGame,
    /// Its place in the history, or among the open games: raised where need be to follow the last.
    pub(crate) added: i64,
    /// Whose it is. In the history an imported game is everybody's, and this is whose own side it has.
    pub(crate) owner: i64,
    pub(crate) hold: Hold,
    /// When it became its family's counted result, and its rated one, if it is.
    pub(crate) counted_at: Option<i64>,
    pub(crate) rated_at: Option<i64>,
    /// When the player last set these; 0 if they came with the game.
    pub(crate) own_side_at: i64,
    pub(crate) accuracy_at: i64,
    /// WTHOR's numbers for Dark, Light and the tournament.
    pub(crate) numbers: [Option<u32>; 3],
}

/// Why a game is kept. A later reason outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hold {
    /// It came in a collection.
    Collection = 0,
    /// The player has added to it since, so it belongs in the player's own file too.
    Additions = 1,
    /// It was played here or imported alone, so it outlives any collection.
    Shelf = 2,
}

impl Entry {
    pub(crate) fn new(game: SavedGame, added: i64) -> Self {
        Self {
            added,
            owner: 0,
            hold: Hold::Shelf,
            counted_at: game.counts.then_some(added),
            rated_at: game.rated.then_some(added),
            own_side_at: 0,
            accuracy_at: 0,
            numbers: [None; 3],
            game,
        }
    }

    pub(crate) fn is_imported(&self) -> bool {
        self.game.opponent == Opponent::Imported
    }

    /// The game as it is in one player's history, if it is there.
    pub(crate) fn seen_by(mut self, who: Who) -> Option<SavedGame> {
        if self.is_imported() && self.owner != who.owner {
            self.game.own_side = None;
        }
        (self.is_imported() || who.plays_in(&self)).then_some(self.game)
    }

    pub(crate) fn set_counted(&mut self, at: Option<i64>) {
        (self.counted_at, self.game.counts) = (at, at.is_some());
    }

    pub(crate) fn set_rated(&mut self, at: Option<i64>) {
        (self.rated_at, self.game.rated) = (at, at.is_some());
    }
}

/// The details that no query looks at, kept as JSON so that one more needs no new format.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Play {
    #[serde(skip_serializing_if = "is_default")]
    dealt: u8,
    #[serde(skip_serializing_if = "is_default")]
    deal_known: bool,
    #[serde(skip_serializing_if = "is_default")]
    hints: u32,
    #[serde(skip_serializing_if = "is_default")]
    undos: u32,
    #[serde(skip_serializing_if = "is_default")]
    values_shown: bool,
    #[serde(skip_serializing_if = "is_default")]
    clock: Option<Clocks>,
    #[serde(skip_serializing_if = "is_default")]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "is_default")]
    light_is_near: bool,
    #[serde(skip_serializing_if = "is_default")]
    opens_like: Option<Person>,
    // Only format 2 has these three here.
    #[serde(skip_serializing)]
    pub(super) opponent_rating: Option<u16>,
    #[serde(skip_serializing)]
    pub(super) rated: bool,
    #[serde(skip_serializing)]
    pub(super) own_side: Option<Side>,
}

/// A [`Clock`] under the names that it is stored by.
#[derive(PartialEq, Serialize, Deserialize)]
struct Clocks {
    base_ms: u32,
    /// Only where it is not Dark's.
    #[serde(default, skip_serializing_if = "is_default")]
    light_base_ms: Option<u32>,
    increment_ms: u32,
    dark_ms: u32,
    light_ms: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Play {
    pub(super) fn read(row: &Row, column: usize) -> Result<Self> {
        match row.get::<_, Option<String>>(column)? {
            Some(json) => serde_json::from_str(&json).map_err(|why| bad(column, why)),
            None => Ok(Self::default()),
        }
    }

    pub(super) fn fill(self, saved: &mut SavedGame) {
        (saved.dealt, saved.deal_known) = (self.dealt, self.deal_known);
        (saved.hints, saved.undos) = (self.hints, self.undos);
        (saved.values_shown, saved.light_is_near) = (self.values_shown, self.light_is_near);
        (saved.ending, saved.opens_like) = (self.ending, self.opens_like);
        saved.clock = self.clock.map(|clocks| Clock {
            base_ms: BySide {
                dark: clocks.base_ms,
                light: clocks.light_base_ms.unwrap_or(clocks.base_ms),
            },
            increment_ms: clocks.increment_ms,
            left_ms: BySide {
                dark: clocks.dark_ms,
                light: clocks.light_ms,
            },
        });
    }

    /// Nothing for a game without any of these details.
    fn json(saved: &SavedGame) -> Option<String> {
        let play = Self {
            dealt: saved.dealt,
            deal_known: saved.deal_known,
            hints: saved.hints,
            undos: saved.undos,
            values_shown: saved.values_shown,
            clock: saved.clock.map(|clock| Clocks {
                base_ms: clock.base_ms.dark,
                light_base_ms: Some(clock.base_ms.light).filter(|&it| it != clock.base_ms.dark),
                increment_ms: clock.increment_ms,
                dark_ms: clock.left_ms.dark,
                light_ms: clock.left_ms.light,
            }),
            ending: saved.ending,
            light_is_near: saved.light_is_near,
            opens_like: saved.opens_like.clone(),
            ..Self::default()
        };
        let json = || serde_json::to_string(&play).expect("numbers and names are valid JSON");
        (!is_default(&play)).then(json)
    }
}

/// Reads the eight columns that a game's row begins with in every format.
pub(super) fn record(row: &Row, opponent_rating: Option<u16>) -> Result<SavedGame> {
    let (id, date, game) = (GameId(row.get(0)?), row.get(1)?, game(row, 2)?);
    let opponent = match text(row, 4)? {
        "friend" => Opponent::Friend,
        "imported" => Opponent::Imported,
        "rating" => Opponent::Computer {
            computer: Computer::Rating(opponent_rating.unwrap_or(ANY_RATING)),
            player: side(row, 5)?,
        },
        level => Opponent::level(level.parse().map_err(|why| bad(4, why))?, side(row, 5)?),
    };
    Ok(SavedGame {
        names: BySide {
            dark: row.get(6)?,
            light: row.get(7)?,
        },
        ..SavedGame::new(id, game, opponent, date)
    })
}

/// The columns `opponent` and `opponent_rating`.
fn opponent(saved: &SavedGame) -> (&'static str, Option<u16>) {
    match saved.opponent {
        Opponent::Friend => ("friend", None),
        Opponent::Imported => ("imported", None),
        Opponent::Computer { computer, .. } => match computer {
            Computer::Level(level) => (level.name(), None),
            Computer::Rating(rating) => ("rating", Some(rating)),
        },
    }
}

/// Orders two copies of a game by what they say, so that every phone breaks a tie alike.
pub(crate) fn content(entry: &Entry) -> impl Ord + use<> {
    let it = &entry.game;
    let players = (opponent(it), it.opponent.player().map(Side::name));
    let names = [&it.names.dark, &it.names.light, &it.event].map(String::clone);
    (it.date, it.year, players, names, Play::json(it))
}

/// Any column after `added` may be NULL, which is what a repair makes of a damaged value.
pub(crate) fn entry(row: &Row) -> Result<Entry> {
    let number = |column| row.get::<_, Option<i64>>(column);
    let mut game = record(row, row.get(16)?)?;
    if let Some(played) = row.get::<_, Option<u8>>(8)? {
        game.game.go_to(played.into());
    }
    game.family = number(10)?.map_or(game.id, GameId);
    // Only queries use the margin, but they must not meet damage that reading the row would miss.
    row.get::<_, Option<i8>>(13)?;
    let (counted_at, rated_at) = (number(14)?, number(15)?);
    (game.counts, game.rated) = (counted_at.is_some(), rated_at.is_some());
    game.event = row.get::<_, Option<String>>(17)?.unwrap_or_default();
    game.year = row.get(18)?;
    Play::read(row, 19)?.fill(&mut game);
    let own_side: Option<String> = row.get(20)?;
    game.own_side = own_side.map(|_| side(row, 20)).transpose()?;
    game.accuracy = BySide {
        dark: row.get(22)?,
        light: row.get(23)?,
    };
    let guest = number(31)?.filter(|&id| id != 0 && game.opponent == Opponent::Friend);
    game.guest = guest.map(PlayerId);
    Ok(Entry {
        game,
        added: row.get(9)?,
        owner: number(11)?.unwrap_or(0),
        hold: match number(12)? {
            Some(0) => Hold::Collection,
            Some(1) => Hold::Additions,
            Some(2) | None => Hold::Shelf,
            Some(_) => return Err(bad(12, "it names no reason to keep a game")),
        },
        counted_at,
        rated_at,
        own_side_at: number(21)?.unwrap_or(0),
        accuracy_at: number(24)?.unwrap_or(0),
        numbers: [row.get(25)?, row.get(26)?, row.get(27)?],
    })
}

/// Adds a game to the history, or replaces the one with its id.
pub(crate) fn write_game(db: &Connection, entry: &Entry) -> Result<()> {
    let sql = "REPLACE INTO games VALUES
        (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?, CAST('game' AS BLOB))";
    write(db, sql, entry)
}

/// Adds an open game, or replaces the one with its id.
pub(crate) fn write_open_game(db: &Connection, entry: &Entry) -> Result<()> {
    let sql = "REPLACE INTO open_games VALUES
        (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?, CAST('open' AS BLOB))";
    write(db, sql, entry)
}

fn write(db: &Connection, sql: &str, entry: &Entry) -> Result<()> {
    let it = &entry.game;
    let (opponent, opponent_rating) = opponent(it);
    let played = it.game.moves().len();
    db.prepare_cached(sql)?.execute(params![
        it.id.0,
        it.date,
        start_text(it.game.start()),
        squares_text(it.game.line()),
        opponent,
        it.opponent.player().map(Side::name),
        it.names.dark,
        it.names.light,
        (played < it.game.line().len()).then_some(played as u32),
        entry.added,
        (it.family != it.id).then_some(it.family.0),
        entry.owner,
        entry.hold as u8,
        compare::margin(it),
        entry.counted_at,
        entry.rated_at,
        opponent_rating,
        it.event,
        it.year,
        Play::json(it),
        it.own_side.map(Side::name),
        entry.own_side_at,
        it.accuracy.dark,
        it.accuracy.light,
        entry.accuracy_at,
        entry.numbers[0],
        entry.numbers[1],
        entry.numbers[2],
        folding::stored(&it.names.dark),
        folding::stored(&it.names.light),
        folding::stored(&it.event),
        it.guest.map(|id| id.0),
    ])?;
    Ok(())
}
