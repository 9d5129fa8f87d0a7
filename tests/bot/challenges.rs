use reversi_bot::{
    demo::{AnswerKind, Argument, User},
    rules::Position,
};

use crate::support::*;

#[tokio::test]
async fn an_invitation_pings_becomes_the_board_and_pings_back() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let invitation = rig.run_with(&ada, "challenge", vec![("opponent", user(&bo))]).await;
    assert_eq!(invitation.pinged, [bo.user.id]);
    assert_eq!(invitation.labels(), ["Accept", "Decline", "Cancel"]);
    let board = rig.press(&bo, invitation.id, "Accept").await;
    assert!(board.id == invitation.id && board.shows(Position::START));
    let ping = rig.find(|message| message.pinged == [ada.user.id]).await;
    ping.must_say("has begun");
    ping.must_say(&format!("/{}/{}/{}", rig.guild, rig.channel, board.id));
    let second_tap = rig.click(&bo, board.id, &invitation.control("Accept")).await;
    assert_eq!(second_tap.kind, AnswerKind::Acknowledged);
}

#[tokio::test]
async fn only_the_right_member_may_accept_decline_or_cancel() {
    let rig = Rig::open().await;
    let ((ada, bo), cy) = (rig.pair(), rig.member("Cy"));
    let id = rig.run_with(&ada, "challenge", vec![("opponent", user(&bo))]).await.id;
    for (actor, label, why) in [
        (&ada, "Accept", "your own invitation"),
        (&cy, "Accept", "for someone else"),
        (&cy, "Decline", "for someone else"),
        (&bo, "Cancel", "Only the member who made"),
    ] {
        assert_private(&rig.press(actor, id, label).await, actor, why);
    }
    let declined = rig.press(&bo, id, "Decline").await;
    assert!(declined.says("declined") && declined.labels().is_empty());
    let open = rig.run(&ada, "challenge").await;
    rig.press(&ada, open.id, "Cancel").await.must_say("cancelled");
    assert_private(
        &rig.click(&bo, open.id, &open.control("Accept")).await.message.unwrap(),
        &bo,
        "called off",
    );
    assert!(rig.transcripts().await.is_empty());
}

#[tokio::test]
async fn of_all_who_accept_an_open_challenge_at_once_one_plays() {
    let rig = Rig::open().await;
    let open = rig.run(&rig.member("Ada"), "challenge").await;
    assert!(open.pinged.is_empty() && !open.offers("Decline"));
    let (guests, accept) =
        (["Bo", "Cy", "Di", "Ed"].map(|name| rig.member(name)), open.control("Accept"));
    futures_util::future::join_all(guests.iter().map(|guest| rig.click(guest, open.id, &accept)))
        .await;
    rig.when(open.id, |board| board.shows(Position::START)).await;
    let told = |world: &reversi_bot::demo::World| {
        world.messages.values().filter(|m| m.says("already been accepted")).count()
    };
    rig.until("three refusals", |world| (told(world) == 3).then_some(())).await;
    assert_eq!(rig.transcripts().await.len(), 1);
}

#[tokio::test]
async fn accept_against_cancel_has_one_outcome() {
    let rig = Rig::open().await;
    for _ in 0..10 {
        let ((ada, bo), before) = (rig.pair(), rig.transcripts().await.len());
        let open = rig.run(&ada, "challenge").await;
        let (accept, cancel) = (open.control("Accept"), open.control("Cancel"));
        tokio::join!(rig.click(&bo, open.id, &accept), rig.click(&ada, open.id, &cancel));
        let settled = rig.when(open.id, |message| !message.offers("Accept")).await;
        assert_eq!(settled.discs().is_some(), rig.transcripts().await.len() > before);
    }
}

#[tokio::test]
async fn an_invitation_survives_a_restart_and_expires_visibly() {
    let mut rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let (kept, left) = (rig.run(&ada, "challenge").await, rig.run(&ada, "challenge").await);
    rig.restart().await;
    assert!(rig.press(&bo, kept.id, "Accept").await.shows(Position::START));
    rig.pass_time(301).await;
    assert!(rig.says(left.id, "has expired").await.labels().is_empty());
    rig.click(&bo, left.id, &left.control("Accept")).await;
    rig.find(|message| message.private_to == Some(bo.user.id) && message.says("has expired")).await;
}

#[tokio::test]
async fn challenging_yourself_or_a_bot_is_explained_and_this_bot_plays() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let challenge =
        |opponent| rig.run_with(&ada, "challenge", vec![("opponent", Argument::User(opponent))]);
    assert_private(&challenge(ada.user.clone()).await, &ada, "yourself");
    assert_private(&challenge(User { bot: true, ..User::new("Other") }).await, &ada, "Other bots");
    let board = challenge(User::the_bot()).await;
    assert!(board.says("Easy AI") && board.shows(Position::START));
}

#[tokio::test]
async fn two_members_swap_colours_whoever_challenges() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    for (host, guest, dark) in [(&ada, &bo, &ada), (&ada, &bo, &bo), (&bo, &ada, &ada)] {
        let id = rig.run(host, "challenge").await.id;
        rig.press(guest, id, "Accept").await.must_say(&format!("Dark **2** · {}", mention(dark)));
    }
}

#[tokio::test]
async fn games_in_one_channel_announce_their_own_passes_and_results() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let (mut one, mut other) = (rig.table(&ada, &bo).await, rig.table(&bo, &ada).await);
    assert!(!rig.play(&mut one, &DARK_PASSES[..14]).await.says("pass"));
    let end = rig.play(&mut other, WIPE_OUT).await;
    end.must_say(&format!("{} wins **13–0** (tournament score 64–0)", mention(&bo)));
    assert!(end.files[0].description.as_ref().unwrap().contains("Light: none."));
    let passed = rig.play(&mut one, &DARK_PASSES[14..]).await;
    passed.must_say("Dark had no move and **passed**");
    passed.must_say(&format!("{} to move", mention(&bo)));
    assert_eq!(rig.transcripts().await, [DARK_PASSES, WIPE_OUT]);
}

#[tokio::test]
async fn a_challenge_stands_in_proportion_to_its_clock() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let mut last = 0;
    for (clock, minutes) in
        [("move-15", 5), ("move-60", 5), ("move-300", 25), ("game-1800", 30), ("move-86400", 1440)]
    {
        let challenge = rig.run(&ada, &format!("challenge clock:{clock}")).await;
        let left = challenge.deadline() - rig.now().seconds();
        assert_eq!((left + 30) / 60, minutes, "{clock}");
        last = challenge.id;
    }
    rig.pass_time(80_000).await;
    rig.press(&bo, last, "Accept").await.must_say("to move");
}
