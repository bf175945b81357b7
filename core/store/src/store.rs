//! The handle that programs hold.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    path::{self, Path},
    sync::{Mutex, MutexGuard, PoisonError},
};

use reversi_model::{CollectionId, GameId, Player, PlayerId, RatingFact, SavedGame};
use reversi_rules::{Game, GameTree, Position, Square};
use rusqlite::Connection;

use crate::{
    Change, Collection, Deletion, ImportSource, Imported, Importer, ProgressKind, PuzzleRecord,
    Recovery, Restored, Statistics, StoreError, Tally,
    access::{Access, Condition, Door, Use},
    backup::{self, Backup},
    catalogue::Catalogues,
    collections, database, delete,
    error::RawError,
    files::Files,
    folder::Folder,
    history, import, lines,
    merge::Mode,
    open_games,
    placement::{self, Home},
    players::{Roster, Who},
    progress, puzzles, ratings,
    reaching::{self, OwnResults},
    recovery, reviews,
    search::{Found, Library, Played, Search},
    settings, statistics,
    suggestions::{self, Suggestions},
    upgrade,
    write::{self, Known},
};

/// The databases in one folder.
///
/// Each call opens the files and closes them again. Between calls nothing is locked, and a call that
/// follows a failure, or another process's repair, starts from the folder as it then is.
/// A handle that has written [rests](Self::rest) the database when it is dropped.
///
/// Games played here, statistics, ratings, puzzles and progress are those of the
/// [selected](Self::select) player. Settings, imported games, collections and reviews are everybody's.
#[derive(Debug)]
pub struct Store {
    door: Door,
    state: Mutex<State>,
    /// It has a lock of its own, so that selecting never waits for an import on another thread.
    selected: Mutex<Option<PlayerId>>,
    catalogues: Mutex<Catalogues>,
}

#[derive(Debug, Default)]
struct State {
    known: Known,
    condition: Condition,
}

impl Store {
    /// Opens the database in `dir`, making the folder and the file if need be.
    ///
    /// An older format is upgraded. A damaged file is repaired: see [`take_recovery`](Self::take_recovery).
    pub fn open(dir: &Path) -> Result<Self, StoreError> {
        let door = Door {
            folder: Folder::new(dir)?,
            watch: Mutex::default(),
        };
        let store = Self {
            door,
            state: Mutex::default(),
            selected: Mutex::default(),
            catalogues: Mutex::default(),
        };
        let stamp = store.read(|_| Ok(store.door.folder.stamp()))?;
        store.door.watch().left(stamp);
        Ok(store)
    }

    /// Whether [`open`](Self::open) would take long enough to call for [`upgrade`](Self::upgrade) first.
    pub fn needs_long_upgrade(dir: &Path) -> bool {
        Folder::new(dir).is_ok_and(|folder| upgrade::is_long(&folder.own()))
    }

    /// Brings an older format up to date, with `progress` as for [`back_up`](Self::back_up).
    /// If it fails, the old file is as it was, and [`open`](Self::open) can still read it.
    pub fn upgrade(
        dir: &Path,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let folder = Folder::new(dir)?;
        let mut run = || {
            let _turn = folder.lock()?;
            folder.own().finish_replacing()?;
            folder.own().create()?;
            upgrade::run(&folder, &mut progress)
        };
        match run() {
            // Opening repairs it, and has somebody to tell.
            Err(RawError::Damaged(_)) => Ok(()),
            outcome => outcome.map_err(|error| error.explain(&folder.0)),
        }
    }

    /// Keeps the database in `dir` as `reversi-damaged-N.db`, and makes a new one of the rows that
    /// can be read. This is the way on from [`StoreError::Newer`], which a damaged header gives too.
    pub fn set_aside(dir: &Path) -> Result<Recovery, StoreError> {
        let folder = Folder::new(dir)?;
        let turn = folder.lock();
        turn.and_then(|_turn| recovery::rebuild(&folder.own(), &[]))
            .map_err(|error| error.explain(&folder.0))
    }

    /// The players: the first, then the others as they were added. There is always one.
    pub fn players(&self) -> Result<Vec<Player>, StoreError> {
        let Roster(rows) = self.read(Roster::load)?;
        Ok(rows.into_iter().map(|row| row.player).collect())
    }

