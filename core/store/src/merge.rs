//! Merging another database's rows into ours: for a restore, an upgrade, a repair and a backup.
//! Nothing on either side is lost, or added twice.

use std::collections::{HashMap, HashSet};

use reversi_model::{CollectionId, GameId, Player, SavedGame};
use reversi_rules::GameTree;
use rusqlite::{Connection, Result};

use crate::{
    Restored, collections,
    compare::{covers, is_same},
    delete, endings, families,
    files::Files,
    identity::{self, Matching},
    lines::{self, Version},
    open_games,
    placement::{self, Home, Homes},
    players::{self, Named, PlayerRow, Who},
    progress, puzzles, ratings, reviews,
    rows::{self, Entry, Hold, old},
    settings,
    tables::Item,
    wthor_names,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// Into a new file, which takes the open games just as they are.
    Copy,
    Restore,
    /// Only counts. The transaction will be rolled back, so the bulk of the rows are not written.
    Preview,
}

pub(crate) struct Merge<'a> {
    files: Files<'a>,
    mode: Mode,
    /// Without them, everything goes into one file.
    homes: Option<Homes>,
    new_games: u32,
    forks: HashMap<GameId, GameId>,
    /// Their open games, which wait until every ending is known.
    open: Vec<Entry>,
    /// The families that are open on either side. A preview must write these to know their fate.
    open_families: HashSet<GameId>,
    /// The old formats keep their puzzles in order, without a time.
    old_puzzles: i64,
    /// Who their players are here. A copy has none, and takes their `players` as they are.
    matching: Option<Matching>,
    players: Vec<PlayerRow>,
    /// The players under the names that they had on either side.
    former: Vec<Player>,
    named: Named,
    /// The owner whose last game is reported.
    selected: i64,
}

impl<'a> Merge<'a> {
    pub(crate) fn new(files: Files<'a>, mode: Mode, homes: Option<Homes>) -> Result<Self> {
        let ours = open_games::in_progress(files.own)?;
        Ok(Self {
            files,
            mode,
            homes,
            new_games: 0,
            forks: HashMap::new(),
            open: Vec::new(),
            open_families: ours.iter().map(|it| it.game.family).collect(),
            old_puzzles: 0,
            matching: None,
            players: Vec::new(),
            former: Vec::new(),
            named: Named::default(),
            selected: 0,
        })
    }

    /// Gives the rows that follow to the players that `matching` names.
    pub(crate) fn match_players(&mut self, matching: Matching, selected: Who) -> Result<()> {
        if self.mode == Mode::Restore {
            self.former = matching.write(self.files.own)?;
        }
        (self.matching, self.selected) = (Some(matching), selected.owner);
        Ok(())
    }

    /// Makes a row's players ours.
    fn claim(&mut self, item: &mut Item) {
        let (owner, guest) = match item {
            Item::Game(entry, ..) if entry.is_imported() && entry.game.own_side.is_none() => {
                entry.owner = 0;
                return;
            }
            Item::Open(entry, _) | Item::Game(entry, ..) => {
                (&mut entry.owner, &mut entry.game.guest)
            }
            Item::Puzzle(row) => (&mut row.owner, &mut None),
            Item::Progress(row) => (&mut row.owner, &mut None),
            Item::Rating(_, owner) => (owner, &mut None),
            _ => return,
        };
        if let Some(matching) = &self.matching {
            *owner = matching.owner(*owner);
            *guest = guest.and_then(|guest| matching.guest(guest, *owner));
        }
        self.named.note(*owner, *guest);
    }

