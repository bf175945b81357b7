//! Importing games, one at a time.

use std::collections::HashMap;

use reversi_model::{CollectionId, GameId, Opponent, SavedGame};
use reversi_rules::GameTree;
use rusqlite::Result;

use crate::{
    Collection, StoreError,
    collections::{self, CollectionRow},
    endings,
    error::RawError,
    files::Files,
    history, lines, order,
    placement::Home,
    rows::{Entry, Hold},
    wthor_names::{self, Numbered, WthorName},
};

/// An import cuts the name of a player, an event or a collection to this length.
pub const MAX_NAME_CHARS: usize = 100;

/// Where an import's games come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportSource {
    /// The id for their collection. If a collection has it already, the games join that one.
    pub collection: CollectionId,
    /// The collection's name. Without one, the games join the player's own.
    pub name: String,
    /// The source's length, which decides whether the games go into the archive.
    pub bytes: u64,
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that are new to the history.
    pub added: u32,
    /// Games that were there already, or came earlier in the same import.
    pub known: u32,
    /// The names of players and tournaments that were read from WTHOR's lists.
    pub names: u32,
    /// The collection that holds them, which may be an earlier one with the same name and games.
    pub collection: Option<Collection>,
    /// The game, if there was exactly one.
    pub only: Option<GameId>,
}

/// WTHOR's, for Dark, Light and the tournament.
type Numbers = Option<[u16; 3]>;

/// Takes an import's games.
pub struct Importer<'a> {
    files: Files<'a>,
    home: Home,
    owner: i64,
    collection: Option<CollectionId>,
    next_place: i64,
    /// The first game waits for a second, since one alone makes no collection.
    first: Option<(SavedGame, Option<GameTree>, Numbers)>,
    /// The numbers that each id first came with.
    numbered: HashMap<GameId, [u16; 3]>,
    imported: Imported,
    /// Why a game could not be added. Damage must reach the store as it is, to be repaired.
    error: Option<RawError>,
}

impl Importer<'_> {
    /// Adds a game that was played elsewhere, with its notes and variations if it has any.
    /// After an error the import fails, whatever the caller does.
    pub fn add(&mut self, game: SavedGame, tree: Option<&GameTree>) -> Result<(), StoreError> {
        self.take(game, tree, None)
    }

    /// Adds a game with WTHOR's numbers for Dark, Light and the tournament. They are no part of its
    /// id, so a copy that lacks them gains them. Only where one import has the same game again with
    /// other numbers is that another game: programs repeat whole games against different opponents.
    pub fn add_numbered(
        &mut self,
        mut game: SavedGame,
        numbers: [u16; 3],
    ) -> Result<(), StoreError> {
        if *self.numbered.entry(game.id).or_insert(numbers) != numbers {
            let numbers = numbers.into_iter().flat_map(u16::to_le_bytes);
            game.id = GameId(order::hash(
                game.id.0.to_le_bytes().into_iter().chain(numbers),
            ));
            game.family = game.id;
        }
        self.take(game, None, Some(numbers))
    }

    /// Keeps a name from one of WTHOR's lists, unless a list that was `made` later has given another.
    /// That time is in Unix seconds.
    pub fn add_name(
        &mut self,
        kind: Numbered,
        number: u16,
        name: &str,
        made: Option<i64>,
    ) -> Result<(), StoreError> {
        let changed = made.map_or_else(order::now, |made| made.saturating_mul(1_000));
        let name = WthorName::new(kind, number, cut(name), changed);
        self.imported.names += 1;
        self.attempt(|it| wthor_names::merge(it.files.own, &name))
    }

    fn take(
        &mut self,
        game: SavedGame,
        tree: Option<&GameTree>,
        numbers: Numbers,
    ) -> Result<(), StoreError> {
        self.attempt(|it| {
            if let Some((first, tree, numbers)) = it.first.take() {
                it.write(first, tree.as_ref(), numbers)?;
            } else if it.imported.added + it.imported.known == 0 {
                it.first = Some((game, tree.cloned(), numbers));
                return Ok(());
            }
            it.write(game, tree, numbers).map(drop)
        })
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<(), StoreError> {
        if self.error.is_none() {
            self.error = work(self).err().map(RawError::from);
        }
        match &self.error {
            None => Ok(()),
            Some(error) if error.is_disk_full() => Err(StoreError::DiskFull),
            Some(_) => Err(StoreError::Other("the game could not be saved".into())),
        }
    }

    fn write(
        &mut self,
        mut game: SavedGame,
        tree: Option<&GameTree>,
        numbers: Numbers,
    ) -> Result<GameId> {
        (game.opponent, game.counts, game.rated) = (Opponent::Imported, false, false);
        (game.names, game.event) = (game.names.map(|name| cut(&name)), cut(&game.event));
        let db = self.home.file(self.files);
        let versions = tree.map(|tree| lines::of_tree(game.family, tree, game.game.moves()));
        for version in versions.iter().flatten() {
            lines::merge(db, version)?;
        }
        game.guest = None;
        let entry = Entry {
            owner: game.own_side.map_or(0, |_| self.owner),
            hold: self.collection.map_or(Hold::Shelf, |_| Hold::Collection),
            numbers: numbers.map_or([None; 3], |all| all.map(|it| Some(it.into()))),
            ..Entry::new(game, self.next_place)
        };
        let wanted = [Home::Own, Home::Archive].map(|home| home == self.home);
        let merged = endings::merge(self.files, entry, wanted)?;
        if let Some(collection) = self.collection {
            collections::add_member(db, merged.id, collection)?;
        }
        if merged.is_new {
            self.next_place = self.next_place.saturating_add(1);
            self.imported.added += 1;
        } else {
            self.imported.known += 1;
        }
        Ok(merged.id)
    }
}

