//! Score sheets with a slip in them.

#[path = "../benches/slips/mod.rs"]
mod slips;

use reversi_notation::{Slip, repairs};
use reversi_rules::{Game, Position, Square};

const DRAW: &str = "c4c3f5f6f7c5e6f4e3d2g4e7d3g3b5f8e8a5e2h3g6f2f1b4h4d6c1g8c7g5d8g7b6f3a3b7b8c6h2c2h6a4h8c8b3a7d1a8d7e1b2a2g1g2a1b1a6h1h7h5";

fn game() -> Vec<Square> {
    DRAW.parse::<Game>().unwrap().moves().into()
}

fn sheet(slip: impl FnOnce(&mut Vec<Option<Square>>)) -> Vec<Option<Square>> {
    let mut moves = game().into_iter().map(Some).collect();
    slip(&mut moves);
    moves
}

#[test]
fn each_kind_of_slip_is_found_and_named() {
    let (game, h7) = (game(), "h7".parse().ok());
    for (written, slip) in [
        (
            sheet(|it| it[20] = h7),
            Slip::WrongSquare {
                at: 20,
                written: h7,
                played: game[20],
            },
        ),
        (
            sheet(|it| it[9] = None),
            Slip::WrongSquare {
                at: 9,
                written: None,
                played: game[9],
            },
        ),
        (
            sheet(|it| it.swap(30, 31)),
            Slip::Swapped { at: 30, with: 31 },
        ),
        (
            sheet(|it| _ = it.remove(25)),
            Slip::LeftOut {
                at: 25,
                played: game[25],
            },
        ),
        (
            sheet(|it| _ = it.pop()),
            Slip::LeftOut {
                at: 59,
                played: game[59],
            },
        ),
        (
            sheet(|it| it.insert(41, it[40])),
            Slip::Extra {
                at: 41,
                written: Some(game[40]),
            },
        ),
    ] {
        let first = repairs(Position::START, &written, Some(0)).remove(0);
        assert_eq!((first.slips, &first.moves), (vec![slip], &game));
    }
}

#[test]
fn two_slips_are_found_and_a_wrong_score_hides_no_repair() {
    let twice = sheet(|it| {
        it.remove(40);
        it[12] = "h5".parse().ok();
    });
    assert_eq!(repairs(Position::START, &twice, Some(0))[0].moves, game());
    assert_eq!(
        repairs(Position::START, &sheet(|it| it[9] = None), Some(64))[0].moves,
        game()
    );
}

#[test]
fn a_sound_sheet_is_left_alone() {
    for margin in [None, Some(0)] {
        assert_eq!(repairs(Position::START, &sheet(|_| {}), margin), []);
    }
    assert_eq!(
        repairs(Position::START, &sheet(|it| it.truncate(30)), None),
        []
    );
}

#[test]
fn the_true_game_comes_first_for_nine_tournament_sheets_in_ten() {
    let Some(games) = slips::tournament_games() else {
        return eprintln!("SKIPPED: REVERSI_TEST_DATA is not set");
    };
    let count = slips::count(&games[..200]);
    assert!(count.first >= 180 && count.offered >= 196, "{count:?}");
}
