//! The study page's menu: its switches, and all that is seldom done.

use reversi_rules::Position;

use super::{Message, Study, openings::is_opening};
use crate::{
    navigation::{Next, NoMessage, PageState},
    screen::{Glyph, Page},
    shared::{
        Context,
        widgets::{control, labelled, list, section},
    },
    text::t,
};

/// Each entry's id, which is also its label's message.
const ENTRIES: [(&str, Glyph, Message); 11] = [
    ("play-through", Glyph::Play, Message::PlayThrough),
    ("next-game", Glyph::Last, Message::NextGame),
    ("play-on", Glyph::Opponent, Message::PlayOn),
    ("find-games", Glyph::Search, Message::FindGames),
    ("drill-this", Glyph::Drill, Message::Drill),
    ("repertoire-this", Glyph::List, Message::Prepare),
    ("editor", Glyph::Edit, Message::SetUp),
    ("study-keep", Glyph::SaveFile, Message::Keep),
    ("promote", Glyph::Analysis, Message::Promote),
    ("delete-variation", Glyph::Delete, Message::AskToPrune),
    ("delete-game", Glyph::Delete, Message::AskToDelete),
];

/// Whether values are on, and the entries that apply.
pub(super) struct Menu(bool, Vec<(&'static str, Glyph, Message)>);

impl Study {
    pub(super) fn menu(&self) -> Menu {
        let entries = ENTRIES.into_iter().filter(|entry| self.can(&entry.2));
        Menu(self.values, entries.collect())
    }

    /// Whether a message applies just now. The menu offers no other, and a late one is dropped.
    pub(super) fn can(&self, message: &Message) -> bool {
        let game = self.board.game();
        let has_begun = game.start() == Position::START && !game.moves().is_empty();
        match message {
            Message::PlayThrough => !game.line().is_empty(),
            Message::NextGame => self.listed.as_ref().is_some_and(|it| it.has_next),
            Message::PlayOn => game.to_move().is_some(),
            Message::Drill | Message::Prepare => has_begun && is_opening(game.position()),
            Message::Keep => self.draft.is_some(),
            Message::Promote => self.can(&Message::Prune) && self.can_promote(),
            // What is played in a moment is off the game too, but is no variation.
            Message::AskToPrune | Message::Prune => self.is_off_the_game() && self.moment.is_none(),
            Message::AskToDelete | Message::Delete => self.in_history,
            _ => true,
        }
    }
}

impl PageState for Menu {
    type Message = NoMessage;

    fn id() -> &'static str {
        "study-menu"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, settings) = (cx.text(), &cx.profile.settings);
        let switch = |id: &str, key: char, on: bool, turn: fn(bool) -> Message| {
            let switch = labelled(id, t!(text, &format!("setup-{id}")), turn(!on));
            switch.key(key).toggle(None, on)
        };
        let switches = [
            switch("values", 'v', self.0, Message::Values),
            switch("move-numbers", 'n', settings.move_numbers, Message::Numbers),
            switch("turned", 't', settings.turned, Message::Turn),
        ];
        let entries = self.1.iter().map(|(id, glyph, message)| {
            let entry = control(text, id, message.clone()).glyph(*glyph);
            match message {
                Message::AskToPrune | Message::AskToDelete => {
                    entry.destructive().button(None, None)
                }
                Message::FindGames | Message::Drill | Message::Prepare | Message::SetUp => {
                    entry.link(None, None)
                }
                Message::PlayOn => entry.button(Some(t!(text, "play-on-brief")), None),
                _ => entry.button(None, None),
            }
        });
        list(text, Self::id(), [section(switches), section(entries)])
    }

    fn update(&mut self, _: &mut Context, message: NoMessage) -> Next {
        match message {}
    }
}
