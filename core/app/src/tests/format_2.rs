//! All that format 2's fixtures hold is on the screens, whether they are opened or restored.

use std::fs;

use reversi_rules::Side;

use super::{fixture, games::in_progress, keeping::listed, rig::Rig};
use crate::{
    Action,
    navigation::Route,
    screen::{Mark, RowContent},
};

/// Six in the evening on 4 March 2026, when the fixtures were made.
const MADE: i64 = 1_772_647_200;

fn on_both(check: impl Fn(&mut Rig)) {
    let [mut opened, mut restored] = [(); 2].map(|()| {
        let mut rig = Rig::new();
        rig.now.wall = MADE;
        rig
    });
    fs::write(
        opened.folder.path().join("reversi.db"),
        fixture("released-2.db"),
    )
    .unwrap();
    opened.restart();
    restored.import(fixture("released-2.reversi-backup"));
    restored.press("confirm cancel");
    for (way, mut rig) in [("opened", opened), ("restored", restored)] {
        println!("{way}");
        assert_eq!((rig.screen().prompt, rig.screen().notice), (None, None));
        check(&mut rig);
    }
}

/// Presses these controls, starting from the game.
fn visit(rig: &mut Rig, ids: &str) {
    rig.send(Action::DismissSheet);
    rig.send(Action::PopTo { depth: 0 });
    rig.press(ids);
}

/// What each row in front says, after its id where it has one.
fn rows(rig: &Rig) -> Vec<String> {
    let screen = rig.screen();
    let front = screen.sheet.as_ref().or(screen.page()).unwrap();
    let said = front.rows().flat_map(|row| match row.clone() {
        RowContent::Link {
            control,
            subtitle,
            value,
            ..
        } => {
            let parts = [control.id].into_iter().chain(subtitle).chain(value);
            vec![parts.collect::<Vec<_>>().join(" | ")]
        }
        RowContent::Card {
            control, subtitle, ..
        } => vec![format!("{} | {subtitle}", control.id)],
        RowContent::Tiles { tiles, .. } => {
            let marked = tiles
                .into_iter()
                .filter(|it| it.selected || it.badge.is_some());
            marked.map(|tile| tile.control.id).collect()
        }
        RowContent::Toggle { control, on, .. } => vec![format!("{}={on}", control.id)],
        RowContent::Choice { options, .. } => {
            let chosen = options.into_iter().filter(|option| option.selected);
            chosen.map(|option| option.control.id).collect()
        }
        RowContent::Field { key, text, .. } => vec![format!("{key}={text}")],
        RowContent::Slider { key, value, .. } => vec![format!("{key}={value}")],
        RowContent::Figures { figures } => figures
            .iter()
            .map(|it| format!("{}={}", it.id, it.value))
            .collect(),
        RowContent::Highlight { heading, text, .. } => vec![format!("{heading} | {text}")],
        RowContent::Paragraph { text, .. } => vec![text],
        RowContent::Line { chart } => vec![chart.spoken],
        _ => Vec::new(),
    });
    said.collect()
}

#[track_caller]
fn assert_shows(rig: &Rig, wanted: &[&str]) {
    let rows = rows(rig);
    for row in wanted {
        assert!(rows.iter().any(|it| it == row), "no {row:?} in {rows:#?}");
    }
}

/// Opens the listed game that has these players.
fn open_game(rig: &mut Rig, players: &str) {
    let index = listed(rig).iter().position(|game| game.0 == players);
    rig.press(&format!("game-{}", index.unwrap() + 1));
}

fn names(rig: &Rig) -> Vec<String> {
    rig.board()
        .seats
        .into_iter()
        .map(|seat| seat.name)
        .collect()
}

#[test]
fn the_games_in_progress_keep_their_clocks_their_undone_moves_and_their_stakes() {
    on_both(|rig| {
        let seats = rig.board().seats.into_iter();
        let clocks: Vec<u32> = seats.map(|seat| seat.clock.unwrap().left_ms).collect();
        assert_eq!(clocks, [395_000, 413_000]);
        assert_eq!(names(rig), ["Zoë", "健"]);
        assert_eq!(rig.cells(|cell| cell.mark == Some(Mark::Last)), "c3");
        let light = rig.cells(|cell| cell.disc == Some(Side::Light));
        assert!(light.starts_with("h8") && light.ends_with("a1"), "{light}");

        visit(rig, "menu other-games");
        assert_eq!(in_progress(rig).len(), 3);
        rig.press("resume-1 redo redo");
        assert_eq!(rig.game().transcript(), "c4e3f6e6");
        visit(rig, "menu other-games resume-2");
        let caption = rig.board().seats.remove(0).caption;
        assert!(caption.contains("948"), "{caption}");
        assert_eq!(names(rig), ["You", "Bot 1450"]);
        visit(rig, "menu other-games resume-3 redo");
        assert_eq!(rig.game().transcript(), "f5d6c3d3c4f4");
        assert_eq!(names(rig), ["You", "Strong"]);
    });
}

