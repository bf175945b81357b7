//! The app on a real database, with the test in the worker's place.

use std::time::Duration;

use jiff::tz::TimeZone;
use reversi_engine::{Engine, Stop};
use reversi_rules::{Game, Level, Side, Square};
use reversi_store::LevelStats;
use tempfile::TempDir;

use crate::{
    Action, Screen,
    event::{Answer, Event, Job, Ticket},
    runtime::{
        keeper::Keeper,
        machine::{Jobs, Machine},
        worker::work,
    },
    screen::{Cell, Control, CueKind, Table},
    state::{State, System},
    text::Text,
    view::view,
};

#[derive(Default)]
pub struct Desk {
    pub running: Option<(Ticket, Job)>,
    pub pause: Duration,
}

impl Jobs for Desk {
    fn start(&mut self, ticket: Ticket, job: Job, pause: Duration) {
        (self.running, self.pause) = (Some((ticket, job)), pause);
    }

    fn cancel(&mut self) {
        self.running = None;
    }
}

pub struct Rig {
    pub machine: Machine,
    pub desk: Desk,
    pub now: i64,
    pub folder: TempDir,
    engine: Engine,
}

/// Noon on 1 March 2026.
const NOON: i64 = 1_772_366_400;

fn open(folder: &TempDir, desk: &mut Desk, now: i64) -> Machine {
    let system = System {
        text: Text::for_languages(&[]),
        reduce_motion: false,
        foreground: true,
        language_settings: false,
        zone: TimeZone::UTC,
        now,
    };
    let keeper = Keeper::open(folder.path().into()).unwrap();
    Machine::open(State::new(system, 1, rand::random()), keeper, desk)
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl Rig {
    pub fn new() -> Self {
        let (folder, mut desk) = (tempfile::tempdir().unwrap(), Desk::default());
        Self {
            machine: open(&folder, &mut desk, NOON),
            desk,
            now: NOON,
            folder,
            engine: Engine::new(),
        }
    }

    pub fn against(level: Level, player: Side) -> Self {
        let mut rig = Self::new();
        rig.send(Action::Start {
            level: Some(level),
            player,
        });
        rig
    }

    pub fn friends() -> Self {
        let mut rig = Self::new();
        rig.send(Action::Start {
            level: None,
            player: Side::Dark,
        });
        rig
    }

    /// As after a kill: nothing is saved on the way out.
    pub fn restart(&mut self) {
        self.desk = Desk::default();
        self.machine = open(&self.folder, &mut self.desk, self.now);
    }

    pub fn event(&mut self, event: Event) {
        self.machine.handle(event, self.now, &mut self.desk);
    }

    pub fn send(&mut self, action: Action) {
        self.event(Event::Action(action));
    }

    pub fn tap(&mut self, name: &str) {
        self.send(Action::Tap {
            square: square(name).index(),
        });
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.send(Action::Set {
            key: key.into(),
            value: value.into(),
        });
    }

    pub fn import(&mut self, bytes: impl Into<Vec<u8>>) {
        self.send(Action::Import {
            bytes: bytes.into(),
        });
    }

    /// Presses each of the controls named, which must be there and enabled.
    pub fn press(&mut self, ids: &str) {
        for id in ids.split(' ') {
            let control = self.control(id);
            assert!(control.enabled, "{id} is disabled");
            self.send(control.action);
        }
    }

    /// Plays both sides' moves: by a tap, or as the answer to the computer's search.
    pub fn play(&mut self, moves: &str) {
        for name in moves
            .as_bytes()
            .chunks(2)
            .map(|name| str::from_utf8(name).unwrap())
        {
            let played = self.game().moves().len();
            match self
                .desk
                .running
                .take_if(|(_, job)| matches!(job, Job::Reply { .. }))
            {
                Some((ticket, _)) => self.event(Event::Done(ticket, Answer::Reply(square(name)))),
                None => self.tap(name),
            }
            assert_eq!(
                self.game().moves().len(),
                played + 1,
                "{name} was not played"
            );
        }
    }

    /// Does the jobs for real, until none is left.
    pub fn settle(&mut self) {
        while let Some((ticket, job)) = self.desk.running.take() {
            let answer = work(
                &mut self.engine,
                job,
                Duration::from_millis(30),
                &Stop::new(),
                |_| {},
            );
            self.event(Event::Done(ticket, answer.unwrap()));
        }
    }

    pub fn ticket(&self) -> Ticket {
        self.desk.running.as_ref().expect("no job is running").0
    }

    pub fn screen(&self) -> Screen {
        view(&self.machine.state, 1)
    }

    pub fn table(&self) -> Table {
        self.screen().table().unwrap().clone()
    }

    pub fn control(&self, id: &str) -> Control {
        let found = self
            .screen()
            .controls()
            .into_iter()
            .find(|control| control.id == id);
        found.unwrap_or_else(|| panic!("no control {id}"))
    }

    pub fn offers(&self, id: &str) -> bool {
        self.screen()
            .controls()
            .iter()
            .any(|control| control.id == id && control.enabled)
    }

    /// The names of the cells that pass a test, joined by spaces.
    pub fn cells(&self, wanted: impl Fn(&Cell) -> bool) -> String {
        let cells = self.table().board.cells.into_iter().filter(wanted);
        cells.map(|cell| cell.name).collect::<Vec<_>>().join(" ")
    }

    pub fn game(&self) -> &Game {
        self.machine.state.live.game()
    }

    pub fn stats(&self, level: Level) -> LevelStats {
        self.machine.state.records.statistics.level(level)
    }

    /// The cues that `act` causes.
    pub fn cues_of(&mut self, act: impl FnOnce(&mut Self)) -> Vec<CueKind> {
        let seen = self.screen().cues.last().map_or(0, |cue| cue.id);
        act(self);
        self.screen()
            .cues
            .into_iter()
            .filter(|cue| cue.id > seen)
            .map(|cue| cue.kind)
            .collect()
    }
}
