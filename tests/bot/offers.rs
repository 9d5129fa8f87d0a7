//! Draws, rematches, friendly games and chosen openings.

use reversi_bot::rules::Position;

use crate::support::*;

#[tokio::test]
async fn a_draw_is_offered_declined_lapses_and_is_agreed() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let id = table.board;
    rig.play(&mut table, "f5d6").await;
    let offered = rig.press(&ada, id, "Draw").await;
    assert_eq!(
        offered.rows()[0].iter().map(|control| &control.label[..]).collect::<Vec<_>>(),
        ["Resign", "Draw", "Accept", "Decline"]
    );
    assert_private(&rig.press(&ada, id, "Accept").await, &ada, "Your offer stands");
    let (declined, told) =
        (rig.press(&bo, id, "Decline").await, format!("{} declined the draw", mention(&bo)));
    assert!(!declined.says("offers a draw") && declined.says(&told));

    rig.press(&ada, id, "Draw").await;
    let standing = rig.play(&mut table, "c3").await;
    standing.must_say("offers a draw");
    let passed_over = rig.play(&mut table, "d3").await;
    assert!(!passed_over.says("offers a draw") && passed_over.says(&told));
    assert_private(
        &rig.click(&bo, id, &standing.control("Accept")).await.message.unwrap(),
        &bo,
        "has lapsed",
    );

    assert!(!rig.play(&mut table, "c4").await.says("declined"));
    rig.press(&bo, id, "Draw").await;
    rig.press(&ada, id, "Accept").await.must_say("Drawn by agreement");
    rig.run(&ada, "stats").await.must_say("Against members\n0 won, 0 lost, 1 drawn");
}

#[tokio::test]
async fn a_rematch_swaps_colours_and_keeps_the_score() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let old = rig.beat(&ada, &bo).await.id;
    rig.press(&bo, old, "Rematch").await.must_say("offers a rematch");
    assert_private(&rig.press(&bo, old, "Rematch").await, &bo, "Your offer stands");
    let (ping, accept) =
        (rig.ping(&ada, "offers a rematch").await, rig.message(old).control("Rematch"));
    rig.pass_time(301).await;
    assert!(!rig.says(old, "The rematch offer has lapsed").await.says("offers"));
    rig.gone(ping.id).await;
    assert_private(&rig.click(&ada, old, &accept).await.message.unwrap(), &ada, "has lapsed");

    rig.press(&bo, old, "Rematch").await;
    let accept = rig.message(old).control("Rematch");
    tokio::join!(rig.click(&ada, old, &accept), rig.click(&ada, old, &accept));
    let new = rig.find(|message| message.id != old && message.shows(Position::START)).await;
    new.must_say(&format!("Dark **2** · {}", mention(&bo)));
    new.must_say("Head to head: Bo 0, Ada 1");
    rig.ping(&bo, &new.id.to_string()).await;
    assert!(!rig.says(old, "The rematch is on").await.offers("Rematch"));
    assert_eq!(rig.transcripts().await.len(), 2);
}

#[tokio::test]
async fn a_rematch_across_servers_has_two_new_boards() {
    let rig = Rig::open().await;
    let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy"));
    let (hers, his) = rig.meet(&ada, &cy, "").await;
    rig.press(&ada, hers, "f5").await;
    rig.press(&cy, his, "d6").await;
    rig.resign(&ada, hers).await;
    rig.press(&cy, his, "Rematch").await;
    rig.says(hers, "offers a rematch").await;
    let hers = rig.press(&ada, hers, "Rematch").await.id;
    let his = rig
        .find(|message| {
            message.id > his && message.channel == cy.channel && message.discs().is_some()
        })
        .await
        .id;
    rig.press(&cy, his, "f5").await;
    rig.says(hers, "Dark played **f5**").await;
}

#[tokio::test]
async fn friendly_games_leave_ratings_alone() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table_with(&ada, &bo, "rated:false").await;
    rig.play(&mut table, WIPE_OUT).await.must_say("Friendly");
    rig.run(&ada, "stats").await.must_say("**1500?** here, **1500?** globally");
    rig.run(&ada, "history").await.must_say("**Won 13–0** v Bo (friendly)");
}

