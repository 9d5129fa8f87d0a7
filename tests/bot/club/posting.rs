use reversi_bot::demo::{Actor, Message, permission};

use crate::{puzzles::solve, support::*};

async fn post(rig: &Rig, member: &Actor, private: &Message) -> Message {
    let posted = rig.press(member, private.id, "Post here").await;
    assert_eq!((posted.private_to, posted.channel, posted.pinged.len()), (None, member.channel, 0));
    posted.must_say(&format!("Posted by {}", mention(member)));
    assert_eq!(rig.message(private.id).content, private.content);
    posted
}

#[tokio::test]
async fn a_review_and_a_replay_can_be_posted_without_their_controls() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = rig.beat(&ada, &bo).await.id;
    let review = rig.says(rig.press(&ada, board, "Review").await.id, "Dark").await;
    let posted = post(&rig, &ada, &review).await;
    assert!(posted.labels().is_empty() && posted.files[0].data == review.files[0].data);
    let step = rig.press(&ada, review.id, "Step through").await;
    assert_eq!(post(&rig, &ada, &step).await.discs(), step.discs());

    let history = rig.run(&bo, "history").await;
    let replay = rig.press(&bo, history.id, &history.labels()[0]).await;
    for private in [replay, rig.press(&bo, board, "Share").await] {
        let posted = post(&rig, &bo, &private).await;
        assert!(
            posted.says("resigned.\n")
                && posted.says("f5d6")
                && posted.files[0].name.ends_with(".gif")
        );
    }
}

#[tokio::test]
async fn a_puzzles_result_is_posted_without_its_answer_and_only_where_the_member_may_write() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let task = rig.run(&ada, "puzzle").await;
    assert!(!task.offers("Post here"));
    let solved = solve(&rig, &ada, task.id).await;
    let reader = Actor { permissions: ada.permissions & !permission::SEND_MESSAGES, ..ada.clone() };
    assert_private(&rig.press(&reader, task.id, "Post here").await, &ada, "can't send messages");

    let posted = post(&rig, &ada, &solved).await;
    posted.must_say("solved this Daily puzzle. Daily streak 1");
    assert_eq!(posted.files[0].description, task.files[0].description);
    assert!(task.moves().iter().all(|square| !posted.says(&square.to_string())));
    assert_private(&rig.press(&bo, posted.id, "Solve").await, &bo, "one try");
}
