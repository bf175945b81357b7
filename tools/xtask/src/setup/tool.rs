//! The tools that xtask can put in its cache: by a conda client if there is one, and otherwise by itself.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::conda;
use super::download::Downloader;
use super::missing::Missing;
use super::pins::{self, Pin};
use super::system::System;
use crate::project::{Project, create_folder, remove_folder, variable};
use crate::step::find_program;
use crate::transcript::say;

/// Written last, so that an interrupted or outdated installation is made again.
const RECEIPT: &str = "reversi-receipt";

pub struct Tool {
    /// Its name in `downloads.tsv`, and its folder's.
    pub name: &'static str,
    /// Arguments for `micromamba create`.
    pub packages: &'static str,
    /// The command that installs it by hand on Debian or Ubuntu, on macOS and on Windows.
    by_hand: [&'static str; 3],
}

#[derive(Debug, PartialEq)]
enum Source {
    Conda(PathBuf),
    Download,
}

impl Tool {
    pub const JAVA: Self = Self {
        name: "java",
        packages: "openjdk=21.0.10",
        by_hand: [
            "sudo apt install openjdk-21-jdk (on Debian 12, see https://adoptium.net/installation/linux)",
            "brew install --cask temurin@21",
            "winget install EclipseAdoptium.Temurin.21.JDK",
        ],
    };
    pub const GRADLE: Self = Self {
        name: "gradle",
        packages: "--no-deps gradle=9.3.1",
        by_hand: [
            "sdk install gradle 9.3.1",
            "brew install gradle",
            "scoop install gradle",
        ],
    };
    pub const ACTIONLINT: Self = Self {
        name: "actionlint",
        packages: "actionlint=1.7.12 shellcheck=0.11.0",
        by_hand: [
            "go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12",
            "brew install actionlint",
            "winget install actionlint",
        ],
    };
    pub const CARGO_DENY: Self = Self::new(
        "cargo-deny",
        "cargo-deny=0.19.0",
        "cargo install --locked cargo-deny@0.19.0",
    );
    pub const GRAPHICS: Self = Self::new(
        "graphics",
        "libgl=1.7.0 fontconfig=2.18.3 libstdcxx",
        "sudo apt install libgl1 libfontconfig1",
    );
    pub const FONTS: Self = Self::new(
        "fonts",
        "font-ttf-noto-cjk=2.004",
        "sudo apt install fonts-noto-cjk",
    );
    pub const STRACE: Self = Self::new("strace", "strace=7.2", "sudo apt install strace");
    pub const GXX: Self = Self::new("gxx", "gxx_impl_linux-64=16.2.0", "sudo apt install g++");
    /// The oldest Rust that the project supports, with what it takes to compile for other systems.
    pub const RUST: Self = Self::new(
        "rust",
        "rust=1.93.1 rust-src=1.93.1 rust-std-aarch64-linux-android=1.93.1 \
         rust-std-aarch64-apple-ios=1.93.1 rust-std-aarch64-unknown-linux-gnu=1.93.1 \
         rust-std-aarch64-apple-darwin=1.93.1 rust-std-x86_64-pc-windows-msvc=1.93.1",
        "rustup target add aarch64-linux-android armv7-linux-androideabi aarch64-apple-ios \
         aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf aarch64-apple-darwin \
         x86_64-pc-windows-msvc",
    );
    #[cfg(test)]
    pub const ALL: [Self; 9] = [
        Self::JAVA,
        Self::GRADLE,
        Self::ACTIONLINT,
        Self::CARGO_DENY,
        Self::GRAPHICS,
        Self::FONTS,
        Self::STRACE,
        Self::GXX,
        Self::RUST,
    ];

    const fn new(name: &'static str, packages: &'static str, by_hand: &'static str) -> Self {
        Self {
            name,
            packages,
            by_hand: [by_hand; 3],
        }
    }

    pub fn missing(&self) -> Missing {
        let [debian, mac, windows] = self.by_hand;
        let remedy = match System::THIS.os {
            "macos" => mac,
            "windows" => windows,
            _ => debian,
        };
        Missing::new(self.name, remedy)
    }

    /// Returns the tool's folder, filling it first if need be, or `None` on a system for which it
    /// has no download.
    pub fn fetch(&self, project: &Project) -> Result<Option<PathBuf>> {
        let Some(source) = self.source(System::THIS, conda::client()) else {
            return Ok(None);
        };
        let pins = pins::of(self.name, System::THIS);
        let folder = project.cache.join("tools").join(self.name);
        fill(&folder, &receipt(&pins), || {
            say(&format!(
                "Fetching {} into {}.",
                self.name,
                folder.display()
            ));
            match source {
                Source::Conda(client) => {
                    conda::create(&client, System::THIS, self.packages, &folder).run()
                }
                Source::Download => {
                    let mirror = variable("REVERSI_MIRROR").map(|it| it.display().to_string());
                    Downloader::new(mirror).install(&pins, &folder)
                }
            }
        })
        .with_context(|| self.missing())?;
        Ok(Some(folder))
    }

