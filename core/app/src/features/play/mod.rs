//! The game being played: its moves, how it starts, and its result.

mod clock;
mod ending;
mod first_rating;
mod menu;
mod new_game;
mod open_games;
mod result;
mod start;
mod tab;
mod tally;
mod view;

use std::time::Duration;

use reversi_model::{Edit, SavedGame};
use reversi_rules::{BySide, EndCause, Ending, Ply, Side};
use serde::{Deserialize, Serialize};

use self::{clock::Running, ending::News, menu::GameMenu, result::GameResult, tally::TallyOf};
pub(crate) use self::{
    first_rating::FirstRating,
    new_game::NewGame,
    start::{begin, challenge, play_on, practise, start_my_level, start_ordinary},
    tab::PlayTab,
};
use crate::{
    BoardMessage,
    board::{Board, BoardEvent, Mover, Policy, Values},
    navigation::{Next, PageState, Question, Route},
    screen::{Haptic, Page, Sound, Tone},
    shared::{Context, effect::Timer, openings::OpeningsOf, query::AnyQuery, words},
    text::t,
};

/// The rest between a game's last flip and its result.
const RESULT_PAUSE_MS: u32 = 400;

pub(crate) struct Play {
    /// The profile's current game, with its clock up to the moment. `counts` is cleared by the first
    /// result, so a game counts only once.
    saved: SavedGame,
    board: Board,
    /// The game has ended, and its result has yet to be shown.
    result_due: bool,
    /// Of the result reached since the game was put on the board.
    news: Option<News>,
    running: Option<Running>,
    /// No other game has ever been on this board.
    is_first: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Rematch,
    Review,
    ShowMenu,
    Share,
    AskToResign(Side),
    Resign(Side),
    /// Asks first if the help would make the game unrated.
    AskForHelp(Help),
    TakeHelp(Help),
}

/// What a rated game goes without.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Help {
    Hint,
    Undo,
    Values,
    Analysis,
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            is_first: true,
            ..Self::showing(cx, cx.profile.current.clone())
        }
    }

    fn showing(cx: &mut Context, saved: SavedGame) -> Self {
        Self {
            board: Board::new(cx, saved.game.clone(), policy(&saved)),
            result_due: saved.is_finished(),
            saved,
            news: None,
            running: None,
            is_first: false,
        }
    }

    /// Takes up another game, or what another page has changed about this one.
    fn follow_profile(&mut self, cx: &mut Context) {
        let (current, shown) = (cx.profile.current.clone(), &self.saved);
        if (current.id, &current.game, current.ending) != (shown.id, &shown.game, shown.ending) {
            *self = Self::showing(cx, current);
            return;
        }
        let current = SavedGame {
            clock: shown.clock,
            ..current
        };
        if current != *shown {
            self.board.policy = policy(&current);
            self.saved = current;
        }
    }

    /// A line that was taken back and not played again becomes a variation.
    fn follow_board(&mut self, cx: &mut Context) {
        let (before, now) = (self.saved.game.line(), self.board.game());
        if !now.line().starts_with(before) {
            cx.profile.edit(self.saved.family, Edit::Add(before.into()));
        }
        let earned = clock::increments(&self.saved);
        self.saved.game = now.clone();
        self.settle_increments(earned);
    }

    /// Those that the computer plays, in a practice game.
    fn openings(&self) -> Option<OpeningsOf> {
        let person = self
            .saved
            .opens_like
            .clone()
            .filter(|_| !self.saved.is_finished())?;
        Some(OpeningsOf(person, !self.saved.opponent.player()?))
    }

    fn mark_helped(&mut self) {
        self.saved.rated = false;
        self.board.policy = policy(&self.saved);
    }

    fn take_help(&mut self, cx: &mut Context, help: Help) -> Next {
        if !self.saved.is_finished() {
            self.mark_helped();
            self.saved.values_shown |= matches!(help, Help::Analysis);
            self.save(cx);
        }
        let event = match help {
            Help::Hint => self.board.update(cx, BoardMessage::Hint),
            Help::Undo => self.board.update(cx, BoardMessage::Undo),
            Help::Values => None,
            Help::Analysis => return Next::Go(Route::Analysis(Box::new(self.saved.clone()))),
        };
        event.map_or(Next::Stay, |event| self.board_changed(cx, event))
    }

    fn save(&self, cx: &mut Context) {
        cx.profile.play(self.saved.clone());
    }

    fn played(&mut self, cx: &mut Context, ply: &Ply) {
        if self.board.game().passed().is_some() {
            cx.sound(Sound::Pass);
            cx.haptic(Haptic::Warning);
        } else {
            cx.haptic(Haptic::Tick);
        }
        self.announce(cx, words::move_made(cx.text(), ply));
        self.saved.date = cx.system.now.wall;
        if self.saved.is_finished() {
            self.finish(cx);
        }
    }

    /// Says what happened, then how the game stands.
    fn announce(&self, cx: &mut Context, what: String) {
        let status = view::status(cx.text(), &self.saved);
        cx.announce(cx.text().sentences([what, status]));
    }
}

