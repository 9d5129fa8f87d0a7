//! Hint and Undo.

use reversi_bot::{
    demo::AnswerKind,
    domain::{Assistance, Seat},
    engine::Level,
    rules::Position,
};

use crate::{game::after, support::*};

#[tokio::test]
async fn the_first_help_asks_and_a_win_by_hints_stays_off_the_record() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let asked = rig.press(&ada, board, "Hint").await;
    assert_private(&asked, &ada, "a loss still counts");
    assert!(!rig.message(board).says("Assisted"));
    let messages = rig.discord.world().messages.len();
    rig.click(&ada, asked.id, &asked.control("Hint")).await;
    let hinted = rig.says(board, "Try **").await;
    assert!(hinted.says("Assisted") && !hinted.says("flips 1"));
    rig.gone(asked.id).await;
    assert!(!rig.press(&ada, board, "f5").await.says("Try **"));

    // One move from a wipe-out, which the next hint finds without asking again.
    rig.database.execute(&format!("UPDATE games SET moves = '{}'", &WIPE_OUT[..16])).await;
    rig.press(&ada, board, "Hint").await;
    let hinted = rig.says(board, "Try **c5**. It ").await;
    assert!(hinted.files[0].description.as_ref().unwrap().contains("Hint: c5."));
    assert_eq!(rig.discord.world().messages.len(), messages - 1);
    let end = rig.press(&ada, board, "c5").await;
    end.must_say("wins **13–0**");
    end.must_say("Assisted: only a loss counts · At Easy: 0 won, 0 lost");
    rig.run(&ada, "leaderboard board:Easy").await.must_say("Nobody is here yet");
    let bo = rig.member("Bo");
    rig.resign(&bo, rig.press(&bo, rig.run(&bo, "play").await.id, "f5").await.id).await;
    rig.run(&ada, "leaderboard board:Easy")
        .await
        .must_say("`1` Bo · **0** won, 1 lost, 0 drawn\n\nAda, you are not on this board");
    rig.run(&ada, "history").await.must_say("Won, assisted, 13–0");
}

#[tokio::test]
async fn undo_takes_back_one_turn_and_is_no_way_out_of_a_loss() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let start = rig.run(&ada, "play").await;
    assert!(!start.offers("Undo"));
    let first = rig.press(&ada, start.id, "f5").await;
    let second = rig.press(&ada, start.id, &first.moves()[0].to_string()).await;
    let asked = rig.press(&ada, start.id, "Undo").await;
    rig.press(&ada, asked.id, "Undo").await.must_say("taken back");
    rig.when(start.id, |board| board.discs() == first.discs()).await;
    for stale in [second.control("Undo"), first.control(&first.moves()[0].to_string())] {
        assert_eq!(rig.click(&ada, start.id, &stale).await.kind, AnswerKind::Acknowledged);
    }
    let undone = rig.press(&ada, start.id, "Undo").await;
    assert!(undone.shows(Position::START) && !undone.offers("Hard"));
    rig.resign(&ada, start.id).await.must_say("0 won, 1 lost");
}

#[tokio::test]
async fn there_is_no_help_between_members() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.play(&mut rig.table(&ada, &bo).await, "f5d6").await;
    assert!(!board.offers("Hint") && !board.offers("Undo"));
    for verb in ["hint", "undo", "undo-yes"] {
        let forged = board.control("Resign").custom_id.replace("resign", verb) + ":2";
        let answer = rig.discord.click(&ada, board.id, &forged, None).await.unwrap();
        assert_private(&answer.message.unwrap(), &ada, "only for games against the AI");
    }
}

#[test]
fn with_help_only_a_loss_is_on_record() {
    let drawn =
        (0..).map(random_game).find(|game| game.position().leader().is_none()).unwrap().to_string();
    for (moves, ai, off_record) in [(WIPE_OUT, 1, true), (WIPE_OUT, 0, false), (&drawn, 1, true)] {
        let mut game = after(moves);
        game.seats[reversi_bot::rules::Colour::BOTH[ai]] = Seat::Ai(Level::Easy);
        assert!(!game.is_off_record());
        game.assistance = Assistance::Hint;
        assert_eq!(game.is_off_record(), off_record);
    }
}

#[tokio::test]
async fn a_game_that_was_undone_to_its_start_has_nothing_to_review() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.press(&ada, rig.run(&ada, "play").await.id, "f5").await.id;
    rig.press(&ada, rig.press(&ada, board, "Undo").await.id, "Undo").await;
    assert!(!rig.resign(&ada, board).await.offers("Review"));
    rig.run(&ada, "review").await.must_say("no finished game");
    let history = rig.run(&ada, "history").await;
    assert!(!rig.press(&ada, history.id, &history.labels()[0]).await.offers("Review"));
    let old_button = format!("r1:review:{}", rig.database.number("SELECT id FROM games").await);
    let answer = rig.discord.click(&ada, history.id, &old_button, None).await.unwrap();
    answer.message.unwrap().must_say("nothing to review");
}

#[tokio::test]
async fn a_hint_reaches_a_private_board_that_has_not_been_clicked_for_long() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play where:Private clock:move-86400").await;
    rig.pass_time(3600).await;
    rig.click(&ada, board.id, &board.control("Hint")).await;
    let asked = rig.find(|message| message.says("Take a hint?")).await;
    rig.click(&ada, asked.id, &asked.control("Hint")).await;
    rig.says(board.id, "Try **").await;
    rig.gone(asked.id).await;
}
