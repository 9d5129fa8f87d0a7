//! Draws, rematches, friendly games and chosen openings.

use reversi_bot::rules::Position;

use crate::support::*;

#[tokio::test]
async fn a_draw_is_offered_declined_lapses_and_is_agreed() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    let id = table.board;
    club.play(&mut table, "f5d6").await;
    let offered = club.press(&ada, id, "Draw").await;
    assert_eq!(
        offered.rows()[0].iter().map(|control| &control.label[..]).collect::<Vec<_>>(),
        ["Resign", "Draw", "Accept", "Decline"]
    );
    assert_private(&club.press(&ada, id, "Accept").await, &ada, "Your offer stands");
    let (declined, told) =
        (club.press(&bo, id, "Decline").await, format!("{} declined the draw", mention(&bo)));
    assert!(!declined.says("offers a draw") && declined.says(&told));

    club.press(&ada, id, "Draw").await;
    let standing = club.play(&mut table, "c3").await;
    standing.must_say("offers a draw");
    let passed_over = club.play(&mut table, "d3").await;
    assert!(!passed_over.says("offers a draw") && passed_over.says(&told));
    assert_private(
        &club.click(&bo, id, &standing.control("Accept")).await.message.unwrap(),
        &bo,
        "has lapsed",
    );

    assert!(!club.play(&mut table, "c4").await.says("declined"));
    club.press(&bo, id, "Draw").await;
    club.press(&ada, id, "Accept").await.must_say("Drawn by agreement");
    club.run(&ada, "stats").await.must_say("Against members\n0 won, 0 lost, 1 drawn");
}

#[tokio::test]
async fn a_rematch_swaps_colours_and_keeps_the_score() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let old = club.beat(&ada, &bo).await.id;
    club.press(&bo, old, "Rematch").await.must_say("offers a rematch");
    assert_private(&club.press(&bo, old, "Rematch").await, &bo, "Your offer stands");
    let (ping, accept) =
        (club.ping(&ada, "offers a rematch").await, club.message(old).control("Rematch"));
    club.pass_time(301).await;
    assert!(!club.says(old, "The rematch offer has lapsed").await.says("offers"));
    club.gone(ping.id).await;
    assert_private(&club.click(&ada, old, &accept).await.message.unwrap(), &ada, "has lapsed");

    club.press(&bo, old, "Rematch").await;
    let accept = club.message(old).control("Rematch");
    tokio::join!(club.click(&ada, old, &accept), club.click(&ada, old, &accept));
    let new = club.find(|message| message.id != old && message.shows(Position::START)).await;
    new.must_say(&format!("Dark **2** · {}", mention(&bo)));
    new.must_say("Head to head: Bo 0, Ada 1");
    club.ping(&bo, &new.id.to_string()).await;
    assert!(!club.says(old, "The rematch is on").await.offers("Rematch"));
    assert_eq!(club.transcripts().await.len(), 2);
}

#[tokio::test]
async fn a_rematch_across_servers_has_two_new_boards() {
    let club = Club::open().await;
    let (ada, cy) = (club.member("Ada"), club.stranger("Cy"));
    let (hers, his) = club.meet(&ada, &cy, "").await;
    club.press(&ada, hers, "f5").await;
    club.press(&cy, his, "d6").await;
    club.resign(&ada, hers).await;
    club.press(&cy, his, "Rematch").await;
    club.says(hers, "offers a rematch").await;
    let hers = club.press(&ada, hers, "Rematch").await.id;
    let his = club
        .find(|message| {
            message.id > his && message.channel == cy.channel && message.discs().is_some()
        })
        .await
        .id;
    club.press(&cy, his, "f5").await;
    club.says(hers, "Dark played **f5**").await;
}

#[tokio::test]
async fn friendly_games_leave_ratings_alone() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table_with(&ada, &bo, "rated:false").await;
    club.play(&mut table, WIPE_OUT).await.must_say("Friendly");
    club.run(&ada, "stats").await.must_say("**1500?** here, **1500?** globally");
    club.run(&ada, "history").await.must_say("**Won 13–0** v Bo (friendly)");
}

#[tokio::test]
async fn the_eleventh_game_of_a_day_is_friendly_and_says_so_first() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut last = club.beat(&ada, &bo).await;
    for _ in 1..10 {
        last = club.beat(&bo, &ada).await;
        last.must_say("· Rated");
    }
    let (rated, why) = (club.run(&ada, "stats").await.text(), "Friendly, after 10 rated games");
    club.press(&ada, last.id, "Rematch").await.must_say(why);
    club.run_with(&ada, "challenge", vec![("opponent", user(&bo))]).await.must_say(why);
    club.press(&bo, club.run(&ada, "challenge").await.id, "Accept").await.must_say(why);
    club.beat(&ada, &bo).await;
    club.run(&ada, "stats")
        .await
        .must_say(rated.lines().find(|line| line.starts_with("Rating")).unwrap());
    club.database.execute("UPDATE games SET started_at = started_at - 86400000").await;
    club.beat(&ada, &bo).await.must_say("· Rated");
}

#[tokio::test]
async fn an_opening_makes_a_friendly_game_from_that_line() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let table = club.table_with(&ada, &bo, "opening:F5,D6,C3 rated:true").await;
    let board = club.message(table.board);
    assert!(board.shows(line("f5d6c3").position()) && board.says("Friendly"));
    club.resign(&ada, table.board).await.must_say("Aborted");

    let board = club.run(&ada, &format!("play colour:Dark opening:{}", &WIPE_OUT[..12])).await;
    club.finish(&ada, board.id).await.must_say("Friendly · At Easy: 0 won, 0 lost, 0 drawn");
    let wide = club.run(&ada, &format!("play colour:Dark opening:{}", wide_line(20))).await;
    assert!(wide.shows(wide_line(20).position()) && wide.offers("Hard"));
    for (opening, why) in [
        ("f5d6a1", "move 3 is illegal: a1 flips no disc"),
        ("hello", "move 1 is not a square"),
        (WIPE_OUT, "finished game"),
    ] {
        assert_private(&club.run(&ada, &format!("play opening:{opening}")).await, &ada, why);
    }
}

#[tokio::test]
async fn a_rematch_draws_a_new_balanced_opening() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let board = club.table_with(&ada, &bo, "opening:Balanced").await.board;
    club.resign(&ada, board).await;
    club.press(&ada, board, "Rematch").await;
    club.press(&bo, board, "Rematch").await.must_say("Rated");
    let openings = club.transcripts().await;
    assert!(openings[1].len() == 16 && openings[0] != openings[1], "{openings:?}");
}

#[tokio::test]
async fn aborting_picks_no_colour() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let is_dark = format!("Dark **2** · {}", mention(&bo));
    club.beat(&ada, &bo).await;
    let board = club.press(&bo, club.run(&ada, "challenge").await.id, "Accept").await;
    board.must_say(&is_dark);
    club.resign(&ada, board.id).await;
    club.press(&ada, board.id, "Rematch").await;
    let rematch = club.press(&bo, board.id, "Rematch").await;
    rematch.must_say(&is_dark);
    club.resign(&ada, rematch.id).await;
    club.press(&bo, club.run(&ada, "challenge").await.id, "Accept").await.must_say(&is_dark);
}

#[tokio::test]
async fn an_opening_that_is_played_to_its_end_has_a_result() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, &format!("play colour:Dark opening:{}", &WIPE_OUT[..16])).await;
    let end = club.press(&ada, board.id, "c5").await;
    assert!(end.says("wins **13–0**") && end.offers("Review"), "{}", end.text());
}
