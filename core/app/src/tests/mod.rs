//! Tests of the whole app without its threads, so that a race is an order of events written down.

mod clocks;
mod coaching;
mod course;
mod deleting;
mod drafts;
mod elsewhere;
mod everyone;
mod format_2;
mod games;
mod keeping;
mod languages;
mod late;
mod library;
mod moments;
mod move_list;
mod notes;
pub(crate) mod panics;
mod play;
mod players;
mod practice;
mod progress;
mod rating;
mod reasons;
mod results;
mod rig;
mod sharing;
mod simulation;
mod speed;
mod stored;
mod structure;
mod study;
mod tabs;
mod tournament;
mod transfers;
mod two_phones;

/// Dark must pass after this, and Light has e3 and f6.
const P: &str = "d3c3b3b2f5a3a1c1";
/// Over after nine moves with 13–0 on the board.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";
/// A draw on a full board.
const DRAW: &str = "c4c3f5f6f7c5e6f4e3d2g4e7d3g3b5f8e8a5e2h3g6f2f1b4h4d6c1g8c7g5d8g7b6f3a3b7b8c6h2c2h6a4h8c8b3a7d1a8d7e1b2a2g1g2a1b1a6h1h7h5";

/// One of the store's fixtures.
fn fixture(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../store/tests/fixtures");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

/// A game that Dark wins by a few discs.
fn narrow_win() -> String {
    let games = (0..).map(|choice| {
        let mut game = reversi_rules::Game::new();
        while let Some(square) = game.position().moves().iter().cycle().nth(choice) {
            game.play(square).unwrap();
        }
        game
    });
    let mut results = games.map(|game| (game.result().unwrap(), game.transcript()));
    let narrow = results.find(|(score, _)| (33..40).contains(&score.dark));
    narrow.unwrap().1
}
