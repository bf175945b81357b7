//! Which games reached a position, and how the player's own went on from it.

use std::collections::{BTreeMap, HashSet};

use reversi_rules::{Position, Side, Square, Symmetry};
use rusqlite::{Connection, Result};

use crate::rows;

/// How many of the player's latest games [`continuations`] looks through. It runs at every tap.
const RECENT_GAMES: u32 = 2_000;

/// How the player's games went after one move, for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OwnResults {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

/// The player's results after each move from `position`, in the games where their side is known.
pub(crate) fn continuations(
    db: &Connection,
    owner: i64,
    position: Position,
) -> Result<BTreeMap<Square, OwnResults>> {
    let (targets, mut results) = (
        Targets::new(&[position]),
        BTreeMap::<Square, OwnResults>::new(),
    );
    let mut query = db.prepare(
        "SELECT start, moves, coalesce(player, own_side), margin FROM games INDEXED BY games_with_a_side
         WHERE owner = ? AND (player IS NOT NULL OR own_side IS NOT NULL) ORDER BY added DESC LIMIT ?",
    )?;
    let mut games = query.query([owner, RECENT_GAMES.into()])?;
    while let Some(row) = games.next()? {
        let (start, moves) = (
            rows::parse_start(rows::text(row, 0)?, 0)?,
            rows::squares(row, 1)?,
        );
        let Some((played, reached)) = targets.reached_in(start, &moves) else {
            continue;
        };
        let next = moves.get(played).copied();
        let (Some(margin), Some(next)) = (row.get::<_, Option<i8>>(3)?, next) else {
            continue;
        };
        let (side, margin) = (rows::side(row, 2)?, i16::from(margin));
        // In a symmetrical position, each mirror image of the move shows the game.
        let turns = Symmetry::ALL
            .into_iter()
            .filter(|&turn| reached.transformed(turn) == position);
        for square in turns
            .map(|turn| turn.square(next))
            .collect::<HashSet<Square>>()
        {
            let results = results.entry(square).or_default();
            match if side == Side::Dark { margin } else { -margin } {
                1.. => results.wins += 1,
                0 => results.draws += 1,
                _ => results.losses += 1,
            }
        }
    }
    Ok(results)
}

/// Positions in all their symmetries. Which squares a game has filled is known without replaying it,
/// and rules out nearly every game.
pub(crate) struct Targets {
    positions: HashSet<Position>,
    /// By their number, the sets of empty squares that the positions have.
    empties: [Vec<u64>; 65],
    fewest_empties: u8,
}

impl Targets {
    pub(crate) fn new(positions: &[Position]) -> Self {
        let turned = positions.iter().flat_map(|position| {
            Symmetry::ALL.map(|turn| position.after_forced_pass().transformed(turn))
        });
        let mut targets = Self {
            positions: turned.collect(),
            empties: [const { Vec::new() }; 65],
            fewest_empties: 64,
        };
        for empty in targets.positions.iter().map(|position| position.empty()) {
            targets.empties[usize::from(empty.len())].push(empty.0);
            targets.fewest_empties = targets.fewest_empties.min(empty.len());
        }
        targets
    }

    /// The first of these positions that a game reached, and after how many moves.
    pub(crate) fn reached_in(
        &self,
        start: Position,
        moves: &[Square],
    ) -> Option<(usize, Position)> {
        let (mut empty, mut left) = (start.empty().0, start.empty().len());
        let (mut position, mut replayed) = (start.after_forced_pass(), 0);
        for played in 0..=moves.len() {
            if self.empties[usize::from(left)].contains(&empty) {
                for &square in &moves[replayed..played] {
                    position = position.play(square).ok()?.after_forced_pass();
                }
                replayed = played;
                if self.positions.contains(&position) {
                    return Some((played, position));
                }
            }
            empty &= !moves.get(played)?.bit();
            left = left
                .checked_sub(1)
                .filter(|&left| left >= self.fewest_empties)?;
        }
        None
    }
}
