//! The Learn tab: today's puzzle, the course, puzzles and drills.

use std::time::Duration;

use jiff::ToSpan;
use reversi_coach::{course::course, daily_puzzle};
use reversi_rules::Side;

use super::course::path;
use crate::{
    board::thumbnail,
    navigation::{Next, NoMessage, PageState, Route, Tab, links},
    profile::{day_of, due_puzzles},
    screen::{Glyph, Page, PageSection, RowContent, WeekDay},
    shared::{
        Context,
        effect::Timer,
        widgets::{control, section},
        words,
    },
    text::t,
};

pub(crate) struct LearnTab;

impl PageState for LearnTab {
    type Message = NoMessage;

    fn id() -> &'static str {
        "learn"
    }

    fn view(&self, cx: &Context) -> Page {
        let progress = &cx.profile.course;
        let next = course().iter().find(|it| !progress.is_finished(it.id));
        let stage = (next.or(course().last())).map(|it| path(cx.text(), progress, it.stage));
        let sections = [Some(section([daily(cx)])), stage, Some(ways(cx))];
        links::tab_page(cx, Tab::Learn, sections.into_iter().flatten())
    }

    fn update(&mut self, _: &mut Context, message: NoMessage) -> Next {
        match message {}
    }

    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        cx.midnight()
    }
}

fn daily(cx: &Context) -> RowContent {
    let (text, days, today) = (cx.text(), &cx.profile.days, cx.system.today());
    let streak = words::streak(text, days.contains(today), days.streak(&cx.system));
    let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
    let initials = t!(text, "weekday-initials");
    let week = monday.series(1.day()).zip(initials.split(' '));
    let week = week.map(|(date, initial)| WeekDay {
        label: initial.into(),
        solved: days.contains(date),
        today: date == today,
    });
    let mut open = control(text, "daily-puzzle", Route::DailyPuzzle);
    open.glyph = days.contains(today).then_some(Glyph::Next);
    RowContent::Card {
        control: open,
        subtitle: streak.unwrap_or_else(|| t!(text, "daily-brief")),
        board: thumbnail(daily_puzzle(day_of(today)).position),
        week: week.collect(),
    }
}

fn ways(cx: &Context) -> PageSection {
    let (text, profile, now) = (cx.text(), &cx.profile, cx.system.now.wall);
    let due_or = |count: usize, brief: &str| match count {
        0 => Some(t!(text, brief)),
        _ => Some(t!(text, "due-count", count = count)),
    };
    let done = format!("{}/{}", profile.course.count(), course().len());
    let (puzzles, moves) = (due_puzzles(&profile.puzzles, now), profile.drills.due(now));
    let drills = control(text, "drills", Route::Drills).glyph(Glyph::Drill);
    let has_repertoire = Side::ALL
        .iter()
        .any(|&it| profile.repertoire.all(it).next().is_some());
    let rows = [
        Some(links::lessons(text).link(None, Some(done))),
        Some(links::puzzles(text).link(due_or(puzzles.count(), "puzzles-brief"), None)),
        Some(drills.link(due_or(moves.count(), "drills-brief"), None)),
        has_repertoire.then(|| links::repertoire(cx)),
        Some(links::how_to_play(text).link(None, None)),
    ];
    section(rows.into_iter().flatten())
}
