//! A table of exact bounds for positions near the end, small enough to stay in a core's own cache.

use crate::{kernel::prefetch, tunables::solver::SMALL_TABLE_SLOTS};

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Bounds {
    key: u64,
    age: u32,
    lower: i8,
    upper: i8,
    pub best: u8,
}

impl Bounds {
    /// A probe's answer, if these bounds give one.
    #[inline(always)]
    pub fn answer(self, bar: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower > bar {
            Some(lower)
        } else {
            (upper < bar).then_some(upper)
        }
    }
}

pub struct SmallTable {
    slots: Box<[Bounds; SMALL_TABLE_SLOTS]>,
    age: u32,
}

#[inline(always)]
fn slot(key: u64) -> usize {
    key as usize % SMALL_TABLE_SLOTS
}

impl SmallTable {
    pub fn new() -> Self {
        Self {
            slots: vec![Bounds::default(); SMALL_TABLE_SLOTS]
                .try_into()
                .expect("the lengths agree"),
            age: 0,
        }
    }

    /// Old entries would still be true, but node counts would then depend on earlier searches.
    pub fn forget(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.slots[slot(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Bounds> {
        let known = self.slots[slot(key)];
        (known.key == key && known.age == self.age).then_some(known)
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, score: i32, bar: i32, best: u8) {
        let (lower, upper) = if score > bar {
            (score as i8, 64)
        } else {
            (-64, score as i8)
        };
        self.slots[slot(key)] = Bounds {
            key,
            age: self.age,
            lower,
            upper,
            best,
        };
    }
}
