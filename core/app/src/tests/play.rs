//! Cases that have broken other Reversi apps.

use std::collections::HashSet;

use reversi_model::Computer;
use reversi_rules::{Level, Score, Side};
use reversi_store::LevelStats;

use super::{
    DRAW, P, WIPEOUT,
    rig::{Rig, square},
};
use crate::{
    Action, BoardMessage,
    screen::{Mark, PageContent},
    shared::effect::{Answer, Job},
    top::Event,
};

fn counts(rig: &Rig) -> Vec<u8> {
    rig.board().seats.iter().map(|seat| seat.count).collect()
}

fn final_score(rig: &mut Rig) -> Vec<u8> {
    rig.settle();
    let sheet = rig.screen().sheet.unwrap();
    let PageContent::GameOver { score, .. } = &sheet.content else {
        panic!("no score in {sheet:?}")
    };
    score.seats.iter().map(|seat| seat.count).collect()
}

#[test]
fn a_pass_is_automatic_and_the_status_says_so() {
    let mut rig = Rig::friends();
    rig.play(P);
    assert_eq!(rig.board().status, "Dark passed. Light to move");
    assert_eq!(counts(&rig), [8, 4]);
    assert_eq!(rig.cells(|cell| cell.dot), "e3 f6");
}

#[test]
fn when_the_player_passes_the_computer_moves_again_in_its_own_colour() {
    let mut rig = Rig::against(Level::Club, Side::Dark);
    rig.play(P);
    assert_eq!(rig.board().status, "You passed. Club is thinking…");
    assert!(
        (rig.machine.state.next_wake().unwrap() - rig.now.steady).as_millis() >= 1_000,
        "the notice must stay long enough to read"
    );
    rig.settle();
    assert!(
        rig.game()
            .plies()
            .skip(8)
            .all(|ply| ply.side() == Side::Light)
    );
    assert_eq!(rig.game().to_move(), Some(Side::Dark));
    assert_eq!(
        rig.board().detail,
        "You had no move to play, so you passed."
    );
}

#[test]
fn when_the_computer_passes_the_player_moves_again() {
    let mut rig = Rig::against(Level::Club, Side::Light);
    rig.play(P);
    assert!(rig.work.running.is_none());
    assert_eq!(rig.board().status, "Club passed. Your move");
    rig.play("e3");
}

#[test]
fn undo_between_friends_brings_the_pass_notice_back() {
    let mut rig = Rig::friends();
    rig.play(&format!("{P}e3"));
    rig.press("undo");
    assert_eq!(rig.game().transcript(), P);
    assert_eq!(rig.board().status, "Dark passed. Light to move");
}

#[test]
fn undo_goes_through_the_replies_and_the_pass_and_redo_reverses_it() {
    let mut rig = Rig::against(Level::Club, Side::Dark);
    rig.play(&format!("{P}e3"));
    rig.press("undo");
    assert_eq!(rig.game().transcript(), "d3c3b3b2f5a3");
    assert_eq!(rig.board().status, "Your move");
    rig.press("redo");
    assert_eq!(rig.game().transcript(), format!("{P}e3"));
    let animated: Vec<u8> = rig
        .board()
        .board
        .animations
        .iter()
        .map(|animation| animation.square)
        .collect();
    assert_eq!(
        animated,
        ["a1", "c1", "e3"].map(|name| square(name).index())
    );
}

#[test]
fn light_cannot_undo_the_computers_first_move() {
    let mut rig = Rig::against(Level::Club, Side::Light);
    rig.play("f5");
    assert!(!rig.control("undo").enabled);
    let before = rig.screen();
    rig.send(BoardMessage::Undo.into());
    assert_eq!(rig.screen(), before);
}

#[test]
fn a_late_reply_never_appears_even_in_the_same_position() {
    let restart = Action::start(Some(Level::Master), Side::Dark);
    for interruption in [BoardMessage::Undo.into(), restart] {
        let mut rig = Rig::against(Level::Master, Side::Dark);
        rig.tap("f5");
        let late = rig.ticket();
        rig.send(interruption);
        assert!(rig.work.running.is_none());
        assert!(rig.board().board.animations.is_empty());
        rig.tap("f5");
        rig.event(Event::Done(late, Answer::Reply(square("f6"))));
        assert_eq!(rig.game().transcript(), "f5");
        rig.play("d6");
    }
}

