//! What each reason claims, in terms of the plain reading.

use reversi_coach::Reason;
use reversi_rules::{Position, Side, Square};

use crate::board::*;

/// A line played out: who moved where, and the position that it left.
struct Played(Vec<(Side, Square, Position)>);

impl Played {
    fn new(mut position: Position, line: &[Square]) -> Self {
        let mut moves = Vec::new();
        for &square in line {
            if replies(position) == 0 {
                position = position.pass();
            }
            let side = position.side();
            position = position.play(square).unwrap();
            moves.push((side, square, position));
        }
        Self(moves)
    }

    fn at(&self, ahead: u8) -> (Side, Square) {
        let (side, square, _) = self.0[usize::from(ahead)];
        (side, square)
    }

    fn after(&self, ahead: u8) -> Position {
        self.0[usize::from(ahead)].2
    }

    /// How many moves ahead the side plays there.
    fn when(&self, side: Side, square: Square) -> Option<usize> {
        self.0
            .iter()
            .position(|step| (step.0, step.1) == (side, square))
    }

    fn last_in(&self, region: &[Square]) -> Option<(Side, Square)> {
        let is_full = |position: Position| region.iter().all(|&s| position.disc(s).is_some());
        let last = self.0.iter().find(|step| is_full(step.2))?;
        Some((last.0, last.1))
    }

    /// Whether the side, on its turn within nine moves, meets such a position.
    fn meets(&self, side: Side, such: fn(Position) -> bool) -> bool {
        self.0
            .iter()
            .take(10)
            .any(|step| step.2.side() == side && such(step.2))
    }
}

