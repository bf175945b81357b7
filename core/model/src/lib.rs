//! A game with its players and clocks, an edit to its notes, and a rated result, as the app and the
//! store both know them.

mod edit;
mod opponent;
mod player;
mod rating;
mod saved_game;

pub use edit::Edit;
pub use opponent::{Computer, Opponent};
pub use player::{Player, PlayerId};
pub use rating::{Basis, RatingEvent, RatingFact};
pub use saved_game::{Clock, CollectionId, GameId, Person, SavedGame};
