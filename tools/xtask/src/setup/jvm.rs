//! A Java development kit and Gradle.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use super::conda;
use super::root::apt_install;
use crate::project::{Project, create_folder, variable};
use crate::step::{Step, find_program};

const GRADLE: &str = "9.3.1";
const GRADLE_SHA256: &str = "b266d5ff6b90eada6dc3b20cb090e3731302e553a27c5d3e4df1f0d76beaff06";
/// The versions of Java on which that Gradle runs.
const JAVA: RangeInclusive<u32> = 17..=25;
const ROBOLECTRIC_JAVA: RangeInclusive<u32> = 21..=25;

pub struct Jvm {
    pub home: PathBuf,
    gradle: PathBuf,
}

/// Linux distributions also ship a "headless" Java, which draws pictures but opens no window.
#[derive(Clone, Copy, PartialEq)]
pub enum Windows {
    Needed,
    NotNeeded,
}

impl Jvm {
    pub fn set_up(project: &Project, windows: Windows) -> Result<Self> {
        let home = java_home(project, windows)?;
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

fn java_home(project: &Project, windows: Windows) -> Result<PathBuf> {
    let installed = || installed_homes().find(|home| is_suitable(home, windows));
    if let Some(home) = installed() {
        return Ok(home);
    }
    if let Some(prefix) = conda::environment(project, "java", "openjdk=17")? {
        return Ok(prefix.join("lib/jvm"));
    }
    let advice = "install a Java development kit, version 17 to 25, and point JAVA_HOME at it";
    apt_install(&["default-jdk"], "Java").context(advice)?;
    installed().context(advice)
}

/// The `java` program for the activity's tests: Android 16's classes need a newer one than Gradle does.
pub fn java_for_robolectric(project: &Project) -> Result<PathBuf> {
    let recent =
        |home: &PathBuf| major_version(home).is_some_and(|v| ROBOLECTRIC_JAVA.contains(&v));
    let home = match installed_homes().find(recent) {
        Some(home) => home,
        None => conda::environment(project, "java-21", "openjdk=21")?
            .context(
                "the activity's tests need Java 21 to 25; install one and point JAVA_HOME at it",
            )?
            .join("lib/jvm"),
    };
    Ok(home.join(format!("bin/java{}", std::env::consts::EXE_SUFFIX)))
}

/// Where a Java may be, the user's own choice first.
fn installed_homes() -> impl Iterator<Item = PathBuf> {
    let usual = [
        "/usr/lib/jvm/default-java",
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "/opt/android-studio/jbr",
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

fn is_suitable(home: &Path, windows: Windows) -> bool {
    let headless = cfg!(target_os = "linux") && !home.join("lib/libawt_xawt.so").exists();
    let compiler = format!("bin/javac{}", std::env::consts::EXE_SUFFIX);
    major_version(home).is_some_and(|major| JAVA.contains(&major))
        && home.join(compiler).exists()
        && !(headless && windows == Windows::Needed)
}

fn major_version(home: &Path) -> Option<u32> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    Some(version_after("JAVA_VERSION=\"", &release)?.0)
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
    if let Some(program) = find_program("gradle").filter(recent) {
        return Ok(program);
    }
    let packages = format!("--no-deps gradle={GRADLE}");
    if cfg!(unix)
        && let Some(prefix) = conda::environment(project, "gradle", &packages)?
    {
        return Ok(prefix.join("bin/gradle"));
    }
    let folder = project.cache.join(format!("gradle-{GRADLE}"));
    if !folder.is_dir() {
        let url = format!("https://services.gradle.org/distributions/gradle-{GRADLE}-bin.zip");
        download_zip(&url, GRADLE_SHA256, &folder).with_context(|| {
            format!("could not fetch Gradle; put Gradle {GRADLE} or micromamba on PATH")
        })?;
    }
    Ok(folder.join(if cfg!(windows) {
        "bin/gradle.bat"
    } else {
        "bin/gradle"
    }))
}

/// Unpacks an archive that holds one folder, named as `folder` is. It appears whole or not at all.
fn download_zip(url: &str, sha256: &str, folder: &Path) -> Result<()> {
    eprintln!("Fetching {url} into {}.", folder.display());
    let (parent, name) = folder.parent().zip(folder.file_name()).context("no name")?;
    create_folder(parent)?;
    let scratch = tempfile::tempdir_in(parent)?;
    let archive = scratch.path().join("download.zip");
    Step::new("curl")
        .words("--fail --location --progress-bar --output")
        .arg(&archive)
        .arg(url)
        .run()?;
    let checksum = match find_program("sha256sum") {
        Some(program) => Step::new(program),
        None => Step::new("shasum").words("-a 256"),
    };
    ensure!(
        checksum.arg(&archive).read()?.starts_with(sha256),
        "{url} does not have the expected checksum"
    );
    Step::new("unzip")
        .arg("-q")
        .arg(&archive)
        .arg("-d")
        .arg(scratch.path())
        .run()?;
    Ok(fs::rename(scratch.path().join(name), folder)?)
}

#[cfg(test)]
mod tests {
    use super::*;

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
    #[cfg(target_os = "linux")]
    fn a_headless_java_does_for_tests_but_not_for_a_window() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        fs::write(home.join("release"), "JAVA_VERSION=\"21.0.2\"").unwrap();
        assert!(!is_suitable(home, Windows::NotNeeded), "it has no compiler");
        fs::create_dir(home.join("bin")).unwrap();
        fs::write(home.join("bin/javac"), "").unwrap();
        assert!(is_suitable(home, Windows::NotNeeded));
        assert!(!is_suitable(home, Windows::Needed));
    }

    #[test]
    #[cfg(unix)]
    fn a_download_with_the_wrong_checksum_leaves_nothing() {
        let cache = tempfile::tempdir().unwrap();
        let served = tempfile::NamedTempFile::new().unwrap();
        let url = format!("file://{}", served.path().display());
        let error = download_zip(&url, GRADLE_SHA256, &cache.path().join("gradle")).unwrap_err();
        assert!(error.to_string().contains("checksum"), "{error}");
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
    }
}
