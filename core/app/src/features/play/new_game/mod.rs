//! The New game sheet: who to play, with everything else folded under Options.

mod opponents;
mod options;

use std::ops::RangeInclusive;

use reversi_model::PlayerId;
use reversi_rules::Side;
use serde::{Deserialize, Serialize};

use super::{first_rating::FirstRating, start::remember};
use crate::{
    navigation::{Next, PageState, Question, Route},
    profile::{Choices, ClockKind, INCREMENTS, MINUTES, Pick, RATINGS, Rival, StartKind},
    screen::{Page, RowContent},
    shared::{
        Context,
        widgets::{control, list_with_footer},
    },
    text::t,
};

/// Nothing is remembered unless a game starts from it.
pub(crate) struct NewGame {
    choices: Choices,
    shows_options: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Level(Pick),
    Friend,
    /// Names the two friends after this player of the phone, and the one who is playing.
    With(PlayerId),
    FaceToFace(bool),
    ShowOptions(bool),
    Player(Side),
    SwapFriends,
    Rated(bool),
    StartFrom(StartKind),
    Corners(u8),
    CornersFor(Side),
    Clock(ClockKind),
    Start,
}

impl NewGame {
    pub fn open(cx: &Context) -> Self {
        Self::offering(cx.profile.settings.new_game.clone())
    }

    pub(super) fn offering(choices: Choices) -> Self {
        Self {
            choices,
            shows_options: false,
        }
    }
}

impl PageState for NewGame {
    type Message = Message;

    fn id() -> &'static str {
        "new-game"
    }

    fn view(&self, cx: &Context) -> Page {
        let mut sections = opponents::sections(cx, &self.choices);
        sections.extend(options::sections(cx, &self.choices, self.shows_options));
        let start = control(cx.text(), "start", Self::action(Message::Start)).primary();
        list_with_footer(cx.text(), Self::id(), sections, [start])
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        let choices = &mut self.choices;
        match message {
            Message::Level(pick) => {
                choices.face(Rival::Computer);
                (choices.players.level, choices.rated) = (pick, None);
            }
            Message::Friend => choices.face(Rival::Friend),
            Message::With(id) => {
                let other = cx.profile.players.iter().find(|it| it.id == id);
                let other = other.map(|it| it.name.clone()).unwrap_or_default();
                let (own, pair) = (cx.profile.player().name.clone(), &mut choices.players);
                // Whoever has a colour keeps it, and with it their handicap and their time.
                let is_light = pair.light_name == own || pair.dark_name == other;
                (pair.dark_name, pair.light_name) =
                    if is_light { (other, own) } else { (own, other) };
            }
            Message::FaceToFace(on) => cx.profile.change_settings(|it| it.face_to_face = on),
            Message::ShowOptions(open) => self.shows_options = open,
            Message::Player(side) => choices.seat(side),
            Message::SwapFriends => {
                let players = &mut choices.players;
                std::mem::swap(&mut players.dark_name, &mut players.light_name);
                choices.terms.swap_sides();
            }
            Message::Rated(on) => choices.rated = Some(on),
            Message::StartFrom(kind) => choices.terms.start = kind,
            Message::Corners(corners) => choices.terms.corners = corners,
            Message::CornersFor(side) => choices.terms.corners_for = side,
            Message::Clock(kind) => choices.terms.clock = kind,
            Message::Start => {
                remember(cx, choices);
                return if choices.needs_rating() && cx.profile.ratings.current().is_none() {
                    Next::Sheet(Box::new(FirstRating(Some(choices.clone()))))
                } else {
                    Next::Go(Route::Play(Box::new(cx.new_game(choices))))
                };
            }
        }
        Next::Stay
    }

    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        let (players, terms) = (&mut self.choices.players, &mut self.choices.terms);
        let name = |name: &mut String| {
            *name = value.into();
            Some(Next::Stay)
        };
        let field = key.strip_prefix("new.")?;
        let range = match field {
            "dark-name" => return name(&mut players.dark_name),
            "light-name" => return name(&mut players.light_name),
            "rating" => RATINGS,
            "minutes" | "light-minutes" => MINUTES,
            "increment" => INCREMENTS,
            _ => return None,
        };
        let Some(number) = value.parse().ok().filter(|it| range.contains(it)) else {
            let (text, (least, most)) = (cx.text(), range.into_inner());
            let why = t!(text, "new-out-of-range", least = least, most = most);
            return Some(Next::Ask(Question::tell(t!(text, "study-refused"), why)));
        };
        match field {
            "rating" => (players.level, players.rating) = (Pick::Rating, number),
            "minutes" => terms.minutes = number,
            // Light's time follows Dark's until it is given its own.
            "light-minutes" => terms.light_minutes = Some(number).filter(|&it| it != terms.minutes),
            _ => terms.increment = number,
        }
        Some(Next::Stay)
    }
}

/// `words` are its label, and its value as it is shown.
fn slider(
    field: &str,
    words: (String, String),
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
) -> RowContent {
    RowContent::Slider {
        key: format!("new.{field}"),
        label: words.0,
        value,
        value_text: words.1,
        least: *range.start(),
        most: *range.end(),
        step,
    }
}
