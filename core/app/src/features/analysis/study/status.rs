//! The words under the board.

use reversi_coach::Verdict;
use reversi_model::SavedGame;
use reversi_rules::{Ply, Square};

use super::{Study, moment::is_error, openings::is_opening};
use crate::{
    shared::{reasons::explain, words},
    text::{Text, t},
};

/// How many moves of a line are worth reading.
const LINE_SHOWN: usize = 8;
/// How much of a note fits under the board. The move list has it whole.
const NOTE_CHARS: usize = 90;

impl Study {
    /// The game as it stands on the board.
    pub(super) fn on_board(&self) -> SavedGame {
        let mut saved = self.saved.clone();
        saved.game = self.board.game().clone();
        saved
    }

    /// The game's own move that led to the position on the board, with its verdict.
    pub(super) fn last_judged(&self) -> Option<(Ply, &Verdict)> {
        let (index, ply) = self.board.game().plies().enumerate().last()?;
        Some((ply, self.review.verdict(index)?)).filter(|_| !self.is_off_the_game())
    }
}

pub(super) fn written(line: &[Square]) -> String {
    words::spaced(&line[..line.len().min(LINE_SHOWN)])
}

pub(super) fn brief(note: &str) -> String {
    let note = words::plain_text(note).replace('\n', " ");
    let cut = note.char_indices().nth(NOTE_CHARS);
    cut.map_or(note.clone(), |(end, _)| format!("{}…", &note[..end]))
}

/// The status and its detail.
pub(super) fn describe(text: &Text, study: &Study) -> (String, String) {
    let (game, whole) = (study.board.game(), &study.saved);
    if let Some((heading, why)) = study.moment.as_ref().map(|it| it.card(text, study)) {
        return (heading, why.sentence);
    }
    let result = whole.game.result().map(|it| words::result(text, whole, it));
    let mut outcome = result.or_else(|| words::outcome(text, whole));
    if study.review.leads_to_moments {
        let outcome = outcome.unwrap_or_else(|| t!(text, "history-unfinished"));
        return (outcome, t!(text, "review-running"));
    } else if (study.review.complete()).is_some_and(|it| it.turning_point().is_none()) {
        outcome = outcome.map(|it| format!("{it}\n{}", t!(text, "review-no-turn")));
    }
    let note = brief(study.board.tree().note(game.moves()));
    let note = (!note.is_empty()).then(|| t!(text, "study-quoted", note));
    let ending = outcome.filter(|_| game.moves() == whole.game.line());
    let remark = ending.or_else(|| remark(text, study));
    let detail = Vec::from_iter(note.into_iter().chain(remark).chain(values(text, study)));
    (status(text, study), detail.join("\n"))
}

/// The game's last move with its grade, or elsewhere how things stand.
fn status(text: &Text, study: &Study) -> String {
    let (game, has_moves) = (study.board.game(), !study.saved.game.line().is_empty());
    let side = game.position().side().name();
    let status = match game.result() {
        Some(score) => words::result(text, &study.on_board(), score),
        None => t!(text, "status-side-move", side),
    };
    match game.plies().enumerate().last().filter(|_| has_moves) {
        None => status,
        Some(_) if study.is_off_the_game() => t!(text, "study-in-variation", status),
        Some((index, ply)) => graded(text, study, index, ply),
    }
}

pub(super) fn move_name(text: &Text, index: usize, ply: Ply) -> String {
    let (number, side, square) = (index + 1, ply.side().name(), ply.square.to_string());
    t!(text, "replay-move", number, side, square)
}

/// One of the game's own moves, with its grade if it has one.
pub(super) fn graded(text: &Text, study: &Study, index: usize, ply: Ply) -> String {
    let played = move_name(text, index, ply);
    let dealt = (index < study.saved.dealt.into()).then(|| t!(text, "grade-dealt"));
    match dealt.or_else(|| Some(words::grade(text, study.review.verdict(index)?))) {
        Some(grade) => t!(text, "review-graded", played, grade),
        None => played,
    }
}

/// What is worth saying of the last move. With values on, their own lines take the reason's room.
fn remark(text: &Text, study: &Study) -> Option<String> {
    let game = study.board.game();
    if let Some((ply, verdict)) = study.last_judged() {
        let (square, discs) = (verdict.best.to_string(), verdict.loss().round());
        let why = explain(text, ply.before, verdict).sentence;
        if is_error(verdict) && study.values {
            let loss = words::loss(text, verdict);
            return Some(t!(text, "review-better", square, loss));
        } else if is_error(verdict) {
            return Some(text.sentences([why, t!(text, "review-better-discs", square, discs)]));
        } else if !study.values && verdict.played == verdict.best && verdict.merit().is_some() {
            return Some(why);
        }
    }
    let is_dealt = (1..=study.saved.dealt.into()).contains(&game.moves().len());
    let dealt = (is_dealt && !study.is_off_the_game()).then(|| t!(text, "review-dealt"));
    let passed = (game.passed()).map(|side| t!(text, "detail-no-move", side = side.name()));
    let is_opening = !study.values && is_opening(game.position());
    let opening = reversi_coach::opening_name(game).filter(|_| is_opening);
    (dealt.or(passed)).or(opening.map(|name| t!(text, "detail-opening", name)))
}

/// How far the values can be trusted, and the play that the best one expects.
fn values(text: &Text, study: &Study) -> Option<String> {
    let analysis = study.board.values().filter(|_| study.values)?;
    let trust = match analysis.exact {
        true => t!(text, "study-exact"),
        false => t!(text, "study-depth", depth = analysis.depth),
    };
    let line = written(&analysis.moves.first()?.line);
    Some(format!("{trust}\n{}", t!(text, "review-line", line)))
}
