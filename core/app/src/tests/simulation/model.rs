//! What the app should do, said as plainly as possible, for the simulation to compare it with.

use std::{collections::BTreeMap, path::Path};

use reversi_rules::{Game, Level, Position, Side, Square};
use reversi_store::{GameId, LevelStats, Opponent, Store, StoredGame};

#[derive(Clone, Debug)]
pub struct Model {
    pub current: GameId,
    pub open: BTreeMap<GameId, ModelGame>,
    /// Every finished or imported game that has not been deleted.
    history: Vec<Game>,
    /// The player's margin in each counted game.
    results: Vec<(Level, GameId, i16)>,
    /// A restore can bring back another way that a game went. This is the game that each came from.
    origins: BTreeMap<GameId, GameId>,
    /// Each ending, under its game's origin. Only a game's first counts.
    endings: Vec<(GameId, Game)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModelGame {
    /// The level and the player's colour; none between friends.
    pub computer: Option<(Level, Side)>,
    start: Position,
    dealt: usize,
    pub moves: Vec<Square>,
    /// The next to redo is last.
    undone: Vec<Square>,
    counts: bool,
}

impl ModelGame {
    pub fn of(stored: &StoredGame) -> Self {
        let game = &stored.record.game;
        Self {
            computer: match stored.record.opponent {
                Opponent::Computer { level, player } => Some((level, player)),
                _ => None,
            },
            start: game.start(),
            dealt: stored.details.dealt.into(),
            moves: game.moves().into(),
            undone: game.line()[game.moves().len()..]
                .iter()
                .rev()
                .copied()
                .collect(),
            counts: stored.record.counts,
        }
    }

    /// The game, with its undone moves.
    pub fn game(&self) -> Game {
        let mut game = Game::from_position(self.start);
        for &square in self.moves.iter().chain(self.undone.iter().rev()) {
            game.play(square).unwrap();
        }
        game.go_to(self.moves.len());
        game
    }

    fn is_computer(&self, side: Side) -> bool {
        self.computer.is_some_and(|(_, player)| side != player)
    }

    pub fn computer_to_move(&self) -> bool {
        self.game()
            .to_move()
            .is_some_and(|side| self.is_computer(side))
    }

    pub fn person_to_move(&self) -> bool {
        self.game()
            .to_move()
            .is_some_and(|side| !self.is_computer(side))
    }

    fn in_progress(&self) -> bool {
        let mut whole = self.game();
        let unfinished = whole.result().is_none();
        whole.go_to(usize::MAX);
        unfinished
            && whole
                .plies()
                .skip(self.dealt)
                .any(|ply| !self.is_computer(ply.side()))
    }

    pub fn undo(&mut self) {
        let mut earlier = self.clone();
        while earlier.moves.len() > self.dealt {
            earlier.undone.extend(earlier.moves.pop());
            if earlier.person_to_move() {
                *self = earlier;
                return;
            }
        }
    }

    pub fn redo(&mut self) {
        while let Some(square) = self.undone.pop() {
            self.moves.push(square);
            if self.person_to_move() {
                return;
            }
        }
    }
}

fn origins(folder: &Path) -> rusqlite::Result<BTreeMap<GameId, GameId>> {
    rusqlite::Connection::open(folder.join("reversi.db"))?
        .prepare("SELECT id, origin FROM forks")?
        .query_map([], |row| Ok((GameId(row.get(0)?), GameId(row.get(1)?))))?
        .collect()
}

impl Model {
    /// Takes the store's word for everything: at the start, and once a restore is seen to have lost nothing.
    pub fn read(store: &Store, folder: &Path, current: &StoredGame) -> Self {
        let origins = origins(folder).unwrap();
        let origin = |id: GameId| *origins.get(&id).unwrap_or(&id);
        let games = store.games(0, u32::MAX).unwrap();
        let open = store.open_games().unwrap();
        let results = games
            .iter()
            .rev()
            .filter_map(|game| match game.record.opponent {
                Opponent::Computer { level, player } if game.record.counts => Some((
                    level,
                    game.record.id,
                    game.record.game.result()?.margin(player),
                )),
                _ => None,
            });
        Self {
            current: current.record.id,
            open: open
                .iter()
                .chain([current])
                .map(|game| (game.record.id, ModelGame::of(game)))
                .collect(),
            results: results.collect(),
            endings: games
                .iter()
                .filter(|game| game.is_finished())
                .map(|game| (origin(game.record.id), game.record.game.clone()))
                .collect(),
            history: games.into_iter().map(|game| game.record.game).collect(),
            origins,
        }
    }

