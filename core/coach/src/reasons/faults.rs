//! What speaks against a move, and not against the better one.

use reversi_rules::{Position, Side, Square, SquareSet};

use super::{
    NEARLY_FULL, Reason,
    line::{HORIZON, Line},
};
use crate::features::{Move, quiet_moves, region, stable, unbalanced_edges};

/// How many more replies than the better move a mistake must leave for that to be its fault.
const EXTRA_MOVES: u8 = 3;
/// The shortest line of frontier discs that is a wall.
const WALL: u8 = 4;
/// The smallest difference in stable discs that is a fault.
const STABLE_DISCS: u8 = 4;
/// On a board with fewer empty squares, counting stable discs only repeats the score.
const STILL_EMPTY: u8 = 3;
/// The largest region in which a player can count who moves last.
const REGION: u8 = 8;

/// What the board shows against `played` but not against `best`, most telling first.
///
/// [`Verdict::faults`](crate::Verdict::faults) adds what an exact count and the expected play show.
pub fn faults(position: Position, played: Square, best: Square) -> Vec<Reason> {
    faults_of(position, played, &[], best, &[])
}

/// `punishment` starts after `played`, and `line` with `best`. Either may be short or empty.
pub(crate) fn faults_of(
    before: Position,
    played: Square,
    punishment: &[Square],
    best: Square,
    line: &[Square],
) -> Vec<Reason> {
    let lines = Line::new(before, played, punishment).zip(Line::starting_with(before, best, line));
    let Some((bad, good)) = lines.filter(|_| played != best) else {
        return Vec::new();
    };
    let choice = Choice {
        before,
        mover: before.side(),
        opponent: before.pass().side(),
        played: bad.first(),
        best: good.first(),
        bad,
        good,
    };
    let most_telling_first = [
        Choice::gives_up_corner,
        Choice::misses_corner,
        Choice::loses_corner,
        Choice::misses_later_corner,
        Choice::runs_out_of_moves,
        Choice::runs_out_of_safe_moves,
        Choice::allows_wedge,
        Choice::beside_empty_corner,
        Choice::loses_parity,
        Choice::wastes_tempo,
        Choice::builds_wall,
        Choice::leaves_many_moves,
        Choice::keeps_few_moves,
        Choice::stable_discs,
        Choice::unbalanced_edge,
        Choice::loses_square,
        Choice::flips_frontier,
        Choice::gives_quiet_move,
        Choice::misses_access,
        Choice::mobility_later,
    ];
    most_telling_first
        .iter()
        .filter_map(|fault| fault(&choice))
        .collect()
}

/// Two moves from one position, and the line of each.
struct Choice {
    before: Position,
    mover: Side,
    opponent: Side,
    played: Move,
    best: Move,
    bad: Line,
    good: Line,
}

/// Corners and edges.
impl Choice {
    fn gives_up_corner(&self) -> Option<Reason> {
        let given = self.played.corners_offered() & !self.best.corners_offered();
        let corner = given.iter().next()?;
        Some(Reason::GivesUpCorner { corner })
    }

    fn misses_corner(&self) -> Option<Reason> {
        let corner = self.best.square;
        (self.best.takes_corner() && !self.played.takes_corner())
            .then_some(Reason::MissesCorner { corner })
    }

    fn loses_corner(&self) -> Option<Reason> {
        let (ahead, corner) = extra_corner(self.opponent, &self.bad, &self.good)?;
        // A corner that is on offer at once has its own reason.
        let given = self.played.corners_offered() & !self.best.corners_offered();
        (!given.contains(corner)).then_some(Reason::LosesCorner { corner, ahead })
    }

    fn misses_later_corner(&self) -> Option<Reason> {
        let (_, corner) = extra_corner(self.mover, &self.good, &self.bad)?;
        Some(Reason::MissesLaterCorner { corner })
    }

    fn beside_empty_corner(&self) -> Option<Reason> {
        let corner = self.played.empty_corner_beside()?;
        let diagonal = !SquareSet::EDGES.contains(self.played.square);
        let avoidable = self.best.empty_corner_beside().is_none();
        avoidable.then_some(Reason::BesideEmptyCorner { corner, diagonal })
    }

