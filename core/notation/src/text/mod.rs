//! Plain text: transcripts and positions, among whatever titles and remarks came with them.

mod diagram;
mod fields;
mod games;
mod grid;
mod line;
mod link;
mod score_line;

use std::borrow::Cow;

use reversi_rules::{Game, Position};

use crate::{
    ReadError,
    draft::Draft,
    reading::{Halt, Records},
    replay::Replay,
    tokens::is_only_moves,
};
use diagram::Diagram;
use fields::{Fields, Key};
use games::Games;
use grid::Grid;
use score_line::ScoreLine;

pub fn write(game: &Game) -> String {
    match (game.start(), game.transcript()) {
        (start, moves) if moves.is_empty() => format!("{start}\n"),
        (Position::START, moves) => format!("{moves}\n"),
        (start, moves) => format!("{start} {moves}\n"),
    }
}

/// Whether the text is a list of positions, one a line, as `reversi solve` takes.
pub fn lists_positions(text: &str) -> bool {
    let mut lines = text.split(['\n', '\r']).map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', '%']));
    first.is_some_and(|line| line.parse::<Position>().is_ok())
}

/// Gives a game what the lines above it say.
pub fn describe(heading: &str, draft: &mut Draft) {
    let mut all = Fields::default();
    for line in heading.split(['\n', '\r']).map(narrowed) {
        if let Some((key, value)) = fields::split(line.trim()) {
            all.add(key, value);
        } else if let Some(line) = ScoreLine::read(&line) {
            all.fill_from(line.fields);
        }
    }
    all.describe(draft);
}

/// Links, and a square or two in a sentence, are a game only when the text holds nothing better.
/// Such a sentence is none in a ZIP, where it is more likely a read-me file's.
pub fn read(text: &str, is_packed: bool, records: &mut Records) -> Result<(), Halt> {
    read_lines(text, records, false)?;
    if records.is_empty() {
        link::read(text, records)?;
    }
    if records.is_empty() && !is_packed {
        read_lines(text, records, true)?;
    }
    if !records.is_empty() {
        return Ok(());
    }
    Err(Halt::Refused(match link::links(text).next() {
        Some(_) => ReadError::LinkWithoutMoves,
        None => ReadError::Unrecognised,
    }))
}

fn read_lines(text: &str, records: &mut Records, any_square: bool) -> Result<(), Halt> {
    let mut reader = Reader {
        games: Games::new(text, records, any_square),
        diagram: Diagram::default(),
        section: Section::Plain,
    };
    // Elsewhere `#` may number a game.
    let comments: &[char] = if lists_positions(text) {
        &['%', '#']
    } else {
        &['%']
    };
    let mut lines = text.split(['\n', '\r', '\u{2028}']);
    while let Some(line) = lines.next() {
        reader.games.records.reach_end_of(line);
        if reader.section != Section::Note
            && let Some((grid, below)) = Grid::starting_at(line, &lines)
        {
            lines = below;
            reader.grid(&grid)?;
        } else if reader.section != Section::Note && line.trim_start().starts_with(comments) {
            continue;
        } else if !line.trim().is_empty() {
            let below = || lines.clone().find(|line| !line.trim().is_empty());
            reader.line(line, below)?;
        }
    }
    reader.games.records.reach_end_of(text);
    reader.end_diagram()?;
    reader.games.close()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Plain,
    /// Below the `Notes:` that ends a game's fields.
    Note,
    /// Below WZebra's `History:`, where each move has its analysis beside it.
    History,
}

struct Reader<'a, 'r> {
    games: Games<'a, 'r>,
    diagram: Diagram,
    section: Section,
}

