//! The openings that the player means to play.
//!
//! Only the player's own moves are kept, each by its position. A reply is answered when it leads to
//! one of those positions, so another order of moves, or a turned board, needs nothing added.

use std::collections::{HashMap, HashSet};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use reversi_engine::Book;
use reversi_rules::{Game, GameTree, Position, Side, Square};

use super::choice::{Choice, distinct_moves};
use crate::Due;

/// A reply that comes up in fewer games than this share is no gap worth naming.
const RAREST_GAP: f32 = 0.002;

/// The player's moves with both colours, each with its place in the schedule until it is learnt.
#[derive(Clone, Debug, Default)]
pub struct Repertoire(HashMap<Position, Vec<(Square, Option<Due>)>>);

/// A reply without an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// The way there, and then the reply.
    pub line: Game,
    /// The share of the player's games that it should come up in, from 0 to 1.
    pub share: f32,
    /// The games in which it has been played.
    pub games: u32,
}

/// The move with which a game left the repertoire for good, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The player had these moves prepared, and chose another.
    Player(usize, Vec<Square>),
    /// Other replies had an answer, and this had none.
    Opponent(usize),
    /// The line had come to its end with the move before.
    Ended(usize),
}

/// What tournament players have played here, the commonest first.
pub fn tournament_moves(position: Position) -> Vec<(Square, u32)> {
    let (known, distinct) = (Book::built_in().moves(position), distinct_moves(position));
    let played = known
        .iter()
        .filter(|it| it.games > 0 && distinct.contains(&it.square));
    let mut moves = Vec::from_iter(played.map(|it| (it.square, it.games)));
    moves.sort_by_key(|&(square, games)| (std::cmp::Reverse(games), square));
    moves
}

fn after(position: Position, square: Square) -> Position {
    position
        .play(square)
        .map_or(position, Position::after_forced_pass)
}

fn longer(game: &Game, square: Square) -> Game {
    let mut game = game.clone();
    game.play(square)
        .expect("the move is one of the position's");
    game
}

impl Repertoire {
    /// The most moves that can be added for one colour.
    pub const MOST_MOVES: usize = 5_000;

    /// Adds a move, or gives it another place in the schedule.
    pub fn put(&mut self, choice: Choice, due: Option<Due>) {
        let moves = self.0.entry(choice.position).or_default();
        moves.retain(|it| it.0 != choice.square);
        moves.push((choice.square, due));
    }

    /// Takes a move out. [`removal`](Self::removal) says which others must go with it.
    pub fn remove(&mut self, choice: Choice) {
        if let Some(moves) = self.0.get_mut(&choice.position) {
            moves.retain(|it| it.0 != choice.square);
            if moves.is_empty() {
                self.0.remove(&choice.position);
            }
        }
    }

    /// A move's place in the schedule, if the move is there.
    pub fn get(&self, choice: Choice) -> Option<Option<Due>> {
        let mut moves = self.0.get(&choice.position)?.iter();
        moves.find(|it| it.0 == choice.square).map(|it| it.1)
    }

    /// Whether this move is there.
    pub fn has(&self, position: Position, square: Square) -> bool {
        self.get(Choice::of(position, square)).is_some()
    }

    /// Every move of one colour, in no order.
    pub fn all(&self, side: Side) -> impl Iterator<Item = (Choice, Option<Due>)> {
        let positions = self
            .0
            .iter()
            .filter(move |(position, _)| position.side() == side);
        positions.flat_map(|(&position, moves)| {
            (moves.iter()).map(move |&(square, due)| (Choice { position, square }, due))
        })
    }

    /// The moves from here that stay in one colour's repertoire: the player's own, or the replies
    /// that have an answer.
    pub fn moves(&self, side: Side, position: Position) -> Vec<Square> {
        let mut moves = distinct_moves(position);
        moves.retain(|&square| self.covers(side, position, square));
        moves
    }

    /// Whether a move stays in one colour's repertoire.
    pub fn covers(&self, side: Side, position: Position, square: Square) -> bool {
        match after(position, square) {
            _ if position.side() == side => self.has(position, square),
            next if next.side() == side => self.0.contains_key(&next.standard()),
            // The player must pass.
            next => next != position && !self.moves(side, next).is_empty(),
        }
    }

    /// The moves of one colour in a game that are not there yet. A game with a start of its own has none.
    pub fn lacking(&self, side: Side, game: &Game) -> Vec<Choice> {
        let own = game
            .plies()
            .filter(|ply| ply.side() == side && game.start() == Position::START);
        let choices = own.map(|ply| Choice::of(ply.before, ply.square));
        choices.filter(|&it| self.get(it).is_none()).collect()
    }

    /// A move, and those that no line would reach without it.
    pub fn removal(&self, choice: Choice) -> Vec<Choice> {
        let (side, mut rest) = (choice.position.side(), self.clone());
        rest.remove(choice);
        let reached = rest.walk(side, &mut |_| {});
        let all = self.all(side).map(|it| it.0);
        all.filter(|it| *it == choice || !reached.contains(&it.position))
            .collect()
    }

