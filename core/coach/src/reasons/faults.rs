//! What is true of a move and not of the better one, and how each such fault can be tested.
//!
//! A test can pass for something that is not the cause, so these are never suspects:
//!
//! - A corner that the better line loses too, unless this move newly opens it or is diagonally beside it.
//! - Stable discs, a quiet reply, an opened square or an edge exchange that the better line concedes too.
//! - A corner won or lost "next turn" only because the move between opens it, when another would not.
//! - A last move on an edge that is flipped within four moves, or a spare move that is not safe.
//! - A reply that the better move makes flip only one more disc.

use reversi_engine::ScoredMove;
use reversi_rules::{Position, Side, Square, SquareSet};

use super::{NEARLY_FULL, Reason, line::Line, trial::Test};
use crate::features::{Move, edge_of, region, stable};

/// How many more replies than the better move a mistake must leave for that to be its fault.
const EXTRA_MOVES: u8 = 3;
/// With this many more, the number says more than any one of them.
const FLOOD: u8 = 5;
/// How many more discs one move must flip than another for a player to see it.
const EXTRA_FLIPS: u8 = 2;
/// The shortest line of frontier discs that is a wall.
const WALL: u8 = 4;
/// The smallest difference in stable discs that is a fault.
const STABLE_DISCS: u8 = 4;
/// The largest region in which a player can count who moves last.
const REGION: u8 = 5;
/// With more empty squares than this, a game is still about walls and quiet moves.
const MIDGAME: u8 = 18;
/// How many moves ahead a corner that is on offer counts as taken.
const SOON: usize = 5;
/// A corner that the other line settles within this many moves is only a matter of time.
const LATER: usize = 9;

/// A fault that is true, with its tests. It is the reason if any of them passes.
pub struct Suspect {
    pub reason: Reason,
    pub tests: Vec<Test>,
}

fn suspect(reason: Reason, tests: impl Into<Vec<Test>>) -> Option<Suspect> {
    let tests = tests.into();
    Some(Suspect { reason, tests })
}

/// Two moves from one position, and the line of each.
pub struct Choice {
    before: Position,
    mover: Side,
    pub opponent: Side,
    pub played: Move,
    pub best: Move,
    bad: Line,
    good: Line,
}

impl Choice {
    pub fn new(before: Position, played: &ScoredMove, best: &ScoredMove) -> Option<Self> {
        let (bad, good) = (Line::new(before, played)?, Line::new(before, best)?);
        (played.square != best.square).then(|| Self {
            before,
            mover: before.side(),
            opponent: !before.side(),
            played: bad.first(),
            best: good.first(),
            bad,
            good,
        })
    }

    /// The plainest first.
    pub fn suspects(&self) -> impl Iterator<Item = Suspect> {
        let faults: [fn(&Self) -> Option<Suspect>; _] = [
            Self::gives_up_corner,
            Self::misses_corner,
            Self::loses_corner,
            Self::allows_wedge,
            Self::beside_empty_corner,
            Self::loses_square,
            Self::misses_later_corner,
            |it| it.wrong_order(2),
            Self::breaks_wall,
            Self::loses_tempo,
            Self::gives_stable_discs,
            Self::misses_stable_discs,
            |it| it.leaves_many_moves(FLOOD),
            Self::gives_quiet_move,
            |it| it.opens_square(1),
            Self::leaves_access,
            Self::loses_access,
            |it| it.loses_parity(false),
            Self::wastes_tempo,
            Self::misses_quiet_move,
            Self::leaves_easy_move,
            Self::builds_wall,
            Self::misses_access,
            Self::flips_frontier,
            |it| it.leaves_many_moves(EXTRA_MOVES),
            |it| it.opens_square(3),
            |it| it.wrong_order(4),
            |it| it.loses_parity(true),
        ];
        faults.into_iter().filter_map(|fault| fault(self))
    }

    fn is_open(&self) -> bool {
        self.before.empty().len() > NEARLY_FULL
    }

    fn reply(&self) -> Option<Move> {
        self.bad.in_turn(1)
    }

    /// The reply, unless the better line has the same two moves running, and so pays for them too.
    fn own_reply(&self) -> Option<Move> {
        let reply = self.reply()?;
        let later = self.good.when(self.mover, self.played.square);
        let answer = later.and_then(|ahead| self.good.moves().get(ahead + 1));
        let is_same = |it: &Move| it.square == reply.square && it.before.side() == self.opponent;
        (!answer.is_some_and(is_same)).then_some(reply)
    }

