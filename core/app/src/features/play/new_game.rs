//! The New game sheet.

use reversi_rules::{Level, Side};

use super::choices::{Choices, Rival, StartKind};
use crate::{
    Action,
    navigation::{Next, PageState},
    screen::{ChoiceOption, ChoiceStyle, Page, PageRow, PageSection},
    shared::{
        Context,
        settings::Keyed,
        widgets::{choice, control, list, section, setter},
        words::{self, UNNAMED},
    },
    text::{Text, t},
};

/// A draft: nothing is saved unless a game starts from it.
pub(super) struct NewGame(pub Choices);

impl PageState for NewGame {
    fn id(&self) -> &'static str {
        "new-game"
    }

    fn view(&self, cx: &Context) -> Page {
        sheet(cx, &self.0)
    }

    fn act(&mut self, _: &mut Context, action: &Action) -> Option<Next> {
        matches!(action, Action::Set { key, value } if self.0.set(key, value)).then_some(Next::Stay)
    }
}

fn sheet(cx: &Context, choices: &Choices) -> Page {
    let form = Form {
        text: cx.text(),
        choices,
    };
    let text = form.text;
    let mut sections = vec![section([form.named("opponent", &["computer", "friend"])])];
    match choices.opponent {
        Rival::Computer => {
            sections.extend([section([form.levels()]), section([form.sides("player")])])
        }
        Rival::Friend => sections.push(form.names()),
    }
    sections.push(form.start());
    Page {
        footer: vec![control(text, "start", Action::StartChosen).primary()],
        ..list(text, "new-game", sections)
    }
}

struct Form<'a> {
    text: &'a Text,
    choices: &'a Choices,
}

impl Form<'_> {
    /// The choice for one field; `option` is given the field's key and each value in turn.
    fn choice<T>(
        &self,
        field: &str,
        style: ChoiceStyle,
        values: impl IntoIterator<Item = T>,
        option: impl Fn(&str, T) -> ChoiceOption,
    ) -> PageRow {
        let key = format!("{}{field}", Choices::PREFIX);
        let current = self.choices.entries().remove(&key).unwrap_or_default();
        let options = values.into_iter().map(|value| option(&key, value));
        choice(
            t!(self.text, &format!("new-{field}")),
            style,
            &current,
            options,
        )
    }

    fn named(&self, field: &str, values: &[&str]) -> PageRow {
        self.choice(field, ChoiceStyle::Segments, values, |key, value| {
            setter(key, value, t!(self.text, &format!("new-{field}-{value}"))).option()
        })
    }

    fn sides(&self, field: &str) -> PageRow {
        self.choice(field, ChoiceStyle::Segments, Side::ALL, |key, side| {
            setter(key, side.name(), words::side(self.text, side))
                .glyph(words::disc_glyph(side))
                .option()
        })
    }

    fn levels(&self) -> PageRow {
        self.choice("level", ChoiceStyle::Rows, Level::ALL, |key, level| {
            ChoiceOption {
                detail: Some(t!(self.text, &format!("level-{level}-brief"))),
                ..setter(key, level.name(), words::level_in_full(self.text, level)).option()
            }
        })
    }

    fn names(&self) -> PageSection {
        let field = |side: Side, name: &str, unnamed: &str| PageRow::Field {
            key: format!("{}{side}-name", Choices::PREFIX),
            label: words::side(self.text, side),
            text: name.to_owned(),
            placeholder: words::friend(self.text, unnamed),
        };
        section([
            field(Side::Dark, &self.choices.dark_name, UNNAMED[0]),
            field(Side::Light, &self.choices.light_name, UNNAMED[1]),
        ])
        .title(t!(self.text, "new-names"))
        .note(t!(self.text, "new-names-note"))
    }

    fn start(&self) -> PageSection {
        let kinds = self.named("start", &["standard", "random", "handicap"]);
        match self.choices.start {
            StartKind::Standard => section([kinds]),
            StartKind::Random => section([kinds]).note(t!(self.text, "new-start-random-note")),
            StartKind::Handicap => {
                let corners = self.choice(
                    "corners",
                    ChoiceStyle::Segments,
                    ["1", "2", "3", "4"],
                    |key, count| setter(key, count, count.to_owned()).option(),
                );
                section([kinds, corners, self.sides("corners-for")])
                    .note(t!(self.text, "new-start-handicap-note"))
            }
        }
    }
}
