//! Setup's settings and New game's choices. Each field is stored, and set, by its name.

use std::collections::BTreeMap;

use reversi_rules::{Game, Level, Position, Side};
use reversi_store::{GameId, GameRecord, Opponent};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::screen::Appearance;

const MAX_NAME_CHARS: usize = 24;

/// What is stored for the two friends when they give no names, so that their tally survives a change of language.
pub(crate) const UNNAMED: [&str; 2] = ["#1", "#2"];

/// A struct whose fields can be read and written as text, so that a new setting is only a new field.
pub(crate) trait Keyed: Serialize + DeserializeOwned {
    /// What each key starts with.
    const PREFIX: &'static str;

    /// Every key with its value.
    fn entries(&self) -> BTreeMap<String, String> {
        let Ok(Value::Object(fields)) = serde_json::to_value(self) else {
            return BTreeMap::new();
        };
        let text = |value: Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        fields
            .into_iter()
            .map(|(name, value)| (format!("{}{name}", Self::PREFIX), text(value)))
            .collect()
    }

    /// Sets one field, and says whether the key and the value were understood.
    fn set(&mut self, key: &str, value: &str) -> bool {
        let changed = || {
            let mut fields = serde_json::to_value(&*self).ok()?;
            let field = fields.get_mut(key.strip_prefix(Self::PREFIX)?)?;
            *field = if field.is_string() {
                value.into()
            } else {
                value.parse().ok()?
            };
            serde_json::from_value(fields).ok()
        };
        changed().map(|changed| *self = changed).is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub dots: bool,
    pub values: bool,
    pub confirm_moves: bool,
    pub face_to_face: bool,
    pub sounds: bool,
    pub haptics: bool,
    pub speed: Speed,
    pub appearance: Appearance,
    pub board: BoardTheme,
    pub share_as: ShareForm,
}

impl Keyed for Settings {
    const PREFIX: &'static str = "";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dots: true,
            values: false,
            confirm_moves: false,
            face_to_face: false,
            sounds: true,
            haptics: true,
            speed: Speed::Normal,
            appearance: Appearance::System,
            board: BoardTheme::Green,
            share_as: ShareForm::Text,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speed {
    Off,
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub fn scale(self, normal_ms: u32) -> u32 {
        match self {
            Self::Off => 0,
            Self::Slow => normal_ms * 3 / 2,
            Self::Normal => normal_ms,
            Self::Fast => normal_ms / 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardTheme {
    Green,
    Blue,
    Wood,
    Slate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ShareForm {
    Text,
    File,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Choices {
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
pub(crate) enum Rival {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StartKind {
    Standard,
    Random,
    Handicap,
}

impl Choices {
    /// The game that these choices describe.
    pub fn record(&self, id: GameId, date: i64, seed: u64) -> GameRecord {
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
        GameRecord {
            id,
            game,
            opponent,
            dark_name,
            light_name,
            date,
            counts: self.start != StartKind::Handicap,
        }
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
