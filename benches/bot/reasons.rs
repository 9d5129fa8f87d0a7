use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        Analyst, Level, Score, choose_move,
        explain::{Comparison, MistakeKind, Reason, extend, merit, reason},
        review::{positions, study},
        sparring::Sparring,
    },
    rules::{Colour, Line},
};
use strum::VariantArray;

use crate::report::{Report, Samples, timed};

const GAMES: u64 = 100;
/// A review looks for a reason from this loss on.
const EXPLAINED_FROM: Score = Score::of_discs(2);
const MISTAKE: Score = Score::of_discs(6);

#[derive(Default)]
struct Findings {
    /// For each of the beginner's mistakes: its reason, and the one with the lines swapped.
    reasons: Vec<Option<Reason>>,
    swapped: Vec<Option<Reason>>,
    /// For each position: whether the best move has a merit, with its line and without.
    merits: Vec<[bool; 2]>,
    /// In milliseconds: `extend` for each game, and the others for each call.
    extend_times: Vec<f64>,
    reason_times: Vec<f64>,
    merit_times: Vec<f64>,
}

fn game(seed: u64, beginner: Colour) -> Line {
    let (mut rng, mut line) = (StdRng::seed_from_u64(seed), Line::default());
    while let Some(turn) = line.position().turn() {
        let square = if turn == beginner {
            Sparring::CornerAware.choose(line.position(), &mut rng)
        } else {
            choose_move(Level::Medium, line.position(), &mut rng)
        };
        line.play(square.unwrap()).unwrap();
    }
    line
}

impl Findings {
    fn review(&mut self, line: &Line, beginner: Colour) {
        let (analyst, positions) = (Analyst::new(8 << 10), positions(line));
        let mut choices: Vec<_> = positions.iter().rev().map(|&it| study(&analyst, it)).collect();
        choices.reverse();
        let mut extend_time = 0.0;
        for (index, ply) in line.plies().iter().enumerate() {
            let (position, (better, best)) = (positions[index], choices[index][0]);
            let (_, got) = choices[index].iter().find(|(square, _)| *square == ply.square).unwrap();
            let loss = Score(best.0 - got.0);
            let mut lines = Comparison::default();
            let better_time = timed(|| lines.better = extend(&analyst, position, &[better]));
            self.merit_times.push(timed(|| merit(position, &lines.better)));
            self.merits
                .push([&lines.better, &[better][..]].map(|it| merit(position, it).is_some()));
            if loss < EXPLAINED_FROM {
                continue;
            }
            let reply = choices[index + 1].first().map(|&(square, _)| square);
            let first: Vec<_> = [ply.square].into_iter().chain(reply).collect();
            extend_time +=
                better_time + timed(|| lines.played = extend(&analyst, position, &first));
            self.reason_times.push(timed(|| reason(position, &lines)));
            if ply.colour == beginner && loss >= MISTAKE {
                self.reasons.push(reason(position, &lines));
                let swapped = Comparison { played: lines.better, better: lines.played };
                self.swapped.push(reason(position, &swapped));
            }
        }
        self.extend_times.push(extend_time);
    }
}

fn percent<T>(items: &[T], counts: impl Fn(&T) -> bool) -> f64 {
    100.0 * items.iter().filter(|item| counts(item)).count() as f64 / items.len() as f64
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How many of a beginner's mistakes get a reason, in games of the corner-aware player against
/// Medium. As a control, the better move is then "explained" against the one played.
pub fn reasons(report: &mut Report) {
    let mut found = Findings::default();
    for (seed, beginner) in (0..GAMES).zip(Colour::BOTH.into_iter().cycle()) {
        found.review(&game(seed, beginner), beginner);
    }
    report.figure("the beginner's mistakes of 6 discs or more", found.reasons.len() as f64, "");
    report.at_least("with a reason", percent(&found.reasons, Option::is_some), "%", 50.0);
    report.at_most("with the lines swapped", percent(&found.swapped, Option::is_some), "%", 15.0);
    for &kind in MistakeKind::VARIANTS {
        let is_of_kind = |reason: &Option<Reason>| reason.map(Reason::kind) == Some(kind);
        report.figure(&kind.to_string(), percent(&found.reasons, is_of_kind), "%");
        report.figure(&format!("{kind}, swapped"), percent(&found.swapped, is_of_kind), "%");
    }
    report.at_least("best moves with a merit", percent(&found.merits, |it| it[0]), "%", 95.0);
    report.figure("the same without their lines", percent(&found.merits, |it| it[1]), "%");
    let extend_times = Samples::from_iter(found.extend_times);
    report.at_most("a review's lines, median", extend_times.percentile(50), "ms", 400.0);
    report.figure("a review's lines, slowest", extend_times.percentile(100), "ms");
    report.at_most("a reason, mean", mean(&found.reason_times), "ms", 0.3);
    report.at_most("a merit, mean", mean(&found.merit_times), "ms", 0.3);
}
