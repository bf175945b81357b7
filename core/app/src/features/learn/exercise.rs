//! A position in which to find a right move: the heart of a lesson, a puzzle and a drill.
//!
//! The exercise judges each answer, and its page then says what follows, at once or after a search:
//! [`punish`](Exercise::punish) for a wrong one, and [`go_on`](Exercise::go_on) for a right one.

use std::{collections::VecDeque, time::Duration};

use reversi_coach::course::Meaning;
use reversi_rules::{BySide, Game, Ply, Position, Side, Square, SquareSet};

use super::marks::{Marks, either};
use crate::{
    Action, BoardMessage,
    board::{Board, BoardEvent, Hint, Mover, Picture, Policy, Values, seats},
    screen::{BoardPage, Control, Glyph, Mark, Seat, Tone},
    shared::{
        Context,
        effect::Timer,
        widgets::{control, labelled},
        words,
    },
    text::{Text, t},
};

/// The rest after a move has landed, before the next of a line. It is needed without animation too.
const REST_MS: u32 = 550;
/// The rest after a wrong answer, in which to see what it has done.
const WRONG_REST_MS: u32 = 1_100;
/// How long the end of a punishment stays before it is taken back.
const HOLD_MS: u32 = 1_800;

/// What the player has done.
#[derive(Clone, Copy, Debug)]
pub(super) enum Attempt {
    Right(Ply),
    Wrong(Ply),
    /// Asked for a small hint, which is no miss.
    Nudged,
    /// Looked at the answer.
    Revealed,
}

pub(super) struct Exercise {
    /// The right answers so far, and their replies.
    board: Board,
    player: Side,
    /// A wrong answer and its punishment, on a board that is thrown away.
    aside: Option<Board>,
    phase: Phase,
    latest: Option<Attempt>,
    clean: bool,
    /// The small hint is on the board, until this turn has its right answer.
    is_nudged: bool,
    /// The moves that a screen reader has yet to hear of, and the verdict that it heard last.
    unspoken: Vec<Ply>,
    spoken: String,
}

enum Phase {
    Asking,
    /// The page has yet to say what follows an answer.
    Waiting,
    /// These moves are still to be played. Then these answers are asked for.
    Playing(VecDeque<Square>, SquareSet),
    Solved,
}

impl Exercise {
    /// The player has the side to move at the game's present position.
    pub fn new(cx: &mut Context, mut game: Game, answers: SquareSet) -> Self {
        game.forget_undone();
        let policy = Policy {
            values: Values::Never,
            // Only the exercise takes a move back.
            dealt: usize::MAX,
            ..Policy::new(BySide::both(Mover::Nobody))
        };
        let mut exercise = Self {
            player: game.position().side(),
            board: Board::new(cx, game, policy),
            aside: None,
            phase: Phase::Waiting,
            latest: None,
            clean: true,
            is_nudged: false,
            unspoken: Vec::new(),
            spoken: String::new(),
        };
        exercise.ask(answers);
        exercise
    }

    /// For [`PageState::board`](crate::navigation::PageState::board).
    pub fn board(&mut self) -> &mut Board {
        self.aside.as_mut().unwrap_or(&mut self.board)
    }

    /// The board on show, which may hold a wrong answer.
    pub fn on_show(&self) -> &Board {
        self.aside.as_ref().unwrap_or(&self.board)
    }

    /// The position that the right answers have led to.
    pub fn position(&self) -> Position {
        self.board.game().position()
    }

