//! The targets of the study page: `cargo bench -p reversi-app --bench study`.
//! It fails if one is missed. `docs/measurements.md` gives the method.

#[path = "archive/packed.rs"]
mod archive;

use std::{
    process::ExitCode,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use reversi_app::{Action, App, Config, Screen};
use reversi_rules::Game;

const GAME: &str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2e3f2d2e2e1f1g3d1c1b1";

/// Prints the slowest of `times`, and says whether it is within the limit.
fn judge(name: &str, mut times: Vec<Duration>, limit_ms: u64) -> bool {
    times.sort();
    let [median, slowest] =
        [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
    let met = slowest <= limit_ms as f64;
    let verdict = if met { "" } else { "  MISSED" };
    println!(
        "{name:<44} median {median:>6.1} ms of {}; slowest {slowest:>6.1} (limit {limit_ms}){verdict}",
        times.len()
    );
    met
}

/// Walks through a game on the study page, tapping while the values are still deepening.
fn analysis(app: &App, screens: &mpsc::Receiver<(Instant, Screen)>) -> bool {
    // Each move is then a variation, which is saved in a game among a thousand with notes.
    let annotated = (0..1_000).map(|it| format!("[Black \"{it}\"]\n\n{GAME} {{A note}} *\n\n"));
    for text in [annotated.collect(), String::from("c4")] {
        app.send(Action::Import { bytes: text.into() });
    }
    for id in ["first", "study-menu", "values"] {
        let mut controls = app.flush().unwrap().screen.controls().into_iter();
        app.send(controls.find(|control| control.id == id).unwrap().action);
    }
    let met = walk(app, screens, "");
    // A long game's review is still running as the first of these moves are tapped.
    app.send(Action::Import { bytes: GAME.into() });
    for id in ["first", "review"] {
        let mut controls = app.flush().unwrap().screen.controls().into_iter();
        app.send(controls.find(|control| control.id == id).unwrap().action);
    }
    met & walk(app, screens, ", reviewing")
}

fn walk(app: &App, screens: &mpsc::Receiver<(Instant, Screen)>, when: &str) -> bool {
    let (mut taps, mut values) = (Vec::new(), Vec::new());
    for ply in GAME.parse::<Game>().unwrap().plies() {
        thread::sleep(Duration::from_millis(120));
        let (tapped, discs) = (Instant::now(), 64 - ply.after.empty().len());
        app.send(Action::Tap {
            square: ply.square.index(),
        });
        let mut after = screens.iter().filter_map(|(time, screen)| {
            let cells = &screen.board()?.board.cells;
            let is_after =
                cells.iter().filter(|cell| cell.disc.is_some()).count() == usize::from(discs);
            (is_after && time > tapped).then(|| {
                (
                    time - tapped,
                    cells.iter().any(|cell| cell.caption.is_some()),
                )
            })
        });
        taps.push(after.next().unwrap().0);
        values.push(after.find(|(_, valued)| *valued).unwrap().0);
    }
    judge(&format!("a tap while values stream{when}"), taps, 16)
        & judge(&format!("a tap to its first values{when}"), values, 100)
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (seen, screens) = mpsc::channel();
    let observer = Box::new(move |screen: Screen| drop(seen.send((Instant::now(), screen))));
    let app = App::open(Config::new(folder.path()), Some(observer)).unwrap();
    match archive::packed() {
        Some(bytes) => {
            app.send(Action::Import { bytes });
            app.send(Action::DismissPrompt);
            app.flush().unwrap();
            screens.try_iter().for_each(drop);
        }
        None => println!("SKIPPED: without REVERSI_TEST_DATA, the library is empty"),
    }
    let met = analysis(&app, &screens);
    ExitCode::from(u8::from(!met))
}
