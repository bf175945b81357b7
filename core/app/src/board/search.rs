//! The searches and the pause that a board needs: the computer's reply, a hint, and move values.

use std::time::Duration;

use super::{Board, BoardEvent, Hint, Mover};
use crate::shared::{
    Context,
    effect::{Answer, Job, Need, Timer},
};

/// The rest between one move's last flip and the reply.
const BREATH_MS: u32 = 220;
/// The shortest pause before a reply, for when nothing is animated.
const SHORTEST_PAUSE_MS: u32 = 400;
/// The longest, which is also the time given to read that one has passed. A reply is due within 1.2 s.
const LONGEST_PAUSE_MS: u32 = 1_100;

impl Board {
    pub fn job(&self, cx: &Context) -> Option<(Need, Job)> {
        let (here, position) = (&self.here, self.game.position());
        if let Mover::Computer(level) = self.mover() {
            let reply = Job::Reply {
                position,
                level,
                seed: 0,
            };
            here.reply
                .is_none()
                .then_some((Need::Reply(here.revision), reply))
        } else if matches!(here.hint, Hint::Wanted) {
            Some((Need::Hint(here.revision), Job::Hint(position)))
        } else {
            (self.shows_values(cx) && !here.values_final && !position.is_over())
                .then_some((Need::Values(here.revision), Job::Values(position)))
        }
    }

    /// A hint searches deeper than the values did, and they could contradict it.
    pub(super) fn shows_values(&self, cx: &Context) -> bool {
        cx.settings.values
            && self.policy.answers.is_none()
            && !matches!(self.here.hint, Hint::Best(_))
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
            Answer::Reply(square) if self.timer(cx).is_some() => self.here.reply = Some(square),
            Answer::Reply(square) => return self.play(cx, square),
            Answer::Hint(best) => return Some(self.show_hint(cx, best)),
            Answer::Values(values) => {
                (self.here.values, self.here.values_final) = (Some(values), finished);
                return Some(BoardEvent::ValuesShown);
            }
            Answer::Review(..) | Answer::Failed(_) => {}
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
                    Duration::from_millis(milliseconds.into()),
                )
            })
    }

    pub fn timer_rang(&mut self, cx: &mut Context) -> Option<BoardEvent> {
        self.here.pause_over = true;
        self.play(cx, self.here.reply?)
    }
}
