//! Collections, and which games are in them.

use std::cmp::Reverse;

use reversi_model::{CollectionId, GameId};
use rusqlite::{Connection, Result, Row, params};

use crate::{files::Files, order};

/// Whether any collection holds the row of `games` at hand. One whose row is lost holds nothing.
pub(crate) const HOLDS_GAME: &str = "EXISTS (SELECT 1 FROM members
    CROSS JOIN collections ON collections.id = collection WHERE game = games.id)";

/// The games that were imported from one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// Its identity.
    pub id: CollectionId,
    /// Its name, which others may share.
    pub name: String,
    /// How many games it holds.
    pub games: u32,
}

pub(crate) struct CollectionRow {
    pub(crate) id: CollectionId,
    pub(crate) name: String,
    pub(crate) added: i64,
}

pub(crate) fn read(row: &Row) -> Result<CollectionRow> {
    Ok(CollectionRow {
        id: CollectionId(row.get(0)?),
        name: row.get(1)?,
        added: row.get(2)?,
    })
}

pub(crate) fn rows(db: &Connection) -> Result<Vec<CollectionRow>> {
    db.prepare("SELECT * FROM collections")?
        .query_map([], read)?
        .collect()
}

/// The collections that hold a game, the newest first.
pub(crate) fn list(files: Files) -> Result<Vec<Collection>> {
    let mut found = Vec::<(i64, Collection)>::new();
    for db in files.each() {
        let mut query = db.prepare("SELECT * FROM collections")?;
        for row in query.query_map([], |row| Ok((read(row)?, row.get(3)?)))? {
            let (CollectionRow { id, name, added }, games) = row?;
            if games > 0 && found.iter().all(|(_, other)| other.id != id) {
                found.push((added, Collection { id, name, games }));
            }
        }
    }
    found.sort_by_key(|(added, it)| (Reverse(*added), it.id));
    Ok(found.into_iter().map(|(_, it)| it).collect())
}

/// Brings each collection's size up to date. Counting a large one is too slow for every listing.
pub(crate) fn recount(db: &Connection) -> Result<()> {
    let mut count = db.prepare_cached(
        "UPDATE collections SET games = counted
         FROM (SELECT count(*) AS counted FROM members WHERE collection = ?1)
         WHERE id = ?1 AND games IS NOT counted",
    )?;
    (rows(db)?.iter()).try_for_each(|it| count.execute([it.id.0]).map(drop))
}

/// How many games a collection has in one file.
pub(crate) fn size(db: &Connection, id: CollectionId) -> Result<u32> {
    db.prepare_cached("SELECT coalesce(max(games), 0) FROM collections WHERE id = ?")?
        .query_row([id.0], |row| row.get(0))
}

pub(crate) fn exists(db: &Connection, id: CollectionId) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM collections WHERE id = ?")?
        .exists([id.0])
}

/// Keeps the earlier.
pub(crate) fn merge(db: &Connection, row: &CollectionRow) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO collections (id, name, added) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET name = ?2, added = ?3 WHERE (added, name) > (?3, ?2)",
    )?
    .execute(params![row.id.0, row.name, row.added])
    .map(drop)
}

pub(crate) fn add_member(db: &Connection, game: GameId, id: CollectionId) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO members (game, collection) VALUES (?, ?)")?
        .execute([game.0, id.0])
        .map(drop)
}

/// A collection's games in one file, in the order that they joined it.
pub(crate) fn members(db: &Connection, id: CollectionId) -> Result<Vec<GameId>> {
    db.prepare_cached("SELECT game FROM members WHERE collection = ? ORDER BY rowid")?
        .query_map([id.0], |row| row.get(0).map(GameId))?
        .collect()
}

/// Whether any collection of one file holds a game.
pub(crate) fn holds(db: &Connection, game: GameId) -> Result<bool> {
    let sql = "SELECT 1 FROM members CROSS JOIN collections ON id = collection WHERE game = ?";
    db.prepare_cached(sql)?.exists([game.0])
}

/// Those of `all` with the name and the games of `one`.
pub(crate) fn twins(files: Files, all: &[Collection], one: &Collection) -> Result<Vec<Collection>> {
    let mut twins = Vec::new();
    for other in all {
        let is_alike = other.id != one.id && (&other.name, other.games) == (&one.name, one.games);
        if is_alike && digest(files, other.id)? == digest(files, one.id)? {
            twins.push(other.clone());
        }
    }
    Ok(twins)
}

/// The same for the same games in any order.
fn digest(files: Files, id: CollectionId) -> Result<i64> {
    let mut sum = 0_i64;
    for db in files.each() {
        for game in members(db, id)? {
            // One round leaves the sums of small ids alike.
            let hash = order::hash(order::hash(game.0.to_le_bytes()).to_be_bytes());
            sum = sum.wrapping_add(hash);
        }
    }
    Ok(sum)
}