#[tokio::test]
async fn the_eleventh_game_of_a_day_is_friendly_and_says_so_first() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut last = rig.beat(&ada, &bo).await;
    for _ in 1..10 {
        last = rig.beat(&bo, &ada).await;
        last.must_say("· Rated");
    }
    let (rated, why) = (rig.run(&ada, "stats").await.text(), "Friendly, after 10 rated games");
    rig.press(&ada, last.id, "Rematch").await.must_say(why);
    rig.run_with(&ada, "challenge", vec![("opponent", user(&bo))]).await.must_say(why);
    rig.press(&bo, rig.run(&ada, "challenge").await.id, "Accept").await.must_say(why);
    rig.beat(&ada, &bo).await;
    rig.run(&ada, "stats")
        .await
        .must_say(rated.lines().find(|line| line.starts_with("Rating")).unwrap());
    rig.pass_time(86_400).await;
    rig.beat(&ada, &bo).await.must_say("· Rated");
}

#[tokio::test]
async fn an_opening_makes_a_friendly_game_from_that_line() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let table = rig.table_with(&ada, &bo, "opening:F5,D6,C3 rated:true").await;
    let board = rig.message(table.board);
    assert!(board.shows(line("f5d6c3").position()) && board.says("Friendly"));
    rig.resign(&ada, table.board).await.must_say("Aborted");

    let board = rig.run(&ada, &format!("play colour:Dark opening:{}", &WIPE_OUT[..12])).await;
    rig.finish(&ada, board.id).await.must_say("Friendly · At Easy: 0 won, 0 lost, 0 drawn");
    let wide = rig.run(&ada, &format!("play colour:Dark opening:{}", wide_line(20))).await;
    assert!(wide.shows(wide_line(20).position()) && wide.offers("Hard"));
    for (opening, why) in [
        ("f5d6a1", "move 3 is illegal: a1 flips no disc"),
        ("hello", "move 1 is not a square"),
        (WIPE_OUT, "finished game"),
    ] {
        assert_private(&rig.run(&ada, &format!("play opening:{opening}")).await, &ada, why);
    }
}

#[tokio::test]
async fn a_rematch_draws_a_new_balanced_opening() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.table_with(&ada, &bo, "opening:Balanced").await.board;
    rig.resign(&ada, board).await;
    rig.press(&ada, board, "Rematch").await;
    rig.press(&bo, board, "Rematch").await.must_say("Rated");
    let openings = rig.transcripts().await;
    assert!(openings[1].len() == 16 && openings[0] != openings[1], "{openings:?}");
}

#[tokio::test]
async fn aborting_picks_no_colour() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let is_dark = format!("Dark **2** · {}", mention(&bo));
    rig.beat(&ada, &bo).await;
    let board = rig.press(&bo, rig.run(&ada, "challenge").await.id, "Accept").await;
    board.must_say(&is_dark);
    rig.resign(&ada, board.id).await;
    rig.press(&ada, board.id, "Rematch").await;
    let rematch = rig.press(&bo, board.id, "Rematch").await;
    rematch.must_say(&is_dark);
    rig.resign(&ada, rematch.id).await;
    rig.press(&bo, rig.run(&ada, "challenge").await.id, "Accept").await.must_say(&is_dark);
}

#[tokio::test]
async fn an_opening_that_is_played_to_its_end_has_a_result() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, &format!("play colour:Dark opening:{}", &WIPE_OUT[..16])).await;
    let end = rig.press(&ada, board.id, "c5").await;
    assert!(end.says("wins **13–0**") && end.offers("Review"), "{}", end.text());
}

#[tokio::test]
async fn a_rematch_can_be_offered_for_as_long_as_its_board_is_remembered() {
    let mut rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let board = rig.beat(&ada, &bo).await.id;
    for _ in 0..2 {
        rig.pass_time(23 * 3600).await;
        rig.press(&ada, board, "Rematch").await.must_say("offers a rematch");
        rig.pass_time(301).await;
        rig.says(board, "has lapsed").await;
    }
    rig.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
    rig.pass_time(25 * 3600).await;
    // Old boards are forgotten hourly, and at the start.
    rig.restart().await;
    rig.count_reaches("boards", 0).await;
    assert_private(&rig.press(&bo, board, "Rematch").await, &bo, "too long ago");
}
