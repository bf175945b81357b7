//! Entering a game from a score sheet, where a wrong move can be put right and the rest kept.

use reversi_notation::{Date, Record, Repair, margin_in};
use reversi_rules::{BySide, EndCause, Ending, Score, Side, Square};
use serde::{Deserialize, Serialize};

use super::{
    drafts,
    form::Form,
    repairs::{self, Preview},
};
use crate::{
    Action, BoardMessage,
    board::{Board, BoardEvent, Mover, Picture, Policy, Values, seats},
    navigation::{Next, PageState, Route},
    profile::{DraftId, ScoreSheet},
    screen::{BoardPage, Glyph, Mark, Page, PageSection},
    shared::{
        Context,
        records::imported,
        widgets::{board_page, control, headed, labelled, section, tool},
        words,
    },
    text::{Text, t},
};

const DARK_FIELD: &str = "side-dark";
const LIGHT_FIELD: &str = "side-light";
const SCORE_FIELD: &str = "sheet-score";
const MOVES_FIELD: &str = "sheet-moves";

pub(crate) struct ScoreSheetPage {
    id: DraftId,
    draft: ScoreSheet,
    /// The moves as far as they are legal.
    board: Board,
    /// The likeliest first. There are none while the sheet is sound.
    repairs: Vec<Repair>,
    preview: Option<Preview>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Type,
    /// Shows one of the repairs, or else the sheet again.
    Preview(Option<usize>),
    /// Takes the one on show.
    Repair,
    /// Removes the marked move, or at the end the last.
    RemoveMove,
    /// Removes the moves from the first that is illegal.
    DropRest,
    /// Starts another, and keeps this one.
    Clear,
    Save,
    Other(drafts::Message),
}

fn other(message: drafts::Message) -> Action {
    ScoreSheetPage::action(Message::Other(message))
}

fn written(moves: &[Option<Square>]) -> String {
    let names = (moves.iter()).map(|&square| repairs::name(square));
    names.collect::<Vec<String>>().join(" ")
}

/// Reads what is being typed. Anything that is no square, number or pass is a move to correct.
fn typed_moves(typed: &str) -> Vec<Option<Square>> {
    let words = typed
        .split(|c: char| !c.is_alphanumeric() && c != '?')
        .map(|word| word.trim_start_matches(char::is_numeric))
        .filter(|word| !["pa", "ps", "pass"].contains(&word.to_lowercase().as_str()));
    let pairs = words.flat_map(|word| {
        word.chars()
            .collect::<Vec<char>>()
            .chunks(2)
            .map(String::from_iter)
            .collect::<Vec<String>>()
    });
    let moves = pairs.map(|name| name.parse().ok());
    moves.take(ScoreSheet::MOST_MOVES).collect()
}

impl ScoreSheetPage {
    /// Opens on the first bad move of what was written, or else of the last score sheet.
    pub fn open(cx: &mut Context, written: Option<ScoreSheet>) -> Self {
        let last = cx
            .profile
            .score_sheets
            .all()
            .first()
            .map(|&(id, it)| (id, it.clone()));
        let (id, draft) = (last.filter(|_| written.is_none()))
            .unwrap_or_else(|| (cx.new_game_id().0, written.unwrap_or_default()));
        Self::showing(cx, id, draft)
    }

    fn showing(cx: &mut Context, id: DraftId, draft: ScoreSheet) -> Self {
        let policy = Policy {
            seeks: true,
            values: Values::Never,
            ..Policy::new(BySide::both(Mover::Person))
        };
        Self {
            board: Board::new(cx, draft.game(), policy),
            repairs: repairs::of(&draft),
            preview: None,
            id,
            draft,
        }
    }

    /// Keeps the draft, so that leaving the page loses nothing, and shows it as far as it is legal.
    fn changed(&mut self, cx: &mut Context) {
        let draft = Some(self.draft.clone()).filter(|it| *it != ScoreSheet::default());
        cx.profile.keep_draft(self.id, draft, cx.system.now.wall);
        if *self.board.game() != self.draft.game() {
            *self = Self::showing(cx, self.id, self.draft.clone());
        } else {
            (self.repairs, self.preview) = (repairs::of(&self.draft), None);
        }
    }

    fn fixes(&self, text: &Text) -> Option<PageSection> {
        let rows = self.repairs.iter().enumerate().map(|(index, repair)| {
            let (change, outcome) = repairs::describe(text, self.draft.start, repair);
            let show = Self::action(Message::Preview(Some(index)));
            labelled(format!("fix-{}", index + 1), change, show).button(Some(outcome), None)
        });
        let is_on_the_board = self.preview.is_some() && self.repairs.len() == 1;
        (!self.repairs.is_empty() && !is_on_the_board)
            .then(|| section(rows).title(t!(text, "sheet-fixes")))
    }

