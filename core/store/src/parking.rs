//! For callers that know of only one saved game. `Change::SaveGame` and `Store::restore` keep a
//! second game in progress where those callers can see it: *parked* in the history, uncounted.

use rusqlite::{Connection, Result, params};

use crate::{
    GameId, GameRecord, StoredGame, history, open_games, order,
    rows::{self, Entry},
    write::Known,
};

/// Puts `record` in the last game's place.
pub(crate) fn replace_last(db: &Connection, record: &GameRecord, known: &mut Known) -> Result<()> {
    let mut game = StoredGame::new(record.clone());
    if let Some(last) = open_games::last(db)? {
        let is_ours =
            known.saved_game.as_ref() == Some(&last.record) || record.continues(&last.record);
        if !is_ours {
            park(db, &last, history::next_place(db)?)?;
        }
        // The history cannot hold a game whose moves are all undone, so that one stays open.
        if is_ours || last.record.is_in_progress() {
            open_games::delete(db, last.record.id)?;
        }
        if last.record.id == record.id {
            game.details = last.details;
        }
    }
    known.saved_game = Some(record.clone());
    open_games::save(db, &game, &mut known.lines)
}

/// Parks a game in progress, and says whether that added a game.
///
/// The copy has an id of its own, because whoever is playing the game may yet finish it, and that
/// result must count.
pub(crate) fn park(db: &Connection, game: &StoredGame, added: i64) -> Result<bool> {
    let record = &game.record;
    if !record.is_in_progress() || is_in_history(db, record)? {
        return Ok(false);
    }
    drop_copies_up_to(db, record.id, &record.game.transcript())?;
    let moves = record.game.moves().iter().map(|square| square.index());
    let mut copy = game.clone();
    copy.record.id = GameId(order::hash(
        record.id.0.to_le_bytes().into_iter().chain(moves),
    ));
    copy.record.counts = false;
    let entry = Entry {
        game: copy,
        added,
        parked_from: Some(record.id),
    };
    rows::replace_entry(db, &entry)?;
    Ok(true)
}

/// Whether the history has this game, at least as far as it has been played.
fn is_in_history(db: &Connection, record: &GameRecord) -> Result<bool> {
    db.query_row(
        "SELECT EXISTS (SELECT 1 FROM games WHERE (id = ?1 OR parked_from = ?1)
                        AND substr(moves, 1, length(?2)) = ?2)",
        params![record.id.0, record.game.transcript()],
        |row| row.get(0),
    )
}

/// Drops the parked copies that a game has caught up with.
pub(crate) fn drop_copies(db: &Connection, record: &GameRecord) -> Result<()> {
    drop_copies_up_to(db, record.id, &rows::squares_text(record.game.line()))
}

fn drop_copies_up_to(db: &Connection, id: GameId, moves: &str) -> Result<()> {
    db.prepare_cached(
        "DELETE FROM games WHERE parked_from = ? AND moves = substr(?, 1, length(moves))",
    )?
    .execute(params![id.0, moves])
    .map(drop)
}
