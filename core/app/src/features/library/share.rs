//! The sheet that shares what is on a board, or its whole game.

use reversi_model::SavedGame;
use reversi_notation::{Format, Record};
use reversi_rules::GameTree;
use serde::{Deserialize, Serialize};

use crate::{
    Action,
    board::{Picture, png, turn_round},
    navigation::{Next, OnBoard, PageState},
    profile::ShareForm,
    screen::{CueKind, Glyph, Mark, Page, RowContent, TileStyle},
    shared::{
        Context,
        effect::Effect,
        notes::NotesOf,
        query::AnyQuery,
        records::exported,
        theme::board_colours,
        widgets::{control, list, named_options, section, tiles},
    },
    text::{Text, t},
};

pub(crate) struct Share {
    game: NotesOf,
    /// That of a board which the store does not have.
    tree: Option<GameTree>,
    shown: OnBoard,
    /// Away from the game's end the formats wait for a press, since they would cover the board.
    offers_game: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Line,
    Position,
    Picture,
    OfferGame,
    Choose(ShareForm),
    Share(Format, ShareForm),
}

pub(super) fn format_rows(text: &Text, choose: impl Fn(Format) -> Action) -> [RowContent; 4] {
    Format::ALL.map(|format| {
        let id = format!("share-{format}");
        control(text, &id, choose(format)).button(Some(t!(text, &format!("{id}-brief"))), None)
    })
}

impl Share {
    pub fn of(
        cx: &Context,
        game: SavedGame,
        tree: Option<GameTree>,
        shown: Option<Box<OnBoard>>,
    ) -> Self {
        let last = game.game.moves().last().copied();
        let as_it_stands = || OnBoard {
            game: game.game.clone(),
            picture: Picture::still(game.game.position())
                .mark(Mark::Last, last)
                .view(cx.text()),
        };
        let mut shown = shown.map_or_else(as_it_stands, |it| *it);
        shown.game.forget_undone();
        if cx.profile.settings.turned {
            turn_round(&mut shown.picture);
        }
        Self {
            offers_game: shown.game.moves() == game.game.moves(),
            game: NotesOf(game),
            tree,
            shown,
        }
    }

    fn written(&self, cx: &Context, format: Format) -> String {
        let tree = self.tree.clone().or_else(|| self.game.tree(cx));
        let tree = tree.unwrap_or_else(|| self.game.unsaved_tree(cx));
        let record = exported(&self.game.0, tree, cx.text(), &cx.system.zone);
        reversi_notation::write(&record, format)
    }
}

impl PageState for Share {
    type Message = Message;

    fn id() -> &'static str {
        "share"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, form) = (cx.text(), cx.profile.settings.share_as);
        let forms = [("text", ShareForm::Text), ("file", ShareForm::File)];
        let forms = named_options(text, ("share-as", "share-as"), &forms, form, |form| {
            Self::action(Message::Choose(form))
        });
        let formats = format_rows(text, |format| Self::action(Message::Share(format, form)));
        let way = |id, glyph, message| control(text, id, Self::action(message)).glyph(glyph);
        let has_moves = !self.shown.game.moves().is_empty();
        let ways = [
            way("share-line", Glyph::List, Message::Line).enabled(has_moves),
            way("share-position", Glyph::Paste, Message::Position),
            way("share-picture", Glyph::DarkDisc, Message::Picture),
        ];
        let more = (!self.offers_game).then(|| way("share-game", Glyph::Share, Message::OfferGame));
        let ways = ways
            .into_iter()
            .chain(more)
            .map(|it| it.tile(String::new()));
        let mut sections = vec![tiles(TileStyle::Buttons, ways)];
        if self.offers_game {
            sections
                .push(section([forms].into_iter().chain(formats)).title(t!(text, "share-game")));
        }
        list(text, Self::id(), sections)
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::Line => {
                let text = reversi_notation::write(
                    &Record::new(self.shown.game.clone()),
                    Format::Transcript,
                );
                cx.cues.push(CueKind::ShareText { text });
            }
            Message::Position => {
                let text = format!("{}\n", self.shown.game.position());
                cx.cues.push(CueKind::ShareText { text });
            }
            Message::Picture => cx.effects.push(Effect::Export {
                name: format!("Reversi-{}.png", cx.system.today()),
                content: png(
                    &self.shown.picture,
                    &board_colours(cx.profile.settings.board),
                ),
            }),
            Message::OfferGame => {
                self.offers_game = true;
                return Next::Stay;
            }
            Message::Choose(form) => {
                cx.profile.change_settings(|it| it.share_as = form);
                return Next::Stay;
            }
            Message::Share(format, ShareForm::Text) => {
                let text = self.written(cx, format);
                cx.cues.push(CueKind::ShareText { text });
            }
            Message::Share(format, ShareForm::File) => cx.effects.push(Effect::Export {
                name: format!("Reversi-{}.{}", cx.system.today(), format.extension()),
                content: self.written(cx, format).into(),
            }),
        }
        Next::Close
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        vec![Box::new(NotesOf(self.game.0.clone()))]
    }
}
