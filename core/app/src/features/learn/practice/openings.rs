//! The opening drill, and the moves missed in it, which come back as puzzles do.

use reversi_coach::schedule;
use reversi_rules::{Game, Position, Side};
use serde::{Deserialize, Serialize};

use super::{
    line::{Line, popularity},
    searched::SearchedExercise,
    session::{Sequel, Series},
};
use crate::{
    navigation::{Next, NoMessage},
    profile::MissedMove,
    screen::{BoardPage, Glyph, Page, Steps, Tone},
    shared::{Context, widgets::control, words::spaced},
    text::t,
};

/// How many moves of their own the player finds after the opening's, unless the book ends first.
const FREE_MOVES: usize = 4;

/// How far along its line a drill is.
pub(super) fn steps(cx: &Context, set: &SearchedExercise) -> Option<Steps> {
    let (done, left) = set.line.as_ref()?.turns();
    let total = done + if set.exercise.is_solved() { 0 } else { left };
    Some(Steps {
        done: done as u32,
        total: total as u32,
        spoken: t!(cx.text(), "drill-steps", done = done, total = total),
    })
}

pub(super) struct Opening {
    opening: Game,
    player: Side,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    ChangeSides,
}

impl Opening {
    /// The player takes the side whose move makes the opening what it is: the last.
    pub fn of(mut opening: Game) -> Option<Self> {
        opening.forget_undone();
        let last = opening.plies().last()?;
        (opening.start() == Position::START).then_some(Self {
            player: last.side(),
            opening,
        })
    }
}

impl Series for Opening {
    const ID: &str = "opening-drill";

    type Message = Message;

    fn update(&mut self, Message::ChangeSides: Message) -> Sequel {
        self.player = !self.player;
        Sequel::NextExercise
    }

    fn next(&mut self, cx: &mut Context) -> Option<SearchedExercise> {
        let mut game = self.opening.clone();
        game.go_to(0);
        let length = self.opening.moves().len() + 2 * FREE_MOVES;
        let mut line = Line::new(game, self.player, length);
        line.replies(cx)?;
        Some(SearchedExercise::along(cx, line))
    }

    fn onward(&self, _: &Context) -> &'static str {
        "drill-again"
    }

    fn caption(&self, cx: &Context, set: &SearchedExercise) -> String {
        let (text, exercise) = (cx.text(), &set.exercise);
        let Some(line) = &set.line else {
            return String::new();
        };
        let opening = &line.game().line()[..self.opening.moves().len()];
        let shown = exercise.on_show().game();
        if exercise.is_solved() {
            let id = match exercise.is_clean() {
                true => "drill-clean",
                false => "drill-missed",
            };
            return t!(text, id);
        } else if !line.ahead().is_empty() {
            // Its moves are on show until it has been finished without a miss.
            return match cx.profile.drills.is_learnt(&self.opening) {
                true => t!(text, "drill-from-memory"),
                false => spaced(opening),
            };
        }
        let reply = shown.plies().skip(opening.len()).last();
        let usual = reply
            .filter(|ply| ply.side() != self.player)
            .and_then(|ply| {
                let percent = popularity(ply.before, ply.square).filter(|&percent| percent > 0)?;
                let square = ply.square.to_string();
                Some(t!(text, "drill-reply", square = square, percent = percent))
            });
        usual.unwrap_or_default()
    }

    fn dress(&self, cx: &Context, page: &mut Page) {
        let change = control(
            cx.text(),
            "drill-change-sides",
            Self::action(Message::ChangeSides),
        );
        page.toolbar = vec![change.glyph(Glyph::Turn).key('t')];
        if let Some(name) = reversi_coach::opening_name(&self.opening) {
            page.title = name.into();
        }
    }

    fn dress_board(&self, cx: &Context, set: &SearchedExercise, board: &mut BoardPage) {
        board.steps = steps(cx, set);
    }

    fn missed(&mut self, cx: &mut Context, set: &SearchedExercise) {
        if let Some(line) = &set.line {
            let missed = MissedMove {
                played: line.game().moves().to_vec(),
                ahead: line.ahead().to_vec(),
                step: 0,
                due: schedule(0, false, cx.system.now.wall).map(|due| due.at),
            };
            cx.profile.schedule_missed_move(missed);
        }
    }

    fn finished(&mut self, cx: &mut Context, set: &SearchedExercise) {
        if set.exercise.is_clean() && cx.profile.learn_opening(&self.opening) {
            cx.feedback(Tone::Record);
        }
    }
}

/// The missed moves that are due, the longest first, each as a single move.
#[derive(Default)]
pub(super) struct MissedMoves {
    current: Option<MissedMove>,
}

impl Series for MissedMoves {
    const ID: &str = "missed-moves";

    type Message = NoMessage;

    fn update(&mut self, message: NoMessage) -> Sequel {
        match message {}
    }

    fn next(&mut self, cx: &mut Context) -> Option<SearchedExercise> {
        let missed = cx
            .profile
            .drills
            .due(cx.system.now.wall)
            .min_by_key(|it| it.due)?
            .clone();
        let game = missed.game()?;
        let (player, length) = (game.position().side(), game.moves().len() + 1);
        self.current = Some(missed);
        Some(SearchedExercise::along(cx, Line::new(game, player, length)))
    }

    fn idle(&self) -> &'static str {
        "missed-moves-none"
    }

    fn onward(&self, cx: &Context) -> &'static str {
        match cx.profile.drills.due(cx.system.now.wall).count()
            > usize::from(self.current.is_some())
        {
            true => "continue",
            false => "finish",
        }
    }

    fn caption(&self, cx: &Context, _: &SearchedExercise) -> String {
        t!(cx.text(), "drill-again-move")
    }

    fn sequel(&self, cx: &Context) -> Sequel {
        match cx.profile.drills.due(cx.system.now.wall).next() {
            Some(_) => Sequel::NextExercise,
            None => Sequel::Go(Next::Close),
        }
    }

    fn decided(&mut self, cx: &mut Context, is_success: bool) {
        if let Some(mut missed) = self.current.take() {
            let next = schedule(missed.step, is_success, cx.system.now.wall);
            missed.step = next.map_or(missed.step, |due| due.step);
            missed.due = next.map(|due| due.at);
            cx.profile.schedule_missed_move(missed);
        }
    }
}