#[test]
fn a_late_hint_never_appears() {
    let mut rig = Rig::friends();
    rig.press("hint");
    let late = rig.work.running.clone();
    rig.play("f5");
    rig.work.running = late;
    rig.settle();
    assert_eq!(rig.cells(|cell| cell.mark == Some(Mark::Hint)), "");
}

#[test]
fn a_hundred_undos_reach_the_players_first_turn() {
    let mut rig = Rig::against(Level::Rookie, Side::Light);
    rig.play(&DRAW[..42]);
    rig.press("hint");
    rig.settle();
    assert_eq!(
        rig.cells(|cell| cell.mark == Some(Mark::Hint) && cell.playable)
            .len(),
        2
    );
    for _ in 0..100 {
        rig.send(BoardMessage::Undo.into());
    }
    assert_eq!(counts(&rig), [4, 1]);
    assert_eq!(rig.cells(|cell| cell.dot), "c3 e3 c5");
    assert_eq!(rig.cells(|cell| cell.mark.is_some()), "c4");
}

#[test]
fn a_tap_out_of_turn_or_twice_or_on_an_illegal_square_plays_nothing_more() {
    let mut rig = Rig::against(Level::Club, Side::Dark);
    for name in ["a1", "d4", "f5", "f5", "d6"] {
        rig.tap(name);
    }
    rig.send(Action::Tap { square: 200 });
    assert_eq!(rig.game().transcript(), "f5");
    assert_eq!(rig.cells(|cell| cell.playable), "");

    let mut rig = Rig::friends();
    rig.tap("f5");
    rig.tap("f5");
    assert_eq!(rig.game().transcript(), "f5");
}

#[test]
fn a_wipeout_shows_13_to_0_and_is_recorded_as_64_to_0() {
    let mut rig = Rig::against(Level::Rookie, Side::Dark);
    rig.play(WIPEOUT);
    assert_eq!(counts(&rig), [13, 0]);
    assert_eq!(final_score(&mut rig), [64, 0]);
    assert_eq!(rig.stats(Level::Rookie).best_margin, 64);
}

#[test]
fn no_line_wraps_round_an_edge() {
    let mut rig = Rig::friends();
    rig.play("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2");
    let last = rig.board().board.animations.pop().unwrap();
    let flipped: Vec<u8> = last.flips.iter().map(|flip| flip.square).collect();
    assert_eq!(flipped, [square("f3").index(), square("e4").index()]);
    assert!(last.flips[0].delay_ms < last.flips[1].delay_ms);
    assert_eq!(counts(&rig), [15, 9]);
}

#[test]
fn a_draw_is_no_win_and_ends_a_streak() {
    let mut rig = Rig::against(Level::Casual, Side::Dark);
    rig.play(WIPEOUT);
    rig.rematch();
    rig.play(DRAW);
    let expected = LevelStats {
        wins: 1,
        losses: 0,
        draws: 1,
        best_margin: 64,
        streak: 0,
        best_streak: 1,
    };
    assert_eq!(rig.stats(Level::Casual), expected);
}

#[test]
fn a_draw_with_empty_squares_is_32_all() {
    let mut rig = Rig::friends();
    rig.play("f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2e3f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1");
    assert_eq!(
        rig.game().result(),
        Some(Score {
            dark: 32,
            light: 32
        })
    );
    assert_eq!(final_score(&mut rig), [32, 32]);
}

#[test]
fn a_dismissed_choice_of_level_changes_nothing() {
    let mut rig = Rig::against(Level::Casual, Side::Dark);
    rig.play(&WIPEOUT[..6]);
    rig.press("new-game new.level=master close");
    assert!(matches!(
        rig.work.running,
        Some((
            _,
            Job::Reply {
                computer: Computer::Level(Level::Casual),
                ..
            }
        ))
    ));
    rig.play(&WIPEOUT[6..]);
    assert_eq!(
        (rig.stats(Level::Casual).wins, rig.stats(Level::Master).wins),
        (1, 0)
    );
}