impl Reader<'_, '_> {
    fn line<'t>(&mut self, written: &str, below: impl Fn() -> Option<&'t str>) -> Result<(), Halt> {
        let line = narrowed(written);
        let line = line.trim();
        let field =
            fields::split(line).filter(|&(key, value)| !self.games.fields.is_move(key, value));
        if self.section == Section::Note {
            let is_next_game = is_only_moves(line) && below().and_then(fields::split).is_some();
            if !is_next_game {
                self.games.field(Key::Note, written);
                return Ok(());
            }
            self.section = Section::Plain;
        }
        if let Some((key, value)) = field {
            self.end_diagram()?;
            let games = &mut self.games;
            if key == Key::Note && games.next_fields.is_empty() && games.fields.has(Key::Dark) {
                self.section = Section::Note;
            }
            let as_written = written
                .split_once([':', '：'])
                .map(|(_, value)| value.trim());
            let is_text = matches!(key, Key::Dark | Key::Light | Key::Event | Key::Note);
            games.field(key, as_written.filter(|_| is_text).unwrap_or(value));
            return Ok(());
        }
        if line
            .get(..15)
            .is_some_and(|start| start.eq_ignore_ascii_case("History: <move>"))
        {
            self.end_diagram()?;
            self.section = Section::History;
            self.games
                .begin(Replay::new(self.games.next_number(), Position::START))?;
            return Ok(());
        }
        if self.section == Section::History && self.history(line) {
            return Ok(());
        }
        let Some(ScoreLine { fields, moves }) = ScoreLine::read(line) else {
            return self.positions_and_moves(line);
        };
        self.end_diagram()?;
        if moves.is_empty() {
            self.games.heading(fields);
            return Ok(());
        }
        self.positions_and_moves(moves)?;
        self.games.fields.fill_from(fields);
        Ok(())
    }

    /// Plays the move after each `12:`, and says whether there was any.
    fn history(&mut self, line: &str) -> bool {
        let is_number = |word: &str| {
            word.strip_suffix(':')
                .is_some_and(|number| number.parse::<u8>().is_ok())
        };
        let words = line.split_whitespace();
        let is_history = words.clone().next().is_some_and(is_number);
        if is_history && let Some(open) = &mut self.games.open {
            let pairs = words.clone().zip(words.skip(1));
            pairs
                .filter(|(number, _)| is_number(number))
                .for_each(|(_, turn)| open.play_all(turn));
        }
        is_history
    }

    fn grid(&mut self, grid: &Grid) -> Result<(), Halt> {
        self.end_diagram()?;
        let replay = grid.replay(self.games.next_number());
        let section = std::mem::replace(&mut self.section, Section::Plain);
        if section == Section::History
            && let Some(open) = &mut self.games.open
        {
            if open.error.is_none() && !open.written().eq(replay.written()) {
                let detail = "its list of moves and its grid differ";
                open.error = Some(ReadError::damaged(open.number, detail));
            }
            return Ok(());
        }
        self.games.begin_drawn(replay)?;
        Ok(())
    }

    fn positions_and_moves(&mut self, mut rest: &str) -> Result<(), Halt> {
        while !rest.is_empty() {
            let step = self.diagram.feed(rest, self.games.next_number());
            let is_beside = step.position.is_some();
            self.begin_position(step.position)?;
            rest = step.rest;
            if step.is_text {
                return self.games.read_moves(rest, is_beside);
            }
        }
        Ok(())
    }

    fn end_diagram(&mut self) -> Result<(), Halt> {
        let position = self.diagram.finish(None, self.games.next_number());
        self.begin_position(position)
    }

    fn begin_position(
        &mut self,
        position: Option<Result<Position, ReadError>>,
    ) -> Result<(), Halt> {
        match position {
            Some(Ok(start)) => self
                .games
                .begin(Replay::new(self.games.next_number(), start)),
            Some(Err(error)) => self.games.begin_bad(error),
            None => Ok(()),
        }
    }
}

/// Turns the full-width characters of Japanese and Chinese keyboards into ASCII.
pub fn narrowed(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let narrow = |character: char| match character {
        // Diagrams use this one for an empty square.
        '＋' => character,
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        other => other,
    };
    let invisible = |c: &char| {
        matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{ad}' | '\u{fe0f}' | '\u{feff}'
        )
    };
    line.chars().filter(|c| !invisible(c)).map(narrow).collect()
}
