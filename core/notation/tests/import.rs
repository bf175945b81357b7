//! What reads, and as what.

use reversi_notation::{Date, Record, read};
use reversi_rules::{Game, Position, Side};

const TIGER: &str = "f5d6c3d3c4";
/// Dark must pass after these moves.
const P: &str = "d3c3b3b2f5a3a1c1";
const BOARD: &str = "------------------XO------XXX------OXX-----O--------------------";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

const TIGERS: [&str; 16] = [
    TIGER,
    "F5D6C3D3C4",
    "F5d6C3d3C4",
    "f5, d6, c3, d3, c4",
    "1. f5 d6 2. c3 d3 3. c4",
    "1.F5 2.D6 3.C3 4.D3 5.C4",
    "1. f5 d6\n2. c3 d3\n3. c4\n",
    "f5\nd6\nc3\nd3\nc4",
    "Ｆ５ｄ６Ｃ３ｄ３Ｃ４",
    "Good game! https://example.com/g/a1b2e4 2026-03-01\nf5d6c3d3c4",
    r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"},{"m":"c3"},{"m":"d3"},{"m":"c4"}]}}"#,
    "(;GM[Othello]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[F5//1.2]W[d6/-0.5/3]B[c3]W[d3]B[c4];)",
    "(;FF[4]GM[2]SZ[8];B[fe];W[df];B[cc];W[dc];B[cd])",
    "(;FF[4]GM[2]SZ[8];B[f5];W[d6];B[c3];W[d3];B[c4])",
    "(;FF[4]GM[2]SZ[8]\n;B[fe]C[a (note\\])]\n(;W[df];B[cc](;W[dc];B[cd])(;W[ge]))(;W[ff]))",
    "[Event \"?\"]\n[Result \"*\"]\n\n1. f5 {best; a1?} 1... d6 (1... f6 2. e6) 2. c3! $1 d3 ; e3\n3. c4 *\n",
];

fn one(bytes: impl AsRef<[u8]>) -> Record {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let mut records = read(bytes.as_ref()).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    assert_eq!(records.len(), 1, "{shown:?}");
    records.remove(0)
}

#[track_caller]
fn assert_games(text: &str, transcripts: &[&str]) {
    let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let games: Vec<Game> = records.into_iter().map(|record| record.game).collect();
    let expected: Vec<Game> = transcripts
        .iter()
        .map(|text| text.parse().unwrap())
        .collect();
    assert_eq!(games, expected, "{text:?}");
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn utf16_without_its_mark_is_refused() {
    for text in TIGERS.into_iter().chain([&*format!("{BOARD} O")]) {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let error = read(&utf16(&format!("{text}\n"), order)).unwrap_err();
            // Full-width characters hold no NUL to show the cause by.
            let is_named = error
                .to_string()
                .contains("UTF-16 without a byte-order mark");
            assert!(is_named || !text.is_ascii(), "{text}: {error}");
        }
    }
}

/// The same text as editors, mail programs and people pass it on.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let mut all: Vec<Vec<u8>> = vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    let texts = [
        text.to_owned(),
        marked,
        text.to_uppercase(),
        text.to_lowercase(),
        format!("{text}\n").replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\n\n{text}\n").replace('\n', "\n \n"),
        format!("Club night (round 2) [friendly]\n{text}"),
        format!("Table B2, U21 final\n\n{text}\nSent from my phone"),
        format!("C4 cup\n{text}"),
        format!("My game\n==========\n{text}"),
        format!("第１局　黒番\n{text}"),
    ];
    all.extend(texts.map(String::into_bytes));
    all
}

#[test]
fn every_form_of_a_game_reads_however_it_was_saved() {
    for variant in TIGERS.into_iter().flat_map(variants) {
        let shown = String::from_utf8_lossy(&variant);
        assert_eq!(one(&variant).game, TIGER.parse().unwrap(), "{shown:?}");
    }
}

