//! The lines that leave each square.

/// A step along each axis, in bits: across, down, and the two diagonals.
pub const STEPS: [u64; 4] = [1, 8, 9, 7];

/// Only these can be trapped along a row or a diagonal, which stops a line from wrapping round an edge.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// A set of squares for each axis, in the order of [`STEPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Axes(pub [u64; 4]);

/// The whole lines through a square, with that square.
#[inline(always)]
pub fn lines(square: u8) -> &'static Axes {
    static LINES: [Axes; 64] = {
        let mut all = [Axes([0; 4]); 64];
        let mut at = 0;
        while at < 64 * 4 {
            let (square, axis) = (at / 4, at % 4);
            all[square].0[axis] = RAYS[square].up[axis] | 1 << square | RAYS[square].down[axis];
            at += 1;
        }
        all
    };
    &LINES[usize::from(square & 63)]
}

/// The squares from one square to the edge, without that square, in the order of [`STEPS`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    /// Towards higher bits.
    pub up: [u64; 4],
    /// Towards lower bits.
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let mut all = [Rays {
        up: [0; 4],
        down: [0; 4],
    }; 64];
    let mut square = 0;
    while square < 64 {
        let from = square as i32;
        all[square] = Rays {
            up: [
                ray(from, 1, 0),
                ray(from, 0, 1),
                ray(from, 1, 1),
                ray(from, -1, 1),
            ],
            down: [
                ray(from, -1, 0),
                ray(from, 0, -1),
                ray(from, -1, -1),
                ray(from, 1, -1),
            ],
        };
        square += 1;
    }
    all
};

const fn ray(square: i32, across: i32, down: i32) -> u64 {
    let (column, row) = (square % 8 + across, square / 8 + down);
    if column < 0 || column > 7 || row < 0 || row > 7 {
        return 0;
    }
    let next = row * 8 + column;
    1 << next | ray(next, across, down)
}
