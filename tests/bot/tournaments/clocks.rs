//! What is particular to the clock and the ending of a tournament's game.

use std::time::Duration;

use reversi_bot::{
    domain::{tournament::*, *},
    rules::Colour,
};

use crate::{
    game::new_game,
    support::{model::score, random_game, square},
};

fn game_on(key: &str) -> Game {
    new_game(key.parse().unwrap()).in_tournament(TournamentId(1))
}

fn seconds(seconds: i64) -> Timestamp {
    Timestamp(seconds * 1000)
}

fn play(game: &mut Game, name: &str, at: i64) {
    game.play(game.mover().unwrap().id, square(name), None, seconds(at).into()).unwrap();
}

#[test]
fn every_offered_clock_is_read_back_from_its_key() {
    for control in TimeControl::OFFERED {
        assert_eq!(control.to_string().parse(), Ok(control));
    }
    for key in ["move-60+2", "game-0+2", "game-60+", "game-60+x"] {
        assert!(key.parse::<TimeControl>().is_err(), "{key}");
    }
}

#[test]
fn each_move_adds_the_increment() {
    let mut game = new_game("game-180+2".parse().unwrap());
    play(&mut game, "f5", 10);
    assert_eq!((game.clock.deadline, game.clock.reserve), (seconds(190), Duration::from_secs(172)));
    play(&mut game, "d6", 11);
    assert_eq!((game.clock.deadline, game.clock.reserve), (seconds(183), Duration::from_secs(181)));
}

#[test]
fn each_side_has_its_own_time_for_a_first_move_and_that_is_not_on_its_clock() {
    for (key, to_show_up, allowance) in
        [("move-15", 120, 15), ("game-600", 120, 600), ("move-259200", 86_400, 259_200)]
    {
        let mut game = game_on(key);
        assert_eq!(game.clock.deadline, seconds(to_show_up));
        play(&mut game, "f5", 100);
        assert_eq!(game.clock.deadline, seconds(100 + to_show_up));
        play(&mut game, "d6", 200);
        assert_eq!(
            (game.clock.deadline, game.clock.reserve.as_secs() as i64),
            (seconds(200 + allowance), allowance)
        );
    }
}

#[test]
fn a_loss_on_time_a_resignation_and_a_no_show_score_nothing_and_only_the_last_is_unrated() {
    let outcome = |game: &Game| {
        let result = GameResult::of(game).unwrap();
        (result.score, result.decision, game.outcome.unwrap().verdict)
    };
    let mut absent = game_on("game-600");
    play(&mut absent, "f5", 0);
    let mut late = absent.clone();
    assert!(!absent.end_on_time(seconds(120)) && absent.end_on_time(seconds(122)));
    assert_eq!(outcome(&absent), (score(64), Decision::Forfeit, Verdict::Aborted));

    play(&mut late, "d6", 0);
    assert!(late.end_on_time(seconds(602)));
    assert_eq!(outcome(&late), (score(0), Decision::Played, Verdict::Won(Colour::Light)));

    let mut resigned = game_on("game-600");
    resigned.resign(MemberId(1), seconds(1)).unwrap();
    assert_eq!(outcome(&resigned), outcome(&late));
    assert_eq!(resigned.offer_rematch(MemberId(1), seconds(2)), Err(Refusal::NoTournamentRematch));
}

#[test]
fn the_engine_is_kept_from_a_friendly_game_too_if_it_is_a_tournaments() {
    let mut game = Game { stakes: Stakes::Friendly, line: random_game(1), ..game_on("game-600") };
    game.line.truncate(24);
    assert!(game.is_guarded() && !Game { tournament: None, ..game }.is_guarded());
}
