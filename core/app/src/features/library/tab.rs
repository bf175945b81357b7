//! The Games tab: the player's own games, and the imported collections.

use std::time::Duration;

use reversi_model::CollectionId;
use reversi_store::{Collection, Shelf, Store, StoreError};
use serde::{Deserialize, Serialize};

use super::listing::{self, Listing};
use crate::{
    navigation::{Next, PageState, Route, Tab, links},
    screen::{Glyph, Page},
    shared::{
        Context,
        effect::Timer,
        query::{AnyQuery, Query},
        widgets::{control, labelled, section},
        words,
    },
    text::t,
};

pub(crate) struct GamesTab(Listing);

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Games(listing::Message),
    OpenCollection(CollectionId),
}

#[derive(PartialEq)]
struct Collections;

impl Query for Collections {
    type Rows = Vec<Collection>;

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        store.collections()
    }
}

fn collections(cx: &Context) -> &[Collection] {
    cx.results.of(&Collections).map_or(&[], Vec::as_slice)
}

impl Default for GamesTab {
    fn default() -> Self {
        Self(Listing::of(Shelf::Own))
    }
}

impl PageState for GamesTab {
    type Message = Message;

    fn id() -> &'static str {
        "games"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let rows = collections(cx).iter().zip(1..).map(|(it, number)| {
            let open = Self::action(Message::OpenCollection(it.id));
            labelled(
                format!("collection-{number}"),
                words::isolated(&it.name),
                open,
            )
            .glyph(Glyph::OpenFile)
            .link(Some(t!(text, "history-count", games = it.games)), None)
            .with_id(format!("collection:{}", it.id.0))
        });
        let action = |it| Self::action(Message::Games(it));
        let above = match self.0.is_searching() {
            true => self.0.suggestions(cx, action),
            false => section(rows).title(t!(text, "collections")),
        };
        let mut page = links::tab_page(cx, Tab::Games, []);
        let add = control(text, "add-games", Route::AddGames).glyph(Glyph::Add);
        page.toolbar.insert(0, add.key('a'));
        page.content = self.0.content(cx, above, action);
        page
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::Games(message) => self.0.update(cx, message),
            Message::OpenCollection(id) => (collections(cx).iter().find(|it| it.id == id))
                .map_or(Next::Stay, |it| Next::Go(Route::Collection(it.clone()))),
        }
    }

    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        self.0.set(cx, key, value)
    }

    fn timer(&self, _: &Context) -> Option<(Timer, Duration)> {
        self.0.timer()
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        self.0.search_typed(cx.text())
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        let mut queries = self.0.queries();
        queries.push(Box::new(Collections));
        queries
    }

    fn enters_games(&self) -> bool {
        true
    }
}
