//! The searches and the pause that a board needs: the computer's reply, a hint, and move values.

use std::time::Duration;

use rand::RngExt;

use super::{Board, BoardEvent, Hint, Mover, Values};
use crate::shared::{
    Context,
    effect::{Answer, Job, Purpose, Timer},
};

/// The rest between one move's last flip and the reply.
const BREATH_MS: u32 = 220;
/// The shortest pause before a reply, for when nothing is animated.
const SHORTEST_PAUSE_MS: u32 = 400;
/// The longest, which is also the time given to read that one has passed. A reply is due within 1.2 s.
const LONGEST_PAUSE_MS: u32 = 1_100;

impl Board {
    pub fn job(&self, cx: &Context) -> Option<(Purpose, Job)> {
        let (here, position) = (&self.here, self.game.position());
        if let Mover::Computer(computer) = self.mover() {
            let reply = Job::Reply {
                position,
                computer,
                longest: self.policy.longest_reply,
                seed: 0,
            };
            here.reply
                .is_none()
                .then_some((Purpose::Reply(here.revision), reply))
        } else if self.shows_values(cx) {
            let job = if self.policy.values == Values::Deepening {
                Job::Deepen
            } else {
                Job::Values
            };
            (!here.values_final && !position.is_over())
                .then(|| (Purpose::Values(here.revision), job(position)))
        } else {
            matches!(here.hint, Hint::Wanted)
                .then_some((Purpose::Hint(here.revision), Job::Hint(position)))
        }
    }

    pub(super) fn shows_values(&self, cx: &Context) -> bool {
        match self.policy.values {
            Values::Never => false,
            Values::AsSetUp => cx.profile.settings.values,
            Values::Brief | Values::Deepening => true,
        }
    }

    /// Whether it is to show deepening values, and has none yet.
    pub fn lacks_values(&self) -> bool {
        self.policy.values == Values::Deepening
            && self.values().is_none()
            && self.game.to_move().is_some()
    }

    /// While values are on show, a hint is the best of them: a search of its own could contradict them.
    pub(super) fn settled_best(&self, cx: &Context) -> Option<reversi_coach::Hint> {
        let values = self
            .values()
            .filter(|_| self.here.values_final && self.shows_values(cx));
        reversi_coach::Hint::among(self.game.position(), &values?.moves)
    }

    /// Whether the player is waiting for a reply or a hint.
    pub fn is_awaiting(&self) -> bool {
        matches!(self.mover(), Mover::Computer(_)) || matches!(self.here.hint, Hint::Wanted)
    }

    /// Takes what its job has found so far, or at last.
    pub fn answered(
        &mut self,
        cx: &mut Context,
        answer: Answer,
        finished: bool,
    ) -> Option<BoardEvent> {
        match answer {
            Answer::Reply(searched) => {
                let usual = self.openings.as_ref();
                let usual = usual.and_then(|it| it.reply(self.game.position(), cx.rng.random()));
                let square = usual.unwrap_or(searched);
                if self.timer(cx).is_none() {
                    return self.play(cx, square);
                }
                self.here.reply = Some(square);
            }
            Answer::Hint(best) => return Some(self.show_hint(cx, best)),
            Answer::Values(values) => {
                // A search that was interrupted starts again, from less than is on show.
                if self.values().is_none_or(|shown| {
                    values.exact || (!shown.exact && values.depth >= shown.depth)
                }) {
                    self.here.values = Some(values);
                }
                self.here.values_final = finished;
                if let (Hint::Wanted, Some(best)) = (&self.here.hint, self.settled_best(cx)) {
                    return Some(self.show_hint(cx, best));
                }
                return Some(BoardEvent::ValuesShown);
            }
            Answer::Review(..)
            | Answer::Benchmark(_)
            | Answer::Judged(_)
            | Answer::Turn(_)
            | Answer::Habits(_)
            | Answer::Endgame(..)
            | Answer::Failed(_) => {}
        }
        None
    }

    /// The pause that lets the player see their own move land.
    pub fn timer(&self, cx: &Context) -> Option<(Timer, Duration)> {
        let milliseconds = match self.game.passed() {
            Some(_) => LONGEST_PAUSE_MS,
            None => (self.landing_ms(cx) + BREATH_MS).clamp(SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS),
        };
        (cx.system.pauses && matches!(self.mover(), Mover::Computer(_)) && !self.here.pause_over)
            .then(|| {
                (
                    Timer::Reply(self.here.revision),
                    Duration::from_millis(milliseconds.into())
                        .min(self.policy.longest_reply.unwrap_or(Duration::MAX)),
                )
            })
    }

    pub fn timer_rang(&mut self, cx: &mut Context) -> Option<BoardEvent> {
        self.here.pause_over = true;
        self.play(cx, self.here.reply?)
    }
}
