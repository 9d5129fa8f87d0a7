//! Many games at once, on top of many finished ones, with the stand-in sharing the machine.

use std::{
    cell::RefCell,
    collections::VecDeque,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use reversi_bot::demo::{Actor, ChannelKind, Id, User};

use crate::{
    report::{Report, Samples, block_on, megabytes},
    support::{Database, Reading, Rig, eventually, mention, random_game},
};

/// Clicks a second while their time is measured.
const PACE: u32 = 500;

#[derive(Clone, Copy)]
struct Run {
    open_games: u32,
    minutes: u32,
    postgres: bool,
    /// How many servers share the open games.
    servers: u64,
    /// `REVERSI_SHARDS` for each process.
    processes: &'static [&'static str],
}

const SMALL: Run =
    Run { open_games: 1000, minutes: 2, postgres: false, servers: 1, processes: &[""] };

/// Members 1 and up, each with a rating in every one of `guilds`, and ten finished games in the
/// rig's server, a tenth of them recent enough to still have a board.
async fn fill(rig: &Rig, guilds: &[Id], members: u32) {
    let (guild, moves, now) = (rig.guild, random_game(0), rig.now().0);
    let numbers = |count| {
        format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})")
    };
    let (each_member, each_game) = (numbers(members), numbers(10 * members));
    let ladders: String = guilds.iter().map(|guild| format!(" UNION SELECT {guild}")).collect();
    let sql = format!(
        "{each_member} INSERT INTO members (id) SELECT i FROM n;
         {each_member} INSERT INTO records (guild_id, opponent, member_id, name, won, lost, drawn, streak,
             best_streak, best_score, rating, deviation, volatility, merit, rated_games, rated_wins)
         SELECT guild, 'members', i, 'M', 10, 10, 0, 0, 0, 0, 2000 - i % 1000, 80, 0.06,
             4294967296 + 2000 - i % 1000, 20, 10
         FROM n, (SELECT 0 AS guild{ladders}) AS ladders;
         INSERT INTO ladder_counts SELECT guild_id, opponent, merit, COUNT(*) FROM records GROUP BY 1, 2, 3;
         {each_game} INSERT INTO games (id, version, dark_id, dark_guild_id, dark_name, dark_username, light_id,
             light_guild_id, light_name, light_username, stakes, moves, preset, serial, control, deadline,
             reserve, shard_key, started_at, ended_at, ending, verdict)
         SELECT i, 63, 1 + i / 10 % {members}, {guild}, 'M', 'm', 1 + (i / 10 + 1 + i % 10) % {members}, {guild},
             'M', 'm', 'rated', '{moves}', 0, 60, 'move-60', i, 0, 0, i, i, 'played-out', 'dark' FROM n;
         {each_member} INSERT INTO boards (game_id, slot, shard_key, channel_id, message_id, reach, shown_version,
             wanted_version, failures, changed_at) SELECT i, 0, 0, 1, i, 'channel', 63, 63, 0, {now} FROM n"
    );
    rig.database.execute(&sql).await;
}

/// A game and its members: one against the AI, or else two.
struct Seats {
    members: Vec<Actor>,
    board: Id,
}

impl Seats {
    async fn start(rig: &Rig, members: Vec<Actor>) -> Self {
        let board = match &members[..] {
            [dark, light] => rig.table(dark, light).await.board,
            _ => rig.run(&members[0], "play level:Medium").await.id,
        };
        Self { members, board }
    }
}

/// The open games, in the order in which they get their next move.
struct Crowd<'a> {
    rig: &'a Rig,
    games: RefCell<VecDeque<Seats>>,
}

impl<'a> Crowd<'a> {
    /// Every fourth game is between members, and the channels take turns at getting four.
    async fn gather(rig: &'a Rig, channels: &[Id], games: u32) -> Self {
        let start = |number: Id| {
            let ids = (2 * number + 1..).take(if number.is_multiple_of(4) { 2 } else { 1 });
            let channel = channels[number as usize / 4 % channels.len()];
            Seats::start(rig, ids.map(|id| member(channel, id)).collect())
        };
        let games = stream::iter(0..games.into()).map(start).buffer_unordered(16).collect().await;
        Self { rig, games: RefCell::new(games) }
    }

