//! Which puzzles are due, the player's puzzle rating, and the puzzles that have counted towards it.

use std::collections::BTreeMap;

use rand::{Rng, seq::IndexedRandom};
use reversi_coach::{IdeaPuzzle, RatedPuzzle, idea_puzzles, latest_due};
use reversi_rating::{Experience, PlayerRating};
use reversi_rules::Position;
use reversi_store::PuzzleRecord;
use serde::{Deserialize, Serialize};

/// A clock that is put back by less than this was not wrong enough to matter.
const CLOCK_SLACK: i64 = 60 * 60;
/// Low enough for the first puzzles to have three or four empty squares.
const FIRST_RATING: f64 = 600.0;
/// A player under this rating is a beginner.
pub(super) const BEGINNER_BELOW: f64 = 1_000.0;
/// Puzzles this far below the player's rating are solved seven times in ten.
const EASIER_BY: f64 = 150.0;
/// A puzzle is set again only when every new one is this much further from the player's level.
const REPEAT_PENALTY: u32 = 400;
/// The choice is at random among this many of the nearest.
const NEAREST: usize = 12;

/// Something that was put off further than its step allows, under a wrong clock, is due at once.
pub(crate) fn is_due(step: u8, due: Option<i64>, now: i64) -> bool {
    due.is_some_and(|due| due <= now || due > latest_due(step, now).saturating_add(CLOCK_SLACK))
}

pub(crate) fn due_puzzles(all: &[PuzzleRecord], now: i64) -> impl Iterator<Item = &PuzzleRecord> {
    all.iter().filter(move |it| is_due(it.step, it.due, now))
}

/// A puzzle whose first try counts towards the rating.
pub(crate) trait Rated {
    fn position(&self) -> Position;
    fn difficulty(&self) -> u16;
}

impl Rated for RatedPuzzle {
    fn position(&self) -> Position {
        self.position
    }

    fn difficulty(&self) -> u16 {
        self.difficulty
    }
}

impl Rated for IdeaPuzzle {
    fn position(&self) -> Position {
        self.exercise.position
    }

    fn difficulty(&self) -> u16 {
        self.difficulty
    }
}

pub(crate) struct PuzzleRating {
    rating: PlayerRating,
    /// The keys are positions, which outlast any list of puzzles.
    tried: BTreeMap<String, FirstTry>,
}

/// The first try at a puzzle. The rating is replayed from these, so that two phones' tries all count.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct FirstTry {
    solved: bool,
    /// How many puzzles had been tried before.
    number: usize,
    #[serde(flatten)]
    measure: Measure,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Measure {
    Difficulty(u16),
    /// Format 2 kept only the rating afterwards, with its deviation and volatility.
    Rating([f64; 3]),
}

impl FirstTry {
    fn rating_after(&self, before: PlayerRating) -> PlayerRating {
        match self.measure {
            Measure::Difficulty(difficulty) => before.after(difficulty.into(), self.solved.into()),
            Measure::Rating([rating, deviation, volatility]) => PlayerRating {
                rating,
                deviation,
                volatility,
            },
        }
    }
}

pub(super) fn puzzle_key(position: Position) -> String {
    format!("{:x}-{:x}", position.mover().0, position.waiter().0)
}

impl PuzzleRating {
    pub(super) fn after(tried: BTreeMap<String, FirstTry>) -> Self {
        let first = PlayerRating {
            rating: FIRST_RATING,
            ..PlayerRating::starting(Experience::New)
        };
        let mut tries = Vec::from_iter(tried.values());
        tries.sort_by_key(|it| (matches!(it.measure, Measure::Difficulty(_)), it.number));
        let rating = (tries.iter()).fold(first, |rating, it| it.rating_after(rating));
        Self { rating, tried }
    }

    pub fn points(&self) -> i32 {
        (self.rating.rating.round() as u16).into()
    }

    /// How many were solved at the first try, and how many were tried.
    pub fn counts(&self) -> (usize, usize) {
        let solved = self.tried.values().filter(|it| it.solved);
        (solved.count(), self.tried.len())
    }

    pub fn is_beginner(&self) -> bool {
        self.rating.rating < BEGINNER_BELOW
    }

    /// Two of a beginner's new puzzles in three are one-move ideas, while any is untried.
    pub fn next_idea(&self) -> Option<IdeaPuzzle> {
        let is_its_turn = self.is_beginner() && self.tried.len() % 3 != 2;
        let mut ideas = idea_puzzles().iter().filter(|_| is_its_turn).copied();
        ideas.find(|it| !self.tried.contains_key(&puzzle_key(it.position())))
    }

    /// One of `puzzles` at the player's level.
    pub fn choose(&self, rng: &mut impl Rng, mut puzzles: Vec<RatedPuzzle>) -> Option<RatedPuzzle> {
        puzzles.sort_by_cached_key(|puzzle| {
            let distance = (f64::from(puzzle.difficulty) + EASIER_BY - self.rating.rating).abs();
            let is_old = self.tried.contains_key(&puzzle_key(puzzle.position));
            (distance as u32).saturating_add(REPEAT_PENALTY * u32::from(is_old))
        });
        puzzles.truncate(NEAREST);
        puzzles.choose(rng).copied()
    }

    /// Rates the first try at a puzzle. A later try changes nothing.
    pub(super) fn rate(&mut self, puzzle: &impl Rated, solved: bool) -> Option<FirstTry> {
        let key = puzzle_key(puzzle.position());
        if self.tried.contains_key(&key) {
            return None;
        }
        let this = FirstTry {
            solved,
            number: self.tried.len(),
            measure: Measure::Difficulty(puzzle.difficulty()),
        };
        self.rating = this.rating_after(self.rating);
        self.tried.insert(key, this);
        Some(this)
    }
}
