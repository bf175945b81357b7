//! How often a score sheet's repair is the true game: `cargo bench -p reversi-notation`.
//! It fails if a target is missed.

mod slips;

use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(games) = slips::tournament_games() else {
        println!("SKIPPED: REVERSI_TEST_DATA is not set");
        return ExitCode::SUCCESS;
    };
    // The test has the first games.
    let count = slips::count(&games[games.len() - 1_000..]);
    println!("1,000 sheets: {count:?}");
    let is_met = count.first >= 900 && count.offered >= 980 && count.slowest.as_secs() < 1;
    ExitCode::from(u8::from(!is_met))
}
