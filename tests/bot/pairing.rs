//! Quick matches and rooms.

use futures_util::future::join_all;
use reversi_bot::{demo::ChannelKind, rules::Position};

use crate::support::*;

#[tokio::test]
async fn a_match_across_servers_gives_each_a_live_board() {
    let club = Club::open().await;
    let (ada, cy) = (club.member("Ada"), club.stranger("Cy_"));
    let hers = club.run(&ada, "match").await;
    hers.must_say("will see your name");
    hers.must_say("60 seconds a move · Rated (up to 10 games a day for the same two)");
    assert_private(&club.run(&ada.at(cy.channel), "match").await, &ada, "already waiting");
    let his = club.run(&cy, "match").await;
    assert!(his.shows(Position::START) && his.channel == cy.channel && his.says("**Ada**"));
    club.says(hers.id, "**Cy\\_**").await;
    assert_eq!(club.ping(&ada, "has begun").await.channel, ada.channel);
    club.press(&ada, hers.id, "f5").await;
    club.press(&cy, his.id, "d6").await;
    club.when(hers.id, |board| board.shows(line("f5d6").position())).await;
    club.resign(&cy, his.id).await;
    club.says(hers.id, "1662?").await;
    club.run(&ada, "stats").await.must_say("**1500?** here, **1662?** globally");
    club.run(&cy, "leaderboard").await.must_say("Nobody is here yet");
    club.run(&cy, "leaderboard scope:Global").await.must_say("Cy");
}

#[tokio::test]
async fn two_in_one_channel_share_a_board() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let board = club.run(&ada, "match").await.id;
    club.count_reaches("boards WHERE message_id IS NOT NULL", 1).await;
    assert_private(&club.run(&bo, "match").await, &bo, &board.to_string());
    club.press(&ada, board, "f5").await;
    club.press(&bo, board, "d6").await.must_say("Light played");
}

#[tokio::test]
async fn of_many_who_arrive_at_once_each_gets_one_opponent() {
    let club = Club::open().await;
    let members: Vec<_> = (0..8).map(|_| club.stranger("M")).collect();
    for board in join_all(members.iter().map(|member| club.run(member, "match"))).await {
        assert!(!club.when(board.id, |board| board.shows(Position::START)).await.says("AI"));
    }
    let seated = "SELECT COUNT(*) FROM (SELECT dark_id FROM games UNION SELECT light_id FROM games) AS players";
    assert_eq!((club.database.number(seated).await, club.transcripts().await.len()), (8, 4));
}

#[tokio::test]
async fn the_nearest_rating_is_paired_first() {
    let club = Club::open().await;
    let (strong, weak) = club.pair();
    let (also_strong, other) = (club.member("Cy"), club.member("Di"));
    club.beat(&strong, &weak).await;
    club.beat(&also_strong, &other).await;
    // Two can be waiting only if they may not meet each other.
    let (boss, far) = (club.manager(), club.stranger("Far").channel);
    club.run(&boss, "/reversi-admin settings cross-server:false").await;
    let (weaks, strongs) =
        (club.run(&weak, "match").await, club.run(&strong.at(far), "match").await);
    assert!(strongs.discs().is_none());
    club.run(&boss, "/reversi-admin settings cross-server:true").await;
    club.run(&also_strong, "match").await.must_say("Ada");
    assert!(club.message(weaks.id).discs().is_none());
}

#[tokio::test]
async fn the_ai_steps_in_at_a_suitable_level_even_after_a_restart() {
    let mut club = Club::open().await;
    let (ada, bo) = club.pair();
    let board = club.run(&ada, "play").await.id;
    club.press(&ada, board, "f5").await;
    club.resign(&ada, board).await;
    club.database.execute("UPDATE records SET won = 3").await;
    let hers = club.run(&ada, "match").await.id;
    club.restart().await;
    club.says(hers, "**Medium AI**").await;
    club.run(&ada, "play").await.must_say("Easy AI");

    let his = club.run(&bo, "match").await.id;
    club.pass_time(5).await;
    club.says(his, "the AI has taken the seat").await.must_say("Easy AI");
    assert!(!club.press(&bo, his, "f5").await.offers("Wait for a person"));
}

