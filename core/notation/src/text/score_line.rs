//! A line such as `(Garden Cup 2024) Ann 19-45 Bo`, alone or with the game's moves at one end.

use super::fields::{Fields, Key};
use crate::{
    board,
    tokens::{count_squares, has_square, split_turn},
};

/// No such line is longer, even with sixty numbered moves.
const LONGEST: usize = 1_000;
const MOST_WORDS_IN_A_NAME: usize = 4;
/// With one of these beside it, a score stands in a sentence, and not between two names.
const NO_NAMES: [&str; 27] = [
    "won", "win", "wins", "lost", "loses", "beat", "beats", "draw", "drew", "score", "result",
    "final", "ended", "ends", "was", "is", "by", "against", "vs", "to", "for", "with", "after",
    "discs", "disks", "moves", "games",
];

pub struct ScoreLine<'a> {
    pub fields: Fields,
    /// Often empty.
    pub moves: &'a str,
}

impl<'a> ScoreLine<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let line = Some(line).filter(|it| it.len() <= LONGEST)?;
        let mut dashes = line.match_indices(['-', '–']);
        dashes.find_map(|(at, dash)| Self::round(&line[..at], &line[at + dash.len()..]))
    }

    /// `before` and `after` stand on either side of the score's dash.
    fn round(before: &'a str, after: &'a str) -> Option<Self> {
        let separates = |c: char| c.is_whitespace() || c == ',';
        let (before, dark_discs) = before.trim_end().rsplit_once(separates)?;
        let (light_discs, after) = after.trim_start().split_once(separates)?;
        let discs = dark_discs
            .parse::<u8>()
            .ok()?
            .checked_add(light_discs.parse().ok()?)?;
        let (leading, before) = split_moves(before);
        let (after, trailing) = after.split_at(start_of_moves(after));
        let (occasion, dark) = match before
            .rfind([')', ':', '|'])
            .filter(|&at| !is_a_tag(before, at))
        {
            Some(at) => before.split_at(at + 1),
            None => ("", before),
        };
        let (light, later) = after.split_at(
            after
                .find(" (")
                .filter(|_| occasion.trim_matches(is_edge).is_empty())
                .unwrap_or(after.len()),
        );
        let (dark, light) = (name(dark)?, name(light)?);
        if !(1..=64).contains(&discs) || !leading.is_empty() && !trailing.is_empty() {
            return None;
        }
        let mut fields = Fields::default();
        for (key, value) in [
            (Key::Dark, dark),
            (Key::Light, light),
            (Key::DarkDiscs, dark_discs),
            (Key::LightDiscs, light_discs),
            (Key::AnyOrder, ""),
        ] {
            fields.add(key, value);
        }
        let occasion =
            [occasion, later].map(|it| it.trim_matches(|c| is_edge(c) || "()".contains(c)));
        if let Some(event) = occasion.into_iter().find(|it| !it.is_empty()) {
            fields.add(Key::Event, event);
            let last = event.rsplit(char::is_whitespace).next().unwrap_or_default();
            if last
                .parse()
                .is_ok_and(|year: u16| (1_900..2_200).contains(&year))
            {
                fields.add(Key::Date, last);
            }
        }
        let moves = if leading.is_empty() {
            trailing
        } else {
            leading
        };
        Some(Self { fields, moves })
    }
}

fn is_edge(character: char) -> bool {
    character.is_whitespace() || ":;,|-".contains(character)
}

/// Whether the bracket that closes here ends a name, as WTHOR's `Zebra (andersson)` does.
fn is_a_tag(text: &str, at: usize) -> bool {
    text[at..].trim_end() == ")"
}

fn name(text: &str) -> Option<&str> {
    let name = text.trim_matches(is_edge);
    let mut words = name.split_whitespace();
    let is_name = name.contains(char::is_alphabetic)
        && words.clone().count() <= MOST_WORDS_IN_A_NAME
        && count_squares(name) <= 2
        && board::side(name).is_none_or(|_| name.len() == 1)
        && !words.any(|word| NO_NAMES.iter().any(|it| word.eq_ignore_ascii_case(it)));
    is_name.then_some(name)
}

/// Whether a word is squares and passes back to back, a move's number, or long and nearly all squares.
fn is_of_moves(word: &str) -> bool {
    let mut rest = word
        .trim_matches(is_edge)
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    while let Some((_, after)) = split_turn(rest) {
        rest = after;
    }
    rest.is_empty() || count_squares(word) >= 8
}

/// The moves that start the text, and what follows them.
fn split_moves(text: &str) -> (&str, &str) {
    let words = text.split_inclusive(char::is_whitespace);
    let end = words
        .take_while(|word| is_of_moves(word))
        .map(str::len)
        .sum();
    text.split_at(if has_square(&text[..end]) { end } else { 0 })
}

/// Where the moves that end the text start.
fn start_of_moves(text: &str) -> usize {
    let words = text.split_inclusive(char::is_whitespace).rev();
    let length: usize = words
        .take_while(|word| is_of_moves(word))
        .map(str::len)
        .sum();
    let start = text.len() - length;
    if has_square(&text[start..]) {
        start
    } else {
        text.len()
    }
}
