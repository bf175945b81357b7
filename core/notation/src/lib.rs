//! Games and positions to and from text and files. `docs/reference/formats.md` describes each format.
//!
//! ```
//! use reversi_notation::{Format, read, write};
//!
//! let records = read(b"1. F5 D6 2. C3")?;
//! assert_eq!(write(&records[0], Format::Transcript), "f5d6c3\n");
//! # Ok::<(), reversi_notation::ReadError>(())
//! ```

mod board;
mod date;
mod decode;
mod draft;
mod ending;
mod error;
mod format;
mod ggf;
mod json;
mod packed;
mod pgn;
mod place;
mod properties;
mod reading;
mod record;
mod remark;
mod repair;
mod replay;
mod sgf;
mod table;
mod text;
mod tokens;
mod wthor;

pub use date::Date;
pub use decode::decode;
pub use ending::margin_in;
pub use error::{OtherGame, ReadError};
pub use format::{Format, UnknownFormat};
pub use packed::{Survey, survey};
pub use reading::{Item, Reading, ScoreSheet};
pub use record::Record;
pub use remark::{Omission, Remark};
pub use repair::{Repair, Slip, repairs};
pub use wthor::{NameKind, NameList, Names, NotNames, WthorNumbers};

use std::ops::ControlFlow;

use reading::{Halt, Records, Sink};

/// The largest input that [`read_each`] accepts, packed or unpacked: 64 MB.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
/// The deepest nesting of variations, arrays or objects that [`read_each`] accepts.
pub const MAX_DEPTH: usize = 100;
/// The most games that [`read_each`] accepts. It bounds the work that a file of tiny games can cause.
pub const MAX_GAMES: usize = 1_000_000;
/// The most files in a ZIP that [`read_each`] accepts.
pub const MAX_FILES: usize = 20_000;

/// Reads the games or positions of a file or of pasted text one at a time, recognising the format
/// by content.
///
/// `each` is given every [`Item`], with the share of the input read so far, from 0 to 1. Reading
/// fails only if there is neither a good game nor a list of names, or if the input is over a limit;
/// `each` may have been called by then. After a `Break` it succeeds.
///
/// UTF-8 and WTHOR files are read in place. Text in another encoding is first copied as UTF-8, and
/// a ZIP is unpacked in memory, one file at a time.
pub fn read_each(
    bytes: &[u8],
    mut each: impl FnMut(Item, f32) -> ControlFlow<()>,
) -> Result<(), ReadError> {
    let mut sink = Sink::new(&mut each);
    let outcome = if bytes.len() > MAX_BYTES {
        Err(ReadError::TooLarge.into())
    } else if packed::recognises(bytes) {
        packed::read(bytes, &mut sink)
    } else {
        read_items(bytes, None, &mut sink)
    };
    sink.finish(outcome)
}

/// As [`read_each`], but the first bad game fails the whole input, and only games are given.
pub fn read_strictly(bytes: &[u8], mut each: impl FnMut(Record)) -> Result<(), ReadError> {
    let (mut names, mut outcome) = (Names::default(), Err(ReadError::OnlyNames));
    read_each(bytes, |item, _| {
        match item {
            Item::Game(record) => {
                each(names.given_to(record));
                outcome = Ok(());
            }
            Item::Bad(error) => {
                // A fault in the first game may be the whole file's, so that one goes unnumbered.
                outcome = Err(match outcome {
                    Ok(()) => error,
                    Err(_) => error.into_cause(),
                });
                return ControlFlow::Break(());
            }
            Item::Names(list) => names.add(list),
            Item::Remark(_) => {}
        }
        ControlFlow::Continue(())
    })?;
    outcome
}

/// Collects what [`read_strictly`] gives, for input known to be small. The list is never empty.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    let mut records = Vec::new();
    read_strictly(bytes, |record| records.push(record))?;
    Ok(records)
}

/// Collects what [`read_each`] gives, for input known to be small.
pub fn read_all(bytes: &[u8]) -> Result<Reading, ReadError> {
    let (mut names, mut reading) = (Names::default(), Reading::default());
    read_each(bytes, |item, _| {
        match item {
            Item::Game(record) => reading.records.push(names.given_to(record)),
            Item::Bad(error) => reading.errors.push(error),
            Item::Remark(remark) => reading.remarks.push(remark),
            Item::Names(list) => names.add(list),
        }
        ControlFlow::Continue(())
    })?;
    match reading.records.is_empty() {
        true => Err(ReadError::OnlyNames),
        false => Ok(reading),
    }
}

/// The moves as written, if the input holds exactly one game and nothing but its moves is wrong.
pub fn read_score_sheet(bytes: &[u8]) -> Option<ScoreSheet> {
    let mut only = None;
    let mut keep = |draft, _| match only.replace(draft) {
        None => Ok(()),
        Some(_) => Err(Halt::Enough),
    };
    let is_plain = bytes.len() <= MAX_BYTES && !packed::recognises(bytes);
    is_plain.then(|| read_file(bytes, false, &mut keep).ok())??;
    let mut sheet = only?.sheet()?;
    sheet.margin = sheet.margin.or_else(|| margin_in(&decode(bytes).ok()?));
    Some(sheet)
}

/// `file` is the name of one among others in a ZIP.
fn read_items(bytes: &[u8], file: Option<&str>, sink: &mut Sink) -> Result<(), Halt> {
    if let Ok(names) = NameList::read(bytes) {
        return sink.give(Item::Names(names), 1.0);
    }
    read_file(bytes, file.is_some(), &mut |draft, share| {
        sink.take(draft, file, share)
    })
}

fn read_file(bytes: &[u8], is_packed: bool, each: reading::Each) -> Result<(), Halt> {
    if wthor::recognises(bytes) {
        return wthor::read(bytes, &mut Records::new(bytes, each));
    }
    let text = decode(bytes)?;
    read_text(&text, is_packed, &mut Records::new(text.as_bytes(), each))
}

/// Writes one game, ending in a newline. Several written one after another make a file of games.
///
/// Every format's main line is the game as played. A record with neither a move nor an ending is an
/// analysis board, and the main line of its tree is written as the game.
pub fn write(record: &Record, format: Format) -> String {
    let record = &*record.as_written();
    match format {
        Format::Transcript => text::write(&record.game),
        Format::Ggf => ggf::write(record),
        Format::Sgf => sgf::write(record),
        Format::Pgn => pgn::write(record),
    }
}

/// The first structure in the text decides its format, so that a title above it changes nothing
/// and nothing inside it, such as a player's name, can pass for another format.
fn read_text(text: &str, is_packed: bool, records: &mut Records) -> Result<(), Halt> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty.into());
    } else if let Some(table) = table::Table::find(text) {
        return table.read(records);
    }
    let mut brackets = 0;
    for (at, byte) in text.bytes().enumerate() {
        if !matches!(byte, b'(' | b'[' | b'{') {
            if !byte.is_ascii_whitespace() {
                brackets = 0;
            }
            continue;
        }
        let rest = &text[at..];
        brackets += 1;
        if brackets > MAX_DEPTH {
            return Err(ReadError::TooDeep.into());
        } else if properties::starts(rest) {
            return properties::read(text, records);
        } else if pgn::starts(rest) {
            return pgn::read(rest, "", records);
        } else if json::starts(rest) {
            return json::read(rest, records);
        }
    }
    match pgn::untagged_start(text).filter(|_| !text::lists_positions(text)) {
        Some(at) => pgn::read(&text[at..], &text[..at], records),
        None => text::read(text, is_packed, records),
    }
}
