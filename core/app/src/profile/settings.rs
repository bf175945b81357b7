//! The settings. Each field is stored under its name.

use serde::{Deserialize, Serialize};

use super::Choices;
use crate::screen::Appearance;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub dots: bool,
    pub values: bool,
    /// Whether the study page opens with values on. Unlike `values`, it helps in no game.
    pub study_values: bool,
    pub move_numbers: bool,
    pub opening_names: bool,
    pub confirm_moves: bool,
    pub face_to_face: bool,
    /// Whether every board that can be played has h8 at the top left.
    pub turned: bool,
    pub sounds: bool,
    pub haptics: bool,
    pub speed: Speed,
    pub appearance: Appearance,
    pub board: BoardTheme,
    pub share_as: ShareForm,
    /// The name that the first player goes by in imported games.
    pub own_name: String,
    /// What New game last started, and offers again.
    #[serde(skip)]
    pub new_game: Choices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dots: true,
            values: false,
            study_values: false,
            move_numbers: false,
            opening_names: false,
            confirm_moves: false,
            face_to_face: false,
            turned: false,
            own_name: String::new(),
            sounds: true,
            haptics: true,
            speed: Speed::Normal,
            appearance: Appearance::System,
            board: BoardTheme::Green,
            share_as: ShareForm::Text,
            new_game: Choices::default(),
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
