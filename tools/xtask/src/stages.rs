//! `cargo xtask test`: the stages, and the summary of how each went.

use std::sync::Mutex;
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::project::{Project, in_ci};
use crate::setup::missing::{Missing, explain};
use crate::setup::programs::actionlint;
use crate::transcript::{self, say};
use crate::{android_stage, cross, desktop, fuzz, licences, package, rust, shells, swift};

/// In the order in which they start: after `rust`, the longest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Stage {
    /// rustfmt, clippy and every Rust test
    Rust,
    /// The Android build, lint, and the activity under Robolectric, before and after R8
    Android,
    /// ktlint, the scenarios, the reference's examples and the UI tests on the JVM
    Kotlin,
    /// The rules and engine tests as ARM64 and the scenarios as 32-bit ARM, under qemu
    Arm,
    /// Builds the core for Android and for iOS
    Phones,
    /// swift-format, the scenarios, the reference's examples, the model's tests and the views' type check
    Swift,
    /// `cargo install` of the command line, from a path and from a git URL
    Install,
    /// `cargo check` of the core, the tools and their tests for Windows and macOS
    Desktops,
    /// Lints and builds the fuzz targets, and runs each on its seeds
    Fuzz,
    /// Looks for text, SQL and rules in the Kotlin and the Swift
    Shells,
    /// cargo-deny, and whether the list that About shows is up to date
    Licences,
    /// actionlint on the GitHub workflows
    Workflows,
}

impl Stage {
    fn run(self, project: &Project) -> Result<()> {
        match self {
            Self::Rust => rust::lint_and_test(project),
            Self::Android => android_stage::build_and_test(project),
            Self::Kotlin => desktop::lint_and_test(project),
            Self::Arm => cross::test_as_arm(project),
            Self::Phones => cross::build_for_phones(project),
            Self::Swift => swift::lint_and_test(project),
            Self::Install => package::check_cargo_install(project),
            Self::Desktops => cross::check_for_desktops(project),
            Self::Fuzz => fuzz::lint_and_replay_seeds(project),
            Self::Shells => shells::check(project),
            Self::Licences => licences::check(project),
            Self::Workflows => actionlint(project)?.run(),
        }
    }

    fn name(self) -> String {
        let value = self.to_possible_value().expect("no stage is hidden");
        value.get_name().into()
    }
}

#[derive(Debug, PartialEq)]
enum Verdict {
    Passed,
    /// With the line that would install what it lacks.
    Skipped(String),
    Failed,
}

impl Verdict {
    fn of(error: &anyhow::Error, in_ci: bool) -> Self {
        match error.downcast_ref::<Missing>() {
            Some(missing) if !in_ci => Self::Skipped(missing.remedy.clone()),
            _ => Self::Failed,
        }
    }
}

struct Outcome {
    stage: Stage,
    verdict: Verdict,
    seconds: f64,
}

/// Runs the `chosen` stages, or all of them, but for those `left_out`. A failure does not stop the
/// other stages, so that one run shows everything that is wrong.
pub fn run(project: &Project, chosen: &[Stage], left_out: &[Stage]) -> Result<()> {
    let start = Instant::now();
    let mut stages = Stage::value_variants().to_vec();
    stages.retain(|it| (chosen.is_empty() || chosen.contains(it)) && !left_out.contains(it));
    // `rust` keeps every core busy, times searches, and runs the program that `install` moves.
    // The others leave a core idle for much of their time.
    let (first, rest) = stages.split_at(usize::from(stages.first() == Some(&Stage::Rust)));
    let abreast = if transcript::is_verbose() { 1 } else { 2 };
    let attempt = |stage: Stage| attempt(stage, || stage.run(project));
    let mut outcomes = side_by_side(first, 1, attempt);
    outcomes.extend(side_by_side(rest, abreast, attempt));
    outcomes.sort_by_key(|outcome| outcome.stage);

    println!("\n== summary ==");
    let mut failed = Vec::new();
    for Outcome {
        stage,
        verdict,
        seconds,
    } in outcomes
    {
        let (word, remedy) = match verdict {
            Verdict::Passed => ("ok", String::new()),
            Verdict::Skipped(remedy) => ("SKIPPED", format!("   {remedy}")),
            Verdict::Failed => {
                failed.push(stage.name());
                ("FAILED", String::new())
            }
        };
        println!("{:<10} {word:<7} {seconds:>6.1} s{remedy}", stage.name());
    }
    println!("{:<18} {:>6.1} s", "in all", start.elapsed().as_secs_f64());
    ensure!(
        failed.is_empty(),
        "some stages failed; rerun them with `cargo xtask test {}`",
        failed.join(" ")
    );
    Ok(())
}

fn attempt(stage: Stage, work: impl FnOnce() -> Result<()>) -> Outcome {
    transcript::speak_as(stage.name());
    let start = Instant::now();
    let verdict = work().map_or_else(
        |error| {
            let verdict = Verdict::of(&error, in_ci());
            let word = if verdict == Verdict::Failed {
                "FAILED"
            } else {
                "SKIPPED"
            };
            say(&format!("{word}: {}", explain(&error)));
            verdict
        },
        |()| Verdict::Passed,
    );
    let seconds = start.elapsed().as_secs_f64();
    Outcome {
        stage,
        verdict,
        seconds,
    }
}

/// Does the `work` of each stage, starting them in order, and at most `abreast` at a time.
fn side_by_side<T: Send>(
    stages: &[Stage],
    abreast: usize,
    work: impl Fn(Stage) -> T + Sync,
) -> Vec<T> {
    let waiting = Mutex::new(stages.iter().copied());
    let next = || waiting.lock().expect("taking a stage cannot panic").next();
    let lane = || std::iter::from_fn(next).map(&work).collect::<Vec<T>>();
    thread::scope(|scope| {
        let lanes: Vec<_> = (0..abreast).map(|_| scope.spawn(lane)).collect();
        let ends = lanes.into_iter().map(|lane| lane.join());
        ends.flat_map(|end| end.expect("a stage panicked"))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    #[test]
    fn only_a_missing_toolchain_is_skipped_and_never_in_ci() {
        let missing = anyhow!("no network").context(Missing::new("Java", "get java"));
        let skipped = Verdict::Skipped("get java".into());
        assert_eq!(Verdict::of(&missing, false), skipped);
        assert_eq!(Verdict::of(&missing, true), Verdict::Failed);
        assert_eq!(Verdict::of(&anyhow!("a test"), false), Verdict::Failed);
        assert_eq!(
            explain(&missing),
            "Java cannot be had here: no network\nTo get it: get java"
        );
    }

    #[test]
    fn every_stage_is_run_once() {
        let mut done = side_by_side(Stage::value_variants(), 2, |stage| stage);
        done.sort();
        assert_eq!(done, Stage::value_variants());
    }
}
