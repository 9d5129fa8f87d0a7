//! What a review tells its reader, trying mistakes again, and what stats keep of them.

use reversi_bot::{
    demo::{Actor, Id, Message},
    engine::{
        Analyst, Score,
        report::Report,
        review::{self, Review},
    },
    rules::{Bitboard, Colour, Line, Position},
};

use crate::support::*;

/// Has the member lose the first `moves` moves of a beginner's game to the AI, and returns its board.
pub async fn lose_as_beginner(rig: &Rig, member: &Actor, seed: u64, moves: usize) -> (Id, Line) {
    let (board, mut game) = (rig.run(member, "play colour:Dark").await.id, beginners_game(seed));
    game.truncate(moves);
    assert_eq!(game.position().turn(), Some(Colour::Dark));
    rig.database
        .execute(&format!("UPDATE games SET moves = '{game}' WHERE ended_at IS NULL"))
        .await;
    (rig.resign(member, board).await.id, game)
}

fn label(message: &Message, start: &str) -> String {
    let found = message.labels().into_iter().find(|label| label.starts_with(start));
    found.unwrap_or_else(|| panic!("no {start:?} among {:?}", message.labels()))
}

/// The number that follows `words`.
fn number_after(message: &Message, words: &str) -> usize {
    let text = message.text();
    let digits = text.split_once(words).unwrap().1.chars().take_while(char::is_ascii_digit);
    digits.collect::<String>().parse().unwrap()
}

/// The best move and the worst, by a search of its own.
fn best_and_worst(position: Position) -> [String; 2] {
    let choices = review::study(&Analyst::new(1024), position);
    [choices[0].0, choices[choices.len() - 1].0].map(|square| square.to_string())
}

fn position_before(game: &Line, number: usize) -> Position {
    review::positions(game)[number - 1]
}

/// A report in which each of dark's moves loses so many discs from the first score, and light's none.
fn report_of(scores_and_losses: &[(i32, i32)]) -> Report {
    let mut line = random_game(3);
    line.truncate(2 * scores_and_losses.len());
    let choices = |(index, position): (usize, &Position)| {
        let played = line.plies().get(index).map(|ply| ply.square);
        let (best, loss) =
            scores_and_losses.get(index / 2).filter(|_| index % 2 == 0).unwrap_or(&(0, 0));
        let score =
            |square| Score::of_discs(if Some(square) == played { best - loss } else { *best });
        let mut choices: Vec<_> = position.moves().into_iter().map(|it| (it, score(it))).collect();
        choices.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        choices
    };
    let choices = review::positions(&line).iter().enumerate().map(choices).collect();
    let comparisons = vec![Some(Default::default()); line.plies().len()];
    Report::new(Review { line, choices, comparisons }, 0, Bitboard::EMPTY)
}

#[test]
fn accuracy_halves_for_every_four_discs_that_a_move_loses() {
    for (losses, accuracy) in [([0, 0], 100), ([4, 4], 50), ([0, 8], 63), ([64, 64], 0)] {
        let report = report_of(&losses.map(|loss| (0, loss)));
        assert_eq!(report.accuracy(Colour::Dark), Some(accuracy));
        assert_eq!(report.accuracy(Colour::Light), Some(100));
    }
    assert_eq!(report_of(&[]).accuracy(Colour::Dark), None);
}

#[test]
fn a_mistake_matters_while_the_game_is_open_or_if_it_is_among_the_costliest() {
    let moves = [(0, 5), (-5, 3), (40, 6), (-30, 6), (-30, 20), (-30, 21), (-30, 22), (-30, 19)];
    let report = report_of(&moves);
    let numbers = |of: Vec<&reversi_bot::engine::report::Judgement>| {
        of.iter().map(|judged| judged.index / 2).collect::<Vec<_>>()
    };
    assert_eq!(numbers(report.costliest(Some(Colour::Dark))), [6, 5, 4]);
    assert_eq!(numbers(report.mistakes(Some(Colour::Dark))), [0, 4, 5, 6]);
    assert!(report.mistakes(Some(Colour::Light)).is_empty());
    let many = report_of(&[6, 10, 5, 9, 8, 4, 7].map(|loss| (0, loss)));
    assert_eq!(numbers(many.mistakes(Some(Colour::Dark))), [0, 1, 3, 4, 6]);
}

