//! Ids and places that the store chooses.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, Result};

/// The time in Unix milliseconds.
pub(crate) fn now() -> i64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    now.map_or(0, |now| now.as_millis() as i64)
}

/// A time after every other in a column, even when the clock has been set back.
pub(crate) fn next(db: &Connection, table: &'static str, column: &'static str) -> Result<i64> {
    let last: Option<i64> = db
        .prepare_cached(&format!("SELECT max({column}) FROM {table}"))?
        .query_row([], |row| row.get(0))?;
    Ok(now().max(last.unwrap_or(0).saturating_add(1)))
}

/// FNV-1a, which is the same on every device and in every version.
pub(crate) fn hash(bytes: impl IntoIterator<Item = u8>) -> i64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, step);
    hash.cast_signed()
}
