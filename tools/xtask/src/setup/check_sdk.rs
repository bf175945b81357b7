//! A stand-in for the Android SDK, good enough to build and lint with but not to ship from.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::jvm::Jvm;
use super::missing::Missing;
use crate::android::PLATFORM;
use crate::project::{Project, create_folder, read_text};
use crate::step::Step;
use crate::transcript::say;

const BUILD: &str = "android/gradle/check-sdk";
const RECIPE: [&str; 3] = [
    "build.gradle.kts",
    "src/main/java/CheckSdk.java",
    "src/main/java/ApiVersions.java",
];

/// Returns the SDK's folder, assembling it first if need be. It appears whole or not at all.
pub fn check_sdk(project: &Project, jvm: &Jvm) -> Result<PathBuf> {
    let build = project.root.join(BUILD);
    // Lint and Gradle cache what they learn of an SDK by its path, so each recipe gets its own.
    let mut recipe = DefaultHasher::new();
    for file in RECIPE {
        read_text(&build.join(file))?.hash(&mut recipe);
    }
    let name = format!("android-check-sdk-{:08x}", recipe.finish() as u32);
    let sdk = project.cache.join(name);
    if !sdk.is_dir() {
        say(&format!(
            "Assembling a check-only Android SDK from Maven Central into {}.",
            sdk.display()
        ));
        create_folder(&project.cache)?;
        let scratch = tempfile::tempdir_in(&project.cache)?;
        let unfinished = scratch.path().join("sdk");
        jvm.gradle(&build)
            .arg("assembleSdk")
            .joined("-Psdk=", &unfinished)
            .run()
            .context(Missing::new(
                "an Android SDK",
                Step::new("sdkmanager").arg(PLATFORM).to_string(),
            ))?;
        fs::rename(unfinished, &sdk)?;
    }
    Ok(sdk)
}
