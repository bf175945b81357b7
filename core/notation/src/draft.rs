//! A game while it is being read, with its variations, its notes and its first error.

use reversi_rules::{GameTree, Position, TreeError};

use crate::{Date, Omission, ReadError, Record, ScoreSheet, record::note_text, replay::Replay};

/// More than anybody would read.
const MOST_OMISSIONS: usize = 100;

pub struct Draft {
    /// All but the moves.
    pub record: Record,
    /// How far ahead Dark is said to have finished.
    pub margin: Option<i8>,
    /// The line being read.
    pub replay: Replay,
    /// The lines to go back to as brackets close.
    forks: Vec<Replay>,
    /// The main line, while another is being read.
    main: Option<Replay>,
    /// Made at the first variation or note, which most games lack.
    tree: Option<GameTree>,
    /// The note on the start, which a file may give before it sets the start up.
    first_note: String,
    /// Until a variation's first move has its note: how many moves come before it, and what has
    /// been written since its bracket.
    opening_note: Option<(usize, String)>,
    omissions: Vec<Omission>,
    error: Option<ReadError>,
}

impl Draft {
    pub fn new(number: usize) -> Self {
        Self::from(Replay::new(number, Position::START))
    }

    pub fn number(&self) -> usize {
        self.replay.number
    }

    /// How many brackets are open.
    pub fn depth(&self) -> usize {
        self.forks.len()
    }

    pub fn on_main_line(&self) -> bool {
        self.main.is_none()
    }

    /// Whether a variation here would have a move to replace.
    pub fn has_last_move(&self) -> bool {
        let before = self.forks.last().map_or(1, Replay::played);
        self.replay.played() >= before.max(1)
    }

    /// Sets the start, before any move.
    pub fn set_start(&mut self, start: Position) {
        self.replay = Replay::new(self.number(), start);
        self.forks.fill(self.replay.clone());
        (self.main, self.tree, self.opening_note) = (None, None, None);
    }

    pub fn set_date(&mut self, text: &str) {
        let omission;
        (self.record.date, omission) = Date::parse(text);
        omission.into_iter().for_each(|it| self.omit(it));
    }

    fn omit(&mut self, omission: Omission) {
        if self.omissions.len() < MOST_OMISSIONS {
            self.omissions.push(omission);
        }
    }

    /// The first error is the one that counts.
    pub fn fail(&mut self, error: ReadError) {
        self.notice_error();
        self.error.get_or_insert(error);
    }

    /// Opens one of the ways in which the line goes on, as SGF does. The first is the main one.
    pub fn open_branch(&mut self) {
        self.place_opening_note();
        self.forks.push(self.replay.clone());
        self.opening_note = (!self.on_main_line()).then(|| (self.replay.played(), String::new()));
    }

    pub fn close_branch(&mut self) {
        let is_moveless = |it: &mut (usize, String)| it.0 == self.replay.played();
        let aside = self.opening_note.take_if(is_moveless);
        self.place_opening_note();
        self.keep_line();
        if let Some(fork) = self.forks.pop() {
            if fork.error.is_none() {
                self.omit_if_broken();
            }
            let closed = std::mem::replace(&mut self.replay, fork);
            // Brackets without a move hold a note on the place where they stand.
            let aside = aside.filter(|_| closed.error.is_none());
            self.main.get_or_insert(closed);
            aside.iter().for_each(|(_, note)| self.note(note));
        }
    }

    /// A variation that breaks the rules is kept as far as it is legal.
    fn omit_if_broken(&mut self) {
        if !self.on_main_line() && self.replay.error.is_some() {
            self.omit(Omission::Variation(self.replay.played() + 1));
        }
    }

    /// Opens a line that goes on from here, and is no part of the game.
    pub fn open_continuation(&mut self) {
        self.keep_line();
        self.main.get_or_insert_with(|| self.replay.clone());
        self.open_branch();
    }

    /// Opens a line that replaces the last move, as PGN does.
    pub fn open_alternative(&mut self) {
        self.open_continuation();
        self.replay.take_back();
        self.opening_note = Some((self.replay.played(), String::new()));
    }

    pub fn close_alternative(&mut self) {
        self.close_branch();
        if self.forks.is_empty() {
            self.main = None;
        }
    }

