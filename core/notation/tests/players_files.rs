//! Files as players have them: the samples in `imports`, and others of the same kinds.

use std::{fs, path::Path};

use encoding_rs::Encoding;
use reversi_notation::{
    Format, NameList, Names, ReadError, Record, read, read_all, read_score_sheet, write,
};
use reversi_rules::{EndCause, Ending, Side};

const TIGER: &str = "f5d6c3d3c4";
const BOARD: &str = "------------------XO------XXX------OXX-----O--------------------";

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/imports").join(name)).unwrap()
}

fn sample_text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

#[track_caller]
fn one(bytes: impl AsRef<[u8]>) -> Record {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let mut records = read(bytes.as_ref()).unwrap_or_else(|error| panic!("{shown}: {error}"));
    assert_eq!(records.len(), 1, "{shown}");
    records.remove(0)
}

fn names(record: &Record) -> [&str; 2] {
    [&record.names.dark, &record.names.light].map(|name| name.as_deref().unwrap_or_default())
}

fn transcripts(records: &[Record]) -> String {
    records
        .iter()
        .map(|record| write(record, Format::Transcript))
        .collect()
}

#[test]
fn every_sample_reads_as_expected() {
    let mut checked = 0;
    for entry in fs::read_dir("tests/imports").unwrap() {
        let path = entry.unwrap().path();
        let is_game = path
            .extension()
            .is_some_and(|end| end != "expected" && end != "jou" && end != "pgn-patterns");
        if let (true, Ok(expected)) = (is_game, fs::read_to_string(path.with_extension("expected")))
        {
            let reading = read_all(&fs::read(&path).unwrap());
            let found = reading.map(|reading| transcripts(&reading.records));
            assert_eq!(found, Ok(expected), "{path:?}");
            checked += 1;
        }
    }
    assert_eq!(checked, 33);
}

#[test]
fn names_and_other_details_are_kept() {
    for name in [
        "sensei-save.stxt",
        "sensei-notes.stxt",
        "wzebra-text.txt",
        "egaroucid-json.json",
        "quest-wrapped.json",
    ] {
        assert_eq!(names(&one(sample(name))), ["alice", "bob"], "{name}");
    }
    let saved = one(sample("sensei-notes.stxt"));
    assert_eq!(saved.event.as_deref(), Some("Spring Open"));
    assert_eq!(saved.date.unwrap().year(), 2025);
    assert_eq!(
        saved.tree.unwrap().note(&[]),
        "prepared f5 d6 c3 but forgot it"
    );

    let mut lists = Names::default();
    lists.add(NameList::read(&sample("wthor-names.jou")).unwrap());
    let first = read(&sample("wthor-names.wtb")).unwrap().remove(0);
    assert_eq!(names(&lists.given_to(first)), ["alice", "bob"]);
    assert!(NameList::read(&sample("wthor-names.wtb")).is_err());
    assert!(NameList::read(&sample("wthor-names.jou")[..70]).is_err());
}

#[test]
fn fields_go_to_their_own_game_and_a_note_holds_no_game() {
    let saved = sample_text("sensei-notes.stxt");
    let longer = one(format!("{saved}f5 d6 c3 d3\nwas the plan"));
    assert!(
        longer
            .tree
            .unwrap()
            .note(&[])
            .ends_with("it\nf5 d6 c3 d3\nwas the plan")
    );
    for text in [
        format!(
            "{saved}{}",
            sample_text("sensei-save.stxt").replace("bob", "cy")
        ),
        format!("Black: alice\nWhite: bob\n{TIGER}\n\nBlack: alice\nWhite: cy\nc4e3f6"),
    ] {
        let records = read(text.as_bytes()).unwrap();
        let found: Vec<_> = records.iter().map(names).collect();
        assert_eq!(found, [["alice", "bob"], ["alice", "cy"]]);
    }
}

#[test]
fn shift_jis_and_western_names_are_told_apart() {
    assert_eq!(
        names(&one(sample("shift-jis.pgn"))),
        ["山田太郎", "鈴木花子"]
    );
    assert_eq!(
        names(&one(sample("shift-jis-5c.ggf"))),
        ["山田能", "鈴木花子"]
    );
    let japanese = ["たろう", "佐藤A", "Ken田中", "齋藤", "髙橋"];
    let western = [
        "Émile",
        "Frédéric",
        "O’Brien",
        "l’équipe",
        "Šíma",
        "Jürgen Weiß",
        "“Jo”",
        "Niño",
        "Ågren",
    ];
    for (encoding, names) in [
        (encoding_rs::SHIFT_JIS, &japanese[..]),
        (encoding_rs::WINDOWS_1252, &western),
    ] {
        for &name in names {
            for text in [
                format!("(;GM[2]PB[{name}];B[fe])"),
                format!("[Black \"{name}\"] f5"),
            ] {
                assert_eq!(
                    one(encoding.encode(&text).0).names.dark.as_deref(),
                    Some(name)
                );
            }
        }
    }
    // Alone, these few bytes are good text in another code page too.
    for name in ["林", "能"] {
        assert_names_read(encoding_rs::SHIFT_JIS, ["鈴木花子", name]);
    }
}

