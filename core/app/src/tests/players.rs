//! Several people on one phone.

use reversi_rules::{Level, Side};
use reversi_store::StoreError;

use super::{WIPEOUT, keeping::listed, rig::Rig};
use crate::{
    navigation::{Route, Tab},
    top::Event,
};

/// Adds a player, who is then the one playing. The first player is called Ana.
fn add(rig: &mut Rig, name: &str) {
    rig.go(Route::Tab(Tab::You));
    rig.press("setup add-player");
    rig.set("player-own-name", "Ana");
    rig.set("player-name", name);
    rig.press("save-player");
}

fn switch_to(rig: &mut Rig, number: usize) {
    rig.go(Route::Tab(Tab::Play));
    rig.press(&format!("switch-player player-{number}"));
}

fn names(rig: &Rig) -> Vec<String> {
    let players = rig.machine.state.cx.profile.players.iter();
    players.map(|player| player.name.clone()).collect()
}

/// A parent with a rating, a win, a lesson and a game in progress.
fn parent() -> Rig {
    let mut rig = Rig::new();
    rig.press("menu my-level experience=experienced");
    rig.play(WIPEOUT);
    rig.machine.state.cx.profile.finish_lesson("corners");
    rig.event(Event::Wake);
    rig.go(Route::Challenge(Some(Level::Club)));
    rig.play("f5d6");
    rig
}

/// All that the tabs show of whoever is playing.
fn figures(rig: &mut Rig) -> String {
    let pages = Tab::ALL.map(|tab| {
        rig.go(Route::Tab(tab));
        rig.screen().pages.pop().unwrap().content
    });
    format!("{pages:?}")
}

#[test]
fn one_person_alone_meets_no_player_outside_setup() {
    let mut rig = parent();
    for tab in Tab::ALL {
        rig.go(Route::Tab(tab));
        let mut ids = rig.screen().controls().into_iter().map(|it| it.id);
        assert_eq!(
            ids.find(|id| id.contains("player") && id != "two-players"),
            None
        );
    }
}

#[test]
fn a_child_starts_from_nothing_and_changes_nothing_of_the_parents() {
    let mut rig = parent();
    let before = figures(&mut rig);
    add(&mut rig, "Bo");
    assert_eq!(figures(&mut rig), figures(&mut Rig::new()));
    for _ in 0..3 {
        rig.go(Route::Start {
            level: Some(Level::Rookie),
            player: Side::Light,
        });
        rig.play(WIPEOUT);
    }
    rig.restart();
    assert_eq!(
        (rig.stats(Level::Rookie).losses, rig.ratings()),
        (3, vec![])
    );
    switch_to(&mut rig, 1);
    assert_eq!(figures(&mut rig), before);
    assert_eq!(rig.game().transcript(), "f5d6");
}

#[test]
fn every_tab_switches_player_in_two_taps_and_stays_in_front() {
    let mut rig = Rig::new();
    add(&mut rig, "Bo");
    for (tab, number) in Tab::ALL.into_iter().zip([1, 2, 1, 2]) {
        rig.go(Route::Tab(tab));
        let place = rig.place();
        rig.press(&format!("switch-player player-{number}"));
        assert_eq!(
            rig.machine.state.cx.profile.player().name,
            ["Ana", "Bo"][number - 1]
        );
        assert_eq!(rig.place(), place);
    }
}

#[test]
fn a_player_is_renamed_but_not_to_nothing_or_to_anothers_name() {
    let mut rig = Rig::new();
    add(&mut rig, "Bo");
    rig.press("switch-player edit-player");
    for refused in ["", "  ", " Ana ", "ana"] {
        rig.set("player-name", refused);
        assert!(!rig.offers("save-player"), "{refused}");
    }
    rig.set("player-name", "Zoë \"';--");
    assert!(!rig.offers("animal=cat"));
    rig.press("animal=frog save-player");
    rig.restart();
    assert_eq!(names(&rig), ["Ana", "Zoë \"';--"]);
    assert_eq!(rig.machine.state.cx.profile.player().animal, "frog");
}

