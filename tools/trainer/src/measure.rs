//! Measurements of the built-in weights: their error, and the ProbCut parameters that suit them.

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use indicatif::ProgressIterator;
use rand::SeedableRng;
use reversi_engine::{Engine, training};
use reversi_rules::{Game, Position};

use crate::{Random, regression::Regression, self_play};

/// The numbers of empty squares at which the error is measured.
const PHASES: [u8; 9] = [4, 8, 12, 16, 20, 26, 32, 40, 48];
/// Up to this many empty squares the truth is exact. Above, a search of this depth stands in.
const EXACT_FROM: u8 = 20;
const STAND_IN_DEPTH: u8 = 12;

fn score(engine: &mut Engine, position: Position, depth: u8) -> f32 {
    let searched = (depth > 0)
        .then(|| training::search(engine, position, depth))
        .flatten();
    searched.map_or_else(|| training::estimate(engine, position), |(_, score)| score)
}

pub fn error_by_phase(path: &Path, limit: usize) -> anyhow::Result<()> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let games: Vec<Game> = lines
        .filter_map(|(line, number)| Some((line.split_whitespace().next()?, number)))
        .take(limit)
        .map(|(moves, number)| moves.parse().with_context(|| format!("line {number}")))
        .collect::<anyhow::Result<_>>()?;
    ensure!(!games.is_empty(), "there is no game in {}", path.display());

    let mut engine = Engine::new();
    println!("empty  positions  against   mean error  RMS error  RMS score");
    for empties in PHASES {
        let (depth, against) = match empties {
            ..=EXACT_FROM => (empties, "exact".to_owned()),
            _ => (STAND_IN_DEPTH, format!("depth {STAND_IN_DEPTH}")),
        };
        let (mut count, mut errors, mut squared_errors, mut squared_scores) = (0.0, 0.0, 0.0, 0.0);
        for ply in games
            .iter()
            .filter_map(|game| game.plies().nth(usize::from(60 - empties)))
        {
            let truth = score(&mut engine, ply.before, depth);
            let error = score(&mut engine, ply.before, 0) - truth;
            count += 1.0;
            errors += error.abs();
            squared_errors += error * error;
            squared_scores += truth * truth;
        }
        if count > 0.0 {
            let [error, score] =
                [squared_errors, squared_scores].map(|sum: f32| (sum / count).sqrt());
            println!(
                "{empties:5}  {count:9}  {against:8}  {:10.2}  {error:9.2}  {score:9.1}",
                errors / count
            );
        }
    }
    Ok(())
}

/// Compares shallow searches with deep and exact ones, over positions from fresh self-play.
pub fn probcut(games: usize) -> anyhow::Result<()> {
    const DEEPEST: u8 = 11;
    let (mut engine, mut random) = (Engine::new(), Random::seed_from_u64(0));
    let (mut midgame, mut endgame) = (Regression::default(), Regression::default());
    for number in (0..games).progress() {
        let mut game = Game::new();
        for turn in self_play::play(&mut engine, 4, 12, &[], &mut random) {
            game.play(turn.square)?;
        }
        for ply in game.plies().skip(8 + number % 7).step_by(7) {
            let empties = ply.before.empty().len();
            let depths = 0..=DEEPEST.min(empties.saturating_sub(6));
            let scores: Vec<f32> = depths
                .map(|depth| score(&mut engine, ply.before, depth))
                .collect();
            // A position that is all but won is never near a window that matters.
            if scores[0].abs() > 30.0 {
                continue;
            }
            for (deep, score) in (0..).zip(&scores).skip(1) {
                let mut shallows = vec![0, training::midgame_depth(deep) % deep];
                shallows.dedup();
                for shallow in shallows {
                    let terms = training::error_terms(empties, shallow, deep);
                    midgame.add(terms, score - scores[usize::from(shallow)]);
                }
            }
            if (11..=EXACT_FROM + 1).contains(&empties) {
                let exact = score(&mut engine, ply.before, empties);
                for (shallow, score) in (0..).zip(&scores).take(8) {
                    endgame.add(
                        training::endgame_error_terms(empties, shallow),
                        exact - score,
                    );
                }
            }
        }
    }
    println!("pub const MIDGAME_FIT: [f32; 7] = {:.3?};", midgame.solve());
    println!("pub const ENDGAME_FIT: [f32; 3] = {:.3?};", endgame.solve());
    Ok(())
}
