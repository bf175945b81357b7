//! The sheet that writes a collection, or what a search has found, to a file.

use reversi_notation::Format;
use reversi_store::Search;
use serde::{Deserialize, Serialize};

use super::share::format_rows;
use crate::{
    navigation::{Next, PageState},
    screen::Page,
    shared::{
        Context,
        widgets::{list, section},
    },
};

pub(crate) struct ExportGames(pub Search);

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    As(Format),
}

impl PageState for ExportGames {
    type Message = Message;

    fn id() -> &'static str {
        "export"
    }

    fn view(&self, cx: &Context) -> Page {
        let mut rows = format_rows(cx.text(), |format| Self::action(Message::As(format)));
        // Those that keep the most come first.
        rows.reverse();
        list(cx.text(), Self::id(), [section(rows)])
    }

    fn update(&mut self, _: &mut Context, Message::As(format): Message) -> Next {
        Next::Export(Box::new(self.0.clone()), format)
    }
}
