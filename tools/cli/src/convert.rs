//! `reversi convert`: rewrites a file of games in another format.

use std::{
    io::{BufWriter, Write},
    path::PathBuf,
};

use anyhow::Context;
use reversi_notation::{Format, Players, Record};

use crate::{input, tell};

#[derive(clap::Args)]
pub struct Args {
    /// Transcripts, GGF, SGF, PGN, Othello Quest's JSON, WTHOR or positions; - for standard input.
    file: PathBuf,
    /// The format to write: transcript, ggf, sgf or pgn.
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Transcript)]
    to: Format,
    /// Write the good games, and name the others on standard error.
    #[arg(long)]
    skip_bad: bool,
    /// WTHOR's list of players, which gives the players of a WTHOR file their names.
    #[arg(long, value_name = "WTH.JOU")]
    names: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let records = read(args)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for record in &records {
        out.write_all(reversi_notation::write(record, args.to).as_bytes())?;
    }
    Ok(out.flush()?)
}

fn read(args: &Args) -> anyhow::Result<Vec<Record>> {
    let players = match &args.names {
        Some(path) => {
            Players::read(&input::read_bytes(path)?).with_context(|| input::name(path))?
        }
        None if args.skip_bad => Players::default(),
        None => return input::read_games(&args.file),
    };
    let (name, bytes) = (input::name(&args.file), input::read_bytes(&args.file)?);
    let reading =
        reversi_notation::read_all_with_players(&bytes, &players).context(name.clone())?;
    for fault in reading.faults {
        if !args.skip_bad {
            return Err(fault).context(name);
        }
        tell(format_args!("{name}: skipped: {fault}"));
    }
    Ok(reading.records)
}
