//! Stepping through a game, and reviewing it.

mod moment;
mod view;

use reversi_coach::{Puzzle, Review, Verdict};
use reversi_rules::{Ply, Side};
use reversi_store::{Change, Opponent, PuzzleRecord, StoredGame};

use crate::{
    Action,
    board::{Board, BoardEvent, Mover, Policy},
    navigation::{Consent, Next, PageState, Question},
    screen::Page,
    shared::{
        Context,
        effect::{Answer, Job, Loaded, Need, Query},
    },
    text::t,
};

/// A game being stepped through, with its review if one was asked for.
pub(crate) struct Replay {
    /// The game with all its moves played.
    stored: StoredGame,
    board: Board,
    review: Option<Review>,
    /// Whether the review is to be computed further.
    reviewing: bool,
    /// Tells this run of the review from one of another game, or from one that knew less.
    run: u64,
    /// The review holds verdicts that the store does not.
    unsaved: bool,
    /// Whether this is the history's copy of the game, which can be deleted.
    listed: bool,
}

impl Replay {
    /// Opens a game of the history at its last move.
    pub fn listed(cx: &mut Context, stored: StoredGame) -> Self {
        let policy = Policy {
            seeks: true,
            ..Policy::new(Mover::Nobody, Mover::Nobody)
        };
        Self {
            board: Board::of(cx, &stored, policy),
            stored,
            review: None,
            reviewing: false,
            run: cx.next_serial(),
            unsaved: false,
            listed: true,
        }
    }

    /// Opens the game just played, and starts its review.
    pub fn reviewing(cx: &mut Context, stored: StoredGame) -> Self {
        let mut replay = Self {
            listed: false,
            ..Self::listed(cx, stored)
        };
        replay.reviewing = replay.can_review();
        replay
    }

    fn can_review(&self) -> bool {
        !self.stored.record.game.moves().is_empty()
            && !self.review.as_ref().is_some_and(Review::is_complete)
    }

    fn dealt(&self) -> usize {
        self.stored.details.dealt.into()
    }

    fn blank_review(&self) -> Review {
        Review::new(&self.stored.record.game).with_dealt(self.dealt())
    }

    /// The move that led to the position shown, with its verdict if it was chosen and has been judged.
    fn judged(&self) -> Option<(Ply, &Verdict)> {
        let (index, ply) = self.board.game().plies().enumerate().last()?;
        Some((ply, self.review.as_ref()?.graded(index)?))
    }

    fn storing(&mut self, review: &Review) -> Option<Change> {
        self.unsaved = false;
        Some(Change::SaveReview {
            game: self.stored.record.game.clone(),
            json: serde_json::to_string(review).ok()?,
        })
    }

    fn reviewed(&mut self, cx: &mut Context, review: Review, puzzles: &[Puzzle]) {
        let (stored, due) = (self.storing(&review), Some(cx.system.now.wall));
        (self.review, self.reviewing) = (Some(review), false);
        let puzzles = puzzles.iter().map(|puzzle| {
            Change::AddPuzzle(PuzzleRecord {
                position: puzzle.position,
                answers: puzzle.answers,
                step: 0,
                due,
            })
        });
        cx.save(stored.into_iter().chain(puzzles));
        cx.announce(t!(cx.text(), "spoken-reviewed"));
    }
}

impl PageState for Replay {
    fn id(&self) -> &'static str {
        "review"
    }

    fn view(&self, cx: &Context) -> Page {
        view::page(cx, self)
    }

    fn act(&mut self, cx: &mut Context, action: &Action) -> Option<Next> {
        match action {
            Action::Review => self.reviewing = self.can_review(),
            Action::StopReview => {
                self.reviewing = false;
                self.leaving(cx);
            }
            Action::PlayOn => {
                let mut from = self.stored.clone();
                self.board.store_in(&mut from);
                return Some(Next::PlayOn(Box::new(from)));
            }
            Action::Share => return Some(Next::Share(Box::new(self.stored.clone()))),
            Action::DeleteGame if self.listed => {
                let consent = Consent::SaveAndClose(Change::DeleteGame(self.stored.record.id));
                return Some(Next::Ask(Question::ask(cx.text(), "delete", consent)));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn queries(&self) -> Vec<Query> {
        let unread = self
            .review
            .is_none()
            .then(|| Query::Review(self.stored.record.game.clone()));
        unread.into_iter().collect()
    }

    fn loaded(&mut self, cx: &mut Context, loaded: &Loaded) {
        if let Loaded::Review(Some(json)) = loaded
            && let Ok(review) = serde_json::from_str::<Review>(json)
            && review.fits(&self.stored.record.game)
        {
            self.reviewing &= !review.is_complete();
            self.review = Some(review.with_dealt(self.dealt()));
            // A review that has just started knows nothing of these verdicts, so it starts again from them.
            self.run = cx.next_serial();
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn board_changed(&mut self, cx: &mut Context, event: BoardEvent) {
        if matches!(event, BoardEvent::Sought) {
            let (status, detail) = moment::describe(cx.text(), self);
            cx.announce(format!("{status}\n{detail}"));
        }
    }

    fn job(&self) -> Option<(Need, Job)> {
        self.reviewing.then(|| {
            let record = &self.stored.record;
            // Nothing says which side of an imported game was the player's, so it gives no puzzles.
            let learners = match record.opponent {
                Opponent::Computer { player, .. } => vec![player],
                Opponent::Friend => Side::ALL.into(),
                Opponent::Imported => Vec::new(),
            };
            let so_far = self.review.clone().unwrap_or_else(|| self.blank_review());
            (
                Need::Page(self.run),
                Job::Review {
                    game: record.game.clone(),
                    so_far,
                    learners,
                },
            )
        })
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer, finished: bool) {
        match answer {
            Answer::Review(review, puzzles) if finished => self.reviewed(cx, review, &puzzles),
            Answer::Review(review, _) => (self.review, self.unsaved) = (Some(review), true),
            _ => {}
        }
    }

    fn leaving(&mut self, cx: &mut Context) {
        let Some(mut review) = self.review.clone().filter(|_| self.unsaved) else {
            return;
        };
        // Puzzles are drawn after the last verdict. Storing one short lets a later run draw them.
        if review.is_complete() {
            review
                .verdicts
                .iter_mut()
                .take(1)
                .for_each(|first| *first = None);
        }
        cx.save(self.storing(&review));
    }
}