    fn allows_wedge(&self) -> Option<Reason> {
        let reply = self.bad.in_turn(1)?;
        let square = reply.square;
        let anyway = Move::new(self.best.after, square).is_some_and(Move::is_wedge);
        (reply.is_wedge() && !anyway).then_some(Reason::AllowsWedge { square })
    }

    fn unbalanced_edge(&self) -> Option<Reason> {
        let [made, old, anyway] = [self.played.after, self.before, self.best.after]
            .map(|position| unbalanced_edges(position, self.mover));
        let corner = (made & !old & !anyway).iter().next()?;
        Some(Reason::UnbalancedEdge { corner })
    }

    fn stable_discs(&self) -> Option<Reason> {
        let room = self.before.empty().len().checked_sub(STILL_EMPTY + 1)?;
        let ahead = HORIZON.min(self.common_length() - 1).min(room.into());
        if ahead < 2 {
            return None;
        }
        let count = |side| {
            [&self.bad, &self.good].map(|line| stable(line.moves()[ahead].after, side).len())
        };
        let ([own, own_instead], [theirs, theirs_instead]) =
            (count(self.mover), count(self.opponent));
        let ahead = ahead as u8;
        // Discs that are paid for with as many of the other colour are no fault.
        if own_instead + theirs < own + theirs_instead + STABLE_DISCS {
            None
        } else if theirs >= theirs_instead + STABLE_DISCS {
            Some(Reason::GivesStableDiscs {
                ahead,
                discs: theirs,
                instead_of: theirs_instead,
            })
        } else {
            (own_instead >= own + STABLE_DISCS).then_some(Reason::MissesStableDiscs {
                ahead,
                discs: own,
                instead_of: own_instead,
            })
        }
    }
}

/// Tempo, parity and access.
impl Choice {
    fn runs_out_of_moves(&self) -> Option<Reason> {
        self.is_driven_to(|step| step.after.must_pass())
            .then_some(Reason::RunsOutOfMoves)
    }

    fn runs_out_of_safe_moves(&self) -> Option<Reason> {
        self.is_driven_to(Move::leaves_no_safe_move)
            .then_some(Reason::RunsOutOfSafeMoves)
    }

    /// Whether a move of the opponent's soon does this in the bad line, and not in the good one.
    fn is_driven_to(&self, plight: impl Fn(Move) -> bool) -> bool {
        let first = |line: &Line| {
            let mut moves = line.by(self.opponent);
            moves.find(|&(ahead, step)| ahead <= HORIZON && plight(step))
        };
        first(&self.bad).is_some_and(|(ahead, _)| ahead < self.common_length())
            && first(&self.good).is_none()
    }

    fn loses_parity(&self) -> Option<Reason> {
        // The region of the move itself is the one that the player is looking at.
        let seeds = [self.played.square].into_iter().chain(self.before.empty());
        seeds
            .map(|seed| region(self.before, seed))
            .filter(|region| (2..=REGION).contains(&region.len()))
            .find_map(|region| {
                let (last, instead) = (self.bad.last_in(region)?, self.good.last_in(region)?);
                (last.before.side() == self.opponent && instead.before.side() == self.mover)
                    .then_some(Reason::LosesParity {
                        square: last.square,
                        squares: region.len(),
                    })
            })
    }

    fn wastes_tempo(&self) -> Option<Reason> {
        let (spare, square) = (self.played.square, self.best.square);
        let open_now = self.before.pass().moves();
        let could_wait = !(open_now | self.best.after.moves()).contains(spare)
            && self.best.after.pass().moves().contains(spare);
        let mut replies = self.bad.by(self.opponent);
        let lost = replies.any(|(ahead, step)| ahead <= 3 && step.square == square);
        (self.is_open() && could_wait && open_now.contains(square) && lost)
            .then_some(Reason::WastesTempo { square })
    }

    fn loses_square(&self) -> Option<Reason> {
        let square = self.bad.in_turn(1)?.square;
        let is_said = self.best.takes_corner() || self.wastes_tempo().is_some();
        (square == self.best.square && !is_said).then_some(Reason::LosesSquare { square })
    }

    fn gives_quiet_move(&self) -> Option<Reason> {
        let anyway = quiet_moves(self.best.after);
        let given = quiet_moves(self.played.after) & !anyway & !SquareSet::from(self.best.square);
        let square = match self.bad.in_turn(1) {
            Some(reply) => Some(reply.square).filter(|&square| given.contains(square)),
            None => given.iter().next().filter(|_| anyway.is_empty()),
        }?;
        self.is_open().then_some(Reason::GivesQuietMove { square })
    }