    /// Whether a disc that is then played on this edge square is soon flipped.
    fn is_recaptured(&self, square: Square) -> bool {
        let then = self.bad.moves().iter().skip_while(|it| it.square != square);
        SquareSet::EDGES.contains(square) && then.take(SOON).any(|it| it.flips().contains(square))
    }

    /// Whether the frontier still says more than the count.
    fn is_midgame(&self) -> bool {
        self.before.empty().len() > MIDGAME
    }
}

/// Corners and edges.
impl Choice {
    /// Whether the opponent takes this corner after the better move too, within so many moves.
    fn loses_anyway(&self, corner: Square, within: usize) -> bool {
        let when = self.good.when(self.opponent, corner);
        when.is_some_and(|ahead| ahead <= within)
    }

    fn gives_up_corner(&self) -> Option<Suspect> {
        let given = self.played.corners_offered() & !self.best.corners_offered();
        let mut replies = self.bad.by(self.opponent);
        let (ahead, taking) = replies.find(|(_, step)| step.takes_corner())?;
        let corner = taking.square;
        if !given.contains(corner) || corner == self.best.square || self.loses_anyway(corner, SOON)
        {
            return None;
        }
        let is_old = self.before.pass().moves().contains(corner);
        if is_old && self.loses_anyway(corner, usize::MAX) {
            return None;
        }
        let mut tests = vec![Test::Forbid(corner.into())];
        // With the board still open, the opponent need not hurry to a corner that is lost for good.
        if ahead <= SOON || self.is_midgame() && !self.loses_anyway(corner, usize::MAX) {
            tests.push(Test::Settle(corner, self.opponent));
        }
        suspect(Reason::GivesUpCorner { corner }, tests)
    }

    fn misses_corner(&self) -> Option<Suspect> {
        let corner = self.best.square;
        let is_only_put_off = self.bad.when(self.mover, corner).is_some();
        if !self.best.takes_corner() || self.played.takes_corner() || is_only_put_off {
            return None;
        }
        let test = Test::Settle(corner, self.mover);
        suspect(Reason::MissesCorner { corner }, [test])
    }

    fn loses_corner(&self) -> Option<Suspect> {
        let (reply, taking) = (self.reply()?, self.bad.in_turn(3)?);
        let corner = taking.square;
        let is_new = !self.played.after.moves().contains(corner) && !reply.takes_corner();
        let is_lost = !self.loses_anyway(corner, usize::MAX);
        if !(taking.takes_corner() && is_new && is_lost) || self.bad.volunteers(corner) {
            return None;
        }
        let reason = Reason::LosesCorner {
            corner,
            reply: reply.square,
        };
        suspect(reason, [Test::Settle(corner, self.opponent)])
    }

    fn beside_empty_corner(&self) -> Option<Suspect> {
        let corner = self.played.empty_corner_beside()?;
        let diagonal = !SquareSet::EDGES.contains(self.played.square);
        let is_risk = match self.bad.when(self.opponent, corner) {
            Some(ahead) => ahead <= SOON || diagonal && self.is_midgame(),
            None => diagonal && self.is_midgame(),
        };
        // An edge square is to blame only if nothing else loses the corner.
        let is_lost_otherwise =
            self.loses_anyway(corner, usize::MAX) || self.bad.volunteers(corner);
        let is_avoidable = self.best.empty_corner_beside().is_none()
            && !self.loses_anyway(corner, LATER)
            && (diagonal || !is_lost_otherwise);
        if !is_risk || !is_avoidable || self.bad.when(self.mover, corner).is_some() {
            return None;
        }
        let tests = Side::ALL.map(|side| Test::Settle(corner, side));
        suspect(Reason::BesideEmptyCorner { corner, diagonal }, tests)
    }

    fn misses_later_corner(&self) -> Option<Suspect> {
        let corner = self.good.in_turn(2).filter(|it| it.takes_corner())?.square;
        let is_missed = self
            .bad
            .when(self.mover, corner)
            .is_none_or(|it| it > LATER);
        if !is_missed || self.before.moves().contains(corner) || self.good.volunteers(corner) {
            return None;
        }
        let test = Test::Settle(corner, self.mover);
        suspect(Reason::MissesLaterCorner { corner }, [test])
    }

