//! The state with its store: runs an event and everything that follows from it, on the calling thread.

use std::{collections::VecDeque, time::Duration};

use super::{files, keeper::Keeper};
use crate::{
    event::{Effect, Event, Job, Ticket},
    state::State,
    update::{first_effects, update},
};

/// Whoever does the searching: the worker thread, or a test that decides when each answer arrives.
pub(crate) trait Jobs {
    /// Starts a job in place of any other, and holds its answer back until `pause` has passed.
    fn start(&mut self, ticket: Ticket, job: Job, pause: Duration);

    fn cancel(&mut self);
}

pub(crate) struct Machine {
    pub state: State,
    pub keeper: Keeper,
}

impl Machine {
    /// Reads the saved game and the settings into a new state.
    pub fn open(state: State, keeper: Keeper, jobs: &mut impl Jobs) -> Self {
        let mut machine = Self { state, keeper };
        machine.run(first_effects(), jobs);
        machine
    }

    /// Handles an event that happened at `now`, in Unix seconds.
    pub fn handle(&mut self, event: Event, now: i64, jobs: &mut impl Jobs) {
        let effects = update(&mut self.state, event, now);
        self.run(effects, jobs);
    }

    /// Tries a failing store again.
    pub fn retry(&mut self, jobs: &mut impl Jobs) {
        self.run(vec![Effect::Save(Vec::new())], jobs);
    }

    /// Runs effects, and those that their outcomes lead to, until none is left.
    fn run(&mut self, effects: Vec<Effect>, jobs: &mut impl Jobs) {
        let mut queue = VecDeque::from(effects);
        loop {
            let outcome = match queue.pop_front() {
                Some(effect) => self.run_one(effect, jobs),
                None => match self.keeper.news() {
                    None => return,
                    news => news,
                },
            };
            if let Some(event) = outcome {
                let now = self.state.system.now;
                queue.extend(update(&mut self.state, event, now));
            }
        }
    }

    fn run_one(&mut self, effect: Effect, jobs: &mut impl Jobs) -> Option<Event> {
        match effect {
            Effect::Cancel => jobs.cancel(),
            Effect::Start { ticket, job, pause } => jobs.start(ticket, job, pause),
            Effect::Save(changes) => self.keeper.save(changes),
            Effect::Load(query) => return self.keeper.load(&query).map(Event::Loaded),
            Effect::BackUp => return Some(Event::BackedUp(self.keeper.back_up())),
            Effect::Restore(bytes) => return Some(Event::Restored(self.keeper.restore(&bytes))),
            Effect::Export { name, text } => {
                let written = self.keeper.outgoing.write(&name, &text);
                return Some(Event::Exported(written.map_err(Into::into)));
            }
            Effect::ReadFile { path, temporary } => {
                let read = files::read(&path).map_err(|error| error.to_string());
                if temporary {
                    let _ = std::fs::remove_file(&path);
                }
                return Some(Event::FileRead(read));
            }
        }
        None
    }
}
