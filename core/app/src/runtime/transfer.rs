//! Doing an import, an export, a backup, a restore or an upgrade.

use std::{ops::ControlFlow, path::PathBuf, sync::Arc};

use reversi_engine::Stop;
use reversi_store::{Store, StoreError};

use super::{
    export::export,
    files::{self, Content, Outgoing},
    import::import,
};
use crate::shared::{
    effect::Failure,
    transfer::{IncomingFile, Kind, Outcome, Source, Transfer},
};

/// Where a backup that came as bytes waits for the player's answer.
const PASTED_BACKUP: &str = "pasted.reversi-backup";
const OUTGOING_BACKUP: &str = "Reversi.reversi-backup";

/// A transfer with all that it needs to run on another thread.
pub(crate) enum TransferTask {
    OnStore {
        transfer: Transfer,
        store: Arc<Store>,
        outgoing: Outgoing,
    },
    /// The store in this folder is opened only afterwards.
    Upgrade(PathBuf),
}

pub(super) type Listener<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

impl TransferTask {
    pub fn kind(&self) -> Kind {
        match self {
            Self::OnStore { transfer, .. } => transfer.kind(),
            Self::Upgrade(_) => Kind::Upgrade,
        }
    }

    /// `on_progress` hears of each whole percent.
    pub fn run(self, stop: &Stop, mut on_progress: impl FnMut(f32)) -> Outcome {
        let mut reported = None;
        let mut progress = |fraction: f32| {
            let percent = (fraction * 100.0) as u8;
            if reported.replace(percent) != Some(percent) {
                on_progress(fraction);
            }
            if stop.is_stopped() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        match self {
            Self::Upgrade(folder) => ended(
                Kind::Upgrade,
                Store::upgrade(&folder, progress).map(|()| Outcome::Upgraded),
            ),
            Self::OnStore {
                transfer,
                store,
                outgoing,
            } => {
                let outcome = on_store(&transfer, &store, &outgoing, &mut progress);
                if !matches!(outcome, Outcome::Backup(..)) {
                    discard_source(&transfer);
                }
                outcome
            }
        }
    }
}

fn ended(kind: Kind, outcome: Result<Outcome, StoreError>) -> Outcome {
    outcome.unwrap_or_else(|error| match error {
        StoreError::Cancelled => Outcome::Cancelled,
        error => Outcome::Failed(kind, Failure::from(error)),
    })
}

fn on_store(
    transfer: &Transfer,
    store: &Store,
    outgoing: &Outgoing,
    progress: Listener,
) -> Outcome {
    let outcome = match transfer {
        Transfer::Import {
            source: Source::Bytes(bytes),
            ..
        } if reversi_store::is_backup(bytes) => match outgoing.write(PASTED_BACKUP, bytes) {
            Ok(path) => {
                let file = IncomingFile {
                    path,
                    name: String::new(),
                    temporary: true,
                };
                let outcome = preview(store, &file, progress);
                if !matches!(outcome, Outcome::Backup(..)) {
                    files::discard(&file);
                }
                Ok(outcome)
            }
            Err(error) => Ok(Outcome::Failed(Kind::Restore, error.into())),
        },
        Transfer::Import {
            source: Source::Bytes(bytes),
            zone,
            unnamed,
        } => import(store, bytes, unnamed, zone, progress),
        Transfer::Import {
            source: Source::File(file),
            zone,
            unnamed,
        } => match files::read(&file.path) {
            Ok(Content::Games(bytes)) if file.name.is_empty() => {
                import(store, &bytes, unnamed, zone, progress)
            }
            Ok(Content::Games(bytes)) => import(store, &bytes, &file.name, zone, progress),
            Ok(Content::Backup) => Ok(preview(store, file, progress)),
            Err(error) => Ok(Outcome::Unreadable(error.to_string())),
        },
        Transfer::Read(file) => Ok(match files::read(&file.path) {
            Ok(Content::Games(bytes)) => Outcome::Read(bytes),
            Ok(Content::Backup) => preview(store, file, progress),
            Err(error) => Outcome::Unreadable(error.to_string()),
        }),
        Transfer::Export(what) => export(store, what, outgoing, progress),
        Transfer::Restore(file) => store.restore(&file.path, progress).map(Outcome::Restored),
        Transfer::BackUp => match outgoing.path(OUTGOING_BACKUP) {
            Ok(path) => (store.back_up(&path, progress)).map(|()| Outcome::BackedUp(path)),
            Err(error) => Ok(Outcome::Failed(Kind::BackUp, error.into())),
        },
        // A store that is open is up to date.
        Transfer::Upgrade => Ok(Outcome::Upgraded),
    };
    ended(transfer.kind(), outcome)
}

fn preview(store: &Store, backup: &IncomingFile, progress: Listener) -> Outcome {
    let outcome = store
        .preview_restore(&backup.path, progress)
        .and_then(|adds| {
            let strangers = store.strangers(&backup.path)?;
            Ok(Outcome::Backup(backup.clone(), adds, strangers))
        });
    ended(Kind::Restore, outcome)
}

pub(super) fn discard_source(transfer: &Transfer) {
    if let Transfer::Import {
        source: Source::File(file),
        ..
    }
    | Transfer::Read(file)
    | Transfer::Restore(file) = transfer
    {
        files::discard(file);
    }
}
