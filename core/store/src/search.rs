//! Finding games in the history: by name, event, year, colour, result and position.

use std::{cmp::Ordering, collections::HashSet, ops::RangeInclusive, sync::Arc};

use reversi_model::{GameId, SavedGame};
use reversi_rules::{Level, Position, Side, Square};
use rusqlite::{Connection, Result};

use crate::{
    catalogue::{Catalogue, Catalogues, Listed, Name},
    collections,
    files::Files,
    folder::Stamp,
    folding,
    history::{self, Place},
    players::Who,
    reaching::Targets,
    shelves::{self, Shelf},
};

/// Which games are wanted. Each field that is set narrows the search.
///
/// Text is matched word by word, in any order, and each word may be any part of a name. Case and
/// accents are ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Where to look.
    pub shelf: Shelf,
    /// Each word is in a player's name, the event's or the collection's, or is the year.
    pub text: String,
    /// What the player calls each level. `text` also finds the games against one by its name.
    pub level_names: Vec<(Level, String)>,
    /// All its words are in one player's name.
    pub player: String,
    /// Whether `player` is the whole of that name.
    pub is_whole_name: bool,
    /// That player's colour.
    pub side: Option<Side>,
    /// How that player's discs compared with the other's, or the result that stands for them.
    pub result: Option<Ordering>,
    /// All its words are in the event's name, or in the collection's.
    pub event: String,
    /// When it was played.
    pub years: Option<RangeInclusive<u16>>,
    /// Each list names positions of which the game reached at least one, in any symmetry.
    pub reached: Vec<Vec<Position>>,
}

impl Search {
    /// Every game on a shelf.
    pub fn of(shelf: Shelf) -> Self {
        Self {
            shelf,
            ..Self::default()
        }
    }
}

/// One page of a search's games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The page, the game added last first.
    pub games: Vec<SavedGame>,
    /// How many games match in all.
    pub total: u32,
}

/// A game that a search has found, as its [`player`](Search::player) had it.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    /// The start.
    pub start: Position,
    /// The moves, which are legal unless the file is damaged.
    pub moves: &'a [Square],
    /// The player's colour.
    pub side: Side,
    /// As [`Search::result`], if the game has one.
    pub result: Option<Ordering>,
    /// When it was played.
    pub year: Option<u16>,
}

/// The history as one player has it just now.
pub(crate) struct Library<'a> {
    pub(crate) files: Files<'a>,
    pub(crate) who: Who,
    pub(crate) stamp: Stamp,
    pub(crate) catalogues: &'a mut Catalogues,
}

impl Library<'_> {
    /// The games that match, the one added last first: all of them, or at least the `latest`.
    pub(crate) fn places(&mut self, search: &Search, latest: Option<u32>) -> Result<Vec<Place>> {
        let is_whole_shelf = *search
            == Search {
                level_names: search.level_names.clone(),
                ..Search::of(search.shelf)
            };
        if is_whole_shelf && !matches!(search.shelf, Shelf::Collection(_)) {
            return shelves::places(self.files, self.who, search.shelf == Shelf::Own, latest);
        }
        let mut places = Vec::new();
        self.each(search, |game, _| places.push((game.added, game.id)))?;
        Ok(history::in_order(vec![places]))
    }

    /// Visits each game that matches, once.
    pub(crate) fn each(
        &mut self,
        search: &Search,
        mut visit: impl FnMut(&Listed, Played),
    ) -> Result<()> {
        let (mut files, mut own_shelf) = (self.files, None);
        match search.shelf {
            Shelf::Collection(id) if collections::exists(files.own, id)? => files.archive = None,
            Shelf::Own => {
                let places = shelves::places(files, self.who, true, None)?;
                own_shelf = Some(HashSet::<GameId>::from_iter(places.iter().map(|it| it.1)));
            }
            Shelf::All | Shelf::Collection(_) => {}
        }
        let catalogues = self.catalogues.of(files, self.stamp, self.who)?;
        let (wanted, numbered) = (Wanted::new(search), &catalogues[0].1.numbered);
        // A game may be in both files.
        let mut own = HashSet::new();
        for (index, &(db, catalogue)) in catalogues.iter().enumerate() {
            wanted.each(db, catalogue, numbered, |game, played| {
                let is_new = match index {
                    0 => own.insert(game.id),
                    _ => !own.contains(&game.id),
                };
                if is_new && own_shelf.as_ref().is_none_or(|it| it.contains(&game.id)) {
                    visit(game, played);
                }
            })?;
        }
        Ok(())
    }
}

/// A search, ready to be tried on many games.
struct Wanted<'a> {
    search: &'a Search,
    text: Vec<String>,
    player: Vec<String>,
    whole_name: String,
    event: Vec<String>,
    targets: Vec<Targets>,
}

