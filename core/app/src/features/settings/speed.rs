//! About's speed test, which runs the engine's benchmark and shows what it took.

use reversi_engine::Benchmark;

use crate::{
    Action,
    screen::{CueKind, Glyph, PageSection},
    shared::{
        Context,
        effect::{Job, Purpose},
        widgets::{control, paragraph, section},
    },
    text::{Text, t},
};

#[derive(Default)]
pub(super) enum SpeedTest {
    #[default]
    Idle,
    /// Under this serial number.
    Running(u64),
    Done(Benchmark),
}

impl SpeedTest {
    pub fn start(&mut self, cx: &mut Context) {
        *self = Self::Running(cx.next_serial());
        cx.announce(t!(cx.text(), "speed-running"));
    }

    pub fn job(&self) -> Option<(Purpose, Job)> {
        match *self {
            Self::Running(serial) => Some((Purpose::Page(serial), Job::Benchmark)),
            Self::Idle | Self::Done(_) => None,
        }
    }

    pub fn finish(&mut self, cx: &mut Context, benchmark: Benchmark) {
        *self = Self::Done(benchmark);
        cx.announce(report(cx.text(), &benchmark));
    }

    /// Hands the result to the share sheet, which can also copy it.
    pub fn share(&self, cx: &mut Context) {
        if let Self::Done(benchmark) = self {
            let version = t!(
                cx.text(),
                "about-version",
                version = env!("CARGO_PKG_VERSION")
            );
            let text = format!("{version}\n{}\n", report(cx.text(), benchmark));
            cx.cues.push(CueKind::ShareText { text });
        }
    }

    /// The row that starts it stays enabled, so that a screen reader keeps its place.
    pub fn section(&self, text: &Text, start: Action, share: Action) -> PageSection {
        let subtitle = match self {
            Self::Running(_) => t!(text, "speed-running"),
            Self::Idle | Self::Done(_) => t!(text, "speed-brief"),
        };
        let mut rows = vec![control(text, "speed-test", start).button(Some(subtitle), None)];
        if let Self::Done(benchmark) = self {
            rows.push(paragraph(report(text, benchmark)));
            rows.push(
                control(text, "speed-share", share)
                    .glyph(Glyph::Share)
                    .button(None, None),
            );
        }
        section(rows)
    }
}

/// The numbers are whole and ungrouped, so that results in different languages can be compared.
fn report(text: &Text, benchmark: &Benchmark) -> String {
    let [midgame, endgame] =
        [benchmark.midgame, benchmark.endgame].map(|part| format!("{:.0}", part.speed() * 1e6));
    [
        t!(text, "speed-midgame", speed = midgame),
        t!(text, "speed-endgame", speed = endgame),
        t!(text, "speed-nodes", nodes = benchmark.nodes().to_string()),
        t!(text, "speed-code", name = benchmark.instruction_set),
    ]
    .join("\n")
}
