//! The licence check, and the list of what ships in the apps, which About shows.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::project::{Project, cargo, read_text};
use crate::setup::programs::cargo_deny;
use crate::setup::rust::{ANDROID, IOS};
use crate::transcript::say;

pub const LIST: &str = "core/app/assets/licences.tsv";
const CATALOGUES: [&str; 2] = [
    "android/gradle/libs.versions.toml",
    "android/desktop/gradle/libs.versions.toml",
];

/// What ships in the apps without Cargo's knowing of it. SQLite is in the public domain.
const BEYOND_CARGO: [&str; 10] = [
    "AndroidX\tApache-2.0\tCopyright The Android Open Source Project",
    "Compose and Material\tApache-2.0\tCopyright The Android Open Source Project and JetBrains s.r.o.",
    "Java Native Access\tApache-2.0\tCopyright Timothy Wall and contributors",
    "Kotlin\tApache-2.0\tCopyright JetBrains s.r.o. and Kotlin Programming Language contributors",
    "kotlinx.coroutines\tApache-2.0\tCopyright JetBrains s.r.o. and contributors",
    "libffi\tMIT\tCopyright (c) Anthony Green, Red Hat, Inc and others",
    "Roboto\tApache-2.0\tCopyright 2011 Google Inc. All Rights Reserved.",
    "Rust standard library\tApache-2.0\tCopyright The Rust Project Contributors",
    "Skia\tBSD-3-Clause\tCopyright (c) 2011 Google Inc. All rights reserved.",
    "Skiko\tApache-2.0\tCopyright JetBrains s.r.o.",
];
/// The licences whose texts About shows, in the order in which we choose among a library's.
const PREFERRED: [&str; 6] = [
    "Apache-2.0",
    "MIT",
    "BSD-3-Clause",
    "Zlib",
    "Unicode-3.0",
    "MPL-2.0",
];
/// The Maven groups that those lines cover, with all that each brings in.
const SHIPPED_GROUPS: [&str; 6] = [
    "androidx.",
    "com.formdev:flatlaf-fonts-roboto:",
    "net.java.dev.jna:",
    "org.jetbrains.compose.",
    "org.jetbrains.kotlin",
    "org.jetbrains.skiko:",
];
/// The groups that only build or test the apps.
const TOOL_GROUPS: [&str; 5] = [
    "com.android.tools.build:",
    "com.google.code.gson:",
    "com.pinterest.ktlint:",
    "junit:",
    "org.robolectric:",
];

pub fn check(project: &Project) -> Result<()> {
    // Advisories are left out: they need the network, and would fail a commit that had not changed.
    cargo_deny(project)?
        .words("--locked check licenses sources")
        .run()?;
    for file in CATALOGUES {
        let catalogue = read_text(&project.root.join(file))?;
        let unknown = unknown_libraries(&catalogue);
        ensure!(
            unknown.is_empty(),
            "{file} has libraries whose licences {} does not record: {}",
            file!(),
            unknown.join(", ")
        );
    }
    ensure!(
        read_text(&project.root.join(LIST))? == current_list()?,
        "{LIST} is out of date; run `cargo xtask licences`"
    );
    say(&format!("{LIST} is up to date."));
    Ok(())
}

pub fn write(project: &Project) -> Result<()> {
    fs::write(project.root.join(LIST), current_list()?)
        .with_context(|| format!("could not write {LIST}"))?;
    say(&format!("Wrote {LIST}."));
    Ok(())
}

fn current_list() -> Result<String> {
    let tree = cargo("tree --locked --package reversi-bindings --prefix none")
        .words("--edges normal,no-proc-macro --no-dedupe")
        .args(["--target", ANDROID, "--target", IOS, "--format", "{p}\t{l}"])
        .read()?;
    let metadata = cargo("metadata --locked --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    list(&tree, |name, version| {
        let packages = metadata["packages"].as_array().into_iter().flatten();
        let found =
            packages.filter(|package| package["name"] == name && package["version"] == version);
        found.flat_map(notices).collect()
    })
}

