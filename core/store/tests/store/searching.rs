//! Finding games.

use std::cmp::Ordering;

use reversi_model::{CollectionId, GameId, SavedGame};
use reversi_rules::{BySide, Game, Position, Side};
use reversi_store::{Change, Deletion, Numbered, OwnResults, Search, Store};

use crate::samples::*;

#[test]
fn names_are_found_in_any_case_and_without_accents_in_both_files() {
    let played = |id, dark, event: &str| SavedGame {
        names: BySide {
            dark,
            light: "50%_\\",
        }
        .map(String::from),
        event: event.into(),
        year: Some(2000 + id as u16),
        ..imported(id, &DRAW[..2 * id as usize])
    };
    let games = [
        played(1, "Zoë Groß", "Open"),
        played(2, "ΟΔΥΣΣΕΑΣ", "Łódź"),
        played(3, "ZOE", ""),
    ];
    for bytes in [SMALL, LARGE] {
        let (_device, store) = Device::with(&[finish(9, WIPEOUT)]);
        import(&store, &source(1, "Århus", bytes), &games).unwrap();
        store.commit(&[note(1, "f5", "in both files")]).unwrap();
        let found = |search| {
            Vec::from_iter(
                store
                    .search(&search, 0, 9)
                    .unwrap()
                    .games
                    .iter()
                    .map(|it| it.id.0),
            )
        };
        let player = |text: &str| {
            found(Search {
                player: text.into(),
                ..Search::default()
            })
        };
        let event = |text: &str| {
            found(Search {
                event: text.into(),
                ..Search::default()
            })
        };
        assert_eq!([player("zoe"), player(" ZOË ")], [[3, 1]; 2]);
        assert_eq!([player("gross"), player("οδυσσέας")], [[1], [2]]);
        assert_eq!(
            [player("%_\\"), player("z%s"), player("z_e")],
            [vec![3, 2, 1], vec![], vec![]]
        );
        assert_eq!(
            [event("lodz"), event("OPEN"), event("arhus")],
            [vec![2], vec![1], vec![3, 2, 1]]
        );
        let text = |text: &str| {
            found(Search {
                text: text.into(),
                ..Search::default()
            })
        };
        assert_eq!(
            [text("ZOË"), text("lodz"), text("arhus"), text("nobody")],
            [vec![3, 1], vec![2], vec![3, 2, 1], vec![]]
        );
        assert_eq!(
            found(Search {
                years: Some(2002..=2002),
                ..Search::default()
            }),
            [2]
        );
        let reached = vec![vec!["f5d6".parse::<Game>().unwrap().position()]];
        assert_eq!(
            found(Search {
                reached,
                years: Some(2003..=2009),
                ..Search::default()
            }),
            [3]
        );
    }
}

#[test]
fn continuations_count_the_games_with_a_known_side_and_read_no_notes() {
    let (device, store) = Device::with(&[finish(1, WIPEOUT), finish(2, DRAW), note(1, "e6", "a")]);
    import(&store, &source(1, "a", LARGE), &file_of(3..6)).unwrap();
    let lost = SavedGame {
        own_side: Some(Side::Light),
        ..imported(3, WIPEOUT)
    };
    store.commit(&[Change::Annotate(lost.into())]).unwrap();
    device.sql("UPDATE lines SET moves = 'damaged'");
    let expected = OwnResults {
        wins: 1,
        draws: 1,
        losses: 1,
    };
    let found = store.continuations(Position::START).unwrap();
    assert_eq!(Vec::from_iter(found.into_values()), [expected; 4]);
    assert_eq!(
        (transcripts(&store).len(), store.take_recovery()),
        (5, None)
    );
}

fn between(id: i64, dark: &str, light: &str, moves: &str) -> SavedGame {
    SavedGame {
        names: BySide { dark, light }.map(String::from),
        ..imported(id, moves)
    }
}

fn ids(store: &Store, search: Search) -> Vec<i64> {
    let mut ids = Vec::from_iter(
        store
            .search(&search, 0, 99)
            .unwrap()
            .games
            .iter()
            .map(|it| it.id.0),
    );
    ids.sort();
    ids
}

fn by(player: &str) -> Search {
    Search {
        player: player.into(),
        ..Search::default()
    }
}

