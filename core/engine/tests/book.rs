//! The built-in book, and Master's use of it.

use std::{collections::HashSet, time::Duration};

use reversi_engine::{Book, Engine, Limits, Stop, training};
use reversi_rules::{Game, Level, Position, Symmetry};

fn after(transcript: &str) -> Position {
    transcript.parse::<Game>().unwrap().position()
}

#[test]
fn every_value_is_backed_up_from_the_position_that_follows() {
    let book = Book::built_in();
    let (mut open, mut seen) = (vec![Position::START], HashSet::new());
    while let Some(position) = open.pop() {
        let moves = book.moves(position);
        assert!(moves.is_sorted_by(|a, b| a.score >= b.score), "{position}");
        for known in moves {
            let child = position.play(known.square).unwrap().after_forced_pass();
            if let Some(reply) = book.moves(child).first() {
                let sign = if child.side() == position.side() {
                    1.0
                } else {
                    -1.0
                };
                assert_eq!(
                    (known.score, known.depth),
                    (sign * reply.score, reply.depth + 1),
                    "{position}"
                );
                if seen.insert(training::book_key(child)) {
                    open.push(child);
                }
            }
        }
    }
    assert!(seen.len() >= 20_000, "{}", seen.len());
}

#[test]
fn a_position_is_found_in_every_symmetry_and_by_every_order_of_moves() {
    let (book, tiger) = (Book::built_in(), after("f5d6c3d3c4"));
    let moves = book.moves(tiger);
    assert_eq!(
        moves
            .iter()
            .max_by_key(|known| known.games)
            .unwrap()
            .square
            .to_string(),
        "f4"
    );
    for symmetry in Symmetry::ALL {
        let mut expected = moves.clone();
        for known in &mut expected {
            known.square = symmetry.square(known.square);
        }
        assert_eq!(book.moves(tiger.transformed(symmetry)), expected);
    }
    assert_eq!(after("f5d6c4d3c3"), tiger);
    let transposing = book
        .moves(after("f5d6c4d3"))
        .into_iter()
        .find(|known| known.square.to_string() == "c3");
    assert_eq!(transposing.unwrap().score, -moves[0].score);
    assert_eq!(book.moves(after("d3c3b3b2f5a3a1c1")), []);
}

#[test]
fn the_replies_to_the_first_move_add_up_to_its_games() {
    let book = Book::built_in();
    let (first, replies) = (book.moves(Position::START), book.moves(after("f5")));
    assert_eq!((first.len(), replies.len()), (4, 3));
    assert!(first[0].games > 130_000);
    assert_eq!(
        replies.iter().map(|reply| reply.games).sum::<u32>(),
        first[0].games
    );
    assert_eq!(
        replies.iter().map(|reply| reply.wins).sum::<u32>(),
        first[0].losses
    );
    // The parallel opening is known to be the worst.
    assert_eq!(replies[2].square.to_string(), "f4");
}

/// Master and hints want values that look 16 moves ahead, and reviews 14.
#[test]
fn the_lines_that_people_play_are_deep_enough_to_be_used() {
    let (book, stop) = (Book::built_in(), Stop::new());
    let (mut open, mut seen) = (vec![Position::START], HashSet::new());
    let (mut engine, mut common, mut reviewed, mut hinted, mut played) =
        (Engine::new(), 0, 0, 0, 0);
    while let Some(position) = open.pop() {
        let moves = book.moves(position);
        let choice = engine.choose_within(position, Level::Master, 1, Limits::nodes(0), &stop);
        let is_from_book = moves.iter().any(|known| {
            Some(known.square) == choice && known.depth >= 16 && known.score >= moves[0].score - 1.5
        });
        for known in moves.iter().filter(|known| known.games >= 30) {
            common += 1;
            played += u32::from(is_from_book);
            hinted += u32::from(book.best(position, 16).is_some());
            reviewed += u32::from(book.compare(position, known.square, 14).is_some());
            let child = position.play(known.square).unwrap().after_forced_pass();
            if !book.moves(child).is_empty() && seen.insert(training::book_key(child)) {
                open.push(child);
            }
        }
    }
    assert!(common > 4000, "{common}");
    for used in [played, hinted, reviewed] {
        assert!(used * 100 >= common * 95, "{used} of {common}");
    }
}

#[test]
fn master_plays_sound_and_varied_book_moves_without_time_unless_told_not_to() {
    let (book, stop) = (Book::built_in(), Stop::new());
    let opening = |engine: &mut Engine, seed| {
        let (mut game, mut sound) = ("f5".parse::<Game>().unwrap(), true);
        for _ in 0..7 {
            let moves = book.moves(game.position());
            let square = engine
                .choose_within(
                    game.position(),
                    Level::Master,
                    seed,
                    Limits::time(Duration::ZERO),
                    &stop,
                )
                .unwrap();
            sound &= moves
                .iter()
                .any(|known| known.square == square && known.score >= moves[0].score - 1.5);
            game.play(square).unwrap();
        }
        (game.transcript(), sound)
    };
    let mut engines = [Engine::new(), Engine::new().with_book(false)];
    let [with, without] = engines.each_mut().map(|engine| {
        (0..20)
            .map(|seed| opening(engine, seed))
            .collect::<HashSet<_>>()
    });
    assert!(
        with.len() >= 8 && with.iter().all(|(_, sound)| *sound),
        "{with:?}"
    );
    assert_ne!(with, without);
}
