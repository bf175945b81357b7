use crate::screen::{Cue, CueKind};

/// A shell that falls further behind than this misses the oldest cues, which are stale by then.
const CUES_KEPT: usize = 12;

/// The latest cues, numbered so that each fires once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cues(Vec<Cue>);

impl Cues {
    pub fn push(&mut self, kind: CueKind) {
        let id = self.0.last().map_or(1, |cue| cue.id + 1);
        if self.0.len() == CUES_KEPT {
            self.0.remove(0);
        }
        self.0.push(Cue { id, kind });
    }

    pub fn latest(&self) -> &[Cue] {
        &self.0
    }
}
