//! What speaks for a move, and sets it apart from the other legal moves.

use reversi_engine::ScoredMove;
use reversi_rules::{Position, Square, SquareSet};

use super::{
    NEARLY_FULL, Reason,
    line::{HORIZON, Line},
};
use crate::features::{Move, quiet_moves, region, stable};

/// The most replies that are "few".
const FEW_MOVES: u8 = 4;
/// The smallest gain in stable discs that is a merit.
const STABLE_DISCS: u8 = 3;
/// With this many empty squares or fewer, nearly every disc is stable and every square a region.
const LAST_SQUARES: u8 = 3;

/// What speaks for a hint or a better move, most telling first. Empty if nothing applies.
pub fn merits(position: Position, scored: &ScoredMove) -> Vec<Reason> {
    let exact_score = scored.exact.then_some(scored.score);
    merits_of(position, scored.square, &scored.line, exact_score)
}

/// `line` starts with `square`, and may be short or empty.
pub(crate) fn merits_of(
    before: Position,
    square: Square,
    line: &[Square],
    exact_score: Option<f32>,
) -> Vec<Reason> {
    let Some(line) = Line::starting_with(before, square, line) else {
        return Vec::new();
    };
    let this = line.first();
    let has_choice = before.moves().len() > 1;
    let count = exact_score.and_then(|score| match score as i8 {
        ..0 => None,
        0 => Some(Reason::DrawsByExactCount),
        discs => Some(Reason::WinsByExactCount { discs: discs as u8 }),
    });
    let plain = [
        (!has_choice).then_some(Reason::OnlyMove),
        count,
        this.takes_corner()
            .then_some(Reason::TakesCorner { corner: square }),
        this.after.must_pass().then_some(Reason::ForcesPass),
    ];
    let mut finds: Vec<fn(&Candidate) -> Option<Reason>> = Vec::new();
    if has_choice && before.empty().len() > LAST_SQUARES {
        finds.extend([
            Candidate::wins_corner,
            Candidate::guards_corner,
            Candidate::leaves_no_safe_move,
            Candidate::wedges,
            Candidate::gains_stable_discs,
            Candidate::keeps_parity,
        ]);
    }
    if has_choice && before.empty().len() > NEARLY_FULL {
        finds.extend([
            Candidate::leaves_few_moves,
            Candidate::quiet,
            Candidate::takes_quiet_square,
            Candidate::denies_access,
            Candidate::leaves_fewest_moves,
            Candidate::gains_access,
            Candidate::keeps_most_moves,
            Candidate::leaves_no_quiet_move,
            Candidate::smallest_frontier,
        ]);
    }
    let candidate = Candidate { before, this, line };
    let found = finds.iter().map(|find| find(&candidate));
    plain.into_iter().chain(found).flatten().collect()
}

struct Candidate {
    before: Position,
    this: Move,
    line: Line,
}

impl Candidate {
    /// Whether this is true of the move, and of at most half of the legal moves.
    fn stands_out(&self, test: impl Fn(Move) -> bool) -> bool {
        test(self.this)
            && 2 * Move::all(self.before).filter(|&other| test(other)).count()
                <= self.before.moves().len().into()
    }

    /// Whether no move costs less, and at most half cost as little.
    fn is_least(&self, cost: impl Fn(Move) -> i16) -> bool {
        let least = Move::all(self.before).map(&cost).min();
        self.stands_out(|other| Some(cost(other)) == least)
    }

    fn wins_corner(&self) -> Option<Reason> {
        let mut soon = self.line.moves().iter().enumerate().take(HORIZON + 1);
        let (ahead, step) = soon.find(|(_, step)| step.takes_corner())?;
        let mover = self.before.side();
        (step.before.side() == mover
            && ahead >= 2
            && !self.before.moves().contains(step.square)
            && self.line.corner_lead(mover) > 0)
            .then_some(Reason::WinsCorner {
                corner: step.square,
                ahead: ahead as u8,
            })
    }

