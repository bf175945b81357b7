//! The study page: one board for replaying a game, going through its review, and trying any move.

mod graph;
mod menu;
mod moment;
mod moves;
mod openings;
mod reviewing;
mod status;
mod variations;
mod view;

use std::time::Duration;

use reversi_model::{Edit, Opponent, SavedGame};
use reversi_rules::{Side, Square};
use reversi_store::Search;
use serde::{Deserialize, Serialize};

use self::{
    moment::{Moment, Place, Stage},
    openings::OwnGamesFrom,
    reviewing::Reviewing,
};
use super::{drafts, form::Form};
use crate::{
    Action, BoardMessage,
    board::{Board, BoardEvent, Policy},
    navigation::{Next, OnBoard, PageState, Question, Route},
    profile::DraftId,
    screen::Page,
    shared::{
        Context,
        effect::{Answer, Job, Purpose, Timer},
        listed::{After, Listed},
        notes::NotesOf,
        query::AnyQuery,
        words,
    },
};

const NOTE_FIELD: &str = "study-note";
/// How long a move stays when a game plays through by itself, and how much longer with a note.
const MOVE_MS: u64 = 700;
const NOTE_MS: u64 = 2_500;

pub(crate) struct Study {
    /// The game that the variations belong to. Its own moves are facts: they stay the main line.
    saved: SavedGame,
    /// A free board is a draft until it is kept as a game.
    draft: Option<DraftId>,
    /// Whether this is the history's copy of the game, which can be deleted.
    in_history: bool,
    listed: Option<Listed>,
    /// The list's next game, from when it is asked for until it has been read.
    wanted_next: Option<After>,
    board: Board,
    values: bool,
    playing_through: bool,
    review: Reviewing,
    moment: Option<Moment>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Message {
    /// Shows the position after this many of the game's own moves.
    InGame(usize),
    /// Goes to this place among the variations.
    Follow(Vec<Square>),
    Values(bool),
    Numbers(bool),
    Turn(bool),
    PlayThrough,
    /// Stops playing through, or else the review, keeping what that has found.
    Stop,
    Review,
    /// Says which side of an imported game was the player's.
    Claim(Option<Side>),
    Moment(Place, Stage),
    WriteNote,
    /// Puts this variation before the others.
    Promote,
    AskToPrune,
    /// Deletes the variation from this move on.
    Prune,
    /// Puts a free board into the library.
    Keep,
    SetUp,
    ShowMenu,
    NextGame,
    Drill,
    /// Takes the line on the board to the repertoire.
    Prepare,
    FindGames,
    PlayOn,
    Share,
    AskToDelete,
    Delete,
    Other(drafts::Message),
}

impl Message {
    fn moments(indexes: Vec<usize>) -> Self {
        Self::Moment(Place(indexes, 0), Stage::Explained)
    }

    fn other(message: drafts::Message) -> Action {
        Self::Other(message).into()
    }
}

impl From<Message> for Action {
    fn from(message: Message) -> Self {
        Study::action(message)
    }
}

impl Study {
    pub fn new(cx: &mut Context, mut saved: SavedGame, values: bool) -> Self {
        let (settings, own_name) = (&cx.profile.settings, cx.profile.own_name());
        let is_theirs = |&side: &Side| saved.names[side] == own_name;
        if saved.opponent == Opponent::Imported && !own_name.is_empty() {
            saved.own_side = saved.own_side.or(Side::ALL.into_iter().find(is_theirs));
        }
        let values = values || settings.values || settings.study_values;
        let mut board = Board::new(cx, saved.game.clone(), Policy::studying(values));
        board.set_tree(cx, NotesOf(saved.clone()).unsaved_tree(cx));
        Self {
            saved,
            draft: None,
            in_history: false,
            listed: None,
            wanted_next: None,
            board,
            values,
            playing_through: false,
            review: Reviewing::default(),
            moment: None,
        }
    }

    /// Opens a game of the history at its last move, or at the position by which it was found.
    pub fn of(cx: &mut Context, saved: SavedGame, listed: Option<Listed>) -> Self {
        let found_at = listed.as_ref().and_then(|it| it.found_at(&saved.game));
        let is_position = saved.game.line().is_empty();
        let mut study = Self::new(cx, saved, is_position);
        found_at.inspect(|&moves| study.show_game(cx, moves));
        (study.in_history, study.listed) = (true, listed);
        study
    }

