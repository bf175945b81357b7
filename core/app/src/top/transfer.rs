//! The import, backup or restore under way. It has the store to itself, so other actions wait for it.

use super::State;
use crate::{
    Action,
    features::library::transfers,
    screen::Progress,
    shared::{
        effect::Effect,
        transfer::{Kind, Outcome, Source, Transfer},
    },
    text::t,
};

pub(super) struct RunningTransfer {
    kind: Kind,
    fraction: Option<f32>,
    /// Whether it has lasted long enough to be worth showing.
    pub shown: bool,
    cancelled: bool,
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

    pub(super) fn start_transfer(&mut self, transfer: Transfer) {
        self.leave_front();
        self.transfer = Some(RunningTransfer {
            kind: transfer.kind(),
            fraction: None,
            shown: false,
            cancelled: false,
            held: Vec::new(),
        });
        self.cx.effects.push(Effect::Transfer(transfer));
    }

    /// Gives the action back unless a transfer is under way.
    pub(super) fn hold_during_transfer(&mut self, action: Action) -> Option<Action> {
        let Some(transfer) = &mut self.transfer else {
            return Some(action);
        };
        if action == Action::CancelTransfer {
            // It may be too late, so only the transfer's own outcome ends it.
            transfer.cancelled = true;
            self.cx.effects.push(Effect::CancelTransfer);
        } else {
            transfer.held.push(action);
        }
        None
    }

    pub(super) fn transferring(&mut self, fraction: f32) {
        if let Some(transfer) = &mut self.transfer {
            transfer.fraction = Some(fraction);
        }
    }

    pub(super) fn transferred(&mut self, outcome: Outcome) {
        let held = self.transfer.take().map(|transfer| transfer.held);
        match outcome {
            Outcome::Restored(_) => self.reload(),
            Outcome::Imported(..) => self.cx.stale = true,
            _ => {}
        }
        let in_library = self.pages.iter().any(|page| page.id() == "history");
        let (next, question) = transfers::ended(&mut self.cx, outcome, in_library);
        self.go(next);
        self.set_question(question);
        // They go round by the runtime, so that each finds what the one before it has saved and read.
        self.cx.effects.extend(held.map(Effect::Resend));
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        let transfer = self.transfer.as_ref().filter(|transfer| transfer.shown)?;
        Some(transfers::progress(
            self.cx.text(),
            transfer.kind,
            transfer.fraction,
            transfer.cancelled,
        ))
    }
}
