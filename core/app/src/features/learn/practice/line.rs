//! The course of an opening drill: the opening's own moves, and then what people play.

use rand::RngExt;
use reversi_coach::{Aim, opening_at, usual_reply};
use reversi_engine::Book;
use reversi_rules::{Game, Position, Side, Square, Symmetry};

use crate::shared::Context;

pub(super) struct Line {
    /// The moves so far, with the rest of the opening ahead as undone moves.
    game: Game,
    player: Side,
    /// The drill ends once the game has this many moves.
    length: usize,
    is_named: bool,
}

impl Line {
    pub fn new(game: Game, player: Side, length: usize) -> Self {
        Self {
            game,
            player,
            length,
            is_named: true,
        }
    }

    /// For a line whose name would give its moves away.
    pub fn unnamed(self) -> Self {
        Self {
            is_named: false,
            ..self
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The opening's moves that are still to come.
    pub fn ahead(&self) -> &[Square] {
        &self.game.line()[self.game.moves().len()..]
    }

    /// The opening's name, unless it is a line of the player's own.
    pub fn name(&self) -> Option<&'static str> {
        let mut whole = self.game.clone();
        whole.go_to(self.game.line().len());
        opening_at(whole.position()).filter(|_| self.is_named)
    }

    /// How many moves the player has made, and how many are left at most.
    pub fn turns(&self) -> (usize, usize) {
        let made = self.game.plies().filter(|ply| ply.side() == self.player);
        let is_next = self.game.to_move() == Some(self.player);
        let left = self.length.saturating_sub(self.game.moves().len());
        (made.count(), (left + usize::from(is_next)) / 2)
    }

    /// The ways to turn the board that change nothing, as all four first moves are the same move.
    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let position = self.game.position();
        let all = Symmetry::ALL.into_iter();
        all.filter(move |&symmetry| position.transformed(symmetry) == position)
    }

    pub fn aim(&self) -> Aim {
        match self.ahead().first() {
            Some(&next) => Aim::Play(self.symmetries().map(|it| it.square(next)).collect()),
            None => Aim::Good,
        }
    }

    /// Takes the player's right move, and turns the rest of the opening to match.
    pub fn play(&mut self, square: Square) {
        let ahead = self.ahead().to_vec();
        let turn = self
            .symmetries()
            .find(|it| ahead.first().is_some_and(|&next| it.square(next) == square));
        let _ = self.game.play(square);
        let played = self.game.moves().len();
        if let Some(turn) = turn {
            for &later in &ahead[1..] {
                let _ = self.game.play(turn.square(later));
            }
            self.game.go_to(played);
        }
    }

    /// Plays the other side up to the player's next turn. `None` where the drill ends instead.
    pub fn replies(&mut self, cx: &mut Context) -> Option<Vec<Square>> {
        let mut game = self.game.clone();
        while game.to_move()? != self.player {
            if game.redo().is_none() {
                game.play(usual_reply(game.position(), cx.rng.random())?)
                    .ok()?;
            }
        }
        if game.moves().len() >= self.length {
            return None;
        }
        let replies = game.moves()[self.game.moves().len()..].to_vec();
        self.game = game;
        Some(replies)
    }
}

/// The percentage of tournament games from `position` that went on with `square`.
pub(super) fn popularity(position: Position, square: Square) -> Option<u32> {
    let known = Book::built_in().moves(position);
    let games = known.iter().find(|it| it.square == square)?.games;
    (100 * games).checked_div(known.iter().map(|it| it.games).sum())
}
