//! What tournament players and the player have done from the position on the board, and where the
//! game left the repertoire.

use std::collections::BTreeMap;

use reversi_coach::{Departure, opening_name};
use reversi_engine::Book;
use reversi_rules::{Game, Position, Square};
use reversi_store::{OwnResults, Store, StoreError};

use super::Study;
use crate::{
    BoardMessage,
    navigation::Route,
    screen::{Glyph, PageSection},
    shared::{
        Context,
        query::Query,
        widgets::{labelled, section},
        words,
    },
    text::t,
};

/// With fewer empty squares than this, no two games meet.
const OPENING_EMPTIES: u8 = 30;

pub(super) fn is_opening(position: Position) -> bool {
    position.empty().len() >= OPENING_EMPTIES
}

/// How the player's own games went after each move from a position.
#[derive(PartialEq)]
pub(super) struct OwnGamesFrom(pub Position);

impl Query for OwnGamesFrom {
    type Rows = BTreeMap<Square, OwnResults>;

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        store.continuations(self.0)
    }
}

/// The moves stay in the order of their popularity, so that deepening values move no row.
pub(super) fn section_for(cx: &Context, game: &Game) -> Option<PageSection> {
    let (text, position) = (cx.text(), game.position());
    let own = cx.results.of(&OwnGamesFrom(position));
    let mut own = own.cloned().unwrap_or_default();
    let mut book = Book::built_in().moves(position);
    book.retain(|known| known.games > 0);
    book.sort_by_key(|known| (std::cmp::Reverse(known.games), known.square));
    let row = |square: Square, theirs: Option<String>, own: Option<OwnResults>| {
        let label = words::opening_move(position, square);
        let ours = own.map(|it| (it.wins, it.draws, it.losses));
        let ours = ours.map(|(wins, draws, losses)| t!(text, "book-own", wins, draws, losses));
        let lines = Vec::from_iter(theirs.into_iter().chain(ours));
        labelled(format!("book-{square}"), label, BoardMessage::Play(square))
            .button(Some(lines.join("\n")), None)
    };
    let mut rows = Vec::from_iter(book.iter().map(|known| {
        let percent = |games: u32| words::percent(games, known.games);
        let (games, won, drawn) = (known.games, percent(known.wins), percent(known.draws));
        let theirs = t!(text, "book-results", games, won, drawn);
        row(known.square, Some(theirs), own.remove(&known.square))
    }));
    rows.extend((own.into_iter()).map(|(square, own)| row(square, None, Some(own))));
    let name = opening_name(game).map(|name| t!(text, "detail-opening", name));
    let title = name.unwrap_or_else(|| t!(text, "book"));
    (!rows.is_empty()).then(|| section(rows).title(title).note(t!(text, "book-note")))
}

/// Where the game left the repertoire of each side that was the player's. Each row opens it there.
pub(super) fn departures(cx: &Context, study: &Study) -> Option<PageSection> {
    let (text, game) = (cx.text(), &study.saved.game);
    let sides = study
        .learners()
        .into_iter()
        .filter(|_| game.start() == Position::START);
    let rows = Vec::from_iter(sides.filter_map(|side| {
        let departure = cx.profile.repertoire.departure(side, game)?;
        let (Departure::Player(at, _) | Departure::Opponent(at) | Departure::Ended(at)) = departure;
        let (number, square) = (at + 1, game.moves()[at].to_string());
        let (label, detail, shown) = match departure {
            Departure::Player(_, own) => {
                let detail = t!(text, "left-you-how", square, squares = words::spaced(&own));
                (t!(text, "left-you", number), detail, at)
            }
            Departure::Opponent(_) => {
                let name = words::player(text, &study.saved, !side);
                (
                    t!(text, "left-them", name, number),
                    t!(text, "left-them-how", square),
                    number,
                )
            }
            Departure::Ended(_) => (
                t!(text, "left-end", number = at),
                t!(text, "left-them-how", square),
                number,
            ),
        };
        let open = Route::Repertoire(side, game.moves()[..shown].into());
        Some(
            labelled(format!("departure-{side}"), label, open)
                .glyph(Glyph::List)
                .link(Some(detail), None),
        )
    }));
    (!rows.is_empty()).then(|| section(rows))
}
