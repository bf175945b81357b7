//! What a search needs of one file's games, in memory: about 100 bytes a game.
//!
//! Names are matched word by word and positions by replaying, which no index of SQLite's can serve.
//! So a file is read once, and again only when it has changed.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    ops::Range,
    sync::Arc,
};

use reversi_model::{CollectionId, GameId};
use reversi_rules::{Level, Position, Square};
use rusqlite::{Connection, Result, Row, types::ValueRef};

use crate::{
    collections, files::Files, folder::Stamp, folding, players::Who, rows, wthor_names::Numbered,
};

/// How many players, and how many tournaments, WTHOR can number.
const NUMBERS: u32 = 1 << 16;
/// The first key of a name that is stored with its game. WTHOR's players and tournaments come before.
const FIRST_TEXT: u32 = 2 * NUMBERS;

/// Stands for a name within one catalogue.
pub(crate) type NameKey = u32;

pub(crate) struct Name {
    pub(crate) key: NameKey,
    pub(crate) shown: String,
    /// See [`folding::words`].
    pub(crate) words: String,
}

impl Name {
    /// The name in one column, which is stored folded in another.
    fn read(key: NameKey, row: &Row, [name, folded]: [usize; 2]) -> Result<Self> {
        let (shown, folded): (String, Option<String>) = (row.get(name)?, row.get(folded)?);
        let words = folding::words(folded.as_ref().unwrap_or(&shown));
        Ok(Self { key, shown, words })
    }
}

pub(crate) struct Listed {
    pub(crate) id: GameId,
    pub(crate) added: i64,
    /// Dark's, Light's and the event's.
    pub(crate) names: [NameKey; 3],
    pub(crate) year: Option<u16>,
    /// See [`compare::margin`](crate::compare::margin).
    pub(crate) margin: Option<i8>,
    pub(crate) level: Option<Level>,
    start: u32,
    moves: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Catalogue {
    pub(crate) games: Vec<Listed>,
    /// Those that are stored with the games.
    pub(crate) names: Vec<Name>,
    /// Those that WTHOR's numbers stand for. Only the player's file has them.
    pub(crate) numbered: Vec<Name>,
    starts: Vec<Position>,
    moves: Vec<Square>,
    members: RefCell<HashMap<CollectionId, Arc<[bool]>>>,
}

impl Catalogue {
    /// With `who`, the file is the player's, and the other players' games are left out.
    fn read(db: &Connection, who: Option<Who>) -> Result<Self> {
        let (level, condition) = match who {
            Some(Who { id, owner }) => (
                "opponent",
                format!(
                    "opponent = 'imported' OR owner = {owner} OR guest = {}",
                    id.0
                ),
            ),
            None => ("NULL", "1".into()),
        };
        // Fetching a column costs more than the sums that put several into one.
        let mut query = db.prepare(&format!(
            "SELECT id, added, moves, margin,
                coalesce(year, iif(date = 0, NULL, CAST(strftime('%Y', date, 'unixepoch') AS INTEGER))),
                iif(dark_name = '' AND light_name = '' AND event = '',
                    (dark_number << 32) + (light_number << 16) + event_number, NULL),
                start, {level}, dark_name, dark_folded, light_name, light_folded, event, event_folded
             FROM games NOT INDEXED WHERE {condition}"
        ))?;
        let mut it = Self {
            starts: vec![Position::START],
            ..Self::default()
        };
        let (mut rows, mut keys) = (query.query([])?, HashMap::new());
        while let Some(row) = rows.next()? {
            let names = match row.get::<_, Option<i64>>(5)? {
                Some(numbers) => {
                    let number = |shift: u32| u32::from((numbers >> shift) as u16);
                    [number(32), number(16), NUMBERS + number(0)]
                }
                None => {
                    let mut key = |column| it.key_of(&mut keys, row, column);
                    [key(8)?, key(10)?, key(12)?]
                }
            };
            let start = match rows::text(row, 6)? {
                "" => 0,
                start => {
                    it.starts.push(rows::parse_start(start, 6)?);
                    it.starts.len() as u32 - 1
                }
            };
            let first_move = it.moves.len() as u32;
            rows::add_squares(row, 2, &mut it.moves)?;
            it.games.push(Listed {
                id: GameId(row.get(0)?),
                added: row.get(1)?,
                names,
                year: row
                    .get::<_, Option<i64>>(4)?
                    .and_then(|it| it.try_into().ok()),
                margin: row.get(3)?,
                level: match who {
                    Some(_) => rows::text(row, 7)?.parse().ok(),
                    None => None,
                },
                start,
                moves: first_move..it.moves.len() as u32,
            });
        }
        it.games.shrink_to_fit();
        it.moves.shrink_to_fit();
        if who.is_some() {
            it.numbered = numbered_names(db)?;
        }
        Ok(it)
    }

