//! The fuzz targets' check, on damaged copies of the samples. `PROPTEST_CASES` makes the run longer.

#[path = "../../../fuzz/src/lib.rs"]
mod fuzz;

use std::fs;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

const PIECES: [&str; 32] = [
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ";",
    "\\",
    "\"",
    ":",
    "\n",
    " ",
    "|",
    "-",
    "--",
    "1.",
    "0",
    "f5",
    "d3",
    "a1",
    "X",
    "黒",
    "パス",
    "・",
    "%",
    "\0",
    "C[",
    "(;",
    "0-1",
    "resign",
    "\nNotes: ",
    "\r",
];

/// Each seed behind the opening that its target gives it, and each sample.
fn inputs() -> Vec<Vec<u8>> {
    let folders = [
        ("tests/imports", ""),
        ("../../fuzz/seeds/transcript", ""),
        ("../../fuzz/seeds/sgf", "(;FF[4]"),
        ("../../fuzz/seeds/pgn", "[Event \""),
        ("../../fuzz/seeds/quest", "{\""),
    ];
    let mut inputs = Vec::new();
    for (folder, opening) in folders {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path
                .extension()
                .is_none_or(|end| end != "expected" && end != "pgn-patterns")
            {
                inputs.push([opening.as_bytes(), &fs::read(path).unwrap()].concat());
            }
        }
    }
    inputs.sort();
    inputs
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_files_read_back_or_are_refused(
        mut input in prop::sample::select(inputs()),
        edits in prop::collection::vec((any::<[Index; 3]>(), 0..4_usize, 0..12_usize), 1..5),
    ) {
        for ([at, from, piece], removed, copied) in edits {
            let (at, from) = (at.index(input.len() + 1), from.index(input.len() + 1));
            let added = match copied {
                0..8 => piece.get(&PIECES).as_bytes().to_vec(),
                _ => input[from..].iter().take(copied).copied().collect(),
            };
            input.splice(at..input.len().min(at + removed), added);
            fuzz::check(b"", &input);
        }
    }
}