    fn allows_wedge(&self) -> Option<Suspect> {
        let square = self.reply().filter(|reply| reply.is_wedge())?.square;
        if Move::new(self.best.after, square).is_some_and(Move::is_wedge) {
            return None;
        }
        let test = Test::Forbid(square.into());
        suspect(Reason::AllowsWedge { square }, [test])
    }

    /// Whether the reply makes many discs stable without taking a corner, and the opponent soon has
    /// nearly all of them after the better move too.
    fn is_secured_anyway(&self, reply: Move) -> bool {
        let (gain, moves) = (reply.stable_gain(), self.good.moves());
        let anyway = stable(moves[LATER.min(moves.len() - 1)].after, self.opponent);
        !reply.takes_corner()
            && gain.len() >= STABLE_DISCS
            && 4 * (gain & !anyway).len() <= gain.len()
    }

    fn gives_stable_discs(&self) -> Option<Suspect> {
        let reply = self.own_reply().filter(|&it| !self.is_secured_anyway(it))?;
        let (square, discs) = (reply.square, reply.stable_gain().len());
        let anyway = Move::all(self.best.after).map(|it| it.stable_gain().len());
        if discs < anyway.max().unwrap_or(0) + STABLE_DISCS || square == self.best.square {
            return None;
        }
        let test = Test::Forbid(square.into());
        suspect(Reason::GivesStableDiscs { square, discs }, [test])
    }

    fn misses_stable_discs(&self) -> Option<Suspect> {
        let gain = self.best.stable_gain();
        let end = self.bad.moves().last()?.after;
        let lost = gain & end.discs(self.opponent);
        let discs = gain.len();
        if discs < self.played.stable_gain().len() + STABLE_DISCS || lost.len() < 3 {
            return None;
        }
        let gains_less =
            move |line: &Line| line.first().stable_gain().len() + STABLE_DISCS <= discs;
        let test = Test::Compare(Box::new(gains_less));
        suspect(Reason::MissesStableDiscs { discs }, [test])
    }
}

/// Key squares and access.
impl Choice {
    fn loses_square(&self) -> Option<Suspect> {
        let square = self.best.square;
        self.reply().filter(|reply| reply.square == square)?;
        // A square that only this move opens is no race, unless the mover needs it.
        let is_contested = self.before.pass().moves().contains(square);
        let loses_it = move |line: &Line| line.in_turn(1).is_some_and(|it| it.square == square);
        let mut tests = vec![Test::Compare(Box::new(loses_it)), Test::Race(square)];
        tests.extend(is_contested.then_some(Test::Forbid(square.into())));
        suspect(Reason::LosesSquare { square }, tests)
    }

    fn gives_quiet_move(&self) -> Option<Suspect> {
        let is_quiet = |reply: &Move| reply.is_quiet() && reply.is_safe() && !reply.takes_corner();
        let square = self.own_reply().filter(is_quiet)?.square;
        let anyway = Move::new(self.best.after, square).filter(is_quiet);
        let already = Move::new(self.before.pass(), square).filter(is_quiet);
        if anyway.or(already).is_some() || square == self.best.square || !self.is_open() {
            return None;
        }
        let test = Test::Forbid(square.into());
        suspect(Reason::GivesQuietMove { square }, [test])
    }

    fn leaves_easy_move(&self) -> Option<Suspect> {
        let reply = self.reply()?;
        let square = reply.square;
        let spoilt = Move::new(self.best.after, square)?;
        let is_spoilt = move |it: Move| {
            it.outside_flips().len() > reply.outside_flips().len()
                && it.flips().len() >= reply.flips().len() + EXTRA_FLIPS
        };
        if !is_spoilt(spoilt) || !self.is_open() {
            return None;
        }
        let leaves_it = move |line: &Line| {
            Move::new(line.first().after, square).is_some_and(|it| !is_spoilt(it))
        };
        let tests = [
            Test::Forbid(square.into()),
            Test::Compare(Box::new(leaves_it)),
        ];
        suspect(Reason::LeavesEasyMove { square }, tests)
    }

