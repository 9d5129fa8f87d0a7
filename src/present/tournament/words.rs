//! Times and members' text are written by the functions that a front end passes, in its own markup.

use crate::{
    domain::{
        Opening, Timestamp,
        tournament::{Cancellation, Format, Seed, Stage, Status, TournamentGame},
    },
    locale::{Locale, Localise, t},
    present::plain_name,
    rules::Colour,
    service::{GameDetails, TournamentView},
};

/// How far it has come.
pub fn progress(
    view: &TournamentView,
    write_time: impl Fn(Timestamp) -> String,
    locale: Locale,
) -> String {
    let (round, rounds, playing) = (view.round, view.rounds, view.running_games().count());
    match (view.stage, view.closes_at()) {
        (Stage::Open, _) => match view.starts_at {
            Some(at) => t!(locale, "progress-starts-at", time = write_time(at)),
            None => t!(locale, "progress-awaits-start"),
        },
        (Stage::LastGames, _) => t!(locale, "progress-arena-closed", playing),
        (Stage::Playing, Some(at)) => t!(locale, "progress-arena", time = write_time(at), playing),
        (Stage::Playing, None) if view.rules.is_league() => {
            let decided = view.pairings.iter().filter(|pairing| pairing.result.is_some()).count();
            t!(locale, "progress-league", decided, games = view.pairings.len())
        }
        (Stage::Playing, None) => t!(locale, "progress-round", round, rounds, playing),
        (Stage::Pause { until }, _) => {
            t!(locale, "progress-pause", round = round + 1, rounds, time = write_time(until))
        }
        (Stage::Finished { .. }, _) if round < rounds => {
            t!(locale, "progress-finished-early", rounds = round)
        }
        (Stage::Finished { .. }, _) if view.rules.has_rounds() => {
            t!(locale, "progress-finished-rounds", rounds)
        }
        (Stage::Finished { .. }, _) => t!(locale, "progress-finished"),
        (Stage::Cancelled { cause: Cancellation::ByOrganiser, .. }, _) => {
            t!(locale, "progress-cancelled")
        }
        (Stage::Cancelled { cause: Cancellation::TooFewPlayers, .. }, _) => {
            t!(locale, "progress-too-few")
        }
    }
}

/// The format, the clock and the stakes, and then whatever is unusual.
pub fn terms(view: &TournamentView, locale: Locale) -> Vec<String> {
    let rules = &view.rules;
    let length = match rules.format {
        Format::Arena => Some(t!(locale, "time-minutes", count = rules.length.as_secs() / 60)),
        _ => rules
            .rounds
            .filter(|_| view.round == 0)
            .map(|rounds| t!(locale, "terms-rounds", rounds)),
    };
    let opening = match &rules.opening {
        Opening::Standard => None,
        Opening::Balanced => Some(t!(locale, "terms-balanced-opening")),
        Opening::Moves(moves) => Some(t!(locale, "terms-opening", moves)),
    };
    let usual = [rules.control.localise(locale), rules.stakes.localise(locale)];
    [rules.localise(locale)].into_iter().chain(length).chain(usual).chain(opening).collect()
}

/// What there is to say of an entrant beside their score.
pub fn note(
    view: &TournamentView,
    seed: Seed,
    write_name: impl Fn(&str) -> String,
    locale: Locale,
) -> Option<String> {
    let entrant = &view.entrants[seed];
    let playing = view.pairings_of(seed).find(|(pairing, _)| pairing.running_game().is_some());
    let streak = (view.is_running() && view.streaks()[seed]).then(|| t!(locale, "entrant-streak"));
    let state = match (entrant.status, view.exits()[seed], playing) {
        (Status::Removed | Status::Barred, ..) => Some(t!(locale, "entrant-removed")),
        (_, Some(round), _) if round == view.rounds => Some(t!(locale, "entrant-lost-final")),
        (_, Some(round), _) => Some(t!(locale, "entrant-knocked-out", round)),
        (Status::Withdrawn, ..) => Some(t!(locale, "entrant-withdrawn")),
        _ if !matches!(view.stage, Stage::Playing | Stage::LastGames) || view.rules.is_league() => {
            None
        }
        (.., Some((pairing, own))) => {
            let opponent =
                write_name(&plain_name(&view.entrant_name(pairing.players[!own]), locale));
            Some(t!(locale, "entrant-playing", opponent))
        }
        _ => has_bye(view, seed).then(|| t!(locale, "entrant-bye")),
    };
    [streak, state].into_iter().flatten().reduce(|streak, state| format!("{streak} {state}"))
}

