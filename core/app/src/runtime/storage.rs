//! The store, made patient: changes that cannot be saved wait in memory until they can.

use std::{path::PathBuf, sync::Arc};

use reversi_model::PlayerId;
use reversi_store::{Change, Deletion, Recovery, Store, StoreError};

use super::{files::Outgoing, unsaved::Unsaved};
use crate::{
    profile::{self, StoredProfile},
    shared::{
        effect::Failure,
        query::{AnyQuery, AnyRows},
    },
    top::Event,
};

/// How much the app must read again. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outdated {
    Nothing,
    Queries,
    Profile,
    /// The game played last too, which the app then takes up.
    Everything,
}

impl Outdated {
    fn by(change: &Change) -> Self {
        match change {
            // The store has the last word on what counts, since only it knows a game's other endings.
            Change::FinishGame(_) | Change::AddRating(_) => Self::Profile,
            Change::SavePlayer(_)
            | Change::Annotate(_)
            | Change::Edit { .. }
            | Change::SaveReview { .. } => Self::Queries,
            Change::Identify { .. }
            | Change::SaveOpenGame(_)
            | Change::DeleteOpenGame(_)
            | Change::SetSetting { .. }
            | Change::SetProgress { .. }
            | Change::RemoveProgress { .. }
            | Change::AddPuzzle(_)
            | Change::UpdatePuzzle(_) => Self::Nothing,
        }
    }
}

/// Whose data is read and written.
#[derive(Clone, Copy)]
pub(crate) enum Whose {
    /// Whoever played last, which the store has yet to say.
    Remembered,
    /// This player's, or else the first's.
    Chosen(Option<PlayerId>),
}

pub(crate) struct Storage {
    pub folder: PathBuf,
    /// Whether opening had to wait for an upgrade, which takes long enough to show its progress.
    pub needs_upgrade: bool,
    pub outgoing: Outgoing,
    store: Option<Arc<Store>>,
    pub player: Whose,
    unsaved: Unsaved,
    failure: Option<Failure>,
    /// The failure that the app last heard of.
    reported: Option<Failure>,
    /// It is read only while nothing is unsaved, since the profile in memory is otherwise ahead.
    outdated: Outdated,
    /// What setting the file aside came to, until the app has heard.
    recovery: Option<Recovery>,
    /// What every write, and every read, fails with, for tests that fail thousands at chosen moments.
    #[cfg(test)]
    pub failing_writes: Option<StoreError>,
    /// If set, only the writes with such a change fail.
    #[cfg(test)]
    pub failing_only: Option<fn(&Change) -> bool>,
    #[cfg(test)]
    pub failing_reads: Option<StoreError>,
}

impl Storage {
    /// Fails only where waiting cannot help because the path is no folder.
    pub fn open(folder: PathBuf) -> Result<Self, StoreError> {
        let needs_upgrade = Store::needs_long_upgrade(&folder);
        let (store, failure) = match (!needs_upgrade).then(|| Store::open(&folder)) {
            None => (None, None),
            Some(Ok(store)) => (Some(Arc::new(store)), None),
            Some(Err(error @ StoreError::NotAFolder { .. })) => return Err(error),
            Some(Err(error)) => (None, Some(error.into())),
        };
        Ok(Self {
            outgoing: Outgoing::open(&folder),
            folder,
            needs_upgrade,
            store,
            player: Whose::Remembered,
            unsaved: Unsaved::default(),
            failure,
            reported: None,
            outdated: Outdated::Everything,
            recovery: None,
            #[cfg(test)]
            failing_writes: None,
            #[cfg(test)]
            failing_only: None,
            #[cfg(test)]
            failing_reads: None,
        })
    }

    fn store(&mut self) -> Result<Arc<Store>, StoreError> {
        #[cfg(test)]
        (self
            .failing_writes
            .clone()
            .filter(|_| self.failing_only.is_none()))
        .map_or(Ok(()), Err)?;
        if let Some(store) = &self.store {
            return Ok(Arc::clone(store));
        }
        let store = Arc::new(Store::open(&self.folder)?);
        if let Whose::Chosen(id) = self.player {
            store.select(id);
        }
        Ok(Arc::clone(self.store.insert(store)))
    }

    /// Changes wait for no particular player, so none may be waiting.
    pub fn switch_to(&mut self, id: PlayerId) -> Event {
        let before = self.player;
        let stored = self.saved_store().ok().and_then(|_| {
            self.player = Whose::Chosen(Some(id));
            self.read_profile(true)
        });
        if let Some(stored) = stored {
            self.save(vec![profile::remembered_player(id)]);
            return Event::StoreChanged(Some(Box::new(stored)));
        }
        self.player = before;
        if let (Some(store), Whose::Chosen(id)) = (&self.store, before) {
            store.select(id);
        }
        (self.failure.clone()).map_or(Event::Wake, Event::NotSwitched)
    }

