//! Which players of a backup are the same people as the players here.

use std::collections::{BTreeMap, HashMap, HashSet};

use reversi_model::{Player, PlayerId};
use rusqlite::{Connection, Result, Row, params};

use crate::{
    order,
    players::{self, PlayerRow, Roster, Who},
};

/// Whether two players are one person.
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    /// The lower id first.
    players: [PlayerId; 2],
    is_same: bool,
    changed: i64,
}

impl Answer {
    fn new(a: PlayerId, b: PlayerId, is_same: bool, changed: i64) -> Self {
        Self {
            players: [a.min(b), a.max(b)],
            is_same,
            changed,
        }
    }
}

pub(crate) fn read(row: &Row) -> Result<Answer> {
    let (a, b) = (PlayerId(row.get(0)?), PlayerId(row.get(1)?));
    Ok(Answer::new(a, b, row.get(2)?, row.get(3)?))
}

/// Keeps the later answer.
pub(crate) fn merge(db: &Connection, answer: &Answer) -> Result<()> {
    let [one, other] = answer.players;
    db.prepare_cached(
        "INSERT INTO same_person (one, other, is_same, changed) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET is_same = ?3, changed = ?4 WHERE (changed, is_same) < (?4, ?3)",
    )?
    .execute(params![one.0, other.0, answer.is_same, answer.changed])
    .map(drop)
}

/// Keeps an answer about the stranger and each player here, so that it replaces any earlier one.
pub(crate) fn identify(
    db: &Connection,
    roster: &Roster,
    stranger: PlayerId,
    is: Option<PlayerId>,
) -> Result<()> {
    if roster.find(stranger).is_some() || is.is_some_and(|id| roster.find(id).is_none()) {
        return Ok(());
    }
    let changed = order::next(db, "same_person", "changed")?;
    let answer = |it: Who| Answer::new(stranger, it.id, is == Some(it.id), changed);
    roster.each().try_for_each(|it| merge(db, &answer(it)))
}

/// What one file knows about people.
pub(crate) struct People {
    roster: Roster,
    unused: HashSet<PlayerId>,
    answers: Vec<Answer>,
}

impl People {
    pub(crate) fn load(db: &Connection) -> Result<Self> {
        let roster = Roster::load(db)?;
        let mut answers = db.prepare("SELECT * FROM same_person")?;
        Ok(Self {
            unused: roster.unused(db)?,
            answers: answers.query_map([], read)?.collect::<Result<_>>()?,
            roster,
        })
    }
}

/// All that follows from some answers.
struct Persons {
    /// Leads from each id towards the lowest that its person has.
    lower: HashMap<PlayerId, PlayerId>,
    apart: HashSet<[PlayerId; 2]>,
}

impl Persons {
    fn new<'a>(answers: impl Iterator<Item = &'a Answer>) -> Self {
        let mut answers = Vec::from_iter(answers);
        answers.sort_by_key(|it| (it.changed, it.is_same));
        let mut latest = BTreeMap::new();
        for answer in answers {
            latest.insert(answer.players, answer.is_same);
        }
        let (lower, apart) = Default::default();
        let mut persons = Self { lower, apart };
        for (pair, _) in latest.iter().filter(|it| *it.1) {
            let [a, b] = pair.map(|id| persons.of(id));
            if a != b {
                persons.lower.insert(a.max(b), a.min(b));
            }
        }
        for (pair, _) in latest.iter().filter(|it| !*it.1) {
            let [a, b] = pair.map(|id| persons.of(id));
            persons.apart.extend([[a, b], [b, a]]);
        }
        persons
    }

    fn of(&self, mut id: PlayerId) -> PlayerId {
        while let Some(&lower) = self.lower.get(&id) {
            id = lower;
        }
        id
    }

    fn are_apart(&self, a: PlayerId, b: PlayerId) -> bool {
        self.apart.contains(&[self.of(a), self.of(b)])
    }
}

/// Who each of a backup's players is here.
pub(crate) struct Matching {
    /// The players here once it is restored, the first one first.
    pub(crate) players: Vec<Who>,
    /// Those who are matched only for want of an answer.
    pub(crate) strangers: Vec<Player>,
    /// Our first player's id before the restore.
    our_first: PlayerId,
    their_first: PlayerId,
    ours_for: HashMap<PlayerId, PlayerId>,
    rows: Vec<PlayerRow>,
    answers: Vec<Answer>,
}

