//! Imports and restores, which run by themselves.

use std::fs;

use reversi_rules::{Level, Side};
use reversi_store::{Store, StoreError};

use super::{DRAW, WIPEOUT, games::in_progress, rig::Rig};
use crate::{Action, BoardMessage, import_limit, screen::CueKind};

fn games(count: usize) -> String {
    (3..3 + count)
        .map(|moves| format!("{}\n", &DRAW[..2 * moves]))
        .collect()
}

fn said(rig: &mut Rig) -> String {
    let prompt = rig.screen().prompt.unwrap();
    rig.press("cancel");
    format!("{}: {}", prompt.title, prompt.body)
}

fn history(rig: &Rig) -> u32 {
    Store::open(rig.folder.path())
        .unwrap()
        .game_count()
        .unwrap()
}

fn backup_of(rig: &mut Rig) -> (String, Vec<u8>) {
    let [CueKind::SaveFile { path, .. }] =
        &rig.cues_of(|rig| rig.press("menu setup back-up back resume"))[..]
    else {
        panic!("no file")
    };
    (path.clone(), fs::read(path).unwrap())
}

/// Hands the app a file as a phone does, and says whether its copy is still there.
fn open_file(rig: &mut Rig, bytes: &[u8]) -> impl Fn() -> bool + use<> {
    rig.open_file("file", bytes);
    let path = rig.folder.path().join("incoming");
    move || path.exists()
}

#[test]
fn an_import_gives_the_true_numbers() {
    let mut rig = Rig::new();
    for (count, expected) in [
        (3, "Games imported: 3 games were added."),
        (3, "Nothing was imported: 3 games were there already."),
        (
            4,
            "Games imported: One game was added. 3 games were there already.",
        ),
    ] {
        let remains = open_file(&mut rig, games(count).as_bytes());
        assert_eq!((said(&mut rig).as_str(), remains()), (expected, false));
    }
}

#[test]
fn a_long_import_shows_its_progress_and_can_be_cancelled() {
    let mut rig = Rig::against(Level::Club, Side::Dark);
    rig.tap("f5");
    rig.send_only(Action::Import {
        bytes: games(30).into(),
    });
    assert!(rig.screen().progress.is_none() && rig.work.running.is_none());
    rig.wait();
    rig.event(crate::top::Event::Transferring(0.5));
    let progress = rig.screen().progress.unwrap();
    assert_eq!(
        (progress.title.as_str(), progress.fraction),
        ("Importing…", Some(0.5))
    );
    rig.press("cancel-transfer");
    assert_eq!(
        (rig.screen().progress, rig.screen().prompt, history(&rig)),
        (None, None, 0)
    );
    rig.play("d6");
}

#[test]
fn actions_sent_during_an_import_follow_it_in_order() {
    let mut rig = Rig::friends();
    for action in [
        Action::Import {
            bytes: games(2).into(),
        },
        Action::Import {
            bytes: games(3).into(),
        },
        Action::DismissPrompt,
        Action::PopTo { depth: 0 },
        Action::Tap { square: 37 },
    ] {
        rig.send_only(action);
    }
    assert_eq!(rig.game().transcript(), "");
    rig.settle();
    assert_eq!((rig.game().transcript(), history(&rig)), ("f5".into(), 3));
}

#[test]
fn an_import_that_cannot_be_saved_fails_by_itself() {
    let mut rig = Rig::friends();
    rig.machine.storage.failing_writes = Some(StoreError::DiskFull);
    rig.import(games(30));
    assert_eq!(said(&mut rig), "Nothing was imported: The disk is full.");
    rig.machine.storage.failing_writes = None;
    rig.play("f5");
    rig.restart();
    assert_eq!((rig.game().transcript(), history(&rig)), ("f5".into(), 0));
}

#[test]
fn a_file_that_is_no_game_too_large_or_missing_leaves_the_game_alone() {
    let mut rig = Rig::friends();
    rig.play("f5");
    let _ = open_file(&mut rig, b"Dear diary");
    assert!(said(&mut rig).starts_with("Nothing was imported: No game was found."));
    let _ = open_file(&mut rig, &vec![b' '; import_limit(b"") as usize]);
    assert_eq!(
        said(&mut rig),
        "Nothing was imported: The file is larger than 64 MB."
    );
    rig.send(Action::ImportFile {
        path: "no/such/file".into(),
        name: String::new(),
        temporary: false,
    });
    assert!(said(&mut rig).starts_with("The file could not be used: "));
    assert_eq!(
        (rig.game().transcript(), rig.screen().pages.len()),
        ("f5".into(), 1)
    );
}

