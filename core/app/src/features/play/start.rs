//! The ways in which a game starts.

use reversi_model::{Clock, Computer, Opponent, Person, SavedGame};
use reversi_rules::{Game, Level, Side};

use super::{first_rating::FirstRating, new_game::NewGame, view};
use crate::{
    navigation::Opened,
    profile::{Choices, Pick, Rival, Terms},
    shared::Context,
    text::t,
};

/// Starts a game, or takes one up again. The one that it replaces stays in the store.
pub(crate) fn begin(cx: &mut Context, game: SavedGame) -> Opened {
    let text = cx.text();
    let news = (!game.is_in_progress()).then(|| t!(text, "spoken-new-game"));
    cx.announce(text.sentences(news.into_iter().chain([view::status(text, &game)])));
    cx.profile.play(game);
    Opened::Root
}

pub(crate) fn start_ordinary(cx: &mut Context, level: Option<Level>, player: Side) -> Opened {
    let choices = cx.profile.settings.new_game.ordinary(level, player);
    remember(cx, &choices);
    let game = cx.new_game(&choices);
    begin(cx, game)
}

/// Against a level, or else a friend, with the options that were last used.
pub(crate) fn challenge(cx: &mut Context, level: Option<Level>) -> Opened {
    let mut choices = cx.profile.settings.new_game.clone();
    choices.face(level.map_or(Rival::Friend, |_| Rival::Computer));
    choices.players.level = level.map_or(choices.players.level, Pick::Named);
    let (pair, own) = (choices.players.names(), &cx.profile.player().name);
    if level.is_none()
        && cx.profile.has_several_players()
        && ![&pair.dark, &pair.light].contains(&own)
    {
        // The last two names are other people's.
        return Opened::Sheet(Box::new(NewGame::offering(choices)));
    }
    remember(cx, &choices);
    let game = cx.new_game(&choices);
    begin(cx, game)
}

/// The player's colour changes with each rated game, beginning with Dark.
pub(crate) fn start_my_level(cx: &mut Context) -> Opened {
    let player = Side::ALL[cx.profile.ratings.history().len().saturating_sub(1) % 2];
    let choices = cx.profile.settings.new_game.my_level(player);
    cx.profile.change_settings(|settings| {
        settings.new_game.face(Rival::Computer);
        settings.new_game.players.level = Pick::Mine;
    });
    if cx.profile.ratings.current().is_none() {
        return Opened::Sheet(Box::new(FirstRating(Some(choices))));
    }
    let game = cx.new_game(&choices);
    begin(cx, game)
}

pub(super) fn remember(cx: &mut Context, choices: &Choices) {
    cx.profile.change_settings(|settings| {
        settings.new_game = choices.clone();
        settings.new_game.rated = None;
    });
}

/// Continues from where `from` stands, as a game that counts for nothing.
pub(crate) fn play_on(cx: &mut Context, mut from: SavedGame) -> Opened {
    let Some(player) = from.game.to_move() else {
        return Opened::Nothing;
    };
    from.game.forget_undone();
    if from.opponent == Opponent::Imported {
        let own = cx.profile.ratings.current();
        let computer = cx.profile.settings.new_game.computer(own);
        from.opponent = Opponent::Computer { computer, player };
        from.names = Default::default();
    }
    let game = SavedGame {
        names: from.names,
        dealt: from.dealt.min(from.game.moves().len() as u8),
        deal_known: true,
        ..SavedGame::new(
            cx.new_game_id(),
            from.game,
            from.opponent,
            cx.system.now.wall,
        )
    };
    begin(cx, game)
}

/// Against a computer that has `side`, and opens as somebody does.
pub(crate) fn practise(cx: &mut Context, person: Person, side: Side) -> Opened {
    let game = practice_game(cx, person, side);
    begin(cx, game)
}

/// It counts for nothing. Beyond the person's games, the computer plays at the player's own level.
fn practice_game(cx: &mut Context, person: Person, side: Side) -> SavedGame {
    let computer = match cx.profile.ratings.current() {
        Some(own) => Computer::Rating(own.opponent().get() as u16),
        None => Computer::Level(Level::Strong),
    };
    let opponent = Opponent::Computer {
        computer,
        player: !side,
    };
    SavedGame {
        deal_known: true,
        opens_like: Some(person),
        ..SavedGame::new(cx.new_game_id(), Game::new(), opponent, cx.system.now.wall)
    }
}

/// The same opponent on the same terms. Friends swap colours, and stay in their seats.
pub(super) fn rematch(cx: &mut Context, last: &SavedGame) -> SavedGame {
    if let (Some(person), Some(player)) = (last.opens_like.clone(), last.opponent.player()) {
        return practice_game(cx, person, !player);
    }
    let mut choices = cx.profile.settings.new_game.clone();
    choices.terms = Terms::after(last);
    let players = &mut choices.players;
    players.opponent = Rival::Friend;
    if let Opponent::Computer { computer, player } = last.opponent {
        players.opponent = Rival::Computer;
        players.player = player;
        match computer {
            Computer::Level(level) => players.level = Pick::Named(level),
            Computer::Rating(rating) => {
                players.level = Pick::Rating;
                players.rating = rating.into();
            }
        }
    }
    let next = cx.new_game(&choices);
    SavedGame {
        names: last.names.clone().swapped(),
        guest: cx.profile.guest_among(&last.names),
        clock: last.clock.map(|clock| match last.opponent {
            Opponent::Friend => Clock::new(clock.base_ms.swapped(), clock.increment_ms),
            _ => Clock::new(clock.base_ms, clock.increment_ms),
        }),
        light_is_near: next.opponent == Opponent::Friend && !last.light_is_near,
        ..next
    }
}
