//! Holds the manual's instructions to the project: its `cargo` commands, file names and variables.
//! The examples that print something are run by `tools/cli/tests/manual.rs` and `examples.rs`.

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use serde_json::Value;
use walkdir::WalkDir;

use crate::Arguments;
use crate::project::read_text;

fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.ancestors().nth(2).unwrap()
}

/// All but those that builds make.
fn files() -> Vec<PathBuf> {
    let made = [".git", ".gradle", ".build", "target", "build", "Generated"];
    let entries = WalkDir::new(root()).into_iter();
    let entries = entries
        .filter_entry(|it| it.depth() == 0 || !made.iter().any(|name| it.file_name() == *name));
    entries.map(|it| it.unwrap().path().into()).collect()
}

fn with_extensions(extensions: &[&str]) -> impl Iterator<Item = PathBuf> {
    let is_wanted = |path: &PathBuf| {
        path.extension()
            .is_some_and(|it| extensions.iter().any(|name| it == *name))
    };
    files().into_iter().filter(is_wanted)
}

/// Each code span, and each line of a shell's block. The changelog also names what has gone.
fn code() -> Vec<String> {
    let mut found = Vec::new();
    for page in with_extensions(&["md"]).filter(|it| !it.ends_with("CHANGELOG.md")) {
        for (index, part) in read_text(&page).unwrap().split("```").enumerate() {
            if index % 2 == 0 {
                found.extend(part.split('`').skip(1).step_by(2).map(String::from));
            } else if let Some(block) = part.strip_prefix("sh") {
                found.extend(block.lines().map(String::from));
            }
        }
    }
    found
}

/// The words after `cargo`, without what is in brackets.
fn cargo_commands() -> Vec<Vec<String>> {
    let words = |line: &String| {
        let (_, command) = line.split_once("cargo ")?;
        let end = command.find(['[', '#', '<', '>', '…', '\'', '"']);
        shlex::split(&command[..end.unwrap_or(command.len())])
    };
    code().iter().filter_map(words).collect()
}

#[test]
fn every_xtask_command_is_understood() {
    let mut commands = cargo_commands();
    commands.retain(|words| words.len() > 1 && words[0] == "xtask");
    assert!(commands.len() > 10);
    for words in commands {
        if let Err(error) = Arguments::try_parse_from(&words) {
            // Prose may name a task without its arguments.
            let is_bare =
                words.len() == 2 && error.kind() == clap::error::ErrorKind::MissingRequiredArgument;
            assert!(is_bare, "{words:?}: {error}");
        }
    }
}

#[test]
fn every_package_example_and_bench_exists() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    let metadata: Value = serde_json::from_slice(&cargo.output().unwrap().stdout).unwrap();
    let mut checked = 0;
    for words in cargo_commands() {
        let after = |flags: &[&str]| {
            let pair = words.windows(2).find(|it| flags.contains(&&*it[0]));
            pair.map(|it| it[1].as_str()).filter(|&it| it != "NAME")
        };
        let (package, target) = (
            after(&["-p", "--package"]),
            after(&["--example", "--bench"]),
        );
        let fits = |it: &Value| {
            let mut targets = it["targets"].as_array().unwrap().iter();
            package.is_none_or(|name| it["name"] == name)
                && target.is_none_or(|name| targets.any(|it| it["name"] == name))
        };
        assert!(
            metadata["packages"].as_array().unwrap().iter().any(fits),
            "{words:?}"
        );
        checked += usize::from(package.is_some());
    }
    assert!(checked > 10);
}

#[test]
fn every_source_file_and_variable_exists() {
    let (files, extensions) = (files(), ["rs", "kt", "kts", "swift", "sql", "yml", "tsv"]);
    let sources = String::from_iter(with_extensions(&extensions).map(|it| read_text(&it).unwrap()));
    let mut unknown = code();
    unknown.retain(|code| {
        let is_file = !code.contains(' ')
            && code
                .rsplit_once('.')
                .is_some_and(|it| extensions.contains(&it.1));
        let mut words = code.split(|c: char| !c.is_ascii_uppercase() && c != '_');
        is_file && !files.iter().any(|it| it.ends_with(code))
            || words.any(|it| it.starts_with("REVERSI_") && !sources.contains(it))
    });
    assert!(unknown.is_empty(), "{unknown:?}");
}
