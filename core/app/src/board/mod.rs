//! The one board: a tree of moves, a cursor in it, and a policy. Every page with a board has this one.

mod image;
mod landing;
mod lettering;
mod picture;
mod search;

use std::{sync::Arc, time::Duration};

use reversi_coach::OpeningTree;
use reversi_engine::Analysis;
use reversi_model::Computer;
use reversi_rules::{BySide, Game, GameTree, Ply, Square, SquareSet, TreeError};
use serde::{Deserialize, Serialize};

use self::landing::Landing;
pub(crate) use self::{
    image::png,
    picture::{Picture, seat, seats, thumbnail, turn_round},
};
use crate::{
    Action,
    screen::{Haptic, Sound},
    shared::{Context, reasons},
    text::{Text, t},
};

/// More moves than this are never waiting to be animated; older ones are skipped.
const ANIMATIONS_KEPT: usize = 6;

/// Who may move, who answers, and what is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    pub movers: BySide<Mover>,
    /// In an exercise, the right moves. Others are crossed out rather than played, Hint shows these,
    /// and the dots always show.
    pub answers: Option<SquareSet>,
    /// Whether the cursor can be put anywhere on its line.
    pub seeks: bool,
    /// How many moves were dealt, and so cannot be undone.
    pub dealt: usize,
    /// Whether a new move is added as a variation, rather than take the main line's place.
    pub branches: bool,
    pub values: Values,
    /// The most time that the computer's clock can spare for its move, its pause included.
    pub longest_reply: Option<Duration>,
}

/// When each legal move shows its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Values {
    Never,
    /// If Setup says so, after a short search.
    AsSetUp,
    /// Always, after a short search.
    Brief,
    /// Always, from a search that goes on.
    Deepening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Computer(Computer),
    Nobody,
}

impl Policy {
    pub const fn new(movers: BySide<Mover>) -> Self {
        Self {
            movers,
            answers: None,
            seeks: false,
            dealt: 0,
            branches: false,
            values: Values::AsSetUp,
            longest_reply: None,
        }
    }

    /// Either side can play anything anywhere, and each new move is a variation.
    pub fn studying(values: bool) -> Self {
        Self {
            seeks: true,
            branches: true,
            values: if values {
                Values::Deepening
            } else {
                Values::Never
            },
            ..Self::new(BySide::both(Mover::Person))
        }
    }

    /// No tap is played. If it `takes_tries`, each is reported as missed, for the page to judge.
    pub fn asking(takes_tries: bool) -> Self {
        let mover = if takes_tries {
            Mover::Person
        } else {
            Mover::Nobody
        };
        Self {
            answers: takes_tries.then_some(SquareSet::EMPTY),
            values: Values::Never,
            ..Self::new(BySide::both(mover))
        }
    }
}

/// What a control can ask of the board in front. As an [`Action`] it acts without any question, even
/// in a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardMessage {
    /// Plays at once, even when a tap would need confirming.
    Play(Square),
    /// Plays the best move found so far.
    PlayBest,
    /// Takes back a move, or returns to the player's last turn.
    Undo,
    /// Reverses an Undo.
    Redo,
    /// Shows the best move, or an exercise's answer.
    Hint,
    /// Shows the position after this many moves.
    Seek(usize),
}

impl BoardMessage {
    pub(crate) const ADDRESS: &str = "board";
}

impl From<BoardMessage> for Action {
    fn from(message: BoardMessage) -> Self {
        Self::press(BoardMessage::ADDRESS, &message)
    }
}

/// What has happened on a board, for its page to save and announce.
#[derive(Clone, Debug)]
pub(crate) enum BoardEvent {
    Played(Ply),
    Undone,
    Redone(Vec<Ply>),
    Sought,
    /// A move that is not among the answers was tried.
    Missed,
    Hinted,
    ValuesShown,
    /// The tree cannot take the move.
    Refused(TreeError),
}

pub(crate) struct Board {
    pub policy: Policy,
    /// It follows the moves only on a board that branches.
    tree: GameTree,
    /// The cursor: the moves that lead to it, and as undone moves the line ahead of it.
    game: Game,
    /// The latest moves, unbroken up to the cursor.
    landings: Vec<Landing>,
    pub here: Here,
    /// The computer plays as in these games, wherever they have a move.
    pub openings: Option<Arc<OpeningTree>>,
}

