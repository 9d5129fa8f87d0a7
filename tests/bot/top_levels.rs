//! Expert and Master.

use std::{collections::HashSet, time::Duration};

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{Analyst, Budget, Level, choose_move, openings},
    rules::{ByColour, Colour, Line},
};

use crate::{engine::play_out, support::*};

#[test]
fn with_no_time_at_all_master_still_moves() {
    let (analyst, mut rng) = (Analyst::new(64), StdRng::seed_from_u64(0));
    for position in [58, 40, 22].map(|empties| ending(1, empties).position()) {
        assert!(!analyst.best_move(position, Budget::of(Duration::ZERO, 2)).unwrap().is_exact());
        assert!(position.moves().contains(
            analyst.master_move(position, Budget::of(Duration::ZERO, 2), &mut rng).unwrap()
        ));
    }
}

#[test]
fn expert_beats_hard_and_both_top_levels_vary_their_openings() {
    let games: Vec<_> = (0..40)
        .map(|seed| {
            (
                seed,
                play_out(
                    ByColour::seen_by(Colour::BOTH[seed % 2], Level::Expert, Level::Hard),
                    seed as u64,
                ),
            )
        })
        .collect();
    let wins = games
        .iter()
        .filter(|(seed, game)| game.position().leader() == Some(Colour::BOTH[seed % 2]))
        .count();
    assert!(wins >= 30, "{wins} of 40");
    let analyst = Analyst::new(1024);
    for level in [Level::Expert, Level::Master] {
        let opening = |seed| {
            let (mut line, mut rng) = (line("f5"), StdRng::seed_from_u64(seed));
            for _ in 0..7 {
                let square = match level {
                    Level::Master => analyst.master_move(
                        line.position(),
                        Budget::of(Duration::from_millis(5), 1),
                        &mut rng,
                    ),
                    _ => choose_move(level, line.position(), &mut rng),
                };
                line.play(square.unwrap()).unwrap();
            }
            line.to_string()
        };
        assert!((0..12).map(opening).collect::<HashSet<_>>().len() >= 4, "{level}");
    }
}

#[test]
fn the_bundled_openings_are_many_distinct_and_balanced() {
    let lines: Vec<Line> = openings::all().map(line).collect();
    assert!(lines.iter().all(|line| line.plies().len() == 8));
    assert!(lines.iter().map(Line::position).collect::<HashSet<_>>().len() >= 1000);
    for line in lines.iter().step_by(150) {
        assert!(openings::judge(line, openings::DEPTH).unwrap().discs().abs() <= 2.0, "{line}");
    }
}

#[tokio::test]
async fn master_shows_the_members_move_at_once_and_its_own_after_even_a_restart() {
    let mut rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig
        .run(
            &ada,
            &format!("play level:Master colour:Dark opening:{}", &random_game(4).to_string()[..40]),
        )
        .await;
    let thinking = rig.press(&ada, board.id, &board.moves()[0].to_string()).await;
    assert!(
        thinking.says("**Master AI** is thinking")
            && thinking.moves().is_empty()
            && thinking.offers("Resign")
    );
    rig.restart().await;
    let answered = rig.says(board.id, "Light played").await;
    assert!(answered.shows(rig.position().await));
    rig.press(&ada, board.id, &answered.moves()[0].to_string()).await;
    rig.resign(&ada, board.id).await.must_say("resigned");
}

#[tokio::test]
async fn the_top_levels_have_records_and_a_balanced_opening_counts() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    assert_eq!(rig.suggest(&ada, "play", "opening", "").await[0].1, "Balanced");
    let board = rig.run(&ada, "play level:Expert opening:Balanced").await;
    let first = rig.transcripts().await.remove(0);
    assert!(openings::all().any(|known| known == first));
    rig.finish(&ada, board.id).await.must_say("At Expert: 0 won, 1 lost");
    rig.run(&ada, "leaderboard board:Expert").await.must_say("Ada");
    let next = rig.press(&ada, board.id, "Master").await;
    let opened = rig.when(next.id, |board| !board.moves().is_empty()).await;
    assert!(!rig.transcripts().await[1].starts_with(&first));
    rig.press(&ada, next.id, &opened.moves()[0].to_string()).await;
    rig.resign(&ada, next.id).await;
    rig.run(&ada, "leaderboard board:Master").await.must_say("Ada");
    let table = rig.table_with(&ada, &bo, "opening:balanced").await;
    assert!(rig.message(table.board).says("· Rated") && rig.transcripts().await[2].len() == 16);
}
