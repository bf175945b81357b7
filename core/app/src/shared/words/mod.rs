//! Phrases that are both drawn and announced.

mod coach;
mod errors;
mod names;

use reversi_model::{Computer, Opponent, Player, SavedGame};
use reversi_rules::{EndCause, Game, Level, Ply, Position, Score, Side, Square};

pub(crate) use self::{
    coach::{grade, loss},
    errors::{cause, omission, unreadable},
    names::{isolated, plain, plain_text},
};
use super::Context;
use crate::{
    profile::{UNNAMED, animal_of},
    screen::{Glyph, Portrait},
    text::{Text, t},
};

pub(crate) fn side(text: &Text, side: Side) -> String {
    t!(text, &format!("side-{side}"))
}

pub(crate) fn disc_glyph(side: Side) -> Glyph {
    match side {
        Side::Dark => Glyph::DarkDisc,
        Side::Light => Glyph::LightDisc,
    }
}

pub(crate) fn level(text: &Text, level: Level) -> String {
    t!(text, &format!("level-{level}"))
}

/// How hard a level is, in a word or two.
pub(crate) fn difficulty(text: &Text, level: Level) -> String {
    t!(text, &format!("level-{level}-difficulty"))
}

pub(crate) fn level_portrait(level: Level) -> Portrait {
    match level {
        Level::Rookie => Portrait::Rookie,
        Level::Casual => Portrait::Casual,
        Level::Club => Portrait::Club,
        Level::Strong => Portrait::Strong,
        Level::Master => Portrait::Master,
    }
}

pub(crate) fn portrait(computer: Computer) -> Portrait {
    match computer {
        Computer::Level(level) => level_portrait(level),
        Computer::Rating(_) => Portrait::Rated,
    }
}

/// The name of a player of this phone. One who has given none goes by their animal.
pub(crate) fn person(text: &Text, player: &Player) -> String {
    match player.name.as_str() {
        "" => t!(text, &format!("animal-{}", animal_of(player).0)),
        name => isolated(name),
    }
}

/// Every screen reader pauses at a comma, whatever its language.
pub(crate) fn spoken_list(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts).join(", ")
}

/// The name that a player typed, or that a file gave.
fn given_name(game: &SavedGame, side: Side) -> Option<String> {
    Some(game.names[side].as_str())
        .filter(|name| !name.is_empty() && !UNNAMED.contains(name))
        .map(isolated)
}

pub(crate) fn computer(text: &Text, which: Computer) -> String {
    match which {
        Computer::Level(named) => level(text, named),
        Computer::Rating(rating) => t!(text, "rated-name", rating = rating),
    }
}

/// Who plays a side.
pub(crate) fn player(text: &Text, game: &SavedGame, which: Side) -> String {
    match game.opponent {
        Opponent::Computer { player, .. } if player == which => t!(text, "player-you"),
        Opponent::Computer { computer: it, .. } => computer(text, it),
        Opponent::Friend | Opponent::Imported => {
            given_name(game, which).unwrap_or_else(|| side(text, which))
        }
    }
}

/// Who a game is against: the computer, or else both players, in the order of [`own_score`].
pub(crate) fn opponents(text: &Text, game: &SavedGame) -> String {
    if let Some(it) = game.opponent.computer() {
        return computer(text, it);
    }
    let own = game.own_side.unwrap_or(Side::Dark);
    let [dark, light] = [own, !own].map(|side| player(text, game, side));
    t!(text, "history-players", dark, light)
}

/// A score with the player's own discs first, or else Dark's.
pub(crate) fn own_score(game: &SavedGame, discs: Score) -> String {
    let own = game
        .opponent
        .player()
        .or(game.own_side)
        .unwrap_or(Side::Dark);
    score(discs.of(own), discs.of(!own))
}

/// Whose turn it is.
pub(crate) fn turn(text: &Text, game: &SavedGame) -> String {
    let side = game.game.position().side();
    match (game.opponent, given_name(game, side)) {
        (Opponent::Computer { player, .. }, _) if player == side => t!(text, "status-your-move"),
        (
            Opponent::Computer {
                computer: which, ..
            },
            _,
        ) => {
            t!(text, "status-thinking", level = computer(text, which))
        }
        (_, Some(name)) => t!(text, "status-named-move", name = name),
        (_, None) => t!(text, "status-side-move", side = side.name()),
    }
}

/// The day of a moment, if the moment is known.
pub(crate) fn date(cx: &Context, seconds: i64) -> Option<String> {
    let day = cx.system.day(seconds)?;
    Some(t!(
        cx.text(),
        "date",
        year = day.year(),
        month = day.month(),
        day = day.day()
    ))
}

