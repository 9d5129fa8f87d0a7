use std::time::Duration;

use reversi_bot::{
    demo::{AnswerKind, ChannelKind, Fault},
    rules::{Colour, Position},
};

use crate::support::*;

#[tokio::test]
async fn a_whole_game_is_one_message_and_one_request_a_move() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play level:Hard").await;
    assert!(board.shows(Position::START) && board.private_to.is_none());
    let (before, mut clicks) = (rig.discord.world().request_count, 0);
    while let Some(square) = rig.message(board.id).moves().first() {
        let control = rig.message(board.id).control(&square.to_string());
        assert_eq!(rig.click(&ada, board.id, &control).await.kind, AnswerKind::Updated);
        let now = rig.message(board.id);
        assert!(now.shows(rig.position().await) && now.files.len() == 1);
        clicks += 1;
    }
    assert_eq!(rig.discord.world().request_count - before, clicks);
    assert_eq!(rig.discord.world().messages.len(), 1);
    let (end, counts) = (rig.message(board.id), rig.position().await.counts());
    end.must_say(&format!("**Hard AI** wins **{}–{}**", counts.light, counts.dark));
    end.must_say("At Hard: 0 won, 1 lost, 0 drawn");
}

#[tokio::test]
async fn a_click_during_the_answer_to_the_one_before_still_costs_one_request() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    rig.prefer(&ada, "Pings: off").await;
    let board = rig.message(rig.table(&ada, &bo).await.board);
    let first = board.control("f5");
    let second = Control { custom_id: first.custom_id.replace(":0:f5", ":1:d6"), ..first.clone() };
    let mut slow = Some(Fault::Delay(Duration::from_millis(100)));
    rig.discord.world().sabotage(move |_| slow.take());
    let before = rig.discord.world().request_count;
    let reply = async {
        rig.until("the first answer", |world| (world.request_count > before).then_some(())).await;
        rig.click(&bo, board.id, &second).await
    };
    let (_, reply) = tokio::join!(rig.click(&ada, board.id, &first), reply);
    assert!(reply.message.unwrap().shows(line("f5d6").position()));
    assert_eq!(rig.discord.world().request_count - before, 2);
}

#[tokio::test]
async fn a_bare_play_keeps_the_last_level_and_swaps_colours() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    for (command, level, colour) in [
        ("play", "Easy", Colour::Dark),
        ("play level:Medium", "Medium", Colour::Light),
        ("play", "Medium", Colour::Dark),
        ("play colour:Dark", "Medium", Colour::Dark),
        ("play", "Medium", Colour::Light),
    ] {
        let board = rig.run(&ada, command).await;
        board.must_say(&format!("**{level} AI**"));
        board.must_say(&format!("{} to move", mention(&ada)));
        assert_eq!(rig.position().await.turn(), Some(colour), "{command}");
    }
}

#[tokio::test]
async fn the_level_menu_changes_an_opening_board_and_starts_anew_from_a_finished_one() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let opening = rig.run(&ada, "play colour:Light").await;
    let changed = rig.press(&ada, opening.id, "Hard").await;
    assert_eq!(changed.id, opening.id);
    changed.must_say("Hard AI");
    let moved = rig.press(&ada, opening.id, &changed.moves()[0].to_string()).await;
    assert!(!moved.offers("Easy"));
    let late = rig.click(&ada, opening.id, &opening.control("Easy")).await;
    assert_private(&late.message.unwrap(), &ada, "level is fixed");
    rig.run(&ada, "play").await.must_say("Hard AI");

    rig.resign(&ada, opening.id).await;
    let next = rig.press(&ada, opening.id, "Medium").await;
    assert!(next.id != opening.id && next.says("Medium AI") && !next.moves().is_empty());
    let again = rig.press(&ada, opening.id, "New game").await;
    assert!(again.id != opening.id && again.says("Hard AI"));
}

#[tokio::test]
async fn resigning_asks_first_and_can_start_the_next_game() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    rig.press(&ada, board, "f5").await;
    let asked = rig.run(&ada, "resign").await;
    assert_private(&asked, &ada, "counts as a loss");
    assert!(rig.press(&ada, asked.id, "Cancel").await.labels().is_empty());
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 1);

    let asked = rig.press(&ada, board, "Resign").await;
    rig.press(&ada, asked.id, "New game").await.must_say("You resigned");
    rig.says(board, "resigned").await;
    let next = rig.find(|message| message.id > asked.id && !message.moves().is_empty()).await;
    assert_eq!(next.private_to, None);
    next.must_say("0 won, 1 lost");
    rig.press(&ada, next.id, &next.moves()[0].to_string()).await.must_say("Light played");
}

#[tokio::test]
async fn a_double_tap_on_new_game_starts_one() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let end = rig.resign(&ada, rig.run(&ada, "play").await.id).await;
    let again = end.control("New game");
    tokio::join!(rig.click(&ada, end.id, &again), rig.click(&ada, end.id, &again));
    assert_eq!(rig.transcripts().await.len(), 2);
}

#[tokio::test]
async fn a_resignation_that_has_come_to_count_is_asked_again() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, "f5").await;
    let asked = rig.press(&ada, table.board, "Resign").await;
    asked.must_say("won't count");
    rig.play(&mut table, "d6").await;
    rig.press(&ada, asked.id, "Resign").await.must_say("counts as a loss");
    rig.press(&ada, asked.id, "Resign").await.must_say("You resigned");
}

#[tokio::test]
async fn a_game_works_in_a_dm() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada").at(rig.add_channel(ChannelKind::BotDm));
    let board = rig.run(&ada, "play").await;
    assert!(rig.finish(&ada, board.id).await.offers("New game"));
    rig.run(&ada, "leaderboard").await.must_say("Ada");
    assert_private(&rig.run(&ada, "challenge").await, &ada, "Nobody else can see this DM");
}

#[tokio::test]
async fn a_member_may_have_twenty_games_and_no_more() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let (hers, his) = (rig.run(&ada, "challenge").await, rig.run(&bo, "challenge").await);
    let boards = futures_util::future::join_all((0..22).map(|_| rig.run(&ada, "play"))).await;
    let (boards, refusals): (Vec<_>, Vec<_>) =
        boards.into_iter().partition(|board| board.discs().is_some());
    assert_eq!(boards.len(), 20);
    assert_private(&refusals[0], &ada, "You have 20 games");
    assert_private(&rig.press(&ada, his.id, "Accept").await, &ada, "You have 20 games");
    assert_private(&rig.press(&bo, hers.id, "Accept").await, &bo, "They have 20 games");
    rig.resign(&ada, boards[0].id).await;
    assert!(rig.press(&bo, hers.id, "Accept").await.shows(Position::START));
}

#[tokio::test]
async fn the_same_seed_gives_the_same_game() {
    let game = async || {
        let rig = Rig::open().await;
        let ada = rig.member("Ada");
        rig.finish(&ada, rig.run(&ada, "play colour:Random").await.id).await;
        rig.transcripts().await
    };
    assert_eq!(game().await, game().await);
}

#[tokio::test]
async fn a_typed_resignation_never_guesses_between_games_and_says_what_it_costs() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let friendly = rig.run(&ada, "play opening:f5d6").await;
    rig.press(&ada, friendly.id, "c3").await;
    rig.run(&ada, "resign").await.must_say("friendly game, so it won't count");
    rig.run(&ada, "play").await;
    assert_private(&rig.run(&ada, "resign").await, &ada, "Choose one with the `game` option");
}
