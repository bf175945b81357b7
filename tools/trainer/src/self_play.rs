//! Games of the engine against itself, with enough random moves to meet every kind of position.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use reversi_engine::{Engine, training};
use reversi_rules::{Game, Position};

use crate::{Random, recipe::*, record::Turn};

pub fn play(
    engine: &mut Engine,
    depth: u8,
    exact_from: u8,
    tournaments: &[Game],
    random: &mut Random,
) -> Vec<Turn> {
    let (mut position, mut turns) = (Position::START, Vec::new());
    let opening = match tournaments.choose(random) {
        Some(game) if random.random_bool(TOURNAMENT_SHARE) => {
            for ply in game.plies().take(random.random_range(TOURNAMENT_MOVES)) {
                turns.push(Turn {
                    square: ply.square,
                    score: None,
                    strayed: false,
                });
                position = ply.after.after_forced_pass();
            }
            turns.len() + random.random_range(0..=RANDOM_AFTER_TOURNAMENT)
        }
        _ => random.random_range(4..=LONGEST_RANDOM_OPENING),
    };
    loop {
        let depth = if position.empty().len() <= exact_from {
            exact_from
        } else {
            depth
        };
        let Some((best, score)) = training::search(engine, position, depth) else {
            return turns;
        };
        let strays = turns.len() < opening || random.random_bool(STRAY_CHANCE);
        let moves = position
            .children()
            .filter(|&(square, _)| strays || square == best);
        let Some((square, next)) = moves.choose(random) else {
            return turns;
        };
        turns.push(Turn {
            square,
            score: Some(score),
            strayed: square != best,
        });
        position = next.after_forced_pass();
    }
}

/// A game of random moves, each scored with its result: all there is to learn from at first.
pub fn play_at_random(random: &mut Random) -> Vec<Turn> {
    let (mut position, mut moves) = (Position::START, Vec::new());
    while let Some((square, next)) = position.children().choose(random) {
        moves.push((square, position.side()));
        position = next.after_forced_pass();
    }
    let score = |side| position.count().margin(side).into();
    moves
        .into_iter()
        .map(|(square, side)| Turn {
            square,
            score: Some(score(side)),
            strayed: false,
        })
        .collect()
}
