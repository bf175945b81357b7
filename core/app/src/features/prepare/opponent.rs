//! The page of somebody in the library: their record, and what to prepare against them.

use std::{cmp::Ordering, ops::RangeInclusive, sync::Arc};

use reversi_coach::{CostlyHabit, Habit, OpeningTree, Results};
use reversi_model::Person;
use reversi_rules::{Game, Side};
use reversi_store::{Store, StoreError};
use serde::{Deserialize, Serialize};

use super::explorer::{self, last_move, line_row};
use crate::{
    Action,
    board::thumbnail,
    navigation::{Next, PageState, Route},
    screen::{Glyph, Page, PageSection, RowContent},
    shared::{
        Context,
        effect::{Answer, Job, Purpose},
        openings::{OpeningsOf, games_of},
        query::{AnyQuery, Query},
        widgets::{control, figure, labelled, list_with_footer, paragraph, section, side_options},
        words::{self, percent},
    },
    text::t,
};

const FROM: &str = "years-from";
const TO: &str = "years-to";
/// How many habits, and how many gaps, are pointed out.
const POINTED_OUT: usize = 3;
const MAIN_LINE_MOVES: usize = 8;

pub(crate) struct Opponent {
    person: Person,
    /// Their colour.
    side: Side,
    shows_years: bool,
    habits: Option<Habits>,
}

/// One tree's habits, from when they are sent to the engine.
struct Habits {
    tree: Arc<OpeningTree>,
    all: Vec<Habit>,
    serial: u64,
    costly: Option<Vec<CostlyHabit>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Colour(Side),
    ShowYears(bool),
    Games,
}

/// The year, the colour and the result of each game of theirs.
#[derive(PartialEq)]
struct Career(String);

impl Query for Career {
    type Rows = Vec<(Option<u16>, Side, Option<Ordering>)>;

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        let search = games_of(&in_every_year(self.0.clone()), None);
        store.total(&search, Vec::new(), |all, it| {
            all.push((it.year, it.side, it.result))
        })
    }
}

fn in_every_year(name: String) -> Person {
    Person { name, years: None }
}

impl Opponent {
    pub fn named(name: String) -> Self {
        Self {
            person: in_every_year(name),
            side: Side::Dark,
            shows_years: false,
            habits: None,
        }
    }

    fn career<'a>(&self, cx: &'a Context) -> &'a [(Option<u16>, Side, Option<Ordering>)] {
        let career = cx.results.of(&Career(self.person.name.clone()));
        career.map_or(&[], Vec::as_slice)
    }

    /// From their first dated game to their last.
    fn active_years(&self, cx: &Context) -> Option<RangeInclusive<u16>> {
        let years = self.career(cx).iter().filter_map(|it| it.0);
        Some(years.clone().min()?..=years.max()?)
    }

    /// In the chosen years, with these colours.
    fn results(&self, cx: &Context, sides: &[Side]) -> Results {
        let mut results = Results::default();
        for &(year, side, result) in self.career(cx) {
            let is_in = |years: &RangeInclusive<u16>| year.is_some_and(|it| years.contains(&it));
            if sides.contains(&side) && self.person.years.as_ref().is_none_or(is_in) {
                results.add(result);
            }
        }
        results
    }

    fn query(&self) -> OpeningsOf {
        OpeningsOf(self.person.clone(), self.side)
    }

    fn open_at(&self, line: &Game) -> Action {
        Route::TheirOpenings(self.person.clone(), self.side, line.moves().into()).into()
    }

    fn record(&self, cx: &Context) -> PageSection {
        let (text, results) = (cx.text(), self.results(cx, &Side::ALL));
        let counts = [
            ("wins", results.wins),
            ("draws", results.draws),
            ("losses", results.losses),
        ];
        let figures =
            counts.map(|(id, count)| figure(id, t!(text, &format!("statistics-{id}")), count));
        let label = t!(text, "history-count", games = results.games);
        let games =
            labelled("their-games", label, Self::action(Message::Games)).glyph(Glyph::History);
        let mut rows = vec![
            RowContent::Figures {
                figures: figures.into(),
            },
            games.link(None, None),
        ];
        if let Some(active) = self.active_years(cx).filter(|it| it.start() < it.end()) {
            let chosen = self.person.years.as_ref().unwrap_or(&active);
            let fold = control(
                text,
                "search-years",
                Self::action(Message::ShowYears(!self.shows_years)),
            );
            rows.push(fold.fold(
                format!("{}–{}", chosen.start(), chosen.end()),
                self.shows_years,
            ));
            let slider = |(key, &year): (&str, &u16)| RowContent::Slider {
                key: key.into(),
                label: t!(text, key),
                value: year.clamp(*active.start(), *active.end()).into(),
                value_text: year.to_string(),
                least: (*active.start()).into(),
                most: (*active.end()).into(),
                step: 1,
            };
            let sliders = [(FROM, chosen.start()), (TO, chosen.end())].map(slider);
            rows.extend(sliders.into_iter().filter(|_| self.shows_years));
        }
        section(rows)
    }

    fn openings(&self, cx: &Context, tree: &OpeningTree) -> PageSection {
        let (text, results) = (cx.text(), self.results(cx, &[self.side]));
        let main = tree.main_line(MAIN_LINE_MOVES);
        let (games, won) = (results.games, percent(results.wins, results.games));
        let usual = (!main.moves().is_empty()).then(|| explorer::line(&main));
        let lines = [t!(text, "their-results", games, won)]
            .into_iter()
            .chain(usual);
        section([RowContent::Card {
            control: control(text, "their-openings", self.open_at(&Game::new())).glyph(Glyph::Next),
            subtitle: Vec::from_iter(lines).join("\n"),
            board: thumbnail(main.position()),
            week: Vec::new(),
        }])
    }

    fn costly(&self, cx: &Context) -> PageSection {
        let text = cx.text();
        let row = |(CostlyHabit { habit, loss }, place): (&CostlyHabit, usize)| {
            let ((number, square), discs) = (last_move(&habit.line), loss.round());
            let heading = t!(text, "habit-costs", number, square, discs);
            let detail = t!(
                text,
                "habit-often",
                games = habit.games,
                chances = habit.chances
            );
            line_row(
                format!("habit-{place}"),
                &habit.line,
                heading,
                detail,
                self.open_at(&habit.line),
            )
        };
        let rows = match self.habits.as_ref().and_then(|it| it.costly.as_deref()) {
            None => vec![paragraph(t!(text, "habits-searching"))],
            Some([]) => vec![paragraph(t!(text, "habits-none"))],
            Some(costly) => costly.iter().zip(1..=POINTED_OUT).map(row).collect(),
        };
        section(rows).title(t!(text, "habits"))
    }

    /// Where their games leave the player's repertoire for the other colour.
    fn meetings(&self, cx: &Context, tree: &OpeningTree) -> PageSection {
        let (text, repertoire, own) = (cx.text(), &cx.profile.repertoire, !self.side);
        let played =
            |position| Vec::from_iter(tree.moves(position).iter().map(|it| (it.0, it.1.games)));
        let is_empty = repertoire.all(own).next().is_none();
        let gaps = if is_empty {
            Vec::new()
        } else {
            repertoire.gaps(own, played)
        };
        let mut rows = Vec::from_iter(gaps.iter().zip(1..=POINTED_OUT).map(|(gap, place)| {
            let (number, square) = last_move(&gap.line);
            let heading = t!(text, "gap", number, square);
            let detail = t!(text, "gap-theirs", games = gap.games);
            line_row(
                format!("gap-{place}"),
                &gap.line,
                heading,
                detail,
                self.open_at(&gap.line),
            )
        }));
        if rows.is_empty() {
            rows.push(paragraph(t!(
                text,
                ["meetings-none", "meetings-empty"][usize::from(is_empty)]
            )));
        }
        let label = t!(text, "repertoire-of", side = own.name());
        let open = labelled("repertoire", label, Route::Repertoire(own, Vec::new()));
        rows.push(open.glyph(Glyph::List).link(None, None));
        section(rows).title(t!(text, "meetings"))
    }
}

