//! Opening and closing pages, and answering prompts.

use std::mem::discriminant;

use reversi_store::Change;

use super::{Effects, loaded, new_game, replay};
use crate::{
    Destination,
    event::{Effect, Query},
    state::{Question, Route, State},
};

pub(super) fn open(state: &mut State, destination: Destination) -> Effects {
    let (route, load) = match destination {
        Destination::Menu => (Route::Menu, None),
        Destination::HowToPlay => (Route::HowToPlay, None),
        Destination::Lessons => (Route::Lessons, None),
        // The first puzzle takes this page's place once the player's own have been read.
        Destination::Puzzles => (Route::NoPuzzles, Some(Effect::Load(Query::Puzzles))),
        Destination::History => (Route::History, Some(loaded::history_page(state, 0))),
        Destination::Statistics => (Route::Statistics, Some(Effect::Load(Query::Statistics))),
        Destination::Setup => (Route::Setup, None),
        Destination::About => (Route::About, None),
        Destination::Privacy => (Route::Privacy, None),
    };
    let mut effects = push(state, route);
    effects.extend(load);
    effects
}

/// Opens a page. One of its kind that is already open is closed first, with those above it, so a
/// double tap opens one page and ids stay unique.
pub(super) fn push(state: &mut State, route: Route) -> Effects {
    let kind = |route: &Route| match route {
        Route::Exercise(_) => discriminant(&Route::NoPuzzles),
        other => discriminant(other),
    };
    let depth = state
        .pages
        .iter()
        .position(|page| kind(page) == kind(&route));
    let mut effects = replay::save_unfinished_review(state);
    effects.extend(pop_to(state, depth.unwrap_or(state.pages.len())));
    state.sheet = None;
    state.pages.push(route);
    effects
}

pub(super) fn back(state: &mut State) -> Effects {
    if state.question.take().is_some() || state.sheet.take().is_some() {
        return Vec::new();
    }
    pop_to(state, state.pages.len().saturating_sub(1))
}

pub(super) fn pop_to(state: &mut State, depth: usize) -> Effects {
    if depth >= state.pages.len() {
        return Vec::new();
    }
    let effects = replay::save_unfinished_review(state);
    state.pages.truncate(depth);
    effects
}

pub(super) fn confirm(state: &mut State) -> Effects {
    let change = match state.question.take() {
        Some(Question::Discard(record)) => return new_game::begin(state, record),
        Some(Question::DeleteGame(id)) => {
            state.pages.pop_if(|page| matches!(page, Route::Replay(_)));
            Change::DeleteGame(id)
        }
        Some(Question::ResetStatistics) => Change::ResetStatistics,
        Some(Question::Tell { .. }) | None => return Vec::new(),
    };
    let mut effects = vec![Effect::Save(vec![change])];
    effects.extend(loaded::refresh(state));
    effects
}
