//! Everything the app knows. Only `update` changes it, and `view` turns it into a screen.

mod board;
mod cues;
mod exercise;
mod live;
mod replay;
mod settings;

pub(crate) use board::{BoardState, Landing};
pub(crate) use cues::Cues;
pub(crate) use exercise::{Exercise, Subject};
pub(crate) use live::{Hint, Live};
pub(crate) use replay::Replay;
pub(crate) use settings::{
    BoardTheme, Choices, Keyed, Rival, Settings, ShareForm, Speed, StartKind, UNNAMED,
};

use std::collections::BTreeSet;

use jiff::{
    Timestamp,
    civil::Date,
    tz::{Offset, TimeZone},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_store::{GameId, GameRecord, PuzzleRecord, Statistics, Tally};

use crate::{
    event::{Failure, Ticket},
    text::Text,
};

/// How many games a page of History lists.
pub(crate) const HISTORY_PAGE: u32 = 50;

/// A finished lesson is kept among the settings, under this and its id.
pub(crate) const LESSON_KEY: &str = "lesson.";

/// The date stored for an imported game whose file gives no day.
pub(crate) const NO_DATE: i64 = 0;

#[derive(Clone)]
pub(crate) struct State {
    pub settings: Settings,
    /// What New game last started, and offers again.
    pub choices: Choices,
    pub system: System,
    pub live: Live,
    /// The pages above the game.
    pub pages: Vec<Route>,
    pub sheet: Option<Sheet>,
    pub question: Option<Question>,
    pub records: Records,
    pub saving: Saving,
    pub pending: Option<Pending>,
    /// A job failed, and none starts until the player acts, so that it cannot fail in a loop.
    pub halted: bool,
    pub cues: Cues,
    /// Varies the computer's games; a seed makes it repeat.
    pub luck: Xoshiro256PlusPlus,
    /// Never seeded by the user: two runs with one seed must not give their games one id.
    ids: Xoshiro256PlusPlus,
    serial: u64,
}

/// What the platform has told us.
#[derive(Clone)]
pub(crate) struct System {
    pub text: Text,
    pub reduce_motion: bool,
    pub foreground: bool,
    pub zone: TimeZone,
    /// Whether the system has a page that sets the app's language.
    pub language_settings: bool,
    /// The time of the latest event, in Unix seconds.
    pub now: i64,
}

impl System {
    /// Where the system's database of zones cannot be read, the present offset stands in.
    pub fn set_zone(&mut self, name: &str, offset_seconds: i32) {
        let fixed = || Offset::from_seconds(offset_seconds).map(TimeZone::fixed);
        if let Ok(zone) = TimeZone::get(name).or_else(|_| fixed()) {
            self.zone = zone;
        }
    }

    /// The local day of a time in Unix seconds.
    pub fn day(&self, seconds: i64) -> Option<Date> {
        let time = Timestamp::from_second(seconds)
            .ok()
            .filter(|_| seconds != NO_DATE)?;
        Some(self.zone.to_datetime(time).date())
    }
}

/// A page above the game.
#[derive(Clone, Debug)]
pub(crate) enum Route {
    Menu,
    HowToPlay,
    Lessons,
    History,
    Statistics,
    Setup,
    About,
    Privacy,
    Licence(String),
    Replay(Box<Replay>),
    Exercise(Box<Exercise>),
    /// The puzzles page, when none is due.
    NoPuzzles,
}

#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    NewGame(Choices),
    Result,
    Share(GameRecord),
}

/// What a prompt asks or tells.
#[derive(Clone, Debug)]
pub(crate) enum Question {
    /// Whether to discard the game in progress for this one.
    Discard(GameRecord),
    DeleteGame(GameId),
    ResetStatistics,
    Tell {
        title: String,
        body: String,
    },
}

/// What has been read from the store.
#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    pub statistics: Statistics,
    /// Between the two friends of the live game, Dark's wins first.
    pub tally: Tally,
    pub history: Vec<GameRecord>,
    pub history_page: u32,
    pub history_total: u32,
    pub puzzles: Vec<PuzzleRecord>,
    pub lessons_done: BTreeSet<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Saving {
    pub failure: Option<Failure>,
    /// The player has dismissed the banner about this failure.
    pub dismissed: bool,
}

/// The job under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pending {
    pub ticket: Ticket,
    pub need: Need,
}

/// What a job is for, and for which revision of the board in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Reply(u64),
    Hint(u64),
    Values(u64),
    ResultPause(u64),
    /// For this run of a review, whichever move is on show.
    Review(u64),
}

impl State {
    pub fn new(system: System, seed: u64, entropy: u64) -> Self {
        let mut ids = Xoshiro256PlusPlus::seed_from_u64(entropy);
        let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
        let choices = Choices::default();
        let record = choices.record(GameId(ids.random()), system.now, luck.random());
        Self {
            settings: Settings::default(),
            choices,
            system,
            live: Live::new(record, 0),
            pages: Vec::new(),
            sheet: None,
            question: None,
            records: Records::default(),
            saving: Saving::default(),
            pending: None,
            halted: false,
            cues: Cues::default(),
            luck,
            ids,
            serial: 0,
        }
    }

    pub fn text(&self) -> &Text {
        &self.system.text
    }

    /// A number above all earlier ones, for tickets, board revisions and animations.
    pub fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub fn new_game_id(&mut self) -> GameId {
        GameId(self.ids.random())
    }

    /// Whether a sheet or a prompt stands in front of the top page.
    pub fn is_covered(&self) -> bool {
        self.sheet.is_some() || self.question.is_some()
    }

    /// The speed of animations; none when motion is reduced.
    pub fn motion(&self) -> Option<Speed> {
        (!self.system.reduce_motion && self.settings.speed != Speed::Off)
            .then_some(self.settings.speed)
    }

    pub fn replay(&self) -> Option<&Replay> {
        match self.pages.last() {
            Some(Route::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    pub fn replay_mut(&mut self) -> Option<&mut Replay> {
        match self.pages.last_mut() {
            Some(Route::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    pub fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match self.pages.last_mut() {
            Some(Route::Exercise(exercise)) => Some(exercise),
            _ => None,
        }
    }

    pub fn tell(&mut self, title: String, body: String) {
        self.question = Some(Question::Tell { title, body });
    }
}
