//! The move to suggest.

use reversi_engine::{Book, Engine, Limits, ScoredMove, Stop};
use reversi_rules::Position;

/// At the book's edge its values look less far ahead than this, and a search sees further.
const BOOK_DEPTH: u8 = 16;

/// The book's best move, or else the best that a search finds. `None` if the side to move has no
/// move, or `stop` is raised.
pub fn hint(
    engine: &mut Engine,
    position: Position,
    limits: Limits,
    stop: &Stop,
) -> Option<ScoredMove> {
    let known = Book::built_in().best(position, BOOK_DEPTH);
    known
        .or_else(|| engine.best(position, limits, stop))
        .filter(|_| !stop.is_stopped())
}

#[cfg(test)]
mod tests {
    use reversi_rules::Game;

    use super::*;

    #[test]
    fn comes_from_the_book_where_it_can_and_otherwise_from_a_search() {
        let (mut engine, stop, limits) = (Engine::new(), Stop::new(), Limits::depth(1));
        let [known, unknown] =
            ["f5d6", "d3c3b3b2f5a3a1"].map(|moves| moves.parse::<Game>().unwrap().position());
        let from_book = hint(&mut engine, known, limits, &stop).unwrap();
        assert_eq!(from_book.score, Book::built_in().moves(known)[0].score);
        assert!(from_book.line.len() > 4);
        assert_eq!(
            hint(&mut engine, unknown, limits, &stop),
            engine.best(unknown, limits, &stop)
        );
        stop.stop();
        assert_eq!(hint(&mut engine, known, limits, &stop), None);
    }
}
