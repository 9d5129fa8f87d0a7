//! Who is ranked, and how.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{domain::*, engine::Level};

use crate::support::{model::player, *};

#[tokio::test]
async fn only_a_result_on_a_ladder_ranks_and_counts_there() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.stranger("Cy"));
    let mut friendly = rig.table_with(&ada, &bo, "rated:false").await;
    rig.play(&mut friendly, WIPE_OUT).await;
    let (hers, his) = rig.meet(&ada, &cy, "").await;
    rig.press(&ada, hers, "f5").await;
    rig.press(&cy, his, "d6").await;
    rig.resign(&cy, his).await.must_say("global rating 1338? (-162)");
    rig.finish(&bo, rig.run(&bo, "play opening:f5d6").await.id).await;
    for board in ["Rating", "Easy"] {
        rig.run(&ada, &format!("leaderboard board:{board}")).await.must_say("Nobody is here yet");
    }
    let global = rig.run(&bo, "leaderboard scope:Global").await;
    global.must_say("`1` 🥇 Ada · **1662?** · 1 game\n`2` Cy · **1338?** · 1 game\n\nBo, you are not on this board");

    rig.run_with(&rig.manager(), "/reversi-admin relist", vec![("player", user(&bo))]).await;
    rig.run(&ada, "leaderboard").await.must_say("Nobody is here yet");
    rig.beat(&ada, &bo).await.must_say("server rating 1662? (+162)");
    rig.run(&ada, "leaderboard").await.must_say("`1` 🥇 Ada · **1662?** · 1 game");
}

#[tokio::test]
async fn a_draw_is_shown_shares_a_rank_and_earns_no_medal() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5d6").await;
    rig.press(&ada, table.board, "Draw").await;
    rig.press(&bo, table.board, "Accept").await.must_say("Head to head: Ada 0, Bo 0, drawn 1");
    rig.run(&bo, "leaderboard").await.must_say("`1` Ada · **1500?** · 1 game\n`1` Bo");

    let mut tx = rig.database.store().await.begin().await.unwrap();
    let record = Record { tally: Tally { won: 0, lost: 1, drawn: 2 }, ..Record::default() };
    tx.lock_members(vec![MemberId(1)]).await.unwrap();
    let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Ai(Level::Hard) };
    tx.set_record(ladder, &player(1), &record).await.unwrap();
    tx.commit().await.unwrap();
    rig.run(&bo, "leaderboard board:Hard scope:Global")
        .await
        .must_say("`1` P1 · **0** won, 1 lost, 2 drawn");
}

#[tokio::test]
async fn an_ended_season_invites_nobody() {
    let rig = Rig::open().await;
    let mo = rig.manager();
    rig.press(&mo, rig.run(&mo, "/reversi-admin season").await.id, "Start a new season").await;
    let past = rig.press(&mo, rig.run(&mo, "leaderboard").await.id, "Season 1").await;
    assert!(past.says("Nobody was ranked") && !past.says("Be the first"));
}

#[tokio::test]
async fn the_counts_behind_ranks_follow_every_kind_of_change() {
    let (database, mut rng) = (Database::new().await, StdRng::seed_from_u64(1));
    let (store, guild) = (database.store().await, GuildId(5));
    let rows = async |sql: &str| {
        let text = "CAST(guild_id AS TEXT) || opponent || CAST(merit AS TEXT) || ' ' || CAST(members AS TEXT)";
        database.texts(&format!("SELECT {text} FROM ({sql}) AS counts ORDER BY 1")).await
    };
    for step in 1..=200 {
        let (mut tx, member) = (store.begin().await.unwrap(), player(rng.random_range(1..8)));
        let scope = [Scope::Global, Scope::Server(guild)][rng.random_range(0..2)];
        tx.lock_members(vec![member.id]).await.unwrap();
        match rng.random_range(0..20) {
            0 => tx.erase(member.id, Timestamp(0)).await.unwrap(),
            1 => assert!(
                tx.end_season(
                    guild,
                    Season { id: SeasonId(step.into()), number: step, ended_at: Timestamp(0) }
                )
                .await
                .unwrap()
            ),
            2..6 => tx.set_listed(scope, member.id, rng.random_bool(0.7)).await.unwrap(),
            _ => {
                let opponent =
                    [Opponent::Members, Opponent::Ai(Level::Easy)][rng.random_range(0..2)];
                let tally = Tally { won: rng.random_range(0..3), ..Tally::default() };
                let record = Record { tally, rated_games: tally.won, ..Record::default() };
                tx.set_record(Ladder { scope, opponent }, &member, &record).await.unwrap();
            }
        }
        tx.commit().await.unwrap();
        if step % 20 == 0 {
            let counted = rows("SELECT guild_id, opponent, merit, COUNT(*) AS members FROM records WHERE listed = 1 GROUP BY 1, 2, 3").await;
            assert!(!counted.is_empty());
            assert_eq!(rows("SELECT * FROM ladder_counts").await, counted, "step {step}");
        }
    }
}