#[test]
fn a_backup_that_is_opened_says_what_it_will_add_and_waits_for_an_answer() {
    let mut other = Rig::against(Level::Club, Side::Dark);
    other.play(WIPEOUT);
    other.rematch();
    other.play("f5d6");
    let (_, backup) = backup_of(&mut other);

    let mut rig = Rig::friends();
    rig.play(&DRAW[..40]);
    (0..20).for_each(|_| rig.send(BoardMessage::Undo.into()));
    let remains = open_file(&mut rig, &backup);
    assert!(said(&mut rig).contains("It will add:\nGames: 1\nGames in progress: 1\n\n"));
    assert_eq!((history(&rig), remains()), (0, false));

    let remains = open_file(&mut rig, &backup);
    rig.press("confirm same-1 cancel menu other-games");
    assert_eq!(
        (history(&rig), in_progress(&rig).len(), remains()),
        (1, 1, false)
    );
    assert_eq!(
        rig.game().line().len(),
        20,
        "the game with every move undone is still the one on the board"
    );
}

#[test]
fn a_pasted_backup_asks_first_and_cancel_changes_nothing_and_leaves_no_file() {
    let mut other = Rig::against(Level::Club, Side::Dark);
    other.play(WIPEOUT);
    other.rematch();
    other.set("board", "blue");
    let (_, backup) = backup_of(&mut other);

    let mut rig = Rig::friends();
    rig.play("f5");
    let folder = rig.folder.path().to_owned();
    let database = || fs::read(folder.join("reversi.db")).unwrap();
    let waiting = || fs::read_dir(folder.join("outgoing")).unwrap().count();
    // The editor takes any other pasted text for itself.
    for page in ["menu", "tab-games add-games analysis study-menu editor"] {
        rig.press(page);
        let before = (rig.screen(), database());
        rig.import(backup.clone());
        rig.import(backup.clone());
        assert!(rig.offers("confirm") && database() == before.1);
        assert!(said(&mut rig).contains("It will add:\nGames: 1\n"));
        assert!((rig.screen(), database()) == before);
        assert_eq!(waiting(), 0);
    }

    rig.import(backup.clone());
    rig.import(backup);
    rig.press("confirm same-1");
    assert_eq!((history(&rig), waiting()), (1, 0));
    assert_eq!(rig.screen().theme, other.screen().theme);
}

#[test]
fn a_backup_outlives_a_restart_and_its_limit_is_its_own_length() {
    let mut rig = Rig::friends();
    let (path, mut backup) = backup_of(&mut rig);
    rig.restart();
    assert!(fs::read(path).unwrap() == backup);
    backup[28..32].copy_from_slice(&100_000_u32.to_be_bytes());
    assert_eq!(import_limit(&backup[..100]), 100_000 * 4_096 + 1);
}

#[test]
fn a_game_is_shared_as_a_file() {
    let mut rig = Rig::friends();
    rig.play("f5d6");
    let cues = rig.cues_of(|rig| rig.press("game-menu share share-as=file share-transcript"));
    let [CueKind::ShareFile { path, name, .. }] = &cues[..] else {
        panic!("no file")
    };
    assert_eq!(
        (name.as_str(), fs::read_to_string(path).unwrap().as_str()),
        ("Reversi-2026-03-01.txt", "f5d6\n")
    );
}

#[test]
fn a_name_is_cut_and_cannot_reorder_the_text_round_it() {
    let mut rig = Rig::new();
    rig.import(format!(
        "[Black \"\u{202e}{}\"]\n[White \"דוד\"]\n1. f5 d6",
        "x".repeat(500_000)
    ));
    let names: Vec<String> = rig
        .board()
        .seats
        .into_iter()
        .map(|seat| seat.name)
        .collect();
    assert_eq!(names, ["x".repeat(63) + "…", "\u{2068}דוד\u{2069}".into()]);
}

#[test]
fn data_that_claims_to_be_newer_can_be_set_aside_with_its_games_kept() {
    let mut rig = Rig::against(Level::Club, Side::Dark);
    rig.play(WIPEOUT);
    rig.rematch();
    rig.play("f5d6");
    let file = rig.folder.path().join("reversi.db");
    let mut bytes = fs::read(&file).unwrap();
    bytes[61] ^= 4;
    fs::write(&file, bytes).unwrap();
    rig.restart();
    assert!(rig.screen().notice.unwrap().text.contains("newer Reversi"));
    rig.press("set-aside confirm");
    assert!(said(&mut rig).starts_with("Your data was damaged: One game was recovered."));
    assert_eq!(
        (
            rig.screen().notice,
            rig.game().transcript(),
            rig.stats(Level::Club).wins
        ),
        (None, "f5d6".into(), 1)
    );

    fs::write(&file, []).unwrap();
    rig.restart();
    assert!(
        said(&mut rig).starts_with("Your data was damaged: No finished game could be recovered.")
    );
}