    /// Chooses whose data this handle reads and writes from now on. Nothing, or an id that is not
    /// there at the time of a call, means the first player.
    pub fn select(&self, player: Option<PlayerId>) {
        *self.selected() = player;
    }

    /// Makes all of the changes, or none. Once it returns they are on the disk.
    pub fn commit(&self, changes: &[Change]) -> Result<(), StoreError> {
        if changes
            .iter()
            .any(|it| matches!(it, Change::SavePlayer(player) if player.id.0 == 0))
        {
            return Err(StoreError::Other("a player cannot have the id 0".into()));
        }
        let selected = *self.selected();
        let State { known, condition } = &mut *self.state();
        let archive = match changes.iter().any(write::reads_archive) {
            true => Use::Read,
            false => Use::Nothing,
        };
        *known = self.door.call(condition, Access::write(archive), |files| {
            let mut known = known
                .clone()
                .checked_against(self.door.folder.stamp(), selected);
            files.transaction(|| Ok(write::apply(files, selected, changes, &mut known)?))?;
            Ok(known)
        })?;
        known.stamp = condition.left;
        Ok(())
    }

    /// Deletes something, and gives its room back. It can be repeated without harm.
    ///
    /// On a nearly full disk a collection goes a part at a time, so a failure may leave it smaller.
    pub fn delete(&self, what: Deletion) -> Result<(), StoreError> {
        match what {
            Deletion::Game(id) => {
                self.delete_with(Use::Write, |files, who| Ok(delete::game(files, who, id)?))
            }
            Deletion::Collection(id) => self.delete_collection(id),
            Deletion::Statistics => self.delete_with(Use::Nothing, |files, who| {
                Ok(delete::statistics(files.own, who)?)
            }),
            Deletion::Player(id) => {
                self.delete_with(Use::Write, |files, _| delete::player(files, id))
            }
        }
    }

    fn delete_collection(&self, id: CollectionId) -> Result<(), StoreError> {
        let found = self.collections()?.into_iter().find(|it| it.id == id);
        let mut part = found.map_or(1, |it| it.games as usize);
        loop {
            match self.delete_with(Use::Write, |files, _| {
                Ok(delete::from_collection(files, id, part)?)
            }) {
                Ok(had) if had <= part => return Ok(()),
                Ok(_) => part *= 2,
                Err(StoreError::DiskFull) if part > 1 => part = part.div_ceil(4),
                Err(error) => return Err(error),
            }
        }
    }

    fn delete_with<T>(
        &self,
        archive: Use,
        work: impl Fn(Files, Who) -> Result<T, RawError>,
    ) -> Result<T, StoreError> {
        let who = self.who();
        let State { known, condition } = &mut *self.state();
        known.statistics = None;
        self.door.call(condition, Access::write(archive), |files| {
            let value = files.transaction(|| work(files, who(files.own)?))?;
            // The file shrinks only when the log is folded into it. A later fold will do as well.
            let _ = database::fold_log(files.own);
            Ok(value)
        })
    }

    /// Folds the log into the database, so that `reversi.db` is whole by itself until the next
    /// write, and gives back the memory that searching took. Nothing is lost without it.
    pub fn rest(&self) -> Result<(), StoreError> {
        *self.catalogues() = Catalogues::default();
        if database::size(&self.door.folder.own().log()) == 0 {
            return Ok(());
        }
        self.call(Access::write(Use::Nothing), |files| {
            database::fold_log(files.own)
        })
    }

    /// Whether anything but this handle's [`commit`](Self::commit), [`delete`](Self::delete) or
    /// [`rest`](Self::rest) has written or replaced the files since the last time of asking, or since
    /// they were opened. This handle's own import, restore or repair counts as such a write.
    ///
    /// It opens no database, and never waits. While another call is using the folder, a change may
    /// go unreported until that call is over.
    pub fn changed_elsewhere(&self) -> bool {
        let Door { folder, .. } = &self.door;
        folder.when_idle(|| self.door.watch().found(folder.stamp()));
        self.door.watch().take_change()
    }

