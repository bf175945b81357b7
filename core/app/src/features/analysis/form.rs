//! A sheet of text fields. On a page with a board, the keyboard would cover them.

use crate::{
    Action,
    navigation::PageState,
    screen::{Page, PageRow},
    shared::{
        Context,
        widgets::{control, list, section},
    },
    text::t,
};

/// What is typed reaches the page beneath, as [`Action::Set`].
pub(super) struct Form {
    /// Also the message of its title, and with `-note` that of its small print.
    pub id: &'static str,
    /// Each field's key, which is also its label's message, and the text to start from.
    pub fields: Vec<(&'static str, String)>,
}

impl PageState for Form {
    fn id(&self) -> &'static str {
        self.id
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let fields = self.fields.iter().map(|(key, typed)| PageRow::Field {
            key: (*key).into(),
            label: t!(text, key),
            text: typed.clone(),
            placeholder: String::new(),
        });
        Page {
            footer: vec![control(text, "done", Action::DismissSheet).primary()],
            ..list(
                text,
                self.id,
                [section(fields).note(t!(text, &format!("{}-note", self.id)))],
            )
        }
    }
}
