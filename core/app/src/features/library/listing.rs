//! The games that a search finds, as a list without end.

use std::time::Duration;

use reversi_model::{GameId, SavedGame};
use reversi_rules::Level;
use reversi_store::{Search, Shelf, Store, StoreError};
use serde::{Deserialize, Serialize};

use super::{
    row::row,
    suggestions::{Kind, Suggested},
    years,
};
use crate::{
    Action,
    navigation::{Next, Route, links},
    profile::with_dealt,
    screen::{Control, Glyph, PageContent, PageSection, SearchField, Tone},
    shared::{
        Context,
        effect::Timer,
        listed::Listed,
        query::{AnyQuery, Query},
        widgets::{control, highlight, paragraph, section},
        words,
    },
    text::{Text, t},
};

/// How many games the list grows by.
const STEP: u32 = 50;
/// A search waits this long after a keystroke, in case another follows.
pub(super) const TYPING_PAUSE: Duration = Duration::from_millis(200);
const FIELD: &str = "search";

pub(super) struct Listing {
    /// Where its search field looks, if it has one.
    shelf: Option<Shelf>,
    typed: String,
    /// The serial number of the last keystroke, until it has been searched for.
    keystroke: Option<u64>,
    games: Games,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Open(GameId),
    ShowUpTo(u32),
    /// Goes to the page with a field for each thing.
    Filter,
    Suggested(Kind, String),
    Export,
}

#[derive(Clone, PartialEq)]
struct Games {
    search: Search,
    limit: u32,
}

impl Query for Games {
    /// One more than the limit, if there are more, and how many there are in all.
    type Rows = (Vec<SavedGame>, Option<u32>);

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        // Counting would keep the tab waiting.
        if self.search.shelf == Shelf::Own {
            return Ok((store.newest(&self.search, self.limit + 1)?, None));
        }
        let found = store.search(&self.search, 0, self.limit + 1)?;
        Ok((found.games, Some(found.total)))
    }
}

/// Stands in for the player's games until there is one.
fn invitation(text: &Text) -> PageSection {
    let none = t!(text, "history-none");
    section([
        highlight(Glyph::History, Tone::Plain, none, String::new()),
        links::new_game(text).primary().button(None, None),
    ])
}

impl Listing {
    pub fn of(shelf: Shelf) -> Self {
        Self {
            shelf: Some(shelf),
            ..Self::finding(Search::of(shelf))
        }
    }

    pub fn finding(search: Search) -> Self {
        Self {
            shelf: None,
            typed: String::new(),
            keystroke: None,
            games: Games {
                search,
                limit: STEP,
            },
        }
    }

