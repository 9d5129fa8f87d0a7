use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    demo::{Actor, Id, Message},
    engine::{Grade, Level, choose_move, puzzle},
    rules::{Colour, Position, Square},
};

use crate::{strong_engine::true_score, support::*};

fn winning_moves(position: Position) -> Vec<Square> {
    position.moves().into_iter().filter(|&square| true_score(position, square) > 0).collect()
}

fn position(message: &Message) -> Position {
    Position::new(message.discs().unwrap(), Colour::Dark).unwrap()
}

/// Plays the narrowest win each time, and checks that the defence gives nothing away.
async fn solve(club: &Club, member: &Actor, id: Id) -> Message {
    let mut message = club.message(id);
    while !message.moves().is_empty() {
        let before = position(&message);
        let square = winning_moves(before)
            .into_iter()
            .min_by_key(|&square| true_score(before, square))
            .unwrap();
        message = club.press(member, id, &square.to_string()).await;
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
    let mut club = Club::open().await;
    let (ada, bo) = (club.member("Ada"), club.stranger("Bo"));
    let (hers, his) = tokio::join!(club.run(&ada, "puzzle"), club.run(&bo, "puzzle"));
    assert_private(&hers, &ada, "Dark to play and win");
    assert_eq!(hers.discs(), his.discs());
    club.restart().await;
    solve(&club, &ada, hers.id).await.must_say("Daily streak 1");
    club.run(&ada, "puzzle").await.must_say("Solved");

    let right = winning_moves(position(&his))[0];
    let wrong = his.moves().into_iter().find(|&square| square != right).unwrap();
    let failed = club.press(&bo, his.id, &wrong.to_string()).await;
    assert!(failed.says(&format!("The right line is `{right}")) && failed.moves().is_empty());
    club.click(&bo, his.id, &his.control(&right.to_string()))
        .await
        .message
        .unwrap()
        .must_say("The right line");
    club.run(&bo, "puzzle").await.must_say("The right line");

    let go_back = |days| {
        format!(
            "UPDATE attempts SET day = day - {days}; UPDATE puzzle_records SET latest_day = latest_day - {days}"
        )
    };
    club.database.execute(&go_back(1)).await;
    solve(&club, &ada, club.run(&ada, "puzzle").await.id).await;
    club.run(&ada, "stats").await.must_say("2 solved\nDaily streak 2 (best 2)");
    club.database.execute(&go_back(2)).await;
    club.run(&ada, "stats").await.must_say("Daily streak 0 (best 2)");
}

#[tokio::test]
async fn practice_is_endless_but_a_puzzle_cannot_be_skipped() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let first = club.run(&ada, "puzzle difficulty:Easy").await;
    let same = club.run(&ada, "puzzle difficulty:Easy").await;
    assert_eq!(same.discs(), first.discs());
    solve(&club, &ada, first.id).await.must_say("Solved");
    assert_ne!(club.press(&ada, first.id, "Easy puzzle").await.discs(), first.discs());
    assert_private(
        &club.press(&ada, same.id, &same.labels()[0]).await,
        &ada,
        "That puzzle is over",
    );
    solve(&club, &ada, first.id).await.must_say("Practice streak 2");
    club.press(&ada, first.id, "Hard puzzle").await.must_say("**Hard puzzle**");
}
