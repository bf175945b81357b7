//! Games are handed over one at a time.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use reversi_notation::{Item, MAX_DEPTH, ReadError, Record, read_each};

type Given = Vec<(Result<Record, ReadError>, f32)>;

/// What reading gives until it is stopped at game `last`, and how it ends.
fn given(input: impl AsRef<[u8]>, last: usize) -> (Given, Result<(), ReadError>) {
    let mut games = Vec::new();
    let outcome = read_each(input.as_ref(), |item, share| {
        match item {
            Item::Game(record) => games.push((Ok(record), share)),
            Item::Bad(error) => games.push((Err(error), share)),
            Item::Remark(_) | Item::Names(_) => {}
        }
        match games.len() == last {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    (games, outcome)
}

/// A hundred games in each format.
fn files() -> Vec<Vec<u8>> {
    let texts = [
        "f5d6c3\n",
        "https://example.org/?kifu=f5d6c3\n",
        "(;GM[Othello]B[f5]W[d6];)\n",
        "(;GM[2];B[fe](;W[df]C[é])(;W[ff]))",
        "[Event \"?\"]\n1. f5 d6 {note} (1... f6) *\n\n",
        r#"{"position":{"moves":[{"m":"f5"}]}}"#,
    ];
    let mut files = texts.map(|game| game.repeat(100).into_bytes()).to_vec();
    files.push(format!(r#"{{"games":[{}]}}"#, [texts[5]; 100].join(",")).into());
    files.push(format!("[Event \"?\"] {}", "1. f5 d6 ".repeat(100)).into());
    let utf16 = format!("\u{feff}{}", texts[0].repeat(100));
    files.push(utf16.encode_utf16().flat_map(u16::to_le_bytes).collect());
    let mut game = [0; 68];
    game[8] = 56;
    let header = [20, 26, 3, 1, 100, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0];
    files.push([&header[..], &game.repeat(100)].concat());
    files
}

#[test]
fn the_share_read_keeps_pace_with_the_games_in_every_format() {
    for (index, file) in files().iter().enumerate() {
        let (games, outcome) = given(file, 0);
        assert_eq!((games.len(), outcome), (100, Ok(())), "file {index}");
        for ((game, share), number) in games.iter().zip(1_u8..) {
            let is_near = (share - f32::from(number) / 100.0).abs() < 0.02;
            assert!(game.is_ok() && is_near, "file {index}: {share} at {number}");
        }
    }
}

#[test]
fn nothing_is_given_after_a_break() {
    for file in files() {
        let (games, outcome) = given(file, 3);
        assert_eq!((games.len(), outcome), (3, Ok(())));
    }
    assert_eq!(given("f5d6a1\nf5d6a1", 1).1, Ok(()));
}

#[test]
fn reading_fails_when_no_game_is_good_or_a_limit_is_passed() {
    let (games, outcome) = given("f5d6a1\nf5d6c3a1", 0);
    let errors = games.into_iter().map(|(game, _)| game.unwrap_err().game());
    assert!(errors.eq([Some(1), Some(2)]));
    assert_eq!(outcome.unwrap_err().to_string(), "move 3, a1, is illegal");

    let (games, outcome) = given(format!("(;GM[2])(;GM[2]{}", "(".repeat(MAX_DEPTH)), 0);
    assert_eq!((games.len(), outcome), (1, Err(ReadError::TooDeep)));
}

/// Each takes minutes if every error looks through the rest of the input.
#[test]
fn many_errors_take_linear_time() {
    for input in [
        "(;GM[\n".repeat(100_000) + "(;GM[2])",
        format!(
            "[Event \"?\"]\n{}{}",
            "[x\n".repeat(50_000),
            " ".repeat(1 << 20)
        ),
        format!("[Event \"?\"] {}", "1. f5 resign ".repeat(30_000)),
    ] {
        let start = Instant::now();
        assert!(!given(&input, 0).0.is_empty());
        assert!(
            start.elapsed() < Duration::from_secs(20),
            "{}",
            &input[..20]
        );
    }
}
