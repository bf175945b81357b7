//! The app's other pure half: a state gives the screen that shows it.

mod about;
mod board;
pub(crate) mod errors;
mod exercise;
mod game;
mod help;
mod history;
mod menu;
mod new_game;
mod overlays;
mod replay;
mod result;
mod setup;
mod statistics;
mod theme;
mod widgets;
pub(crate) mod words;

use self::widgets::control;
use crate::{
    Action, Screen,
    screen::{Glyph, Page},
    state::{Route, Sheet, State},
};

pub(crate) fn view(state: &State, number: u64) -> Screen {
    let text = state.text();
    let back = if state.is_covered() {
        Some(control(text, "close", Action::Back).glyph(Glyph::Close))
    } else {
        state
            .pages
            .last()
            .map(|_| control(text, "back", Action::Back).glyph(Glyph::Back))
    };
    let pushed = state.pages.iter().map(|route| page(state, route));
    Screen {
        number,
        pages: std::iter::once(game::page(state))
            .chain(pushed)
            .map(Page::with_ids)
            .collect(),
        sheet: state
            .sheet
            .as_ref()
            .map(|sheet| match sheet {
                Sheet::NewGame(choices) => new_game::sheet(state, choices),
                Sheet::Result => result::sheet(state),
                Sheet::Share(_) => history::share_sheet(text, state.settings.share_as),
            })
            .map(Page::with_ids),
        prompt: state
            .question
            .as_ref()
            .map(|question| overlays::prompt(text, question)),
        notice: overlays::notice(text, &state.saving),
        back,
        cues: state.cues.latest().to_vec(),
        theme: theme::theme(state),
        keep_awake: state.pages.is_empty() && state.sheet.is_none() && state.live.in_progress(),
        language: text.tag().to_owned(),
    }
}

fn page(state: &State, route: &Route) -> Page {
    match route {
        Route::Menu => menu::page(state),
        Route::HowToPlay => help::page(state.text()),
        Route::Lessons => exercise::lessons(state),
        Route::History => history::page(state),
        Route::Statistics => statistics::page(state),
        Route::Setup => setup::page(state),
        Route::About => about::page(state.text()),
        Route::Privacy => about::privacy(state.text()),
        Route::Licence(id) => about::licence(state.text(), id),
        Route::Replay(replay) => replay::page(state, replay),
        Route::Exercise(exercise) => exercise::page(state, exercise),
        Route::NoPuzzles => exercise::no_puzzles(state),
    }
}