#[test]
fn a_restart_keeps_the_position_colour_level_and_redo() {
    let mut rig = Rig::against(Level::Strong, Side::Light);
    rig.play("f5d6c3d3c4");
    rig.press("undo");
    let before = rig.board();
    rig.restart();
    assert_eq!(rig.board(), before);
    rig.press("redo");
    assert_eq!(rig.game().transcript(), "f5d6c3d3c4");
}

#[test]
fn after_a_restart_the_computer_moves_and_a_result_is_not_counted_again() {
    let mut rig = Rig::against(Level::Rookie, Side::Dark);
    rig.play(&WIPEOUT[..2]);
    rig.restart();
    assert!(rig.board().thinking);
    rig.play(&WIPEOUT[2..]);
    rig.restart();
    assert_eq!(final_score(&mut rig), [64, 0]);
    rig.press("close undo");
    rig.play("c5");
    assert_eq!(rig.stats(Level::Rookie).wins, 1);
}

#[test]
fn the_search_stops_in_the_background_and_starts_again() {
    let mut rig = Rig::against(Level::Master, Side::Light);
    rig.send(Action::Background);
    assert!(rig.work.running.is_none());
    rig.send(Action::Foreground);
    rig.play("f5");
}

#[test]
fn ten_games_with_the_same_choices_are_not_one_game() {
    for level in Level::ALL {
        let mut rig = Rig::new();
        let mut games = HashSet::new();
        for _ in 0..10 {
            rig.send(Action::start(Some(level), Side::Dark));
            for _ in 0..4 {
                // A bad move leaves Master one clear answer, which it rightly always gives.
                let position = rig.game().position();
                let known = reversi_engine::Book::built_in().moves(position);
                let sound = known.first().map(|it| it.square);
                let square = sound.or(position.moves().iter().next()).unwrap().index();
                rig.send(Action::Tap { square });
                rig.settle();
            }
            games.insert(rig.game().transcript());
        }
        assert!(games.len() > 1, "{level} repeats one game");
    }
}

#[test]
fn a_failed_search_is_reported_once_and_tried_again_when_the_player_acts() {
    let mut rig = Rig::against(Level::Club, Side::Light);
    let (ticket, _) = rig.work.running.take().unwrap();
    rig.event(Event::Done(ticket, Answer::Failed("out of memory".into())));
    assert_eq!(rig.screen().prompt.unwrap().body, "out of memory");
    assert!(rig.work.running.is_none());
    rig.press("cancel");
    rig.play("f5");
}

#[test]
fn a_pass_names_a_friend_as_their_seat_does() {
    let mut rig = Rig::new();
    rig.press("new-game new.opponent=friend");
    rig.set("new.dark-name", "Ana");
    rig.set("new.light-name", "Bo");
    rig.press("start");
    rig.play(P);
    let board = rig.board();
    assert_eq!(
        [board.status, board.detail],
        ["Ana passed. Bo to move", "Ana had no move to play."]
    );
}

#[test]
fn an_illegal_tap_says_why_until_the_next_move() {
    let mut rig = Rig::friends();
    for (name, why) in [
        ("d4", "That square is taken."),
        ("a1", "A move must trap a light disc"),
    ] {
        rig.tap(name);
        assert!(rig.board().detail.starts_with(why), "{name}");
    }
    rig.play("f5");
    assert_eq!(rig.board().detail, "");
}

#[test]
fn an_opening_is_named_only_when_asked_for() {
    let mut rig = Rig::friends();
    rig.play("f5d6");
    assert_eq!(rig.board().detail, "");
    rig.press("menu setup opening-names back resume");
    assert_eq!(rig.board().detail, "Opening: Perpendicular");
}

#[test]
fn face_to_face_a_hint_faces_whoever_asked_for_it() {
    let mut rig = Rig::friends();
    rig.set("face-to-face", "true");
    for (square, is_far) in [("f5", false), ("d6", true)] {
        rig.press("hint");
        rig.settle();
        let board = rig.board();
        assert!(board.detail.starts_with("Try ") && board.detail_is_far == is_far);
        rig.play(square);
    }
}
