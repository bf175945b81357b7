//! A folder for each feature, with its state, updates and views. No feature imports another.

pub(crate) mod analysis;
pub(crate) mod home;
pub(crate) mod learn;
pub(crate) mod library;
pub(crate) mod play;
pub(crate) mod progress;
pub(crate) mod settings;
