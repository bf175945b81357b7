//! An exercise whose turns come from searches: the defence, the right moves, and the reasons. Only a
//! one-move idea needs none.

use reversi_coach::{Aim, Target, Turn, course, course::Meaning};
use reversi_engine::ScoredMove;
use reversi_rules::{Game, Position, Side, Square, SquareSet};

use super::{Asked, Attempt, Exercise, Marks, line::Line};
use crate::{
    shared::{
        Context,
        effect::{Job, Purpose},
        reasons, words,
    },
    text::{Text, t},
};

/// The most empty squares in an ending that a beginner plays out.
const SHORT_ENDING: u8 = 8;

pub(super) struct SearchedExercise {
    pub exercise: Exercise,
    player: Side,
    /// In an opening drill, where the replies come from.
    pub line: Option<Line>,
    /// In a one-move idea, what gives the sequels and the words.
    idea: Option<Asked>,
    /// A beginner plays an ending out only if it is a short win, and is otherwise asked for one move.
    pub is_for_beginner: bool,
    start: Game,
    /// Every turn so far, once it has been searched.
    turns: Vec<Turn>,
    search: Option<Search>,
    aim: Aim,
}

/// The turn that is being searched.
struct Search {
    serial: u64,
    position: Position,
    /// The opening's replies, which led there and are not yet on the board.
    replies: Vec<Square>,
}

impl SearchedExercise {
    /// `answers` let the player begin before the first search has ended.
    pub fn new(cx: &mut Context, start: Game, aim: Aim, answers: SquareSet) -> Self {
        let mut set = Self {
            exercise: Exercise::new(cx, start.clone(), answers),
            player: start.position().side(),
            line: None,
            idea: None,
            is_for_beginner: false,
            start,
            turns: Vec::new(),
            search: None,
            aim,
        };
        set.search_at(cx, set.start.position(), Vec::new());
        set
    }

    pub fn of_idea(cx: &mut Context, idea: course::Exercise) -> Self {
        let (asked, exercise) = Asked::new(cx, idea);
        Self {
            exercise,
            player: idea.position.side(),
            line: None,
            idea: Some(asked),
            is_for_beginner: false,
            start: Game::from_position(idea.position),
            turns: Vec::new(),
            search: None,
            aim: Aim::Match(idea.accepted),
        }
    }

    /// The player is to move in `line`.
    pub fn along(cx: &mut Context, line: Line) -> Self {
        let answers = match line.aim() {
            Aim::Play(answers) => answers,
            _ => line.game().position().moves(),
        };
        let set = Self::new(cx, line.game().clone(), line.aim(), answers);
        Self {
            line: Some(line),
            ..set
        }
    }

    fn turn_at(&self, position: Position) -> Option<&Turn> {
        self.turns.iter().find(|turn| turn.position == position)
    }

    fn search_at(&mut self, cx: &mut Context, position: Position, replies: Vec<Square>) {
        self.search = Some(Search {
            serial: cx.next_serial(),
            position,
            replies,
        });
    }

    pub fn job(&self) -> Option<(Purpose, Job)> {
        let search = self.search.as_ref()?;
        let job = Job::Turn {
            position: search.position,
            player: self.player,
            aim: self.aim,
        };
        Some((Purpose::Page(search.serial), job))
    }

    pub fn answered(&mut self, cx: &mut Context, turn: Turn) {
        let Some(search) = self.search.take() else {
            return;
        };
        if !self.turns.is_empty() {
            let replies = [search.replies, turn.replies.clone()].concat();
            self.exercise.go_on(cx, &replies, turn.answers);
        } else if turn.answers != self.exercise.answers() {
            self.exercise = Exercise::new(cx, self.start.clone(), turn.answers);
        }
        let target = turn.target.filter(|&it| self.is_played_out(it));
        self.aim = target.map_or(self.aim, Aim::Reach);
        self.turns.push(turn);
        self.advance(cx);
    }

    /// Nobody is asked to play for a smaller loss.
    fn is_played_out(&self, target: Target) -> bool {
        match self.is_for_beginner {
            true => target >= Target::WIN && self.start.position().empty().len() <= SHORT_ENDING,
            false => target >= Target::DRAW,
        }
    }

    /// Gives the exercise the sequel that it is waiting for, or starts the search for it.
    pub fn advance(&mut self, cx: &mut Context) {
        if let Some(idea) = &mut self.idea {
            return idea.advance(cx, &mut self.exercise);
        }
        match self.exercise.waiting().filter(|_| self.search.is_none()) {
            Some(Attempt::Wrong(ply)) => {
                let turn = (self.turn_at(ply.before))
                    .filter(|turn| !self.only_leaves_the_opening(turn, ply.square));
                let line = turn.map_or(Vec::new(), |turn| turn.punishment(ply.square).line);
                self.exercise.punish(cx, &line);
            }
            Some(Attempt::Right(ply)) => {
                let next = match (&mut self.line, self.aim) {
                    (Some(line), _) => {
                        line.play(ply.square);
                        let replies = line.replies(cx);
                        if replies.is_some() {
                            self.aim = line.aim();
                        }
                        replies.map(|replies| (line.game().position(), replies))
                    }
                    (None, Aim::Reach(_)) if !ply.after.is_over() => Some((ply.after, Vec::new())),
                    (None, _) => None,
                };
                match next {
                    Some((position, replies)) => self.search_at(cx, position, replies),
                    None => self.exercise.go_on(cx, &[], SquareSet::EMPTY),
                }
            }
            _ => {}
        }
    }

