//! Hint and Undo.

use reversi_bot::{
    demo::AnswerKind,
    engine::Level,
    game::{Assistance, Seat},
    rules::Position,
};

use crate::{game::after, support::*};

#[tokio::test]
async fn the_first_help_asks_and_a_win_by_hints_stays_off_the_record() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    let asked = club.press(&ada, board, "Hint").await;
    assert_private(&asked, &ada, "a loss still counts");
    assert!(!club.message(board).says("Assisted"));
    club.press(&ada, asked.id, "Hint").await.must_say("Try **");
    club.says(board, "Assisted").await;

    // One move from a wipe-out, which the next hint finds without asking again.
    club.database.execute(&format!("UPDATE games SET moves = '{}'", &WIPE_OUT[..16])).await;
    assert_private(&club.press(&ada, board, "Hint").await, &ada, "Try **c5**");
    let end = club.press(&ada, board, "c5").await;
    end.must_say("wins **13–0**");
    end.must_say("Assisted: only a loss counts · At Easy: 0 won, 0 lost");
    club.run(&ada, "leaderboard board:Easy").await.must_say("Nobody is here yet");
    let bo = club.member("Bo");
    club.resign(&bo, club.press(&bo, club.run(&bo, "play").await.id, "f5").await.id).await;
    club.run(&ada, "leaderboard board:Easy")
        .await
        .must_say("`1` Bo · **0** won, 1 lost, 0 drawn\n\nAda, you are not on this board");
    club.run(&ada, "history").await.must_say("Won, assisted, 13–0");
}

#[tokio::test]
async fn undo_takes_back_one_turn_and_is_no_way_out_of_a_loss() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let start = club.run(&ada, "play").await;
    assert!(!start.offers("Undo"));
    let first = club.press(&ada, start.id, "f5").await;
    let second = club.press(&ada, start.id, &first.moves()[0].to_string()).await;
    let asked = club.press(&ada, start.id, "Undo").await;
    club.press(&ada, asked.id, "Undo").await.must_say("taken back");
    club.when(start.id, |board| board.discs() == first.discs()).await;
    for stale in [second.control("Undo"), first.control(&first.moves()[0].to_string())] {
        assert_eq!(club.click(&ada, start.id, &stale).await.kind, AnswerKind::Acknowledged);
    }
    let undone = club.press(&ada, start.id, "Undo").await;
    assert!(undone.shows(Position::START) && !undone.offers("Hard"));
    club.resign(&ada, start.id).await.must_say("0 won, 1 lost");
}

#[tokio::test]
async fn there_is_no_help_between_members() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let board = club.play(&mut club.table(&ada, &bo).await, "f5d6").await;
    assert!(!board.offers("Hint") && !board.offers("Undo"));
    for verb in ["hint", "undo", "undo-yes"] {
        let forged = board.control("Resign").custom_id.replace("resign", verb) + ":2";
        let answer = club.discord.click(&ada, board.id, &forged, None).await.unwrap();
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
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.press(&ada, club.run(&ada, "play").await.id, "f5").await.id;
    club.press(&ada, club.press(&ada, board, "Undo").await.id, "Undo").await;
    assert!(!club.resign(&ada, board).await.offers("Review"));
    club.run(&ada, "review").await.must_say("no finished game");
    let history = club.run(&ada, "history").await;
    assert!(!club.press(&ada, history.id, &history.labels()[0]).await.offers("Review"));
    let old_button = format!("r1:review:{}", club.database.number("SELECT id FROM games").await);
    let answer = club.discord.click(&ada, history.id, &old_button, None).await.unwrap();
    answer.message.unwrap().must_say("nothing to review");
}