    fn misses_access(&self) -> Option<Reason> {
        let square = self.good.in_turn(2)?.square;
        let (reply, instead) = self.both(1)?;
        let shut = reply.after.empty() & !reply.after.moves() & !self.before.moves();
        (shut.contains(square) && reply.replies() < instead.replies())
            .then_some(Reason::MissesAccess { square })
    }
}

/// Mobility and the frontier.
impl Choice {
    fn builds_wall(&self) -> Option<Reason> {
        let discs = self.played.wall();
        (self.is_open()
            && discs >= WALL
            && discs > self.best.wall()
            && self.played.frontier().len() > self.best.frontier().len())
        .then_some(Reason::BuildsWall { discs })
    }

    fn flips_frontier(&self) -> Option<Reason> {
        let [discs, instead_of] =
            [self.played, self.best].map(|step| (step.flips() & step.frontier()).len());
        let is_clear = discs >= instead_of + 2 || (discs, instead_of) == (1, 0);
        (self.is_open() && is_clear).then_some(Reason::FlipsFrontier { discs, instead_of })
    }

    fn leaves_many_moves(&self) -> Option<Reason> {
        let (moves, instead_of) = (self.played.replies(), self.best.replies());
        (moves >= instead_of + EXTRA_MOVES).then_some(Reason::LeavesManyMoves { moves, instead_of })
    }

    fn keeps_few_moves(&self) -> Option<Reason> {
        let tightest = || self.played.tightest_reply().zip(self.best.tightest_reply());
        let (reply, instead) = self.both(1).or_else(tightest)?;
        let (moves, instead_of) = (reply.replies(), instead.replies());
        let is_paid_for = self.best.replies() >= self.played.replies() + 2;
        (is_clearly_fewer(moves, instead_of) && !is_paid_for).then_some(Reason::KeepsFewMoves {
            reply: reply.square,
            moves,
            instead_of,
        })
    }

    /// The first turn on which one side's choice differs clearly, and the other's does not make up for it.
    fn mobility_later(&self) -> Option<Reason> {
        (2..=7).find_map(|ahead| {
            let count = |ahead| {
                self.both(ahead)
                    .map(|(bad, good)| (bad.replies(), good.replies()))
            };
            let ((moves, instead_of), (other, other_instead)) = (count(ahead)?, count(ahead - 1)?);
            let ahead = ahead as u8;
            if ahead % 2 == 1 {
                (is_clearly_fewer(moves, instead_of) && other >= other_instead).then_some(
                    Reason::KeepsFewMovesLater {
                        ahead,
                        moves,
                        instead_of,
                    },
                )
            } else {
                (moves >= instead_of + EXTRA_MOVES && other <= other_instead).then_some(
                    Reason::LeavesManyMovesLater {
                        ahead,
                        moves,
                        instead_of,
                    },
                )
            }
        })
    }
}

impl Choice {
    fn is_open(&self) -> bool {
        self.before.empty().len() > NEARLY_FULL
    }

    fn common_length(&self) -> usize {
        self.bad.moves().len().min(self.good.moves().len())
    }

    /// The move so far ahead in the bad line and in the good one, if neither has a pass before it.
    fn both(&self, ahead: usize) -> Option<(Move, Move)> {
        self.bad.in_turn(ahead).zip(self.good.in_turn(ahead))
    }
}

/// At least two fewer, and a quarter fewer: twelve moves are as good as fourteen.
fn is_clearly_fewer(moves: u8, instead_of: u8) -> bool {
    moves + 2 <= instead_of && 4 * moves <= 3 * instead_of
}

/// A corner that `side` takes a few moves into `line` and never in `other`, which runs as far.
/// A corner that is only exchanged for another does not count.
fn extra_corner(side: Side, line: &Line, other: &Line) -> Option<(u8, Square)> {
    let extra = line.corners(side) & !other.corners(side);
    let (ahead, step) = line
        .by(side)
        .find(|(ahead, step)| (2..=HORIZON).contains(ahead) && extra.contains(step.square))?;
    (line.corner_lead(side) > other.corner_lead(side) && ahead < other.moves().len())
        .then_some((ahead as u8, step.square))
}
