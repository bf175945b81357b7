//! How far the player has come in lessons, puzzles and drills, and what they have left half done.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result, Row, params};

use crate::order;

/// What a piece of progress is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProgressKind {
    /// A lesson.
    Lesson,
    /// A puzzle that comes with the app.
    Puzzle,
    /// A drill.
    Drill,
    /// The puzzle of a day.
    Daily,
    /// Work that is saved as it changes, such as a score sheet.
    Draft,
    /// Something that the player is told, or asked, once.
    Notice,
    /// A move of the player's repertoire.
    Repertoire,
}

impl ProgressKind {
    const fn name(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Puzzle => "puzzle",
            Self::Drill => "drill",
            Self::Daily => "daily",
            Self::Draft => "draft",
            Self::Notice => "notice",
            Self::Repertoire => "repertoire",
        }
    }
}

pub(crate) struct ProgressRow {
    /// Any name will do, so that a later version's kinds are carried along.
    kind: String,
    key: String,
    json: String,
    /// When it last changed, in Unix milliseconds.
    changed: i64,
    pub(crate) owner: i64,
}

impl ProgressRow {
    pub(crate) fn new(kind: ProgressKind, key: &str, json: &str, changed: i64) -> Self {
        Self {
            kind: kind.name().into(),
            key: key.into(),
            json: json.into(),
            changed,
            owner: 0,
        }
    }
}

pub(crate) fn read_for(row: &Row, owner: i64) -> Result<ProgressRow> {
    Ok(ProgressRow {
        kind: row.get(0)?,
        key: row.get(1)?,
        json: row.get(2)?,
        changed: row.get(3)?,
        owner,
    })
}

pub(crate) fn list(
    db: &Connection,
    owner: i64,
    kind: ProgressKind,
) -> Result<BTreeMap<String, String>> {
    db.prepare("SELECT key, json FROM progress WHERE owner = ? AND kind = ?")?
        .query_map(params![owner, kind.name()], |row| row.try_into())?
        .collect()
}

/// A change made here is later than the one that it replaces, whatever the clock says.
pub(crate) fn set(
    db: &Connection,
    owner: i64,
    kind: ProgressKind,
    key: &str,
    json: &str,
) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO progress (kind, key, json, changed, owner) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET json = ?3, changed = max(?4, changed + 1) WHERE json != ?3",
    )?
    .execute(params![kind.name(), key, json, order::now(), owner])
    .map(drop)
}

pub(crate) fn remove(db: &Connection, owner: i64, kind: ProgressKind, key: &str) -> Result<()> {
    db.prepare_cached("DELETE FROM progress WHERE owner = ? AND kind = ? AND key = ?")?
        .execute(params![owner, kind.name(), key])
        .map(drop)
}

/// Keeps whichever changed later.
pub(crate) fn merge(db: &Connection, row: &ProgressRow) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO progress (kind, key, json, changed, owner) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET json = ?3, changed = ?4 WHERE (changed, json) < (?4, ?3)",
    )?
    .execute(params![row.kind, row.key, row.json, row.changed, row.owner])
    .map(drop)
}