    fn guards_corner(&self) -> Option<Reason> {
        let corners = SquareSet::CORNERS & self.this.after.empty();
        let corner = corners.iter().find(|&corner| self.shuts(corner))?;
        let offers_none = self.this.corners_offered().is_empty();
        offers_none.then_some(Reason::GuardsCorner { corner })
    }

    fn denies_access(&self) -> Option<Reason> {
        let wanted =
            quiet_moves(self.before.pass()) & self.this.after.empty() & !SquareSet::CORNERS;
        let square = wanted.iter().find(|&square| self.shuts(square))?;
        Some(Reason::DeniesAccess { square })
    }

    fn shuts(&self, square: Square) -> bool {
        self.stands_out(|other| !other.after.moves().contains(square))
    }

    fn leaves_no_safe_move(&self) -> Option<Reason> {
        self.stands_out(Move::leaves_no_safe_move)
            .then_some(Reason::LeavesNoSafeMove)
    }

    fn wedges(&self) -> Option<Reason> {
        self.stands_out(Move::is_wedge).then_some(Reason::Wedges)
    }

    fn gains_stable_discs(&self) -> Option<Reason> {
        let count = |position| stable(position, self.before.side()).len();
        let discs = count(self.this.after) - count(self.before);
        (discs >= STABLE_DISCS && self.is_least(|other| -i16::from(count(other.after))))
            .then_some(Reason::GainsStableDiscs { discs })
    }

    fn keeps_parity(&self) -> Option<Reason> {
        let is_odd = |square| region(self.before, square).len() % 2 == 1;
        let here = region(self.before, self.this.square);
        let squares = here.len();
        (matches!(squares, 1 | 3 | 5 | 7)
            && self.line.last_in(here)?.before.side() == self.before.side()
            && !self.before.moves().iter().all(is_odd))
        .then_some(Reason::KeepsParity { squares })
    }

    fn leaves_few_moves(&self) -> Option<Reason> {
        let moves = self.this.replies();
        ((1..=FEW_MOVES).contains(&moves)
            && Move::all(self.before).all(|other| other.replies() >= moves)
            && Move::all(self.before).any(|other| other.replies() > moves))
        .then_some(Reason::LeavesFewMoves { moves })
    }

    fn leaves_fewest_moves(&self) -> Option<Reason> {
        let moves = self.this.replies();
        (moves > FEW_MOVES && self.is_least(|other| other.replies().into()))
            .then_some(Reason::LeavesFewestMoves { moves })
    }

    fn quiet(&self) -> Option<Reason> {
        self.this.is_quiet().then_some(Reason::Quiet)
    }

    fn takes_quiet_square(&self) -> Option<Reason> {
        let wanted = quiet_moves(self.before.pass());
        self.stands_out(|other| wanted.contains(other.square))
            .then_some(Reason::TakesQuietSquare)
    }

    fn gains_access(&self) -> Option<Reason> {
        let square = self.line.in_turn(2)?.square;
        (!self.before.moves().contains(square)
            && self.stands_out(|other| other.after.pass().moves().contains(square)))
        .then_some(Reason::GainsAccess { square })
    }

    fn keeps_most_moves(&self) -> Option<Reason> {
        let kept = |step: Move| {
            let reply = step.tightest_reply();
            reply
                .map_or(step.after.pass(), |reply| reply.after)
                .moves()
                .len()
        };
        let moves = kept(self.this);
        (moves >= 2 && self.is_least(|other| -i16::from(kept(other))))
            .then_some(Reason::KeepsMostMoves { moves })
    }

    fn leaves_no_quiet_move(&self) -> Option<Reason> {
        self.stands_out(|other| !Move::all(other.after).any(Move::is_quiet))
            .then_some(Reason::LeavesNoQuietMove)
    }

    fn smallest_frontier(&self) -> Option<Reason> {
        let discs = self.this.frontier().len();
        self.is_least(|other| other.frontier().len().into())
            .then_some(Reason::SmallestFrontier { discs })
    }
}
