//! Opening names and balanced openings.

use std::collections::HashSet;

use reversi_coach::{balanced_opening, opening_name};
use reversi_engine::{Engine, Limits, Stop};
use reversi_rules::{Game, Position, Side};

fn name(moves: &str) -> Option<&'static str> {
    opening_name(&moves.parse().unwrap())
}

#[test]
fn the_name_is_the_last_opening_passed_through() {
    assert_eq!([name(""), name("f5")], [None, None]);
    assert_eq!(
        [name("f5d6"), name("f5f6"), name("f5f4")],
        ["Perpendicular", "Diagonal", "Parallel"].map(Some)
    );
    for tiger in [
        "f5d6c3d3c4",
        "c4e3f6e6f5",
        "d3c5f6f5e6",
        "e6f4c3c4d3",
        "f5d6c3d3c4f4",
    ] {
        assert_eq!(name(tiger), Some("Tiger"));
    }
    assert_eq!(name("f5d6c3d3c4f4f6"), Some("Stephenson"));
}

#[test]
fn another_order_of_moves_keeps_the_name() {
    assert_eq!([name("f5f6e6f4e3"), name("e6f6f5f4e3")], [Some("Cow"); 2]);
}

#[test]
fn undone_moves_and_handicap_games_have_no_name() {
    let mut game: Game = "f5d6".parse().unwrap();
    game.undo();
    assert_eq!(opening_name(&game), None);
    let handicap = Game::from_transcript(Position::with_handicap(Side::Dark, 1), "f5d6");
    assert_eq!(opening_name(&handicap.unwrap()), None);
}

#[test]
fn balanced_openings_vary_repeat_by_seed_and_are_level() {
    let games: Vec<Game> = (0..40).map(balanced_opening).collect();
    assert_eq!(games[7], balanced_opening(7));
    assert!(games.iter().collect::<HashSet<_>>().len() > 35);
    assert_eq!(
        games
            .iter()
            .map(|game| game.moves()[0])
            .collect::<HashSet<_>>()
            .len(),
        4
    );
    let mut engine = Engine::new();
    for game in games {
        let best = engine
            .best(game.position(), Limits::depth(10), &Stop::new())
            .unwrap();
        assert!(
            best.score.abs() <= 4.0,
            "{}: {}",
            game.transcript(),
            best.score
        );
    }
}
