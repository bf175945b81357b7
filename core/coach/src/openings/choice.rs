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
        Self::at(position)(square)
    }

    /// As [`Self::of`], for several moves in one position.
    pub(super) fn at(position: Position) -> impl Fn(Square) -> Self {
        let turned = Symmetry::ALL.map(|turn| position.transformed(turn));
        let position = position.standard();
        move |square| {
            let turns = Symmetry::ALL.into_iter().zip(turned);
            let turns = turns.filter(|it| it.1 == position);
            let square = turns.map(|it| it.0.square(square)).min().unwrap_or(square);
            Self { position, square }
        }
    }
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
