//! Positions as 64 characters and a side to move.

use reversi_rules::{Position, Side, SquareSet};

use crate::ReadError;

/// What a character puts on its square, if it is a board's character at all.
pub fn cell(character: char) -> Option<Option<Side>> {
    match character.to_ascii_uppercase() {
        'X' | '*' | 'B' | '●' | '⚫' | '⬤' => Some(Some(Side::Dark)),
        'O' | 'W' | '○' | '◯' | '〇' | '⚪' => Some(Some(Side::Light)),
        '-' | '.' | '_' | '・' | '･' | '·' | '＋' | '┼' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

/// The side that a disc's character or a colour's name stands for.
pub fn side(word: &str) -> Option<Side> {
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    let colour = word.trim_end_matches(['の', '手', '番', '先', '方', '棋', 'で', 'す']);
    if is("black") || is("dark") || matches!(colour, "黒" | "黑") {
        Some(Side::Dark)
    } else if is("white") || is("light") || colour == "白" {
        Some(Side::Light)
    } else {
        cell(word.parse().ok()?)?
    }
}

/// The side that a line such as "White to move", "Turn: X" or 黒番です gives the turn to.
pub fn side_to_move(line: &str) -> Option<Side> {
    let line = Some(line).filter(|line| line.len() < 200)?.to_lowercase();
    // A colour directly before the sign is the mover's, whichever others the sentence names.
    let signs = [
        " to move",
        " to play",
        "'s turn",
        "’s turn",
        "'s move",
        "’s move",
        "番",
        "の番",
        "の手番",
        "先",
        "方先",
        "棋先",
        "方走",
        "方下",
        "棋走",
        "棋下",
        "方行",
        " 차례",
        "차례",
        "의 차례",
        "번",
    ];
    let colours = [
        (Side::Dark, ["black", "dark", "黒", "黑", "흑"]),
        (Side::Light, ["white", "light", "白", "白", "백"]),
    ];
    let stated = colours.into_iter().filter(|(_, names)| {
        let places = names.iter().flat_map(|name| line.split(name).skip(1));
        places
            .into_iter()
            .any(|after| signs.iter().any(|it| after.starts_with(it)))
    });
    let stated = the_only(stated.map(|(side, _)| side));

    let is_about_the_turn = [
        "to move", "to play", "turn", "next", "番", "先", "轮到", "輪到", "次は",
    ];
    let words = line.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let eastern = line.split("").filter(|it| !it.is_ascii());
    let named = the_only(words.chain(eastern).filter_map(side));
    stated.or(named.filter(|_| is_about_the_turn.iter().any(|it| line.contains(it))))
}

fn the_only(mut sides: impl Iterator<Item = Side>) -> Option<Side> {
    sides
        .next()
        .filter(|&first| sides.all(|side| side == first))
}

/// Squares gathered from a1 onwards. It counts beyond 64 so that an error can say how many there are.
#[derive(Clone, Copy, Default)]
pub struct Board {
    dark: u64,
    light: u64,
    pub squares: usize,
    last: Option<Side>,
}

impl Board {
    /// Adds a word's squares, or nothing if any of its characters is not one.
    pub fn extend(&mut self, word: &str) -> bool {
        let mut grown = *self;
        for character in word.chars() {
            let Some(disc) = cell(character) else {
                return false;
            };
            let bit = if grown.squares < 64 {
                1 << grown.squares
            } else {
                0
            };
            match disc {
                Some(Side::Dark) => grown.dark |= bit,
                Some(Side::Light) => grown.light |= bit,
                None => {}
            }
            grown.squares += 1;
            grown.last = disc;
        }
        *self = grown;
        true
    }

    /// Whether this is more likely a line of dashes or stars than an attempt at a position.
    pub fn is_decoration(self) -> bool {
        let counted = self.squares.min(64) as u32;
        self.squares < 32
            || self.dark | self.light == 0
            || self.light == 0 && self.dark.count_ones() == counted
    }

    /// Without a `side`, a 65th character gives it.
    pub fn position(self, side: Option<Side>, game: usize) -> Result<Position, ReadError> {
        let side = match (self.squares, side, self.last) {
            (64, Some(side), _) | (65, None, Some(side)) => side,
            (64, None, _) => return Err(ReadError::MissingSide { game }),
            (squares, ..) => return Err(ReadError::SquareCount { game, squares }),
        };
        position(SquareSet(self.dark), SquareSet(self.light), side, game)
    }
}

pub fn position(
    dark: SquareSet,
    light: SquareSet,
    side: Side,
    game: usize,
) -> Result<Position, ReadError> {
    Position::new(dark, light, side).map_err(|error| ReadError::damaged(game, error))
}

/// Reads a field that holds a position and nothing else.
pub fn parse(text: &str, game: usize) -> Result<Position, ReadError> {
    let text = text.trim();
    let (squares, side) = match text.rsplit_once(char::is_whitespace) {
        Some((squares, last)) if side(last).is_some() => (squares, side(last)),
        _ => (text, None),
    };
    let mut board = Board::default();
    if !squares.split_whitespace().all(|word| board.extend(word)) {
        return Err(ReadError::damaged(game, "the start position is unreadable"));
    }
    board.position(side, game)
}
