//! What the properties of an SGF or GGF game mean.

use reversi_rules::{EndCause, Ending, Position, Side, Square, SquareSet};

use crate::{
    OtherGame, ReadError, board,
    draft::Draft,
    ending,
    record::{unescaped, without_escapes},
    sgf::CENTRE,
    tokens::split_turn,
};

pub struct GameReader {
    number: usize,
    pub draft: Draft,
    says_reversi: bool,
    /// Judged only once the game's kind is known, since Go at 19x19 is first of all Go.
    size: u32,
    dark: SquareSet,
    light: SquareSet,
    /// The squares that set-up properties have filled or emptied.
    set_up: SquareSet,
    first_side: Option<Side>,
    /// Whether the first move has come, which fixes the start.
    started: bool,
    /// The node's comment, which may stand before the move that it is about.
    comment: String,
    /// The ending that stood in place of a move, as in `B[resign]`.
    conceded: Option<Ending>,
}

impl GameReader {
    pub fn new(number: usize) -> Self {
        Self {
            number,
            draft: Draft::new(number),
            says_reversi: false,
            size: 8,
            dark: SquareSet::EMPTY,
            light: SquareSet::EMPTY,
            set_up: SquareSet::EMPTY,
            first_side: None,
            started: false,
            comment: String::new(),
            conceded: None,
        }
    }

    pub fn property(&mut self, name: &[u8], value: &str) {
        if let Err(error) = self.try_property(name, value) {
            self.draft.fail(error);
        }
    }

    pub fn end_node(&mut self) {
        if !self.comment.is_empty() {
            self.draft.note(&std::mem::take(&mut self.comment));
        }
    }

    fn try_property(&mut self, name: &[u8], whole_value: &str) -> Result<(), ReadError> {
        let value = whole_value.trim();
        let on_main_line = self.draft.on_main_line();
        let record = &mut self.draft.record;
        match name {
            b"B" => self.turn(Side::Dark, value)?,
            b"W" => self.turn(Side::Light, value)?,
            b"C" | b"GC" => {
                self.comment += &without_escapes(whole_value);
                self.comment.push('\n');
            }
            b"BO" | b"AB" | b"AW" | b"AE" if self.started || !on_main_line => {
                let error =
                    ReadError::damaged(self.number, "discs are set up after the first move");
                if on_main_line {
                    return Err(error);
                }
                self.draft.replay.error.get_or_insert(error);
            }
            _ if !on_main_line => {}
            b"PB" => record.names.dark = unescaped(value),
            b"PW" => record.names.light = unescaped(value),
            b"EV" => record.event = unescaped(value),
            b"DT" => self.draft.set_date(value),
            b"RE" => (record.ending, self.draft.margin) = (result(value), margin(value)),
            b"XD" => record.dealt = value.parse().unwrap_or(0),
            b"PL" => self.first_side = board::side(value),
            b"GM" => self.kind(value)?,
            b"SZ" => value.split(':').for_each(|side| self.note_size(side)),
            b"TY" => self.variant(value)?,
            b"BO" => self.whole_board(value)?,
            b"AB" => self.place(Some(Side::Dark), value)?,
            b"AW" => self.place(Some(Side::Light), value)?,
            b"AE" => self.place(None, value)?,
            _ => {}
        }
        Ok(())
    }

    pub fn finish(mut self) -> Draft {
        self.end_node();
        if let Err(error) = self.check_size().and_then(|()| self.start(Side::Dark)) {
            self.draft.fail(error);
        }
        self.draft.record.ending = self.conceded.or(self.draft.record.ending);
        self.draft
    }

    fn kind(&mut self, value: &str) -> Result<(), ReadError> {
        let other = match value.to_ascii_lowercase().as_str() {
            "2" | "othello" | "reversi" => {
                self.says_reversi = true;
                return Ok(());
            }
            "1" | "go" => OtherGame::Go,
            "3" | "chess" => OtherGame::Chess,
            _ => OtherGame::Unknown,
        };
        Err(ReadError::NotReversi(other))
    }

    /// GGF's type is the size among letters, of which `a` means that the fewest discs win.
    fn variant(&mut self, value: &str) -> Result<(), ReadError> {
        if value.contains(['a', 'A']) {
            return Err(ReadError::NotReversi(OtherGame::Unknown));
        }
        self.note_size(value.trim_start_matches(char::is_alphabetic));
        Ok(())
    }

    fn note_size(&mut self, text: &str) {
        let digits = text.split(|c: char| !c.is_ascii_digit()).next();
        if let Some(Ok(size)) = digits.map(str::parse)
            && size != 8
        {
            self.size = size;
        }
    }

    fn check_size(&self) -> Result<(), ReadError> {
        match self.size {
            8 => Ok(()),
            // SGF that names no game is Go.
            9 | 13 | 19 if !self.says_reversi => Err(ReadError::NotReversi(OtherGame::Go)),
            size => Err(ReadError::BoardSize(size)),
        }
    }

