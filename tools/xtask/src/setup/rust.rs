//! A Rust that can compile for other processors and systems.

use std::path::Path;

use anyhow::{Result, bail};

use super::conda;
use crate::project::{Project, cargo};
use crate::step::{Step, find_program};

pub const ANDROID: &str = "aarch64-linux-android";
pub const ANDROID_32: &str = "armv7-linux-androideabi";
pub const IOS: &str = "aarch64-apple-ios";
pub const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";

/// The one version for which conda-forge has `ANDROID`, `IOS` and `ARM_LINUX`.
const CONDA_RUST: &str = "1.93.1";

/// A `cargo` that can build for `target`, which is one of those or is already installed.
pub fn cargo_for(project: &Project, target: &str) -> Result<Step> {
    if has_target(target) {
        return Ok(cargo(""));
    }
    // Elsewhere conda-forge's Rust brings a linker of its own, and rustup is the better choice.
    if cfg!(target_os = "linux") {
        let packages = [ANDROID, IOS, ARM_LINUX]
            .map(|target| format!("rust-std-{target}={CONDA_RUST}"))
            .join(" ");
        let packages = format!("rust={CONDA_RUST} {packages}");
        if let Some(prefix) = conda::environment(project, "rust", &packages)? {
            let bin = prefix.join("bin");
            return Ok(Step::new(bin.join("cargo")).env("RUSTC", bin.join("rustc")));
        }
    }
    add_targets(&[target])?;
    Ok(cargo(""))
}

/// Gives the Rust on `PATH` those of `targets` that it lacks.
pub fn add_targets(targets: &[&str]) -> Result<()> {
    let missing: Vec<&str> = targets
        .iter()
        .copied()
        .filter(|target| !has_target(target))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    if find_program("rustup").is_none() {
        bail!("install rustup (https://rustup.rs), then run `rustup target add {names}`");
    }
    eprintln!("Fetching Rust's standard library for {names} with rustup.");
    Step::new("rustup").words("target add").args(missing).run()
}

pub fn has_target(target: &str) -> bool {
    Step::new("rustc")
        .args(["--print", "target-libdir", "--target", target])
        .read()
        .is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}
