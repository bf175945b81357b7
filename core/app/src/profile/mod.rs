//! All that the app remembers of its player, but for the history of games.
//!
//! Pages read the profile's fields, and change them only through its methods. Each method notes what
//! the store must do, and those changes are saved together before the next screen is shown.

mod choices;
mod codec;
mod course;
mod drafts;
mod drills;
mod players;
mod puzzles;
pub(crate) mod rating;
mod repertoire;
mod settings;
mod streak;
mod terms;

use std::ops::Deref;

use jiff::civil::Date;
use reversi_coach::{Repertoire, Review};
use reversi_model::{Edit, GameId, Opponent, Player, PlayerId, SavedGame};
use reversi_rating::Experience;
use reversi_rules::Game;
use reversi_store::{Change, PuzzleRecord, Statistics};

pub(crate) use self::{
    choices::{Choices, Pick, RATINGS, Rival, UNNAMED},
    codec::{StoredProfile, remembered_player, with_dealt},
    course::Course,
    drafts::{Diagram, Draft, DraftId, Drafts, FreeBoard, ScoreSheet},
    drills::{Drills, EMPTIES, MissedMove},
    players::{ANIMALS, animal_of, tidy_name},
    puzzles::{PuzzleRating, Rated, due_puzzles, is_due},
    rating::Ratings,
    settings::{BoardTheme, Settings, ShareForm, Speed},
    streak::{SolvedDays, day_of},
    terms::{ClockKind, INCREMENTS, MINUTES, StartKind, Terms},
};
use crate::system::System;

pub(crate) struct Profile {
    facts: Facts,
    /// Those that the store may not have yet, each with its game's family.
    edits: Vec<(GameId, Edit)>,
    changes: Vec<Change>,
}

/// What a [`Profile`] knows.
pub(crate) struct Facts {
    pub settings: Settings,
    /// Everybody who plays on this phone.
    pub players: Vec<Player>,
    /// Whose the rest is. That is not known until the store has been read.
    player: Option<PlayerId>,
    /// The game on the board. The very first is stored only once it has a move.
    pub current: SavedGame,
    /// The games in progress, the last played first.
    pub open_games: Vec<SavedGame>,
    pub statistics: Statistics,
    pub ratings: Ratings,
    pub course: Course,
    pub days: SolvedDays,
    /// Those from the player's own games, and those that were missed.
    pub puzzles: Vec<PuzzleRecord>,
    pub puzzle_rating: PuzzleRating,
    pub drills: Drills,
    pub repertoire: Repertoire,
    pub score_sheets: Drafts<ScoreSheet>,
    pub free_boards: Drafts<FreeBoard>,
    pub diagrams: Drafts<Diagram>,
    /// The rating is not the one that format 2 showed, and the player has yet to be told.
    is_rating_news: bool,
    /// What they go by in imported games. The first player's is a setting, as in format 2.
    later_players_name: String,
}

impl Deref for Profile {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.facts
    }
}

