//! The game being played: its moves, how it starts, and its result.

mod choices;
mod new_game;
mod result;
mod view;

use std::{collections::BTreeMap, time::Duration};

use reversi_rules::{Level, Ply, Side};
use reversi_store::{Change, GameId, Opponent, Statistics, StoredGame, Tally};

use self::{choices::Choices, new_game::NewGame, result::GameResult};
use crate::{
    Action,
    board::{Board, BoardEvent, Mover, Policy},
    navigation::{Next, PageState},
    screen::{Haptic, Page, Sound},
    shared::{
        Context,
        effect::{Loaded, Query, Timer},
        settings::Keyed,
        words,
    },
    text::t,
};

/// The rest between a game's last flip and its result.
const RESULT_PAUSE_MS: u32 = 400;

pub(crate) struct Play {
    /// Follows the board. `counts` is cleared by the first result, so a game counts only once.
    pub stored: StoredGame,
    pub board: Board,
    pub statistics: Statistics,
    /// Between the two friends, Dark's wins first.
    tally: Tally,
    /// What New game last started, and offers again.
    choices: Choices,
    /// The game has ended, and its result has yet to be shown.
    result_due: bool,
    /// The latest result went into no statistic.
    result_uncounted: bool,
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        let choices = Choices::default();
        let stored = choices.game(cx);
        Self {
            board: board_of(cx, &stored),
            stored,
            statistics: Statistics::default(),
            tally: Tally::default(),
            choices,
            result_due: false,
            result_uncounted: false,
        }
    }

    /// Takes New game's choices from the stored settings. A value from another version is passed over.
    pub fn read_choices(&mut self, settings: &BTreeMap<String, String>) {
        for (key, value) in settings {
            self.choices.set(key, value);
        }
    }

    /// Puts a game on the board.
    pub fn show(&mut self, cx: &mut Context, stored: StoredGame) {
        self.board = board_of(cx, &stored);
        self.result_due = stored.record.game.result().is_some();
        (self.stored, self.tally, self.result_uncounted) = (stored, Tally::default(), false);
        cx.stale = true;
    }

    /// Starts a game, or takes one up again. The one that it replaces stays in the store.
    pub fn begin(&mut self, cx: &mut Context, stored: StoredGame) {
        let resumed = stored.is_in_progress();
        self.show(cx, stored);
        let news = if resumed {
            String::new()
        } else {
            t!(cx.text(), "spoken-new-game")
        };
        self.announce(cx, news);
        cx.save([self.saving()]);
    }

    /// Deletes a game in progress. If it is this one, a new game takes its place.
    pub fn delete(&mut self, cx: &mut Context, id: GameId) {
        let mut changes = vec![Change::DeleteOpenGame(id)];
        if id == self.stored.record.id {
            let fresh = self.choices.game(cx);
            self.show(cx, fresh);
            changes.push(self.saving());
        }
        cx.save_and_refresh(changes);
    }

    pub fn new_game_sheet(&self) -> Next {
        Next::Sheet(Box::new(NewGame(self.choices.clone())))
    }

    /// Starts the game that a New game sheet describes, and remembers its choices.
    pub fn start_chosen(&mut self, cx: &mut Context, sheet: &dyn PageState) -> Next {
        match (sheet as &dyn std::any::Any).downcast_ref::<NewGame>() {
            Some(NewGame(choices)) => self.start(cx, choices.clone()),
            None => Next::Stay,
        }
    }

    pub fn start_now(&mut self, cx: &mut Context, level: Option<Level>, player: Side) -> Next {
        self.start(cx, self.choices.ordinary(level, player))
    }

    fn start(&mut self, cx: &mut Context, choices: Choices) -> Next {
        if choices != self.choices {
            let entries = choices.entries().into_iter();
            cx.save(entries.map(|(key, value)| Change::SetSetting { key, value }));
        }
        self.choices = choices;
        Next::Play(Box::new(self.choices.game(cx)))
    }

    /// Continues from where `from` stands, as a game that counts for nothing.
    pub fn play_on(&self, cx: &mut Context, from: StoredGame) -> Next {
        let mut record = from.record;
        let Some(player) = record.game.to_move() else {
            return Next::Stay;
        };
        record.game.forget_undone();
        if record.opponent == Opponent::Imported {
            record.opponent = Opponent::Computer {
                level: self.choices.level,
                player,
            };
            (record.dark_name, record.light_name) = Default::default();
        }
        (record.id, record.date, record.counts) = (cx.new_game_id(), cx.system.now.wall, false);
        let mut stored = StoredGame::new(record);
        stored.details.dealt = from
            .details
            .dealt
            .min(stored.record.game.moves().len() as u8);
        stored.details.deal_known = true;
        Next::Play(Box::new(stored))
    }

    /// The game, to be analysed. During a game that is help, like move values.
    pub fn for_analysis(&mut self, cx: &mut Context) -> StoredGame {
        self.stored.details.values_shown |= !self.stored.is_finished();
        cx.save([self.saving()]);
        self.stored.clone()
    }

    pub fn saving(&self) -> Change {
        Change::SaveOpenGame(Box::new(self.stored.clone()))
    }

    /// Plays the move's sounds, and returns the result to save with it if it ended the game.
    fn played(&mut self, cx: &mut Context, ply: &Ply) -> Option<Change> {
        if self.board.game().passed().is_some() {
            cx.sound(Sound::Pass);
            cx.haptic(Haptic::Warning);
        } else {
            cx.haptic(Haptic::Tick);
        }
        self.announce(cx, words::move_made(cx.text(), ply));
        self.stored.record.date = cx.system.now.wall;
        self.board.game().result()?;
        let finished = Box::new(self.stored.clone());
        (self.result_due, self.result_uncounted) = (true, !self.stored.record.counts);
        self.stored.record.counts = false;
        cx.stale = true;
        Some(Change::FinishGame(finished))
    }

    /// Says what happened, then how the game stands.
    fn announce(&self, cx: &mut Context, what: String) {
        cx.announce(cx.text().sentences([what, view::standing(cx.text(), self)]));
    }
}

