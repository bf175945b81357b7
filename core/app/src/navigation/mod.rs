//! What a page is to the top of the app, and how it asks to go somewhere else.

pub(crate) mod links;
mod question;
mod route;

use std::time::Duration;

use reversi_notation::Format;
use reversi_rules::Square;
use reversi_store::Search;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(crate) use self::{
    question::Question,
    route::{OnBoard, Route, Tab},
};
use crate::{
    Action,
    action::addressed,
    board::{Board, BoardEvent},
    screen::Page,
    shared::{
        Context,
        effect::{Answer, Job, Purpose, Timer},
        query::AnyQuery,
    },
};

/// The state of one page or sheet. Most need nothing after `update`.
#[allow(unused_variables)]
pub(crate) trait PageState: Send + 'static {
    /// What its controls can tell it.
    type Message: Serialize + DeserializeOwned
    where
        Self: Sized;

    /// The id that a shell sees. Opening a page closes any other with its id.
    fn id() -> &'static str
    where
        Self: Sized;

    /// What a shell sees instead, if this one may lie above another of its kind.
    fn other_id(&self) -> Option<&'static str> {
        None
    }

    fn view(&self, cx: &Context) -> Page;

    /// Handles every message, without a catch-all arm, so that the compiler finds one that is missing.
    fn update(&mut self, cx: &mut Context, message: Self::Message) -> Next
    where
        Self: Sized;

    /// The action of a control that sends this page a message.
    fn action(message: Self::Message) -> Action
    where
        Self: Sized,
    {
        Action::press(Self::id(), &message)
    }

    /// Takes the new value of a field or a slider, if the key is one of its own.
    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        None
    }

    /// Takes pasted text, unless it is to be imported.
    fn paste(&mut self, cx: &mut Context, bytes: &[u8]) -> Option<Next> {
        None
    }

    /// Whether [`paste`](Self::paste) is also given a file that is opened while it is in front.
    fn takes_files(&self) -> bool {
        false
    }

    /// What it shows of the history, and of a game's notes.
    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        Vec::new()
    }

    /// Its board. The top gives the board its taps, messages, searches and pauses.
    fn board(&mut self) -> Option<&mut Board> {
        None
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        Next::Stay
    }

    /// Takes a tap on a page that draws squares without a [`Board`].
    fn tap(&mut self, cx: &mut Context, square: Square) {}

    /// The search that it needs while it is in front, ahead of its board's.
    fn job(&self) -> Option<(Purpose, Job)> {
        None
    }

    /// Takes what that search has found so far, or at last.
    fn answered(&mut self, cx: &mut Context, answer: Answer, finished: bool) {}

    /// The timer that it needs while nothing covers it, and how long that runs.
    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        None
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Time has passed, and an event is about to be handled.
    fn before_event(&mut self, cx: &mut Context) {}

    /// Catches up with whatever an event has changed elsewhere. `is_in_use` says whether the player
    /// can see and touch it.
    fn after_event(&mut self, cx: &mut Context, is_in_use: bool) {}

    /// It is about to be closed, covered by another page, or killed with the app.
    fn leaving(&mut self, cx: &mut Context) {}

    /// Whether a sheet has lost its subject, and is to close.
    fn is_outdated(&self, cx: &Context) -> bool {
        false
    }

    /// Whether the display should stay on while it is in front.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Whether a player who has come by this page is entering games, and so wants to correct a bad one.
    fn enters_games(&self) -> bool {
        false
    }
}

/// The messages of a page whose controls only open routes, or speak to another page.
#[derive(Serialize, Deserialize)]
pub(crate) enum NoMessage {}

/// A page of any type.
pub(crate) trait AnyPage: PageState {
    fn page_id(&self) -> &'static str;

    /// Who its messages are addressed to.
    fn address(&self) -> &'static str;

    /// Handles a press, if it is for this page.
    fn deliver(&mut self, cx: &mut Context, press: &str) -> Option<Next>;
}

impl<P: PageState> AnyPage for P {
    fn page_id(&self) -> &'static str {
        self.other_id().unwrap_or(P::id())
    }

    fn address(&self) -> &'static str {
        P::id()
    }

    fn deliver(&mut self, cx: &mut Context, press: &str) -> Option<Next> {
        Some(self.update(cx, addressed(P::id(), press)?))
    }
}

/// What follows from a message.
pub(crate) enum Next {
    Stay,
    Go(Route),
    /// Goes there in place of the top page.
    Replace(Route),
    /// Opens one of the page's own sheets.
    Sheet(Box<dyn AnyPage>),
    Ask(Question),
    /// Closes the sheet, or else the top page.
    Close,
    /// Closes the sheet, if there is one.
    CloseSheet,
    /// Closes the top page, and any sheet with it.
    ClosePage,
    /// Writes the games that a search finds to a file, to be shared.
    Export(Box<Search>, Format),
    BackUp,
    /// Restores the backup that the player has agreed to.
    Restore,
}

/// What a route has led to.
pub(crate) enum Opened {
    Page(Box<dyn AnyPage>),
    Sheet(Box<dyn AnyPage>),
    /// A tab, and its first page in case it has none yet.
    Tab(Tab, Box<dyn AnyPage>),
    /// The page at the bottom of the stack.
    Root,
    Nothing,
}
