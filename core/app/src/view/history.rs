//! The History page, and the sheet that shares a game.

use reversi_rules::Side;
use reversi_store::{GameRecord, Opponent};

use super::{
    widgets::{choice, control, labelled, list, paragraph, section, setter},
    words,
};
use crate::{
    Action,
    screen::{ChoiceStyle, Glyph, Page, PageRow},
    state::{HISTORY_PAGE, ShareForm, State},
    text::{Text, t},
};

pub(super) fn page(state: &State) -> Page {
    let (text, records) = (state.text(), &state.records);
    let imports = section([
        control(text, "paste", Action::Paste)
            .glyph(Glyph::Paste)
            .command(None, None),
        control(text, "open-file", Action::PickFile)
            .glyph(Glyph::OpenFile)
            .command(None, None),
    ]);
    let games = if records.history.is_empty() {
        section([paragraph(t!(text, "history-none"))])
    } else {
        section(
            records
                .history
                .iter()
                .enumerate()
                .map(|(index, record)| row(state, index, record)),
        )
        .row_ids(
            records
                .history
                .iter()
                .map(|record| format!("game:{}", record.id.0)),
        )
        .title(t!(text, "history-count", games = records.history_total))
    };
    let (page, pages) = (
        records.history_page,
        records.history_total.div_ceil(HISTORY_PAGE),
    );
    let turn = |id: &str, to: Option<u32>| {
        control(
            text,
            id,
            Action::TurnHistory {
                page: to.unwrap_or(page),
            },
        )
        .enabled(to.is_some_and(|to| to < pages))
    };
    let footer = if pages > 1 {
        vec![
            turn("history-newer", page.checked_sub(1)),
            turn("history-older", page.checked_add(1)),
        ]
    } else {
        Vec::new()
    };
    Page {
        footer,
        ..list(text, "history", [imports, games])
    }
}

fn row(state: &State, index: usize, record: &GameRecord) -> PageRow {
    let text = state.text();
    let name = |side: Side| words::player(text, record, side);
    let mut control = labelled(
        format!("game-{}", index + 1),
        t!(
            text,
            "history-players",
            dark = name(Side::Dark),
            light = name(Side::Light)
        ),
        Action::OpenGame { id: record.id.0 },
    );
    let result = record.game.result();
    control.glyph = match record.opponent {
        Opponent::Imported => Some(Glyph::OpenFile),
        Opponent::Computer { player, .. } => Some(words::disc_glyph(player)),
        _ => Some(Glyph::Play),
    };
    let outcome = result.map_or_else(
        || t!(text, "history-unfinished"),
        |score| words::winner(text, record, score),
    );
    let subtitle = match state.system.day(record.date) {
        Some(day) => {
            let date = t!(
                text,
                "date",
                year = day.year(),
                month = day.month(),
                day = day.day()
            );
            t!(text, "history-subtitle", date = date, outcome = outcome)
        }
        None => outcome,
    };
    control.link(
        Some(subtitle),
        result.map(|score| words::score(score.dark, score.light)),
    )
}

pub(super) fn share_sheet(text: &Text, form: ShareForm) -> Page {
    let forms = ["text", "file"]
        .map(|form| setter("share-as", form, t!(text, &format!("share-as-{form}"))).option());
    let current = if form == ShareForm::File {
        "file"
    } else {
        "text"
    };
    let forms = choice(t!(text, "share-as"), ChoiceStyle::Segments, current, forms);
    let rows = ["transcript", "ggf", "sgf", "pgn"].map(|format| {
        let id = format!("share-{format}");
        let brief = t!(text, &format!("{id}-brief"));
        let format = format.into();
        let action = match form {
            ShareForm::Text => Action::ShareAs { format },
            ShareForm::File => Action::ShareAsFile { format },
        };
        control(text, &id, action).command(Some(brief), None)
    });
    list(text, "share", [section([forms]), section(rows)])
}