impl Profile {
    pub fn new(current: SavedGame) -> Self {
        Self {
            facts: codec::decode(StoredProfile::default(), Settings::default(), current),
            edits: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Takes what the store holds. Settings that it lacks, as after a repair, stay as they are.
    pub fn reload(&mut self, stored: StoredProfile) {
        self.facts = codec::decode(stored, self.settings.clone(), self.current.clone());
    }

    /// The store has taken every change so far.
    pub fn saved(&mut self) {
        self.edits.clear();
    }

    /// Says, once, that the rating has been put right.
    pub fn take_rating_news(&mut self) -> bool {
        let is_news = std::mem::take(&mut self.facts.is_rating_news);
        self.changes.extend(is_news.then(codec::rating_news_told));
        is_news
    }

    /// What the store must do to catch up.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Saves again what a repair may have lost.
    pub fn save_again(&mut self) {
        self.changes.extend(codec::settings(&self.settings, None));
        let player = self.player.filter(|_| !self.is_first_player());
        self.changes.extend(player.map(codec::remembered_player));
        self.play(self.current.clone());
    }

    /// Whether a game is reviewed as a beginner's: by the rating from games, or without one by that
    /// from puzzles. That starts low, and says nothing of somebody who brings games from elsewhere.
    pub fn is_beginner_in(&self, game: &SavedGame) -> bool {
        match self.ratings.current() {
            Some(rated) => rated.rating < puzzles::BEGINNER_BELOW,
            None => game.opponent != Opponent::Imported && self.puzzle_rating.is_beginner(),
        }
    }

    /// The daily puzzles, and any other that has been solved without a miss.
    pub fn puzzles_solved(&self) -> usize {
        let returned = self.puzzles.iter().filter(|it| it.step > 0).count();
        self.days.days.len() + self.puzzle_rating.counts().0 + returned
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.facts.settings);
        self.changes
            .extend(codec::settings(&self.settings, Some(&before)));
    }

    /// Changes the setting with this stored key, if the value suits it.
    pub fn set_by_key(&mut self, key: &str, value: &str) {
        self.change_settings(|settings| codec::set_field(settings, key, value));
    }

    /// Makes this the game on the board, as it now stands.
    pub fn play(&mut self, game: SavedGame) {
        let open = &mut self.facts.open_games;
        open.retain(|other| other.id != game.id);
        if game.is_in_progress() {
            open.insert(0, game.clone());
        }
        self.facts.current = game.clone();
        self.changes.push(Change::SaveOpenGame(Box::new(game)));
    }

    /// Puts a game into the history, and its result into the statistics and the rating.
    pub fn finish(&mut self, game: &SavedGame, now: i64) {
        self.facts.statistics.add(game);
        self.changes
            .push(Change::FinishGame(Box::new(game.clone())));
        if let Some(player) = game.opponent.player() {
            let half_points = game.winner().map_or(1, |side| 2 * u8::from(side == player));
            self.rate(game, half_points, now);
        }
    }

    /// Deletes a game in progress, which loses it if it is rated.
    pub fn abandon(&mut self, id: GameId, now: i64) {
        let open = &mut self.facts.open_games;
        let Some(game) = open.extract_if(.., |game| game.id == id).next() else {
            return;
        };
        self.changes.push(Change::DeleteOpenGame(id));
        self.rate(&game, 0, now);
    }

    fn rate(&mut self, game: &SavedGame, half_points: u8, now: i64) {
        let fact = self.facts.ratings.count(game, half_points, now);
        self.changes.extend(fact.map(Change::AddRating));
    }

    /// Gives a newcomer a rating, or starts one afresh, under an id that no game has.
    pub fn start_rating(&mut self, experience: Experience, id: GameId, now: i64) {
        let fact = self.facts.ratings.start(experience, id, now);
        self.changes.push(Change::AddRating(fact));
    }

    /// Saves a game's accuracies, and which side was the player's.
    pub fn annotate(&mut self, game: &SavedGame) {
        self.changes.push(Change::Annotate(Box::new(game.clone())));
    }

    pub fn save_review(&mut self, game: &Game, review: &Review) {
        self.changes.push(codec::review(game, review));
    }

    /// Changes a game's notes or variations.
    pub fn edit(&mut self, family: GameId, edit: Edit) {
        let current = &self.current;
        if current.family == family && !current.is_in_progress() && !current.is_finished() {
            // The store keeps an untouched game only for its notes, so the two must arrive together.
            self.play(current.clone());
        }
        self.edits.push((family, edit.clone()));
        self.changes.push(Change::Edit { family, edit });
    }

    pub fn unsaved_edits(&self, family: GameId) -> impl Iterator<Item = &Edit> {
        let edits = self.edits.iter();
        edits.filter_map(move |(of, edit)| (*of == family).then_some(edit))
    }

    pub fn finish_lesson(&mut self, id: &str) {
        if self.facts.course.finished.insert(id.into()) {
            self.changes.push(codec::finished_lesson(id));
        }
    }

    /// Notes the step at which a lesson is to open next time.
    pub fn leave_lesson_at(&mut self, id: &str, step: usize) {
        if self.course.step(id) != step {
            self.facts.course.steps.insert(id.into(), step);
            self.changes.push(codec::lesson_step(id, step));
        }
    }

    /// Notes that the puzzle of `date` has been solved, and says whether that is news.
    pub fn solve_day(&mut self, date: Date, system: &System) -> bool {
        let solved = self.facts.days.add(date, system);
        self.changes
            .extend(solved.iter().flat_map(|it| codec::solved_day(date, it)));
        solved.is_some()
    }

    /// Adds a puzzle, unless its position is there.
    pub fn add_puzzle(&mut self, puzzle: PuzzleRecord) {
        if self.puzzles.iter().all(|it| it.position != puzzle.position) {
            self.facts.puzzles.push(puzzle);
            self.changes.push(Change::AddPuzzle(puzzle));
        }
    }

    pub fn reschedule_puzzle(&mut self, puzzle: PuzzleRecord) {
        let all = &mut self.facts.puzzles;
        match all.iter_mut().find(|it| it.position == puzzle.position) {
            Some(old) => *old = puzzle,
            None => all.push(puzzle),
        }
        self.changes.push(Change::UpdatePuzzle(puzzle));
    }

    /// Rates a try at a puzzle if it is the first, and gives the change in points.
    pub fn try_puzzle(&mut self, puzzle: &impl Rated, solved: bool) -> Option<i32> {
        let before = self.puzzle_rating.points();
        let first = self.facts.puzzle_rating.rate(puzzle, solved)?;
        self.changes
            .push(codec::first_try(puzzle.position(), &first));
        Some(self.puzzle_rating.points() - before)
    }

    pub fn schedule_missed_move(&mut self, missed: MissedMove) {
        self.changes.push(codec::missed_move(&missed));
        let all = &mut self.facts.drills.missed;
        all.retain(|it| (&it.played, &it.ahead) != (&missed.played, &missed.ahead));
        all.push(missed);
    }

    /// Notes that an opening has been drilled without a miss, and says whether that is news.
    pub fn learn_opening(&mut self, opening: &Game) -> bool {
        let is_new = self.facts.drills.learnt.insert(opening.transcript());
        self.changes
            .extend(is_new.then(|| codec::learnt_opening(opening)));
        is_new
    }

    pub fn choose_drill_empties(&mut self, empties: u8) {
        self.facts.drills.empties = empties;
        self.changes.push(codec::drill_empties(empties));
    }

    /// Saves a draft as it now is, or with `None` is finished with it.
    pub fn keep_draft<T: Draft>(&mut self, id: DraftId, draft: Option<T>, now: i64) {
        let drafts = T::among(&mut self.facts);
        if drafts.get(id) != draft.as_ref() {
            let after_others = drafts.0.values().map(|it| it.changed.saturating_add(1));
            let changed = after_others.fold(now, i64::max);
            let dated = drafts::Dated { changed, draft };
            self.changes.push(codec::draft(id, &dated));
            drafts.0.insert(id, dated);
        }
    }
}
