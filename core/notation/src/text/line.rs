//! Tells the moves on a line from the words around them.

use reversi_rules::Position;

use crate::{
    replay::Replay,
    tokens::{Token, Tokens, count_squares, split_turn},
};

/// Among words, this many squares are a game if the first is a legal first move.
const ENOUGH_FROM_THE_START: usize = 3;
/// Among words, this many squares are a game however they start.
const ALWAYS_ENOUGH: usize = 8;

#[derive(Clone, Copy)]
pub struct Context {
    /// Whether an unfinished game stands above the line.
    pub in_game: bool,
    /// Whether even one square among words counts as a move.
    pub any_square: bool,
}

/// A stretch of moves and numbers with no word in it.
pub struct Run<'a> {
    tokens: Tokens<'a>,
    pub squares: usize,
    /// The number directly before the first move.
    pub number: Option<&'a str>,
    /// The word that stands before the run.
    pub after_word: Option<&'a str>,
    /// The first of the moves.
    first: Option<&'a str>,
    ends_line: bool,
}

impl Run<'_> {
    pub fn play(&self, replay: &mut Replay) {
        for token in self.tokens.clone() {
            match token {
                Token::Moves(moves) => replay.play_all(moves),
                Token::Number(_) => {}
                Token::Prose(_) => break,
            }
        }
    }

    fn holds_moves(&self, context: Context) -> bool {
        let starts_line = self.after_word.is_none();
        if self.squares == 0 {
            return starts_line && self.ends_line && context.in_game && self.first.is_some();
        }
        let opens = matches!(
            self.first.and_then(split_turn),
            Some((Some(square), _)) if Position::START.moves().contains(square)
        );
        starts_line && (self.ends_line || context.in_game)
            || opens && self.squares >= ENOUGH_FROM_THE_START
            || self.squares >= ALWAYS_ENOUGH
            || context.any_square && (opens || context.in_game)
            || self.squares >= ENOUGH_FROM_THE_START && context.any_square
    }
}

/// The line's moves, and the squares that follow them beyond a word.
pub fn find_moves(
    line: &str,
    context: Context,
) -> Option<(Run<'_>, impl Iterator<Item = Run<'_>>)> {
    let mut runs = runs(line);
    let moves = runs.find(|run| run.holds_moves(context))?;
    Some((moves, runs.filter(|run| run.squares > 0)))
}

/// On a line without moves, the squares that were taken for part of a remark.
pub fn first_squares(line: &str) -> Option<Run<'_>> {
    runs(line).find(|run| run.squares > 0)
}

/// On a line without squares, what stands in the place of one, as in "Bo plays z9".
pub fn mistyped_move(line: &str) -> Option<&str> {
    let mut words = line.trim_end_matches(['.', '!']).split_whitespace().rev();
    let (last, verb) = (words.next()?, words.next()?.to_ascii_lowercase());
    let is_pass = matches!(split_turn(last), Some((None, "")));
    (matches!(&*verb, "plays" | "played" | "moves") && last.len() <= 3 && !is_pass).then_some(last)
}

fn runs(line: &str) -> impl Iterator<Item = Run<'_>> {
    let mut tokens = Tokens::new(line);
    let mut word = None;
    let mut ended = false;
    std::iter::from_fn(move || {
        if ended {
            return None;
        }
        let mut run = Run {
            tokens: tokens.clone(),
            squares: 0,
            number: None,
            after_word: word.take(),
            first: None,
            ends_line: false,
        };
        while word.is_none() && !ended {
            match tokens.next() {
                Some(Token::Number(number)) if run.first.is_none() => run.number = Some(number),
                Some(Token::Number(_)) => {}
                Some(Token::Moves(moves)) => {
                    run.first.get_or_insert(moves);
                    run.squares += count_squares(moves);
                }
                Some(Token::Prose(prose)) => word = Some(prose),
                None => ended = true,
            }
        }
        run.ends_line = ended;
        Some(run)
    })
}
