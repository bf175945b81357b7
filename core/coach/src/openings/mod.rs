//! Openings: their names, fair ones to start a game from, an opponent's, and the player's own.

mod choice;
mod families;
mod names;
mod repertoire;
mod tree;

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

pub use choice::{Choice, distinct_moves};
pub use families::{Family, STARTER_OPENINGS, opening_families};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
pub use repertoire::{Departure, Gap, Repertoire, tournament_moves};
use reversi_rules::{Game, Position, Symmetry};
pub use tree::{CostlyHabit, Habit, OpeningTree, Results, costly_habits};

/// Keyed by position, so that an opening reached in another order keeps its name.
static NAMED: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
    let positions = names::OPENINGS.iter().filter_map(|&(name, moves)| {
        let position = moves.parse::<Game>().ok()?.position();
        Some(Symmetry::OF_START.map(|symmetry| (position.transformed(symmetry), name)))
    });
    positions.flatten().collect()
});

/// Every named opening with its moves, each after the one that it grows from.
pub fn named_openings() -> impl Iterator<Item = (&'static str, Game)> {
    let listed = names::OPENINGS.into_iter();
    listed.filter_map(|(name, moves)| Some((name, moves.parse().ok()?)))
}

/// The name of the last well-known opening that the game passed through.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    let names = game
        .plies()
        .filter_map(|ply| NAMED.get(&ply.after).copied());
    names.last()
}

/// The name of the opening that ends in this position.
pub fn opening_at(position: Position) -> Option<&'static str> {
    NAMED.get(&position).copied()
}

/// The positions of the openings whose names contain `part`, in either case. If one has just that
/// name, it is the only one.
pub fn openings_named(part: &str) -> Vec<Position> {
    let part = part.to_lowercase();
    let is_whole = names::OPENINGS
        .iter()
        .any(|(name, _)| name.to_lowercase() == part);
    let matches = |name: &str| {
        if is_whole {
            name.to_lowercase() == part
        } else {
            name.to_lowercase().contains(&part)
        }
    };
    let named = names::OPENINGS.iter().filter(|(name, _)| matches(name));
    named
        .filter_map(|(_, moves)| Some(moves.parse::<Game>().ok()?.position()))
        .collect()
}

/// Eight moves that leave the sides level and Dark to move. The same seed gives the same game.
pub fn balanced_opening(seed: u64) -> Game {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let lines: Vec<&str> = include_str!("balanced.txt").lines().collect();
    let mut turned = || {
        let listed: Game = lines.choose(random)?.parse().ok()?;
        let symmetry = Symmetry::OF_START.choose(random)?;
        let mut game = Game::new();
        for &square in listed.moves() {
            game.play(symmetry.square(square)).ok()?;
        }
        Some(game)
    };
    // A test replays the whole list, so the usual start is never needed.
    turned().unwrap_or_default()
}

/// Saved games began with the lines that earlier weights chose, too.
static EVER_DEALT: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lists = [include_str!("balanced.txt"), include_str!("retired.txt")];
    lists.into_iter().flat_map(str::lines).collect()
});

/// How many of a game's first moves are a [`balanced_opening`]: eight, or none. This is a guess,
/// for games that do not say: players who move at random can follow such a line by chance.
pub fn dealt_moves(game: &Game) -> usize {
    const LENGTH: usize = 8;
    let Some(opening) = game
        .moves()
        .get(..LENGTH)
        .filter(|_| game.start() == Position::START)
    else {
        return 0;
    };
    // Each of these symmetries is its own inverse.
    let turned = Symmetry::OF_START.map(|symmetry| {
        opening
            .iter()
            .map(|&square| symmetry.square(square).to_string())
            .collect::<String>()
    });
    let is_listed = turned.iter().any(|line| EVER_DEALT.contains(line.as_str()));
    if is_listed { LENGTH } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_opening_is_legal_and_has_its_own_name_in_all_four_symmetries() {
        for (name, moves) in names::OPENINGS {
            let listed: Game = moves.parse().unwrap();
            for symmetry in Symmetry::OF_START {
                let turned = listed
                    .moves()
                    .iter()
                    .map(|&square| symmetry.square(square).to_string());
                let game = turned.collect::<String>().parse().unwrap();
                assert_eq!(opening_name(&game), Some(name));
            }
        }
    }

    #[test]
    fn a_dealt_opening_is_recognised_and_a_chosen_one_is_not() {
        for seed in 0..40 {
            assert_eq!(dealt_moves(&balanced_opening(seed)), 8);
        }
        assert_eq!(dealt_moves(&"f5d6c3d3c4f4f6f3e6".parse().unwrap()), 0);
    }

    #[test]
    fn every_balanced_opening_is_eight_legal_moves_to_a_position_of_its_own() {
        let mut seen = HashSet::new();
        for line in include_str!("balanced.txt").lines() {
            let game: Game = line.parse().unwrap();
            assert_eq!(
                (game.moves().len(), game.to_move()),
                (8, Some(reversi_rules::Side::Dark))
            );
            for symmetry in Symmetry::OF_START {
                assert!(seen.insert(game.position().transformed(symmetry)), "{line}");
            }
        }
        assert_eq!(seen.len(), 4 * 500);
    }
}
