//! `reversi bench`: the engine's fixed searches.

use std::io::{self, Write};

use anyhow::Context;
use reversi_engine::{Benchmark, Stop};

pub fn run() -> anyhow::Result<()> {
    let benchmark = Benchmark::run(&Stop::new()).context("the benchmark was stopped")?;
    let mut out = io::stdout().lock();
    writeln!(out, "instructions: {}", benchmark.instruction_set)?;
    for (name, part) in [
        ("midgame", benchmark.midgame),
        ("endgame", benchmark.endgame),
    ] {
        let (count, nodes) = (part.positions, part.nodes);
        let (seconds, speed) = (part.time.as_secs_f64(), part.speed());
        writeln!(
            out,
            "{name}: {count} positions, {nodes} nodes, {seconds:.2} s, {speed:.1} million nodes/s"
        )?;
    }
    Ok(writeln!(out, "total: {} nodes", benchmark.nodes())?)
}
