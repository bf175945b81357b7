//! The data folder: its two databases, and its lock.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use crate::{StoreError, database::Database, error::RawError};

/// How long a call waits for another program before it gives up.
pub(crate) const PATIENCE: Duration = Duration::from_secs(1);

/// The length of each file, and the time of its last change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stamp([Option<(u64, SystemTime)>; 3]);

impl Stamp {
    /// The same for as long as the archive is.
    pub(crate) fn of_archive(self) -> Self {
        Self([None, None, self.0[2]])
    }
}

/// A turn in the folder, which lasts until it is dropped.
pub(crate) struct Turn(File);

impl Drop for Turn {
    fn drop(&mut self) {
        // Closing is not enough: a child process that is just starting holds a copy of the handle.
        let _ = self.0.unlock();
    }
}

#[derive(Debug)]
pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(crate) fn new(dir: &Path) -> Result<Self, StoreError> {
        let absolute = std::path::absolute(dir).map(Self);
        absolute.map_err(|_| StoreError::NotAFolder(dir.to_owned()))
    }

    /// The file with the player's own data.
    pub(crate) fn own(&self) -> Database {
        Database {
            path: self.0.join("reversi.db"),
            is_own: true,
        }
    }

    /// The file with large collections. It has a folder to itself, which a phone's backup can leave out.
    pub(crate) fn archive(&self) -> Database {
        Database {
            path: self.0.join("archive").join("games.db"),
            is_own: false,
        }
    }

    fn lock_file(&self) -> PathBuf {
        self.0.join("reversi.lock")
    }

    /// Tells this state of the files from any other, without opening them.
    pub(crate) fn stamp(&self) -> Stamp {
        let own = self.own();
        Stamp([own.log(), own.path, self.archive().path].map(|path| {
            // A log that is empty is the same as none.
            let file = fs::metadata(path).ok().filter(|file| file.len() > 0)?;
            Some((file.len(), file.modified().ok()?))
        }))
    }

    /// Does `look`, unless a call is using the folder: its write may be half done.
    pub(crate) fn when_idle(&self, look: impl FnOnce()) {
        let turn = File::open(self.lock_file()).map(Turn);
        let locked = turn.as_ref().map(|turn| turn.0.try_lock_shared());
        if !matches!(locked, Ok(Err(TryLockError::WouldBlock))) {
            look();
        }
    }

    /// Makes the folder and waits for our turn in it.
    ///
    /// SQLite's own locks guard each transaction. This one keeps a repair from replacing the file
    /// under another process, and is done without where the folder or the system offers none.
    pub(crate) fn lock(&self) -> Result<Option<Turn>, RawError> {
        fs::create_dir_all(&self.0)?;
        let path = self.lock_file();
        let Ok(file) = File::open(&path).or_else(|_| File::create(&path)) else {
            return Ok(None);
        };
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Turn(file))),
                Err(TryLockError::Error(_)) => return Ok(None),
                Err(TryLockError::WouldBlock) if started.elapsed() > PATIENCE => {
                    return Err(StoreError::InUse.into());
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_micros(250)),
            }
        }
    }
}
