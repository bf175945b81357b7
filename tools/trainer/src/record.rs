//! A self-play game as it is stored, and the training samples that it yields.

use anyhow::Context;
use reversi_rules::{Position, Square};

/// Scores are stored in steps of one over this.
const SCALE: f32 = 64.0;
const STRAYED: u8 = 0x80;
const DEALT: u8 = 0x40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub square: Square,
    /// What the search made of the position before the move, for the mover. A move copied from a
    /// tournament game has none.
    pub score: Option<f32>,
    /// The move was not the search's choice, so what follows says nothing about the position.
    pub strayed: bool,
}

/// A position and the final margin that its mover should expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub mover: u64,
    pub waiter: u64,
    pub label: f32,
}

impl Sample {
    pub fn empties(&self) -> usize {
        (self.mover | self.waiter).count_zeros() as usize
    }
}

/// A game is its number of turns, then three bytes for each.
pub fn encode(game: &[Turn], bytes: &mut Vec<u8>) {
    bytes.push(game.len() as u8);
    for turn in game {
        let flags = STRAYED * u8::from(turn.strayed) + DEALT * u8::from(turn.score.is_none());
        bytes.push(turn.square.index() | flags);
        bytes.extend(((turn.score.unwrap_or(0.0) * SCALE) as i16).to_le_bytes());
    }
}

pub fn decode(mut bytes: &[u8]) -> anyhow::Result<Vec<Vec<Turn>>> {
    let mut games = Vec::new();
    while let Some(&length) = bytes.split_off_first() {
        let turns = bytes
            .split_off(..3 * usize::from(length))
            .context("a game is cut off")?;
        let turns = turns.as_chunks().0.iter().map(|&[square, low, high]| {
            Some(Turn {
                square: Square::from_index(square & !(STRAYED | DEALT))?,
                score: (square & DEALT == 0)
                    .then(|| f32::from(i16::from_le_bytes([low, high])) / SCALE),
                strayed: square & STRAYED != 0,
            })
        });
        games.push(
            turns
                .collect::<Option<_>>()
                .context("a move is off the board")?,
        );
    }
    Ok(games)
}

/// Labels a game from its end backwards, so that the solver's exact scores reach every phase.
pub fn samples(game: &[Turn], hindsight: f32) -> anyhow::Result<Vec<Sample>> {
    let mut positions = Vec::with_capacity(game.len() + 1);
    positions.push(Position::START);
    for (at, turn) in game.iter().enumerate() {
        positions.push(positions[at].play(turn.square)?.after_forced_pass());
    }
    let mut later = None;
    let labelled = game
        .iter()
        .zip(positions)
        .rev()
        .map_while(|(turn, position)| {
            let score = turn.score?;
            let label = match later {
                Some((side, label)) if !turn.strayed => {
                    let outcome: f32 = if side == position.side() {
                        label
                    } else {
                        -label
                    };
                    score + hindsight * (outcome - score)
                }
                _ => score,
            };
            later = Some((position.side(), label));
            Some(Sample {
                mover: position.mover().0,
                waiter: position.waiter().0,
                label,
            })
        });
    Ok(labelled.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game() -> Vec<Turn> {
        let turns = [
            ("f5", None, false),
            ("d6", Some(1.5), true),
            ("c3", Some(0.0), false),
            ("d3", Some(8.0), false),
        ];
        turns
            .map(|(name, score, strayed)| Turn {
                square: name.parse().unwrap(),
                score,
                strayed,
            })
            .to_vec()
    }

    #[test]
    fn a_game_reads_back_and_a_cut_off_one_is_refused() {
        let mut bytes = Vec::new();
        encode(&game(), &mut bytes);
        assert_eq!(decode(&bytes).unwrap(), [game()]);
        assert!(decode(&bytes[..bytes.len() - 1]).is_err());
    }

    #[test]
    fn hindsight_changes_sides_and_stops_at_a_stray_move() {
        let labels: Vec<f32> = samples(&game(), 0.75)
            .unwrap()
            .iter()
            .map(|sample| sample.label)
            .collect();
        assert_eq!(labels, [8.0, -6.0, 1.5]);
    }
}
