//! Files that appear only when they are whole, and a bar to watch while they are made.

use std::{fs, path::Path};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Announces a step, and draws a bar for it on a terminal.
pub fn progress(step: String, length: usize) -> ProgressBar {
    eprintln!("{step}");
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(length as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
