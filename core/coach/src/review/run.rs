//! Spends a review's time: which move is judged when, and on which thread.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use reversi_engine::{Engine, Stop};
use reversi_rules::{Game, Ply};

use super::{
    Review, Verdict,
    scorer::{SOLVES_FROM, Scorer},
};

/// The clock ends a search only on a device too slow to finish within this. Testing the reasons is
/// not counted.
const TIME: Duration = Duration::from_secs(9);
/// What each move gets even after the deadline, which a suspended process wakes up beyond.
const LEAST_TIME: Duration = Duration::from_millis(15);
/// A run of moves shares a table, and so a thread. These are the most empty squares in each run but
/// the last. They are fixed, so that a review is the same on any number of threads.
const RUNS: [u8; 3] = [28, 35, 42];
/// The reasons' searches are short, and each starts afresh.
const REASONS_MEGABYTES: usize = 1;
/// The most that one move may take, in equal shares of the time that is left.
const MIDGAME_SHARES: u32 = 2;
const ENDGAME_SHARES: u32 = 8;

/// Judges the moves that `so_far` lacks, from the last to the first, reporting after each.
/// A verdict that lacks only its reasons keeps its scores.
///
/// The last moves are the quickest, so results start at once. Raising `stop` returns what is done,
/// which a later call resumes. A review that does not [fit](Review::fits) the game starts afresh.
/// Up to four threads are used, and `on_progress` is called on the caller's thread.
pub fn review_game(
    game: &Game,
    so_far: Review,
    threads: usize,
    stop: &Stop,
    mut on_progress: impl FnMut(&Review),
) -> Review {
    let mut review = if so_far.fits(game) {
        so_far.with_punishments()
    } else {
        Review::new(game)
    };
    let threads = threads.clamp(1, RUNS.len() + 1);
    let queue = &Queue::new(game, &review, threads);
    thread::scope(|scope| {
        let (sender, verdicts) = mpsc::channel();
        let helpers = if threads > 1 { threads } else { 0 };
        for sender in std::iter::repeat_n(sender, helpers) {
            // If the system refuses a thread, the others do its share.
            let _refused = thread::Builder::new().spawn_scoped(scope, move || {
                queue.work(stop, |index, verdict| drop(sender.send((index, verdict))));
            });
        }
        let mut record = |index: usize, verdict| {
            review.verdicts[index] = Some(verdict);
            on_progress(&review);
        };
        for (index, verdict) in verdicts {
            record(index, verdict);
        }
        // With no helper, wanted or granted, the moves are still in the queue.
        queue.work(stop, record);
    });
    review
}

/// A move of the game, and what is to be done about it.
struct Task {
    index: usize,
    ply: Ply,
    stored: Option<Verdict>,
    /// A move that has its scores is searched again if an earlier one in its run lacks them, since
    /// that search must find the same table as in a review that was never interrupted.
    is_searched: bool,
}

/// The runs that are still to be judged, each from its last move to its first.
struct Queue {
    runs: Vec<Vec<Task>>,
    runs_taken: AtomicUsize,
    searches_left: AtomicUsize,
    threads: usize,
    deadline: Instant,
}

impl Queue {
    fn new(game: &Game, review: &Review, threads: usize) -> Self {
        let mut runs: Vec<Vec<Task>> = (0..=RUNS.len()).map(|_| Vec::new()).collect();
        for (index, ply) in game.plies().enumerate() {
            let run = &mut runs[RUNS.partition_point(|&most| most < ply.before.empty().len())];
            let stored = review.verdicts[index].clone();
            let is_searched = stored.is_none() || run.last().is_some_and(|task| task.is_searched);
            run.push(Task {
                index,
                ply,
                stored,
                is_searched,
            });
        }
        runs.iter_mut().for_each(|run| run.reverse());
        let searches = runs.iter().flatten().filter(|task| task.is_searched);
        Self {
            searches_left: searches.count().into(),
            runs,
            runs_taken: AtomicUsize::new(0),
            threads,
            deadline: Instant::now() + TIME,
        }
    }

    /// Does one thread's share, and reports each new verdict with its index. `None` if it is stopped.
    fn work(&self, stop: &Stop, mut report: impl FnMut(usize, Verdict)) -> Option<()> {
        let mut scorer = Scorer::new();
        let mut engine = Engine::new().with_table_megabytes(REASONS_MEGABYTES);
        let mut deadline = self.deadline;
        while let Some(run) = self
            .runs
            .get(self.runs_taken.fetch_add(1, Ordering::Relaxed))
        {
            scorer.forget();
            for (done, task) in run.iter().enumerate() {
                let (position, mut verdict) = (task.ply.before, task.stored.clone());
                if task.is_searched {
                    let time = self.time_for(&run[done..], deadline);
                    verdict = verdict.or(scorer.score(position, task.ply.square, time, stop));
                }
                let verdict = verdict?;
                if verdict.findings.is_none() {
                    let scored = Instant::now();
                    report(task.index, verdict.explained(&mut engine, position, stop)?);
                    deadline += scored.elapsed();
                }
            }
        }
        Some(())
    }

    /// The time for the first of the tasks that are left in a run.
    fn time_for(&self, run: &[Task], deadline: Instant) -> Duration {
        let shares = match run[0].ply.before.empty().len() {
            ..=SOLVES_FROM => ENDGAME_SHARES,
            _ => MIDGAME_SHARES,
        };
        let in_all = self.searches_left.fetch_sub(1, Ordering::Relaxed) - 1;
        let in_run = run[1..].iter().filter(|task| task.is_searched).count();
        let later = in_run.max(in_all / self.threads) as u32;
        let left = deadline.saturating_duration_since(Instant::now());
        LEAST_TIME.max(left * shares / (later + shares))
    }
}