#[tokio::test]
async fn a_review_leads_with_the_readers_own_mistakes_and_each_can_be_tried_again() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let (board, game) = lose_as_beginner(&rig, &ada, 2, 36).await;
    let id = rig.press(&ada, board, "Review").await.id;
    let summary = rig.says(id, "Your costliest moves").await;
    assert_eq!(summary.content.matches(": Your **").count(), 3);
    assert!(summary.says("Well played: your") && summary.says("not discs flipped"));
    assert!(!summary.says("Light's **") && !summary.offers("I played Dark"));
    for (button, whose) in [("Next mistake", "Your **"), ("Opponent's mistake", "Light's **")] {
        let mut stops = 0;
        while rig.message(id).offers(button) {
            rig.press(&ada, id, button).await.must_say(&format!("of 36: {whose}"));
            stops += 1;
        }
        assert!((1..=8).contains(&stops), "{stops}");
        rig.press(&ada, id, "Summary").await;
    }

    let mistake = rig.press(&ada, id, &label(&summary, "#1")).await;
    let number = number_after(&summary, "`1` Move ");
    let (position, played) = (position_before(&game, number), game.plies()[number - 1]);
    let ([best, _], [reply, _]) = (best_and_worst(position), best_and_worst(played.after));
    mistake.must_say(&format!("Light's best answer is **{reply}**"));
    let discs = mistake.discs().unwrap();
    assert!((discs.dark | discs.light).contains(square(&reply)) && !mistake.says("was better"));
    assert_private(&rig.press(&ada, id, &label(&mistake, "Lesson: ")).await, &ada, "Position 1 of");

    assert!(rig.press(&ada, id, "Try again").await.shows(position));
    rig.press(&ada, id, &played.square.to_string()).await.must_say("of the final score");
    rig.press(&ada, id, "Try again").await;
    rig.press(&ada, id, &best).await.must_say("✅");
    let on = rig.press(&ada, id, "Play on from here").await;
    assert_private(&on, &ada, "Friendly");
    let start = format!("{}{best}", &game.to_string()[..2 * (number - 1)]);
    assert!(
        rig.transcripts().await[1].starts_with(&start)
            && on.says("Dark **")
            && !on.moves().is_empty()
    );
    assert_eq!(rig.press(&ada, id, "Back to the review").await.content, mistake.content);
    rig.press(&ada, id, "Show the best move").await.must_say(&format!("**{best}** was better"));
}

#[tokio::test]
async fn an_imported_game_opens_for_both_sides_and_counts_only_once_one_is_chosen() {
    let rig = Rig::open().await;
    let (ada, mut game) = (rig.member("Ada"), random_game(2));
    game.truncate(24);
    let both = rig.run(&ada, &format!("review transcript:{game}")).await;
    assert!(both.says("**The costliest moves**") && !both.says("Your"));
    assert_eq!(both.content.matches("accuracy ").count(), 2);
    assert!(!rig.run(&ada, "stats").await.says("Accuracy"));
    for side in ["Dark", "Light"] {
        let own = rig.press(&ada, both.id, &format!("I played {side}")).await;
        own.must_say("Your costliest moves");
        let line = own.content.lines().find(|line| line.contains(&format!("{side} **"))).unwrap();
        let accuracy = line.rsplit_once("accuracy ").unwrap().1.strip_suffix("/100").unwrap();
        rig.run(&ada, "stats").await.must_say(&format!("latest last: {accuracy}\n"));
    }
    rig.press(&ada, both.id, "Next mistake").await.must_say("Your **");
    rig.press(&ada, both.id, "Summary").await;
    assert_eq!(rig.press(&ada, both.id, "I played neither").await.content, both.content);
    assert!(!rig.run(&ada, "stats").await.says("Accuracy"));
}