#[test]
fn a_name_is_found_in_any_order_and_script_and_its_spellings_are_one_person() {
    let (_device, store) = Device::with(&[]);
    let games = [
        between(1, "Varga Ilona", "高梨 悠介", WIPEOUT),
        between(2, "O’Brien Seán", "VARGA, Ilona", WIPEOUT),
        between(3, "Ilona Sæther", "Varga Péter", DRAW),
        between(4, "Иванов Пётр", "タナカ", DRAW),
        between(5, "이민지", "Alvarga Ilona", DRAW),
    ];
    import(&store, &source(1, "a", LARGE), &games).unwrap();
    for (typed, found) in [
        ("ilona varga", &[1, 2, 5][..]),
        ("var ilo", &[1, 2, 5]),
        ("悠介 高梨", &[1]),
        ("高梨悠介", &[1]),
        ("sean obrien", &[2]),
        ("saether", &[3]),
        ("петр ИВАНОВ", &[4]),
        ("たなか", &[4]),
        ("ﾀﾅｶ", &[4]),
        ("이미", &[5]),
    ] {
        assert_eq!(ids(&store, by(typed)), found, "{typed}");
    }
    let ilona = Search {
        is_whole_name: true,
        ..by("Ilona Varga")
    };
    let with = |side, result| {
        ids(
            &store,
            Search {
                side,
                result,
                ..ilona.clone()
            },
        )
    };
    assert_eq!(
        [with(None, None), with(Some(Side::Light), None)],
        [vec![1, 2], vec![2]]
    );
    assert_eq!(
        [Ordering::Greater, Ordering::Less].map(|it| with(None, Some(it))),
        [[1], [2]]
    );
    assert_eq!(with(Some(Side::Dark), Some(Ordering::Less)).len(), 0);

    let players = store.suggestions("varg", 9).unwrap().players;
    assert_eq!(
        Vec::from_iter(players.iter().map(|it| (&*it.name, it.games))),
        [("Varga Ilona", 2), ("Varga Péter", 1), ("Alvarga Ilona", 1)]
    );
}

#[test]
fn a_search_follows_every_change_made_here_or_by_another_process() {
    let (device, store) = Device::with(&[]);
    let games = [1, 2, 3].map(|id| between(id, "Ann", "Bo", WIPEOUT));
    import(&store, &source(1, "a", LARGE), &games).unwrap();
    assert_eq!(ids(&store, by("ann")), [1, 2, 3]);
    let other = device.open();
    other.delete(Deletion::Game(GameId(2))).unwrap();
    assert_eq!(ids(&store, by("ann")), [1, 3]);
    other
        .commit(&[
            note(1, "e6", "now in both files"),
            Change::FinishGame(between(4, "Cy", "Ann", DRAW).into()),
        ])
        .unwrap();
    assert_eq!(ids(&store, by("ann")), [1, 3, 4]);
    assert_eq!(store.suggestions("ann", 9).unwrap().players[0].games, 3);
}

#[test]
fn numbers_complete_a_game_and_the_latest_list_names_them_whenever_it_comes() {
    let (_device, store) = Device::with(&[]);
    import(&store, &source(1, "WTH_2024.wtb", LARGE), &file_of([1, 2])).unwrap();
    let name = |name: &str, made| {
        let list = store.import(&source(2, "list", SMALL), |it| {
            it.add_name(Numbered::Player, 7, name, Some(made))
        });
        assert_eq!(list.unwrap().names, 1);
    };
    name("Varga Ilona", 2_000);
    let archive = || {
        let games = [
            (1, [7, 8, 9]),
            (2, [8, 7, 9]),
            (2, [7, 6, 9]),
            (2, [7, 6, 9]),
        ];
        let counts = store.import(&source(CollectionId::WTHOR.0, "WTHOR", SMALL), |importer| {
            (games.iter()).try_for_each(|&(id, numbers)| {
                importer.add_numbered(imported(id, WIPEOUT), numbers)
            })
        });
        counts.map(|it| (it.added, it.known)).unwrap()
    };
    assert_eq!([archive(), archive()], [(1, 3), (0, 4)]);
    name("Varga I", 1_000);
    assert_eq!(ids(&store, by("ilona")).len(), 3);
    name("Kiss Ilona", 3_000);
    assert_eq!(
        store.game(GameId(2)).unwrap().unwrap().names.light,
        "Kiss Ilona"
    );
    assert_eq!(
        (ids(&store, by("varga")), store.game_count().unwrap()),
        (vec![], 3)
    );
}