/// Whether the reason is true of the first move of `line`, against the first of `better_line`.
pub fn is_true(reason: Reason, before: Position, line: &[Square], better_line: &[Square]) -> bool {
    let (square, better) = (line[0], better_line[0]);
    let (line, better_line) = (Played::new(before, line), Played::new(before, better_line));
    let (after, after_better) = (line.after(0), better_line.after(0));
    let (mover, opponent) = (before.side(), after.side());
    let beside = |corner: Square, square: Square| {
        is_corner(corner) && before.disc(corner).is_none() && corner.distance(square) == 1
    };
    let stands_out = |test: &dyn Fn(Square, Position) -> bool| {
        let alike = before
            .children()
            .filter(|&(other, child)| test(other, child));
        test(square, after) && 2 * alike.count() <= legal(before).len()
    };
    let is_least = |least: u8, count: &dyn Fn(Position) -> u8| {
        before.children().all(|(_, child)| count(child) >= least)
            && stands_out(&|_, child| count(child) == least)
    };
    let is_most =
        |most: u8, count: &dyn Fn(Position) -> u8| is_least(64 - most, &|child| 64 - count(child));
    let stable_discs = |position: Position, side: Side| stable(position, side).len() as u8;
    let stable_later = |ahead: u8, side: Side| {
        (
            stable_discs(line.after(ahead), side),
            stable_discs(better_line.after(ahead), side),
        )
    };
    let moves_later = |ahead: u8, side: Side| {
        let (here, there) = (line.after(ahead), better_line.after(ahead));
        (here.side() == side && there.side() == side).then(|| (replies(here), replies(there)))
    };
    match reason {
        Reason::OnlyMove => replies(before) == 1,
        Reason::WinsByExactCount { discs } => discs > 0 && -minimax(after) == i16::from(discs),
        Reason::DrawsByExactCount => minimax(after) == 0,
        Reason::TakesCorner { corner } => is_corner(corner) && corner == square,
        Reason::ForcesPass => replies(after) == 0 && replies(after.pass()) > 0,
        Reason::LeavesFewMoves { moves } => {
            moves == replies(after)
                && (1..=4).contains(&moves)
                && before.children().all(|(_, other)| replies(other) >= moves)
        }
        Reason::Quiet => before
            .waiter()
            .iter()
            .all(|disc| before.disc(disc) == after.disc(disc) || !touches_empty(after, disc)),
        Reason::LosesByExactCount { discs } => {
            discs > 0 && minimax(after) == i16::from(discs) && minimax(after_better) <= 0
        }
        Reason::OnlyDraws => minimax(after) == 0 && minimax(after_better) < 0,
        Reason::GivesUpCorner { corner } => {
            is_corner(corner) && after.play(corner).is_ok() && after_better.play(corner).is_err()
        }
        Reason::MissesCorner { corner } => {
            is_corner(corner) && corner == better && !is_corner(square)
        }
        Reason::BesideEmptyCorner { corner, diagonal } => {
            beside(corner, square)
                && diagonal == (corner.row() != square.row() && corner.column() != square.column())
                && !Square::all().any(|corner| beside(corner, better))
        }
        Reason::BuildsWall { discs } => {
            discs == wall(before, after)
                && discs >= 4
                && discs > wall(before, after_better)
                && frontier(after).len() > frontier(after_better).len()
        }
        Reason::LeavesManyMoves { moves, instead_of } => {
            (moves, instead_of) == (replies(after), replies(after_better))
                && moves >= instead_of + 3
        }

        Reason::WinsCorner { corner, ahead } => {
            is_corner(corner)
                && (2..=9).contains(&ahead)
                && line.at(ahead) == (mover, corner)
                && before.play(corner).is_err()
        }
        Reason::GuardsCorner { corner } => {
            is_corner(corner)
                && after.disc(corner).is_none()
                && stands_out(&|_, child| child.play(corner).is_err())
        }
        Reason::LeavesNoSafeMove => stands_out(&|_, child| has_only_risky_moves(child)),
        Reason::Wedges => stands_out(&|other, _| can_wedge(before, other)),
        Reason::GainsStableDiscs { discs } => {
            discs >= 3
                && is_most(stable_discs(before, mover) + discs, &|child| {
                    stable_discs(child, mover)
                })
        }
        Reason::KeepsParity { squares } => {
            let here = region(before, square);
            here.len() == usize::from(squares)
                && squares % 2 == 1
                && line.last_in(&here).is_some_and(|(side, _)| side == mover)
                && legal(before)
                    .iter()
                    .any(|&other| region(before, other).len().is_multiple_of(2))
        }
        Reason::TakesQuietSquare => stands_out(&|other, _| has_quiet_move(before.pass(), other)),
        Reason::DeniesAccess { square } => {
            has_quiet_move(before.pass(), square)
                && after.disc(square).is_none()
                && stands_out(&|_, child| child.play(square).is_err())
        }
        Reason::GainsAccess { square } => {
            before.play(square).is_err()
                && line.at(2) == (mover, square)
                && stands_out(&|_, child| child.pass().play(square).is_ok())
        }
        Reason::LeavesFewestMoves { moves } => moves > 4 && is_least(moves, &replies),
        Reason::KeepsMostMoves { moves } => moves >= 2 && is_most(moves, &moves_kept),
        Reason::LeavesNoQuietMove => stands_out(&|_, child| {
            legal(child)
                .iter()
                .all(|&reply| outside_flips(child, reply) > 0)
        }),
        Reason::SmallestFrontier { discs } => is_least(discs, &|child| frontier(child).len() as u8),

        Reason::LosesCorner { corner, ahead } => {
            is_corner(corner)
                && (2..=9).contains(&ahead)
                && line.at(ahead) == (opponent, corner)
                && better_line.0.len() > ahead.into()
                && better_line.when(opponent, corner).is_none()
        }
        Reason::MissesLaterCorner { corner } => {
            is_corner(corner)
                && better_line
                    .when(mover, corner)
                    .is_some_and(|ahead| ahead <= 9 && ahead < line.0.len())
                && line.when(mover, corner).is_none()
        }
        Reason::RunsOutOfMoves => {
            let stuck = |position: Position| replies(position) == 0 && replies(position.pass()) > 0;
            line.meets(mover, stuck) && !better_line.meets(mover, stuck)
        }
        Reason::RunsOutOfSafeMoves => {
            line.meets(mover, has_only_risky_moves)
                && !better_line.meets(mover, has_only_risky_moves)
        }
        Reason::AllowsWedge { square } => {
            line.at(1) == (opponent, square)
                && can_wedge(after, square)
                && !can_wedge(after_better, square)
        }
        Reason::UnbalancedEdge { corner } => {
            [after, before, after_better].map(|position| is_unbalanced(position, mover, corner))
                == [true, false, false]
        }
        Reason::LosesParity { square, squares } => {
            let there = region(before, square);
            there.len() == usize::from(squares)
                && (2..=8).contains(&squares)
                && line.last_in(&there) == Some((opponent, square))
                && better_line
                    .last_in(&there)
                    .is_some_and(|(side, _)| side == mover)
        }
        Reason::WastesTempo { square: lost } => {
            lost == better
                && before.pass().play(square).is_err()
                && after_better.play(square).is_err()
                && after_better.pass().play(square).is_ok()
                && line.when(opponent, lost).is_some_and(|ahead| ahead <= 3)
        }
        Reason::LosesSquare { square } => square == better && line.at(1) == (opponent, square),
        Reason::GivesQuietMove { square } => {
            has_quiet_move(after, square) && !has_quiet_move(after_better, square)
        }
        Reason::MissesAccess { square } => {
            better_line.at(2) == (mover, square)
                && before.play(square).is_err()
                && line.after(1).side() == mover
                && line.after(1).disc(square).is_none()
                && line.after(1).play(square).is_err()
        }
        Reason::GivesStableDiscs {
            ahead,
            discs,
            instead_of,
        } => {
            ahead >= 2
                && stable_later(ahead, opponent) == (discs, instead_of)
                && discs >= instead_of + 4
        }
        Reason::MissesStableDiscs {
            ahead,
            discs,
            instead_of,
        } => {
            ahead >= 2
                && stable_later(ahead, mover) == (discs, instead_of)
                && discs + 4 <= instead_of
        }
        Reason::KeepsFewMoves {
            reply,
            moves,
            instead_of,
        } => {
            let is_expected = [&line, &better_line]
                .iter()
                .all(|line| line.0.get(1).is_some_and(|step| step.0 == opponent));
            let counts = if is_expected {
                moves_later(1, mover)
            } else {
                Some((moves_kept(after), moves_kept(after_better)))
            };
            replies(after.play(reply).unwrap()) == moves
                && counts == Some((moves, instead_of))
                && moves + 2 <= instead_of
        }
        Reason::KeepsFewMovesLater {
            ahead,
            moves,
            instead_of,
        } => {
            ahead >= 2
                && moves_later(ahead, mover) == Some((moves, instead_of))
                && moves + 2 <= instead_of
        }
        Reason::LeavesManyMovesLater {
            ahead,
            moves,
            instead_of,
        } => {
            ahead >= 2
                && moves_later(ahead, opponent) == Some((moves, instead_of))
                && moves >= instead_of + 3
        }
        Reason::FlipsFrontier { discs, instead_of } => {
            (discs, instead_of) == (outside_flips(before, square), outside_flips(before, better))
                && discs > instead_of
        }
    }
}