#[tokio::test]
async fn reviewed_games_give_a_trend_a_commonest_mistake_and_puzzles() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    rig.run(&ada, "puzzle difficulty:mistakes").await.must_say("No mistake of yours");
    let (mut accuracies, mut games) = (Vec::new(), Vec::new());
    for seed in [2, 3] {
        let (board, game) = lose_as_beginner(&rig, &ada, seed, 24).await;
        // Someone else's look at the game is nobody's record.
        let onlookers = rig.press(&bo, board, "Review").await;
        rig.says(onlookers.id, "**The costliest moves**").await;
        accuracies.push(number_after(&rig.press(&ada, board, "Review").await, "accuracy "));
        games.push(game);
    }
    rig.run(&ada, "review").await;
    assert!(!rig.run(&bo, "stats").await.says("Accuracy"));
    let (stats, [before, now]) = (rig.run(&ada, "stats").await, [accuracies[0], accuracies[1]]);
    stats.must_say(&format!("latest last: {before} → {now}\n"));
    for (first, trend) in [(0, "Rising"), (100, "Falling")] {
        let oldest = "played_at = (SELECT MIN(played_at) FROM reviewed_games)";
        rig.database
            .execute(&format!("UPDATE reviewed_games SET accuracy = {first} WHERE {oldest}"))
            .await;
        rig.run(&ada, "stats").await.must_say(&format!("{first} → {now}\n{trend}: {now}"));
    }
    stats.must_say("Commonest mistake: ");

    // They outlast the review's scores.
    rig.database.execute("UPDATE reviews SET scores = '', comparisons = NULL").await;
    let first = rig.press(&ada, stats.id, "My mistakes").await;
    let position = position_before(&games[1], number_after(&first, "-# Move "));
    assert!(first.shows(position));
    let waiting = "SELECT COUNT(*) FROM mistakes WHERE misses IS NOT NULL";
    let (count, [best, worst]) = (rig.database.number(waiting).await, best_and_worst(position));
    rig.press(&ada, first.id, &worst).await.must_say("❌");
    assert!(!rig.run(&ada, "puzzle difficulty:mistakes").await.shows(position));
    rig.press(&ada, first.id, "Try again").await;
    assert!(rig.press(&ada, first.id, &best).await.offers("Next puzzle"));
    assert_eq!(rig.database.number(waiting).await, count - 1);
}

#[tokio::test]
async fn a_move_that_is_no_better_than_the_others_is_not_praised() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let id = rig.run(&ada, "review transcript:f5f6").await.id;
    let summary = rig.press(&ada, id, "I played Dark").await;
    assert!(summary.says("ccuracy") && !summary.says("Well played"), "{}", summary.text());
}

#[tokio::test]
async fn an_older_engines_mistake_that_is_none_is_not_asked_as_a_puzzle() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let (board, _) = lose_as_beginner(&rig, &ada, 2, 24).await;
    let review = rig.press(&ada, board, "Review").await;
    rig.says(review.id, "**Your costliest moves**").await;
    let waiting = "SELECT COUNT(*) FROM mistakes WHERE misses IS NOT NULL";
    let count = rig.database.number(waiting).await;
    // All four first moves are equal.
    let first_move = "INSERT INTO mistakes (member_id, review_id, ply, loss, misses)
        SELECT member_id, review_id, 0, 500, 0 FROM reviewed_games";
    rig.database.execute(first_move).await;
    rig.database.execute("UPDATE reviews SET engine = 1").await;
    let asked = rig.run(&ada, "puzzle difficulty:mistakes").await;
    assert!(number_after(&asked, "-# Move ") > 1);
    assert_eq!(rig.database.number(waiting).await, count);
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM mistakes WHERE ply = 0").await, 0);

    rig.database.execute("DELETE FROM mistakes").await;
    rig.database.execute(first_move).await;
    rig.run(&ada, "puzzle difficulty:mistakes").await.must_say("No mistake of yours");

    rig.database.execute("DELETE FROM mistakes").await;
    rig.database.execute(first_move).await;
    rig.table(&ada, &rig.member("Bo")).await;
    rig.run(&ada, "puzzle difficulty:mistakes").await.must_say("the engine is off for you");
    assert_eq!(rig.database.number(waiting).await, 1);
}

