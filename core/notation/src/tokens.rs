//! Moves among words, as transcripts and PGN hold them.

use reversi_rules::Square;

use crate::board;

/// Longest first, so that `pass` is not read as `pa` and a remainder.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// Japanese and Chinese put these before a move, with no space: its number's unit and its colour.
const BEFORE_A_MOVE: [char; 9] = ['第', '手', '目', '黒', '黑', '白', '番', '方', '棋'];
const EASTERN_PASSES: [&str; 5] = ["パス", "ﾊﾟｽ", "ぱす", "弃权", "跳过"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A move number, a score or part of a date.
    Number(&'a str),
    /// Squares and passes back to back, or something so like them that it must not be skipped.
    Moves(&'a str),
    /// Any other word, or a link.
    Prose(&'a str),
}

/// The square, or `None` for the pass, that starts the text, and what follows it.
pub fn split_turn(text: &str) -> Option<(Option<Square>, &str)> {
    if let [column, row, ..] = *text.as_bytes()
        && let Some(square) = square(column, row)
    {
        return Some((Some(square), &text[2..]));
    }
    PASSES.iter().find_map(|pass| {
        let (start, rest) = text.split_at_checked(pass.len())?;
        start.eq_ignore_ascii_case(pass).then_some((None, rest))
    })
}

fn square(column: u8, row: u8) -> Option<Square> {
    Square::at(
        column.to_ascii_lowercase().wrapping_sub(b'a'),
        row.wrapping_sub(b'1'),
    )
}

/// How many pairs of characters name a square.
pub fn count_squares(text: &str) -> usize {
    let pairs = text.as_bytes().windows(2);
    pairs.filter_map(|pair| square(pair[0], pair[1])).count()
}

/// Whether any pair does. It looks no further than the first.
pub fn has_square(text: &str) -> bool {
    let mut pairs = text.as_bytes().windows(2);
    pairs.any(|pair| square(pair[0], pair[1]).is_some())
}

/// Whether the text has moves, and nothing else but numbers and punctuation.
pub fn is_only_moves(text: &str) -> bool {
    let mut tokens = Tokens::new(text).filter(|token| !matches!(token, Token::Number(_)));
    let is_moves = |token| matches!(token, Token::Moves(moves) if split_turn(moves).is_some());
    tokens.next().is_some_and(is_moves) && tokens.all(is_moves)
}

/// Whether a bracket that starts with a move follows a move, or follows a note on one.
pub fn has_variation(text: &str) -> bool {
    let mut parts = text.split('(');
    let mut before = parts.next().unwrap_or_default();
    parts.any(|inside| {
        let end = std::mem::replace(&mut before, inside).trim_end_matches([' ', '\t', '!', '?']);
        let is_numbered = inside
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit());
        let end = if is_numbered { end.trim_end() } else { end };
        let last = end.get(end.len().saturating_sub(2)..).unwrap_or_default();
        let first = Tokens::new(inside.split(')').next().unwrap_or_default())
            .find(|token| !matches!(token, Token::Number(_)));
        (has_square(last) || last.ends_with('}') || is_numbered && inside.contains("..."))
            && matches!(first, Some(Token::Moves(moves)) if has_square(moves))
    })
}

/// Whether the text has a move that only chess has, such as `Nf3`, `exd5` or `O-O`.
pub fn has_chess_move(text: &str) -> bool {
    let mut words = text.split(|c: char| c.is_whitespace() || matches!(c, '.' | '+' | '#'));
    words.any(|word| match *word.as_bytes() {
        [b'K' | b'Q' | b'R' | b'B' | b'N', column, row]
        | [
            b'K' | b'Q' | b'R' | b'B' | b'N' | b'a'..=b'h',
            b'x',
            column,
            row,
        ] => column.is_ascii_lowercase() && square(column, row).is_some(),
        _ => word.starts_with("O-O"),
    })
}

/// The tokens of some text. Punctuation only separates them.
#[derive(Clone)]
pub struct Tokens<'a> {
    /// What is still to be read.
    pub rest: &'a str,
    after_prose: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            after_prose: false,
        }
    }

    fn consume(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    /// Passes over a colour that only says whose move follows, as in "Black f5".
    fn skip_colour(&mut self) {
        let mut ahead = self.clone();
        let colour = ahead.consume(|c| c.is_ascii_alphanumeric());
        ahead.consume(|c| c.is_whitespace() || c == ':');
        let turn = ahead.clone().consume(|c| c.is_ascii_alphanumeric());
        if board::side(colour).is_some() && matches!(split_turn(turn), Some((_, ""))) {
            *self = ahead;
        }
    }

    fn word(&mut self) -> Token<'a> {
        self.skip_colour();
        let word = self.consume(|c| c.is_ascii_alphanumeric());
        let is_link = self.rest.starts_with("://") || word.eq_ignore_ascii_case("www");
        if is_link {
            self.consume(|c| !c.is_whitespace());
            return Token::Prose(word);
        }
        // As in "Table B2: f5 d6".
        let is_label = self.after_prose && word.len() <= 3 && self.rest.starts_with(": ");
        if !is_label && looks_like_moves(word) {
            Token::Moves(word)
        } else {
            Token::Prose(word)
        }
    }

    fn token(&mut self) -> Option<Token<'a>> {
        loop {
            self.consume(|c| !c.is_alphanumeric() && c != '-');
            match self.rest.chars().next()? {
                // One dash joins; three or more are a rule.
                '-' => match self.consume(|c| c == '-') {
                    pass @ "--" => return Some(Token::Moves(pass)),
                    _ => continue,
                },
                '0'..='9' => return Some(Token::Number(self.consume(|c| c.is_ascii_digit()))),
                first if first.is_ascii() => return Some(self.word()),
                _ => {
                    let word = self.consume(|c| c.is_alphanumeric() && !c.is_ascii());
                    let bare = word.trim_start_matches(BEFORE_A_MOVE);
                    let next = self.rest.trim_start_matches([' ', '\u{3000}', '\t', ':']);
                    let leads_on = split_turn(next).is_some()
                        || next.starts_with(BEFORE_A_MOVE)
                        || EASTERN_PASSES.iter().any(|pass| next.starts_with(pass));
                    if EASTERN_PASSES.contains(&bare.trim_end_matches(BEFORE_A_MOVE)) {
                        return Some(Token::Moves("--"));
                    } else if !bare.is_empty() || !leads_on {
                        return Some(Token::Prose(word));
                    }
                }
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let token = self.token()?;
        self.after_prose = matches!(token, Token::Prose(_));
        Some(token)
    }
}

fn looks_like_moves(word: &str) -> bool {
    let is_off_the_board =
        matches!(word.len(), 2 | 3) && word.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    let starts_as_moves =
        split_turn(word).is_some_and(|(_, rest)| rest.is_empty() || split_turn(rest).is_some());
    is_off_the_board || starts_as_moves || count_squares(word) * 4 >= word.len()
}
