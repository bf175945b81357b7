//! Importing, searching and exporting the archive.

use super::{Rig, files, year, zip};
use crate::Action;

const LATEST: &str = "Ito Ken · Varga Ilona | Varga Ilona wins · Garden Cup · 2024";

#[test]
fn its_files_give_the_same_games_in_any_order_and_on_different_days() {
    for order in [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3]] {
        let mut rig = Rig::new();
        for (place, at) in order.into_iter().enumerate() {
            let (name, bytes) = files().remove(at);
            rig.open_file(name, bytes);
            let lacks_players = at < 2 && !order[..place].contains(&2);
            assert_eq!(rig.told().contains("WTHOR.JOU"), lacks_players);
            rig.restart();
        }
        rig.press("menu tab-games");
        assert_eq!(rig.rows("collection-"), ["WTHOR | 6 games"]);
        rig.press("collection-1");
        assert_eq!(rig.rows("game-")[0], LATEST);
    }
}

#[test]
fn next_months_zip_adds_only_what_is_new_and_a_backup_carries_the_names() {
    let (mut rig, mut later) = (Rig::with_the_archive(), files());
    later.push(("WTH_2025.wtb", year(2025, &[(2, 1, 40, "f5d6c5")])));
    rig.open_file("base (1).zip", zip(&later));
    assert!(rig.told().starts_with("One game was added. 6 "));
    let mut other = Rig::new();
    other.restore(rig.backup());
    other.press("menu tab-games");
    assert_eq!(other.rows("collection-"), ["WTHOR | 7 games"]);
    other.search("search", "varga");
    assert_eq!(other.rows("player-"), ["Varga Ilona | 6 games"]);
}

#[test]
fn a_cancelled_or_bad_zip_leaves_nothing_and_names_its_cause() {
    let (mut rig, whole) = (Rig::new(), zip(&files()));
    for (bytes, cause) in [
        (
            whole[..whole.len() - 30].into(),
            "The ZIP is cut off or damaged. Download it again.",
        ),
        (
            zip(&[("in.zip", whole.clone())]),
            "in.zip: This is a ZIP inside a ZIP. Unpack the outer one first.",
        ),
        (
            zip(&[("../../escaped.txt", b"Dear diary".into())]),
            "The ZIP holds no games.",
        ),
    ] {
        rig.open_file("base.zip", bytes);
        assert_eq!(rig.told(), cause);
    }
    rig.send_only(Action::Import { bytes: whole });
    rig.wait();
    rig.press("cancel-transfer");
    assert_eq!(
        (rig.store().game_count().unwrap(), rig.screen().prompt),
        (0, None)
    );
    assert!(
        !rig.folder.path().join("../escaped.txt").exists()
            && !rig.folder.path().join("archive/games.db").exists()
    );
}

#[test]
fn filters_combine_suggest_as_they_are_typed_and_are_exported() {
    let mut rig = Rig::with_the_archive();
    rig.search("search", "garden");
    assert_eq!(rig.rows("event-"), ["Garden Cup | 6 games"]);
    rig.search("search", "tig");
    rig.press("opening-1");
    assert_eq!(rig.rows("game-").len(), 2);
    rig.press("back search-filters result=drawn");
    assert_eq!(rig.rows("game-").len(), 2);
    rig.search("search-player", "ILO");
    rig.press("player-1 result=won");
    assert_eq!(rig.rows("game-").len(), 2);
    rig.press("colour=light");
    rig.search("search-years", "2024-");
    rig.search("search-event", "cup");
    assert_eq!(rig.rows("game-"), [LATEST]);

    let pgn = rig.exported("export share-pgn");
    let mut other = Rig::new();
    other.import(pgn);
    other.press("back");
    assert_eq!(other.rows("game-"), [LATEST]);
}

#[test]
fn a_collection_is_exported_in_its_order_with_its_notes() {
    let mut rig = Rig::with_the_archive();
    rig.press("collection-1 game-1");
    rig.write_note("Her usual");
    rig.press("back");
    let listed = rig.rows("game-");
    let sgf = rig.exported("export share-sgf");
    assert!(String::from_utf8_lossy(&sgf).contains("C[Her usual]"));
    let mut other = Rig::new();
    other.import(sgf);
    other.press("cancel");
    assert_eq!(other.rows("game-"), listed);
}

#[test]
fn what_an_import_leaves_out_is_told() {
    let mut rig = Rig::new();
    rig.import("[Date \"01/02/2022\"]\n1. f5 d6 (1... a1) 2. c3");
    assert_eq!(
        Vec::from_iter(rig.told().lines().skip(1)),
        [
            "Game 1: The day and month of “01/02/2022” are unclear, so only the year is kept.",
            "Game 1: A variation is left out from move 2, where it breaks the rules or sets up discs."
        ]
    );
    assert_eq!(rig.board().status, "3. Dark c3");
}

#[test]
fn the_search_field_takes_a_span_of_years_and_hands_it_and_a_name_to_the_filters() {
    let mut rig = Rig::with_the_archive();
    rig.search("search", "varga 2024");
    let latest = rig.rows("game-");
    assert!((1..5).contains(&latest.len()));
    rig.search("search", "varga 2024-25");
    assert_eq!(rig.rows("game-"), latest);
    rig.press("search-filters");
    assert_eq!(rig.rows("game-"), latest);
    assert!(rig.offers("colour=light"));
}
