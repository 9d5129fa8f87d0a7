//! The board message: its layout, its place, and playing it from the keyboard.

use reversi_bot::{
    demo::{ChannelKind, Fault, permission},
    rules::{Line, Position},
};

use crate::support::*;

#[tokio::test]
async fn a_board_reads_like_this() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.play(&mut rig.table(&ada, &bo).await, "f5d6").await;
    let text = board.content.replace(&mention(&ada), "@Ada").replace(&mention(&bo), "@Bo");
    let rows = board
        .rows()
        .iter()
        .map(|row| row.iter().map(|c| format!("[{}]", c.label)).collect())
        .collect::<Vec<String>>();
    let alt = board.files[0].description.clone().unwrap();
    insta::assert_snapshot!([text.replace(&board.deadline().to_string(), "…"), alt, rows.join("\n")].join("\n"), @r"
    ⚫ Dark **3** · @Ada
    ⚪ Light **3** · @Bo
    Light played **d6**.
    @Ada to move, by <t:…:T> (<t:…:R>)
    -# 60 seconds a move · Rated · Perpendicular Opening
    Reversi board. Dark: e4 e5 f5. Light: d4 d5 d6. Dark can play c3 c4 c5 c6 c7.
    [Resign][Draw]
    [c3][c4][c5][c6][c7]
    ");
}

/// Reaches the position by clicking, and plays its last move, which only the menu has.
pub async fn check_wide_position(wide: &Line) {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut table = rig.table(&ada, &bo).await;
    let board = rig.play(&mut table, &wide.to_string()).await;
    assert_eq!(board.rows()[0][0].label, "Resign");
    let labels: Vec<_> = board.moves().iter().map(ToString::to_string).collect();
    assert!(labels.is_sorted() && labels.len() as u32 == wide.position().moves().count());
    let last = labels.last().unwrap();
    assert!(board.control(last).value.is_some());
    rig.play(&mut table, last).await;
}

#[tokio::test]
async fn moves_that_do_not_fit_on_buttons_go_in_a_menu() {
    check_wide_position(&wide_line(20)).await;
}

#[tokio::test]
async fn a_typed_move_is_completed_and_read_in_any_form() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let table = rig.table(&ada, &bo).await;
    let suggested = async |actor, typed| {
        rig.suggest(actor, "move", "square", typed)
            .await
            .into_iter()
            .map(|(_, value)| value)
            .collect::<Vec<_>>()
    };
    assert_eq!(suggested(&ada, "").await, ["c4", "d3", "e6", "f5"]);
    assert_eq!(suggested(&ada, "Ｆ").await, ["f5"]);
    assert!(
        suggested(&bo, "").await.is_empty() && suggested(&rig.member("Cy"), "").await.is_empty()
    );
    for (actor, typed) in [(&ada, "F5"), (&bo, "d 6"), (&ada, "3c"), (&bo, "ｄ３")] {
        assert_private(
            &rig.run_with(actor, "move", vec![("square", text(typed))]).await,
            actor,
            "played",
        );
    }
    rig.when(table.board, |board| board.shows(line("f5d6c3d3").position())).await;
}

#[tokio::test]
async fn a_typed_move_never_guesses_between_games() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let elsewhere = ada.at(rig.add_channel(ChannelKind::Text { guild: rig.guild }));
    for (actor, level) in [(&ada, "Easy"), (&elsewhere, "Medium"), (&ada, "Hard")] {
        rig.run(actor, &format!("play colour:Dark level:{level}")).await;
    }
    assert_private(&rig.run(&ada, "move square:f5").await, &ada, "several games");
    rig.run(&elsewhere, "move square:c4").await;
    let games = rig.suggest(&ada, "move", "game", "easy").await;
    assert_eq!(games[0].0, "Dark v Easy AI, 2–2, your move");
    rig.run(&ada, &format!("move square:d3 game:{}", games[0].1)).await;
    let firsts: Vec<_> = rig
        .transcripts()
        .await
        .iter()
        .map(|moves| moves.chars().take(2).collect::<String>())
        .collect();
    assert_eq!(firsts, ["d3", "c4", ""]);
}

