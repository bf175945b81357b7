//! Putting the games of a file into the store, one at a time.

use std::{hash::Hasher, ops::ControlFlow};

use jiff::{civil, tz::TimeZone};
use reversi_model::CollectionId;
use reversi_notation::{Item, NameKind, NameList, Survey, survey};
use reversi_store::{ImportSource, Importer, Numbered, Search, Shelf, Store, StoreError};
use siphasher::sip::SipHasher13;

use super::transfer::Listener;
use crate::{
    profile::ScoreSheet,
    shared::{
        records::imported,
        transfer::{Import, Outcome},
        words,
    },
};

/// How many of the games that are left out are named, and how many other things.
const NAMED: usize = 3;
/// How many of the archive's latest games must be nameless for its list of players to be asked for.
const SAMPLE: u32 = 20;

pub(super) fn import(
    store: &Store,
    bytes: &[u8],
    name: &str,
    zone: &TimeZone,
    progress: Listener,
) -> Result<Outcome, StoreError> {
    let source = source(bytes, name);
    let (mut report, mut unreadable) = (Import::default(), None);
    let counts = store.import(&source, |importer| {
        // After a repair the store begins again.
        report = Import::default();
        let mut outcome = Ok(());
        let read = reversi_notation::read_each(bytes, |item, fraction| {
            outcome = take(importer, item, zone, &mut report);
            if outcome.is_ok() && progress(fraction).is_break() {
                outcome = Err(StoreError::Cancelled);
            }
            match outcome {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        });
        unreadable = read.err();
        match unreadable {
            Some(_) => Err(StoreError::Cancelled),
            None => outcome,
        }
    });
    if let Some(error) = unreadable {
        let sheet = reversi_notation::read_score_sheet(bytes).map(ScoreSheet::from);
        return Ok(Outcome::NoGames(error, sheet));
    }
    report.counts = counts?;
    // The import has succeeded, whether or not these can be read.
    report.only = report.counts.only.and_then(|id| store.game(id).ok()?);
    if (report.counts.collection.iter()).any(|it| it.id == CollectionId::WTHOR) {
        let latest = store.newest(&Search::of(Shelf::Collection(CollectionId::WTHOR)), SAMPLE);
        report.lacks_names = latest.is_ok_and(|all| all.iter().all(|it| it.names.dark.is_empty()));
    }
    Ok(Outcome::Imported(Box::new(report)))
}

/// The federation's ZIP and its yearly files add to one collection, so that each month's archive
/// does not make another. Any other file is its own, and the same one on every phone.
fn source(bytes: &[u8], name: &str) -> ImportSource {
    let Survey {
        bytes: unpacked,
        is_packed,
        has_wthor,
    } = survey(bytes);
    let is_federations = is_packed || name.to_ascii_uppercase().starts_with("WTH");
    let (collection, name) = if has_wthor && is_federations {
        (CollectionId::WTHOR, "WTHOR".into())
    } else {
        let mut hasher = SipHasher13::new();
        hasher.write(name.as_bytes());
        hasher.write(bytes);
        (
            CollectionId(hasher.finish().cast_signed()),
            words::plain(name),
        )
    };
    ImportSource {
        collection,
        name,
        bytes: unpacked,
    }
}

fn take(
    importer: &mut Importer,
    item: Item,
    zone: &TimeZone,
    report: &mut Import,
) -> Result<(), StoreError> {
    match item {
        Item::Game(record) => {
            let game = imported(&record, zone);
            return match record.wthor {
                Some(it) => {
                    importer.add_numbered(game, [it.players.dark, it.players.light, it.event])
                }
                None => importer.add(game, record.tree.as_ref()),
            };
        }
        Item::Names(list) => return add_names(importer, &list),
        Item::Bad(error) => {
            report.skipped += 1;
            report
                .reasons
                .extend((report.skipped <= NAMED).then_some(error));
        }
        Item::Remark(remark) => {
            report.omitted += 1;
            report
                .remarks
                .extend((report.omitted <= NAMED).then_some(remark));
        }
    }
    Ok(())
}

fn add_names(importer: &mut Importer, list: &NameList) -> Result<(), StoreError> {
    let kind = match list.kind {
        NameKind::Players => Numbered::Player,
        NameKind::Events => Numbered::Event,
    };
    let day = list
        .made
        .and_then(|it| it.to_string().parse::<civil::Date>().ok());
    let made = day.and_then(|it| TimeZone::UTC.to_timestamp(it.at(0, 0, 0, 0)).ok());
    for (number, name) in (0..=u16::MAX).zip(&list.names) {
        if let Some(name) = name {
            importer.add_name(
                kind,
                number,
                &words::plain(name),
                made.map(|it| it.as_second()),
            )?;
        }
    }
    Ok(())
}
