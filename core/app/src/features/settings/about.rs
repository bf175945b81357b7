//! The About page, with the privacy policy and the licences of what ships in the apps.

use serde::{Deserialize, Serialize};

use super::speed::SpeedTest;
use crate::{
    navigation::{Next, NoMessage, PageState, Route},
    screen::{Glyph, Page, PageSection},
    shared::{
        Context,
        effect::{Answer, Job, Purpose},
        widgets::{control, headed, labelled, list, paragraph, section},
    },
    text::{Text, t},
};

/// A library, the licence that we use it under and its copyright notices on each line. `cargo xtask
/// test` keeps it true.
const LIBRARIES: &str = include_str!("../../../assets/licences.tsv");

/// Whoever publishes the app writes how to reach them here. It may be empty.
const CONTACT: &str = include_str!("../../../assets/contact.txt");

const LICENCES: [(&str, &str); 6] = [
    (
        "Apache-2.0",
        include_str!("../../../assets/licences/Apache-2.0.txt"),
    ),
    (
        "BSD-3-Clause",
        include_str!("../../../assets/licences/BSD-3-Clause.txt"),
    ),
    ("MIT", include_str!("../../../assets/licences/MIT.txt")),
    (
        "MPL-2.0",
        include_str!("../../../assets/licences/MPL-2.0.txt"),
    ),
    (
        "Unicode-3.0",
        include_str!("../../../assets/licences/Unicode-3.0.txt"),
    ),
    ("Zlib", include_str!("../../../assets/licences/Zlib.txt")),
];

const PRIVACY_TOPICS: [&str; 4] = ["collected", "kept", "shared", "read"];

#[derive(Default)]
pub(crate) struct About {
    speed: SpeedTest,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    TestSpeed,
    ShareSpeed,
}

impl PageState for About {
    type Message = Message;

    fn id() -> &'static str {
        "about"
    }

    fn view(&self, cx: &Context) -> Page {
        let [start, share] = [Message::TestSpeed, Message::ShareSpeed].map(Self::action);
        page(cx.text(), self.speed.section(cx.text(), start, share))
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::TestSpeed => self.speed.start(cx),
            Message::ShareSpeed => self.speed.share(cx),
        }
        Next::Stay
    }

    fn job(&self) -> Option<(Purpose, Job)> {
        self.speed.job()
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer, _finished: bool) {
        if let Answer::Benchmark(benchmark) = answer {
            self.speed.finish(cx, benchmark);
        }
    }
}

pub(crate) struct Privacy;

impl PageState for Privacy {
    type Message = NoMessage;

    fn id() -> &'static str {
        "privacy"
    }

    fn view(&self, cx: &Context) -> Page {
        privacy(cx.text())
    }

    fn update(&mut self, _: &mut Context, message: NoMessage) -> Next {
        match message {}
    }
}

/// A licence, by its SPDX name.
pub(crate) struct Licence(pub String);

impl PageState for Licence {
    type Message = NoMessage;

    fn id() -> &'static str {
        "licence"
    }

    fn view(&self, cx: &Context) -> Page {
        licence(cx.text(), &self.0)
    }

    fn update(&mut self, _: &mut Context, message: NoMessage) -> Next {
        match message {}
    }
}

fn page(text: &Text, speed: PageSection) -> Page {
    let version = t!(text, "about-version", version = env!("CARGO_PKG_VERSION"));
    let licences = LICENCES.map(|(id, _)| {
        labelled(
            format!("licence-{id}"),
            id.into(),
            Route::Licence(id.into()),
        )
        .link(
            Some(t!(text, "licence-libraries", count = libraries(id).count())),
            None,
        )
    });
    let sections = [
        section([
            headed(version, t!(text, "about-privacy")),
            paragraph(t!(text, "about-licence")),
            paragraph(t!(text, "rating-scale-note")),
            paragraph(t!(text, "about-games")),
            control(text, "privacy", Route::Privacy)
                .glyph(Glyph::About)
                .link(None, None),
        ]),
        speed,
        section(licences).title(t!(text, "about-libraries")),
    ];
    list(text, "about", sections)
}

fn privacy(text: &Text) -> Page {
    let heading = |topic: &str| t!(text, &format!("privacy-{topic}-title"));
    let topics =
        PRIVACY_TOPICS.map(|topic| headed(heading(topic), t!(text, &format!("privacy-{topic}"))));
    let contact = Some(CONTACT.trim()).filter(|contact| !contact.is_empty());
    let contact = contact.map(|contact| headed(heading("contact"), contact.into()));
    list(
        text,
        "privacy",
        [section(topics.into_iter().chain(contact))],
    )
}

fn licence(text: &Text, id: &str) -> Page {
    let covered = libraries(id).map(|(name, notices)| match notices {
        "" => paragraph(name.into()),
        notices => headed(name.into(), notices.replace('\t', "\n")),
    });
    let terms = LICENCES
        .iter()
        .filter(|(name, _)| *name == id)
        .flat_map(|(_, terms)| terms.split("\n\n"));
    // The files break their lines for an editor, and a phone is narrower.
    let terms = terms
        .map(|lines| lines.split_whitespace().collect::<Vec<&str>>().join(" "))
        .filter(|words| !words.is_empty());
    let sections = [
        section(covered),
        section(terms.map(paragraph)).title(t!(text, "licence-text")),
    ];
    Page {
        title: id.into(),
        ..list(text, "licence-text", sections)
    }
}

/// The libraries under a licence, each with its notices.
fn libraries(licence: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    LIBRARIES.lines().filter_map(move |line| {
        let mut fields = line.splitn(3, '\t');
        let name = fields.next()?;
        (fields.next()? == licence).then(|| (name, fields.next().unwrap_or_default()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::RowContent;

    #[test]
    fn every_library_is_shown_with_the_text_of_its_licence() {
        let shown: usize = LICENCES.iter().map(|(id, _)| libraries(id).count()).sum();
        assert_eq!(shown, LIBRARIES.lines().count());
        let page = licence(&Text::for_languages(&[]), "MIT");
        let words = format!("{:?}", page.sections());
        assert!(words.contains(
            "Permission is hereby granted, free of charge, to any person obtaining a copy of"
        ));
        assert!(words.contains("rusqlite developers"));
    }

    #[test]
    fn the_repository_has_the_same_privacy_policy() {
        let policy: Vec<_> = include_str!("../../../../../PRIVACY.md")
            .split_whitespace()
            .collect();
        let page = privacy(&Text::for_languages(&[]));
        for row in page.rows().take(PRIVACY_TOPICS.len()) {
            let RowContent::Paragraph { heading, text } = row else {
                panic!("{row:?}")
            };
            let part = format!("## {} {text}", heading.as_ref().unwrap());
            assert!(policy.join(" ").contains(&part), "{part}");
        }
    }
}
