//! What comes of reading: the good games, the errors of the others, or a score sheet.

use std::ops::{ControlFlow, Range};

use reversi_rules::{BySide, Position, Square};

use crate::{Date, MAX_GAMES, NameList, ReadError, Record, Remark, draft::Draft};

/// Something that reading has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A good game.
    Game(Record),
    /// A game that is left out. The error names it.
    Bad(ReadError),
    /// What was left out of the game that comes next, or of a ZIP.
    Remark(Remark),
    /// One of WTHOR's lists. In a ZIP they come before the games.
    Names(NameList),
}

/// The games of an input that may hold bad ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The good games; never empty.
    pub records: Vec<Record>,
    /// An error for each bad game. Its message and [`ReadError::game`] name the game.
    pub errors: Vec<ReadError>,
    /// What was left out of the good ones.
    pub remarks: Vec<Remark>,
}

/// One game as it was written, unchecked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    /// The position before the first move.
    pub start: Position,
    /// The moves, without passes. `None` stands for one that names no square.
    pub moves: Vec<Option<Square>>,
    /// The players' names.
    pub names: BySide<Option<String>>,
    /// When it was played.
    pub date: Option<Date>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// How far ahead Dark is said to have finished.
    pub margin: Option<i8>,
}

/// Why a reader stops before the end of its input.
pub enum Halt {
    /// The caller wants no more games.
    Enough,
    /// The error is the whole input's.
    Refused(ReadError),
}

impl From<ReadError> for Halt {
    fn from(error: ReadError) -> Self {
        Self::Refused(error)
    }
}

/// Takes each game, and the share of the input that has been read.
pub type Each<'a> = &'a mut dyn FnMut(Draft, f32) -> Result<(), Halt>;

/// Hands the items of one input, which may be many files, to the caller.
pub struct Sink<'a> {
    each: &'a mut dyn FnMut(Item, f32) -> ControlFlow<()>,
    /// The part of the input that the file being read takes up.
    pub span: Range<f32>,
    games: usize,
    any_good: bool,
    /// What to say if nothing is good.
    pub first_error: Option<ReadError>,
}

impl<'a> Sink<'a> {
    pub fn new(each: &'a mut dyn FnMut(Item, f32) -> ControlFlow<()>) -> Self {
        Self {
            each,
            span: 0.0..1.0,
            games: 0,
            any_good: false,
            first_error: None,
        }
    }

    pub fn give(&mut self, item: Item, share: f32) -> Result<(), Halt> {
        self.any_good |= matches!(item, Item::Game(_) | Item::Names(_));
        let Range { start, end } = self.span;
        match (self.each)(item, (start + share * (end - start)).min(end)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Halt::Enough),
        }
    }

    /// Takes a game, good or bad.
    pub fn take(&mut self, draft: Draft, file: Option<&str>, share: f32) -> Result<(), Halt> {
        self.games += 1;
        if self.games > MAX_GAMES {
            return Err(ReadError::TooManyGames.into());
        }
        let game = draft.number();
        match draft.finish() {
            Ok((record, omissions)) => {
                for what in omissions {
                    let (file, game) = (file.map(String::from), Some(game));
                    self.give(Item::Remark(Remark { file, game, what }), share)?;
                }
                self.give(Item::Game(record), share)
            }
            Err(error) => {
                self.first_error
                    .get_or_insert_with(|| error.clone().in_file(file));
                self.give(Item::Bad(error.naming_game(game).in_file(file)), share)
            }
        }
    }

    pub fn finish(self, outcome: Result<(), Halt>) -> Result<(), ReadError> {
        match outcome {
            Err(Halt::Refused(error)) => Err(error),
            Ok(()) if !self.any_good => Err(self.first_error.unwrap_or(ReadError::Empty)),
            Ok(()) | Err(Halt::Enough) => Ok(()),
        }
    }
}

/// Where a reader hands one file's games over. It numbers them, and keeps none.
pub struct Records<'a> {
    each: Each<'a>,
    taken: usize,
    input: &'a [u8],
    reached: usize,
}

impl<'a> Records<'a> {
    pub fn new(input: &'a [u8], each: Each<'a>) -> Self {
        Self {
            each,
            taken: 0,
            input,
            reached: 0,
        }
    }

    /// The number of the game being read.
    pub fn next_number(&self) -> usize {
        self.taken + 1
    }

    pub fn is_empty(&self) -> bool {
        self.taken == 0
    }

    /// Notes that reading has come to the end of this slice of the input.
    pub fn reach_end_of(&mut self, part: impl AsRef<[u8]>) {
        let end = part.as_ref().as_ptr_range().end.addr();
        self.reached = end - self.input.as_ptr().addr();
    }

    /// Takes a game, good or bad.
    pub fn push(&mut self, draft: Draft) -> Result<(), Halt> {
        self.taken += 1;
        (self.each)(draft, self.reached as f32 / self.input.len() as f32)
    }

    /// Takes a game of which nothing could be read.
    pub fn fail(&mut self, error: ReadError) -> Result<(), Halt> {
        let mut draft = Draft::new(self.next_number());
        draft.fail(error);
        self.push(draft)
    }
}
