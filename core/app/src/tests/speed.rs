//! About's speed test, and what the search thread keeps from one job to the next.

use std::time::Duration;

use reversi_engine::{Benchmark, Engine, Stop};
use reversi_rules::Game;

use super::rig::Rig;
use crate::{
    runtime::worker::search,
    screen::CueKind,
    shared::effect::{Answer, Job},
};

#[test]
fn the_speed_test_runs_when_asked_and_its_result_is_shown_spoken_and_shared() {
    let mut rig = Rig::friends();
    rig.press("menu setup about");
    assert!(rig.work.running.is_none() && !rig.offers("speed-share"));
    rig.press("speed-test");
    let cues = rig.cues_of(|rig| assert!(rig.finish_job()));
    let [CueKind::Announce { text }] = &cues[..] else {
        panic!("{cues:?}")
    };
    let nodes = Benchmark::run(&Stop::new()).unwrap().nodes();
    let ending = format!("Nodes: {nodes}\nVector code: {}", Engine::instruction_set());
    assert!(
        text.starts_with("Midgame: ") && text.ends_with(&ending),
        "{text}"
    );
    assert!(format!("{:?}", rig.screen()).contains(&format!("{text:?}")));
    assert!(rig.work.running.is_none());

    let shared = format!("Reversi {}\n{text}\n", env!("CARGO_PKG_VERSION"));
    let cues = rig.cues_of(|rig| rig.press("speed-share"));
    assert_eq!(cues, [CueKind::ShareText { text: shared }]);
}

#[test]
fn leaving_about_stops_the_speed_test() {
    let mut rig = Rig::friends();
    rig.press("menu setup about speed-test");
    assert!(matches!(rig.work.running, Some((_, Job::Benchmark))));
    rig.press("back");
    assert!(rig.work.running.is_none());
}

#[test]
fn move_values_start_from_the_search_before() {
    let game: Game = super::DRAW[..88].parse().unwrap();
    let mut engine = Engine::new();
    let [first, again] = [(); 2].map(|()| {
        let (job, time) = (Job::Deepen(game.position()), Duration::from_secs(60));
        match search(&mut engine, job, time, 1, &Stop::new(), |_| {}) {
            Some(Answer::Values(values)) if values.exact => values.nodes,
            other => panic!("{other:?}"),
        }
    });
    assert!(again < first, "{again} against {first}");
}
