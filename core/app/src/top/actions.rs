//! Who gets an action: the sheet, the top page, its board, or the top itself.

use reversi_rules::Square;

use super::{Message, State};
use crate::{
    Action, BoardMessage,
    action::addressed,
    board::{Board, BoardEvent},
    navigation::{AnyPage, Next, Question, Route},
    screen::CueKind,
    shared::{
        Context,
        effect::Effect,
        transfer::{IncomingFile, Source},
    },
    text::{Text, t},
};

impl State {
    pub(super) fn act(&mut self, action: Action) {
        self.halted = false;
        let Some(action) = self.hold_during_transfer(action) else {
            return;
        };
        let text = self.cx.text();
        let tell = |title: &str, body: String| Some(Question::tell(t!(text, title), body));
        match action {
            Action::Press { message } => self.press(&message),
            Action::Tap { square } => self.tap(square),
            Action::Set { key, value } => {
                if !self.offer(|page, cx| page.set(cx, &key, &value)) {
                    self.cx.profile.set_by_key(&key, &value);
                }
            }
            Action::Paste => self.cx.cues.push(CueKind::ReadClipboard),
            Action::Back if self.question.is_none() => self.go(Next::Close),
            Action::Back | Action::DismissPrompt => self.set_question(None),
            Action::PopTo { depth } => self.pop_to(depth as usize),
            Action::DismissSheet => self.sheet = None,
            Action::Import { bytes } => {
                if reversi_store::is_backup(&bytes)
                    || !self.offer(|page, cx| page.paste(cx, &bytes))
                {
                    self.import(Source::Bytes(bytes));
                }
            }
            Action::ImportFile {
                path,
                name,
                temporary,
            } => self.import_file(IncomingFile {
                path: path.into(),
                name,
                temporary,
            }),
            Action::FileFailed { reason } => self.set_question(tell("file-failed", reason)),
            Action::Copied => self.set_question(tell("copied-title", t!(text, "copied-body"))),
            Action::Foreground => self.cx.system.foreground = true,
            Action::Background => {
                self.cx.system.foreground = false;
                if !self.is_transferring() {
                    self.leave_front();
                    self.cx.effects.push(Effect::Rest);
                }
            }
            Action::SetSystem {
                languages,
                reduce_motion,
                zone,
                language_settings,
                saving_power,
            } => {
                let system = &mut self.cx.system;
                system.text = Text::for_languages(&languages);
                system.reduce_motion = reduce_motion;
                system.language_settings = language_settings;
                zone.iter().for_each(|zone| system.set_zone(zone));
                if std::mem::replace(&mut system.saving_power, saving_power) != saving_power {
                    // The search starts again on the right number of threads, in place of this one.
                    self.job = None;
                }
            }
        }
    }

    fn press(&mut self, press: &str) {
        if let Some(message) = addressed(Message::ADDRESS, press) {
            self.obey(message);
        } else if let Some(route) = addressed(Route::ADDRESS, press) {
            if self.question.is_none() {
                self.go(Next::Go(route));
            }
        } else if let Some(message) = addressed(BoardMessage::ADDRESS, press) {
            if !self.is_covered() {
                self.on_board(|board, cx| board.update(cx, message));
            }
        } else {
            self.offer(|page, cx| page.deliver(cx, press));
        }
    }

    fn obey(&mut self, message: Message) {
        match message {
            Message::Yes(action) => {
                let offers = |it: &mut Question| it.yes.iter().any(|yes| yes.action == action);
                if self.question.take_if(offers).is_some() {
                    self.act(action);
                }
            }
            Message::DismissNotice => self.notice_dismissed = true,
            Message::AskToSetAside => {
                let question = Question::ask(self.cx.text(), "set-aside", Message::SetAside.into());
                self.set_question(Some(question));
            }
            Message::SetAside => self.cx.effects.push(Effect::SetAside),
            Message::Restore => match self.backup.as_ref().map(|(_, it)| it.clone()) {
                Some(strangers) if !strangers.is_empty() => {
                    self.go(Next::Go(Route::Identify(strangers)));
                }
                _ => self.go(Next::Restore),
            },
            Message::CancelTransfer => self.cancel_transfer(),
        }
    }

    /// Offers something to the sheet and then the top page, and says whether either took it. Nothing
    /// reaches them through a prompt.
    fn offer(&mut self, take: impl Fn(&mut dyn AnyPage, &mut Context) -> Option<Next>) -> bool {
        let layers = self.sheet.iter_mut().chain(self.pages.last_mut());
        let next = layers
            .filter(|_| self.question.is_none())
            .find_map(|page| take(page.as_mut(), &mut self.cx));
        next.map(|next| self.go(next)).is_some()
    }

    fn tap(&mut self, drawn_at: u8) {
        let index = match self.cx.profile.settings.turned {
            true => 63_u8.wrapping_sub(drawn_at),
            false => drawn_at,
        };
        if let Some(square) = Square::from_index(index).filter(|_| !self.is_covered()) {
            let (page, cx) = self.front();
            page.tap(cx, square);
            self.on_board(|board, cx| board.tap(cx, square));
        }
    }

    /// Does something on the board in front, and tells its page what came of it.
    pub(super) fn on_board(
        &mut self,
        change: impl FnOnce(&mut Board, &mut Context) -> Option<BoardEvent>,
    ) {
        let (page, cx) = self.front();
        if let Some(event) = page.board().and_then(|board| change(board, cx)) {
            let next = page.board_changed(cx, event);
            self.go(next);
        }
    }
}
