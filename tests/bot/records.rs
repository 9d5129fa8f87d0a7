use crate::support::*;

#[tokio::test]
async fn stats_give_results_streaks_the_best_win_and_ratings() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let end = rig.play(&mut rig.table(&ada, &bo).await, WIPE_OUT).await;
    end.must_say("1662? (+162)");
    end.must_say("1338? (-162)");
    rig.beat(&ada, &bo).await;
    rig.beat(&bo, &ada).await;
    let stats = rig.run_with(&bo, "stats", vec![("player", user(&ada))]).await;
    stats.must_say(
        "Against members\n2 won, 1 lost, 0 drawn\nWinning streak 0 (best 2)\nBest win 64–0\nRating",
    );
    assert!(!stats.says("Easy") && !stats.says("Puzzles"), "only what was played is listed");
}

#[tokio::test]
async fn each_server_has_its_own_ladder_beside_the_global_one() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.stranger("Cy"));
    rig.beat(&ada, &bo).await;
    rig.run(&ada.at(cy.channel), "stats").await.must_say("**1500?** here, **1662?** globally");
    rig.run(&cy, "leaderboard").await.must_say("Nobody is here yet");
    rig.run(&cy, "leaderboard scope:Global").await.must_say("`1` 🥇 Ada · **1662?**");
    let mut abroad = ada.at(cy.channel);
    abroad.user.display_name = "Countess".to_owned();
    rig.beat(&cy, &abroad).await.must_say("1338? (-162)");
    let home = rig.run(&bo, "leaderboard").await;
    assert!(home.says("Ada") && !home.says("Cy") && !home.says("Countess"));
}

#[tokio::test]
async fn the_default_leaderboard_shows_even_one_lost_ai_game() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play level:Medium").await.id;
    rig.press(&ada, board, "f5").await;
    rig.resign(&ada, board).await;
    let leaders = rig.run(&ada, "leaderboard").await;
    leaders.must_say("Wins against Medium");
    leaders.must_say("Ada · **0** won, 1 lost");
    rig.press(&ada, leaders.id, "Rating").await.must_say("Nobody is here yet");
}

#[tokio::test]
async fn a_leaderboard_has_pages_and_the_askers_rank() {
    let rig = Rig::open().await;
    let members: Vec<_> = (1..=12).map(|n| rig.member(&format!("Member{n}"))).collect();
    for pair in members.chunks(2) {
        rig.beat(&pair[0], &pair[1]).await;
    }
    let first = rig.run(&members[11], "leaderboard").await;
    first.must_say("you are **#7** of 12");
    assert!(first.says("`7` Member8") && !first.says("Member10") && !first.offers("Previous"));
    assert_private(
        &rig.press(&members[0], first.id, "Next").await,
        &members[0],
        "you are **#1** of 12",
    );
    let second = rig.press(&members[11], first.id, "Next").await;
    assert!(second.id == first.id && second.says("`7` Member12") && !second.offers("Next"));
    rig.press(&members[11], first.id, "All servers").await.must_say("Ratings · all servers");
}
