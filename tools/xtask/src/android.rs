//! `cargo xtask android`: the APK and the release bundle.
//!
//! The Gradle build compiles the core and generates its bindings, so that Android Studio works too.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::project::{Project, cargo, variable};
use crate::setup::jvm::{Jvm, Windows};
use crate::setup::rust::{ANDROID, ANDROID_32, add_targets};
use crate::step::{Step, find_program, listing, run_all};

const TARGETS: [&str; 3] = [ANDROID, ANDROID_32, "x86_64-linux-android"];
/// As `sdkmanager` names them. Each is in the folder of the same name, with `/` for `;`.
const SDK_PACKAGES: [&str; 3] = ["platform-tools", PLATFORM, NDK];
pub const PLATFORM: &str = "platforms;android-36";
pub const NDK: &str = "ndk;29.0.14206865";
const APK: &str = "android/app/build/outputs/apk/release/app-release.apk";
const BUNDLE: &str = "android/app/build/outputs/bundle/release/app-release.aab";

#[derive(clap::Args, Default)]
pub struct Options {
    /// Run the UI test on the connected phone or emulator
    #[arg(long)]
    test: bool,
    /// Install the app on the connected phone or emulator, and start it
    #[arg(long)]
    install: bool,
    /// Print the commands instead of running them
    #[arg(long)]
    dry_run: bool,
}

pub fn build(project: &Project, options: &Options) -> Result<()> {
    let sdk = find_sdk();
    if options.dry_run {
        let sdk = sdk.unwrap_or_else(|| "SDK".into());
        let plan = plan(project, &Jvm::placeholder(), &sdk, options);
        print!("{}", listing(&plan));
        return Ok(());
    }
    let sdk = complete(sdk)?;
    set_up_cargo_ndk()?;
    let jvm = Jvm::set_up(project, Windows::NotNeeded)?;
    run_all(plan(project, &jvm, &sdk, options))?;
    println!("Built {APK}\nand {BUNDLE}.");
    if variable("REVERSI_KEYSTORE").is_none() {
        eprintln!(
            "warning: REVERSI_KEYSTORE is not set, so both are signed with the debug key, which Google Play refuses."
        );
    }
    Ok(())
}

pub fn set_up_cargo_ndk() -> Result<()> {
    add_targets(&TARGETS)?;
    if find_program("cargo-ndk").is_none() {
        eprintln!("Fetching cargo-ndk, with which Gradle compiles the core.");
        cargo("install --locked cargo-ndk --version ^4.1").run()?;
    }
    Ok(())
}

pub fn has_package(sdk: &Path, package: &str) -> bool {
    sdk.join(package.replace(';', "/")).is_dir()
}

/// The SDK that the environment names, or else the one that Android Studio installs.
pub fn find_sdk() -> Option<PathBuf> {
    let home = std::env::home_dir().unwrap_or_default();
    let usual = [
        "Library/Android/sdk",
        "Android/Sdk",
        "AppData/Local/Android/Sdk",
    ];
    variable("ANDROID_HOME")
        .or_else(|| variable("ANDROID_SDK_ROOT"))
        .or_else(|| {
            usual
                .iter()
                .map(|path| home.join(path))
                .find(|sdk| sdk.is_dir())
        })
}

/// Returns `sdk` if it has every package, and otherwise says what to install.
fn complete(sdk: Option<PathBuf>) -> Result<PathBuf> {
    let Some(sdk) = sdk.filter(|sdk| sdk.is_dir()) else {
        bail!(
            "there is no Android SDK. Install Android Studio or its command-line tools \
             (https://developer.android.com/studio), set ANDROID_HOME to the SDK's folder, and run:\n  {}",
            Step::new("sdkmanager").args(SDK_PACKAGES)
        );
    };
    let mut missing = SDK_PACKAGES.to_vec();
    missing.retain(|package| !has_package(&sdk, package));
    if !missing.is_empty() {
        bail!(
            "the Android SDK lacks {}. Add that in Android Studio's SDK Manager, or run:\n  {}",
            missing.join(" and "),
            Step::new(sdk.join("cmdline-tools/latest/bin/sdkmanager")).args(missing)
        );
    }
    Ok(sdk)
}

fn plan(project: &Project, jvm: &Jvm, sdk: &Path, options: &Options) -> Vec<Step> {
    let gradle = jvm
        .gradle(&project.root.join("android"))
        .env("ANDROID_HOME", sdk)
        .words(":app:assembleRelease :app:bundleRelease")
        .args(options.test.then_some(":app:connectedDebugAndroidTest"));
    let mut plan = vec![gradle];
    if options.install {
        let adb = Step::new(sdk.join("platform-tools/adb"));
        plan.extend([
            adb.clone().words("install -r").arg(project.root.join(APK)),
            adb.words("shell am start -W -n app.reversi/.android.MainActivity"),
        ]);
    }
    plan
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn commands(options: Options) -> String {
        let jvm = Jvm::placeholder();
        listing(&plan(&Project::example(), &jvm, "/sdk".as_ref(), &options))
    }

    const BUILD: &str = "JAVA_HOME=JDK ANDROID_HOME=/sdk gradle --no-daemon --console=plain \
        --project-dir /src/android :app:assembleRelease :app:bundleRelease";

    #[test]
    fn the_plain_command_builds_the_apk_and_the_bundle() {
        assert_eq!(commands(Options::default()), format!("{BUILD}\n"));
    }

    #[test]
    fn the_release_is_installed_after_the_test_has_removed_its_own_build() {
        let options = Options {
            test: true,
            install: true,
            dry_run: false,
        };
        let expected = format!(
            "{BUILD} :app:connectedDebugAndroidTest
/sdk/platform-tools/adb install -r /src/android/app/build/outputs/apk/release/app-release.apk
/sdk/platform-tools/adb shell am start -W -n app.reversi/.android.MainActivity
"
        );
        assert_eq!(commands(options), expected);
    }

    #[test]
    fn the_packages_are_those_that_gradle_and_the_workflows_use() {
        let build = include_str!("../../../android/app/build.gradle.kts");
        let [_, platform, ndk] = SDK_PACKAGES;
        assert!(build.contains(&platform.replace("platforms;android-", "compileSdk = ")));
        assert!(build.contains(&ndk.replace("ndk;", "ndkVersion = \"")));
        for workflow in [
            include_str!("../../../.github/workflows/android.yml"),
            include_str!("../../../.github/workflows/release.yml"),
        ] {
            assert!(workflow.contains(platform) && workflow.contains(ndk));
        }
    }

    #[test]
    fn only_what_is_missing_is_asked_for() {
        let everything = "sdkmanager platform-tools 'platforms;android-36' 'ndk;29.0.14206865'";
        assert!(
            complete(None)
                .unwrap_err()
                .to_string()
                .ends_with(everything)
        );

        let sdk = tempfile::tempdir().unwrap();
        let add = |folder| std::fs::create_dir_all(sdk.path().join(folder)).unwrap();
        add("platform-tools");
        add("platforms/android-36");
        add("ndk/27.0.1");
        let advice = complete(Some(sdk.path().into())).unwrap_err().to_string();
        assert!(
            advice.ends_with("sdkmanager 'ndk;29.0.14206865'"),
            "{advice}"
        );
        add("ndk/29.0.14206865");
        assert!(complete(Some(sdk.path().into())).is_ok());
    }
}
