//! The names that WTHOR's numbers for players and tournaments stand for.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::{folding, rows::Entry};

/// What one of WTHOR's numbers stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbered {
    /// A player.
    Player,
    /// A tournament.
    Event,
}

impl Numbered {
    /// Those of [`Entry::numbers`].
    pub(crate) const OF_A_GAME: [Self; 3] = [Self::Player, Self::Player, Self::Event];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Event => "event",
        }
    }
}

pub(crate) struct WthorName {
    kind: String,
    number: u32,
    name: String,
    changed: i64,
}

impl WthorName {
    pub(crate) fn new(kind: Numbered, number: u16, name: String, changed: i64) -> Self {
        Self {
            kind: kind.name().into(),
            number: number.into(),
            name,
            changed,
        }
    }
}

/// Gives a game the names that its numbers stand for. They are never stored with it, so they may
/// come later, or be corrected.
pub(crate) fn fill(own: &Connection, entry: &mut Entry) -> Result<()> {
    let game = &mut entry.game;
    let names = [&mut game.names.dark, &mut game.names.light, &mut game.event];
    for ((name, number), kind) in names
        .into_iter()
        .zip(entry.numbers)
        .zip(Numbered::OF_A_GAME)
    {
        if let Some(number) = number.filter(|_| name.is_empty()) {
            let found = own
                .prepare_cached("SELECT name FROM wthor_names WHERE kind = ? AND number = ?")?
                .query_row(params![kind.name(), number], |row| row.get(0));
            *name = found.optional()?.unwrap_or_default();
        }
    }
    Ok(())
}

pub(crate) fn read(row: &Row) -> Result<WthorName> {
    Ok(WthorName {
        kind: row.get(0)?,
        number: row.get(1)?,
        name: row.get(2)?,
        changed: row.get(3)?,
    })
}

/// Keeps the later name.
pub(crate) fn merge(db: &Connection, row: &WthorName) -> Result<()> {
    let folded = folding::stored(&row.name);
    db.prepare_cached(
        "INSERT INTO wthor_names (kind, number, name, changed, folded) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET name = ?3, changed = ?4, folded = ?5
         WHERE (changed, name) < (?4, ?3)",
    )?
    .execute(params![row.kind, row.number, row.name, row.changed, folded])
    .map(drop)
}
