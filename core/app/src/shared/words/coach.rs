//! The coach's facts, in words.

use reversi_coach::{Grade, Reason, Verdict, merits};
use reversi_engine::ScoredMove;
use reversi_rules::{Position, Square};

use super::signed;
use crate::text::{Text, t};

/// The first `most` reasons, a sentence each.
pub(crate) fn reasons(text: &Text, reasons: &[Reason], most: usize) -> String {
    text.sentences(reasons.iter().take(most).map(|&why| reason(text, why)))
}

fn value(text: &Text, score: f32, exact: bool) -> String {
    let id = if exact {
        "value-exact"
    } else {
        "value-estimate"
    };
    t!(text, id, value = signed(score))
}

/// A move's reasons, then its value unless an exact count among them has just given it.
pub(crate) fn judgement(text: &Text, why: &[Reason], score: f32, exact: bool) -> String {
    let counted = why.iter().any(|reason| reason.is_exact_count());
    let value = (!counted).then(|| value(text, score, exact));
    text.sentences([reasons(text, why, 3)].into_iter().chain(value))
}

pub(crate) fn reason(text: &Text, reason: Reason) -> String {
    let at = |id: &str, corner: Square| t!(text, id, corner = corner.to_string());
    let on = |id: &str, square: Square| t!(text, id, square = square.to_string());
    match reason {
        Reason::OnlyMove => t!(text, "reason-only-move"),
        Reason::WinsByExactCount { discs } => t!(text, "reason-wins", discs = discs),
        Reason::DrawsByExactCount => t!(text, "reason-draws"),
        Reason::TakesCorner { .. } => t!(text, "reason-takes-corner"),
        Reason::ForcesPass => t!(text, "reason-forces-pass"),
        Reason::LeavesFewMoves { moves } => t!(text, "reason-few-moves", moves = moves),
        Reason::Quiet => t!(text, "reason-quiet"),
        Reason::LosesByExactCount { discs } => t!(text, "reason-loses", discs = discs),
        Reason::OnlyDraws => t!(text, "reason-only-draws"),
        Reason::GivesUpCorner { corner } => at("reason-gives-corner", corner),
        Reason::MissesCorner { corner } => at("reason-misses-corner", corner),
        Reason::BesideEmptyCorner { corner, .. } => at("reason-beside-corner", corner),
        Reason::BuildsWall { discs } => t!(text, "reason-wall", discs = discs),
        Reason::LeavesManyMoves { moves, instead_of } => {
            t!(text, "reason-many-moves", moves = moves, fewer = instead_of)
        }
        Reason::WinsCorner { corner, ahead } => t!(
            text,
            "reason-wins-corner",
            corner = corner.to_string(),
            ahead = ahead
        ),
        Reason::GuardsCorner { corner } => at("reason-guards-corner", corner),
        Reason::LeavesNoSafeMove => t!(text, "reason-no-safe-reply"),
        Reason::Wedges => t!(text, "reason-wedges"),
        Reason::GainsStableDiscs { discs } => t!(text, "reason-gains-stable", discs = discs),
        Reason::KeepsParity { squares } => t!(text, "reason-keeps-parity", squares = squares),
        Reason::TakesQuietSquare => t!(text, "reason-takes-quiet"),
        Reason::DeniesAccess { square } => on("reason-denies-access", square),
        Reason::GainsAccess { square } => on("reason-gains-access", square),
        Reason::LeavesFewestMoves { moves } => t!(text, "reason-fewest-moves", moves = moves),
        Reason::KeepsMostMoves { moves } => t!(text, "reason-keeps-most-moves", moves = moves),
        Reason::LeavesNoQuietMove => t!(text, "reason-no-quiet-reply"),
        Reason::SmallestFrontier { discs } => t!(text, "reason-smallest-frontier", discs = discs),
        Reason::LosesCorner { corner, ahead } => t!(
            text,
            "reason-loses-corner",
            corner = corner.to_string(),
            ahead = ahead
        ),
        Reason::MissesLaterCorner { corner } => at("reason-misses-later-corner", corner),
        Reason::RunsOutOfMoves => t!(text, "reason-runs-out"),
        Reason::RunsOutOfSafeMoves => t!(text, "reason-runs-out-of-safe"),
        Reason::AllowsWedge { square } => on("reason-allows-wedge", square),
        Reason::UnbalancedEdge { corner } => at("reason-unbalanced-edge", corner),
        Reason::LosesParity { square, .. } => on("reason-loses-parity", square),
        Reason::WastesTempo { square } => on("reason-wastes-tempo", square),
        Reason::LosesSquare { square } => on("reason-loses-square", square),
        Reason::GivesQuietMove { square } => on("reason-gives-quiet", square),
        Reason::MissesAccess { square } => on("reason-misses-access", square),
        Reason::GivesStableDiscs {
            ahead,
            discs,
            instead_of,
        } => t!(
            text,
            "reason-gives-stable",
            ahead = ahead,
            discs = discs,
            instead = instead_of
        ),
        Reason::MissesStableDiscs {
            ahead,
            discs,
            instead_of,
        } => t!(
            text,
            "reason-misses-stable",
            ahead = ahead,
            discs = discs,
            instead = instead_of
        ),
        Reason::KeepsFewMoves {
            reply,
            moves,
            instead_of,
        } => t!(
            text,
            "reason-keeps-few-moves",
            reply = reply.to_string(),
            moves = moves,
            instead = instead_of
        ),
        Reason::KeepsFewMovesLater {
            ahead,
            moves,
            instead_of,
        } => t!(
            text,
            "reason-keeps-few-later",
            ahead = ahead,
            moves = moves,
            instead = instead_of
        ),
        Reason::LeavesManyMovesLater {
            ahead,
            moves,
            instead_of,
        } => t!(
            text,
            "reason-many-moves-later",
            ahead = ahead,
            moves = moves,
            instead = instead_of
        ),
        Reason::FlipsFrontier { discs, instead_of } => t!(
            text,
            "reason-flips-frontier",
            discs = discs,
            instead = instead_of
        ),
    }
}

/// The hinted move with the most telling reason on the board; a number only where there is none.
pub(crate) fn hint(text: &Text, position: Position, hint: &ScoredMove) -> String {
    let merits = merits(position, hint).into_iter();
    let why = match merits.min_by_key(|why| why.is_exact_count()) {
        Some(why) => reason(text, why),
        None => value(text, hint.score, hint.exact),
    };
    text.sentences([t!(text, "hint-move", square = hint.square.to_string()), why])
}

pub(crate) fn grade(text: &Text, verdict: &Verdict) -> String {
    let id = match verdict.grade() {
        _ if verdict.forced => "grade-forced",
        Grade::Best => "grade-best",
        Grade::Good => "grade-good",
        Grade::Inaccuracy => "grade-inaccuracy",
        Grade::Mistake => "grade-mistake",
        Grade::Blunder => "grade-blunder",
    };
    t!(text, id)
}

/// The discs that a move lost: whole when proved, and to a tenth behind `≈` when estimated.
pub(crate) fn loss(text: &Text, verdict: &Verdict) -> String {
    let tenths = (verdict.loss() * 10.0).round() as u32;
    if verdict.exact {
        return (tenths / 10).to_string();
    }
    t!(
        text,
        "loss-estimate",
        whole = tenths / 10,
        tenth = tenths % 10
    )
}
