//! The Statistics page: each level's figures, and the charts that have games enough to mean something.

use reversi_store::{Deletion, Store, StoreError};
use serde::{Deserialize, Serialize};

use super::{games::OwnGame, levels, results::Results, reviews::Reviews};
use crate::{
    navigation::{Next, PageState, Question, Route},
    screen::Page,
    shared::{
        Context,
        effect::Effect,
        query::{AnyQuery, Query},
        widgets::{control, list, paragraph, section},
    },
    text::t,
};

/// How many of the latest games are looked at, and how many of their reviews are read.
const GAMES: u32 = 50;
const REVIEWS: usize = 20;

pub(crate) struct StatisticsPage;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    AskToReset,
    Reset,
}

#[derive(PartialEq)]
struct Charts;

impl Query for Charts {
    type Rows = (Reviews, Results);

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        let games = OwnGame::latest(store, GAMES)?;
        Ok((Reviews::new(&games, REVIEWS), Results::new(&games)))
    }
}

impl PageState for StatisticsPage {
    type Message = Message;

    fn id() -> &'static str {
        "statistics"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, nothing) = (cx.text(), Default::default());
        let (reviews, results) = cx.results.of(&Charts).unwrap_or(&nothing);
        let afresh = (cx.profile.ratings.current())
            .map(|_| control(text, "rating-afresh", Route::RatingAfresh));
        let reset = control(text, "reset-statistics", Self::action(Message::AskToReset));
        let resets = afresh.into_iter().chain([reset]);
        let mut charts = [reviews.charts(cx), results.view(text)].concat();
        if charts.is_empty() {
            charts.push(section([paragraph(t!(text, "statistics-few"))]));
        }
        let sections = [
            charts,
            levels::figures(text, &cx.profile.statistics),
            vec![section(
                resets.map(|it| it.destructive().button(None, None)),
            )],
        ];
        list(text, Self::id(), sections.into_iter().flatten())
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::AskToReset => {
                let yes = Self::action(Message::Reset);
                Next::Ask(Question::ask(cx.text(), "reset", yes).destructive())
            }
            Message::Reset => {
                cx.effects.push(Effect::Delete(Deletion::Statistics));
                Next::Stay
            }
        }
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        vec![Box::new(Charts)]
    }
}
