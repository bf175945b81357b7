//! Collections, searches, and whose an imported game is.

use reversi_rules::{Game, Level, Side};

use super::{DRAW, WIPEOUT, rig::Rig};
use crate::screen::RowContent;

fn players(rig: &Rig) -> Vec<String> {
    let controls = rig.screen().controls().into_iter();
    controls
        .filter(|control| control.id.starts_with("game-"))
        .map(|control| control.label)
        .collect()
}

fn pgn(dark: &str, event: &str, year: u16, moves: &str) -> String {
    format!(
        "[Event \"{event}\"]\n[Date \"{year}.??.??\"]\n[Black \"{dark}\"]\n[White \"Bo\"]\n\n{moves}\n\n"
    )
}

fn with_a_collection() -> Rig {
    let mut rig = Rig::against(Level::Club, Side::Dark);
    rig.play(WIPEOUT);
    rig.press("menu tab-games");
    rig.import(
        [
            pgn("Ana", "Paris Open", 2019, "f5 d6 c3 d3 c4 f4"),
            pgn("100%", "Tokyo", 2019, "e6 f4 c3 c4 d3"),
            pgn("Cy", "Tokyo", 2020, "f5 f6 e6"),
            pgn("Di", "Tokyo", 2020, "f5 f6 a1"),
        ]
        .concat(),
    );
    rig
}

#[test]
fn a_collection_stands_apart_names_its_bad_game_and_is_deleted_whole() {
    let mut rig = with_a_collection();
    assert_eq!(
        rig.screen().prompt.unwrap().body,
        "3 games were added. One game could not be read.\nGame 4: Move 3, a1, is illegal."
    );
    rig.press("cancel");
    assert_eq!(
        (
            rig.screen().page().unwrap().title.as_str(),
            players(&rig).len()
        ),
        ("Pasted 2026-03-01", 3)
    );
    rig.press("back");
    assert_eq!(players(&rig), ["Club"]);
    rig.press("collection-1 delete-collection confirm");
    assert!(!rig.offers("collection-1"));
    rig.set("search", "o");
    rig.press("search-filters");
    assert_eq!(players(&rig), ["Club"]);
}

#[test]
fn games_are_found_by_player_event_year_opening_and_position() {
    let mut rig = with_a_collection();
    rig.press("cancel back");
    for (fields, found) in [
        ("player=aN", "Ana · Bo"),
        ("player=%", "100% · Bo"),
        ("player=' OR 1 --", ""),
        ("event=tokyo", "Cy · Bo, 100% · Bo"),
        ("event=tokyo;years=2019", "100% · Bo"),
        ("years=2026", "Club"),
        ("years=2020-", "Cy · Bo, Club"),
        ("years=2019 – 2020;player=cy", "Cy · Bo"),
        ("years=soon", ""),
        ("opening=tiger", "100% · Bo, Ana · Bo"),
        ("opening=no such", ""),
    ] {
        rig.set("search", "o");
        rig.press("search-filters");
        for (field, value) in fields.split(';').filter_map(|field| field.split_once('=')) {
            rig.set(&format!("search-{field}"), value);
        }
        rig.settle();
        assert_eq!(players(&rig).join(", "), found, "{fields}");
        rig.press("back");
    }
    rig.press("add-games analysis");
    ["d3", "c3"].into_iter().for_each(|name| rig.tap(name));
    rig.press("study-menu find-games");
    assert_eq!(players(&rig), ["Cy · Bo"]);
}

#[test]
fn the_search_field_finds_a_name_an_event_or_a_year_in_every_collection() {
    let mut rig = with_a_collection();
    rig.press("cancel back");
    for (typed, found) in [
        ("aNa", "Ana · Bo"),
        (" tokyo ", "Cy · Bo, 100% · Bo"),
        ("2020", "Cy · Bo"),
        ("%", "100% · Bo"),
        ("nobody", ""),
        ("clu", "Club"),
        ("rookie", ""),
        ("", "Club"),
    ] {
        rig.set("search", typed);
        rig.settle();
        assert_eq!(players(&rig).join(", "), found, "{typed}");
    }
}

