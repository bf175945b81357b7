//! Where the French federation's tournament games can be had.

use serde::{Deserialize, Serialize};

use crate::{
    navigation::{Next, PageState},
    screen::{CueKind, Glyph, Page},
    shared::{
        Context,
        widgets::{control, headed, list_with_footer, paragraph, section},
    },
    text::t,
};

const ADDRESS: &str = "https://www.ffothello.org/informatique/la-base-wthor/";

pub(crate) struct Archive;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    ShareAddress,
    PickFile,
}

impl PageState for Archive {
    type Message = Message;

    fn id() -> &'static str {
        "archive"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let share = control(text, "archive-address", Self::action(Message::ShareAddress));
        let step = |id: &str| headed(t!(text, id), t!(text, &format!("{id}-how")));
        let steps = [
            step("archive-download"),
            share.glyph(Glyph::Share).button(Some(ADDRESS.into()), None),
            step("archive-open"),
        ];
        let sections = [
            section([paragraph(t!(text, "archive-credit"))]),
            section(steps),
        ];
        let pick = control(text, "open-file", Self::action(Message::PickFile));
        list_with_footer(text, Self::id(), sections, [pick.primary()])
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        cx.cues.push(match message {
            Message::ShareAddress => CueKind::ShareText {
                text: ADDRESS.into(),
            },
            Message::PickFile => CueKind::PickFile,
        });
        Next::Stay
    }
}
