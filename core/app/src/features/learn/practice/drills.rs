//! The list of openings to drill: a few to start with, and then all the others by family.

use reversi_coach::{STARTER_OPENINGS, opening_families};
use reversi_rules::Game;
use serde::{Deserialize, Serialize};

use crate::{
    board::thumbnail,
    navigation::{Next, PageState, Route, links},
    screen::{Control, Glyph, Page, PageSection, RowContent, Tile, TileStyle},
    shared::{
        Context,
        widgets::{answer, control, list, section, tiles},
        words,
    },
    text::t,
};

#[derive(Default)]
pub(crate) struct DrillList {
    /// The name of the family that is unfolded.
    open: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    /// Each by its name.
    Opening(String),
    Unfold(Option<String>),
}

fn opening(wanted: &str) -> Option<&'static Game> {
    let mut all = opening_families().iter().flat_map(|it| &it.openings);
    all.find(|(name, _)| *name == wanted).map(|(_, game)| game)
}

fn drill(name: &str) -> Control {
    let action = DrillList::action(Message::Opening(name.into()));
    answer("drill-opening", name, name.into(), action)
}

fn starters(cx: &Context) -> PageSection {
    let starters = STARTER_OPENINGS.into_iter().filter_map(|name| {
        let game = opening(name)?;
        let tile = Tile {
            board: Some(thumbnail(game.position())),
            ..drill(name).tile(String::new())
        };
        Some(match cx.profile.drills.is_learnt(game) {
            true => tile.badge(Glyph::Done, t!(cx.text(), "drill-learnt")),
            false => tile,
        })
    });
    tiles(TileStyle::Buttons, starters).title(t!(cx.text(), "drill-starters"))
}

fn row(cx: &Context, name: &str, game: &Game) -> RowContent {
    let (text, is_learnt) = (cx.text(), cx.profile.drills.is_learnt(game));
    // The disc is that of the side that the player takes.
    let glyph = match is_learnt {
        true => Glyph::Done,
        false => words::disc_glyph(!game.position().side()),
    };
    let moves = words::spaced(game.moves());
    (drill(name).glyph(glyph)).link(Some(moves), is_learnt.then(|| t!(text, "drill-learnt")))
}

impl DrillList {
    fn families(&self, cx: &Context) -> PageSection {
        let (text, mut rows) = (cx.text(), Vec::new());
        for family in opening_families() {
            let others = || (family.openings.iter()).filter(|it| !STARTER_OPENINGS.contains(&it.0));
            let learnt = others().filter(|(_, game)| cx.profile.drills.is_learnt(game));
            let summary = t!(
                text,
                "drill-family",
                learnt = learnt.count(),
                all = others().count()
            );
            let is_open = self.open.as_deref() == Some(family.name);
            let flip = Self::action(Message::Unfold((!is_open).then(|| family.name.into())));
            let fold = answer("drill-family", family.name, family.name.into(), flip);
            rows.push(fold.fold(summary, is_open));
            if is_open {
                rows.extend(others().map(|(name, game)| row(cx, name, game)));
            }
        }
        section(rows).title(t!(text, "drill-openings"))
    }
}

impl PageState for DrillList {
    type Message = Message;

    fn id() -> &'static str {
        "drills"
    }

    fn view(&self, cx: &Context) -> Page {
        let (text, due) = (cx.text(), cx.profile.drills.due(cx.system.now.wall).count());
        let missed = control(text, "missed-moves", Route::MissedMoves).glyph(Glyph::Drill);
        let missed = (due > 0).then(|| section([missed.link(None, Some(due.to_string()))]));
        let openings = [
            starters(cx),
            self.families(cx),
            section([links::repertoire(cx)]),
        ];
        list(text, Self::id(), missed.into_iter().chain(openings))
    }

    fn update(&mut self, _: &mut Context, message: Message) -> Next {
        match message {
            Message::Opening(name) => opening(&name).map_or(Next::Stay, |game| {
                Next::Go(Route::OpeningDrill(game.clone()))
            }),
            Message::Unfold(family) => {
                self.open = family;
                Next::Stay
            }
        }
    }
}
