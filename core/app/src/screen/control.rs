use serde::Serialize;

use super::Portrait;
use crate::Action;

/// Anything that can be pressed. Pressing it sends `action`, and that is all a shell knows of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Control {
    /// Stable, the same in every language and unique on its page: the test tag or accessibility identifier.
    pub id: String,
    /// Shown beside or under the glyph, and spoken. In a toolbar it may be spoken only.
    pub label: String,
    /// The picture that goes with the label.
    pub glyph: Option<Glyph>,
    /// A face, drawn in place of the glyph.
    pub portrait: Option<Portrait>,
    /// A disabled control stays in place, dimmed.
    pub enabled: bool,
    /// How much it stands out.
    pub emphasis: Emphasis,
    /// A key that presses it on a hardware keyboard, without modifiers, while its page is in front.
    pub shortcut: Option<String>,
    /// What to send.
    pub action: Action,
}

/// How much a control stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Emphasis {
    /// An ordinary control.
    Plain,
    /// The one that most players want next.
    Primary,
    /// It discards something.
    Destructive,
}

/// A small picture, named by its meaning. Each shell draws it in its platform's style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)]
pub enum Glyph {
    Undo,
    Redo,
    Hint,
    NewGame,
    Menu,
    Back,
    Close,
    Help,
    Setup,
    Statistics,
    History,
    Review,
    Lesson,
    Puzzle,
    About,
    Share,
    Paste,
    OpenFile,
    SaveFile,
    Delete,
    Play,
    First,
    Previous,
    Next,
    Last,
    Done,
    DarkDisc,
    LightDisc,
    Analysis,
    Edit,
    Search,
    Turn,
    Mistake,
    Resign,
    Clock,
    Rating,
    RatingDown,
    Record,
    Drill,
    Opponent,
    Add,
    Person,
    Friends,
    Options,
    List,
}
