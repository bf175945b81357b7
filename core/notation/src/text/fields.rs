//! What plain text says about a game: `Key: value` lines.

use std::collections::BTreeMap;

use reversi_rules::{Score, Side};

use crate::{board, draft::Draft, ending, record::player_name, tokens::is_only_moves};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Dark,
    Light,
    DarkDiscs,
    LightDiscs,
    Result,
    Event,
    Round,
    Date,
    Note,
    /// Says that the names and the discs may have the winner first, rather than Dark.
    AnyOrder,
}

/// The key and the value, if the line is a field.
pub fn split(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line.split_once(':').filter(|(key, _)| key.len() <= 20)?;
    let key = key.trim().to_lowercase();
    let (first, second) = key.split_once(char::is_whitespace).unwrap_or((&key, ""));
    let side = board::side(first).filter(|_| first.len() > 1);
    let key = match (side, first, second) {
        (Some(Side::Dark), _, "" | "player") => Key::Dark,
        (Some(Side::Light), _, "" | "player") => Key::Light,
        (Some(Side::Dark), _, "disks" | "discs") => Key::DarkDiscs,
        (Some(Side::Light), _, "disks" | "discs") => Key::LightDiscs,
        (_, "result" | "score" | "結果", "") => Key::Result,
        (_, "tournament" | "event" | "大会", "") => Key::Event,
        (_, "round", "") => Key::Round,
        (_, "year" | "date" | "日付", "") => Key::Date,
        (_, "notes" | "note" | "comment" | "comments" | "memo" | "メモ", "") => Key::Note,
        _ => return None,
    };
    Some((key, value.trim()))
}

#[derive(Default)]
pub struct Fields(BTreeMap<Key, String>);

impl Fields {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, key: Key) -> bool {
        self.0.contains_key(&key)
    }

    /// `Black: f5` is a move, unless it stands among fields that no move can follow.
    pub fn is_move(&self, key: Key, value: &str) -> bool {
        let is_name = self.has(Key::Round) && !self.has(key) && value.len() > 2;
        let first = value.split_whitespace().next().unwrap_or_default();
        matches!(key, Key::Dark | Key::Light) && is_only_moves(first) && !is_name
    }

    /// A further value goes on a line of its own.
    pub fn add(&mut self, key: Key, value: &str) {
        let text = self.0.entry(key).or_default();
        text.push('\n');
        *text += value;
    }

    pub fn fill_from(&mut self, other: Self) {
        for (key, value) in other.0 {
            self.0.entry(key).or_insert(value);
        }
    }

    pub fn describe(&self, draft: &mut Draft) {
        if self.is_empty() {
            return;
        }
        let value = |key| self.0.get(&key).map_or("", |value| value.trim());
        let discs = format!("{}-{}", value(Key::DarkDiscs), value(Key::LightDiscs));
        let record = &mut draft.record;
        record.names.dark = player_name(value(Key::Dark));
        record.names.light = player_name(value(Key::Light));
        record.event = player_name(value(Key::Event));
        let is_swapped = |score: Score| {
            score.dark != score.light && discs == format!("{}-{}", score.light, score.dark)
        };
        let game = &draft.replay.game;
        if self.has(Key::AnyOrder)
            && game
                .result()
                .is_some_and(|it| is_swapped(it) || is_swapped(game.position().count()))
        {
            record.names = record.names.clone().swapped();
        }
        // Sensei counts the discs of an unfinished game too, and those are no result.
        let on_board = 64 - draft.replay.game.position().empty().len() as usize;
        let counts = discs
            .split('-')
            .filter_map(|count| count.parse::<u8>().ok());
        let is_final = counts.map(usize::from).sum::<usize>() > on_board;
        record.ending = ending::from_score(value(Key::Result))
            .or(ending::from_score(&discs).filter(|_| is_final));
        draft.set_date(value(Key::Date));
        draft.note_on_start(value(Key::Note));
    }
}
