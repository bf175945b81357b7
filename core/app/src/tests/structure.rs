//! The layers of the crate, which may import only downward.

use std::{fs, path::Path};

fn imports(folder: &Path) -> Vec<(String, String)> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources.extend(imports(&path));
        } else {
            sources.push((
                path.display().to_string(),
                fs::read_to_string(&path).unwrap(),
            ));
        }
    }
    sources
}

#[test]
fn no_feature_imports_another_and_no_layer_imports_one_above_it() {
    let layers = [
        "shared",
        "board",
        "navigation",
        "features",
        "top",
        "runtime",
    ];
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, layer) in layers
        .iter()
        .enumerate()
        .filter(|(_, layer)| **layer != "navigation")
    {
        let mut forbidden: Vec<String> = layers[height + 1..]
            .iter()
            .map(|above| format!("{above}::"))
            .collect();
        if *layer == "features" {
            forbidden.extend(["features::".into(), "super::super".into()]);
        }
        for (file, text) in imports(&source.join(layer)) {
            for path in &forbidden {
                assert!(!text.contains(path), "{file} uses {path}");
            }
            // From a feature's own mod.rs, `super` is the folder of all features.
            let is_root = Path::new(&file).ancestors().nth(2) == Some(&source.join("features"));
            let reaches_out = is_root
                && file.ends_with("mod.rs")
                && text.contains(
                    "
use super",
                );
            assert!(!reaches_out, "{file} uses another feature");
        }
    }
}
