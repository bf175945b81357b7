//! Real files from tournaments and servers, in the folder that `REVERSI_TEST_DATA` names.

use std::{io::Write, path::PathBuf};

use reversi_notation::{Format, Record, read, read_strictly, write};
use reversi_rules::Side;

fn shared(name: &str) -> Option<PathBuf> {
    let Some(folder) = std::env::var_os("REVERSI_TEST_DATA") else {
        // Straight to the stream, since the test harness hides `eprintln!`.
        let notice = format!("SKIPPED {name}: REVERSI_TEST_DATA is not set\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    };
    Some(PathBuf::from(folder).join(name))
}

fn load(name: &str) -> Option<(Vec<u8>, Vec<Record>)> {
    let bytes = std::fs::read(shared(name)?).unwrap();
    let records = read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
    Some((bytes, records))
}

fn scores(records: &[Record]) -> Vec<String> {
    let scores = records.iter().map(|record| record.game.result().unwrap());
    scores.map(|score| score.to_string()).collect()
}

/// Every stretch of the file between `before` and `after`.
fn fields<'a>(bytes: &'a [u8], before: &str, after: char) -> Vec<&'a str> {
    let parts = str::from_utf8(bytes).unwrap().split(before).skip(1);
    parts
        .map(|part| part.split(after).next().unwrap())
        .collect()
}

#[test]
fn tournament_transcripts_replay_to_their_recorded_scores() {
    let Some((bytes, records)) = load("games-2024.txt") else {
        return;
    };
    assert_eq!(records.len(), 2891);
    assert_eq!(scores(&records), fields(&bytes, " ", '\n'));
    let unfilled = records
        .iter()
        .filter(|record| !record.game.position().empty().is_empty());
    assert_eq!(unfilled.count(), 164);
}

#[test]
fn the_wthor_file_holds_the_same_games_with_the_same_scores() {
    let (Some((bytes, records)), Some((_, transcripts))) =
        (load("WTH_2024.wtb"), load("games-2024.txt"))
    else {
        return;
    };
    assert_eq!(records.len(), transcripts.len());
    for ((record, transcript), stored) in
        records.iter().zip(transcripts).zip(bytes[16..].chunks(68))
    {
        assert_eq!(record.game, transcript.game);
        assert_eq!(record.game.result().unwrap().dark, stored[6]);
        assert_eq!(record.date.unwrap().to_string(), "2024");
    }
}

#[test]
fn no_tournament_game_is_dealt() {
    let (Some(folder), Some(latest)) = (shared("wthor"), shared("WTH_2024.wtb")) else {
        return;
    };
    let mut games = 0;
    let earlier = std::fs::read_dir(folder).unwrap();
    for path in earlier.map(|entry| entry.unwrap().path()).chain([latest]) {
        let bytes = std::fs::read(path).unwrap();
        read_strictly(&bytes, |record| {
            let pgn = write(&record, Format::Pgn);
            let says_dealt = pgn.contains("[Variant") || pgn.contains("[Dealt");
            assert!(record.dealt == 0 && !says_dealt, "{pgn}");
            games += 1;
        })
        .unwrap();
    }
    assert_eq!(games, 134_628);
}

#[test]
fn pgn_games_replay_to_their_recorded_scores() {
    for name in ["WTH_2021.pgn", "playok.pgn"] {
        let Some((bytes, records)) = load(name) else {
            return;
        };
        assert_eq!(scores(&records), fields(&bytes, "[Result \"", '"'));
        let names: Vec<_> = records
            .iter()
            .map(|record| record.names.dark.as_deref().unwrap())
            .collect();
        assert_eq!(names, fields(&bytes, "[Black \"", '"'));
    }
}

#[test]
fn ggf_games_replay_to_their_recorded_margins() {
    let Some((bytes, records)) = load("ggs.ggf") else {
        return;
    };
    let margins = records
        .iter()
        .map(|record| record.game.result().unwrap().margin(Side::Dark));
    let margins: Vec<_> = margins.map(|margin| format!("{margin:+}.000")).collect();
    assert_eq!(margins, fields(&bytes, "RE[", ']'));
}

#[test]
fn every_file_reads_back_from_every_format() {
    for (name, games) in [
        ("WTH_2021.pgn", 320),
        ("WTH_2024.wtb", 2891),
        ("flyordie.pgn", 1),
        ("playok.pgn", 1),
        ("ggs.ggf", 12),
        ("ffo-1-19.obf", 19),
        ("ffo-20-39.obf", 20),
        ("ffo-40-59.obf", 20),
    ] {
        let Some((_, records)) = load(name) else {
            return;
        };
        assert_eq!(records.len(), games, "{name}");
        for format in Format::ALL {
            let text: String = records.iter().map(|record| write(record, format)).collect();
            let kept = records.iter().map(|record| match format {
                Format::Transcript => Record::new(record.game.clone()),
                _ => Record {
                    wthor: None,
                    ..record.clone()
                },
            });
            assert!(
                read(text.as_bytes()).unwrap().into_iter().eq(kept),
                "{name} as {format}"
            );
        }
    }
}