    /// The same, for a tool that can be had in no other way.
    pub fn require(&self, project: &Project) -> Result<PathBuf> {
        self.fetch(project)?.with_context(|| self.missing())
    }

    fn source(&self, system: System, client: Option<PathBuf>) -> Option<Source> {
        if pins::of(self.name, system).is_empty() {
            return None;
        }
        // conda-forge builds little for Windows on ARM.
        let client = client.filter(|_| system != System::WINDOWS_ARM);
        Some(client.map_or(Source::Download, Source::Conda))
    }
}

/// `REVERSI_PINNED` makes xtask pass over what is installed, so that a runner's image decides no version.
pub fn only_pinned() -> bool {
    variable("REVERSI_PINNED").is_some()
}

/// The user's own copy of a program that xtask could also fetch.
pub fn installed(name: &str) -> Option<PathBuf> {
    find_program(name).filter(|_| !only_pinned())
}

/// Finds the file whose path ends in `ending`, nearest the top. Each archive has a layout of its own.
pub fn locate(folder: &Path, ending: &str) -> Result<PathBuf> {
    let paths = WalkDir::new(folder).max_depth(5).into_iter().flatten();
    paths
        .filter(|entry| entry.path().ends_with(ending) && entry.path().is_file())
        .min_by_key(|entry| entry.depth())
        .map(|entry| entry.into_path())
        .with_context(|| {
            format!(
                "{} holds no {ending}; delete it, and try again",
                folder.display()
            )
        })
}

fn receipt(pins: &[Pin]) -> String {
    pins.iter().map(|pin| format!("{}\n", pin.url)).collect()
}

/// Has `install` make `folder`, unless it is there with this receipt. It appears whole or not at all.
fn fill(folder: &Path, receipt: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    create_folder(folder.parent().context("the cache has no folder")?)?;
    // Two stages, or two checkouts, may want the same tool at once.
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    if fs::read_to_string(folder.join(RECEIPT)).is_ok_and(|found| found == receipt) {
        return Ok(());
    }
    remove_folder(folder)?;
    if let Err(error) = install() {
        remove_folder(folder)?;
        return Err(error);
    }
    Ok(fs::write(folder.join(RECEIPT), receipt)?)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::setup::download::tests::{answer, archive, pin, serving};

    /// A folder that holds these empty files.
    pub fn layout(files: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for file in files.iter().map(|file| folder.path().join(file)) {
            create_folder(file.parent().unwrap()).unwrap();
            File::create(file).unwrap();
        }
        folder
    }

    #[test]
    fn conda_comes_before_a_download_wherever_it_has_the_tool() {
        let client = || Some(PathBuf::from("micromamba"));
        for system in System::ALL {
            for tool in [Tool::JAVA, Tool::GRADLE, Tool::ACTIONLINT] {
                assert_eq!(tool.source(system, None), Some(Source::Download));
                let by_conda = tool.source(system, client()) == client().map(Source::Conda);
                assert_eq!(by_conda, system != System::WINDOWS_ARM);
            }
            let rust = Tool::RUST.source(system, client());
            assert_eq!(rust.is_some(), system == System::LINUX_64);
        }
    }

    #[test]
    fn a_failed_download_leaves_nothing_and_a_good_one_is_made_once() {
        let (archive, sha256) = archive();
        let good = answer("200 OK", &archive);
        let server = serving(vec![
            good.clone(),
            answer("503 Busy", b""),
            good.clone(),
            good,
        ]);
        let pins = [pin(&sha256), pin(&sha256)].concat();
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("tool");
        let fetch = || fill(&folder, &receipt(&pins), || server.install(&pins, &folder));

        assert!(fetch().is_err() && !folder.exists());
        fetch().unwrap();
        assert_eq!(fs::read(folder.join("bin/tool")).unwrap(), b"the tool");
        // The server has no more answers.
        fetch().unwrap();
        fill(&folder, "newer", || create_folder(&folder)).unwrap();
        assert!(!folder.join("bin").exists());
    }

    #[test]
    fn a_program_is_found_in_each_system_s_layout() {
        let zip = ["gradle-9/bin/gradle", "gradle-9/bin/gradle.bat"];
        for (system, files, expected) in [
            (System::MAC_ARM, zip, 0),
            (System::WINDOWS_ARM, zip, 1),
            (
                System::LINUX_64,
                ["libexec/gradle/bin/gradle", "bin/gradle"],
                1,
            ),
        ] {
            let folder = layout(&files);
            let found = locate(folder.path(), &system.script("gradle")).unwrap();
            assert_eq!(found, folder.path().join(files[expected]));
        }
        let folder = layout(&["shellcheck-v0/shellcheck", "Library/bin/shellcheck.exe"]);
        let find = |system: System| locate(folder.path(), &system.program("shellcheck")).unwrap();
        assert!(find(System::LINUX_ARM).ends_with("shellcheck-v0/shellcheck"));
        assert!(find(System::WINDOWS_64).ends_with("Library/bin/shellcheck.exe"));
        assert!(locate(folder.path(), "bin").is_err());
    }
}