/// The copyright lines of a crate's licence files, and for the Mozilla licence where its source is.
fn notices(package: &Value) -> BTreeSet<String> {
    let folder = package["manifest_path"]
        .as_str()
        .and_then(|manifest| Path::new(manifest).parent());
    let files = folder
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten();
    let texts = files.filter_map(|file| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        let wanted = ["LICEN", "COPY", "NOTICE"]
            .iter()
            .any(|start| name.starts_with(start));
        fs::read_to_string(file.path()).ok().filter(|_| wanted)
    });
    let source = package["repository"]
        .as_str()
        .filter(|_| package["license"] == "MPL-2.0");
    texts
        .flat_map(|text| copyright_lines(&text))
        .chain(source.map(str::to_owned))
        .collect()
}

/// Leaves out the lines of the Apache and GNU licences that only speak of copyright.
fn copyright_lines(text: &str) -> Vec<String> {
    text.lines()
        .map(|line| line.split_whitespace().collect::<Vec<&str>>().join(" "))
        .filter(|line| line.starts_with("Copyright "))
        .filter(|line| {
            ![
                "yyyy",
                "<year>",
                "Free Software Foundation",
                "Copyright License",
            ]
            .iter()
            .any(|sign| line.contains(sign))
        })
        .collect()
}

/// Turns lines of `name version<TAB>licences` into the list: others' work only, each name once for
/// each licence that binds us, with the notices that `notices` finds for its name and version.
fn list(tree: &str, notices: impl Fn(&str, &str) -> BTreeSet<String>) -> Result<String> {
    let mut crates: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let lines: BTreeSet<&str> = tree
        .lines()
        .filter(|line| !line.starts_with("reversi-"))
        .collect();
    for (package, licences) in lines.into_iter().filter_map(|line| line.split_once('\t')) {
        let (name, version) = package.split_once(" v").context("a crate has no version")?;
        for choice in licences.replace('/', " OR ").split(" AND ") {
            let offered = |licence: &&str| {
                choice
                    .split(" OR ")
                    .any(|one| one.trim_matches([' ', '(', ')']) == *licence)
            };
            let licence = PREFERRED
                .into_iter()
                .find(offered)
                .with_context(|| format!("About has no text for {name}'s licence, {choice}"))?;
            crates
                .entry(format!("{name}\t{licence}"))
                .or_default()
                .extend(notices(name, version));
        }
    }
    let mut lines: Vec<String> = crates
        .into_iter()
        .map(|(line, notices)| {
            notices
                .iter()
                .fold(line, |line, notice| format!("{line}\t{notice}"))
        })
        .chain(BEYOND_CARGO.map(str::to_owned))
        .collect();
    lines.sort_by_key(|line| line.to_lowercase());
    Ok(lines.join("\n") + "\n")
}

/// The `group:artifact` names in a Gradle version catalogue that are not recorded above.
fn unknown_libraries(catalogue: &str) -> Vec<&str> {
    let groups = || SHIPPED_GROUPS.iter().chain(&TOOL_GROUPS);
    catalogue
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(|line| line.split('"').skip(1).step_by(2))
        .filter(|name| name.contains(':') && !groups().any(|group| name.starts_with(group)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_names_each_outside_crate_once() {
        let list = list(
            "reversi-app v0.1.0 (/src/core/app)\tMIT OR Apache-2.0\n\
             zebra v1.0.0\tMIT/Apache-2.0\nzebra v2.0.0\tMIT OR Apache-2.0\n\nabacus v1.0.0\tZlib\n",
            |name, version| [format!("{name} {version}")].into(),
        ).unwrap();
        assert!(
            list.starts_with("abacus\tZlib\tabacus 1.0.0\nAndroidX\t"),
            "{list}"
        );
        assert!(
            list.ends_with("\nzebra\tApache-2.0\tzebra 1.0.0\tzebra 2.0.0\n"),
            "{list}"
        );
        assert!(!list.contains("reversi"));
    }

    #[test]
    fn a_licence_without_a_text_is_refused() {
        let error = list("gnu v1.0.0\tMIT AND GPL-3.0", |_, _| BTreeSet::new()).unwrap_err();
        assert_eq!(
            error.to_string(),
            "About has no text for gnu's licence, GPL-3.0"
        );
    }

    #[test]
    fn a_new_kotlin_library_is_noticed() {
        let catalogue = r#"jna = { module = "net.java.dev.jna:jna", version.ref = "jna" }
adverts = "com.example:adverts:1.0""#;
        assert_eq!(unknown_libraries(catalogue), ["com.example:adverts:1.0"]);
    }
}
