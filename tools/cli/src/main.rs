//! The `reversi` command: the same core as the phone apps, for terminals, scripts and other engines.

// The printing macros panic when a write fails, as on a full disk.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod analyse;
mod bench;
mod computer;
mod convert;
mod duel;
mod gtp;
mod input;
mod perft;
mod play;
mod review;
mod solve;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Play, solve and study Reversi.
#[derive(Parser)]
#[command(name = "reversi", version)]
enum Command {
    /// Play in the terminal, against the computer or a friend.
    Play(play::Args),
    /// Count the positions N moves from the start.
    Perft(perft::Args),
    /// Find the exact score and best move of each position in a file.
    Solve(solve::Args),
    /// Play over the Go Text Protocol, as GRhino and Quarry speak it.
    Gtp(gtp::Args),
    /// Play paired games between two players, and print the first one's score.
    Match(duel::Args),
    /// Search fixed positions, and print the node count and speed.
    Bench,
    /// Rewrite a file of games as transcripts, GGF, SGF or PGN.
    Convert(convert::Args),
    /// Judge every move of a game: discs lost, better moves, accuracy.
    Review(review::Args),
    /// Value every legal move after a game's last move, or in a position.
    Analyse(analyse::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(command) => run(command),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => help.print().map_err(Into::into),
    };
    match outcome.and_then(|()| Ok(io::stdout().flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Play(args) => play::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Gtp(args) => gtp::run(&args),
        Command::Match(args) => duel::run(&args),
        Command::Bench => bench::run(),
        Command::Convert(args) => convert::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Analyse(args) => analyse::run(&args),
    }
}

/// Writes a message to standard error. If that fails, there is nowhere left to say so.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "reversi: {message}");
}

/// A pipe such as `| head` closing early is no fault of the command.
fn reader_left(error: &anyhow::Error) -> bool {
    error.chain().count() == 1
        && error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
