//! The games that can be played on. Every one but a player's last is in progress.

use std::collections::HashMap;

use reversi_model::GameId;
use reversi_rules::Square;
use rusqlite::{Connection, OptionalExtension, Result};

use crate::{
    compare::{self, covers, is_outrun},
    endings, families,
    files::Files,
    lines, order,
    players::{Roster, Who},
    rows::{self, Entry},
};

/// Each game's moves as one handle last loaded or wrote them. Any others are another process's.
pub(crate) type Lines = HashMap<GameId, Vec<Square>>;

pub(crate) fn last(db: &Connection, who: Who) -> Result<Option<Entry>> {
    db.prepare_cached(
        "SELECT * FROM open_games
         WHERE id = (SELECT id FROM open_games WHERE coalesce(owner, 0) = ? OR guest = ?
                     ORDER BY added DESC, id DESC LIMIT 1)",
    )?
    .query_row([who.owner, who.id.0], rows::entry)
    .optional()
}

/// Every player's games in progress, the one saved last first.
pub(crate) fn in_progress(db: &Connection) -> Result<Vec<Entry>> {
    let mut entries = db
        .prepare_cached("SELECT * FROM open_games")?
        .query_map([], rows::entry)?
        .collect::<Result<Vec<_>>>()?;
    entries.sort_by_key(|it| (it.added, it.game.id));
    entries.retain(|it| it.game.is_in_progress());
    entries.reverse();
    Ok(entries)
}

pub(crate) fn next_place(db: &Connection) -> Result<i64> {
    order::next(db, "open_games", "added")
}

/// Adds or updates a game, and makes it its players' last. Returns the idle games that it has displaced.
pub(crate) fn save(
    db: &Connection,
    roster: &Roster,
    mut new: Entry,
    known: &mut Lines,
) -> Result<Vec<Entry>> {
    let game = &new.game.clone();
    let (id, family) = (game.id, game.family);
    let ways = families::ways(db, family)?;
    let mut idle = Vec::new();
    for who in roster.each().filter(|who| who.plays_in(&new)) {
        idle.extend(take_idle_last(db, who)?);
    }
    for mut way in ways {
        let kept = &way.game;
        if kept.id == id {
            compare::inherit(&mut new, &way);
            let is_known = known.get(&id).is_some_and(|line| line == kept.game.line());
            if !is_known && !covers(game, kept) && kept.is_in_progress() {
                families::fork(db, &mut way.game)?;
                rows::write_open_game(db, &way)?;
            }
        } else if covers(game, kept) && family == id {
            // Two processes that take turns would otherwise leave a fork at every move.
            compare::inherit(&mut new, &way);
            delete(db, kept.id)?;
        }
    }
    known.insert(id, game.game.line().to_vec());
    rows::write_open_game(db, &new)?;
    Ok(idle)
}

/// Removes the last game if it is not in progress, since another is about to take its place.
pub(crate) fn take_idle_last(db: &Connection, who: Who) -> Result<Option<Entry>> {
    let idle = last(db, who)?.filter(|last| !last.game.is_in_progress());
    if let Some(idle) = &idle {
        delete(db, idle.game.id)?;
    }
    Ok(idle)
}

/// Moves an idle game to the history if its notes would otherwise have no game, and says whether it did.
pub(crate) fn retire(db: &Connection, mut idle: Entry) -> Result<bool> {
    if families::is_in(db, idle.game.family)? {
        return Ok(false);
    }
    if !lines::has_any(db, &idle.game)? {
        return lines::delete(db, idle.game.family).map(|()| false);
    }
    idle.set_counted(None);
    idle.set_rated(None);
    Ok(endings::merge(Files::only(db), idle, [true, false])?.is_new)
}

/// Merges a game in progress. Of a family's ways, those stay that no other has every move of.
pub(crate) fn merge(db: &Connection, mut theirs: Entry) -> Result<()> {
    let family = theirs.game.family;
    let endings = families::endings(db, family)?;
    if let Some(ended) = endings.iter().find(|it| is_outrun(&theirs.game, &it.game)) {
        return share_again(db, "games", ended, &theirs);
    }
    endings::drop_stubs(db, endings, &theirs.game)?;
    let mut ways = families::ways(db, family)?;
    ways.retain(|ours| ours.game.is_in_progress());
    let (behind, others): (Vec<_>, Vec<_>) =
        (ways.into_iter()).partition(|ours| covers(&theirs.game, &ours.game));
    if let Some(further) = others.iter().find(|it| covers(&it.game, &theirs.game)) {
        return share_again(db, "open_games", further, &theirs);
    }
    if behind.is_empty() && others.iter().any(|ours| ours.game.id == theirs.game.id) {
        families::fork(db, &mut theirs.game)?;
    }
    // It takes the id of the latest that it replaces, which may be on the board.
    for mut ours in behind.into_iter().rev() {
        delete(db, ours.game.id)?;
        if covers(&ours.game, &theirs.game) {
            theirs = compare::join_ways(ours, theirs);
        } else {
            compare::share_players(&mut ours, &mut theirs);
            compare::inherit(&mut theirs, &ours);
            theirs.game.id = ours.game.id;
        }
    }
    rows::write_open_game(db, &theirs)
}

/// Our game has gone further than the `early` copy, which may still have a player who was deleted here.
fn share_again(db: &Connection, table: &str, ours: &Entry, early: &Entry) -> Result<()> {
    if let (None, Some(guest)) = (ours.game.guest, early.game.guest) {
        let sql = format!("UPDATE {table} SET owner = ?, guest = ? WHERE id = ?");
        db.execute(&sql, [early.owner, guest.0, ours.game.id.0])?;
    }
    Ok(())
}

/// Removes the games in progress that are early copies of one that has ended.
pub(crate) fn drop_outrun(db: &Connection) -> Result<()> {
    for Entry { game: open, .. } in in_progress(db)? {
        let endings = families::endings(db, open.family)?;
        if endings.iter().any(|ended| is_outrun(&open, &ended.game)) {
            delete(db, open.id)?;
        }
    }
    Ok(())
}

pub(crate) fn make_last(db: &Connection, who: Who, id: GameId) -> Result<()> {
    if last(db, who)?.is_some_and(|last| last.game.id != id) {
        let sql = "UPDATE open_games SET added = ? WHERE id = ?";
        db.execute(sql, [next_place(db)?, id.0])?;
    }
    Ok(())
}

pub(crate) fn delete(db: &Connection, id: GameId) -> Result<()> {
    db.prepare_cached("DELETE FROM open_games WHERE id = ?")?
        .execute([id.0])
        .map(drop)
}