    fn key_of(
        &mut self,
        keys: &mut HashMap<String, NameKey>,
        row: &Row,
        column: usize,
    ) -> Result<NameKey> {
        let text = match row.get_ref(column)? {
            ValueRef::Null => "",
            _ => rows::text(row, column)?,
        };
        if let Some(&key) = keys.get(text) {
            return Ok(key);
        }
        let key = self.keys() as NameKey;
        keys.insert(text.into(), key);
        self.names.push(match text {
            "" => Name {
                key,
                shown: String::new(),
                words: String::new(),
            },
            _ => Name::read(key, row, [column, column + 1])?,
        });
        Ok(key)
    }

    /// Every key is below this.
    pub(crate) fn keys(&self) -> usize {
        FIRST_TEXT as usize + self.names.len()
    }

    pub(crate) fn start(&self, game: &Listed) -> Position {
        self.starts[game.start as usize]
    }

    pub(crate) fn moves(&self, game: &Listed) -> &[Square] {
        &self.moves[game.moves.start as usize..game.moves.end as usize]
    }

    /// For each game, whether a collection of the catalogue's file holds it.
    pub(crate) fn members(&self, db: &Connection, id: CollectionId) -> Result<Arc<[bool]>> {
        if let Some(known) = self.members.borrow().get(&id) {
            return Ok(Arc::clone(known));
        }
        let is_whole_file = collections::size(db, id)? as usize == self.games.len();
        let members: Arc<[bool]> = match is_whole_file {
            true => vec![true; self.games.len()].into(),
            false => {
                let members = HashSet::<GameId>::from_iter(collections::members(db, id)?);
                self.games
                    .iter()
                    .map(|it| members.contains(&it.id))
                    .collect()
            }
        };
        self.members.borrow_mut().insert(id, Arc::clone(&members));
        Ok(members)
    }
}

fn numbered_names(own: &Connection) -> Result<Vec<Name>> {
    let mut query =
        own.prepare("SELECT number, name, folded FROM wthor_names WHERE kind = ? AND number < ?")?;
    let mut names = Vec::new();
    for (kind, first) in [(Numbered::Player, 0), (Numbered::Event, NUMBERS)] {
        let read = |row: &Row| Name::read(first + row.get::<_, u32>(0)?, row, [1, 2]);
        for name in query.query_map((kind.name(), NUMBERS), read)? {
            names.push(name?);
        }
    }
    Ok(names)
}

/// The catalogues that a handle has read, each with the state of the files that it is true of.
#[derive(Default)]
pub(crate) struct Catalogues {
    own: Option<((Stamp, Who), Catalogue)>,
    archive: Option<(Stamp, Catalogue)>,
}

impl std::fmt::Debug for Catalogues {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Catalogues")
    }
}

impl Catalogues {
    /// That of the player's file, and then the archive's if it is among the `files`.
    pub(crate) fn of<'a>(
        &'a mut self,
        files: Files<'a>,
        stamp: Stamp,
        who: Who,
    ) -> Result<Vec<(&'a Connection, &'a Catalogue)>> {
        let own = current(&mut self.own, (stamp, who), || {
            Catalogue::read(files.own, Some(who))
        })?;
        let mut both = vec![(files.own, own)];
        if let Some(db) = files.archive {
            let archive = current(&mut self.archive, stamp.of_archive(), || {
                Catalogue::read(db, None)
            })?;
            both.push((db, archive));
        }
        Ok(both)
    }
}

fn current<K: PartialEq>(
    kept: &mut Option<(K, Catalogue)>,
    state: K,
    read: impl FnOnce() -> Result<Catalogue>,
) -> Result<&Catalogue> {
    // The old one goes first, so that the two are never in memory together.
    let catalogue = match kept.take().filter(|it| it.0 == state) {
        Some((_, catalogue)) => catalogue,
        None => read()?,
    };
    Ok(&kept.insert((state, catalogue)).1)
}
