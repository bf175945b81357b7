//! A move and the play expected after it.

use reversi_rules::{Position, Side, Square, SquareSet};

use crate::features::Move;

/// How many moves ahead a player can be asked to follow a line.
pub const HORIZON: usize = 9;

/// Never empty. A move's index is how many moves ahead it is.
pub struct Line(Vec<Move>);

impl Line {
    /// `None` if `square` is illegal. A stored line may be damaged, so it ends at an illegal move.
    pub fn new(before: Position, square: Square, then: &[Square]) -> Option<Self> {
        let mut then = then.iter();
        let first = Move::new(before, square)?;
        let next = |last: &Move| Move::new(last.after.after_forced_pass(), *then.next()?);
        Some(Self(std::iter::successors(Some(first), next).collect()))
    }

    /// The same from a line that starts with `square`; any other line is ignored.
    pub fn starting_with(before: Position, square: Square, line: &[Square]) -> Option<Self> {
        Self::new(
            before,
            square,
            line.strip_prefix(&[square]).unwrap_or_default(),
        )
    }

    pub fn first(&self) -> Move {
        self.0[0]
    }

    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// The move so far ahead, if nobody has passed on the way.
    pub fn in_turn(&self, ahead: usize) -> Option<Move> {
        let moves = self.0.get(..=ahead)?;
        let alternates = moves.windows(2).all(|pair| pair[0].after == pair[1].before);
        alternates.then_some(moves[ahead])
    }

    /// The moves of one side, each with how far ahead it is.
    pub fn by(&self, side: Side) -> impl Iterator<Item = (usize, Move)> {
        let moves = self.0.iter().copied().enumerate();
        moves.filter(move |(_, step)| step.before.side() == side)
    }

    /// The corners that one side takes in the whole line.
    pub fn corners(&self, side: Side) -> SquareSet {
        self.by(side)
            .map(|(_, step)| step.square)
            .collect::<SquareSet>()
            & SquareSet::CORNERS
    }

    /// How many more corners one side takes than the other.
    pub fn corner_lead(&self, side: Side) -> i8 {
        let corners = self.0.iter().filter(|step| step.takes_corner());
        corners
            .map(|step| if step.before.side() == side { 1 } else { -1 })
            .sum()
    }

    /// The move that fills an empty region, if the line does fill it.
    pub fn last_in(&self, region: SquareSet) -> Option<Move> {
        let mut inside = self.0.iter().filter(|step| region.contains(step.square));
        inside.nth(usize::from(region.len()) - 1).copied()
    }
}
