//! A small evaluator that ranks endgame moves by how cheaply they are likely to settle a position.
//!
//! It predicts no score. A move's rank is a sum of a few weights, trained on the solver's own node
//! counts, and they fit in a core's own cache.

use zerocopy::little_endian::I16;

use super::last::odd_quadrants;
use crate::{
    board::{Board, CORNERS, QUADRANTS, row_of},
    eval::patterns::{length, square, turned},
    kernel::Kernel,
    tunables::solver::PATTERNS_FROM,
};

/// Each number of empty squares up to this has weights of its own.
pub const MOST_EMPTIES: u8 = 14;
const PHASES: usize = MOST_EMPTIES as usize + 1;

// Where each table starts. `Ranker::inputs` says what selects a weight in it.
const REPLIES: usize = 0;
const QUADRANT: usize = REPLIES + PHASES * 16 * 4;
const HOLE: usize = QUADRANT + 4 * 16 * 8 * 4 * 2;
const FLIPS: usize = HOLE + PHASES * 4 * 4 * 2 * 2;
const FOLLOW_UPS: usize = FLIPS + PHASES * 32;
const EDGE: usize = FOLLOW_UPS + PHASES * 16 * 4;
const CORNER: usize = EDGE + 3usize.pow(8);
/// How many weights there are.
pub const WEIGHTS: usize = CORNER + 3usize.pow(9);

pub type Weights = [I16; WEIGHTS];

pub static BUILT_IN: Weights = zerocopy::transmute!(*include_bytes!("../../weights/ordering.bin"));

/// The contents, in base 3, of the four edges and then of the four corners' nine squares. They fill
/// one vector register.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Contents([u16; 8]);

impl Contents {
    /// Adds what these squares are worth, so many times.
    #[inline(always)]
    fn plus(self, squares: u64, times: u16) -> Self {
        let mut sum = Self([0; 8]);
        for (row, digits) in DIGITS.iter().enumerate() {
            sum = sum.add(&digits[usize::from(row_of(squares, row))], 1);
        }
        self.add(&sum, times)
    }

    #[inline(always)]
    fn add(mut self, other: &Self, times: u16) -> Self {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = own.wrapping_add(other.wrapping_mul(times));
        }
        self
    }
}

/// What one row's squares add to the contents, by row and set of squares.
static DIGITS: [[Contents; 256]; 8] = {
    let mut digits = [[Contents([0; 8]); 256]; 8];
    let mut place = 0;
    while place < 8 {
        let (names, symmetry) = match place {
            ..4 => ("a1 b1 c1 d1 e1 f1 g1 h1", 2 * place),
            _ => ("a1 b1 c1 a2 b2 c2 a3 b3 c3", place - 4),
        };
        let mut digit = 0;
        while digit < length(names) {
            let square = turned(square(names, digit), symmetry as u8);
            let mut set = 0;
            while set < 256 {
                digits[square / 8][set].0[place] +=
                    (set >> (square % 8) & 1) as u16 * 3u16.pow(digit as u32);
                set += 1;
            }
            digit += 1;
        }
        place += 1;
    }
    digits
};

#[derive(Clone, Copy)]
struct Surroundings {
    neighbours: u64,
    quadrant: u64,
    /// The same for squares that a symmetry exchanges, and below 16.
    kind: u8,
}

static SURROUNDINGS: [Surroundings; 64] = {
    const FROM_EDGE: [u8; 8] = [0, 1, 2, 3, 3, 2, 1, 0];
    let mut all = [Surroundings {
        neighbours: 0,
        quadrant: 0,
        kind: 0,
    }; 64];
    let mut square = 0;
    while square < 64 {
        let (across, down) = (FROM_EDGE[square % 8], FROM_EDGE[square / 8]);
        all[square] = Surroundings {
            neighbours: reversi_rules::SquareSet(1 << square).neighbours().0,
            quadrant: QUADRANTS[square % 8 / 4 + square / 32 * 2],
            kind: if across < down {
                4 * across + down
            } else {
                4 * down + across
            },
        };
        square += 1;
    }
    all
};

/// What all the moves of one position have in common.
pub struct Ranker {
    board: Board,
    phase: usize,
    odd: u64,
    /// Where the waiter could play.
    threats: u64,
    /// Present from [`PATTERNS_FROM`] empty squares: 2 is the waiter's disc and 1 is empty.
    contents: Option<Contents>,
}

impl Ranker {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board) -> Self {
        let empties = board.empties();
        let mut ranker = Self {
            board,
            phase: empties.min(MOST_EMPTIES - empties % 2).into(),
            odd: odd_quadrants(board.empty()),
            threats: kernel.moves(board.pass()),
            contents: None,
        };
        if empties >= PATTERNS_FROM {
            ranker.contents = Some(
                Contents([0; 8])
                    .plus(board.waiter, 2)
                    .plus(board.empty(), 1),
            );
        }
        ranker
    }

    /// Lower is better. `replies` are the moves in `child`, which the move on `square` leads to.
    #[inline(always)]
    pub fn rank(
        &self,
        kernel: impl Kernel,
        weights: &Weights,
        square: u8,
        child: Board,
        replies: u64,
    ) -> i32 {
        let mut rank = 0;
        self.inputs(
            kernel,
            square,
            child,
            replies,
            #[inline(always)]
            |at| rank += i32::from(weights[at].get()),
        );
        rank
    }

    /// Calls `visit` with the number of each weight that the move selects.
    #[inline(always)]
    pub fn inputs(
        &self,
        kernel: impl Kernel,
        square: u8,
        child: Board,
        replies: u64,
        mut visit: impl FnMut(usize),
    ) {
        let count = |squares: u64, most: u32| squares.count_ones().min(most) as usize;
        let mobility =
            |moves: u64| (self.phase * 16 + count(moves, 15)) * 4 + count(moves & CORNERS, 3);
        let on = |squares: u64| (squares >> square & 1) as usize;
        let Surroundings {
            neighbours,
            quadrant,
            kind,
        } = SURROUNDINGS[usize::from(square & 63)];
        let (empty, flipped) = (child.empty(), self.board.waiter ^ child.mover);

        visit(REPLIES + mobility(replies));

        let stage = self.phase % 2 * 2 + usize::from(self.contents.is_some());
        let at = (stage * 16 + usize::from(kind & 15)) * 8 + count(empty & quadrant, 7);
        visit(QUADRANT + (at * 4 + count(replies & quadrant, 3)) * 2 + on(self.threats));

        let at =
            (self.phase * 4 + count(empty & neighbours, 3)) * 4 + count(replies & neighbours, 3);
        visit(HOLE + (at * 2 + on(self.threats)) * 2 + on(self.odd));

        visit(FLIPS + self.phase * 32 + count(flipped, 31));

        if let Some(before) = self.contents {
            visit(FOLLOW_UPS + mobility(kernel.moves(child.pass())));
            let played = &DIGITS[usize::from(square >> 3 & 7)][1 << (square & 7)];
            let after = before
                .plus(flipped, 2u16.wrapping_neg())
                .add(played, 1u16.wrapping_neg());
            // Left to itself the compiler gives up the vectors, to spare a trip through memory.
            for (place, &contents) in std::hint::black_box(&after).0.iter().enumerate() {
                let contents = usize::from(contents);
                visit(if place < 4 { EDGE } else { CORNER } + contents);
            }
        }
    }
}
