//! Records to and from rows. Every game is replayed as it is read, so a bad row never gets out.

mod games;
pub(crate) mod old;

use std::error::Error;

use reversi_rules::{Game, Position, Side, Square};
use rusqlite::{Result, Row, types::Type};

pub(crate) use self::games::{Entry, Hold, MOVES, content, entry, write_game, write_open_game};

/// A game's start as it is stored: nothing for the usual one.
pub(crate) fn start_text(start: Position) -> String {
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
        // A long upgrade writes millions of these, for which `Display` is too slow.
        text.push((b'a' + square.column()).into());
        text.push((b'1' + square.row()).into());
    }
    text
}

/// The squares in a column, which need not make a game.
pub(crate) fn squares(row: &Row, column: usize) -> Result<Vec<Square>> {
    let mut squares = Vec::new();
    add_squares(row, column, &mut squares).map(|()| squares)
}

/// The same, after those of other rows.
pub(crate) fn add_squares(row: &Row, column: usize, squares: &mut Vec<Square>) -> Result<()> {
    let text = row.get_ref(column)?.as_bytes();
    let (names, rest) = text.map_err(|why| bad(column, why))?.as_chunks();
    let places = names
        .iter()
        .map(|[file, rank]| (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')));
    // Checking them all first leaves two loops without a branch, and a search reads millions.
    if places
        .clone()
        .fold(0, |all, (file, rank)| all | file | rank)
        >= 8
        || !rest.is_empty()
    {
        return Err(bad(column, "it names no square"));
    }
    squares.extend(
        places.map(|(file, rank)| Square::at(file & 7, rank & 7).expect("both are below 8")),
    );
    Ok(())
}

/// The error for a value that no version would have written.
pub(crate) fn bad(column: usize, why: impl Into<Box<dyn Error + Send + Sync>>) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, why.into())
}

pub(crate) fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str> {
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
pub(crate) fn game(row: &Row, column: usize) -> Result<Game> {
    let start = parse_start(text(row, column)?, column)?;
    Game::from_transcript(start, text(row, column + 1)?).map_err(|why| bad(column + 1, why))
}
