//! The web board's sockets, on the real binary.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use reversi_bot::rules::Colour;
use serde_json::json;
use tokio::time::sleep;

use crate::{
    report::{Report, Samples, block_on, megabytes},
    support::{Page, Rig, random_game},
};

const SOCKETS: usize = 5000;
const GAMES: u64 = 10;
/// Within a socket's limit on frames.
const BETWEEN_MOVES: Duration = Duration::from_millis(25);

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

/// The time from each move's sending until the opponent has read it, and that of as many pings.
/// The games are rated, and have a board in chat that keeps up.
async fn time_moves(rig: &Rig) -> (Samples, Samples) {
    let (mut moves, mut pings) = (Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let (ada, bo) = rig.pair();
        let board = rig.table(&ada, &bo).await.board;
        let (mut dark, mut light) = (rig.page(&ada, board).await, rig.page(&bo, board).await);
        let mut so_far = String::new();
        for ply in random_game(seed).plies() {
            let (mover, opponent) = if ply.colour == Colour::Dark {
                (&mut dark, &mut light)
            } else {
                (&mut light, &mut dark)
            };
            mover.act("seen").await.unwrap();
            sleep(BETWEEN_MOVES).await;
            let (square, sent) = (ply.square.to_string(), Instant::now());
            so_far += &square;
            let arrives = async {
                opponent.shows(&so_far).await;
                milliseconds(sent)
            };
            let (answer, time) = tokio::join!(mover.play(&square), arrives);
            answer.unwrap();
            moves.push(time);
            let sent = Instant::now();
            opponent.ask(json!({ "type": "ping" })).await.unwrap();
            pings.push(milliseconds(sent));
        }
    }
    (moves.into_iter().collect(), pings.into_iter().collect())
}

pub fn moves(report: &mut Report) {
    block_on(async {
        let (moves, pings) = time_moves(&Rig::with_page().await).await;
        report.at_most("a move to the opponent's socket, median", moves.percentile(50), "ms", 5.0);
        report.figure("the same, p99", moves.percentile(99), "ms");
        report.figure("baseline: a ping's round trip, median", pings.percentile(50), "ms");
    });
}

/// Each socket is a member of its own, with their game open.
pub fn sockets(report: &mut Report) {
    rlimit::increase_nofile_limit(2 * SOCKETS as u64).unwrap();
    block_on(async {
        let mut rig = Rig::with_page().await;
        let links = async |_| {
            let (ada, bo) = rig.pair();
            let options = "clock:move-86400 opening:f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6";
            let board = rig.table_with(&ada, &bo, options).await.board;
            [rig.link(&ada, board).await, rig.link(&bo, board).await]
        };
        let links: Vec<_> =
            stream::iter(0..SOCKETS / 2).map(links).buffer_unordered(8).collect().await;
        // A new process, so that the sockets cannot reuse what making the games has left behind.
        rig.restart().await;
        rig.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
        let (before, site) = (megabytes(&rig.bots[0], "VmRSS"), rig.site());
        let open =
            stream::iter(links.as_flattened()).map(async |key| site.by_link(key).await.unwrap());
        let mut pages: Vec<Page> = open.buffer_unordered(32).collect().await;
        let (moves, _) = time_moves(&rig).await;
        for page in &mut pages {
            page.ask(json!({ "type": "ping" })).await.unwrap();
        }
        let more = megabytes(&rig.bots[0], "VmRSS") - before;
        report.figure("memory before", before, "MB");
        report.at_most(&format!("more with {} sockets open", pages.len()), more, "MB", 100.0);
        report.figure(
            "a move to the opponent's socket meanwhile, median",
            moves.percentile(50),
            "ms",
        );
    });
}
