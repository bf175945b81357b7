//! `reversi review`: judges every move of a game.

mod json;
mod text;

use std::{
    io::Write,
    num::{NonZeroU8, NonZeroUsize},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use reversi_coach::review_game_in_parallel;
use reversi_engine::Stop;

use crate::{input, tell};

#[derive(clap::Args)]
pub struct Args {
    /// A game in any format that `convert` reads; - for standard input.
    file: PathBuf,
    /// Which game of a file that holds several [default: the first].
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Print one JSON object instead of a table.
    #[arg(long)]
    json: bool,
    /// How many moves to judge at once.
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let records = input::read_games(&args.file)?;
    let (number, games) = (args.game.map_or(1, NonZeroUsize::get), records.len());
    let record = records
        .get(number - 1)
        .with_context(|| format!("there is no game {number}: the last is game {games}"))?;
    ensure!(
        !record.game.moves().is_empty(),
        "game {number} has no moves to review; `reversi solve` gives a position's best move"
    );
    if args.game.is_none() && games > 1 {
        tell(format_args!(
            "reviewing the first of {games} games; choose another with --game"
        ));
    }
    let review = review_game_in_parallel(&record.game, args.threads.get().into(), &Stop::new());
    let mut out = std::io::stdout().lock();
    if args.json {
        writeln!(out, "{}", json::report(record, &review)?)?;
    } else {
        text::print(&mut out, record, &review)?;
    }
    Ok(())
}