#[tokio::test]
async fn trying_again_and_playing_on_do_not_go_round_the_guard() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut game = random_game(8);
    game.truncate(20);
    let summary = rig.run(&ada, &format!("review transcript:{game}")).await;
    let review = rig.database.number("SELECT id FROM reviews").await;
    let mut table = rig.table(&rig.member("Cy"), &bo).await;
    rig.play(&mut table, &game.to_string()[..36]).await;
    let next = game.plies()[17].square;
    for id in [
        format!("r1:study:retry/{review}-0-both/18/show:0"),
        format!("r1:study:own/{review}/17/{next}:0"),
        format!("r1:play-on:{review}:18:ask"),
    ] {
        let newest = *rig.discord.world().messages.keys().max().unwrap();
        rig.discord.click(&ada, summary.id, &id, None).await.unwrap();
        let refusal = rig.find(|message| message.id > newest).await;
        assert_private(&refusal, &ada, "being played right now");
    }
    assert_eq!(rig.message(summary.id).content, summary.content);
}

#[tokio::test]
async fn a_review_from_before_there_were_reasons_opens_from_its_old_buttons() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let summary = rig.run(&ada, &format!("review transcript:{WIPE_OUT}")).await;
    rig.database.execute("UPDATE reviews SET comparisons = NULL").await;
    let review = rig.database.number("SELECT id FROM reviews").await;
    rig.discord.click(&ada, summary.id, &format!("r1:step:{review}:0:7:4"), None).await.unwrap();
    rig.says(summary.id, "Move 8 of 9: Light's **f5** costs")
        .await
        .must_say("best answer is **c5**");
    rig.discord.click(&ada, summary.id, &format!("r1:summary:{review}:0"), None).await.unwrap();
    rig.when(summary.id, |now| now.content == summary.content).await;
}

#[tokio::test]
async fn a_review_does_not_punish_its_way_into_a_live_game() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let mut game = random_game(8);
    game.truncate(22);
    let review = Review::of(game.clone(), &Analyst::new(8 << 10));
    let leaves_game = |&index: &usize| {
        let lines = review.comparisons[index].as_ref();
        lines.is_some_and(|it| it.played[1] != game.plies()[index + 1].square)
    };
    let index = (16..21).find(leaves_game).unwrap();
    // Three moves from the reviewed game, so that only the punishment comes within the margin.
    let reply = &review.comparisons[index].as_ref().unwrap().played[1..4];
    let reply: String = reply.iter().map(ToString::to_string).collect();
    let command = format!("review transcript:{game}");
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, &format!("{}{reply}", &game.to_string()[..2 * index + 2])).await;
    assert_private(&rig.run(&ada, &command).await, &ada, "being played right now");
    rig.resign(&ada, table.board).await;
    rig.run(&ada, &command).await.must_say("**Review** of 22 moves");
}

#[tokio::test]
async fn a_move_that_a_hint_gave_is_neither_praised_nor_counted() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    let asked = rig.press(&ada, board, "Hint").await;
    rig.click(&ada, asked.id, &asked.control("Hint")).await;
    let hinted = rig.says(board, "Try **").await;
    rig.press(&ada, board, &hinted.content.split_once("Try **").unwrap().1[..2]).await;
    rig.resign(&ada, board).await;
    let review = rig.run(&ada, "review").await;
    assert!(!review.says("Ada · accuracy") && !review.says("Well played"));
    review.must_say("Easy AI · accuracy");
    rig.press(&ada, review.id, "Step through").await.must_say("came from a hint");
}
