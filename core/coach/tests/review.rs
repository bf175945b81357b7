//! Reviews of real games, and the formulas on reviews with chosen scores.

mod support;

use reversi_coach::{Grade, Review, review_game};
use reversi_engine::{Engine, Stop};
use reversi_rules::{Game, Level, Side};
use support::stored;

fn reviewed(game: &Game) -> Review {
    review_game(game, Review::new(game), 1, &Stop::new(), |_| {})
}

#[test]
fn a_whole_game_is_judged_and_stored_and_the_stronger_side_is_more_accurate() {
    let game = support::play([Level::Rookie, Level::Strong], 1);
    let mut judged = Vec::new();
    let review = review_game(&game, Review::new(&game), 1, &Stop::new(), |so_far| {
        judged.push(so_far.verdicts.iter().flatten().count());
    });
    assert_eq!(judged, (1..=game.moves().len()).collect::<Vec<_>>());
    assert!(review.is_complete() && review.fits(&game));
    for (ply, verdict) in game.plies().zip(review.verdicts.iter().flatten()) {
        assert_eq!(verdict.loss() == 0.0, verdict.best == verdict.played);
        assert_eq!(verdict.line[0], verdict.best);
        assert!(verdict.exact || ply.before.empty().len() > 14);
        assert!(!verdict.exact || ply.before.empty().len() < 50);
        let mut line = Game::from_position(ply.before);
        assert!(verdict.line.iter().all(|&square| line.play(square).is_ok()));
    }
    assert!(review.accuracy(Side::Light) > review.accuracy(Side::Dark));
    assert_eq!(
        review.verdicts[review.turning_point().unwrap()]
            .as_ref()
            .unwrap()
            .side,
        Side::Dark
    );
    let margin = game.result().unwrap().margin(Side::Dark);
    let last = review.verdicts.iter().flatten().last().unwrap();
    assert_eq!(last.dark_lead(), f32::from(margin));
    let text = serde_json::to_string(&review).unwrap();
    assert_eq!(serde_json::from_str::<Review>(&text).unwrap(), review);
}

#[test]
fn exact_losses_add_up_to_the_final_score() {
    for seed in 0..10 {
        let game = support::ending(Level::Casual, seed, 14);
        let mut lead = Engine::new()
            .solve(game.start(), &Stop::new())
            .unwrap()
            .score as f32;
        lead *= if game.start().side() == Side::Dark {
            1.0
        } else {
            -1.0
        };
        for verdict in reviewed(&game).verdicts.iter().flatten() {
            lead += if verdict.side == Side::Dark {
                -verdict.loss()
            } else {
                verdict.loss()
            };
            assert_eq!((verdict.exact, verdict.dark_lead()), (true, lead));
        }
        assert_eq!(lead, f32::from(game.result().unwrap().margin(Side::Dark)));
    }
}

#[test]
fn master_loses_nothing_in_the_exact_phase() {
    for seed in 0..4 {
        let review = reviewed(&support::ending(Level::Master, seed, 14));
        assert_eq!(
            Side::ALL.map(|side| review.accuracy(side)),
            [Some(100.0); 2]
        );
        assert_eq!(review.turning_point(), None);
    }
}

#[test]
fn a_cancelled_review_resumes_to_the_same_result_as_do_several_threads() {
    let game = support::ending(Level::Casual, 3, 14);
    let stop = Stop::new();
    let partial = review_game(&game, Review::new(&game), 1, &stop, |so_far| {
        if so_far.verdicts.iter().flatten().count() == 5 {
            stop.stop();
        }
    });
    assert_eq!(partial.verdicts.iter().flatten().count(), 5);
    assert_eq!(
        (partial.is_complete(), partial.turning_point()),
        (false, None)
    );
    let mut reports = 0;
    let resumed = review_game(&game, partial, 1, &Stop::new(), |_| reports += 1);
    assert_eq!(reports, game.moves().len() - 5);
    assert_eq!(resumed, reviewed(&game));
    assert_eq!(
        resumed,
        review_game(&game, Review::new(&game), 3, &Stop::new(), |_| {})
    );
}

#[test]
fn a_review_broken_off_inside_its_midgame_runs_resumes_to_the_same_result() {
    // From 46 empty squares to 40, which is parts of two runs.
    let played = support::play([Level::Rookie, Level::Casual], 2);
    let plies: Vec<_> = played.plies().skip(14).take(7).collect();
    let mut game = Game::from_position(plies[0].before);
    for ply in plies {
        game.play(ply.square).unwrap();
    }
    let whole = reviewed(&game);
    let mut partial = whole.clone();
    for index in [0, 1, 4] {
        partial.verdicts[index] = None;
    }
    let mut reports = 0;
    assert_eq!(
        review_game(&game, partial, 2, &Stop::new(), |_| reports += 1),
        whole
    );
    assert_eq!(reports, 3);
}

#[test]
fn another_games_review_is_not_resumed() {
    let [game, other] = [4, 5].map(|seed| support::ending(Level::Casual, seed, 8));
    assert!(!reviewed(&other).fits(&game));
    let review = review_game(&game, reviewed(&other), 1, &Stop::new(), |_| {});
    assert_eq!(review, reviewed(&game));
}

