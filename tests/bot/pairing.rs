//! Quick matches and rooms.

use futures_util::future::join_all;
use reversi_bot::{demo::ChannelKind, engine::adaptive::Step, rules::Position};

use crate::support::*;

#[tokio::test]
async fn a_match_across_servers_gives_each_a_live_board() {
    let rig = Rig::open().await;
    let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy_"));
    let hers = rig.run(&ada, "match").await;
    hers.must_say("will see your name");
    hers.must_say("60 seconds a move · Rated (up to 10 games a day for the same two)");
    assert_private(&rig.run(&ada.at(cy.channel), "match").await, &ada, "already waiting");
    let his = rig.run(&cy, "match").await;
    assert!(his.shows(Position::START) && his.channel == cy.channel && his.says("**Ada**"));
    rig.says(hers.id, "**Cy\\_**").await;
    assert_eq!(rig.ping(&ada, "has begun").await.channel, ada.channel);
    rig.press(&ada, hers.id, "f5").await;
    rig.press(&cy, his.id, "d6").await;
    rig.when(hers.id, |board| board.shows(line("f5d6").position())).await;
    rig.resign(&cy, his.id).await;
    rig.says(hers.id, "1662?").await;
    rig.run(&ada, "stats").await.must_say("**1500?** here, **1662?** globally");
    rig.run(&cy, "leaderboard").await.must_say("Nobody is here yet");
    rig.run(&cy, "leaderboard scope:Global").await.must_say("Cy");
}

#[tokio::test]
async fn two_in_one_channel_share_a_board() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.run(&ada, "match").await.id;
    rig.count_reaches("boards WHERE message_id IS NOT NULL", 1).await;
    assert_private(&rig.run(&bo, "match").await, &bo, &board.to_string());
    rig.press(&ada, board, "f5").await;
    rig.press(&bo, board, "d6").await.must_say("Light played");
}

#[tokio::test]
async fn of_many_who_arrive_at_once_each_gets_one_opponent() {
    let rig = Rig::open().await;
    let members: Vec<_> = (0..8).map(|_| rig.stranger("M")).collect();
    for board in join_all(members.iter().map(|member| rig.run(member, "match"))).await {
        assert!(!rig.when(board.id, |board| board.shows(Position::START)).await.says("AI"));
    }
    let seated = "SELECT COUNT(*) FROM (SELECT dark_id FROM games UNION SELECT light_id FROM games) AS players";
    assert_eq!((rig.database.number(seated).await, rig.transcripts().await.len()), (8, 4));
}

#[tokio::test]
async fn the_nearest_rating_is_paired_first() {
    let rig = Rig::open().await;
    let (strong, weak) = rig.pair();
    let (also_strong, other) = (rig.member("Cy"), rig.member("Di"));
    rig.beat(&strong, &weak).await;
    rig.beat(&also_strong, &other).await;
    // Two can be waiting only if they may not meet each other.
    let (boss, far) = (rig.manager(), rig.stranger("Far").channel);
    rig.run(&boss, "/reversi-admin settings cross-server:false").await;
    let (weaks, strongs) = (rig.run(&weak, "match").await, rig.run(&strong.at(far), "match").await);
    assert!(strongs.discs().is_none());
    rig.run(&boss, "/reversi-admin settings cross-server:true").await;
    rig.run(&also_strong, "match").await.must_say("Ada");
    assert!(rig.message(weaks.id).discs().is_none());
}

#[tokio::test]
async fn the_ai_steps_in_at_the_members_own_step_even_after_a_restart() {
    let mut rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let board = rig.run(&ada, "play").await.id;
    rig.press(&ada, board, "f5").await;
    rig.resign(&ada, board).await;
    rig.database.execute(&format!("INSERT INTO steps VALUES ({}, 12, 9)", ada.user.id)).await;
    let hers = rig.run(&ada, "match").await.id;
    rig.restart().await;
    rig.says(hers, "**AI step 12**").await;
    rig.run(&ada, "play").await.must_say("Easy AI");

    let his = rig.run(&bo, "match").await.id;
    rig.pass_time(5).await;
    rig.says(his, "the AI has taken the seat")
        .await
        .must_say(&format!("**AI step {}**", Step::START));
    assert!(!rig.press(&bo, his, "f5").await.offers("Wait for a person"));
}

