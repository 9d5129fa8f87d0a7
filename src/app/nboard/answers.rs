//! The commands that make the engine think, and what it says to them.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use super::game::{Game, Turn};
use crate::{
    app::threads::Threads,
    engine::{
        Analyst, Choices, Horizon, Limit, Reach, Score, Watch,
        book::{BOOK, Book},
        book_move,
        review::score_of,
    },
    rules::Square,
};

/// The depth that tells NBoard of an exact score.
const EXACT: &str = "100%";

#[derive(clap::Args)]
pub struct Arguments {
    /// The longest to think about a move [default: until the depth is reached]
    #[arg(long)]
    move_ms: Option<u64>,
    /// Search in the opening too
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
}

pub struct Answers<'a> {
    arguments: &'a Arguments,
    analyst: Analyst,
    pub depth: u32,
}

/// What a turn is worth to the side whose turn it is.
struct Verdict {
    /// `None` for a pass.
    square: Option<Square>,
    discs: f64,
    nodes: u64,
}

pub fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn name(square: Option<Square>) -> String {
    square.map_or("PA".to_owned(), |square| square.to_string().to_uppercase())
}

impl<'a> Answers<'a> {
    pub fn new(arguments: &'a Arguments) -> Self {
        Self { arguments, analyst: Analyst::new(32 << 10), depth: 12 }
    }

    fn book_choices(&self, turn: Turn) -> Option<Choices> {
        let is_wanted = !self.arguments.no_book && !turn.must_pass();
        is_wanted.then(|| BOOK.deep_choices(turn.position))?
    }

    fn judge(&self, turn: Turn, deadline: Option<Instant>, watch: &Watch) -> Verdict {
        let (limit, threads) =
            (Limit { deadline, watch: Some(watch), ..Limit::NONE }, self.arguments.threads.count());
        match self.analyst.best_move_within(turn.position, self.depth, limit, threads) {
            Some(best) if turn.must_pass() => {
                Verdict { square: None, discs: Score(-best.score.0).discs(), nodes: best.nodes }
            }
            Some(best) => {
                Verdict { square: Some(best.square), discs: best.score.discs(), nodes: best.nodes }
            }
            None => {
                let own = turn.position.tournament_score()[turn.side];
                Verdict { square: None, discs: f64::from(2 * own) - 64.0, nodes: 0 }
            }
        }
    }

    fn book_verdict(&self, turn: Turn) -> Option<Verdict> {
        let choices = self.book_choices(turn)?;
        let square = book_move(turn.position, &mut rand::rng())?;
        Some(Verdict { square: Some(square), discs: score_of(&choices, square)?.discs(), nodes: 0 })
    }

    pub fn go(&self, turn: Turn, watch: &Watch) -> io::Result<()> {
        if turn.must_pass() || turn.position.moves().count() == 1 {
            let only = turn.position.moves().into_iter().next().filter(|_| !turn.must_pass());
            return say(&format!("=== {}", name(only)));
        }
        let began = Instant::now();
        let deadline =
            self.arguments.move_ms.and_then(|time| began.checked_add(Duration::from_millis(time)));
        let Verdict { square, discs, nodes } =
            self.book_verdict(turn).unwrap_or_else(|| self.judge(turn, deadline, watch));
        let seconds = began.elapsed().as_secs_f64();
        say(&format!("nodestats {nodes} {seconds:.3}"))?;
        say(&format!("=== {}/{discs:.2}/{seconds:.3}", name(square)))
    }

    /// Scores the best `count` moves, ever deeper.
    pub fn hint(&self, turn: Turn, count: usize, watch: &Watch) -> io::Result<()> {
        let (position, empties) = (turn.position, turn.position.empty().count());
        let list = |source: &str, choices: &[(Square, Score)], depth: &str| {
            choices.iter().take(count).try_for_each(|&(square, score)| {
                say(&format!("{source} {} {:.2} 0 {depth}", name(Some(square)), score.discs()))
            })
        };
        let is_solved = Reach::EXACT.effort(empties) <= self.depth;
        if turn.must_pass() {
            let depth = if is_solved { EXACT.to_owned() } else { self.depth.to_string() };
            return say(&format!("search PA {:.2} 0 {depth}", self.judge(turn, None, watch).discs));
        }
        if let Some(choices) = self.book_choices(turn) {
            return list("book", &choices, &Book::DEPTH.to_string());
        }
        say("status Thinking")?;
        let depths = (2..=self.depth.max(2)).step_by(2);
        let depths =
            depths.take_while(|&depth| !is_solved || Reach::EXACT.effort(empties) > depth + 4);
        let horizons = depths.map(|depth| (Horizon::Moves(depth), depth.to_string()));
        let limit = Limit { watch: Some(watch), ..Limit::NONE };
        for (horizon, depth) in horizons.chain(is_solved.then(|| (Horizon::End, EXACT.to_owned())))
        {
            let Some(choices) = self.analyst.score_moves_within(position, horizon, limit) else {
                break;
            };
            list("search", &choices, &depth)?;
        }
        say("status")
    }

    /// Scores each turn of the game, the last first, since it helps those before it.
    pub fn analyse(&self, game: &Game, watch: &Watch) -> io::Result<()> {
        for moves in (0..=game.earlier.len()).rev() {
            let turn = game.earlier.get(moves).copied().unwrap_or(game.now);
            let known = self.book_choices(turn);
            let discs =
                known.map_or_else(|| self.judge(turn, None, watch).discs, |it| it[0].1.discs());
            if watch.is_stopped() {
                break;
            }
            say(&format!("analysis {moves} {discs:.2}"))?;
        }
        Ok(())
    }
}
