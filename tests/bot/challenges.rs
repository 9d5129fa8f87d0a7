use reversi_bot::{
    demo::{AnswerKind, Argument, User},
    rules::Position,
};

use crate::support::*;

#[tokio::test]
async fn an_invitation_pings_becomes_the_board_and_pings_back() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let invitation = club.run_with(&ada, "challenge", vec![("opponent", user(&bo))]).await;
    assert_eq!(invitation.pinged, [bo.user.id]);
    assert_eq!(invitation.labels(), ["Accept", "Decline", "Cancel"]);
    let board = club.press(&bo, invitation.id, "Accept").await;
    assert!(board.id == invitation.id && board.shows(Position::START));
    let ping = club.find(|message| message.pinged == [ada.user.id]).await;
    ping.must_say("has begun");
    ping.must_say(&format!("/{}/{}/{}", club.guild, club.channel, board.id));
    let second_tap = club.click(&bo, board.id, &invitation.control("Accept")).await;
    assert_eq!(second_tap.kind, AnswerKind::Acknowledged);
}

#[tokio::test]
async fn only_the_right_member_may_accept_decline_or_cancel() {
    let club = Club::open().await;
    let ((ada, bo), cy) = (club.pair(), club.member("Cy"));
    let id = club.run_with(&ada, "challenge", vec![("opponent", user(&bo))]).await.id;
    for (actor, label, why) in [
        (&ada, "Accept", "your own invitation"),
        (&cy, "Accept", "for someone else"),
        (&cy, "Decline", "for someone else"),
        (&bo, "Cancel", "Only the member who made"),
    ] {
        assert_private(&club.press(actor, id, label).await, actor, why);
    }
    let declined = club.press(&bo, id, "Decline").await;
    assert!(declined.says("declined") && declined.labels().is_empty());
    let open = club.run(&ada, "challenge").await;
    club.press(&ada, open.id, "Cancel").await.must_say("cancelled");
    assert_private(
        &club.click(&bo, open.id, &open.control("Accept")).await.message.unwrap(),
        &bo,
        "called off",
    );
    assert!(club.transcripts().await.is_empty());
}

#[tokio::test]
async fn of_all_who_accept_an_open_challenge_at_once_one_plays() {
    let club = Club::open().await;
    let open = club.run(&club.member("Ada"), "challenge").await;
    assert!(open.pinged.is_empty() && !open.offers("Decline"));
    let (guests, accept) =
        (["Bo", "Cy", "Di", "Ed"].map(|name| club.member(name)), open.control("Accept"));
    futures_util::future::join_all(guests.iter().map(|guest| club.click(guest, open.id, &accept)))
        .await;
    club.when(open.id, |board| board.shows(Position::START)).await;
    let told = |world: &reversi_bot::demo::World| {
        world.messages.values().filter(|m| m.says("already been accepted")).count()
    };
    club.until("three refusals", |world| (told(world) == 3).then_some(())).await;
    assert_eq!(club.transcripts().await.len(), 1);
}

#[tokio::test]
async fn accept_against_cancel_has_one_outcome() {
    let club = Club::open().await;
    for _ in 0..10 {
        let ((ada, bo), before) = (club.pair(), club.transcripts().await.len());
        let open = club.run(&ada, "challenge").await;
        let (accept, cancel) = (open.control("Accept"), open.control("Cancel"));
        tokio::join!(club.click(&bo, open.id, &accept), club.click(&ada, open.id, &cancel));
        let settled = club.when(open.id, |message| !message.offers("Accept")).await;
        assert_eq!(settled.discs().is_some(), club.transcripts().await.len() > before);
    }
}

#[tokio::test]
async fn an_invitation_survives_a_restart_and_expires_visibly() {
    let mut club = Club::open().await;
    let (ada, bo) = club.pair();
    let (kept, left) = (club.run(&ada, "challenge").await, club.run(&ada, "challenge").await);
    club.restart().await;
    assert!(club.press(&bo, kept.id, "Accept").await.shows(Position::START));
    club.pass_time(301).await;
    assert!(club.says(left.id, "has expired").await.labels().is_empty());
    club.click(&bo, left.id, &left.control("Accept")).await;
    club.find(|message| message.private_to == Some(bo.user.id) && message.says("has expired"))
        .await;
}

#[tokio::test]
async fn challenging_yourself_or_a_bot_is_explained_and_this_bot_plays() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let challenge =
        |opponent| club.run_with(&ada, "challenge", vec![("opponent", Argument::User(opponent))]);
    assert_private(&challenge(ada.user.clone()).await, &ada, "yourself");
    assert_private(&challenge(User { bot: true, ..User::new("Other") }).await, &ada, "Other bots");
    let board = challenge(User::the_bot()).await;
    assert!(board.says("Easy AI") && board.shows(Position::START));
}

#[tokio::test]
async fn two_members_swap_colours_whoever_challenges() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    for (host, guest, dark) in [(&ada, &bo, &ada), (&ada, &bo, &bo), (&bo, &ada, &ada)] {
        let id = club.run(host, "challenge").await.id;
        club.press(guest, id, "Accept").await.must_say(&format!("Dark **2** · {}", mention(dark)));
    }
}

#[tokio::test]
async fn games_in_one_channel_announce_their_own_passes_and_results() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let (mut one, mut other) = (club.table(&ada, &bo).await, club.table(&bo, &ada).await);
    assert!(!club.play(&mut one, &DARK_PASSES[..14]).await.says("pass"));
    let end = club.play(&mut other, WIPE_OUT).await;
    end.must_say(&format!("{} wins **13–0** (tournament score 64–0)", mention(&bo)));
    assert!(end.files[0].description.as_ref().unwrap().contains("Light: none."));
    let passed = club.play(&mut one, &DARK_PASSES[14..]).await;
    passed.must_say("Dark had no move and **passed**");
    passed.must_say(&format!("{} to move", mention(&bo)));
    assert_eq!(club.transcripts().await, [DARK_PASSES, WIPE_OUT]);
}

#[tokio::test]
async fn a_challenge_stands_in_proportion_to_its_clock() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    let mut last = 0;
    for (clock, minutes) in
        [("move-15", 5), ("move-60", 5), ("move-300", 25), ("game-1800", 30), ("move-86400", 1440)]
    {
        let challenge = club.run(&ada, &format!("challenge clock:{clock}")).await;
        let left = challenge.deadline() - reversi_bot::referee::now().seconds();
        assert_eq!((left + 30) / 60, minutes, "{clock}");
        last = challenge.id;
    }
    club.pass_time(80_000).await;
    club.press(&bo, last, "Accept").await.must_say("to move");
}
