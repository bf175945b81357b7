//! `cargo xtask android`: an APK for each ABI, and the release bundle.
//!
//! The Gradle build compiles the core and generates its bindings, so that Android Studio works too.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::apk::{self, ABIS, CORE};
use crate::project::{Project, cargo, create_folder, variable};
use crate::setup::jvm::{Jvm, Purpose};
use crate::setup::missing::Missing;
use crate::setup::rust::{ANDROID, ANDROID_32, add_targets};
use crate::step::{Step, find_program, listing, run_all};

const TARGETS: [&str; 3] = [ANDROID, ANDROID_32, "x86_64-linux-android"];
/// As `sdkmanager` names them. Each is in the folder of the same name, with `/` for `;`.
const SDK_PACKAGES: [&str; 3] = ["platform-tools", PLATFORM, NDK];
pub const PLATFORM: &str = "platforms;android-36";
pub const NDK: &str = "ndk;29.0.14206865";
const BUNDLE: &str = "android/app/build/outputs/bundle/release/app-release.aab";
const APKS: &str = "android/app/build/outputs/apks";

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
        let gradle = gradle(project, &Jvm::placeholder(), &sdk);
        let mut plan = vec![bundle(&gradle, options)];
        plan.extend(ABIS.map(|abi| assemble(&gradle, abi)));
        if options.install {
            plan.extend(install(project, &sdk, "ABI"));
        }
        print!("{}", listing(&plan));
        return Ok(());
    }
    let sdk = complete(sdk)?;
    set_up_cargo_ndk()?;
    let gradle = gradle(project, &Jvm::set_up(project, Purpose::Building)?, &sdk);
    bundle(&gradle, options).run()?;
    create_folder(&project.root.join(APKS))?;
    for abi in ABIS {
        assemble(&gradle, abi).run()?;
        let built = apk::built(project, "release");
        apk::check(&built, abi, CORE)?;
        fs::copy(built, apk_for(project, abi))?;
    }
    if options.install {
        let supported = adb(&sdk)
            .words("shell getprop ro.product.cpu.abilist")
            .read()?;
        run_all(install(project, &sdk, best_abi(&supported)?))?;
    }
    println!("Built an APK for each ABI in {APKS},\nand {BUNDLE}.");
    if variable("REVERSI_KEYSTORE").is_none() {
        eprintln!(
            "warning: REVERSI_KEYSTORE is not set, so all are signed with the debug key, which Google Play refuses."
        );
    }
    Ok(())
}

pub fn set_up_cargo_ndk() -> Result<()> {
    add_targets(&TARGETS)?;
    if find_program("cargo-ndk").is_none() {
        let install = cargo("install --locked cargo-ndk@4.1.2");
        install
            .run()
            .context(Missing::new("cargo-ndk", install.to_string()))?;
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

fn gradle(project: &Project, jvm: &Jvm, sdk: &Path) -> Step {
    jvm.gradle(&project.root.join("android"))
        .env("ANDROID_HOME", sdk)
}

/// The UI test removes its own build from the phone afterwards, so it comes before the installation.
fn bundle(gradle: &Step, options: &Options) -> Step {
    let test = options.test.then_some(":app:connectedDebugAndroidTest");
    gradle.clone().arg(":app:bundleRelease").args(test)
}

fn assemble(gradle: &Step, abi: &str) -> Step {
    gradle
        .clone()
        .joined("-PreversiAbi=", abi)
        .arg(":app:assembleRelease")
}

fn apk_for(project: &Project, abi: &str) -> PathBuf {
    project.root.join(APKS).join(format!("reversi-{abi}.apk"))
}

fn adb(sdk: &Path) -> Step {
    Step::new(sdk.join("platform-tools/adb"))
}

/// A phone lists its ABIs with the best first.
fn best_abi(supported: &str) -> Result<&str> {
    let supported = supported.trim();
    let best = supported.split(',').find(|abi| ABIS.contains(abi));
    best.with_context(|| format!("the app is built for none of this phone's ABIs, {supported}"))
}

fn install(project: &Project, sdk: &Path, abi: &str) -> [Step; 2] {
    [
        adb(sdk).words("install -r").arg(apk_for(project, abi)),
        adb(sdk).words("shell am start -W -n app.reversi/.android.MainActivity"),
    ]
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const BUILD: &str = include_str!("../../../android/app/build.gradle.kts");

    #[test]
    fn the_bundle_has_every_abi_and_an_apk_has_one() {
        let gradle = gradle(&Project::example(), &Jvm::placeholder(), "/sdk".as_ref());
        let start = "JAVA_HOME=JDK ANDROID_HOME=/sdk gradle --no-daemon --console=plain \
            --project-dir /src/android";
        let options = Options {
            test: true,
            ..Options::default()
        };
        assert_eq!(
            listing(&[bundle(&gradle, &options), assemble(&gradle, "x86_64")]),
            format!(
                "{start} :app:bundleRelease :app:connectedDebugAndroidTest
{start} -PreversiAbi=x86_64 :app:assembleRelease
"
            )
        );
        assert!(BUILD.contains(&format!("listOf(\"{}\")", ABIS.join("\", \""))));
    }

    #[test]
    fn a_phone_gets_the_apk_of_its_best_abi() {
        let abi = best_abi("arm64-v8a,armeabi-v7a,armeabi\r\n").unwrap();
        let expected = "/sdk/platform-tools/adb install -r /src/android/app/build/outputs/apks/reversi-arm64-v8a.apk
/sdk/platform-tools/adb shell am start -W -n app.reversi/.android.MainActivity
";
        assert_eq!(
            listing(&install(&Project::example(), "/sdk".as_ref(), abi)),
            expected
        );
        assert_eq!(best_abi("x86,armeabi-v7a").unwrap(), "armeabi-v7a");
        assert!(best_abi("riscv64").is_err());
    }

    #[test]
    fn f_droid_can_read_the_version_and_it_is_cargo_s() {
        let version = env!("CARGO_PKG_VERSION");
        let parts = version.split('.').map(|part| part.parse::<u32>().unwrap());
        let code = parts.fold(0, |code, part| code * 1_000 + part);
        for line in [
            format!("versionName = \"{version}\""),
            format!("versionCode = {code}"),
            "dependenciesInfo.includeInApk = false".into(),
        ] {
            assert!(BUILD.lines().any(|it| it.trim() == line), "{line}");
        }
    }

    #[test]
    fn the_packages_are_those_that_gradle_and_the_workflows_use() {
        let [_, platform, ndk] = SDK_PACKAGES;
        assert!(BUILD.contains(&platform.replace("platforms;android-", "compileSdk = ")));
        assert!(BUILD.contains(&ndk.replace("ndk;", "ndkVersion = \"")));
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
