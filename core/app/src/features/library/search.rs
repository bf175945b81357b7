//! Searching the library by player, event, year, opening and position.

use std::time::Duration;

use reversi_rules::Position;
use reversi_store::{Search, StoredGame};

use super::listing::Listing;
use crate::{
    Action,
    board::Picture,
    navigation::{Next, PageState},
    screen::{Page, PageRow},
    shared::{
        Context,
        effect::{Loaded, Query, Timer},
        widgets::{list, section},
    },
    text::t,
};

/// A search waits this long after a keystroke, in case another follows.
const TYPING_PAUSE: Duration = Duration::from_millis(200);
/// Each field's key, which is also its label's message.
const FIELDS: [&str; 4] = [
    "search-player",
    "search-event",
    "search-year",
    "search-opening",
];

pub(crate) struct SearchPage {
    /// What narrows every search on this page: a collection, or a position.
    scope: Search,
    typed: [String; FIELDS.len()],
    /// The serial number of the last keystroke, until it has been searched for.
    keystroke: Option<u64>,
    games: Listing,
}

impl SearchPage {
    pub fn within(scope: Search) -> Self {
        Self {
            games: Listing::finding(scope.clone()),
            scope,
            typed: Default::default(),
            keystroke: None,
        }
    }

    pub fn reaching(position: Position) -> Self {
        let mut scope = Search::default();
        scope.reached.push(vec![position]);
        Self::within(scope)
    }

    fn search(&self) -> Search {
        let ([player, event, year, opening], mut search) = (&self.typed, self.scope.clone());
        (search.player, search.event) = (player.clone(), event.clone());
        // No game is from the year 0, so text that is no year finds none.
        search.year = (!year.is_empty()).then(|| year.parse().unwrap_or_default());
        search
            .reached
            .extend((!opening.is_empty()).then(|| reversi_coach::openings_named(opening)));
        search
    }
}

impl PageState for SearchPage {
    fn id(&self) -> &'static str {
        "search"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let position = self
            .scope
            .reached
            .iter()
            .flatten()
            .map(|&position| PageRow::Diagram {
                board: Picture::still(position).view(text),
                caption: t!(text, "search-position"),
            });
        let fields = FIELDS
            .iter()
            .zip(&self.typed)
            .map(|(key, typed)| PageRow::Field {
                key: (*key).into(),
                label: t!(text, key),
                text: typed.clone(),
                placeholder: String::new(),
            });
        let (asked, games) = (
            section(position.chain(fields)),
            self.games.section(cx, "search-none"),
        );
        Page {
            footer: self.games.footer(text),
            ..list(text, self.id(), [asked, games])
        }
    }

    fn act(&mut self, cx: &mut Context, action: &Action) -> Option<Next> {
        let Action::Set { key, value } = action else {
            return self.games.act(cx, action);
        };
        self.typed[FIELDS.iter().position(|field| field == key)?] = value.trim().into();
        self.keystroke = Some(cx.next_serial());
        Some(Next::Stay)
    }

    fn timer(&self, _: &Context) -> Option<(Timer, Duration)> {
        Some((Timer::Page(self.keystroke?), TYPING_PAUSE))
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        self.keystroke = None;
        self.games.search_for(cx, self.search());
        Next::Stay
    }

    fn queries(&self) -> Vec<Query> {
        vec![self.games.query()]
    }

    fn loaded(&mut self, cx: &mut Context, loaded: &Loaded) {
        self.games.loaded(cx, loaded);
    }

    fn annotated(&mut self, _: &mut Context, game: &StoredGame) {
        self.games.annotated(game);
    }
}