#[tokio::test]
async fn waiting_for_a_person_works_before_and_after_the_ai_steps_in() {
    let mut rig = Rig::with_clock().await;
    for seconds in [0, 5] {
        let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy"));
        let hers = rig.run(&ada, "match").await.id;
        rig.pass_time(seconds).await;
        rig.when(hers, |message| message.discs().is_some() == (seconds > 0)).await;
        let waiting = rig.press(&ada, hers, "Wait for a person").await;
        assert!(waiting.says("is waiting for an opponent") && waiting.files.is_empty());
        rig.pass_time(30).await;
        rig.restart().await;
        rig.run(&cy, "match").await.must_say("Ada");
        rig.ping(&ada, &hers.to_string()).await;
        rig.press(&ada, hers, "f5").await.must_say("Cy");
    }
    let di = rig.member("Di");
    let hers = rig.run(&di, "match").await.id;
    rig.press(&di, hers, "Wait for a person").await;
    rig.pass_time(301).await;
    rig.says(hers, "has expired").await;
}

#[tokio::test]
async fn a_room_has_a_private_code_and_then_a_public_board_at_each_end() {
    let rig = Rig::open().await;
    let (ada, cy) = (rig.member("Ada"), rig.member("Cy").at(rig.add_channel(ChannelKind::BotDm)));
    let (room, code) = rig.room(&ada, "clock:game-300 rated:false").await;
    assert_private(&room, &ada, "will see your name");
    assert!(code.len() == 6 && code.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit()));
    assert!(!code.contains(['0', 'O', '1', 'I', 'L', '5', 'S', '2', 'Z', '8', 'B']));
    assert_private(&rig.run(&ada, &format!("join code:{code}")).await, &ada, "your own room");
    let typed = format!(" {} - {}", code[..3].to_lowercase(), &code[3..]);
    let his = rig.run_with(&cy, "join", vec![("code", text(&typed))]).await;
    his.must_say("5 minutes each for the game · Light has 5:00 left · Friendly");
    let hers =
        rig.find(|message| message.channel == ada.channel && message.discs().is_some()).await;
    assert_eq!((hers.private_to, his.private_to), (None, None));
    rig.ping(&ada, &hers.id.to_string()).await;
    assert!(!rig.says(room.id, "has joined").await.says(&code));
    rig.press(&ada, hers.id, "f5").await;
    rig.says(his.id, "Dark played **f5**").await;
}

#[tokio::test]
async fn of_two_who_enter_one_code_one_plays() {
    let rig = Rig::open().await;
    let command = format!("join code:{}", rig.room(&rig.member("Ada"), "").await.1);
    let guests = [rig.stranger("Bo"), rig.stranger("Cy")];
    let answers = join_all(guests.iter().map(|guest| rig.run(guest, &command))).await;
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.says("already been used") && answer.private_to.is_some())
            .count(),
        1
    );
    assert_eq!(rig.transcripts().await.len(), 1);
}

#[tokio::test]
async fn wrong_and_expired_codes_are_explained_and_guessing_is_slowed() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let (room, code) = rig.room(&ada, "").await;
    let join = format!("join code:{code}");
    assert_private(&rig.run(&bo, "join code:abc").await, &bo, "six letters and digits");
    for _ in 0..5 {
        assert_private(&rig.run(&bo, "join code:OOOOOO").await, &bo, "No room has that code");
    }
    assert_private(&rig.run(&bo, &join).await, &bo, "Too many wrong codes");
    rig.pass_time(601).await;
    rig.says(room.id, "has expired").await;
    assert_private(&rig.run(&bo, &join).await, &bo, "has expired");
}
