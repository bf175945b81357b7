//! Decides which game a line of moves belongs to.

use reversi_rules::{Game, Position};

use super::{
    fields::{Fields, Key},
    line::{self, Context, Run},
};
use crate::{
    OtherGame, ReadError,
    draft::Draft,
    reading::{Halt, Records},
    replay::Replay,
    tokens::{has_chess_move, has_variation},
};

/// After a bad game, a line that starts with this many legal moves is the next game.
const ENOUGH_TO_BEGIN: usize = 3;
/// Chess is no longer legal Reversi after this many moves.
const CHESS_FAILS_BY: usize = 4;

pub struct Games<'a, 'r> {
    text: &'a str,
    pub records: &'a mut Records<'r>,
    /// The latest game, which the next line may continue.
    pub open: Option<Replay>,
    /// What the text says of that game, and of the next.
    pub fields: Fields,
    pub next_fields: Fields,
    /// The game of the latest grid, which the text may spell out as well.
    drawn: Option<Game>,
    /// Whether the open game's moves have already run over a line's end.
    wrapped: bool,
    /// Whether the game before the open one was played to its end.
    follows_end: bool,
    doubt: Option<Doubt>,
    any_square: bool,
}

/// Remarks below an unfinished game whose squares may have been its moves.
struct Doubt {
    word: String,
    /// The game if they were.
    longer: Replay,
    lines: usize,
}

impl<'a, 'r> Games<'a, 'r> {
    pub fn new(text: &'a str, records: &'a mut Records<'r>, any_square: bool) -> Self {
        Self {
            text,
            records,
            open: None,
            fields: Fields::default(),
            next_fields: Fields::default(),
            drawn: None,
            wrapped: false,
            follows_end: false,
            doubt: None,
            any_square,
        }
    }

    pub fn next_number(&self) -> usize {
        self.records.next_number() + usize::from(self.open.is_some())
    }

    pub fn close(&mut self) -> Result<(), Halt> {
        let Some(mut replay) = self.open.take() else {
            return Ok(());
        };
        let follows_end = std::mem::replace(&mut self.follows_end, replay.is_over());
        if self.any_square && follows_end && replay.written().count() < ENOUGH_TO_BEGIN {
            // Only a remark on that game.
            return Ok(());
        }
        // One remark may name a legal move, but several in turn are more of the game.
        if let Some(doubt) = self.doubt.take()
            && doubt.lines > 1
            && doubt.longer.played() > replay.played() + 1
        {
            replay.bad_move(&doubt.word);
        }
        if replay.number == 1
            && replay.played() < CHESS_FAILS_BY
            && replay.error.as_ref().is_some_and(ReadError::is_of_a_move)
            && has_chess_move(self.text)
        {
            return Err(ReadError::NotReversi(OtherGame::Chess).into());
        }
        let mut draft = Draft::from(replay);
        std::mem::take(&mut self.fields).describe(&mut draft);
        self.records.push(draft)
    }

    pub fn begin(&mut self, replay: Replay) -> Result<(), Halt> {
        let is_repeated = self.drawn.take().is_some_and(|game| game == replay.game);
        if is_repeated && replay.error.is_none() {
            return Ok(());
        }
        self.close()?;
        self.fields = std::mem::take(&mut self.next_fields);
        (self.open, self.wrapped, self.doubt) = (Some(replay), false, None);
        Ok(())
    }

    /// Begins a game that is bad from the start, so that its moves are not taken for another.
    pub fn begin_bad(&mut self, error: ReadError) -> Result<(), Halt> {
        let mut replay = Replay::new(self.next_number(), Position::START);
        replay.error = Some(error);
        self.begin(replay)
    }

    /// Takes the game of a grid, unless the moves above it have just given the same.
    pub fn begin_drawn(&mut self, replay: Replay) -> Result<(), Halt> {
        let is_repeated = self.open.as_ref().is_some_and(|open| {
            self.drawn.is_none()
                && open.game.start() == Position::START
                && open.written().eq(replay.written())
        });
        if !is_repeated {
            self.drawn = None;
            let game = replay.game.clone();
            self.begin(replay)?;
            self.drawn = Some(game);
        }
        Ok(())
    }

