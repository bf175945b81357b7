//! Scores, lines and limits, as the hint and the coach use them.

mod common;

use std::{thread, time::Duration};

use common::random_position;
use reversi_engine::{Engine, Limits, ScoredMove, Stop, training};
use reversi_rules::{Level, Position, SquareSet, Symmetry};

fn end_of_line(position: Position, scored: &ScoredMove) -> Position {
    assert_eq!(scored.line[0], scored.square);
    scored.line.iter().fold(position, |position, &square| {
        position.play(square).unwrap().after_forced_pass()
    })
}

#[test]
fn scores_every_move_best_first_with_a_legal_line() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for (seed, empties) in (16..=60).step_by(4).enumerate() {
        let position = random_position(empties, seed as u64).after_forced_pass();
        let analysis = engine
            .score_moves(position, Limits::depth(6), &stop)
            .unwrap();
        assert_eq!((analysis.depth, analysis.exact), (6, false));
        assert!(analysis.moves.is_sorted_by(|a, b| a.score >= b.score));
        let squares = analysis
            .moves
            .iter()
            .map(|scored| scored.square.bit())
            .sum();
        assert_eq!(SquareSet(squares), position.moves());
        assert!(analysis.moves[0].line.len() >= 4);
        for scored in &analysis.moves {
            end_of_line(position, scored);
        }
    }
}

#[test]
fn from_14_empty_squares_any_limits_give_exact_scores_and_lines_that_achieve_them() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    let nothing = Limits::time(Duration::ZERO).with_nodes(0).with_depth(0);
    for seed in 0..28 {
        let position = random_position(14 - seed as u8 % 14, seed).after_forced_pass();
        let Some(analysis) = engine.score_moves(position, nothing, &stop) else {
            assert!(position.is_over());
            continue;
        };
        assert!(analysis.exact);
        for scored in &analysis.moves {
            let margin = end_of_line(position, scored)
                .result()
                .unwrap()
                .margin(position.side());
            assert_eq!(
                (scored.exact, scored.score),
                (true, f32::from(margin)),
                "{position}"
            );
        }
        let best = engine.solve(position, &stop).unwrap().score;
        assert_eq!(analysis.moves[0].score, f32::from(best));
        let chosen = engine
            .choose(position, Level::Master, seed, Duration::ZERO, &stop)
            .unwrap();
        assert_eq!(
            engine
                .solve(position.play(chosen).unwrap(), &stop)
                .unwrap()
                .score,
            -best
        );
    }
}

#[test]
fn a_hurried_search_with_time_to_spare_ends_exact() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for seed in 0..6 {
        let position = random_position(15 + seed as u8 % 4, seed).after_forced_pass();
        let best = engine
            .best(position, Limits::nodes(1 << 40), &stop)
            .unwrap();
        assert!(best.exact);
        assert_eq!(
            best.score,
            f32::from(engine.solve(position, &stop).unwrap().score)
        );
    }
}

#[test]
fn compares_a_move_with_the_best() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for empties in [12, 40] {
        let position = random_position(empties, 3).after_forced_pass();
        let all = engine
            .score_moves(position, Limits::depth(4), &stop)
            .unwrap();
        for scored in &all.moves {
            let pair = engine
                .compare(position, scored.square, Limits::depth(4), &stop)
                .unwrap();
            let (best, played) = (&pair.moves[0], pair.moves.last().unwrap());
            assert!(
                pair.moves.len() <= 2
                    && played.square == scored.square
                    && best.score >= played.score
            );
            if all.exact {
                assert_eq!(
                    (best.score, played.score),
                    (all.moves[0].score, scored.score)
                );
            }
        }
        assert_eq!(
            engine.compare(position, "d4".parse().unwrap(), Limits::depth(4), &stop),
            None
        );
    }
}

#[test]
fn a_node_limit_is_kept_and_repeats_whatever_was_searched_before() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for empties in [22, 44] {
        let position = random_position(empties, 1).after_forced_pass();
        let first = engine
            .score_moves(position, Limits::nodes(50_000), &stop)
            .unwrap();
        assert!((50_000..60_000).contains(&first.nodes), "{}", first.nodes);
        engine.best(position, Limits::depth(8), &stop).unwrap();
        assert_eq!(
            engine.score_moves(position, Limits::nodes(50_000), &stop),
            Some(first)
        );
    }
}

