//! `Game`, `Engine` and `Store`, as another program would use them.

use std::sync::Arc;

use crate::{
    App, AppConfig, Engine, Game, Opponent, Restored, ReversiError, SavedGame, Score, Store,
};
use reversi_app::Action;
use reversi_model::{Clock, Edit, GameId};
use reversi_rules::{EndCause, Ending, Level, Side};
use reversi_store::Change;
use tempfile::TempDir;

const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";
const ROOKIE: Opponent = Opponent::AtLevel {
    level: Level::Rookie,
    player: Side::Dark,
};
const DATE: i64 = 1_772_323_200;

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path().to_str().unwrap()).unwrap();
    (folder, store)
}

fn new_game(store: &Store, moves: &str, opponent: Opponent) -> SavedGame {
    SavedGame {
        id: store.new_id(),
        game: Arc::new(Game::from_transcript(moves).unwrap()),
        opponent,
        date: DATE,
        dark_name: "Ann".into(),
        light_name: "林".into(),
        ending: None,
    }
}

fn transcripts(games: Result<Vec<SavedGame>, ReversiError>) -> Vec<String> {
    games
        .unwrap()
        .iter()
        .map(|saved| saved.game.transcript())
        .collect()
}

/// A timed game, as only the app can store it.
fn annotated(moves: &str, opponent: reversi_model::Opponent) -> reversi_model::SavedGame {
    let game: reversi_rules::Game = moves.parse().unwrap();
    reversi_model::SavedGame {
        clock: Some(Clock::new(reversi_rules::BySide::both(60_000), 2_000)),
        hints: 2,
        event: "Club night".into(),
        ..reversi_model::SavedGame::new(GameId(7), game, opponent, DATE)
    }
}

#[test]
fn a_game_plays_passes_and_ends() {
    let game = Game::from_transcript("d3c3b3b2f5a3a1").unwrap();
    assert_eq!(game.play("c1").unwrap(), ["b2"]);
    assert_eq!(
        (game.passed(), game.to_move()),
        (Some(Side::Dark), Some(Side::Light))
    );
    assert_eq!(
        (game.legal_moves(), game.count()),
        (vec!["e3".into(), "f6".into()], Score { dark: 8, light: 4 })
    );
    assert!(matches!(
        game.play("z9"),
        Err(ReversiError::IllegalMove { .. })
    ));
    assert!(game.undo() && game.redo() && !game.redo());
    assert_eq!(
        Game::from_position(&game.position()).unwrap().legal_moves(),
        game.legal_moves()
    );
    assert_eq!(
        Game::from_transcript(WIPEOUT).unwrap().result(),
        Some(Score { dark: 64, light: 0 })
    );
}

#[test]
fn an_engine_chooses_scores_and_refuses_a_finished_game() {
    let (engine, game) = (
        Engine::new(),
        Game::from_transcript(&WIPEOUT[..16]).unwrap(),
    );
    assert!(
        game.legal_moves()
            .contains(&engine.choose(&game, Level::Club, 1, 100).unwrap())
    );
    let best = engine.score_moves(&game, 100).unwrap().remove(0);
    assert_eq!((best.square.as_str(), best.score), ("c5", 64.0));
    game.play("c5").unwrap();
    assert!(matches!(
        engine.solve(&game),
        Err(ReversiError::BadPosition { .. })
    ));
}

#[test]
fn stop_ends_an_endless_solve_and_leaves_the_engine_usable() {
    let engine = Engine::new();
    std::thread::scope(|scope| {
        let solving = scope.spawn(|| engine.solve(&Game::new()));
        while !solving.is_finished() {
            engine.stop();
            std::thread::yield_now();
        }
        assert!(matches!(
            solving.join().unwrap(),
            Err(ReversiError::Stopped { .. })
        ));
    });
    let last_move = Game::from_position(&format!("-OX{} X", "X".repeat(61))).unwrap();
    assert_eq!(engine.solve(&last_move), Ok(64));
}

#[test]
fn a_store_reads_beside_an_app_without_touching_its_game() {
    let (folder, store) = empty_store();
    store.save(new_game(&store, "", Opponent::Friend)).unwrap();
    let config = AppConfig {
        data_dir: folder.path().display().to_string(),
        languages: vec![],
        reduce_motion: false,
        seed: None,
        pauses: false,
        think_ms: 50,
    };
    let app = App::open(config, None).unwrap();
    for square in WIPEOUT.parse::<reversi_rules::Game>().unwrap().moves() {
        app.send(Action::Tap {
            square: square.index(),
        });
    }
    let before = app.settle().unwrap();

    assert!(store.saved_game().unwrap().unwrap().undo());
    assert_eq!(
        (
            store.game_count(),
            store.history(0, 9).unwrap()[0].transcript()
        ),
        (Ok(1), WIPEOUT.into())
    );
    assert_eq!(store.statistics(Level::Rookie).unwrap().wins, 0);
    assert_eq!(store.saved_game().unwrap().unwrap().transcript(), WIPEOUT);
    assert_eq!(app.settle().unwrap(), before);
}

