//! Portable Game Notation, as Reversi sites and archives borrow it from chess.

mod fen;
mod read;
mod syntax;
mod untagged;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
pub use read::read;
use reversi_rules::{EndCause, Position, Side};
pub use syntax::starts;
pub use untagged::untagged_start;

use crate::{
    Date, Record,
    place::{Place, Turn},
    record::escaped,
};

const LINE_WIDTH: usize = 79;
/// The moves that the XOT variant deals.
const XOT_MOVES: u8 = 8;
/// Our own command, which holds the analysis of a game without moves. A variation must replace a
/// move, and other programs take one that replaces none for the game.
const UNPLAYED: &str = "[%unplayed";
/// What would end that command or its comment.
const UNSAFE_IN_COMMAND: &AsciiSet = &CONTROLS.add(b'%').add(b'[').add(b']').add(b'{').add(b'}');

pub fn write(record: &Record) -> String {
    let name = |name: &Option<String>| escaped(name.as_deref(), '"').unwrap_or("?".to_owned());
    let ending = record.early_ending();
    let result = match (record.game.result(), ending.map(|ending| ending.winner)) {
        (Some(score), _) => &score.to_string(),
        (_, Some(Some(Side::Dark))) => "1-0",
        (_, Some(Some(Side::Light))) => "0-1",
        (_, Some(None)) => "1/2-1/2",
        (_, None) => "*",
    };
    let mut tags = vec![
        ("Event", name(&record.event)),
        ("Site", "?".to_owned()),
        ("Date", date(record.date)),
        ("Round", "-".to_owned()),
        ("Black", name(&record.names.dark)),
        ("White", name(&record.names.light)),
        ("Result", result.to_owned()),
    ];
    match ending.map(|ending| ending.cause) {
        Some(EndCause::Resignation) => tags.push(("Termination", "resignation".to_owned())),
        Some(EndCause::Time) => tags.push(("Termination", "time forfeit".to_owned())),
        Some(EndCause::Recorded) | None => {}
    }
    match record.dealt {
        0 => {}
        XOT_MOVES => tags.push(("Variant", "xot".to_owned())),
        moves => tags.push(("Dealt", moves.to_string())),
    }
    if record.game.start() != Position::START {
        tags.push(("SetUp", "1".to_owned()));
        tags.push(("FEN", fen::write(record.game.start())));
    }
    let text = tags
        .iter()
        .map(|(key, value)| format!("[{key} \"{value}\"]\n"))
        .collect();

    let mut moves = Movetext::new(text, LINE_WIDTH);
    let start = Place::start(record);
    moves.note(&start.note());
    moves.line(start);
    if let Some(analysis) = Place::unplayed(record) {
        moves.unplayed(analysis);
    }
    moves.word(result);
    moves.text + "\n\n"
}

fn date(date: Option<Date>) -> String {
    let part = |part: Option<u8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
    date.map_or("????.??.??".to_owned(), |date| {
        format!(
            "{}.{}.{}",
            date.year(),
            part(date.month()),
            part(date.day())
        )
    })
}

struct Movetext {
    text: String,
    width: usize,
    column: usize,
    /// Whether Light's next move needs its number, as it does unless it follows Dark's directly.
    interrupted: bool,
}

impl Movetext {
    fn new(text: String, width: usize) -> Self {
        Self {
            text,
            width,
            column: width,
            interrupted: true,
        }
    }

    fn unplayed(&mut self, start: Place) {
        let mut analysis = Self::new(String::new(), usize::MAX / 2);
        analysis.line(start);
        let encoded = utf8_percent_encode(analysis.text.trim_start(), UNSAFE_IN_COMMAND);
        let comment = format!("{{{UNPLAYED} {encoded}]}}");
        // PGN ignores a line that starts with `%`, so a line breaks only before a letter or a digit.
        let mut rest = comment.as_str();
        while let Some(at) = rest
            .as_bytes()
            .windows(2)
            .position(|pair| pair[0] == b' ' && pair[1].is_ascii_alphanumeric())
        {
            self.word(&rest[..at]);
            rest = &rest[at + 1..];
        }
        self.word(rest);
    }

    fn line(&mut self, mut place: Place) {
        while let [main, others @ ..] = &place.next()[..] {
            let fork = place.clone();
            self.turn("", &mut place, *main);
            for &other in others {
                let mut variation = fork.clone();
                self.interrupted = true;
                self.turn("(", &mut variation, other);
                self.line(variation);
                if self.column >= self.width {
                    self.word(")");
                } else {
                    self.text.push(')');
                    self.column += 1;
                }
                self.interrupted = true;
            }
        }
    }

    fn turn(&mut self, opening: &str, place: &mut Place, turn: Turn) {
        let name = turn
            .square()
            .map_or("--".to_owned(), |square| square.to_string());
        let number = place.turns / 2 + 1;
        self.word(&match place.side() {
            Side::Dark => format!("{opening}{number}. {name}"),
            Side::Light if self.interrupted => format!("{opening}{number}... {name}"),
            Side::Light => name,
        });
        self.interrupted = false;
        self.note(&place.advance(turn));
    }

    /// Braces have no escape, so a note that they cannot hold safely goes on lines that start with `;`.
    fn note(&mut self, note: &str) {
        if note.is_empty() {
            return;
        }
        if note.contains(['}', '[']) || note.contains("\n%") {
            self.text
                .extend(note.lines().map(|line| format!("\n; {line}")));
            self.column = self.width;
        } else {
            self.word(&format!("{{{note}}}"));
        }
        self.interrupted = true;
    }

    fn word(&mut self, word: &str) {
        let fits = self.column + 1 + word.len() <= self.width;
        self.text.push(if fits { ' ' } else { '\n' });
        self.column = if fits { self.column + 1 } else { 0 } + word.len();
        self.text += word;
    }
}
