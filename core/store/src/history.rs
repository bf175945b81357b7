//! Reading the games that are over, or were played elsewhere.

use std::collections::HashSet;

use reversi_model::{GameId, SavedGame};
use rusqlite::{Connection, OptionalExtension, Result};

use crate::{
    files::Files,
    order,
    players::Who,
    rows::{self, Entry},
    wthor_names,
};

/// When a game was added, and which it is.
pub(crate) type Place = (i64, GameId);

/// A part of one player's history. Each has an index in order of time, so that no player's list
/// reads another's games.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Owned,
    AsGuest,
    Imported,
    /// Those of the imported games that need no collection.
    ImportedAlone,
}

impl Part {
    /// What follows `FROM`, ending in a condition.
    pub(crate) fn rows(self, who: Who) -> String {
        let (owner, id) = (who.owner, who.id.0);
        let rows = match self {
            Self::Owned => &format!("by_owner WHERE opponent != 'imported' AND owner = {owner}"),
            Self::AsGuest => &format!("by_guest WHERE guest = {id}"),
            Self::Imported => "imported WHERE opponent = 'imported'",
            Self::ImportedAlone => "imported_alone WHERE opponent = 'imported' AND hold = 2",
        };
        format!("games INDEXED BY games_{rows}")
    }
}

/// Each file's places as one list without doubles, the game added last first.
pub(crate) fn in_order(by_file: Vec<Vec<Place>>) -> Vec<Place> {
    let mut by_file = by_file.into_iter();
    let mut places = by_file.next().unwrap_or_default();
    for archived in by_file.filter(|places| !places.is_empty()) {
        let own: HashSet<GameId> = places.iter().map(|place| place.1).collect();
        places.extend(archived.into_iter().filter(|place| !own.contains(&place.1)));
    }
    places.sort_by(|a, b| b.cmp(a));
    places.dedup();
    places
}

pub(crate) fn games_at(
    files: Files,
    who: Who,
    places: &[Place],
    offset: u32,
    limit: u32,
) -> Result<Vec<SavedGame>> {
    let page = places.iter().skip(offset as usize).take(limit as usize);
    page.filter_map(|place| game(files, who, place.1).transpose())
        .collect()
}

pub(crate) fn count(files: Files, who: Who) -> Result<u32> {
    let rows = |db: &Connection, rows: &str| -> Result<u32> {
        db.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| {
            row.get(0)
        })
    };
    let parts = [Part::Owned, Part::AsGuest, Part::Imported];
    let mut count = (parts.iter().map(|it| rows(files.own, &it.rows(who)))).sum::<Result<u32>>()?;
    if let Some(archive) = files.archive {
        count += rows(archive, "games")?;
        let imported = format!("SELECT id FROM {}", Part::Imported.rows(who));
        let mut query = files.own.prepare(&imported)?;
        for id in query.query_map([], |row| row.get(0))? {
            count = count.saturating_sub(has(archive, GameId(id?))?.into());
        }
    }
    Ok(count)
}

pub(crate) fn with_own_side(db: &Connection, owner: i64, limit: u32) -> Result<Vec<SavedGame>> {
    db.prepare(
        "SELECT * FROM games INDEXED BY games_with_a_side
         WHERE owner = ? AND (player IS NOT NULL OR own_side IS NOT NULL)
         ORDER BY added DESC LIMIT ?",
    )?
    .query_map([owner, limit.into()], |row| {
        Ok(named(db, rows::entry(row)?)?.game)
    })?
    .collect()
}

pub(crate) fn game(files: Files, who: Who, id: GameId) -> Result<Option<SavedGame>> {
    let found = files.each().find_map(|db| entry(db, id).transpose());
    let found = found.map(|entry| named(files.own, entry?));
    Ok(found.transpose()?.and_then(|entry| entry.seen_by(who)))
}

fn named(own: &Connection, mut entry: Entry) -> Result<Entry> {
    wthor_names::fill(own, &mut entry).map(|()| entry)
}

fn entry(db: &Connection, id: GameId) -> Result<Option<Entry>> {
    db.prepare_cached("SELECT * FROM games WHERE id = ?")?
        .query_row([id.0], rows::entry)
        .optional()
}

pub(crate) fn has(db: &Connection, id: GameId) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM games WHERE id = ?")?
        .exists([id.0])
}

/// A place after every game in both files.
pub(crate) fn next_place(files: Files) -> Result<i64> {
    // Each of these is one step in an index.
    let sql = "SELECT max(last) FROM (
        SELECT max(added) AS last FROM games WHERE opponent = 'imported' UNION ALL
        SELECT (SELECT max(added) FROM games INDEXED BY games_by_owner WHERE opponent != 'imported'
                AND owner = iif(is_first, 0, players.id)) FROM players)";
    (files.each()).try_fold(order::now(), |next, db| {
        let last: Option<i64> = db.prepare_cached(sql)?.query_row([], |row| row.get(0))?;
        Ok(next.max(last.unwrap_or(0).saturating_add(1)))
    })
}
