//! `reversi analyse`, run as a user runs it.

use std::{
    io::{Seek, Write},
    path::PathBuf,
    process::{Command, Output},
};

use reversi_rules::{Game, Position};
use serde_json::{Value, json};

/// Dark can win by 8 with a8, and loses by 10 after a2.
const ENDING: &str = "OOOOOOXO-OOOOOXOXOOXXOOOXOOOOOOOXOXOXOOOXOXOOXOOXOXXOOXO-OXXXXXX X";

/// The file gives g1 in FFO 31 as -30. Plain alpha-beta, with no table or cut-off of ours, finds -32.
const ERRATUM: [&str; 2] = ["G2:-16; G1:-30; G8:-32;", "G2:-16; G1:-32; G8:-32;"];

fn analyse(args: &[&str], input: &str) -> Output {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command
        .args(["analyse", "-"])
        .args(args)
        .stdin(stdin)
        .output()
        .unwrap()
}

fn moves(time: &str, input: &str) -> Vec<Value> {
    let output = analyse(&["--json", "--time", time], input);
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    report["moves"].as_array().unwrap().clone()
}

/// Each line of the file is a position, then the published value of each move.
fn assert_published_values(name: &str, positions: usize) {
    let Some(folder) = std::env::var_os("REVERSI_TEST_DATA") else {
        let notice = format!("SKIPPED {name}: REVERSI_TEST_DATA is not set\n");
        return std::io::stderr().write_all(notice.as_bytes()).unwrap();
    };
    let text = std::fs::read_to_string(PathBuf::from(folder).join(name)).unwrap();
    let text = text.replace(ERRATUM[0], ERRATUM[1]);
    let lines: Vec<_> = text.lines().filter(|line| line.contains(';')).collect();
    assert_eq!(lines.len(), positions);
    for line in lines {
        let (position, values) = line.split_once(';').unwrap();
        let position: Position = position.parse().unwrap();
        let moves = moves("3600", line);
        assert_eq!(moves.len(), position.moves().iter().count());
        assert!(moves.is_sorted_by_key(|found| -found["score"].as_i64().unwrap()));
        for (square, value) in values.split(';').filter_map(|pair| pair.split_once(':')) {
            let square = square.trim().to_lowercase();
            let found = moves.iter().find(|found| found["move"] == square).unwrap();
            let value: i16 = value.parse().unwrap();
            assert_eq!(
                (&found["score"], &found["exact"]),
                (&json!(value), &json!(true)),
                "{line}"
            );
            let squares = found["line"].as_array().unwrap().iter();
            let best_play: String = squares.map(|square| square.as_str().unwrap()).collect();
            let end = Game::from_transcript(position, &best_play)
                .unwrap()
                .result();
            assert_eq!(end.unwrap().margin(position.side()), value, "{line}");
        }
    }
}

#[test]
fn every_move_of_ffo_1_to_19_has_its_published_value() {
    assert_published_values("ffo-1-19.obf", 19);
}

#[test]
#[ignore = "solves every move of positions with up to 26 empty squares"]
fn every_move_of_ffo_20_to_39_has_its_published_value() {
    assert_published_values("ffo-20-39.obf", 20);
}

#[test]
fn an_ending_is_exact_in_both_forms() {
    assert_eq!(
        moves("1", ENDING),
        [
            json!({"move": "a8", "score": 8, "exact": true, "line": ["a8", "a2"], "games": null}),
            json!({"move": "a2", "score": -10, "exact": true, "line": ["a2", "a8"], "games": null}),
        ]
    );
    let table = String::from_utf8(analyse(&[], ENDING).stdout).unwrap();
    assert!(table.contains("a8        +8       -  a8 a2\n"), "{table}");
}

#[test]
fn an_opening_has_estimates_and_tournament_games() {
    let moves = moves("0.05", "f5d6");
    assert_eq!(moves.len(), 5);
    assert!(moves.iter().all(|found| found["exact"] == false));
    let commonest = moves
        .iter()
        .max_by_key(|found| found["games"].as_u64().unwrap());
    assert_eq!(commonest.unwrap()["move"], "c3");
}

#[test]
fn a_pass_the_end_and_bad_input_are_told() {
    let told = |args: &[&str], input: &str| String::from_utf8(analyse(args, input).stderr).unwrap();
    assert!(told(&["--time", "0.01"], "d3c3b3b2f5a3a1c1").contains("must pass"));
    assert!(moves("1", "e6f4e3f6g5d6e7f5c5").is_empty());
    assert!(told(&[], "f5d6a1").contains("move 3, a1, is illegal"));
    assert!(told(&["--time", "0"], "f5").contains("above zero"));
    assert!(told(&["--game", "2"], "f5").contains("there is no game 2"));
}
