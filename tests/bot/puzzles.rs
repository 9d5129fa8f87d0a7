use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    demo::{Actor, Id, Message},
    engine::{Grade, Level, choose_move, puzzle},
    rules::{Colour, Line, Position, Square},
};

use crate::support::*;

fn winning_moves(position: Position) -> Vec<Square> {
    position.moves().into_iter().filter(|&square| true_score(position, square) > 0).collect()
}

fn position(message: &Message) -> Position {
    Position::new(message.discs().unwrap(), Colour::Dark).unwrap()
}

/// Plays the narrowest win each time, and checks that the defence gives nothing away.
pub async fn solve(rig: &Rig, member: &Actor, id: Id) -> Message {
    let mut message = rig.message(id);
    while !message.moves().is_empty() {
        let before = position(&message);
        let square = winning_moves(before)
            .into_iter()
            .min_by_key(|&square| true_score(before, square))
            .unwrap();
        message = rig.press(member, id, &square.to_string()).await;
        let after = position(&message);
        let best = after.moves().into_iter().map(|square| true_score(after, square)).max();
        assert_eq!(
            best.unwrap_or(2 * after.tournament_score().dark as i32 - 64),
            true_score(before, square)
        );
    }
    message
}

#[test]
fn exactly_one_move_wins_and_only_easy_puzzles_may_be_obvious() {
    for (grade, empties) in [(Grade::Easy, 6..=7), (Grade::Medium, 8..=10), (Grade::Hard, 12..=14)]
    {
        for line in (0..).filter_map(|seed| puzzle::find(grade, seed)).take(3) {
            let (position, winners) = (line.position(), winning_moves(line.position()));
            assert!(
                position.turn() == Some(Colour::Dark)
                    && empties.contains(&position.empty().count())
            );
            assert_eq!(winners.len(), 1, "{line}");
            let finds = |seed| {
                choose_move(Level::Medium, position, &mut StdRng::seed_from_u64(seed))
                    == Some(winners[0])
            };
            assert!(grade == Grade::Easy || !(0..20).any(finds), "{line}");
        }
    }
}

#[tokio::test]
async fn the_daily_puzzle_is_one_for_all_with_one_attempt_and_a_streak() {
    let mut rig = Rig::with_clock().await;
    let (ada, bo) = (rig.member("Ada"), rig.stranger("Bo"));
    let (hers, his) = tokio::join!(rig.run(&ada, "puzzle"), rig.run(&bo, "puzzle"));
    assert_private(&hers, &ada, "Dark to play and win");
    assert_eq!(hers.discs(), his.discs());
    rig.restart().await;
    solve(&rig, &ada, hers.id).await.must_say("Daily streak 1");
    rig.run(&ada, "puzzle").await.must_say("Solved");

    let right = winning_moves(position(&his))[0];
    let wrong = his.moves().into_iter().find(|&square| square != right).unwrap();
    let failed = rig.press(&bo, his.id, &wrong.to_string()).await;
    assert!(failed.says(&format!("The right line is `{right}")) && failed.moves().is_empty());
    rig.click(&bo, his.id, &his.control(&right.to_string()))
        .await
        .message
        .unwrap()
        .must_say("The right line");
    rig.run(&bo, "puzzle").await.must_say("The right line");

    rig.pass_time(86_400).await;
    solve(&rig, &ada, rig.run(&ada, "puzzle").await.id).await;
    rig.run(&ada, "stats").await.must_say("2 solved\nDaily streak 2 (best 2)");
    rig.pass_time(2 * 86_400).await;
    rig.run(&ada, "stats").await.must_say("Daily streak 0 (best 2)");
}

#[tokio::test]
async fn practice_is_endless_but_a_puzzle_cannot_be_skipped() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let first = rig.run(&ada, "puzzle difficulty:Easy").await;
    let same = rig.run(&ada, "puzzle difficulty:Easy").await;
    assert_eq!(same.discs(), first.discs());
    solve(&rig, &ada, first.id).await.must_say("Solved");
    assert_ne!(rig.press(&ada, first.id, "Easy puzzle").await.discs(), first.discs());
    assert_private(&rig.press(&ada, same.id, &same.labels()[0]).await, &ada, "That puzzle is over");
    solve(&rig, &ada, first.id).await.must_say("Practice streak 2");
    rig.press(&ada, first.id, "Hard puzzle").await.must_say("**Hard puzzle**");
}

async fn fail(rig: &Rig, member: &Actor, puzzle: &Message) -> Message {
    let right = winning_moves(position(puzzle))[0];
    let wrong = puzzle.moves().into_iter().find(|&square| square != right).unwrap();
    rig.press(member, puzzle.id, &wrong.to_string()).await
}

#[tokio::test]
async fn a_solution_is_stepped_through_and_only_practice_is_retried_for_nothing() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let daily = fail(&rig, &ada, &rig.run(&ada, "puzzle").await).await;
    assert!(!daily.offers("Try again"));
    let forged =
        daily.control("Post here").custom_id.replace("post-puzzle:daily:", "study:again/daily/");
    rig.discord.click(&ada, daily.id, &format!("{forged}:0"), None).await.unwrap();
    assert!(rig.run(&ada, "puzzle").await.moves().is_empty());

    let puzzle = rig.run(&ada, "puzzle difficulty:Easy").await;
    let (id, start) = (puzzle.id, position(&puzzle));
    fail(&rig, &ada, &puzzle).await;
    let mut step = rig.press(&ada, id, "Step through").await;
    assert_eq!(step.discs(), Some(start.play(winning_moves(start)[0]).unwrap().discs()));
    assert_eq!(rig.press(&ada, id, "Previous").await.discs(), puzzle.discs());
    while rig.message(id).offers("Next") {
        step = rig.press(&ada, id, "Next").await;
    }
    assert!(step.says("Dark wins") && position(&step).turn().is_none());
    assert_eq!(position(&step).leader(), Some(Colour::Dark));

    rig.press(&ada, id, "Back to the puzzle").await;
    assert!(rig.press(&ada, id, "Try again").await.shows(start));
    assert!(!solve(&rig, &ada, id).await.offers("Post here"));
    rig.press(&ada, id, "Easy puzzle").await.must_say("Practice streak 0 (best 0)");
}

#[tokio::test]
async fn a_winning_move_beside_an_empty_corner_is_explained() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let is_risky = |line: &Line| {
        let position = line.position();
        [("b2", "a1"), ("g2", "h1"), ("b7", "a8"), ("g7", "h8")].iter().any(|(beside, corner)| {
            winning_moves(position) == [square(beside)] && position.empty().contains(square(corner))
        })
    };
    let line = (0..).filter_map(|seed| puzzle::find(Grade::Easy, seed)).find(is_risky).unwrap();
    rig.run(&ada, "puzzle difficulty:Easy").await;
    let sql = format!("UPDATE attempts SET moves = '{line}', preset = {}", line.plies().len());
    rig.database.execute(&sql).await;
    let puzzle = rig.run(&ada, "puzzle difficulty:Easy").await;
    assert!(!puzzle.says("usually"));
    let failed = fail(&rig, &ada, &puzzle).await;
    assert!(failed.says("usually") && failed.says(". Here"), "{}", failed.text());
    rig.press(&ada, puzzle.id, "Try again").await;
    solve(&rig, &ada, puzzle.id).await.must_say("usually");
}
