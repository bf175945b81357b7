//! Importing and searching the whole tournament archive: `cargo bench -p reversi-app --bench archive`.
//! It fails if a target is missed.

mod packed;

use std::{
    cmp::Ordering,
    fs,
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use reversi_app::{Action, App, Config, Screen};
use reversi_model::CollectionId;
use reversi_rules::{Game, Position, Side};
use reversi_store::{Search, Shelf, Store};

const GAME: &str = "f5d6c3d3c4f4f6g5c6e3d7d8e6c7d2b6g6f7c8c5b5f3e8a5e2f2h5h6g4b4f1e7b8h3h7f8g8b3g3c1c2e1d1g1b2a1a3h4b1h8";
/// A program's, with 8,751 games. Nobody has more.
const BUSIEST: &str = "ilona player1293";
const TYPING_PAUSE: Duration = Duration::from_millis(200);
const LIMIT: Duration = Duration::from_millis(100);

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn judge(name: &str, times: impl IntoIterator<Item = Duration>) -> bool {
    let mut times = Vec::from_iter(times);
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let verdict = if slowest <= LIMIT { "" } else { "  MISSED" };
    println!("{name}: {median:.1?}, at most {slowest:.1?}{verdict}");
    slowest <= LIMIT
}

/// The whole process's, where Linux tells it.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kib: f64 = peak.trim_end_matches("kB").trim().parse().ok()?;
    Some(kib * 1024.0 / 1e6)
}

fn import(app: &App, file: &Path) -> bool {
    let mut body = String::new();
    let time = timed(|| {
        app.send(Action::ImportFile {
            path: file.display().to_string(),
            name: "base.zip".into(),
            temporary: false,
        });
        body = app.flush().unwrap().screen.prompt.unwrap().body;
    });
    app.send(Action::DismissPrompt);
    println!(
        "import: {time:.1?}, peak {:.0?} MB: {body}",
        peak_megabytes()
    );
    time.as_secs() < 15 && peak_megabytes().is_none_or(|it| it <= 100.0)
}

fn searches(folder: &Path) -> bool {
    let after = |moves: usize| vec![GAME[..2 * moves].parse::<Game>().unwrap().position()];
    let with = |change: &dyn Fn(&mut Search)| {
        let mut search = Search::default();
        change(&mut search);
        search
    };
    let reaching = |positions: Vec<Position>| with(&|it| it.reached.push(positions.clone()));
    let store = Store::open(folder).unwrap();
    let reading = timed(|| store.suggestions("", 3).unwrap());
    println!("reading the archive, which the first keystroke starts: {reading:.1?}");
    let mut met = judge(
        "a suggestion",
        ["i", "pl 12", "open"].map(|it| timed(|| store.suggestions(it, 3).unwrap())),
    );
    for (name, search) in [
        ("everything", Search::default()),
        (
            "the collection",
            Search::of(Shelf::Collection(CollectionId::WTHOR)),
        ),
        ("one letter", with(&|it| it.text = "i".into())),
        (
            "a name and a year",
            with(&|it| it.text = "1206 ilona 2004".into()),
        ),
        (
            "every filter",
            with(&|it| {
                (it.player, it.event, it.years) =
                    (BUSIEST.into(), "open".into(), Some(1990..=2010));
                (it.side, it.result, it.reached) =
                    (Some(Side::Dark), Some(Ordering::Greater), vec![after(2)]);
            }),
        ),
        (
            "an opening",
            reaching(reversi_coach::openings_named("tiger")),
        ),
        (
            "every opening with an e",
            reaching(reversi_coach::openings_named("e")),
        ),
        ("the start", reaching(after(0))),
        ("a position after 10 moves", reaching(after(10))),
        ("a position after 50 moves", reaching(after(50))),
    ] {
        let total = store.search(&search, 0, 0).unwrap().total;
        let times = (0..5).map(|_| timed(|| store.search(&search, 0, 50).unwrap()));
        met &= judge(&format!("search for {name} ({total})"), times);
    }
    met
}

fn press(app: &App, wanted: impl Fn(&str) -> bool) -> Duration {
    let screen: Screen = app.flush().unwrap().screen;
    let control = screen.controls().into_iter().find(|it| wanted(&it.id));
    timed(|| {
        app.send(control.unwrap().action);
        app.flush().unwrap()
    })
}

/// How long after the pause for another keystroke the name is on the Games tab.
fn type_name(app: &App) -> Duration {
    let is_found = |screen: Screen| screen.controls().iter().any(|it| it.id == "player-1");
    let time = timed(|| {
        app.send(Action::Set {
            key: "search".into(),
            value: BUSIEST.into(),
        });
        while !is_found(app.flush().unwrap().screen) {
            std::thread::sleep(Duration::from_millis(2));
        }
    });
    time - TYPING_PAUSE
}

fn first_search(folder: &Path) -> bool {
    let times = (0..5).map(|_| {
        let app = App::open(Config::new(folder), None).unwrap();
        press(&app, |id| id == "menu");
        press(&app, |id| id == "tab-games");
        type_name(&app)
    });
    judge("the first search after a start", times)
}

fn opponent(app: &App) -> bool {
    press(app, |id| id == "back");
    type_name(app);
    let pages = ["player-1", "their-colour=light", "their-openings"];
    let met = judge(
        "the busiest player's page",
        pages.map(|page| press(app, |id| id == page)),
    );
    let is_move = |id: &str| id.starts_with("line-") && id != "line-games";
    met & judge("a step in their tree", (0..12).map(|_| press(app, is_move)))
}

fn main() -> ExitCode {
    let Some(bytes) = packed::packed() else {
        println!("SKIPPED: this needs the tournament games in REVERSI_TEST_DATA");
        return ExitCode::SUCCESS;
    };
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = folder.path().join("base.zip");
    fs::write(&file, bytes).unwrap();
    let app = App::open(Config::new(folder.path()), None).unwrap();
    let met = import(&app, &file) & import(&app, &file) & opponent(&app);
    drop(app);
    let met = met & first_search(folder.path()) & searches(folder.path());
    ExitCode::from(u8::from(!met))
}
