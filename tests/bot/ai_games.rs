use std::time::Duration;

use reversi_bot::{
    demo::{AnswerKind, ChannelKind, Fault},
    rules::{Colour, Position},
};

use crate::support::*;

#[tokio::test]
async fn a_whole_game_is_one_message_and_one_request_a_move() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play level:Hard").await;
    assert!(board.shows(Position::START) && board.private_to.is_none());
    let (before, mut clicks) = (club.discord.world().request_count, 0);
    while let Some(square) = club.message(board.id).moves().first() {
        let control = club.message(board.id).control(&square.to_string());
        assert_eq!(club.click(&ada, board.id, &control).await.kind, AnswerKind::Updated);
        let now = club.message(board.id);
        assert!(now.shows(club.position().await) && now.files.len() == 1);
        clicks += 1;
    }
    assert_eq!(club.discord.world().request_count - before, clicks);
    assert_eq!(club.discord.world().messages.len(), 1);
    let (end, counts) = (club.message(board.id), club.position().await.counts());
    end.must_say(&format!("**Hard AI** wins **{}–{}**", counts.light, counts.dark));
    end.must_say("At Hard: 0 won, 1 lost, 0 drawn");
}

#[tokio::test]
async fn a_click_during_the_answer_to_the_one_before_still_costs_one_request() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    club.prefer(&ada, "Pings: off").await;
    let board = club.message(club.table(&ada, &bo).await.board);
    let first = board.control("f5");
    let second = Control { custom_id: first.custom_id.replace(":0:f5", ":1:d6"), ..first.clone() };
    let mut slow = Some(Fault::Delay(Duration::from_millis(100)));
    club.discord.world().sabotage(move |_| slow.take());
    let before = club.discord.world().request_count;
    let reply = async {
        club.until("the first answer", |world| (world.request_count > before).then_some(())).await;
        club.click(&bo, board.id, &second).await
    };
    let (_, reply) = tokio::join!(club.click(&ada, board.id, &first), reply);
    assert!(reply.message.unwrap().shows(line("f5d6").position()));
    assert_eq!(club.discord.world().request_count - before, 2);
}

#[tokio::test]
async fn a_bare_play_keeps_the_last_level_and_swaps_colours() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    for (command, level, colour) in [
        ("play", "Easy", Colour::Dark),
        ("play level:Medium", "Medium", Colour::Light),
        ("play", "Medium", Colour::Dark),
        ("play colour:Dark", "Medium", Colour::Dark),
        ("play", "Medium", Colour::Light),
    ] {
        let board = club.run(&ada, command).await;
        board.must_say(&format!("**{level} AI**"));
        board.must_say(&format!("{} to move", mention(&ada)));
        assert_eq!(club.position().await.turn(), Some(colour), "{command}");
    }
}

#[tokio::test]
async fn the_level_menu_changes_an_opening_board_and_starts_anew_from_a_finished_one() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let opening = club.run(&ada, "play colour:Light").await;
    let changed = club.press(&ada, opening.id, "Hard").await;
    assert_eq!(changed.id, opening.id);
    changed.must_say("Hard AI");
    let moved = club.press(&ada, opening.id, &changed.moves()[0].to_string()).await;
    assert!(!moved.offers("Easy"));
    let late = club.click(&ada, opening.id, &opening.control("Easy")).await;
    assert_private(&late.message.unwrap(), &ada, "level is fixed");
    club.run(&ada, "play").await.must_say("Hard AI");

    club.resign(&ada, opening.id).await;
    let next = club.press(&ada, opening.id, "Medium").await;
    assert!(next.id != opening.id && next.says("Medium AI") && !next.moves().is_empty());
    let again = club.press(&ada, opening.id, "New game").await;
    assert!(again.id != opening.id && again.says("Hard AI"));
}

#[tokio::test]
async fn resigning_asks_first_and_can_start_the_next_game() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.run(&ada, "play").await.id;
    club.press(&ada, board, "f5").await;
    let asked = club.run(&ada, "resign").await;
    assert_private(&asked, &ada, "counts as a loss");
    assert!(club.press(&ada, asked.id, "Cancel").await.labels().is_empty());
    assert_eq!(club.database.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 1);

    let asked = club.press(&ada, board, "Resign").await;
    club.press(&ada, asked.id, "New game").await.must_say("You resigned");
    club.says(board, "resigned").await;
    let next = club.find(|message| message.id > asked.id && !message.moves().is_empty()).await;
    assert_eq!(next.private_to, None);
    next.must_say("0 won, 1 lost");
    club.press(&ada, next.id, &next.moves()[0].to_string()).await.must_say("Light played");
}

#[tokio::test]
async fn a_double_tap_on_new_game_starts_one() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let end = club.resign(&ada, club.run(&ada, "play").await.id).await;
    let again = end.control("New game");
    tokio::join!(club.click(&ada, end.id, &again), club.click(&ada, end.id, &again));
    assert_eq!(club.transcripts().await.len(), 2);
}

#[tokio::test]
async fn a_resignation_that_has_come_to_count_is_asked_again() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut table = club.table(&ada, &bo).await;
    club.play(&mut table, "f5").await;
    let asked = club.press(&ada, table.board, "Resign").await;
    asked.must_say("won't count");
    club.play(&mut table, "d6").await;
    club.press(&ada, asked.id, "Resign").await.must_say("counts as a loss");
    club.press(&ada, asked.id, "Resign").await.must_say("You resigned");
}

#[tokio::test]
async fn a_game_works_in_a_dm() {
    let club = Club::open().await;
    let ada = club.member("Ada").at(club.add_channel(ChannelKind::BotDm));
    let board = club.run(&ada, "play").await;
    assert!(club.finish(&ada, board.id).await.offers("New game"));
    club.run(&ada, "leaderboard").await.must_say("Ada");
    assert_private(&club.run(&ada, "challenge").await, &ada, "Nobody else can see this DM");
}

#[tokio::test]
async fn a_member_may_have_twenty_games_and_no_more() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let (hers, his) = (club.run(&ada, "challenge").await, club.run(&bo, "challenge").await);
    let boards = futures_util::future::join_all((0..22).map(|_| club.run(&ada, "play"))).await;
    let (boards, refusals): (Vec<_>, Vec<_>) =
        boards.into_iter().partition(|board| board.discs().is_some());
    assert_eq!(boards.len(), 20);
    assert_private(&refusals[0], &ada, "You have 20 games");
    assert_private(&club.press(&ada, his.id, "Accept").await, &ada, "You have 20 games");
    assert_private(&club.press(&bo, hers.id, "Accept").await, &bo, "They have 20 games");
    club.resign(&ada, boards[0].id).await;
    assert!(club.press(&bo, hers.id, "Accept").await.shows(Position::START));
}

#[tokio::test]
async fn the_same_seed_gives_the_same_game() {
    let game = async || {
        let club = Club::open().await;
        let ada = club.member("Ada");
        club.finish(&ada, club.run(&ada, "play colour:Random").await.id).await;
        club.transcripts().await
    };
    assert_eq!(game().await, game().await);
}

#[tokio::test]
async fn a_typed_resignation_never_guesses_between_games_and_says_what_it_costs() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let friendly = club.run(&ada, "play opening:f5d6").await;
    club.press(&ada, friendly.id, "c3").await;
    club.run(&ada, "resign").await.must_say("friendly game, so it won't count");
    club.run(&ada, "play").await;
    assert_private(&club.run(&ada, "resign").await, &ada, "Choose one with the `game` option");
}
