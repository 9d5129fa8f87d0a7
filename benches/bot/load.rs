//! Many games at once, on top of many finished ones, with the stand-in sharing the machine.

use std::{
    cell::RefCell,
    collections::VecDeque,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use reversi_bot::{
    demo::{Actor, Id, User},
    referee::now,
};

use crate::{
    report::{Report, Samples, block_on, megabytes},
    support::{Club, Database, Reading, eventually, mention, random_game},
};

/// Clicks a second while their time is measured.
const PACE: u32 = 500;

/// Members 1 and up, each with a rating and ten finished games in the club's server, a tenth of them
/// recent enough to still have a board.
async fn fill(club: &Club, members: u32) {
    let (guild, moves, now) = (club.guild, random_game(0), now().0);
    let numbers = |count| {
        format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})")
    };
    let (each_member, each_game) = (numbers(members), numbers(10 * members));
    club.database.store().await.close().await;
    let sql = format!(
        "{each_member} INSERT INTO members (id) SELECT i FROM n;
         {each_member} INSERT INTO records (guild_id, opponent, member_id, name, won, lost, drawn, streak,
             best_streak, best_score, rating, deviation, volatility, merit, rated_games, rated_wins)
         SELECT guild, 'members', i, 'M', 10, 10, 0, 0, 0, 0, 2000 - i % 1000, 80, 0.06,
             (1 << 32) + 2000 - i % 1000, 20, 10
         FROM n, (SELECT 0 AS guild UNION SELECT {guild});
         INSERT INTO ladder_counts SELECT guild_id, opponent, merit, COUNT(*) FROM records GROUP BY 1, 2, 3;
         {each_game} INSERT INTO games (id, version, dark_id, dark_guild_id, dark_name, dark_username, light_id,
             light_guild_id, light_name, light_username, stakes, moves, preset, serial, control, deadline,
             reserve, shard_key, started_at, ended_at, ending, verdict)
         SELECT i, 63, 1 + i / 10 % {members}, {guild}, 'M', 'm', 1 + (i / 10 + 1 + i % 10) % {members}, {guild},
             'M', 'm', 'rated', '{moves}', 0, 60, 'move-60', i, 0, 0, i, i, 'played-out', 'dark' FROM n;
         {each_member} INSERT INTO boards (game_id, slot, shard_key, channel_id, message_id, reach, shown_version,
             wanted_version, failures, changed_at) SELECT i, 0, 0, 1, i, 'channel', 63, 63, 0, {now} FROM n"
    );
    club.database.execute(&sql).await;
}

/// A game and its members: one against the AI, or else two.
struct Seats {
    members: Vec<Actor>,
    board: Id,
}

impl Seats {
    async fn start(club: &Club, members: Vec<Actor>) -> Self {
        let board = match &members[..] {
            [dark, light] => club.table(dark, light).await.board,
            _ => club.run(&members[0], "play level:Medium").await.id,
        };
        Self { members, board }
    }
}

/// The open games, in the order in which they get their next move.
struct Crowd<'a> {
    club: &'a Club,
    games: RefCell<VecDeque<Seats>>,
}

impl<'a> Crowd<'a> {
    /// Every fourth game is between members.
    async fn gather(club: &'a Club, games: u32) -> Self {
        let start = |number: Id| {
            let ids = (2 * number + 1..).take(if number.is_multiple_of(4) { 2 } else { 1 });
            Seats::start(club, ids.map(|id| member(club, id)).collect())
        };
        let games = stream::iter(0..games.into()).map(start).buffer_unordered(16).collect().await;
        Self { club, games: RefCell::new(games) }
    }

    /// Plays one move, and starts another game if that was the last. Returns when it was answered.
    async fn play(&self) -> Instant {
        let (club, mut seats) = (self.club, self.games.borrow_mut().pop_front().unwrap());
        let before = club.message(seats.board);
        let is_mover = |member: &&Actor| before.says(&format!("{} to move", mention(member)));
        let mover = seats.members.iter().find(is_mover).expect("no clock has fallen");
        let control = before.rows().swap_remove(1).swap_remove(0);
        let board = club.click(mover, seats.board, &control).await.message.unwrap();
        let answered = Instant::now();
        assert!(board.id == before.id && board.content != before.content, "{}", board.text());
        if !board.says(" to move") {
            seats = Seats::start(club, seats.members).await;
            club.discord.world().messages.remove(&board.id);
        }
        self.games.borrow_mut().push_back(seats);
        answered
    }

