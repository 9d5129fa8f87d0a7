use reversi_bot::rules::{Bitboard, ByColour, Colour, Line, Position, Square};

use super::{analyse, answer_to};
use crate::support::*;

/// Mirrored, and with the colours swapped.
fn disguised(position: Position) -> Position {
    let mirrored = |discs: Bitboard| {
        discs.into_iter().flat_map(|it| Square::new(7 - it.column(), it.row())).collect()
    };
    let discs = ByColour::from_fn(|colour| mirrored(position.discs()[!colour]));
    Position::new(discs, !position.turn().unwrap()).unwrap()
}

#[tokio::test]
async fn a_position_within_two_moves_of_a_live_one_is_refused_to_everyone() {
    let rig = Rig::open().await;
    let (cy, (ada, bo)) = (rig.member("Cy"), rig.pair());
    let after = |moves: usize| ending(8, 60 - moves);
    let earlier = analyse(&rig, &cy, after(17)).await;
    let mut table = rig.table_with(&ada, &bo, "clock:move-86400").await;
    rig.play(&mut table, &after(18).to_string()).await;
    for moves in 15..=21 {
        let position = after(moves).position();
        for asked in [position, disguised(position)] {
            let answer = analyse(&rig, &cy, asked).await;
            let is_near = (16..=20).contains(&moves);
            assert_eq!(
                (answer.says("being played right now"), answer.files.is_empty()),
                (is_near, is_near),
                "{moves}"
            );
        }
    }
    analyse(&rig, &cy, after(25)).await.must_say("being played right now");
    for label in ["Back", "Copy", "Play on", "Post here", "Deeper"] {
        let refusal = answer_to(&rig, &cy, earlier.id, &earlier.control(label)).await;
        assert!(refusal.says("being played right now") && refusal.files.is_empty(), "{label}");
    }
    // On a clock of a day, the players may still study anything else.
    assert!(rig.run(&ada, "analyse").await.discs().is_some());
    rig.resign(&ada, table.board).await;
    assert!(analyse(&rig, &cy, after(18)).await.discs().is_some());
}

#[tokio::test]
async fn a_best_line_stops_where_it_would_come_near_a_live_game() {
    let rig = Rig::open().await;
    let (cy, (ada, bo)) = (rig.member("Cy"), rig.pair());
    let best_line = async |line: &Line| -> Vec<String> {
        let text = analyse(&rig, &cy, line).await.content;
        text.split('`').nth(1).unwrap().split(' ').map(str::to_owned).collect()
    };
    let start = ending(8, 46);
    let whole = best_line(&start).await;
    let mut table = rig.table(&ada, &bo).await;
    rig.play(&mut table, &format!("{start}{}", whole[..5].concat())).await;
    assert_eq!(best_line(&start).await, whole[..3]);
}

#[tokio::test]
async fn a_member_in_a_counted_game_is_refused_analysis_retries_and_playing_on() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    let board = analyse(&rig, &ada, OUT_OF_BOOK).await;
    let review = rig.run(&ada, &format!("review transcript:{WIPE_OUT}")).await.id;
    let mistake = rig.press(&ada, review, "Next mistake").await;
    rig.table_with(&ada, &bo, "rated:false").await;
    assert!(rig.run(&ada, "analyse").await.discs().is_some());

    let table = rig.table_with(&ada, &bo, "clock:move-300").await;
    assert_private(&rig.run(&ada, "analyse").await, &ada, "a game that counts");
    for (message, label) in
        [(&board, "Play on"), (&board, "Deeper"), (&mistake, "Try again"), (&mistake, "Analyse")]
    {
        answer_to(&rig, &ada, message.id, &message.control(label))
            .await
            .must_say("a game that counts");
    }
    let set_up = format!("{} {}", ending(1, 40).position(), ending(1, 39).plies()[20].square);
    rig.run_with(&ada, "review", vec![("transcript", text(&set_up))])
        .await
        .must_say("a game that counts");
    assert!(rig.message(table.board).offers("Resign"));
}

#[tokio::test]
async fn todays_puzzle_is_refused_until_tomorrow() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let puzzle =
        Position::new(rig.run(&ada, "puzzle").await.discs().unwrap(), Colour::Dark).unwrap();
    let mut line = Line::starting_at(puzzle);
    for _ in 0..4 {
        let refusal = analyse(&rig, &bo, disguised(line.position())).await;
        assert!(refusal.says("today's puzzle") && refusal.files.is_empty());
        line.play(line.position().moves().into_iter().next().unwrap()).unwrap();
    }
    let transcript = vec![("transcript", text(&line.to_string()))];
    rig.run_with(&bo, "review", transcript).await.must_say("today's puzzle");
    rig.pass_time(24 * 3600).await;
    analyse(&rig, &bo, puzzle).await.must_say("Dark wins by");
}
