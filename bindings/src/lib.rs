//! The uniffi exports, and nothing else.
//!
//! The shells use only [`App`]. [`Game`], [`Engine`] and [`Store`] are for other programs.
//! Screens and actions are exported by `reversi-app` itself. `docs/reference/bindings.md` describes
//! them all.

mod app;
mod engine;
mod error;
mod game;
mod saved_game;
mod store;
#[cfg(test)]
mod tests;

pub use app::{App, AppConfig, ScreenObserver};
pub use engine::{Engine, MoveScore};
pub use error::ReversiError;
pub use game::{Game, Score};
pub use saved_game::{Opponent, SavedGame};
pub use store::{LevelStatistics, Restored, Store};

use reversi_app::screen::{Portrait, PortraitShape, Sound};
use reversi_rules::{Level, Side};

uniffi::setup_scaffolding!("reversi_core");
uniffi::use_remote_type!(reversi_app::Side);
uniffi::use_remote_type!(reversi_app::Level);

/// A sound as a WAV file: mono, 16 bits, 44.1 kHz.
#[uniffi::export]
pub fn sound_wav(sound: Sound) -> Vec<u8> {
    reversi_app::sound_wav(sound)
}

/// A portrait's shapes, the hindmost first. A shell clips them to a circle.
#[uniffi::export]
pub fn portrait_shapes(portrait: Portrait) -> Vec<PortraitShape> {
    reversi_app::portrait_shapes(portrait)
}

/// A clock's time left, as `4:07`.
#[uniffi::export]
pub fn clock_text(left_ms: u32) -> String {
    reversi_app::clock_text(left_ms)
}

/// The user's data folder for Reversi on a desktop system, or `REVERSI_DATA` if that is set.
#[uniffi::export]
pub fn default_data_dir() -> Result<String, ReversiError> {
    let folder = reversi_app::default_data_dir()
        .and_then(|folder| folder.into_os_string().into_string().ok());
    folder.ok_or_else(|| ReversiError::Storage {
        reason: "there is no home folder: set REVERSI_DATA".into(),
    })
}

/// How much of a file is worth copying for `Action::ImportFile`, given its first 100 bytes. The core
/// refuses a file that reaches the limit.
#[uniffi::export]
pub fn import_limit(head: Vec<u8>) -> u64 {
    reversi_app::import_limit(&head)
}