    /// Fields may stand above their game or below it, so one that the open game has is the next one's.
    pub fn field(&mut self, key: Key, value: &str) {
        let is_for_next = self.open.is_none()
            || !self.next_fields.is_empty()
            || self.fields.has(key) && key != Key::Note;
        match is_for_next {
            true => self.next_fields.add(key, value),
            false => self.fields.add(key, value),
        }
    }

    /// The same goes for a line with the players and the score.
    pub fn heading(&mut self, fields: Fields) {
        if self.open.is_none() || !self.next_fields.is_empty() || self.fields.has(Key::Dark) {
            self.next_fields.fill_from(fields);
        } else {
            self.fields.fill_from(fields);
        }
    }

    pub fn read_moves(&mut self, line: &str, beside_position: bool) -> Result<(), Halt> {
        let context = Context {
            in_game: self.open.as_ref().is_some_and(|open| !open.is_over()),
            any_square: self.any_square,
        };
        let Some((run, later)) = line::find_moves(line, context) else {
            self.read_remark(line);
            return Ok(());
        };
        match &mut self.open {
            Some(open) if beside_position => run.play(open),
            _ => self.continue_or_begin(&run)?,
        }
        if let Some(open) = &mut self.open {
            if has_variation(line) {
                let detail = "it has a variation, which needs numbered moves among other games";
                open.error = Some(ReadError::damaged(open.number, detail));
            }
            for later in later {
                if !open.is_over() || later.squares > 2 {
                    open.bad_move(later.after_word.unwrap_or_default());
                    later.play(open);
                }
            }
        }
        Ok(())
    }

    fn read_remark(&mut self, line: &str) {
        let Some(open) = self.open.as_mut().filter(|open| !open.is_over()) else {
            return;
        };
        let Some(run) = line::first_squares(line) else {
            if self.any_square
                && let Some(typo) = line::mistyped_move(line)
            {
                open.bad_move(typo);
            }
            return;
        };
        let word = run.after_word.unwrap_or_default();
        if self.wrapped && line.starts_with(|c: char| c.is_ascii_digit()) {
            open.bad_move(word);
            return run.play(open);
        }
        let doubt = self.doubt.get_or_insert_with(|| Doubt {
            word: word.to_owned(),
            longer: open.clone(),
            lines: 0,
        });
        doubt.lines += 1;
        run.play(&mut doubt.longer);
    }

    /// A line is the next game or more of this one, and the rules nearly always tell which.
    fn continue_or_begin(&mut self, run: &Run) -> Result<(), Halt> {
        let mut fresh = Replay::new(self.next_number(), Position::START);
        run.play(&mut fresh);
        let Some(open) = self.open.as_mut().filter(|open| !open.is_over()) else {
            return self.begin(fresh);
        };
        let mut longer = open.clone();
        run.play(&mut longer);
        let (written, gained) = (open.written().count(), longer.played() - open.played());
        let numbered_first = run.number == Some("1") && written > 0;
        // Score sheets give a move or two a line.
        let is_short = run.squares <= 2;
        let begins = match (&fresh.error, &longer.error) {
            _ if gained == 0 && !is_short && written + run.squares > 64 => true,
            _ if fresh.played() == 0 => false,
            _ if run.squares == 1 && (self.any_square || run.after_word.is_some()) => false,
            _ if numbered_first => true,
            _ if open.error.is_some() => fresh.played() >= ENOUGH_TO_BEGIN,
            (None, None) => !is_short && open.played() > 0 && run.number.is_none(),
            _ if is_short && self.wrapped => false,
            (None, Some(_)) => true,
            (Some(_), None) => false,
            (Some(_), Some(_)) => fresh.played() > gained,
        };
        if begins {
            return self.begin(fresh);
        }
        if let Some(doubt) = self.doubt.take() {
            open.bad_move(&doubt.word);
        }
        self.wrapped = written > 0;
        run.play(open);
        Ok(())
    }
}
