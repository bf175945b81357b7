//! The core thread: takes an event, updates, runs the effects, and only then shows the screen.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    time::Instant,
};

use jiff::{Timestamp, tz::TimeZone};

use super::{
    AppError, Config, Observer, Report,
    keeper::Keeper,
    machine::Machine,
    pacer::Pacer,
    worker::{Worker, panic_text},
};
use crate::{
    Action, Screen,
    event::Event,
    state::{Hint, State, System},
    text::Text,
    view::view,
};

pub(super) enum Message {
    Event(Event),
    Report(Moment, Sender<Report>),
    Quit,
}

/// When a report is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Now,
    Idle,
}

pub(super) struct EventLoop {
    machine: Machine,
    pacer: Pacer,
    shown: Screen,
    latest: Arc<Mutex<Screen>>,
    observer: Option<Observer>,
    waiting_for_idle: Vec<Sender<Report>>,
}

impl EventLoop {
    pub fn open(
        config: Config,
        inbox: Sender<Message>,
        observer: Option<Observer>,
    ) -> Result<Self, AppError> {
        let system = System {
            text: Text::for_languages(&config.languages),
            reduce_motion: config.reduce_motion,
            foreground: true,
            language_settings: false,
            zone: TimeZone::system(),
            now: Timestamp::now().as_second(),
        };
        let state = State::new(
            system,
            config.seed.unwrap_or_else(rand::random),
            rand::random(),
        );
        let keeper = Keeper::open(config.data_dir).map_err(AppError::Folder)?;
        let mut pacer = Pacer::new(Worker::spawn(inbox, config.think_time)?, config.pauses);
        let machine = Machine::open(state, keeper, &mut pacer);
        let shown = view(&machine.state, 1);
        let latest = Arc::new(Mutex::new(shown.clone()));
        Ok(Self {
            machine,
            pacer,
            shown,
            latest,
            observer,
            waiting_for_idle: Vec::new(),
        })
    }

    pub fn latest(&self) -> Arc<Mutex<Screen>> {
        Arc::clone(&self.latest)
    }

    pub fn run(mut self, messages: &Receiver<Message>) {
        self.notify();
        loop {
            let message = match self.deadline() {
                Some(deadline) => {
                    messages.recv_timeout(deadline.saturating_duration_since(Instant::now()))
                }
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            match message {
                Ok(Message::Event(event)) => self.receive(event),
                Ok(Message::Report(Moment::Now, reply)) => drop(reply.send(self.report())),
                Ok(Message::Report(Moment::Idle, reply)) => self.waiting_for_idle.push(reply),
                Err(RecvTimeoutError::Timeout) => self.wake(),
                Ok(Message::Quit) | Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.machine.state.pending.is_none() {
                for reply in std::mem::take(&mut self.waiting_for_idle) {
                    let _ = reply.send(self.report());
                }
            }
        }
        // Leaving is going to the background for good: it stops the search and saves a review.
        self.observer = None;
        self.receive(Event::Action(Action::Background));
    }

    /// When to wake without a message. There is no such time at rest, so waiting takes no CPU.
    fn deadline(&self) -> Option<Instant> {
        self.pacer
            .deadline()
            .into_iter()
            .chain(self.machine.keeper.next_retry())
            .min()
    }

    fn wake(&mut self) {
        if self
            .machine
            .keeper
            .next_retry()
            .is_some_and(|retry| retry <= Instant::now())
        {
            self.step(|machine, pacer| machine.retry(pacer));
        }
        if let Some(answer) = self.pacer.release() {
            self.receive(answer);
        }
    }

    fn receive(&mut self, event: Event) {
        if let Some(event) = self.pacer.admit(event) {
            self.step(|machine, pacer| machine.handle(event, Timestamp::now().as_second(), pacer));
        }
    }

    /// A panic is a fault of ours, and must not end the app: it returns to the game and says so.
    fn step(&mut self, step: impl FnOnce(&mut Machine, &mut Pacer)) {
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            step(&mut self.machine, &mut self.pacer);
            self.publish();
        }));
        if let Err(panic) = attempt {
            self.machine.handle(
                Event::Fault(panic_text(&*panic)),
                Timestamp::now().as_second(),
                &mut self.pacer,
            );
            self.publish();
        }
    }

    /// Shows the state, unless it looks just as it did.
    fn publish(&mut self) {
        let mut screen = view(&self.machine.state, self.shown.number);
        if screen == self.shown {
            return;
        }
        screen.number += 1;
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = screen.clone();
        self.shown = screen;
        self.notify();
    }

    /// A foreign observer that throws arrives here as a panic, which is its fault and not the app's.
    fn notify(&self) {
        if let Some(observer) = &self.observer {
            let _ = catch_unwind(AssertUnwindSafe(|| observer(self.shown.clone())));
        }
    }

    fn report(&self) -> Report {
        let State {
            live,
            records,
            saving,
            ..
        } = &self.machine.state;
        Report {
            screen: self.shown.clone(),
            game: live.game().clone(),
            opponent: live.record.opponent,
            hint: match &live.hint {
                Hint::Shown(hint) => Some(hint.square),
                Hint::None | Hint::Wanted => None,
            },
            statistics: records.statistics.clone(),
            save_failure: saving
                .failure
                .as_ref()
                .map(|failure| failure.detail.clone()),
        }
    }
}