    pub fn reviewing(cx: &mut Context, saved: SavedGame) -> Self {
        let mut study = Self::new(cx, saved, false);
        study.start_review(cx);
        study
    }

    fn path(&self) -> &[Square] {
        self.board.game().moves()
    }

    /// How many moves at the start of `line` are the game's own.
    fn moves_in_game(&self, line: &[Square]) -> usize {
        let pairs = line.iter().zip(self.saved.game.line());
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    fn is_off_the_game(&self) -> bool {
        self.moves_in_game(self.path()) < self.path().len()
    }

    /// Leaves any moment for a place in the tree.
    fn show(&mut self, cx: &mut Context, path: &[Square]) {
        (self.moment, self.playing_through) = (None, false);
        self.review.leads_to_moments = false;
        self.board.policy = Policy::studying(self.values);
        self.board.start_afresh(cx, path);
    }

    fn show_game(&mut self, cx: &mut Context, moves: usize) {
        let line = self.saved.game.line();
        let path = line[..moves.min(line.len())].to_vec();
        self.show(cx, &path);
    }

    fn moved(&mut self, cx: &mut Context) {
        self.keep_draft(cx);
        let (status, detail) = status::describe(cx.text(), self);
        cx.announce(format!("{status}\n{detail}"));
    }
}

fn ask(cx: &Context, topic: &str, yes: Message) -> Next {
    Next::Ask(Question::ask(cx.text(), topic, yes.into()).destructive())
}

impl PageState for Study {
    type Message = Message;

    fn id() -> &'static str {
        "study"
    }

    /// The search that found it may lie on another study page.
    fn other_id(&self) -> Option<&'static str> {
        (!self.listed.as_ref()?.search.reached.is_empty()).then_some("found-game")
    }

    fn view(&self, cx: &Context) -> Page {
        view::page(cx, self)
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        if !self.can(&message) {
            return Next::Stay;
        }
        let game = self.board.game().clone();
        match message {
            Message::InGame(moves) => {
                self.show_game(cx, moves);
                self.moved(cx);
            }
            Message::Follow(path) => {
                self.show(cx, &path);
                self.moved(cx);
            }
            Message::Values(on) => {
                self.values = on;
                cx.profile.change_settings(|it| it.study_values = on);
                if self.moment.is_none() {
                    self.board.policy = Policy::studying(on);
                }
            }
            Message::Numbers(on) => cx.profile.change_settings(|it| it.move_numbers = on),
            Message::Turn(on) => cx.profile.change_settings(|it| it.turned = on),
            Message::PlayThrough => {
                let is_at_end = game.moves() == game.line() && self.moment.is_none();
                self.show(cx, if is_at_end { &[] } else { game.moves() });
                self.playing_through = true;
            }
            Message::Stop if self.playing_through => self.playing_through = false,
            Message::Stop => self.stop_review(cx),
            Message::Review => self.start_review(cx),
            Message::Claim(side) => self.claim(cx, side),
            Message::Moment(place, stage) => self.show_moment(cx, place, stage),
            Message::WriteNote => {
                let fields = vec![(NOTE_FIELD, self.board.tree().note(game.moves()).into())];
                let title = "note-form";
                return Next::Sheet(Box::new(Form { title, fields }));
            }
            Message::Promote => self.edit(cx, Edit::Promote(game.moves().into())),
            Message::AskToPrune => return ask(cx, "prune", Message::Prune),
            Message::Prune => {
                self.edit(cx, Edit::remove(self.board.tree(), game.moves()));
                self.moved(cx);
            }
            Message::Keep => self.keep(cx),
            Message::SetUp => return Next::Go(Route::Editor(game.position())),
            Message::ShowMenu => return Next::Sheet(Box::new(self.menu())),
            Message::NextGame => self.wanted_next = self.listed.clone().map(After),
            Message::Drill => return Next::Go(Route::OpeningDrill(game)),
            Message::Prepare => {
                let last = game.plies().last().map_or(Side::Dark, |it| it.side());
                let side = (self.saved.opponent.player().or(self.saved.own_side)).unwrap_or(last);
                return Next::Go(Route::Repertoire(side, game.moves().into()));
            }
            Message::FindGames => {
                return Next::Go(Route::Search(Search {
                    reached: vec![vec![game.position()]],
                    ..Search::default()
                }));
            }
            Message::PlayOn => {
                let mut from = self.on_board();
                from.dealt = from.dealt.min(self.moves_in_game(game.moves()) as u8);
                return Next::Go(Route::PlayOn(Box::new(from)));
            }
            Message::Share => {
                let tree = self.draft.map(|_| self.board.tree().clone());
                let picture = view::picture(cx, self).view(cx.text());
                let shown = Some(Box::new(OnBoard { game, picture }));
                return Next::Go(Route::Share(Box::new(self.saved.clone()), tree, shown));
            }
            Message::AskToDelete => return ask(cx, "delete", Message::Delete),
            Message::Delete => {
                // Saved after the game had gone, a review would stay behind for good.
                self.review = Reviewing::default();
                cx.delete_game(&self.saved);
                return Next::ClosePage;
            }
            Message::Other(message) => return self.update_drafts(cx, message),
        }
        Next::CloseSheet
    }

