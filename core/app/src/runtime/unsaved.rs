//! Changes on their way to the store.
//!
//! One event's changes are made together or not at all, and changes to the same things in their order.
//! Any others are independent, so that one write that fails cannot hold up another.

use reversi_model::GameId;
use reversi_store::{Change, StoreError};

#[derive(Default)]
pub(super) struct Unsaved {
    /// No two have a subject in common.
    batches: Vec<Vec<Change>>,
}

#[derive(PartialEq)]
enum Subject {
    Games,
    Notes,
    Reviews,
    Settings,
    Progress,
}

fn subject(change: &Change) -> Subject {
    match change {
        Change::SaveOpenGame(_)
        | Change::DeleteOpenGame(_)
        | Change::FinishGame(_)
        | Change::Annotate(_)
        | Change::AddRating(_) => Subject::Games,
        Change::Edit { .. } => Subject::Notes,
        Change::SaveReview { .. } => Subject::Reviews,
        Change::SetSetting { .. } | Change::SavePlayer(_) | Change::Identify { .. } => {
            Subject::Settings
        }
        Change::AddPuzzle(_)
        | Change::UpdatePuzzle(_)
        | Change::SetProgress { .. }
        | Change::RemoveProgress { .. } => Subject::Progress,
    }
}

/// Whether `newer` leaves nothing of `older` to be done.
fn replaces(newer: &Change, older: &Change) -> bool {
    match (newer, older) {
        (Change::SaveOpenGame(newer), Change::SaveOpenGame(older)) => newer.id == older.id,
        (Change::SaveReview { game, .. }, Change::SaveReview { game: same, .. }) => game == same,
        (
            Change::SetProgress { kind, key, .. },
            Change::SetProgress {
                kind: old_kind,
                key: old_key,
                ..
            },
        ) => (kind, key) == (old_kind, old_key),
        _ => false,
    }
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    pub fn add(&mut self, changes: Vec<Change>) {
        let subjects: Vec<Subject> = changes.iter().map(subject).collect();
        let is_related =
            |batch: &mut Vec<Change>| batch.iter().any(|it| subjects.contains(&subject(it)));
        let mut batch: Vec<Change> = self.batches.extract_if(.., is_related).flatten().collect();
        for change in changes {
            batch.retain(|older| !replaces(&change, older));
            batch.push(change);
        }
        // The newest goes first, since the player is waiting for it, and room may be short.
        self.batches
            .splice(..0, (!batch.is_empty()).then_some(batch));
    }

    /// Drops what would bring a deleted game back.
    pub fn forget_finished(&mut self, id: GameId) {
        for batch in &mut self.batches {
            batch.retain(|change| !matches!(change, Change::FinishGame(game) if game.id == id));
        }
        self.batches.retain(|batch| !batch.is_empty());
    }

    /// Tries every batch, keeps those that fail, and gives the first failure.
    pub fn commit(
        &mut self,
        mut commit: impl FnMut(&[Change]) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut errors = Vec::new();
        (self.batches).retain(|batch| commit(batch).map_err(|error| errors.push(error)).is_err());
        errors.into_iter().next().map_or(Ok(()), Err)
    }
}
