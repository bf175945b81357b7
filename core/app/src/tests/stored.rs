//! The keys and the JSON of a stored profile. Players' databases hold these, so none may change.
//!
//! The codec's own test has the settings' keys and their first values.

use jiff::{civil::date, tz::offset};
use reversi_coach::{RatedPuzzle, rated_puzzles};
use reversi_rules::{BySide, Position};
use reversi_store::ProgressKind;

use super::rig::{Rig, square};
use crate::{
    profile::{Diagram, FreeBoard, MissedMove, ScoreSheet},
    shared::Context,
    top::Event,
};

fn after(change: impl FnOnce(&mut Context)) -> Rig {
    let mut rig = Rig::new();
    change(&mut rig.machine.state.cx);
    rig.event(Event::Wake);
    rig
}

fn rows(rig: &Rig, kind: ProgressKind) -> Vec<String> {
    let rows = rig.store().progress(kind).unwrap().into_iter();
    rows.map(|(key, json)| format!("{key} {json}")).collect()
}

/// Presses each option between `before` and `after`. Its id is its stored key and value.
fn assert_stored(rig: &mut Rig, before: &str, options: &str, after: &str) {
    for option in options.split_whitespace() {
        rig.press(&format!("{before} {option} {after}"));
        let (key, value) = option.split_once('=').unwrap();
        assert_eq!(rig.store().settings().unwrap()[key], value);
    }
}

#[test]
fn every_option_of_a_setting() {
    let mut rig = Rig::new();
    rig.press("menu my-level experience=new");
    rig.play("f5");
    let forms = "share-as=file share-as=text";
    assert_stored(&mut rig, "game-menu share", forms, "close");
    let setup = "appearance=light appearance=dark appearance=system \
        board=blue board=wood board=slate board=green speed=off speed=slow speed=fast speed=normal";
    assert_stored(&mut rig, "menu setup", setup, "back resume");
    let new_game = "new.level=casual new.level=club new.level=strong new.level=master \
        new.level=mine new.level=rookie new.player=light new.player=dark \
        new.clock=blitz new.clock=quick new.clock=rapid new.clock=custom new.clock=off \
        new.start=random new.start=standard new.start=handicap \
        new.corners=4 new.corners-for=light new.corners-for=dark \
        new.opponent=friend";
    assert_stored(&mut rig, "new-game new-options", new_game, "start");
    rig.press("new-game new.level=mine");
    rig.set("new.rating", "1450");
    rig.press("start");
    let stored = rig.store().settings().unwrap();
    assert_eq!(
        [&stored["new.opponent"], &stored["new.level"]],
        ["computer", "rating"]
    );
}

#[test]
fn a_score_sheet() {
    let sheet = ScoreSheet {
        start: Position::START,
        moves: vec![Some(square("f5")), None],
        names: BySide {
            dark: "Ana".into(),
            light: "Bo".into(),
        },
        ..ScoreSheet::default()
    };
    let rig = after(|cx| cx.profile.keep_draft(7, Some(sheet), 99));
    assert_eq!(
        rows(&rig, ProgressKind::Draft),
        [
            r#"score-sheet/7 {"changed":99,"draft":{"start":"---------------------------OX------XO--------------------------- X","moves":["f5",null],"dark":"Ana","light":"Bo"}}"#
        ]
    );
}

#[test]
fn a_free_board_and_a_diagram() {
    let (start, path) = (Position::START, vec![square("f5")]);
    let rig = after(|cx| {
        let (lines, from, position) = (vec![path.clone()], start, start);
        (cx.profile).keep_draft(7, Some(FreeBoard { start, lines, path }), 99);
        (cx.profile).keep_draft(8, Some(Diagram { from, position }), 99);
    });
    assert_eq!(
        rows(&rig, ProgressKind::Draft),
        [
            format!(
                r#"board/7 {{"changed":99,"draft":{{"start":"{start}","lines":[["f5"]],"path":["f5"]}}}}"#
            ),
            format!(
                r#"diagram/8 {{"changed":99,"draft":{{"from":"{start}","position":"{start}"}}}}"#
            ),
        ]
    );
}

#[test]
fn a_finished_lesson() {
    let rig = after(|cx| cx.profile.finish_lesson("corners"));
    assert_eq!(
        rows(&rig, ProgressKind::Lesson),
        [r#"corners {"finished":true}"#]
    );
}

#[test]
fn a_lesson_that_was_left() {
    let rig = after(|cx| cx.profile.leave_lesson_at("corners", 3));
    assert_eq!(rows(&rig, ProgressKind::Draft), ["lesson/corners 3"]);
    assert!(rows(&rig, ProgressKind::Lesson).is_empty());
}

#[test]
fn solved_days() {
    let rig = after(|cx| {
        cx.profile.solve_day(date(2026, 3, 1), &cx.system);
        cx.system.zone = offset(9).to_time_zone();
        cx.system.now.wall += 86_400;
        cx.profile.solve_day(date(2026, 3, 2), &cx.system);
    });
    assert_eq!(
        rows(&rig, ProgressKind::Daily),
        [
            r#"2026-03-01 {"when":{"at":1772366400,"offset":0},"after":null}"#,
            r#"2026-03-02 {"when":{"at":1772452800,"offset":32400},"after":20513}"#,
            "latest 20514",
        ]
    );
}

#[test]
fn a_first_try_at_a_puzzle() {
    let puzzle = RatedPuzzle {
        position: Position::START,
        ..rated_puzzles().next().unwrap()
    };
    let rig = after(|cx| assert!(cx.profile.try_puzzle(&puzzle, true).is_some()));
    let difficulty = puzzle.difficulty;
    assert_eq!(
        rows(&rig, ProgressKind::Puzzle),
        [format!(
            r#"810000000-1008000000 {{"solved":true,"number":0,"difficulty":{difficulty}}}"#
        )]
    );
}

#[test]
fn drills() {
    let rig = after(|cx| {
        cx.profile.choose_drill_empties(11);
        cx.profile.learn_opening(&"f5d6c3".parse().unwrap());
        for (ahead, step, due) in [(&["c3", "d3"][..], 1, Some(99)), (&[], 4, None)] {
            cx.profile.schedule_missed_move(MissedMove {
                played: vec![square("f5"), square("d6")],
                ahead: ahead.iter().copied().map(square).collect(),
                step,
                due,
            });
        }
    });
    assert_eq!(
        rows(&rig, ProgressKind::Drill),
        [
            "drill-empties 11",
            r#"missed/f5d6/ {"played":["f5","d6"],"ahead":[],"step":4,"due":null}"#,
            r#"missed/f5d6/c3d3 {"played":["f5","d6"],"ahead":["c3","d3"],"step":1,"due":99}"#,
            "opening/f5d6c3 true",
        ]
    );
}

#[test]
fn a_move_of_the_repertoire() {
    let first = reversi_coach::Choice::of(Position::START, square("f5"));
    let rig = after(|cx| {
        assert!(
            cx.profile
                .add_moves(reversi_rules::Side::Dark, &[first], 99)
        )
    });
    assert_eq!(
        rows(&rig, ProgressKind::Repertoire),
        ["---------------------------OX------XO--------------------------- X/d3 [0,99]"]
    );
}