    pub(crate) fn add(&mut self, mut item: Item) -> Result<()> {
        let db = self.files.own;
        self.claim(&mut item);
        match item {
            Item::Fork { id, family } => {
                self.forks.insert(id, family);
                Ok(())
            }
            Item::Open(entry, tree) => self.open_game(entry, tree),
            Item::Game(entry, collection, tree) => self.game(entry, collection, tree),
            Item::Line(version) => self.line(&version),
            Item::Puzzle(mut row) => {
                if row.added == 0 {
                    self.old_puzzles += 1;
                    row.added = self.old_puzzles;
                }
                puzzles::merge(db, &row)
            }
            _ if self.mode == Mode::Preview => Ok(()),
            Item::Collection(row) => match self.home(row.id) {
                Some(home) => collections::merge(home.file(self.files), &row),
                None => Ok(()),
            },
            Item::Member(game, id) => match self.home(id) {
                Some(home) => collections::add_member(home.file(self.files), game, id),
                None => Ok(()),
            },
            Item::Setting(key, value) => settings::set(db, &key, &value),
            Item::Review(review) => reviews::merge(db, &review),
            Item::Rating(fact, owner) => ratings::merge(db, &fact, owner),
            Item::Progress(row) => progress::merge(db, &row),
            Item::Player(_) | Item::Answer(_) if self.matching.is_some() => Ok(()),
            Item::Player(row) => {
                self.players.push(row);
                Ok(())
            }
            Item::Answer(answer) => identity::merge(db, &answer),
            Item::WthorName(row) => wthor_names::merge(db, &row),
        }
    }

    fn home(&self, id: CollectionId) -> Option<Home> {
        self.homes.as_ref().map_or(Some(Home::Own), |it| it.of(id))
    }

    fn link(&self, game: &mut SavedGame) {
        game.family = *self.forks.get(&game.id).unwrap_or(&game.family);
    }

    fn only_counts(&self, family: GameId) -> bool {
        self.mode == Mode::Preview && !self.open_families.contains(&family)
    }

    fn open_game(&mut self, mut entry: Entry, tree: Option<GameTree>) -> Result<()> {
        self.link(&mut entry.game);
        let family = entry.game.family;
        self.open_families.insert(family);
        self.open.push(entry);
        // Its own line is among the versions, since Undo may yet take the game another way.
        let versions = tree.map(|tree| lines::of_tree(family, &tree, &[]));
        (versions.iter().flatten()).try_for_each(|it| lines::merge(self.files.own, it))
    }

    fn game(
        &mut self,
        mut entry: Entry,
        collection: Option<CollectionId>,
        tree: Option<GameTree>,
    ) -> Result<()> {
        self.link(&mut entry.game);
        let (files, id, family) = (self.files, entry.game.id, entry.game.family);
        if self.only_counts(family) {
            let mut is_known = false;
            for db in files.each() {
                let endings = families::endings(db, family)?;
                is_known |= endings.iter().any(|it| is_same(&it.game, &entry.game));
            }
            self.new_games += u32::from(!is_known);
            return Ok(());
        }
        let versions = tree.map(|tree| lines::of_tree(family, &tree, entry.game.game.moves()));
        if let Some(collection) = collection {
            self.add(Item::Member(id, collection))?;
            // Format 2 does not say who wrote a tree. It is taken for the player's while there is room.
            if versions.is_some() && placement::room(files.own)? > 0 {
                entry.hold = entry.hold.max(Hold::Additions);
            }
        }
        let is_archived = match files.archive {
            Some(archive) if endings::may_be_archived(&entry.game) => {
                collections::holds(archive, id)?
            }
            _ => false,
        };
        let is_own =
            !is_archived || entry.hold > Hold::Collection || collections::holds(files.own, id)?;
        self.new_games += u32::from(endings::merge(files, entry, [is_own, is_archived])?.is_new);
        versions.iter().flatten().try_for_each(|it| self.line(it))
    }

    /// A line goes wherever its game is.
    fn line(&self, version: &Version) -> Result<()> {
        let (own, family) = (self.files.own, version.family);
        if self.only_counts(family) {
            return Ok(());
        }
        if let Some(archive) = self.files.archive
            && self.mode != Mode::Preview
            && families::is_in(archive, family)?
        {
            lines::merge(archive, version)?;
            if !families::is_in(own, family)? {
                return Ok(());
            }
        }
        lines::merge(own, version)
    }