    /// The open game that was saved last, even if it is finished or untouched.
    pub fn last_game(&self) -> Result<Option<SavedGame>, StoreError> {
        let last = self.read_as(open_games::last)?.map(|last| last.game);
        if let Some(last) = &last {
            let lines = &mut self.state().known.lines;
            lines.insert(last.id, last.game.line().to_vec());
        }
        Ok(last)
    }

    /// The games in progress, the one saved last first.
    pub fn open_games(&self) -> Result<Vec<SavedGame>, StoreError> {
        let games: Vec<_> = self.read_as(|db, who| {
            let all = open_games::in_progress(db)?.into_iter();
            Ok(all
                .filter(|it| who.plays_in(it))
                .map(|it| it.game)
                .collect())
        })?;
        let lines = &mut self.state().known.lines;
        for open in &games {
            // Listing another process's moves does not bring them into the game being played here.
            let line = || open.game.line().to_vec();
            lines.entry(open.id).or_insert_with(line);
        }
        Ok(games)
    }

    /// Every setting that has been set.
    pub fn settings(&self) -> Result<BTreeMap<String, String>, StoreError> {
        self.read(settings::list)
    }

    /// A page of the history, the game added last first.
    pub fn games(&self, offset: u32, limit: u32) -> Result<Vec<SavedGame>, StoreError> {
        let latest = Some(offset.saturating_add(limit));
        Ok(self.page(&Search::default(), offset, limit, latest)?.games)
    }

    /// The latest games of the history that were played here against the computer, or imported and
    /// given an own side, the last first, each with its review if it has one.
    pub fn own_games(&self, limit: u32) -> Result<Vec<(SavedGame, Option<String>)>, StoreError> {
        self.read_as(|db, who| {
            let games = history::with_own_side(db, who.owner, limit)?.into_iter();
            games
                .map(|game| reviews::find(db, &game.game).map(|review| (game, review)))
                .collect()
        })
    }

    /// One game of the history.
    pub fn game(&self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        self.read_both_as(|files, who| history::game(files, who, id))
    }

    /// The collections that hold a game, the newest first.
    pub fn collections(&self) -> Result<Vec<Collection>, StoreError> {
        self.read_both(collections::list)
    }

    /// The notes and variations of a game's family, with this game's own line, undone moves too, as
    /// the main line. Notes that were written on one move without seeing each other are joined.
    pub fn tree(&self, game: &SavedGame) -> Result<GameTree, StoreError> {
        self.read_both(|files| lines::tree(files, game))
    }

    /// What has happened to the player's rating, the earliest first.
    pub fn ratings(&self) -> Result<Vec<RatingFact>, StoreError> {
        self.read_as(|db, who| ratings::list(db, who.owner))
    }

    /// All the progress of one kind, as JSON by its key.
    pub fn progress(&self, kind: ProgressKind) -> Result<BTreeMap<String, String>, StoreError> {
        self.read_as(|db, who| progress::list(db, who.owner, kind))
    }

    /// Adds the games that `feed` gives to the history, all or none, and to a collection unless
    /// there is only one. Names are cut to [`MAX_NAME_CHARS`](crate::MAX_NAME_CHARS).
    ///
    /// An error from `feed` leaves nothing behind. It must not use the store, and must start from
    /// the first game each time: it is called again after a repair.
    pub fn import(
        &self,
        source: &ImportSource,
        mut feed: impl FnMut(&mut Importer) -> Result<(), StoreError>,
    ) -> Result<Imported, StoreError> {
        let who = self.who();
        let home =
            self.read_both(|files| placement::for_import(files, source.collection, source.bytes))?;
        self.call(Access::bring_in(home == Home::Archive), |files| {
            import::run(files, source, home, who(files.own)?.owner, &mut feed)
        })
    }

    /// A page of the games that match.
    pub fn search(&self, search: &Search, offset: u32, limit: u32) -> Result<Found, StoreError> {
        self.page(search, offset, limit, None)
    }

    /// The first page that [`search`](Self::search) gives. It counts no total, so it stops at the limit.
    pub fn newest(&self, search: &Search, limit: u32) -> Result<Vec<SavedGame>, StoreError> {
        Ok(self.page(search, 0, limit, Some(limit))?.games)
    }

