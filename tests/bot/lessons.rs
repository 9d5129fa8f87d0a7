//! Taking the lessons, and what a newcomer's first board says.

use reversi_bot::{
    demo::{Actor, Id, Message},
    domain::{
        Answer, AttemptId, GameId, Lesson, PuzzleKind, RetrySource, ReviewId, ReviewLink, StudyLink,
    },
    engine::explain::MistakeKind,
    rules::Colour,
};
use strum::VariantArray;

use crate::support::*;

fn first_label(message: &Message, start: &str) -> String {
    message.labels().into_iter().find(|label| label.starts_with(start)).unwrap()
}

/// Answers a lesson's tasks from `from` on, and returns the last page.
async fn pass(rig: &Rig, member: &Actor, page: Id, lesson: Lesson, from: usize) -> Message {
    for (index, task) in lesson.tasks().iter().enumerate().skip(from) {
        if index > from {
            rig.press(member, page, "Next").await;
        }
        let right = task.accepted.into_iter().next().unwrap();
        rig.press(member, page, &right.to_string()).await.must_say("Right!");
    }
    rig.message(page)
}

#[tokio::test]
async fn every_move_of_every_lesson_is_praised_or_shown_punished() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let id = rig.run(&ada, "learn").await.id;
    for lesson in Lesson::all() {
        for (index, task) in lesson.tasks().iter().enumerate() {
            let asked = rig.message(id);
            assert_private(&asked, &ada, &format!("Position {} of", index + 1));
            assert!(asked.shows(task.position) && !asked.says("lesson-") && !asked.says("<t:"));
            for wrong in task.position.moves() & !task.accepted {
                let punished = rig.press(&ada, id, &wrong.to_string()).await;
                punished.must_say(&format!("Not **{wrong}**"));
                let discs = punished.discs().unwrap();
                assert!((discs.dark | discs.light).count() >= 66 - task.position.empty().count());
                assert!(punished.moves().is_empty() && !punished.says("lesson-"));
                assert!(rig.press(&ada, id, "Try again").await.shows(task.position));
            }
            let right = task.accepted.into_iter().last().unwrap();
            let praised = rig.press(&ada, id, &right.to_string()).await;
            assert!(praised.says("Right!") && !praised.says("lesson-"));
            assert_eq!(praised.discs(), Some(task.position.play(right).unwrap().discs()));
            if index + 1 < lesson.tasks().len() || lesson.next().is_some() {
                rig.press(&ada, id, &first_label(&praised, "Next")).await;
            }
        }
    }
    let end = rig.message(id);
    assert!(end.says("That was the last lesson") && end.says("Lessons done: 12 of 12"));
    assert!(rig.database.number("SELECT COUNT(*) FROM games").await == 0);
}

#[tokio::test]
async fn progress_is_kept_for_each_member_and_any_lesson_can_be_chosen() {
    let mut rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let first = rig.run(&ada, "learn").await;
    rig.press(&ada, first.id, "f5").await;
    rig.restart().await;
    let resumed = rig.run(&ada, "learn").await;
    resumed.must_say("Position 2 of");
    assert!(pass(&rig, &ada, resumed.id, Lesson::FIRST, 1).await.offers("1. Flipping discs ✓"));
    // A button of the older message takes nothing away.
    rig.click(&ada, first.id, &first.control("f5")).await;
    rig.run(&ada, "learn").await.must_say("Lesson 2:");
    rig.run(&ada, "stats").await.must_say("Lessons done: 1 of 12");

    let chosen = rig.run(&bo, "learn lesson:corners").await;
    assert!(chosen.says("Lesson 4: Corners") && chosen.says("Lessons done: 0 of 12"));
    rig.press(&bo, chosen.id, "10. Wedges").await.must_say("Lesson 10: Wedges");
    for (link, why) in [("task/corners/9", "no move to find"), ("task/corners/0/d4", "d4 is taken")]
    {
        let answer = rig.discord.click(&bo, chosen.id, &format!("r1:study:{link}:0"), None).await;
        assert_private(&answer.unwrap().message.unwrap(), &bo, why);
    }
}

