//! A Java development kit and Gradle.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result};

use super::system::System;
use super::tool::{Tool, installed, locate, only_pinned};
use crate::project::{Project, variable};
use crate::step::Step;

/// The newest Java on which our Gradle runs.
const NEWEST_JAVA: u32 = 25;

pub struct Jvm {
    pub home: PathBuf,
    gradle: PathBuf,
}

/// What a Java is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Building,
    /// Linux distributions also ship a "headless" Java, which draws pictures but opens no window.
    Window,
    /// Android 16's classes need a newer Java than Gradle does.
    Robolectric,
}

impl Jvm {
    pub fn set_up(project: &Project, purpose: Purpose) -> Result<Self> {
        let home = java_home(project, purpose)?;
        let gradle = gradle(project, &home)?;
        Ok(Self { home, gradle })
    }

    /// Gradle on the build in `folder`. No daemon outlives it.
    pub fn gradle(&self, folder: &Path) -> Step {
        Step::new(&self.gradle)
            .env("JAVA_HOME", &self.home)
            .words("--no-daemon --console=plain --project-dir")
            .arg(folder)
    }

    /// Stands for whichever Java and Gradle will be found, in a plan that is only shown.
    pub fn placeholder() -> Self {
        Self {
            home: "JDK".into(),
            gradle: "gradle".into(),
        }
    }
}

/// The `java` program.
pub fn java(project: &Project, purpose: Purpose) -> Result<PathBuf> {
    let bin = java_home(project, purpose)?.join("bin");
    Ok(bin.join(System::THIS.program("java")))
}

fn java_home(project: &Project, purpose: Purpose) -> Result<PathBuf> {
    if !only_pinned()
        && let Some(home) = installed_homes().find(|home| suits(home, System::THIS, purpose))
    {
        return Ok(home);
    }
    home_within(&Tool::JAVA.require(project)?)
}

/// Goes by a file that only the home has, since conda also puts links to Java's programs elsewhere.
fn home_within(folder: &Path) -> Result<PathBuf> {
    let modules = locate(folder, "lib/modules")?;
    let home = modules.ancestors().nth(2).context("Java has no home")?;
    Ok(home.into())
}

/// Where a Java may be, the user's own choice first.
fn installed_homes() -> impl Iterator<Item = PathBuf> {
    let usual = [
        "/usr/lib/jvm/default-java",
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "/opt/android-studio/jbr",
        r"C:\Program Files\Android\Android Studio\jbr",
    ];
    let others = fs::read_dir("/usr/lib/jvm").into_iter().flatten().flatten();
    let mut others: Vec<PathBuf> = others.map(|entry| entry.path()).collect();
    others.sort();
    variable("JAVA_HOME")
        .into_iter()
        .chain(home_of_java_on_path())
        .chain(usual.map(PathBuf::from))
        .chain(others)
}

/// Asks Java itself, because the program on `PATH` is often only a launcher.
fn home_of_java_on_path() -> Option<PathBuf> {
    let java = Step::new("java").words("-XshowSettings:properties -version");
    let settings = java.output(Stdio::null()).ok()?.stderr;
    String::from_utf8_lossy(&settings)
        .lines()
        .find_map(|line| line.trim().strip_prefix("java.home = "))
        .map(PathBuf::from)
}

fn suits(home: &Path, system: System, purpose: Purpose) -> bool {
    let release = fs::read_to_string(home.join("release")).unwrap_or_default();
    let oldest = match purpose {
        Purpose::Robolectric => 21,
        Purpose::Building | Purpose::Window => 17,
    };
    // A Java that runs under emulation cannot load the core.
    let is_arm = release.contains("OS_ARCH=\"aarch64\"");
    let emulated = release.contains("OS_ARCH=") && is_arm != (system.arch == "aarch64");
    let headless = system.os == "linux" && !home.join("lib/libawt_xawt.so").exists();
    version_after("JAVA_VERSION=\"", &release)
        .is_some_and(|(major, _)| (oldest..=NEWEST_JAVA).contains(&major))
        && home.join("bin").join(system.program("javac")).exists()
        && !(emulated || headless && purpose == Purpose::Window)
}

/// The major and minor version on the line of `text` that starts with `label`.
fn version_after(label: &str, text: &str) -> Option<(u32, u32)> {
    let version = text.lines().find_map(|line| line.strip_prefix(label))?;
    let mut numbers = version
        .split(|c: char| !c.is_ascii_digit())
        .map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next().flatten().unwrap_or(0)))
}

fn gradle(project: &Project, java_home: &Path) -> Result<PathBuf> {
    // The Android plugin needs 9.1, and Debian's Gradle is 4.
    let recent = |program: &PathBuf| {
        let about = Step::new(program)
            .env("JAVA_HOME", java_home)
            .arg("--version")
            .read();
        let version = version_after("Gradle ", &about.unwrap_or_default());
        version.is_some_and(|(major, minor)| major == 9 && minor >= 1)
    };
    match installed("gradle").filter(recent) {
        Some(program) => Ok(program),
        None => locate(
            &Tool::GRADLE.require(project)?,
            &System::THIS.script("gradle"),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::tool::tests::layout;

    #[test]
    fn versions_are_read_as_java_and_gradle_write_them() {
        let java = |release| version_after("JAVA_VERSION=\"", release);
        assert_eq!(java("A=\"1\"\nJAVA_VERSION=\"17.0.15\""), Some((17, 0)));
        assert_eq!(java("JAVA_VERSION=\"25\""), Some((25, 0)));
        assert_eq!(java("JAVA_VERSION=\"1.8.0_392\""), Some((1, 8)));
        assert_eq!(java(""), None);
        assert_eq!(version_after("Gradle ", "--\nGradle 9.3.1\n"), Some((9, 3)));
    }

    #[test]
    fn the_home_is_found_in_each_system_s_layout() {
        // Temurin, Temurin on macOS, conda, and conda on Windows.
        for home in [
            "jdk-21+1",
            "jdk-21+1/Contents/Home",
            "lib/jvm",
            "Library/lib/jvm",
        ] {
            let folder = layout(&["bin/javac", &format!("{home}/lib/modules")]);
            assert_eq!(
                home_within(folder.path()).unwrap(),
                folder.path().join(home)
            );
        }
    }

    #[test]
    fn an_installed_java_must_suit_the_system_and_the_purpose() {
        let fits = |files: &[&str], version: u32, system, purpose| {
            let home = layout(files);
            let release = format!("JAVA_VERSION=\"{version}.0.2\"\r\nOS_ARCH=\"x86_64\"\r\n");
            fs::write(home.path().join("release"), release).unwrap();
            suits(home.path(), system, purpose)
        };
        let (unix, windows) = (["bin/javac"], ["bin/javac.exe"]);
        assert!(fits(&unix, 17, System::LINUX_64, Purpose::Building));
        assert!(!fits(
            &["bin/java"],
            17,
            System::LINUX_64,
            Purpose::Building
        ));
        assert!(!fits(&unix, 26, System::LINUX_64, Purpose::Building));
        assert!(!fits(&unix, 17, System::LINUX_64, Purpose::Robolectric));
        assert!(!fits(&unix, 21, System::LINUX_64, Purpose::Window));
        assert!(fits(&unix, 21, System::MAC_64, Purpose::Window));
        assert!(!fits(&unix, 21, System::MAC_ARM, Purpose::Window));
        assert!(fits(&windows, 21, System::WINDOWS_64, Purpose::Window));
        assert!(!fits(&windows, 21, System::WINDOWS_ARM, Purpose::Window));
    }
}
