//! `fuzz/` is outside the workspace, so nothing else would notice if it stopped compiling.

use std::fs;

use anyhow::Result;

use crate::project::{Project, cargo};
use crate::setup::programs::with_cxx;
use crate::step::run_all;

/// Lints and builds every target, and runs each on its seeds. Only fuzzing itself needs nightly.
pub fn lint_and_replay_seeds(project: &Project) -> Result<()> {
    let cargo = with_cxx(project, cargo(""))?.env("CARGO_TARGET_DIR", project.target.join("fuzz"));
    // libFuzzer has the `main`, for which Microsoft's linker looks in a library only when told to.
    let cargo = if cfg!(target_env = "msvc") {
        cargo.env("RUSTFLAGS", "-Clink-arg=/include:main")
    } else {
        cargo
    };
    let fuzz = |words: &str| {
        cargo
            .clone()
            .words(words)
            .words("--manifest-path fuzz/Cargo.toml")
    };
    run_all([
        fuzz("fmt --check"),
        fuzz("clippy --all-targets").words("-- -D warnings"),
        fuzz("build --bins"),
    ])?;
    for entry in fs::read_dir(project.root.join("fuzz/seeds"))? {
        let seeds = entry?;
        let target = fuzz("run --quiet").arg("--bin").arg(seeds.file_name());
        let files = fs::read_dir(seeds.path())?.map(|file| Ok(file?.path()));
        let files: Vec<_> = files.collect::<Result<_>>()?;
        // Given files rather than a folder, libFuzzer runs each once.
        target.arg("--").args(files).run()?;
    }
    Ok(())
}
