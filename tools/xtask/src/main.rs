//! `cargo xtask`: sets up what is missing, then builds, runs, tests or packages Reversi.

mod android;
mod android_stage;
mod apk;
mod bindings;
mod cross;
mod desktop;
mod examples;
mod fuzz;
mod ios;
mod ios_core;
mod licences;
mod listing;
#[cfg(test)]
mod manual;
mod package;
mod project;
mod rust;
mod setup;
mod shells;
mod stages;
mod step;
mod swift;
mod transcript;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::project::{Project, in_ci, variable};
use crate::stages::Stage;

/// Sets up what is missing, then builds, runs, tests or packages Reversi.
///
/// Toolchains go into ~/.cache/reversi, or the folder that REVERSI_CACHE names.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// Use root without asking first, as when CI is set
    #[arg(long, short, global = true)]
    yes: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Open the app in a window; without a display, play in the terminal
    Run {
        /// Keep the games in this folder instead of the user's data folder
        #[arg(long, value_name = "DIR", value_parser = absolute)]
        data: Option<PathBuf>,
    },
    /// Run every lint and test, or only the named stages
    Test {
        stages: Vec<Stage>,
        /// Leave this stage out
        #[arg(long, value_name = "STAGE")]
        except: Vec<Stage>,
    },
    /// Write a PNG of every screen
    Screenshots {
        #[arg(value_parser = absolute)]
        dir: PathBuf,
        /// At every size, in both themes, with large text and in other languages
        #[arg(long)]
        matrix: bool,
    },
    /// Build the Android APKs and release bundle
    Android(android::Options),
    /// Fetch what Gradle needs to compile the core; the Android build runs this
    #[command(hide = true)]
    AndroidTools,
    /// Build the iPhone app
    Ios(ios::Options),
    /// Compile the core and generate its Swift; the Xcode project runs this
    #[command(hide = true)]
    IosCore(ios_core::Options),
    /// Make an archive of the desktop app and the command line
    Package,
    /// Write the stores' text and pictures in fastlane's layout
    Store {
        #[arg(value_parser = absolute, default_value = "target/fastlane")]
        dir: PathBuf,
    },
    /// Rewrite the list of licences that About shows
    Licences,
    /// Format the Swift sources
    FormatSwift,
    /// Run tasks of the desktop Gradle build, such as benchmark or ktlintFormat
    Gradle {
        #[arg(required = true, allow_hyphen_values = true)]
        tasks: Vec<OsString>,
    },
}

/// Tasks run in the checkout's root, but a path means what it meant where it was typed.
fn absolute(path: &str) -> std::io::Result<PathBuf> {
    std::path::absolute(path)
}

fn main() -> ExitCode {
    match perform(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", setup::missing::explain(&error));
            ExitCode::FAILURE
        }
    }
}

fn perform(arguments: Arguments) -> Result<()> {
    if arguments.yes || in_ci() {
        setup::root::always_allow();
    }
    if variable("REVERSI_VERBOSE").is_some() {
        transcript::be_verbose();
    }
    let project = Project::locate()?;
    std::env::set_current_dir(&project.root)?;
    match arguments.task {
        Task::Run { data } => desktop::play(&project, data.as_deref()),
        Task::Test { stages, except } => stages::run(&project, &stages, &except),
        Task::Screenshots { dir, matrix } => desktop::screenshots(&project, &dir, matrix),
        Task::Android(options) => android::build(&project, &options),
        Task::Ios(options) => ios::build(&project, &options),
        Task::AndroidTools => android::set_up_cargo_ndk(),
        Task::IosCore(options) => ios_core::build(&project, &options),
        Task::Package => package::archive(&project),
        Task::Store { dir } => listing::write(&project, &dir),
        Task::Licences => licences::write(&project),
        Task::FormatSwift => swift::format(&project),
        Task::Gradle { tasks } => desktop::gradle_tasks(&project, &tasks),
    }
}
