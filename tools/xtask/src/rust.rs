//! The `rust` stage: the format, the lints and the tests, on this machine.

use anyhow::Result;

use crate::project::{Project, cargo, in_ci};
use crate::setup::missing::explain;
use crate::setup::programs::with_strace;
use crate::step::run_all;
use crate::transcript::say;

pub fn lint_and_test(project: &Project) -> Result<()> {
    let test = cargo("test --locked --workspace --no-fail-fast");
    let test = match with_strace(project, test.clone()) {
        // The few tests that need it say that they were skipped, and the rest are worth running.
        Err(error) if !in_ci() => {
            say(&format!("warning: {}", explain(&error)));
            test
        }
        outcome => outcome?,
    };
    run_all([
        cargo("fmt --all --check"),
        cargo("clippy --locked --workspace --all-targets -- -D warnings"),
        test,
    ])
}
