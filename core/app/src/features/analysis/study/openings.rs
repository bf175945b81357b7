//! What tournament players and the player have done from the position on the analysis board.

use reversi_engine::Book;
use reversi_rules::Square;

use super::Study;
use crate::{
    Action,
    screen::PageSection,
    shared::widgets::{labelled, section},
    text::{Text, t},
};

/// The moves stay in the order of their popularity, so that deepening values move no row.
pub(super) fn section_for(text: &Text, study: &Study) -> Option<PageSection> {
    let game = study.board.game();
    let mut book = Book::built_in().moves(game.position());
    book.retain(|known| known.games > 0);
    book.sort_by_key(|known| (std::cmp::Reverse(known.games), known.square));
    let only_own = study
        .own
        .keys()
        .filter(|&&square| book.iter().all(|known| known.square != square));
    let squares: Vec<Square> = book
        .iter()
        .map(|known| known.square)
        .chain(only_own.copied())
        .collect();
    let rows = squares.iter().map(|&square| {
        let name = game
            .position()
            .play(square)
            .ok()
            .and_then(reversi_coach::opening_at);
        let label = name.map_or_else(|| square.to_string(), |name| format!("{square} · {name}"));
        let theirs = book
            .iter()
            .find(|known| known.square == square)
            .map(|known| {
                let percent =
                    |games: u32| (100.0 * f64::from(games) / f64::from(known.games)).round();
                t!(
                    text,
                    "book-results",
                    games = known.games,
                    won = percent(known.wins),
                    drawn = percent(known.draws)
                )
            });
        let ours = study.own.get(&square).map(|own| {
            t!(
                text,
                "book-own",
                wins = own.wins,
                draws = own.draws,
                losses = own.losses
            )
        });
        let lines: Vec<String> = theirs.into_iter().chain(ours).collect();
        labelled(
            format!("book-{square}"),
            label,
            Action::Play {
                square: square.index(),
            },
        )
        .command(Some(lines.join("\n")), None)
    });
    let title = reversi_coach::opening_name(game).map_or_else(
        || t!(text, "book"),
        |name| t!(text, "detail-opening", name = name),
    );
    (!squares.is_empty()).then(|| section(rows).title(title).note(t!(text, "book-note")))
}
