use std::borrow::Cow;

use reversi_rules::{BySide, Ending, Game, GameTree, Side, Square};

use crate::{Date, WthorNumbers};

/// A game, with who played it and when. A bare position is a game without moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The start and the moves that were played.
    pub game: Game,
    /// The players' names.
    pub names: BySide<Option<String>>,
    /// When it was played.
    pub date: Option<Date>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// The analysis, if there is any. Its main line starts with `game`, and goes further where a
    /// game that stopped early was analysed on.
    pub tree: Option<GameTree>,
    /// How many of the first moves were dealt, and not chosen.
    pub dealt: u8,
    /// The result, if the moves do not reach the end and the file gives one.
    pub ending: Option<Ending>,
    /// The numbers by which a WTHOR file names the players and the tournament.
    pub wthor: Option<WthorNumbers>,
}

impl Record {
    /// A game without names or a date.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }

    /// A board that was only analysed on has no game, so its main line stands for one.
    pub(crate) fn as_written(&self) -> Cow<'_, Self> {
        let is_unplayed = self.game.moves().is_empty() && self.ending.is_none();
        match &self.tree {
            Some(tree) if is_unplayed && tree.start() == self.game.start() => Cow::Owned(Self {
                game: tree.main_line(),
                ..self.clone()
            }),
            _ => Cow::Borrowed(self),
        }
    }

    /// The ending to write: moves that reach the end decide the game themselves.
    pub(crate) fn early_ending(&self) -> Option<Ending> {
        self.ending.filter(|_| self.game.to_move().is_some())
    }

    /// The moves with their sides, and `None` for each pass that a move follows.
    pub(crate) fn turns(&self) -> Vec<(Side, Option<Square>)> {
        let mut turns = Vec::new();
        let mut due = self.game.start().side();
        for ply in self.game.plies() {
            if ply.side() != due {
                turns.push((due, None));
            }
            turns.push((ply.side(), Some(ply.square)));
            due = !ply.side();
        }
        turns
    }
}

/// A name on one line, or nothing for a blank and for the `?` that stands for an unknown player.
pub(crate) fn player_name(text: &str) -> Option<String> {
    let name = text.replace(char::is_control, " ");
    let name = name.trim();
    (!matches!(name, "" | "?")).then(|| name.to_owned())
}

/// A note with one kind of line end, no other control character but the tab, and no space around it.
pub(crate) fn note_text(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_unprintable = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    text.replace(is_unprintable, " ").trim().to_owned()
}

/// A name made safe to stand between delimiters, of which `closer` is the last.
pub(crate) fn escaped(name: Option<&str>, closer: char) -> Option<String> {
    let name = player_name(name?)?;
    Some(
        name.replace('\\', r"\\")
            .replace(closer, &format!(r"\{closer}")),
    )
}

/// Splits text at the first `closer` that no backslash escapes, and drops the closer.
pub(crate) fn split_escaped(text: &str, closer: u8) -> Option<(&str, &str)> {
    let mut escaping = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == closer && !escaping;
        escaping = byte == b'\\' && !escaping;
        closes
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// The name that [`escaped`] wrote.
pub(crate) fn unescaped(text: &str) -> Option<String> {
    player_name(&without_escapes(text))
}

/// A backslash keeps the character after it, but joins the lines around a line end.
pub(crate) fn without_escapes(text: &str) -> String {
    let mut escaping = false;
    let text = text.replace("\r\n", "\n");
    let plain = text.chars().filter(|&character| {
        let joins = escaping && matches!(character, '\n' | '\r');
        escaping = character == '\\' && !escaping;
        !escaping && !joins
    });
    plain.collect()
}
