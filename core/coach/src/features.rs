//! What a player can see about a move without searching.

use reversi_rules::{Position, Side, Square, SquareSet};

/// Each edge from each of its ends, as the index of a corner and the step along the edge.
const EDGES: [(i8, i8); 8] = [
    (0, 1),
    (0, 8),
    (7, -1),
    (7, 8),
    (56, 1),
    (56, -8),
    (63, -1),
    (63, -8),
];
/// The four lines through a square.
const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A legal move, and the position that it leads to.
#[derive(Clone, Copy)]
pub struct Move {
    pub before: Position,
    pub square: Square,
    /// The opponent is to move here, even if it must pass.
    pub after: Position,
}

impl Move {
    pub fn new(before: Position, square: Square) -> Option<Self> {
        let after = before.play(square).ok()?;
        Some(Self {
            before,
            square,
            after,
        })
    }

    pub fn all(before: Position) -> impl Iterator<Item = Self> {
        before.children().map(move |(square, after)| Self {
            before,
            square,
            after,
        })
    }

    pub fn flips(self) -> SquareSet {
        self.before.flips(self.square)
    }

    pub fn takes_corner(self) -> bool {
        SquareSet::CORNERS.contains(self.square)
    }

    /// How many moves the opponent is left with.
    pub fn replies(self) -> u8 {
        self.after.moves().len()
    }

    /// The corners that the opponent can take at once.
    pub fn corners_offered(self) -> SquareSet {
        self.after.moves() & SquareSet::CORNERS
    }

    /// The empty corner that the move touches.
    pub fn empty_corner_beside(self) -> Option<Square> {
        let around = SquareSet::from(self.square).neighbours();
        (around & SquareSet::CORNERS & self.after.empty())
            .iter()
            .next()
    }

    /// The mover's discs that touch an empty square afterwards.
    pub fn frontier(self) -> SquareSet {
        self.after.waiter() & self.after.empty().neighbours()
    }

    /// Whether every flipped disc is enclosed, so that none gives the opponent a way in.
    pub fn is_quiet(self) -> bool {
        (self.flips() & self.frontier()).is_empty()
    }

    /// Whether it neither plays diagonally beside an empty corner nor opens a corner to the opponent.
    pub fn is_safe(self) -> bool {
        let on_x_square =
            self.empty_corner_beside().is_some() && !SquareSet::EDGES.contains(self.square);
        !on_x_square && (self.corners_offered() & !self.before.pass().moves()).is_empty()
    }

    /// Whether the opponent has replies, and none of them is safe.
    pub fn leaves_no_safe_move(self) -> bool {
        self.replies() > 0 && !Self::all(self.after).any(Self::is_safe)
    }

    /// The reply that leaves the mover the fewest moves.
    pub fn tightest_reply(self) -> Option<Self> {
        Self::all(self.after).min_by_key(|reply| reply.replies())
    }

    /// Whether it is played on an edge, between two of the opponent's discs that stay so.
    pub fn is_wedge(self) -> bool {
        let beside = |across: i8, down: i8| {
            let next = ray(self.square, across, down).next();
            next.is_some_and(|next| self.after.mover().contains(next))
        };
        let on_rim = |line: u8| line == 0 || line == 7;
        on_rim(self.square.row()) && beside(1, 0) && beside(-1, 0)
            || on_rim(self.square.column()) && beside(0, 1) && beside(0, -1)
    }

    /// The longest row or column of the mover's frontier discs, off the edges, that the move adds to.
    pub fn wall(self) -> u8 {
        let bricks = self.frontier() & !SquareSet::EDGES;
        let stretch = |from: Square, across: i8, down: i8| {
            let along = ray(from, across, down).take_while(|&next| bricks.contains(next));
            1 + along.count() as u8
        };
        let laid = bricks & (self.flips() | self.square.into());
        let lengths = laid.iter().flat_map(|brick| {
            [(1, 0), (0, 1)].map(|(x, y)| stretch(brick, x, y) + stretch(brick, -x, -y) - 1)
        });
        lengths.max().unwrap_or(0)
    }
}

/// The squares on which the side to move has a move that is both quiet and safe.
pub fn quiet_moves(position: Position) -> SquareSet {
    Move::all(position)
        .filter(|quiet| quiet.is_quiet() && quiet.is_safe())
        .map(|quiet| quiet.square)
        .collect()
}

/// The empty squares that are joined to the empty `square`, diagonally too, and itself.
pub fn region(position: Position, square: Square) -> SquareSet {
    grow(square.into(), |region| {
        region | region.neighbours() & position.empty()
    })
}

/// The discs that can never be flipped because, on each of their four lines, the line is full or
/// they are next to the rim or to a stable disc of their own.
pub fn stable(position: Position, side: Side) -> SquareSet {
    let is_held = |disc: Square, stable: SquareSet, (x, y): (i8, i8)| {
        let rays = || [ray(disc, x, y), ray(disc, -x, -y)].into_iter();
        rays().any(|mut ray| ray.next().is_none_or(|next| stable.contains(next)))
            || rays()
                .flatten()
                .all(|square| !position.empty().contains(square))
    };
    grow(SquareSet::EMPTY, |stable| {
        let discs = position.discs(side).iter();
        discs
            .filter(|&disc| AXES.iter().all(|&axis| is_held(disc, stable, axis)))
            .collect()
    })
}

/// The empty corners beside which the side has five discs along an otherwise empty edge.
pub fn unbalanced_edges(position: Position, side: Side) -> SquareSet {
    let unbalanced = EDGES.iter().filter(|(corner, step)| {
        (0..8).all(|along| {
            let disc = Square::from_index((corner + step * along) as u8)
                .and_then(|square| position.disc(square));
            disc == (1..=5).contains(&along).then_some(side)
        })
    });
    unbalanced
        .filter_map(|&(corner, _)| Square::from_index(corner as u8))
        .collect()
}

/// The squares from beside `from` to the rim.
fn ray(from: Square, across: i8, down: i8) -> impl Iterator<Item = Square> {
    let step = move |square: &Square| {
        let column = square.column().checked_add_signed(across)?;
        Square::at(column, square.row().checked_add_signed(down)?)
    };
    std::iter::successors(step(&from), step)
}

/// Repeats `step` until it changes nothing.
fn grow(mut set: SquareSet, step: impl Fn(SquareSet) -> SquareSet) -> SquareSet {
    loop {
        let grown = step(set);
        if grown == set {
            return set;
        }
        set = grown;
    }
}
