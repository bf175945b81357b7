//! Puzzles and drills. Each page is a [`Session`]: a series of exercises, one after the other.

mod daily;
mod drills;
mod endgames;
mod line;
mod openings;
mod puzzles;
mod repertoire;
mod searched;
mod session;
mod themes;

use reversi_coach::Theme;
use reversi_rules::{Game, Side};

pub(crate) use self::drills::DrillList;
use self::session::Session;
use super::{
    asked::Asked,
    exercise::{Attempt, Exercise, onward},
    marks::Marks,
};
use crate::{navigation::AnyPage, shared::Context};

pub(crate) fn puzzles(cx: &mut Context, theme: Option<Theme>) -> impl AnyPage {
    Session::open(cx, puzzles::Puzzles::about(theme))
}

pub(crate) fn daily_puzzle(cx: &mut Context) -> impl AnyPage {
    Session::open(cx, daily::Daily::of(cx.system.today()))
}

pub(crate) fn endgame_drill(cx: &mut Context) -> impl AnyPage {
    Session::open(cx, endgames::Endgames::with(cx.profile.drills.empties))
}

pub(crate) fn opening_drill(cx: &mut Context, game: Game) -> Option<impl AnyPage> {
    Some(Session::open(cx, openings::Opening::of(game)?))
}

pub(crate) fn missed_moves(cx: &mut Context) -> impl AnyPage {
    Session::open(cx, openings::MissedMoves::default())
}

pub(crate) fn repertoire_drill(cx: &mut Context, side: Side) -> Option<impl AnyPage> {
    cx.profile.repertoire.all(side).next()?;
    Some(Session::open(cx, repertoire::Lines(side)))
}
