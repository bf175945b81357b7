//! The Fluent messages, in the language that suits the system best.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

/// A language's tag, and the files in its folder end to end.
macro_rules! language {
    ($tag:literal) => {
        language!($tag: "general", "play", "study", "reasons", "course", "practice", "progress", "prepare")
    };
    ($tag:literal: $($part:literal),+) => {
        ($tag, concat!($(include_str!(concat!("../text/", $tag, "/", $part, ".ftl"))),+))
    };
}

/// Each language's tag and messages. English comes first, and stands in for an unknown language.
pub(crate) const LANGUAGES: &[(&str, &str)] = &[
    language!("en"),
    language!("de"),
    language!("es"),
    language!("fr"),
    language!("ja"),
    language!("ko"),
    language!("zh-Hans"),
    language!("zh-Hant"),
];

/// Formats a message: `t!(text, "id")` or `t!(text, "id", name = value)`. A name alone is its own value.
macro_rules! t {
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
    ($text:expr, $id:expr) => {
        $text.format($id, None)
    };
    ($text:expr, $id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::text::t!(@value $name $($value)?));)+
        $text.format($id, Some(&arguments))
    }};
}
pub(crate) use t;

/// The messages of one language.
#[derive(Clone)]
pub(crate) struct Text {
    tag: &'static str,
    bundle: Arc<FluentBundle<FluentResource>>,
}

impl std::fmt::Debug for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.tag)
    }
}

impl Text {
    /// The first of `preferred` that the app speaks, else English.
    pub fn for_languages(preferred: &[String]) -> Self {
        let english = LANGUAGES[0];
        let (tag, messages) = preferred
            .iter()
            .find_map(|wanted| {
                let wanted = written_language(wanted);
                LANGUAGES.iter().copied().find(|(tag, _)| *tag == wanted)
            })
            .unwrap_or(english);
        let mut bundle = FluentBundle::new_concurrent(vec![
            tag.parse::<LanguageIdentifier>().unwrap_or_default(),
        ]);
        // No language here is written right to left, and terminals show the isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match tag {
            "de" | "es" => |value, _| grouped(value, "."),
            "fr" => |value, _| grouped(value, "\u{a0}"),
            _ => |value, _| grouped(value, ","),
        }));
        bundle.add_resource_overriding(parse(english.1));
        if tag != english.0 {
            bundle.add_resource_overriding(parse(messages));
        }
        Self {
            tag,
            bundle: Arc::new(bundle),
        }
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// A mistake in a message stops a test; a player sees the rest of the sentence instead.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.tag);
        text.map_or_else(|| id.to_owned(), String::from)
    }

    /// Sentences one after the other, spaced as the language spaces them.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let join =
            |first: String, second: String| t!(self, "sentences", first = first, second = second);
        sentences
            .into_iter()
            .filter(|sentence| !sentence.is_empty())
            .reduce(join)
            .unwrap_or_default()
    }
}

/// A count of five digits or more, in threes. Years and ratings are shorter, and stay as they are.
fn grouped(value: &FluentValue<'_>, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    (number.value >= 10_000.0).then(|| {
        let mut digits = format!("{:.0}", number.value);
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(at, separator);
        }
        digits
    })
}

fn parse(messages: &str) -> FluentResource {
    FluentResource::try_new(messages.to_owned()).unwrap_or_else(|(readable, _)| readable)
}

/// The tag that our messages would have for a system's tag: the language alone, so that `fr-CA` and
/// POSIX's `fr_FR.UTF-8` both get French, but Chinese with its script. A script that the tag names
/// outweighs its region's usual one.
fn written_language(tag: &str) -> String {
    let tag = tag.to_ascii_lowercase();
    let subtags: Vec<&str> = tag.split(['-', '_', '.', '@', '#']).collect();
    let has = |any: &[&str]| subtags.iter().any(|subtag| any.contains(subtag));
    match subtags[0] {
        "zh" if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => "zh-Hant".into(),
        "zh" => "zh-Hans".into(),
        language => language.into(),
    }
}
