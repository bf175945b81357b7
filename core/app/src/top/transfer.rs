//! The import, export, backup or restore under way. It has the store to itself, so other actions wait for it.

use reversi_notation::Format;
use reversi_store::Search;

use super::{Message, State, outcome};
use crate::{
    Action,
    navigation::Tab,
    screen::Progress,
    shared::{
        effect::Effect,
        transfer::{Export, IncomingFile, Kind, Outcome, Source, Transfer},
        widgets::labelled,
    },
    text::t,
};

pub(super) struct RunningTransfer {
    kind: Kind,
    fraction: Option<f32>,
    /// Whether it has lasted long enough to be worth showing.
    pub shown: bool,
    can_cancel: bool,
    /// The actions that have come meanwhile, in order.
    held: Vec<Action>,
}

impl State {
    pub(super) fn import(&mut self, source: Source) {
        let unnamed = format!(
            "{} {}",
            t!(self.cx.text(), "pasted-games"),
            self.cx.system.today()
        );
        let zone = self.cx.system.zone.clone();
        self.start_transfer(Transfer::Import {
            source,
            zone,
            unnamed,
        });
    }

    pub(super) fn import_file(&mut self, file: IncomingFile) {
        match self.front().0.takes_files() && !self.is_covered() {
            true => self.start_transfer(Transfer::Read(file)),
            false => self.import(Source::File(file)),
        }
    }

    pub(super) fn export(&mut self, search: Search, format: Format) {
        let system = &self.cx.system;
        self.sheet = None;
        self.start_transfer(Transfer::Export(Box::new(Export {
            search,
            format,
            name: format!("Reversi-games-{}.{}", system.today(), format.extension()),
            text: system.text.clone(),
            zone: system.zone.clone(),
        })));
    }

    pub(super) fn start_transfer(&mut self, transfer: Transfer) {
        self.leave_front();
        if self.backup.is_some() {
            self.set_question(None);
        }
        self.transfer = Some(RunningTransfer {
            kind: transfer.kind(),
            fraction: None,
            // Until an upgrade has ended, the board behind it is not the player's.
            shown: transfer.kind() == Kind::Upgrade,
            can_cancel: transfer.kind() != Kind::Upgrade,
            held: Vec::new(),
        });
        self.cx.effects.push(Effect::Transfer(transfer));
    }

    /// Gives the action back unless it must wait for the transfer under way.
    pub(super) fn hold_during_transfer(&mut self, action: Action) -> Option<Action> {
        let is_urgent = matches!(
            action,
            Action::Background | Action::Foreground | Action::SetSystem { .. }
        );
        match &mut self.transfer {
            Some(transfer) if !is_urgent && action != Message::CancelTransfer.into() => {
                transfer.held.push(action);
                None
            }
            _ => Some(action),
        }
    }

    /// It may be too late, so only the transfer's own outcome ends it.
    pub(super) fn cancel_transfer(&mut self) {
        if let Some(transfer) = self.transfer.as_mut().filter(|it| it.can_cancel) {
            transfer.can_cancel = false;
            self.cx.effects.push(Effect::CancelTransfer);
        }
    }

    pub(super) fn transferring(&mut self, fraction: f32) {
        if let Some(transfer) = &mut self.transfer {
            transfer.fraction = Some(fraction);
        }
    }

    pub(super) fn transferred(&mut self, outcome: Outcome) {
        let held = self.transfer.take().map(|transfer| transfer.held);
        if let Outcome::Read(bytes) = outcome {
            let actions = [Action::Import { bytes }]
                .into_iter()
                .chain(held.into_iter().flatten());
            return self.cx.effects.push(Effect::Resend(actions.collect()));
        }
        let mut backup = None;
        match &outcome {
            Outcome::Restored(_) => {
                // The backup's settings say who played last on another phone.
                self.cx.profile.remember_player();
                self.cx.effects.push(Effect::Reload);
            }
            Outcome::Upgraded | Outcome::Failed(Kind::Upgrade, _) => {
                self.cx.effects.push(Effect::Save(Vec::new()));
            }
            Outcome::Imported(..) => {
                self.cx.results.outdate();
                self.restart_tab(Tab::Games);
            }
            Outcome::Backup(file, _, strangers) => backup = Some((file.clone(), strangers.clone())),
            _ => {}
        }
        let is_entering = self.pages.iter().any(|page| page.enters_games());
        let (next, question) = outcome::ended(&mut self.cx, outcome, is_entering);
        self.go(next);
        self.set_question(question);
        self.backup = backup;
        // They go round by the runtime, so that each finds what the one before it has saved and read.
        self.cx.effects.extend(held.map(Effect::Resend));
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        let transfer = self.transfer.as_ref().filter(|transfer| transfer.shown)?;
        let title = match transfer.kind {
            Kind::Import => "importing",
            Kind::Export => "exporting",
            Kind::Restore => "restoring",
            Kind::BackUp => "backing-up",
            Kind::Upgrade => "upgrading",
        };
        let text = self.cx.text();
        let cancel = labelled(
            "cancel-transfer",
            t!(text, "cancel"),
            Message::CancelTransfer,
        );
        Some(Progress {
            title: t!(text, title),
            fraction: transfer.fraction,
            cancel: cancel.enabled(transfer.can_cancel),
        })
    }
}