#[test]
fn a_game_gives_its_discs_its_moves_and_its_start() {
    let game = Game::from_transcript("f5d6c3").unwrap();
    assert!(game.undo());
    let discs = ["f5", "d6", "c3"].map(|square| game.disc(square).unwrap());
    assert_eq!(discs, [Some(Side::Dark), Some(Side::Light), None]);
    assert!(game.disc("i1").is_err());
    assert_eq!(game.moves(), ["f5", "d6"]);
    assert_eq!(game.undone_moves(), ["c3"]);
    assert_eq!(game.start(), Game::new().position());

    let later = Game::from_position(&game.position()).unwrap();
    later.play("c3").unwrap();
    assert_eq!(later.start(), game.position());
}

#[test]
fn an_engine_plays_a_rating_and_names_the_range_of_them() {
    let (engine, game) = (Engine::new(), Game::from_transcript("f5d6c3").unwrap());
    for rating in [400, 1500, 2800] {
        let square = engine.choose_at_rating(&game, rating, 1).unwrap();
        assert!(game.legal_moves().contains(&square));
        assert_eq!(engine.choose_at_rating(&game, rating, 1), Ok(square));
    }
    for rating in [0, 399, 2801, u32::MAX] {
        let error = engine.choose_at_rating(&game, rating, 1).unwrap_err();
        assert!(matches!(error, ReversiError::BadArgument { .. }));
        assert!(error.to_string().contains("from 400 to 2800"), "{error}");
    }
}

#[test]
fn a_game_is_saved_as_it_goes_and_counts_once() {
    let (_folder, store) = empty_store();
    let saved = new_game(&store, &WIPEOUT[..16], ROOKIE);
    assert!(saved.game.undo());
    for _ in 0..2 {
        store.save(saved.clone()).unwrap();
        assert_eq!(transcripts(store.games_in_progress()), [&WIPEOUT[..14]]);
        assert_eq!(store.open_games().unwrap()[0].undone_moves(), ["f5"]);
    }
    let resumed = store.last_game().unwrap().unwrap();
    assert!(resumed.game.redo() && resumed.game.play("c5").is_ok());
    for _ in 0..2 {
        store.save(resumed.clone()).unwrap();
        assert_eq!(transcripts(store.games(0, 9)), [WIPEOUT]);
        assert!(store.games_in_progress().unwrap().is_empty());
        assert_eq!(store.statistics(Level::Rookie).unwrap().wins, 1);
    }
    store.delete(saved.id).unwrap();
    assert!(store.game(saved.id).unwrap().is_none() && store.last_game().unwrap().is_none());
    assert_eq!(store.statistics(Level::Rookie).unwrap().wins, 0);
}

#[test]
fn a_whole_game_comes_back_as_it_was_saved() {
    let (_folder, store) = empty_store();
    let rated = Opponent::AtRating {
        rating: 1500,
        player: Side::Light,
    };
    let resigned = Ending::new(EndCause::Resignation, Some(Side::Light));
    for opponent in [Opponent::Friend, ROOKIE, rated, Opponent::Imported] {
        for ending in [None, Some(resigned)] {
            let saved = SavedGame {
                ending,
                ..new_game(&store, "f5d6c3", opponent)
            };
            store.save(saved.clone()).unwrap();
            let found = store.game(saved.id).unwrap().unwrap();
            assert_eq!(format!("{found:?}"), format!("{saved:?}"));
            store.save(found).unwrap();
        }
    }
    assert_eq!(store.games_in_progress().unwrap().len(), 3);
    assert_eq!(store.game_count(), Ok(5));
    assert_eq!(store.games(3, 9).unwrap().len(), 2);
    assert_eq!(store.statistics(Level::Rookie).unwrap().losses, 1);
}

