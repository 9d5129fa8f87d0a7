use reversi_bot::domain::{
    tournament::{StartTimeError::*, *},
    *,
};

use crate::support::model::*;

fn at(text: &str) -> Timestamp {
    text.parse::<jiff::Timestamp>().unwrap().into()
}

/// A Wednesday. Europe's clocks go forward on 28 March, and back on 31 October.
fn now() -> Timestamp {
    at("2027-03-17T12:00:00Z")
}

#[test]
fn a_start_is_read_as_people_type_it() {
    for (typed, meant) in [
        ("in 2h", "2027-03-17T14:00Z"),
        ("In 1 hour 30 minutes", "2027-03-17T13:30Z"),
        ("in 90m", "2027-03-17T13:30Z"),
        ("in 2 days", "2027-03-19T12:00Z"),
        ("20:00 UTC", "2027-03-17T20:00Z"),
        ("２０：００ utc", "2027-03-17T20:00Z"),
        ("11:00 GMT", "2027-03-18T11:00Z"),
        ("Friday 19:30 Europe/Paris", "2027-03-19T18:30Z"),
        ("19:30 europe/paris on fri", "2027-03-19T18:30Z"),
        ("Wednesday 11:00 UTC", "2027-03-24T11:00Z"),
        ("Wednesday, 8 pm America/New York", "2027-03-18T00:00Z"),
        ("tomorrow at 7:30am Asia/Tokyo", "2027-03-17T22:30Z"),
        ("2027-04-02 19:30 Europe/Paris", "2027-04-02T17:30Z"),
        ("Friday 19.30 Europe/Paris", "2027-03-19T18:30Z"),
        ("2027-04-02T19:30+02:00", "2027-04-02T17:30Z"),
        ("tonight 10:30pm UTC", "2027-03-17T22:30Z"),
        ("20:00 UTC+5:30", "2027-03-17T14:30Z"),
        ("20:00 UTC -3", "2027-03-17T23:00Z"),
        ("20:00 +0200", "2027-03-17T18:00Z"),
        ("<t:1805371200:F>", "2027-03-18T12:00Z"),
        ("`<t:1805371200>`", "2027-03-18T12:00Z"),
    ] {
        assert_eq!(StartTime::parse(typed, now()).map(|start| start.at), Ok(at(meant)), "{typed}");
    }
}

#[test]
fn a_start_in_doubt_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("20:00", NoZone),
        ("Friday 19:30", NoZone),
        ("20:00 CST", UnclearZone("cst".to_owned())),
        ("20:00 EST", UnclearZone("est".to_owned())),
        ("20:00 Etc/GMT+2", UnclearZone("etc/gmt+2".to_owned())),
        ("20:00 UTC+99", UnclearZone("utc+99".to_owned())),
        ("7:30 UTC", UnclearHour),
        ("tonight 10:30 UTC", UnclearHour),
        ("3/4 20:00 UTC", UnclearDay),
        ("next Friday 20:00 UTC", UnclearDay),
        ("2027-03-28 02:30 Europe/Paris", Skipped),
        ("2027-10-31 02:30 Europe/Paris", Twice),
        ("today 11:00 UTC", Past(at("2027-03-17T11:00Z"))),
        ("2020-01-01 10:00 UTC", Past(at("2020-01-01T10:00Z"))),
        ("in -1h", Past(at("2027-03-17T11:00Z"))),
        ("in 2 years", TooFarAhead),
        ("in 19998 years", TooFarAhead),
        ("<t:99999999999999999>", TooFarAhead),
        ("soon", Unreadable),
        ("in a bit", Unreadable),
        ("25:00 UTC", Unreadable),
        ("19:00 20:00 UTC", Unreadable),
        ("", Unreadable),
    ] {
        assert_eq!(StartTime::parse(typed, now()), Err(cause), "{typed}");
    }
}

fn weekly(typed: &str) -> Tournament {
    let (mut cup, start) =
        (announced(Rules::usual(Format::Swiss)), StartTime::parse(typed, now()).unwrap());
    cup.schedule(start.at, now());
    Tournament { repeat: Some(start.weekly), ..cup }
}

#[test]
fn a_repeat_keeps_its_local_time_when_the_clocks_change() {
    for (typed, later) in [
        ("Friday 19:30 Europe/Paris", ["2027-03-26T18:30Z", "2027-04-02T17:30Z"]),
        ("Sunday 02:30 Europe/Paris", ["2027-03-28T01:30Z", "2027-04-04T00:30Z"]),
    ] {
        let mut cup = weekly(typed);
        for start in later {
            cup.cancel(cup.starts_at.unwrap()).unwrap();
            cup = cup.take_successor(TournamentId(4)).unwrap();
            assert_eq!(cup.starts_at, Some(at(start)), "{typed}");
        }
    }
}

#[test]
fn a_repeat_is_handed_on_once_and_stops_after_four_empty_weeks() {
    let (mut next, mut weeks) = (Some(weekly("Friday 19:30 UTC")), 0);
    while let Some(mut cup) = next {
        cup.begin(|_| 0, cup.starts_at.unwrap());
        (next, weeks) = (cup.take_successor(TournamentId(4)), weeks + 1);
        assert!(weeks <= 4 && cup.take_successor(TournamentId(5)).is_none());
    }
    assert_eq!(weeks, 4);
}
