//! The state machine, with time as an argument.

use std::time::Duration;

use reversi_bot::{
    domain::*,
    rules::{ByColour, Colour},
};

use crate::support::{model::player, *};

/// Member 1 is dark and member 2 light, from time 0.
pub fn new_game(control: TimeControl) -> Game {
    let seats = ByColour { dark: Seat::Member(player(1)), light: Seat::Member(player(2)) };
    Game::start(
        GameId(1),
        seats,
        Terms { control, stakes: Stakes::Rated, opening: line("") },
        Timestamp(0),
    )
}

fn play(game: &mut Game, name: &str, at: i64) -> Result<(), Refusal> {
    let mover = game.mover().unwrap().id;
    game.play(mover, square(name), None, Timestamp(at).into())
}

pub fn after(transcript: &str) -> Game {
    let mut game = new_game(TimeControl::PerMove(60));
    line(transcript)
        .plies()
        .iter()
        .for_each(|ply| play(&mut game, &ply.square.to_string(), 0).unwrap());
    game
}

#[test]
fn a_move_counts_through_the_second_of_grace_and_no_later() {
    assert_eq!(play(&mut after(""), "f5", 61_000), Ok(()));
    assert_eq!(play(&mut after(""), "f5", 61_001), Err(Refusal::TooLate));
    assert!(!after("").end_on_time(Timestamp(61_000)));
    assert!(after("").end_on_time(Timestamp(61_001)));
}

#[test]
fn a_click_counts_from_when_it_was_made_and_the_opponent_gets_a_full_clock() {
    let mut game = after("");
    let moment = Moment { acted: Timestamp(59_000), now: Timestamp(62_000) };
    game.play(MemberId(1), square("f5"), None, moment).unwrap();
    assert_eq!(game.clock.deadline, Timestamp(122_000));
}

#[test]
fn a_clock_for_the_whole_game_keeps_what_each_side_has_left() {
    let mut game = new_game(TimeControl::PerGame(300));
    play(&mut game, "f5", 100_000).unwrap();
    assert_eq!(
        (game.clock.deadline, game.clock.reserve),
        (Timestamp(400_000), Duration::from_secs(200))
    );
    play(&mut game, "d6", 110_000).unwrap();
    assert_eq!(
        (game.clock.deadline, game.clock.reserve),
        (Timestamp(310_000), Duration::from_secs(290))
    );
}

#[test]
fn a_game_counts_only_once_both_have_moved() {
    for (moves, verdict) in
        [("", Verdict::Aborted), ("f5", Verdict::Aborted), ("f5d6", Verdict::Won(Colour::Light))]
    {
        let mut game = after(moves);
        game.resign(MemberId(1), Timestamp(0)).unwrap();
        assert_eq!(game.outcome.unwrap().verdict, verdict, "{moves}");
    }
}

#[test]
fn equal_discs_are_a_draw() {
    let drawn = (0..).map(random_game).find(|game| game.position().leader().is_none()).unwrap();
    assert_eq!(after(&drawn.to_string()).outcome.unwrap().verdict, Verdict::Drawn);
}

#[test]
fn only_a_double_tap_on_the_last_move_is_quiet_after_the_end() {
    let click = |turn_id, at| {
        after(WIPE_OUT).play(MemberId(1), square("c5"), Some(TurnId(turn_id)), Timestamp(at).into())
    };
    assert_eq!(click(8, 500), Err(Refusal::Outdated));
    assert_eq!(click(8, 10_000), Err(Refusal::GameOver));
    assert_eq!(click(6, 500), Err(Refusal::GameOver));
}

#[test]
fn a_rating_settles_with_games_and_loosens_with_idleness() {
    let mut ratings = ByColour::<Rating>::default();
    assert_eq!(ratings.dark.to_string(), "1500?");
    let first = Rating::after_game(ratings, Some(Colour::Dark), Timestamp(0));
    assert_eq!((first.dark.to_string(), first.light.to_string()), ("1662?".into(), "1338?".into()));
    for _ in 0..15 {
        ratings = Rating::after_game(ratings, None, Timestamp(0));
    }
    assert_eq!(ratings.dark.to_string(), "1500");
    let years_later = Timestamp(0) + Duration::from_secs(5 * 365 * 86_400);
    assert_eq!(Rating::after_game(ratings, None, years_later).dark.to_string(), "1500?");
}
