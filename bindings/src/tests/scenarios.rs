//! Replays `tests/scenarios` through the exported objects, as Kotlin and Swift do.

use std::{fs, path::Path};

use crate::{App, AppConfig, Game, ReversiError};
use reversi_app::{
    Action, Screen,
    screen::{Cell, Control, CueKind, Mark, RowContent},
};
use reversi_rules::Square;
use serde_json::{Value, json};

fn open(folder: &Path, pauses: bool) -> Result<App, ReversiError> {
    let config = AppConfig {
        data_dir: folder.display().to_string(),
        languages: vec!["en".into()],
        reduce_motion: false,
        seed: Some(1),
        pauses,
        think_ms: 50,
    };
    App::open(config, None)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn control(screen: &Screen, id: &str) -> Control {
    let found = screen
        .controls()
        .into_iter()
        .find(|control| control.id == id);
    found.unwrap_or_else(|| panic!("no control {id}"))
}

fn tap_first(screen: &Screen, wanted: fn(&&Cell) -> bool) -> Option<Action> {
    let cell = screen.board().unwrap().board.cells.iter().find(wanted)?;
    Some(Action::Tap {
        square: cell.square,
    })
}

fn observe(screen: &Screen, key: &str, expected: &Value) -> Value {
    let page = screen.page().unwrap();
    let board = || screen.board().unwrap();
    let seats = || board().seats.iter();
    let cells = |wanted: fn(&&Cell) -> bool| {
        let names: Vec<_> = board()
            .board
            .cells
            .iter()
            .filter(wanted)
            .map(|cell| cell.name.clone())
            .collect();
        json!(names.join(" "))
    };
    match key {
        "page" => json!(page.id),
        "sheet" => json!(screen.sheet.as_ref().map_or("", |sheet| &sheet.id)),
        "title" => json!(screen.sheet.as_ref().unwrap_or(page).title),
        "prompt" => json!(
            screen
                .prompt
                .as_ref()
                .map_or(String::new(), |p| format!("{}\n{}", p.title, p.body))
        ),
        "status" => json!(board().status),
        "detail" => json!(board().detail),
        "thinking" => json!(board().thinking),
        "names" => seats().map(|seat| seat.name.clone()).collect(),
        "captions" => seats().map(|seat| seat.caption.clone()).collect(),
        "counts" => seats().map(|seat| seat.count).collect(),
        "clocks" => {
            let clocks = seats().filter_map(|seat| seat.clock.as_ref()).map(|clock| {
                let star = if clock.running { "*" } else { "" };
                format!("{}{star}", clock.left_ms.div_ceil(60_000))
            });
            json!(clocks.collect::<Vec<_>>().join(" "))
        }
        "playable" => cells(|cell| cell.playable),
        "last" => cells(|cell| cell.mark == Some(Mark::Last)),
        "hint" => cells(|cell| cell.mark == Some(Mark::Hint)),
        "graph" => json!(
            board()
                .graph
                .iter()
                .flat_map(|graph| &graph.points)
                .filter(|p| p.height.is_some())
                .count()
        ),
        "enabled" | "disabled" => {
            let ids = expected.as_array().unwrap().iter();
            ids.filter(|id| control(screen, text(id)).enabled == (key == "enabled"))
                .cloned()
                .collect()
        }
        "figures" => {
            let figures = page.rows().flat_map(|row| match row {
                RowContent::Figures { figures } => figures.clone(),
                _ => Vec::new(),
            });
            figures
                .filter(|figure| expected.get(&figure.id).is_some())
                .map(|figure| (figure.id, figure.value))
                .collect()
        }
        "shared" => json!(screen.cues.iter().rev().find_map(|cue| match &cue.kind {
            CueKind::ShareText { text } => Some(text),
            _ => None,
        })),
        _ => panic!("unknown expectation {key}"),
    }
}

fn provoke(folder: &Path, call: &str, input: &str) -> (&'static str, String) {
    let error = match call {
        "transcript" => Game::from_transcript(input).err(),
        "position" => Game::from_position(input).err(),
        "open" => {
            fs::write(folder.join(input), "").unwrap();
            open(&folder.join(input), false).err()
        }
        _ => panic!("unknown call {call}"),
    };
    match error {
        Some(ReversiError::IllegalMove { reason }) => ("IllegalMove", reason),
        Some(ReversiError::BadPosition { reason }) => ("BadPosition", reason),
        Some(ReversiError::Storage { reason }) => ("Storage", reason),
        other => panic!("{call} gave {other:?}"),
    }
}

fn replay(scenario: &Value) {
    let folder = tempfile::tempdir().unwrap();
    let pauses = scenario["pauses"].as_bool().unwrap();
    let mut app = open(folder.path(), pauses).unwrap();
    for step in scenario["steps"].as_array().unwrap() {
        println!("  {step}");
        let (kind, value) = step.as_object().unwrap().iter().next().unwrap();
        let screen = app.flush().unwrap();
        match kind.as_str() {
            "tap" => {
                for name in text(value).as_bytes().chunks(2) {
                    let square: Square = str::from_utf8(name).unwrap().parse().unwrap();
                    app.send(Action::Tap {
                        square: square.index(),
                    });
                    app.flush().unwrap();
                }
            }
            "tap_hint" => {
                app.send(tap_first(&screen, |cell| cell.mark == Some(Mark::Hint)).unwrap())
            }
            "play_out" => {
                while let Some(tap) = tap_first(&app.settle().unwrap(), |cell| cell.playable) {
                    app.send(tap);
                }
            }
            "press" => {
                let control = control(&screen, text(value));
                assert!(control.enabled);
                app.send(control.action);
            }
            "set" => app.send(Action::Set {
                key: text(&value["key"]).into(),
                value: text(&value["value"]).into(),
            }),
            "import" => app.send(Action::Import {
                bytes: text(value).into(),
            }),
            "settle" => drop(app.settle().unwrap()),
            "restart" => {
                app.shutdown();
                app = open(folder.path(), pauses).unwrap();
            }
            "expect" => {
                for (key, expected) in value.as_object().unwrap() {
                    assert_eq!(&observe(&screen, key, expected), expected, "{key}");
                }
            }
            "error" => {
                let (kind, reason) =
                    provoke(folder.path(), text(&value["call"]), text(&value["input"]));
                assert_eq!(kind, text(&value["kind"]));
                assert!(reason.contains(text(&value["reason"])), "{reason}");
            }
            _ => panic!("unknown step {kind}"),
        }
    }
}

#[test]
fn every_scenario_replays() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/scenarios");
    let files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    for file in files {
        println!("{}", file.display());
        replay(&serde_json::from_slice(&fs::read(file).unwrap()).unwrap());
    }
}
