//! Finds each toolchain, or fetches it into the cache and says so.

pub mod check_sdk;
mod conda;
mod download;
pub mod graphics;
pub mod jvm;
pub mod missing;
mod pins;
pub mod programs;
mod relocate;
pub mod root;
pub mod rust;
pub mod swift;
pub mod system;
mod tool;
mod unpack;