    /// Merges the open games, and says what is new apart from the puzzles.
    pub(crate) fn finish(mut self) -> Result<Restored> {
        let db = self.files.own;
        self.open.sort_by_key(|it| (it.added, it.game.id));
        if self.mode != Mode::Preview {
            self.files.each().try_for_each(collections::recount)?;
        }
        if self.mode == Mode::Copy {
            self.named.copy(db, self.players)?;
            for mut entry in self.open {
                if entry.added == old::LAST {
                    entry = placed_last(db, entry)?;
                }
                rows::write_open_game(db, &entry)?;
            }
            return Ok(Restored::default());
        }
        if self.mode == Mode::Restore {
            self.named.add_lost(db)?;
            self.drop_twins()?;
        }
        let before = open_games::in_progress(db)?;
        let mut lasts = Vec::new();
        for &who in self.matching.iter().flat_map(|it| &it.players) {
            let theirs = self.open.iter().rfind(|it| who.plays_in(it));
            lasts.push(Last {
                who,
                ours: open_games::last(db, who)?.map(|it| it.game),
                theirs: theirs.map(|it| it.game.clone()),
                idle: None,
            });
        }
        for last in &mut lasts {
            last.idle = open_games::take_idle_last(db, last.who)?;
        }
        let mut idle = Vec::new();
        for mut entry in self.open {
            if entry.added == old::LAST {
                entry = placed_last(db, entry)?;
            }
            match entry.game.is_in_progress() {
                true => open_games::merge(db, entry)?,
                false => idle.push(entry),
            }
        }
        open_games::drop_outrun(db)?;

        let after = open_games::in_progress(db)?;
        // A shared game becomes the last of both its players, so those are settled first.
        lasts.sort_by_key(|it| {
            let last = it.among(&after).or(it.idle.as_ref().map(|it| &it.game));
            last.is_none_or(|it| it.guest.is_none())
        });
        let mut saved_game = false;
        for last in lasts {
            let who = last.who;
            saved_game |= last.settle(db, &after)? && who.owner == self.selected;
        }
        for theirs in idle {
            self.new_games += u32::from(open_games::retire(db, theirs)?);
        }
        players::follow_names(db, &self.former)?;
        let is_new = |new: &&Entry| !before.iter().any(|it| is_same_way(&it.game, &new.game));
        Ok(Restored {
            games: self.new_games,
            puzzles: 0,
            saved_game,
            open_games: after.iter().filter(is_new).count() as u32,
        })
    }

    /// Two phones that imported the same file have one collection, under the lower id.
    fn drop_twins(&self) -> Result<()> {
        let all = collections::list(self.files)?;
        for collection in &all {
            let twins = collections::twins(self.files, &all, collection)?;
            if twins.iter().any(|twin| twin.id < collection.id) {
                delete::from_collection(self.files, collection.id, usize::MAX)?;
            }
        }
        Ok(())
    }
}

fn placed_last(db: &Connection, entry: Entry) -> Result<Entry> {
    Ok(Entry {
        owner: entry.owner,
        ..Entry::new(entry.game, open_games::next_place(db)?)
    })
}

fn is_same_way(a: &SavedGame, b: &SavedGame) -> bool {
    a.family == b.family && a.game.line() == b.game.line()
}

/// One player's last game on each side, before a merge.
struct Last {
    who: Who,
    ours: Option<SavedGame>,
    theirs: Option<SavedGame>,
    /// Ours if it is not in progress, which is taken out meanwhile.
    idle: Option<Entry>,
}

impl Last {
    /// The game in progress that carries on ours, or else theirs.
    fn among<'a>(&self, open: &'a [Entry]) -> Option<&'a SavedGame> {
        let carrying_on = |last: &Option<SavedGame>| {
            let last = last.as_ref().filter(|it| it.is_in_progress())?;
            let games = open
                .iter()
                .filter(|it| self.who.plays_in(it))
                .map(|it| &it.game);
            let ways = games.filter(|it| it.family == last.family && covers(it, last));
            ways.min_by_key(|it| it.id != last.id)
        };
        carrying_on(&self.ours).or(carrying_on(&self.theirs))
    }

    /// Makes the right game the last, and says whether that one came from them.
    fn settle(self, db: &Connection, open: &[Entry]) -> Result<bool> {
        let last = self.among(open);
        match (last, self.idle) {
            // One of their games may have taken its id.
            (None, Some(ours)) if open.iter().all(|it| it.game.id != ours.game.id) => {
                rows::write_open_game(db, &ours)?;
                open_games::make_last(db, self.who, ours.game.id)?;
            }
            (last, ours) => {
                last.map(|last| open_games::make_last(db, self.who, last.id))
                    .transpose()?;
                ours.map(|ours| open_games::retire(db, ours)).transpose()?;
            }
        }
        let was_last =
            |game| (self.ours.iter()).any(|it| it.is_in_progress() && is_same_way(it, game));
        Ok(last.is_some_and(|last| !was_last(last)))
    }
}