    /// The same board with a repair on it, and the buttons that take or leave that.
    fn previewing(&self, cx: &Context, preview: &Preview, board: BoardPage) -> BoardPage {
        let (text, count) = (cx.text(), self.repairs.len());
        let button = |id, glyph, key, message| tool(text, id, glyph, key, Self::action(message));
        let other = Message::Preview(Some((preview.index + 1) % count));
        BoardPage {
            board: preview.picture(cx, &self.draft).view(text),
            controls: vec![
                button("fix-by-hand", Glyph::Edit, 'e', Message::Preview(None)),
                button("fix-other", Glyph::Next, 'n', other).enabled(count > 1),
                button("fix-use", Glyph::Done, 'u', Message::Repair).primary(),
            ],
            invitation: None,
            ..board
        }
    }

    fn announce(&self, cx: &mut Context) {
        let (status, detail) = self.describe(cx.text());
        cx.announce(format!("{status}\n{detail}"));
    }

    /// The index of the first move that is not legal.
    fn bad_move(&self) -> Option<usize> {
        Some(self.board.game().line().len()).filter(|&legal| legal < self.draft.moves.len())
    }

    fn describe(&self, text: &Text) -> (String, String) {
        let (game, at) = (self.board.game(), self.board.game().moves().len());
        let number = at + 1;
        if let Some(Preview { index, .. }) = self.preview {
            let (change, outcome) = repairs::describe(text, self.draft.start, &self.repairs[index]);
            let place = t!(
                text,
                "fix-of",
                number = index + 1,
                count = self.repairs.len()
            );
            let lines = [outcome]
                .into_iter()
                .chain((self.repairs.len() > 1).then_some(place));
            return (change, Vec::from_iter(lines).join("\n"));
        }
        match (self.draft.moves.get(at), game.to_move()) {
            (Some(_), None) => (t!(text, "sheet-over"), t!(text, "sheet-extra")),
            (None, None) => {
                let (counted, stated) = (game.position().count(), margin_in(&self.draft.score));
                let last = game.result().unwrap_or(counted);
                let is_stated = |it: Score| {
                    stated.is_none_or(|margin| it.margin(Side::Dark) == i16::from(margin))
                };
                let score = words::score(last.dark, last.light);
                let id = ["sheet-other-score", "repair-ends"]
                    [usize::from(is_stated(last) || is_stated(counted))];
                (t!(text, "sheet-over"), t!(text, id, score))
            }
            (Some(written), _) if self.bad_move() == Some(at) => {
                let square = repairs::name(*written);
                (
                    t!(text, "import-illegal", number = number, square = square),
                    t!(
                        text,
                        ["sheet-fixable", "sheet-correct"][usize::from(self.repairs.is_empty())]
                    ),
                )
            }
            (written, Some(side)) => {
                let help = if written.is_some() {
                    "sheet-replace"
                } else {
                    "sheet-tap"
                };
                (
                    t!(
                        text,
                        "sheet-move",
                        number = number,
                        side = words::side(text, side)
                    ),
                    t!(text, help),
                )
            }
        }
    }
}

impl PageState for ScoreSheetPage {
    type Message = Message;

