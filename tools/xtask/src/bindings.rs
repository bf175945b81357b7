//! The core as a library, and the Kotlin and Swift that call it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::ios::XCODE_PROJECT;
use crate::project::{Project, cargo, create_folder, read_text, remove_folder};
use crate::step::Step;

pub const STATIC_LIBRARY: &str = "libreversi_core.a";

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds the core for this machine, and returns the folder that holds it.
pub fn build(project: &Project, profile: Profile) -> Result<PathBuf> {
    let (flag, folder) = match profile {
        Profile::Debug => ("", "debug"),
        Profile::Release => ("--release", "release"),
    };
    cargo("build --locked --package reversi-bindings")
        .words(flag)
        .run()?;
    Ok(project.target.join(folder))
}

/// Has `cargo` build only the static library for `target`, which takes no linker.
pub fn build_static(cargo: Step, target: &str) -> Step {
    cargo
        .words("rustc --locked --package reversi-bindings --lib --crate-type staticlib")
        .args(["--target", target])
}

/// The library in `folder` to generate from.
pub fn described_library(folder: &Path) -> PathBuf {
    folder.join(format!("{DLL_PREFIX}reversi_core{DLL_SUFFIX}"))
}

fn bindgen(program: &str) -> Step {
    cargo("run --locked --quiet --package reversi-bindgen --bin").args([program, "--"])
}

/// Generates Kotlin for the library in `folder`, and returns where it is.
pub fn kotlin(folder: &Path) -> Result<PathBuf> {
    let sources = folder.join("kotlin");
    remove_folder(&sources)?;
    bindgen("uniffi-bindgen")
        .words("generate --language kotlin --no-format --metadata-no-deps --out-dir")
        .args([&sources, &described_library(folder)])
        .run()?;
    Ok(sources)
}

/// Where `ios/Package.swift` and the Xcode project look for everything that is generated.
pub fn swift_folder(project: &Project) -> PathBuf {
    project.root.join("ios/Generated")
}

/// Generates the Swift sources, and the C headers with our own module map. A file that is already
/// right is left alone, so that Xcode does not compile everything again.
pub fn swift(project: &Project, library: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    bindgen("uniffi-bindgen-swift")
        .args([library, scratch.path()])
        .words("--metadata-no-deps --swift-sources --headers")
        .run()?;
    let map = read_text(&project.root.join("ios/ReversiCoreFFI.modulemap"))?;
    let xcode = read_text(&project.root.join(XCODE_PROJECT).join("project.pbxproj"))?;
    let generated = swift_folder(project);
    write_if_changed(&generated.join("ReversiCoreFFI/module.modulemap"), &map)?;
    for file in fs::read_dir(&scratch)? {
        let file = file?;
        let name = file.file_name().display().to_string();
        let (folder, list, list_name) = if name.ends_with(".h") {
            ("ReversiCoreFFI", &map, "module map")
        } else {
            ("ReversiCore", &xcode, "Xcode project")
        };
        ensure!(list.contains(&name), "the {list_name} does not list {name}");
        write_if_changed(
            &generated.join(folder).join(name),
            &read_text(&file.path())?,
        )?;
    }
    Ok(())
}

fn write_if_changed(file: &Path, text: &str) -> Result<()> {
    if read_text(file).ok().as_deref() != Some(text) {
        create_folder(file.parent().unwrap_or(file))?;
        fs::write(file, text)?;
    }
    Ok(())
}
