//! All that is not the player: the worker, the clock, the shell and the disk.

use std::{fs, time::Duration};

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};
use reversi_coach::{Hint, Review, starter_puzzles};
use reversi_engine::{Benchmark, Limits, Stop};
use reversi_rules::{Game, Position};
use serde_json::json;

use super::{Simulation, model::Model};
use crate::{
    Action,
    runtime::{transfer::TransferTask, worker::search},
    screen::CueKind,
    shared::{
        effect::{Answer, Job},
        transfer::{Outcome, Source, Transfer},
    },
    top::Event,
};

impl Simulation {
    /// Ends the search or rings the next timer, in either order.
    pub(super) fn let_work_end(&mut self) {
        let timer_first = self.rig.machine.state.next_wake().is_some() && self.rng.random_bool(0.5);
        let Some((ticket, job)) = self.rig.work.running.take_if(|_| !timer_first) else {
            return self.wait();
        };
        let mut values = |position: Position| {
            self.rig
                .engine
                .score_moves(position, Limits::depth(1), &Stop::new())
                .unwrap()
        };
        let answer = match &job {
            Job::Reply { position, .. } => {
                let square = position.moves().iter().choose(&mut self.rng).unwrap();
                self.late.insert(0, (ticket, square));
                self.late.truncate(20);
                self.early = Some(square);
                Answer::Reply(square)
            }
            Job::Benchmark => {
                static ONCE: std::sync::OnceLock<Benchmark> = std::sync::OnceLock::new();
                Answer::Benchmark(*ONCE.get_or_init(|| Benchmark::run(&Stop::new()).unwrap()))
            }
            Job::Hint(position) => {
                Answer::Hint(Hint::among(*position, &values(*position).moves).unwrap())
            }
            Job::Values(position) | Job::Deepen(position) => Answer::Values(values(*position)),
            Job::Review { game, so_far, .. } => {
                let puzzle = *starter_puzzles().choose(&mut self.rng).unwrap();
                Answer::Review(any_review(game).with_dealt(so_far.dealt), vec![puzzle])
            }
            Job::Judge(..) | Job::Habits(_) | Job::Turn { .. } | Job::Endgame { .. } => {
                let (engine, time) = (&mut self.rig.engine, Duration::ZERO);
                search(engine, job.clone(), time, 1, &Stop::new(), |_| {}).unwrap()
            }
            Job::Panic => unreachable!(),
        };
        if matches!(job, Job::Values(_) | Job::Deepen(_) | Job::Review { .. })
            && self.rng.random_bool(0.6)
        {
            self.rig.work.running = Some((ticket, job));
            self.rig.event(Event::Progress(ticket, answer));
        } else {
            self.rig.event(Event::Done(ticket, answer));
        }
        self.follow_reply();
    }

    fn wait(&mut self) {
        if let Some(wake) = self.rig.machine.state.next_wake() {
            self.pass_until(wake.max(self.rig.now.steady));
        }
    }

    /// The player thinks, for a moment or for a minute.
    pub(super) fn dawdle(&mut self) {
        let end = self.rig.now.steady + Duration::from_millis(self.rng.random_range(0..60_000));
        while self.ticking && self.rig.now.steady < end {
            self.pass_until(
                self.rig
                    .machine
                    .state
                    .next_wake()
                    .unwrap()
                    .clamp(self.rig.now.steady, end),
            );
            self.check(false);
            self.played = None;
        }
        if self.rig.machine.state.next_wake().is_none() {
            self.pass_until(end.max(self.rig.now.steady));
        }
    }

    fn pass_until(&mut self, time: Duration) {
        if self.ticking {
            self.model
                .tick((time - self.rig.now.steady).as_millis() as u32);
            self.flags += u32::from(self.model.game().gave_up.is_some());
        }
        self.rig.now.steady = time;
        let is_playing_through = self.rig.machine.state.next_wake().is_some()
            && self.screen.page().unwrap().id == "study";
        self.rig.event(Event::Wake);
        if is_playing_through {
            // A free board's draft holds its place.
            self.check_drafts(Some("board/"));
        }
        self.follow_reply();
    }

    /// A reply lands when its pause is over, which the model leaves to the app. It must be the one given.
    fn follow_reply(&mut self) {
        let same_game = self.rig.saved().id == self.model.current;
        if same_game
            && self.model.game().computer_to_move()
            && self.rig.game().moves().len() > self.model.game().moves.len()
        {
            let given = self
                .early
                .take()
                .expect("the computer moved without an answer");
            self.play(given);
        }
    }

    pub(super) fn answer_late(&mut self) {
        if let Some(&(ticket, square)) = self.late.choose(&mut self.rng) {
            self.rig.event(Event::Done(ticket, Answer::Reply(square)));
        }
    }

