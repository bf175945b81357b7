//! Computes the opening book.
//!
//! It starts from the positions that tournament games reach most often. In each, a search finds the
//! best move that leaves the book, and values are backed up from those by negamax. Where such a
//! move is the best of all, the book grows along it.

mod journal;

use std::{
    cmp::Reverse,
    collections::HashMap,
    iter,
    panic::resume_unwind,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use reversi_engine::{BookMove, Engine, training};
use reversi_rules::{Game, Position, Square, SquareSet};

use crate::{files::progress, recipe::book::*};
use journal::Journal;

/// The same for a position's symmetries.
type Key = [u64; 2];

fn key(position: Position) -> Key {
    training::book_key(position.after_forced_pass())
}

struct Entry {
    /// Turned to its standard form, as the journal knows it.
    position: Position,
    /// The tournament games that reach it, or half its parent's if only the engine's move does.
    games: u32,
    moves: Vec<BookMove>,
}

impl Entry {
    fn new(position: Position, games: u32) -> Self {
        Self {
            position: position.after_forced_pass().standard(),
            games,
            moves: Vec::new(),
        }
    }

    fn best(&self) -> Option<&BookMove> {
        self.moves
            .iter()
            .max_by(|a, b| a.score.total_cmp(&b.score).then(a.depth.cmp(&b.depth)))
    }
}

struct Builder {
    entries: HashMap<Key, Entry>,
    /// The mover's wins, draws and losses, by the positions before and after a move.
    results: HashMap<[Key; 2], [u32; 3]>,
    journal: Journal,
    depth: u8,
}

/// The book's file, with this many tournament positions, each searched to `depth` or more.
pub fn build(
    games: &[Game],
    positions: usize,
    depth: u8,
    journal: &Path,
    threads: usize,
) -> anyhow::Result<Vec<u8>> {
    let mut builder = Builder {
        entries: HashMap::new(),
        results: HashMap::new(),
        journal: Journal::open(journal)?,
        depth,
    };
    let engine = || Engine::new().with_table_megabytes(TABLE_MEGABYTES);
    let mut engines: Vec<_> = iter::repeat_with(engine).take(threads).collect();
    builder.count(games, positions);
    builder.back_up(&mut engines)?;
    for _ in 0..ROUNDS {
        builder.grow((positions as f64 * OWN_SHARE / ROUNDS as f64).ceil() as usize);
        builder.back_up(&mut engines)?;
    }
    let entries = builder
        .entries
        .into_values()
        .map(|entry| (entry.position, entry.moves));
    Ok(training::book_bytes(entries.collect()))
}

impl Builder {
    /// Keeps the commonest positions. A game that was not played out has no result, and is left out.
    fn count(&mut self, games: &[Game], positions: usize) {
        let mut reached: HashMap<Key, (Position, u32)> = HashMap::new();
        for (game, result) in games.iter().filter_map(|game| Some((game, game.result()?))) {
            for ply in game.plies().take(usize::from(61 - FEWEST_EMPTIES)) {
                let before = key(ply.before);
                reached.entry(before).or_insert((ply.before, 0)).1 += 1;
                let outcome = (1 - result.margin(ply.side()).signum()) as usize;
                self.results.entry([before, key(ply.after)]).or_default()[outcome] += 1;
            }
        }
        let mut reached: Vec<_> = reached.into_iter().collect();
        reached.sort_unstable_by_key(|&(key, (position, games))| {
            (Reverse((games, position.empty().len())), key)
        });
        let commonest = reached.into_iter().take(positions);
        self.entries = commonest
            .map(|(key, (position, games))| (key, Entry::new(position, games)))
            .collect();
    }

    /// Adds the positions after the best moves that leave the book, where most games would.
    fn grow(&mut self, positions: usize) {
        let open = self.entries.iter().filter_map(|(&parent, entry)| {
            let child = entry.position.play(entry.best()?.square).ok()?;
            let wanted = child.empty().len() >= FEWEST_EMPTIES
                && !child.is_over()
                && !self.entries.contains_key(&key(child));
            wanted.then_some((entry.games, parent, child))
        });
        let mut open: Vec<_> = open.collect();
        open.sort_unstable_by_key(|&(games, parent, _)| (Reverse(games), parent));
        for (games, _, child) in open.into_iter().take(positions) {
            self.entries
                .entry(key(child))
                .or_insert(Entry::new(child, games / 2));
        }
    }

    /// Values every position's moves, the fullest boards first.
    fn back_up(&mut self, engines: &mut [Engine]) -> anyhow::Result<()> {
        let mut order: Vec<_> = self
            .entries
            .iter()
            .map(|(&key, entry)| (entry.position.empty().len(), key))
            .collect();
        order.sort_unstable();
        let progress = progress(format!("valuing {} positions", order.len()), order.len());
        // Positions with as many empty squares do not depend on each other.
        for layer in order.chunk_by(|a, b| a.0 == b.0) {
            let (taken, builder) = (&AtomicUsize::new(0), &*self);
            let work = |engine: &mut Engine| -> anyhow::Result<Vec<_>> {
                iter::from_fn(|| layer.get(taken.fetch_add(1, Relaxed)))
                    .inspect(|_| progress.inc(1))
                    .map(|&(_, key)| Ok((key, builder.moves(engine, key)?)))
                    .collect()
            };
            let valued: anyhow::Result<Vec<_>> = thread::scope(|scope| {
                let workers: Vec<_> = (engines.iter_mut())
                    .map(|engine| scope.spawn(|| work(engine)))
                    .collect();
                (workers.into_iter())
                    .map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
                    .collect()
            });
            for (key, moves) in valued?.into_iter().flatten() {
                self.entries
                    .entry(key)
                    .and_modify(|entry| entry.moves = moves);
            }
        }
        Ok(())
    }

    fn moves(&self, engine: &mut Engine, parent: Key) -> anyhow::Result<Vec<BookMove>> {
        let Entry {
            position, games, ..
        } = self.entries[&parent];
        let results = |child| {
            self.results
                .get(&[parent, child])
                .copied()
                .unwrap_or_default()
        };
        let (mut moves, mut leaving) = (Vec::new(), Vec::<(Square, Key)>::new());
        for (square, child) in position.children() {
            match self.entries.get(&key(child)).and_then(Entry::best) {
                Some(reply) => {
                    let score = if child.must_pass() {
                        reply.score
                    } else {
                        -reply.score
                    };
                    moves.push(BookMove::new(
                        square,
                        score,
                        reply.depth + 1,
                        results(key(child)),
                    ));
                }
                None => leaving.push((square, key(child))),
            }
        }

        let depth = self.depth.saturating_add(extra_depth(games));
        let among = SquareSet(leaving.iter().map(|(square, _)| square.bit()).sum());
        let Some(best) = self.journal.best(engine, position, among, depth)? else {
            return Ok(moves);
        };
        let best_child = key(position.play(best.square)?);
        for &(square, child) in &leaving {
            // Moves that mirror each other share one search.
            let twin = leaving
                .iter()
                .find(|other| other.1 == child)
                .map_or(square, |twin| twin.0);
            let found = match results(child) {
                _ if child == best_child => Some(best),
                [0, 0, 0] => None,
                _ => self.journal.best(
                    engine,
                    position,
                    SquareSet(twin.bit()),
                    depth.saturating_sub(LESS_DEPTH),
                )?,
            };
            // The deeper search has shown that no other way out is better.
            moves.extend(found.map(|found| {
                BookMove::new(
                    square,
                    found.score.min(best.score),
                    found.depth,
                    results(child),
                )
            }));
        }
        Ok(moves)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use reversi_engine::Book;

    use super::*;

    #[test]
    fn counts_every_game_and_resumes_from_a_cut_off_journal_to_the_same_book() {
        let (games, dir) = (
            crate::tournaments::made_up(30),
            tempfile::tempdir().unwrap(),
        );
        let journal = dir.path().join("journal");
        let bytes = build(&games, 40, 3, &journal, 1).unwrap();

        let book = Book::from_bytes(&bytes).unwrap();
        assert!(book.positions() > 40);
        let dark_wins = games
            .iter()
            .filter(|game| game.result().unwrap().margin(Position::START.side()) > 0);
        let expected = (30, dark_wins.count() as u32);
        let first: Vec<_> = book
            .moves(Position::START)
            .iter()
            .map(|known| (known.games, known.wins))
            .collect();
        assert_eq!(first, [expected; 4]);

        let whole = fs::read(&journal).unwrap();
        fs::write(&journal, &whole[..whole.len() / 2 + 7]).unwrap();
        assert!(build(&games, 40, 3, &journal, 1).unwrap() == bytes);
        assert!(fs::read(&journal).unwrap() == whole);
        assert!(build(&games, 40, 3, &dir.path().join("other"), 3).unwrap() == bytes);
    }
}