#[test]
fn deleting_a_player_asks_first_and_takes_only_what_is_theirs() {
    let mut rig = parent();
    let before = figures(&mut rig);
    add(&mut rig, "Bo");
    rig.go(Route::Challenge(Some(Level::Rookie)));
    rig.play(WIPEOUT);
    rig.go(Route::Tab(Tab::You));
    rig.press("switch-player edit-player delete-player");
    assert_eq!(rig.screen().prompt.unwrap().title, "Delete Bo?");
    rig.press("cancel");
    assert_eq!(names(&rig).len(), 2);
    rig.press("delete-player confirm");
    assert!(!rig.offers("switch-player"));
    assert_eq!(figures(&mut rig), before);
    rig.restart();
    assert_eq!(figures(&mut rig), before);
}

#[test]
fn a_game_between_two_players_is_listed_for_both() {
    let mut rig = Rig::new();
    add(&mut rig, "Bo");
    rig.go(Route::NewGame);
    rig.press("new.opponent=friend new.with-1 start");
    assert!(rig.board().seats.iter().all(|seat| seat.portrait.is_some()));
    rig.play(WIPEOUT);
    for number in [1, 2] {
        switch_to(&mut rig, number);
        rig.press("tab-games");
        assert_eq!(listed(&rig).remove(0).0, "Bo · Ana");
    }
}

#[test]
fn nobody_is_switched_to_while_a_move_is_unsaved() {
    let mut rig = Rig::new();
    add(&mut rig, "Bo");
    rig.go(Route::Challenge(None));
    rig.press("start");
    rig.machine.storage.failing_writes = Some(StoreError::DiskFull);
    rig.play("f5");
    switch_to(&mut rig, 1);
    assert_eq!(rig.screen().prompt.unwrap().body, "The disk is full.");
    rig.machine.storage.failing_writes = None;
    rig.wait();
    rig.restart();
    assert_eq!(rig.machine.state.cx.profile.player().name, "Bo");
    assert_eq!(rig.game().transcript(), "f5");
}

#[test]
fn a_backup_brings_every_player_to_a_new_phone_without_a_question() {
    let mut old = parent();
    let parents = figures(&mut old);
    add(&mut old, "Bo");
    old.go(Route::Challenge(Some(Level::Rookie)));
    old.play(WIPEOUT);
    old.rematch();
    old.play("f5f6");
    let childs = figures(&mut old);

    let mut new = Rig::new();
    new.import(old.backup());
    new.press("confirm cancel");
    assert_eq!(names(&new), ["Ana", "Bo"]);
    for (number, wanted) in [(1, parents), (2, childs)] {
        switch_to(&mut new, number);
        assert_eq!(figures(&mut new), wanted);
    }
}

#[test]
fn a_strangers_backup_joins_the_player_or_becomes_another_as_they_say() {
    for (answer, players, games) in [("same-1", 1, 2), ("identify-another", 2, 1)] {
        let (mut here, mut there) = (parent(), Rig::against(Level::Rookie, Side::Dark));
        there.play(WIPEOUT);
        here.import(there.backup());
        here.press(&format!("confirm {answer} cancel"));
        // The answer is remembered.
        here.import(there.backup());
        here.press("confirm cancel");
        here.go(Route::Tab(Tab::Games));
        assert_eq!((names(&here).len(), listed(&here).len()), (players, games));
    }
}

#[test]
fn a_database_destroyed_during_play_keeps_the_players_and_whose_game_it_is() {
    let mut rig = parent();
    add(&mut rig, "Bo");
    rig.go(Route::Challenge(Some(Level::Rookie)));
    rig.play("f5d6");
    rig.machine.storage.rest();
    std::fs::write(rig.folder.path().join("reversi.db"), "gone").unwrap();
    rig.play("c3");
    assert_eq!(rig.screen().prompt.unwrap().title, "Your data was damaged");
    rig.restart();
    assert_eq!(names(&rig), ["Ana", "Bo"]);
    assert_eq!(rig.machine.state.cx.profile.player().name, "Bo");
    assert_eq!(rig.game().transcript(), "f5d6c3");
}

#[test]
fn a_new_player_is_named_on_the_board_and_is_offered_the_first_lesson() {
    let mut rig = parent();
    add(&mut rig, "Bo");
    rig.press("next-lesson");
    assert_eq!(rig.screen().page().unwrap().title, "The rules");
    rig.go(Route::Game);
    assert_eq!(rig.screen().board().unwrap().seats[0].name, "Bo");
}

