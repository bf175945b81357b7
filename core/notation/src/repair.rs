//! Finding the slip in a score sheet.
//!
//! A wrong move is often legal, and the game only fails some moves later. So every small change up
//! to that point is tried, and those that let the rest be played are ranked by how likely the slip is.

use std::collections::HashSet;

use reversi_rules::{Position, Side, Square};

/// How many repairs are given.
const MOST_REPAIRS: usize = 3;
/// Of two slips, the first is taken to be mended only if this many more moves can then be played.
const LEAST_GAIN: usize = 3;
/// How many such beginnings are followed, those that get furthest first.
const MOST_BEGINNINGS: usize = 12;
/// A sheet with fewer moves than this after a change bears out too little to try a second.
const ENOUGH_FOR_TWO: usize = 40;

/// What went wrong on a sheet. Moves are counted from 0, and none stands for one that names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Another square was meant.
    WrongSquare {
        /// Which move.
        at: usize,
        /// What stands there.
        written: Option<Square>,
        /// What was played.
        played: Square,
    },
    /// Two moves have changed places.
    Swapped {
        /// The earlier.
        at: usize,
        /// The later.
        with: usize,
    },
    /// A move is missing.
    LeftOut {
        /// Which move.
        at: usize,
        /// What was played.
        played: Square,
    },
    /// A move stands there that was not played, or not a second time.
    Extra {
        /// Which move.
        at: usize,
        /// What stands there.
        written: Option<Square>,
    },
}

/// A way to make a whole sheet legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// One slip or two. The second counts its moves with the first put right.
    pub slips: Vec<Slip>,
    /// The game.
    pub moves: Vec<Square>,
}

impl Slip {
    /// The first move that it changes.
    pub const fn at(self) -> usize {
        match self {
            Self::WrongSquare { at, .. }
            | Self::Swapped { at, .. }
            | Self::LeftOut { at, .. }
            | Self::Extra { at, .. } => at,
        }
    }

    fn put_right(self, moves: &[Option<Square>]) -> Vec<Option<Square>> {
        let mut moves = moves.to_vec();
        match self {
            Self::WrongSquare { at, played, .. } => moves[at] = Some(played),
            Self::Swapped { at, with } => moves.swap(at, with),
            Self::LeftOut { at, played } => moves.insert(at, Some(played)),
            Self::Extra { at, .. } => drop(moves.remove(at)),
        }
        moves
    }

    /// Lower for a likelier slip. One that can be made in many ways is unlikely in each of them.
    fn cost(self, moves: &[Option<Square>]) -> u32 {
        match self {
            Self::Extra { at, written } => {
                match moves[..at].iter().rposition(|&it| it == written) {
                    Some(first) if first + 1 == at => 0,
                    Some(_) => 5,
                    None => 8,
                }
            }
            Self::WrongSquare {
                written, played, ..
            } => match written {
                None => 0,
                Some(it) if it.distance(played) == 1 => 3,
                Some(it) if it.row() == played.row() || it.column() == played.column() => 4,
                Some(_) => 6,
            },
            Self::LeftOut { .. } => 1,
            Self::Swapped { at, with } => match with - at {
                1 => 1,
                2 => 2,
                _ => 7,
            },
        }
    }
}

/// How many of the moves can be played, and where they lead.
fn follow(mut position: Position, moves: &[Option<Square>]) -> (usize, Position) {
    for (played, square) in moves.iter().enumerate() {
        match square.and_then(|it| position.after_forced_pass().play(it).ok()) {
            Some(next) => position = next,
            None => return (played, position),
        }
    }
    (moves.len(), position)
}

/// Whether a game is over with this lead for Dark, with or without the empty squares.
fn ends_with(position: Position, margin: i8) -> bool {
    let scores = position.result().map(|it| [it, position.count()]);
    (scores.iter().flatten()).any(|it| it.margin(Side::Dark) == i16::from(margin))
}

#[derive(Clone)]
struct Attempt {
    slips: Vec<Slip>,
    moves: Vec<Option<Square>>,
    cost: u32,
    /// How many of its moves are legal, and where they lead.
    legal: usize,
    end: Position,
}

impl Attempt {
    fn is_legal(&self) -> bool {
        self.legal == self.moves.len()
    }

    /// This with each further change, from move `from` up to the one that fails.
    fn changed(&self, start: Position, from: usize) -> Vec<Self> {
        let (moves, mut attempts, mut position) = (&self.moves, Vec::new(), start);
        for at in 0..=self.legal {
            position = position.after_forced_pass();
            let (legal, mut slips) = (position.moves(), Vec::new());
            slips.extend(legal.iter().map(|played| Slip::LeftOut { at, played }));
            if let Some(&written) = moves.get(at) {
                let others = legal.iter().filter(|&it| Some(it) != written);
                slips.extend(others.map(|played| Slip::WrongSquare {
                    at,
                    written,
                    played,
                }));
                let fits = |&with: &usize| moves[with].is_some_and(|it| legal.contains(it));
                slips.extend(
                    (at + 1..moves.len())
                        .filter(fits)
                        .map(|with| Slip::Swapped { at, with }),
                );
                slips.push(Slip::Extra { at, written });
            }
            for slip in slips.into_iter().filter(|_| at >= from) {
                let changed = slip.put_right(moves);
                let (played, end) = follow(position, &changed[at..]);
                attempts.push(Self {
                    slips: [&self.slips[..], &[slip]].concat(),
                    moves: changed,
                    cost: self.cost + slip.cost(moves),
                    legal: at + played,
                    end,
                });
            }
            position = follow(position, moves.get(at..=at).unwrap_or_default()).1;
        }
        attempts
    }
}

/// The likeliest few repairs, the likeliest first. There are none for a sheet that is legal and
/// ends with `margin`, Dark's lead in discs. If some repairs end with it, no others are given.
pub fn repairs(start: Position, moves: &[Option<Square>], margin: Option<i8>) -> Vec<Repair> {
    let (legal, end) = follow(start, moves);
    let sheet = Attempt {
        slips: Vec::new(),
        moves: moves.into(),
        cost: 0,
        legal,
        end,
    };
    let fits =
        |it: &Attempt| it.is_legal() && margin.is_none_or(|margin| ends_with(it.end, margin));
    if fits(&sheet) {
        return Vec::new();
    }
    let mut tried = sheet.changed(start, 0);
    if !sheet.is_legal() && moves.len() >= ENOUGH_FOR_TWO && !tried.iter().any(Attempt::is_legal) {
        tried.retain(|it| it.legal >= legal + LEAST_GAIN);
        tried.sort_by_key(|it| (std::cmp::Reverse(it.legal), it.cost));
        let beginnings = tried.iter().take(MOST_BEGINNINGS);
        tried = (beginnings.flat_map(|it| it.changed(start, it.slips[0].at() + 1))).collect();
    }
    // The score may be wrong too, but it is all that speaks against a legal sheet.
    let is_scored = sheet.is_legal() || tried.iter().any(fits);
    tried.retain(|it| {
        if is_scored {
            fits(it)
        } else {
            it.is_legal() && it.legal > 0
        }
    });
    // A later change leaves more of the sheet as it was written.
    tried.sort_by_key(|it| {
        (
            !it.end.is_over(),
            it.cost,
            std::cmp::Reverse(it.slips[0].at()),
        )
    });
    let mut seen = HashSet::new();
    tried.retain(|it| seen.insert(it.moves.clone()));
    let repair = |it: Attempt| Repair {
        slips: it.slips,
        moves: it.moves.into_iter().flatten().collect(),
    };
    tried.into_iter().take(MOST_REPAIRS).map(repair).collect()
}