#[tokio::test]
async fn only_a_members_very_first_board_states_the_goal_and_offers_a_lesson() {
    const OFFER: &str = "First lesson";
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let first = rig.run(&ada, "play").await;
    first.must_say("end with more discs");
    assert_private(&rig.press(&ada, first.id, OFFER).await, &ada, "Lesson 1:");
    assert_eq!(rig.message(first.id).content, first.content);
    let moved = rig.press(&ada, first.id, "f5").await;
    assert!(!moved.offers(OFFER) && !moved.says("The goal"));
    // The goal is in the picture too.
    assert!(decode(&first.files[0].data).height() > decode(&moved.files[0].data).height());
    assert!(!rig.run(&ada, "play").await.offers(OFFER));

    let mut table = rig.table(&ada, &bo).await;
    assert!(!rig.message(table.board).says("The goal"));
    rig.play(&mut table, "f5").await.must_say("You are Light");
    assert!(!rig.play(&mut table, "d6").await.offers(OFFER));

    // With a board each, only the newcomer's has it, and from the start.
    let (hers, his) = rig.meet(&ada, &rig.stranger("Cy"), "").await;
    assert!(rig.message(his).says("You are Light") && !rig.message(hers).offers(OFFER));
    assert!(!rig.press(&ada, hers, "f5").await.says("The goal"));
}

#[tokio::test]
async fn a_first_game_that_lapses_during_the_lesson_leaves_the_next_one_first() {
    let rig = Rig::with_clock().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    rig.pass_time(62).await;
    rig.says(board, "Aborted").await;
    rig.press(&ada, board, "New game").await.must_say("The goal");
}

#[tokio::test]
async fn the_rules_have_a_picture_and_lead_to_the_first_lesson() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let rules = rig.press(&ada, rig.run(&ada, "help").await.id, "The rules").await;
    assert_eq!(rules.discs(), Some(line("f5").position().discs()));
    rig.press(&ada, rules.id, "First lesson").await.must_say("Lesson 1:");
    assert!(rig.press(&ada, rules.id, "Strategy tips").await.files.is_empty());
}

#[test]
fn each_kind_of_mistake_has_a_lesson_of_its_own() {
    let mut lessons: Vec<_> = MistakeKind::VARIANTS.iter().copied().map(Lesson::about).collect();
    lessons.sort();
    lessons.dedup();
    assert_eq!(lessons.len(), MistakeKind::VARIANTS.len());
}

#[test]
fn a_link_reads_back_and_fits_in_a_button() {
    let (kind, attempt, square) = (PuzzleKind::Medium, AttemptId(i64::MAX), square("h8"));
    let review = ReviewId(i64::MAX);
    let link = ReviewLink { review, game: Some(GameId(i64::MAX)), side: Some(Colour::Light) };
    let retry = |source, answer| StudyLink::Retry { source, index: 59, answer };
    for link in [
        StudyLink::Progress,
        StudyLink::Learn(None),
        StudyLink::Learn(Some(Lesson::FIRST)),
        StudyLink::Task { lesson: Lesson::FIRST, task: 2, tried: None },
        StudyLink::Task { lesson: Lesson::FIRST, task: 2, tried: Some(square) },
        retry(RetrySource::Review(link), Answer::GaveUp),
        retry(RetrySource::Review(ReviewLink { game: None, side: None, ..link }), Answer::NotYet),
        retry(RetrySource::Puzzle(review), Answer::Move(square)),
        StudyLink::OwnPuzzle,
        StudyLink::Puzzle(kind),
        StudyLink::PuzzleMove { kind, attempt, seen: 50, square },
        StudyLink::Attempt { kind, attempt, moves: None },
        StudyLink::Attempt { kind, attempt, moves: Some(55) },
        StudyLink::PuzzleAgain { kind, attempt },
    ] {
        assert_eq!(link.to_string().parse(), Ok(link));
        assert!(format!("r1:study:{link}:10").len() <= 100);
    }
    for text in
        ["", "/", "learn/", "learn/nothing", "task/corners", "task/corners/0/a1/b1", "own/1/-1/ask"]
    {
        assert!(text.parse::<StudyLink>().is_err(), "{text}");
    }
}