    fn whole_board(&mut self, value: &str) -> Result<(), ReadError> {
        self.note_size(value);
        self.check_size()?;
        let start = board::parse(value.trim_start_matches('8'), self.number)?;
        (self.dark, self.light) = (start.discs(Side::Dark), start.discs(Side::Light));
        self.set_up = !SquareSet::EMPTY;
        self.first_side = Some(start.side());
        Ok(())
    }

    /// The value is a point, or a rectangle such as `aa:cc`.
    fn place(&mut self, disc: Option<Side>, value: &str) -> Result<(), ReadError> {
        self.check_size()?;
        if value.is_empty() {
            return Ok(());
        }
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (Some(from), Some(to)) = (point(from), point(to)) else {
            return Err(ReadError::damaged(
                self.number,
                format!("a disc is set up off the board, on {value:?}"),
            ));
        };
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        let row: u64 = between(from.column(), to.column())
            .map(|column| 1 << column)
            .sum();
        let squares = SquareSet(between(from.row(), to.row()).map(|r| row << (8 * r)).sum());
        self.set_up = self.set_up | squares;
        (self.dark, self.light) = (self.dark & !squares, self.light & !squares);
        match disc {
            Some(Side::Dark) => self.dark = self.dark | squares,
            Some(Side::Light) => self.light = self.light | squares,
            None => {}
        }
        Ok(())
    }

    /// The usual four discs stand unless the set-up speaks of the centre itself.
    pub fn start(&mut self, first_mover: Side) -> Result<(), ReadError> {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        self.check_size()?;
        let (mut dark, mut light) = (self.dark, self.light);
        if (self.set_up & CENTRE).is_empty() {
            dark = dark | Position::START.discs(Side::Dark);
            light = light | Position::START.discs(Side::Light);
        }
        let unstated = if self.set_up.is_empty() {
            Side::Dark
        } else {
            first_mover
        };
        let start = board::position(
            dark,
            light,
            self.first_side.unwrap_or(unstated),
            self.number,
        )?;
        self.draft.set_start(start);
        Ok(())
    }

    /// GGF follows a move with its evaluation and time, as in `d6/-0.5/3`.
    fn turn(&mut self, side: Side, value: &str) -> Result<(), ReadError> {
        self.start(side)?;
        let on_main_line = self.draft.on_main_line();
        let replay = &mut self.draft.replay;
        let name = value.split('/').next().unwrap_or_default().trim();
        let is_pass = name.is_empty()
            || name.eq_ignore_ascii_case("tt")
            || matches!(split_turn(name), Some((None, "")));
        match point(name) {
            _ if on_main_line && self.conceded.is_some() && !is_pass => replay.bad_move(name),
            Some(square) => replay.play_as(side, square),
            None if is_pass => replay.pass(),
            None => match ending::cause_named(name) {
                Some(cause) if on_main_line => {
                    self.conceded = Some(Ending::new(cause, Some(!side)))
                }
                Some(_) => {}
                None => replay.bad_move(name),
            },
        }
        Ok(())
    }
}

/// Reads SGF's `W+R`, `B+12`, `0` or `0-1`, and GGF's `-64.000:r`, which is Dark's margin. Edax gives
/// an unfinished game a margin that no game can have.
fn result(value: &str) -> Option<Ending> {
    let cause = |word: &str| match word.trim() {
        "r" | "R" => Some(EndCause::Resignation),
        "t" | "T" => Some(EndCause::Time),
        word => ending::cause_named(word),
    };
    if let Some((winner, how)) = value.split_once('+')
        && let Some(winner) = board::side(winner.trim())
    {
        return Some(ending::with_cause(
            Ending::new(EndCause::Recorded, Some(winner)),
            cause(how),
        ));
    } else if value.eq_ignore_ascii_case("draw") {
        return Some(ending::by_lead(0.0));
    } else if let Some(ending) = ending::from_score(value) {
        return Some(ending);
    }
    let (margin, how) = value.split_once(':').unwrap_or((value, ""));
    let margin = margin
        .parse()
        .ok()
        .filter(|margin: &f32| margin.abs() <= 64.0)?;
    let names_no_winner = margin == 0.0 && cause(how).is_some();
    (!names_no_winner).then(|| ending::with_cause(ending::by_lead(margin), cause(how)))
}

/// Dark's lead in discs, if the result is a count of them.
fn margin(value: &str) -> Option<i8> {
    let (sign, number) = match value.split_at_checked(2) {
        Some(("W+", number)) => (-1.0, number),
        Some(("B+", number)) => (1.0, number),
        _ => (1.0, value),
    };
    let discs = number.parse().ok().filter(|it: &f32| it.abs() <= 64.0)?;
    Some((sign * discs) as i8)
}

/// A square as `f5`, or as SGF's `fe`.
fn point(text: &str) -> Option<Square> {
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    match *text.as_bytes() {
        [column, row @ b'1'..=b'8'] => Square::at(index(column), row - b'1'),
        [column, row] => Square::at(index(column), index(row)),
        _ => None,
    }
}
