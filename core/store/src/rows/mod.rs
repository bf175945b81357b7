//! Records to and from rows. Every game is replayed as it is read, so a bad row never gets out.

mod games;

use std::{collections::BTreeMap, error::Error, fmt::Write};

use reversi_rules::{Game, Position, Side, Square, SquareSet};
use rusqlite::{Connection, OptionalExtension, Result, Row, params, types::Type};

pub(crate) use self::games::*;
use crate::PuzzleRecord;

/// A game's start as it is stored: nothing for the usual one.
fn start_text(start: Position) -> String {
    match start {
        Position::START => String::new(),
        start => start.to_string(),
    }
}

pub(crate) fn parse_start(text: &str, column: usize) -> Result<Position> {
    match text {
        "" => Ok(Position::START),
        start => start.parse().map_err(|why| bad(column, why)),
    }
}

/// Moves as they are stored, back to back.
pub(crate) fn squares_text(squares: &[Square]) -> String {
    let mut text = String::with_capacity(2 * squares.len());
    for square in squares {
        // Writing to a string cannot fail.
        let _ = write!(text, "{square}");
    }
    text
}

/// The error for a value that no version would have written.
pub(crate) fn bad(column: usize, why: impl Into<Box<dyn Error + Send + Sync>>) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, why.into())
}

fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str> {
    let value = row.get_ref(column)?;
    value.as_str().map_err(|why| bad(column, why))
}

/// The side that a column names.
pub(crate) fn side(row: &Row, column: usize) -> Result<Side> {
    let name = text(row, column)?;
    let side = Side::ALL.into_iter().find(|side| side.name() == name);
    side.ok_or_else(|| bad(column, "it names no side"))
}

/// The game whose start is in `column`, and whose moves are in the next.
fn game(row: &Row, column: usize) -> Result<Game> {
    let start = parse_start(text(row, column)?, column)?;
    Game::from_transcript(start, text(row, column + 1)?).map_err(|why| bad(column + 1, why))
}

pub(crate) fn setting(row: &Row) -> Result<(String, String)> {
    Ok((row.get(0)?, row.get(1)?))
}

pub(crate) fn settings(db: &Connection) -> Result<BTreeMap<String, String>> {
    db.prepare("SELECT * FROM settings")?
        .query_map([], setting)?
        .collect()
}

pub(crate) fn replace_setting(db: &Connection, key: &str, value: &str) -> Result<()> {
    db.execute("REPLACE INTO settings VALUES (?, ?)", [key, value])
        .map(drop)
}

pub(crate) fn reviewed(row: &Row) -> Result<(Game, String)> {
    Ok((game(row, 0)?, row.get(2)?))
}

pub(crate) fn review(db: &Connection, game: &Game) -> Result<Option<String>> {
    db.query_row(
        "SELECT json FROM reviews WHERE start = ? AND moves = ?",
        [start_text(game.start()), game.transcript()],
        |row| row.get(0),
    )
    .optional()
}

pub(crate) fn replace_review(db: &Connection, game: &Game, json: &str) -> Result<()> {
    db.prepare_cached("REPLACE INTO reviews VALUES (?, ?, ?)")?
        .execute([&start_text(game.start()), &game.transcript(), json])
        .map(drop)
}

pub(crate) fn puzzle(row: &Row) -> Result<PuzzleRecord> {
    Ok(PuzzleRecord {
        position: text(row, 0)?.parse().map_err(|why| bad(0, why))?,
        answers: SquareSet(row.get::<_, i64>(1)?.cast_unsigned()),
        step: row.get(2)?,
        due: row.get(3)?,
    })
}

pub(crate) fn puzzles(db: &Connection) -> Result<Vec<PuzzleRecord>> {
    db.prepare("SELECT * FROM puzzles ORDER BY rowid")?
        .query_map([], puzzle)?
        .collect()
}

/// Adds a puzzle, and says whether it is new.
pub(crate) fn insert_puzzle(db: &Connection, puzzle: &PuzzleRecord) -> Result<bool> {
    write_puzzle(
        db,
        "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?)",
        puzzle,
    )
}

pub(crate) fn replace_puzzle(db: &Connection, puzzle: &PuzzleRecord) -> Result<()> {
    let sql = "INSERT INTO puzzles VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT (position) DO UPDATE SET answers = ?2, step = ?3, due = ?4";
    write_puzzle(db, sql, puzzle).map(drop)
}

fn write_puzzle(db: &Connection, sql: &str, puzzle: &PuzzleRecord) -> Result<bool> {
    let written = db.prepare_cached(sql)?.execute(params![
        puzzle.position.to_string(),
        puzzle.answers.0.cast_signed(),
        puzzle.step,
        puzzle.due
    ])?;
    Ok(written > 0)
}
