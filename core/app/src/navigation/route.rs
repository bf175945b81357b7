//! Every place that the player can go.

use reversi_coach::Theme;
use reversi_model::{Person, Player, PlayerId, SavedGame};
use reversi_rules::{Game, GameTree, Level, Position, Side, Square};
use reversi_store::{Collection, Search};
use serde::{Deserialize, Serialize};

use crate::{Action, profile::ScoreSheet, screen::BoardView, shared::listed::Listed};

/// A route can be a control's action. Those marked `skip` hold too much for that, and a page returns
/// them from `update`.
#[derive(Serialize, Deserialize)]
pub(crate) enum Route {
    Tab(Tab),
    /// The game on the board.
    Game,
    NewGame,
    /// An ordinary game against a level, or else a friend.
    Start {
        level: Option<Level>,
        player: Side,
    },
    /// The same, with the options that were last used.
    Challenge(Option<Level>),
    MyLevel,
    RatingAfresh,
    /// Makes this the game on the board.
    #[serde(skip)]
    Play(Box<SavedGame>),
    /// The same, for a copy that counts for nothing.
    #[serde(skip)]
    PlayOn(Box<SavedGame>),
    /// A game against a computer that has this colour, and opens as this person does.
    Practice(Person, Side),

    HowToPlay,
    Lessons,
    Lesson(String),
    Puzzles(Option<Theme>),
    DailyPuzzle,
    Drills,
    EndgameDrill,
    /// Drills the opening that these moves begin.
    #[serde(skip)]
    OpeningDrill(Game),
    MissedMoves,
    RepertoireDrill(Side),

    /// The page of somebody in the library, by their name.
    Opponent(String),
    /// What they play with one colour, after these moves.
    TheirOpenings(Person, Side, Vec<Square>),
    /// The player's own with one colour, after these moves.
    Repertoire(Side, Vec<Square>),

    AddGames,
    /// Where the tournament archive can be had.
    Archive,
    #[serde(skip)]
    Export(Search),
    #[serde(skip)]
    Collection(Collection),
    /// Searches within what this finds.
    #[serde(skip)]
    Search(Search),
    /// The study page, on a game of the history.
    #[serde(skip)]
    Study(Box<SavedGame>, Option<Listed>),
    /// The same page, on the way to a review's moments.
    #[serde(skip)]
    Review(Box<SavedGame>),
    /// The same page, with values on.
    #[serde(skip)]
    Analysis(Box<SavedGame>),
    /// A study page that belongs to no game: a new one from here, or else the last.
    FreeBoard(Option<Position>),
    Editor(Position),
    /// Corrects this score sheet, or else goes on with the last.
    ScoreSheet(Option<ScoreSheet>),
    /// With its variations, if the store does not have them, and the board, if that stands elsewhere.
    #[serde(skip)]
    Share(Box<SavedGame>, Option<GameTree>, Option<Box<OnBoard>>),

    Statistics,
    Players,
    /// Changes this player, or else adds one.
    EditPlayer(Option<PlayerId>),
    /// Asks who these players of a backup are, and then restores it.
    #[serde(skip)]
    Identify(Vec<Player>),

    Setup,
    About,
    Privacy,
    /// By its SPDX name.
    Licence(String),

    /// A page that panics at this place.
    #[cfg(test)]
    Faulty(String),
}

/// What a board shows: the moves that led there, and its marks and numbers.
pub(crate) struct OnBoard {
    pub game: Game,
    pub picture: BoardView,
}

/// The parts of the app behind the board. Each has a stack of pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Tab {
    Play,
    Learn,
    Games,
    You,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Games, Self::You];
}

impl Route {
    pub const ADDRESS: &str = "route";
}

impl From<Route> for Action {
    fn from(route: Route) -> Self {
        Self::press(Route::ADDRESS, &route)
    }
}

impl Action {
    /// Starts an ordinary game at once: against a level, or else a friend.
    pub fn start(level: Option<Level>, player: Side) -> Self {
        Route::Start { level, player }.into()
    }
}
