//! Preparing for a tournament: what an opponent plays, and what the player means to.

mod explorer;
mod opponent;
mod repertoire;
mod repertoire_files;
mod their_openings;

pub(crate) use opponent::Opponent;
pub(crate) use repertoire::RepertoirePage;
pub(crate) use their_openings::TheirOpenings;
