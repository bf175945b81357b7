//! The ways to a route that pages of several features offer.

use reversi_rules::Side;

use super::{Route, Tab};
use crate::{
    profile::animal_of,
    screen::{Control, Glyph, Page, PageSection, Portrait, RowContent},
    shared::{
        Context,
        widgets::{control, labelled, list},
        words,
    },
    text::{Text, t},
};

pub(crate) fn tab(text: &Text, tab: Tab) -> Control {
    let (id, glyph) = match tab {
        Tab::Play => ("tab-play", Glyph::Play),
        Tab::Learn => ("tab-learn", Glyph::Lesson),
        Tab::Games => ("tab-games", Glyph::History),
        Tab::You => ("tab-you", Glyph::Person),
    };
    control(text, id, Route::Tab(tab)).glyph(glyph)
}

/// A tab's first page. Its bar leads to Setup, and to the players once there are several.
pub(crate) fn tab_page(
    cx: &Context,
    which: Tab,
    sections: impl IntoIterator<Item = PageSection>,
) -> Page {
    let (text, player) = (cx.text(), cx.profile.player());
    let label = t!(text, "switch-player", name = words::person(text, player));
    let players = labelled("switch-player", label, Route::Players).portrait(animal_of(player).1);
    let players = cx.profile.has_several_players().then_some(players);
    let setup = control(text, "setup", Route::Setup).glyph(Glyph::Setup);
    Page {
        toolbar: players.into_iter().chain([setup]).collect(),
        ..list(text, &tab(text, which).id, sections)
    }
}

pub(crate) fn add_player(text: &Text) -> Control {
    control(text, "add-player", Route::EditPlayer(None)).glyph(Glyph::Add)
}

pub(crate) fn my_level(text: &Text) -> Control {
    control(text, "my-level", Route::MyLevel).portrait(Portrait::Rated)
}

pub(crate) fn new_game(text: &Text) -> Control {
    (control(text, "new-game", Route::NewGame).glyph(Glyph::NewGame)).key('n')
}

pub(crate) fn how_to_play(text: &Text) -> Control {
    control(text, "how-to-play", Route::HowToPlay).glyph(Glyph::Help)
}

pub(crate) fn lessons(text: &Text) -> Control {
    control(text, "lessons", Route::Lessons).glyph(Glyph::Lesson)
}

pub(crate) fn puzzles(text: &Text) -> Control {
    control(text, "puzzles", Route::Puzzles(None)).glyph(Glyph::Puzzle)
}

/// It opens on the colour with more moves due, or else with more moves.
pub(crate) fn repertoire(cx: &Context) -> RowContent {
    let (text, profile, now) = (cx.text(), &cx.profile, cx.system.now.wall);
    let load = |side| {
        (
            profile.due_moves(side, now),
            profile.repertoire.all(side).count(),
        )
    };
    let (dark, light) = (load(Side::Dark), load(Side::Light));
    let side = if light > dark {
        Side::Light
    } else {
        Side::Dark
    };
    let subtitle = match dark.0 + light.0 {
        0 => t!(text, "repertoire-brief"),
        count => t!(text, "repertoire-due", count),
    };
    let open = control(text, "repertoire", Route::Repertoire(side, Vec::new()));
    open.glyph(Glyph::List).link(Some(subtitle), None)
}
