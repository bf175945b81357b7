//! The players, events and openings that what is being typed may mean.

use reversi_coach::opening_families;
use reversi_store::{Store, StoreError, Suggestion, Suggestions};
use serde::{Deserialize, Serialize};

use crate::{
    Action,
    screen::{Glyph, RowContent},
    shared::{Context, query::Query, widgets::labelled, words},
    text::t,
};

/// How many of one kind are offered.
const MOST: usize = 3;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Player,
    Event,
    Opening,
}

#[derive(Clone, PartialEq)]
pub(super) struct Suggested(pub String);

impl Query for Suggested {
    type Rows = Suggestions;

    fn read(&self, store: &Store) -> Result<Suggestions, StoreError> {
        store.suggestions(&self.0, MOST)
    }
}

impl Suggested {
    /// The first search must read the whole archive. Asking this has that done during the typing.
    pub const NOTHING: Self = Self(String::new());

    /// Each name, with what tells it from the others.
    fn names(&self, cx: &Context, kind: Kind) -> Vec<(String, String)> {
        let found = cx.results.of(self).cloned().unwrap_or_default();
        let counted = |it: Suggestion| (it.name, t!(cx.text(), "history-count", games = it.games));
        match kind {
            Kind::Player => found.players.into_iter().map(counted).collect(),
            Kind::Event => found.events.into_iter().map(counted).collect(),
            Kind::Opening => {
                let typed = self.0.trim().to_lowercase();
                let all = opening_families().iter().flat_map(|it| &it.openings);
                let begun =
                    all.filter(|it| !typed.is_empty() && it.0.to_lowercase().starts_with(&typed));
                let named =
                    begun.map(|(name, game)| (name.to_string(), words::spaced(game.moves())));
                named.take(MOST).collect()
            }
        }
    }

    pub fn rows(
        &self,
        cx: &Context,
        kind: Kind,
        navigates: bool,
        choose: impl Fn(String) -> Action,
    ) -> Vec<RowContent> {
        let (id, glyph) = match kind {
            Kind::Player => ("player", Glyph::Person),
            Kind::Event => ("event", Glyph::Record),
            Kind::Opening => ("opening", Glyph::Drill),
        };
        let row = |((name, detail), place): ((String, String), usize)| RowContent::Link {
            control: labelled(
                format!("{id}-{place}"),
                words::isolated(&name),
                choose(name),
            )
            .glyph(glyph),
            subtitle: Some(detail),
            value: None,
            navigates,
        };
        self.names(cx, kind).into_iter().zip(1..).map(row).collect()
    }
}
