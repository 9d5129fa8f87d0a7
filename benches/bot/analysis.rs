use std::time::Instant;

use reversi_bot::{
    demo::{Actor, Argument, File},
    notation::{Pgn, PgnResult},
    rules::{ByColour, Line},
};

use crate::{
    engine::expert_game,
    report::{Report, Samples, block_on, megabytes},
    support::{Reading, Rig, random_game},
};

fn first(mut game: Line, moves: usize) -> Line {
    game.truncate(moves);
    game
}

/// The milliseconds of each click in games against Hard, for as long as `goes_on`.
async fn clicks(rig: &Rig, goes_on: impl Fn(usize) -> bool) -> Samples {
    let mut times = Vec::new();
    while goes_on(times.len()) {
        let member = &rig.member("Bo");
        let mut board = rig.run(member, "play level:Hard opening:f5").await;
        while let Some(square) = board.moves().first() {
            let start = Instant::now();
            board = rig.press(member, board.id, &square.to_string()).await;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    }
    times.into_iter().collect()
}

/// The seconds from Solve to the result, or to the end of its budget.
async fn solve(rig: &Rig, member: &Actor, line: &Line) -> (f64, bool) {
    let board = rig.run(member, &format!("analyse position:{line}")).await;
    let start = Instant::now();
    rig.click(member, board.id, &board.control("Solve")).await;
    let ended = rig.discord.until(|world| {
        let now = &world.messages[&board.id];
        (now.says("(exact") || now.says("could not be solved")).then(|| now.says("(exact"))
    });
    let is_solved = ended.await;
    (start.elapsed().as_secs_f64(), is_solved)
}

/// On positions from games of Expert against itself.
pub fn analysis(report: &mut Report) {
    block_on(async {
        let rig = Rig::open().await;
        let (mut times, mut depths) = (Vec::new(), Vec::new());
        for seed in 0..20 {
            let command = format!("analyse position:{}", first(expert_game(seed), 12 + seed));
            let start = Instant::now();
            let text = rig.run(&rig.member("Ada"), &command).await.content;
            times.push(start.elapsed().as_secs_f64());
            let depth = text
                .split_once("(depth ")
                .and_then(|it| it.1.split(')').next()?.parse::<f64>().ok());
            depths.extend(depth);
        }
        report.figure(
            "a middle game's board in chat, median",
            Samples::from_iter(times).percentile(50),
            "s",
        );
        report.figure("its depth, median", Samples::from_iter(depths).percentile(50), "moves");
        let alone = clicks(&rig, |done| done < 200).await;
        report.figure("baseline: a click against Hard, median", alone.percentile(50), "ms");
        report.figure("the same, p99", alone.percentile(99), "ms");
        let is_solving = std::cell::Cell::new(true);
        let solves = async {
            let mut solves = Vec::new();
            for seed in 0..10 {
                solves.push(solve(&rig, &rig.member("Ada"), &first(expert_game(seed), 34)).await);
            }
            is_solving.set(false);
            solves
        };
        let (solves, beside) = tokio::join!(solves, clicks(&rig, |_| is_solving.get()));
        let solved = solves.iter().filter(|it| it.1).count();
        report.at_least(
            "26 empty squares: solved within the budget, of 10",
            solved as f64,
            "",
            10.0,
        );
        let seconds: Samples = solves.iter().map(|it| it.0).collect();
        report.figure("the time, median", seconds.percentile(50), "s");
        report.figure("the time, slowest", seconds.percentile(100), "s");
        report.at_most("a click against Hard meanwhile, median", beside.percentile(50), "ms", 5.0);
        report.figure("the same, p99", beside.percentile(99), "ms");
    });
}

/// Files of the bot's own export, each on a newly started bot.
pub fn imports(report: &mut Report) {
    let pgn = |seed: u64| {
        let (line, names) =
            (&random_game(seed), ByColour::from_fn(|colour| format!("{colour} {seed}")));
        let (event, result) = ("Reversi on Discord", PgnResult::PlayedOut);
        Pgn { event, date: None, names, line, given: 0, result, more_tags: Vec::new() }.to_string()
    };
    block_on(async {
        for size in [1, 5, 10] {
            let mut file = String::new();
            for game in (0..).map(pgn) {
                if file.len() + game.len() > size << 20 {
                    break;
                }
                file += &game;
            }
            let rig = Rig::open().await;
            let file = vec![("file", Argument::File(File::new("reversi.pgn", file.into_bytes())))];
            let (before, start) = (megabytes(&rig.bots[0], "VmHWM"), Instant::now());
            rig.run_with(&rig.member("Ada"), "review", file).await.must_say("games to choose from");
            report.figure(
                &format!("{size} MB, to the list of its games"),
                start.elapsed().as_secs_f64(),
                "s",
            );
            report.figure(
                "more memory at the peak",
                megabytes(&rig.bots[0], "VmHWM") - before,
                "MB",
            );
        }
    });
}
