//! The impure part: a core thread that owns the state and the store, and a worker for long jobs.
//!
//! The threads share nothing but channels, a stop flag and the latest screen, so no lock is ever
//! held during a search, a write or a call to the observer.

mod event_loop;
pub(crate) mod export;
mod files;
mod import;
pub(crate) mod machine;
pub(crate) mod storage;
pub(crate) mod transfer;
mod unsaved;
pub(crate) mod worker;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle, ThreadId},
    time::Duration,
};

use reversi_model::Opponent;
use reversi_rules::{Game, Square};
use reversi_store::Statistics;

use self::event_loop::{EventLoop, Message, Moment};
pub use self::files::import_limit;
use crate::{Action, Screen};

/// How to open an [`App`].
#[derive(Clone, Debug)]
pub struct Config {
    /// The folder of the database. It is created if need be.
    pub data_dir: PathBuf,
    /// The preferred languages as BCP 47 tags, best first.
    pub languages: Vec<String>,
    /// Whether the system asks for reduced motion.
    pub reduce_motion: bool,
    /// Makes the computer's choices repeat.
    pub seed: Option<u64>,
    /// Whether a fast reply waits for the player's move to land.
    pub pauses: bool,
    /// The longest that a reply or a hint may think.
    pub think_time: Duration,
    /// Whether to open as the first player, rather than as whoever played last.
    pub first_player: bool,
}

impl Config {
    /// The app as it runs on a phone, in English.
    pub fn new(data_dir: impl Into<PathBuf>) -> Self {
        Self {
            data_dir: data_dir.into(),
            languages: Vec::new(),
            reduce_motion: false,
            seed: None,
            pauses: true,
            think_time: Duration::from_secs(1),
            first_player: false,
        }
    }
}

/// The user's data folder for Reversi on a desktop system, or `REVERSI_DATA` if that is set.
pub fn default_data_dir() -> Option<PathBuf> {
    let chosen = std::env::var_os("REVERSI_DATA")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    chosen.or_else(|| {
        Some(
            directories::ProjectDirs::from("", "", "Reversi")?
                .data_dir()
                .to_owned(),
        )
    })
}

/// Why an [`App`] cannot do what was asked.
#[derive(Debug, thiserror::Error)]
pub enum AppError {
    /// The data folder can never be used. A full disk or a read-only folder is no error: play goes on.
    #[error(transparent)]
    Folder(reversi_store::StoreError),
    /// The system refused a thread.
    #[error("cannot start a thread: {0}")]
    Thread(#[from] std::io::Error),
    /// The app has been shut down.
    #[error("the app has been shut down")]
    Closed,
    /// The observer asked to wait for the thread that it runs on.
    #[error("an observer cannot wait for the app that is calling it")]
    Reentered,
}

/// The facts behind a screen, for programs that want values rather than words.
#[derive(Clone, Debug)]
pub struct Report {
    /// The screen.
    pub screen: Screen,
    /// The live game.
    pub game: Game,
    /// Who it is against.
    pub opponent: Opponent,
    /// The hint on show.
    pub hint: Option<Square>,
    /// The results at each level.
    pub statistics: Statistics,
    /// Why saving fails, while it does, in English.
    pub save_failure: Option<String>,
}

/// Receives each new screen on the core thread, without the contents of pages that have not changed.
pub type Observer = Box<dyn Fn(Screen) + Send>;

/// A running app. Dropping it shuts it down.
///
/// ```
/// use reversi_app::{Action, App, Config};
///
/// let folder = tempfile::tempdir()?;
/// let app = App::open(Config::new(folder.path()), None)?;
/// app.send(Action::Tap { square: 37 });
/// assert_eq!(app.settle()?.game.moves().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App {
    inbox: Sender<Message>,
    latest: Arc<Mutex<Screen>>,
    core_thread: ThreadId,
    handle: Mutex<Option<JoinHandle<()>>>,
}

impl App {
    /// Opens the app on its saved game. The first screen is ready when this returns.
    pub fn open(config: Config, observer: Option<Observer>) -> Result<Self, AppError> {
        let (inbox, messages) = mpsc::channel();
        let event_loop = EventLoop::open(config, inbox.clone(), observer)?;
        let latest = event_loop.latest();
        let handle = thread::Builder::new()
            .name("reversi-core".into())
            .spawn(move || event_loop.run(&messages))?;
        Ok(Self {
            inbox,
            latest,
            core_thread: handle.thread().id(),
            handle: Mutex::new(Some(handle)),
        })
    }

    /// Queues an action and returns at once. After a shutdown it does nothing.
    pub fn send(&self, action: Action) {
        let _ = self
            .inbox
            .send(Message::Event(Box::new(crate::top::Event::Action(action))));
    }

    /// The latest screen, without waiting.
    pub fn screen(&self) -> Screen {
        self.latest
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Waits until the actions sent so far have been handled and saved, imports and backups included.
    pub fn flush(&self) -> Result<Report, AppError> {
        self.report(Moment::Handled)
    }

    /// Waits for that, and then until no search or pause is under way.
    pub fn settle(&self) -> Result<Report, AppError> {
        self.report(Moment::Idle)
    }

    fn report(&self, moment: Moment) -> Result<Report, AppError> {
        if thread::current().id() == self.core_thread {
            return Err(AppError::Reentered);
        }
        let (reply, report) = mpsc::channel();
        self.inbox
            .send(Message::Report(moment, reply))
            .map_err(|_| AppError::Closed)?;
        report.recv().map_err(|_| AppError::Closed)
    }

    /// Handles the actions sent so far, stops any search, saves, and waits for the threads to end.
    /// Called from the observer, it does not wait.
    pub fn shutdown(&self) {
        let _ = self.inbox.send(Message::Quit);
        if thread::current().id() == self.core_thread {
            return;
        }
        let handle = self
            .handle
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        if let Some(handle) = handle {
            let _ = handle.join();
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.shutdown();
    }
}
