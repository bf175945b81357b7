//! The groups of squares that the evaluation reads.
//!
//! A pattern's contents are a number in base 3, its first square the lowest digit: 0 is the
//! waiter's disc, 1 is empty and 2 is the mover's. Swapping colours is then one subtraction.

/// A pattern in one of its places, where it belongs to the corner a1.
struct Pattern {
    squares: &'static str,
    /// The symmetries (see [`turned`]) that give all its places.
    places: &'static [u8],
    /// The corner at its other end, which reads it backwards.
    far_corner: Option<&'static str>,
}

const fn line(squares: &'static str, places: &'static [u8], to: &'static str) -> Pattern {
    Pattern {
        squares,
        places,
        far_corner: Some(to),
    }
}

const fn block(squares: &'static str, places: &'static [u8]) -> Pattern {
    Pattern {
        squares,
        places,
        far_corner: None,
    }
}

const PATTERNS: [Pattern; 10] = [
    line("a1 b2 c3 d4 e5 f6 g7 h8", &[0, 1], "h8"),
    line("b1 c2 d3 e4 f5 g6 h7", CORNERS, "h8"),
    line("c1 d2 e3 f4 g5 h6", CORNERS, "h8"),
    line("d1 e2 f3 g4 h5", CORNERS, "h8"),
    line("a2 b2 c2 d2 e2 f2 g2 h2", SIDES, "h1"),
    line("a3 b3 c3 d3 e3 f3 g3 h3", SIDES, "h1"),
    line("a4 b4 c4 d4 e4 f4 g4 h4", SIDES, "h1"),
    line("b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", SIDES, "h1"),
    block("a1 b1 c1 a2 b2 c2 a3 b3 c3", CORNERS),
    block("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", &[0, 1, 2, 3, 4, 5, 6, 7]),
];
const CORNERS: &[u8] = &[0, 1, 2, 3];
const SIDES: &[u8] = &[0, 2, 4, 6];

/// The places of all the patterns together.
pub const PLACES: usize = 42;
/// The places that each corner reads.
pub const READINGS: usize = 18;
/// [`PLACES`] rounded up to whole vectors.
pub const LANES: usize = 48;

/// A number for each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Lanes(pub [u16; LANES]);

/// How a corner finds its row for one place: `first_row + stride * contents`.
///
/// The rows for a line's two corners lie side by side, in one cache line.
#[derive(Clone, Copy)]
pub struct Reading {
    pub place: usize,
    pub first_row: usize,
    pub stride: usize,
}

pub struct Layout {
    /// For each square, the value of its digit in each place; zero where it has none.
    pub digits: [Lanes; 64],
    /// The contents of each place when all its squares are the mover's.
    pub full: Lanes,
    /// For a1, h1, a8 and h8.
    pub readings: [[Reading; READINGS]; 4],
    /// The rows of all the patterns together.
    pub rows: usize,
}

pub const LAYOUT: Layout = {
    let mut layout = Layout {
        digits: [Lanes([0; LANES]); 64],
        full: Lanes([0; LANES]),
        readings: [[Reading {
            place: 0,
            first_row: 0,
            stride: 0,
        }; READINGS]; 4],
        rows: 0,
    };
    let (mut pattern, mut place, mut read) = (0, 0, [0; 4]);
    while pattern < PATTERNS.len() {
        let Pattern {
            squares,
            places,
            far_corner,
        } = PATTERNS[pattern];
        let (ends, stride) = match far_corner {
            Some(far) => ([0, square(far, 0)], 2),
            None => ([0, 0], 1),
        };
        let mut copy = 0;
        while copy < places.len() {
            let mut digit = 0;
            while digit < length(squares) {
                let square = turned(square(squares, digit), places[copy]);
                layout.digits[square].0[place] = 3u16.pow(digit as u32);
                digit += 1;
            }
            layout.full.0[place] = 3u16.pow(digit as u32) - 1;
            let mut end = 0;
            while end < stride {
                let corner = turned(ends[end], places[copy]);
                let corner = corner % 8 / 7 + corner / 56 * 2;
                layout.readings[corner][read[corner]] = Reading {
                    place,
                    first_row: layout.rows + end,
                    stride,
                };
                read[corner] += 1;
                end += 1;
            }
            (copy, place) = (copy + 1, place + 1);
        }
        layout.rows += stride * 3usize.pow(length(squares) as u32);
        pattern += 1;
    }
    assert!(place == PLACES && matches!(read, [READINGS, READINGS, READINGS, READINGS]));
    layout
};

pub const fn length(names: &str) -> usize {
    names.len().div_ceil(3)
}

pub const fn square(names: &str, digit: usize) -> usize {
    let name = names.as_bytes();
    (name[3 * digit] - b'a' + 8 * (name[3 * digit + 1] - b'1')) as usize
}

/// A symmetry's bits mirror the columns, mirror the rows, and then transpose.
pub const fn turned(square: usize, symmetry: u8) -> usize {
    let column = if symmetry & 1 == 0 {
        square % 8
    } else {
        7 - square % 8
    };
    let row = if symmetry & 2 == 0 {
        square / 8
    } else {
        7 - square / 8
    };
    if symmetry & 4 == 0 {
        row * 8 + column
    } else {
        column * 8 + row
    }
}

/// For each row, the first row that has the same weights, because it is a mirror image.
pub fn originals() -> Vec<u32> {
    let mut originals = Vec::with_capacity(LAYOUT.rows);
    for pattern in PATTERNS {
        let first = originals.len();
        for (contents, image) in mirror_images(pattern.squares).into_iter().enumerate() {
            if pattern.far_corner.is_some() {
                let (forwards, backwards) = (2 * contents, 2 * image);
                originals.push((first + forwards.min(backwards + 1)) as u32);
                originals.push((first + backwards.min(forwards + 1)) as u32);
            } else {
                originals.push((first + contents.min(image)) as u32);
            }
        }
    }
    originals
}

/// What each contents of a pattern becomes under the symmetry that maps the pattern onto itself.
fn mirror_images(names: &str) -> Vec<usize> {
    let squares: Vec<usize> = (0..length(names)).map(|at| square(names, at)).collect();
    let unmoved: Vec<usize> = (0..squares.len()).collect();
    let digits_under = |symmetry| -> Option<Vec<usize>> {
        let digit_of = |&from| squares.iter().position(|&to| to == turned(from, symmetry));
        squares.iter().map(digit_of).collect()
    };
    let mirror = (1..8).filter_map(digits_under).find(|to| *to != unmoved);
    let mut images = vec![0];
    for digit in mirror.unwrap_or(unmoved) {
        let value = 3usize.pow(digit as u32);
        for lower in 0..2 * images.len() {
            images.push(images[lower] + value);
        }
    }
    images
}
