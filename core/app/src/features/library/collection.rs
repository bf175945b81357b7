//! The games of one collection.

use std::time::Duration;

use reversi_store::{Collection, Deletion, Shelf};
use serde::{Deserialize, Serialize};

use super::listing::{self, Listing};
use crate::{
    navigation::{Next, PageState, Question},
    screen::{Glyph, Page},
    shared::{
        Context,
        effect::{Effect, Timer},
        query::AnyQuery,
        widgets::control,
        words,
    },
};

pub(crate) struct CollectionPage {
    collection: Collection,
    games: Listing,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Games(listing::Message),
    AskToDelete,
    Delete,
}

impl CollectionPage {
    pub fn of(collection: Collection) -> Self {
        Self {
            games: Listing::of(Shelf::Collection(collection.id)),
            collection,
        }
    }
}

impl PageState for CollectionPage {
    type Message = Message;

    fn id() -> &'static str {
        "collection"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let action = |it| Self::action(Message::Games(it));
        let mut above = self.games.suggestions(cx, action);
        above.rows.retain(|_| self.games.is_searching());
        let content = self.games.content(cx, above, action);
        let delete = control(
            text,
            "delete-collection",
            Self::action(Message::AskToDelete),
        );
        Page {
            toolbar: vec![self.games.export(cx, action), delete.glyph(Glyph::Delete)],
            ..Page::new(words::isolated(&self.collection.name), content)
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        let id = self.collection.id;
        match message {
            Message::Games(message) => self.games.update(cx, message),
            Message::AskToDelete => {
                let yes = Self::action(Message::Delete);
                Next::Ask(Question::ask(cx.text(), "delete-collection", yes).destructive())
            }
            Message::Delete => {
                cx.effects.push(Effect::Delete(Deletion::Collection(id)));
                Next::Close
            }
        }
    }

    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        self.games.set(cx, key, value)
    }

    fn timer(&self, _: &Context) -> Option<(Timer, Duration)> {
        self.games.timer()
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        self.games.search_typed(cx.text())
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        self.games.queries()
    }
}
