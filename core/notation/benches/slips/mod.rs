//! Tournament games, each with one seeded slip.

use std::{
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_notation::{read, repairs};
use reversi_rules::{Game, Score, Side, Square};

#[derive(Debug, Default)]
pub struct Count {
    /// The sheets whose first repair is the true game, and those that have it among their repairs.
    pub first: usize,
    pub offered: usize,
    /// The slips that left a legal game with the right score. Nothing can show these, so each is drawn again.
    pub unseen: usize,
    pub slowest: Duration,
}

pub fn tournament_games() -> Option<Vec<Game>> {
    let file = Path::new(&env::var_os("REVERSI_TEST_DATA")?).join("WTH_2024.wtb");
    let games = read(&fs::read(file).unwrap()).unwrap().into_iter();
    Some(
        games
            .map(|it| it.game)
            .filter(|it| it.result().is_some())
            .collect(),
    )
}

/// The four kinds take turns. Half of the wrong squares are beside the right one, and half of the
/// swaps are of one player's moves.
fn with_a_slip(game: &Game, kind: usize, random: &mut StdRng) -> Vec<Option<Square>> {
    let mut moves = game.moves().to_vec();
    let at = random.random_range(0..moves.len());
    match kind % 4 {
        0 => {
            let reach = if random.random() { 1 } else { 7 };
            let near = Square::all().filter(|it| (1..=reach).contains(&it.distance(moves[at])));
            moves[at] = near.choose(random).unwrap();
        }
        1 => {
            let apart = random.random_range(1..=2);
            let at = at.min(moves.len() - 1 - apart);
            moves.swap(at, at + apart);
        }
        2 => _ = moves.remove(at),
        _ => moves.insert(at, moves[at]),
    }
    moves.into_iter().map(Some).collect()
}

fn result_of(written: &[Option<Square>]) -> Option<Score> {
    let mut game = Game::new();
    written
        .iter()
        .try_for_each(|&it| game.play(it?).ok().map(drop))?;
    game.result()
}

pub fn count(games: &[Game]) -> Count {
    let (mut count, random) = (Count::default(), &mut StdRng::seed_from_u64(22));
    for (kind, game) in games.iter().enumerate() {
        let mut written = with_a_slip(game, kind, random);
        while result_of(&written) == game.result() {
            count.unseen += 1;
            written = with_a_slip(game, kind, random);
        }
        let margin = game.result().map(|it| it.margin(Side::Dark) as i8);
        let started = Instant::now();
        let found = repairs(game.start(), &written, margin);
        count.slowest = count.slowest.max(started.elapsed());
        let place = found.iter().position(|it| it.moves == game.moves());
        count.first += usize::from(place == Some(0));
        count.offered += usize::from(place.is_some());
    }
    count
}
