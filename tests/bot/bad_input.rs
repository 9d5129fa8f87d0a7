use futures_util::future::join_all;
use reversi_bot::{
    demo::{AnswerKind, Fault},
    rules::Position,
};

use crate::support::*;

#[tokio::test]
async fn wrong_clicks_and_commands_get_a_private_answer_and_change_nothing() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.member("Cy"));
    let board = rig.table(&ada, &bo).await.board;
    let before = rig.message(board);
    assert_private(&rig.press(&cy, board, "f5").await, &cy, "someone else's game");
    assert_private(&rig.press(&cy, board, "Resign").await, &cy, "someone else's game");
    assert_private(&rig.press(&bo, board, "f5").await, &bo, "not your turn");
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
        assert_private(&rig.run(actor, command).await, actor, why);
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
        let answer = rig.discord.click(&ada, board, custom_id, None).await.unwrap();
        assert_private(&answer.message.unwrap(), &ada, why);
    }
    assert!(rig.message(board).shows(Position::START));
    assert_eq!(rig.transcripts().await, [""]);
}

#[tokio::test]
async fn a_click_on_a_finished_game_says_so() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let old = rig.play(&mut table, "f5d6").await;
    rig.resign(&bo, table.board).await;
    rig.click(&ada, table.board, &old.control("c3")).await;
    rig.find(|message| message.private_to == Some(ada.user.id) && message.says("game is over"))
        .await;
    assert_eq!(rig.transcripts().await, ["f5d6"]);
}

#[tokio::test]
async fn ten_clicks_at_once_play_one_move_and_nobody_is_scolded() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await;
    let controls = ["c4", "d3", "e6", "f5"].map(|square| board.control(square));
    let answers = join_all(
        controls.iter().cycle().take(10).map(|control| rig.click(&ada, board.id, control)),
    )
    .await;
    assert!(answers.iter().all(|answer| answer.kind != AnswerKind::Message));
    assert_eq!(rig.click(&ada, board.id, &controls[0]).await.kind, AnswerKind::Acknowledged);
    assert_eq!(rig.transcripts().await[0].len(), 4);
    let position = rig.position().await;
    rig.when(board.id, |board| board.shows(position)).await;
    assert_eq!(rig.discord.world().messages.len(), 1);
}

#[tokio::test]
async fn a_move_whose_answer_is_lost_still_reaches_the_board() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await;
    rig.discord
        .world()
        .sabotage(|request| request.ends_with("callback").then_some(Fault::Refuse(404, 10062)));
    assert!(rig.discord.click(&ada, board.id, &board.control("f5").custom_id, None).await.is_err());
    rig.says(board.id, "Dark played **f5**").await;
}

#[tokio::test]
async fn no_name_pings_or_breaks_the_markup() {
    let rig = Rig::open().await;
    let bo = rig.member("Bo");
    let mallory = rig.member(&format!("@everyone **`||{}\n# [a](http://b)", mention(&bo)));
    let mut table = rig.table(&mallory, &bo).await;
    rig.play(&mut table, "f5d6").await;
    let asked = rig.press(&bo, table.board, "Resign").await;
    rig.resign(&bo, table.board).await;
    let escaped = format!(
        "@\u{200B}everyone \\*\\*\\`\\|\\|\\<@\u{200B}{}\\>\\# \\[a\\]\\(http\\:\\/\\/b\\)",
        bo.user.id
    );
    for message in [asked, rig.run(&mallory, "stats").await, rig.run(&mallory, "leaderboard").await]
    {
        message.must_say(&escaped);
        assert!(message.pinged.is_empty() && !message.says("@everyone"));
    }
}
