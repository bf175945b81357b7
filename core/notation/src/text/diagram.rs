//! Finds positions in plain text, on one line or drawn over eight.

use reversi_rules::{Position, Side};

use crate::{
    ReadError,
    board::{self, Board},
    tokens::{count_squares, is_only_moves},
};

/// A row with one square missing is still a row, so that the error can count the squares.
const SHORTEST_ROW: usize = 7;
/// A line with this many squares is a whole position, and no row of a larger drawing.
const SHORTEST_BOARD: usize = 48;

/// The rows of a position seen so far.
#[derive(Default)]
pub struct Diagram {
    board: Board,
    /// The side that a line above the drawing gave the turn to.
    announced: Option<Side>,
}

/// What came of a line.
pub struct Step<'a> {
    /// The position that is now complete.
    pub position: Option<Result<Position, ReadError>>,
    /// What is left of the line.
    pub rest: &'a str,
    /// Whether that is for the reader of moves; otherwise it is to be fed again.
    pub is_text: bool,
}

impl Diagram {
    pub fn feed<'a>(&mut self, line: &'a str, game: usize) -> Step<'a> {
        let (before_remark, remark) = line.split_once(';').unwrap_or((line, ""));
        let step = |position: Option<_>, rest: &'a str, is_text| {
            let goes_on = position.is_some() && rest.trim().is_empty() && holds_moves(remark);
            Step {
                position,
                rest: if goes_on { remark } else { rest },
                is_text,
            }
        };
        let row = Row::read(before_remark, Board::default());
        let is_open = self.board.squares > 0;
        if row.board.squares < SHORTEST_ROW {
            let stated = board::side_to_move(before_remark);
            if !is_open {
                self.announced = stated.or(self.announced.filter(|_| count_squares(line) == 0));
                return step(None, line, true);
            }
            let (word, rest) = split_word(before_remark);
            let named = board::side(word);
            let rest = if named.is_some() { rest } else { before_remark };
            // "Black 12 White 10" counts discs.
            let is_alone = |&side: &Side| {
                rest.split_whitespace()
                    .all(|word| board::side(word) != Some(!side))
            };
            let side = stated
                .or(named.filter(is_alone))
                .filter(|_| !self.board.is_decoration());
            let position = self.finish(side, game);
            return match side {
                Some(_) => step(position, rest, true),
                None => step(position, line, false),
            };
        }
        if is_open && row.board.squares >= SHORTEST_BOARD {
            return step(self.finish(None, game), line, false);
        }
        let Row { board, side, rest } = Row::read(before_remark, self.board);
        self.board = board;
        if side.is_some() || row.board.squares >= SHORTEST_BOARD && !rest.is_empty() {
            let position = self.finish(side, game);
            let rest = if position.is_some() { rest } else { line };
            return step(position, rest, true);
        }
        if rest.contains(char::is_alphabetic) {
            // A rule with a title or moves in it.
            return step(self.finish(None, game), line, true);
        }
        step(None, "", true)
    }

    /// Ends the drawing, which may turn out to have been only a rule under a title.
    pub fn finish(
        &mut self,
        side: Option<Side>,
        game: usize,
    ) -> Option<Result<Position, ReadError>> {
        let board = std::mem::take(&mut self.board);
        let stands_as_position = board.squares == 64 && side.is_some();
        if board.is_decoration() && !stands_as_position {
            return None;
        }
        let announced = self.announced.take().filter(|_| board.squares == 64);
        Some(board.position(side.or(announced), game))
    }
}

/// After a position's semicolon, Edax's games have moves, and problem files each move's value.
fn holds_moves(remark: &str) -> bool {
    let remark = remark.trim_end_matches([';', ' ']);
    let first = remark.split([' ', ';', ':']).find(|word| !word.is_empty());
    let has_values = remark.contains([':', '+', ';']);
    !has_values && (is_only_moves(remark) || count_squares(remark) >= 8)
        || first.is_some_and(|word| count_squares(word) > 1 && is_only_moves(word))
}

/// The squares on one line, and the side to move if it follows them.
struct Row<'a> {
    board: Board,
    side: Option<Side>,
    rest: &'a str,
}

impl<'a> Row<'a> {
    fn read(line: &'a str, mut board: Board) -> Self {
        let mut rest = without_label(line);
        let mut spaced_out = true;
        let first_square = board.squares;
        loop {
            let (word, after) = split_word(rest);
            // Where each square stands alone, only the last disc beyond the 64th is the side.
            let is_last = || {
                split_word(after)
                    .0
                    .parse()
                    .ok()
                    .and_then(board::cell)
                    .is_none()
            };
            let may_be_side =
                !spaced_out || board.squares >= 64 && board.squares > first_square && is_last();
            let side = board::side(word).filter(|_| may_be_side);
            if side.is_some() {
                let rest = after;
                return Self { board, side, rest };
            }
            if word.is_empty() || !board.extend(word) {
                return Self { board, side, rest };
            }
            spaced_out &= word.chars().nth(1).is_none();
            rest = after;
        }
    }
}

/// The line without a row's number, or without the words before a whole position.
fn without_label(line: &str) -> &str {
    let mut rest = line;
    while !rest.is_empty() {
        let (word, after) = split_word(rest);
        if word.len() >= SHORTEST_BOARD && Board::default().extend(word) {
            return rest;
        }
        rest = after;
    }
    line.strip_prefix(|c| matches!(c, '1'..='8'))
        .unwrap_or(line)
}

fn split_word(text: &str) -> (&str, &str) {
    let separates = |c: char| c.is_whitespace() || matches!(c, '|' | ',' | '"');
    let text = text.trim_start_matches(separates);
    text.split_once(separates).unwrap_or((text, ""))
}
