//! `reversi convert` and `reversi review`, run as a user runs them.

use std::{
    fs::File,
    io::{Seek, Write},
    process::{Command, Output},
};

use serde_json::{Value, json};

/// Dark can win by 8 with a8, and loses by 10 after the greedy a2.
const ENDING: &str = "OOOOOOXO-OOOOOXOXOOXXOOOXOOOOOOOXOXOXOOOXOXOOXOOXOXXOOXO-OXXXXXX X a2a8";

fn reversi(args: &[&str], input: &str) -> Output {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command.args(args).stdin(stdin).output().unwrap()
}

#[track_caller]
fn printed(args: &[&str], input: &str) -> String {
    let output = reversi(args, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(args: &[&str], input: &str, cause: &str) {
    let output = reversi(args, input);
    assert!(
        !output.status.success() && output.stdout.is_empty(),
        "{output:?}"
    );
    assert!(
        String::from_utf8_lossy(&output.stderr).contains(cause),
        "{output:?}"
    );
}

#[test]
fn convert_prints_a_transcript_a_line_and_reads_its_own_formats() {
    let games = "F5 D6 C3\nd3c3b3b2f5a3a1c1 pass e3\n";
    for format in ["transcript", "ggf", "sgf", "PGN"] {
        let written = printed(&["convert", "-", "--to", format], games);
        assert_eq!(
            printed(&["convert", "-"], &written),
            "f5d6c3\nd3c3b3b2f5a3a1c1e3\n"
        );
    }
}

#[test]
fn convert_prints_nothing_but_the_cause_when_it_fails() {
    assert_refused(
        &["convert", "-"],
        "f5d6c3\nf5d6a1",
        "game 2: move 3, a1, is illegal",
    );
    assert_refused(&["convert", "-"], "", "empty");
    assert_refused(
        &["convert", "-", "--to", "pdf"],
        "f5",
        "choose transcript, ggf, sgf or pgn",
    );
    assert_refused(&["convert", "absent.pgn"], "", "absent.pgn: ");

    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.txt");
    File::create(&huge)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    assert_refused(&["convert", huge.to_str().unwrap()], "", "limit of 64 MB");
}

#[test]
fn convert_skips_bad_games_and_names_players_only_when_asked() {
    let sample = |name: &str| format!("../../core/notation/tests/imports/{name}");
    let mixed = sample("ggs-mixed.ggf");
    assert_refused(&["convert", &mixed], "", "another game");
    let output = reversi(&["convert", &mixed, "--skip-bad"], "");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(
        output.stdout,
        std::fs::read(sample("ggs-mixed.expected")).unwrap()
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("game 2: this is another game"));
    assert_refused(
        &["convert", "-", "--skip-bad"],
        "f5d6a1",
        "input: move 3, a1",
    );
    let too_deep = format!("(;GM[2];B[fe])(;GM[2]{}", "(".repeat(100));
    assert_refused(&["convert", "-", "--skip-bad"], &too_deep, "nested deeper");

    let (games, names) = (sample("wthor-names.wtb"), sample("wthor-names.jou"));
    let pgn = printed(&["convert", &games, "--names", &names, "--to", "pgn"], "");
    assert!(pgn.contains("[Black \"alice\"]\n[White \"bob\"]"), "{pgn}");
    assert_refused(
        &["convert", &games, "--names", &games],
        "",
        "list of players",
    );
    assert_refused(&["convert", &mixed, "--names", &names], "", "game 2");
}

#[test]
fn review_leaves_dealt_moves_ungraded_and_shows_an_early_ending() {
    let (start, _) = ENDING.rsplit_once(' ').unwrap();
    let game = format!(r#"[FEN "{start}"] [Dealt "1"] [Result "0-1"] [Termination "time"] a2"#);
    let report: Value = serde_json::from_str(&printed(&["review", "-", "--json"], &game)).unwrap();
    let first = &report["moves"][0];
    assert_eq!(
        json!([first["dealt"], first["grade"], first["faults"]]),
        json!([true, null, []])
    );
    assert_eq!(report["turning_point"], Value::Null);
    assert_eq!(
        report["ending"],
        json!({"cause": "time", "winner": "light"})
    );
    let table = printed(&["review", "-"], &game);
    assert!(
        table.contains("dealt\n\nResult: Light won on time\n"),
        "{table}"
    );
}

#[test]
fn review_calls_moves_dealt_only_where_the_record_says_so() {
    // A common tournament opening, which is also among the random ones.
    let opening = "f5d6c4d3c3f4c5b3";
    let xot = format!("[Variant \"xot\"] {opening}");
    for (game, expected) in [(opening, 0), (&xot, 8)] {
        let report: Value =
            serde_json::from_str(&printed(&["review", "-", "--json"], game)).unwrap();
        let moves = report["moves"].as_array().unwrap().iter();
        assert_eq!(moves.filter(|it| it["dealt"] == true).count(), expected);
    }
    assert!(!printed(&["convert", "-", "--to", "pgn"], opening).contains("Variant"));
}

/// Held together, these games take several times the cap.
#[cfg(target_os = "linux")]
#[test]
fn convert_holds_one_game_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let (file, games) = (folder.path().join("games.sgf"), 200_000);
    std::fs::write(&file, "(;C[x];B[fe];W[df])".repeat(games)).unwrap();
    let output = Command::new("sh")
        .args(["-c", r#"ulimit -d 32768 && exec "$0" convert "$1""#])
        .args([env!("CARGO_BIN_EXE_reversi").as_ref(), file.as_os_str()])
        .output()
        .unwrap();
    assert!(output.status.success(), "{:?}", output.status);
    assert!(output.stdout == "f5d6\n".repeat(games).as_bytes());
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused_under_a_cap_on_memory() {
    let mut zip = include_bytes!("../../../core/notation/tests/imports/zip-archive.zip").to_vec();
    let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + 24..][..4].copy_from_slice(&3_000_000_000_u32.to_le_bytes());
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, zip).unwrap();
    let output = Command::new("sh")
        .args(["-c", r#"ulimit -d 32768 && exec "$0" convert "$1""#])
        .args([env!("CARGO_BIN_EXE_reversi").as_ref(), file.path()])
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("unpacks to more than"), "{output:?}");
}

#[test]
fn convert_names_what_it_leaves_out() {
    let output = reversi(&["convert", "-"], "1. f5 d6 (1... a1) 2. c3");
    assert!(output.status.success() && output.stdout == b"f5d6c3\n");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        message.contains("game 1: a variation is left out from move 2"),
        "{message}"
    );
}

#[test]
fn review_explains_a_mistake_in_words() {
    let table = printed(&["review", "-"], ENDING);
    assert!(
        table.contains("Blunder: a2 misses the corner a8."),
        "{table}"
    );
    assert!(
        table.contains("Result: 27-37\nTurning point: move 1, a2\n"),
        "{table}"
    );
}

#[test]
fn review_gives_the_same_json_on_any_number_of_threads() {
    let text = printed(&["review", "-", "--json"], ENDING);
    assert_eq!(
        printed(&["review", "-", "--json", "--threads", "2"], ENDING),
        text
    );
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(report["result"], json!({"dark": 27, "light": 37}));
    assert_eq!(report["accuracy"], json!({"dark": 4.4, "light": null}));
    assert_eq!(report["turning_point"], 1);
    let first = json!({
        "number": 1, "side": "dark", "played": "a2", "best": "a8", "played_score": -10.0,
        "best_score": 8.0, "exact": true, "depth": 2, "forced": false, "line": ["a8", "a2"],
        "loss": 18.0, "grade": "blunder", "dark_lead": -10.0, "punishment": ["a8"],
        "faults": [{"reason": "misses_corner", "corner": "a8"}],
        "merits": [{"reason": "takes_corner", "corner": "a8"}],
    });
    assert_eq!(report["moves"][0], first);
}

#[test]
fn review_picks_one_game_of_several_or_says_why_it_cannot() {
    let games = format!("{}\n{ENDING}", &ENDING[..66]);
    assert!(printed(&["review", "-", "--game", "2"], &games).contains("Result: 27-37"));
    assert_refused(&["review", "-"], &games, "game 1 has no moves");
    assert_refused(
        &["review", "-", "--game", "3"],
        &games,
        "there is no game 3",
    );
    assert_refused(&["review", "-", "--threads", "0"], ENDING, "--threads");
}

#[cfg(target_os = "linux")]
#[test]
fn no_command_panics_when_its_output_is_full() {
    let folder = tempfile::tempdir().unwrap();
    let status = |args: &str, input: &str, full_stdout: bool| {
        let file = folder.path().join("input");
        std::fs::write(&file, input).unwrap();
        let device = |name| File::options().write(true).open(name).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
        command.args(args.split(' ')).current_dir(folder.path());
        command.stdin(File::open(file).unwrap());
        command.stdout(device(if full_stdout {
            "/dev/full"
        } else {
            "/dev/null"
        }));
        command.stderr(device("/dev/full")).status().unwrap().code()
    };
    let two_games = format!("{ENDING}\n{ENDING}\n");
    for (args, input) in [
        ("--help", ""),
        ("--version", ""),
        ("play --data .", "nonsense\n"),
        ("perft 1", ""),
        ("solve -", &ENDING[..66]),
        ("gtp", "name\n"),
        ("match rookie rookie --games 2", ""),
        ("convert -", "f5"),
        ("review -", &two_games),
        ("analyse -", &two_games),
    ] {
        assert_eq!(status(args, input, true), Some(1), "{args}");
        assert_eq!(status(args, input, false), Some(0), "{args}");
    }
    assert_eq!(status("bench", "", true), Some(1));
    assert_eq!(status("convert nope", "", false), Some(1));
    assert_eq!(status("nope", "", false), Some(2));
}
