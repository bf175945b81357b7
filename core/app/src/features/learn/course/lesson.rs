//! A lesson being taken: its scenes, then its exercises, then its game.

use std::time::Duration;

use reversi_coach::course::{Lesson, course};
use reversi_rules::{Level, Side};
use serde::{Deserialize, Serialize};

use super::{exercise::onward, idea::Idea, set_exercise::SetExercise, short_game::LessonGame};
use crate::{
    board::{Board, BoardEvent},
    navigation::{Next, PageState, Route},
    screen::{BoardPage, Control, Emphasis, Glyph, Page, Steps},
    shared::{
        Context,
        effect::Timer,
        widgets::{board_page, control},
    },
    text::{Text, t},
};

pub(crate) struct LessonPage {
    lesson: &'static Lesson,
    /// Counts the scenes, the exercises and the game alike.
    step: usize,
    part: Part,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Continue,
    /// Returns to the scene before, or takes a wrong answer back.
    Back,
    StartAgain,
}

enum Part {
    Idea(Idea),
    Exercise(Box<SetExercise>),
    Game(LessonGame),
}

impl LessonPage {
    pub fn open(cx: &mut Context, id: &str) -> Option<Self> {
        let lesson = course().iter().find(|lesson| lesson.id == id)?;
        let step = Some(cx.profile.course.step(id)).filter(|&step| step < step_count(lesson));
        Some(Self::at(cx, lesson, step.unwrap_or(0)))
    }

    fn go_to(&mut self, cx: &mut Context, step: usize) {
        let scene = match &self.part {
            Part::Idea(idea) => idea.scene(cx, step),
            Part::Exercise(_) | Part::Game(_) => None,
        };
        match scene {
            Some(idea) => (self.step, self.part) = (step, Part::Idea(idea)),
            None => *self = Self::at(cx, self.lesson, step),
        }
        cx.profile.leave_lesson_at(self.lesson.id, step);
    }

    fn at(cx: &mut Context, lesson: &'static Lesson, step: usize) -> Self {
        let exercise = step.checked_sub(lesson.scenes.len());
        let part = match exercise.map(|index| lesson.exercises.get(index)) {
            None => Part::Idea(Idea::open(cx, lesson, step)),
            Some(Some(&exercise)) => Part::Exercise(Box::new(SetExercise::open(cx, exercise))),
            Some(None) => Part::Game(LessonGame::open(cx, lesson.game)),
        };
        Self { lesson, step, part }
    }

    fn is_finished(&self) -> bool {
        matches!(&self.part, Part::Game(game) if game.is_won() == Some(true))
    }

    fn steps(&self, text: &Text) -> Steps {
        let total = step_count(self.lesson);
        Steps {
            done: (self.step + usize::from(self.is_finished())) as u32,
            total: total as u32,
            spoken: t!(text, "lesson-step", step = self.step + 1, steps = total),
        }
    }

    /// Finish, and the next lesson. After the last comes the level that the course prepares for.
    fn ways_on(&self, text: &Text) -> Vec<Control> {
        let mut later = course()
            .iter()
            .skip_while(|lesson| lesson.id != self.lesson.id);
        let next = match later.nth(1) {
            Some(lesson) => control(text, "next-lesson", Route::Lesson(lesson.id.into())),
            None => {
                let (level, player) = (Some(Level::Club), Side::Dark);
                control(text, "play-club", Route::Start { level, player })
            }
        };
        let finish = Control {
            emphasis: Emphasis::Plain,
            shortcut: None,
            ..onward(text, "finish", Self::action(Message::Continue)).glyph(Glyph::Done)
        };
        vec![finish, next.glyph(Glyph::Next).key('n').primary()]
    }
}

fn step_count(lesson: &Lesson) -> usize {
    lesson.scenes.len() + lesson.exercises.len() + 1
}

impl PageState for LessonPage {
    type Message = Message;

    fn id() -> &'static str {
        "lesson"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let board = match &self.part {
            Part::Idea(idea) => idea.view(cx),
            Part::Exercise(set) => set.view(cx),
            Part::Game(game) => game.view(cx, self.ways_on(text)),
        };
        let steps = Some(self.steps(text));
        let title = format!("lesson-{}", self.lesson.id);
        let again = control(text, "lesson-again", Self::action(Message::StartAgain));
        Page {
            toolbar: vec![again.glyph(Glyph::First).enabled(self.step > 0)],
            ..board_page(text, &title, BoardPage { steps, ..board }, [])
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        let step = match (message, &mut self.part) {
            (Message::StartAgain, _) => Some(0),
            (Message::Back, Part::Idea(_)) => self.step.checked_sub(1),
            (Message::Back, Part::Exercise(set)) => {
                set.exercise.take_back();
                set.announce(cx);
                None
            }
            (Message::Back, Part::Game(_)) => None,
            (Message::Continue, Part::Idea(_)) => Some(self.step + 1),
            (Message::Continue, Part::Exercise(set)) => {
                set.exercise.is_solved().then_some(self.step + 1)
            }
            (Message::Continue, Part::Game(game)) => match game.is_won() {
                Some(true) => return Next::Close,
                Some(false) => Some(self.step),
                None => None,
            },
        };
        if let Some(step) = step {
            self.go_to(cx, step);
        }
        Next::Stay
    }

    fn board(&mut self) -> Option<&mut Board> {
        match &mut self.part {
            Part::Idea(idea) => Some(&mut idea.board),
            Part::Exercise(set) => Some(set.exercise.board()),
            Part::Game(game) => Some(&mut game.board),
        }
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        match &mut self.part {
            Part::Idea(idea) => {
                if let BoardEvent::Played(ply) = event {
                    idea.go_on_from(cx, ply.square);
                    self.step += 1;
                    cx.profile.leave_lesson_at(self.lesson.id, self.step);
                }
            }
            Part::Exercise(set) => set.board_changed(cx, &event),
            Part::Game(game) => game.board_changed(cx, &event),
        }
        if self.is_finished() {
            cx.profile.finish_lesson(self.lesson.id);
            cx.profile.leave_lesson_at(self.lesson.id, 0);
        }
        Next::Stay
    }

    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        match &self.part {
            Part::Exercise(set) => set.exercise.timer(cx),
            Part::Idea(_) | Part::Game(_) => None,
        }
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        if let Part::Exercise(set) = &mut self.part {
            set.exercise.timer_rang(cx);
            set.announce(cx);
        }
        Next::Stay
    }
}
