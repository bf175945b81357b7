//! The store, made patient: changes that cannot be saved wait in memory until they can.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use reversi_store::{Change, Statistics, Store, StoreError};

use super::files::Outgoing;
use crate::event::{Cause, Event, Failure, Loaded, Query};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

const OUTGOING_BACKUP: &str = "Reversi.reversi-backup";

pub(crate) struct Keeper {
    folder: PathBuf,
    pub outgoing: Outgoing,
    store: Option<Store>,
    unsaved: Vec<Change>,
    failure: Option<Failure>,
    /// The failure that the app last heard of.
    reported: Option<Failure>,
    last_attempt: Instant,
    /// What every write fails with, for tests that fail thousands at chosen moments.
    #[cfg(test)]
    pub breakdown: Option<StoreError>,
}

impl Keeper {
    /// Fails only where waiting cannot help because the path is no folder.
    pub fn open(folder: PathBuf) -> Result<Self, StoreError> {
        let (store, failure) = match Store::open(&folder) {
            Ok(store) => (Some(store), None),
            Err(error @ StoreError::NotAFolder { .. }) => return Err(error),
            Err(error) => (None, Some(error.into())),
        };
        Ok(Self {
            outgoing: Outgoing::open(&folder),
            folder,
            store,
            unsaved: Vec::new(),
            failure,
            reported: None,
            last_attempt: Instant::now(),
            #[cfg(test)]
            breakdown: None,
        })
    }

    fn store(&mut self) -> Result<&mut Store, StoreError> {
        #[cfg(test)]
        self.breakdown.clone().map_or(Ok(()), Err)?;
        let store = self
            .store
            .take()
            .map_or_else(|| Store::open(&self.folder), Ok)?;
        Ok(self.store.insert(store))
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        if changes
            .iter()
            .any(|change| matches!(change, Change::SaveGame(_)))
        {
            self.unsaved
                .retain(|change| !matches!(change, Change::SaveGame(_)));
        }
        self.unsaved.extend(changes);
        self.retry();
    }

    /// Tries to open the store if need be, and to save whatever is waiting.
    pub fn retry(&mut self) {
        if self.unsaved.is_empty() && self.failure.is_none() {
            return;
        }
        let changes = std::mem::take(&mut self.unsaved);
        let commit = |store: &mut Store| {
            if changes.is_empty() {
                Ok(())
            } else {
                store.commit(&changes)
            }
        };
        self.failure = self.store().and_then(commit).err().map(Failure::from);
        if self.failure.is_some() {
            self.unsaved = changes;
            self.last_attempt = Instant::now();
        }
    }

    /// When to try again unprompted. A newer version's database will not become ours by waiting.
    pub fn next_retry(&self) -> Option<Instant> {
        let hopeful = self
            .failure
            .as_ref()
            .is_some_and(|failure| failure.cause != Cause::Newer);
        hopeful.then(|| self.last_attempt + RETRY_INTERVAL)
    }

    /// Something about the store that the app has not heard yet.
    pub fn news(&mut self) -> Option<Event> {
        if let Some(recovery) = self.store.as_ref().and_then(Store::take_recovery) {
            return Some(Event::Recovered {
                games: recovery.games,
            });
        }
        (self.failure != self.reported).then(|| {
            self.reported.clone_from(&self.failure);
            Event::Saving(self.failure.clone())
        })
    }

    /// A store that cannot be read gives no answer, and is reported like one that cannot be written.
    pub fn load(&mut self, query: &Query) -> Option<Loaded> {
        let mut loaded = match (&self.store, query) {
            (Some(store), _) => read(store, query)
                .map_err(|error| self.note_failure(error))
                .ok()?,
            (None, Query::Statistics) => Loaded::Statistics(Statistics::default()),
            (None, Query::Puzzles) => Loaded::Puzzles(Vec::new()),
            (None, _) => return None,
        };
        if let Loaded::Statistics(statistics) = &mut loaded {
            self.count_unsaved(statistics);
        }
        Some(loaded)
    }

    fn note_failure(&mut self, error: StoreError) {
        self.failure.get_or_insert(error.into());
        self.last_attempt = Instant::now();
    }

    fn count_unsaved(&self, statistics: &mut Statistics) {
        for change in &self.unsaved {
            if let Change::AddGame(record) = change {
                statistics.count_game(record);
            }
        }
    }

    pub fn back_up(&mut self) -> Result<PathBuf, Failure> {
        let path = self.outgoing.path(OUTGOING_BACKUP)?;
        self.saved_store()?.back_up(&path)?;
        Ok(path)
    }

    pub fn restore(&mut self, bytes: &[u8]) -> Result<u32, Failure> {
        Ok(self.saved_store()?.restore(bytes)?.games)
    }

    /// The store with nothing waiting: a backup would lack what is, and a restore would be overwritten by it.
    fn saved_store(&mut self) -> Result<&mut Store, Failure> {
        self.retry();
        match &self.failure {
            Some(failure) if !self.unsaved.is_empty() => Err(failure.clone()),
            _ => Ok(self.store()?),
        }
    }
}

fn read(store: &Store, query: &Query) -> Result<Loaded, StoreError> {
    Ok(match query {
        Query::Session => Loaded::Session {
            settings: store.settings()?,
            saved: store.saved_game()?,
        },
        Query::Statistics => Loaded::Statistics(store.statistics()?),
        Query::Tally(first, second) => Loaded::Tally(store.tally(first, second)?),
        Query::History { offset, limit } => Loaded::History {
            games: store.history(*offset, *limit)?,
            total: store.game_count()?,
        },
        Query::Review(game) => Loaded::Review(store.review(game)?),
        Query::Puzzles => Loaded::Puzzles(store.puzzles()?),
    })
}