    fn page(
        &self,
        search: &Search,
        offset: u32,
        limit: u32,
        latest: Option<u32>,
    ) -> Result<Found, StoreError> {
        self.in_library(|mut library| {
            let places = library.places(search, latest)?;
            Ok(Found {
                games: history::games_at(library.files, library.who, &places, offset, limit)?,
                total: places.len() as u32,
            })
        })
    }

    /// Adds each game that matches to a total, which starts as `empty`.
    pub fn total<T: Clone>(
        &self,
        search: &Search,
        empty: T,
        add: impl Fn(&mut T, Played),
    ) -> Result<T, StoreError> {
        self.in_library(|mut library| {
            let mut total = empty.clone();
            library.each(search, |_, played| add(&mut total, played))?;
            Ok(total)
        })
    }

    /// Gives `visit` each game that matches, the one added first first, with its notes and
    /// variations, its number from 0 and how many there are. A break fails the call with
    /// [`StoreError::Cancelled`]. `visit` must not use the store, and after a repair starts again.
    pub fn each_game(
        &self,
        search: &Search,
        mut visit: impl FnMut(SavedGame, GameTree, usize, usize) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        self.in_library(|mut library| {
            let (places, files) = (library.places(search, None)?, library.files);
            for (number, place) in places.iter().rev().enumerate() {
                if let Some(game) = history::game(files, library.who, place.1)? {
                    let tree = lines::tree(files, &game)?;
                    if visit(game, tree, number, places.len()).is_break() {
                        return Err(StoreError::Cancelled.into());
                    }
                }
            }
            Ok(())
        })
    }

    /// Up to `limit` players, and as many events, whose names hold every word of `text`.
    /// Without a word there are none, but the next search is quick.
    pub fn suggestions(&self, text: &str, limit: usize) -> Result<Suggestions, StoreError> {
        self.in_library(|library| Ok(suggestions::find(library, text, limit)?))
    }

    /// How the player's recent games went after each move from a position.
    pub fn continuations(
        &self,
        position: Position,
    ) -> Result<BTreeMap<Square, OwnResults>, StoreError> {
        self.read_as(|db, who| reaching::continuations(db, who.owner, position))
    }

    /// How many games the history holds.
    pub fn game_count(&self) -> Result<u32, StoreError> {
        self.read_both_as(history::count)
    }

    /// The review kept for a game with this start and these moves.
    pub fn review(&self, game: &Game) -> Result<Option<String>, StoreError> {
        self.read(|db| reviews::find(db, game))
    }

    /// Every puzzle, retired ones too, in the order that they were added.
    pub fn puzzles(&self) -> Result<Vec<PuzzleRecord>, StoreError> {
        self.read_as(|db, who| puzzles::list(db, who.owner))
    }

    /// The player's record against each level.
    pub fn statistics(&self) -> Result<Statistics, StoreError> {
        let selected = *self.selected();
        let State { known, condition } = &mut *self.state();
        let (statistics, stamp) =
            self.door
                .call(condition, Access::read(Use::Nothing), |files| {
                    let known = known
                        .clone()
                        .checked_against(self.door.folder.stamp(), selected);
                    let derive = || {
                        let who = Roster::load(files.own)?.or_first(selected);
                        statistics::statistics(files.own, who.owner)
                    };
                    Ok((known.statistics.map_or_else(derive, Ok)?, known.stamp))
                })?;
        // A stand-in's figures need not be the file's.
        known.stamp = stamp.filter(|_| !condition.has_stand_in());
        known.player = selected;
        known.statistics = Some(statistics.clone());
        Ok(statistics)
    }

    /// The counted games between two friends, whichever colour each had.
    pub fn tally(&self, a: &str, b: &str) -> Result<Tally, StoreError> {
        self.read_as(|db, who| statistics::tally(db, who, a, b))
    }

    /// Writes everything to one file, which any platform can restore.
    ///
    /// `progress` hears the share done, from 0 to 1, every few hundred rows. If it breaks, the call
    /// fails with [`StoreError::Cancelled`]. It must not use the store.
    pub fn back_up(
        &self,
        to: &Path,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let unfit = || StoreError::Other(format!("a backup cannot be named {}", to.display()));
        let to = path::absolute(to).map_err(|_| unfit())?;
        let folder = to.parent().filter(|_| !to.is_dir()).ok_or_else(unfit)?;
        self.call(Access::read(Use::Read), |files| {
            backup::write(files, folder, &to, &mut progress)
        })
    }

