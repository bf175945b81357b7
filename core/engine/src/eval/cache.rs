//! The network's latest estimates. Each depth of a search visits most positions of the one before,
//! and reading one slot costs far less than reading a hundred rows of weights.
//!
//! An estimate depends on the position alone, so no slot is ever out of date, and what the cache
//! holds changes nothing but a search's time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use zerocopy::FromBytes;

use crate::{kernel::prefetch, pages};

/// Room after the last position's first slot for all its moves.
const SPARE_SLOTS: usize = 64;

pub struct CacheMemory(MmapMut);

impl CacheMemory {
    pub fn new(bytes: usize) -> Self {
        Self(pages::at_most(bytes))
    }

    pub fn cache(&mut self) -> Cache<'_> {
        Cache(<[AtomicU64]>::mut_from_bytes(&mut self.0).expect("whole pages hold whole slots"))
    }
}

/// All the threads of a search share it. A position's moves have neighbouring slots, so that one
/// wait for memory serves them all, and a move need not be played to be looked up.
#[derive(Clone, Copy)]
pub struct Cache<'a>(&'a [AtomicU64]);

impl<'a> Cache<'a> {
    /// The slot for a position's move that has `nth` others on lower squares.
    #[inline(always)]
    pub fn slot(self, key: u64, nth: u32) -> Slot<'a> {
        Slot {
            word: &self.0[pages::index(key, self.0.len() - SPARE_SLOTS) + nth as usize],
            check: key << CHECK_SHIFT,
        }
    }

    /// Asks for the slots of a position's first sixteen moves or so.
    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        prefetch(self.slot(key, 0).word);
        prefetch(self.slot(key, 8).word);
    }
}

/// A slot is one word, so no write is torn. From the lowest bit: the estimate (16 bits), the number
/// of replies (6), and the key's low bits (42).
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    word: &'a AtomicU64,
    check: u64,
}
const CHECK_SHIFT: u32 = 22;

impl Slot<'_> {
    /// The estimate after the move, and the number of replies.
    #[inline(always)]
    pub fn get(self) -> Option<(i16, u8)> {
        let word = self.word.load(Relaxed) ^ self.check;
        (word >> CHECK_SHIFT == 0).then_some((word as i16, (word >> 16) as u8))
    }

    #[inline(always)]
    pub fn put(self, estimate: i16, replies: u8) {
        let word = self.check | u64::from(replies) << 16 | u64::from(estimate as u16);
        self.word.store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::CacheMemory;

    #[test]
    fn a_slot_answers_only_for_the_position_that_wrote_it_last() {
        let mut memory = CacheMemory::new(0);
        let cache = memory.cache();
        // The highest keys share the last slots.
        let [first, second] = [!5, !6].map(|key| cache.slot(key, 63));
        first.put(-4096, 63);
        assert_eq!((first.get(), second.get()), (Some((-4096, 63)), None));
        assert_eq!(cache.slot(!5, 62).get(), None);
        second.put(7, 0);
        assert_eq!((first.get(), second.get()), (None, Some((7, 0))));
    }
}
