//! The Reversi app without its drawing: an [`Action`] goes in, and a [`Screen`] comes out.
//!
//! `update` and `view` are pure. [`App`] runs them, with the store and the search, on its own threads.

mod action;
mod event;
#[cfg(feature = "uniffi")]
mod ffi;
mod runtime;
pub mod screen;
mod sound;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod update;
mod view;

pub use action::{Action, Destination};
pub use runtime::{App, AppError, Config, Observer, Report, default_data_dir, import_limit};
pub use screen::Screen;
pub use sound::sound_wav;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!("reversi_screen");