    /// The players of a backup who may or may not be somebody here. Keep an answer about each with
    /// [`Change::Identify`] before restoring it.
    ///
    /// Nobody is asked about who is unused, or known by their id or by answers on either side. Nor is
    /// the backup's first player while ours is unused: ours becomes that one, and takes the id.
    pub fn strangers(&self, backup: &Path) -> Result<Vec<Player>, StoreError> {
        let backup = Backup::open(backup)?;
        self.read(|db| Ok(backup.matching(db)?.strangers))
    }

    /// Merges a backup of any size, with `progress` as for [`back_up`](Self::back_up). The file is
    /// only read. Load the open games and the settings again afterwards.
    ///
    /// No game on either side is lost, and none is added twice. The backup's last game becomes the
    /// last here only if the last here is not in progress, or is the same game less far on.
    ///
    /// Without an answer about its [`strangers`](Self::strangers), its first player is our first,
    /// and any other is a new player.
    pub fn restore(
        &self,
        file: &Path,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Restored, StoreError> {
        let (backup, who) = (Backup::open(file)?, self.who());
        let homes = self.read_both(|files| backup.homes(files))?;
        self.call(Access::bring_in(homes.needs_archive()), |files| {
            let (homes, who) = (Some(homes.clone()), who(files.own)?);
            files.transaction(|| backup.merge_into(files, who, Mode::Restore, homes, &mut progress))
        })
    }

    /// What [`restore`](Self::restore) would add. It changes nothing.
    pub fn preview_restore(
        &self,
        file: &Path,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Restored, StoreError> {
        let (backup, who) = (Backup::open(file)?, self.who());
        self.call(Access::read(Use::Read), |files| {
            let begun = files.each().map(Connection::unchecked_transaction);
            let _rolled_back = begun.collect::<Result<Vec<_>, _>>()?;
            backup.merge_into(files, who(files.own)?, Mode::Preview, None, &mut progress)
        })
    }

    /// The last repair that this handle made, once. Any call may have found the damage.
    pub fn take_recovery(&self) -> Option<Recovery> {
        self.state().condition.recovery.take()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn selected(&self) -> MutexGuard<'_, Option<PlayerId>> {
        self.selected.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn catalogues(&self) -> MutexGuard<'_, Catalogues> {
        self.catalogues
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn in_library<T>(
        &self,
        mut query: impl FnMut(Library) -> Result<T, RawError>,
    ) -> Result<T, StoreError> {
        let who = self.who();
        self.call(Access::read(Use::Read), |files| {
            query(Library {
                files,
                who: who(files.own)?,
                stamp: self.door.folder.stamp(),
                catalogues: &mut self.catalogues(),
            })
        })
    }

    /// Finds in a file the player who is selected now.
    fn who(&self) -> impl Fn(&Connection) -> rusqlite::Result<Who> + use<> {
        let selected = *self.selected();
        move |db| Ok(Roster::load(db)?.or_first(selected))
    }

    fn read_as<T>(
        &self,
        query: impl Fn(&Connection, Who) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let who = self.who();
        self.read(|db| query(db, who(db)?))
    }

    fn read_both_as<T>(
        &self,
        query: impl Fn(Files, Who) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let who = self.who();
        self.read_both(|files| query(files, who(files.own)?))
    }

    /// Reads the player's own file.
    fn read<T>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.call(Access::read(Use::Nothing), |files| Ok(query(files.own)?))
    }

    fn read_both<T>(&self, query: impl Fn(Files) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.call(Access::read(Use::Read), |files| Ok(query(files)?))
    }

    fn call<T>(
        &self,
        access: Access,
        work: impl FnMut(Files) -> Result<T, RawError>,
    ) -> Result<T, StoreError> {
        self.door.call(&mut self.state().condition, access, work)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.state().condition.has_written {
            self.door.rest_if_sound();
        }
    }
}
