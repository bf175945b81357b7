//! The You tab: who is playing, how they are getting on, and one thing to work on.

use std::time::Duration;

use reversi_coach::course::course;
use reversi_model::GameId;
use reversi_store::{Store, StoreError};
use serde::{Deserialize, Serialize};

use super::{
    games::OwnGame,
    levels, mistakes, rating,
    reviews::{RECENT_REVIEWS, Reviews},
};
use crate::{
    navigation::{Next, PageState, Route, Tab, links},
    screen::{Glyph, Page, PageSection, RowContent},
    shared::{
        Context,
        effect::Timer,
        query::{AnyQuery, Query},
        widgets::{control, figure, section},
        words,
    },
    text::t,
};

/// How many of the latest games are looked through for reviews.
const GAMES: u32 = 20;

pub(crate) struct YouTab;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Review(GameId),
}

#[derive(PartialEq)]
struct RecentReviews;

impl Query for RecentReviews {
    type Rows = Reviews;

    fn read(&self, store: &Store) -> Result<Reviews, StoreError> {
        Ok(Reviews::new(
            &OwnGame::latest(store, GAMES)?,
            RECENT_REVIEWS,
        ))
    }
}

impl PageState for YouTab {
    type Message = Message;

    fn id() -> &'static str {
        "you"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let mut records = levels::records(text, &cx.profile.statistics);
        let statistics = control(text, "statistics", Route::Statistics).glyph(Glyph::Statistics);
        records.rows.push(statistics.link(None, None).into());
        let sections = [
            Some(rating::view(cx)),
            Some(learning(cx)),
            advice(cx),
            Some(records),
        ];
        let mut page = links::tab_page(cx, Tab::You, sections.into_iter().flatten());
        if cx.profile.has_several_players() {
            page.title = words::person(text, cx.profile.player());
        }
        page
    }

    fn update(&mut self, cx: &mut Context, Message::Review(id): Message) -> Next {
        let game = (cx.results.of(&RecentReviews)).and_then(|it| it.unreviewed.clone());
        (game.filter(|game| game.id == id)).map_or(Next::Stay, |game| Next::Go(Route::Review(game)))
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        vec![Box::new(RecentReviews)]
    }

    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        cx.midnight()
    }
}

fn learning(cx: &Context) -> PageSection {
    let (text, profile) = (cx.text(), &cx.profile);
    let figures = [
        (
            "you-lessons",
            format!("{}/{}", profile.course.count(), course().len()),
        ),
        ("you-puzzles", profile.puzzles_solved().to_string()),
        ("you-streak", profile.days.streak(&cx.system).to_string()),
    ];
    let figures = figures
        .map(|(id, value)| figure(id, t!(text, id), value))
        .into();
    section([RowContent::Figures { figures }])
}

/// The commonest mistake, and the latest game that a review could add to it. Before there are
/// any, the next lesson.
fn advice(cx: &Context) -> Option<PageSection> {
    let (text, reviews) = (cx.text(), cx.results.of(&RecentReviews)?);
    let offer = reviews.unreviewed.as_ref().and_then(|game| {
        let which = words::dated(cx, words::outcome(text, game)?, game.date);
        let review = control(
            text,
            "progress-review",
            YouTab::action(Message::Review(game.id)),
        );
        Some(review.glyph(Glyph::Review).link(Some(which), None))
    });
    let mut rows = Vec::from_iter(mistakes::advice(text, &reviews.kinds));
    rows.extend(offer);
    if let Some(id) = cx.profile.course.next().filter(|_| rows.is_empty()) {
        let title = t!(text, &format!("lesson-{id}"));
        let lesson = control(text, "next-lesson", Route::Lesson(id.into()));
        rows.push(lesson.glyph(Glyph::Lesson).link(Some(title), None));
    }
    Some(section(rows).title(t!(text, "you-work-on"))).filter(|it| !it.rows.is_empty())
}
