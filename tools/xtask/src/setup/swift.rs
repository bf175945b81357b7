//! Swift: the one on `PATH`, or Debian 13's in a small root of its own in the cache.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::missing::Missing;
use super::root::{apt_install, apt_plan, ask, elevated, has_apt};
use super::tool::installed;
use crate::project::{Project, create_folder};
use crate::step::Step;
use crate::transcript::say;

const DEBIAN_RELEASE: &str = "trixie";
const PACKAGES: [&str; 5] = [
    "swiftlang",
    "swiftlang-dev",
    "g++",
    "git",
    "ca-certificates",
];

/// Runs in a mount namespace of its own, so that no mount outlives the command. Shared folders keep
/// their paths, which makes the compiler's messages point at real files.
const ENTER: &str = r#"set -e; root=$1; shift; mount -t proc proc "$root/proc"; while [ "$1" != -- ]; do mkdir -p "$root$1"; mount --bind "$1" "$root$1"; shift; done; shift; exec chroot "$@""#;

pub enum Swift {
    OnPath,
    InRoot { root: PathBuf, user: String },
}

impl Swift {
    pub fn set_up(project: &Project) -> Result<Self> {
        let remedy = if cfg!(target_os = "macos") {
            "install Xcode, then sudo xcode-select --switch /Applications/Xcode.app"
        } else if cfg!(windows) {
            "wsl --install, and run `cargo xtask test swift` in there"
        } else if has_apt() {
            "cargo xtask test swift --yes"
        } else {
            "install Swift 6 or later from https://www.swift.org/install"
        };
        Self::find_or_fetch(project).context(Missing::new("Swift", remedy))
    }

    fn find_or_fetch(project: &Project) -> Result<Self> {
        ensure!(!cfg!(windows), "the package's tests link as on Unix");
        if cfg!(target_os = "macos") {
            // The command-line tools alone have a Swift, but no XCTest.
            Step::new("xcrun").words("--find xctest").read()?;
            return Ok(Self::OnPath);
        }
        // swift-format has come with Swift since version 6.
        let is_recent = |swift| Step::new(swift).words("format --version").read().is_ok();
        if installed("swift").is_some_and(is_recent) {
            return Ok(Self::OnPath);
        }
        ensure!(has_apt(), "xtask can fetch it only on Debian and Ubuntu");
        let root = project.cache.join("swift");
        // Beside the root rather than in it, where only root could write.
        let receipt = project.cache.join("swift-receipt");
        if receipt.exists() && root.is_dir() {
            ask(&format!("run Swift inside {}", root.display()))?;
        } else {
            create_folder(&project.cache)?;
            install(&root)?;
            fs::write(receipt, DEBIAN_RELEASE)?;
        }
        let id = |flag| Step::new("id").arg(flag).read();
        let user = format!("{}:{}", id("-u")?.trim(), id("-g")?.trim());
        Ok(Self::InRoot { root, user })
    }

    /// Runs a command that starts `swift`, as the present user, in sight of the checkout.
    pub fn run(&self, project: &Project, step: Step) -> Result<()> {
        match self {
            Self::OnPath => step.run(),
            Self::InRoot { root, user } => {
                let step = step.env("HOME", project.target.join("swift-home"));
                let shown = step.to_string();
                // chroot starts in `/`, from where swift-format cuts a letter off every path.
                let step = Step::new("env")
                    .joined("--chdir=", &project.root)
                    .wrapping(step);
                let shared = [project.root.as_path(), &project.target];
                elevated(inside(root, user, &shared, step))?.run_as(&shown)
            }
        }
    }
}

fn inside(root: &Path, user: &str, shared: &[&Path], step: Step) -> Step {
    Step::new("unshare")
        .args(["--mount", "sh", "-c", ENTER, "sh"])
        .arg(root)
        .args(shared)
        .arg("--")
        .joined("--userspec=", user)
        .arg(root)
        // This machine's own folders for programs and temporary files may not exist in there.
        .wrapping(step.env("PATH", "/usr/sbin:/usr/bin").env("TMPDIR", "/tmp"))
}

fn install(root: &Path) -> Result<()> {
    let sources = Step::new("apt-get")
        .args(["indextargets", "--no-release-info"])
        .args(["--format", "$(REPO_URI) $(RELEASE) $(COMPONENT)"]);
    // Ubuntu's sources name none, and then debootstrap takes Debian's own.
    let mirror = debian_mirror(&sources.read()?);
    ask(&format!(
        "fetch Debian 13's Swift (3.4 GB) into {} and run it there",
        root.display()
    ))?;
    apt_install(&["debootstrap", "debian-archive-keyring"], "fetching Swift")?;

    // The root must reach the mirror the way this machine does.
    let settings = tempfile::NamedTempFile::new()?;
    let dump = Step::new("apt-config")
        .words("dump Acquire::Check-Valid-Until Acquire::Check-Date Acquire::http Acquire::https");
    fs::write(&settings, dump.read()?)?;
    let copy = |from: &Path, to: &str| {
        Step::new("install")
            .arg("--mode=644")
            .args([from, &root.join(to)])
    };
    let mut plan = vec![
        Step::new("rm").words("-rf --one-file-system").arg(root),
        Step::new("debootstrap")
            .args(["--variant=minbase", DEBIAN_RELEASE])
            .arg(root)
            .args(mirror),
        copy(settings.path(), "etc/apt/apt.conf.d/99host"),
        copy("/etc/resolv.conf".as_ref(), "etc/resolv.conf"),
        copy("/etc/hosts".as_ref(), "etc/hosts"),
    ];
    let in_root = apt_plan(&PACKAGES)
        .into_iter()
        .chain([Step::new("apt-get").arg("clean")]);
    plan.extend(in_root.map(|step| inside(root, "0:0", &[], step)));
    say("Fetching Swift; this takes a few minutes.");
    for step in plan {
        elevated(step)?.read()?;
    }
    Ok(())
}

/// Picks Debian's own archive out of lines of `URL SUITE COMPONENT`, passing over security updates
/// and other publishers' archives, some of which use Debian's names for their suites.
fn debian_mirror(sources: &str) -> Option<String> {
    let suites = ["bullseye", "bookworm", "trixie", "forky", "sid", "stable"];
    let sources: Vec<(&str, &str)> = sources
        .lines()
        .filter_map(|line| line.strip_suffix(" main")?.split_once(' '))
        .filter(|(url, _)| url.starts_with("http"))
        .collect();
    let has_updates =
        |url: &str, suite: &str| sources.contains(&(url, &format!("{suite}-updates")));
    sources
        .iter()
        .filter(|(url, suite)| {
            suites.contains(suite) && (url.ends_with("/debian/") || has_updates(url, suite))
        })
        .max_by_key(|(url, suite)| has_updates(url, suite))
        .map(|(url, _)| url.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirror_is_the_one_that_serves_debian_itself() {
        let sources = "https://editor.example/repos/code/ stable main
http://mirror.example/security/ bookworm-security main
http://mirror.example/deb/ bookworm main
http://mirror.example/deb/ bookworm-updates main
https://vendor.example/debian/ bookworm main";
        let mirror = debian_mirror(sources);
        assert_eq!(mirror.as_deref(), Some("http://mirror.example/deb/"));
        assert_eq!(
            debian_mirror("http://mirror.example/ubuntu/ noble main"),
            None
        );
    }
}
