//! Searching the library by player, colour, result, event, years, opening and position.

use std::time::Duration;

use reversi_rules::Side;
use reversi_store::Search;
use serde::{Deserialize, Serialize};

use super::{
    listing::{self, Listing, TYPING_PAUSE},
    suggestions::{Kind, Suggested},
    years,
};
use crate::{
    board::Picture,
    navigation::{Next, PageState, Route},
    screen::{Glyph, Page, RowContent},
    shared::{
        Context,
        effect::Timer,
        query::AnyQuery,
        widgets::{control, field, named_options, section},
        words,
    },
    text::t,
};

/// Each field's key, which is also its label's message, and what it suggests.
const FIELDS: [(&str, Option<Kind>); 4] = [
    ("search-player", Some(Kind::Player)),
    ("search-event", Some(Kind::Event)),
    ("search-years", None),
    ("search-opening", Some(Kind::Opening)),
];

pub(crate) struct SearchPage {
    /// The shelf and any position, with the colour and the result as they are chosen.
    scope: Search,
    typed: [String; FIELDS.len()],
    /// The serial number of the last keystroke until it has been searched for, and its field.
    keystroke: Option<(u64, usize)>,
    suggested: Option<(Kind, Suggested)>,
    /// Whether the fields are on show. They start folded where the search came ready made.
    is_open: bool,
    games: Listing,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Games(listing::Message),
    Unfold(bool),
    Take(Kind, String),
    Colour(Option<Side>),
    /// Above 0 for a win.
    Result(Option<i8>),
}

impl SearchPage {
    pub fn within(scope: Search) -> Self {
        let years = (scope.years.as_ref()).map(years::written);
        Self {
            typed: [
                scope.player.clone(),
                scope.event.clone(),
                years.unwrap_or_default(),
                String::new(),
            ],
            keystroke: None,
            suggested: None,
            is_open: !scope.is_whole_name && scope.event.is_empty() && scope.reached.is_empty(),
            games: Listing::finding(scope.clone()),
            scope,
        }
    }

    fn has_player(&self) -> bool {
        !self.typed[0].trim().is_empty()
    }

    fn search_again(&mut self) {
        let [player, event, span, opening] = self.typed.each_ref().map(|it| it.trim());
        let mut search = self.scope.clone();
        (search.player, search.event) = (player.into(), event.into());
        // What is not yet a span of years finds no game.
        search.years = (!span.is_empty()).then(|| years::read(span).unwrap_or(0..=0));
        (search.reached)
            .extend((!opening.is_empty()).then(|| reversi_coach::openings_named(opening)));
        if player.is_empty() {
            // The result is then Dark's.
            search.side = search.result.map(|_| Side::Dark);
        }
        self.games = Listing::finding(search);
    }

    fn choices(&self, cx: &Context) -> Vec<RowContent> {
        let sides = [
            ("any", None),
            ("dark", Some(Side::Dark)),
            ("light", Some(Side::Light)),
        ];
        let colour = named_options(
            cx.text(),
            ("colour", "search-colour"),
            &sides,
            self.scope.side,
            |side| Self::action(Message::Colour(side)),
        );
        let results = [
            ("any", None),
            ("won", Some(1)),
            ("drawn", Some(0)),
            ("lost", Some(-1)),
        ];
        let title = ["search-winner", "search-result"][usize::from(self.has_player())];
        let chosen = self.scope.result.map(|it| it as i8);
        let result = named_options(cx.text(), ("result", title), &results, chosen, |result| {
            Self::action(Message::Result(result))
        });
        self.has_player()
            .then_some(colour)
            .into_iter()
            .chain([result])
            .collect()
    }

    fn fields(&self, cx: &Context) -> Vec<RowContent> {
        let mut rows = Vec::new();
        for ((key, suggests), typed) in FIELDS.into_iter().zip(&self.typed) {
            rows.push(field(cx.text(), key, typed));
            if let Some((kind, suggested)) =
                self.suggested.as_ref().filter(|it| Some(it.0) == suggests)
            {
                rows.extend(suggested.rows(cx, *kind, false, |name| {
                    Self::action(Message::Take(*kind, name))
                }));
            }
        }
        rows.extend(self.choices(cx));
        rows
    }
}

impl PageState for SearchPage {
    type Message = Message;

    fn id() -> &'static str {
        "search"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let positions = self.scope.reached.iter().flatten();
        let mut rows = Vec::from_iter(positions.map(|&position| RowContent::Diagram {
            board: Picture::still(position).view(text),
            caption: t!(text, "search-position"),
        }));
        let typed = self.typed.iter().map(|it| words::isolated(it.trim()));
        let side = self
            .scope
            .side
            .filter(|_| self.has_player())
            .map(|it| words::side(text, it));
        let summary = Vec::from_iter(typed.filter(|it| !it.is_empty()).chain(side)).join(" · ");
        let fold = control(
            text,
            "filters",
            Self::action(Message::Unfold(!self.is_open)),
        );
        rows.push(fold.fold(
            if self.is_open { String::new() } else { summary },
            self.is_open,
        ));
        if self.is_open {
            rows.extend(self.fields(cx));
        }
        let action = |it| Self::action(Message::Games(it));
        let player = control(text, "player-page", Route::Opponent(self.typed[0].clone()));
        let player = (self.scope.is_whole_name).then(|| player.glyph(Glyph::Person));
        Page {
            toolbar: player
                .into_iter()
                .chain([self.games.export(cx, action)])
                .collect(),
            ..Page::new(
                t!(text, Self::id()),
                self.games.content(cx, section(rows), action),
            )
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::Games(message) => return self.games.update(cx, message),
            Message::Unfold(is_open) => {
                self.is_open = is_open;
                return Next::Stay;
            }
            Message::Take(kind, name) => {
                let mut fields = FIELDS.iter().zip(&mut self.typed);
                if let Some((_, typed)) = fields.find(|(field, _)| field.1 == Some(kind)) {
                    *typed = name;
                }
                self.scope.is_whole_name |= kind == Kind::Player;
                (self.suggested, self.keystroke) = (None, None);
            }
            Message::Colour(side) => self.scope.side = side,
            Message::Result(result) => self.scope.result = result.map(|it| it.cmp(&0)),
        }
        self.search_again();
        Next::Stay
    }

    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        let at = FIELDS.iter().position(|field| field.0 == key)?;
        self.typed[at] = value.into();
        self.scope.is_whole_name &= FIELDS[at].1 != Some(Kind::Player);
        self.keystroke = Some((cx.next_serial(), at));
        Some(Next::Stay)
    }

    fn timer(&self, _: &Context) -> Option<(Timer, Duration)> {
        Some((Timer::Page(self.keystroke?.0), TYPING_PAUSE))
    }

    fn timer_rang(&mut self, _: &mut Context) -> Next {
        if let Some((_, at)) = self.keystroke.take() {
            self.suggested = FIELDS[at]
                .1
                .map(|kind| (kind, Suggested(self.typed[at].clone())));
        }
        self.search_again();
        Next::Stay
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        let mut queries = self.games.queries();
        queries.extend(self.keystroke.map(|_| Box::new(Suggested::NOTHING) as _));
        queries.extend(self.suggested.iter().map(|it| Box::new(it.1.clone()) as _));
        queries
    }
}
