//! An opponent's page, their tree, and the practice game.

use std::{collections::BTreeMap, env, fs, path::Path};

use reversi_model::Person;
use reversi_rules::{Game, Level, Side, Symmetry};

use super::{Rig, list};
use crate::{
    screen::RowContent,
    shared::{openings::OpeningsOf, query::Query},
};

fn record(rig: &Rig) -> String {
    let screen = rig.screen();
    let Some(RowContent::Figures { figures }) = screen.page().unwrap().rows().next() else {
        panic!()
    };
    Vec::from_iter(
        figures
            .iter()
            .map(|it| format!("{} {}", it.label, it.value)),
    )
    .join(", ")
}

#[test]
fn the_page_has_their_record_and_their_costly_habit_for_a_colour_and_some_years() {
    let mut rig = Rig::on_vargas_page();
    assert_eq!(rig.screen().page().unwrap().title, "Varga Ilona");
    assert_eq!(record(&rig), "Wins 2, Draws 1, Losses 2");
    let habits = rig.rows("habit-");
    assert!(
        matches!(&habits[..], [only] if only.starts_with("Move 5, g7, loses about") && only.ends_with("Played 2 times in 2")),
        "{habits:?}"
    );
    rig.press("search-years");
    rig.search("years-from", "2024");
    assert_eq!(
        (&*record(&rig), rig.rows("habit-").len()),
        ("Wins 2, Draws 1, Losses 0", 0)
    );
    assert_eq!(
        rig.rows("their-openings"),
        ["Their openings | 2 games, 50% won | Tiger · f5 d6 c3 d3 c4"]
    );
    rig.press("their-colour=light");
    assert_eq!(
        rig.rows("their-openings"),
        ["Their openings | 1 game, 100% won"]
    );
    rig.press("their-games");
    assert_eq!(rig.rows("game-").len(), 3);
}

#[test]
fn their_tree_leads_to_its_games_and_a_line_from_it_meets_the_repertoire() {
    let mut rig = Rig::on_vargas_page();
    rig.press("their-openings");
    assert_eq!(rig.board().board.cells[37].caption.as_deref(), Some("100%"));
    rig.press("line-f5");
    rig.settle();
    assert_eq!(
        rig.rows("line-"),
        [
            "d6 · Perpendicular | 2 games: they won 50% and drew 50%",
            "f6 · Diagonal | 2 games: they won 0% and drew 0%"
        ]
    );
    let screen = rig.screen();
    assert!(
        screen
            .page()
            .unwrap()
            .rows()
            .all(|it| matches!(it, RowContent::Link { value: Some(_), .. }))
    );
    rig.press("line-f6 line-games");
    assert_eq!(rig.rows("game-").len(), 2);
    rig.press("back line-e6 line-f4 repertoire-add");
    assert!(!rig.offers("repertoire-add"));
    rig.press("back");
    assert_eq!(
        rig.rows("gap-"),
        ["No answer to move 5, g7 | X-square · f5 f6 e6 f4 g7 | They played it 2 times"]
    );
}

#[test]
fn the_practice_opponent_opens_as_they_do_after_a_restart_too_and_counts_for_nothing() {
    let mut rig = Rig::on_vargas_page();
    rig.press("practice-game");
    for _ in 0..2 {
        rig.settle();
        assert_eq!(rig.board().seats[0].caption, "Opens like Varga Ilona");
        for own in ["f6", "f4"] {
            rig.tap(own);
            rig.restart();
            rig.settle();
        }
        assert_eq!(rig.game().transcript(), "f5f6e6f4g7");
        rig.tap("c5");
        rig.settle();
        assert_eq!(rig.game().moves().len(), 7);
        rig.press("game-menu resign confirm");
        rig.rematch();
    }
    assert_eq!(rig.stats(Level::Strong), Default::default());
}

/// The plain count reads the file's own bytes, and compares positions in every symmetry.
#[test]
fn an_opponents_counts_equal_a_plain_count_of_real_games() {
    let Some(data) = env::var_os("REVERSI_TEST_DATA") else {
        return eprintln!("SKIPPED: REVERSI_TEST_DATA is not set");
    };
    let file = fs::read(Path::new(&data).join("WTH_2024.wtb")).unwrap();
    let number = |game: &[u8], side| u16::from_le_bytes([game[2 + 2 * side], game[3 + 2 * side]]);
    let games = Vec::from_iter(file[16..].chunks(68));
    let mut counts = BTreeMap::<u16, u32>::new();
    games
        .iter()
        .for_each(|it| *counts.entry(number(it, 0)).or_default() += 1);
    let busiest = *counts.iter().max_by_key(|it| it.1).unwrap().0;
    let mut names = vec!["Somebody Else"; 5_000];
    names[usize::from(busiest)] = "Varga Ilona";
    let mut rig = Rig::new();
    rig.open_file("WTH_2024.wtb", &file);
    rig.open_file("WTHOR.JOU", list(20, &names));

    for (index, side) in Side::ALL.into_iter().enumerate() {
        let theirs = games.iter().filter(|it| number(it, index) == busiest);
        let theirs = Vec::from_iter(theirs.map(|bytes| {
            let codes = bytes[8..].iter().filter(|&&code| code != 0);
            let moves = codes
                .flat_map(|code| [b'a' + code % 10 - 1, b'0' + code / 10])
                .collect();
            let game: Game = String::from_utf8(moves).unwrap().parse().unwrap();
            let discs = if side == Side::Dark {
                bytes[6]
            } else {
                64 - bytes[6]
            };
            (Vec::from_iter(game.plies().take(14)), discs)
        }));
        assert!(theirs.len() > 20);
        let person = Person {
            name: "ilona varga".into(),
            years: None,
        };
        let tree = OpeningsOf(person, side).read(&rig.store()).unwrap();
        for (at, ply) in theirs.iter().flat_map(|it| it.0.iter().enumerate()) {
            let is_same = |before, after| {
                Symmetry::ALL.iter().any(|&it| {
                    (ply.before.transformed(it), ply.after.transformed(it)) == (before, after)
                })
            };
            let same = theirs
                .iter()
                .filter(|it| it.0.get(at).is_some_and(|it| is_same(it.before, it.after)));
            let plain = [0..=64, 33..=64, 32..=32, 0..=31]
                .map(|discs| same.clone().filter(|it| discs.contains(&it.1)).count() as u32);
            let moves = tree.moves(ply.before);
            let (_, it) = moves
                .iter()
                .find(|it| is_same(ply.before, ply.before.play(it.0).unwrap()))
                .unwrap();
            assert_eq!([it.games, it.wins, it.draws, it.losses], plain);
        }
    }
}