    /// The answers that were asked for last.
    pub fn answers(&self) -> SquareSet {
        self.board.policy.answers.unwrap_or(SquareSet::EMPTY)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    /// Whether there has been no wrong answer, and no look at the right one.
    pub fn is_clean(&self) -> bool {
        self.clean
    }

    /// The attempt that the status is about, and so the one to explain.
    pub fn latest(&self) -> Option<Attempt> {
        self.latest
    }

    /// The answer whose sequel the page has yet to give.
    pub fn waiting(&self) -> Option<Attempt> {
        self.latest.filter(|_| matches!(self.phase, Phase::Waiting))
    }

    /// Judges what has happened on its board.
    pub fn attempt(&mut self, cx: &mut Context, event: &BoardEvent) -> Option<Attempt> {
        let attempt = match *event {
            BoardEvent::Played(ply) => Attempt::Right(ply),
            BoardEvent::Missed => {
                let square = *self.board.here.missed.last()?;
                let aside = self.aside.insert(self.board.demonstration(cx));
                Attempt::Wrong(aside.put(cx, square)?)
            }
            BoardEvent::Hinted => Attempt::Revealed,
            _ => return None,
        };
        match attempt {
            Attempt::Right(ply) if ply.after.is_over() => cx.celebrate(),
            Attempt::Right(_) => cx.feedback(Tone::Good),
            Attempt::Wrong(_) => cx.feedback(Tone::Bad),
            Attempt::Nudged | Attempt::Revealed => {}
        }
        if let Attempt::Right(ply) | Attempt::Wrong(ply) = attempt {
            self.phase = Phase::Waiting;
            self.board.policy.movers = BySide::both(Mover::Nobody);
            self.unspoken.push(ply);
        }
        self.clean &= matches!(attempt, Attempt::Right(_));
        self.is_nudged &= !matches!(attempt, Attempt::Right(_));
        self.spoken.clear();
        self.latest = Some(attempt);
        self.latest
    }

    fn can_reveal(&self) -> bool {
        matches!(self.phase, Phase::Asking) && matches!(self.board.here.hint, Hint::None)
    }

    pub fn can_nudge(&self) -> bool {
        self.can_reveal() && !self.is_nudged
    }

    /// Lights a disc that a right move flips.
    pub fn nudge(&mut self) {
        if self.can_nudge() {
            (self.is_nudged, self.latest) = (true, Some(Attempt::Nudged));
        }
    }

    /// Of the discs that the answers flip, one that the fewest wrong moves flip too.
    fn telling_disc(&self) -> Option<Square> {
        let (at, answers) = (self.position(), self.answers());
        let flipped = answers.iter().flat_map(|answer| at.flips(answer));
        flipped.min_by_key(|&disc| {
            let wrong = (at.moves() & !answers).iter();
            wrong.filter(|&it| at.flips(it).contains(disc)).count()
        })
    }

    /// Plays `line` after the wrong answer, and then takes it all back.
    pub fn punish(&mut self, cx: &mut Context, line: &[Square]) {
        if let Some(Attempt::Wrong(_)) = self.waiting() {
            self.play_out(cx, line, self.answers());
        }
    }

    /// Plays `line` after the right answer, and then asks for `answers`. With none, it is solved.
    pub fn go_on(&mut self, cx: &mut Context, line: &[Square], answers: SquareSet) {
        match self.waiting() {
            Some(Attempt::Right(_)) if line.is_empty() => self.ask(answers),
            Some(Attempt::Right(_)) => self.play_out(cx, line, answers),
            _ => {}
        }
    }

    fn play_out(&mut self, cx: &mut Context, line: &[Square], answers: SquareSet) {
        self.phase = Phase::Playing(line.iter().copied().collect(), answers);
        while !cx.system.pauses && matches!(self.phase, Phase::Playing(..)) {
            self.timer_rang(cx);
        }
    }

    fn ask(&mut self, answers: SquareSet) {
        if self.aside.take().is_some() && matches!(self.board.here.hint, Hint::Answers) {
            self.latest = Some(Attempt::Revealed);
        }
        if answers.is_empty() || self.board.game().to_move() != Some(self.player) {
            self.phase = Phase::Solved;
        } else {
            self.phase = Phase::Asking;
            self.board.policy.movers = BySide::both(Mover::Person);
            self.board.policy.answers = Some(answers);
        }
    }

    /// Takes a wrong answer back early.
    pub fn take_back(&mut self) {
        if self.aside.is_some() {
            self.ask(self.answers());
        }
    }

    /// The pause before the next move of a line, or before a wrong answer is taken back.
    pub fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        let Phase::Playing(line, _) = &self.phase else {
            return None;
        };
        let board = self.on_show();
        let rest = if line.is_empty() {
            HOLD_MS
        } else if board.game().moves().len() == self.board.game().moves().len() + 1 {
            WRONG_REST_MS
        } else {
            REST_MS
        };
        let wait = Duration::from_millis((board.landing_ms(cx) + rest).into());
        Some((Timer::Page(board.revision()), wait))
    }

    pub fn timer_rang(&mut self, cx: &mut Context) {
        let Phase::Playing(line, answers) = &mut self.phase else {
            return;
        };
        let (next, is_last, answers) = (line.pop_front(), line.is_empty(), *answers);
        let Some(ply) = next.and_then(|square| self.board().put(cx, square)) else {
            return self.ask(answers);
        };
        self.unspoken.push(ply);
        if is_last && self.aside.is_none() {
            if ply.after.is_over() {
                cx.celebrate();
            }
            self.ask(answers);
        }
    }