    fn read_profile(&mut self, with_last_game: bool) -> Option<StoredProfile> {
        let chosen = match self.player {
            Whose::Chosen(id) => id,
            Whose::Remembered => self.read(StoredProfile::remembered_player)?,
        };
        self.player = Whose::Chosen(chosen);
        self.read(|store| {
            let mut stored = StoredProfile::read(store, chosen)?;
            if with_last_game {
                stored.last = store.last_game()?;
            }
            Ok(stored)
        })
    }

    /// Saves these after whatever is waiting, opening the store if need be.
    pub fn save(&mut self, changes: Vec<Change>) {
        changes.iter().for_each(|it| self.outdate(Outdated::by(it)));
        self.unsaved.add(changes);
        let saved = self.store().and_then(|store| {
            self.unsaved.commit(|batch| {
                #[cfg(test)]
                if self
                    .failing_only
                    .is_some_and(|fails| batch.iter().any(fails))
                {
                    self.failing_writes.clone().map_or(Ok(()), Err)?;
                }
                store.commit(batch)
            })
        });
        self.failure = saved.err().map(Failure::from);
    }

    /// A deletion that fails is not tried again. One that works may make room for what is waiting.
    pub fn delete(&mut self, what: Deletion) -> Result<(), Failure> {
        self.save(Vec::new());
        if let Deletion::Player(_) = what {
            // Whatever was waiting would be saved as somebody else's.
            self.saved_store()?;
            self.outdate(Outdated::Everything);
        }
        let deleted = self.store().and_then(|store| store.delete(what));
        if let (Ok(()), Deletion::Game(id)) = (&deleted, what) {
            self.unsaved.forget_finished(id);
        }
        // A restore may bring the player back, and must not then hand them the phone.
        let first = match (&deleted, what) {
            (Ok(()), Deletion::Player(_)) => self.read(Store::players),
            _ => None,
        };
        let first = first.and_then(|all| Some(all.first()?.id));
        if first.is_some() {
            self.player = Whose::Chosen(first);
        }
        self.outdate(Outdated::Profile);
        self.save(Vec::from_iter(first.map(profile::remembered_player)));
        Ok(deleted?)
    }

    /// Leaves one whole file, for the system's backup to copy. If that fails, the log still has it all.
    pub fn rest(&mut self) {
        self.save(Vec::new());
        let _ = self.store.as_ref().map(|store| store.rest());
    }

    #[cfg(test)]
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Sets aside a file that claims to be from a newer version, and goes on with what can be read of it.
    pub fn set_aside(&mut self) {
        match Store::set_aside(&self.folder) {
            Ok(recovery) => {
                (self.store, self.recovery) = (None, Some(recovery));
                self.outdate(Outdated::Everything);
                self.save(Vec::new());
            }
            Err(error) => self.failure = Some(error.into()),
        }
    }

    pub fn outdate(&mut self, outdated: Outdated) {
        self.outdated = self.outdated.max(outdated);
    }

    /// Says whether another process has written since the last look.
    pub fn look_for_changes(&mut self) -> bool {
        let is_changed = self.store.iter().any(|store| store.changed_elsewhere());
        if is_changed {
            self.outdate(Outdated::Profile);
        }
        is_changed
    }

    /// Something about the store that the app has not heard yet.
    pub fn news(&mut self) -> Option<Event> {
        if let Some(changed) = self.read_again() {
            return Some(changed);
        } else if self.failure != self.reported {
            self.reported.clone_from(&self.failure);
            return Some(Event::Saving(self.failure.clone()));
        } else if self.outdated == Outdated::Everything {
            // The app must have read what was recovered before it saves over it.
            return None;
        }
        let recovery = self
            .recovery
            .take()
            .or_else(|| self.store.as_ref()?.take_recovery())?;
        Some(Event::Recovered {
            games: recovery.games,
        })
    }

    fn read_again(&mut self) -> Option<Event> {
        let stored = match self.outdated {
            _ if self.failure.is_some() => return None,
            Outdated::Nothing => return None,
            Outdated::Queries => None,
            Outdated::Profile => Some(self.read_profile(false)?),
            Outdated::Everything => Some(self.read_profile(true)?),
        };
        self.outdated = Outdated::Nothing;
        Some(Event::StoreChanged(stored.map(Box::new)))
    }

    pub fn find(&mut self, query: &dyn AnyQuery) -> Option<AnyRows> {
        self.read(|store| query.read_any(store))
    }

    /// A store that cannot be read gives no answer, and is reported like one that cannot be written.
    fn read<T>(&mut self, read: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
        let found = read(self.store.as_ref()?);
        #[cfg(test)]
        let found = self.failing_reads.clone().map_or(found, Err);
        found
            .map_err(|error| {
                self.failure.get_or_insert(error.into());
                self.outdate(Outdated::Queries);
            })
            .ok()
    }

    /// The store with nothing waiting: a backup would lack what is, and a restore would be overwritten by it.
    pub fn saved_store(&mut self) -> Result<Arc<Store>, Failure> {
        self.save(Vec::new());
        match &self.failure {
            Some(failure) if !self.unsaved.is_empty() => Err(failure.clone()),
            _ => Ok(self.store()?),
        }
    }
}
