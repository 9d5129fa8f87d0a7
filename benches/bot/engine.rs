//! The solver and the move generator.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{Analyst, Budget, Level, MASTER_TIME, choose_move, openings, perft_paths},
    rules::{Line, Position},
};

use crate::{
    report::{Report, Samples, timed},
    support::{binary_path, line, reference_rows},
};

/// A program that speaks GTP.
pub struct Gtp(Child, BufReader<ChildStdout>);

impl Gtp {
    fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the program is installed");
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    pub fn ours(options: &str) -> Self {
        Self::start(
            Command::new(binary_path()).args(["gtp", "--threads", "1"]).args(options.split(' ')),
        )
    }

    pub fn ask(&mut self, command: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{command}").unwrap();
        let answer: String =
            (&mut self.1).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}")).trim().to_owned()
    }
}

impl Drop for Gtp {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Expert's game against itself, from the opening with this number.
pub fn expert_game(number: usize) -> Line {
    let (mut game, mut rng) =
        (line(openings::all().nth(number).unwrap()), StdRng::seed_from_u64(number as u64));
    while let Some(square) = choose_move(Level::Expert, game.position(), &mut rng) {
        game.play(square).unwrap();
    }
    game
}

pub fn positions(count: usize, empties: usize) -> Vec<Position> {
    let reached =
        (0..).filter_map(|number| Some(expert_game(number).plies().get(59 - empties)?.after));
    reached.filter(|position| position.moves().count() > 1).take(count).collect()
}

pub fn perft(report: &mut Report) {
    let times: Vec<_> = perft_paths()
        .map(|(name, perft)| (name, timed(|| assert_eq!(perft(11), 212_258_800)) / 1000.0))
        .collect();
    for (name, seconds) in &times {
        report.figure(
            &format!("perft 11, {name}"),
            *seconds,
            &format!("s, {:.1} times the portable speed", times[0].1 / seconds),
        );
    }
    report.at_most("perft 11, the path in use", times[times.len() - 1].1, "s", 0.6);
}

/// Solves FFO problems with the binary, checks the answers, and returns the nodes and seconds.
fn solve_ffo(problems: std::ops::RangeInclusive<usize>, threads: &str) -> (f64, f64) {
    let rows = &reference_rows("ffo.tsv")[problems.start() - 1..*problems.end()];
    let mut command = Command::new(binary_path());
    let mut solver = Gtp::start(command.args(["solve", "--threads", threads]));
    let (mut nodes, mut seconds) = (0.0, 0.0);
    for row in rows {
        writeln!(solver.0.stdin.as_mut().unwrap(), "{} {}", row[1], row[2]).unwrap();
        let answer = (&mut solver.1).lines().next().unwrap().unwrap();
        let answer: Vec<_> = answer.split(' ').collect();
        assert!(answer[0] == row[4] && row[5].contains(answer[1]), "FFO {}: {answer:?}", row[0]);
        (nodes, seconds) = (
            nodes + answer[2].parse::<f64>().unwrap(),
            seconds + answer[3].parse::<f64>().unwrap(),
        );
    }
    (nodes, seconds)
}

pub fn ffo(report: &mut Report) {
    report.figure("FFO 1-39, all exact, one thread", solve_ffo(1..=39, "1").1, "s");
    let ((nodes, one), (_, two)) = (solve_ffo(40..=44, "1"), solve_ffo(40..=44, "2"));
    report.at_most("FFO 40-44, all exact, one thread", nodes / 1e6, "M nodes", 200.0);
    report.at_most("FFO 40-44, one thread", one, "s", 5.0);
    report.figure("FFO 40-44, two threads", two, "s");
    report.at_least("speed-up from the second thread", one / two, "times", 1.6);
    let (nodes, seconds) = solve_ffo(45..=47, "1");
    report.at_most("FFO 45-47, all exact, one thread", nodes / 1e6, "M nodes", 240.0);
    report.figure("FFO 45-47, one thread", seconds, "s");
    report.figure("FFO 48-49, all exact, one thread", solve_ffo(48..=49, "1").1, "s");
}

pub fn endings(report: &mut Report) {
    let analyst = Analyst::new(16 << 10);
    let is_solved = |position: &&Position| {
        analyst.best_move(**position, Budget::of(MASTER_TIME, 1)).unwrap().is_exact()
    };
    report.at_least(
        "20 empty squares solved in Master's second",
        positions(50, 20).iter().filter(is_solved).count() as f64,
        "of 50",
        50.0,
    );
    let time = |&position: &Position| {
        timed(|| analyst.best_move(position, Budget::of(Duration::from_millis(50), 1))) - 50.0
    };
    report.at_most(
        "worst overrun of a 50 ms budget",
        positions(40, 30).iter().map(time).collect::<Samples>().percentile(100),
        "ms",
        5.0,
    );
}
