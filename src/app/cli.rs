use std::{
    io::{self, Write},
    mem::ManuallyDrop,
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use super::{
    Error, book, bot, check, copies, demo, forget, gtp, nboard, openings, solve, threads::Threads,
    train,
};
use crate::{domain::MemberId, rules};

/// Reversi (Othello) for Discord. Without a command, it runs the bot, with the settings in the
/// environment or in `.env`.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in your browser, on a local stand-in for Discord; it needs no token
    Demo(demo::Arguments),
    /// Test the settings, database, token and gateway, and change nothing
    Check,
    /// Write a consistent copy of the SQLite database, also while the bot runs
    Backup {
        /// Where to write it; the file must not exist yet
        file: PathBuf,
    },
    /// Copy the SQLite database into an empty PostgreSQL one, and verify the counts
    Copy {
        /// Such as postgres://user@host/reversi; the password may be in PGPASSWORD
        url: String,
    },
    /// Resign a member's games and erase their identity, records and settings
    Forget {
        /// Their Discord user id
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        user_id: i64,
    },
    /// Read lines of `BOARD SIDE`, and print `score move nodes seconds` for each, exactly
    Solve(Threads),
    /// Play over the Go Text Protocol, as gtp-rhino does
    Gtp(gtp::Arguments),
    /// Play and analyse in the NBoard interface
    Nboard(nboard::Arguments),
    /// Print balanced openings, as in assets/openings.txt
    Openings {
        /// How many
        #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u16).range(..=5000))]
        count: u16,
        #[command(flatten)]
        threads: Threads,
    },
    /// Make the engine's weights by self-play, in rounds
    Train(train::Arguments),
    /// Grow an opening book, as in assets/book.bin
    Book(book::Arguments),
    /// Count the lines of play from the start, to check move generation
    Perft {
        /// How many moves ahead
        depth: u32,
    },
}

pub fn main() -> ExitCode {
    let done = match Arguments::parse().command {
        None => bot::main(),
        Some(Command::Demo(arguments)) => demo::main(arguments),
        Some(Command::Check) => check::main(),
        Some(Command::Backup { file }) => copies::backup(&file),
        Some(Command::Copy { url }) => copies::copy(&url),
        Some(Command::Forget { user_id }) => forget::main(MemberId(user_id)),
        Some(Command::Solve(threads)) => solve::main(threads.count()),
        Some(Command::Gtp(arguments)) => gtp::main(&arguments),
        Some(Command::Nboard(arguments)) => nboard::main(&arguments),
        Some(Command::Openings { count, threads }) => openings::main(count.into(), threads.count()),
        Some(Command::Train(arguments)) => train::main(&arguments),
        Some(Command::Book(arguments)) => book::main(&arguments),
        Some(Command::Perft { depth }) => {
            writeln!(io::stdout(), "{}", rules::perft(depth)).map_err(Error::from)
        }
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // It stays locked, so that no task that is still winding down logs after the cause.
            let mut stderr = ManuallyDrop::new(io::stderr().lock());
            let _ = writeln!(stderr, "reversi-bot: {}.", error.to_string().trim_end_matches('.'));
            ExitCode::FAILURE
        }
    }
}
