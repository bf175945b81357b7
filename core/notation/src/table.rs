//! Games in CSV, one a row, under a header that names the columns.

use csv::{ReaderBuilder, StringRecord};

use crate::{
    ReadError,
    draft::Draft,
    ending, margin_in,
    reading::{Halt, Records},
    record::player_name,
    tokens::{Token, Tokens, count_squares, is_only_moves},
};

/// How far down the header may stand, below titles.
const MOST_TITLES: usize = 20;
/// The longest row. It bounds the memory that one takes.
const ROW_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Moves,
    Dark,
    Light,
    Event,
    Date,
    Result,
    DarkDiscs,
    LightDiscs,
    Note,
}

impl Column {
    fn named(heading: &str) -> Option<Self> {
        let heading = heading
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "");
        let heading = heading.replace("dark", "black").replace("light", "white");
        Some(
            match heading.replace("player", "").trim_end_matches("name") {
                "transcript" | "moves" | "gamemoves" | "movelist" | "movesequence" | "sequence"
                | "kifu" | "record" | "gamerecord" | "棋譜" | "棋谱" | "기보" | "coups"
                | "züge" | "jugadas" => Self::Moves,
                "black" | "黒" | "黒番" | "黑方" | "흑" | "noir" | "schwarz" | "negras" => {
                    Self::Dark
                }
                "white" | "白" | "白番" | "白方" | "백" | "blanc" | "weiß" | "blancas" => {
                    Self::Light
                }
                "tournament" | "event" | "大会" | "大会名" | "tournoi" | "turnier" | "torneo" => {
                    Self::Event
                }
                "date" | "year" | "gamedate" | "日付" | "日期" | "datum" | "fecha" => {
                    Self::Date
                }
                "result" | "score" | "結果" => Self::Result,
                "blackscore" | "blackdiscs" | "blackdisks" => Self::DarkDiscs,
                "whitescore" | "whitediscs" | "whitedisks" => Self::LightDiscs,
                "note" | "notes" | "comment" | "comments" | "memo" | "メモ" => Self::Note,
                _ => return None,
            },
        )
    }
}

pub struct Table<'a> {
    delimiter: u8,
    header: StringRecord,
    columns: Vec<Option<Column>>,
    rows: &'a str,
}

fn reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder
}

fn first_row(text: &str, delimiter: u8) -> Option<StringRecord> {
    let text = &text[..text.floor_char_boundary(ROW_BYTES as usize)];
    reader(delimiter)
        .from_reader(text.as_bytes())
        .records()
        .next()?
        .ok()
}

impl<'a> Table<'a> {
    /// The table whose header stands among the first lines, above any other format's bracket.
    pub fn find(text: &'a str) -> Option<Self> {
        let lines = text
            .split_inclusive(['\n', '\r'])
            .filter(|it| !it.trim().is_empty());
        let lines = lines
            .take(MOST_TITLES)
            .take_while(|it| !it.contains(['[', '{']));
        lines.into_iter().find_map(|line| {
            let rows = &text[line.as_ptr().addr() - text.as_ptr().addr() + line.len()..];
            let delimiters = b",;\t".iter().filter(|it| line.as_bytes().contains(it));
            delimiters
                .into_iter()
                .find_map(|&it| Self::headed(line, rows, it))
        })
    }

    fn headed(line: &str, rows: &'a str, delimiter: u8) -> Option<Self> {
        let header = first_row(line, delimiter)?;
        let mut columns = Vec::from_iter(header.iter().map(Column::named));
        let has = |column| columns.contains(&Some(column));
        if !(has(Column::Moves) || has(Column::Dark) && has(Column::Light)) {
            return None;
        }
        // A column called `moves` may only count them, so the first game decides where it can.
        let first = first_row(rows, delimiter).filter(|row| row.len() > 1)?;
        let is_game = |cell: &str| count_squares(cell) >= 3 && is_only_moves(cell);
        if let Some(at) = first
            .iter()
            .position(is_game)
            .filter(|&at| at < columns.len())
        {
            let named = columns
                .iter()
                .zip(&first)
                .filter(|it| *it.0 == Some(Column::Moves));
            if named.into_iter().all(|(_, cell)| count_squares(cell) == 0) {
                columns = Vec::from_iter(
                    columns
                        .iter()
                        .map(|it| it.filter(|&it| it != Column::Moves)),
                );
                columns[at] = Some(Column::Moves);
            }
        }
        columns.contains(&Some(Column::Moves)).then_some(Self {
            delimiter,
            header,
            columns,
            rows,
        })
    }

    pub fn read(&self, records: &mut Records) -> Result<(), Halt> {
        let bytes = self.rows.as_bytes();
        let mut rows = reader(self.delimiter).from_reader(std::io::Read::take(bytes, ROW_BYTES));
        let mut row = StringRecord::new();
        loop {
            let game = records.next_number();
            let outcome = rows.read_record(&mut row);
            if rows.get_ref().limit() == 0 {
                return Err(ReadError::damaged(game, "its row is longer than 64 kB").into());
            } else if !outcome.map_err(|error| ReadError::damaged(game, error))? {
                return Ok(());
            }
            rows.get_mut().set_limit(ROW_BYTES);
            records.reach_end_of(&bytes[..rows.position().byte() as usize]);
            if row != self.header && row.iter().any(|cell| !cell.trim().is_empty()) {
                records.push(self.game(&row, game))?;
            }
        }
    }

    fn game(&self, row: &StringRecord, number: usize) -> Draft {
        let cell = |wanted| {
            let at = self.columns.iter().position(|&it| it == Some(wanted));
            at.and_then(|at| row.get(at)).unwrap_or_default().trim()
        };
        let mut draft = Draft::new(number);
        if row
            .iter()
            .skip(self.columns.len())
            .any(|it| !it.trim().is_empty())
        {
            draft.fail(ReadError::damaged(
                number,
                "its row has more cells than the header",
            ));
        } else if cell(Column::Moves).is_empty() {
            draft.fail(ReadError::damaged(number, "its row has no moves"));
        }
        for token in Tokens::new(&crate::text::narrowed(cell(Column::Moves))) {
            match token {
                Token::Moves(moves) => draft.replay.play_all(moves),
                Token::Prose(word) => draft.replay.bad_move(word),
                Token::Number(_) => {}
            }
        }
        if draft.replay.written().next().is_none()
            || crate::tokens::has_variation(cell(Column::Moves))
        {
            draft.replay.bad_move(cell(Column::Moves));
        }
        // WTHOR gives Dark's discs alone, with the empty squares counted for the winner.
        let discs = cell(Column::DarkDiscs).parse::<u8>().ok().and_then(|dark| {
            let light = cell(Column::LightDiscs).parse().ok();
            Some(format!("{dark}-{}", light.or(64_u8.checked_sub(dark))?))
        });
        let result = discs.unwrap_or_else(|| cell(Column::Result).into());
        (draft.record.ending, draft.margin) = (ending::from_score(&result), margin_in(&result));
        draft.record.names.dark = player_name(cell(Column::Dark));
        draft.record.names.light = player_name(cell(Column::Light));
        draft.record.event = player_name(cell(Column::Event));
        draft.set_date(cell(Column::Date));
        draft.note_on_start(cell(Column::Note));
        draft
    }
}
