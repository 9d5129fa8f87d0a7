//! `reversi-bot book FILE`. The file is whole after every few positions, so it can be stopped at
//! any time and goes on where it was.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use super::{
    Error,
    long_jobs::{damaged, named, progress, write_whole},
};
use crate::engine::{Analyst, book::Book};

/// A stop loses at most this many positions.
const BATCH: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// The book to grow, or to begin
    file: PathBuf,
    /// Stop when it has this many positions
    #[arg(long, default_value_t = 22_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
    #[command(flatten)]
    threads: super::threads::Threads,
}

pub fn main(Arguments { file, positions, threads }: &Arguments) -> Result<(), Error> {
    let mut book = match file.exists() {
        true => {
            Book::from_bytes(&fs::read(file).map_err(named(file))?).ok_or_else(|| damaged(file))?
        }
        false => Book::default(),
    };
    let (analyst, wanted) = (Analyst::new(64 << 10), *positions as usize);
    let bar = progress("growing the book".to_owned(), wanted);
    while book.positions() < wanted
        && book.grow(&analyst, BATCH.min(wanted - book.positions()), threads.count()) > 0
    {
        write_whole(file, &book.to_bytes())?;
        bar.set_position(book.positions() as u64);
    }
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{} has {} positions", file.display(), book.positions())?)
}
