//! ProbCut: where a shallow search lands far outside the window, the deep one is taken to agree.

use once_cell::sync::Lazy;

use super::{Search, node::Node};
use crate::{budget::Searched, eval::DISC, kernel::Kernel, tunables::probcut::*};

/// A shallow search that stands in for a deep one.
#[derive(Clone, Copy)]
pub struct Test {
    pub depth: u8,
    /// How far outside the window it must land.
    margin: i16,
}

/// What a shallow search's error depends on. The logarithm of the error's standard deviation is
/// linear in these terms, and the trainer fits their coefficients.
pub fn error_terms(empties: u8, shallow: u8, deep: u8) -> [f32; 7] {
    let phase = f32::from(empties) / 30.0;
    let (gap, shallow) = (
        f32::from(deep - shallow).ln_1p(),
        f32::from(shallow).ln_1p(),
    );
    [
        1.0,
        phase,
        phase * phase,
        shallow,
        gap,
        phase * shallow,
        phase * gap,
    ]
}

/// As [`error_terms`], for the error against the exact score.
pub fn endgame_error_terms(empties: u8, shallow: u8) -> [f32; 3] {
    [1.0, f32::from(empties).ln_1p(), f32::from(shallow)]
}

fn test<const N: usize>(shallow: u8, terms: [f32; N], fit: [f32; N], confidence: f32) -> Test {
    let exponent: f32 = terms.iter().zip(fit).map(|(term, by)| term * by).sum();
    Test {
        depth: shallow,
        margin: (confidence * exponent.exp() * DISC as f32).min(128.0 * DISC as f32) as i16,
    }
}

/// The test for a midgame search of this depth.
#[inline(always)]
pub fn midgame(empties: u8, depth: u8) -> Test {
    static TESTS: Lazy<[[Test; 65]; 65]> = Lazy::new(|| {
        std::array::from_fn(|empties| {
            std::array::from_fn(|depth| {
                let (empties, depth) = (empties as u8, depth as u8);
                let shallow = midgame_depth(depth);
                test(
                    shallow,
                    error_terms(empties, shallow, depth),
                    MIDGAME_FIT,
                    MIDGAME_CONFIDENCE,
                )
            })
        })
    });
    TESTS[usize::from(empties)][usize::from(depth)]
}

/// How far outside the window the estimate alone must lie to stand in for a search of this depth.
#[inline(always)]
pub fn standing_margin(empties: u8, depth: u8) -> i32 {
    static MARGINS: Lazy<[[i16; 65]; 65]> = Lazy::new(|| {
        std::array::from_fn(|empties| {
            std::array::from_fn(|depth| {
                let terms = error_terms(empties as u8, 0, depth as u8);
                test(0, terms, MIDGAME_FIT, standing_confidence(depth as u8)).margin
            })
        })
    });
    i32::from(MARGINS[usize::from(empties)][usize::from(depth)])
}

/// The test for a selective solve of this rigour.
#[inline(always)]
pub fn endgame(empties: u8, rigour: u8) -> Test {
    static TESTS: Lazy<[[Test; 65]; 3]> = Lazy::new(|| {
        ENDGAME_CONFIDENCE.map(|confidence| {
            std::array::from_fn(|empties| {
                let empties = empties as u8;
                let shallow = endgame_depth(empties);
                test(
                    shallow,
                    endgame_error_terms(empties, shallow),
                    ENDGAME_FIT,
                    confidence,
                )
            })
        })
    });
    TESTS[usize::from(rigour)][usize::from(empties)]
}

impl<K: Kernel> Search<'_, K> {
    /// Whether the score is probably at least `beta` (true) or at most `alpha` (false).
    #[inline(always)]
    pub fn probcut(
        &mut self,
        node: &Node,
        test: Test,
        alpha: i32,
        beta: i32,
    ) -> Searched<Option<bool>> {
        let margin = i32::from(test.margin);
        let (low, high) = (alpha - margin, beta + margin);
        // The estimate says which test, if either, is worth its cost.
        if node.estimate >= beta && high < 64 * DISC {
            let holds = self.search(node, test.depth, high - 1, high)? >= high;
            Ok(holds.then_some(true))
        } else if node.estimate <= alpha && low > -64 * DISC {
            let holds = self.search(node, test.depth, low, low + 1)? <= low;
            Ok(holds.then_some(false))
        } else {
            Ok(None)
        }
    }
}
