//! What drills are made from. Nothing here depends on a particular value in the book.

use reversi_coach::{Aim, Turn, endgame_to_win, named_openings, usual_reply};
use reversi_engine::{Book, Engine, Limits, Stop};
use reversi_rules::Game;

#[test]
fn an_endgame_has_the_empty_squares_asked_for_and_can_be_won_or_thrown_away() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for empties in [3, 4, 9, 14] {
        let game = endgame_to_win(&mut engine, empties, 1, &stop).unwrap();
        assert_eq!(game.position().empty().len(), empties);
        let moves = engine
            .score_moves(game.position(), Limits::NONE, &stop)
            .unwrap()
            .moves;
        assert!(moves[0].score > 0.0 && moves.last().unwrap().score <= 0.0);
        assert_ne!(endgame_to_win(&mut engine, empties, 2, &stop), Some(game));
    }
    stop.stop();
    assert_eq!(endgame_to_win(&mut engine, 10, 1, &stop), None);
}

#[test]
fn replies_come_as_often_as_people_play_them() {
    let [usual, unheard_of] =
        ["f5d6", "d3c3b3b2f5a3a1"].map(|it| it.parse::<Game>().unwrap().position());
    let replies: Vec<_> = (0..1_000)
        .map(|seed| usual_reply(usual, seed).unwrap())
        .collect();
    let known = Book::built_in().moves(usual);
    let games: u32 = known.iter().map(|known| known.games).sum();
    for known in known {
        let drawn = replies.iter().filter(|&&it| it == known.square).count() as u32;
        assert!(
            drawn.abs_diff(1_000 * known.games / games) < 50,
            "{known:?}: {drawn}"
        );
    }
    assert_eq!(usual_reply(unheard_of, 0), None);
}

#[test]
fn the_books_best_move_is_good_and_one_that_it_finds_bad_is_not() {
    let (mut engine, mut bad_moves) = (Engine::new(), 0);
    assert_eq!(named_openings().count(), 79);
    for (name, game) in named_openings().step_by(6) {
        let position = game.position();
        let turn = Turn::set(
            &mut engine,
            position,
            position.side(),
            Aim::Good,
            &Stop::new(),
        );
        let (good, known) = (turn.unwrap().answers, Book::built_in().moves(position));
        assert!(!good.is_empty(), "{name}");
        for this in &known {
            let is_main_line = this.games >= 200;
            let is_bad = known[0].score - this.score >= if is_main_line { 4.0 } else { 2.0 };
            assert_eq!(good.contains(this.square), !is_bad, "{name}");
            bad_moves += usize::from(is_bad);
        }
    }
    assert!(bad_moves > 5);
}
