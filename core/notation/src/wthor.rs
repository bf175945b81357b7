//! The WTHOR tournament archive: files of games, which only number their players and tournaments,
//! and the two lists that name them.

use encoding_rs::WINDOWS_1252;
use reversi_rules::{BySide, Square};

use crate::{
    Date, ReadError, Record,
    draft::Draft,
    ending,
    reading::{Halt, Records},
    record::player_name,
};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
/// Before the moves come the tournament, the two players and two scores.
const FIRST_MOVE: usize = 8;

/// What a list names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    /// `WTHOR.JOU`.
    Players,
    /// `WTHOR.TRN`.
    Events,
}

/// One of the archive's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameList {
    /// Which.
    pub kind: NameKind,
    /// The day on which the file was made, if it says.
    pub made: Option<Date>,
    /// Each name at its number. The archive's `???` is none.
    pub names: Vec<Option<String>>,
}

/// A file that is no [`NameList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this is not WTHOR's list of players or tournaments (WTHOR.JOU, WTHOR.TRN), or it is cut off"
)]
pub struct NotNames;

impl NameList {
    /// Reads a list. Only the length of its entries tells its kind.
    pub fn read(bytes: &[u8]) -> Result<Self, NotNames> {
        let (header, body) = bytes.split_first_chunk().ok_or(NotNames)?;
        let count = stated_names(header).ok_or(NotNames)?;
        let kinds = [(NameKind::Players, 20), (NameKind::Events, 26)];
        let (kind, width) = (kinds.into_iter())
            .find(|(_, width)| body.len() == count * width)
            .ok_or(NotNames)?;
        let names = body.chunks(width).map(|field| {
            let name = field.split(|&byte| byte == 0).next()?;
            player_name(&WINDOWS_1252.decode_without_bom_handling(name).0)
                .filter(|name| name != "???")
        });
        let year = 100 * u16::from(header[0]) + u16::from(header[1]);
        Ok(Self {
            kind,
            made: Date::new(year, header[2], header[3]),
            names: names.collect(),
        })
    }
}

/// A game's places in the two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WthorNumbers {
    /// In the list of players.
    pub players: BySide<u16>,
    /// In the list of tournaments.
    pub event: u16,
}

/// The lists at hand.
#[derive(Clone, Debug, Default)]
pub struct Names {
    players: Vec<Option<String>>,
    events: Vec<Option<String>>,
}

impl Names {
    /// Takes a list in place of any other of its kind.
    pub fn add(&mut self, list: NameList) {
        match list.kind {
            NameKind::Players => self.players = list.names,
            NameKind::Events => self.events = list.names,
        }
    }

    /// The record with the names that its numbers stand for.
    pub fn given_to(&self, mut record: Record) -> Record {
        let name = |list: &[Option<String>], number: u16| list.get(usize::from(number))?.clone();
        if let Some(numbers) = record.wthor {
            record.names = numbers.players.map(|number| name(&self.players, number));
            record.event = name(&self.events, numbers.event);
        }
        record
    }
}

/// Whether a file starts as a list of names does.
pub fn starts_names(bytes: &[u8]) -> bool {
    bytes.first_chunk().and_then(stated_names).is_some()
}

fn stated_names(header: &[u8; HEADER_BYTES]) -> Option<usize> {
    Some(number_at(header, 8).into()).filter(|&names| names > 0 && stated_games(header) == 0)
}

fn number_at<const N: usize>(bytes: &[u8; N], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// A file starts with the century, year, month and day of its making, which no text does.
/// Some programs leave that blank, and then the size must bear the header out.
pub fn recognises(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, 0..=99, 1..=12, 1..=31, ..])
        || bytes.split_first_chunk().is_some_and(|(header, games)| {
            !games.is_empty() && games.len() as u64 == stated_games(header) * GAME_BYTES as u64
        })
}

fn stated_games(header: &[u8; HEADER_BYTES]) -> u64 {
    u32::from_le_bytes([header[4], header[5], header[6], header[7]]).into()
}

pub fn read(bytes: &[u8], records: &mut Records) -> Result<(), Halt> {
    let (header, body) = bytes
        .split_first_chunk()
        .ok_or(ReadError::CutOff { game: 1 })?;
    let stated = stated_games(header);
    let (games, _) = body.as_chunks::<GAME_BYTES>();
    let (size, holds_problems) = (header[12], header[13] == 1);
    if size != 0 && size != 8 {
        return Err(ReadError::BoardSize(size.into()).into());
    } else if !holds_problems && starts_names(bytes) {
        return Err(ReadError::damaged(1, "its list of names is cut off").into());
    } else if holds_problems || stated == 0 && !body.is_empty() {
        // The archive's problems have the same header.
        return Err(ReadError::Unrecognised.into());
    }
    let date = Date::from_year(number_at(header, 10));
    for game in games.iter().take(stated as usize) {
        let mut draft = Draft::new(records.next_number());
        let record = &mut draft.record;
        record.date = date;
        record.wthor = Some(WthorNumbers {
            players: BySide {
                dark: number_at(game, 2),
                light: number_at(game, 4),
            },
            event: number_at(game, 0),
        });
        // Dark's discs, then those that perfect play would have given. Programs leave both at 0.
        if game[6..FIRST_MOVE] != [0, 0] && game[6] <= 64 {
            record.ending = Some(ending::by_lead(f32::from(game[6]) - 32.0));
        }
        for &code in game[FIRST_MOVE..].iter().filter(|&&code| code != 0) {
            match Square::at((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
                Some(square) => draft.replay.play(square),
                None => draft.replay.bad_move(&code.to_string()),
            }
        }
        records.reach_end_of(game);
        records.push(draft)?;
    }
    records.reach_end_of(bytes);
    let game = records.next_number();
    if (games.len() as u64) < stated {
        records.fail(ReadError::CutOff { game })?;
    } else if games.len() as u64 > stated {
        let detail = format!("the header announces only {stated} games");
        records.fail(ReadError::damaged(game, detail))?;
    }
    Ok(())
}
