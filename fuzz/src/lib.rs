//! What must hold for any input at all.

use std::ops::ControlFlow;

use reversi_notation::{
    Format, ReadError, Record, read, read_all, read_each, read_score_sheet, repairs, survey, write,
};

/// Reading never panics, its progress never goes back, the ways to read agree, and
/// whatever reads is written so that it reads back the same.
///
/// Formats are recognised by how they start, so `opening` keeps a target inside its own parser.
pub fn check(opening: &[u8], input: &[u8]) {
    let bytes = [opening, input].concat();
    let mut done = 0.0;
    let _ = read_each(&bytes, |_, share| {
        assert!((done..=1.0).contains(&share), "{share} after {done}");
        done = share;
        ControlFlow::Continue(())
    });
    let (strict, sheet) = (read(&bytes), read_score_sheet(&bytes));
    for sheet in sheet.iter().filter(|sheet| sheet.moves.len() <= 64) {
        for repair in repairs(sheet.start, &sheet.moves, sheet.margin) {
            let moves = Vec::from_iter(repair.moves.into_iter().map(Some));
            assert_eq!(repairs(sheet.start, &moves, None), []);
        }
    }
    let reading = match read_all(&bytes) {
        Ok(reading) => reading,
        Err(error) => {
            return assert!(strict.is_err() && !error.to_string().contains(char::is_control));
        }
    };
    let records = reading.records;
    assert_eq!(
        strict.ok().as_ref(),
        reading.errors.is_empty().then_some(&records)
    );
    let is_placed = |it: &ReadError| it.game().is_some() || matches!(it, ReadError::InFile { .. });
    assert!(reading.errors.iter().all(is_placed));
    let is_one_game = records.len() == 1 && reading.errors.is_empty() && !survey(&bytes).is_packed;
    let moves = records[0].game.moves().iter().copied().map(Some).collect();
    assert_eq!(sheet.map(|sheet| sheet.moves), is_one_game.then_some(moves));
    for record in [&records[0], &records[records.len() - 1]] {
        for format in Format::ALL {
            let mut kept = Record {
                wthor: None,
                ..record.clone()
            };
            if kept.game.moves().is_empty()
                && kept.ending.is_none()
                && let Some(tree) = kept.tree.take()
            {
                kept.game = tree.main_line();
                kept.tree = (!tree.is_plain()).then_some(tree);
            }
            match format {
                Format::Transcript => kept = Record::new(kept.game),
                Format::Ggf => kept.tree = None,
                Format::Sgf | Format::Pgn => {}
            }
            let text = write(record, format);
            assert_eq!(read(text.as_bytes()), Ok(vec![kept]), "{text}");
        }
    }
}
