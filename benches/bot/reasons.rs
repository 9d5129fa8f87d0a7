use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        Analyst, Level, Score, choose_move,
        explain::{Comparison, MistakeKind, Reason, extend, merit, reason},
        report,
        review::Review,
        sparring::Sparring,
    },
    rules::{Bitboard, Colour, Line},
};
use strum::VariantArray;

use crate::report::{Report, timed};

const GAMES: u64 = 100;
const MISTAKE: Score = Score::of_discs(6);

#[derive(Default)]
struct Findings {
    /// For each of the beginner's mistakes: its reason, and the one with the lines swapped.
    reasons: Vec<Option<Reason>>,
    swapped: Vec<Option<Reason>>,
    /// For each position: whether the best move has a merit, with its line and without.
    merits: Vec<[bool; 2]>,
    /// In milliseconds.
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
    fn review(&mut self, line: Line, beginner: Colour) {
        let analyst = Analyst::new(8 << 10);
        let report = report::Report::new(Review::of(line, &analyst), 0, Bitboard::EMPTY);
        for judged in report.moves_of(None) {
            let position = report.review.position(judged.index);
            let best = extend(&analyst, position, &[judged.better]);
            self.merit_times.push(timed(|| merit(position, &best)));
            self.merits.push([&best, &best[..1]].map(|it| merit(position, it).is_some()));
            if let Some(lines) = report.review.comparisons[judged.index].clone()
                && judged.colour == beginner
                && judged.loss >= MISTAKE
            {
                self.reason_times.push(timed(|| reason(position, &lines)));
                self.reasons.push(judged.punishment.as_ref().and_then(|it| it.reason));
                let swapped = Comparison { played: lines.better, better: lines.played };
                self.swapped.push(reason(position, &swapped));
            }
        }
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
        found.review(game(seed, beginner), beginner);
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
    report.at_most("a reason, mean", mean(&found.reason_times), "ms", 0.3);
    report.at_most("a merit, mean", mean(&found.merit_times), "ms", 0.3);
}
