use futures_util::future::join_all;
use reversi_bot::{
    demo::{AnswerKind, Fault},
    rules::Position,
};

use crate::support::*;

#[tokio::test]
async fn wrong_clicks_and_commands_get_a_private_answer_and_change_nothing() {
    let club = Club::open().await;
    let ((ada, bo), cy) = (club.pair(), club.member("Cy"));
    let board = club.table(&ada, &bo).await.board;
    let before = club.message(board);
    assert_private(&club.press(&cy, board, "f5").await, &cy, "someone else's game");
    assert_private(&club.press(&cy, board, "Resign").await, &cy, "someone else's game");
    assert_private(&club.press(&bo, board, "f5").await, &bo, "not your turn");
    for (actor, command, why) in [
        (&ada, "move square:a1", "a1 flips no disc. The legal moves are `c4` `d3` `e6` `f5`"),
        (&ada, "move square:d4", "d4 is taken"),
        (&ada, "move square:z9", "a letter and a digit"),
        (&ada, "move square:f5 game:nonsense", "isn't one of your running games"),
        (&bo, "move square:f5", "not your turn"),
        (&cy, "move square:f5", "no game going"),
        (&cy, "board", "no game going"),
        (&cy, "resign", "no game going"),
    ] {
        assert_private(&club.run(actor, command).await, actor, why);
    }
    let real = before.control("f5").custom_id;
    for (custom_id, why) in [
        ("nonsense", "don't recognise"),
        ("r1:move:99999999999999999999:0:f5", "don't recognise"),
        (&real.replace(":0:", ":-1:"), "don't recognise"),
        (&real.replace("f5", "é9"), "don't recognise"),
        (&real.replace("f5", "a1"), "flips no disc"),
        ("r1:move:0:0:f5", "can't find that game"),
        ("r1:moves:0:0", "don't recognise"),
        ("r1:top:0:server:members:4294967295", "Nobody is here yet"),
    ] {
        let answer = club.discord.click(&ada, board, custom_id, None).await.unwrap();
        assert_private(&answer.message.unwrap(), &ada, why);
    }
    assert!(club.message(board).shows(Position::START));
    assert_eq!(club.transcripts().await, [""]);
}

#[tokio::test]
async fn a_click_on_a_finished_game_says_so() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    let old = club.play(&mut table, "f5d6").await;
    club.resign(&bo, table.board).await;
    club.click(&ada, table.board, &old.control("c3")).await;
    club.find(|message| message.private_to == Some(ada.user.id) && message.says("game is over"))
        .await;
    assert_eq!(club.transcripts().await, ["f5d6"]);
}

#[tokio::test]
async fn ten_clicks_at_once_play_one_move_and_nobody_is_scolded() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await;
    let controls = ["c4", "d3", "e6", "f5"].map(|square| board.control(square));
    let answers = join_all(
        controls.iter().cycle().take(10).map(|control| club.click(&ada, board.id, control)),
    )
    .await;
    assert!(answers.iter().all(|answer| answer.kind != AnswerKind::Message));
    assert_eq!(club.click(&ada, board.id, &controls[0]).await.kind, AnswerKind::Acknowledged);
    assert_eq!(club.transcripts().await[0].len(), 4);
    let position = club.position().await;
    club.when(board.id, |board| board.shows(position)).await;
    assert_eq!(club.discord.world().messages.len(), 1);
}

#[tokio::test]
async fn a_move_whose_answer_is_lost_still_reaches_the_board() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await;
    club.discord
        .world()
        .sabotage(|request| request.ends_with("callback").then_some(Fault::Refuse(404, 10062)));
    assert!(
        club.discord.click(&ada, board.id, &board.control("f5").custom_id, None).await.is_err()
    );
    club.says(board.id, "Dark played **f5**").await;
}

#[tokio::test]
async fn no_name_pings_or_breaks_the_markup() {
    let club = Club::open().await;
    let bo = club.member("Bo");
    let mallory = club.member(&format!("@everyone **`||{}\n# [a](http://b)", mention(&bo)));
    let mut table = club.table(&mallory, &bo).await;
    club.play(&mut table, "f5d6").await;
    let asked = club.press(&bo, table.board, "Resign").await;
    club.resign(&bo, table.board).await;
    let escaped = format!(
        "@\u{200B}everyone \\*\\*\\`\\|\\|\\<@\u{200B}{}\\>\\# \\[a\\]\\(http\\:\\/\\/b\\)",
        bo.user.id
    );
    for message in
        [asked, club.run(&mallory, "stats").await, club.run(&mallory, "leaderboard").await]
    {
        message.must_say(&escaped);
        assert!(message.pinged.is_empty() && !message.says("@everyone"));
    }
}
