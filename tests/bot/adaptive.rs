//! The Adaptive level, and what a board offers after losses.

use reversi_bot::{
    demo::{Actor, Id, Message},
    domain::TimeControl,
    engine::{Level, adaptive::Step},
};

use crate::support::*;

fn step_of(board: &Message) -> u32 {
    let after = board.text().split_once("Adaptive, step ").unwrap().1.to_owned();
    after.split(' ').next().unwrap().parse().unwrap()
}

async fn start(rig: &Rig, member: &Actor) -> Message {
    rig.run(member, "play level:Adaptive colour:Dark").await
}

/// The member must be dark, and have no other game going.
async fn win(rig: &Rig, member: &Actor, board: Id) -> Message {
    let sql = format!("UPDATE games SET moves = '{}' WHERE ended_at IS NULL", &WIPE_OUT[..16]);
    rig.database.execute(&sql).await;
    rig.run(member, "move square:c5").await;
    rig.says(board, "wins **13–0**").await
}

async fn lose(rig: &Rig, member: &Actor, board: Id) -> Message {
    rig.press(member, board, &rig.message(board).moves()[0].to_string()).await;
    rig.resign(member, board).await
}

#[tokio::test]
async fn the_step_follows_results_and_shows_on_boards_stats_and_its_leaderboard() {
    let mut rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let (first, low) = (start(&rig, &ada).await, Step::START.number());
    first.must_say(&format!("**AI step {low}**"));
    let won = win(&rig, &ada, first.id).await;
    rig.restart().await;
    let second = start(&rig, &ada).await;
    let middle = step_of(&second);
    assert!(middle > low + 1);
    won.must_say(&format!("You go up to step {middle} of 20"));
    win(&rig, &ada, second.id).await;
    let third = rig.press(&ada, second.id, "New game").await;
    let lost = lose(&rig, &ada, third.id).await;
    let now = step_of(&start(&rig, &ada).await);
    assert!(middle < step_of(&third) && now < step_of(&third));
    lost.must_say(&format!("You go down to step {now} of 20"));
    let stats = rig.run(&ada, "stats").await;
    stats.must_say(&format!("Adaptive AI: step {now} of 20"));
    stats.must_say(&format!("Highest beaten: step {middle} of 20"));

    // More wins at a lower step do not rank higher.
    rig.database.execute("DELETE FROM games WHERE ended_at IS NULL").await;
    for _ in 0..3 {
        rig.database.execute(&format!("DELETE FROM steps WHERE member_id = {}", bo.user.id)).await;
        win(&rig, &bo, start(&rig, &bo).await.id).await;
    }
    let ranks = format!("`1` 🥇 Ada · step **{middle}**\n`2` 🥈 Bo · step **{low}**");
    rig.run(&bo, "leaderboard board:Adaptive").await.must_say(&ranks);
}

#[tokio::test]
async fn only_a_game_that_counts_moves_the_step() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let with_hint = async || {
        let board = start(&rig, &ada).await;
        assert_eq!(step_of(&board), Step::START.number());
        let asked = rig.press(&ada, board.id, "Hint").await;
        rig.click(&ada, asked.id, &asked.control("Hint")).await;
        rig.says(board.id, "Assisted").await.id
    };
    assert!(!win(&rig, &ada, with_hint().await).await.says("You go up to"));
    rig.run(&ada, "leaderboard board:Adaptive").await.must_say("Nobody is here yet");
    rig.resign(&ada, start(&rig, &ada).await.id).await.must_say("Aborted");
    lose(&rig, &ada, rig.run(&ada, "play level:Adaptive opening:f5d6").await.id).await;
    lose(&rig, &ada, with_hint().await).await.must_say("You go down to step");
}

#[tokio::test]
async fn the_level_menu_leads_to_the_members_own_step_and_away_from_it() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    rig.database.execute(&format!("INSERT INTO steps VALUES ({}, 17, 9)", ada.user.id)).await;
    let board = rig.run(&ada, "play").await.id;
    assert_eq!(step_of(&rig.press(&ada, board, "Adaptive").await), 17);
    assert!(!rig.press(&ada, board, "Medium").await.says("step"));
    lose(&rig, &ada, board).await;
    rig.run(&ada, "stats").await.must_say("step 17 of 20");
}

#[tokio::test]
async fn three_losses_in_a_row_bring_a_lesson_and_an_easier_opponent() {
    const EASIER: &str = "An easier opponent";
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let play = async || rig.run(&ada, "play level:Medium colour:Dark").await.id;
    for is_win in [false, false, true, false, false] {
        let board = play().await;
        let end = if is_win { win(&rig, &ada, board).await } else { lose(&rig, &ada, board).await };
        assert!(!end.offers(EASIER));
    }
    // A loss to a member is none of the three, and does not break the run.
    rig.beat(&bo, &ada).await;
    let end = lose(&rig, &ada, play().await).await;
    let lesson = rig.press(&ada, end.id, "Lesson: Fewer discs, more moves").await;
    assert_private(&lesson, &ada, "Lesson 7:");
    assert_private(&rig.press(&bo, end.id, EASIER).await, &bo, "someone else");
    let easier = rig.press(&ada, end.id, EASIER).await;
    assert_eq!(step_of(&easier), Step::START.number());
    let again = lose(&rig, &ada, easier.id).await;
    assert!(again.says("A tough run") && !again.offers(EASIER));

    // A stronger member gets a step below the level, and a win there neither moves nor claims to.
    rig.database.execute("UPDATE steps SET step = 15, games = 9").await;
    let easier = rig.press(&ada, end.id, EASIER).await;
    assert_eq!(step_of(&easier), Step::below(Level::Medium).number());
    assert!(!win(&rig, &ada, easier.id).await.says(" to step"));
}

#[tokio::test]
async fn a_first_loss_on_time_brings_more_time() {
    const MORE: &str = "More time: 5 minutes a move";
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let run_out = async || {
        let board = rig.press(&ada, rig.run(&ada, "play colour:Dark").await.id, "f5").await.id;
        rig.pass_time(62).await;
        rig.says(board, "wins on time").await
    };
    let (first, second) = (run_out().await, run_out().await);
    assert!(!second.offers(MORE));
    let slower = rig.press(&ada, first.id, MORE).await;
    assert!(slower.says("5 minutes a move") && slower.says("Easy AI"));
}

#[test]
fn every_clock_but_the_slowest_has_a_slower_one() {
    for (key, slower) in [
        ("move-15", Some("move-60")),
        ("game-180+2", Some("game-600")),
        ("game-900", Some("game-1800")),
        ("game-1800", Some("move-300")),
        ("move-259200", None),
    ] {
        let control: TimeControl = key.parse().unwrap();
        assert_eq!(control.slower().map(|it| it.to_string()).as_deref(), slower);
    }
}
