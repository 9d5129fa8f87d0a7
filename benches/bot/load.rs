//! Many games at once, on top of many finished ones, with the stand-in sharing the machine.

use std::{
    cell::RefCell,
    collections::VecDeque,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use reversi_bot::demo::{Actor, Id, User};

use crate::{
    report::{Report, Samples, block_on, megabytes},
    support::{Club, Database, Reading, random_game},
};

/// Members 1 and up, each with ten finished games and a rating in the club's server.
async fn fill(club: &Club, members: u32) {
    let (guild, moves) = (club.guild, random_game(0));
    let numbers = |count| {
        format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})")
    };
    let (each_member, each_game) = (numbers(members), numbers(10 * members));
    club.database.store().await.close().await;
    let sql = format!(
        "{each_member} INSERT INTO members (id) SELECT i FROM n;
         {each_member} INSERT INTO records (guild_id, opponent, member_id, name, won, lost, drawn, streak,
             best_streak, best_score, rating, deviation, volatility, merit)
         SELECT guild, 'members', i, 'M', 10, 10, 0, 0, 0, 0, 2000 - i % 1000, 80, 0.06, 2000 - i % 1000
         FROM n, (SELECT 0 AS guild UNION SELECT {guild});
         {each_game} INSERT INTO games (id, version, dark_id, dark_guild_id, dark_name, dark_username, light_id,
             light_guild_id, light_name, light_username, stakes, moves, preset, serial, control, deadline,
             reserve, shard_key, started_at, ended_at, ending, verdict)
         SELECT i, 63, 1 + i / 10 % {members}, {guild}, 'M', 'm', 1 + (i / 10 + 1 + i % 10) % {members}, {guild},
             'M', 'm', 'rated', '{moves}', 0, 60, 'move-60', i, 0, 0, i, i, 'played-out', 'dark' FROM n"
    );
    club.database.execute(&sql).await;
}

/// Plays for `length`, with so many clicks in flight or so many a second. Returns each click's milliseconds.
async fn play(
    club: &Club,
    games: &RefCell<VecDeque<(Actor, Id)>>,
    length: Duration,
    rate: Option<u32>,
) -> Vec<f64> {
    let start = Instant::now();
    let click = async |number: u32| {
        if let Some(rate) = rate {
            tokio::time::sleep_until((start + Duration::from_secs(1) * number / rate).into()).await;
        }
        let (member, id) = games.borrow_mut().pop_front().unwrap();
        let board = club.message(id);
        let label = board.moves().first().map_or("New game".to_owned(), ToString::to_string);
        let answer = club.click(&member, id, &board.control(&label)).await;
        games.borrow_mut().push_back((member, answer.message.unwrap().id));
        answer.latency.as_secs_f64() * 1000.0
    };
    let clicks = stream::iter((0..).take_while(|_| start.elapsed() < length)).map(click);
    clicks.buffer_unordered(if rate.is_some() { 200 } else { 32 }).collect().await
}

async fn measure(report: &mut Report, open_games: u32) {
    let mut club = Club::closed(Database::sqlite()).await;
    fill(&club, 10 * open_games).await;
    club.start().await;
    println!(
        "  {open_games} open games, {} members, {} finished games",
        10 * open_games,
        100 * open_games
    );
    // The members at the foot of the leaderboard, whose ranks take longest to count.
    let member = |id| Actor::new(User { id, ..User::new("M") }, club.channel);
    for command in ["stats", "leaderboard"] {
        let mut times = Vec::new();
        for id in 950..1000 {
            let start = Instant::now();
            club.run(&member(id), command).await;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        report.at_most(
            &format!("{command}, median"),
            Samples::from_iter(times).percentile(50),
            "ms",
            20.0,
        );
    }

    let open = async |id: u32| {
        let member = member(id.into());
        let board = club.run(&member, "play level:Medium clock:move-86400").await.id;
        (member, board)
    };
    let games =
        RefCell::new(stream::iter(1..=open_games).map(open).buffer_unordered(16).collect().await);
    let length = Duration::from_secs(20);
    let rate = play(&club, &games, length, None).await.len() as f64 / length.as_secs_f64();
    report.at_least("moves a second, flat out", rate, "", 1000.0);
    let paced = Samples::from_iter(play(&club, &games, length, Some(500)).await);
    report.at_most("click to response at 500 a second, p99", paced.percentile(99), "ms", 50.0);
    report.at_most("peak memory", megabytes(&club.bots[0], "VmHWM"), "MB", 150.0);

    club.kill().await;
    let start = Instant::now();
    club.start().await;
    club.run(&club.member("M"), "stats").await;
    report.at_most("start-up, until the first answer", start.elapsed().as_secs_f64(), "s", 2.0);
}

pub fn load(report: &mut Report) {
    for open_games in [1000, 10_000] {
        block_on(measure(report, open_games));
    }
}
