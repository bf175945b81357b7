//! When a puzzle comes back.

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;

/// The wait after each success in a row. Each is a little under whole days, so that a puzzle is
/// ready for someone who plays at about the same hour every day.
const WAITS: [i64; 3] = [DAY - 4 * HOUR, 3 * DAY - 4 * HOUR, 7 * DAY - 4 * HOUR];
const WAIT_AFTER_A_MISS: i64 = 10 * 60;

/// A puzzle's place in the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    /// How many times in a row it has been solved at the first try. A new puzzle is at 0.
    pub step: u8,
    /// When it comes back, in seconds since 1970.
    pub at: i64,
}

/// Where a puzzle at `step` goes after an attempt at `now`, or `None` once it is learnt and retires.
pub fn schedule(step: u8, solved_first_time: bool, now: i64) -> Option<Due> {
    let (wait, step) = match solved_first_time {
        true => (*WAITS.get(usize::from(step))?, step + 1),
        false => (WAIT_AFTER_A_MISS, 0),
    };
    Some(Due {
        step,
        at: now.saturating_add(wait),
    })
}

/// The latest that a puzzle at `step` can rightly be due. A later time was set by a wrong clock.
pub fn latest_due(step: u8, now: i64) -> i64 {
    let wait = match usize::from(step).min(WAITS.len()) {
        0 => WAIT_AFTER_A_MISS,
        step => WAITS[step - 1],
    };
    now.saturating_add(wait)
}
