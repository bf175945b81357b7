//! The player's repertoire for one colour, on a board.

use reversi_coach::{Choice, tournament_moves};
use reversi_notation::Format;
use reversi_rules::{Side, Square};
use serde::{Deserialize, Serialize};

use super::{
    explorer::{self, is_turn_of, last_move, line_row},
    repertoire_files as files,
};
use crate::{
    Action,
    board::{Board, BoardEvent, Picture, seats},
    navigation::{Next, PageState, Question, Route},
    screen::{BoardPage, Control, CueKind, Glyph, Mark, Page, PageSection},
    shared::{
        Context,
        widgets::{board_page, control, labelled, section, tool},
        words,
    },
    text::t,
};

/// How many gaps are pointed out.
const GAPS: usize = 5;

pub(crate) struct RepertoirePage {
    side: Side,
    board: Board,
    /// The new moves of a file, while the player is asked about them.
    read: Vec<Choice>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Colour(Side),
    Show(Vec<Square>),
    /// Adds the player's moves of the line on the board.
    Add,
    AskToRemove,
    /// Removes the last of them.
    Remove,
    PickFile,
    AddRead,
    Export(Format),
}

impl From<Message> for Action {
    fn from(message: Message) -> Self {
        RepertoirePage::action(message)
    }
}

impl RepertoirePage {
    pub fn open(cx: &mut Context, side: Side, line: &[Square]) -> Self {
        Self {
            side,
            board: explorer::board(cx, line),
            read: Vec::new(),
        }
    }

    fn is_empty(&self, cx: &Context) -> bool {
        cx.profile.repertoire.all(self.side).next().is_none()
    }

    fn lacking(&self, cx: &Context) -> Vec<Choice> {
        cx.profile.repertoire.lacking(self.side, self.board.game())
    }

    /// The player's last move on the board with its square, if the repertoire has it.
    fn last_kept(&self, cx: &Context) -> Option<(Choice, Square)> {
        let last = self
            .board
            .game()
            .plies()
            .filter(|it| it.side() == self.side)
            .last()?;
        let choice = Choice::of(last.before, last.square);
        cx.profile
            .repertoire
            .get(choice)
            .map(|_| (choice, last.square))
    }

    fn describe(&self, cx: &Context) -> (String, String) {
        let (text, game) = (cx.text(), self.board.game());
        let own = cx.profile.repertoire.moves(self.side, game.position());
        let status = match (is_turn_of(game.position(), self.side), &own[..]) {
            _ if !self.lacking(cx).is_empty() => t!(text, "repertoire-out"),
            _ if self.is_empty(cx) => t!(text, "repertoire-begin"),
            (true, []) => t!(text, "repertoire-unanswered"),
            (true, own) => t!(text, "repertoire-yours", squares = words::spaced(own)),
            (false, _) => t!(text, "repertoire-in"),
        };
        let name = reversi_coach::opening_name(game).map(|name| t!(text, "detail-opening", name));
        let count = cx.profile.due_moves(self.side, cx.system.now.wall);
        let due = (count > 0).then(|| t!(text, "repertoire-due", count));
        (
            status,
            Vec::from_iter(name.into_iter().chain(due)).join("\n"),
        )
    }

    fn controls(&self, cx: &Context) -> Vec<Control> {
        let (text, lacking) = (cx.text(), self.lacking(cx));
        let remove = tool(
            text,
            "repertoire-remove",
            Glyph::Delete,
            'x',
            Message::AskToRemove,
        );
        let drill = tool(
            text,
            "repertoire-drill-it",
            Glyph::Drill,
            'd',
            Route::RepertoireDrill(self.side),
        );
        let can_drill = !self.is_empty(cx);
        let mut controls = explorer::steps(text, &self.board);
        controls.extend([
            match self.last_kept(cx).filter(|_| lacking.is_empty()) {
                Some(_) => remove,
                None => explorer::add_control(text, &lacking, Message::Add.into())
                    .primary_if(!lacking.is_empty()),
            },
            drill
                .enabled(can_drill)
                .primary_if(can_drill && lacking.is_empty()),
        ]);
        controls
    }

    fn gaps(&self, cx: &Context) -> Option<PageSection> {
        if self.is_empty(cx) {
            return None;
        }
        let text = cx.text();
        let gaps = cx.profile.repertoire.gaps(self.side, tournament_moves);
        let rows = gaps.iter().zip(1..=GAPS).map(|(gap, place)| {
            let ((number, square), percent) = (last_move(&gap.line), (100.0 * gap.share).ceil());
            let (heading, detail) = (
                t!(text, "gap", number, square),
                t!(text, "gap-share", percent),
            );
            let show = Message::Show(gap.line.moves().into());
            line_row(
                format!("gap-{place}"),
                &gap.line,
                heading,
                detail,
                show.into(),
            )
        });
        (!gaps.is_empty()).then(|| section(rows).title(t!(text, "gaps")))
    }

