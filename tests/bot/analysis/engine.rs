use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_bot::{
    engine::{
        Analyst, Budget, Choices, Horizon, Watch,
        analysis::{self, Certainty},
        report::Report,
        review::{self, Review},
    },
    rules::{Bitboard, ByColour, Colour, Line, Position},
};

use crate::support::*;

const LONG: Duration = Duration::from_secs(600);

#[test]
fn a_solve_agrees_with_the_solver_and_its_line_ends_on_its_score() {
    for (seed, empties) in (0..12).map(|seed| (seed, 6 + seed as usize)) {
        let position = ending(seed, empties).position();
        let solved =
            analysis::solve(&Analyst::small(), position, LONG, LONG, &Watch::default()).unwrap();
        let best = Analyst::small().best_move(position, Budget::untimed(1));
        assert!(solved.has_exact_result());
        assert_eq!(solved.choices[0], (solved.best_line[0], best.unwrap().score), "{position}");
        let end = solved.best_line.iter().fold(position, |at, &square| at.play(square).unwrap());
        assert_eq!((end.turn(), review::lead(end, &Vec::new())), (None, solved.lead(position)));
        let mut all = Analyst::small().score_moves(position, Horizon::End, None).unwrap();
        all.retain(|choice| !solved.choices.contains(choice));
        assert_eq!((all, solved.certainty), (Vec::new(), Certainty::Exact));
    }
}

#[test]
fn without_time_for_the_worse_moves_only_the_best_ones_show_the_best_score() {
    for seed in [2, 5, 7] {
        let (position, watch, analyst) =
            (ending(seed, 21).position(), Watch::default(), Analyst::small());
        let solved = analysis::solve(&analyst, position, LONG, Duration::ZERO, &watch).unwrap();
        assert_eq!(
            (solved.certainty, watch.solved()),
            (Certainty::Solved(12), position.moves().count())
        );
        let exact = analyst.score_moves(position, Horizon::End, None).unwrap();
        let best = exact[0].1.whole_discs();
        let with_best = |choices: &Choices| -> Bitboard {
            choices.iter().filter(|it| it.1.whole_discs() >= best).map(|it| it.0).collect()
        };
        assert_eq!(
            (solved.choices[0].1, with_best(&solved.choices)),
            (exact[0].1, with_best(&exact))
        );
        assert_eq!(solved.best_line[0], solved.choices[0].0);
    }
}

#[test]
fn mirror_images_score_the_same() {
    // The start, with two corners that keep it out of the book.
    let mut discs = Position::START.discs();
    discs.dark = discs.dark | [square("a1"), square("h8")].into_iter().collect();
    let position = Position::new(discs, Colour::Dark).unwrap();
    for depth in (2..=10).step_by(2) {
        let found = analysis::deepen(&Analyst::small(), position, depth, LONG, &Watch::default());
        let choices = found.unwrap().choices;
        assert!(choices.iter().all(|it| it.1 == choices[0].1), "{choices:?}");
    }
}

#[test]
fn a_search_that_is_stopped_or_out_of_time_gives_nothing() {
    let (position, stopped) = (ending(1, 26).position(), Watch::default());
    stopped.stop();
    assert_eq!(analysis::solve(&Analyst::small(), position, LONG, LONG, &stopped), None);
    assert_eq!(analysis::deepen(&Analyst::small(), position, 10, LONG, &stopped), None);
    assert_eq!(
        analysis::solve(&Analyst::small(), position, Duration::ZERO, LONG, &Watch::default()),
        None
    );
    let hurried = analysis::glance(&Analyst::small(), position, Duration::ZERO);
    assert_eq!(hurried.choices.len(), position.moves().count() as usize);
}

#[test]
fn any_board_at_all_is_written_read_analysed_and_reviewed() {
    let mut rng = StdRng::seed_from_u64(1);
    for case in 0..120 {
        let (mut discs, filled) = (ByColour::<Bitboard>::default(), f64::from(case % 12) / 11.0);
        for square in Bitboard::FULL {
            let colour = Colour::BOTH[usize::from(rng.random_bool(0.5))];
            discs[colour] =
                discs[colour] | rng.random_bool(filled).then_some(square).into_iter().collect();
        }
        let position = Position::new(discs, Colour::BOTH[case as usize % 2]).unwrap();
        let evaluation = analysis::glance(&Analyst::new(64), position, Duration::from_millis(1));
        assert_eq!(
            evaluation.choices.iter().map(|it| it.0).collect::<Bitboard>(),
            position.moves()
        );
        let mut line = Line::starting_at(position);
        assert_eq!(line.to_string().parse(), Ok(line.clone()));
        while line.plies().len() < 3
            && let Some(square) = line.position().moves().into_iter().choose(&mut rng)
        {
            line.play(square).unwrap();
        }
        assert_eq!(line.to_string().parse(), Ok(line.clone()));
        if case < 24 {
            let report =
                Report::new(Review::of(line.clone(), &Analyst::small()), 0, Bitboard::EMPTY);
            assert_eq!(report.moves_of(None).count(), line.plies().len());
        }
    }
    for bad in [
        "",
        "X X",
        &"-".repeat(66),
        &format!("{} -", "-".repeat(64)),
        &format!("{} X", "é".repeat(32)),
    ] {
        assert!(bad.parse::<Position>().is_err(), "{bad}");
    }
}
