//! Every language has every message, with the same variables.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::FluentArgs;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::parse,
};

use crate::text::{LANGUAGES, Text};

fn variables(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                variants
                    .iter()
                    .for_each(|variant| variables(&variant.value, found));
                selector
            }
            PatternElement::TextElement { .. } => continue,
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
    }
}

/// Each message's id and variables.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in parse(source).map_err(|(_, errors)| errors).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut found = BTreeSet::new();
            variables(&message.value.unwrap(), &mut found);
            assert_eq!(
                messages.insert(message.id.name.to_owned(), found),
                None,
                "{} is there twice",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn no_message_is_missing_or_left_over_and_each_formats() {
    let english = messages(LANGUAGES[0].1);
    for (tag, source) in LANGUAGES {
        let (translated, text) = (messages(source), Text::for_languages(&[tag.to_string()]));
        assert_eq!(text.tag(), *tag);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {tag}");
            let arguments: FluentArgs = english[id].iter().map(|name| (name.as_str(), 2)).collect();
            assert!(
                !text.format(id, Some(&arguments)).is_empty(),
                "{id} in {tag}"
            );
        }
    }
}

#[test]
fn an_unknown_language_falls_back_to_english() {
    assert_eq!(
        Text::for_languages(&["tlh".into(), String::new()]).tag(),
        "en"
    );
}

#[test]
fn the_first_preferred_language_that_the_app_speaks_is_chosen() {
    for (preferred, undo) in [
        ("fr-CA", "Annuler"),
        ("de_DE.UTF-8", "Zug zurück"),
        ("es-419", "Deshacer"),
        ("zh-CN", "悔棋"),
        ("ko-KR ja", "무르기"),
        ("th-TH JA-jp fr", "待った"),
        ("en-GB de", "Undo"),
    ] {
        let tags: Vec<_> = preferred.split(' ').map(String::from).collect();
        assert_eq!(Text::for_languages(&tags).format("undo", None), undo);
    }
}

#[test]
fn chinese_follows_its_script_or_else_its_region() {
    for (chosen, tags) in [
        (
            "zh-Hant",
            "zh-TW zh-HK zh-MO zh-Hant zh-Hant-CN zh-Hant-US zh_TW.UTF-8 ZH-hk zh_TW_#Hant",
        ),
        (
            "zh-Hans",
            "zh zh-CN zh-SG zh-Hans zh-Hans-HK zh-Hans-TW zh_CN.UTF-8 zh_HK_#Hans",
        ),
        ("en", "en-TW en-HK"),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(Text::for_languages(&[tag.into()]).tag(), chosen, "{tag}");
        }
    }
}

#[test]
fn every_folder_of_messages_is_a_language_of_the_app() {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/text")).unwrap();
    let folders = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap());
    let tags = LANGUAGES.iter().map(|(tag, _)| tag.to_string());
    assert_eq!(BTreeSet::from_iter(folders), BTreeSet::from_iter(tags));
}

/// These particles change with the last sound of the word before them, which a variable hides.
#[test]
fn no_korean_particle_depends_on_a_variable() {
    let (_, source) = LANGUAGES.iter().find(|(tag, _)| *tag == "ko").unwrap();
    for line in source.lines() {
        for after in line.split('}').skip(1) {
            let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap();
            let varies = "은 는 이 가 을 를 와 과 로 으로 예요 이에요 였어요 이었어요";
            assert!(!varies.split(' ').any(|it| it == word), "{line}");
        }
    }
}

#[test]
fn plurals_follow_each_language() {
    for (tag, counts) in [
        ("en", ["0 games", "1 game", "2 games"]),
        ("de", ["0 Partien", "1 Partie", "2 Partien"]),
        ("fr", ["0 partie", "1 partie", "2 parties"]),
        ("ja", ["0局", "1局", "2局"]),
    ] {
        let text = Text::for_languages(&[tag.into()]);
        let count = |games| {
            text.format(
                "history-count",
                Some(&FluentArgs::from_iter([("games", games)])),
            )
        };
        assert_eq!([0, 1, 2].map(count), counts);
    }
}

#[test]
fn no_language_or_store_listing_calls_the_game_by_the_trademark() {
    let messages = LANGUAGES.iter().map(|&(tag, source)| {
        // Othello Quest is the name of a file format, and the federation must have its credit.
        let source = source
            .to_lowercase()
            .replace("fédération française d’othello", "")
            .replace("othello quest", "")
            .replace("othello-quest", "");
        (tag, source)
    });
    let listings = include_str!("../../../../store/listing.json").to_lowercase();
    for (name, source) in messages.chain([("the listings", listings)]) {
        for trademark in [
            "othell",
            "otelo",
            "オセロ",
            "奥赛罗",
            "奧賽羅",
            "오셀로",
            "오델로",
        ] {
            assert!(!source.contains(trademark), "{trademark} in {name}");
        }
    }
}

#[test]
fn large_counts_are_grouped_as_the_language_groups_them() {
    for (tag, games, expected) in [
        ("en", 9_999, "9999 "),
        ("en", 134_628, "134,628 "),
        ("de", 1_134_628, "1.134.628 "),
        ("fr", 10_000, "10\u{a0}000"),
    ] {
        let text = Text::for_languages(&[tag.into()]);
        let said = crate::text::t!(text, "history-count", games);
        assert!(said.starts_with(expected), "{said}");
    }
}
