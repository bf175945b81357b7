//! New game's choices, and the game that they describe.

use rand::RngExt;
use reversi_rules::{Game, Level, Position, Side};
use reversi_store::{GameRecord, Opponent, StoredGame};
use serde::{Deserialize, Serialize};

use crate::shared::{Context, settings::Keyed, words::UNNAMED};

const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Choices {
    pub opponent: Rival,
    pub level: Level,
    pub player: Side,
    pub start: StartKind,
    pub corners: u8,
    pub corners_for: Side,
    pub dark_name: String,
    pub light_name: String,
}

impl Keyed for Choices {
    const PREFIX: &'static str = "new.";
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            opponent: Rival::Computer,
            level: Level::Rookie,
            player: Side::Dark,
            start: StartKind::Standard,
            corners: 1,
            corners_for: Side::Dark,
            dark_name: String::new(),
            light_name: String::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Rival {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StartKind {
    Standard,
    Random,
    Handicap,
}

impl Choices {
    /// The game that these choices describe.
    pub fn game(&self, cx: &mut Context) -> StoredGame {
        let seed = cx.rng.random();
        let game = match self.start {
            StartKind::Standard => Game::new(),
            StartKind::Random => reversi_coach::balanced_opening(seed),
            StartKind::Handicap => Game::from_position(Position::with_handicap(
                self.corners_for,
                self.corners.clamp(1, 4),
            )),
        };
        let (opponent, [dark_name, light_name]) = match self.opponent {
            Rival::Computer => (
                Opponent::Computer {
                    level: self.level,
                    player: self.player,
                },
                Default::default(),
            ),
            Rival::Friend => (Opponent::Friend, self.names()),
        };
        let mut stored = StoredGame::new(GameRecord {
            id: cx.new_game_id(),
            game,
            opponent,
            dark_name,
            light_name,
            date: cx.system.now.wall,
            counts: self.start != StartKind::Handicap,
        });
        stored.details.dealt = stored.record.game.moves().len() as u8;
        stored.details.deal_known = true;
        stored
    }

    /// These choices with the usual start, against a level or a friend.
    pub fn ordinary(&self, level: Option<Level>, player: Side) -> Self {
        let mut choices = Self {
            start: StartKind::Standard,
            opponent: Rival::Friend,
            ..self.clone()
        };
        if let Some(level) = level {
            (choices.opponent, choices.level, choices.player) = (Rival::Computer, level, player);
        }
        choices
    }

    /// The same opponent and the same kind of start. A handicap follows its friend to the other colour.
    pub fn rematch(&self, cx: &mut Context, last: &StoredGame) -> StoredGame {
        let start = if last.details.dealt > 0 {
            StartKind::Random
        } else {
            StartKind::Standard
        };
        let (mut choices, last) = (
            Self {
                start,
                ..self.clone()
            },
            &last.record,
        );
        let handicap = Side::ALL
            .into_iter()
            .flat_map(|side| (1..=4).map(move |corners| (side, corners)))
            .find(|&(side, corners)| Position::with_handicap(side, corners) == last.game.start());
        if let Some((side, corners)) = handicap {
            (choices.start, choices.corners) = (StartKind::Handicap, corners);
            choices.corners_for = if last.opponent == Opponent::Friend {
                !side
            } else {
                side
            };
        }
        let mut next = choices.game(cx);
        next.record.opponent = last.opponent;
        next.record.dark_name.clone_from(&last.light_name);
        next.record.light_name.clone_from(&last.dark_name);
        next
    }

    /// Two names that are never empty and never the same, since the tally is kept by name.
    fn names(&self) -> [String; 2] {
        let tidy = |name: &str, unnamed: &str| {
            let words: Vec<&str> = name
                .split(|c: char| c.is_whitespace() || c.is_control())
                .filter(|word| !word.is_empty())
                .collect();
            let name: String = words.join(" ").chars().take(MAX_NAME_CHARS).collect();
            if name.is_empty() {
                unnamed.to_owned()
            } else {
                name
            }
        };
        let (dark, light) = (
            tidy(&self.dark_name, UNNAMED[0]),
            tidy(&self.light_name, UNNAMED[1]),
        );
        let light = if light == dark {
            format!("{light} 2")
        } else {
            light
        };
        [dark, light]
    }
}
