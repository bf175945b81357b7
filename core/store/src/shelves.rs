//! Listing the history, or the player's own part of it, from the indexes alone.

use reversi_model::{CollectionId, GameId};
use rusqlite::{Connection, Result};

use crate::{
    collections,
    files::Files,
    history::{self, Part, Place},
    players::Who,
    rows::Hold,
};

/// A part of the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    /// Every game.
    #[default]
    All,
    /// The games played here, those imported one by one, and any that no collection holds.
    Own,
    /// One collection.
    Collection(CollectionId),
}

/// All of the games, or at least the `latest`, the game added last first.
pub(crate) fn places(
    files: Files,
    who: Who,
    own_only: bool,
    latest: Option<u32>,
) -> Result<Vec<Place>> {
    let of_file = |db| of_file(files, db, who, own_only, latest);
    Ok(history::in_order(
        files.each().map(of_file).collect::<Result<_>>()?,
    ))
}

fn of_file(
    files: Files,
    db: &Connection,
    who: Who,
    own_only: bool,
    latest: Option<u32>,
) -> Result<Vec<Place>> {
    let parts: &[Part] = match own_only {
        _ if std::ptr::eq(db, files.own) => &[Part::Owned, Part::AsGuest, Part::Imported],
        true => &[Part::ImportedAlone],
        false => &[Part::Imported],
    };
    let mut places = Vec::new();
    for &part in parts {
        let mut query = db.prepare(&query(who, part, own_only))?;
        let mut rows = query.query([])?;
        let enough = places
            .len()
            .saturating_add(latest.unwrap_or(u32::MAX) as usize);
        while places.len() < enough
            && let Some(row) = rows.next()?
        {
            let id = GameId(row.get(1)?);
            let is_on_shelf = match files.archive {
                Some(archive) if own_only => row.get(2)? || !collections::holds(archive, id)?,
                _ => true,
            };
            if is_on_shelf {
                places.push((row.get(0)?, id));
            }
        }
    }
    Ok(places)
}

/// Selects a game's place, and whether it is held on the player's shelf.
fn query(who: Who, part: Part, own_only: bool) -> String {
    let is_held = match part {
        Part::Imported => format!("hold IS {}", Hold::Shelf as u8),
        Part::Owned | Part::AsGuest | Part::ImportedAlone => "1".into(),
    };
    let mut rows = part.rows(who);
    if own_only && part == Part::Imported {
        rows += &format!(" AND ({is_held} OR NOT {})", collections::HOLDS_GAME);
    }
    format!("SELECT added, id, {is_held} FROM {rows} ORDER BY added DESC, id DESC")
}

#[cfg(test)]
mod tests {
    use reversi_model::PlayerId;

    use super::*;
    use crate::schema::{FORMAT, in_memory};

    #[test]
    fn the_newest_games_come_from_an_index_without_sorting() {
        let (db, who) = (
            in_memory(FORMAT).unwrap(),
            Who::new(PlayerId(5), PlayerId(6)),
        );
        for (part, start) in [
            (Part::Owned, "games_by_owner (owner=?)"),
            (Part::AsGuest, "games_by_guest (guest=?)"),
            (Part::Imported, "games_imported"),
            (Part::ImportedAlone, "games_imported_alone"),
        ] {
            let sql = format!("EXPLAIN QUERY PLAN {}", query(who, part, true));
            let mut plan = db.prepare(&sql).unwrap();
            let steps = plan.query_map([], |row| row.get::<_, String>(3)).unwrap();
            let steps = Vec::from_iter(steps.map(Result::unwrap));
            assert!(steps[0].ends_with(start), "{steps:?}");
            let is_slow = |it: &String| it.contains("TEMP") || it.contains("SCAN");
            assert!(!steps[1..].iter().any(is_slow), "{steps:?}");
        }
    }
}
