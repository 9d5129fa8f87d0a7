//! Playing strength, over GTP. Each balanced opening is played with both colours, and a draw is no win.

use std::time::Instant;

use futures_util::future::join_all;
use reversi_bot::{
    engine::openings,
    rules::{ByColour, Colour, Line},
};

use crate::{
    engine::Gtp,
    on_every_core,
    report::{Report, Samples, block_on, megabytes},
    support::{Reading, Rig, line},
};

fn play(opening: &Line, mut players: ByColour<Gtp>) -> Option<Colour> {
    let (mut game, name) = (Line::default(), ByColour { dark: "black", light: "white" });
    while let Some(turn) = game.position().turn() {
        let opening_len = opening.plies().get(game.plies().len()).map(|ply| ply.square);
        let square = opening_len.unwrap_or_else(|| {
            players[turn].ask(&format!("genmove {}", name[turn])).parse().unwrap()
        });
        for told in Colour::BOTH.into_iter().filter(|&side| side != turn || opening_len.is_some()) {
            players[told].ask(&format!("play {} {square}", name[turn]));
        }
        game.play(square).unwrap();
    }
    game.position().leader()
}

/// The percentage of `games` that `first` wins, with one game running on each core.
fn win_rate(games: usize, first: impl Fn() -> Gtp + Sync, second: impl Fn() -> Gtp + Sync) -> f64 {
    let openings: Vec<_> = openings::all().map(line).collect();
    let won = |game: usize| {
        let colour = Colour::BOTH[game % 2];
        play(&openings[game / 2], ByColour::seen_by(colour, first(), second())) == Some(colour)
    };
    100.0 * on_every_core(games, won).iter().filter(|&&won| won).count() as f64 / games as f64
}

pub fn levels(report: &mut Report) {
    for pair in ["easy", "medium", "hard", "expert", "master"].windows(2) {
        let at = |level| move || Gtp::ours(&format!("--level {level} --move-ms 20"));
        report.at_least(
            &format!("{} against {}, 100 games", pair[1], pair[0]),
            win_rate(100, at(pair[1]), at(pair[0])),
            "%",
            75.0,
        );
    }
}

/// Fifty members who answer Master's every move at once.
pub fn crowd(report: &mut Report) {
    block_on(async {
        let rig = Rig::open().await;
        let game = async |_| {
            let (member, mut turns) = (rig.member("M"), Vec::new());
            let mut board = rig.run(&member, "play level:Master colour:Dark").await;
            for _ in 0..12 {
                let Some(square) = board.moves().first().copied() else { break };
                let start = Instant::now();
                let answer =
                    rig.click(&member, board.id, &board.control(&square.to_string())).await;
                let is_next = |now: &_| {
                    Reading::discs(now) != board.discs() && !Reading::says(now, "is thinking")
                };
                board = rig.when(board.id, is_next).await;
                turns.push((answer.latency.as_secs_f64(), start.elapsed().as_secs_f64()));
            }
            turns
        };
        let (clicks, replies): (Vec<_>, Vec<_>) =
            join_all((0..50).map(game)).await.concat().into_iter().unzip();
        report.at_most(
            "50 Master games: slowest answer to a click",
            Samples::from_iter(clicks).percentile(100),
            "s",
            1.0,
        );
        report.figure(
            "50 Master games: Master's reply, median",
            Samples::from_iter(replies).percentile(50),
            "s",
        );
        report.at_most(
            "50 Master games: peak memory",
            megabytes(&rig.bots[0], "VmHWM"),
            "MB",
            300.0,
        );
    });
}
