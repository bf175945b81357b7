//! A score sheet with a slip in it.

use super::Rig;
use crate::{
    screen::Mark,
    tests::{DRAW, WIPEOUT},
};

#[test]
fn a_repair_is_shown_on_the_board_and_made_only_when_it_is_taken() {
    let mut rig = Rig::new();
    rig.press("menu tab-games");
    let without_one = format!("{}{}", &DRAW[..50], &DRAW[52..]);
    rig.import(format!(
        "[Event \"Garden Cup\"][Black \"Ann\"][Result \"32-32\"]\n{without_one}"
    ));
    assert_eq!(
        rig.rows("fix-")[0],
        "Move 26, d6, is missing | The game ends 32–32."
    );
    rig.press("sheet-fix");
    assert_eq!(rig.cells(|it| it.mark == Some(Mark::Hint)), "d6");
    rig.tap("d6");
    rig.press("fix-by-hand");
    assert!(rig.board().status.ends_with("is illegal.") && !rig.offers("sheet-save"));
    rig.press("sheet-fix fix-use sheet-save");
    let saved = rig.store().games(0, 1).unwrap().remove(0);
    assert_eq!(
        (&*saved.game.transcript(), &*saved.event),
        (DRAW, "Garden Cup")
    );
}

#[test]
fn a_typed_score_shows_up_a_slip_that_is_legal() {
    let mut rig = Rig::new();
    rig.press("menu tab-games add-games score-sheet sheet-type");
    rig.set("sheet-moves", &DRAW[..118]);
    rig.press("done");
    assert!(!rig.offers("sheet-fix"));
    rig.press("sheet-type");
    rig.set("sheet-score", "32 - 32");
    rig.press("done sheet-fix fix-use");
    assert_eq!(rig.board().detail, "The game ends 32–32.");
    rig.set("sheet-score", "64-0");
    assert_eq!(
        rig.board().detail,
        "It ends 32–32, which is not the score that you gave."
    );
    assert!(rig.offers("sheet-save"));
}

#[test]
fn a_sheet_that_stops_early_keeps_the_result_that_was_typed() {
    let mut rig = Rig::new();
    rig.press("menu tab-games add-games score-sheet sheet-type");
    rig.set("sheet-moves", &DRAW[..40]);
    rig.set("sheet-score", "0-64");
    rig.press("done sheet-save");
    assert!(rig.board().detail.starts_with("Light wins"));
}

#[test]
fn a_saved_sheet_gives_way_to_its_game_which_is_not_taken_for_a_beginners() {
    let mut rig = Rig::new();
    rig.press("menu tab-games add-games score-sheet sheet-type");
    rig.set("sheet-moves", WIPEOUT);
    rig.press("done sheet-save review");
    rig.settle();
    rig.press("own-side=light");
    rig.settle();
    rig.press("back");
    assert!(rig.rows("game-")[0].starts_with("Light · Dark | Lost"));
    let (profile, saved) = (
        &rig.machine.state.cx.profile,
        rig.store().games(0, 1).unwrap(),
    );
    assert!(profile.is_beginner_in(rig.saved()) && !profile.is_beginner_in(&saved[0]));
}
