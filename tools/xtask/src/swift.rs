//! The Swift stage: format, the model's tests on the real core, and the views' type check.

use anyhow::Result;

use crate::bindings::{self, Profile};
use crate::examples;
use crate::project::{Project, create_folder, remove_folder};
use crate::setup::swift::Swift;
use crate::step::Step;
use crate::transcript::say;

pub fn lint_and_test(project: &Project) -> Result<()> {
    let swift = Swift::set_up(project)?;
    let library = bindings::build(project, Profile::Debug)?;
    remove_folder(&bindings::swift_folder(project))?;
    bindings::swift(project, &bindings::described_library(&library))?;
    examples::write_swift(project)?;

    swift.run(project, swift_format(project, "lint --strict"))?;
    let scratch = project.target.join("swift");
    // An incremental build can pass views that use a field which the bindings no longer have.
    remove_folder(&scratch)?;
    create_folder(&scratch)?;
    // `swift test` builds every target, and on Linux those include the views.
    let test = Step::new("swift")
        .env("REVERSI_HOST_LIBRARY", library)
        .words("test --package-path")
        .arg(project.root.join("ios"))
        .arg("--scratch-path")
        .arg(scratch);
    swift.run(project, test)?;
    if cfg!(target_os = "linux") {
        say(
            "The SwiftUI views and previews type-check against the bindings and ios/Check, not Apple's SDK.",
        );
    } else {
        say("SKIPPED the SwiftUI views: on a Mac, `cargo xtask ios` compiles them.");
    }
    Ok(())
}

pub fn format(project: &Project) -> Result<()> {
    Swift::set_up(project)?.run(project, swift_format(project, "format --in-place"))
}

fn swift_format(project: &Project, mode: &str) -> Step {
    let ours = [
        "Package.swift",
        "App",
        "Check",
        "Examples",
        "Sources",
        "Tests",
    ];
    Step::new("swift")
        .arg("format")
        .words(mode)
        .words("--recursive --parallel")
        .args(ours.map(|name| project.root.join("ios").join(name)))
}