fn unrating(cx: &Context, help: Help) -> Question {
    let topic = match help {
        Help::Hint => "ask-hint",
        Help::Undo => "ask-undo",
        Help::Values => "ask-values",
        Help::Analysis => "ask-analysis",
    };
    let [title, yes] = ["title", "confirm"].map(|part| t!(cx.text(), &format!("{topic}-{part}")));
    Question::tell(title, t!(cx.text(), "ask-unrate-body"))
        .offering(yes, Play::action(Message::TakeHelp(help)))
}

fn policy(saved: &SavedGame) -> Policy {
    let movers = BySide::from_fn(|side| match saved.opponent.computer_at(side) {
        _ if saved.ending.is_some() => Mover::Nobody,
        Some(computer) => Mover::Computer(computer),
        None => Mover::Person,
    });
    Policy {
        dealt: saved.dealt.into(),
        values: if saved.rated || saved.ending.is_some() {
            Values::Never
        } else {
            Values::AsSetUp
        },
        ..Policy::new(movers)
    }
}

impl PageState for Play {
    type Message = Message;

    fn id() -> &'static str {
        "game"
    }

    fn view(&self, cx: &Context) -> Page {
        view::page(cx, self)
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::Rematch | Message::Review if !self.saved.is_finished() => Next::Stay,
            Message::Rematch => Next::Go(Route::Play(Box::new(start::rematch(cx, &self.saved)))),
            Message::Review => {
                self.result_due = false;
                Next::Go(Route::Review(Box::new(self.saved.clone())))
            }
            Message::ShowMenu => Next::Sheet(Box::new(GameMenu)),
            Message::Share => Next::Go(Route::Share(Box::new(self.saved.clone()), None, None)),
            Message::AskToResign(_) | Message::Resign(_) if !self.saved.is_in_progress() => {
                Next::Stay
            }
            Message::AskToResign(side) => Next::Ask(self.resigning(cx, side)),
            Message::Resign(side) => {
                self.end(cx, Ending::new(EndCause::Resignation, Some(!side)));
                Next::CloseSheet
            }
            Message::AskForHelp(help) if self.saved.is_at_stake() => Next::Ask(unrating(cx, help)),
            Message::AskForHelp(help) | Message::TakeHelp(help) => self.take_help(cx, help),
        }
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        let tally = TallyOf::friends_in(&self.saved).map(|it| Box::new(it) as _);
        let openings = self.openings().map(|it| Box::new(it) as _);
        tally.into_iter().chain(openings).collect()
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        self.follow_board(cx);
        match event {
            BoardEvent::Played(ply) => self.played(cx, &ply),
            BoardEvent::Undone => {
                self.saved.undos = self.saved.undos.saturating_add(1);
                self.result_due = false;
                self.mark_helped();
                self.announce(cx, t!(cx.text(), "spoken-undone"));
            }
            BoardEvent::Redone(plies) => {
                let moves = plies.iter().map(|ply| words::move_made(cx.text(), ply));
                self.announce(cx, cx.text().sentences(moves));
            }
            BoardEvent::Hinted => {
                self.saved.hints = self.saved.hints.saturating_add(1);
                self.mark_helped();
            }
            BoardEvent::ValuesShown if !self.saved.values_shown => self.saved.values_shown = true,
            BoardEvent::ValuesShown
            | BoardEvent::Sought
            | BoardEvent::Missed
            | BoardEvent::Refused(_) => return Next::Stay,
        }
        self.save(cx);
        Next::Stay
    }

    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        if !self.result_due {
            return self.clock_timer();
        }
        let watched = cx.system.pauses && self.board.has_landed() && self.saved.ending.is_none();
        let milliseconds = if watched {
            self.board.landing_ms(cx) + RESULT_PAUSE_MS
        } else {
            0
        };
        let timer = Timer::Page(self.board.revision());
        Some((timer, Duration::from_millis(milliseconds.into())))
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        if !std::mem::take(&mut self.result_due) {
            self.save(cx);
            return Next::Stay;
        }
        let result = GameResult {
            game: self.saved.clone(),
            news: self.news.clone(),
        };
        match result.tone(cx) {
            // A result that was only reopened is shown in silence.
            _ if self.news.is_none() => {}
            Tone::Good => cx.celebrate(),
            Tone::Record => cx.feedback(Tone::Record),
            Tone::Bad | Tone::Plain => cx.sound(Sound::End),
        }
        Next::Sheet(Box::new(result))
    }

    fn before_event(&mut self, cx: &mut Context) {
        self.charge_clock(cx);
    }

    fn after_event(&mut self, cx: &mut Context, is_in_use: bool) {
        self.follow_profile(cx);
        self.board.openings = self.openings().and_then(|it| cx.results.of(&it).cloned());
        self.run_clock(cx, is_in_use);
        if !cx.profile.settings.confirm_moves {
            self.board.here.selected = None;
        }
    }

    fn leaving(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
    }

    fn keeps_awake(&self) -> bool {
        self.saved.is_in_progress()
    }
}