#[test]
fn the_rating_and_the_statistics_are_there() {
    on_both(|rig| {
        visit(rig, "menu tab-you");
        assert_shows(
            rig,
            &[
                "Rating about 948 | Down 52 in your last 4 games.",
                "Chart of your rating over 4 games. It fell from 1000 to 948. Its peak was 1175.",
            ],
        );
        rig.press("statistics");
        assert_shows(rig, &["rookie.losses=1", "casual.wins=1", "club.losses=1"]);
        rig.press("back tab-games");
        assert!(format!("{:?}", listed(rig)).contains("44% accurate"));
    });
}

#[test]
fn the_history_keeps_its_collections_notes_variations_and_reviews() {
    on_both(|rig| {
        visit(rig, "menu tab-games");
        assert_eq!(listed(rig).len(), 7);
        for (name, players) in [
            (
                "Harbour Open.pgn",
                &["Hal · Ida", "Ida · Gus", "Gus · Hal"][..],
            ),
            ("Winter Cup.pgn", &["Kit · Jo", "Jo · Kit"]),
        ] {
            let mut controls = rig.screen().controls().into_iter();
            rig.send(controls.find(|it| it.label == name).unwrap().action);
            assert_eq!(
                Vec::from_iter(listed(rig).into_iter().map(|game| game.0)),
                players
            );
            rig.press("back");
        }

        open_game(rig, "Eve · Flo");
        rig.press("first next");
        assert_eq!(
            rig.move_list(),
            [
                "1.f5 2.d6",
                "Perpendicular",
                "(2. f4 e3)",
                "(2. f6 e6: The diagonal, 斜め)",
                "3.c3 4.d3 5.c4"
            ]
        );
        rig.press("variation-2-f6");
        assert_eq!(rig.move_list()[3..], ["3.e6", "The diagonal, 斜め"]);

        visit(rig, "menu tab-games");
        open_game(rig, "Bo · Ana");
        assert_shows(
            rig,
            &["own-side=light", "dark.accuracy=50%", "light.accuracy=49%"],
        );
    });
}

#[test]
fn the_course_the_puzzles_the_drills_and_the_streak_are_there() {
    on_both(|rig| {
        visit(rig, "menu tab-learn");
        assert_shows(
            rig,
            &[
                "daily-puzzle | Solved, 4 days in a row",
                "drills | To try again: 1",
                "puzzles | To try again: 6",
            ],
        );
        rig.press("lessons");
        // The next one, and the finished one.
        assert_eq!(rows(rig), ["lesson-rules", "lesson-corners"]);

        rig.go(Route::Puzzles(None));
        assert_eq!(rig.board().detail, "You have met this one before.");
        rig.press("puzzle-themes");
        assert_shows(
            rig,
            &[
                "puzzle-rating=649",
                "puzzles-solved=2",
                "puzzles-tried=3",
                "drill-empties=11",
            ],
        );

        rig.go(Route::Drills);
        assert_eq!(rows(rig)[..2], ["missed-moves | 1", "drill-opening=Tiger"]);
        rig.press("missed-moves");
        assert_eq!(rig.board().task, "Play the opening: Tiger.");
        assert_eq!(rig.cells(|cell| cell.mark == Some(Mark::Last)), "d6");
    });
}

#[test]
fn the_score_sheet_is_there() {
    on_both(|rig| {
        visit(rig, "menu tab-games add-games score-sheet");
        assert_eq!(names(rig), ["Lee", "Max"]);
        assert_eq!(rig.board().status, "Move 4, a1, is illegal.");
        assert_shows(rig, &["f5 d6 c3 a1 c4"]);
    });
}

#[test]
fn every_setting_is_there() {
    on_both(|rig| {
        assert!(rig.board().face_to_face && rig.board().board.cells[0].name == "h8");
        visit(rig, "menu setup");
        let shown = rows(rig);
        let stored = "dots=false values=true opening-names=false confirm-moves=true face-to-face=true \
                      turned=true appearance=dark board=wood speed=fast sounds=false haptics=false";
        for setting in stored.split(' ') {
            assert!(shown.iter().any(|it| it == setting), "{setting}: {shown:?}");
        }
        rig.press("back resume game-menu share");
        assert_shows(rig, &["share-as=file"]);

        // The player's own name shows only in which side of a new game is taken for theirs.
        rig.import("(;FF[4]GM[2]SZ[8]PB[Bo]PW[Cy];B[fe];W[df])");
        rig.press("review");
        rig.settle();
        assert_shows(rig, &["own-side=dark"]);
    });
}

#[test]
fn new_games_choices_are_there_for_both_kinds_of_opponent() {
    on_both(|rig| {
        assert_eq!(
            rig.machine
                .state
                .cx
                .profile
                .settings
                .new_game
                .players
                .rating,
            1450
        );
        let mut chosen = |ids: &str| {
            rig.press(ids);
            rows(rig).join(" ").replace("new.", "")
        };
        assert_eq!(
            chosen("new-game new-options"),
            "opponent=friend dark-name=Zoë light-name=健 face-to-face=true \
             new-swap start=handicap corners=2 corners-for=light \
             clock=custom minutes=7 light-minutes=7 increment=5"
        );
        assert_eq!(
            chosen("new.level=mine"),
            "level=mine rating=948 player=light rated=true \
             start=random clock=blitz"
        );
        assert_eq!(
            chosen("new.start=handicap new.clock=custom"),
            "level=mine rating=948 player=light \
             start=handicap corners=3 corners-for=light clock=custom minutes=20 light-minutes=20 increment=10"
        );
    });
}
