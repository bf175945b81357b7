//! The game page.

use reversi_model::{Computer, Opponent, SavedGame};
use reversi_rules::Side;

use super::{Help, Message, Play, ending::tone, tally};
use crate::{
    Action, BoardMessage,
    board::{Board, Hint, Mover, Picture, seat},
    navigation::{PageState, Route, links},
    profile::{animal_of, rating},
    screen::{BoardPage, Control, Glyph, Page, Portrait, Seat},
    shared::{
        Context, reasons,
        widgets::{board_page, control, labelled},
        words,
    },
    text::{Text, t},
};

pub(super) fn page(cx: &Context, play: &Play) -> Page {
    let (text, saved, board) = (cx.text(), &play.saved, &play.board);
    let friends_near = if saved.light_is_near {
        Side::Light
    } else {
        Side::Dark
    };
    let near = saved.opponent.player().unwrap_or(friends_near);
    let face_to_face = cx.profile.settings.face_to_face && saved.opponent == Opponent::Friend;
    let content = BoardPage {
        seats: Side::ALL.map(|side| seat_of(cx, play, side)).into(),
        board: Picture::of(cx, board).view(text),
        status: status(text, saved),
        detail: detail(cx, saved, board),
        detail_is_far: face_to_face && saved.game.to_move() == Some(!near),
        thinking: cx.thinking_on == Some(board.revision()),
        controls: controls(text, play),
        face_to_face,
        near,
        tone: saved.is_finished().then(|| tone(saved)),
        invitation: invitation(cx, play),
        ..BoardPage::default()
    };
    let menu = control(text, "game-menu", Play::action(Message::ShowMenu));
    Page {
        toolbar: vec![menu.glyph(Glyph::Menu).key('o')],
        ..board_page(text, Play::id(), content, [])
    }
}

fn seat_of(cx: &Context, play: &Play, side: Side) -> Seat {
    let (text, saved, position) = (cx.text(), &play.saved, play.board.game().position());
    let model = (saved.opens_like.as_ref()).filter(|_| saved.opponent.player() != Some(side));
    let caption = match (cx.profile.ratings.current(), model) {
        (_, Some(person)) => t!(text, "opens-like", name = words::isolated(&person.name)),
        (Some(own), _) if saved.rated && saved.opponent.player() == Some(side) => {
            t!(text, "seat-rated", rating = rating::whole(own))
        }
        _ => caption(cx, saved, side),
    };
    let name = name(cx, saved, side);
    let active = !saved.is_finished() && position.side() == side;
    Seat {
        clock: play.seat_clock(cx, side),
        portrait: face(cx, saved, side),
        ..seat(text, side, name, caption, position.count().of(side), active)
    }
}

/// The app opens on the board, which must say whose game it is.
pub(super) fn name(cx: &Context, game: &SavedGame, side: Side) -> String {
    match game.opponent.player() == Some(side) && cx.profile.has_several_players() {
        true => words::person(cx.text(), cx.profile.player()),
        false => words::player(cx.text(), game, side),
    }
}

/// The portrait of whoever plays a side, if that is the computer or one of the phone's players.
pub(super) fn face(cx: &Context, game: &SavedGame, side: Side) -> Option<Portrait> {
    let profile = &cx.profile;
    let person = match game.opponent {
        Opponent::Computer { computer, player } if player != side => {
            return Some(words::portrait(computer));
        }
        Opponent::Computer { .. } => profile.has_several_players().then(|| profile.player()),
        Opponent::Friend | Opponent::Imported => profile.player_named(&game.names[side]),
    };
    person.map(|player| animal_of(player).1)
}

/// The move values that a rated game holds back, or a way in for someone who has never played.
fn invitation(cx: &Context, play: &Play) -> Option<Control> {
    let (text, course) = (cx.text(), &cx.profile.course);
    if play.saved.is_at_stake() && cx.profile.settings.values {
        let ask = Play::action(Message::AskForHelp(Help::Values));
        Some(labelled("show-values", t!(text, "setup-values"), ask))
    } else if play.is_first && !play.saved.is_finished() && !course.is_begun() {
        let lesson = Route::Lesson(course.next()?.into());
        Some(control(text, "welcome", lesson).glyph(Glyph::Lesson))
    } else {
        None
    }
}

/// A pass and whose turn it is, or the result.
pub(super) fn status(text: &Text, saved: &SavedGame) -> String {
    match saved.game.result() {
        _ if saved.ending.is_some() => words::outcome(text, saved).unwrap_or_default(),
        Some(last) => words::result(text, saved, last),
        None => {
            let turn = words::turn(text, saved);
            words::pass(text, saved, turn.clone()).map_or(turn, |(status, _)| status)
        }
    }
}

fn controls(text: &Text, play: &Play) -> Vec<Control> {
    let board = &play.board;
    let help = |help: Help, at_once: BoardMessage| match play.saved.is_at_stake() {
        true => Play::action(Message::AskForHelp(help)),
        false => Action::from(at_once),
    };
    let undo = control(text, "undo", help(Help::Undo, BoardMessage::Undo))
        .glyph(Glyph::Undo)
        .key('u')
        .enabled(board.undo_target().is_some());
    let redo = control(text, "redo", BoardMessage::Redo)
        .glyph(Glyph::Redo)
        .key('r');
    let advice = if play.saved.is_finished() {
        control(text, "review", Play::action(Message::Review))
            .glyph(Glyph::Review)
            .key('v')
    } else {
        control(text, "hint", help(Help::Hint, BoardMessage::Hint))
            .glyph(Glyph::Hint)
            .key('h')
            .enabled(board.mover() == Mover::Person)
    };
    let all = [
        Some(undo),
        board.can_redo().then_some(redo),
        Some(advice),
        Some(links::new_game(text)),
    ];
    all.into_iter().flatten().collect()
}

/// The smaller line of a seat: how hard a level is, or a friend's wins against the other.
pub(super) fn caption(cx: &Context, game: &SavedGame, side: Side) -> String {
    let caption = match game.opponent.computer_at(side) {
        Some(Computer::Level(level)) => Some(words::difficulty(cx.text(), level)),
        Some(Computer::Rating(_)) => None,
        None => tally::wins(cx, game, side).map(|wins| t!(cx.text(), "seat-wins", wins = wins)),
    };
    caption.unwrap_or_default()
}

fn detail(cx: &Context, saved: &SavedGame, board: &Board) -> String {
    let (text, game) = (cx.text(), board.game());
    if let Some(why) = board.refusal(text) {
        return why;
    }
    if let Some(square) = board.here.selected {
        return t!(text, "tap-again", square = square.to_string());
    }
    if let Hint::Best(hint) = &board.here.hint {
        return reasons::hint(text, game.position(), hint);
    }
    if let Some((_, why)) = words::pass(text, saved, String::new()) {
        return why;
    }
    let sides: Vec<Side> = game.plies().map(|ply| ply.side()).collect();
    match sides[..] {
        // The notice of the player's own pass lasts only while the computer thinks, so it is repeated.
        [.., first, second]
            if first == second
                && board.policy.movers[second] != Mover::Person
                && board.mover() == Mover::Person =>
        {
            t!(text, "detail-you-passed")
        }
        _ => reversi_coach::opening_name(game)
            .filter(|_| cx.profile.settings.opening_names && sides.len() <= OPENING_MOVES)
            .map(|name| t!(text, "detail-opening", name = name))
            .unwrap_or_default(),
    }
}

/// After this many moves the opening's name is no longer news.
const OPENING_MOVES: usize = 16;
