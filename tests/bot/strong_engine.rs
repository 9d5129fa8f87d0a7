//! The solver, Expert and Master, and the commands around them.

use std::{
    collections::HashSet,
    fs,
    io::Write,
    process::{Command, Output, Stdio},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{
    engine::{
        Analyst, Budget, Horizon, Level, choose_move, evaluation_paths, move_paths, openings,
        perft_paths,
        review::{lead, positions},
        training::{RoundPlan, TRAINED},
    },
    rules::{Bitboard, ByColour, Colour, Line, Position},
};

use crate::{
    engine::{exhaustive, play_out},
    support::*,
};

fn ending(seed: u64, empties: usize) -> Position {
    let mut game = random_game(seed);
    game.truncate(60 - empties);
    game.position()
}

/// Dark's lead after perfect play, by alpha-beta and nothing else.
fn plain(position: Position, mut alpha: i32, mut beta: i32) -> i32 {
    let Some(turn) = position.turn() else { return exhaustive(position) };
    for square in position.moves() {
        let score = plain(position.play(square).unwrap(), alpha, beta);
        (alpha, beta) =
            if turn == Colour::Dark { (alpha.max(score), beta) } else { (alpha, beta.min(score)) };
        if alpha >= beta {
            break;
        }
    }
    if turn == Colour::Dark { alpha.min(beta) } else { beta.max(alpha) }
}

/// The score that a move gets for the side that plays it.
pub fn true_score(position: Position, square: reversi_bot::rules::Square) -> i32 {
    let lead = plain(position.play(square).unwrap(), -64, 64);
    if position.turn() == Some(Colour::Dark) { lead } else { -lead }
}

pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi-bot"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn every_kernel_agrees_with_the_portable_one() {
    let mut rng = StdRng::seed_from_u64(1);
    for round in 0..30_000 {
        let [a, b, c, d]: [u64; 4] = rng.random();
        // Sparse and dense boards, and ones with the long runs that reach an edge.
        let (discs, own) = [(a & b, c), (a | b, c), (a | b, c & d)][round % 3];
        for square in Bitboard::FULL.into_iter().filter(|square| discs >> square.index() & 1 == 0) {
            let mut paths = move_paths(discs & own, discs & !own, square);
            let (_, portable) = paths.next().unwrap();
            paths.for_each(|(name, found)| assert_eq!(found, portable, "{name}"));
        }
    }
}

#[test]
fn every_kernel_evaluates_alike() {
    for position in (0..40).flat_map(|seed| positions(&random_game(seed))) {
        let mut paths = evaluation_paths(position);
        let (_, portable) = paths.next().unwrap();
        paths.for_each(|(name, found)| assert_eq!(found, portable, "{name}: {position}"));
    }
}

#[test]
fn every_path_counts_the_same_lines() {
    assert!(perft_paths().all(|(_, perft)| perft(9) == 3_005_288));
}

#[test]
fn the_solver_agrees_with_a_plain_search() {
    // So small a table that entries are replaced all the time.
    let analyst = Analyst::new(8);
    for seed in 0..280 {
        let position = ending(seed, 1 + seed as usize % 14);
        let Some(best) =
            analyst.best_move(position, Budget { deadline: None, threads: 1 + seed as usize % 3 })
        else {
            continue;
        };
        let lead = plain(position, -64, 64);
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
            let budget = Budget { deadline: None, threads };
            let best = Analyst::small().best_move(board.parse().unwrap(), budget).unwrap();
            assert_eq!(best.score.whole_discs(), score, "{board}");
        }
    }
}

#[test]
fn every_move_is_scored_exactly_to_the_end() {
    let analyst = Analyst::new(256);
    for position in (0..40).map(|seed| ending(seed, 1 + seed as usize % 11)) {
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
    for position in (0..6).map(|seed| ending(seed, 17)) {
        let solve = |threads| {
            Analyst::new(1024)
                .best_move(position, Budget { deadline: None, threads })
                .unwrap()
                .score
        };
        assert_eq!(solve(1), solve(4));
    }
}

#[test]
fn with_no_time_at_all_master_still_moves() {
    let (analyst, mut rng) = (Analyst::new(64), StdRng::seed_from_u64(0));
    for position in [58, 40, 22].map(|empties| ending(1, empties)) {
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

#[test]
fn solve_answers_each_line_and_names_the_bad_ones() {
    let position = ending(2, 10);
    let best = Analyst::new(64).best_move(position, Budget { deadline: None, threads: 1 }).unwrap();
    let must_pass = format!("OX{} X", "-".repeat(62));
    let input = format!(
        "\u{FEFF}7\t{}\r\n\r\n{} Z\r\nnonsense\r\n{must_pass}\r\n{} o",
        position,
        "-".repeat(64),
        "X".repeat(64)
    );
    let utf16: Vec<u8> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [input.as_bytes(), &utf16] {
        let output = run(&["solve", "--threads", "1"], input);
        let (out, errors) =
            (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        let answers: Vec<Vec<_>> = out.lines().map(|line| line.split(' ').collect()).collect();
        assert_eq!(answers[0][0], best.score.whole_discs().to_string());
        assert_eq!(true_score(position, square(answers[0][1])), best.score.whole_discs());
        assert_eq!([&answers[1][..2], &answers[2][..2]], [["-64", "pass"], ["-64", "none"]]);
        assert!(
            errors.contains("line 3: the board must be followed")
                && errors.contains("line 4: a board is 64"),
            "{errors}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn gtp_plays_a_game_and_refuses_what_is_wrong() {
    let mut script = "1 protocol_version\r\nboardsize 9\nplay white f5\nplay black z9\nfinal_score\nundo\nfly\n# note\ngenmove white\n".to_owned();
    for ply in &line(WIPE_OUT).plies()[..8] {
        script += &format!(
            "play {} {}\n",
            if ply.colour == Colour::Dark { "black" } else { "W" },
            ply.square
        );
    }
    script += "play b a1\ngenmove black\nundo\n7 genmove b\nfinal_score\nquit\nname\n";
    let output = run(&["gtp", "--level", "Master", "--move-ms", "50"], script.as_bytes());
    let answers = String::from_utf8(output.stdout).unwrap().replace("\n\n", "|");
    let refusals = "? unacceptable size|? illegal move|? syntax error|? cannot score|? cannot undo|? unknown command";
    assert_eq!(
        answers,
        format!(
            "=1 2|{refusals}|= pass|{}? illegal move|= C5|= |=7 C5|= B+64|= |",
            "= |".repeat(8)
        )
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 7: unknown command"));
}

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