#[test]
fn a_game_without_moves_has_an_empty_review() {
    let review = review_game(
        &Game::new(),
        Review::new(&Game::new()),
        0,
        &Stop::new(),
        |_| {},
    );
    assert!(review.is_complete());
    assert_eq!(
        (review.accuracy(Side::Dark), review.turning_point()),
        (None, None)
    );
}

#[test]
fn grades_and_accuracy_follow_the_documented_formulas() {
    let review = stored(&[0.0, 0.1, 1.9, 2.0, 5.9, 6.0, 11.9, 12.0].map(|loss| (0.3, 0.3 - loss)));
    let grades: Vec<Grade> = review
        .verdicts
        .iter()
        .flatten()
        .map(|verdict| verdict.grade())
        .collect();
    use Grade::*;
    assert_eq!(
        grades,
        [
            Best, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder
        ]
    );

    let mut review = stored(&[(0.0, 0.0), (0.0, -4.0), (4.0, -4.0), (4.0, 4.0)]);
    review.verdicts[3].as_mut().unwrap().forced = true;
    assert_eq!(
        Side::ALL.map(|side| review.accuracy(side)),
        [Some(62.5), Some(50.0)]
    );
    assert_eq!(
        Side::ALL.map(|side| review.mean_loss(side)),
        [Some(4.0), Some(4.0)]
    );
}

#[test]
fn the_turning_point_is_where_the_loser_last_let_the_game_go() {
    let swings = stored(&[
        (0.0, -20.0),
        (20.0, -2.0),
        (2.0, -2.0),
        (2.0, 2.0),
        (-2.0, -30.0),
    ]);
    assert_eq!(swings.turning_point(), Some(2));
    let always_behind = stored(&[
        (-1.0, -4.0),
        (4.0, 4.0),
        (-4.0, -12.0),
        (12.0, 2.0),
        (-2.0, -4.0),
    ]);
    assert_eq!(always_behind.turning_point(), Some(2));
    assert_eq!(
        stored(&[(0.0, -6.0), (6.0, 0.0), (0.0, 0.0)]).turning_point(),
        Some(1)
    );
    assert_eq!(stored(&[(0.5, -0.5), (0.5, 0.5)]).turning_point(), None);
}

#[test]
fn a_review_on_threads_streams_resumes_and_takes_book_moves_from_the_book() {
    let game: Game = "f5d6c3d3c4f4f6g5e6f7".parse().unwrap();
    let mut partial = review_game(&game, Review::new(&game), 4, &Stop::new(), |_| {});
    let whole = partial.clone();
    assert!(whole.is_complete());
    partial.verdicts[2..5].fill(None);

    let stopped = Stop::new();
    stopped.stop();
    assert_eq!(
        review_game(&game, partial.clone(), 2, &stopped, |_| {}),
        partial
    );

    let mut judged = Vec::new();
    let count = |review: &Review| judged.push(review.verdicts.iter().flatten().count());
    assert_eq!(review_game(&game, partial, 2, &Stop::new(), count), whole);
    assert_eq!(judged, [8, 9, 10]);

    let ply = game.plies().nth(2).unwrap();
    let known = reversi_engine::Book::built_in()
        .compare(ply.before, ply.square, 0)
        .unwrap();
    let verdict = whole.verdicts[2].as_ref().unwrap();
    assert_eq!(
        (verdict.depth, &verdict.line),
        (known.depth, &known.moves[0].line)
    );
}

#[test]
fn a_review_stored_without_reasons_is_whole_claims_none_and_gains_them_without_new_scores() {
    let game = support::ending(Level::Rookie, 2, 14);
    let whole = reviewed(&game);
    assert!(whole.is_explained());
    assert!(
        whole
            .verdicts
            .iter()
            .flatten()
            .any(|it| it.fault().is_some())
    );

    let mut json = serde_json::to_value(&whole).unwrap();
    for verdict in json["verdicts"].as_array_mut().unwrap() {
        verdict.as_object_mut().unwrap().remove("findings").unwrap();
        verdict["depth"] = 1.into();
    }
    let old: Review = serde_json::from_value(json).unwrap();
    assert!(old.is_complete() && old.fits(&game) && !old.is_explained());
    assert!(
        old.verdicts
            .iter()
            .flatten()
            .all(|it| it.fault().or(it.merit()).is_none())
    );

    let resumed = review_game(&game, old, 2, &Stop::new(), |_| {});
    for (resumed, whole) in resumed
        .verdicts
        .iter()
        .flatten()
        .zip(whole.verdicts.iter().flatten())
    {
        assert_eq!((resumed.depth, resumed.findings), (1, whole.findings));
    }
}

#[test]
fn midgame_reasons_are_the_same_on_any_number_of_threads() {
    let game: Game = "d3c3b3b2f5a3a1c1".parse().unwrap();
    let alone = reviewed(&game);
    assert!(
        alone
            .verdicts
            .iter()
            .flatten()
            .any(|it| it.fault().is_some())
    );
    assert_eq!(
        alone,
        review_game(&game, Review::new(&game), 4, &Stop::new(), |_| {})
    );
}
