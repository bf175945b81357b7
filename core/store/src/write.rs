//! What each change does, inside a transaction.

use std::collections::HashMap;

use reversi_model::{PlayerId, RatingFact, SavedGame};
use rusqlite::Result;

use crate::{
    Change, Statistics, delete, endings, families,
    files::Files,
    folder::Stamp,
    history, identity, lines,
    open_games::{self, Lines},
    players::{self, Roster},
    progress, puzzles, ratings, reviews,
    rows::Entry,
    settings,
};

/// What a handle knows of the database, and keeps up to date as it writes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Known {
    pub(crate) lines: Lines,
    /// Kept so that the move which ends a game need not wait for a long history to be read again.
    pub(crate) statistics: Option<Statistics>,
    /// Whose they are.
    pub(crate) player: Option<PlayerId>,
    /// The state of the files that `statistics` is true of.
    pub(crate) stamp: Option<Stamp>,
}

impl Known {
    /// Forgets the statistics if the files or the player have changed since they were derived.
    pub(crate) fn checked_against(mut self, stamp: Stamp, player: Option<PlayerId>) -> Self {
        let before = (
            self.stamp.replace(stamp),
            std::mem::replace(&mut self.player, player),
        );
        if before != (Some(stamp), player) {
            self.statistics = None;
        }
        self
    }
}

/// No change writes to the archive, and a move does not even open it.
pub(crate) fn reads_archive(change: &Change) -> bool {
    matches!(
        change,
        Change::FinishGame(_) | Change::Edit { .. } | Change::Annotate(_)
    )
}

pub(crate) fn apply(
    files: Files,
    selected: Option<PlayerId>,
    changes: &[Change],
    known: &mut Known,
) -> Result<()> {
    let db = files.own;
    let mut roster = Roster::load(db)?;
    // These are looked up first, since one change may remove the row that tells whose the next is.
    let mut owners = HashMap::new();
    for change in changes {
        if let Change::SaveOpenGame(game) | Change::FinishGame(game) = change {
            let family = families::of(db, game.family)?;
            owners.extend(players::owner_of(db, family)?.map(|owner| (game.id, owner)));
        }
    }
    // Whether notes have lost their game is settled last, since a later change may be about either.
    let (mut displaced, mut deleted) = (Vec::new(), Vec::new());
    for change in changes {
        let who = roster.or_first(selected);
        let entry = |game: &SavedGame, added| -> Result<Entry> {
            let owner = *owners.get(&game.id).unwrap_or(&who.owner);
            Ok(roster.seat(Entry::new(families::linked(db, game)?, added), owner))
        };
        match change {
            Change::SaveOpenGame(game) => {
                let new = entry(game, open_games::next_place(db)?)?;
                displaced.extend(open_games::save(db, &roster, new, &mut known.lines)?);
            }
            Change::DeleteOpenGame(id) => {
                deleted.push(families::of(db, *id)?);
                displaced.retain(|idle| idle.game.id != *id);
                open_games::delete(db, *id)?;
            }
            Change::FinishGame(game) => {
                let added = endings::finish(files, entry(game, history::next_place(files)?)?)?;
                let added = added.filter(|it| it.owner == who.owner);
                if let (Some(added), Some(statistics)) = (added, &mut known.statistics) {
                    statistics.add(&added.game);
                }
            }
            Change::Edit { family, edit } => {
                endings::adopt(files, *family)?;
                lines::edit(db, *family, edit)?;
            }
            Change::Annotate(game) => endings::annotate(files, who, game)?,
            Change::SetSetting { key, value } => settings::set(db, key, value)?,
            Change::SaveReview { game, json } => reviews::set(db, game, json)?,
            Change::AddPuzzle(puzzle) => puzzles::add(db, who.owner, *puzzle)?,
            Change::UpdatePuzzle(puzzle) => puzzles::update(db, who.owner, *puzzle)?,
            Change::AddRating(fact) => {
                let id = families::of(db, fact.id)?;
                ratings::add(db, &RatingFact { id, ..*fact }, who.owner)?;
            }
            Change::SetProgress { kind, key, json } => {
                progress::set(db, who.owner, *kind, key, json)?
            }
            Change::RemoveProgress { kind, key } => progress::remove(db, who.owner, *kind, key)?,
            Change::SavePlayer(player) => {
                players::save(db, player)?;
                roster = Roster::load(db)?;
                // The selected id may only now have a player.
                known
                    .statistics
                    .take_if(|_| roster.or_first(selected) != who);
            }
            Change::Identify { stranger, is } => identity::identify(db, &roster, *stranger, *is)?,
        }
    }
    for idle in displaced.into_iter().rev() {
        open_games::retire(db, idle)?;
    }
    (deleted.into_iter()).try_for_each(|family| delete::unused_lines(db, family))
}
