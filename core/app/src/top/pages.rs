//! Opening and closing tabs, pages, sheets and prompts.

use super::State;
use crate::{
    features,
    navigation::{AnyPage, Next, Opened, Question, Route, Tab},
    shared::{effect::Effect, transfer::Transfer},
};

impl State {
    pub(super) fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Go(route) => self.open(route),
            Next::Replace(route) => {
                self.go(Next::ClosePage);
                self.open(route);
            }
            Next::Sheet(sheet) => self.sheet = Some(sheet),
            Next::Ask(question) => self.set_question(Some(question)),
            Next::Close if self.sheet.is_none() => self.pop_to(self.pages.len().saturating_sub(2)),
            Next::Close | Next::CloseSheet => self.sheet = None,
            Next::ClosePage => self.pop_to(self.pages.len().saturating_sub(2)),
            Next::Restore => {
                self.sheet = None;
                if let Some((backup, _)) = self.backup.take() {
                    self.start_transfer(Transfer::Restore(backup));
                }
            }
            Next::Export(search, format) => self.export(*search, format),
            Next::BackUp => self.start_transfer(Transfer::BackUp),
        }
    }

    fn open(&mut self, route: Route) {
        self.leave_front();
        match features::open(&mut self.cx, route) {
            Opened::Page(page) => self.push(page),
            Opened::Sheet(sheet) => self.sheet = Some(sheet),
            Opened::Tab(tab, first) => self.show_tab(tab, first),
            Opened::Root => self.close_all(),
            Opened::Nothing => {}
        }
    }

    /// Another tab comes back as it was left. The one in front returns to its first page.
    fn show_tab(&mut self, tab: Tab, first: Box<dyn AnyPage>) {
        let left = self.pages.split_off(1);
        let parked = self.tab.replace(tab).filter(|&old| old != tab);
        self.other_tabs.extend(parked.map(|old| (old, left)));
        self.pages
            .extend(self.other_tabs.remove(&tab).unwrap_or(vec![first]));
        self.sheet = None;
    }

    /// Goes to a tab's first page.
    pub(super) fn restart_tab(&mut self, tab: Tab) {
        self.other_tabs.remove(&tab);
        if self.tab != Some(tab) {
            // It may have a board in front, which would hide the tabs when the player came back.
            self.pop_to(1);
        }
        self.open(Route::Tab(tab));
    }

    /// Returns to the game. The pages are dropped without being asked anything more.
    pub(super) fn close_all(&mut self) {
        self.pages.truncate(1);
        (self.tab, self.sheet) = (None, None);
    }

    /// A page with the same id is closed first, with those above it, so that a double tap opens one
    /// page and ids stay unique.
    fn push(&mut self, page: Box<dyn AnyPage>) {
        let same = (self.pages.iter()).position(|open| open.page_id() == page.page_id());
        self.pages.truncate(same.unwrap_or(usize::MAX));
        self.sheet = None;
        self.pages.push(page);
    }

    /// Leaves this many pages above the first.
    pub(super) fn pop_to(&mut self, depth: usize) {
        if depth < self.pages.len() - 1 {
            self.leave_front();
            let closed = self.pages.split_off(depth + 1);
            self.tab.take_if(|_| depth == 0);
            // Nobody would be left to hear the sheet, or the answer.
            self.sheet = None;
            (self.question).take_if(|it| closed.iter().any(|page| it.is_from(page.address())));
        }
    }

    pub(super) fn leave_front(&mut self) {
        let (page, cx) = self.front();
        page.leaving(cx);
    }

    /// Replaces the prompt. A backup that was waiting for its answer is no longer wanted.
    pub(super) fn set_question(&mut self, question: Option<Question>) {
        self.question = question;
        self.discard_backup();
    }

    pub(super) fn discard_backup(&mut self) {
        let backup = self.backup.take().map(|(file, _)| Effect::Discard(file));
        self.cx.effects.extend(backup);
    }
}