impl PageState for Opponent {
    type Message = Message;

    fn id() -> &'static str {
        "opponent"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let colour = side_options(text, ("their-colour", "their-colour"), self.side, |side| {
            Self::action(Message::Colour(side))
        });
        let mut sections = vec![self.record(cx), section([colour])];
        let tree = cx
            .results
            .of(&self.query())
            .filter(|_| self.results(cx, &[self.side]).games > 0);
        sections.extend(match tree {
            Some(tree) => vec![
                self.openings(cx, tree),
                self.costly(cx),
                self.meetings(cx, tree),
            ],
            None => vec![section([paragraph(t!(text, "search-none"))])],
        });
        let practice = control(
            text,
            "practice-game",
            Route::Practice(self.person.clone(), self.side),
        );
        let footer = [practice.primary().enabled(tree.is_some())];
        Page {
            title: words::isolated(&self.person.name),
            ..list_with_footer(text, "search-player", sections, footer)
        }
    }

    fn update(&mut self, _: &mut Context, message: Message) -> Next {
        match message {
            Message::Colour(side) => self.side = side,
            Message::ShowYears(shows) => self.shows_years = shows,
            Message::Games => return Next::Go(Route::Search(games_of(&self.person, None))),
        }
        Next::Stay
    }

    /// One end of the span pushes the other along.
    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        let active = self.active_years(cx)?;
        let year = value
            .parse::<u16>()
            .ok()?
            .clamp(*active.start(), *active.end());
        let (from, to) = self
            .person
            .years
            .as_ref()
            .unwrap_or(&active)
            .clone()
            .into_inner();
        let years = match key {
            FROM => year..=to.max(year),
            TO => from.min(year)..=year,
            _ => return None,
        };
        self.person.years = Some(years).filter(|it| *it != active);
        Some(Next::Stay)
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        vec![
            Box::new(Career(self.person.name.clone())),
            Box::new(self.query()),
        ]
    }

    fn after_event(&mut self, cx: &mut Context, _: bool) {
        let is_new = |tree: &Arc<_>| {
            self.habits
                .as_ref()
                .is_none_or(|it| !Arc::ptr_eq(&it.tree, tree))
        };
        if let Some(tree) = cx.results.of(&self.query()).cloned().filter(is_new) {
            let all = tree.habits();
            // The same games are read again whenever anything else is stored.
            let costly = self
                .habits
                .take()
                .filter(|it| it.all == all)
                .and_then(|it| it.costly);
            let serial = cx.next_serial();
            self.habits = Some(Habits {
                tree,
                all,
                serial,
                costly,
            });
        }
    }

    fn job(&self) -> Option<(Purpose, Job)> {
        let habits = self.habits.as_ref().filter(|it| it.costly.is_none())?;
        Some((
            Purpose::Page(habits.serial),
            Job::Habits(habits.all.clone()),
        ))
    }

    fn answered(&mut self, _: &mut Context, answer: Answer, _: bool) {
        if let (Answer::Habits(costly), Some(habits)) = (answer, &mut self.habits) {
            habits.costly = Some(costly);
        }
    }
}
