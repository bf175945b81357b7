//! Changing the repertoire, and moving its moves along the puzzles' schedule.

use reversi_coach::{Choice, Due, Repertoire, schedule};
use reversi_rules::Side;

use super::{Profile, codec, is_due};

impl Profile {
    pub fn due_moves(&self, side: Side, now: i64) -> usize {
        let scheduled = self.repertoire.all(side).filter_map(|(_, due)| due);
        scheduled
            .filter(|it| is_due(it.step, Some(it.at), now))
            .count()
    }

    /// Adds moves of one colour, due at once, unless they are too many. It says whether it did.
    pub fn add_moves(&mut self, side: Side, moves: &[Choice], now: i64) -> bool {
        let fits = self.repertoire.all(side).count() + moves.len() <= Repertoire::MOST_MOVES;
        for &choice in moves.iter().filter(|_| fits) {
            if self.repertoire.get(choice).is_none() {
                self.put_move(choice, Some(Due { step: 0, at: now }));
            }
        }
        fits
    }

    /// Removes a move, and those that only it leads to.
    pub fn remove_move(&mut self, choice: Choice) {
        for choice in self.repertoire.removal(choice) {
            self.facts.repertoire.remove(choice);
            self.changes.push(codec::removed_move(choice));
        }
    }

    /// A miss always counts. Finding a move counts only when it is due.
    pub fn drilled_move(&mut self, choice: Choice, is_found: bool, now: i64) {
        let Some(before) = self.repertoire.get(choice) else {
            return;
        };
        if !is_found || before.is_some_and(|it| is_due(it.step, Some(it.at), now)) {
            self.put_move(
                choice,
                schedule(before.map_or(0, |it| it.step), is_found, now),
            );
        }
    }

    fn put_move(&mut self, choice: Choice, due: Option<Due>) {
        self.facts.repertoire.put(choice, due);
        self.changes.push(codec::prepared_move(choice, due));
    }
}