    /// Adds to the note on the position that the line has reached. One that opens a variation
    /// goes on that variation's first move.
    pub fn note(&mut self, text: &str) {
        let played = self.replay.played();
        if let Some((_, note)) = self.opening_note.as_mut().filter(|it| it.0 == played) {
            note.push('\n');
            return note.push_str(&note_text(text));
        }
        self.place_opening_note();
        if self.on_main_line() || self.replay.error.is_none() {
            self.note_after(played, text);
        }
    }

    fn place_opening_note(&mut self) {
        if let Some((before, note)) = self.opening_note.take() {
            self.note_after(self.replay.played().min(before + 1), &note);
        }
    }

    fn note_after(&mut self, moves: usize, text: &str) {
        if moves == 0 {
            return self.note_on_start(text);
        }
        let text = note_text(text);
        if !text.is_empty() {
            let path = self.replay.game.moves()[..moves].to_vec();
            self.grow(|tree| {
                let note = format!("{}\n{text}", tree.note(&path));
                tree.set_note(&path, note.trim_start())
            });
        }
    }

    pub fn note_on_start(&mut self, text: &str) {
        let text = note_text(text);
        if !text.is_empty() {
            self.first_note.push('\n');
            self.first_note += &text;
        }
    }

    /// The main line as written, unless something other than its moves is wrong.
    pub fn sheet(&self) -> Option<ScoreSheet> {
        let main = self.main.as_ref().unwrap_or(&self.replay);
        let error = self.error.as_ref().or(main.error.as_ref());
        let moves: Vec<_> = main.written().collect();
        let is_game = main.played() > 0 || moves.iter().flatten().count() >= 3;
        error
            .is_none_or(|error| error.is_of_a_move() && is_game)
            .then(|| ScoreSheet {
                start: main.game.start(),
                moves,
                names: self.record.names.clone(),
                date: self.record.date,
                event: self.record.event.clone(),
                margin: self.margin,
            })
    }

    pub fn finish(mut self) -> Result<(Record, Vec<Omission>), ReadError> {
        self.notice_error();
        self.omit_if_broken();
        let first_note = std::mem::take(&mut self.first_note);
        if self.tree.is_some() || !first_note.is_empty() {
            self.keep_line();
            self.grow(|tree| tree.set_note(&[], first_note.trim_start()));
        }
        if let Some(error) = self.error {
            return Err(error);
        }
        let game = self.main.unwrap_or(self.replay).game;
        if let Some(tree) = &mut self.tree {
            // A variation that repeats the game's move must not displace it.
            tree.promote(game.moves());
        }
        let adds_to_game =
            |tree: &GameTree| !tree.is_plain() || !tree.moves_after(game.moves()).is_empty();
        let record = Record {
            tree: self.tree.filter(adds_to_game),
            dealt: self.record.dealt.min(game.moves().len() as u8),
            ending: self.record.ending.filter(|_| game.to_move().is_some()),
            game,
            ..self.record
        };
        Ok((record, self.omissions))
    }

    fn keep_line(&mut self) {
        let path = self.replay.game.moves().to_vec();
        self.grow(|tree| tree.add(&path));
    }

    fn grow(&mut self, change: impl FnOnce(&mut GameTree) -> Result<(), TreeError>) {
        self.notice_error();
        if self.error.is_some() {
            return;
        }
        let (game, start) = (self.number(), self.replay.game.start());
        let tree = self.tree.get_or_insert_with(|| GameTree::new(start));
        self.error = change(tree).err().map(|error| match error {
            TreeError::TooManyMoves => ReadError::TooManyMoves { game },
            TreeError::NoteTooLong => ReadError::NoteTooLong { game },
            TreeError::Illegal(..) => ReadError::damaged(game, error),
        });
    }

    fn notice_error(&mut self) {
        if self.error.is_none() && self.on_main_line() {
            self.error.clone_from(&self.replay.error);
        }
    }
}

impl From<Replay> for Draft {
    fn from(replay: Replay) -> Self {
        Self {
            record: Record::default(),
            margin: None,
            replay,
            forks: Vec::new(),
            main: None,
            tree: None,
            first_note: String::new(),
            opening_note: None,
            omissions: Vec::new(),
            error: None,
        }
    }
}
