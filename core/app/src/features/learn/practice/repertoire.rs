//! The drill of the player's repertoire, one line from the start after another.

use rand::RngExt;
use reversi_coach::Choice;
use reversi_rules::Side;

use super::{
    line::{Line, popularity},
    openings::steps,
    searched::SearchedExercise,
    session::{Sequel, Series},
};
use crate::{
    navigation::{Next, NoMessage},
    profile::is_due,
    screen::BoardPage,
    shared::Context,
    text::t,
};

pub(super) struct Lines(pub Side);

impl Lines {
    fn due(&self, cx: &Context) -> usize {
        cx.profile.due_moves(self.0, cx.system.now.wall)
    }
}

impl Series for Lines {
    const ID: &str = "repertoire-drill";

    type Message = NoMessage;

    fn update(&mut self, message: NoMessage) -> Sequel {
        match message {}
    }

    fn next(&mut self, cx: &mut Context) -> Option<SearchedExercise> {
        let (now, seed) = (cx.system.now.wall, cx.rng.random());
        let mut game =
            (cx.profile.repertoire).drill(self.0, |it| is_due(it.step, Some(it.at), now), seed);
        let length = game.moves().len();
        game.go_to(0);
        let mut line = Line::new(game, self.0, length).unnamed();
        line.replies(cx)?;
        Some(SearchedExercise::along(cx, line))
    }

    fn onward(&self, cx: &Context) -> &'static str {
        ["finish", "continue"][usize::from(self.due(cx) > 0)]
    }

    fn sequel(&self, cx: &Context) -> Sequel {
        match self.due(cx) {
            0 => Sequel::Go(Next::Close),
            _ => Sequel::NextExercise,
        }
    }

    fn caption(&self, cx: &Context, set: &SearchedExercise) -> String {
        let (text, exercise) = (cx.text(), &set.exercise);
        if exercise.is_solved() {
            let verdict = t!(
                text,
                ["drill-missed", "drill-clean"][usize::from(exercise.is_clean())]
            );
            let count = self.due(cx);
            let left = (count > 0).then(|| t!(text, "repertoire-due", count));
            return text.sentences([verdict].into_iter().chain(left));
        }
        let Some(line) = set
            .line
            .as_ref()
            .filter(|it| it.game().position() == exercise.position())
        else {
            return String::new();
        };
        let own = cx.profile.repertoire.moves(self.0, exercise.position());
        if let (2.., Some(square)) = (own.len(), line.ahead().first()) {
            return t!(text, "repertoire-either", square = square.to_string());
        }
        let reply = line
            .game()
            .plies()
            .skip(1)
            .last()
            .filter(|it| it.side() != self.0);
        let usual =
            reply.and_then(|it| Some((it.square.to_string(), popularity(it.before, it.square)?)));
        let usual = usual.filter(|&(_, percent)| percent > 0);
        usual.map_or(String::new(), |(square, percent)| {
            t!(text, "drill-reply", square, percent)
        })
    }

    fn dress_board(&self, cx: &Context, set: &SearchedExercise, board: &mut BoardPage) {
        board.steps = steps(cx, set);
    }

    fn missed(&mut self, cx: &mut Context, set: &SearchedExercise) {
        if let Some(line) = &set.line
            && let Some(&square) = line.ahead().first()
        {
            let choice = Choice::of(line.game().position(), square);
            cx.profile.drilled_move(choice, false, cx.system.now.wall);
        }
    }

    /// A move that was missed on the way is no longer due, so it stays where the miss put it.
    fn finished(&mut self, cx: &mut Context, set: &SearchedExercise) {
        let plies = set.line.iter().flat_map(|line| line.game().plies());
        for ply in plies.filter(|it| it.side() == self.0) {
            let choice = Choice::of(ply.before, ply.square);
            cx.profile.drilled_move(choice, true, cx.system.now.wall);
        }
    }
}
