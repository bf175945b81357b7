//! The generations, and the folder that lets a run carry on where it was interrupted.
//!
//! Each file depends only on the seed and on earlier files, and appears only when it is whole.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use anyhow::Context;
use rand::{RngExt, SeedableRng};
use reversi_engine::training::{self, Weights};
use reversi_rules::Game;

use crate::{
    Random,
    files::{progress, read, write},
    fit,
    model::Model,
    recipe::Generation,
    record::{self, Sample},
    self_play,
};

/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 50;

pub struct Run {
    pub dir: PathBuf,
    pub seed: u64,
    pub threads: usize,
    /// Games to take openings from; there may be none.
    pub tournaments: Vec<Game>,
}

impl Run {
    pub fn train(&self, generations: &[Generation]) -> anyhow::Result<Weights> {
        fs::create_dir_all(&self.dir)
            .with_context(|| format!("cannot make {}", self.dir.display()))?;
        let mut weights = training::built_in_weights()
            .unwrap_or_else(|| Model::new(&mut self.random(0, usize::MAX)).to_weights());
        for (number, generation) in generations.iter().enumerate() {
            let path = self.file(number, "weights");
            if !path.exists() {
                self.play(number, generation, &weights)?;
                write(
                    &path,
                    &self.fit(&generations[..=number], &weights)?.to_bytes(),
                )?;
            }
            weights = Weights::from_bytes(&read(&path)?)
                .with_context(|| format!("{} does not fit the network", path.display()))?;
        }
        Ok(weights)
    }

    /// Plays the batches that are not there yet.
    fn play(
        &self,
        number: usize,
        generation: &Generation,
        weights: &Weights,
    ) -> anyhow::Result<()> {
        let missing: Vec<usize> = (0..generation.batches)
            .filter(|&batch| !self.batch_file(number, batch).exists())
            .collect();
        let games = missing.len() * generation.games_per_batch;
        let progress = progress(format!("generation {number}: playing {games} games"), games);
        let next = AtomicUsize::new(0);
        let work = || -> anyhow::Result<()> {
            let mut engine = training::engine_with(weights).with_table_megabytes(1);
            while let Some(&batch) = missing.get(next.fetch_add(1, Ordering::Relaxed)) {
                let (random, mut bytes) = (&mut self.random(number, batch), Vec::new());
                for _ in 0..generation.games_per_batch {
                    let game = match generation.depth {
                        0 => self_play::play_at_random(random),
                        depth => self_play::play(
                            &mut engine,
                            depth,
                            generation.exact_from,
                            &self.tournaments,
                            random,
                        ),
                    };
                    record::encode(&game, &mut bytes);
                    progress.inc(1);
                }
                write(&self.batch_file(number, batch), &bytes)?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("self-play does not panic"))
        })
    }

    /// Fits the last of these generations, starting from the weights that played it.
    fn fit(&self, generations: &[Generation], weights: &Weights) -> anyhow::Result<Weights> {
        let number = generations.len() - 1;
        let Generation {
            window,
            epochs,
            pace,
            ..
        } = generations[number];
        let random = &mut self.random(number, usize::MAX - 1);
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for (number, generation) in generations.iter().enumerate().rev().take(window) {
            for batch in 0..generation.batches {
                let path = self.batch_file(number, batch);
                load(
                    &path,
                    generation.hindsight,
                    &mut samples,
                    &mut held_out,
                    random,
                )
                .with_context(|| format!("in {}", path.display()))?;
            }
        }
        let progress = progress(
            format!("generation {number}: fitting {} positions", samples.len()),
            0,
        );
        // Rounding would wipe out the small differences that a new model's units start with.
        let mut model = match number {
            0 => Model::new(random),
            _ => Model::from_weights(weights),
        };
        fit::fit(&mut model, &mut samples, epochs, pace, random, &progress);
        drop(progress);
        let errors = fit::errors(&model, &held_out);
        eprintln!(
            "generation {number}: error on held-out games, by tens of empty squares: {errors:.3?}"
        );
        Ok(model.to_weights())
    }

    fn random(&self, number: usize, batch: usize) -> Random {
        let stream = (number as u64) << 32 | u64::from(batch as u32);
        Random::seed_from_u64(Random::seed_from_u64(self.seed).random::<u64>() ^ stream)
    }

    fn file(&self, number: usize, name: &str) -> PathBuf {
        self.dir
            .join(format!("seed{}-generation{number}-{name}.bin", self.seed))
    }

    fn batch_file(&self, number: usize, batch: usize) -> PathBuf {
        self.file(number, &format!("games{batch}"))
    }
}

fn load(
    path: &Path,
    hindsight: f32,
    samples: &mut Vec<Sample>,
    held_out: &mut Vec<Sample>,
    random: &mut Random,
) -> anyhow::Result<()> {
    for (index, game) in record::decode(&read(path)?)?.iter().enumerate() {
        let into = if index % HELD_OUT == 0 {
            &mut *held_out
        } else {
            &mut *samples
        };
        // The first positions recur in many games, and searches seldom evaluate the last.
        let wanted =
            |sample: &Sample| (8..=54).contains(&sample.empties()) || random.random_ratio(1, 6);
        into.extend(record::samples(game, hindsight)?.into_iter().filter(wanted));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use reversi_rules::Position;

    use super::*;

    const TINY: [Generation; 2] = [
        Generation {
            batches: 1,
            games_per_batch: 600,
            depth: 0,
            exact_from: 0,
            window: 1,
            epochs: 1,
            hindsight: 1.0,
            pace: 1.0,
        },
        Generation {
            batches: 2,
            games_per_batch: 20,
            depth: 1,
            exact_from: 6,
            window: 1,
            epochs: 1,
            hindsight: 0.9,
            pace: 1.0,
        },
    ];

    #[test]
    fn learns_who_is_winning_and_resumes_to_the_same_weights() {
        let dir = tempfile::tempdir().unwrap();
        let run = |threads| Run {
            dir: dir.path().to_owned(),
            seed: 1,
            threads,
            tournaments: vec!["f5d6c3d3c4f4f6g5".parse().unwrap()],
        };
        let weights = run(1).train(&TINY).unwrap();

        let rich: Position = format!("{}-{}-{} X", "X".repeat(26), "O".repeat(2), "X".repeat(34))
            .parse()
            .unwrap();
        let mut engine = training::engine_with(&weights);
        let lead = training::estimate(&mut engine, rich);
        assert!(lead > 10.0, "{lead}");

        fs::remove_file(run(1).file(1, "weights")).unwrap();
        fs::remove_file(run(1).batch_file(1, 1)).unwrap();
        assert!(run(2).train(&TINY).unwrap() == weights);
    }
}
