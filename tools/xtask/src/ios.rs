//! `cargo xtask ios`: builds, tests and installs the iPhone app with Xcode's command line.
//!
//! The Xcode project compiles the core and generates its bindings, so that Xcode itself works too.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};

use crate::project::{Project, remove_folder};
use crate::setup::missing::Missing;
use crate::step::{Step, listing, run_all};

pub const XCODE_PROJECT: &str = "ios/App/Reversi.xcodeproj";

#[derive(clap::Args, Default)]
pub struct Options {
    /// Build for iPhones, signed by this Apple team, instead of for the simulator
    #[arg(long, value_name = "TEAM_ID")]
    team: Option<String>,
    /// The app's identifier [default: app.reversi.TEAM_ID, since each team needs its own]
    #[arg(long, requires = "team")]
    bundle_id: Option<String>,
    /// Install the app on the paired iPhone of this name
    #[arg(long, value_name = "NAME", requires = "team")]
    device: Option<String>,
    /// Start the app in the simulator of this name, and run its UI tests
    #[arg(long, value_name = "NAME", conflicts_with = "team")]
    simulator: Option<String>,
    /// Print the commands instead of running them
    #[arg(long)]
    dry_run: bool,
}

pub fn build(project: &Project, options: &Options) -> Result<()> {
    let plan = plan(project, options, build_number(SystemTime::now())?);
    if options.dry_run {
        print!("{}", listing(&plan));
        return Ok(());
    }
    let remedy = "on a Mac, install Xcode 26 or later, then run `sudo xcode-select --switch \
        /Applications/Xcode.app`, `xcodebuild -runFirstLaunch` and `xcodebuild -downloadPlatform iOS`";
    let sdk = Step::new("xcrun").words("--sdk iphoneos --show-sdk-path");
    sdk.read().context(Missing::new("the iOS SDK", remedy))?;
    // xcodebuild refuses to replace a test's results.
    remove_folder(&test_results(project))?;
    run_all(plan)?;
    println!("Built {}.", app(project, options).display());
    Ok(())
}

/// App Store Connect wants each upload's number above the last, so it is the minutes since 1970.
fn build_number(now: SystemTime) -> Result<u64> {
    Ok(now.duration_since(UNIX_EPOCH)?.as_secs() / 60)
}

fn plan(project: &Project, options: &Options, build_number: u64) -> Vec<Step> {
    let number = format!("CURRENT_PROJECT_VERSION={build_number}");
    let mut plan = vec![xcodebuild(project, options).arg(number)];
    if let Some(device) = &options.device {
        let install = Step::new("xcrun").words("devicectl device install app --device");
        plan.push(install.arg(device).arg(app(project, options)));
    }
    plan
}

fn xcodebuild(project: &Project, options: &Options) -> Step {
    let step = Step::new("xcodebuild")
        .arg("-project")
        .arg(project.root.join(XCODE_PROJECT))
        .words("-scheme Reversi -configuration Release -derivedDataPath")
        .arg(project.target.join("ios/xcode"))
        .arg("-destination");
    match (&options.team, &options.simulator) {
        (None, None) => step.args(["generic/platform=iOS Simulator", "build"]),
        (None, Some(name)) => step
            .joined("platform=iOS Simulator,name=", name)
            .arg("-resultBundlePath")
            .arg(test_results(project))
            .arg("test"),
        (Some(team), _) => match &options.device {
            None => step.arg("generic/platform=iOS"),
            Some(name) => step
                .joined("platform=iOS,name=", name)
                .arg("-allowProvisioningDeviceRegistration"),
        }
        .arg("-allowProvisioningUpdates")
        .joined("DEVELOPMENT_TEAM=", team)
        .joined(
            "REVERSI_BUNDLE_ID=",
            (options.bundle_id.clone()).unwrap_or_else(|| format!("app.reversi.{team}")),
        )
        .arg("build"),
    }
}

/// Holds the screenshots, which the workflow takes out.
fn test_results(project: &Project) -> PathBuf {
    project.target.join("ios/tests.xcresult")
}

