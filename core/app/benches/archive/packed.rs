//! The federation's games in a ZIP, with made-up lists of names.

use std::{
    env, fs,
    io::{Cursor, Write},
    path::PathBuf,
};

use zip::{ZipWriter, write::SimpleFileOptions};

fn list(width: usize, names: Vec<String>) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 1, 0, 0, 0, 0];
    bytes.extend((names.len() as u64).to_le_bytes());
    for name in names {
        bytes.extend(name.bytes().chain([0; 26]).take(width));
    }
    bytes
}

/// Nothing without `REVERSI_TEST_DATA`.
pub fn packed() -> Option<Vec<u8>> {
    let data = PathBuf::from(env::var_os("REVERSI_TEST_DATA")?);
    let years = fs::read_dir(data.join("wthor")).unwrap();
    let years = years
        .map(|it| it.unwrap().path())
        .chain([data.join("WTH_2024.wtb")]);
    let mut files = Vec::from_iter(years.map(|path| {
        let name = path.file_name().unwrap().display().to_string();
        (name, fs::read(path).unwrap())
    }));
    files.sort();
    let players = (0..4_500)
        .map(|number| format!("Player{number:04} Ilona"))
        .collect();
    let events = (0..500).map(|number| format!("Open {number}")).collect();
    files.extend([
        ("WTHOR.JOU".into(), list(20, players)),
        ("WTHOR.TRN".into(), list(26, events)),
    ]);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&content).unwrap();
    }
    Some(zip.finish().unwrap().into_inner())
}
