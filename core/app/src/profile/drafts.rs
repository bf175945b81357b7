//! Unfinished work: score sheets, free analysis boards and diagrams.
//!
//! Each draft has a random id, so that neither a new one nor a backup's takes another's place.

use std::collections::BTreeMap;

use reversi_rules::{BySide, Game, GameTree, Position, Square};
use reversi_store::MAX_NAME_CHARS;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Facts;

pub(crate) type DraftId = i64;

/// A kind of draft.
pub(crate) trait Draft: Clone + PartialEq + Serialize + DeserializeOwned {
    /// What its stored keys start with.
    const KEY: &str;

    fn among(facts: &mut Facts) -> &mut Drafts<Self>;
}

pub(crate) struct Drafts<T>(pub(super) BTreeMap<DraftId, Dated<T>>);

#[derive(Serialize, Deserialize)]
pub(super) struct Dated<T> {
    /// In Unix seconds, raised where need be to follow the other drafts.
    pub changed: i64,
    /// None once it is finished with. The row stays, so that an earlier copy cannot come back.
    pub draft: Option<T>,
}

impl<T> Drafts<T> {
    /// The one changed last comes first.
    pub fn all(&self) -> Vec<(DraftId, &T)> {
        let mut dated = Vec::from_iter(&self.0);
        dated.sort_by_key(|(_, dated)| std::cmp::Reverse(dated.changed));
        let dated = dated.into_iter();
        dated
            .filter_map(|(&id, dated)| Some((id, dated.draft.as_ref()?)))
            .collect()
    }

    pub fn get(&self, id: DraftId) -> Option<&T> {
        self.0.get(&id)?.draft.as_ref()
    }
}

/// A game as it was written down, which may hold a wrong move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoreSheet {
    pub start: Position,
    /// As written. None stands for one that names no square.
    pub moves: Vec<Option<Square>>,
    #[serde(flatten)]
    pub names: BySide<String>,
    /// The final score, as it was typed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub score: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The year, the month and the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<(u16, Option<u8>, Option<u8>)>,
}

impl From<reversi_notation::ScoreSheet> for ScoreSheet {
    fn from(mut written: reversi_notation::ScoreSheet) -> Self {
        written.moves.truncate(Self::MOST_MOVES);
        let cut = |name: String| String::from_iter(name.chars().take(MAX_NAME_CHARS));
        let score = written.margin.map(i16::from).map(|margin| {
            let dark = (64 + margin) / 2;
            format!("{dark}-{}", dark - margin)
        });
        Self {
            start: written.start,
            moves: written.moves,
            names: written.names.map(|name| cut(name.unwrap_or_default())),
            score: score.unwrap_or_default(),
            event: written.event.map(cut),
            date: written.date.map(|it| (it.year(), it.month(), it.day())),
        }
    }
}

impl Draft for ScoreSheet {
    const KEY: &str = "score-sheet/";

    fn among(facts: &mut Facts) -> &mut Drafts<Self> {
        &mut facts.score_sheets
    }
}

impl Default for ScoreSheet {
    fn default() -> Self {
        Self {
            start: Position::START,
            moves: Vec::new(),
            names: BySide::default(),
            score: String::new(),
            event: None,
            date: None,
        }
    }
}

impl ScoreSheet {
    /// No game has more moves, so a longer list is cut to one that still shows what is wrong.
    pub const MOST_MOVES: usize = 64;

    /// The game up to the first move that is not legal.
    pub fn game(&self) -> Game {
        Game::while_legal(self.start, self.moves.iter().map_while(|&it| it))
    }
}

/// An analysis board that belongs to no game. A note would make it one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct FreeBoard {
    pub start: Position,
    pub lines: Vec<Vec<Square>>,
    /// The moves to the position on show.
    pub path: Vec<Square>,
}

impl Draft for FreeBoard {
    const KEY: &str = "board/";

    fn among(facts: &mut Facts) -> &mut Drafts<Self> {
        &mut facts.free_boards
    }
}

impl FreeBoard {
    pub fn at(start: Position) -> Self {
        Self {
            start,
            lines: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Its lines, but for any that is not legal.
    pub fn tree(&self) -> GameTree {
        let mut tree = GameTree::new(self.start);
        self.lines.iter().for_each(|line| drop(tree.add(line)));
        tree
    }
}

/// A position being set up.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagram {
    /// The position that the editor was opened on.
    pub from: Position,
    pub position: Position,
}

impl Draft for Diagram {
    const KEY: &str = "diagram/";

    fn among(facts: &mut Facts) -> &mut Drafts<Self> {
        &mut facts.diagrams
    }
}
