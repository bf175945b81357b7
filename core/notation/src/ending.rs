//! How files say that a game ended whose moves stop early.

use reversi_rules::{EndCause, Ending, Side};

/// The result that Dark's lead, in discs or points, stands for.
pub fn by_lead(lead: f32) -> Ending {
    let winner = if lead > 0.0 { Side::Dark } else { Side::Light };
    Ending::new(EndCause::Recorded, (lead != 0.0).then_some(winner))
}

/// Reads `33-31`, `1-0` or `1/2-1/2`, with Dark's share first.
pub fn from_score(text: &str) -> Option<Ending> {
    let share = |text: &str| match text.trim() {
        "1/2" | "½" | "0.5" => Some(0.5),
        whole => whole.parse::<u8>().ok().map(f32::from),
    };
    let (dark, light) = text.split_once(['-', '–', ':'])?;
    let (dark, light) = (share(dark)?, share(light)?);
    (1.0..=64.0)
        .contains(&(dark + light))
        .then(|| by_lead(dark - light))
}

/// The ending with the cause that the file gives. Nobody resigns into a draw, so a draw takes none.
pub fn with_cause(ending: Ending, cause: Option<EndCause>) -> Ending {
    let cause = cause.filter(|_| ending.winner.is_some());
    Ending::new(cause.unwrap_or(ending.cause), ending.winner)
}

/// The cause that a word or a phrase such as "White won on time" names.
pub fn cause_named(text: &str) -> Option<EndCause> {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.find_map(|word| match word.to_lowercase().as_str() {
        "resign" | "resigns" | "resigned" | "resignation" | "投了" => Some(EndCause::Resignation),
        "time" | "timeout" | "timeup" | "時間切れ" => Some(EndCause::Time),
        _ => None,
    })
}

/// Dark's lead by the last score in some text, such as `33-31`, that counts most of a board's discs.
pub fn margin_in(text: &str) -> Option<i8> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '/');
    const SPACES: [char; 3] = [' ', '\u{a0}', '\u{3000}'];
    let mut dashes = text.rmatch_indices(['-', '–', '−', '－']);
    dashes.find_map(|(at, dash)| {
        let (before, after) = (&text[..at], &text[at + dash.len()..]);
        let (before, after) = (
            before.trim_end_matches(SPACES),
            after.trim_start_matches(SPACES),
        );
        let dark = before.chars().rev().take(3).take_while(|&c| is_part(c));
        let light = after.chars().take(3).take_while(|&c| is_part(c));
        let dark: u8 = before[before.len() - dark.count()..].parse().ok()?;
        let light: u8 = after[..light.count()].parse().ok()?;
        // Less than this is as likely a date or a time.
        let is_score = (50..=64).contains(&dark.checked_add(light)?);
        is_score.then(|| dark.cast_signed() - light.cast_signed())
    })
}
