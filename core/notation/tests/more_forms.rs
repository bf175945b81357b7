//! Tables, score lines, dates, untagged PGN and the other forms whose details are easily lost.

use std::fs;

use reversi_notation::{Format, Omission, Record, read, read_all, read_score_sheet, write};
use reversi_rules::{Game, Side};

const TIGER: &str = "f5d6c3d3c4";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";
const BOARD: &str = "------------------XO------XXX------OXX-----O--------------------";

#[track_caller]
fn one(text: &str) -> (Record, Vec<Omission>) {
    let mut reading = read_all(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(
        (reading.records.len(), &reading.errors[..]),
        (1, &[][..]),
        "{text}"
    );
    (
        reading.records.remove(0),
        reading.remarks.into_iter().map(|it| it.what).collect(),
    )
}

/// The players, the event and the date.
fn details(record: &Record) -> String {
    let date = record.date.map(|it| it.to_string());
    let all = [
        &record.names.dark,
        &record.names.light,
        &record.event,
        &date,
    ];
    all.map(|it| it.as_deref().unwrap_or("")).join("|")
}

fn movetext(record: &Record) -> String {
    let pgn = write(record, Format::Pgn);
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn each_sample_keeps_what_its_patterns_ask_for() {
    let mut checked = 0;
    for path in fs::read_dir("tests/imports")
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        let is_game = path
            .extension()
            .is_some_and(|it| it != "expected" && it != "pgn-patterns");
        let patterns = fs::read_to_string(path.with_extension("pgn-patterns"));
        if let (true, Ok(patterns)) = (is_game, patterns) {
            let records = read(&fs::read(&path).unwrap()).unwrap();
            let pgn = String::from_iter(records.iter().map(|it| write(it, Format::Pgn)));
            for pattern in patterns.lines() {
                assert!(
                    regex_lite::Regex::new(pattern).unwrap().is_match(&pgn),
                    "{pattern} in {pgn}"
                );
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 8);
}

#[test]
fn moves_without_tags_keep_their_variations_and_notes() {
    for (text, moves) in [
        (
            "1. f5 d6 (1... f6 2. e6) 2. c3",
            "1. f5 d6 (1... f6 2. e6) 2. c3 *",
        ),
        ("f5 d6 (f6) c3", "1. f5 d6 (1... f6) 2. c3 *"),
        ("f5d6(f6e6)c3", "1. f5 d6 (1... f6 2. e6) 2. c3 *"),
        ("1.F5 D6\n(1... F6)\n2.C3", "1. f5 d6 (1... f6) 2. c3 *"),
        (
            "1. f5 {or c4} d6 2. c3 1-0",
            "1. f5 {or c4} 1... d6 2. c3 1-0",
        ),
        ("{Round d3} 1. f5 d6", "{Round d3} 1. f5 d6 *"),
        ("1. f5 d6 ; not c4\n2. c3", "1. f5 d6 {not c4} 2. c3 *"),
        ("1. f5 d6; 2. c3 d3", "1. f5 d6 2. c3 d3 *"),
        ("Tiger (f5d6c3)", "1. f5 d6 2. c3 *"),
    ] {
        assert_eq!(movetext(&one(text).0), moves, "{text}");
    }
    assert_eq!(
        details(&one("Black: Ann\nWhite: Bo\n\n1. f5 d6 (1... f6) 2. c3").0),
        "Ann|Bo||"
    );
    assert_eq!(
        read(b"1. f5 d6 {a}\n1. f5 f6 (1... f4)\n").unwrap().len(),
        2
    );
    let among_others = read_all(b"f5d6c3d3c4\nf5 d6 c3 (d3) f4\n").unwrap();
    assert_eq!(
        (among_others.records.len(), among_others.errors.len()),
        (1, 1)
    );
}

#[test]
fn a_note_that_opens_a_variation_stays_with_it() {
    let kept = "1. f5 d6 (1... f6 {Or this} 2. e6) 2. c3 *";
    for text in [
        "[Event \"?\"] 1. f5 d6 ({Or this} 1... f6 2. e6) 2. c3",
        "(;GM[2];B[f5](;W[d6];B[c3])(;C[Or this];W[f6];B[e6]))",
        "(;GM[2];B[f5](;W[d6];B[c3])(;C[Or this]W[f6];B[e6]))",
    ] {
        assert_eq!(movetext(&one(text).0), kept, "{text}");
    }
    let both = one("1. f5 d6 ({First} 1... f6 {second}) ({Only a remark}) 2. c3").0;
    assert_eq!(
        movetext(&both),
        "1. f5 d6 {Only a remark} (1... f6 {First second}) 2. c3 *"
    );
}

#[test]
fn a_broken_variation_is_left_out_from_where_it_breaks_and_named() {
    for (text, moves, number) in [
        ("1. f5 d6 (1... a1 {no}) 2. c3", "1. f5 d6 2. c3 *", 2),
        (
            "1. f5 d6 (1... f6 2. a1 {no} (2. e6)) 2. c3",
            "1. f5 d6 (1... f6) 2. c3 *",
            3,
        ),
        (
            "(;GM[2];B[f5](;W[d6])(;AB[aa]C[Suppose];W[f6]))",
            "1. f5 d6 *",
            2,
        ),
        (
            "(;GM[2];B[f5](;W[d6])(;W[f6];AE[dd];B[e6]))",
            "1. f5 d6 (1... f6) *",
            3,
        ),
    ] {
        let (record, omitted) = one(text);
        assert_eq!(
            (&*movetext(&record), omitted),
            (moves, vec![Omission::Variation(number)]),
            "{text}"
        );
    }
}

#[test]
fn a_result_is_kept_in_any_spelling_but_no_margin_is_beyond_64() {
    let winner = |result: &str| {
        one(&format!("(;GM[2]RE[{result}];B[f5])"))
            .0
            .ending
            .map(|it| it.winner)
    };
    assert_eq!(
        ["1-0", "40-24", "+64.000"].map(winner),
        [Some(Some(Side::Dark)); 3]
    );
    assert_eq!(["0-1", "-2"].map(winner), [Some(Some(Side::Light)); 2]);
    assert_eq!(["1/2-1/2", "½-½", "0"].map(winner), [Some(None); 3]);
    assert_eq!(["-127.000", "+127", "65", "?"].map(winner), [None; 4]);
}

#[test]
fn a_date_is_read_in_any_spelling_and_a_doubt_is_named() {
    let dated = |date: &str| {
        let (record, omitted) = one(&format!("[Date \"{date}\"]\n1. f5"));
        (
            record.date.map(|it| it.to_string()).unwrap_or_default(),
            omitted.len(),
        )
    };
    for spelling in [
        "25.12.2024",
        "12/25/2024",
        "25-12-2024 18:30",
        "25 Dec 2024",
        "25-DEC-2024",
        "December 25, 2024",
        "Wed, 25th December 2024",
        "20241225",
        "2024/12/25",
        "2024-12-25T18:30:00Z",
        "2024年12月25日",
        "2024.12.25_18:30:00.MST",
        "2024 Dec 25",
        "1735151400",
    ] {
        assert_eq!(dated(spelling), ("2024-12-25".into(), 0), "{spelling}");
    }
    for (spelling, date, doubts) in [
        ("03/03/2022", "2022-03-03", 0),
        ("March 2022", "2022-03", 0),
        ("2022.03.??", "2022-03", 0),
        ("2022.??.??", "2022", 0),
        ("????.??.??", "", 0),
        ("01/02/2022", "2022", 1),
        ("14 mars 2022", "2022", 1),
        ("2022-02-30", "2022", 1),
        ("25.12.24", "", 1),
    ] {
        assert_eq!(dated(spelling), (date.into(), doubts), "{spelling}");
    }
}

#[test]
fn a_table_gives_its_names_however_a_spreadsheet_saved_it() {
    for text in [
        format!("Black,White,Event,Date,Moves\nAnn,\"Bo, Jr\",Cup,2024-12-25,{TIGER}\n"),
        format!(
            "\u{feff}sep=;\r\nMOVES;black_player;white_player;Tournament;Date\r\n{TIGER};Ann;Bo, Jr;Cup;25.12.2024\r\n;;;;\r\n"
        ),
        format!(
            "Our games\n\nblack name\twhite name\tevent\tdate\tmoves\tgame\nAnn\tBo, Jr\tCup\t20241225\t5\t{TIGER}"
        ),
        "黒,白,大会,日付,棋譜\nAnn,\"Bo, Jr\",Cup,2024/12/25,\"1. F5 D6, 2. C3 D3, 3. C4\"".into(),
    ] {
        let record = one(&text).0;
        assert_eq!(
            (&*details(&record), &*record.game.transcript()),
            ("Ann|Bo, Jr|Cup|2024-12-25", TIGER),
            "{text}"
        );
    }
    let rows = format!(
        "black,white,moves\nb4,a1,{TIGER}\nAnn,Bo,\nAnn,Bo,f5,d6\nAnn,Bo,f5a1\nAnn,Bo,soon"
    );
    let reading = read_all(rows.as_bytes()).unwrap();
    assert_eq!(
        (&*details(&reading.records[0]), reading.errors.len()),
        ("b4|a1||", 4)
    );
    let endless = format!("black,white,moves\nAnn,Bo,f5\n{}", ",".repeat(1 << 17));
    assert!(
        read(endless.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("longer than 64 kB")
    );
}

#[test]
fn a_score_between_two_names_gives_them_wherever_it_stands() {
    for (text, expected) in [
        (format!("{WIPEOUT} Ann 64-0 Bo"), "Ann|Bo||"),
        (format!("Ann Lee 64 - 0 Bo: {WIPEOUT}"), "Ann Lee|Bo||"),
        (format!("Ann 13–0 Bo\n{WIPEOUT}"), "Ann|Bo||"),
        (
            format!("{WIPEOUT}\nAnn 64-0 Bo (Cup 2024)"),
            "Ann|Bo|Cup 2024|2024",
        ),
        (
            format!("{WIPEOUT}\nAnn\u{a0}64\u{a0}-\u{a0}0\u{a0}Bo (Cup\u{a0}2024)"),
            "Ann|Bo|Cup\u{a0}2024|2024",
        ),
        (
            format!("{WIPEOUT} : (Cup) b4ndit 64-0 Zebra (andersson)"),
            "b4ndit|Zebra (andersson)|Cup|",
        ),
        (format!("{WIPEOUT} Bo 0-64 Ann"), "Ann|Bo||"),
        (format!("Dark wins 64-0 today\n{WIPEOUT}"), "|||"),
        (format!("{WIPEOUT} 64-0"), "|||"),
    ] {
        let record = one(&text).0;
        assert_eq!(
            (&*details(&record), &*record.game.transcript()),
            (expected, WIPEOUT),
            "{text}"
        );
    }
    for text in [
        format!("Ann 64-0 Bo\n{WIPEOUT}\nCy 20-44 Di\n{TIGER}"),
        format!("{WIPEOUT}\nAnn 64-0 Bo\n{TIGER}\nCy 20-44 Di"),
    ] {
        let records = read(text.as_bytes()).unwrap();
        assert_eq!(
            Vec::from_iter(records.iter().map(details)),
            ["Ann|Bo||", "Cy|Di||"]
        );
        assert_eq!(records[1].ending.unwrap().winner, Some(Side::Light));
    }
}

#[test]
fn a_sentence_gives_the_side_to_move() {
    let rows = Vec::from_iter((0..8).map(|row| &BOARD[8 * row..][..8])).join("\n");
    for sentence in [
        "白番です。",
        "次は白の番です！",
        "白番で黒の石を返してください。",
        "轮到白棋。",
        "白方先走",
        "백 차례입니다.",
        "It is White's turn.",
        "White to play and beat Black.",
    ] {
        for text in [format!("{rows}\n{sentence}"), format!("{sentence}\n{rows}")] {
            assert_eq!(
                one(&text).0.game.start(),
                TIGER.parse::<Game>().unwrap().position(),
                "{text}"
            );
        }
    }
    assert!(read(format!("{rows}\n黒と白です。").as_bytes()).is_err());
}

#[test]
fn comments_among_problems_are_no_moves() {
    for sign in ['%', '#'] {
        let records = read(
            format!("{sign} b3 (g5) {{best}}\n{BOARD} O\n{sign} f4 +2  b3 -2\n{BOARD} O\n")
                .as_bytes(),
        );
        assert_eq!(
            Vec::from_iter(records.unwrap().iter().map(|it| it.game.moves().len())),
            [0, 0]
        );
    }
    assert_eq!(one(&format!("#1 {TIGER}")).0.game.transcript(), TIGER);
}

#[test]
fn a_sheet_with_a_slip_keeps_its_score_its_event_and_its_date() {
    for text in [
        "[Event \"Cup\"][Date \"2024.03.01\"][Result \"30-34\"] 1. f5 d6 2. a1 d3",
        "(;GM[2]EV[Cup]DT[2024-03-01]RE[W+4];B[f5];W[d6];B[a1];W[d3])",
        "Event: Cup\nDate: 2024-03-01\nf5d6a1d3 30-34",
    ] {
        let sheet = read_score_sheet(text.as_bytes()).unwrap();
        let date = sheet.date.unwrap().to_string();
        assert_eq!(
            (sheet.margin, sheet.event.as_deref(), &*date),
            (Some(-4), Some("Cup"), "2024-03-01"),
            "{text}"
        );
    }
}
