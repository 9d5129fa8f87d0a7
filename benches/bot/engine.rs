//! The solver and the move generator. Those with `gtp-rhino` need Debian's `grhino`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        Analyst, Budget, Horizon, Level, MASTER_TIME, choose_move, openings, perft_paths,
        probe_depth,
    },
    rules::{Line, Position},
};

use crate::{
    report::{Report, Samples, timed},
    support::{line, reference_rows},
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

    pub fn rhino(options: &str) -> Self {
        Self::start(
            Command::new("/usr/games/gtp-rhino")
                .args(options.split(' '))
                .args(["-b", "0", "-r", "0"]),
        )
    }

    pub fn ours(options: &str) -> Self {
        Self::start(
            Command::new(env!("CARGO_BIN_EXE_reversi-bot"))
                .args(["gtp", "--threads", "1"])
                .args(options.split(' ')),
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

fn positions(count: usize, empties: usize) -> Vec<Position> {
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
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi-bot"));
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
}

pub fn endings(report: &mut Report) {
    let (mut rhino, analyst) = (Gtp::rhino("-l 1 -e 16 -w 16"), Analyst::new(16 << 10));
    let (mut theirs, mut ours, sixteen) = (0.0, 0.0, positions(20, 16));
    for &position in &sixteen {
        let text = position.to_string();
        rhino.ask(&format!("grhino-setup_board {text}"));
        let mut answer = String::new();
        theirs += timed(|| {
            answer = rhino.ask(if text.ends_with('X') { "genmove black" } else { "genmove white" })
        });
        ours += timed(|| analyst.best_move(position, Budget { deadline: None, threads: 1 }));
        let scored = analyst.score_moves(position, Horizon::End, None).unwrap();
        assert!(
            scored.contains(&(answer.parse().unwrap(), scored[0].1)),
            "gtp-rhino's move is not a best one"
        );
    }
    report.figure("16 empty squares, gtp-rhino, mean", theirs / sixteen.len() as f64, "ms");
    report.figure("16 empty squares, ours, mean", ours / sixteen.len() as f64, "ms");
    report.at_least("speed against gtp-rhino", theirs / ours, "times", 50.0);

    let is_solved = |position: &&Position| {
        analyst.best_move(**position, Budget::of(MASTER_TIME, 1)).unwrap().is_exact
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

/// The error of ProbCut's probes, from which its margins are set.
pub fn probcut(report: &mut Report) {
    for empties in [48, 36, 24] {
        for depth in [4, 8, 12] {
            let score = |position, depth| {
                Analyst::new(1024).score_moves(position, Horizon::Moves(depth), None).unwrap()[0]
                    .1
                    .discs()
            };
            let errors = positions(40, empties).into_iter().map(|position| {
                (score(position, depth) - score(position, probe_depth(depth))).powi(2)
            });
            report.figure(
                &format!("depth {depth} at {empties} empty squares"),
                (errors.sum::<f64>() / 40.0).sqrt(),
                "discs",
            );
        }
    }
}
