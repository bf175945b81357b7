//! Master's evaluation: a small network over patterns of squares, which predicts the final score.

pub mod cache;
pub mod features;
pub mod inputs;
pub mod network;
pub mod patterns;
pub mod weights;

/// The midgame search counts in fractions of a disc: this many make one.
pub const DISC: i32 = 64;

/// Beyond any score.
pub const INFINITY: i32 = 65 * DISC;