#[tokio::test]
async fn waiting_for_a_person_works_before_and_after_the_ai_steps_in() {
    let mut club = Club::open().await;
    for seconds in [0, 5] {
        let (ada, cy) = (club.member("Ada"), club.stranger("Cy"));
        let hers = club.run(&ada, "match").await.id;
        club.pass_time(seconds).await;
        club.when(hers, |message| message.discs().is_some() == (seconds > 0)).await;
        let waiting = club.press(&ada, hers, "Wait for a person").await;
        assert!(waiting.says("is waiting for an opponent") && waiting.files.is_empty());
        club.pass_time(30).await;
        club.restart().await;
        club.run(&cy, "match").await.must_say("Ada");
        club.ping(&ada, &hers.to_string()).await;
        club.press(&ada, hers, "f5").await.must_say("Cy");
    }
    let di = club.member("Di");
    let hers = club.run(&di, "match").await.id;
    club.press(&di, hers, "Wait for a person").await;
    club.pass_time(301).await;
    club.says(hers, "has expired").await;
}

#[tokio::test]
async fn a_room_has_a_private_code_and_then_a_public_board_at_each_end() {
    let club = Club::open().await;
    let (ada, cy) =
        (club.member("Ada"), club.member("Cy").at(club.add_channel(ChannelKind::BotDm)));
    let (room, code) = club.room(&ada, "clock:game-300 rated:false").await;
    assert_private(&room, &ada, "will see your name");
    assert!(code.len() == 6 && code.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit()));
    assert!(!code.contains(['0', 'O', '1', 'I', 'L', '5', 'S', '2', 'Z', '8', 'B']));
    assert_private(&club.run(&ada, &format!("join code:{code}")).await, &ada, "your own room");
    let typed = format!(" {} - {}", code[..3].to_lowercase(), &code[3..]);
    let his = club.run_with(&cy, "join", vec![("code", text(&typed))]).await;
    his.must_say("5 minutes each for the game · Light has 5:00 left · Friendly");
    let hers =
        club.find(|message| message.channel == ada.channel && message.discs().is_some()).await;
    assert_eq!((hers.private_to, his.private_to), (None, None));
    club.ping(&ada, &hers.id.to_string()).await;
    assert!(!club.says(room.id, "has joined").await.says(&code));
    club.press(&ada, hers.id, "f5").await;
    club.says(his.id, "Dark played **f5**").await;
}

#[tokio::test]
async fn of_two_who_enter_one_code_one_plays() {
    let club = Club::open().await;
    let command = format!("join code:{}", club.room(&club.member("Ada"), "").await.1);
    let guests = [club.stranger("Bo"), club.stranger("Cy")];
    let answers = join_all(guests.iter().map(|guest| club.run(guest, &command))).await;
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.says("already been used") && answer.private_to.is_some())
            .count(),
        1
    );
    assert_eq!(club.transcripts().await.len(), 1);
}

#[tokio::test]
async fn wrong_and_expired_codes_are_explained_and_guessing_is_slowed() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let (room, code) = club.room(&ada, "").await;
    let join = format!("join code:{code}");
    assert_private(&club.run(&bo, "join code:abc").await, &bo, "six letters and digits");
    for _ in 0..5 {
        assert_private(&club.run(&bo, "join code:OOOOOO").await, &bo, "No room has that code");
    }
    assert_private(&club.run(&bo, &join).await, &bo, "Too many wrong codes");
    club.pass_time(601).await;
    club.says(room.id, "has expired").await;
    assert_private(&club.run(&bo, &join).await, &bo, "has expired");
}
