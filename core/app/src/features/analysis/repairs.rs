//! The likely ways to mend a score sheet, each shown on a board before it is taken.

use reversi_notation::{Repair, Slip, margin_in};
use reversi_rules::{Game, Position, Square};

use crate::{
    board::{Board, Picture, Policy},
    profile::ScoreSheet,
    screen::Mark,
    shared::{Context, words},
    text::{Text, t},
};

pub(super) fn of(sheet: &ScoreSheet) -> Vec<Repair> {
    reversi_notation::repairs(sheet.start, &sheet.moves, margin_in(&sheet.score))
}

pub(super) fn name(square: Option<Square>) -> String {
    square.map_or_else(|| "??".into(), String::from)
}

fn game(start: Position, repair: &Repair) -> Game {
    Game::while_legal(start, repair.moves.iter().copied())
}

/// What a repair changes, a line for each slip, and how the game then ends.
pub(super) fn describe(text: &Text, start: Position, repair: &Repair) -> (String, String) {
    let slips = repair.slips.iter().map(|&slip| {
        let number = slip.at() + 1;
        match slip {
            Slip::WrongSquare {
                written, played, ..
            } => {
                t!(
                    text,
                    "slip-square",
                    number,
                    played = played.to_string(),
                    written = name(written)
                )
            }
            Slip::Swapped { with, .. } => t!(text, "slip-swapped", number, other = with + 1),
            Slip::LeftOut { played, .. } => {
                t!(text, "slip-missing", number, played = played.to_string())
            }
            Slip::Extra { written, .. } => t!(text, "slip-extra", number, written = name(written)),
        }
    });
    let outcome = match game(start, repair).result() {
        Some(score) => t!(
            text,
            "repair-ends",
            score = words::score(score.dark, score.light)
        ),
        None => t!(text, "repair-legal"),
    };
    (Vec::from_iter(slips).join("\n"), outcome)
}

/// One of the repairs, on a board that stands before its first change.
pub(super) struct Preview {
    pub index: usize,
    pub board: Board,
}

impl Preview {
    pub fn of(cx: &mut Context, start: Position, repairs: &[Repair], index: usize) -> Option<Self> {
        let repair = repairs.get(index)?;
        let mut game = game(start, repair);
        game.go_to(repair.slips.first()?.at());
        let board = Board::new(cx, game, Policy::asking(false));
        Some(Self { index, board })
    }

    /// A cross on what was written and a ring on what was played, among the numbers of the moves.
    pub fn picture<'a>(&'a self, cx: &Context, sheet: &ScoreSheet) -> Picture<'a> {
        let (game, picture) = (
            self.board.game(),
            Picture::of(cx, &self.board).numbered_if(true),
        );
        let at = game.moves().len();
        let written = sheet.moves.get(at).copied().flatten();
        let picture = picture.mark(Mark::Hint, game.line().get(at).copied());
        picture.marks(&Vec::from_iter(written.map(|it| (it, Mark::Wrong))))
    }
}