    fn id() -> &'static str {
        "score-sheet"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, game, draft) = (cx.text(), self.board.game(), &self.draft);
        let (at, legal) = (game.moves().len(), game.line().len());
        let mark = if self.bad_move() == Some(at) {
            Mark::Wrong
        } else {
            Mark::Hint
        };
        let name = |side: Side| match &draft.names[side] {
            name if name.is_empty() => words::side(text, side),
            name => words::isolated(name),
        };
        let seek =
            |id: &str, to: usize| control(text, id, BoardMessage::Seek(to)).enabled(to != at);
        let (status, detail) = self.describe(text);
        let button = |id: &str, message: Message| control(text, id, Self::action(message));
        let fix = button("sheet-fix", Message::Preview(Some(0)))
            .glyph(Glyph::Hint)
            .key('x');
        let fix = (!self.repairs.is_empty()).then_some(fix);
        let (must_fix, may_fix) = if self.bad_move().is_some() {
            (fix, None)
        } else {
            (None, fix)
        };
        let save = button("sheet-save", Message::Save).glyph(Glyph::Done);
        let save = save.enabled(legal > 0 && self.bad_move().is_none());
        let shown = self.preview.as_ref().map_or(game, |it| it.board.game());
        let mut board = BoardPage {
            seats: seats(text, shown.position(), |side| (name(side), String::new())),
            board: Picture::of(cx, &self.board)
                .mark(mark, draft.moves.get(at).copied().flatten())
                .view(text),
            status,
            detail,
            controls: vec![
                seek("previous", at.saturating_sub(1))
                    .glyph(Glyph::Previous)
                    .key('p'),
                seek("next", legal.min(at + 1)).glyph(Glyph::Next).key('n'),
                button("sheet-remove", Message::RemoveMove)
                    .glyph(Glyph::Close)
                    .enabled(!draft.moves.is_empty()),
                button("sheet-type", Message::Type)
                    .glyph(Glyph::Edit)
                    .key('t'),
                must_fix.unwrap_or(save).primary(),
            ],
            invitation: may_fix,
            ..BoardPage::default()
        };
        if let Some(preview) = &self.preview {
            board = self.previewing(cx, preview, board);
        }
        let moves = headed(t!(text, "sheet-moves"), written(&draft.moves));
        let rest = self.bad_move().map(|_| {
            button("sheet-drop-rest", Message::DropRest)
                .destructive()
                .button(None, None)
        });
        let clear = (*draft != ScoreSheet::default())
            .then(|| button("sheet-clear", Message::Clear).button(None, None));
        let rows = [moves].into_iter().chain(rest).chain(clear);
        let others = drafts::others(
            cx,
            &cx.profile.score_sheets,
            self.id,
            ScoreSheet::game,
            other,
        );
        board_page(
            text,
            Self::id(),
            board,
            self.fixes(text)
                .into_iter()
                .chain([section(rows)])
                .chain(others),
        )
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        let (draft, game) = (&mut self.draft, self.board.game());
        match message {
            Message::Type => {
                let fields = vec![
                    (DARK_FIELD, draft.names.dark.clone()),
                    (LIGHT_FIELD, draft.names.light.clone()),
                    (MOVES_FIELD, written(&draft.moves)),
                    (SCORE_FIELD, draft.score.clone()),
                ];
                let title = "sheet-form";
                return Next::Sheet(Box::new(Form { title, fields }));
            }
            Message::Preview(index) => {
                self.preview = index.and_then(|it| Preview::of(cx, draft.start, &self.repairs, it));
                self.announce(cx);
                return Next::Stay;
            }
            Message::Repair => {
                if let Some(preview) = self.preview.take() {
                    draft.moves = self.repairs[preview.index]
                        .moves
                        .iter()
                        .copied()
                        .map(Some)
                        .collect();
                    self.changed(cx);
                    self.announce(cx);
                    return Next::Stay;
                }
            }
            Message::RemoveMove if game.moves().len() < draft.moves.len() => {
                draft.moves.remove(game.moves().len());
            }
            Message::RemoveMove => drop(draft.moves.pop()),
            Message::DropRest => draft.moves.truncate(game.line().len()),
            Message::Clear => *self = Self::open(cx, Some(ScoreSheet::default())),
            Message::Other(message) => {
                return drafts::update::<ScoreSheet>(cx, message, other, |cx, id| {
                    if let Some(draft) = cx.profile.score_sheets.get(id).cloned() {
                        *self = Self::showing(cx, id, draft);
                    }
                });
            }
            Message::Save if game.line().is_empty() || game.line().len() < draft.moves.len() => {}
            Message::Save => {
                let mut record = Record::new(draft.game());
                record.names = draft.names.clone().map(Some);
                record.event.clone_from(&draft.event);
                let stated = margin_in(&draft.score).filter(|_| record.game.result().is_none());
                record.ending = stated.map(|margin| {
                    let winner = if margin > 0 { Side::Dark } else { Side::Light };
                    Ending::new(EndCause::Recorded, (margin != 0).then_some(winner))
                });
                record.date = draft
                    .date
                    .and_then(|(year, month, day)| Date::partial(year, month, day));
                let game = imported(&record, &cx.system.zone);
                cx.profile.finish(&game, cx.system.now.wall);
                *self = Self::showing(cx, self.id, ScoreSheet::default());
                self.changed(cx);
                return Next::Replace(Route::Study(Box::new(game), None));
            }
        }
        self.changed(cx);
        Next::Stay
    }

    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        match key {
            DARK_FIELD => self.draft.names.dark = words::plain(value.trim()),
            LIGHT_FIELD => self.draft.names.light = words::plain(value.trim()),
            SCORE_FIELD => self.draft.score = words::plain(value.trim()),
            MOVES_FIELD => self.draft.moves = typed_moves(value),
            _ => return None,
        }
        self.changed(cx);
        Some(Next::Stay)
    }

    fn board(&mut self) -> Option<&mut Board> {
        self.preview.is_none().then_some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        if let BoardEvent::Played(ply) = event {
            let (moves, index) = (&mut self.draft.moves, self.board.game().moves().len() - 1);
            moves.splice(index..moves.len().min(index + 1), [Some(ply.square)]);
            self.changed(cx);
        }
        self.announce(cx);
        Next::Stay
    }
}