    pub(super) fn heal(&mut self) {
        let storage = &mut self.rig.machine.storage;
        (storage.failing_writes, storage.failing_reads) = (None, None);
        self.wait();
    }

    pub(super) fn restart(&mut self) {
        self.log("a restart");
        let unreadable = self.rng.random_bool(0.2);
        self.rig.restart_with(|storage| {
            storage.failing_reads = unreadable.then_some(reversi_store::StoreError::InUse)
        });
        (self.model, self.foreground, self.last_cue) = (self.saved.clone(), true, 0);
        self.model.killed();
        self.late.clear();
        self.drafts = self.drafts();
        let was_playing =
            self.model.game().to_move().is_some() && self.model.game().moves.len() > 10;
        if was_playing && !unreadable {
            assert_eq!(self.rig.saved().id, self.model.current);
        }
    }

    /// Does what a shell would for the newest cue, and says whether that sent an action.
    pub(super) fn answer_cue(&mut self) -> bool {
        let Some(cue) = self
            .screen
            .cues
            .last()
            .filter(|cue| cue.id > self.last_cue)
            .cloned()
        else {
            return false;
        };
        self.last_cue = cue.id;
        let action = match cue.kind {
            CueKind::SaveFile { path, .. } => {
                self.backup = Some(fs::read(path).unwrap());
                return false;
            }
            CueKind::ReadClipboard => Action::Import {
                bytes: self.any_file(),
            },
            CueKind::PickFile => {
                let path = self.rig.folder.path().join("incoming");
                fs::write(&path, self.any_file()).unwrap();
                Action::ImportFile {
                    path: path.display().to_string(),
                    name: "games.txt".into(),
                    temporary: true,
                }
            }
            _ => return false,
        };
        self.send(action);
        true
    }

    fn any_file(&mut self) -> Vec<u8> {
        match (self.rng.random_range(0..8), &self.backup) {
            (0, _) => b"f5d6a1".into(),
            (1..4, Some(backup)) => backup.clone(),
            (roll, _) => (0..=roll % 3)
                .map(|_| self.any_game().transcript() + "\n")
                .collect::<String>()
                .into(),
        }
    }

    /// One of a few, so that files overlap.
    fn any_game(&mut self) -> Game {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.rng.random_range(0..12));
        let mut game = Game::new();
        while let Some(square) = game.position().moves().iter().choose(&mut random) {
            game.play(square).unwrap();
        }
        game
    }

    pub(super) fn step_transfer(&mut self) {
        match self.rng.random_range(0..20) {
            0 => return self.restart(),
            1..8 => return self.rig.wait(),
            8..11 if self.screen.progress.is_some() => {
                return self.send(self.rig.control("cancel-transfer").action);
            }
            _ => {}
        }
        self.rig.machine.storage.failing_reads = None;
        let bytes = match self.rig.work.transfer.as_ref().unwrap() {
            TransferTask::OnStore {
                transfer: Transfer::Import { source, .. },
                ..
            } => match source {
                Source::Bytes(bytes) => bytes.clone(),
                Source::File(file) => fs::read(&file.path).unwrap(),
            },
            _ => Vec::new(),
        };
        self.asked = None;
        match self.rig.finish_transfer().unwrap() {
            Outcome::Imported(import) => {
                let (made, collection) = (&mut self.model.made, import.counts.collection);
                let shelf = match collection.map(|it| it.id) {
                    Some(id) => made
                        .collections
                        .entry(self.collection.insert(id).to_owned())
                        .or_default(),
                    None => &mut made.alone,
                };
                let records = reversi_notation::read(&bytes).unwrap();
                shelf.extend(records.iter().map(|it| it.game.transcript()));
                records.into_iter().for_each(|it| self.model.add(it.game));
            }
            Outcome::Restored(_) => {
                self.model.assert_kept_in(&self.store);
                self.model = Model::read(&self.store, self.rig.saved(), self.model.made.clone());
            }
            _ => {}
        }
    }
}

/// A complete review that takes no search.
fn any_review(game: &Game) -> Review {
    let verdicts = game.plies().map(|ply| {
        let best = ply.before.moves().iter().next().unwrap();
        json!({
            "side": ply.side(), "played": ply.square, "best": best, "played_score": 0.0,
            "best_score": if best == ply.square { 0.0 } else { 7.0 },
            "exact": false, "depth": 1, "forced": false, "line": [best],
            "punishment": ply.after.moves().iter().take(1).collect::<Vec<_>>(),
        })
    });
    serde_json::from_value(json!({ "verdicts": verdicts.collect::<Vec<_>>() })).unwrap()
}
