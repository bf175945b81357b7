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
    let counted = why.iter().any(|reason| {
        matches!(
            reason,
            Reason::WinsByExactCount { .. }
                | Reason::LosesByExactCount { .. }
                | Reason::DrawsByExactCount
                | Reason::OnlyDraws
        )
    });
    let value = (!counted).then(|| value(text, score, exact));
    text.sentences([reasons(text, why, 3)].into_iter().chain(value))
}

pub(crate) fn reason(text: &Text, reason: Reason) -> String {
    let at = |id: &str, corner: Square| t!(text, id, corner = corner.to_string());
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
    }
}

/// The hinted move with its most telling reason or, where none applies, its value alone.
pub(crate) fn hint(text: &Text, position: Position, hint: &ScoredMove) -> String {
    let why = match merits(position, hint).first() {
        Some(&why) => reason(text, why),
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
