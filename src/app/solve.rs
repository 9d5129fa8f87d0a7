//! `reversi-bot solve`.

use std::{
    io::{self, Write},
    time::Instant,
};

use super::{
    Error,
    engine_input::{read_position, report_line},
};
use crate::{
    engine::{Analyst, Budget},
    notation::text::lines,
};

pub fn main(threads: usize) -> Result<(), Error> {
    let (analyst, mut bad_lines) = (Analyst::new(32 << 10), 0);
    for (number, line) in (1..).zip(lines(io::stdin().lock())) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        if line.trim().is_empty() || line.starts_with(['#', '%']) {
            continue;
        }
        let (position, side) = match read_position(&line) {
            Ok(read) => read,
            Err(error) => {
                report_line(number, &line, &error);
                bad_lines += 1;
                continue;
            }
        };
        let start = Instant::now();
        let (score, answer, nodes) = match analyst.best_move(position, Budget::untimed(threads)) {
            Some(best) if position.turn() == Some(side) => {
                (best.score.whole_discs(), best.square.to_string(), best.nodes)
            }
            Some(reply) => (-reply.score.whole_discs(), "pass".to_owned(), reply.nodes),
            None => (2 * position.tournament_score()[side] as i32 - 64, "none".to_owned(), 0),
        };
        writeln!(io::stdout(), "{score} {answer} {nodes} {:.3}", start.elapsed().as_secs_f64())?;
    }
    if bad_lines == 0 {
        Ok(())
    } else {
        Err(format!("{bad_lines} of the lines could not be read").into())
    }
}
