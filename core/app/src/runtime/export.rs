//! Writing the games that a search finds to a file, one at a time.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, Write},
    ops::ControlFlow,
    path::Path,
};

use reversi_store::{Store, StoreError};

use super::{files::Outgoing, transfer::Listener};
use crate::{
    profile::with_dealt,
    shared::{
        records::exported,
        transfer::{Export, Kind, Outcome},
    },
};

/// One that fails or is cancelled leaves no file.
pub(super) fn export(
    store: &Store,
    what: &Export,
    outgoing: &Outgoing,
    progress: Listener,
) -> Result<Outcome, StoreError> {
    let failed = |error: io::Error| Ok(Outcome::Failed(Kind::Export, error.into()));
    let path = match outgoing.path(&what.name) {
        Ok(path) => path,
        Err(error) => return failed(error),
    };
    let outcome = write(store, what, &path, progress);
    if !matches!(outcome, Ok(Ok(()))) {
        let _ = fs::remove_file(&path);
    }
    outcome.map_or_else(failed, |read| read.map(|()| Outcome::Exported(path)))
}

fn write(
    store: &Store,
    what: &Export,
    path: &Path,
    progress: Listener,
) -> io::Result<Result<(), StoreError>> {
    let (mut file, mut written) = (BufWriter::new(File::create(path)?), Ok(()));
    let mut add = |number, game: &str| {
        // After a repair the store begins again.
        if number == 0 {
            file.rewind()?;
            file.get_ref().set_len(0)?;
        }
        file.write_all(game.as_bytes())
    };
    let read = store.each_game(&what.search, |game, tree, number, count| {
        let record = exported(&with_dealt(game), tree, &what.text, &what.zone);
        written = add(number, &reversi_notation::write(&record, what.format));
        match written {
            Ok(()) => progress(number as f32 / count as f32),
            Err(_) => ControlFlow::Break(()),
        }
    });
    written.and_then(|()| file.flush()).map(|()| read)
}
