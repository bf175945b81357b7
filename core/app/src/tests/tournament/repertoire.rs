//! Keeping, drilling and exchanging a repertoire.

use reversi_rules::Side;

use super::Rig;
use crate::navigation::Route;

const DAY: i64 = 24 * 60 * 60;

fn with_lines(side: Side, lines: &[&str]) -> Rig {
    let mut rig = Rig::new();
    rig.press("menu tab-learn drills repertoire");
    if side == Side::Light {
        rig.press("repertoire-colour");
    }
    for line in lines {
        rig.taps(line);
        rig.press("repertoire-add first");
    }
    rig
}

fn size(rig: &Rig, side: Side) -> usize {
    rig.machine.state.cx.profile.repertoire.all(side).count()
}

fn due(rig: &Rig, side: Side) -> usize {
    rig.machine.state.cx.profile.due_moves(side, rig.now.wall)
}

fn answer(rig: &mut Rig, squares: &str) {
    for square in squares.split(' ') {
        rig.settle();
        rig.tap(square);
    }
    rig.settle();
}

#[test]
fn a_line_is_added_from_any_board_and_known_turned_round() {
    let mut rig = Rig::new();
    rig.import("c4e3f6e6f5");
    rig.press("study-menu repertoire-this");
    assert_eq!(rig.board().status, "Not in your repertoire yet");
    rig.press("repertoire-add");
    rig.restart();
    rig.press("menu tab-learn");
    assert_eq!(rig.rows("repertoire"), ["Repertoire | Moves to drill: 3"]);
    rig.press("repertoire");
    assert_eq!(
        rig.rows("gap-")[1],
        "No answer to move 2, f6 | Diagonal · f5 f6 | Expect it in 34% of your games"
    );
    rig.taps("f5d6");
    assert_eq!(rig.board().status, "Here you play c3");
    rig.press("gap-2");
    assert_eq!(rig.board().status, "You have no move here yet");
}

#[test]
fn its_moves_come_back_on_the_puzzles_schedule_and_a_missed_one_sooner() {
    let mut rig = with_lines(Side::Light, &["f5d6c3d3c4f4"]);
    rig.press("repertoire-drill-it");
    answer(&mut rig, "d6 f4 d3 f4");
    assert_eq!(
        (due(&rig, Side::Light), &*rig.control("continue").label),
        (0, "Finish")
    );
    rig.now.wall += 11 * 60;
    assert_eq!(due(&rig, Side::Light), 1);
    for (wait, expected) in [
        (DAY, 3),
        (DAY, 1),
        (3 * DAY, 3),
        (7 * DAY, 3),
        (99 * DAY, 0),
    ] {
        rig.now.wall += wait;
        rig.restart();
        assert_eq!(due(&rig, Side::Light), expected, "after {wait}");
        rig.go(Route::RepertoireDrill(Side::Light));
        answer(&mut rig, "d6 d3 f4");
        assert_eq!(rig.board().detail, "Every move right. Well done!");
    }
}

#[test]
fn removing_asks_first_and_a_backup_adds_to_it_and_brings_it_back() {
    let mut rig = with_lines(Side::Dark, &["f5d6c3d3c4", "f5f6e6"]);
    let backup = rig.backup();
    rig.taps("f5d6c3");
    rig.press("repertoire-remove");
    assert!(
        rig.screen()
            .prompt
            .unwrap()
            .body
            .starts_with("2 moves will go")
    );
    rig.press("confirm first");
    rig.taps("f5f4e3");
    rig.press("repertoire-add");
    rig.restart();
    assert_eq!(size(&rig, Side::Dark), 3);
    rig.restore(backup);
    assert_eq!((size(&rig, Side::Dark), size(&rig, Side::Light)), (5, 0));
}

#[test]
fn it_is_exported_and_read_again_only_when_asked_and_makes_no_game() {
    let mut rig = with_lines(Side::Dark, &["f5d6c3d3c4", "f5d6c5", "f5f6e6f4e3"]);
    for format in ["pgn", "sgf"] {
        let (file, mut other) = (
            rig.exported(&format!("export-{format}")),
            with_lines(Side::Dark, &[]),
        );
        other.open_file("lines", &file);
        assert_eq!(
            (&*other.told(), size(&other, Side::Dark)),
            ("6 moves of yours are new.", 0)
        );
        other.open_file("lines", &file);
        other.press("confirm");
        assert_eq!(other.exported(&format!("export-{format}")), file);
        assert_eq!(other.store().game_count().unwrap(), 0);
    }
    rig.import("1. f5 f4 {rare} 2. e3 (2. a1)");
    assert_eq!(rig.told().lines().count(), 3);
    rig.import("f5\n".repeat(400_000));
    assert_eq!(rig.told(), "The file is larger than 1 MB.");
}

#[test]
fn the_review_says_where_the_game_left_it_and_who_did() {
    for (moves, row) in [
        (
            "f5d6c5f4",
            "You left your repertoire at move 3 | You played c5, and had prepared c3.",
        ),
        (
            "f5f6e6f4",
            "Bo left your repertoire at move 2 | You have no answer to f6 yet.",
        ),
    ] {
        let mut rig = with_lines(Side::Dark, &["f5d6c3"]);
        rig.press("back");
        rig.import(format!("Black: Ann\nWhite: Bo\n{moves}"));
        rig.press("review");
        rig.settle();
        rig.press("own-side=dark");
        rig.settle();
        assert_eq!(rig.rows("departure-"), [row]);
        rig.press("departure-dark");
        assert_eq!(rig.screen().page().unwrap().title, "Dark repertoire");
    }
}