#[test]
fn playing_on_keeps_what_the_app_stored() {
    let (folder, store) = empty_store();
    let app = reversi_store::Store::open(folder.path()).unwrap();
    let before = annotated(&WIPEOUT[..14], reversi_model::Opponent::Friend);
    let note = Change::Edit {
        family: before.family,
        edit: Edit::note(&(&before.game).into(), before.game.moves(), "a note"),
    };
    app.commit(&[Change::SaveOpenGame(Box::new(before.clone())), note])
        .unwrap();

    let saved = store.game(7).unwrap().unwrap();
    for square in ["f5", "c5"] {
        saved.game.play(square).unwrap();
        store.save(saved.clone()).unwrap();
    }
    let after = app.game(GameId(7)).unwrap().unwrap();
    assert_eq!(
        app.tree(&after).unwrap().note(before.game.moves()),
        "a note"
    );
    let game = WIPEOUT.parse().unwrap();
    assert_eq!(after, reversi_model::SavedGame { game, ..before });
}

#[test]
fn saving_a_game_of_the_history_changes_nothing() {
    for moves in [WIPEOUT, "f5d6"] {
        for opponent in [
            reversi_model::Opponent::Friend,
            reversi_model::Opponent::Imported,
        ] {
            let (folder, store) = empty_store();
            let app = reversi_store::Store::open(folder.path()).unwrap();
            let before = annotated(moves, opponent);
            app.commit(&[Change::FinishGame(Box::new(before.clone()))])
                .unwrap();
            store.save(store.games(0, 1).unwrap().remove(0)).unwrap();
            assert_eq!(app.games(0, 9).unwrap(), [before]);
            assert_eq!(app.last_game().unwrap(), None);
        }
    }
}

#[test]
fn moves_that_another_program_made_meanwhile_are_kept() {
    let (folder, store) = empty_store();
    let ours = new_game(&store, "f5", Opponent::Friend);
    store.save(ours.clone()).unwrap();

    let other = Store::open(folder.path().to_str().unwrap()).unwrap();
    let theirs = other.last_game().unwrap().unwrap();
    theirs.game.play("d6").unwrap();
    other.save(theirs).unwrap();

    ours.game.play("f6").unwrap();
    store.save(ours).unwrap();
    assert_eq!(transcripts(store.games_in_progress()), ["f5f6", "f5d6"]);
}

#[test]
fn a_game_that_contradicts_itself_or_the_store_is_refused() {
    let (_folder, store) = empty_store();
    let past = new_game(&store, WIPEOUT, ROOKIE);
    store.save(past.clone()).unwrap();
    let fresh = || new_game(&store, "f5", ROOKIE);
    let on_time = |winner| Some(Ending::new(EndCause::Time, winner));
    let opponent = Opponent::AtRating {
        rating: 66_000,
        player: Side::Dark,
    };
    let game = Arc::new(Game::from_position(&fresh().game.position()).unwrap());
    for (saved, cause) in [
        (
            SavedGame {
                opponent,
                ..fresh()
            },
            "from 400 to 2800",
        ),
        (
            SavedGame {
                date: DATE * 1000,
                ..fresh()
            },
            "Unix seconds",
        ),
        (
            SavedGame {
                ending: on_time(None),
                ..fresh()
            },
            "needs a winner",
        ),
        (
            SavedGame {
                ending: on_time(Some(Side::Dark)),
                ..past.clone()
            },
            "takes no ending",
        ),
        (
            SavedGame {
                opponent: Opponent::Friend,
                ..past.clone()
            },
            "take a new id",
        ),
        (
            SavedGame {
                game,
                ..past.clone()
            },
            "take a new id",
        ),
        (
            SavedGame {
                dark_name: "Bo".into(),
                ..past
            },
            "keeps its names",
        ),
    ] {
        let error = store.save(saved).unwrap_err();
        assert!(matches!(error, ReversiError::BadArgument { .. }));
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(store.game_count(), Ok(1));
    assert!(store.last_game().unwrap().is_none());
}

#[test]
fn a_backup_is_merged_once_and_another_file_is_refused() {
    let ((folder, old), (_new_folder, new)) = (empty_store(), empty_store());
    old.save(new_game(&old, WIPEOUT, ROOKIE)).unwrap();
    old.save(new_game(&old, "f5d6", ROOKIE)).unwrap();
    new.save(new_game(&new, WIPEOUT, Opponent::Friend)).unwrap();
    let file = folder.path().join("backup").display().to_string();
    old.back_up(&file).unwrap();
    for added in [1, 0] {
        let restored = Restored {
            games: added,
            games_in_progress: added,
            puzzles: 0,
        };
        assert_eq!(new.restore(&file), Ok(restored));
        assert_eq!(transcripts(new.games_in_progress()), ["f5d6"]);
        assert_eq!(new.game_count(), Ok(2));
    }
    std::fs::write(&file, WIPEOUT).unwrap();
    assert!(matches!(
        new.restore(&file),
        Err(ReversiError::Storage { .. })
    ));
}
