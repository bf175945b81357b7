//! The `android` stage: the app's own Gradle build, lint, and the activity's tests before and after R8.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::android::{self, NDK, PLATFORM};
use crate::apk::{self, ABIS, CORE, JNA};
use crate::project::Project;
use crate::setup::check_sdk::check_sdk;
use crate::setup::jvm::{Jvm, Purpose, java};
use crate::setup::missing::Missing;
use crate::setup::system::System;
use crate::step::{Step, run_all};
use crate::transcript::say;

/// What this machine can build with.
#[derive(Debug, PartialEq)]
enum Sdk {
    WithNdk(PathBuf),
    WithoutNdk(PathBuf),
    Missing,
}

impl Sdk {
    fn of(folder: Option<PathBuf>) -> Self {
        match folder.filter(|sdk| android::has_package(sdk, PLATFORM)) {
            Some(sdk) if android::has_package(&sdk, NDK) => Self::WithNdk(sdk),
            Some(sdk) => Self::WithoutNdk(sdk),
            None => Self::Missing,
        }
    }
}

/// A build type of the app.
struct Variant {
    name: &'static str,
    /// As it appears in a task's name.
    title: &'static str,
    /// A native library that its APK must hold.
    library: &'static str,
}

const RELEASE: Variant = Variant {
    name: "release",
    title: "Release",
    library: CORE,
};
const WITHOUT_CORE: Variant = Variant {
    name: "withoutCore",
    title: "WithoutCore",
    library: JNA,
};

pub fn build_and_test(project: &Project) -> Result<()> {
    ensure!(
        ![System::LINUX_ARM, System::WINDOWS_ARM].contains(&System::THIS),
        Missing::new(
            "Android's aapt2 and Robolectric's native code",
            "run this stage on x86-64 or on a Mac"
        )
    );
    let jvm = Jvm::set_up(project, Purpose::Building)?;
    let test_java = java(project, Purpose::Robolectric)?;
    let gradle = jvm.gradle(&project.root.join("android"));
    let (gradle, variant, outcome) = match Sdk::of(android::find_sdk()) {
        Sdk::WithNdk(sdk) => {
            android::set_up_cargo_ndk()?;
            let outcome = "Built the release with this machine's SDK and NDK";
            (gradle.env("ANDROID_HOME", sdk), RELEASE, outcome)
        }
        Sdk::WithoutNdk(sdk) => {
            let outcome = "There is NO NDK, so the APK and bundle were built without the core";
            (gradle.env("ANDROID_HOME", sdk), WITHOUT_CORE, outcome)
        }
        Sdk::Missing => {
            let gradle = gradle
                .env("ANDROID_HOME", check_sdk(project, &jvm)?)
                // The plugin refuses two variables that disagree.
                .env("ANDROID_SDK_ROOT", "")
                .arg("-Pandroid.builder.sdkDownload=false");
            let outcome = "There is NO ANDROID SDK, so the APK and bundle were built without the core, \
                           on the check-only SDK";
            (gradle, WITHOUT_CORE, outcome)
        }
    };
    run_all(plan(gradle, &variant, &test_java))?;
    apk::check(&apk::built(project, variant.name), ABIS[0], variant.library)?;
    say(&format!(
        "{outcome}. Lint and the activity's tests passed, and the shrunk app played."
    ));
    Ok(())
}

/// Lint asks other hosts for news of libraries unless Gradle is offline, so it runs after everything
/// has been fetched. That second run also makes the APK, which has fewer ABIs than the bundle.
fn plan(gradle: Step, variant: &Variant, test_java: &Path) -> [Step; 2] {
    let Variant { name, title, .. } = variant;
    [
        gradle
            .clone()
            .words(&format!(
                "--continue bundle{title} test{title}UnitTest test{title}OnOldestAndroid \
                 playShrunk{title}OnNewestAndroid playShrunk{title}OnOldestAndroid \
                 compile{title}AndroidTestKotlin fetchLint -PreversiTestBuildType={name}"
            ))
            .joined("-PreversiTestJava=", test_java),
        gradle.words(&format!(
            "--offline lint{title} assemble{title} -PreversiAbi={}",
            ABIS[0]
        )),
    ]
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::step::listing;

    #[test]
    fn lint_runs_offline_and_on_the_variant_that_was_built() {
        let plan = plan(Step::new("gradle"), &RELEASE, "/java".as_ref());
        let expected = "gradle --continue bundleRelease testReleaseUnitTest testReleaseOnOldestAndroid \
            playShrunkReleaseOnNewestAndroid playShrunkReleaseOnOldestAndroid \
            compileReleaseAndroidTestKotlin fetchLint -PreversiTestBuildType=release -PreversiTestJava=/java
gradle --offline lintRelease assembleRelease -PreversiAbi=arm64-v8a\n";
        assert_eq!(listing(&plan), expected);
    }

    #[test]
    fn as_much_of_a_real_sdk_is_used_as_is_there() {
        let folder = tempfile::tempdir().unwrap();
        let sdk = folder.path().to_owned();
        let after_adding = |package: &str| {
            std::fs::create_dir_all(sdk.join(package.replace(';', "/"))).unwrap();
            Sdk::of(Some(sdk.clone()))
        };
        assert_eq!(Sdk::of(None), Sdk::Missing);
        assert_eq!(after_adding("platforms;android-30"), Sdk::Missing);
        assert_eq!(after_adding(PLATFORM), Sdk::WithoutNdk(sdk.clone()));
        assert_eq!(after_adding(NDK), Sdk::WithNdk(sdk.clone()));
    }
}