    fn set(&mut self, cx: &mut Context, key: &str, value: &str) -> Option<Next> {
        (key == NOTE_FIELD).then(|| self.write_note(cx, value))
    }

    fn queries(&self) -> Vec<Box<dyn AnyQuery>> {
        let position = self.board.game().position();
        let own_games =
            openings::is_opening(position).then(|| Box::new(OwnGamesFrom(position)) as _);
        let notes = (self.draft.is_none()).then(|| Box::new(NotesOf(self.saved.clone())) as _);
        let next = self.wanted_next.clone().map(|it| Box::new(it) as _);
        let all = [notes, self.review_query(), own_games, next];
        all.into_iter().flatten().collect()
    }

    fn after_event(&mut self, cx: &mut Context, _: bool) {
        let stored = NotesOf(self.saved.clone()).tree(cx);
        if let Some(tree) = stored.filter(|tree| tree != self.board.tree()) {
            self.board.set_tree(cx, tree);
        }
        self.take_stored_review(cx);
        let read = (self.wanted_next).take_if(|it| cx.results.fresh(it).is_some());
        if let Some((saved, listed)) = read.and_then(|it| cx.results.of(&it)?.clone()) {
            self.leaving(cx);
            *self = Self::of(cx, saved, Some(listed));
            self.moved(cx);
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) -> Next {
        match event {
            BoardEvent::Refused(error) => return variations::refusal(cx, &error),
            BoardEvent::ValuesShown | BoardEvent::Hinted => return Next::Stay,
            BoardEvent::Missed => {
                if let Some(square) = self.board.here.missed.pop() {
                    self.answer(cx, square, None);
                }
                return Next::Stay;
            }
            BoardEvent::Played(ply) => {
                if self.draft.is_none() && self.is_off_the_game() {
                    (cx.profile).edit(self.saved.family, Edit::Add(self.path().into()));
                }
                cx.announce(words::move_made(cx.text(), &ply));
            }
            BoardEvent::Undone | BoardEvent::Redone(_) | BoardEvent::Sought => {}
        }
        (self.playing_through, self.review.leads_to_moments) = (false, false);
        self.moved(cx);
        Next::Stay
    }

    /// A review waits for a position's first values, which the player is waiting for.
    fn job(&self) -> Option<(Purpose, Job)> {
        match self.moment.as_ref().map(|it| (it.before, &it.stage)) {
            Some((before, &Stage::Judging(square, serial))) => {
                Some((Purpose::Page(serial), Job::Judge(before, square)))
            }
            _ => self.review_job().filter(|_| !self.board.lacks_values()),
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer, finished: bool) {
        match answer {
            Answer::Review(review, made) => self.reviewed(cx, review, finished.then_some(made)),
            Answer::Judged(tried) => self.answer(cx, tried.played, Some(tried)),
            _ => {}
        }
    }

    fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        let has_note = !self.board.tree().note(self.path()).is_empty();
        let stay = u64::from(self.board.landing_ms(cx)) + MOVE_MS + NOTE_MS * u64::from(has_note);
        let stay = Duration::from_millis(stay * u64::from(cx.system.pauses));
        (self.playing_through).then_some((Timer::Page(self.board.revision()), stay))
    }

    fn timer_rang(&mut self, cx: &mut Context) -> Next {
        (self.board).update(cx, BoardMessage::Seek(self.path().len() + 1));
        self.playing_through = self.path() != self.board.game().line();
        self.moved(cx);
        Next::Stay
    }

    fn leaving(&mut self, cx: &mut Context) {
        self.store_unfinished_review(cx);
    }

    fn keeps_awake(&self) -> bool {
        self.playing_through
    }
}
