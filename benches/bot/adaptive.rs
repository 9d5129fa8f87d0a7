//! The Adaptive level: its steps' strength, members' careers, its speed and its care for corners.
//! Games are seeded, so only the times and the match against Master differ between runs.

use std::{cmp::Ordering, ops::Range, time::Duration};

use rand::{SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        self, Analyst, Budget, Horizon, Level, Score,
        adaptive::{self, Progress, Step},
        sparring::Sparring,
    },
    rules::{Bitboard, ByColour, Colour, Position, Square},
};
use strum::VariantArray;

use crate::{
    on_every_core,
    report::{Report, Samples, timed},
};

/// A score over this many games has a standard error of 1.5 points.
const GAMES: usize = 1000;
const CAREERS: usize = 300;
const CAREER_GAMES: usize = 30;
const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);
/// A move is clearly better than another if it scores this much more.
const CLEARLY: Score = Score::of_discs(6);

#[derive(Clone, Copy)]
enum Player {
    Step(Step),
    Level(Level),
    Sparring(Sparring),
}

impl Player {
    fn choose(self, position: Position, rng: &mut StdRng) -> Square {
        let square = match self {
            Self::Step(step) => adaptive::choose_move(step, position, rng),
            // With a fiftieth of its time, which can only flatter its opponent.
            Self::Level(Level::Master) => {
                let budget = Budget::of(Duration::from_millis(20), 1);
                Analyst::new(1024).master_move(position, budget, rng)
            }
            Self::Level(level) => engine::choose_move(level, position, rng),
            Self::Sparring(sparring) => sparring.choose(position, rng),
        };
        square.unwrap()
    }
}

/// Every position of a game, the last included.
fn play(players: ByColour<Player>, rng: &mut StdRng) -> Vec<Position> {
    let next = |position: &Position| {
        Some(position.play(players[position.turn()?].choose(*position, rng)).unwrap())
    };
    std::iter::successors(Some(Position::START), next).collect()
}

/// How it ends for `first`, who is dark in the games with an even number.
fn result(first: Player, second: Player, game: usize, rng: &mut StdRng) -> Ordering {
    let colour = Colour::BOTH[game % 2];
    let counts = play(ByColour::seen_by(colour, first, second), rng).last().unwrap().counts();
    counts[colour].cmp(&counts[!colour])
}

/// Runs `work` on every core, with each number below `count` and a generator seeded by it.
fn seeded<T: Send>(count: usize, work: impl Fn(usize, &mut StdRng) -> T + Sync) -> Vec<T> {
    on_every_core(count, |number| work(number, &mut StdRng::seed_from_u64(number as u64)))
}

fn percent(cases: impl IntoIterator<Item = bool>) -> f64 {
    let (hits, all) =
        cases.into_iter().fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    100.0 * f64::from(hits) / f64::from(all)
}

/// The percentage of the points that `step` takes, with half a point for a draw.
fn score(step: Step, opponent: Player, games: usize) -> f64 {
    let results = seeded(games, |game, rng| result(Player::Step(step), opponent, game, rng));
    percent(results.iter().flat_map(|result| [result.is_gt(), result.is_ge()]))
}

fn between(report: &mut Report, what: &str, percent: f64, targets: [f64; 2]) {
    report.at_least(what, percent, "%", targets[0]);
    report.at_most(what, percent, "%", targets[1]);
}

pub fn adaptive(report: &mut Report) {
    ladder(report);
    fixed_levels(report);
    careers(report);
    speed(report);
    corners(report);
}

fn ladder(report: &mut Report) {
    for (lower, step) in Step::all().zip(Step::all().skip(1)) {
        let what = format!("step {step} against step {lower}, {GAMES} games");
        between(report, &what, score(step, Player::Step(lower), GAMES), [55.0, 75.0]);
    }
}

fn fixed_levels(report: &mut Report) {
    let against = |step, level| {
        let games = if level == Level::Master { 40 } else { GAMES };
        let what = format!("step {step} against {level}, {games} games");
        (what, score(step, Player::Level(level), games))
    };
    let (what, lowest) = against(Step::LOWEST, Level::Easy);
    report.at_most(&what, lowest, "%", 50.0);
    let (what, highest) = against(Step::HIGHEST, Level::Expert);
    report.at_least(&what, highest, "%", 50.0);

    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master] {
        let step = Step::below(level);
        let (what, below) = against(step, level);
        report.at_most(&format!("below: {what}"), below, "%", 35.0);
        if let Some(next) = Step::new(step.number() + 1) {
            let (what, above) = against(next, level);
            report.at_least(&format!("not below: {what}"), above, "%", 35.0);
        }
    }
}

/// The step and the result of each of a newcomer's games.
fn career(member: Sparring, number: usize, rng: &mut StdRng) -> Vec<(Step, Ordering)> {
    let mut progress = Progress::default();
    let game = |game| {
        let step = progress.step;
        let result = result(Player::Sparring(member), Player::Step(step), number + game, rng);
        progress = progress.after(step, result);
        (step, result)
    };
    (0..CAREER_GAMES).map(game).collect()
}