    /// Gives `end` each line from the start to where it stops or joins another, and returns the
    /// positions on the way.
    fn walk(&self, side: Side, end: &mut dyn FnMut(&Game)) -> HashSet<Position> {
        let (mut seen, mut waiting) = (HashSet::new(), vec![Game::new()]);
        while let Some(game) = waiting.pop() {
            let mut moves = match seen.insert(game.position().standard()) {
                true => self.moves(side, game.position()),
                false => Vec::new(),
            };
            if moves.is_empty() {
                end(&game);
            } else if moves.len() > 1 {
                let usual = tournament_moves(game.position());
                moves.sort_by_key(|&square| {
                    usual.iter().position(|it| it.0 == square).unwrap_or(64)
                });
            }
            waiting.extend(moves.into_iter().rev().map(|square| longer(&game, square)));
        }
        seen
    }

    /// One colour's lines, the commonest first, in as few trees as hold them.
    pub fn trees(&self, side: Side) -> Vec<GameTree> {
        let mut trees = Vec::<GameTree>::new();
        self.walk(side, &mut |line| {
            if trees
                .last_mut()
                .is_none_or(|tree| tree.add(line.moves()).is_err())
            {
                trees.push(GameTree::from(line));
            }
        });
        trees
    }

    /// The replies without an answer, the likeliest first. `played` says how often each move is
    /// played in a position.
    pub fn gaps(&self, side: Side, played: impl Fn(Position) -> Vec<(Square, u32)>) -> Vec<Gap> {
        let (mut gaps, mut waiting) = (Vec::<Gap>::new(), vec![(Game::new(), 1.0)]);
        while let Some((game, share)) = waiting.pop() {
            let position = game.position();
            let moves = match position.side() == side {
                true => Vec::from_iter(self.moves(side, position).into_iter().map(|it| (it, 1))),
                false => played(position),
            };
            let total: u32 = moves.iter().map(|it| it.1).sum();
            for (square, games) in moves {
                let (line, share) = (longer(&game, square), share * games as f32 / total as f32);
                let is_same =
                    |it: &&mut Gap| it.line.position().standard() == line.position().standard();
                if share < RAREST_GAP {
                    continue;
                } else if self.covers(side, position, square) {
                    waiting.push((line, share));
                } else if let Some(same) = gaps.iter_mut().find(is_same) {
                    same.share += share;
                } else {
                    gaps.push(Gap { line, share, games });
                }
            }
        }
        gaps.sort_by(|a, b| b.share.total_cmp(&a.share));
        gaps
    }

    /// A line to drill, which ends with a move of the player's. Its replies come as often as
    /// tournament players chose them, among those that lead to a move that is due, if any does.
    pub fn drill(&self, side: Side, is_due: impl Fn(Due) -> bool, seed: u64) -> Game {
        let (mut game, mut known) = (Game::new(), HashMap::new());
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            let (position, usual) = (game.position(), tournament_moves(game.position()));
            let mut moves = self.moves(side, position);
            let mut leads_to_due =
                |&square: &Square| self.leads_to(side, position, square, &is_due, &mut known);
            if moves.iter().any(&mut leads_to_due) {
                moves.retain(leads_to_due);
            }
            // A reply that nobody has played still comes up.
            let weight =
                |square: &Square| usual.iter().find(|it| it.0 == *square).map_or(1, |it| it.1);
            match moves.choose_weighted(random, weight) {
                Ok(&square) => game = longer(&game, square),
                Err(_) => return game,
            }
        }
    }

    fn leads_to(
        &self,
        side: Side,
        position: Position,
        square: Square,
        is_due: &impl Fn(Due) -> bool,
        known: &mut HashMap<Position, bool>,
    ) -> bool {
        let (own, next) = (
            self.get(Choice::of(position, square)),
            after(position, square),
        );
        if position.side() == side && own.flatten().is_some_and(is_due) {
            return true;
        } else if let Some(&leads) = known.get(&next.standard()) {
            return leads;
        }
        let mut moves = self.moves(side, next).into_iter();
        let leads = moves.any(|square| self.leads_to(side, next, square, is_due, known));
        known.insert(next.standard(), leads);
        leads
    }

    /// Where a game in which the player had `side` left the repertoire. Nothing if it never did, or
    /// was never in it.
    pub fn departure(&self, side: Side, game: &Game) -> Option<Departure> {
        let plies = Vec::from_iter(game.plies());
        let is_prepared = |before: Position| !self.moves(side, before).is_empty();
        let last = plies
            .iter()
            .rposition(|it| it.side() == side && is_prepared(it.before))?;
        if !self.has(plies[last].before, plies[last].square) {
            return Some(Departure::Player(
                last,
                self.moves(side, plies[last].before),
            ));
        }
        let next = plies.get(last + 1)?;
        let has_left = next.side() == side || !self.covers(side, next.before, next.square);
        has_left.then(|| match is_prepared(next.before) {
            true => Departure::Opponent(last + 1),
            false => Departure::Ended(last + 1),
        })
    }
}
