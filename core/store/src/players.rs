//! Who plays on this phone.
//!
//! A row's `owner` is its player's id, but 0 for the first player. So the old formats' rows are the
//! first player's, and stay so whichever id that player has.

use std::collections::{BTreeSet, HashSet};

use reversi_model::{GameId, Opponent, Player, PlayerId};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::{
    folding, open_games, order,
    rows::{self, Entry},
};

/// A player, as rows name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Who {
    /// In the column `guest`.
    pub(crate) id: PlayerId,
    /// In the column `owner`.
    pub(crate) owner: i64,
}

impl Who {
    pub(crate) fn new(id: PlayerId, first: PlayerId) -> Self {
        let owner = if id == first { 0 } else { id.0 };
        Self { id, owner }
    }

    pub(crate) fn plays_in(self, entry: &Entry) -> bool {
        entry.owner == self.owner || entry.game.guest == Some(self.id)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PlayerRow {
    pub(crate) player: Player,
    is_first: bool,
    added: i64,
    changed: i64,
}

impl PlayerRow {
    fn nameless(id: PlayerId) -> Self {
        let (name, animal) = Default::default();
        Self {
            player: Player { id, name, animal },
            is_first: false,
            added: 0,
            changed: 0,
        }
    }
}

pub(crate) fn read(row: &Row) -> Result<PlayerRow> {
    let id = match row.get(0)? {
        0 => return Err(rows::bad(0, "no player has the id 0")),
        id => PlayerId(id),
    };
    Ok(PlayerRow {
        player: Player {
            id,
            name: row.get(1)?,
            animal: row.get(2)?,
        },
        is_first: row.get(3)?,
        added: row.get(4)?,
        changed: row.get(5)?,
    })
}

/// One file's players: the first, then the others as they were added.
pub(crate) struct Roster(pub(crate) Vec<PlayerRow>);

impl Roster {
    pub(crate) fn load(db: &Connection) -> Result<Self> {
        let mut players = db
            .prepare_cached("SELECT * FROM players")?
            .query_map([], read)?
            .collect::<Result<Vec<_>>>()?;
        if players.iter().filter(|it| it.is_first).count() != 1 {
            return Err(rows::bad(3, "exactly one player must be the first"));
        }
        players.sort_by_key(|it| (!it.is_first, it.added, it.player.id));
        Ok(Self(players))
    }

    pub(crate) fn first(&self) -> Who {
        let id = self.0[0].player.id;
        Who::new(id, id)
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = Who> {
        let first = self.first().id;
        self.0.iter().map(move |it| Who::new(it.player.id, first))
    }

    pub(crate) fn find(&self, id: PlayerId) -> Option<Who> {
        self.each().find(|it| it.id == id)
    }

    pub(crate) fn or_first(&self, id: Option<PlayerId>) -> Who {
        id.and_then(|id| self.find(id)).unwrap_or(self.first())
    }

    /// A game as a row of `owner`'s. Only another player who is still here can be its guest.
    pub(crate) fn seat(&self, mut entry: Entry, owner: i64) -> Entry {
        let guest = entry.game.guest.and_then(|id| self.find(id));
        let is_guest = |it: &Who| it.owner != owner && entry.game.opponent == Opponent::Friend;
        entry.game.guest = guest.filter(is_guest).map(|it| it.id);
        Entry { owner, ..entry }
    }

    /// The players who have no name, and have done nothing. Neither has one who only looked at an
    /// untouched board, chose a rating or was shown a notice.
    pub(crate) fn unused(&self, db: &Connection) -> Result<HashSet<PlayerId>> {
        let mut traces = db.prepare(
            "SELECT 1 FROM games WHERE owner = ?1 AND opponent != 'imported'
             UNION ALL SELECT 1 FROM games WHERE owner = ?1 AND own_side IS NOT NULL
             UNION ALL SELECT 1 FROM games WHERE guest = ?2
             UNION ALL SELECT 1 FROM ratings WHERE owner = ?1 AND event = 'result'
             UNION ALL SELECT 1 FROM puzzles WHERE owner = ?1
             UNION ALL SELECT 1 FROM progress WHERE owner = ?1 AND kind != 'notice'",
        )?;
        let (mut unused, open) = (HashSet::new(), open_games::in_progress(db)?);
        for (row, who) in self.0.iter().zip(self.each()) {
            if row.player.name.is_empty()
                && !open.iter().any(|it| who.plays_in(it))
                && !traces.exists([who.owner, who.id.0])?
            {
                unused.insert(who.id);
            }
        }
        Ok(unused)
    }
}

/// Whose a game is already, if it was played here.
pub(crate) fn owner_of(db: &Connection, family: GameId) -> Result<Option<i64>> {
    db.prepare_cached(
        "SELECT coalesce(owner, 0) FROM open_games WHERE ?1 IN (id, family) AND opponent != 'imported'
         UNION ALL SELECT coalesce(owner, 0) FROM games WHERE id = ?1 AND +opponent != 'imported'
         UNION ALL SELECT coalesce(owner, 0) FROM games WHERE family = ?1 AND +opponent != 'imported'",
    )?
    .query_row([family.0], |row| row.get(0))
    .optional()
}

pub(crate) fn ensure_first(db: &Connection) -> Result<()> {
    db.execute_batch(
        "INSERT INTO players (id, name, animal, is_first, added, changed)
         SELECT random() | 1, '', '', 1, 0, 0 WHERE NOT EXISTS (SELECT 1 FROM players WHERE is_first)",
    )
}

/// A change made here is later than the one that it replaces, whatever the clock says.
pub(crate) fn save(db: &Connection, it: &Player) -> Result<()> {
    let before = Roster::load(db)?;
    let added = order::next(db, "players", "added")?;
    db.execute(
        "INSERT INTO players (id, name, animal, is_first, added, changed) VALUES (?1, ?2, ?3, 0, ?4, ?5)
         ON CONFLICT DO UPDATE SET name = ?2, animal = ?3, changed = max(?5, changed + 1)
         WHERE (name, animal) != (?2, ?3)",
        params![it.id.0, it.name, it.animal, added, order::now()],
    )?;
    follow_names(db, before.0.iter().map(|it| &it.player))
}

/// Friends are known by their names, so a player's games go from a `former` name to today's.
pub(crate) fn follow_names<'a>(
    db: &Connection,
    former: impl IntoIterator<Item = &'a Player>,
) -> Result<()> {
    let roster = Roster::load(db)?;
    for former in former {
        let mut now = roster.0.iter().map(|it| &it.player.name).zip(roster.each());
        let Some((name, who)) = now.find(|it| it.1.id == former.id) else {
            continue;
        };
        if former.name.is_empty() || name.is_empty() || *name == former.name {
            continue;
        }
        for table in ["games", "open_games"] {
            for (side, other) in [("dark", "light"), ("light", "dark")] {
                let sql = format!(
                    "UPDATE {table} SET {side}_name = ?1, {side}_folded = ?2
                     WHERE opponent = 'friend' AND {side}_name = ?3 AND {other}_name != ?1
                     AND (coalesce(owner, 0) = ?4 OR guest = ?5)"
                );
                let folded = folding::stored(name);
                db.execute(
                    &sql,
                    params![name, folded, former.name, who.owner, who.id.0],
                )?;
            }
        }
    }
    Ok(())
}

/// Adds a player after the others under `id`, or keeps the later name and animal.
pub(crate) fn merge(db: &Connection, id: PlayerId, theirs: &PlayerRow) -> Result<()> {
    let row = PlayerRow {
        is_first: false,
        added: order::next(db, "players", "added")?,
        ..theirs.clone()
    };
    write(db, id, &row)
}

fn write(db: &Connection, id: PlayerId, row: &PlayerRow) -> Result<()> {
    let Player { name, animal, .. } = &row.player;
    db.execute(
        "INSERT INTO players (id, name, animal, is_first, added, changed) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET name = ?2, animal = ?3, changed = ?6
         WHERE (changed, name, animal) < (?6, ?2, ?3)",
        params![id.0, name, animal, row.is_first, row.added, row.changed],
    )
    .map(drop)
}

/// The players that merged rows name, so that none of those rows is left without its player.
#[derive(Default)]
pub(crate) struct Named {
    all: BTreeSet<PlayerId>,
    /// Those that cannot be the first: an owner by id, or the first player's guest.
    others: HashSet<PlayerId>,
}

impl Named {
    pub(crate) fn note(&mut self, owner: i64, guest: Option<PlayerId>) {
        let other = if owner == 0 {
            guest
        } else {
            Some(PlayerId(owner))
        };
        self.others.extend(other);
        self.all.extend(other.into_iter().chain(guest));
    }

    /// Writes the players of a new file. Damage may have taken the first, or made a second one.
    pub(crate) fn copy(&self, db: &Connection, mut players: Vec<PlayerRow>) -> Result<()> {
        let is_lost = |id: &&PlayerId| players.iter().all(|it| it.player.id != **id);
        let lost = Vec::from_iter(self.all.iter().filter(is_lost).copied());
        let claims = players.iter().filter(|it| it.is_first);
        let mut candidates = claims.map(|it| it.player.id).chain(lost.iter().copied());
        let first = candidates.find(|id| !self.others.contains(id));
        players.extend(first.map(PlayerRow::nameless));
        for mut row in players {
            row.is_first = Some(row.player.id) == first;
            write(db, row.player.id, &row)?;
        }
        ensure_first(db)?;
        self.add_lost(db)
    }

    /// Adds a player without a name for each id that has none.
    pub(crate) fn add_lost(&self, db: &Connection) -> Result<()> {
        (self.all.iter()).try_for_each(|&id| merge(db, id, &PlayerRow::nameless(id)))
    }
}
