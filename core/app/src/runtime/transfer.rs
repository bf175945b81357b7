//! Doing an import, a backup or a restore.

use std::{hash::Hasher, ops::ControlFlow, sync::Arc};

use jiff::{civil, tz::TimeZone};
use reversi_engine::Stop;
use reversi_notation::Record;
use reversi_store::{
    EndCause, Ending, GameId, GameRecord, Opponent, Store, StoreError, StoredGame,
};
use siphasher::sip::SipHasher13;

use super::files::{self, Content, Outgoing};
use crate::shared::{
    NO_DATE,
    effect::Failure,
    transfer::{Import, Kind, Outcome, Source, Transfer},
    words,
};

const OUTGOING_BACKUP: &str = "Reversi.reversi-backup";

/// A transfer with all that it needs to run on another thread.
pub(crate) struct Errand {
    pub transfer: Transfer,
    pub store: Arc<Store>,
    pub outgoing: Outgoing,
}

impl Errand {
    /// `on_progress` hears of each whole percent.
    pub fn run(self, stop: &Stop, mut on_progress: impl FnMut(f32)) -> Outcome {
        let mut reported = None;
        let mut progress = |fraction: f32| {
            let percent = (fraction * 100.0) as u8;
            if reported.replace(percent) != Some(percent) {
                on_progress(fraction);
            }
            if stop.is_stopped() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let mut kind = self.transfer.kind();
        let outcome = match &self.transfer {
            Transfer::Import {
                source: Source::Bytes(bytes),
                zone,
                unnamed,
            } => self.import(bytes, unnamed, zone, progress),
            Transfer::Import {
                source: Source::File(file),
                zone,
                unnamed,
            } => match files::read(&file.path) {
                Ok(Content::Games(bytes)) => {
                    let name = if file.name.is_empty() {
                        unnamed
                    } else {
                        &file.name
                    };
                    self.import(&bytes, name, zone, progress)
                }
                Ok(Content::Backup) => {
                    kind = Kind::Restore;
                    let adds = self.store.preview_restore(&file.path, progress);
                    adds.map(|adds| Outcome::Backup(file.clone(), adds))
                }
                Err(error) => Ok(Outcome::Unreadable(error.to_string())),
            },
            Transfer::Restore(Source::Bytes(bytes)) => self
                .store
                .restore_bytes(bytes, progress)
                .map(Outcome::Restored),
            Transfer::Restore(Source::File(file)) => self
                .store
                .restore_file(&file.path, progress)
                .map(Outcome::Restored),
            Transfer::BackUp => match self.outgoing.path(OUTGOING_BACKUP) {
                Ok(path) => self
                    .store
                    .back_up_with(&path, &mut progress)
                    .map(|()| Outcome::BackedUp(path)),
                Err(error) => Ok(Outcome::Failed(kind, error.into())),
            },
        };
        if !matches!(outcome, Ok(Outcome::Backup(..))) {
            discard_source(&self.transfer);
        }
        outcome.unwrap_or_else(|error| match error {
            StoreError::Cancelled => Outcome::Cancelled,
            error => Outcome::Failed(kind, Failure::from(error)),
        })
    }

    fn import(
        &self,
        bytes: &[u8],
        name: &str,
        zone: &TimeZone,
        progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Outcome, StoreError> {
        let reading = match reversi_notation::read_all(bytes) {
            Ok(reading) => reading,
            Err(error) => return Ok(Outcome::NoGames(error, reversi_notation::read_sheet(bytes))),
        };
        let mut games: Vec<StoredGame> = reading
            .records
            .into_iter()
            .map(|record| imported(record, zone))
            .collect();
        let name = if games.len() > 1 {
            words::plain(name)
        } else {
            String::new()
        };
        let counts = self.store.import(&name, &games, progress)?;
        // The import has succeeded, whether or not these can be read.
        let collection = self
            .store
            .collections()
            .into_iter()
            .flatten()
            .find(|collection| collection.name == name);
        let only = games.pop().filter(|_| games.is_empty()).map(|game| {
            self.store
                .game(game.record.id)
                .ok()
                .flatten()
                .unwrap_or(game)
        });
        Ok(Outcome::Imported(Box::new(Import {
            counts,
            only: only.map(super::storage::with_dealt),
            collection,
            faults: reading.faults,
        })))
    }
}

pub(super) fn discard_source(transfer: &Transfer) {
    if let Transfer::Import {
        source: Source::File(file),
        ..
    }
    | Transfer::Restore(Source::File(file)) = transfer
    {
        files::discard(file);
    }
}

/// The id comes from the content, so that importing a file twice adds nothing.
fn imported(record: Record, zone: &TimeZone) -> StoredGame {
    let (dark_name, light_name) = (
        record.dark.unwrap_or_default(),
        record.light.unwrap_or_default(),
    );
    let written_date = record.date.map(|date| date.to_string()).unwrap_or_default();
    let mut hasher = SipHasher13::new();
    for part in [
        &record.game.start().to_string(),
        &record.game.transcript(),
        &dark_name,
        &light_name,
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
    let mut stored = StoredGame::new(GameRecord {
        id: GameId(hasher.finish().cast_signed()),
        game: record.game,
        opponent: Opponent::Imported,
        dark_name: words::plain(&dark_name),
        light_name: words::plain(&light_name),
        date,
        counts: false,
    });
    let details = &mut stored.details;
    (details.year, details.dealt, details.tree) = (
        record.date.map(|date| date.year()),
        record.dealt,
        record.tree,
    );
    details.event = words::plain(&record.event.unwrap_or_default());
    details.ending = record.ending.map(|ending| {
        let cause = match ending.cause {
            reversi_notation::EndCause::Resignation => EndCause::Resignation,
            reversi_notation::EndCause::Time => EndCause::Time,
            _ => EndCause::Recorded,
        };
        Ending::new(cause, ending.winner)
    });
    stored
}