/// A line for each corrected result, the latest game first.
pub fn corrections(
    view: &TournamentView,
    write_name: impl Fn(&str) -> String,
    locale: Locale,
) -> Vec<String> {
    let lines = view.pairings.iter().rev().filter_map(|pairing| {
        let score = pairing.correction()?;
        let [dark, light] = Colour::BOTH
            .map(|side| write_name(&plain_name(&view.entrant_name(pairing.players[side]), locale)));
        Some(t!(locale, "card-corrected", dark, light, score))
    });
    lines.collect()
}

/// What an entrant who has no game is waiting for, or how it has ended for them.
pub fn why_no_game(
    view: &TournamentView,
    seed: Seed,
    now: Timestamp,
    write_time: impl Fn(Timestamp) -> String,
    locale: Locale,
) -> String {
    let rank = view.standings.iter().find(|line| line.seed == seed).map_or(0, |line| line.rank);
    match (view.entrants[seed].status, view.stage) {
        (_, Stage::Cancelled { .. }) => t!(locale, "waiting-cancelled"),
        (Status::Removed | Status::Barred, _) => t!(locale, "refusal-removed"),
        _ if view.winners().any(|winner| winner == seed) => t!(locale, "waiting-won"),
        (_, Stage::Finished { .. }) => {
            t!(locale, "waiting-finished", rank, players = view.standings.len())
        }
        _ if view.is_knocked_out(seed) => t!(locale, "refusal-knocked-out"),
        (Status::Withdrawn, _) if view.takes_back_leavers(now) => t!(locale, "waiting-withdrawn"),
        (_, Stage::Open) => t!(locale, "waiting-start"),
        (_, Stage::Pause { until }) => t!(locale, "waiting-pause", time = write_time(until)),
        _ if !view.has_games_to_pair(now) => t!(locale, "waiting-none-left"),
        _ if view.rules.format == Format::Arena => t!(locale, "waiting-arena"),
        _ if view.rules.is_league() => t!(locale, "waiting-league"),
        _ if has_bye(view, seed) => t!(locale, "waiting-bye"),
        _ => t!(locale, "waiting-round"),
    }
}

/// In a Swiss, a late entrant is also without a pairing.
fn has_bye(view: &TournamentView, seed: Seed) -> bool {
    match view.rules.format {
        Format::Swiss => view.entrants[seed].bye == Some(view.round),
        Format::Arena => false,
        Format::RoundRobin | Format::Knockout => {
            view.pairings_of(seed).all(|(pairing, _)| pairing.round != view.round)
        }
    }
}

/// The tournament that a game is part of, and the round.
pub fn place(game: &TournamentGame, write_name: impl Fn(&str) -> String, locale: Locale) -> String {
    let name = write_name(&game.name);
    match game.round {
        Some(round) => t!(locale, "game-in-round", name, round),
        None => name,
    }
}

/// The small print of a tournament's game; none for any other.
pub fn game_notes(
    details: &GameDetails,
    write_name: impl Fn(&str) -> String,
    locale: Locale,
) -> Vec<String> {
    let Some(game) = &details.tournament else { return Vec::new() };
    let mut notes = vec![place(game, write_name, locale)];
    notes.extend(details.game.awaits_first_move().then(|| t!(locale, "note-first-move")));
    notes.extend(game.correction.map(|score| t!(locale, "note-corrected", score)));
    notes
}