fn app(project: &Project, options: &Options) -> PathBuf {
    let sdk = match options.team {
        Some(_) => "iphoneos",
        None => "iphonesimulator",
    };
    let product = format!("ios/xcode/Build/Products/Release-{sdk}/Reversi.app");
    project.target.join(product)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn commands(options: Options) -> Vec<String> {
        let plan = plan(&Project::example(), &options, 7);
        plan.iter().map(Step::to_string).collect()
    }

    const XCODEBUILD: &str = "xcodebuild -project /src/ios/App/Reversi.xcodeproj -scheme Reversi \
        -configuration Release -derivedDataPath /out/ios/xcode -destination";

    #[test]
    fn the_plain_command_builds_for_the_simulator() {
        let expected = format!(
            "{XCODEBUILD} 'generic/platform=iOS Simulator' build CURRENT_PROJECT_VERSION=7"
        );
        assert_eq!(commands(Options::default()), [expected]);
    }

    #[test]
    fn a_named_iphone_gets_a_signed_app_installed() {
        let commands = commands(Options {
            team: Some("AB12".into()),
            device: Some("My iPhone".into()),
            ..Options::default()
        });
        let build = format!(
            "{XCODEBUILD} 'platform=iOS,name=My iPhone' -allowProvisioningDeviceRegistration \
             -allowProvisioningUpdates DEVELOPMENT_TEAM=AB12 REVERSI_BUNDLE_ID=app.reversi.AB12 build \
             CURRENT_PROJECT_VERSION=7"
        );
        let install = "xcrun devicectl device install app --device 'My iPhone' \
            /out/ios/xcode/Build/Products/Release-iphoneos/Reversi.app";
        assert_eq!(commands, [&build, install]);
    }

    #[test]
    fn a_named_simulator_runs_the_ui_test() {
        let commands = commands(Options {
            simulator: Some("iPhone 17".into()),
            ..Options::default()
        });
        let results = "/out/ios/tests.xcresult";
        let test = format!(
            "{XCODEBUILD} 'platform=iOS Simulator,name=iPhone 17' -resultBundlePath {results} test \
             CURRENT_PROJECT_VERSION=7"
        );
        assert_eq!(commands, [test]);
    }

    #[test]
    fn a_later_build_has_a_higher_number() -> Result<()> {
        let now = SystemTime::now();
        let later = now + std::time::Duration::from_secs(60);
        assert!(build_number(later)? > build_number(now)?);
        Ok(())
    }

    const OBJECTS: &str = include_str!("../../../ios/App/Reversi.xcodeproj/project.pbxproj");

    #[test]
    fn every_object_that_the_project_or_its_scheme_names_is_defined_once() {
        let scheme = include_str!(
            "../../../ios/App/Reversi.xcodeproj/xcshareddata/xcschemes/Reversi.xcscheme"
        );
        let is_id = |word: &&str| word.len() == 24 && word.chars().all(|c| c.is_ascii_hexdigit());
        let words = |text: &'static str| text.split(|c: char| !c.is_alphanumeric());
        let mut defined: Vec<&str> = OBJECTS
            .lines()
            .filter_map(|line| line.strip_prefix("\t\t")?.split(' ').next())
            .filter(is_id)
            .collect();
        let mut named: Vec<&str> = words(OBJECTS).chain(words(scheme)).filter(is_id).collect();
        defined.sort();
        named.sort();
        named.dedup();
        assert!(!defined.is_empty());
        assert_eq!(named, defined);
    }

    #[test]
    fn every_folder_of_swift_is_in_the_project() {
        let ios = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ios");
        for folder in std::fs::read_dir(ios.join("Sources")).unwrap() {
            let path = format!(
                "path = ../Sources/{};",
                folder.unwrap().file_name().display()
            );
            assert!(OBJECTS.contains(&path), "{path}");
        }
    }

    #[test]
    fn the_app_s_version_is_cargo_s() {
        let settings = include_str!("../../../ios/App/Settings.xcconfig");
        let version = format!("MARKETING_VERSION = {}", env!("CARGO_PKG_VERSION"));
        assert!(settings.lines().any(|line| line == version));
    }
}
