//! The thread that searches and transfers. It owns the engine, does one thing at a time, and sleeps
//! in between.

use std::{
    any::Any,
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use reversi_coach::{
    Aim, Target, Turn, endgame_to_win, hint, puzzles_from, review_game, with_book,
};
use reversi_engine::{Analysis, Benchmark, Engine, Limits, Stop};
use reversi_model::Computer;
use reversi_rating::{Strength, choose_move};
use reversi_rules::Position;

use super::{event_loop::Message, machine::Work, transfer::TransferTask};
use crate::{
    shared::{
        effect::{Answer, Cause, Failure, Job, Ticket},
        transfer::Outcome,
    },
    top::Event,
};

/// The search recurses once for each move ahead, and phones give a thread little stack by default.
const STACK_BYTES: usize = 4 << 20;

/// The first move values come from a search this small, and a deeper one replaces them.
const FIRST_VALUES: Limits = Limits::nodes(50_000);

/// The study page's values rest after this many times a hint's thinking time: half a minute on a phone.
const DEEPENING_THINKS: u32 = 30;
/// Each search is this many times larger than the last, from whose table it starts.
const DEEPENING_STEP: u64 = 3;

enum Order {
    Search(Ticket, Job, usize, Stop),
    Transfer(TransferTask, Stop),
}

pub(super) struct Worker {
    orders: Option<Sender<Order>>,
    search_stop: Stop,
    transfer_stop: Stop,
    handle: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn spawn(inbox: Sender<Message>, think_time: Duration) -> io::Result<Self> {
        let (orders, queue) = mpsc::channel();
        let handle = thread::Builder::new()
            .name("reversi-search".into())
            .stack_size(STACK_BYTES)
            .spawn(move || serve(&queue, &inbox, think_time))?;
        Ok(Self {
            orders: Some(orders),
            search_stop: Stop::new(),
            transfer_stop: Stop::new(),
            handle: Some(handle),
        })
    }

    fn order(&self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
    }
}

impl Work for Worker {
    fn start(&mut self, ticket: Ticket, job: Job, threads: usize) {
        std::mem::take(&mut self.search_stop).stop();
        self.order(Order::Search(
            ticket,
            job,
            threads,
            self.search_stop.clone(),
        ));
    }

    fn cancel(&mut self) {
        self.search_stop.stop();
    }

    fn start_transfer(&mut self, task: TransferTask) {
        self.transfer_stop = Stop::new();
        self.order(Order::Transfer(task, self.transfer_stop.clone()));
    }

    fn cancel_transfer(&mut self) {
        self.transfer_stop.stop();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        self.orders = None;
        if let Some(handle) = self.handle.take() {
            let _ = handle.join();
        }
    }
}

fn serve(queue: &Receiver<Order>, inbox: &Sender<Message>, think_time: Duration) {
    let mut engine = Engine::new();
    let post = |event: Event| drop(inbox.send(Message::Event(Box::new(event))));
    for order in queue {
        match order {
            Order::Search(.., stop) if stop.is_stopped() => {}
            Order::Search(ticket, job, threads, stop) => {
                let attempt = catch_unwind(AssertUnwindSafe(|| {
                    search(&mut engine, job, think_time, threads, &stop, |so_far| {
                        post(Event::Progress(ticket, so_far))
                    })
                }));
                let answer = attempt.unwrap_or_else(|panic| {
                    engine = Engine::new();
                    Some(Answer::Failed(panic_text(&*panic)))
                });
                if !stop.is_stopped() {
                    let failed = || Answer::Failed("the search found no move".into());
                    post(Event::Done(ticket, answer.unwrap_or_else(failed)));
                }
            }
            Order::Transfer(task, stop) => {
                let kind = task.kind();
                let attempt = catch_unwind(AssertUnwindSafe(|| {
                    task.run(&stop, |fraction| post(Event::Transferring(fraction)))
                }));
                post(Event::Transferred(attempt.unwrap_or_else(|panic| {
                    Outcome::Failed(
                        kind,
                        Failure {
                            cause: Cause::Other,
                            detail: panic_text(&*panic),
                        },
                    )
                })));
            }
        }
    }
}

/// Does one job, reporting what it has found on the way. There is no answer if it is stopped.
pub(crate) fn search(
    engine: &mut Engine,
    job: Job,
    think_time: Duration,
    threads: usize,
    stop: &Stop,
    mut on_progress: impl FnMut(Answer),
) -> Option<Answer> {
    engine.set_threads(threads);
    // A puzzle or a second try must get the same answer whatever came before it.
    engine.set_remembers(matches!(
        job,
        Job::Reply { .. } | Job::Hint(_) | Job::Values(_) | Job::Deepen(_)
    ));
    Some(match job {
        Job::Reply {
            position,
            computer: Computer::Rating(rating),
            seed,
            ..
        } => {
            let strength = Strength::nearest(rating.into());
            Answer::Reply(choose_move(engine, &position, strength, seed, stop)?)
        }
        Job::Reply {
            position,
            computer: Computer::Level(level),
            longest,
            seed,
        } => {
            let time = longest.map_or(think_time, |longest| longest.min(think_time));
            Answer::Reply(engine.choose(position, level, seed, time, stop)?)
        }
        Job::Benchmark => {
            // Like a review, it has an engine of its own.
            *engine = Engine::new();
            Answer::Benchmark(Benchmark::run(stop)?)
        }
        Job::Hint(position) => {
            Answer::Hint(hint(engine, position, Limits::time(think_time), stop)?)
        }
        Job::Values(position) => {
            on_progress(Answer::Values(values(
                engine,
                position,
                FIRST_VALUES,
                stop,
            )?));
            // Values appear unasked on every turn, so they get less time than a hint and cost less battery.
            Answer::Values(values(
                engine,
                position,
                Limits::time(think_time / 3),
                stop,
            )?)
        }
        Job::Deepen(position) => {
            let deadline = Instant::now() + think_time * DEEPENING_THINKS;
            let mut limits = FIRST_VALUES;
            loop {
                let left = deadline.saturating_duration_since(Instant::now());
                let values = values(engine, position, limits.with_time(left), stop)?;
                if values.exact || Instant::now() >= deadline {
                    break Answer::Values(values);
                }
                on_progress(Answer::Values(values));
                limits.nodes = limits
                    .nodes
                    .map(|nodes| nodes.saturating_mul(DEEPENING_STEP));
            }
        }
        Job::Review {
            game,
            so_far,
            learners,
            is_beginner,
        } => {
            // A review has engines of its own, so this one gives its memory up meanwhile.
            *engine = Engine::new();
            let review = review_game(&game, so_far, threads, stop, |review| {
                on_progress(Answer::Review(review.clone(), Vec::new()))
            });
            let puzzles = learners
                .iter()
                .flat_map(|&side| puzzles_from(engine, &game, &review, side, is_beginner, stop))
                .collect();
            Answer::Review(review, puzzles)
        }
        Job::Judge(position, square) => {
            Answer::Judged(reversi_coach::judge_move(engine, position, square, stop)?)
        }
        Job::Turn {
            position,
            player,
            aim,
        } => Answer::Turn(Turn::set(engine, position, player, aim, stop)?),
        Job::Habits(habits) => Answer::Habits(reversi_coach::costly_habits(engine, habits, stop)?),
        Job::Endgame { empties, seed } => {
            let game = endgame_to_win(engine, empties, seed, stop)?;
            let (position, aim) = (game.position(), Aim::Reach(Target::WIN));
            let turn = Turn::set(engine, position, position.side(), aim, stop)?;
            Answer::Endgame(game, turn)
        }
        #[cfg(test)]
        Job::Panic => panic!("planted in the search"),
    })
}

fn values(
    engine: &mut Engine,
    position: Position,
    limits: Limits,
    stop: &Stop,
) -> Option<Analysis> {
    Some(with_book(
        position,
        engine.score_moves(position, limits, stop)?,
    ))
}

pub(super) fn panic_text(panic: &(dyn Any + Send)) -> String {
    let text = panic
        .downcast_ref::<&str>()
        .copied()
        .or(panic.downcast_ref::<String>().map(String::as_str));
    text.unwrap_or_default().to_owned()
}
