//! The History page.

use reversi_store::{GameRecord, Opponent, StoredGame};

use crate::{
    Action,
    navigation::{Next, PageState},
    screen::{Glyph, Page, PageRow},
    shared::{
        Context,
        effect::{Effect, Loaded, Query},
        widgets::{control, labelled, list, paragraph, section},
        words,
    },
    text::t,
};

/// How many games a page lists.
const PAGE_LENGTH: u32 = 50;

#[derive(Default)]
pub(crate) struct History {
    games: Vec<StoredGame>,
    page: u32,
    total: u32,
}

impl History {
    fn turn_to(&mut self, cx: &mut Context, page: u32) {
        self.page = page;
        cx.effects
            .extend(self.queries().into_iter().map(Effect::Load));
    }
}

impl PageState for History {
    fn id(&self) -> &'static str {
        "history"
    }

    fn view(&self, cx: &Context) -> Page {
        page(cx, self)
    }

    fn act(&mut self, cx: &mut Context, action: &Action) -> Option<Next> {
        match *action {
            Action::OpenGame { id } => {
                let game = self.games.iter().find(|game| game.record.id.0 == id)?;
                Some(Next::Replay(Box::new(game.clone())))
            }
            Action::TurnHistory { page } => {
                self.turn_to(cx, page);
                Some(Next::Stay)
            }
            _ => None,
        }
    }

    fn queries(&self) -> Vec<Query> {
        vec![Query::History {
            offset: self.page.saturating_mul(PAGE_LENGTH),
            limit: PAGE_LENGTH,
        }]
    }

    fn loaded(&mut self, cx: &mut Context, loaded: &Loaded) {
        if let Loaded::History { games, total } = loaded {
            (self.games, self.total) = (games.clone(), *total);
            // Deleting the last game of the last page leaves that page empty.
            let last_page = total.saturating_sub(1) / PAGE_LENGTH;
            if self.page > last_page {
                self.turn_to(cx, last_page);
            }
        }
    }
}

fn page(cx: &Context, history: &History) -> Page {
    let text = cx.text();
    let imports = section([
        control(text, "paste", Action::Paste)
            .glyph(Glyph::Paste)
            .command(None, None),
        control(text, "open-file", Action::PickFile)
            .glyph(Glyph::OpenFile)
            .command(None, None),
    ]);
    let games = if history.games.is_empty() {
        section([paragraph(t!(text, "history-none"))])
    } else {
        section(
            history
                .games
                .iter()
                .enumerate()
                .map(|(index, game)| row(cx, index, &game.record)),
        )
        .row_ids(
            history
                .games
                .iter()
                .map(|game| format!("game:{}", game.record.id.0)),
        )
        .title(t!(text, "history-count", games = history.total))
    };
    let (page, pages) = (history.page, history.total.div_ceil(PAGE_LENGTH));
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

fn row(cx: &Context, index: usize, record: &GameRecord) -> PageRow {
    let text = cx.text();
    let mut control = labelled(
        format!("game-{}", index + 1),
        words::players(text, record),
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
    control.link(
        Some(words::dated(cx, outcome, record.date)),
        result.map(|score| words::score(score.dark, score.light)),
    )
}