#[test]
fn only_a_game_that_can_be_played_on_invites_play() {
    let glyph = |rig: &mut Rig| {
        rig.go(Route::Tab(Tab::Play));
        let mut controls = rig.screen().controls().into_iter();
        controls.find(|it| it.id == "resume").unwrap().glyph
    };
    let mut rig = Rig::friends();
    assert_eq!(glyph(&mut rig), None);
    rig.go(Route::Game);
    rig.play(WIPEOUT);
    assert_eq!(glyph(&mut rig), Some(crate::screen::Glyph::Next));
}

#[test]
fn each_player_goes_by_their_own_name_in_imported_games() {
    let own_name = |rig: &Rig| rig.machine.state.cx.profile.own_name().to_owned();
    let mut rig = Rig::new();
    rig.set("own-name", "Ana Lee");
    add(&mut rig, "Bo");
    assert_eq!(own_name(&rig), "");
    rig.import("[Black \"Ana Lee\"] [White \"Bo Lee\"] 1. f5 d6");
    rig.press("review");
    rig.settle();
    rig.press("own-side=light");
    rig.restart();
    assert_eq!(own_name(&rig), "Bo Lee");
    switch_to(&mut rig, 1);
    assert_eq!(own_name(&rig), "Ana Lee");
}

/// Bo has beaten Ana, and their rematch is under way.
fn in_a_rematch() -> Rig {
    let mut rig = Rig::new();
    add(&mut rig, "Bo");
    rig.press("tab-play two-players new.with-1 start");
    rig.play(WIPEOUT);
    rig.rematch();
    rig.play(&WIPEOUT[..4]);
    rig
}

fn seats(rig: &mut Rig) -> Vec<String> {
    rig.go(Route::Game);
    let seats = rig.board().seats.into_iter();
    seats
        .map(|it| format!("{} {}", it.name, it.caption))
        .collect()
}

fn games_of(rig: &mut Rig, number: usize) -> Vec<String> {
    switch_to(rig, number);
    rig.go(Route::Tab(Tab::Games));
    listed(rig).into_iter().map(|it| it.0).collect()
}

#[test]
fn a_renamed_player_keeps_their_games_and_their_score_also_through_a_restore() {
    let mut rig = in_a_rematch();
    let backup = rig.backup();
    rig.press("menu switch-player edit-player");
    rig.set("player-name", "Zoë");
    rig.press("save-player");
    assert_eq!(seats(&mut rig), ["Ana 0 wins", "Zoë 1 win"]);
    let pair = &rig.machine.state.cx.profile.settings.new_game.players;
    assert_eq!(pair.dark_name, "Zoë");
    rig.restore(backup);
    rig.restart();
    assert_eq!(seats(&mut rig), ["Ana 0 wins", "Zoë 1 win"]);
    rig.play(&WIPEOUT[4..]);
    rig.go(Route::NewGame);
    rig.press("new.with-1 start");
    assert_eq!(seats(&mut rig), ["Zoë 1 win", "Ana 1 win"]);
    rig.play(WIPEOUT);
    for number in [1, 2] {
        assert_eq!(
            games_of(&mut rig, number),
            ["Zoë · Ana", "Ana · Zoë", "Zoë · Ana"]
        );
    }
}

#[test]
fn a_deleted_player_comes_back_with_a_game_that_went_on_but_does_not_take_the_phone() {
    for rest in [&WIPEOUT[4..6], &WIPEOUT[4..]] {
        let mut rig = in_a_rematch();
        let backup = rig.backup();
        rig.play(rest);
        rig.go(Route::Tab(Tab::Play));
        rig.press("switch-player edit-player delete-player confirm");
        rig.restart();
        rig.restore(backup);
        assert_eq!(rig.machine.state.cx.profile.player().name, "Ana");
        let finished = games_of(&mut rig, 2).len();
        assert_eq!(finished + rig.machine.state.cx.profile.open_games.len(), 2);
    }
}

#[test]
fn two_players_asks_who_unless_the_player_is_one_of_the_last_two_who_keep_their_colours() {
    let mut rig = in_a_rematch();
    switch_to(&mut rig, 1);
    rig.press("more-options new.with-1 start");
    assert_eq!(seats(&mut rig), ["Bo 1 win", "Ana 0 wins"]);
    rig.press("menu two-players");
    assert_eq!(rig.screen().sheet, None);
    add(&mut rig, "Cy");
    rig.press("tab-play two-players");
    assert!(rig.offers("new.with-2"));
}