    /// Moves a second, with 32 clicks in flight.
    async fn flat_out(&self, length: Duration) -> f64 {
        let start = Instant::now();
        let clicks = stream::iter((0..).take_while(|_| start.elapsed() < length));
        let moves = clicks.map(|_| self.play()).buffer_unordered(32).count().await;
        moves as f64 / start.elapsed().as_secs_f64()
    }

    /// Each click's milliseconds, from when it was due, so that a stall counts for all that it delays.
    async fn paced(&self, length: Duration) -> Vec<f64> {
        let (start, count) = (Instant::now(), PACE * length.as_secs() as u32);
        let due = stream::iter(0..count).then(async |number| {
            let due = start + Duration::from_secs(1) * number / PACE;
            tokio::time::sleep_until(due.into()).await;
            due
        });
        let click = async |due: Instant| (self.play().await - due).as_secs_f64() * 1000.0;
        due.map(click).buffer_unordered(PACE as usize).collect().await
    }
}

fn member(club: &Club, id: Id) -> Actor {
    Actor::new(User { id, ..User::new("Ada Lovelace") }, club.channel)
}

async fn time_records(report: &mut Report, club: &Club) {
    for command in ["stats", "leaderboard"] {
        let mut times = Vec::new();
        for id in (1..=1000).step_by(10) {
            let start = Instant::now();
            club.run(&member(club, id), command).await;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        let times = Samples::from_iter(times);
        report.figure(&format!("{command}, median"), times.percentile(50), "ms");
        report.at_most(&format!("{command}, slowest of 100"), times.percentile(100), "ms", 20.0);
    }
}

/// Each minute is 40 seconds flat out and 20 at a steady pace, so that both see every phase of a game.
async fn soak(report: &mut Report, club: &Club, open_games: u32, minutes: u32) {
    let crowd = Crowd::gather(club, open_games).await;
    let (mut rates, mut slow_clicks, mut resident) = (Vec::new(), Vec::new(), Vec::new());
    let mut clicks = Vec::new();
    for minute in 1..=minutes {
        let rate = crowd.flat_out(Duration::from_secs(40)).await;
        let paced = crowd.paced(Duration::from_secs(20)).await;
        clicks.extend(&paced);
        let paced = Samples::from_iter(paced);
        let [median, p99] = [50, 99].map(|percent| paced.percentile(percent));
        let memory = megabytes(&club.bots[0], "VmRSS");
        println!(
            "    minute {minute:>2}: {rate:>5.0} moves a second; median {median:.1} ms, p99 {p99:.1} ms; {memory:.0} MB"
        );
        rates.push(rate);
        slow_clicks.push(p99);
        resident.push(memory);
    }
    let most = |minutes: &[f64]| minutes.iter().copied().fold(0.0, f64::max);
    let (early, late) = resident.split_at(resident.len() / 2);
    let growth = most(late) - most(early);
    let (rate, clicks) =
        (rates.iter().sum::<f64>() / f64::from(minutes), Samples::from_iter(clicks));
    report.at_least("moves a second, flat out", rate, "", 1000.0);
    report.figure("  in the worst minute", Samples::from_iter(rates).percentile(0), "");
    report.at_most("click to response at 500 a second, p99", clicks.percentile(99), "ms", 50.0);
    report.figure("  in the worst minute", most(&slow_clicks), "ms");
    report.at_most("peak memory", megabytes(&club.bots[0], "VmHWM"), "MB", 150.0);
    report.at_most("growth in memory from the first half to the second", growth, "MB", 10.0);
}

async fn measure(report: &mut Report, open_games: u32, minutes: u32) {
    let (mut club, members) = (Club::closed(Database::sqlite()).await, 10 * open_games);
    println!("  {open_games} open games, {members} members, {} finished games", 10 * members);
    fill(&club, members).await;
    club.set("REVERSI_HTTP_ADDR", "127.0.0.1:0");
    club.start().await;
    time_records(report, &club).await;
    soak(report, &club, open_games, minutes).await;

    club.kill().await;
    let start = Instant::now();
    club.start().await;
    club.run(&club.member("M"), "stats").await;
    report.at_most("start-up, until the first answer", start.elapsed().as_secs_f64(), "s", 2.0);
    let lagging = "SELECT COUNT(*) FROM boards WHERE shown_version < wanted_version";
    eventually("the boards", async || (club.database.number(lagging).await == 0).then_some(()))
        .await;
    report.figure(
        "start-up, until every board shows its new deadline",
        start.elapsed().as_secs_f64(),
        "s",
    );
}

pub fn load(report: &mut Report) {
    for (open_games, minutes) in [(1000, 2), (10_000, 10)] {
        block_on(measure(report, open_games, minutes));
    }
}
