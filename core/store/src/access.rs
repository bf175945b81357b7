//! What every call does round its work: it takes the folder's lock, opens the files, upgrades or
//! repairs them if need be, and closes them again.

use std::{
    ops::{ControlFlow, Deref},
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::Connection;

use crate::{
    Recovery, StoreError,
    database::{self, Database, Open},
    error::RawError,
    files::Files,
    folder::{Folder, Stamp},
    players::{PlayerRow, Roster},
    recovery,
    schema::{self, FORMAT},
    upgrade,
    watch::Watch,
};

/// Every call reads the whole log, so it is folded into the database once it is this long.
const LONGEST_LOG: u64 = 256 << 10;

/// What a call does with one file.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Use {
    Nothing,
    Read,
    Write,
    /// Write, making the archive if there is none.
    Create,
}

#[derive(Clone, Copy)]
pub(crate) struct Access {
    pub(crate) own: Use,
    pub(crate) archive: Use,
    /// Whether the caller knows what this writes, and need not be told that something has changed.
    pub(crate) is_foreseen: bool,
}

impl Access {
    pub(crate) const fn read(archive: Use) -> Self {
        Self {
            own: Use::Read,
            archive,
            is_foreseen: false,
        }
    }

    /// For a commit or a deletion.
    pub(crate) const fn write(archive: Use) -> Self {
        Self {
            own: Use::Write,
            archive,
            is_foreseen: true,
        }
    }

    /// For an import or a restore.
    pub(crate) const fn bring_in(needs_archive: bool) -> Self {
        Self {
            own: Use::Write,
            archive: if needs_archive {
                Use::Create
            } else {
                Use::Write
            },
            is_foreseen: false,
        }
    }
}

/// What a handle remembers of the files between calls.
#[derive(Debug, Default)]
pub(crate) struct Condition {
    own: Health,
    archive: Health,
    /// The players as the last call left them.
    players: Vec<PlayerRow>,
    pub(crate) recovery: Option<Recovery>,
    /// The files as this handle's last foreseen write left them.
    pub(crate) left: Option<Stamp>,
    pub(crate) has_written: bool,
}

#[derive(Debug, Default)]
struct Health {
    /// Whether the file has passed the checks that are too slow for every call.
    checked: bool,
    /// Serves reads while the file needs a repair or an upgrade that cannot be written.
    stand_in: Option<Connection>,
}

enum Source<'a> {
    File(Open),
    StandIn(&'a Connection),
}

impl Deref for Source<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        match self {
            Self::File(db) => db,
            Self::StandIn(db) => db,
        }
    }
}

impl Condition {
    pub(crate) fn has_stand_in(&self) -> bool {
        self.own.stand_in.is_some()
    }
}

#[derive(Debug)]
pub(crate) struct Door {
    pub(crate) folder: Folder,
    /// It has a lock of its own, so that asking never waits for an import on another thread.
    pub(crate) watch: Mutex<Watch>,
}

impl Door {
    pub(crate) fn watch(&self) -> MutexGuard<'_, Watch> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does `work` on the files; if that meets damage, repairs it and does the work again.
    pub(crate) fn call<T>(
        &self,
        condition: &mut Condition,
        access: Access,
        mut work: impl FnMut(Files) -> Result<T, RawError>,
    ) -> Result<T, StoreError> {
        let mut run = || {
            let _turn = self.folder.lock()?;
            // Both files may be damaged.
            for _ in 0..2 {
                match self.attempt(condition, access, &mut work) {
                    Err(RawError::Damaged(_)) => self.repair(condition, access)?,
                    outcome => return outcome,
                }
            }
            self.attempt(condition, access, &mut work)
        };
        run().map_err(|error| error.explain(&self.folder.0))
    }

    /// Folds the log if that can be done. Damage is left for a call that can report its repair.
    pub(crate) fn rest_if_sound(&self) {
        let file = self.folder.own();
        let rest = || {
            let _turn = self.folder.lock()?;
            file.finish_replacing()?;
            let db = file.connect(true)?;
            if schema::format(&db)? == FORMAT {
                file.prepare_to_write(&db)?;
                database::fold_log(&db)?;
            }
            drop(db);
            file.touch();
            Ok::<(), RawError>(())
        };
        if database::size(&file.log()) > 0 && file.path.exists() {
            let _ = rest();
        }
    }

    fn repair(&self, condition: &mut Condition, access: Access) -> Result<(), RawError> {
        // An error does not name its file. It is the player's unless the archive proves damaged.
        let archive = self.folder.archive();
        let is_archive = condition.archive.stand_in.is_none() && recovery::is_damaged(&archive);
        let (file, health, purpose) = match is_archive {
            true => (archive, &mut condition.archive, access.archive),
            false => (self.folder.own(), &mut condition.own, access.own),
        };
        *health = Health::default();
        match recovery::repair(&file, &condition.players) {
            Ok(recovery) => condition.recovery = Some(recovery),
            Err(error) if purpose >= Use::Write => return Err(error),
            Err(_) => {
                health.stand_in = Some(recovery::salvage_in_memory(&file, &condition.players)?)
            }
        }
        Ok(())
    }