    pub fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        let ahead = || self.keystroke.map(|_| Suggested::NOTHING);
        let suggested = self.suggested().or_else(ahead).map(|it| Box::new(it) as _);
        [Box::new(self.games.clone()) as _]
            .into_iter()
            .chain(suggested)
            .collect()
    }

    fn suggested(&self) -> Option<Suggested> {
        let text = &self.games.search.text;
        (self.shelf.is_some() && !text.is_empty()).then(|| Suggested(text.clone()))
    }

    /// What the text in the search field may mean, and the way to search by more.
    pub fn suggestions(&self, cx: &Context, action: fn(Message) -> Action) -> PageSection {
        let kinds = [(Kind::Player, 3), (Kind::Event, 1), (Kind::Opening, 1)];
        let rows = self.suggested().into_iter().flat_map(|suggested| {
            kinds.map(|(kind, most)| {
                let choose = |name| action(Message::Suggested(kind, name));
                suggested
                    .rows(cx, kind, true, choose)
                    .into_iter()
                    .take(most)
            })
        });
        let filter = control(cx.text(), "search-filters", action(Message::Filter));
        section(
            rows.flatten()
                .chain([filter.glyph(Glyph::Options).link(None, None)]),
        )
    }

    pub fn export(&self, cx: &Context, action: fn(Message) -> Action) -> Control {
        let has_games = cx
            .results
            .of(&self.games)
            .is_some_and(|it| !it.0.is_empty());
        let export = control(cx.text(), "export", action(Message::Export));
        export.glyph(Glyph::Share).enabled(has_games)
    }

    /// Where a search from here looks.
    fn scope(&self) -> Search {
        Search::of(
            self.shelf
                .filter(|&it| it != Shelf::Own)
                .unwrap_or_default(),
        )
    }

    pub fn is_searching(&self) -> bool {
        !self.typed.trim().is_empty()
    }

    pub fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        (key == FIELD).then(|| {
            (self.typed, self.keystroke) = (value.into(), Some(cx.next_serial()));
            Next::Stay
        })
    }

    pub fn timer(&self) -> Option<(Timer, Duration)> {
        Some((Timer::Page(self.keystroke?), TYPING_PAUSE))
    }

    /// From the player's own games, a search looks through the collections too.
    pub fn search_typed(&mut self, text: &Text) -> Next {
        let (typed, years) = years::among(&self.typed);
        let search = Search {
            shelf: match self.shelf {
                Some(Shelf::Own) if self.is_searching() => Shelf::All,
                shelf => shelf.unwrap_or_default(),
            },
            text: typed,
            years,
            level_names: Vec::from(Level::ALL.map(|it| (it, words::level(text, it)))),
            ..Search::default()
        };
        (self.games, self.keystroke) = (
            Games {
                search,
                limit: STEP,
            },
            None,
        );
        Next::Stay
    }

    pub fn update(&mut self, cx: &Context, message: Message) -> Next {
        match message {
            Message::Open(id) => {
                let games = cx.results.of(&self.games).map_or(&[][..], |it| &it.0);
                let Some(index) = games.iter().position(|game| game.id == id) else {
                    return Next::Stay;
                };
                let listed = Listed {
                    search: self.games.search.clone(),
                    offset: index as u32,
                    has_next: index + 1 < games.len(),
                };
                let game = Box::new(with_dealt(games[index].clone()));
                Next::Go(Route::Study(game, Some(listed)))
            }
            Message::Filter => {
                let suggested = self.suggested();
                let name = suggested
                    .filter(|it| cx.results.of(it).is_some_and(|it| !it.players.is_empty()));
                Next::Go(Route::Search(Search {
                    player: name.map(|it| it.0).unwrap_or_default(),
                    years: self.games.search.years.clone(),
                    ..self.scope()
                }))
            }
            Message::Suggested(Kind::Player, name) => Next::Go(Route::Opponent(name)),
            Message::Suggested(Kind::Event, event) => Next::Go(Route::Search(Search {
                event,
                ..self.scope()
            })),
            Message::Suggested(Kind::Opening, name) => Next::Go(Route::Search(Search {
                reached: vec![reversi_coach::openings_named(&name)],
                ..self.scope()
            })),
            Message::Export => Next::Go(Route::Export(self.games.search.clone())),
            Message::ShowUpTo(limit) => {
                self.games.limit = limit.clamp(self.games.limit, self.games.limit + STEP);
                Next::Stay
            }
        }
    }

    /// The games after the section `above`. `action` addresses a message to the page.
    pub fn content(
        &self,
        cx: &Context,
        above: PageSection,
        action: fn(Message) -> Action,
    ) -> PageContent {
        let (text, nothing, limit) = (cx.text(), Default::default(), self.games.limit);
        let (games, total) = cx.results.of(&self.games).unwrap_or(&nothing);
        let rows = games.iter().zip(1..=limit);
        let mut list = section(
            rows.map(|(game, number)| row(cx, game, number, action(Message::Open(game.id)))),
        );
        let has_above = !above.rows.is_empty();
        list.title = match total {
            Some(total) => Some(t!(text, "history-count", games = total)),
            None => has_above.then(|| t!(text, "own-games")),
        };
        if games.is_empty() {
            list = match self.games.search.shelf {
                Shelf::Own => invitation(text),
                Shelf::All | Shelf::Collection(_) => section([paragraph(t!(text, "search-none"))]),
            };
        }
        PageContent::Rows {
            sections: has_above
                .then_some(above)
                .into_iter()
                .chain([list])
                .collect(),
            footer: Vec::new(),
            search: self.shelf.map(|_| SearchField {
                key: FIELD.into(),
                text: self.typed.clone(),
                placeholder: t!(text, "search-placeholder"),
            }),
            more: (games.len() > limit as usize).then(|| action(Message::ShowUpTo(limit + STEP))),
        }
    }
}
