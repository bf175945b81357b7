//! Two programs on one folder.

use std::thread;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_rules::{Level, Side};
use reversi_store::{Change, GameId, GameRecord, Store, StoreError};

use crate::samples::*;

#[test]
fn abandoning_a_game_that_was_loaded_or_written_keeps_nothing() {
    let (device, store) = Device::with(&[save(1, "f5"), save(2, "d3")]);
    store.commit(&[save(3, "c4")]).unwrap();
    let reopened = device.open();
    reopened.saved_game().unwrap();
    reopened.commit(&[save(4, "")]).unwrap();
    assert_eq!(store.game_count(), Ok(0));
}

#[test]
fn each_keeps_the_others_game_and_both_results_count() {
    let (device, one) = Device::with(&[save(1, "e6f4")]);
    let two = device.open();
    two.commit(&[save(2, "f5")]).unwrap();
    assert_eq!(transcripts(&one), ["e6f4"]);
    one.commit(&[save(1, "e6f4e3")]).unwrap();
    assert_eq!(transcripts(&one), ["f5"]);
    two.commit(&[save(2, "f5d6")]).unwrap();
    assert_eq!(transcripts(&one), ["e6f4e3"]);

    one.commit(&[add(1, WIPEOUT), save(1, WIPEOUT)]).unwrap();
    two.commit(&[save(2, DRAW), add(2, DRAW)]).unwrap();
    assert_eq!(transcripts(&one), [DRAW, WIPEOUT]);
    let club = one.statistics().unwrap().level(Level::Club);
    assert_eq!((club.wins, club.draws), (1, 1));
}

#[test]
fn a_game_that_both_resumed_keeps_both_continuations() {
    let (device, one) = Device::with(&[save(1, "f5")]);
    let two = device.open();
    two.saved_game().unwrap();
    one.commit(&[save(1, "f5d6")]).unwrap();
    two.commit(&[save(1, "f5f6")]).unwrap();
    one.commit(&[save(1, "f5d6c3")]).unwrap();
    assert_eq!(transcripts(&one), ["f5f6"]);
    assert_eq!(one.saved_game(), Ok(Some(game(1, "f5d6c3"))));
}

#[test]
fn writers_that_start_together_on_an_empty_folder_lose_nothing() {
    let dir = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for writer in 0..4 {
            let path = dir.path();
            scope.spawn(move || {
                for n in 0..10 {
                    let change = [add(writer * 10 + n, WIPEOUT)];
                    while let Err(error) = Store::open(path).and_then(|store| store.commit(&change))
                    {
                        assert_eq!(error, StoreError::InUse);
                    }
                }
            });
        }
    });
    assert_eq!(Store::open(dir.path()).unwrap().game_count(), Ok(40));
}

#[test]
fn a_locked_database_is_reported_and_then_resumed() {
    let (device, store) = Device::with(&[]);
    let other = device.sql("BEGIN EXCLUSIVE");
    assert_eq!(store.commit(&[save(1, "f5")]), Err(StoreError::InUse));
    drop(other);
    assert_eq!(store.commit(&[save(1, "f5")]), Ok(()));
    assert_eq!(store.take_recovery(), None);
}

#[test]
fn a_newer_database_is_left_untouched() {
    for journal in ["DELETE", "WAL"] {
        let (device, open_before) = Device::with(&everything());
        device.sql(&format!(
            "PRAGMA journal_mode = {journal}; DROP TABLE games; PRAGMA user_version = 7"
        ));
        let newer = StoreError::Newer {
            found: 7,
            supported: 2,
        };
        let whole = device.bytes();
        for bytes in [&whole[..], &whole[..5000]] {
            std::fs::write(device.file(), bytes).unwrap();
            assert_eq!(Store::open(device.0.path()).unwrap_err(), newer);
            assert_eq!(open_before.commit(&[save(1, "f5")]), Err(newer.clone()));
            assert!(device.bytes() == bytes);
        }
    }
}

#[test]
fn statistics_that_a_handle_remembers_are_always_those_of_the_file() {
    let (device, one) = Device::with(&everything());
    let (stores, backup) = ([one, device.open()], device.backup());
    let mut random = StdRng::seed_from_u64(1);
    for step in 0..200 {
        let store = &stores[usize::from(random.random_bool(0.2))];
        let (id, player) = (
            random.random_range(0..80),
            Side::ALL[random.random_range(0..2)],
        );
        let moves = [WIPEOUT, WIPEOUT, DRAW, "f5"][random.random_range(0..4)];
        let record = GameRecord {
            counts: random.random_bool(0.8),
            ..against(Level::Club, player, id, moves)
        };
        match random.random_range(0..20) {
            0 => store.commit(&[Change::ResetStatistics]).unwrap(),
            1 => store.restore(&backup).map(drop).unwrap(),
            2..6 => store.commit(&[Change::DeleteGame(GameId(id))]).unwrap(),
            _ => store.commit(&[Change::AddGame(record)]).unwrap(),
        }
        if random.random_bool(0.7) {
            assert_eq!(
                store.statistics(),
                device.open().statistics(),
                "step {step}"
            );
        }
    }
}
