//! The opening book, which `reversi-trainer book` computes.
//!
//! Its counts are of tournament games in the WTHOR database of the Fédération Française d'Othello.

use reversi_rules::{Position, Square};
use zerocopy::{
    FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned,
    little_endian::{I16, U32, U64},
};

use crate::{Analysis, ScoredMove, eval::DISC};

/// A move that the book knows.
///
/// In a symmetrical position, moves that mirror each other all show their joint counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookMove {
    /// The move.
    pub square: Square,
    /// The final disc difference that the mover can expect. It is an estimate.
    pub score: f32,
    /// How many moves ahead the score looks: the book's best line, and the search at its end.
    pub depth: u8,
    /// The tournament games that went on this way; none for a move that only the engine found.
    pub games: u32,
    /// Those that the mover won.
    pub wins: u32,
    /// Those that were drawn.
    pub draws: u32,
    /// Those that the mover lost.
    pub losses: u32,
}

impl BookMove {
    /// A move with the mover's wins, draws and losses.
    #[doc(hidden)]
    pub fn new(square: Square, score: f32, depth: u8, [wins, draws, losses]: [u32; 3]) -> Self {
        Self {
            square,
            score,
            depth,
            games: wins + draws + losses,
            wins,
            draws,
            losses,
        }
    }
}

// The file is the number of positions, the positions in order, and then their moves.

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct StoredPosition {
    discs: [U64; 2],
    /// Its moves end here, and start where those of the position before end.
    end: U32,
}

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct StoredMove {
    square: u8,
    depth: u8,
    score: I16,
    results: [U32; 3],
}

/// Openings, with a value and tournament results for each move.
///
/// A position is found whatever moves led to it, in any of the eight symmetries and with either
/// colour to move. The book is read where it lies, so opening it costs nothing.
///
/// ```
/// use reversi_engine::Book;
/// use reversi_rules::Game;
///
/// let game: Game = "f5d6".parse().unwrap();
/// let moves = Book::built_in().moves(game.position());
/// let commonest = moves.iter().max_by_key(|known| known.games).unwrap();
/// assert_eq!(commonest.square.to_string(), "c3");
/// ```
#[derive(Clone, Copy)]
pub struct Book<'a> {
    positions: &'a [StoredPosition],
    moves: &'a [StoredMove],
}

impl Book<'static> {
    /// The book that ships with the engine.
    pub fn built_in() -> Self {
        static BYTES: &[u8] = include_bytes!("../weights/book.bin");
        Self::from_bytes(BYTES).expect("the built-in book is whole")
    }
}

impl<'a> Book<'a> {
    /// `None` if the bytes are not a whole book.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (count, rest) = U32::read_from_prefix(bytes).ok()?;
        let (positions, rest) =
            <[StoredPosition]>::ref_from_prefix_with_elems(rest, count.get() as usize).ok()?;
        let moves = <[StoredMove]>::ref_from_bytes(rest).ok()?;
        let end = positions.last().map_or(0, |last| last.end.get() as usize);
        (end == moves.len()).then_some(Self { positions, moves })
    }

    /// How many positions it holds, counting each once for all its symmetries.
    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    /// The moves that it knows here, best first; none if the position is not in the book.
    ///
    /// They are every move that a tournament game chose, every move that leads to another book
    /// position, and the best of those that leave the book.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let (discs, symmetry) = (book_key(position), position.to_standard());
        let Ok(at) = self
            .positions
            .binary_search_by_key(&discs, |stored| stored.discs.map(U64::get))
        else {
            return Vec::new();
        };
        let end = |at: usize| self.positions[at].end.get() as usize;
        let stored = self.moves.get(at.checked_sub(1).map_or(0, end)..end(at));
        let known = stored.unwrap_or_default().iter().filter_map(|stored| {
            let square = position
                .moves()
                .iter()
                .find(|&square| symmetry.square(square).index() == stored.square)?;
            let score = f32::from(stored.score.get()) / DISC as f32;
            Some(BookMove::new(
                square,
                score,
                stored.depth,
                stored.results.map(U32::get),
            ))
        });
        known.collect()
    }

    /// As [`Engine::best`](crate::Engine::best), if the book's best move looks `depth` moves ahead.
    pub fn best(&self, position: Position, depth: u8) -> Option<ScoredMove> {
        let best = *self.moves(position).first()?;
        (best.depth >= depth).then(|| self.with_line(position, best))
    }

    /// As [`Engine::compare`](crate::Engine::compare), if the book knows both moves to that `depth`.
    pub fn compare(&self, position: Position, played: Square, depth: u8) -> Option<Analysis> {
        let known = self.moves(position);
        let played = *known.iter().find(|known| known.square == played)?;
        let pair = if played.score < known[0].score {
            vec![known[0], played]
        } else {
            vec![played]
        };
        let reached = pair.iter().map(|known| known.depth).min()?;
        (reached >= depth).then(|| Analysis {
            moves: pair
                .iter()
                .map(|&known| self.with_line(position, known))
                .collect(),
            depth: reached,
            exact: false,
            nodes: 0,
        })
    }

    /// The line follows the best moves until it leaves the book.
    fn with_line(&self, position: Position, known: BookMove) -> ScoredMove {
        let line = std::iter::successors(Some((position, known.square)), |&(position, square)| {
            let next = position.play(square).ok()?.after_forced_pass();
            Some((next, self.moves(next).first()?.square))
        });
        ScoredMove {
            square: known.square,
            score: known.score,
            exact: false,
            line: line.map(|(_, square)| square).collect(),
        }
    }
}

/// What the book knows a position by, in any symmetry and with either colour to move.
pub fn book_key(position: Position) -> [u64; 2] {
    let standard = position.standard();
    [standard.mover().0, standard.waiter().0]
}

/// The file for these positions, no two of which may be the same in any symmetry.
pub fn book_bytes(mut entries: Vec<(Position, Vec<BookMove>)>) -> Vec<u8> {
    entries.sort_by_cached_key(|&(position, _)| book_key(position));
    let (mut positions, mut moves) = (Vec::new(), Vec::new());
    for (position, mut known) in entries {
        let (discs, symmetry) = (book_key(position), position.to_standard());
        known.sort_by(|a, b| b.score.total_cmp(&a.score).then(b.depth.cmp(&a.depth)));
        moves.extend(known.iter().map(|known| StoredMove {
            square: symmetry.square(known.square).index(),
            depth: known.depth,
            score: I16::new((known.score * DISC as f32).round() as i16),
            results: [known.wins, known.draws, known.losses].map(U32::new),
        }));
        positions.push(StoredPosition {
            discs: discs.map(U64::new),
            end: U32::new(moves.len() as u32),
        });
    }
    let count = U32::new(positions.len() as u32);
    [count.as_bytes(), positions.as_bytes(), moves.as_bytes()].concat()
}