pub(crate) fn run(
    files: Files,
    source: &ImportSource,
    home: Home,
    owner: i64,
    feed: impl FnOnce(&mut Importer) -> Result<(), StoreError>,
) -> Result<Imported, RawError> {
    let mut repeat = None;
    let outcome = files.transaction(|| {
        let mut imported = take_games(files, source, home, owner, feed)?;
        if let Some(new) = &imported.collection
            && imported.names == 0
            && let Some(twin) = collections::twins(files, &collections::list(files)?, new)?.pop()
        {
            // It has added nothing but a second collection, so it is undone.
            imported.collection = Some(twin);
            repeat = Some(imported);
            return Err(StoreError::Cancelled.into());
        }
        Ok(imported)
    });
    repeat.map_or(outcome, Ok)
}

fn take_games(
    files: Files,
    source: &ImportSource,
    home: Home,
    owner: i64,
    feed: impl FnOnce(&mut Importer) -> Result<(), StoreError>,
) -> Result<Imported, RawError> {
    let name = cut(&source.name);
    let mut importer = Importer {
        files,
        home,
        owner,
        collection: (!name.is_empty()).then_some(source.collection),
        next_place: history::next_place(files)?,
        first: None,
        numbered: HashMap::new(),
        imported: Imported::default(),
        error: None,
    };
    let fed = feed(&mut importer);
    importer
        .error
        .take()
        .map_or(fed.map_err(RawError::from), Err)?;
    if let Some((game, tree, numbers)) = importer.first.take() {
        (importer.home, importer.collection) = (Home::Own, None);
        importer.imported.only = Some(importer.write(game, tree.as_ref(), numbers)?);
    }
    let mut imported = importer.imported;
    if let Some(id) = importer
        .collection
        .filter(|_| imported.added + imported.known > 0)
    {
        let after = |last: i64, db| order::next(db, "collections", "added").map(|it| it.max(last));
        let added = files.each().try_fold(0, after)?;
        collections::merge(home.file(files), &CollectionRow { id, name, added })?;
        collections::recount(home.file(files))?;
        imported.collection = collections::list(files)?.into_iter().find(|it| it.id == id);
    }
    Ok(imported)
}

fn cut(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}
