//! A Rust that can compile for other processors and systems.

use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};

use super::missing::Missing;
use super::tool::Tool;
use crate::project::{Project, cargo};
use crate::step::Step;

pub const ANDROID: &str = "aarch64-linux-android";
pub const ANDROID_32: &str = "armv7-linux-androideabi";
pub const IOS: &str = "aarch64-apple-ios";
pub const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
pub const ARM_LINUX_32: &str = "armv7-unknown-linux-gnueabihf";
pub const MAC: &str = "aarch64-apple-darwin";
pub const WINDOWS: &str = "x86_64-pc-windows-msvc";

/// A `cargo` that can build for `target`, which is one of those.
pub fn cargo_for(project: &Project, target: &str) -> Result<Step> {
    if has_target(target) {
        return Ok(cargo(""));
    }
    let Some(folder) = Tool::RUST.fetch(project)? else {
        add_targets(&[target])?;
        return Ok(cargo(""));
    };
    let bin = folder.join("bin");
    let cargo = Step::new(bin.join("cargo"))
        .env("RUSTC", bin.join("rustc"))
        // Only build-std needs this, but each change to it would compile the procedural macros again.
        .env("RUSTC_BOOTSTRAP", "1");
    if folder.join("lib/rustlib").join(target).is_dir() {
        return Ok(cargo);
    }
    // conda-forge has no standard library for 32-bit ARM, so it is compiled from its source.
    Ok(cargo.arg("-Zbuild-std=std,panic_unwind"))
}

/// Gives the Rust on `PATH` those of `targets` that it lacks.
pub fn add_targets(targets: &[&str]) -> Result<()> {
    /// rustup has no lock of its own.
    static RUSTUP: Mutex<()> = Mutex::new(());
    let _one_at_a_time = RUSTUP.lock();
    let mut missing = targets.to_vec();
    missing.retain(|target| !has_target(target));
    if missing.is_empty() {
        return Ok(());
    }
    let add = Step::new("rustup").words("target add").args(&missing);
    let what = format!("Rust's standard library for {}", missing.join(" and "));
    add.run().context(Missing::new(what, add.to_string()))
}

fn has_target(target: &str) -> bool {
    Step::new("rustc")
        .args(["--print", "target-libdir", "--target", target])
        .read()
        .is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}
