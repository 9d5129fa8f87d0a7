//! The largest Swiss: its pairing alone, and its first round on the real binary.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{
    demo::permission,
    domain::tournament::{Format, Rules, SWISS_ROUNDS},
};
use tokio::time::{sleep, timeout};

use crate::{
    report::{Report, Samples, block_on, timed},
    support::{Reading, Rig, model, now},
};

const PLAYERS: usize = 128;
const DISCORD_EPOCH: u64 = 1_420_070_400_000;

pub fn pairing(report: &mut Report) {
    let mut times = Vec::new();
    for seed in 0..10 {
        let rules = Rules { rounds: Some(*SWISS_ROUNDS.end()), ..Rules::usual(Format::Swiss) };
        let (mut cup, mut rng) = (model::begun(rules, PLAYERS), StdRng::seed_from_u64(seed));
        while cup.round < cup.rounds {
            for index in model::running(&cup) {
                model::decide(&mut cup.pairings[index], rng.random_range(24..=40), model::START);
            }
            times.push(timed(|| model::advance(&mut cup, model::START)));
            assert_eq!(model::running(&cup).len(), PLAYERS / 2);
        }
    }
    let times = Samples::from_iter(times);
    report.figure("pairing 128 players, median", times.percentile(50), "ms");
    report.at_most("the same, slowest", times.percentile(100), "ms", 1000.0);
}

/// The stand-in enforces Discord's limits, and counts the requests that go over one.
async fn start_round(report: &mut Report, place: &str, permissions: u64) {
    let rig = Rig::open().await;
    rig.permit(rig.channel, Some(permissions));
    let card = rig.create(&rig.organiser(), "").await.id;
    let cup = rig.fill(rig.organiser(), card, PLAYERS).await;
    rig.discord.world().enforce_rate_limits();
    let began = now();
    rig.press(&cup.organiser, card, "Start").await;
    report.at_most(
        &format!("{place}: Start answered after"),
        now().since(began).as_secs_f64(),
        "s",
        3.0,
    );

    let arrivals = rig.discord.until(|world| {
        let boards = world.messages.values().filter(|message| message.offers("Draw"));
        let ids: Vec<_> = boards.map(|board| board.id).collect();
        (ids.len() == PLAYERS / 2).then_some(ids)
    });
    let boards = timeout(Duration::from_secs(600), arrivals).await.expect("every board comes");
    // Long enough for the edits that follow, and for any 429 that they would earn.
    sleep(Duration::from_secs(10)).await;
    let (mut last, mut least) = (began.0, i64::MAX);
    for id in boards {
        let posted = ((id >> 22) + DISCORD_EPOCH) as i64;
        let sql = format!(
            "SELECT deadline FROM games JOIN boards ON game_id = id WHERE message_id = {id}"
        );
        (last, least) = (last.max(posted), least.min(rig.database.number(&sql).await - posted));
    }
    report.figure(&format!("{place}: the 64th board after"), (last - began.0) as f64 / 1000.0, "s");
    report.at_most(
        &format!("{place}: requests over a limit"),
        rig.discord.world().rate_limited as f64,
        "",
        0.0,
    );
    // Of the 120 seconds; a wait that the second of grace covers is not given back.
    report.at_least(
        &format!("{place}: least time for a first move"),
        least as f64 / 1000.0,
        "s",
        119.0,
    );
}

pub fn round(report: &mut Report) {
    block_on(start_round(report, "in threads", permission::USUAL));
    block_on(start_round(
        report,
        "in the channel",
        permission::USUAL & !permission::CREATE_PUBLIC_THREADS,
    ));
}