/// Whose turn it is, after the other side's pass if there was one.
pub(crate) fn after_pass(text: &Text, game: &Game, turn: String) -> String {
    match game.passed() {
        Some(side) => t!(text, "status-passed", side = side.name(), turn = turn),
        None => turn,
    }
}

/// Who has just passed, as their seat names them, and why.
pub(crate) fn pass(text: &Text, game: &SavedGame, turn: String) -> Option<(String, String)> {
    let side = game.game.passed()?;
    let name = (game.opponent.computer_at(side))
        .map_or(given_name(game, side), |it| Some(computer(text, it)));
    Some(match name {
        _ if game.opponent.player() == Some(side) => (
            t!(text, "status-you-passed", turn = turn),
            t!(text, "detail-you-passed"),
        ),
        Some(name) => (
            t!(
                text,
                "status-named-passed",
                name = name.as_str(),
                turn = turn
            ),
            t!(text, "detail-named-no-move", name = name),
        ),
        None => (
            after_pass(text, &game.game, turn),
            t!(text, "detail-no-move", side = side.name()),
        ),
    })
}

/// How a game stands, then its date if it has one.
pub(crate) fn dated(cx: &Context, outcome: String, seconds: i64) -> String {
    let Some(date) = date(cx, seconds) else {
        return outcome;
    };
    t!(
        cx.text(),
        "history-subtitle",
        date = date,
        outcome = outcome
    )
}

pub(crate) fn spaced(moves: &[Square]) -> String {
    Vec::from_iter(moves.iter().map(Square::to_string)).join(" ")
}

pub(crate) fn score(first: u8, second: u8) -> String {
    format!("{first}–{second}")
}

/// A number of discs, whole and with its sign.
pub(crate) fn signed(discs: f32) -> String {
    match discs.round() as i32 {
        0 => "0".into(),
        ahead @ 1.. => format!("+{ahead}"),
        behind => format!("−{}", -behind),
    }
}

/// A move's value, behind `≈` unless it is exact.
pub(crate) fn value(discs: f32, is_exact: bool) -> String {
    format!("{}{}", if is_exact { "" } else { "≈" }, signed(discs))
}

pub(crate) fn percent(part: u32, whole: u32) -> u32 {
    (100.0 * f64::from(part) / f64::from(whole.max(1))).round() as u32
}

/// A square, with the name of the opening that playing it would make.
pub(crate) fn opening_move(position: Position, square: Square) -> String {
    let name = position
        .play(square)
        .ok()
        .and_then(reversi_coach::opening_at);
    name.map_or_else(|| square.to_string(), |name| format!("{square} · {name}"))
}

/// Who won a game and, if its moves do not say, how.
pub(crate) fn outcome(text: &Text, game: &SavedGame) -> Option<String> {
    let winner = game
        .is_finished()
        .then(|| winning(text, game, game.winner()))?;
    Some(match game.ending.map(|ending| ending.cause) {
        Some(EndCause::Resignation) => t!(text, "won-by-resignation", winner = winner),
        Some(EndCause::Time) => t!(text, "won-on-time", winner = winner),
        _ => winner,
    })
}

fn winning(text: &Text, game: &SavedGame, winner: Option<Side>) -> String {
    let Some(side) = winner else {
        return t!(text, "winner-none");
    };
    match game.opponent {
        Opponent::Computer { player, .. } if player == side => t!(text, "winner-you"),
        Opponent::Computer {
            computer: which, ..
        } => {
            t!(text, "winner-named", name = computer(text, which))
        }
        _ => match given_name(game, side) {
            Some(name) => t!(text, "winner-named", name = name),
            None => t!(text, "winner-side", side = side.name()),
        },
    }
}

/// The winner and the final score, the winner's first.
pub(crate) fn result(text: &Text, game: &SavedGame, last: Score) -> String {
    let ordered = score(last.dark.max(last.light), last.dark.min(last.light));
    t!(
        text,
        "status-result",
        winner = winning(text, game, last.winner()),
        score = ordered
    )
}

/// A move for a screen reader: where, what it flipped, and the count.
pub(crate) fn move_made(text: &Text, ply: &Ply) -> String {
    let flipped: Vec<String> = ply.flips().iter().map(String::from).collect();
    let count = ply.after.count();
    t!(
        text,
        "spoken-move",
        side = ply.side().name(),
        square = ply.square.to_string(),
        flipped = flipped.join(", "),
        dark = count.dark,
        light = count.light,
    )
}

/// Whether a day's puzzle is solved, and the streak. One that has ended is not mentioned.
pub(crate) fn streak(text: &Text, is_solved: bool, days: u32) -> Option<String> {
    match (is_solved, days) {
        (true, ..2) => Some(t!(text, "daily-solved")),
        (true, _) => Some(t!(text, "daily-solved-streak", days = days)),
        (false, ..2) => None,
        (false, _) => Some(t!(text, "daily-streak", days = days)),
    }
}
