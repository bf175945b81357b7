//! Looks inside an APK that Gradle has made.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::project::Project;

pub const ABIS: [&str; 3] = ["arm64-v8a", "armeabi-v7a", "x86_64"];
pub const CORE: &str = "libreversi_core.so";
pub const JNA: &str = "libjnidispatch.so";

pub fn built(project: &Project, variant: &str) -> PathBuf {
    let apk = format!("android/app/build/outputs/apk/{variant}/app-{variant}.apk");
    project.root.join(apk)
}

/// An APK must hold `library` for its own ABI, and nothing for another: a phone of that kind would
/// install it, and then find no core.
pub fn check(apk: &Path, abi: &str, library: &str) -> Result<()> {
    let shown = apk.display();
    let file = File::open(apk).with_context(|| format!("could not open {shown}"))?;
    let archive = ZipArchive::new(file)?;
    let names = archive.file_names().collect::<Result<Vec<_>, _>>()?;
    let libraries = names
        .iter()
        .filter_map(|name| name.strip_prefix("lib/")?.split_once('/'));
    let libraries: BTreeSet<(&str, &str)> = libraries.collect();
    ensure!(
        libraries.contains(&(abi, library)),
        "{shown} lacks {library} for {abi}"
    );
    for (other, name) in libraries {
        ensure!(
            other == abi,
            "{shown} is for {abi}, but holds {name} for {other}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(files: &[&str]) -> String {
        let apk = tempfile::NamedTempFile::new().unwrap();
        let mut zip = zip::ZipWriter::new(apk.as_file());
        for file in files {
            zip.start_file(*file, zip::write::SimpleFileOptions::default())
                .unwrap();
        }
        zip.finish().unwrap();
        check(apk.path(), "x86_64", CORE).map_or_else(|error| error.to_string(), |()| "ok".into())
    }

    #[test]
    fn an_apk_has_the_core_and_only_its_own_abi() {
        let [core, jna] = [CORE, JNA].map(|library| format!("lib/x86_64/{library}"));
        assert_eq!(verdict(&["classes.dex", &core, &jna]), "ok");
        assert!(verdict(&[&jna]).ends_with("lacks libreversi_core.so for x86_64"));
        assert!(verdict(&[&core, "lib/mips/a.so"]).ends_with("holds a.so for mips"));
    }
}