impl Matching {
    /// A backup of an old format has no people.
    pub(crate) fn new(db: &Connection, theirs: Option<&People>) -> Result<Self> {
        let ours = People::load(db)?;
        let first = ours.roster.first().id;
        let mut matching = Self {
            players: ours.roster.each().collect(),
            strangers: Vec::new(),
            our_first: first,
            their_first: first,
            ours_for: HashMap::new(),
            rows: Vec::new(),
            answers: Vec::new(),
        };
        if let Some(theirs) = theirs {
            matching.pair(&ours, theirs);
        }
        Ok(matching)
    }

    fn pair(&mut self, ours: &People, theirs: &People) {
        let persons = Persons::new(ours.answers.iter().chain(&theirs.answers));
        for Who { id, .. } in theirs.roster.each() {
            let same = || (ours.roster.each()).find(|it| persons.of(it.id) == persons.of(id));
            let known = ours.roster.find(id).or_else(same);
            self.ours_for.extend(known.map(|it| (id, it.id)));
        }
        // The backup's players are different people, so one who is matched can be nobody else.
        let mut free = Vec::from_iter(ours.roster.each().map(|it| it.id));
        free.retain(|id| !self.ours_for.values().any(|taken| taken == id));
        (self.their_first, self.answers) = (theirs.roster.first().id, theirs.answers.clone());
        for row in &theirs.roster.0 {
            let (id, first) = (row.player.id, self.our_first);
            let (is_known, is_unused) =
                (self.ours_for.contains_key(&id), theirs.unused.contains(&id));
            let is_apart = |other: PlayerId| persons.are_apart(id, other);
            let is_our_first =
                !is_known && id == self.their_first && free.contains(&first) && !is_apart(first);
            if is_our_first && ours.unused.contains(&first) {
                self.players[0].id = id;
            } else if is_our_first && is_unused {
                // Anybody may yet take up that phone, so nothing is kept about who it is.
                self.ours_for.insert(id, first);
                continue;
            } else if is_our_first {
                self.ours_for.insert(id, first);
                self.answers.push(Answer::new(id, first, true, 0));
                self.strangers.push(row.player.clone());
            } else if !is_known {
                self.players.push(Who { id, owner: id.0 });
                let is_nobody_here =
                    (free.iter()).all(|it| is_apart(*it) || ours.unused.contains(it));
                if !is_nobody_here && !is_unused {
                    self.strangers.push(row.player.clone());
                }
            }
            self.rows.push(row.clone());
        }
    }

    fn ours(&self, id: PlayerId) -> Who {
        Who::new(*self.ours_for.get(&id).unwrap_or(&id), self.players[0].id)
    }

    /// The `owner` here for one of the backup's.
    pub(crate) fn owner(&self, owner: i64) -> i64 {
        match owner {
            0 => self.ours(self.their_first).owner,
            id => self.ours(PlayerId(id)).owner,
        }
    }

    /// The guest here, unless they have turned out to be the game's `owner` here.
    pub(crate) fn guest(&self, guest: PlayerId, owner: i64) -> Option<PlayerId> {
        let guest = self.ours(guest);
        (guest.owner != owner).then_some(guest.id)
    }

    /// Merges the backup's players and answers. Gives each player as either side had them before.
    pub(crate) fn write(&self, db: &Connection) -> Result<Vec<Player>> {
        let ids = [self.players[0].id.0, self.our_first.0];
        if ids[0] != ids[1] {
            db.execute("UPDATE players SET id = ? WHERE id = ?", ids)?;
            db.execute("UPDATE open_games SET guest = ? WHERE guest = ?", ids)?;
        }
        let mut former = Vec::from_iter(Roster::load(db)?.0.into_iter().map(|it| it.player));
        for row in &self.rows {
            let id = self.ours(row.player.id).id;
            players::merge(db, id, row)?;
            former.push(Player {
                id,
                ..row.player.clone()
            });
        }
        self.answers.iter().try_for_each(|it| merge(db, it))?;
        Ok(former)
    }
}