fn assert_names_read(encoding: &'static Encoding, [dark, light]: [&str; 2]) {
    for text in [
        format!("(;GM[2]PB[{dark}]PW[{light}];B[fe])"),
        format!("[Black \"{dark}\"]\n[White \"{light}\"]\n1. f5"),
    ] {
        assert_eq!(names(&one(encoding.encode(&text).0)), [dark, light]);
    }
}

#[test]
fn korean_and_chinese_names_read() {
    assert_eq!(
        names(&one(sample("cjk-codepage.sgf"))),
        ["이민지", "김서지"]
    );
    assert_names_read(encoding_rs::EUC_KR, ["박지훈", "최수빈"]);
    assert_names_read(encoding_rs::GBK, ["王小明", "李晓华"]);
    assert_names_read(encoding_rs::GBK, ["张伟", "刘洋"]);
    assert_names_read(encoding_rs::BIG5, ["陳志明", "林美玲"]);
    // Each character of the first name ends in a backslash's byte.
    assert_names_read(encoding_rs::BIG5, ["許功蓋", "陳志明"]);
}

#[test]
fn sgf_names_its_own_encoding_unless_the_bytes_contradict_it() {
    for (encoding, label, name) in [
        (encoding_rs::GBK, "gb2312", "张伟"),
        (encoding_rs::SHIFT_JIS, "Shift_JIS", "林"),
        (encoding_rs::SHIFT_JIS, "Shift_JIS", "ﾔﾏﾀﾞ"),
        (encoding_rs::WINDOWS_1252, "ISO-8859-1", "ÔÏÀÞ"),
        (encoding_rs::UTF_8, "ISO-8859-1", "Émile"),
        (encoding_rs::SHIFT_JIS, "UTF-8", "鈴木花子"),
    ] {
        let text = format!("(;GM[2]CA[{label}]PB[{name}];B[fe])");
        assert_eq!(names(&one(encoding.encode(&text).0))[0], name);
    }
}

#[test]
fn a_name_far_into_a_large_file_reads() {
    let text = format!("{}[Black \"鈴木花子\"] f5", "\n".repeat(2 << 20));
    let bytes = encoding_rs::SHIFT_JIS.encode(&text).0;
    assert_eq!(names(&one(bytes))[0], "鈴木花子");
}

#[test]
fn an_early_ending_keeps_its_winner() {
    use {EndCause::*, Side::*};
    let quest =
        |last: &str| format!(r#"{{"position":{{"moves":[{{"m":"f5"}},{{"s":"{last}"}}]}}}}"#);
    for (text, cause, winner) in [
        (sample_text("resigned-result.pgn"), Recorded, Some(Light)),
        (sample_text("sgf-resign.sgf"), Resignation, Some(Light)),
        (quest("LOSE:RESIGN"), Resignation, Some(Dark)),
        (quest("WIN:TIMEUP"), Time, Some(Light)),
        ("(;GM[2]RE[B+Resign];B[fe])".into(), Resignation, Some(Dark)),
        ("(;GM[2]RE[W+T];B[fe])".into(), Time, Some(Light)),
        (
            "(;GM[Othello]RE[-64.000:t]B[f5];)".into(),
            Time,
            Some(Light),
        ),
        (
            "[Event \"?\"] 1. f5 d6 2. resigns".into(),
            Resignation,
            Some(Light),
        ),
        ("[Event \"?\"] 1. f5 d6 1/2-1/2".into(), Recorded, None),
        (
            "[Result \"40-24\"] [Termination \"won on time\"] f5".into(),
            Time,
            Some(Dark),
        ),
        (
            "[White \"a\"] [Black \"b\"] [Result \"0-1\"] f5".into(),
            Recorded,
            Some(Light),
        ),
    ] {
        let record = one(&text);
        assert_eq!(record.ending, Some(Ending::new(cause, winner)), "{text}");
        for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
            assert_eq!(one(write(&record, format)), record);
        }
    }
    assert_eq!(one(sample("shift-jis-5c.ggf")).ending, None);
    assert_eq!(one("[Result \"*\"] 1. f5-d6").ending, None);
}

