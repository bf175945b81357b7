//! The days whose puzzle was solved, and the streak that they make.
//!
//! The streak is never stored: a count made under a wrong clock could not be put right later.
//! Puzzles solved under one count once it is corrected, unless the true date has caught up with it.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::system::System;

const DAY: i64 = 24 * 60 * 60;
const EPOCH: Date = Date::constant(1970, 1, 1);

/// A date, in days since 1 January 1970.
pub(crate) type Day = i32;

pub(crate) fn day_of(date: Date) -> Day {
    (date - EPOCH).get_days()
}

/// A time, and the seconds by which the player's zone was then ahead of UTC.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Moment {
    at: i64,
    offset: i32,
}

impl Moment {
    fn now(system: &System) -> Self {
        let time = Timestamp::from_second(system.now.wall).unwrap_or_default();
        Self {
            at: system.now.wall,
            offset: system.zone.to_offset(time).seconds(),
        }
    }

    /// Whether no whole day lies between the two by the calendar of one place or the other.
    fn is_within_a_day_of(self, later: Self) -> bool {
        [self.offset, later.offset].into_iter().any(|offset| {
            let day = |at: i64| at.saturating_add(offset.into()).div_euclid(DAY);
            day(later.at) - day(self.at) <= 1
        })
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Solved {
    when: Moment,
    /// The day that was solved just before this one.
    after: Option<Day>,
}

pub(crate) struct SolvedDays {
    pub(super) days: BTreeMap<Day, Solved>,
    /// The day that was solved last, whatever its date.
    pub(super) latest: Option<Day>,
}

impl SolvedDays {
    pub fn contains(&self, date: Date) -> bool {
        self.days.contains_key(&day_of(date))
    }

    /// Notes that the puzzle of `date` has just been solved, unless it had been before.
    pub(super) fn add(&mut self, date: Date, system: &System) -> Option<Solved> {
        if self.contains(date) {
            return None;
        }
        let solved = Solved {
            when: Moment::now(system),
            after: self.latest.replace(day_of(date)),
        };
        self.days.insert(day_of(date), solved);
        Some(solved)
    }

    /// The days in a row up to today, or up to yesterday while today's puzzle is unsolved.
    pub fn streak(&self, system: &System) -> u32 {
        // After a journey west, tomorrow's puzzle may be solved already.
        let mut later = day_of(system.today());
        while self.days.contains_key(&(later + 1)) {
            later += 1;
        }
        let mut streak = u32::from(self.days.contains_key(&later));
        let mut then = self
            .days
            .get(&later)
            .map_or(Moment::now(system), |it| it.when);
        for (&day, solved) in self.days.range(..later).rev() {
            let missed = (later - day - 1) as u32;
            // A journey east can skip a date, and from the furthest zones even two.
            if missed == 0 || (missed <= 2 && solved.when.is_within_a_day_of(then)) {
                streak += 1;
            } else if self.solved_between(day, later) >= missed {
                streak += 1 + missed;
            } else {
                break;
            }
            (later, then) = (day, solved.when);
        }
        streak
    }

    /// How many puzzles were solved after `first`'s and before `last`'s, or since if that is
    /// unsolved. No solved date lies between the two, so those were solved under a wrong clock.
    fn solved_between(&self, first: Day, last: Day) -> u32 {
        let end = self.days.get(&last).map_or(self.latest, |last| last.after);
        let back = std::iter::successors(end, |day| self.days.get(day)?.after);
        // Merged records could form a ring.
        let steps = back.take(self.days.len()).position(|day| day == first);
        steps.unwrap_or(0) as u32
    }
}
