//! Tournament games, which supply realistic positions and the book's counts.

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use reversi_rules::{Game, Position};

/// The games in a folder's WTHOR files, in the order of the files' names.
pub fn read(dir: &Path) -> anyhow::Result<Vec<Game>> {
    let mut paths = fs::read_dir(dir)
        .and_then(|entries| {
            entries
                .map(|entry| Ok(entry?.path()))
                .collect::<Result<Vec<_>, _>>()
        })
        .with_context(|| format!("cannot read {}", dir.display()))?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("wtb"))
    });
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        let records = reversi_notation::read(&crate::files::read(&path)?)
            .with_context(|| format!("in {}", path.display()))?;
        games.extend(records.into_iter().map(|record| record.game));
    }
    games.retain(|game| game.start() == Position::START);
    ensure!(
        !games.is_empty(),
        "there is no WTHOR game in {}",
        dir.display()
    );
    Ok(games)
}

/// Quick games of the engine's own, to stand in for tournament games.
#[cfg(test)]
pub fn made_up(count: usize) -> Vec<Game> {
    use rand::SeedableRng;

    let mut engine = reversi_engine::Engine::new().with_table_megabytes(1);
    let random = &mut crate::Random::seed_from_u64(1);
    let game = |_| {
        let mut game = Game::new();
        for turn in crate::self_play::play(&mut engine, 1, 0, &[], random) {
            game.play(turn.square).unwrap();
        }
        game
    };
    (0..count).map(game).collect()
}
