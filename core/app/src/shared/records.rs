//! Turning a game from a file or a score sheet into one of ours, and back.

use std::hash::Hasher;

use jiff::{Timestamp, civil, tz::TimeZone};
use reversi_model::{GameId, Opponent, SavedGame};
use reversi_notation::{Date, Record};
use reversi_rules::{BySide, GameTree};
use siphasher::sip::SipHasher13;

use super::words;
use crate::{system::NO_DATE, text::Text};

/// The id comes from the content, so that importing a file twice adds nothing.
pub(crate) fn imported(record: &Record, zone: &TimeZone) -> SavedGame {
    let names = record.names.clone().map(Option::unwrap_or_default);
    let written_date = record.date.map(|date| date.to_string()).unwrap_or_default();
    let mut hasher = SipHasher13::new();
    for part in [
        &record.game.start().to_string(),
        &record.game.transcript(),
        &names.dark,
        &names.light,
        &written_date,
    ] {
        hasher.write(part.as_bytes());
        hasher.write(&[0]);
    }
    // The same game with other notes is another game. A plain one keeps the id that it has always had.
    if let Some(tree) = &record.tree {
        for (path, note) in tree.lines() {
            path.iter()
                .for_each(|square| hasher.write(&[square.index()]));
            hasher.write(note.as_bytes());
            hasher.write(&[0xff]);
        }
    }
    let noon = |day: civil::Date| zone.to_timestamp(day.at(12, 0, 0, 0)).ok();
    let date = written_date
        .parse()
        .ok()
        .and_then(noon)
        .map_or(NO_DATE, |time| time.as_second());
    let id = GameId(hasher.finish().cast_signed());
    SavedGame {
        names: names.map(|name| words::plain(&name)),
        year: record.date.map(|date| date.year()),
        dealt: record.dealt,
        event: words::plain(record.event.as_deref().unwrap_or_default()),
        ending: record.ending,
        ..SavedGame::new(id, record.game.clone(), Opponent::Imported, date)
    }
}

/// A game with its notes and variations, as a file is to have it.
pub(crate) fn exported(saved: &SavedGame, tree: GameTree, text: &Text, zone: &TimeZone) -> Record {
    let is_imported = saved.opponent == Opponent::Imported;
    let mut game = saved.game.clone();
    game.forget_undone();
    // A board that is no game has only its main line to give.
    if is_imported && saved.game.line().is_empty() {
        game = tree.main_line();
    }
    let time = Timestamp::from_second(saved.date)
        .ok()
        .filter(|_| saved.date != NO_DATE);
    let day = time.map(|it| zone.to_datetime(it)).and_then(|it| {
        let (month, day) = (it.month().cast_unsigned(), it.day().cast_unsigned());
        Date::new(it.year().cast_unsigned(), month, day)
    });
    let name = |side| match is_imported {
        true => Some(saved.names[side].clone()).filter(|name| !name.is_empty()),
        false => Some(words::plain(&words::player(text, saved, side))),
    };
    Record {
        names: BySide::from_fn(name),
        date: day.or(saved.year.and_then(Date::from_year)),
        event: Some(saved.event.clone()).filter(|event| !event.is_empty()),
        tree: Some(tree).filter(|tree| *tree != GameTree::from(&game)),
        dealt: saved.dealt,
        ending: saved.ending,
        ..Record::new(game)
    }
}