    fn only_leaves_the_opening(&self, turn: &Turn, square: Square) -> bool {
        matches!(self.aim, Aim::Play(_)) && turn.good_moves().contains(square)
    }

    /// A stored endgame's target is known only once its first turn has been searched.
    pub fn has_task(&self) -> bool {
        !(self.turns.is_empty()
            && matches!(self.aim, Aim::Match(_))
            && self.aim.is_proved(self.start.position()))
    }

    pub fn marks(&self) -> Marks {
        match &self.idea {
            Some(idea) => idea.marks(&self.exercise),
            None => self.reason_marks().unwrap_or(Marks::NONE),
        }
    }

    /// What the explanation points at, while the board shows the move that it is about.
    fn reason_marks(&self) -> Option<Marks> {
        let shown = self.exercise.on_show().game().position();
        let (reason, before, square) = match self.exercise.latest()? {
            Attempt::Wrong(ply) if shown != ply.before => {
                let turn = (self.turn_at(ply.before))
                    .filter(|turn| !self.only_leaves_the_opening(turn, ply.square))?;
                (turn.punishment(ply.square).fault?, ply.before, ply.square)
            }
            Attempt::Right(ply) if self.line.is_none() && shown == ply.after => {
                let merit = self.turn_at(ply.before)?.merit(ply.square)?;
                (merit, ply.before, ply.square)
            }
            Attempt::Revealed if !matches!(self.aim, Aim::Play(_)) => {
                let turn = self.turn_at(shown)?;
                let square = turn.best_answer()?.square;
                (turn.merit(square)?, shown, square)
            }
            _ => return None,
        };
        // The board may have moved on from the replies that were open, so those are only lit.
        let drawing = reason.drawing(before, square, square).into_iter();
        let squares = drawing.flat_map(|(_, squares)| squares);
        Some(Marks(Meaning::Look, squares.collect()))
    }

    pub fn task(&self, text: &Text) -> String {
        if let Some(idea) = &self.idea {
            return idea.question(text);
        }
        let side = words::side(text, self.player);
        match self.aim {
            Aim::Reach(Target::WIN | Target(2)) => t!(text, "task-win", side = side),
            Aim::Reach(Target::DRAW) => t!(text, "task-draw", side = side),
            Aim::Reach(Target(discs @ 1..)) => t!(text, "task-win-by", side = side, discs = discs),
            Aim::Play(_) => match self.line.as_ref().and_then(Line::name) {
                Some(name) => t!(text, "task-opening", name = name),
                None => t!(text, "task-line"),
            },
            Aim::Good => t!(text, "task-good", side = side),
            _ => t!(text, "task-best", side = side),
        }
    }

    /// Why the latest move is wrong or right, or why the answer on show is right.
    pub fn explanation(&self, text: &Text) -> Option<String> {
        if let Some(idea) = &self.idea {
            return Some(idea.reason(text, &self.exercise)).filter(|it| !it.is_empty());
        }
        match self.exercise.latest()? {
            Attempt::Wrong(ply) => {
                let turn = self.turn_at(ply.before)?;
                if self.only_leaves_the_opening(turn, ply.square) {
                    return Some(t!(text, "drill-other-opening"));
                }
                let fault = turn.punishment(ply.square).fault;
                let fault =
                    fault.map(|fault| reasons::sentence(text, fault, ply.before, ply.square));
                let cost = cost(text, turn, turn.scored(ply.square)?);
                Some(text.sentences(fault.into_iter().chain([cost])))
            }
            Attempt::Revealed if matches!(self.aim, Aim::Play(_)) => None,
            Attempt::Revealed => {
                let turn = self.turn_at(self.exercise.position())?;
                let best = turn.best_answer()?;
                let (square, why) = (best.square.to_string(), praise(text, turn, best));
                Some(match turn.answers.len() {
                    1 => why,
                    _ => t!(text, "answer-why", square = square, why = why),
                })
            }
            Attempt::Right(ply) if self.line.is_none() => {
                let turn = self.turn_at(ply.before).filter(|it| it.moves.len() > 1)?;
                Some(praise(text, turn, turn.scored(ply.square)?))
            }
            Attempt::Right(_) | Attempt::Nudged => None,
        }
    }
}

/// What sets a right move apart on the board, or else what it comes to.
fn praise(text: &Text, turn: &Turn, right: &ScoredMove) -> String {
    let seen = turn.merit(right.square).filter(|it| !it.is_exact_count());
    match (seen, right.score as i8) {
        (Some(why), _) => reasons::sentence(text, why, turn.position, right.square),
        (None, discs @ 1..) if right.exact => t!(text, "right-wins", discs = discs),
        (None, 0) if right.exact => t!(text, "right-draws"),
        (None, _) => t!(text, "no-reason-good"),
    }
}

/// What a wrong move comes to. A short search may not see what a stored puzzle's longer one did.
fn cost(text: &Text, turn: &Turn, wrong: &ScoredMove) -> String {
    let (best, margin) = (turn.best_answer().unwrap_or(wrong), wrong.score as i8);
    let (discs, loss) = (margin.unsigned_abs(), (best.score - wrong.score).round());
    match margin {
        _ if !wrong.exact && loss < 2.0 => String::new(),
        _ if !wrong.exact => t!(text, "wrong-estimate", discs = loss),
        ..0 => t!(text, "wrong-loses", discs = discs),
        0 => t!(text, "answer-draws"),
        1.. => t!(text, "wrong-wins-less", discs = discs),
    }
}
