//! Dates, in the spellings that files have.

use std::fmt;

use jiff::{Timestamp, civil, tz::TimeZone};

use crate::{Omission, error::excerpt, record::player_name};

/// No date is longer than this, with its weekday and its time.
const LONGEST: usize = 60;

/// A calendar date, as exact as its file gave it: tournament archives give only the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// A day, if the calendar has it and its year has four digits.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::partial(year, Some(month), Some(day)).filter(|date| date.day.is_some())
    }

    /// A year alone, if it has four digits.
    pub fn from_year(year: u16) -> Option<Self> {
        Self::partial(year, None, None)
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1, if known.
    pub const fn month(self) -> Option<u8> {
        self.month
    }

    /// The day of the month, from 1, if known.
    pub const fn day(self) -> Option<u8> {
        self.day
    }

    /// As much of a date as is valid.
    pub fn partial(year: u16, month: Option<u8>, day: Option<u8>) -> Option<Self> {
        let is_day = |month: u8, day: u8| {
            civil::Date::new(year.cast_signed(), month.cast_signed(), day.cast_signed()).is_ok()
        };
        let month = month.filter(|&month| is_day(month, 1));
        let day = day.filter(|&day| month.is_some_and(|month| is_day(month, day)));
        (1000..=9999)
            .contains(&year)
            .then_some(Self { year, month, day })
    }

    /// As much of a date as is beyond doubt, and what is left out if that is not all.
    pub(crate) fn parse(text: &str) -> (Option<Self>, Option<Omission>) {
        let text = player_name(&excerpt(text.trim(), LONGEST)).unwrap_or_default();
        let words = words(&text);
        if !text.contains(|c: char| c.is_numeric() && c != '0') {
            // As PGN's `????.??.??`.
            return (None, None);
        } else if let Some(date) = Self::year_first(&text).or_else(|| Self::spelt(&words)) {
            return (Some(date), None);
        }
        let mut years = words.iter().filter(|word| word.len() == 4);
        match years.find_map(|word| Self::from_year(word.parse().ok()?)) {
            Some(year) if words.len() == 1 => (Some(year), None),
            Some(year) => (Some(year), Some(Omission::DayAndMonth(text))),
            None => (None, Some(Omission::Date(text))),
        }
    }

    /// Whatever separates the parts, and with `??` or 0 for those that are unknown.
    fn year_first(text: &str) -> Option<Self> {
        let mut parts = words(text).into_iter().map(|word| word.parse::<u16>().ok());
        let year = parts.next()??;
        let is_unknown = text.get(4..).is_some_and(|it| it.starts_with(".?"));
        let mut part = || match parts.next().filter(|_| !is_unknown) {
            None | Some(Some(0)) => Some(None),
            Some(number) => number?.try_into().ok().map(Some),
        };
        let (month, day) = (part()?, part()?);
        Self::partial(year, month, day).filter(|it| (it.month, it.day) == (month, day))
    }

    /// The one day that any of the usual spellings makes of these words.
    fn spelt(words: &[&str]) -> Option<Self> {
        let of_day = |it: civil::Date| {
            let (month, day) = (it.month().cast_unsigned(), it.day().cast_unsigned());
            Self::new(it.year().cast_unsigned(), month, day)
        };
        let first = *words.first()?;
        if let (9 | 10, Ok(seconds)) = (first.len(), first.parse()) {
            // Early GGF gives Unix seconds.
            let moment = Timestamp::from_second(seconds).ok()?;
            return of_day(TimeZone::UTC.to_datetime(moment).date());
        }
        let three = words[..words.len().min(3)].join(" ");
        let whole = [
            "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %b %d",
            "%Y %B %d",
        ];
        let whole = whole.iter().filter(|_| words.len() >= 3);
        let compact = first.get(..8).map(|digits| (&"%Y%m%d", digits));
        let readings = whole.map(|format| (format, &*three)).chain(compact);
        let mut days =
            readings.filter_map(|(format, text)| of_day(civil::Date::strptime(format, text).ok()?));
        if let Some(day) = days.next() {
            return days.all(|other| other == day).then_some(day);
        }
        let month = ["%d %m %Y", "%d %b %Y", "%d %B %Y"]
            .iter()
            .find_map(|format| of_day(civil::Date::strptime(format, format!("1 {three}")).ok()?));
        month.map(|it| Self { day: None, ..it })
    }
}

/// The numbers and the English words of a date, without its weekday and the endings of ordinals.
fn words(text: &str) -> Vec<&str> {
    let is_filler = |word: &&str| {
        let start = word.get(..3).unwrap_or(word).to_ascii_lowercase();
        "mon tue wed thu fri sat sun st nd rd th of t"
            .split(' ')
            .any(|it| it == start)
    };
    let mut words = Vec::new();
    for mut run in text.split(|c: char| !c.is_ascii_alphanumeric()) {
        while let Some(first) = run.chars().next() {
            let rest = run.trim_start_matches(|c: char| c.is_numeric() == first.is_numeric());
            words.push(&run[..run.len() - rest.len()]);
            run = rest;
        }
    }
    words.retain(|word| !is_filler(word));
    words
}

/// ISO 8601: `2026-03-01`, `2026-03` or `2026`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        [self.month, self.day]
            .into_iter()
            .flatten()
            .try_for_each(|part| write!(f, "-{part:02}"))
    }
}
