//! Tells PGN without tags from a plain transcript, whose reader knows no variation and no note.

use super::syntax::LINE_ENDS;
use crate::tokens::{Token, Tokens, has_square, has_variation};

/// Where the moves begin, if they have a variation or a note. Only move numbers can part several
/// games in PGN, so moves without them count only on a single line.
pub fn untagged_start(text: &str) -> Option<usize> {
    if !text.contains(['(', '{', ';']) {
        return None;
    }
    let mut lines = text.split(LINE_ENDS).map(str::trim_start);
    let first = lines.find(|line| {
        let token = Tokens::new(line).find(|it| !matches!(it, Token::Number(_)));
        line.starts_with('{') || matches!(token, Some(Token::Moves(moves)) if has_square(moves))
    })?;
    let at = first.as_ptr().addr() - text.as_ptr().addr();
    let moves = match first.strip_prefix('{') {
        Some(_) => text[at..].split_once('}')?.1,
        None => &text[at..],
    };
    let is_numbered = moves.trim_start().starts_with("1.");
    let is_annotated = first.starts_with('{') && has_square(moves)
        || moves.contains('{')
        || has_variation(moves)
        || is_numbered && has_line_comment(moves);
    let is_one_line = || moves.split(LINE_ENDS).filter(|it| has_square(it)).count() == 1;
    (is_annotated && (is_numbered || is_one_line())).then_some(at)
}

/// People also put semicolons between moves.
fn has_line_comment(text: &str) -> bool {
    let mut comments = text.split(';').skip(1);
    comments.any(|it| {
        matches!(
            Tokens::new(it.split(LINE_ENDS).next().unwrap_or(it)).next(),
            Some(Token::Prose(_))
        )
    })
}