/// What belongs to the cursor's position, and is forgotten when it moves.
#[derive(Default)]
pub(crate) struct Here {
    /// Changes whenever the position does, even back to an earlier one.
    revision: u64,
    /// Tapped once, when moves need a second tap.
    pub selected: Option<Square>,
    /// The serial number and the square of the last tap, if that was no move.
    refused: Option<(u64, Square)>,
    pub hint: Hint,
    /// The wrong moves tried, the latest last.
    pub missed: Vec<Square>,
    values: Option<Analysis>,
    values_final: bool,
    /// The computer's move, if it came before the pause was over.
    reply: Option<Square>,
    pause_over: bool,
}

#[derive(Default)]
pub(crate) enum Hint {
    #[default]
    None,
    Wanted,
    Best(reversi_coach::Hint),
    /// The exercise's answers are on show.
    Answers,
}

impl Here {
    fn new(revision: u64) -> Self {
        Self {
            revision,
            ..Self::default()
        }
    }

    /// Drops the selection and the hint, when nobody can move any more.
    pub fn forget_help(&mut self) {
        (self.selected, self.hint) = (None, Hint::None);
    }
}

impl Board {
    pub fn new(cx: &mut Context, game: Game, policy: Policy) -> Self {
        let here = Here::new(cx.next_serial());
        Self {
            policy,
            tree: GameTree::from(&game),
            game,
            landings: Vec::new(),
            here,
            openings: None,
        }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// Replaces the tree. The cursor stays on as much of its path as is left.
    pub fn set_tree(&mut self, cx: &mut Context, tree: GameTree) {
        let path = self.game.moves().to_vec();
        self.tree = tree;
        self.go_to(cx, &path);
    }

    /// Puts the cursor at a place in the tree, with that place's main line ahead of it.
    pub fn go_to(&mut self, cx: &mut Context, path: &[Square]) {
        let before = std::mem::replace(&mut self.game, self.tree.game_at(path));
        if before.moves() != self.game.moves() {
            self.jump(cx, self.game.moves().len());
        }
    }

    /// The same, forgetting all that has happened there.
    pub fn start_afresh(&mut self, cx: &mut Context, path: &[Square]) {
        self.game = self.tree.game_at(path);
        self.jump(cx, self.game.moves().len());
    }

    /// A board at the same position, on which nobody may move.
    pub fn demonstration(&self, cx: &mut Context) -> Self {
        Self::new(cx, self.game.clone(), Policy::asking(false))
    }

    /// Plays as many of these moves as can be watched, one after the other. The tree takes none.
    pub fn play_out(&mut self, cx: &mut Context, line: &[Square]) {
        let _ = (line.iter().take(ANIMATIONS_KEPT))
            .try_for_each(|&square| self.game.play(square).map(|ply| self.land(cx, ply)));
    }

    /// The values found so far.
    pub fn values(&self) -> Option<&Analysis> {
        self.here.values.as_ref()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn revision(&self) -> u64 {
        self.here.revision
    }

    /// Whether a move has been played here, rather than loaded or jumped to.
    pub fn has_landed(&self) -> bool {
        !self.landings.is_empty()
    }

    /// How long the latest move takes to land, in milliseconds.
    pub fn landing_ms(&self, cx: &Context) -> u32 {
        let landing = self.landings.last().zip(cx.motion());
        landing.map_or(0, |(landing, speed)| landing.duration_ms(speed))
    }

    pub fn mover(&self) -> Mover {
        self.game
            .to_move()
            .map_or(Mover::Nobody, |side| self.policy.movers[side])
    }

    /// How many moves stand after an Undo: all before the last that a person chose.
    pub fn undo_target(&self) -> Option<usize> {
        let chosen = self.game.plies().enumerate().skip(self.policy.dealt);
        let by_people = chosen.filter(|(_, ply)| self.policy.movers[ply.side()] == Mover::Person);
        by_people.last().map(|(index, _)| index)
    }

    pub fn can_redo(&self) -> bool {
        [self.policy.movers.dark, self.policy.movers.light].contains(&Mover::Person)
            && self.game.line().len() > self.game.moves().len()
    }

    /// Does what the message asks, if the policy allows it.
    pub fn update(&mut self, cx: &mut Context, message: BoardMessage) -> Option<BoardEvent> {
        match message {
            BoardMessage::Play(square) => self.choose(cx, square, false),
            BoardMessage::PlayBest => {
                let values = (self.values()).filter(|_| self.policy.values == Values::Deepening);
                self.play(cx, values?.moves.first()?.square)
            }
            BoardMessage::Undo => {
                self.jump(cx, self.undo_target()?);
                Some(BoardEvent::Undone)
            }
            BoardMessage::Redo => self.can_redo().then(|| self.redo(cx)),
            BoardMessage::Hint => self.ask_for_hint(cx),
            BoardMessage::Seek(moves) => self.policy.seeks.then(|| self.seek(cx, moves))?,
        }
    }

    /// Why the last tap was no move.
    pub fn refusal(&self, text: &Text) -> Option<String> {
        let ((_, square), position) = (self.here.refused?, self.game.position());
        let id = match position.disc(square) {
            Some(_) => "refused-taken",
            None => "refused-traps-nothing",
        };
        Some(t!(text, id, side = position.side().name()))
    }

    pub fn tap(&mut self, cx: &mut Context, square: Square) -> Option<BoardEvent> {
        self.choose(cx, square, cx.profile.settings.confirm_moves)
    }

    fn choose(
        &mut self,
        cx: &mut Context,
        square: Square,
        second_tap_needed: bool,
    ) -> Option<BoardEvent> {
        if self.mover() != Mover::Person {
            return None;
        }
        let is_legal = self.game.position().moves().contains(square);
        self.here.refused = (!is_legal).then(|| (cx.next_serial(), square));
        if let Some(why) = self.refusal(cx.text()) {
            cx.haptic(Haptic::Wrong);
            cx.announce(why);
            return None;
        }
        if second_tap_needed && self.here.selected.replace(square) != Some(square) {
            cx.announce(t!(cx.text(), "tap-again", square = square.to_string()));
            return None;
        }
        if self
            .policy
            .answers
            .is_some_and(|answers| !answers.contains(square))
        {
            self.here.selected = None;
            self.here.missed.retain(|&missed| missed != square);
            self.here.missed.push(square);
            return Some(BoardEvent::Missed);
        }
        self.play(cx, square)
    }

    /// Plays a move of the page's own, whatever the policy.
    pub fn put(&mut self, cx: &mut Context, square: Square) -> Option<Ply> {
        match self.play(cx, square)? {
            BoardEvent::Played(ply) => Some(ply),
            _ => None,
        }
    }

    /// Plays for whoever is to move.
    fn play(&mut self, cx: &mut Context, square: Square) -> Option<BoardEvent> {
        let mut game = self.game.clone();
        let ply = game.play(square).ok()?;
        if self.policy.branches {
            if let Err(error) = self.tree.add(game.moves()) {
                return Some(BoardEvent::Refused(error));
            }
            game = self.tree.game_at(game.moves());
        }
        self.game = game;
        self.land(cx, ply);
        cx.sound(Sound::Place);
        Some(BoardEvent::Played(ply))
    }

    fn redo(&mut self, cx: &mut Context) -> BoardEvent {
        let mut plies = Vec::new();
        while let Some(ply) = self.game.redo() {
            self.land(cx, ply);
            plies.push(ply);
            if self.mover() == Mover::Person {
                break;
            }
        }
        cx.sound(Sound::Place);
        BoardEvent::Redone(plies)
    }

    /// One step forward is animated; any other jump is not.
    fn seek(&mut self, cx: &mut Context, moves: usize) -> Option<BoardEvent> {
        let (from, to) = (self.game.moves().len(), moves.min(self.game.line().len()));
        if to == from {
            return None;
        } else if to == from + 1 {
            let ply = self.game.redo()?;
            self.land(cx, ply);
            cx.sound(Sound::Place);
        } else {
            self.jump(cx, to);
        }
        Some(BoardEvent::Sought)
    }

    fn ask_for_hint(&mut self, cx: &mut Context) -> Option<BoardEvent> {
        if self.mover() != Mover::Person || !matches!(self.here.hint, Hint::None) {
            return None;
        }
        self.here.refused = None;
        if let Some(best) = self.settled_best(cx) {
            return Some(self.show_hint(cx, best));
        }
        let known = self.policy.answers.is_some();
        self.here.hint = if known { Hint::Answers } else { Hint::Wanted };
        known.then_some(BoardEvent::Hinted)
    }

    fn show_hint(&mut self, cx: &mut Context, best: reversi_coach::Hint) -> BoardEvent {
        cx.announce(reasons::hint(cx.text(), self.game.position(), &best));
        self.here.hint = Hint::Best(best);
        BoardEvent::Hinted
    }

    fn jump(&mut self, cx: &mut Context, moves: usize) {
        self.game.go_to(moves);
        self.landings.clear();
        self.here = Here::new(cx.next_serial());
    }

    fn land(&mut self, cx: &mut Context, ply: Ply) {
        let id = cx.next_serial();
        self.landings
            .drain(..self.landings.len().saturating_sub(ANIMATIONS_KEPT - 1));
        self.landings.push(Landing { id, ply });
        self.here = Here::new(id);
    }
}
