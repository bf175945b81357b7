//! A span of years, as it is typed into a search.

use std::ops::RangeInclusive;

const DASHES: [char; 5] = ['-', '–', '~', '〜', '～'];
/// The ends of a span that is open.
const ALL: RangeInclusive<u16> = 1..=u16::MAX;

/// Reads `2019`, `2015-2019`, `2015-19`, `2015-` or `-2019`.
pub(super) fn read(typed: &str) -> Option<RangeInclusive<u16>> {
    let parts = |c: char| c == ' ' || DASHES.contains(&c);
    let (from, to) = typed.split_once(parts).unwrap_or((typed, typed));
    let to = to.trim_matches(parts);
    let whole = |text: &str| text.parse::<u16>().ok().filter(|_| text.len() == 4);
    let (from, to) = match (from, to) {
        ("", to) => (*ALL.start(), whole(to)?),
        (from, "") => (whole(from)?, *ALL.end()),
        (from, to) if to.len() == 2 => {
            let (from, short) = (whole(from)?, to.parse::<u16>().ok()?);
            (from, from + (short + 100 - from % 100) % 100)
        }
        (from, to) => (whole(from)?, whole(to)?),
    };
    Some(from.min(to)..=from.max(to))
}

pub(super) fn written(span: &RangeInclusive<u16>) -> String {
    let end = |year: &u16, open: &u16| match year == open {
        true => String::new(),
        false => year.to_string(),
    };
    format!(
        "{}–{}",
        end(span.start(), ALL.start()),
        end(span.end(), ALL.end())
    )
}

/// Parts a search's words from a span among them. A year alone stays, since a name may hold one.
pub(super) fn among(typed: &str) -> (String, Option<RangeInclusive<u16>>) {
    let span = |word: &str| read(word).filter(|_| word.contains(DASHES));
    let words = typed.split_whitespace();
    let rest = Vec::from_iter(words.clone().filter(|word| span(word).is_none()));
    (rest.join(" "), words.filter_map(span).next_back())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_is_read_as_people_write_it_and_half_of_one_is_not() {
        for (typed, span) in [
            ("2019", Some(2019..=2019)),
            ("2015 – 2019", Some(2015..=2019)),
            ("2015-19", Some(2015..=2019)),
            ("1998-02", Some(1998..=2002)),
            ("2019-2015", Some(2015..=2019)),
            ("2015-", Some(2015..=u16::MAX)),
            ("-2019", Some(1..=2019)),
            ("2015-2", None),
            ("2015-201", None),
            ("19", None),
            ("-", None),
        ] {
            assert_eq!(read(typed), span, "{typed}");
            assert_eq!(span.as_ref().and_then(|it| read(&written(it))), span);
        }
    }
}