#[test]
fn an_engine_that_remembers_needs_fewer_nodes_for_the_move_before_until_it_forgets() {
    let (mut engine, stop, limits) = (Engine::new(), Stop::new(), Limits::depth(12));
    engine.set_remembers(true);
    let (mut fresh_nodes, mut kept_nodes) = (0, 0);
    for empties in [18, 30, 42] {
        let position = random_position(empties, 4).after_forced_pass();
        let played = engine.best(position, limits, &stop).unwrap().square;
        engine.forget();
        let fresh = engine.compare(position, played, limits, &stop).unwrap();
        assert_eq!(
            Engine::new()
                .compare(position, played, limits, &stop)
                .as_ref(),
            Some(&fresh)
        );

        engine.forget();
        engine
            .best(
                position.play(played).unwrap().after_forced_pass(),
                limits,
                &stop,
            )
            .unwrap();
        fresh_nodes += fresh.nodes;
        kept_nodes += engine
            .compare(position, played, limits, &stop)
            .unwrap()
            .nodes;
    }
    assert!(
        kept_nodes < fresh_nodes,
        "{kept_nodes} against {fresh_nodes}"
    );
}

#[test]
fn remembering_estimates_and_broken_off_solves_changes_no_exact_score_or_line() {
    let (mut engine, stop) = (Engine::new().with_table_megabytes(1), Stop::new());
    engine.set_remembers(true);
    for seed in 0..4 {
        let mut position = random_position(16, seed).after_forced_pass();
        while !position.is_over() {
            engine.best(position, Limits::depth(9), &stop);
            engine.score_moves(position, Limits::nodes(20_000), &stop);
            let kept = engine.score_moves(position, Limits::NONE, &stop).unwrap();
            for scored in &kept.moves {
                let reply = Engine::new()
                    .with_table_megabytes(1)
                    .solve(position.play(scored.square).unwrap(), &stop);
                let end = end_of_line(position, scored).result().unwrap();
                assert_eq!(scored.score, -f32::from(reply.unwrap().score), "{position}");
                assert_eq!(scored.score, f32::from(end.margin(position.side())));
            }
            position = position
                .play(kept.moves[0].square)
                .unwrap()
                .after_forced_pass();
        }
    }
}

#[test]
fn several_threads_agree_with_one_in_the_midgame_and_share_a_node_limit() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for empties in [28, 36, 44] {
        let position = random_position(empties, 2).after_forced_pass();
        let [one, four] = [1, 4].map(|threads| {
            engine.set_threads(threads);
            engine
                .score_moves(position, Limits::depth(11), &stop)
                .unwrap()
        });
        assert_eq!((four.depth, four.moves.len()), (11, one.moves.len()));
        // Pruning depends on what the table holds, and so on which thread came first.
        assert!(
            (four.moves[0].score - one.moves[0].score).abs() < 3.0,
            "{position}"
        );
        end_of_line(position, &four.moves[0]);

        let nodes = engine
            .score_moves(position, Limits::nodes(400_000), &stop)
            .unwrap()
            .nodes;
        assert!((300_000..440_000).contains(&nodes), "{nodes}");
    }
}

#[test]
fn the_stop_flag_ends_searches_that_would_never_finish() {
    let searches: [fn(&mut Engine, &Stop) -> bool; 4] = [
        |engine, stop| engine.solve(random_position(40, 1), stop).is_none(),
        |engine, stop| engine.best(Position::START, Limits::NONE, stop).is_none(),
        |engine, stop| {
            engine
                .score_moves(Position::START, Limits::NONE, stop)
                .is_none()
        },
        |engine, stop| {
            engine
                .choose_within(Position::START, Level::Strong, 1, Limits::NONE, stop)
                .is_none()
        },
    ];
    for search in searches {
        let stop = Stop::new();
        thread::scope(|scope| {
            let stopped = scope.spawn(|| search(&mut Engine::new().with_threads(2), &stop));
            thread::sleep(Duration::from_millis(30));
            stop.stop();
            assert!(stopped.join().unwrap());
        });
    }
}

#[test]
fn the_evaluation_is_the_same_in_every_symmetry_and_whether_updated_or_made_afresh() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    for empties in 15..60 {
        let position = random_position(empties, empties.into()).after_forced_pass();
        for scored in engine
            .score_moves(position, Limits::depth(1), &stop)
            .unwrap()
            .moves
        {
            for symmetry in Symmetry::ALL {
                let child = position.play(scored.square).unwrap().transformed(symmetry);
                assert_eq!(
                    -training::estimate(&mut engine, child),
                    scored.score,
                    "{child}"
                );
            }
        }
    }
}