    fn opens_square(&self, ahead: usize) -> Option<Suspect> {
        let anyway = self.best.after.moves() | SquareSet::CORNERS;
        let opened = self.played.new_replies() & !anyway;
        let square = self
            .bad
            .in_turn(ahead)
            .filter(|it| opened.contains(it.square))?
            .square;
        if ahead == 1 && self.own_reply().is_none_or(|it| self.is_secured_anyway(it)) {
            return None;
        }
        // A move that is soon right, and whose answer does not last, was only early.
        let later = self.good.when(self.mover, self.played.square);
        if self.is_recaptured(square) && later.is_some_and(|it| it < SOON) {
            return None;
        }
        let way = self.played.way_to(square);
        let disc = way.iter().min_by_key(|disc| disc.distance(square))?;
        let mut tests = vec![Test::Forbid(square.into())];
        // The move may be one that the opponent can keep for later, so its way is closed for good.
        let can_close = self.is_open() && !way.contains(self.played.square);
        tests.extend(can_close.then_some(Test::Unflip([way, SquareSet::EMPTY])));
        suspect(Reason::OpensSquare { square, disc }, tests)
    }

    fn loses_access(&self) -> Option<Suspect> {
        let (answer, square) = (self.reply()?, self.best.square);
        let shut = answer.after.empty() & !answer.after.moves();
        if !(shut & self.played.after.pass().moves()).contains(square) {
            return None;
        }
        let reply = answer.square;
        let loses_it = move |line: &Line| {
            let shuts = |it: Move| !it.after.moves().contains(square);
            line.first().square != square && line.in_turn(1).is_some_and(shuts)
        };
        let tests = [
            Test::Forbid(reply.into()),
            Test::Race(reply),
            Test::Compare(Box::new(loses_it)),
        ];
        suspect(Reason::LosesAccess { square, reply }, tests)
    }

    fn leaves_access(&self) -> Option<Suspect> {
        let square = self.reply()?.square;
        let shut = self.before.pass().moves() & self.best.after.empty() & !self.best.after.moves();
        if !shut.contains(square) {
            return None;
        }
        let leaves_it = move |line: &Line| line.first().after.moves().contains(square);
        let tests = [
            Test::Forbid(square.into()),
            Test::Compare(Box::new(leaves_it)),
        ];
        suspect(Reason::LeavesAccess { square }, tests)
    }

    fn misses_access(&self) -> Option<Suspect> {
        let next = self.good.in_turn(2)?;
        let square = next.square;
        let opened = self.best.after.pass().moves() & !self.before.moves();
        let after_reply = self.reply()?.after;
        let is_shut = (after_reply.empty() & !after_reply.moves()).contains(square);
        if !opened.contains(square) || !is_shut {
            return None;
        }
        let test = Test::Withhold(next.before, square);
        suspect(Reason::MissesAccess { square }, [test])
    }
}

/// Tempo, order and parity.
impl Choice {
    fn wrong_order(&self, ahead: usize) -> Option<Suspect> {
        let later = self.good.in_turn(ahead)?;
        let square = self.best.square;
        // Near the end, every move is played soon in any line.
        if later.square != self.played.square || ahead > 2 && !self.is_open() {
            return None;
        }
        let reply = self.reply()?.square;
        suspect(Reason::WrongOrder { square, reply }, [Test::Confirm])
    }

    fn wastes_tempo(&self) -> Option<Suspect> {
        let (spare, square) = (self.played.square, self.best.square);
        let ahead = self.good.when(self.mover, spare).filter(|&it| it > 2)?;
        // Until then it is there for the mover on every turn, and never for the opponent.
        let keeps =
            |step: &Move| step.before.moves().contains(spare) == (step.before.side() == self.mover);
        let is_free = self.played.new_replies().is_empty() && self.is_open();
        // A move that risks a corner is no spare one.
        let is_free = is_free && self.played.is_safe();
        if !self.good.moves()[..ahead].iter().all(keeps) || !(is_free || self.played.takes_corner())
        {
            return None;
        }
        suspect(Reason::WastesTempo { square }, [Test::Confirm])
    }

    /// The opponent has the last word in an exchange along the edge that the move begins.
    fn loses_tempo(&self) -> Option<Suspect> {
        let edge = edge_of(self.played.square) & !SquareSet::CORNERS;
        let exchange = (0..).map_while(|ahead| self.bad.in_turn(ahead));
        let last = exchange.take_while(|it| edge.contains(it.square)).last()?;
        if last.before.side() != self.opponent || !self.is_open() {
            return None;
        }
        let square = last.square;
        if self.is_recaptured(square) {
            return None;
        }
        let test = Test::Tempo(self.own_reply()?.square, last.after);
        suspect(Reason::LosesTempo { square }, [test])
    }

