//! A board for walking through openings, and the words for its moves and lines.

use reversi_coach::{Choice, Repertoire, opening_name};
use reversi_rules::{BySide, Game, Position, Side, Square};

use crate::{
    Action, BoardMessage,
    board::{Board, BoardEvent, Mover, Policy, Values},
    navigation::{Next, Question},
    screen::{Control, Glyph, RowContent, Tone},
    shared::{
        Context,
        widgets::{labelled, tool},
        words,
    },
    text::{Text, t},
};

/// A board after as many of these moves as are legal.
pub(super) fn board(cx: &mut Context, line: &[Square]) -> Board {
    let game = Game::while_legal(Position::START, line.iter().copied());
    let policy = Policy {
        seeks: true,
        values: Values::Brief,
        ..Policy::new(BySide::both(Mover::Person))
    };
    Board::new(cx, game, policy)
}

/// The buttons that go back.
pub(super) fn steps(text: &Text, board: &Board) -> Vec<Control> {
    let at = board.game().moves().len();
    let seek =
        |id, glyph, key, to| tool(text, id, glyph, key, BoardMessage::Seek(to)).enabled(at > 0);
    vec![
        seek("first", Glyph::First, 'f', 0),
        seek("previous", Glyph::Previous, 'p', at.saturating_sub(1)),
    ]
}

/// Each move's percentage of all these games.
pub(super) fn shares(moves: &[(Square, u32)]) -> Vec<(Square, u32)> {
    let all = moves.iter().map(|it| it.1).sum();
    moves
        .iter()
        .map(|&(square, games)| (square, words::percent(games, all)))
        .collect()
}

/// A line's moves, after its opening's name if it has one.
pub(super) fn line(game: &Game) -> String {
    let moves = words::spaced(game.moves());
    opening_name(game).map_or(moves.clone(), |name| format!("{name} · {moves}"))
}

/// The row that plays a move, with the engine's value for whoever makes it.
pub(super) fn move_row(
    board: &Board,
    square: Square,
    lines: impl IntoIterator<Item = String>,
) -> RowContent {
    let label = words::opening_move(board.game().position(), square);
    let scored = board
        .values()
        .and_then(|it| it.moves.iter().find(|it| it.square == square));
    let value = scored.map(|it| words::value(it.score, it.exact));
    let lines = Some(Vec::from_iter(lines).join("\n")).filter(|it| !it.is_empty());
    labelled(format!("line-{square}"), label, BoardMessage::Play(square)).button(lines, value)
}

/// The row for a line's last move, which opens a board there.
pub(super) fn line_row(
    id: String,
    game: &Game,
    heading: String,
    detail: String,
    open: Action,
) -> RowContent {
    labelled(id, heading, open).link(Some(format!("{}\n{detail}", line(game))), None)
}

/// The number and the square of a line's last move.
pub(super) fn last_move(game: &Game) -> (usize, String) {
    let square = game.moves().last().map(Square::to_string);
    (game.moves().len(), square.unwrap_or_default())
}

pub(super) fn add_control(text: &Text, lacking: &[Choice], action: Action) -> Control {
    tool(text, "repertoire-add", Glyph::Add, 'a', action).enabled(!lacking.is_empty())
}

/// Adds moves to the repertoire, or says that it is full.
pub(super) fn add(cx: &mut Context, side: Side, moves: &[Choice]) -> Next {
    if !cx.profile.add_moves(side, moves, cx.system.now.wall) {
        return too_many(cx.text());
    }
    cx.feedback(Tone::Good);
    cx.announce(t!(cx.text(), "repertoire-in"));
    Next::Stay
}

pub(super) fn too_many(text: &Text) -> Next {
    let body = t!(text, "repertoire-full", most = Repertoire::MOST_MOVES);
    Next::Ask(Question::tell(t!(text, "study-refused"), body))
}

/// Tells a screen reader of a move or a step back, and how the page then stands.
pub(super) fn announce(cx: &mut Context, event: &BoardEvent, (status, detail): (String, String)) {
    let made = match event {
        BoardEvent::Played(ply) => Some(words::move_made(cx.text(), ply)),
        BoardEvent::ValuesShown => return,
        _ => None,
    };
    cx.announce(Vec::from_iter(made.into_iter().chain([status, detail])).join("\n"));
}

pub(super) fn is_turn_of(position: Position, side: Side) -> bool {
    position.side() == side && !position.is_over()
}