/// The last fourteen moves of a badly played game, between Ana and Bo.
pub(super) fn an_ending() -> String {
    let start = DRAW[..92].parse::<Game>().unwrap().position();
    let mut record =
        reversi_notation::Record::new(Game::from_transcript(start, &DRAW[92..]).unwrap());
    (record.names.dark, record.names.light) = (Some("Ana".into()), Some("Bo".into()));
    reversi_notation::write(&record, reversi_notation::Format::Sgf)
}

#[test]
fn a_game_found_by_position_opens_there_and_back_returns_to_what_was_found() {
    let mut rig = with_a_collection();
    rig.press("cancel back add-games analysis");
    rig.taps("c4e3f6");
    rig.press("study-menu find-games");
    assert_eq!(players(&rig), ["100% · Bo", "Ana · Bo"]);
    rig.press("game-1");
    assert_eq!(rig.board().status, "3. Dark c3");
    rig.press("study-menu next-game");
    assert_eq!(
        (
            rig.board().seats[0].name.as_str(),
            rig.board().status.as_str()
        ),
        ("Ana", "3. Dark c3")
    );
    assert_eq!(rig.place(), "game games study search found-game");
    rig.press("study-menu delete-game confirm");
    assert_eq!(players(&rig), ["100% · Bo"]);
}

#[test]
fn the_next_game_is_offered_to_the_end_of_a_list_that_has_not_been_scrolled() {
    let mut rig = Rig::new();
    let games = (0..53).map(|number| pgn(&format!("P{number}"), "Cup", 2020, "f5 d6"));
    rig.import(games.collect::<String>());
    rig.press("cancel game-50");
    let mut names = vec![rig.board().seats[0].name.clone()];
    while rig.offers("next-game") {
        rig.press("next-game");
        names.push(rig.board().seats[0].name.clone());
    }
    assert_eq!(names, ["P3", "P2", "P1", "P0"]);
    assert!(!rig.menu_offers("next-game"));
    assert_eq!(rig.place(), "game games collection study");
}

#[test]
fn an_imported_game_counts_for_the_player_once_they_say_which_side_was_theirs() {
    let mut rig = Rig::new();
    rig.import(an_ending());
    rig.press("review");
    rig.settle();
    for (side, counts) in [("light", true), ("neither", false)] {
        rig.press(&format!("own-side={side}"));
        rig.settle();
        assert_eq!(rig.offers("puzzles"), counts);
        rig.press("back");
        let says_accuracy = |row: &RowContent| matches!(row, RowContent::GameCard { subtitle, .. } if subtitle.ends_with("% accurate"));
        assert_eq!(
            rig.screen().page().unwrap().rows().any(says_accuracy),
            counts
        );
        rig.press("tab-you");
        assert_eq!(rig.offers("progress-practise"), counts);
        rig.press("tab-games game-1");
    }
}

#[test]
fn the_players_name_is_remembered_for_the_next_imported_game() {
    let mut rig = Rig::new();
    rig.import(an_ending());
    rig.press("review");
    rig.settle();
    rig.press("own-side=light");
    rig.restart();
    rig.import(pgn("Cy", "", 2020, "f5 d6"));
    rig.press("review");
    assert!(
        matches!(&rig.work.running, Some((_, crate::shared::effect::Job::Review { learners, .. })) if learners == &[Side::Light])
    );
}

#[test]
fn a_resignation_is_shown_and_written_again() {
    let mut rig = Rig::new();
    rig.import("(;FF[4]GM[2]SZ[8]PB[Ana]PW[Bo]RE[W+R];B[fe];W[df])");
    assert_eq!(rig.board().detail, "Bo wins by resignation");
    assert!(format!("{:?}", rig.cues_of(|rig| rig.press("share share-sgf"))).contains("RE[W+R"));
}
