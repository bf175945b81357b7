//! The `android` stage: the app's own Gradle build, lint, and the activity's tests.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::android::{self, NDK, PLATFORM};
use crate::project::Project;
use crate::setup::check_sdk::check_sdk;
use crate::setup::jvm::{Jvm, Windows, java_for_robolectric};
use crate::step::{Step, run_all};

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

pub fn build_and_test(project: &Project) -> Result<()> {
    let jvm = Jvm::set_up(project, Windows::NotNeeded)?;
    let gradle = jvm.gradle(&project.root.join("android"));
    let (gradle, variant, outcome) = match Sdk::of(android::find_sdk()) {
        Sdk::WithNdk(sdk) => {
            android::set_up_cargo_ndk()?;
            let outcome = "Built the release with this machine's SDK and NDK";
            (gradle.env("ANDROID_HOME", sdk), "Release", outcome)
        }
        Sdk::WithoutNdk(sdk) => {
            let outcome = "There is NO NDK, so the APK and bundle were built without the core";
            (gradle.env("ANDROID_HOME", sdk), "WithoutCore", outcome)
        }
        Sdk::Missing => {
            let gradle = gradle
                .env("ANDROID_HOME", check_sdk(project, &jvm)?)
                // The plugin refuses two variables that disagree.
                .env("ANDROID_SDK_ROOT", "")
                .arg("-Pandroid.builder.sdkDownload=false");
            let outcome = "There is NO ANDROID SDK, so the APK and bundle were built without the core, \
                           on the check-only SDK";
            (gradle, "WithoutCore", outcome)
        }
    };
    run_all(plan(gradle, variant, &java_for_robolectric(project)?))?;
    println!("{outcome}. Lint and the activity's tests passed.");
    Ok(())
}

/// Lint asks other hosts for news of libraries unless Gradle is offline, so it runs by itself,
/// after everything has been fetched.
fn plan(gradle: Step, variant: &str, test_java: &Path) -> [Step; 2] {
    [
        gradle
            .clone()
            .joined("-PreversiTestJava=", test_java)
            .words(&format!(
                "--continue assemble{variant} bundle{variant} test{variant}UnitTest \
                 test{variant}OnOldestAndroid fetchLint"
            )),
        gradle.words(&format!("--offline lint{variant}")),
    ]
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::step::listing;

    #[test]
    fn lint_runs_offline_and_on_the_variant_that_was_built() {
        let plan = plan(Step::new("gradle"), "Release", "/java".as_ref());
        let expected = "gradle -PreversiTestJava=/java --continue assembleRelease bundleRelease \
                        testReleaseUnitTest testReleaseOnOldestAndroid fetchLint\ngradle --offline lintRelease\n";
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
