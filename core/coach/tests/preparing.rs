//! An opponent's tree, and the player's repertoire.

use std::{cmp::Ordering, collections::HashMap};

use reversi_coach::{
    Choice, Departure, Due, OpeningTree, Repertoire, costly_habits, opening_name, tournament_moves,
};
use reversi_engine::{Engine, Stop};
use reversi_rules::{Game, Position, Side, Square};

const DUE: Due = Due { step: 0, at: 0 };

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn choice(line: &str) -> Choice {
    let last = game(line).plies().last().unwrap();
    Choice::of(last.before, last.square)
}

fn repertoire(side: Side, lines: &[&str]) -> Repertoire {
    let mut repertoire = Repertoire::default();
    for line in lines {
        for choice in repertoire.lacking(side, &game(line)) {
            repertoire.put(choice, Some(DUE));
        }
    }
    repertoire
}

fn tree(side: Side, games: &[(&str, u32)]) -> OpeningTree {
    let mut tree = OpeningTree::new(side);
    for &(moves, times) in games {
        (0..times).for_each(|_| {
            tree.add(
                Position::START,
                game(moves).moves(),
                Some(Ordering::Greater),
            )
        });
    }
    tree
}

#[test]
fn the_rabbit_and_the_mouse_have_their_names() {
    let names = ["f5d6c5f4e3", "f5f4e3f6d3"].map(|it| opening_name(&game(it)));
    assert_eq!(names, [Some("Rabbit"), Some("Mouse")]);
}

#[test]
fn turned_games_and_other_orders_count_together() {
    let tree = tree(
        Side::Light,
        &[
            ("f5d6c3d3c4f4", 2),
            ("c4e3f6e6f5c5", 1),
            ("f5d6c4d3c3f4", 1),
            ("f5f6", 1),
        ],
    );
    let counts = |line| {
        let moves = tree.moves(game(line).position());
        Vec::from_iter(moves.iter().map(|it| format!("{} {}", it.0, it.1.games))).join(", ")
    };
    assert_eq!(
        ["", "f5", "f5d6", "f5d6c3d3c4", "d3c5f6f5e6"].map(counts),
        ["f5 5", "d6 4, f6 1", "c3 3, c4 1", "f4 4", "e3 4"]
    );
    let replies = (0..500).map(|seed| tree.reply(game("f5").position(), seed).unwrap());
    assert!((70..130).contains(&replies.filter(|it| it.to_string() == "f6").count()));
    assert_eq!(tree.reply(game("f5f4").position(), 1), None);
}

#[test]
fn only_a_move_that_is_both_usual_and_costly_is_pointed_out() {
    let tree = tree(
        Side::Dark,
        &[
            ("f5f6e6f4g7", 4),
            ("f5f6e6f4e3", 4),
            ("f5d6c3d3c4", 20),
            ("f5d6c7", 2),
            ("f5f4g3", 1),
        ],
    );
    let costly = costly_habits(&mut Engine::new(), tree.habits(), &Stop::new()).unwrap();
    let found = costly
        .iter()
        .map(|it| (it.habit.line.transcript(), it.habit.games, it.habit.chances));
    assert_eq!(Vec::from_iter(found), [("f5f6e6f4g7".into(), 4, 8)]);
    assert!(costly[0].loss > 10.0);
}

#[test]
fn a_repertoire_knows_turned_boards_and_other_orders() {
    let light = repertoire(Side::Light, &["f5d6c3d3c4f4", "f5d6c4d3"]);
    assert_eq!(light.lacking(Side::Light, &game("c4e3f6e6f5c5")), []);
    // Nobody added c3 after c4, but it leads to the Tiger.
    assert_eq!(
        light.moves(Side::Light, game("f5d6c4d3").position()),
        ["c3".parse::<Square>().unwrap()]
    );
    assert_eq!(light.removal(choice("f5d6c3d3")), [choice("f5d6c3d3")]);
    assert_eq!(light.removal(choice("f5d6")).len(), 4);
    assert_eq!(light.all(Side::Dark).count(), 0);

    let [tree] = &light.trees(Side::Light)[..] else {
        panic!()
    };
    let lines = tree
        .lines()
        .into_iter()
        .map(|it| tree.game_at(&it.0).transcript());
    assert_eq!(Vec::from_iter(lines), ["f5d6c3d3c4f4", "f5d6c4d3c3"]);
}

#[test]
fn the_commonest_replies_without_an_answer_come_first() {
    let gaps = repertoire(Side::Dark, &["f5d6c3d3c4"]).gaps(Side::Dark, tournament_moves);
    let lines = Vec::from_iter(gaps.iter().map(|it| it.line.transcript()));
    assert_eq!(lines[..2], ["f5d6c3d3c4f4", "f5f6"]);
    assert!(!lines.contains(&"f5d6".into()));
    assert!((0.97..=1.001).contains(&gaps.iter().map(|it| it.share).sum::<f32>()));
}

#[test]
fn a_drill_meets_replies_as_often_as_people_play_them_but_seeks_out_what_is_due() {
    let mut dark = repertoire(Side::Dark, &["f5d6c3", "f5f6e6", "f5f4e3"]);
    let mut met = HashMap::<Square, f32>::new();
    for seed in 0..2_000 {
        *met.entry(dark.drill(Side::Dark, |_| true, seed).moves()[1])
            .or_default() += 1.0 / 2_000.0;
    }
    let usual = tournament_moves(game("f5").position());
    let all: u32 = usual.iter().map(|it| it.1).sum();
    for (square, games) in usual {
        assert!(
            (met[&square] - games as f32 / all as f32).abs() < 0.03,
            "{square}: {met:?}"
        );
    }
    ["f5", "f5d6c3", "f5f6e6"]
        .iter()
        .for_each(|line| dark.put(choice(line), None));
    assert!((0..20).all(|seed| dark.drill(Side::Dark, |_| true, seed).transcript() == "f5f4e3"));
}

#[test]
fn a_game_leaves_the_repertoire_by_one_side_or_at_its_end() {
    let dark = repertoire(Side::Dark, &["f5d6c3d3c4f4f6"]);
    let left = |moves| dark.departure(Side::Dark, &game(moves));
    assert_eq!(
        left("f5d6c5f4"),
        Some(Departure::Player(2, vec!["c3".parse().unwrap()]))
    );
    assert_eq!(left("c4e3f6b4f3"), Some(Departure::Opponent(3)));
    assert_eq!(left("f5d6c3d3c4f4f6f3e6"), Some(Departure::Ended(7)));
    assert_eq!(left("f5d6c4d3c3f4f6f3"), Some(Departure::Ended(7)));
    assert_eq!(
        [left("f5d6"), dark.departure(Side::Light, &game("f5d6c3"))],
        [None, None]
    );
}