#[tokio::test]
async fn a_buried_or_deleted_board_comes_back_and_only_one_is_live() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let first = rig.run(&ada, "play").await;
    let second = rig.run(&ada, "board").await;
    rig.gone(first.id).await;
    rig.discord.world().messages.remove(&second.id);
    let third = rig.run(&ada, "board").await;
    assert!(third.shows(Position::START));

    rig.discord
        .world()
        .sabotage(|request| request.starts_with("DELETE").then_some(Fault::Refuse(403, 50001)));
    let fourth = rig.run(&ada, "board").await;
    rig.press(&ada, fourth.id, "f5").await;
    let retired = rig.press(&ada, third.id, "d3").await;
    assert!(retired.says("has moved") && retired.labels().is_empty() && retired.files.is_empty());
    assert!(rig.transcripts().await[0].starts_with("f5"));
}

#[tokio::test]
async fn a_shared_board_stays_in_its_channel_while_that_exists() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    rig.table(&ada, &bo).await;
    let [dm, backroom] = [ChannelKind::BotDm, ChannelKind::Text { guild: rig.guild }]
        .map(|kind| ada.at(rig.add_channel(kind)));
    for elsewhere in [&dm, &backroom] {
        assert_private(&rig.run(elsewhere, "board").await, &ada, "stays there");
    }
    let own = rig.run(&ada, "play").await.id;
    let moved = rig.run(&dm, "board").await.id;
    rig.says(own, &moved.to_string()).await;
    rig.discord.world().channels.remove(&rig.channel);
    assert!(rig.run(&bo.at(backroom.channel), "board").await.shows(Position::START));
}

#[tokio::test]
async fn a_private_game_stays_private() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    rig.run(&ada, "play where:Private").await;
    let board = rig.run(&ada, "board").await.id;
    rig.run(&ada, "move square:f5").await;
    rig.says(board, "Dark played **f5**").await;
    let asked = rig.press(&ada, board, "Resign").await;
    rig.press(&ada, asked.id, "New game").await;
    rig.find(|message| message.id > asked.id && message.discs().is_some()).await;
    assert!(
        rig.discord
            .world()
            .messages
            .values()
            .all(|message| message.private_to == Some(ada.user.id))
    );
}

#[tokio::test]
async fn a_game_or_challenge_can_have_a_thread() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let thread = rig.run(&ada, "play where:Thread").await.id;
    let board = rig.find(|message| message.channel == thread).await;
    assert_eq!(board.pinged, [ada.user.id]);
    rig.press(&ada, board.id, "f5").await.must_say("Dark played");
    rig.run(&ada.at(thread), "play where:Thread")
        .await
        .must_say("cannot be opened inside this channel");

    let thread =
        rig.run_with(&ada, "challenge where:Thread", vec![("opponent", user(&bo))]).await.id;
    let invitation = rig.find(|message| message.channel == thread).await;
    assert_eq!(invitation.pinged, [bo.user.id]);
    assert!(rig.press(&bo, invitation.id, "Accept").await.shows(Position::START));
}

#[tokio::test]
async fn without_a_thread_the_game_is_here_and_says_why() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    rig.discord
        .world()
        .sabotage(|request| request.ends_with("threads").then_some(Fault::Refuse(403, 50013)));
    let starter = rig.run(&ada, "play where:Thread").await;
    assert!(rig.says(starter.id, "would not let me open a thread").await.shows(Position::START));
    rig.permit(rig.channel, Some(permission::USUAL & !permission::CREATE_PUBLIC_THREADS));
    let board = rig.run(&ada, "play where:Thread").await;
    assert!(board.says("Create Public Threads") && !board.moves().is_empty());
}

#[tokio::test]
async fn a_game_that_began_outside_chat_can_be_typed_into_and_given_boards() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    rig.table(&ada, &bo).await;
    rig.ping(&ada, "has begun").await;
    rig.count_reaches("boards WHERE awaited_version IS NULL", 1).await;
    rig.database.execute("DELETE FROM boards").await;
    rig.run(&ada, "move square:f5").await;
    assert_eq!(rig.transcripts().await, ["f5"]);
    let (his, hers) = (rig.run(&bo, "board").await.id, rig.run(&ada, "board").await.id);
    rig.press(&bo, his, "d6").await;
    rig.press(&ada, hers, "c3").await;
    rig.says(his, "Dark played **c3**").await;
}
