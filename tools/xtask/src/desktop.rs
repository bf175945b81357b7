//! The Compose app on this machine: playing it, testing it and photographing it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::bindings::{self, Profile};
use crate::examples;
use crate::project::{Project, cargo, create_folder, variable};
use crate::setup::graphics::{with_fonts, with_libraries};
use crate::setup::jvm::{Jvm, Purpose};
use crate::setup::missing::explain;
use crate::setup::system::System;
use crate::step::Step;
use crate::transcript;

/// Opens the app in a window, or in the terminal where there can be no window.
pub fn play(project: &Project, data: Option<&Path>) -> Result<()> {
    // The first build takes minutes, which should not pass in silence.
    transcript::be_verbose();
    let arguments: Vec<&Path> = data
        .into_iter()
        .flat_map(|data| ["--data".as_ref(), data])
        .collect();
    let Err(reason) = open_window(project, &arguments) else {
        return Ok(());
    };
    eprintln!(
        "There can be no window, so the game starts in the terminal: {}",
        explain(&reason)
    );
    cargo("run --locked --release --package reversi-cli -- play")
        .args(arguments)
        .run_attached()
}

fn open_window(project: &Project, arguments: &[&Path]) -> Result<()> {
    // Java draws through X11 even on a Wayland desktop.
    ensure!(
        !cfg!(target_os = "linux") || variable("DISPLAY").is_some(),
        "there is no display (DISPLAY is not set)"
    );
    let jvm = Jvm::set_up(project, Purpose::Window)?;
    let script = installation(project)
        .join("bin")
        .join(System::THIS.script("reversi"));
    let app = with_libraries(project, Step::new(script))?;
    assemble(project, &jvm)?;
    println!("Opening the window.");
    app.env("JAVA_HOME", &jvm.home)
        .args(arguments)
        .run_attached()
}

fn installation(project: &Project) -> PathBuf {
    project.root.join("android/desktop/build/install/reversi")
}

/// Builds the app with all that it needs but Java, and returns its folder.
pub fn assemble(project: &Project, jvm: &Jvm) -> Result<PathBuf> {
    gradle(project, jvm, Profile::Release)?
        .arg("installDist")
        .run()?;
    Ok(installation(project))
}

pub fn lint_and_test(project: &Project) -> Result<()> {
    off_screen(project, Profile::Debug)?
        .words("check --continue")
        .run()
}

pub fn screenshots(project: &Project, folder: &Path, matrix: bool) -> Result<()> {
    create_folder(folder)?;
    off_screen(project, Profile::Debug)?
        .arg("screenshots")
        .joined("-PscreenshotDir=", folder)
        .args(matrix.then_some("-PscreenshotMatrix"))
        .run()?;
    println!("The screenshots are in {}.", folder.display());
    Ok(())
}

/// Writes each language's screenshots, icon and feature graphic to `folder/LOCALE/images`.
pub fn store_pictures(project: &Project, folder: &Path) -> Result<()> {
    off_screen(project, Profile::Debug)?
        .arg("storePictures")
        .joined("-PstoreDir=", folder)
        .run()
}

/// Runs tasks of the desktop build that have no command of their own, such as `benchmark`.
pub fn gradle_tasks(project: &Project, tasks: &[OsString]) -> Result<()> {
    // Only the benchmark gains from a core that takes minutes to optimise.
    let timed = tasks.iter().any(|task| task == "benchmark");
    let profile = if timed {
        Profile::Release
    } else {
        Profile::Debug
    };
    off_screen(project, profile)?.args(tasks).run_attached()
}

fn off_screen(project: &Project, profile: Profile) -> Result<Step> {
    // Every task that draws off screen compiles the tests, and the examples are among them.
    examples::write_kotlin(project)?;
    let gradle = gradle(project, &Jvm::set_up(project, Purpose::Building)?, profile)?;
    with_fonts(project, with_libraries(project, gradle)?)
}

/// Builds the core and its bindings, and returns Gradle ready for a task.
fn gradle(project: &Project, jvm: &Jvm, profile: Profile) -> Result<Step> {
    let library = bindings::build(project, profile)?;
    let sources = bindings::kotlin(&library)?;
    Ok(jvm
        .gradle(&project.root.join("android/desktop"))
        .joined("-PreversiLibDir=", library)
        .joined("-PreversiBindings=", sources))
}
