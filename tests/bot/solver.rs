//! The endgame solver.

use reversi_bot::{
    engine::{Analyst, Budget, Horizon},
    rules::{Bitboard, Colour},
};

use crate::support::*;

#[test]
fn the_solver_agrees_with_a_plain_search() {
    // So small a table that entries are replaced all the time.
    let analyst = Analyst::new(8);
    for seed in 0..280 {
        let position = ending(seed, 1 + seed as usize % 14).position();
        let Some(best) = analyst.best_move(position, Budget::untimed(1 + seed as usize % 3)) else {
            continue;
        };
        let lead = alpha_beta(position, -64, 64);
        let score = if position.turn() == Some(Colour::Dark) { lead } else { -lead };
        assert!(best.is_exact());
        assert_eq!(
            (best.score.whole_discs(), true_score(position, best.square)),
            (score, score),
            "seed {seed}"
        );
    }
}

/// The selective searches miss each of these scores, which are from a solver that has none.
#[test]
fn selective_searches_leave_no_trace_in_the_exact_score() {
    for (board, score) in [
        ("OOOOO----OXOOO-OOOOOOXOO-OOXOOXOOOOOXXXOXOXXXXXO--OXX------OX--- O", 2),
        ("--OOOOO--XXXXO-X-OXOOXXX-OOXXXXXOOOOXXX-OOOOXXX---OOXXX---O-X--X O", 12),
        ("-XXXX-O-X-XXXO--XXOXOXX-XXXOXXXXXXOOXO--XXXOOOO-O-OOXO-----OOOO- O", -30),
        ("--X-XO----XXOO--OXXOOOOOOXOOOOO-OOOXXO-XOOOXXOX-O-XOOX---XXXXXX- O", -2),
        ("--OOOO-----OOX-OX-OOXXOO-OOXXOOOOOXXXXX-OOXOOXXXXXOOOO-X----OOO- O", -32),
        ("---OOOO---X-OO-XXXXXXO-XXOXOOXOXXOXOXOOXXXOXOOX-X-XXXX----OXXX-- O", 32),
    ] {
        for threads in [1, 2] {
            let budget = Budget::untimed(threads);
            let best = Analyst::small().best_move(board.parse().unwrap(), budget).unwrap();
            assert_eq!(best.score.whole_discs(), score, "{board}");
        }
    }
}

#[test]
fn every_move_is_scored_exactly_to_the_end() {
    let analyst = Analyst::new(256);
    for position in (0..40).map(|seed| ending(seed, 1 + seed as usize % 11).position()) {
        let scored = analyst.score_moves(position, Horizon::End, None).unwrap();
        assert_eq!(
            scored.iter().map(|&(square, _)| square).collect::<Bitboard>(),
            position.moves()
        );
        assert!(
            scored
                .iter()
                .all(|&(square, score)| score.whole_discs() == true_score(position, square))
        );
    }
}

#[test]
fn threads_agree_with_one_on_deep_endings() {
    for position in (0..6).map(|seed| ending(seed, 17).position()) {
        let solve = |threads| {
            Analyst::new(1024).best_move(position, Budget::untimed(threads)).unwrap().score
        };
        assert_eq!(solve(1), solve(4));
    }
}
