//! `cargo bench` runs the quick benchmarks; `cargo bench -- NAME…` runs the named ones.
//! It fails if a figure misses its target. With `REVERSI_BENCH_BINARY`, those that start the bot
//! run the build that it names.

mod accuracy;
mod adaptive;
mod analysis;
mod coach;
mod engine;
mod load;
mod matches;
mod page;
mod reasons;
mod report;
mod rival;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/bot/support/mod.rs"]
mod support;
mod tournament;
mod turn;

use std::process::ExitCode;

use report::Report;
use reversi_bot::engine::in_parallel;

/// As in the binary, whose demo runs the same stand-in.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Benchmark = (&'static str, fn(&mut Report));

const QUICK: &[Benchmark] = &[
    ("picture", turn::picture),
    ("picture-cjk", turn::picture_cjk),
    ("hard", turn::hard),
    ("click", turn::click),
    ("page", page::moves),
    ("sockets", page::sockets),
    ("perft", engine::perft),
    ("crowd", matches::crowd),
    ("coach", coach::coach),
    ("pairing", tournament::pairing),
];
/// These take minutes, or need another engine, PostgreSQL or outside data.
const SLOW: &[Benchmark] = &[
    ("load", load::load),
    ("load-small", load::small),
    ("load-large", load::large),
    ("load-postgres", load::postgres),
    ("analysis", analysis::analysis),
    ("imports", analysis::imports),
    ("round", tournament::round),
    ("ffo", engine::ffo),
    ("endings", engine::endings),
    ("evaluation", accuracy::evaluation),
    ("best-moves", accuracy::best_moves),
    ("probcut", accuracy::probcut),
    ("levels", matches::levels),
    ("adaptive", adaptive::adaptive),
    ("reasons", reasons::reasons),
    ("rival", rival::rival),
];

fn on_every_core<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    in_parallel(count, std::thread::available_parallelism().unwrap().get(), work)
}

fn main() -> ExitCode {
    let names: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let all = || QUICK.iter().chain(SLOW);
    if let Some(unknown) = names.iter().find(|name| all().all(|(known, _)| known != name)) {
        eprintln!(
            "no benchmark {unknown}; there are {:?}",
            all().map(|(name, _)| name).collect::<Vec<_>>()
        );
        return ExitCode::FAILURE;
    }
    let mut report = Report::default();
    for (name, run) in all() {
        if names.iter().any(|asked| asked == name)
            || names.is_empty() && QUICK.iter().any(|(quick, _)| quick == name)
        {
            println!("\n{name}");
            run(&mut report);
        }
    }
    if report.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
