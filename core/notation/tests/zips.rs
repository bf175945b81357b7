//! Games in a ZIP, and ZIPs that are refused.

use std::io::{Cursor, Write};

use reversi_notation::{MAX_BYTES, MAX_FILES, Omission, ReadError, read, read_all, survey};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

fn packed<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    method: CompressionMethod,
) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(method),
        )
        .unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    packed(files.iter().copied(), CompressionMethod::Deflated)
}

/// A list as the federation describes it: the count in bytes 8 and 9, then names that end in zeros.
fn list(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![
        20,
        25,
        1,
        1,
        0,
        0,
        0,
        0,
        names.len() as u8,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    for name in names {
        bytes.extend(name.iter().chain(&[0; 26]).take(width));
    }
    bytes
}

/// Says in the list of files that the first unpacks to this size.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn an_archive_gives_its_games_their_names_in_any_order_and_names_what_it_leaves_out() {
    let mut games = vec![
        20, 25, 1, 1, 1, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0, 1, 0, 2, 0, 0, 0, 0, 0, 56,
    ];
    games.resize(16 + 68, 0);
    let (players, events) = (
        list(20, &[b"???", b"Ann", b"Zo\xeb"]),
        list(26, &[b"Others", b"Garden Cup"]),
    );
    let archive = zip(&[
        ("base/WTH_2024.wtb", &games),
        ("__MACOSX/base/._WTH_2024.wtb", b"\0\x05"),
        ("README.txt", b"Every game starts on f5."),
        ("../../WTHOR.TRN", &events),
        ("WTHOR.JOU", &players),
        ("more.txt", b"f5d6c3\nf5f6a1\n"),
        ("go.sgf", b"(;GM[1];B[aa])"),
    ]);
    let reading = read_all(&archive).unwrap();
    let first = &reading.records[0];
    assert_eq!(
        (
            first.names.dark.as_deref(),
            first.names.light.as_deref(),
            first.event.as_deref()
        ),
        (Some("Zoë"), None, Some("Garden Cup"))
    );
    assert_eq!(reading.records.len(), 2);
    assert_eq!(
        Vec::from_iter(reading.errors.iter().map(ReadError::to_string)),
        [
            "more.txt: game 2: move 3, a1, is illegal",
            "go.sgf: game 1: this is a game of Go, not Reversi"
        ]
    );
    let remarks = Vec::from_iter(
        reading
            .remarks
            .iter()
            .map(|it| (it.file.as_deref(), &it.what)),
    );
    assert_eq!(remarks, [(Some("README.txt"), &Omission::File)]);
    assert!(survey(&archive).has_wthor);
    assert_eq!(read(&players), Err(ReadError::OnlyNames));
}

#[test]
fn a_bad_zip_is_refused_for_its_cause() {
    let good = zip(&[("games.txt", &b"f5d6c3\n".repeat(500))]);
    let names = Vec::from_iter((0..=MAX_FILES).map(|it| it.to_string()));
    let many = packed(
        names.iter().map(|it| (&**it, &b""[..])),
        CompressionMethod::Stored,
    );
    let mut flipped = packed(
        [("games.txt", &b"f5d6c3d3c4f4f6f3e6e7\n"[..])],
        CompressionMethod::Stored,
    );
    flipped[58] ^= 1;
    let mut locked = good.clone();
    let entry = locked
        .windows(4)
        .position(|it| it == b"PK\x01\x02")
        .unwrap();
    (locked[6], locked[entry + 8]) = (1, 1);
    for (bytes, message) in [
        (
            claiming(MAX_BYTES as u32 + 1, good.clone()),
            "the ZIP unpacks to more than the limit of 64 MB",
        ),
        (claiming(100, good.clone()), "the ZIP is cut off or damaged"),
        (
            good[..good.len() / 2].into(),
            "the ZIP is cut off or damaged",
        ),
        (flipped, "the ZIP is cut off or damaged"),
        (
            zip(&[("a.txt", b"f5"), ("in.zip", &good)]),
            "in.zip: this is a ZIP inside a ZIP; unpack the outer one first",
        ),
        (
            zip(&[("photo.png", b"\x89PNG\0a1")]),
            "the ZIP holds no games",
        ),
        (zip(&[]), "the ZIP holds no games"),
        (many, "the ZIP holds more than the limit of 20000 files"),
        (
            locked,
            "the ZIP has a password or an unusual compression; unpack it first",
        ),
    ] {
        assert_eq!(read(&bytes).unwrap_err().to_string(), message);
    }
}
