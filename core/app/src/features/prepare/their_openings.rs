//! The tree of what somebody plays with one colour, on a board.

use reversi_coach::{Choice, Results};
use reversi_model::Person;
use reversi_rules::{Side, Square};
use reversi_store::Search;
use serde::{Deserialize, Serialize};

use super::explorer::{self, is_turn_of};
use crate::{
    board::{Board, BoardEvent, Picture, seats},
    navigation::{Next, PageState, Route},
    screen::{BoardPage, Glyph, Mark, Page, PageSection},
    shared::{
        Context,
        openings::{OpeningsOf, games_of},
        query::AnyQuery,
        widgets::{board_page, section, tool},
        words::{self, percent},
    },
    text::t,
};

pub(crate) struct TheirOpenings {
    of: OpeningsOf,
    board: Board,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    /// Puts the player's moves of the line on the board into the repertoire.
    Add,
    Games,
    Repertoire,
}

impl TheirOpenings {
    pub fn open(cx: &mut Context, person: Person, side: Side, line: &[Square]) -> Self {
        Self {
            of: OpeningsOf(person, side),
            board: explorer::board(cx, line),
        }
    }

    fn own_side(&self) -> Side {
        !self.of.1
    }

    fn name(&self) -> String {
        words::isolated(&self.of.0.name)
    }

    /// What was played from here in their games.
    fn moves(&self, cx: &Context) -> Vec<(Square, Results)> {
        let tree = cx.results.of(&self.of);
        tree.map_or(Vec::new(), |it| it.moves(self.board.game().position()))
    }

    fn lacking(&self, cx: &Context) -> Vec<Choice> {
        cx.profile
            .repertoire
            .lacking(self.own_side(), self.board.game())
    }

    fn describe(&self, cx: &Context) -> (String, String) {
        let (text, game) = (cx.text(), self.board.game());
        let games: u32 = self.moves(cx).iter().map(|it| it.1.games).sum();
        let status = match (games, is_turn_of(game.position(), self.of.1)) {
            (0, _) => t!(text, "their-none"),
            (_, true) => t!(text, "their-turn", games),
            (_, false) => t!(text, "their-wait", games),
        };
        let has_own = game.plies().any(|it| it.side() == self.own_side());
        let kept = (has_own && self.lacking(cx).is_empty()).then(|| t!(text, "repertoire-in"));
        let name = reversi_coach::opening_name(game).map(|name| t!(text, "detail-opening", name));
        (
            status,
            Vec::from_iter(name.into_iter().chain(kept)).join("\n"),
        )
    }

    fn rows(&self, cx: &Context, moves: &[(Square, Results)]) -> Option<PageSection> {
        let (text, position) = (cx.text(), self.board.game().position());
        let is_theirs = is_turn_of(position, self.of.1);
        let rows = moves.iter().map(|&(square, it)| {
            let (games, won, drawn) = (
                it.games,
                percent(it.wins, it.games),
                percent(it.draws, it.games),
            );
            let is_kept = cx
                .profile
                .repertoire
                .covers(self.own_side(), position, square);
            let kept = is_kept.then(|| {
                t!(
                    text,
                    ["repertoire-in", "repertoire-answered"][usize::from(is_theirs)]
                )
            });
            let results = t!(text, "their-move", games, won, drawn);
            explorer::move_row(&self.board, square, [results].into_iter().chain(kept))
        });
        let title = t!(text, ["their-met", "their-played"][usize::from(is_theirs)]);
        let note = t!(text, "their-note", name = self.name());
        (!moves.is_empty()).then(|| section(rows).title(title).note(note))
    }
}

impl PageState for TheirOpenings {
    type Message = Message;

    fn id() -> &'static str {
        "their-openings"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, position, moves) = (cx.text(), self.board.game().position(), self.moves(cx));
        let mut picture = Picture::of(cx, &self.board);
        if is_turn_of(position, self.of.1) && !moves.is_empty() {
            let games = Vec::from_iter(moves.iter().map(|it| (it.0, it.1.games)));
            picture = picture.with_shares(explorer::shares(&games));
        }
        let prepared = cx.profile.repertoire.moves(self.own_side(), position);
        let name = |side| match side == self.of.1 {
            true => (self.name(), String::new()),
            false => (t!(text, "player-you"), String::new()),
        };
        let mut controls = explorer::steps(text, &self.board);
        let lacking = self.lacking(cx);
        controls.extend([
            tool(
                text,
                "line-games",
                Glyph::History,
                'g',
                Self::action(Message::Games),
            )
            .enabled(!moves.is_empty()),
            explorer::add_control(text, &lacking, Self::action(Message::Add))
                .primary_if(!lacking.is_empty()),
        ]);
        let (status, detail) = self.describe(cx);
        let board = BoardPage {
            seats: seats(text, position, name),
            board: picture.mark(Mark::Shown, prepared).view(text),
            status,
            detail,
            controls,
            ..BoardPage::default()
        };
        Page {
            toolbar: vec![tool(
                text,
                "repertoire",
                Glyph::List,
                'r',
                Self::action(Message::Repertoire),
            )],
            ..board_page(text, Self::id(), board, self.rows(cx, &moves))
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        let game = self.board.game();
        match message {
            Message::Add => explorer::add(cx, self.own_side(), &self.lacking(cx)),
            Message::Games => Next::Go(Route::Search(Search {
                reached: vec![vec![game.position()]],
                ..games_of(&self.of.0, Some(self.of.1))
            })),
            Message::Repertoire => {
                Next::Go(Route::Repertoire(self.own_side(), game.moves().into()))
            }
        }
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        vec![Box::new(self.of.clone())]
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        explorer::announce(cx, &event, self.describe(cx));
        Next::Stay
    }
}
