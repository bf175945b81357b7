//! Which file a collection goes into. The player's must stay small enough for a phone's own backup.

use std::collections::HashMap;

use reversi_model::CollectionId;
use rusqlite::{Connection, Result};

use crate::{collections, files::Files, schema::PAGE_SIZE, tables};

/// No collection goes into a player's file of this size.
const FULL: u64 = 10_000_000;

/// The largest source that goes there, and about as many games as it has if they are transcripts.
const SMALL_SOURCE: u64 = 256 << 10;
const SMALL_COLLECTION: u64 = 2_000;

/// What a tournament game takes, with its indexes.
const BYTES_PER_GAME: u64 = 350;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Home {
    Own,
    Archive,
}

impl Home {
    pub(crate) fn file(self, files: Files<'_>) -> &Connection {
        let archive = files.archive.filter(|_| self == Self::Archive);
        archive.unwrap_or(files.own)
    }
}

/// How much more the player's file takes.
pub(crate) fn room(own: &Connection) -> Result<u64> {
    let pages: u32 = own.pragma_query_value(None, "page_count", |row| row.get(0))?;
    Ok(FULL.saturating_sub(u64::from(pages) * PAGE_SIZE as u64))
}

/// Where a collection is already.
fn present(files: Files, id: CollectionId) -> Result<Option<Home>> {
    for (db, home) in files.each().zip([Home::Own, Home::Archive]) {
        if collections::exists(db, id)? {
            return Ok(Some(home));
        }
    }
    Ok(None)
}

pub(crate) fn for_import(files: Files, id: CollectionId, bytes: u64) -> Result<Home> {
    let fits = bytes <= SMALL_SOURCE && id != CollectionId::WTHOR && room(files.own)? > 0;
    Ok(present(files, id)?.unwrap_or(if fits { Home::Own } else { Home::Archive }))
}

/// The home of each collection in a backup or an old file.
#[derive(Clone)]
pub(crate) struct Homes(HashMap<CollectionId, Home>);

impl Homes {
    pub(crate) fn choose(files: Files, source: &Connection) -> Result<Self> {
        Self::for_sizes(files, &tables::collection_sizes(source)?)
    }

    /// `sizes` has the smallest first, so that as many as can be are in the player's file.
    pub(crate) fn for_sizes(files: Files, sizes: &[(CollectionId, u32)]) -> Result<Self> {
        let (mut homes, mut room) = (HashMap::new(), room(files.own)?);
        for &(id, games) in sizes {
            let home = match present(files, id)? {
                Some(home) => home,
                // It will grow.
                None if id == CollectionId::WTHOR => Home::Archive,
                None if u64::from(games) > SMALL_COLLECTION || room == 0 => Home::Archive,
                None => {
                    room = room.saturating_sub(u64::from(games) * BYTES_PER_GAME);
                    Home::Own
                }
            };
            homes.insert(id, home);
        }
        Ok(Self(homes))
    }

    /// Nothing for a collection that is empty, or whose row is lost.
    pub(crate) fn of(&self, id: CollectionId) -> Option<Home> {
        self.0.get(&id).copied()
    }

    pub(crate) fn needs_archive(&self) -> bool {
        self.0.values().any(|&home| home == Home::Archive)
    }
}