    fn attempt<T>(
        &self,
        condition: &mut Condition,
        access: Access,
        mut work: impl FnMut(Files) -> Result<T, RawError>,
    ) -> Result<T, RawError> {
        let (own_file, archive_file) = (self.folder.own(), self.folder.archive());
        let (log, writes) = (own_file.log(), access.own >= Use::Write);
        if access.archive >= Use::Write {
            condition.archive.stand_in = None;
        }
        let own = self.open(&own_file, &mut condition.own, access.own)?;
        let archive = match access.archive {
            Use::Nothing => None,
            Use::Read | Use::Write if !archive_file.path.exists() => None,
            purpose => Some(self.open(&archive_file, &mut condition.archive, purpose)?),
        };
        let files = Files {
            own: &own,
            archive: archive.as_deref(),
            log: writes.then_some(&log),
        };
        if access.is_foreseen {
            self.watch().found(self.folder.stamp());
        }
        let mut outcome = work(files);
        if writes {
            // Folding the log gives back the room that it takes, and that of a write that failed.
            let is_full =
                |outcome: &Result<T, RawError>| outcome.as_ref().is_err_and(RawError::is_disk_full);
            if is_full(&outcome) && access.is_foreseen && database::fold_log(&own).is_ok() {
                outcome = work(files);
            }
            let is_sound = !matches!(outcome, Err(RawError::Damaged(_)));
            if is_full(&outcome) || is_sound && database::size(&log) > LONGEST_LOG {
                let _ = database::fold_log(&own);
            }
        }
        if let Err(RawError::Sqlite(_)) = outcome {
            // A table that has gone since the file was checked shows as a mistake in the query.
            outcome = files.each().try_for_each(schema::check_tables).and(outcome);
        }
        if let Ok(Roster(players)) = Roster::load(&own) {
            condition.players = players;
        }
        let is_spent = access.archive >= Use::Write && files.archive.is_some_and(is_empty);
        let has_changed = files.archive.is_some_and(|it| it.total_changes() > 0);
        drop((own, archive));
        if is_spent {
            archive_file.remove();
        } else if has_changed && access.archive >= Use::Write {
            archive_file.touch();
        }
        if writes {
            condition.has_written = true;
            if outcome.is_ok() {
                own_file.touch();
            }
        }
        if access.is_foreseen {
            let stamp = self.folder.stamp();
            condition.left = Some(stamp);
            self.watch().left(stamp);
        }
        outcome
    }

    /// Connects to a file in today's format.
    fn open<'a>(
        &self,
        file: &Database,
        health: &'a mut Health,
        purpose: Use,
    ) -> Result<Source<'a>, RawError> {
        let to_write = purpose >= Use::Write;
        if to_write || health.stand_in.is_none() {
            match self.connect(file, health, to_write) {
                Ok(Some(db)) => {
                    health.stand_in = None;
                    return Ok(Source::File(db));
                }
                Ok(None) => health.stand_in = Some(upgrade::in_memory(file)?),
                Err(error) => return Err(error),
            }
        }
        let stand_in = health.stand_in.as_ref();
        Ok(Source::StandIn(
            stand_in.expect("there was one, or it has just been made"),
        ))
    }

    /// Gives nothing to a reader if the file is of an older format, and cannot be upgraded now.
    fn connect(
        &self,
        file: &Database,
        health: &mut Health,
        to_write: bool,
    ) -> Result<Option<Open>, RawError> {
        match file.finish_replacing() {
            Err(error) if to_write => return Err(error.into()),
            _ => file.create()?,
        }
        let mut db = match health.checked {
            true => file.connect(to_write)?,
            false => file.connect_checked(to_write)?,
        };
        health.checked = true;
        if schema::format(&db)? < FORMAT {
            if !file.is_own {
                return Err(RawError::Damaged("no older format had an archive".into()));
            }
            drop(db);
            match upgrade::run(&self.folder, &mut |_| ControlFlow::Continue(())) {
                Err(RawError::Sqlite(_) | RawError::Io(_)) if !to_write => return Ok(None),
                outcome => outcome?,
            }
            db = file.connect(to_write)?;
        }
        if to_write {
            // This is the first to read the tables' definitions, and takes their damage for a mistake.
            let prepared = file.prepare_to_write(&db);
            prepared.or_else(|error| schema::check_tables(&db).and(Err(error.into())))?;
        }
        Ok(Some(db))
    }
}

/// Whether an archive has no games.
pub(crate) fn is_empty(archive: &Connection) -> bool {
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM games NOT INDEXED)
               AND NOT EXISTS (SELECT 1 FROM members)";
    archive.query_row(sql, [], |row| row.get(0)) == Ok(true)
}