#[test]
fn every_form_of_a_position_reads_however_it_was_saved() {
    let expected = Game::from_position(format!("{BOARD} O").parse().unwrap());
    let rows: Vec<&str> = (0..8).map(|row| &BOARD[row * 8..][..8]).collect();
    let drawn: String = (1..)
        .zip(&rows)
        .map(|(n, row)| format!("{n}{} {n}\n", row.replace("", " ")))
        .collect();
    let forms = [
        format!("{BOARD} O"),
        format!("{BOARD}O"),
        format!("{BOARD}\nO"),
        format!("Position: {BOARD} O; E3:+2; C5:-4;"),
        format!("{BOARD} O").replace('X', "*"),
        format!("{BOARD} O")
            .replace('X', "B")
            .replace('O', "W")
            .replace('-', "."),
        format!("{} O", rows.join(" ")),
        format!("{} O", rows.join("\n")),
        format!("{}\nO", rows.join("\n")),
        format!("  a b c d e f g h\n{drawn}White to move"),
    ];
    for variant in forms.iter().flat_map(|form| variants(form)) {
        assert_eq!(
            one(&variant).game,
            expected,
            "{:?}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn moves_are_found_among_words_and_rules() {
    for text in [
        "My game: f5d6c3d3c4 (unfinished)",
        "Table B2: f5 d6 c3 d3 c4",
        "1 Black f5\n2 White d6\nB c3\nW d3\nDark: c4",
        "+f5-d6+c3-d3+c4: +00 10",
        "棋譜Ｆ５ｄ６Ｃ３ｄ３Ｃ４です",
        "Game 3fa4b2c1d9\n--------\nf5-d6-c3-d3-c4\n****************************************",
        "f5d6c3d3c4\nI should have played e3",
        "\"f5d6c3d3c4\",12,7",
    ] {
        assert_games(text, &[TIGER]);
    }
    assert_games("Moves: f5d6", &["f5d6"]);
}

#[test]
fn a_game_is_not_rotated() {
    for game in ["c4e3f6", "d3c5f6", "e6f4c3"] {
        assert_games(game, &[game]);
    }
}

#[test]
fn a_forced_pass_may_be_written_or_left_out() {
    let expected = format!("{P}e3");
    for pass in ["--", "PA", "pa", "PS", "pass", ""] {
        for gap in ["", " ", "\n"] {
            assert_games(&format!("{P}{gap}{pass}{gap}e3"), &[&expected]);
        }
        assert_games(&format!("[Event \"?\"]\n{P} {pass} e3"), &[&expected]);
        let moves = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";
        assert_games(
            &format!("(;GM[Othello]{moves}B[{pass}]W[e3];)"),
            &[&expected],
        );
        assert_games(&format!("(;GM[Othello]{moves}W[e3];)"), &[&expected]);
    }
    assert_games(&format!("{WIPEOUT} pa pa"), &[WIPEOUT]);
}

#[test]
fn lines_are_separate_games_or_one_as_the_rules_decide() {
    assert_games("f5d6c3\nf5f6e6\nc4e3f6", &["f5d6c3", "f5f6e6", "c4e3f6"]);
    assert_games("f5d6\nf5f6\nf5f4", &["f5d6", "f5f6", "f5f4"]);
    assert_games("f5d6c3\nd3c4f4", &["f5d6c3d3c4f4"]);
    assert_games("1. f5 d6\n2. c4 d3\n\n1. c4 e3\n", &["f5d6c4d3", "c4e3"]);
    assert_games(
        &format!("{WIPEOUT} 64-0\nGame 2\n{TIGER}"),
        &[WIPEOUT, TIGER],
    );
}

#[test]
fn moves_may_follow_a_position() {
    let start = Position::with_handicap(Side::Light, 2);
    for gap in [" ", "\n"] {
        let game = one(format!("{start}{gap}{TIGER}")).game;
        assert_eq!(game, Game::from_transcript(start, TIGER).unwrap());
    }
}

#[test]
fn ggf_starts_from_its_own_position_and_may_end_by_resignation() {
    let text = format!(
        "(;GM[Othello]RE[+64.000:r]BO[8 {} O]W[f4]B[e3];)",
        BOARD.replace('X', "*")
    );
    let game = one(text).game;
    assert_eq!(game.start(), format!("{BOARD} O").parse().unwrap());
    assert_eq!((game.transcript().as_str(), game.result()), ("f4e3", None));
}

#[test]
fn sgf_sets_up_discs_with_or_without_the_centre() {
    let handicap = Position::with_handicap(Side::Dark, 2);
    assert_eq!(one("(;GM[2]AB[aa][hh])").game.start(), handicap);
    assert_eq!(
        one("(;GM[2]AB[a1][h8][dd:ee]AW[d4][e5])").game.start(),
        handicap
    );
    assert_eq!(
        one("(;GaMe[2]AddBlack[aa][hh];White[ec])").game.start(),
        handicap.pass()
    );
}

#[test]
fn quest_gives_names_a_date_passes_and_resignations() {
    let moves: String = (0..8)
        .map(|n| format!(r#"{{"m":"{}","t":900}},"#, &P[2 * n..][..2]))
        .collect();
    let game = format!(
        r#"{{"players":[{{"name":"Aiko"}},{{"name":"Bo"}}],"created":"2026-03-01T10:00:00Z","gtype":"reversi",
        "position":{{"moves":[{moves}{{"m":"-"}},{{"m":"e3"}},{{"s":"LOSE:RESIGN"}}]}}}}"#
    );
    let record = one(&game);
    assert_eq!(record.game.transcript(), format!("{P}e3"));
    assert_eq!(
        (record.names.dark.as_deref(), record.names.light.as_deref()),
        (Some("Aiko"), Some("Bo"))
    );
    assert_eq!(record.date, Date::new(2026, 3, 1));
    for list in [format!("[{game}, {game}]"), format!("{game}\n{game}\n")] {
        assert_eq!(
            read(list.as_bytes()).unwrap(),
            [record.clone(), record.clone()]
        );
    }
}

#[test]
fn names_in_a_western_code_page_or_with_bare_quotes_read() {
    let record = one(b"[Black \"Fr\xe9d\xe9ric \x8aimek\"]\n[White \"Jo \"Ace\" Li\"]\n1. f5");
    assert_eq!(record.names.dark.as_deref(), Some("Frédéric Šimek"));
    assert_eq!(record.names.light.as_deref(), Some("Jo \"Ace\" Li"));
}

#[test]
fn a_date_is_kept_as_far_as_it_is_certain() {
    for (written, kept) in [
        ("2024.02.29", Some("2024-02-29")),
        ("2023.02.29", Some("2023")),
        ("2021.??.??", Some("2021")),
        ("2003.12.15_12:33:18.MST", Some("2003-12-15")),
        ("01/02/2024", Some("2024")),
        ("????.??.??", None),
    ] {
        let date = one(format!("[Date \"{written}\"] f5")).date;
        assert_eq!(date.map(|date| date.to_string()).as_deref(), kept);
    }
}
