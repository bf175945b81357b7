//! What somebody in the library plays.

use std::sync::Arc;

use reversi_coach::OpeningTree;
use reversi_model::Person;
use reversi_rules::Side;
use reversi_store::{Search, Store, StoreError};

use super::query::Query;

/// Every game of theirs, or those with one colour.
pub(crate) fn games_of(person: &Person, side: Option<Side>) -> Search {
    Search {
        player: person.name.clone(),
        is_whole_name: true,
        side,
        years: person.years.clone(),
        ..Search::default()
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct OpeningsOf(pub Person, pub Side);

impl Query for OpeningsOf {
    type Rows = Arc<OpeningTree>;

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        let (search, empty) = (games_of(&self.0, Some(self.1)), OpeningTree::new(self.1));
        let tree = store.total(&search, empty, |tree, it| {
            tree.add(it.start, it.moves, it.result)
        });
        tree.map(Arc::new)
    }
}
