//! The transposition table, which all the threads of a search share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use zerocopy::FromBytes;

use crate::{eval::INFINITY, pages, tunables::DEPTH_PER_AGE};

/// An entry is its data and its key xor its data, so a torn write matches no key.
type Slot = [AtomicU64; 2];
/// One cache line.
pub type Bucket = [Slot; 4];

/// Stands for "no move known".
pub const NO_SQUARE: u8 = 64;

/// How thoroughly a position was searched. A result also answers any question of a lower draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(u16);

impl Draft {
    /// A midgame search, which never reaches the last empty square.
    #[inline(always)]
    pub fn midgame(depth: u8) -> Self {
        Self(u16::from(depth) << 2)
    }

    /// A search to the end of the game, with a rigour from 0 to 3.
    #[inline(always)]
    pub fn endgame(empties: u8, rigour: u8) -> Self {
        Self(u16::from(empties) << 2 | u16::from(rigour))
    }
}

/// What is known of a position. Scores are in fractions of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub draft: Draft,
    pub best: u8,
}

// An entry's data, from the lowest bit: lower (14 bits), upper (14), best (7), draft (9), age (20).
const DRAFT_SHIFT: u32 = 35;
const AGE_SHIFT: u32 = 44;
const AGES: u64 = 1 << (64 - AGE_SHIFT);

impl Entry {
    /// What a search in the window from `alpha` to `beta` shows by returning `score`.
    #[inline(always)]
    pub fn new(score: i32, alpha: i32, beta: i32, draft: Draft, best: u8) -> Self {
        Self {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            draft,
            best: if score > alpha { best } else { NO_SQUARE },
        }
    }

    /// The score to return in that window, if this entry makes a search needless.
    #[inline(always)]
    pub fn settles(&self, alpha: i32, beta: i32, draft: Draft) -> Option<i32> {
        if self.draft < draft {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn merged_with(mut self, older: Self) -> Self {
        if older.draft > self.draft {
            return older;
        }
        // Selective searches can contradict each other; the newer one then stands alone.
        if older.draft == self.draft && older.lower <= self.upper && self.lower <= older.upper {
            if older.lower > self.lower {
                (self.lower, self.best) = (older.lower, older.best);
            }
            self.upper = self.upper.min(older.upper);
        }
        if self.best == NO_SQUARE {
            self.best = older.best;
        }
        self
    }

    #[inline(always)]
    fn pack(self, age: u64) -> u64 {
        (self.lower + INFINITY) as u64
            | ((self.upper + INFINITY) as u64) << 14
            | u64::from(self.best) << 28
            | u64::from(self.draft.0) << DRAFT_SHIFT
            | age << AGE_SHIFT
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: (data & 0x3fff) as i32 - INFINITY,
            upper: (data >> 14 & 0x3fff) as i32 - INFINITY,
            best: (data >> 28 & 0x7f) as u8,
            draft: Draft((data >> DRAFT_SHIFT & 0x1ff) as u16),
        }
    }
}

/// The table's memory, which outlasts a search. Each entry bears the number of its search, its age.
pub struct TableMemory {
    pages: MmapMut,
    age: u64,
    /// Entries of an earlier age count as absent.
    first_age: u64,
}

impl TableMemory {
    /// Settles for less if the system refuses that much.
    pub fn new(bytes: usize) -> Self {
        Self {
            pages: pages::at_most(bytes),
            age: 0,
            first_age: 1,
        }
    }

    /// Empties the table, at no cost.
    pub fn forget(&mut self) {
        self.first_age = self.age + 1;
    }

    /// The table for one more search.
    pub fn table(&mut self) -> Table<'_> {
        if self.age + 1 == AGES {
            *self = Self::new(self.pages.len());
        }
        self.age += 1;
        let buckets = <[Bucket]>::mut_from_bytes(&mut self.pages);
        Table {
            buckets: buckets.expect("whole pages hold whole buckets"),
            age: self.age,
            first_data: self.first_age << AGE_SHIFT,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    buckets: &'a [Bucket],
    age: u64,
    /// The age is an entry's highest part, so one with less data than this is forgotten.
    first_data: u64,
}

impl Table<'_> {
    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[pages::index(key, self.buckets.len())]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        for [check, data] in self.bucket(key) {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key && data >= self.first_data {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Adds to what is known of the position, or else replaces the bucket's least entry by draft
    /// and age.
    #[inline(always)]
    pub fn put(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut victim, mut least) = (&bucket[0], u64::MAX);
        for slot in bucket {
            let data = slot[1].load(Relaxed);
            if data < self.first_data {
                victim = slot;
                break;
            }
            if slot[0].load(Relaxed) ^ data == key {
                (victim, entry) = (slot, entry.merged_with(Entry::unpack(data)));
                break;
            }
            let worth = (data >> DRAFT_SHIFT & 0x1ff) + (data >> AGE_SHIFT) * 4 * DEPTH_PER_AGE;
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        victim[0].store(key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_of_one_draft_add_up_and_a_shallower_search_changes_nothing() {
        let mut memory = TableMemory::new(0);
        let table = memory.table();
        let draft = Draft::endgame(64, 3);
        table.put(9, Entry::new(-4096, -4097, -4096, draft, 63));
        table.put(9, Entry::new(4096, 4096, 4097, draft, 5));
        table.put(9, Entry::new(0, -1, 1, Draft::midgame(8), 7));
        let expected = Entry {
            lower: -4096,
            upper: 4096,
            draft,
            best: 63,
        };
        assert_eq!(table.get(9), Some(expected));
    }

    #[test]
    fn an_entry_lasts_until_it_is_forgotten_even_when_the_ages_run_out() {
        let mut memory = TableMemory::new(0);
        let entry = Entry::new(0, -1, 1, Draft::midgame(8), 7);
        for last_age in [0, 2, AGES - 3, AGES - 1] {
            memory.age = last_age;
            memory.forget();
            let table = memory.table();
            assert_eq!(table.get(9), None);
            table.put(9, entry);
            assert_eq!(memory.table().get(9), Some(entry));
        }
    }

    #[test]
    fn deep_entries_outlast_the_next_search_but_not_many() {
        let mut memory = TableMemory::new(0);
        let entry = |depth| Entry::new(0, -1, 1, Draft::midgame(depth), 7);
        memory.table().put(1, entry(12));
        let mut survives = (1..20).map(|search| {
            let table = memory.table();
            // Small keys share the first bucket.
            (0..4).for_each(|key| table.put(10 * search + key, entry(2)));
            table.get(1).is_some()
        });
        assert_eq!(
            (survives.next(), survives.last()),
            (Some(true), Some(false))
        );
    }
}
