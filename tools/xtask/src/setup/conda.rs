//! The user's own conda client, which knows their mirrors and keeps a cache of packages.

use std::path::{Path, PathBuf};

use super::system::System;
use super::tool::installed;
use crate::step::Step;

pub fn client() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"]
        .into_iter()
        .find_map(installed)
}

pub fn create(client: &Path, system: System, packages: &str, folder: &Path) -> Step {
    Step::new(client)
        // A client may run under emulation, but Java must match the core that it loads.
        .env("CONDA_SUBDIR", system.name().unwrap_or_default())
        .words("create --yes --quiet --override-channels --channel conda-forge --prefix")
        .arg(folder)
        .words(packages)
}
