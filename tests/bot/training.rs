//! Self-play, and `train`.

use std::{collections::HashSet, fs};

use reversi_bot::engine::{
    Analyst, Horizon,
    review::lead,
    training::{RoundPlan, TRAINED},
};

use crate::support::*;

#[test]
fn sound_openings_of_self_play_vary_and_stay_closer_than_random_ones() {
    let [random, sound] = [0.0, 1.0].map(|sound_openings| {
        let plan = RoundPlan { sound_openings, ..RoundPlan::of_round(RoundPlan::LAST_ROUND) };
        let opening = |seed| {
            let mut game = plan.play(&TRAINED, seed).line();
            game.truncate(12);
            game.position()
        };
        let positions: HashSet<_> = (0..20).map(opening).collect();
        assert_eq!(positions.len(), 20);
        let choices = |it| Analyst::new(64).score_moves(it, Horizon::Moves(6), None).unwrap();
        positions.into_iter().map(|it| lead(it, &choices(it)).discs().abs()).sum::<f64>() / 20.0
    });
    assert!(sound < 3.0 && random > 2.0 * sound, "{sound} {random}");
}

#[test]
fn training_learns_and_resumes_to_the_same_weights() {
    let train = |folder: &std::path::Path, rounds, threads| {
        let output = run(
            &[
                "train",
                folder.to_str().unwrap(),
                "--percent",
                "1",
                "--rounds",
                rounds,
                "--threads",
                threads,
            ],
            b"",
        );
        assert!(output.status.success());
        (String::from_utf8(output.stdout).unwrap(), fs::read(folder.join("weights.bin")).unwrap())
    };
    let [whole, resumed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (report, weights) = train(whole.path(), "2", "2");
    let share: f64 = report
        .strip_prefix("round 1: scores ")
        .unwrap()
        .split('%')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(
        share > 60.0 && weights.len() == include_bytes!("../../assets/weights.bin").len(),
        "{report}"
    );
    assert!(train(resumed.path(), "1", "1").1 != weights);
    assert!(train(resumed.path(), "2", "1").1 == weights);
}
