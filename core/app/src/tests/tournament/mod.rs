//! Preparing for a tournament, with a small archive of made-up games and names.

mod archive;
mod opponent;
mod repertoire;
mod sheet;

use std::io::{Cursor, Write};

use reversi_rules::Game;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::rig::Rig;
use crate::screen::RowContent;

const PLAYERS: [&str; 4] = ["???", "Varga Ilona", "Berg Nils", "Ito Ken"];

fn list(width: usize, names: &[&str]) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 1, 0, 0, 0, 0];
    bytes.extend((names.len() as u64).to_le_bytes());
    for name in names {
        bytes.extend(name.bytes().chain([0; 26]).take(width));
    }
    bytes
}

/// Each game is Dark's number, Light's, Dark's discs and the moves.
fn year(year: u16, games: &[(u8, u8, u8, &str)]) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 1, games.len() as u8, 0, 0, 0, 0, 0];
    bytes.extend(year.to_le_bytes().into_iter().chain([8, 0, 22, 0]));
    for &(dark, light, discs, moves) in games {
        bytes.extend([1, 0, dark, 0, light, 0, discs, discs]);
        let game: Game = moves.parse().unwrap();
        let codes = game
            .moves()
            .iter()
            .map(|it| 10 * it.row() + it.column() + 11);
        bytes.extend(codes.chain([0; 60]).take(60));
    }
    bytes
}

/// As Dark, Varga plays the Tiger twice, and twice the bad g7.
fn files() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        (
            "WTH_2023.wtb",
            year(
                2023,
                &[
                    (1, 2, 20, "f5f6e6f4g7c5"),
                    (1, 3, 10, "f5f6e6f4g7e7"),
                    (2, 3, 32, "f5f4"),
                ],
            ),
        ),
        (
            "WTH_2024.wtb",
            year(
                2024,
                &[
                    (1, 2, 40, "f5d6c3d3c4f4"),
                    (1, 3, 32, "c4e3f6e6f5g6"),
                    (3, 1, 30, "f5f4e3f6"),
                ],
            ),
        ),
        ("WTHOR.JOU", list(20, &PLAYERS)),
        ("WTHOR.TRN", list(26, &["Others", "Garden Cup"])),
    ]
}

fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Rig {
    fn with_the_archive() -> Self {
        let mut rig = Self::new();
        rig.open_file("base.zip", zip(&files()));
        rig.press("cancel back");
        rig
    }

    fn search(&mut self, key: &str, typed: &str) {
        self.set(key, typed);
        self.settle();
    }

    fn on_vargas_page() -> Self {
        let mut rig = Self::with_the_archive();
        rig.search("search", "ilona var");
        rig.press("player-1");
        rig.settle();
        rig
    }

    /// The words of each row whose control's id starts like this.
    fn rows(&self, prefix: &str) -> Vec<String> {
        let screen = self.screen();
        let rows = screen.page().unwrap().rows().filter_map(|row| match row {
            RowContent::Link {
                control, subtitle, ..
            } => Some((control, subtitle.clone().unwrap_or_default())),
            RowContent::GameCard {
                control, subtitle, ..
            }
            | RowContent::Card {
                control, subtitle, ..
            } => Some((control, subtitle.clone())),
            _ => None,
        });
        let rows = rows.filter(|(control, _)| control.id.starts_with(prefix));
        rows.map(|(control, subtitle)| {
            format!("{}\n{subtitle}", control.label)
                .trim()
                .replace('\n', " | ")
        })
        .collect()
    }

    fn told(&mut self) -> String {
        let body = self.screen().prompt.unwrap().body;
        self.press("cancel");
        body
    }

    /// The file that these controls share.
    fn exported(&mut self, ids: &str) -> Vec<u8> {
        let cues = self.cues_of(|rig| rig.press(ids));
        let [crate::screen::CueKind::ShareFile { path, .. }] = &cues[..] else {
            panic!("{cues:?}")
        };
        std::fs::read(path).unwrap()
    }
}
