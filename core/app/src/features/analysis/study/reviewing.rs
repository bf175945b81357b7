//! Reading, running and storing the game's review.

use reversi_coach::{Grade, Puzzle, Review, Verdict};
use reversi_model::Opponent;
use reversi_rules::{BySide, Game, Side};
use reversi_store::{PuzzleRecord, Store, StoreError};

use super::{
    Study,
    moment::{Place, Stage},
};
use crate::{
    shared::{
        Context,
        effect::{Job, Purpose},
        query::{AnyQuery, Query},
    },
    text::t,
};

#[derive(Default)]
pub(super) struct Reviewing {
    pub found: Option<Review>,
    /// While it runs: a number that tells this run from one that knew less, and whether it is for a beginner.
    pub run: Option<(u64, bool)>,
    /// It holds verdicts that the store does not.
    unsaved: bool,
    /// The player has done nothing since asking for it, so its moments open once it is ready.
    pub leads_to_moments: bool,
    pub puzzles_made: usize,
}

/// There are none until the job has ended.
type Puzzles = Option<Vec<Puzzle>>;

#[derive(PartialEq)]
struct ReviewOf(Game);

impl Query for ReviewOf {
    type Rows = Option<Review>;

    fn read(&self, store: &Store) -> Result<Self::Rows, StoreError> {
        let json = store.review(&self.0)?;
        let review = json.and_then(|json| serde_json::from_str::<Review>(&json).ok());
        Ok(review.filter(|review| review.fits(&self.0)))
    }
}

impl Reviewing {
    pub fn complete(&self) -> Option<&Review> {
        self.found.as_ref().filter(|review| review.is_complete())
    }

    pub fn is_ready(&self) -> bool {
        self.found.as_ref().is_some_and(Review::is_explained)
    }

    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.found.as_ref()?.graded(index)
    }
}

impl Study {
    fn run_again(&mut self, cx: &mut Context) {
        self.review.run = Some((cx.next_serial(), cx.profile.is_beginner_in(&self.saved)));
    }

    /// A game that is still being played would outgrow its review.
    pub(super) fn can_review(&self) -> bool {
        !self.saved.game.moves().is_empty() && (self.in_history || self.saved.is_finished())
    }

    pub(super) fn review_so_far(&self) -> Review {
        let blank = || Review::new(&self.saved.game).with_dealt(self.saved.dealt.into());
        self.review.found.clone().unwrap_or_else(blank)
    }

    /// The sides whose mistakes are the player's to learn from.
    pub(super) fn learners(&self) -> Vec<Side> {
        match self.saved.opponent {
            Opponent::Computer { player, .. } => vec![player],
            Opponent::Friend => Side::ALL.into(),
            Opponent::Imported => self.saved.own_side.into_iter().collect(),
        }
    }

    /// The player's side, or both if neither is.
    fn sides_studied(&self) -> Vec<Side> {
        (Some(self.learners()).filter(|it| !it.is_empty())).unwrap_or(Side::ALL.into())
    }

    /// The indexes of those sides' mistakes and blunders.
    pub(super) fn mistakes(&self) -> Vec<usize> {
        let sides = self.sides_studied();
        let is_mistake = |it: &Verdict| it.grade() >= Grade::Mistake && sides.contains(&it.side);
        let all = 0..self.saved.game.moves().len();
        (all.filter(|&index| self.review.verdict(index).is_some_and(is_mistake))).collect()
    }

    pub(super) fn start_review(&mut self, cx: &mut Context) {
        if let Some(review) = self.review.complete().filter(|it| it.is_explained()) {
            let moments = review.moments(
                &self.sides_studied(),
                cx.profile.is_beginner_in(&self.saved),
            );
            let indexes = moments.iter().map(|it| it.index).collect();
            self.show_moment(cx, Place(indexes, 0), Stage::Explained);
        } else if self.can_review() {
            self.review.leads_to_moments = true;
            self.run_again(cx);
        }
    }

    pub(super) fn stop_review(&mut self, cx: &mut Context) {
        (self.review.run, self.review.leads_to_moments) = (None, false);
        self.store_unfinished_review(cx);
    }

    /// Remembers the player's side and name, and goes through the review again for its puzzles.
    pub(super) fn claim(&mut self, cx: &mut Context, side: Option<Side>) {
        self.saved.own_side = side;
        cx.profile.annotate(&self.saved);
        let names = &self.saved.names;
        let was_theirs = [&*names.dark, &names.light].contains(&cx.profile.own_name());
        let name = side.map(|side| names[side].clone()).unwrap_or_default();
        if !name.is_empty() || was_theirs {
            cx.profile.set_own_name(name);
        }
        self.run_again(cx);
        if self.moment.is_some() {
            self.start_review(cx);
        }
    }

    pub(super) fn review_query(&self) -> Option<Box<dyn AnyQuery>> {
        let is_unread = self.review.found.is_none() && self.can_review();
        is_unread.then(|| Box::new(ReviewOf(self.saved.game.clone())) as _)
    }

    pub(super) fn take_stored_review(&mut self, cx: &mut Context) {
        if self.review.found.is_none()
            && let Some(Some(review)) = cx.results.of(&ReviewOf(self.saved.game.clone()))
        {
            let review = review.clone().with_punishments();
            self.review.found = Some(review.with_dealt(self.saved.dealt.into()));
            self.record_accuracy(cx);
            // A run that has just started knows nothing of these verdicts.
            if self.review.run.take().is_some() {
                self.start_review(cx);
            }
        }
    }

    pub(super) fn review_job(&self) -> Option<(Purpose, Job)> {
        let (run, is_beginner) = self.review.run?;
        let job = Job::Review {
            game: self.saved.game.clone(),
            so_far: self.review_so_far(),
            learners: self.learners(),
            is_beginner,
        };
        Some((Purpose::Page(run), job))
    }

    /// Takes what the job has found.
    pub(super) fn reviewed(&mut self, cx: &mut Context, review: Review, puzzles: Puzzles) {
        self.review.unsaved = puzzles.is_none();
        let review = self.review.found.insert(review);
        let Some(puzzles) = puzzles else {
            return;
        };
        cx.profile.save_review(&self.saved.game, review);
        (self.review.run, self.review.puzzles_made) = (None, puzzles.len());
        for puzzle in puzzles {
            cx.profile.add_puzzle(PuzzleRecord {
                position: puzzle.position,
                answers: puzzle.answers,
                step: 0,
                due: Some(cx.system.now.wall),
            });
        }
        self.record_accuracy(cx);
        cx.announce(t!(cx.text(), "spoken-reviewed"));
        if std::mem::take(&mut self.review.leads_to_moments) && self.review.is_ready() {
            self.start_review(cx);
        }
    }

    pub(super) fn store_unfinished_review(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.review.unsaved) {
            let mut review = self.review_so_far();
            // Puzzles are drawn after the last verdict. Storing one short lets a later run draw them.
            if review.is_complete() {
                review.verdicts[0] = None;
            }
            cx.profile.save_review(&self.saved.game, &review);
        }
    }

    /// Puts a complete review's accuracies on the game, for its row in the library.
    fn record_accuracy(&mut self, cx: &mut Context) {
        let review = self.review.complete();
        let found = BySide::from_fn(|side| Some((review?.accuracy(side)? * 10.0).round() as u16));
        if review.is_some() && found != self.saved.accuracy {
            self.saved.accuracy = found;
            cx.profile.annotate(&self.saved);
        }
    }
}
