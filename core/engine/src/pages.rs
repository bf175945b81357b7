//! Memory for the large tables, which are read at random.

use memmap2::MmapMut;

/// The size of a huge page.
pub const HUGE: usize = 2 << 20;

/// Zeroed pages, which the system hands over as they are touched; `None` if it refuses.
pub fn zeroed(bytes: usize) -> Option<MmapMut> {
    let pages = MmapMut::map_anon(bytes).ok()?;
    // Only a hint: huge pages spare the processor a page-table walk on most reads.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Some(pages)
}

/// As [`zeroed`], in whole pages, and fewer of them if the system refuses that many.
pub fn at_most(bytes: usize) -> MmapMut {
    let mut sizes = (0..usize::BITS).map(|halvings| (bytes >> halvings).max(4096) & !4095);
    sizes
        .find_map(zeroed)
        .expect("the system has a page to spare")
}

/// The place below `length` that a key's high bits choose.
#[inline(always)]
pub fn index(key: u64, length: usize) -> usize {
    ((u128::from(key) * length as u128) >> 64) as usize
}