#[test]
fn dealt_moves_are_counted() {
    assert_eq!(one(sample("xot-opening.pgn")).dealt, 8);
    let quest = r#"{"position":{"startPos":"e6f6f5f4g5e7d7c6","moves":[{"m":"d8"}]}}"#;
    assert_eq!((one(quest).dealt, one(quest).game.moves().len()), (8, 9));
}

#[test]
fn other_spellings_of_each_kind_read() {
    let grid = |gap: &str, empty: &str, disc: &str| {
        let rows = [
            "........", "........", "..34....", "..5oo...", "...oo1..", "...2....", "........",
            "........",
        ];
        let cell = |cell: char| cell.to_string().replace('.', empty).replace('o', disc);
        rows.map(|row| row.chars().map(cell).collect::<Vec<_>>().join(gap))
            .join("\n")
    };
    for text in [
        "Ann played f5.\nBo played d6.\nAnn played c3.\nBo played d3.\nAnn played c4.".into(),
        "1. Ann: F5\n2. Bo: D6\n3. Ann: C3\n4. Bo: D3\n5. Ann: C4".into(),
        "Player 1 plays f5\nPlayer 2 plays d6\nPlayer 1 plays c3\nPlayer 2 plays d3\nPlayer 1 plays c4".into(),
        "f5 by Ann\nd6 by Bo\nc3 by Ann\nd3 by Bo\nc4 by Ann".into(),
        "Move 1: f5 d6\nMove 2: c3 d3\nMove 3: c4".into(),
        "1手目 黒 Ｆ５\n2手目 白 Ｄ６\n3手目 黒 Ｃ３\n4手目 白 Ｄ３\n5手目 黒 Ｃ４".into(),
        "黒:f5\n白:d6\n黒:c3\n白:d3\n黒:c4".into(),
        "黑f5白d6黑c3白d3黑c4".into(),
        format!("Look: https://example.org/play/{TIGER}"),
        "https://example.org/?id=a1b2e4&moves=F5%20D6%20C3%2CD3+C4#top".into(),
        format!("https://example.org/?kifu={TIGER}\n{TIGER}"),
        format!("https://example.org/?kifu={TIGER}."),
        r#"42["game",{"a":"{","data":{"position":{"moves":[{"m":"f5d6c3d3c4"}]}}}]"#.into(),
        grid(" ", ".", "●"),
        grid("\t", "", ""),
        grid(",", "", "X"),
        format!("{TIGER}\n{}", grid("|", "  ", "()")),
        format!("{}\n{TIGER}", grid(" ", "0", "0")),
    ] {
        assert_eq!(one(&text).game.transcript(), TIGER, "{text}");
    }
    let rows: Vec<&str> = (0..8).map(|row| &BOARD[row * 8..][..8]).collect();
    let discs = rows.join("\n").replace('X', "●").replace('O', "○");
    for text in [
        format!("{}\n白の番です", discs.replace('-', "＋")),
        format!("白番\n{}", discs.replace('-', "・")),
        format!("{discs}\nTurn: white"),
        format!("{BOARD} O; F4:+2; C5:-4;"),
        format!("{BOARD} O; f4 is best"),
        format!("https://example.org/?board={BOARD}&turn=white"),
        format!("https://example.org/#{BOARD}%20O"),
    ] {
        assert_eq!(transcripts(&[one(&text)]), format!("{BOARD} O\n"), "{text}");
    }
    let wipeout = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
    let worded = wipeout
        .map(|square| format!("Ann plays {square}\n"))
        .concat();
    assert_eq!(
        one(worded + "I liked e6").game.transcript(),
        wipeout.concat()
    );
    assert_eq!(one(format!("{BOARD} O; F4 E3")).game.transcript(), "f4e3");
}

