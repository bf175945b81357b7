//! What one person has played with one colour, and where that costs them discs.

use std::{
    cmp::{Ordering, Reverse},
    collections::{HashMap, HashSet},
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use reversi_engine::{Engine, Limits, Stop};
use reversi_rules::{Game, Position, Side, Square};

use super::choice::{Choice, distinct_moves};
use crate::book;

/// Beyond this many moves, no two games meet.
const DEPTH: usize = 30;
/// A habit is a move chosen in this many games, and at least once in `HABIT_ONE_IN` chances.
const HABIT_GAMES: u32 = 2;
const HABIT_ONE_IN: u32 = 4;
/// A smaller loss is within the error of the values.
const COSTLY_DISCS: f32 = 3.0;
/// How many habits beyond the book are searched, the commonest first, and how far.
const MOST_SEARCHES: usize = 40;
const SEARCH: Limits = Limits::nodes(100_000);

/// How some games went for one person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// All of them, with or without a result.
    pub games: u32,
    /// Those won.
    pub wins: u32,
    /// Those drawn.
    pub draws: u32,
    /// Those lost.
    pub losses: u32,
}

impl Results {
    /// Counts a game. `Greater` is a win.
    pub fn add(&mut self, result: Option<Ordering>) {
        self.games += 1;
        match result {
            Some(Ordering::Greater) => self.wins += 1,
            Some(Ordering::Equal) => self.draws += 1,
            Some(Ordering::Less) => self.losses += 1,
            None => {}
        }
    }
}

/// The first moves of one person's games with one colour. Games that reach a position by another
/// order of moves, or turned round, count together from there.
#[derive(Clone, Debug)]
pub struct OpeningTree {
    side: Side,
    moves: HashMap<Choice, Results>,
}

/// A move that the person often chooses.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    /// The commonest way there, and then the move.
    pub line: Game,
    /// How often they chose it.
    pub games: u32,
    /// How often they could have.
    pub chances: u32,
}

/// A habit that loses discs.
#[derive(Clone, Debug, PartialEq)]
pub struct CostlyHabit {
    /// Which.
    pub habit: Habit,
    /// How many, as an estimate.
    pub loss: f32,
}

impl OpeningTree {
    /// One without games, for a person who has this colour.
    pub fn new(side: Side) -> Self {
        Self {
            side,
            moves: HashMap::new(),
        }
    }

    /// Counts a game, unless it has a start of its own.
    pub fn add(&mut self, start: Position, moves: &[Square], result: Option<Ordering>) {
        let mut position = start;
        for &square in moves
            .iter()
            .take(DEPTH)
            .filter(|_| start == Position::START)
        {
            let Ok(next) = position.play(square) else {
                return;
            };
            let results = self.moves.entry(Choice::of(position, square));
            results.or_default().add(result);
            position = next.after_forced_pass();
        }
    }

    /// What either side played here in those games, the commonest first, with the person's results.
    pub fn moves(&self, position: Position) -> Vec<(Square, Results)> {
        let choice = Choice::at(position);
        let known = |square| Some((square, *self.moves.get(&choice(square))?));
        let mut moves = Vec::from_iter(distinct_moves(position).into_iter().filter_map(known));
        moves.sort_by_key(|&(square, results)| (Reverse(results.games), square));
        moves
    }

    /// A move as often as it was played here. The same seed gives the same move.
    pub fn reply(&self, position: Position, seed: u64) -> Option<Square> {
        let (moves, random) = (
            self.moves(position),
            &mut Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        Some(moves.choose_weighted(random, |it| it.1.games).ok()?.0)
    }

    /// The commonest move each time, for as long as several games had it, up to `most` moves.
    pub fn main_line(&self, most: usize) -> Game {
        let mut game = Game::new();
        while let Some(&(square, results)) = self.moves(game.position()).first()
            && results.games > 1
            && game.moves().len() < most
            && game.play(square).is_ok()
        {}
        game
    }

    /// The person's habits, the commonest first.
    pub fn habits(&self) -> Vec<Habit> {
        let (mut habits, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![Game::new()]);
        while let Some(game) = waiting.pop() {
            if !seen.insert(game.position().standard()) {
                continue;
            }
            let moves = self.moves(game.position());
            let chances = moves.iter().map(|it| it.1.games).sum();
            let repeated = moves.iter().rev().filter(|it| it.1.games >= HABIT_GAMES);
            for &(square, Results { games, .. }) in repeated {
                let mut line = game.clone();
                if line.play(square).is_err() {
                    continue;
                }
                if game.to_move() == Some(self.side) && games * HABIT_ONE_IN >= chances {
                    let line = line.clone();
                    habits.push(Habit {
                        line,
                        games,
                        chances,
                    });
                }
                waiting.push(line);
            }
        }
        habits.sort_by_key(|it| Reverse(it.games));
        habits
    }
}

/// The habits that lose discs, those that have lost the most in all first. As in a review, a sound
/// main line is never among them. `None` if `stop` is raised.
pub fn costly_habits(
    engine: &mut Engine,
    habits: Vec<Habit>,
    stop: &Stop,
) -> Option<Vec<CostlyHabit>> {
    let (mut costly, mut searches) = (Vec::new(), 0..MOST_SEARCHES);
    for habit in habits {
        let ply = habit.line.plies().last()?;
        let compared = match book::compare(ply.before, ply.square) {
            _ if book::is_main_line(ply.before, ply.square) => continue,
            Some(known) => known,
            None if searches.next().is_some() => {
                engine.compare(ply.before, ply.square, SEARCH, stop)?
            }
            None => continue,
        };
        let loss = compared.moves.first()?.score - compared.moves.last()?.score;
        costly.extend((loss >= COSTLY_DISCS).then_some(CostlyHabit { habit, loss }));
    }
    let total = |it: &CostlyHabit| it.loss * it.habit.games as f32;
    costly.sort_by(|a, b| total(b).total_cmp(&total(a)));
    Some(costly)
}