    /// On a nearly full board the two lines show it `by_themselves`, though no other move shares it.
    fn loses_parity(&self, by_themselves: bool) -> Option<Suspect> {
        let opponent = self.opponent;
        [self.played, self.best].into_iter().find_map(|step| {
            let region = region(self.before, step.square);
            let (last, instead) = (self.bad.last_in(region)?, self.good.last_in(region)?);
            let is_lost = last.before.side() == opponent && instead.before.side() == self.mover;
            if !is_lost || !(2..=REGION).contains(&region.len()) {
                return None;
            }
            let reason = Reason::LosesParity {
                square: last.square,
                squares: region.len(),
            };
            if by_themselves {
                return suspect(reason, [Test::Confirm]).filter(|_| !self.is_open());
            }
            let ends_there = move |line: &Line| {
                let last = line.last_in(region);
                last.is_some_and(|last| last.before.side() == opponent)
            };
            suspect(reason, [Test::Compare(Box::new(ends_there))])
        })
    }
}

/// Walls and mobility.
impl Choice {
    /// Takes back each move's flips of discs that touch an empty square.
    fn unflip_frontier(&self) -> Test {
        Test::Unflip([self.played, self.best].map(Move::outside_flips))
    }

    /// The tests of flipping at least this many frontier discs.
    fn tests_of_flips(&self, discs: u8) -> Vec<Test> {
        let is_loud = move |line: &Line| line.first().outside_flips().len() >= discs;
        vec![self.unflip_frontier(), Test::Compare(Box::new(is_loud))]
    }

    fn breaks_wall(&self) -> Option<Suspect> {
        let breach = self.played.breach();
        let opened = self.played.new_replies() & !self.best.after.moves();
        let through = |&square: &Square| !(self.played.way_to(square) & breach).is_empty();
        let opened: SquareSet = opened.iter().filter(through).collect();
        let is_worse = self.played.new_replies().len() > self.best.new_replies().len();
        let mut replies = [1, 3]
            .into_iter()
            .filter_map(|ahead| self.bad.in_turn(ahead));
        let is_used = replies.any(|it| opened.contains(it.square));
        if opened.len() < 2
            || !is_worse
            || !is_used
            || !self.best.breach().is_empty()
            || !self.is_open()
        {
            return None;
        }
        let reason = Reason::BreaksWall {
            moves: opened.len(),
        };
        let unflip = Test::Unflip([breach, SquareSet::EMPTY]);
        suspect(reason, [Test::Forbid(opened), unflip])
    }

    fn builds_wall(&self) -> Option<Suspect> {
        let discs = self.played.wall();
        let is_worse = discs > self.best.wall()
            && self.played.frontier().len() >= self.best.frontier().len() + 2;
        if discs < WALL || !is_worse || !self.costs_moves() {
            return None;
        }
        suspect(Reason::BuildsWall { discs }, [self.unflip_frontier()])
    }

    /// Whether the move leaves the opponent more choice, or the mover less, than the better one.
    fn costs_moves(&self) -> bool {
        let lead =
            |step: Move| i16::from(step.after.pass().moves().len()) - i16::from(step.replies());
        self.is_midgame() && lead(self.played) < lead(self.best)
    }

    fn misses_quiet_move(&self) -> Option<Suspect> {
        if !self.best.is_quiet() || self.played.is_quiet() || !self.costs_moves() {
            return None;
        }
        let square = self.best.square;
        suspect(Reason::MissesQuietMove { square }, self.tests_of_flips(1))
    }

    fn flips_frontier(&self) -> Option<Suspect> {
        let [discs, instead_of] = [self.played, self.best].map(|step| step.outside_flips().len());
        if discs < instead_of + EXTRA_FLIPS || !self.is_midgame() {
            return None;
        }
        let reason = Reason::FlipsFrontier { discs, instead_of };
        suspect(reason, self.tests_of_flips(instead_of + EXTRA_FLIPS))
    }

    fn leaves_many_moves(&self, extra: u8) -> Option<Suspect> {
        let (moves, instead_of) = (self.played.replies(), self.best.replies());
        if moves < instead_of + extra {
            return None;
        }
        let extra = self.played.after.moves() & !self.best.after.moves();
        let leaves_many = move |line: &Line| line.first().replies() >= instead_of + EXTRA_MOVES;
        let tests = [Test::Forbid(extra), Test::Compare(Box::new(leaves_many))];
        suspect(Reason::LeavesManyMoves { moves, instead_of }, tests)
    }
}