#[test]
fn what_is_partly_understood_is_refused() {
    let grid = sample_text("number-grid.txt");
    for (text, cause) in [
        (sample_text("quest-link.txt"), "the link holds no moves"),
        (
            "https://example.org/g/f5d6e4".into(),
            "the link holds no moves",
        ),
        ("https://example.org/?kifu=f5d6a1".into(), "move 3, a1"),
        (
            format!("https://example.org/?board={BOARD}"),
            "side to move is missing",
        ),
        (
            "Ann plays f5\nBo plays d6\nAnn plays e6".into(),
            "move 3, e6",
        ),
        (
            "Ann plays f5\nBo plays d6\nAnn plays z9".into(),
            "move 3, \"z9\"",
        ),
        ("f5\nBo plays d6\nAnn plays c3".into(), "move 2"),
        ("Ann plays f5\nBo plays dd".into(), "move 2, \"dd\""),
        (format!("{BOARD} O;f4a1"), "move 2, a1"),
        (grid.replace("57", "58"), "number 57 is missing"),
        (
            sample_text("wzebra-text.txt").replace("62: d7", ""),
            "differ",
        ),
        (
            sample_text("egaroucid-json.json").replace("69057643520", "69057643521"),
            "no move leads",
        ),
    ] {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_bad_game_among_good_ones_is_named_and_the_rest_are_read() {
    for name in ["ggs-mixed.ggf", "one-bad-game.pgn"] {
        assert!(read(&sample(name)).is_err());
        let errors = read_all(&sample(name)).unwrap().errors;
        assert_eq!(
            errors.iter().map(ReadError::game).collect::<Vec<_>>(),
            [Some(2)]
        );
    }
    let (ggf, pgn) = (
        "1 (;GM[Othello]B[f5]W[d6]B[c3];)",
        "[Event \"a\"]\n1. f5 d6 2. c3",
    );
    let quest = r#"{"position":{"moves":[{"m":"f5d6c3"}]}}"#;
    let position = format!("{BOARD} O");
    for (good, bad) in [
        ("f5d6c3", "f5f6e6a1c3"),
        (&position, &position[1..]),
        (ggf, "1 (;GM[Othello]TY[10]B[g6];)"),
        (ggf, "1 (;GM[Othello]B[f5]W[d"),
        (ggf, "1 (;GM[Othello]B[f5]"),
        (ggf, "1 (;GM[Othello]B[f5]?W[d6];)"),
        (pgn, "[Event \"a\"]\n1. e4 e5 2. Nf3"),
        (pgn, "[Event \"a\"]\n1. f5 {never closed"),
        (pgn, "[Event \"a\"]\n1. f5 (1. d3"),
        (pgn, "[Event \"a\"]\n[Black b]\n1. f5"),
        (quest, r#"{"position":{"moves":7}}"#),
        (quest, r#"{"position":{"moves":[{"m":"a1"}]}}"#),
    ] {
        for at in 0..3 {
            let mut games = [good; 3];
            games[at] = bad;
            let text = games.join("\n");
            let reading = read_all(text.as_bytes()).unwrap();
            assert_eq!(reading.records, [one(good), one(good)], "{text}");
            let [error] = &reading.errors[..] else {
                panic!("{text}: {:?}", reading.errors);
            };
            assert_eq!(error.game(), Some(at + 1), "{text}");
            let message = error.to_string();
            assert_eq!(
                message.matches(&format!("game {}", at + 1)).count(),
                1,
                "{message}"
            );
        }
    }
    assert_eq!(
        read_all(b"f5d6a1").unwrap_err(),
        read(b"f5d6a1").unwrap_err()
    );
}

#[test]
fn a_sheet_keeps_the_moves_after_a_bad_one() {
    let written = |text: &str| {
        let moves = read_score_sheet(text.as_bytes())?.moves.into_iter();
        Some(
            moves
                .map(|square| square.map_or("??".into(), |square| square.to_string()))
                .collect::<String>(),
        )
    };
    for (text, moves) in [
        (TIGER, TIGER),
        ("f5d6a1d3c4", "f5d6a1d3c4"),
        ("f5d6i9d3c4", "f5d6??d3c4"),
        ("f5d6c33d3c4", "f5d6??d3c4"),
        ("f5d6cd3c4", "f5d6??d3c4"),
        ("f5 d6 oops d3 c4", "f5d6??d3c4"),
        ("a1d6c3d3c4", "a1d6c3d3c4"),
        ("f5d6--c3", "f5d6c3"),
        ("1. f5 d6\n2. a1 d3\n3. c4 f4\n4. f6", "f5d6a1d3c4f4f6"),
        ("[Event \"?\"]\n1. f5 d6 2. zz d3 3. c4 *", "f5d6??d3c4"),
        (
            "(;GM[2];B[fe];W[df];B[aa](;W[dc];B[cd])(;W[ge]))",
            "f5d6a1d3c4",
        ),
    ] {
        assert_eq!(written(text).as_deref(), Some(moves), "{text}");
    }
    for text in [
        "",
        "Hello",
        "z9",
        "See you in room B2",
        "f5d6c3\nf5f6a1",
        "1. e4 e5 2. Nf3",
        "(;GM[1];B[pd])",
    ] {
        assert_eq!(written(text), None, "{text}");
    }
    let sheet = read_score_sheet(b"f5d6a1\nBlack: Ann\nWhite: Bo").unwrap();
    assert_eq!(
        [sheet.names.dark.unwrap(), sheet.names.light.unwrap()],
        ["Ann", "Bo"]
    );
}