fn board_of(cx: &mut Context, stored: &StoredGame) -> Board {
    let mover = |side: Side| match stored.record.opponent {
        Opponent::Computer { level, player } if player != side => Mover::Computer(level),
        _ => Mover::Person,
    };
    let policy = Policy {
        dealt: stored.details.dealt.into(),
        ..Policy::new(mover(Side::Dark), mover(Side::Light))
    };
    Board::of(cx, stored, policy)
}

impl PageState for Play {
    fn id(&self) -> &'static str {
        "game"
    }

    fn view(&self, cx: &Context) -> Page {
        view::page(cx, self)
    }

    fn act(&mut self, cx: &mut Context, action: &Action) -> Option<Next> {
        self.board.game().result()?;
        match action {
            Action::Rematch => Some(Next::Play(Box::new(self.choices.rematch(cx, &self.stored)))),
            Action::Review => {
                self.result_due = false;
                Some(Next::Review(Box::new(self.stored.clone())))
            }
            _ => None,
        }
    }

    fn queries(&self) -> Vec<Query> {
        let record = &self.stored.record;
        let tally = (record.opponent == Opponent::Friend)
            .then(|| Query::Tally(record.dark_name.clone(), record.light_name.clone()));
        [Query::Statistics].into_iter().chain(tally).collect()
    }

    fn loaded(&mut self, _: &mut Context, loaded: &Loaded) {
        match loaded {
            Loaded::Statistics(statistics) => self.statistics = statistics.clone(),
            Loaded::Tally(tally) => self.tally = *tally,
            _ => {}
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        self.board.store_in(&mut self.stored);
        let details = &mut self.stored.details;
        let mut result = None;
        match event {
            BoardEvent::Played(ply) => result = self.played(cx, &ply),
            BoardEvent::Undone => {
                details.undos = details.undos.saturating_add(1);
                self.result_due = false;
                self.announce(cx, t!(cx.text(), "spoken-undone"));
            }
            BoardEvent::Redone(plies) => {
                let moves = plies.iter().map(|ply| words::move_made(cx.text(), ply));
                self.announce(cx, cx.text().sentences(moves));
            }
            BoardEvent::Hinted => details.hints = details.hints.saturating_add(1),
            BoardEvent::ValuesShown if !details.values_shown => details.values_shown = true,
            BoardEvent::ValuesShown
            | BoardEvent::Sought
            | BoardEvent::Missed
            | BoardEvent::Refused(_) => return Next::Stay,
        }
        cx.save(result.into_iter().chain([self.saving()]));
        Next::Stay
    }

    fn annotated(&mut self, cx: &mut Context, game: &StoredGame) {
        if (game.record.id, game.record.game.line())
            == (self.stored.record.id, self.board.game().line())
        {
            self.stored.details = game.details.clone();
            self.board.take_tree(&self.stored);
            cx.save([self.saving()]);
        }
    }

    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        let watched = cx.system.pauses && self.board.has_landed();
        let milliseconds = if watched {
            self.board.landing_ms(cx) + RESULT_PAUSE_MS
        } else {
            0
        };
        let timer = Timer::Page(self.board.revision());
        self.result_due
            .then(|| (timer, Duration::from_millis(milliseconds.into())))
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        self.result_due = false;
        // A result that was only reopened is shown in silence.
        if self.board.has_landed() {
            let winner = self.board.game().result().and_then(|score| score.winner());
            if winner.is_some_and(|side| self.board.policy.mover(side) == Mover::Person) {
                cx.celebrate();
            } else {
                cx.sound(Sound::End);
            }
        }
        Next::Sheet(Box::new(GameResult::of(self)))
    }
}
