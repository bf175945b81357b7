//! A lesson's idea, shown on the board one scene at a time.

use reversi_coach::course::{Lesson, Meaning};
use reversi_rules::{BySide, Game, Square, Symmetry};

use super::{
    exercise::{onward, seats_of},
    lesson::{LessonPage, Message},
    marks::Marks,
};
use crate::{
    board::{Board, Mover, Picture, Policy, Values},
    navigation::PageState,
    screen::{BoardPage, Glyph},
    shared::{Context, widgets::control, words},
    text::{Text, t},
};

pub(super) struct Idea {
    lesson: &'static Lesson,
    scene: usize,
    /// How the scenes are turned, so that they go on from the move that the player chose.
    turn: Symmetry,
    pub board: Board,
}

impl Idea {
    pub fn open(cx: &mut Context, lesson: &'static Lesson, scene: usize) -> Self {
        Self::turned(cx, lesson, scene, Symmetry::ALL[0])
    }

    /// Another scene of the same lesson, if it has one with that number.
    pub fn scene(&self, cx: &mut Context, scene: usize) -> Option<Self> {
        (scene < self.lesson.scenes.len()).then(|| Self::turned(cx, self.lesson, scene, self.turn))
    }

    /// Plays the scene's move, from where the earlier ones left off.
    fn turned(cx: &mut Context, lesson: &'static Lesson, scene: usize, turn: Symmetry) -> Self {
        let earlier = lesson.after_scenes(scene);
        let moves = earlier.moves().iter().map(|&it| turn.square(it));
        let game = Game::while_legal(lesson.example.transformed(turn), moves);
        let policy = Policy {
            values: Values::Never,
            // Only Previous takes a move back.
            dealt: usize::MAX,
            ..Policy::new(BySide::both(Mover::Nobody))
        };
        let board = Board::new(cx, game, policy);
        let mut idea = Self {
            lesson,
            scene,
            turn,
            board,
        };
        if let Some(square) = lesson.scenes[scene].played {
            idea.board.put(cx, turn.square(square));
        }
        idea.begin(cx);
        idea
    }

    /// The player has made the next scene's move, or one that is the same on a turned board.
    pub fn go_on_from(&mut self, cx: &mut Context, square: Square) {
        let (lesson, next) = (self.lesson, self.scene + 1);
        let scripted = lesson.scenes.get(next).and_then(|scene| scene.played);
        let fitting = Symmetry::ALL.into_iter().find(|&turn| {
            lesson.example.transformed(turn) == lesson.example
                && scripted.is_some_and(|it| turn.square(it) == square)
        });
        (self.scene, self.turn) = (next, fitting.unwrap_or(self.turn));
        self.begin(cx);
    }

    fn begin(&mut self, cx: &mut Context) {
        let Marks(meaning, squares) = self.marks();
        let answers = (meaning == Meaning::Play).then_some(squares);
        self.board.policy.answers = answers;
        self.board.policy.movers = BySide::both(answers.map_or(Mover::Nobody, |_| Mover::Person));
        let (text, last) = (cx.text(), self.board.game().plies().last());
        let played = last.filter(|_| self.board.has_landed());
        let played = played.map(|ply| words::move_made(text, &ply));
        let said = [self.caption(text), self.marks().spoken(text)];
        cx.announce(text.sentences(played.into_iter().chain(said)));
    }

    fn marks(&self) -> Marks {
        let scene = &self.lesson.scenes[self.scene];
        Marks(scene.meaning, self.turn.set(scene.shown))
    }

    fn caption(&self, text: &Text) -> String {
        t!(text, &format!("idea-{}-{}", self.lesson.id, self.scene + 1))
    }

    pub fn view(&self, cx: &Context) -> BoardPage {
        let (text, player) = (cx.text(), self.lesson.example.side());
        let status = match (self.board.here.selected, self.board.mover()) {
            (Some(square), _) => t!(text, "tap-again", square = square.to_string()),
            (None, Mover::Person) => t!(text, "status-your-move"),
            (None, _) => t!(text, "idea-watch"),
        };
        BoardPage {
            seats: seats_of(text, self.board.game(), player, words::side(text, !player)),
            board: self.marks().on(Picture::of(cx, &self.board)).view(text),
            task: self.caption(text),
            status,
            detail: self.board.refusal(text).unwrap_or_default(),
            controls: vec![
                control(text, "idea-previous", LessonPage::action(Message::Back))
                    .glyph(Glyph::Previous)
                    .key('u')
                    .enabled(self.scene > 0),
                onward(text, "continue", LessonPage::action(Message::Continue)),
            ],
            ..BoardPage::default()
        }
    }
}
