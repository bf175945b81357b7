use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Score, Side, Square, SquareSet, Symmetry, bitboard};

/// The discs on the board and the side whose turn it is, even if that side must pass.
///
/// As text it is 64 squares from a1 to h8 (`X` Dark, `O` Light, `-` empty), a space and the side to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Position {
    mover: u64,
    waiter: u64,
    side: Side,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The square already holds a disc.
    #[error("{0} is illegal: the square is taken")]
    Occupied(Square),
    /// The move would trap no line.
    #[error("{0} is illegal: it flips nothing")]
    FlipsNothing(Square),
    /// Neither side can move.
    #[error("{0} is illegal: the game is over")]
    GameOver(Square),
}

/// Why text or bitboards describe no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The board has too few or too many squares.
    #[error("a position needs 64 squares, and this has {0}")]
    SquareCount(usize),
    /// A square is neither a disc nor empty.
    #[error("{0:?} is not a disc or an empty square: use X, O or -")]
    BadCharacter(char),
    /// The side to move is absent or unreadable.
    #[error("the side to move is missing: put a space and X or O after the 64 squares")]
    MissingSide,
    /// Both colours claim one square.
    #[error("a square holds both a dark and a light disc")]
    Overlap,
}

impl Position {
    /// The usual start: Dark on e4 and d5, Light on d4 and e5, Dark to move.
    pub const START: Self = Self {
        mover: 1 << 28 | 1 << 35,
        waiter: 1 << 27 | 1 << 36,
        side: Side::Dark,
    };

    /// A position with these discs.
    pub fn new(dark: SquareSet, light: SquareSet, side: Side) -> Result<Self, PositionError> {
        if !(dark & light).is_empty() {
            return Err(PositionError::Overlap);
        }
        let position = Self {
            mover: dark.0,
            waiter: light.0,
            side: Side::Dark,
        };
        Ok(if side == Side::Dark {
            position
        } else {
            position.pass()
        })
    }

    /// The start with up to four corners given to `side`, in the customary order a1, h8, h1, a8.
    pub fn with_handicap(side: Side, corners: u8) -> Self {
        let given: u64 = [0, 63, 7, 56]
            .iter()
            .take(corners.into())
            .map(|index| 1 << index)
            .sum();
        let start = Self::START;
        match side {
            Side::Dark => Self {
                mover: start.mover | given,
                ..start
            },
            Side::Light => Self {
                waiter: start.waiter | given,
                ..start
            },
        }
    }

    /// The side whose turn it is.
    pub const fn side(self) -> Side {
        self.side
    }

    /// The discs of the side whose turn it is.
    pub const fn mover(self) -> SquareSet {
        SquareSet(self.mover)
    }

    /// The discs of the other side.
    pub const fn waiter(self) -> SquareSet {
        SquareSet(self.waiter)
    }

    /// One side's discs.
    pub fn discs(self, side: Side) -> SquareSet {
        if side == self.side {
            self.mover()
        } else {
            self.waiter()
        }
    }

    /// The squares without a disc.
    pub const fn empty(self) -> SquareSet {
        SquareSet(!(self.mover | self.waiter))
    }

    /// The disc on a square.
    pub fn disc(self, square: Square) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.discs(side).contains(square))
    }

    /// The squares where the side to move may play.
    #[inline]
    pub fn moves(self) -> SquareSet {
        SquareSet(bitboard::moves(self.mover, self.waiter))
    }

    /// The discs that a move would flip; none if it is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> SquareSet {
        if !self.empty().contains(square) {
            return SquareSet::EMPTY;
        }
        SquareSet(bitboard::flips(self.mover, self.waiter, square.bit()))
    }

    /// The position after a move, with the other side to move even if it must pass.
    #[inline]
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        match self.flips(square).0 {
            0 if self.is_over() => Err(IllegalMove::GameOver(square)),
            0 if self.empty().contains(square) => Err(IllegalMove::FlipsNothing(square)),
            0 => Err(IllegalMove::Occupied(square)),
            flipped => Ok(Self {
                mover: self.waiter ^ flipped,
                waiter: self.mover | flipped | square.bit(),
                side: !self.side,
            }),
        }
    }

    /// Every legal move, with the position that [`play`](Self::play) gives for it.
    pub fn children(self) -> impl Iterator<Item = (Square, Self)> {
        self.moves()
            .iter()
            .filter_map(move |square| Some((square, self.play(square).ok()?)))
    }

    /// The same discs with the other side to move, whether or not a pass is due.
    #[must_use]
    pub fn pass(self) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover,
            side: !self.side,
        }
    }

    /// Whether the side to move has no move while the other side has one.
    pub fn must_pass(self) -> bool {
        self.moves().is_empty() && !self.pass().moves().is_empty()
    }

    /// This position after the pass, if one is due.
    #[must_use]
    pub fn after_forced_pass(self) -> Self {
        if self.must_pass() { self.pass() } else { self }
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    /// The discs on the board.
    pub fn count(self) -> Score {
        Score {
            dark: self.discs(Side::Dark).len(),
            light: self.discs(Side::Light).len(),
        }
    }

    /// The tournament score, once the game is over: the winner gets the empty squares.
    pub fn result(self) -> Option<Score> {
        self.is_over().then(|| self.count().with_empties_awarded())
    }

    /// The position turned or mirrored.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self {
            mover: symmetry.set(self.mover()).0,
            waiter: symmetry.set(self.waiter()).0,
            ..self
        }
    }

    /// The one way round that stands for all eight: the mover's discs, and then the waiter's, are
    /// least as numbers. The opening book and stored repertoires depend on this order.
    #[must_use]
    pub fn standard(self) -> Self {
        self.transformed(self.to_standard())
    }

    /// The first symmetry that gives [`Self::standard`].
    pub fn to_standard(self) -> Symmetry {
        let discs = |turn: &Symmetry| [self.mover(), self.waiter()].map(|it| turn.set(it).0);
        let least = Symmetry::ALL.into_iter().min_by_key(discs);
        least.unwrap_or(Symmetry::ALL[0])
    }
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads the form that `Display` writes, in either case, and ignores whatever follows the side to move.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut words = text.split_whitespace();
        let board = words.next().unwrap_or_default();
        let (mut dark, mut light) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for (character, square) in board.chars().zip(Square::all()) {
            match character {
                'X' | 'x' => dark.0 |= square.bit(),
                'O' | 'o' => light.0 |= square.bit(),
                '-' => {}
                other => return Err(PositionError::BadCharacter(other)),
            }
        }
        match board.chars().count() {
            64 => {}
            squares => return Err(PositionError::SquareCount(squares)),
        }
        match words.next().and_then(|word| word.chars().next()) {
            Some('X' | 'x') => Self::new(dark, light, Side::Dark),
            Some('O' | 'o') => Self::new(dark, light, Side::Light),
            _ => Err(PositionError::MissingSide),
        }
    }
}

impl TryFrom<String> for Position {
    type Error = PositionError;

    fn try_from(text: String) -> Result<Self, PositionError> {
        text.parse()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |disc: Option<Side>| match disc {
            Some(Side::Dark) => 'X',
            Some(Side::Light) => 'O',
            None => '-',
        };
        let board: String = Square::all()
            .map(|square| letter(self.disc(square)))
            .collect();
        write!(f, "{board} {}", letter(Some(self.side)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
