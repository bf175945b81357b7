//! The sheet with the ways to add a game.

use serde::{Deserialize, Serialize};

use crate::{
    navigation::{Next, PageState, Route},
    screen::{CueKind, Glyph, Page},
    shared::{
        Context,
        widgets::{control, list, paste, section},
    },
    text::t,
};

pub(crate) struct AddGames;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    PickFile,
}

impl PageState for AddGames {
    type Message = Message;

    fn id() -> &'static str {
        "add-games"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let pick = control(text, "open-file", Self::action(Message::PickFile));
        let enter = control(text, "score-sheet", Route::ScoreSheet(None));
        let analyse = control(text, "analysis", Route::FreeBoard(None));
        let rows = [
            paste(text).button(None, None),
            pick.glyph(Glyph::OpenFile).button(None, None),
            enter.glyph(Glyph::Edit).link(None, None),
            (analyse.glyph(Glyph::Analysis)).link(Some(t!(text, "analysis-brief")), None),
            (control(text, "archive", Route::Archive).glyph(Glyph::History)).link(None, None),
        ];
        list(text, Self::id(), [section(rows)])
    }

    fn update(&mut self, cx: &mut Context, Message::PickFile: Message) -> Next {
        cx.cues.push(CueKind::PickFile);
        Next::CloseSheet
    }
}
