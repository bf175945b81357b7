//! The network.
//!
//! Each corner of the board sums the rows that its [`Inputs`] select, and squares the positive units.
//! The four corners share their weights and are added together, so the score is the same in every
//! symmetry. A head for the number of empty squares, with one hidden layer, turns that into discs.
//!
//! The sums are kept in bytes, so that one instruction adds half a row or more. The few that do not
//! fit saturate.

use std::sync::Arc;

use memmap2::MmapMut;
use once_cell::sync::Lazy;
use zerocopy::{FromBytes, IntoBytes};

use super::{
    DISC,
    inputs::{Inputs, ROWS, stored_rows},
    weights::{self, HEADS, Head, POOL_SCALE, Row, SLOPE_SCALE, WIDTH},
};
use crate::{kernel::Kernel, pages};

pub static BUILT_IN: &[u8] = include_bytes!("../../weights/network.bin");

/// Room for any 16-bit contents after any pattern's first row, so no index needs a check.
const PADDED_ROWS: usize = ROWS + (1 << 16);

/// The weights unpacked for speed, with a row of its own for each mirror image.
pub struct NetworkMemory {
    rows: MmapMut,
    heads: Box<[Head; HEADS]>,
}

impl NetworkMemory {
    /// The network that ships with the engine, unpacked on first use.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: Lazy<Arc<NetworkMemory>> = Lazy::new(|| {
            let (rows, heads) =
                weights::split(BUILT_IN).expect("the built-in weights fit the network");
            Arc::new(NetworkMemory::new(rows, heads))
        });
        Arc::clone(&NETWORK)
    }

    pub fn new(stored: &[Row], heads: Box<[Head; HEADS]>) -> Self {
        let bytes = size_of::<[Row; PADDED_ROWS]>().next_multiple_of(pages::HUGE);
        let mut rows = pages::zeroed(bytes).expect("the system has memory for the weights");
        for (row, &at) in rows
            .as_chunks_mut::<WIDTH>()
            .0
            .iter_mut()
            .zip(stored_rows())
        {
            row.copy_from_slice(stored[at as usize].as_bytes());
        }
        Self { rows, heads }
    }

    pub fn network(&self) -> Network<'_> {
        let (rows, _) = FromBytes::ref_from_prefix(&self.rows).expect("the pages hold every row");
        Network {
            rows,
            heads: &self.heads,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Network<'a> {
    rows: &'a [Row; PADDED_ROWS],
    heads: &'a [Head; HEADS],
}

impl Network<'_> {
    /// The mover's expected final margin, short of a wipe-out.
    #[inline(always)]
    pub fn evaluate<K: Kernel>(&self, kernel: K, mut inputs: Inputs) -> i32 {
        let head = &self.heads[inputs.empty.count_ones() as usize];
        // Left to itself the compiler picks the features out of vectors, which is slower than memory.
        inputs.features = std::hint::black_box(inputs.features);

        let mut common = kernel.start_sum(&head.bias);
        self.add_rows(kernel, &mut common, inputs.common_rows());
        let pool = kernel.pool([
            self.corner::<0, K>(kernel, common, &inputs),
            self.corner::<1, K>(kernel, common, &inputs),
            self.corner::<2, K>(kernel, common, &inputs),
            self.corner::<3, K>(kernel, common, &inputs),
        ]);

        let hidden = kernel.layer(&pool, &head.layer);
        let mut score = 0i32;
        for (unit, sum) in hidden.into_iter().enumerate() {
            let sum = sum.wrapping_add(i32::from(head.hidden_bias[unit]) * SLOPE_SCALE);
            let part =
                (sum.max(0) >> SLOPE_SCALE.ilog2()).wrapping_mul(head.hidden_slopes[unit].into());
            score = score.wrapping_add(part);
        }
        for (unit, slope) in pool.into_iter().zip(head.slopes) {
            score = score.wrapping_add(i32::from(unit) * i32::from(slope));
        }
        (score / (POOL_SCALE * SLOPE_SCALE / DISC)).clamp(1 - 64 * DISC, 64 * DISC - 1)
    }

    #[inline(always)]
    fn corner<const CORNER: usize, K: Kernel>(
        &self,
        kernel: K,
        mut sum: K::Sum,
        inputs: &Inputs,
    ) -> K::Sum {
        inputs.corner_rows::<CORNER>(
            #[inline(always)]
            |rows| self.add_rows(kernel, &mut sum, rows),
        );
        sum
    }

    #[inline(always)]
    fn add_rows<K: Kernel>(&self, kernel: K, sum: &mut K::Sum, [first, second]: [usize; 2]) {
        kernel.add_rows(sum, &self.rows[first], &self.rows[second]);
    }
}
