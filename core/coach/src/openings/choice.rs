//! Moves and positions that are the same however the board is turned.

use reversi_rules::{Position, Square, Symmetry};

/// A move in a position, turned to the one way round that stands for all eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    /// Where it is made.
    pub position: Position,
    /// What is played.
    pub square: Square,
}

impl Choice {
    /// In a symmetrical position, moves that mirror each other are one choice.
    pub fn of(position: Position, square: Square) -> Self {
        let standard = standard(position);
        let turns = Symmetry::ALL.into_iter();
        let turns = turns.filter(|&turn| position.transformed(turn) == standard);
        Self {
            position: standard,
            square: turns
                .map(|turn| turn.square(square))
                .min()
                .unwrap_or(square),
        }
    }
}

pub(super) fn standard(position: Position) -> Position {
    let turned = Symmetry::ALL.map(|turn| position.transformed(turn));
    let least = turned
        .into_iter()
        .min_by_key(|it| (it.mover().0, it.waiter().0));
    least.unwrap_or(position)
}

/// The legal moves, with one of any that mirror each other. The first move is f5, as in books.
pub fn distinct_moves(position: Position) -> Vec<Square> {
    let mut moves = Vec::from_iter(position.moves());
    if position == Position::START {
        moves.retain(|square| square.column() == 5);
    }
    let mirrors = Symmetry::ALL[1..]
        .iter()
        .filter(|&&turn| position.transformed(turn) == position);
    for turn in mirrors.filter(|_| position != Position::START) {
        moves.retain(|&square| square <= turn.square(square));
    }
    moves
}
