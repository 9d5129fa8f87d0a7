//! Small parts on their own.

use std::time::Duration;

use futures_util::FutureExt;
use governor::clock::FakeRelativeClock;
use reversi_bot::{
    discord::{Action, Locks, action},
    domain::{GameId, MemberId, TurnId},
    service::{Job, Jobs, RateLimiter},
    store::chat::BoardKey,
};
use tokio_util::sync::CancellationToken;

#[test]
fn a_move_keeps_its_released_form() {
    let (game, turn_id, square) = (GameId(77), TurnId(4), "d3".parse().unwrap());
    assert_eq!(Action::Move(action::Move { game, turn_id, square }).to_string(), "r1:move:77:4:d3");
    assert_eq!(
        Action::parse("r1:move:77:4:d3"),
        Some(Action::Move(action::Move { game, turn_id, square }))
    );
}

#[test]
fn missing_spare_and_foreign_fields_are_refused() {
    for id in ["", "r1", "r1:move:77:4", "r1:move:77:4:d3:x", "r2:move:77:4:d3", "r1:new:x"] {
        assert_eq!(Action::parse(id), None, "{id}");
    }
}

#[test]
fn a_burst_of_thirty_is_followed_by_a_steady_pace() {
    let clock = FakeRelativeClock::default();
    let limiter = RateLimiter::new(clock.clone());
    let allowed_after = |seconds| {
        clock.advance(Duration::from_secs(seconds));
        (0..100).filter(|_| limiter.allows(MemberId(1))).count()
    };
    assert_eq!([0, 2, 200].map(allowed_after), [30, 1, 30]);
}

#[test]
fn a_board_is_forgotten_once_nobody_holds_awaits_or_claims_it() {
    let (locks, key) = (Locks::default(), BoardKey::main(GameId(1)));
    let (held, claim) = (locks.try_lock(key).unwrap(), locks.claim(key, true));
    assert!(locks.try_lock(key).is_none() && locks.lock(key).now_or_never().is_none());
    drop(held);
    assert!(locks.is_claimed(key) && locks.try_lock(key).is_some());
    drop(claim);
    assert!(!locks.is_in_use(key));
}

#[test]
fn a_job_that_hangs_counts_as_stalled_and_does_not_hold_up_a_shutdown() {
    let (jobs, stop, job) = (Jobs::default(), CancellationToken::new(), Job::urgent("hang"));
    let mut running = Box::pin(jobs.repeat(job, &stop, std::future::pending));
    assert!(running.as_mut().now_or_never().is_none());
    assert!(jobs.stalled(tokio::time::Instant::now()).is_empty());
    assert_eq!(jobs.stalled(tokio::time::Instant::now() + Duration::from_secs(16)), ["hang"]);
    stop.cancel();
    assert!(running.now_or_never().is_some());
}
