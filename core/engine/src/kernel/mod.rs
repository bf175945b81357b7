//! Moves, flips, stable discs and the network in the widest instructions that the processor has.
//!
//! The searches are generic over [`Kernel`], so the choice is made once, by [`with_kernel`].

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "aarch64")]
pub mod neon;
#[cfg(target_arch = "arm")]
pub mod neon32;
#[cfg(any(test, not(target_arch = "aarch64")))]
pub mod portable;
pub mod rays;
#[cfg(test)]
mod tests;

use crate::{
    board::Board,
    eval::weights::{HIDDEN, Layer, Row, WIDTH},
};

use rays::{Axes, STEPS, lines};

/// A value of a kernel type is proof that this processor can run it.
pub trait Kernel: Copy + Send + Sync {
    const NAME: &'static str;

    /// The network's units, held in registers while rows are added to them.
    type Sum: Copy;

    /// The squares where the mover may play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on an empty square flips; none if it is illegal.
    fn flips(self, board: Board, square: u8) -> u64;

    /// Adds to `full` those lines through `square` that have none of the `empty` squares.
    #[inline(always)]
    fn add_full_lines(self, full: &Axes, square: u8, empty: u64) -> Axes {
        let lines = lines(square)
            .0
            .map(|line| if line & empty == 0 { line } else { 0 });
        Axes(std::array::from_fn(|axis| full.0[axis] | lines[axis]))
    }

    /// Two rounds of finding the `discs` that, along each axis, are `safe` or beside a `stable` one.
    /// The second starts from what the first found.
    #[inline(always)]
    fn spread_stable(self, safe: &Axes, discs: u64, mut stable: u64) -> [u64; 2] {
        [(); 2].map(|()| {
            // A shift that wraps lands on the rim, which is safe along that axis anyway.
            let held = |axis: usize| safe.0[axis] | stable << STEPS[axis] | stable >> STEPS[axis];
            stable = discs & held(0) & held(1) & held(2) & held(3);
            stable
        })
    }

    fn start_sum(self, units: &Row) -> Self::Sum;

    /// Adds the rows to each other and then to the sum, saturating each time. So it makes no
    /// difference which of the two comes first.
    fn add_rows(self, sum: &mut Self::Sum, first: &Row, second: &Row);

    /// For each unit, half the sum of its squares in the corners where it is positive, rounded up.
    fn pool(self, corners: [Self::Sum; 4]) -> [i16; WIDTH];

    /// What these units add to each hidden one.
    fn layer(self, units: &[i16; WIDTH], weights: &Layer) -> [i32; HIDDEN];

    /// Runs `body` as a function compiled for this kernel's instructions.
    ///
    /// Only what is inlined into `body` gets them. So every hot function is either
    /// `#[inline(always)]` or wraps itself in this, with an `#[inline(always)]` closure.
    #[inline(always)]
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// Starts loading memory that will soon be read, where the processor has a way to.
#[inline(always)]
pub fn prefetch<T>(_memory: &T) {
    #[cfg(target_arch = "x86_64")]
    avx2::prefetch(_memory);
    #[cfg(target_arch = "aarch64")]
    neon::prefetch(_memory);
}

/// Evaluates an expression with `$kernel` bound to the best kernel for this processor.
macro_rules! with_kernel {
    ($kernel:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match $crate::kernel::avx2::Avx2::detect() {
            Some($kernel) => $body,
            None => {
                let $kernel = $crate::kernel::portable::Portable;
                $body
            }
        };
        #[cfg(target_arch = "aarch64")]
        let result = {
            let $kernel = $crate::kernel::neon::Neon;
            $body
        };
        #[cfg(target_arch = "arm")]
        let result = match $crate::kernel::neon32::Neon32::detect() {
            Some($kernel) => $body,
            None => {
                let $kernel = $crate::kernel::portable::Portable;
                $body
            }
        };
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "arm")))]
        let result = {
            let $kernel = $crate::kernel::portable::Portable;
            $body
        };
        result
    }};
}
pub(crate) use with_kernel;

pub fn name_of<K: Kernel>(_kernel: K) -> &'static str {
    K::NAME
}
