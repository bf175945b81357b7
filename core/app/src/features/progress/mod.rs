//! The Statistics page.

use reversi_rules::Level;
use reversi_store::LevelStats;

use crate::{
    Action,
    navigation::PageState,
    screen::{Page, PageRow, PageSection},
    shared::{
        Context,
        effect::{Loaded, Query},
        widgets::{control, figure, list, paragraph, section},
        words,
    },
    text::{Text, t},
};

#[derive(Default)]
pub(crate) struct Statistics(reversi_store::Statistics);

impl PageState for Statistics {
    fn id(&self) -> &'static str {
        "statistics"
    }

    fn view(&self, cx: &Context) -> Page {
        page(cx.text(), &self.0)
    }

    fn queries(&self) -> Vec<Query> {
        vec![Query::Statistics]
    }

    fn loaded(&mut self, _: &mut Context, loaded: &Loaded) {
        if let Loaded::Statistics(statistics) = loaded {
            self.0 = statistics.clone();
        }
    }
}

fn page(text: &Text, statistics: &reversi_store::Statistics) -> Page {
    let levels = Level::ALL.map(|level| level_section(text, level, statistics.level(level)));
    let reset = control(text, "reset-statistics", Action::ResetStatistics)
        .destructive()
        .command(None, None);
    list(
        text,
        "statistics",
        levels
            .into_iter()
            .chain([section([reset]).note(t!(text, "statistics-note"))]),
    )
}

fn level_section(text: &Text, level: Level, stats: LevelStats) -> PageSection {
    let figures = [
        ("wins", stats.wins),
        ("losses", stats.losses),
        ("draws", stats.draws),
        ("best-margin", stats.best_margin),
        ("streak", stats.streak),
        ("best-streak", stats.best_streak),
    ]
    .map(|(name, value)| {
        figure(
            format!("{level}.{name}"),
            t!(text, &format!("statistics-{name}")),
            value,
        )
    });
    let row = if stats.wins + stats.losses + stats.draws == 0 {
        paragraph(t!(text, "statistics-none"))
    } else {
        PageRow::Figures {
            figures: figures.into(),
        }
    };
    section([row]).title(words::level_in_full(text, level))
}
