//! `reversi convert`: rewrites a file of games in another format.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use anyhow::Context;
use reversi_notation::{Format, Item, NameList, Names, ReadError, read_each, read_strictly, write};

use crate::{input, tell};

#[derive(clap::Args)]
pub struct Args {
    /// Transcripts, GGF, SGF, PGN, CSV, Othello Quest's JSON, WTHOR, positions, or a ZIP of them; - for standard input.
    file: PathBuf,
    /// The format to write: transcript, ggf, sgf or pgn.
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Transcript)]
    to: Format,
    /// Write the good games, and name the others on standard error.
    #[arg(long)]
    skip_bad: bool,
    /// WTHOR's list of players or of tournaments, which names those of a WTHOR file. Give it twice for both.
    #[arg(long, value_name = "WTH.JOU")]
    names: Vec<PathBuf>,
}

/// The input is read twice, so that a command that fails has printed nothing and no game is kept.
pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut names = Names::default();
    for path in &args.names {
        names.add(NameList::read(&input::read_bytes(path)?).with_context(|| input::name(path))?);
    }
    let (name, bytes) = (input::name(&args.file), input::read_bytes(&args.file)?);
    check(args, &bytes).with_context(|| name.clone())?;

    let (mut out, mut written) = (BufWriter::new(io::stdout().lock()), Ok(()));
    read_each(&bytes, |item, _| {
        match item {
            Item::Game(record) => {
                written = out.write_all(write(&names.given_to(record), args.to).as_bytes())
            }
            Item::Bad(error) => tell(format_args!("{name}: skipped: {error}")),
            Item::Remark(remark) => tell(format_args!("{name}: {remark}")),
            Item::Names(list) => names.add(list),
        }
        match written {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    })?;
    written?;
    Ok(out.flush()?)
}

fn check(args: &Args, bytes: &[u8]) -> Result<(), ReadError> {
    if !args.skip_bad {
        return read_strictly(bytes, drop);
    }
    let mut outcome = Err(ReadError::OnlyNames);
    read_each(bytes, |item, _| {
        if let Item::Game(_) = item {
            outcome = Ok(());
        }
        ControlFlow::Continue(())
    })?;
    outcome
}