    /// Plays one move, and starts another game if that was the last. Returns when it was answered.
    async fn play(&self) -> Instant {
        let (rig, mut seats) = (self.rig, self.games.borrow_mut().pop_front().unwrap());
        let before = rig.message(seats.board);
        let is_mover = |member: &&Actor| before.says(&format!("{} to move", mention(member)));
        let mover = seats.members.iter().find(is_mover).expect("no clock has fallen");
        let control = before.rows().swap_remove(1).swap_remove(0);
        let board = rig.click(mover, seats.board, &control).await.message.unwrap();
        let answered = Instant::now();
        assert!(board.id == before.id && board.content != before.content, "{}", board.text());
        if !board.says(" to move") {
            seats = Seats::start(rig, seats.members).await;
            rig.discord.world().messages.remove(&board.id);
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

fn member(channel: Id, id: Id) -> Actor {
    Actor::new(User { id, ..User::new("Ada Lovelace") }, channel)
}

/// A memory figure of the process in which it is largest.
fn memory(rig: &Rig, figure: &str) -> f64 {
    rig.bots.iter().map(|bot| megabytes(bot, figure)).fold(0.0, f64::max)
}

async fn start_processes(rig: &mut Rig, run: Run) {
    for shards in run.processes {
        rig.set("REVERSI_SHARDS", shards);
        rig.spawn();
    }
    rig.connected().await;
}

async fn kill_processes(rig: &mut Rig) {
    while !rig.bots.is_empty() {
        rig.kill().await;
    }
}

async fn time_records(report: &mut Report, rig: &Rig) {
    for command in ["stats", "leaderboard"] {
        let mut times = Vec::new();
        for id in (1..=1000).step_by(10) {
            let start = Instant::now();
            rig.run(&member(rig.channel, id), command).await;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        let times = Samples::from_iter(times);
        report.figure(&format!("{command}, median"), times.percentile(50), "ms");
        report.at_most(&format!("{command}, slowest of 100"), times.percentile(100), "ms", 20.0);
    }
}

/// Each minute is 40 seconds flat out and 20 at a steady pace, so that both see every phase of a game.
async fn soak(report: &mut Report, crowd: Crowd<'_>, minutes: u32) {
    let rig = crowd.rig;
    let (mut rates, mut slow_clicks, mut resident) = (Vec::new(), Vec::new(), Vec::new());
    let mut clicks = Vec::new();
    for minute in 1..=minutes {
        let rate = crowd.flat_out(Duration::from_secs(40)).await;
        let paced = crowd.paced(Duration::from_secs(20)).await;
        clicks.extend(&paced);
        let paced = Samples::from_iter(paced);
        let [median, p99] = [50, 99].map(|percent| paced.percentile(percent));
        let memory = memory(rig, "VmRSS");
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
    report.at_most("peak memory", memory(rig, "VmHWM"), "MB", 150.0);
    report.at_most("growth in memory from the first half to the second", growth, "MB", 10.0);
}

async fn measure(report: &mut Report, run: Run) {
    let (open_games, members) = (run.open_games, 10 * run.open_games);
    println!("  {open_games} open games, {members} members, {} finished games", 10 * members);
    let database = if run.postgres { Database::new().await } else { Database::sqlite() };
    let mut rig = Rig::closed(database).await;
    // Each server is on the shard after that of the one before.
    let guilds: Vec<_> = (0..run.servers).map(|number| rig.guild + (number << 22)).collect();
    let mut channels = vec![rig.channel];
    channels.extend(guilds[1..].iter().map(|&guild| rig.add_channel(ChannelKind::Text { guild })));
    rig.set("REVERSI_HTTP_ADDR", "127.0.0.1:0");

    // The bot makes the tables itself, since another build may have other migrations.
    start_processes(&mut rig, run).await;
    kill_processes(&mut rig).await;
    fill(&rig, &guilds, members).await;
    if run.postgres {
        // A database that grew to this size would have statistics by now.
        rig.database.execute("ANALYZE").await;
    }
    start_processes(&mut rig, run).await;
    time_records(report, &rig).await;
    soak(report, Crowd::gather(&rig, &channels, open_games).await, run.minutes).await;

    kill_processes(&mut rig).await;
    let start = Instant::now();
    start_processes(&mut rig, run).await;
    rig.run(&rig.member("M"), "stats").await;
    report.at_most("start-up, until the first answer", start.elapsed().as_secs_f64(), "s", 2.0);
    let lagging = "SELECT COUNT(*) FROM boards WHERE shown_version < wanted_version";
    eventually("the boards", async || (rig.database.number(lagging).await == 0).then_some(()))
        .await;
    report.figure(
        "start-up, until every board shows its new deadline",
        start.elapsed().as_secs_f64(),
        "s",
    );
}

pub fn load(report: &mut Report) {
    small(report);
    large(report);
}

pub fn small(report: &mut Report) {
    block_on(measure(report, SMALL));
}

pub fn large(report: &mut Report) {
    block_on(measure(report, Run { open_games: 10_000, minutes: 10, ..SMALL }));
}

/// Both runs have two servers, so that only the number of processes differs.
pub fn postgres(report: &mut Report) {
    std::env::var("REVERSI_TEST_POSTGRES").expect("REVERSI_TEST_POSTGRES names a server");
    for (title, processes) in [("one process", &[""][..]), ("two processes", &["0/2", "1/2"])] {
        println!("  {title}");
        block_on(measure(report, Run { postgres: true, servers: 2, processes, ..SMALL }));
    }
}
