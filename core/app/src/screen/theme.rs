use serde::{Deserialize, Serialize};

/// Colours and motion. They come from the core so that one test checks contrast for both shells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Theme {
    /// Which palette to use.
    pub appearance: Appearance,
    /// The light palette.
    pub light: Palette,
    /// The dark palette.
    pub dark: Palette,
    /// The board, the same under both palettes.
    pub board: BoardColours,
    /// Nothing may slide, spin or pulse. Boards then list no animations.
    pub reduce_motion: bool,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Appearance {
    /// As the system is set.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// The colours round the board. Each text colour is readable on each of the three grounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Palette {
    /// Ground: the page.
    pub background: u32,
    /// Ground: cards, groups of rows and dialogs.
    pub surface: u32,
    /// Ground: the active seat, a selected option, a banner.
    pub highlight: u32,
    /// Text.
    pub text: u32,
    /// Quieter text.
    pub secondary_text: u32,
    /// Text, glyphs and fills that draw the eye.
    pub accent: u32,
    /// Text on an accent fill.
    pub on_accent: u32,
    /// Text for destructive controls, and mistakes.
    pub danger: u32,
    /// Hairlines between rows. Decoration only.
    pub divider: u32,
    /// Text and glyphs for records.
    pub gold: u32,
}

/// The colours of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardColours {
    /// The squares.
    pub felt: u32,
    /// The lines between them.
    pub grid: u32,
    /// The border, which carries the coordinates.
    pub frame: u32,
    /// The coordinates.
    pub coordinate: u32,
    /// A dark disc.
    pub dark_disc: u32,
    /// A light disc.
    pub light_disc: u32,
    /// Legal-move dots.
    pub dot: u32,
    /// The last-move spot, on a disc of either colour.
    pub last: u32,
    /// The hint's ring, and lit squares.
    pub hint: u32,
    /// Captions, the cross and the keyboard's focus, on the felt.
    pub caption: u32,
}