    pub fn game(&mut self) -> &mut ModelGame {
        self.open.get_mut(&self.current).unwrap()
    }

    /// Follows the app to another game. One that it knows must come back just as it was left.
    pub fn switch_to(&mut self, stored: &StoredGame) {
        self.current = stored.record.id;
        self.open
            .entry(self.current)
            .or_insert_with(|| ModelGame::of(stored));
        self.open
            .retain(|id, game| *id == self.current || game.in_progress());
    }

    pub fn play(&mut self, square: Square) {
        let (id, game) = (self.current, self.game());
        game.moves.push(square);
        game.undone.clear();
        let (ending, computer) = (game.game(), game.computer);
        if let Some(score) = ending.result() {
            let counts = std::mem::take(&mut game.counts);
            let origin = *self.origins.get(&id).unwrap_or(&id);
            let is_first = self.endings.iter().all(|(ended, _)| *ended != origin);
            self.endings.push((origin, ending.clone()));
            let result = computer
                .filter(|_| counts && is_first)
                .map(|(level, player)| (level, id, score.margin(player)));
            self.results.extend(result);
            self.add(ending);
        }
    }

    pub fn add(&mut self, game: Game) {
        self.history.push(game);
    }

    pub fn delete_finished(&mut self, deleted: &StoredGame) {
        self.history.retain(|game| *game != deleted.record.game);
        self.endings
            .retain(|(_, game)| *game != deleted.record.game);
        self.results.retain(|(_, id, _)| *id != deleted.record.id);
    }

    pub fn reset_statistics(&mut self) {
        self.results.clear();
    }

    /// No game, finished or not, has disappeared. A restore may have taken one further.
    pub fn assert_kept_in(&self, store: &Store) {
        let (open, history) = (
            store.open_games().unwrap(),
            store.history(0, u32::MAX).unwrap(),
        );
        for game in &self.history {
            assert!(
                history.iter().any(|kept| kept.game == *game),
                "{game:?} has left the history"
            );
        }
        for game in self
            .open
            .values()
            .filter(|game| game.in_progress())
            .map(ModelGame::game)
        {
            let mut kept = open
                .iter()
                .map(|kept| &kept.record.game)
                .chain(history.iter().map(|kept| &kept.game));
            assert!(
                kept.any(
                    |kept| kept.start() == game.start() && kept.line().starts_with(game.line())
                ),
                "{game:?} is no longer in progress"
            );
        }
    }

    pub fn results(&self) -> usize {
        self.results.len()
    }

    pub fn stats(&self, level: Level) -> LevelStats {
        let margins: Vec<i16> = self
            .results
            .iter()
            .filter(|(at, ..)| *at == level)
            .map(|&(.., margin)| margin)
            .collect();
        let count = |sign: i16| {
            margins
                .iter()
                .filter(|margin| margin.signum() == sign)
                .count() as u32
        };
        let streaks: Vec<u32> = margins
            .split(|&margin| margin <= 0)
            .map(|wins| wins.len() as u32)
            .collect();
        LevelStats {
            wins: count(1),
            losses: count(-1),
            draws: count(0),
            best_margin: margins.iter().copied().fold(0, i16::max) as u32,
            streak: *streaks.last().unwrap(),
            best_streak: *streaks.iter().max().unwrap(),
        }
    }
}