/// What one name gives a search.
#[derive(Clone, Copy)]
struct Hits {
    /// A bit for each word of the text. A hundred characters hold fewer than 64 words.
    text: u64,
    is_player: bool,
    is_event: bool,
}

impl<'a> Wanted<'a> {
    fn new(search: &'a Search) -> Self {
        let mut text = folding::typed(&search.text);
        text.truncate(63);
        Self {
            search,
            text,
            player: folding::typed(&search.player),
            whole_name: folding::words(&folding::fold(&search.player)),
            event: folding::typed(&search.event),
            targets: search.reached.iter().map(|it| Targets::new(it)).collect(),
        }
    }

    fn hits(&self, words: &str) -> Hits {
        let has_all = |wanted: &[String]| wanted.iter().all(|word| words.contains(word));
        let is_whole = || folding::person(words) == folding::person(&self.whole_name);
        Hits {
            text: self.words_where(|word| words.contains(word)),
            is_player: has_all(&self.player) && (!self.search.is_whole_name || is_whole()),
            is_event: has_all(&self.event),
        }
    }

    fn words_where(&self, holds: impl Fn(&str) -> bool) -> u64 {
        let held = self.text.iter().enumerate().filter(|(_, word)| holds(word));
        held.map(|(bit, _)| 1 << bit).sum()
    }

    fn each(
        &self,
        db: &Connection,
        catalogue: &Catalogue,
        numbered: &[Name],
        mut visit: impl FnMut(&Listed, Played),
    ) -> Result<()> {
        let search = self.search;
        let shelf = match search.shelf {
            Shelf::Collection(id) if collections::size(db, id)? == 0 => return Ok(()),
            Shelf::Collection(id) => Some(catalogue.members(db, id)?),
            Shelf::All | Shelf::Own => None,
        };
        let mut by_key = vec![self.hits(""); catalogue.keys()];
        for name in numbered.iter().chain(&catalogue.names) {
            by_key[name.key as usize] = self.hits(&name.words);
        }
        let of_name = |name: &str| self.hits(&folding::words(&folding::fold(name)));
        let levels = Vec::from_iter(
            search
                .level_names
                .iter()
                .map(|(it, name)| (*it, of_name(name).text)),
        );
        let years = Vec::from_iter(self.text.iter().filter_map(|word| word.parse::<u16>().ok()));
        let years = Vec::from_iter(
            years
                .iter()
                .map(|&year| (year, self.words_where(|it| it.parse() == Ok(year)))),
        );
        let mut named: Vec<(Hits, Arc<[bool]>)> = Vec::new();
        for collection in collections::rows(db)? {
            let hits = of_name(&collection.name);
            if hits.text != 0 || hits.is_event && !self.event.is_empty() {
                named.push((hits, catalogue.members(db, collection.id)?));
            }
        }

        for (at, game) in catalogue.games.iter().enumerate() {
            let [dark, light, event] = game.names.map(|key| by_key[key as usize]);
            let (mut text, mut is_event) = (dark.text | light.text | event.text, event.is_event);
            for (hits, _) in named.iter().filter(|(_, members)| members[at]) {
                (text, is_event) = (text | hits.text, is_event || hits.is_event);
            }
            text |= words_of(&levels, game.level) | words_of(&years, game.year);
            let is_match = text == (1 << self.text.len()) - 1
                && is_event
                && shelf.as_ref().is_none_or(|members| members[at])
                && (search.years.as_ref())
                    .is_none_or(|years| game.year.is_some_and(|it| years.contains(&it)));
            let result = |side| {
                let dark = game.margin.map(|margin| margin.cmp(&0));
                dark.map(|it| if side == Side::Dark { it } else { it.reverse() })
            };
            let fits = |&(side, hits): &(Side, Hits)| {
                hits.is_player
                    && search.side.is_none_or(|it| it == side)
                    && search.result.is_none_or(|it| Some(it) == result(side))
            };
            let seats = [(Side::Dark, dark), (Side::Light, light)];
            let Some((side, _)) = seats.into_iter().find(fits).filter(|_| is_match) else {
                continue;
            };
            let (start, moves) = (catalogue.start(game), catalogue.moves(game));
            if self
                .targets
                .iter()
                .all(|it| it.reached_in(start, moves).is_some())
            {
                let (result, year) = (result(side), game.year);
                visit(
                    game,
                    Played {
                        start,
                        moves,
                        side,
                        result,
                        year,
                    },
                );
            }
        }
        Ok(())
    }
}

/// The words of the text that a game's level or year gives.
fn words_of<T: Copy + PartialEq>(all: &[(T, u64)], value: Option<T>) -> u64 {
    let found = all.iter().find(|it| Some(it.0) == value);
    found.map_or(0, |it| it.1)
}
