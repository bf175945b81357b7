//! `reversi review`: judges every move of a game.

mod json;
mod text;

use std::{
    io::Write,
    num::{NonZeroU8, NonZeroUsize},
    path::PathBuf,
};

use anyhow::ensure;
use reversi_coach::{Review, review_game};
use reversi_engine::Stop;

use crate::input;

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
    /// How many parts of the game to judge at once; it has four.
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (number, record) = &input::read_game(&args.file, args.game)?;
    ensure!(
        !record.game.moves().is_empty(),
        "game {number} has no moves to review; `reversi analyse` values a position's moves"
    );
    let review = review_game(
        &record.game,
        Review::new(&record.game),
        args.threads.get().into(),
        &Stop::new(),
        |_| {},
    )
    .with_dealt(record.dealt.into());
    let mut out = std::io::stdout().lock();
    if args.json {
        writeln!(out, "{}", json::report(record, &review)?)?;
    } else {
        text::print(&mut out, record, &review)?;
    }
    Ok(())
}