/// A draw is no win.
fn careers(report: &mut Report) {
    for &member in Sparring::VARIANTS {
        let careers = seeded(CAREERS, |number, rng| career(member, number, rng));
        let games = |range: Range<usize>| careers.iter().flat_map(move |all| &all[range.clone()]);
        for last in [10, CAREER_GAMES] {
            let what = format!("{member} wins games 7 to {last}, {CAREERS} careers");
            let wins = percent(games(6..last).map(|(_, result)| result.is_gt()));
            between(report, &what, wins, [35.0, 65.0]);
        }
        let steps = games(6..CAREER_GAMES).map(|(step, _)| f64::from(step.number()));
        report.figure(
            &format!("{member}: median step"),
            Samples::from_iter(steps).percentile(50),
            "",
        );
    }
}

fn speed(report: &mut Report) {
    let (top, mut rng) = (Player::Step(Step::HIGHEST), StdRng::seed_from_u64(0));
    let games = seeded(50, |_, rng| play(ByColour { dark: top, light: top }, rng));
    let turns = games.concat().into_iter().filter(|position| position.turn().is_some());
    let times: Vec<_> = turns.map(|position| timed(|| top.choose(position, &mut rng))).collect();
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    report.at_most("step 20: time for a move, mean", mean, "ms", 10.0);
    let slow = Samples::from_iter(times).percentile(99);
    report.figure("step 20: time for a move, 99th percentile", slow, "ms");
}

/// A position's moves, best first.
type Scored = [(Square, Score)];
/// A position, and the moves in it that count as an error.
type Trial = (Position, Bitboard);

/// The moves that are no corner, if a corner is clearly better than them all.
fn passes_up(position: Position, scored: &Scored) -> Option<Trial> {
    let (_, other) = scored.iter().find(|&&(square, _)| !CORNERS.contains(square))?;
    (scored[0].1.0 - other.0 >= CLEARLY.0).then_some((position, !CORNERS))
}

/// The moves that let the opponent take a corner, and are worse by `margin` than one that does not.
fn hands_over(position: Position, scored: &Scored, margin: Option<Score>) -> Option<Trial> {
    let gives = |square| {
        let after = position.play(square).unwrap();
        after.turn() != position.turn() && !(after.moves() & CORNERS).is_empty()
    };
    let (_, safe) = scored.iter().find(|&&(square, _)| !gives(square))?;
    let worse = scored.iter().filter(|(_, score)| margin.is_none_or(|by| safe.0 - score.0 >= by.0));
    let errors: Bitboard =
        worse.map(|&(square, _)| square).filter(|&square| gives(square)).collect();
    (!errors.is_empty()).then_some((position, errors))
}

/// Whether a corner can be taken along an edge, which is easier to see than along a diagonal.
fn has_corner_along_edge(position: Position) -> bool {
    (position.moves() & CORNERS).into_iter().any(|corner| {
        let (turn, after) = (position.turn().unwrap(), position.play(corner).unwrap());
        let flipped = position.discs()[!turn] & after.discs()[turn];
        flipped
            .into_iter()
            .any(|disc| disc.row() == corner.row() || disc.column() == corner.column())
    })
}

/// Every step meets the same positions, from beginners' games, judged six moves deep.
fn corners(report: &mut Report) {
    let judged = seeded(300, |game, rng| {
        let (dark, light) = (Sparring::VARIANTS[game % 4], Sparring::VARIANTS[game / 4 % 4]);
        let analyst = Analyst::new(256);
        let judge =
            |position| Some((position, analyst.score_moves(position, Horizon::Moves(6), None)?));
        let positions =
            play(ByColour { dark: Player::Sparring(dark), light: Player::Sparring(light) }, rng);
        positions.into_iter().filter_map(judge).collect::<Vec<_>>()
    })
    .concat();
    let trials = |trial: fn(Position, &Scored) -> Option<Trial>| {
        judged.iter().filter_map(|(position, scored)| trial(*position, scored)).collect::<Vec<_>>()
    };
    let chances = trials(passes_up);
    let (along_edge, diagonal): (Vec<_>, Vec<_>) =
        chances.iter().partition(|(position, _)| has_corner_along_edge(*position));
    let costly = trials(|position, scored| hands_over(position, scored, Some(CLEARLY)));
    let any = trials(|position, scored| hands_over(position, scored, None));

    for (what, trials) in [("passes up a corner", &chances), ("gives a costly corner", &costly)] {
        let rates = error_rates(what, trials);
        let rise = rates.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
        report.at_most(&format!("{what}: largest rise in a step"), rise, "points", 1.0);
    }
    error_rates("passes up a corner along an edge", &along_edge);
    error_rates("passes up a corner along a diagonal", &diagonal);
    error_rates("gives a corner, sound sacrifices included", &any);
}

/// Prints how often random play errs, and then each step. Returns the steps' figures.
fn error_rates(what: &str, trials: &[Trial]) -> Vec<f64> {
    let rate = |player: Player| {
        percent(seeded(trials.len(), |number, rng| {
            let (position, errors) = trials[number];
            errors.contains(player.choose(position, rng))
        }))
    };
    let random = rate(Player::Sparring(Sparring::Random));
    let rates: Vec<_> = Step::all().map(|step| rate(Player::Step(step))).collect();
    println!("  {what}, % of {} positions: at random {random:.1}; by step", trials.len());
    println!("    {rates:.1?}");
    rates
}
