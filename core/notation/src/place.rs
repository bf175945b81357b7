//! Walks a record's lines, for the formats that write them.

use reversi_rules::{GameTree, Position, Side, Square};

use crate::{Record, record::note_text};

/// A position in a game or in one of its variations.
#[derive(Clone)]
pub struct Place<'a> {
    moves: &'a [Square],
    tree: Option<&'a GameTree>,
    path: Vec<Square>,
    position: Position,
    /// Moves and passes so far, counting one more if Light began.
    pub turns: usize,
}

impl<'a> Place<'a> {
    pub fn start(record: &'a Record) -> Self {
        let position = record.game.start();
        Self {
            moves: record.game.moves(),
            tree: record.tree.as_ref().filter(|tree| tree.start() == position),
            path: Vec::new(),
            position,
            turns: usize::from(position.side() == Side::Light),
        }
    }

    pub fn side(&self) -> Side {
        self.position.side()
    }

    pub fn note(&self) -> String {
        note_text(self.tree.map_or("", |tree| tree.note(&self.path)))
    }

    /// The turns that follow, the game's own first. `None` is a pass that a move follows.
    pub fn next(&self) -> Vec<Option<Square>> {
        let own = self.moves.strip_prefix(&self.path[..]);
        let own = own.and_then(|later| later.first()).copied();
        let others = self
            .tree
            .iter()
            .flat_map(|tree| tree.moves_after(&self.path));
        let others = others.filter(|&square| Some(square) != own);
        let next: Vec<_> = own.into_iter().chain(others).map(Some).collect();
        if !next.is_empty() && self.position.must_pass() {
            return vec![None];
        }
        next
    }

    /// Takes one of the [`next`](Self::next) turns, and returns the note on it.
    pub fn advance(&mut self, turn: Option<Square>) -> String {
        self.turns += 1;
        let Some(square) = turn else {
            self.position = self.position.pass();
            return String::new();
        };
        self.position = self.position.play(square).unwrap_or(self.position);
        self.path.push(square);
        self.note()
    }
}
