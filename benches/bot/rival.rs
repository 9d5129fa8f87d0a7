//! Master against any engine that speaks the NBoard protocol, at equal CPU time and without its book.

use std::{
    collections::HashSet,
    env, fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    sync::Mutex,
};

use reversi_bot::rules::{ByColour, Colour, Line, Position};

use crate::{
    on_every_core,
    report::Report,
    support::{binary_path, reference_rows},
};

const OPENING_MOVES: usize = 10;
/// Linux counts CPU time in hundredths of a second.
const TICK: f64 = 0.01;

struct Engine {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn start(command: &mut Command, depth: u32) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = piped.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let output = BufReader::new(process.stdout.take().unwrap());
        let mut engine = Self { process, output };
        engine.ask(&format!("nboard 2\nset depth {depth}\nping 1"), "pong");
        engine
    }

    /// The rest of the first line that begins with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> String {
        writeln!(self.process.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        let found = lines.find_map(|line| Some(line.strip_prefix(answer)?.trim().to_owned()));
        found.unwrap_or_else(|| panic!("the engine stopped after: {commands}"))
    }

    fn cpu_seconds(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        let user_and_system =
            status.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<f64>().unwrap() * TICK).sum()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

fn ggf(game: &Line) -> String {
    let (board, tag) = (&Position::START.to_string()[..64], ByColour { dark: "B", light: "W" });
    let mut text =
        format!("(;GM[Othello]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 {} *]", board.replace('X', "*"));
    for ply in game.plies() {
        text += &format!("{}[{}]", tag[ply.colour], ply.square.to_string().to_uppercase());
        if ply.forces_pass() {
            text += &format!("{}[PA]", tag[!ply.colour]);
        }
    }
    text + ";)"
}

/// The last position, and each side's CPU time without its start-up.
fn play(opening: &Line, mut engines: ByColour<Engine>) -> (Position, ByColour<f64>) {
    let mut game = opening.clone();
    let before = ByColour::from_fn(|colour| engines[colour].cpu_seconds());
    while let Some(turn) = game.position().turn() {
        let answer = engines[turn].ask(&format!("set game {}\ngo", ggf(&game)), "===");
        game.play(answer[..2].parse().unwrap()).unwrap();
    }
    (game.position(), ByColour::from_fn(|colour| engines[colour].cpu_seconds() - before[colour]))
}

/// The first moves of tournament games, with no position twice.
fn openings() -> Vec<Line> {
    let (games, mut seen) = (reference_rows("games.tsv"), HashSet::new());
    let lines =
        games.iter().filter_map(|row| row[0].get(..2 * OPENING_MOVES)?.parse::<Line>().ok());
    lines.filter(|line| seen.insert(line.position())).collect()
}

fn setting(name: &str, default: u32) -> u32 {
    env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// The CPU time of the games so far.
#[derive(Default)]
struct Spent {
    ours: f64,
    theirs: f64,
    /// The sum of Master's limits for a move, in milliseconds.
    allowed: f64,
    games: f64,
}

impl Spent {
    /// The limit for a move that would have made both sides' time equal, and makes up for the difference.
    fn fair_limit(&self) -> f64 {
        if self.games == 0.0 {
            return 50.0;
        }
        let share = (self.theirs + TICK) / (self.ours + TICK);
        self.allowed / self.games * share * share.clamp(0.7, 1.4)
    }
}

pub fn rival(report: &mut Report) {
    let command =
        env::var("REVERSI_BENCH_ENGINE").expect("REVERSI_BENCH_ENGINE is the engine's command");
    let mut words = command.split_whitespace();
    let program = Path::new(words.next().unwrap()).canonicalize().expect("the engine's path");
    let (depth, games) = (setting("REVERSI_BENCH_DEPTH", 14), setting("REVERSI_BENCH_GAMES", 400));
    let (openings, spent) = (openings(), Mutex::new(Spent::default()));
    let pairs = games as usize / 2;
    assert!((2..=openings.len()).contains(&pairs), "there are {} openings", openings.len());

    let game = |opening: &Line, own: Colour| {
        let limit = spent.lock().unwrap().fair_limit().round().max(1.0);
        let (mut ours, mut theirs) = (Command::new(binary_path()), Command::new(&program));
        ours.args(["nboard", "--no-book", "--threads", "1", "--move-ms", &limit.to_string()]);
        theirs.args(words.clone()).current_dir(program.parent().unwrap());
        let (ours, theirs) = (Engine::start(&mut ours, 60), Engine::start(&mut theirs, depth));
        let (end, seconds) = play(opening, ByColour::seen_by(own, ours, theirs));
        let mut spent = spent.lock().unwrap();
        (spent.ours, spent.theirs) = (spent.ours + seconds[own], spent.theirs + seconds[!own]);
        (spent.allowed, spent.games) = (spent.allowed + limit, spent.games + 1.0);
        end.leader().map_or(50.0, |leader| if leader == own { 100.0 } else { 0.0 })
    };
    let pair = |index: usize| {
        Colour::BOTH.map(|own| game(&openings[index], own)).iter().sum::<f64>() / 2.0
    };
    let scores = on_every_core(pairs, pair);

    let mean = scores.iter().sum::<f64>() / pairs as f64;
    let variance =
        scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1) as f64;
    let Spent { ours, theirs, allowed, games } = spent.into_inner().unwrap();
    let target = if theirs / games < 2.0 { 60.0 } else { 55.0 };
    report.at_least(&format!("score against depth {depth}, {games} games"), mean, "%", target);
    report.figure("its margin of error, at 95%", 1.96 * (variance / pairs as f64).sqrt(), "points");
    report.figure("CPU time a game, ours", ours / games, "s");
    report.figure("CPU time a game, theirs", theirs / games, "s");
    report.at_most("ours as a share of theirs", 100.0 * ours / theirs, "%", 105.0);
    report.figure("Master's limit for a move, mean", allowed / games, "ms");
}
