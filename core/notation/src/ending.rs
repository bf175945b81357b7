//! How a game ended whose moves stop early, and how files say so.

use reversi_rules::Side;

/// The result of a game whose moves do not reach the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ending {
    /// Why the moves stop.
    pub cause: EndCause,
    /// `None` for a draw.
    pub winner: Option<Side>,
}

/// Why a game's moves stop before the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndCause {
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The file gives a result, and no reason.
    Recorded,
}

impl Ending {
    /// A game that `winner` won, or that was drawn.
    pub const fn new(cause: EndCause, winner: Option<Side>) -> Self {
        Self { cause, winner }
    }

    /// The result that Dark's lead, in discs or points, stands for.
    pub(crate) fn by_lead(lead: f32) -> Self {
        let winner = if lead > 0.0 { Side::Dark } else { Side::Light };
        Self::new(EndCause::Recorded, (lead != 0.0).then_some(winner))
    }

    /// Reads `33-31`, `1-0` or `1/2-1/2`, with Dark's share first.
    pub(crate) fn from_score(text: &str) -> Option<Self> {
        let share = |text: &str| match text.trim() {
            "1/2" | "½" | "0.5" => Some(0.5),
            whole => whole.parse::<u8>().ok().map(f32::from),
        };
        let (dark, light) = text.split_once(['-', '–', ':'])?;
        let (dark, light) = (share(dark)?, share(light)?);
        (1.0..=64.0)
            .contains(&(dark + light))
            .then(|| Self::by_lead(dark - light))
    }

    /// Nobody resigns into a draw, so a draw keeps its cause.
    pub(crate) fn because(self, cause: Option<EndCause>) -> Self {
        let cause = cause.filter(|_| self.winner.is_some());
        Self::new(cause.unwrap_or(self.cause), self.winner)
    }
}

impl EndCause {
    /// The cause that a word or a phrase such as "White won on time" names.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.find_map(|word| match word.to_lowercase().as_str() {
            "resign" | "resigns" | "resigned" | "resignation" | "投了" => Some(Self::Resignation),
            "time" | "timeout" | "timeup" | "時間切れ" => Some(Self::Time),
            _ => None,
        })
    }
}
