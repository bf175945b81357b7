use std::str::FromStr;

use crate::{BadSquare, IllegalMove, Position, Score, Side, Square, SquareSet};

/// A game's history: a start, the moves played, and the moves undone that Redo can bring back.
///
/// Passes are automatic and are not moves. Past positions are replayed rather than kept, so that a
/// file of many games stays small in memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    /// Every move here is legal in turn, the undone ones included.
    line: Vec<Square>,
    played: usize,
    /// The position after `played` moves, before any forced pass.
    reached: Position,
}

/// One move of a game, with what it changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The position in which the move was played.
    pub before: Position,
    /// Where the disc was placed.
    pub square: Square,
    /// The position that followed, before any forced pass.
    pub after: Position,
}

impl Ply {
    /// Who moved.
    pub const fn side(&self) -> Side {
        self.before.side()
    }

    /// The discs that the move flipped.
    pub fn flips(&self) -> SquareSet {
        self.before.flips(self.square)
    }
}

/// Why a list of moves is no game. Moves are numbered from 1, passes not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TranscriptError {
    /// A move names no square.
    #[error("move {0}: {1}")]
    BadSquare(usize, BadSquare),
    /// A move breaks the rules.
    #[error("move {0}: {1}")]
    Illegal(usize, IllegalMove),
}

impl Game {
    /// A game at the usual start.
    pub const fn new() -> Self {
        Self::from_position(Position::START)
    }

    /// A game that starts from any position.
    pub const fn from_position(start: Position) -> Self {
        Self {
            start,
            line: Vec::new(),
            played: 0,
            reached: start,
        }
    }

    /// Plays these moves from `start`, up to the first that is not legal.
    pub fn while_legal(start: Position, moves: impl IntoIterator<Item = Square>) -> Self {
        let mut game = Self::from_position(start);
        let _ = moves.into_iter().try_for_each(|it| game.play(it).map(drop));
        game
    }

    /// Replays squares written back to back, such as `f5d6c3`, from `start`.
    pub fn from_transcript(start: Position, transcript: &str) -> Result<Self, TranscriptError> {
        let mut game = Self::from_position(start);
        let mut rest = transcript;
        while !rest.is_empty() {
            let end = rest
                .char_indices()
                .nth(2)
                .map_or(rest.len(), |(end, _)| end);
            let (name, tail) = rest.split_at(end);
            let number = game.played + 1;
            let square = name
                .parse()
                .map_err(|error| TranscriptError::BadSquare(number, error))?;
            game.play(square)
                .map_err(|error| TranscriptError::Illegal(number, error))?;
            rest = tail;
        }
        Ok(game)
    }

    /// The position that the game started from.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The current position, after any forced pass.
    pub fn position(&self) -> Position {
        self.reached.after_forced_pass()
    }

    /// Whose turn it is; nobody's once the game is over.
    pub fn to_move(&self) -> Option<Side> {
        (!self.reached.is_over()).then(|| self.position().side())
    }

    /// The side that has just had to pass.
    pub fn passed(&self) -> Option<Side> {
        self.reached.must_pass().then(|| self.reached.side())
    }

    /// The tournament score, once the game is over.
    pub fn result(&self) -> Option<Score> {
        self.reached.result()
    }

    /// The moves played, without those undone.
    pub fn moves(&self) -> &[Square] {
        &self.line[..self.played]
    }

    /// The moves played, then those undone.
    pub fn line(&self) -> &[Square] {
        &self.line
    }

    /// The moves played as lower-case squares, back to back.
    pub fn transcript(&self) -> String {
        self.moves().iter().map(Square::to_string).collect()
    }

    /// The moves played, each with the positions around it.
    pub fn plies(&self) -> impl Iterator<Item = Ply> + '_ {
        self.moves().iter().scan(self.start, |position, &square| {
            let before = position.after_forced_pass();
            *position = before.play(square).ok()?;
            Some(Ply {
                before,
                square,
                after: *position,
            })
        })
    }

    /// Plays a move for the side to move, and forgets the undone moves. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        let before = self.position();
        self.reached = before.play(square)?;
        self.forget_undone();
        self.line.push(square);
        self.played += 1;
        Ok(Ply {
            before,
            square,
            after: self.reached,
        })
    }

    /// Takes back one move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.played > 0;
        if possible {
            self.go_to(self.played - 1);
        }
        possible
    }

    /// Plays the next undone move again.
    pub fn redo(&mut self) -> Option<Ply> {
        let square = *self.line.get(self.played)?;
        let before = self.position();
        self.reached = before.play(square).ok()?;
        self.played += 1;
        Some(Ply {
            before,
            square,
            after: self.reached,
        })
    }

    /// Undoes or redoes until `played` moves stand, or as near as the history allows.
    pub fn go_to(&mut self, played: usize) {
        if played < self.played {
            (self.played, self.reached) = (0, self.start);
        }
        while self.played < played && self.redo().is_some() {}
    }

    /// Drops the undone moves, so that Redo has nothing to bring back.
    pub fn forget_undone(&mut self) {
        self.line.truncate(self.played);
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Game {
    type Err = TranscriptError;

    fn from_str(transcript: &str) -> Result<Self, TranscriptError> {
        Self::from_transcript(Position::START, transcript)
    }
}