    /// The moves in the repertoire, and then the others that tournament players choose.
    fn moves(&self, cx: &Context) -> Option<PageSection> {
        let (text, position) = (cx.text(), self.board.game().position());
        let kept = cx.profile.repertoire.moves(self.side, position);
        let mut moves = explorer::shares(&tournament_moves(position));
        moves.retain(|it| it.1 > 0);
        let rare = Vec::from_iter(
            kept.iter()
                .filter(|&&square| moves.iter().all(|it| it.0 != square)),
        );
        moves.extend(rare.into_iter().map(|&square| (square, 0)));
        moves.sort_by_key(|it| !kept.contains(&it.0));
        let id =
            ["repertoire-answered", "repertoire-in"][usize::from(position.side() == self.side)];
        let rows = moves.iter().map(|&(square, percent)| {
            let share = (percent > 0).then(|| t!(text, "spoken-share", percent));
            let lines = share
                .into_iter()
                .chain(kept.contains(&square).then(|| t!(text, id)));
            explorer::move_row(&self.board, square, lines)
        });
        (!moves.is_empty()).then(|| {
            section(rows)
                .title(t!(text, "book"))
                .note(t!(text, "repertoire-note"))
        })
    }

    fn files(&self, cx: &Context) -> PageSection {
        let text = cx.text();
        let export = |format: Format| {
            let label = t!(
                text,
                "repertoire-export",
                format = t!(text, &format!("share-{format}"))
            );
            let export = labelled(format!("export-{format}"), label, Message::Export(format));
            export.glyph(Glyph::Share).enabled(!self.is_empty(cx))
        };
        let controls = [
            control(text, "repertoire-open", Message::PickFile).glyph(Glyph::OpenFile),
            control(text, "repertoire-paste", Action::Paste).glyph(Glyph::Paste),
            export(Format::Pgn),
            export(Format::Sgf),
        ];
        section(controls.map(|it| it.button(None, None)))
    }
}

impl PageState for RepertoirePage {
    type Message = Message;

    fn id() -> &'static str {
        "repertoire"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, position) = (cx.text(), self.board.game().position());
        let (mut picture, usual) = (Picture::of(cx, &self.board), tournament_moves(position));
        if is_turn_of(position, !self.side) && !usual.is_empty() {
            let mut shares = explorer::shares(&usual);
            shares.retain(|it| it.1 > 0);
            picture = picture.with_shares(shares);
        }
        let kept = cx.profile.repertoire.moves(self.side, position);
        let name = |side| match side == self.side {
            true => (t!(text, "player-you"), String::new()),
            false => (words::side(text, side), String::new()),
        };
        let (status, detail) = self.describe(cx);
        let board = BoardPage {
            seats: seats(text, position, name),
            board: picture.mark(Mark::Shown, kept).view(text),
            status,
            detail,
            controls: self.controls(cx),
            ..BoardPage::default()
        };
        // From the start, what is missing matters most. Further in, it is the moves from there.
        let mut lists = [self.gaps(cx), self.moves(cx)];
        if !self.board.game().moves().is_empty() {
            lists.reverse();
        }
        let sections = lists.into_iter().flatten().chain([self.files(cx)]);
        let label = t!(text, "repertoire-of", side = (!self.side).name());
        let other = labelled("repertoire-colour", label, Message::Colour(!self.side));
        Page {
            title: t!(text, "repertoire-of", side = self.side.name()),
            toolbar: vec![other.glyph(Glyph::Turn).key('t')],
            ..board_page(text, Self::id(), board, sections)
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::Colour(side) => self.side = side,
            Message::Show(line) => self.board = explorer::board(cx, &line),
            Message::Add => return explorer::add(cx, self.side, &self.lacking(cx)),
            Message::AskToRemove => {
                let Some((choice, square)) = self.last_kept(cx) else {
                    return Next::Stay;
                };
                let (text, count) = (cx.text(), cx.profile.repertoire.removal(choice).len());
                let title = t!(text, "ask-remove-title", square = square.to_string());
                let question = Question::tell(title, t!(text, "ask-remove-body", count));
                let yes = t!(text, "repertoire-remove");
                return Next::Ask(question.offering(yes, Message::Remove.into()).destructive());
            }
            Message::Remove => {
                if let Some((choice, _)) = self.last_kept(cx) {
                    cx.profile.remove_move(choice);
                }
            }
            Message::AddRead => {
                return explorer::add(cx, self.side, &std::mem::take(&mut self.read));
            }
            Message::PickFile => {
                cx.cues.push(CueKind::PickFile);
                return Next::Stay;
            }
            Message::Export(format) => {
                files::export(cx, self.side, format);
                return Next::Stay;
            }
        }
        explorer::announce(cx, &BoardEvent::Sought, self.describe(cx));
        Next::Stay
    }

    fn paste(&mut self, cx: &mut Context, bytes: &[u8]) -> Option<Next> {
        let next;
        (self.read, next) = files::read(cx, self.side, bytes, Message::AddRead.into());
        Some(next)
    }

    fn takes_files(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        explorer::announce(cx, &event, self.describe(cx));
        Next::Stay
    }
}
