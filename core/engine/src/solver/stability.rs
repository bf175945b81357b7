//! Stable discs can never be flipped, so they put a floor under their owner's score.

use crate::{
    board::{Bits, Board},
    kernel::{
        Kernel,
        rays::{Axes, lines},
    },
    tunables::solver::stability::*,
};

const COLUMNS_A_H: u64 = 0x8181_8181_8181_8181;
const ROWS_1_8: u64 = 0xff00_0000_0000_00ff;
const EDGES: u64 = COLUMNS_A_H | ROWS_1_8;

/// What is known of a position's stable discs. It stays true after any move, so it is handed down
/// the tree, and each position only adds to it.
///
/// A disc is stable if, along each axis, it is safe or lies beside a stable disc of its colour.
#[derive(Clone, Copy)]
pub struct Stability {
    /// The squares that lie in a full line or at a line's end.
    safe: Axes,
    /// Stable discs of both colours, though not always all of them.
    discs: u64,
}

impl Stability {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mut open = [0; 4];
        for square in Bits(board.empty()) {
            for (open, line) in open.iter_mut().zip(lines(square).0) {
                *open |= line;
            }
        }
        let ends = [COLUMNS_A_H, ROWS_1_8, EDGES, EDGES];
        Self {
            safe: Axes(std::array::from_fn(|axis| !open[axis] | ends[axis])),
            discs: 0,
        }
    }

    /// The same for the `child` that a move on `square` leads to.
    #[inline(always)]
    pub fn after(&self, kernel: impl Kernel, square: u8, child: Board) -> Self {
        Self {
            safe: kernel.add_full_lines(&self.safe, square, child.empty()),
            discs: self.discs,
        }
    }

    /// How far below the `bar` is the floor that is already known for the owner of `discs`.
    #[inline(always)]
    pub fn shortfall(&self, discs: u64, bar: i32) -> i32 {
        bar - floor(self.discs & discs)
    }

    /// Finds all the stable ones among a side's `discs`, and returns the least that it can score.
    #[inline(always)]
    pub fn floor(&mut self, kernel: impl Kernel, discs: u64) -> i32 {
        let mut stable = self.discs & discs;
        loop {
            let [before, after] = kernel.spread_stable(&self.safe, discs, stable);
            stable = after;
            if before == after {
                self.discs |= stable;
                return floor(stable);
            }
        }
    }

    /// The most that the mover can score, if that is below the bar.
    #[inline(always)]
    pub fn ceiling_below(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        bar: i32,
        empties: u8,
    ) -> Option<i32> {
        // Many of the waiter's discs will prove unstable, so it needs some to spare. But against a
        // wipe-out, one disc in a full edge is enough.
        if slack(empties) - floor(board.waiter) > bar && bar < LOPSIDED_BAR {
            return None;
        }
        Some(-self.floor(kernel, board.waiter)).filter(|&ceiling| ceiling < bar)
    }

    /// The same for the last few squares, where only a short look repays its cost.
    #[inline(always)]
    pub fn last_ceiling_below(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        bar: i32,
        empties: u8,
    ) -> Option<i32> {
        if self.shortfall(board.waiter, -bar) > last_reach(empties) {
            return None;
        }
        let [_, stable] = kernel.spread_stable(&self.safe, board.waiter, self.discs & board.waiter);
        self.discs |= stable;
        Some(-floor(stable)).filter(|&ceiling| ceiling < bar)
    }
}

/// The least that a side can score if it keeps these discs.
#[inline(always)]
fn floor(kept: u64) -> i32 {
    2 * kept.count_ones() as i32 - 64
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
    use reversi_rules::{Position, Side};

    use super::{Board, Stability};
    use crate::kernel::with_kernel;

    #[test]
    fn one_disc_in_a_full_edge_rules_out_a_wipe_out() {
        let board = Board {
            mover: 0b1110_1111,
            waiter: 0b0001_0000,
        };
        let ceiling =
            with_kernel!(kernel => Stability::of(board).ceiling_below(kernel, board, 63, 56));
        assert_eq!(ceiling, Some(62));
    }

    #[test]
    fn a_stable_disc_keeps_its_colour_to_the_end_and_handing_them_down_loses_none() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut found = 0;
        for _ in 0..500 {
            let (mut position, mut kept) = (Position::START, [0; 2]);
            let mut handed = Stability::of(position.into());
            while let Some((square, next)) = position.children().choose(&mut random) {
                position = next.after_forced_pass();
                let mut fresh = Stability::of(position.into());
                handed =
                    with_kernel!(kernel => handed.after(kernel, square.index(), position.into()));
                for (kept, side) in kept.iter_mut().zip(Side::ALL) {
                    assert_eq!(*kept & !position.discs(side).0, 0, "{position}");
                    let discs = position.discs(side).0;
                    let floors = with_kernel!(kernel => [handed.floor(kernel, discs), fresh.floor(kernel, discs)]);
                    assert_eq!(floors[0], floors[1], "{position}");
                    *kept |= handed.discs & discs;
                }
                if position.empty().len() == 5 {
                    found += (kept[0] | kept[1]).count_ones();
                }
            }
        }
        assert!(found > 500 * 15, "only {found} stable discs");
    }
}
