//! Where things are: the checkout, Cargo's target folder and the toolchain cache.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::step::Step;

pub struct Project {
    pub root: PathBuf,
    pub target: PathBuf,
    pub cache: PathBuf,
}

impl Project {
    /// Finds the checkout around the working folder. Asking Cargo, rather than compiling a path
    /// in, keeps this right when several checkouts share a target folder.
    pub fn locate() -> Result<Self> {
        let json = cargo("metadata --format-version 1 --no-deps").read()?;
        let metadata: Value = serde_json::from_str(&json)?;
        let folder = |key: &str| {
            let path = metadata[key].as_str();
            path.map(PathBuf::from)
                .with_context(|| format!("cargo metadata gave no {key}"))
        };
        Ok(Self {
            root: folder("workspace_root")?,
            target: folder("target_directory")?,
            cache: cache_folder()?,
        })
    }

    #[cfg(all(test, unix))]
    pub fn example() -> Self {
        Self {
            root: "/src".into(),
            target: "/out".into(),
            cache: "/cache".into(),
        }
    }
}

/// `.ci/run` makes the same choice.
fn cache_folder() -> Result<PathBuf> {
    let folder = variable("REVERSI_CACHE")
        .or_else(|| Some(variable("XDG_CACHE_HOME")?.join("reversi")))
        .or_else(|| Some(env::home_dir()?.join(".cache/reversi")))
        .context("there is no home folder; set REVERSI_CACHE to a folder for the toolchains")?;
    Ok(std::path::absolute(folder)?)
}

/// An environment variable that is set to something.
pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

pub fn in_ci() -> bool {
    variable("CI").is_some()
}

pub fn cargo(words: &str) -> Step {
    Step::new("cargo").words(words)
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("could not remove {}", folder.display()))?;
    }
    Ok(())
}

pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("could not create {}", folder.display()))
}

/// A file's text with Unix line ends, whichever it has.
pub fn read_text(file: &Path) -> Result<String> {
    let text =
        fs::read_to_string(file).with_context(|| format!("could not read {}", file.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_line_ends_read_as_unix_ones() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "a\r\nb\r\n").unwrap();
        assert_eq!(read_text(file.path()).unwrap(), "a\nb\n");
    }

    #[test]
    fn the_core_s_crate_types_allow_link_time_optimisation() {
        let manifest = include_str!("../../../bindings/Cargo.toml");
        assert!(manifest.contains(r#"crate-type = ["cdylib", "staticlib"]"#));
    }

    #[test]
    fn no_profile_strips_a_library() {
        let manifest = include_str!("../../../Cargo.toml");
        for profile in ["[profile.dev]", "[profile.release]"] {
            let settings = manifest.lines().skip_while(|line| *line != profile);
            let mut settings = settings.take_while(|line| !line.is_empty());
            assert!(settings.any(|line| line == "strip = false"), "{profile}");
        }
    }
}
