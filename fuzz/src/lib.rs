//! What must hold for any input at all.

use reversi_notation::{Format, Record, read, read_all, read_sheet, write};

/// Reading never panics, the three ways to read agree, and
/// whatever reads is written so that it reads back the same.
///
/// Formats are recognised by how they start, so `opening` keeps a target inside its own parser.
pub fn check(opening: &[u8], input: &[u8]) {
    let bytes = [opening, input].concat();
    let (strict, sheet) = (read(&bytes), read_sheet(&bytes));
    let reading = match read_all(&bytes) {
        Ok(reading) => reading,
        Err(error) => {
            return assert!(strict.is_err() && !error.to_string().contains(char::is_control));
        }
    };
    let records = reading.records;
    assert_eq!(
        strict.ok().as_ref(),
        reading.faults.is_empty().then_some(&records)
    );
    assert!(reading.faults.iter().all(|fault| fault.game().is_some()));
    let is_one_game = records.len() == 1 && reading.faults.is_empty();
    let moves = records[0].game.moves().iter().copied().map(Some).collect();
    assert_eq!(sheet.map(|sheet| sheet.moves), is_one_game.then_some(moves));
    for record in [&records[0], &records[records.len() - 1]] {
        for format in Format::ALL {
            let mut kept = record.clone();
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
