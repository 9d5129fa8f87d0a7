//! How far the evaluation, short searches and reviews are from the truth, in the engine's own games.

use reversi_bot::{
    engine::{
        Analyst, Budget, Horizon, Score, evaluation_paths,
        probcut::{deviation, end_deviation, end_probe_depth, probe_depth},
        review::{self, Review},
        training::{RoundPlan, TRAINED},
    },
    rules::{Line, Position},
};

use crate::{
    engine::{expert_game, positions},
    on_every_core,
    report::Report,
};

fn root_mean_square(errors: &[f64]) -> f64 {
    (errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64).sqrt()
}

fn exact(analyst: &Analyst, position: Position) -> Score {
    analyst.best_move(position, Budget::untimed(1)).unwrap().score
}

/// With a depth of 0, the bare evaluation.
fn estimate(position: Position, depth: u32) -> Score {
    match depth {
        0 => evaluation_paths(position).next().unwrap().1,
        _ => Analyst::new(1024).score_moves(position, Horizon::Moves(depth), None).unwrap()[0].1,
    }
}

/// A game like those of the last round of training, with a seed that training never uses.
fn self_play_game(number: usize) -> Line {
    RoundPlan::of_round(RoundPlan::LAST_ROUND).play(&TRAINED, number as u64).line()
}

pub fn evaluation(report: &mut Report) {
    let error_in = |game: fn(usize) -> Line| {
        let errors = on_every_core(200, |number| {
            let (mut positions, analyst) =
                (review::positions(&game(number)), Analyst::new(16 << 10));
            positions.retain(|it| it.turn().is_some() && (13..=22).contains(&it.empty().count()));
            let error = |&position: &Position| {
                estimate(position, 0).discs() - exact(&analyst, position).discs()
            };
            positions.iter().rev().map(error).collect::<Vec<_>>()
        });
        root_mean_square(&errors.concat())
    };
    let what = "error at 13-22 empty squares, 200 games of self-play";
    report.at_most(what, error_in(self_play_game), "discs", 5.0);
    report.figure("the same in 200 of Expert's games", error_in(expert_game), "discs");
}

pub fn best_moves(report: &mut Report) {
    let verdicts = on_every_core(40, |number| {
        let review = Review::of(expert_game(number), &Analyst::new(8 << 10));
        let solver = Analyst::new(64 << 10);
        let judged = review::positions(&review.line).into_iter().zip(&review.choices).filter(
            |(position, choices)| {
                (19..=24).contains(&position.empty().count()) && choices.len() > 1
            },
        );
        let is_best = |(position, choices): (Position, &Vec<_>)| {
            let (best, (gold, _)) = (exact(&solver, position), choices[0]);
            let after = position.play(gold).unwrap();
            exact(&solver, after).0 * if after.turn() == position.turn() { 1 } else { -1 } == best.0
        };
        judged.collect::<Vec<_>>().into_iter().rev().map(is_best).collect::<Vec<_>>()
    })
    .concat();
    let share = verdicts.iter().filter(|&&is_best| is_best).count() as f64 / verdicts.len() as f64;
    let what = format!("truly best at 19-24 empty squares, of {}", verdicts.len());
    report.at_least(&what, 100.0 * share, "%", 95.0);
}

/// The error of ProbCut's probes, beside what the search assumes.
pub fn probcut(report: &mut Report) {
    let compare =
        |empties, full: &(dyn Fn(Position) -> Score + Sync), probe, what: &str, assumed| {
            let positions = positions(100, empties);
            let error = |index: usize| {
                full(positions[index]).discs() - estimate(positions[index], probe).discs()
            };
            report.figure(
                &format!("{empties} empty squares, depth {probe} against {what}"),
                root_mean_square(&on_every_core(positions.len(), error)),
                &format!("discs, assumed {:.1}", Score(assumed).discs()),
            );
        };
    for empties in [48, 40, 32, 24] {
        for (depth, probe) in [2, 4, 8, 12].map(|depth| (depth, probe_depth(depth))) {
            let assumed = deviation(empties as u32, depth, probe);
            compare(
                empties,
                &|position| estimate(position, depth),
                probe,
                &depth.to_string(),
                assumed,
            );
        }
    }
    for (empties, probe) in
        [11, 14, 17, 20].map(|empties| (empties, end_probe_depth(empties as u32)))
    {
        let solved = |position| exact(&Analyst::new(4 << 10), position);
        compare(empties, &solved, probe, "the end", end_deviation(probe));
    }
}
