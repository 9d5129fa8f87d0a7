//! `reversi-bot openings`.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use super::Error;
use crate::engine::{in_parallel, openings};

const BATCH: usize = 256;

/// Prints `count` balanced openings, of which no two are one position turned or mirrored.
pub fn main(count: usize, threads: usize) -> Result<(), Error> {
    let mut seen = HashSet::new();
    let batches = (0..)
        .step_by(BATCH)
        .map(|first| in_parallel(BATCH, threads, |n| openings::candidate((first + n) as u64)));
    for line in batches
        .flatten()
        .flatten()
        .filter(|line| seen.insert(line.position().board().canonical()))
        .take(count)
    {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}