    /// Tells a screen reader the moves since it was last told, and the status and `detail` if they are new.
    pub fn announce(&mut self, cx: &mut Context, detail: &str) {
        let text = cx.text();
        let verdict = format!("{}\n{detail}", self.status(text));
        let news = (verdict != self.spoken).then(|| verdict.clone());
        let moves = self.unspoken.drain(..);
        let said = text.sentences(moves.map(|ply| words::move_made(text, &ply)).chain(news));
        self.spoken = verdict;
        if !said.is_empty() {
            cx.announce(said.trim_end().to_owned());
        }
    }

    fn status(&self, text: &Text) -> String {
        let (game, is_asking) = (self.board.game(), matches!(self.phase, Phase::Asking));
        if let Some(square) = self.board.here.selected {
            return t!(text, "tap-again", square = square.to_string());
        }
        match self.latest {
            Some(Attempt::Wrong(_)) if is_asking => t!(text, "exercise-taken-back"),
            Some(Attempt::Wrong(_)) => t!(text, "exercise-wrong"),
            Some(Attempt::Nudged) => {
                let disc = self.telling_disc().map(String::from).unwrap_or_default();
                t!(text, "exercise-hint", square = disc)
            }
            Some(Attempt::Revealed) => {
                t!(
                    text,
                    "exercise-answer",
                    squares = either(text, self.answers())
                )
            }
            Some(Attempt::Right(_)) if !is_asking => {
                result(text, game, self.player).unwrap_or_else(|| t!(text, "exercise-right"))
            }
            Some(Attempt::Right(_)) if game.passed().is_none() => t!(text, "exercise-go-on"),
            _ => your_move(text, game),
        }
    }

    /// `detail` gives way to the reason for a refused tap. `onward` leads on once it is solved.
    pub fn view(
        &self,
        cx: &Context,
        marks: Marks,
        detail: String,
        take_back: Action,
        onward: Control,
    ) -> BoardPage {
        let (text, board) = (cx.text(), self.on_show());
        let (tone, wrong) = match self.latest {
            Some(Attempt::Right(_)) => (Some(Tone::Good), None),
            Some(Attempt::Wrong(ply)) => (Some(Tone::Bad), Some(ply.square)),
            _ => (None, None),
        };
        let help = if self.aside.is_some() {
            control(text, "take-back", take_back)
                .glyph(Glyph::Undo)
                .key('u')
        } else {
            control(text, "show-answer", BoardMessage::Hint)
                .glyph(Glyph::Help)
                .key('a')
                .enabled(self.can_reveal())
        };
        let picture = Picture::of(cx, board)
            .over_last(Mark::Wrong, wrong.map_or(SquareSet::EMPTY, SquareSet::from));
        let nudge = self
            .telling_disc()
            .filter(|_| self.is_nudged && self.aside.is_none());
        let picture = Marks(Meaning::Look, nudge.into_iter().collect()).on(marks.on(picture));
        let refusal = board.refusal(text);
        BoardPage {
            seats: seats_of(
                text,
                board.game(),
                self.player,
                words::side(text, !self.player),
            ),
            board: picture.view(text),
            status: self.status(text),
            tone: tone.filter(|_| self.board.here.selected.is_none() && refusal.is_none()),
            detail: refusal.unwrap_or(detail),
            thinking: self.waiting().is_some(),
            controls: vec![help, onward.enabled(self.is_solved())],
            ..BoardPage::default()
        }
    }
}

/// The button that leads on, with the message `label` on it.
pub(super) fn onward(text: &Text, label: &str, action: Action) -> Control {
    labelled("continue", t!(text, label), action)
        .glyph(Glyph::Next)
        .key('n')
        .primary()
}

pub(super) fn seats_of(text: &Text, game: &Game, player: Side, opponent: String) -> Vec<Seat> {
    seats(text, game.position(), |side| {
        let name = if side == player {
            t!(text, "player-you")
        } else {
            opponent.clone()
        };
        (name, String::new())
    })
}

/// "Your move", after the opponent's pass if there was one.
pub(super) fn your_move(text: &Text, game: &Game) -> String {
    words::after_pass(text, game, t!(text, "status-your-move"))
}

/// The winner and the score of a game that is over.
pub(super) fn result(text: &Text, game: &Game, player: Side) -> Option<String> {
    let last = game.result()?;
    let winner = match last.winner() {
        Some(side) if side == player => t!(text, "winner-you"),
        Some(side) => t!(text, "winner-side", side = side.name()),
        None => t!(text, "winner-none"),
    };
    let score = words::score(last.dark.max(last.light), last.dark.min(last.light));
    Some(t!(text, "status-result", winner = winner, score = score))
}
