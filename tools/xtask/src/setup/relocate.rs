//! A conda package holds a long placeholder wherever it names its own folder. This puts in the real one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use memchr::{memchr, memmem};
use serde_json::Value;

use crate::project::{read_text, remove_folder};

/// Finishes the package that has just been unpacked into `folder`. Other archives need nothing.
pub fn relocate(folder: &Path) -> Result<()> {
    let list = folder.join("info/paths.json");
    if !list.is_file() {
        return Ok(());
    }
    let list: Value = serde_json::from_str(&read_text(&list)?)?;
    let real = folder.as_os_str().as_encoded_bytes();
    for entry in list["paths"].as_array().into_iter().flatten() {
        let Some(placeholder) = entry["prefix_placeholder"].as_str() else {
            continue;
        };
        let file = folder.join(entry["_path"].as_str().context("a file has no path")?);
        let old = fs::read(&file)?;
        let new = match entry["file_mode"].as_str() {
            Some("binary") => in_binary(old, placeholder.as_bytes(), real)?,
            _ => in_text(&old, placeholder.as_bytes(), real),
        };
        fs::write(&file, new).with_context(|| format!("could not write {}", file.display()))?;
    }
    remove_folder(&folder.join("info"))
}

fn in_text(text: &[u8], placeholder: &[u8], real: &[u8]) -> Vec<u8> {
    let mut new = Vec::new();
    let mut done = 0;
    for start in memmem::find_iter(text, placeholder) {
        new.extend(&text[done..start]);
        new.extend(real);
        done = start + placeholder.len();
    }
    new.extend(&text[done..]);
    new
}

/// Nothing in a binary may move, so each C string is padded to its old length.
fn in_binary(mut bytes: Vec<u8>, placeholder: &[u8], real: &[u8]) -> Result<Vec<u8>> {
    ensure!(
        real.len() <= placeholder.len(),
        "the cache's path is too long; set REVERSI_CACHE to a shorter one"
    );
    let mut done = 0;
    while let Some(offset) = memmem::find(&bytes[done..], placeholder) {
        let start = done + offset;
        done = memchr(0, &bytes[start..]).map_or(bytes.len(), |length| start + length);
        let mut string = in_text(&bytes[start..done], placeholder, real);
        string.resize(done - start, 0);
        bytes[start..done].copy_from_slice(&string);
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_keeps_its_length_and_what_follows_each_string() {
        let old = b"a\0/build/x:/build/y\0b/build\0c".to_vec();
        let new = in_binary(old.clone(), b"/build", b"/me").unwrap();
        assert_eq!(new, b"a\0/me/x:/me/y\0\0\0\0\0\0\0b/me\0\0\0\0c");
        assert!(in_binary(old, b"/build", b"/longer").is_err());
    }

    #[test]
    fn only_the_files_that_the_package_lists_are_changed() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let list = r#"{"paths": [{"_path": "b"},
            {"_path": "a", "file_mode": "text", "prefix_placeholder": "/build"}]}"#;
        fs::create_dir(folder.join("info")).unwrap();
        for (name, text) in [
            ("info/paths.json", list),
            ("a", "</build>"),
            ("b", "/build"),
        ] {
            fs::write(folder.join(name), text).unwrap();
        }
        relocate(folder).unwrap();
        let read = |name| read_text(&folder.join(name)).unwrap();
        assert_eq!(read("a"), format!("<{}>", folder.display()));
        assert_eq!(read("b"), "/build");
        assert!(!folder.join("info").exists());
    }
}
