//! The idea behind a puzzle's first move.
//!
//! A theme must be true of every right first move. Edges, tempo, corners, sacrifice and parity must
//! also be true of under half of the wrong ones.

use reversi_rules::SquareSet;
use serde::{Deserialize, Serialize};

use super::solution::Decision;
use crate::features::{Move, region, stable};

/// The smallest lead in stable discs over every wrong move that makes a theme.
const STABLE_DISCS: u8 = 3;

/// What sets a puzzle's answer apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Theme {
    /// Taking a corner, or keeping the opponent out of one.
    Corners,
    /// Offering a corner, or leaving one alone.
    Sacrifice,
    /// Playing between the opponent's edge discs, or not letting it do so.
    Edges,
    /// Gaining discs that cannot be flipped.
    StableDiscs,
    /// Leaving the opponent few moves.
    Mobility,
    /// Making the opponent pass, or play a move that risks a corner.
    Tempo,
    /// Playing in an odd region.
    Parity,
    /// No rule of thumb points to the answer.
    Counting,
}

impl Theme {
    /// Every theme. The puzzle files hold a theme as its index here.
    pub const ALL: [Self; 8] = [
        Self::Corners,
        Self::Sacrifice,
        Self::Edges,
        Self::StableDiscs,
        Self::Mobility,
        Self::Tempo,
        Self::Parity,
        Self::Counting,
    ];

    /// A name that never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::Sacrifice => "sacrifice",
            Self::Edges => "edges",
            Self::StableDiscs => "stable",
            Self::Mobility => "mobility",
            Self::Tempo => "tempo",
            Self::Parity => "parity",
            Self::Counting => "counting",
        }
    }

    /// The first that is true of every answer, the rarest ideas first.
    pub(super) fn of(turn: &Decision) -> Self {
        let (right, wrong): (Vec<Move>, Vec<Move>) =
            Move::all(turn.position).partition(|step| turn.answers.contains(step.square));
        let all_right = |test: &dyn Fn(Move) -> bool| right.iter().all(|&step| test(step));
        let sets_apart = |test: &dyn Fn(Move) -> bool| {
            let alike = wrong.iter().filter(|&&step| test(step)).count();
            all_right(test) && 2 * alike < wrong.len()
        };
        let open_already = turn.position.pass().moves();
        let offers_corner = |step: Move| !(step.corners_offered() & !open_already).is_empty();
        let can_take_corner = !(turn.position.moves() & SquareSet::CORNERS).is_empty();
        let stable_after = |step: Move| stable(step.after, turn.position.side()).len();
        let most_stable = wrong.iter().map(|&step| stable_after(step)).max();
        let fewest_replies = wrong.iter().map(|step| step.replies()).min();
        let tests = [
            (
                Self::Edges,
                sets_apart(&Move::is_wedge)
                    || sets_apart(&|step| !Move::all(step.after).any(Move::is_wedge)),
            ),
            (
                Self::Tempo,
                sets_apart(&|step| step.after.must_pass() || step.leaves_no_safe_move()),
            ),
            (
                Self::Corners,
                sets_apart(&Move::takes_corner)
                    || sets_apart(&|step| step.corners_offered().is_empty()),
            ),
            (Self::Sacrifice, sets_apart(&offers_corner)),
            (
                Self::Parity,
                sets_apart(&|step| region(turn.position, step.square).len() % 2 == 1),
            ),
            (
                Self::StableDiscs,
                all_right(&|step| {
                    Some(stable_after(step)) >= most_stable.map(|n| n + STABLE_DISCS)
                }),
            ),
            (
                Self::Mobility,
                all_right(&|step| Some(step.replies()) < fewest_replies),
            ),
            (
                Self::Sacrifice,
                can_take_corner && all_right(&|step| !step.takes_corner()),
            ),
        ];
        let found = tests.into_iter().find(|&(_, holds)| holds);
        found.map_or(Self::Counting, |(theme, _)| theme)
    }
}
