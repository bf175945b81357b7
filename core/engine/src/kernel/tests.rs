use proptest::{prelude::*, test_runner::RngSeed};

use super::{Kernel, name_of, portable::Portable, rays::Axes, with_kernel};
use crate::{
    board::{Bits, Board},
    eval::weights::{Layer, Row, WIDTH},
};

/// Any discs at all, from sparse to nearly full, and from even to lopsided.
fn boards() -> impl Strategy<Value = Board> {
    (any::<[u64; 6]>(), 0..3usize, 0..3usize).prop_map(|([a, b, c, d, e, f], fill, share)| {
        let discs = [a, a | b, a | b | c][fill];
        let mine = [d, d & e, d & e & f][share];
        Board {
            mover: discs & mine,
            waiter: discs & !mine,
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_vector_kernel_agrees_with_its_portable_twin(board in boards()) {
        prop_assert_eq!(with_kernel!(kernel => kernel.moves(board)), Portable.moves(board));
        for square in Bits(board.empty()) {
            let flipped = with_kernel!(kernel => kernel.flips(board, square));
            prop_assert_eq!(flipped, Portable.flips(board, square));
        }
    }

    #[test]
    fn so_do_its_full_lines_and_stable_discs(board in boards(), safe: [u64; 4], square in 0..64u8, seed: u64) {
        let (safe, empty, stable) = (Axes(safe), board.empty() & seed, board.mover & seed);
        let full = with_kernel!(kernel => kernel.add_full_lines(&safe, square, empty));
        prop_assert_eq!(full, Portable.add_full_lines(&safe, square, empty));
        let rounds = with_kernel!(kernel => kernel.spread_stable(&safe, board.mover, stable));
        prop_assert_eq!(rounds, Portable.spread_stable(&safe, board.mover, stable));
    }

    #[test]
    fn so_does_its_pool_of_rows(rows: [[Row; 3]; 4]) {
        fn pool(kernel: impl Kernel, rows: &[[Row; 3]; 4]) -> [i16; WIDTH] {
            kernel.pool(rows.map(|[bias, a, b]| {
                let mut sum = kernel.start_sum(&bias);
                kernel.add_rows(&mut sum, &a, &b);
                sum
            }))
        }
        prop_assert_eq!(with_kernel!(kernel => pool(kernel, &rows)), pool(Portable, &rows));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn and_so_does_its_hidden_layer(units: [i16; WIDTH], weights: Layer) {
        let sums = with_kernel!(kernel => kernel.layer(&units, &weights));
        prop_assert_eq!(sums, Portable.layer(&units, &weights));
    }
}

#[test]
fn an_ordinary_build_gets_the_vector_kernel() {
    let name = with_kernel!(kernel => name_of(kernel));
    #[cfg(target_arch = "aarch64")]
    assert_eq!(name, "NEON");
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        assert_eq!(name, "AVX2");
    }
    if name == Portable::NAME {
        eprintln!("SKIPPED: this processor has no vector kernel to compare with the portable one");
    }
}
