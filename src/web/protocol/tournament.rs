//! A tournament's standings, and a member's part in it.

use std::cell::Cell;

use serde::Serialize;

use super::Key;
use crate::{
    domain::{
        GameId, MemberId, Timestamp, TournamentId,
        tournament::{Decision, Format, Pairing, Seed, Stage, Standing, Status},
    },
    locale::{Locale, t},
    present::{plain_name, tournament},
    rules::Colour,
    service::{OwnTournamentGame, TournamentView},
};

#[derive(Serialize)]
pub struct Tournament {
    #[serde(flatten)]
    table: Table,
    you: Option<usize>,
    waiting: Option<Timed>,
}

/// All that is the same for every reader.
#[derive(Clone, Serialize)]
struct Table {
    id: Key<TournamentId>,
    name: String,
    terms: Vec<String>,
    progress: Timed,
    rows: Vec<Row>,
    corrections: Vec<String>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    rank: Option<u32>,
    name: String,
    points: Option<String>,
    quotient: Option<String>,
    note: Option<String>,
    is_corrected: bool,
}

/// A sentence whose time the page writes, since only that knows the reader's zone.
#[derive(Clone, Serialize)]
struct Timed {
    text: String,
    time: Option<Timestamp>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TournamentGame {
    id: Key<GameId>,
    tournament: Key<TournamentId>,
    place: String,
    opponent: String,
    is_your_turn: bool,
    is_league: bool,
}

/// A tournament that is ready to be shown to any of its readers.
pub struct Standings {
    pub view: TournamentView,
    table: Table,
}

impl Timed {
    fn new(write: impl FnOnce(&dyn Fn(Timestamp) -> String) -> String) -> Self {
        let time = Cell::new(None);
        let text = write(&|at| {
            time.set(Some(at));
            "{$time}".to_owned()
        });
        Self { text, time: time.get() }
    }
}

fn is_corrected(pairing: &Pairing) -> bool {
    pairing.result.is_some_and(|result| result.decision == Decision::Corrected)
}

impl Standings {
    pub fn new(view: TournamentView, locale: Locale) -> Self {
        let name = |seed| plain_name(&view.entrant_name(seed), locale);
        let (has_begun, format) = (view.round > 0, view.rules.format);
        let row = |line: &Standing| Row {
            rank: has_begun.then_some(line.rank),
            name: name(line.seed),
            points: (has_begun && format != Format::Knockout).then(|| line.points.to_string()),
            quotient: line.quotient.filter(|_| has_begun).map(|quotient| format!("{quotient:.0}")),
            note: tournament::note(&view, line.seed, str::to_owned, locale),
            is_corrected: view.pairings_of(line.seed).any(|(pairing, _)| is_corrected(pairing)),
        };
        let correction = |pairing: &Pairing| {
            let [dark, light] = Colour::BOTH.map(|colour| name(pairing.players[colour]));
            let score = pairing.result.filter(|_| is_corrected(pairing))?.score;
            Some(t!(locale, "card-corrected", dark, light, score))
        };
        let mut terms = tournament::terms(&view, locale);
        terms.extend((format == Format::Arena).then(|| t!(locale, "card-key-arena")));
        let table = Table {
            id: Key(view.id),
            name: view.name.clone(),
            terms,
            progress: Timed::new(|write_time| tournament::progress(&view, write_time, locale)),
            rows: view.standings.iter().map(row).collect(),
            corrections: view.pairings.iter().filter_map(correction).collect(),
        };
        Self { view, table }
    }

    pub fn for_member(&self, member: MemberId, now: Timestamp, locale: Locale) -> Tournament {
        let (view, seed) = (&self.view, self.view.seed_of(member));
        let you = view.standings.iter().position(|line| Some(line.seed) == seed);
        let is_free = |line: &&Standing| {
            let is_playing = |(pairing, _): (&Pairing, _)| pairing.running_game().is_some();
            !view.is_running() || !view.pairings_of(line.seed).any(is_playing)
        };
        let waiting = you
            .map(|place| &view.standings[place])
            .filter(is_free)
            .map(|line| Timed::new(|write_time| why_no_game(view, line, now, write_time, locale)));
        Tournament { table: self.table.clone(), you, waiting }
    }
}

/// What an entrant who has no game is waiting for, or how it has ended for them.
fn why_no_game(
    view: &TournamentView,
    &Standing { seed, rank, .. }: &Standing,
    now: Timestamp,
    write_time: impl Fn(Timestamp) -> String,
    locale: Locale,
) -> String {
    let players = view.standings.len();
    match (view.entrants[seed].status, view.stage) {
        (_, Stage::Cancelled { .. }) => t!(locale, "web-cancelled"),
        (Status::Removed | Status::Barred, _) => t!(locale, "refusal-removed"),
        _ if view.winners().any(|winner| winner == seed) => t!(locale, "web-won"),
        (_, Stage::Finished { .. }) => t!(locale, "web-finished", rank, players),
        _ if view.is_knocked_out(seed) => t!(locale, "refusal-knocked-out"),
        (Status::Withdrawn, _) => t!(locale, "web-withdrawn"),
        (_, Stage::Open) => t!(locale, "web-awaits-start"),
        (_, Stage::Pause { until }) => t!(locale, "my-game-pause", time = write_time(until)),
        _ if !view.has_games_to_pair(now) => t!(locale, "my-game-none-left"),
        _ if view.rules.format == Format::Arena => t!(locale, "my-game-arena"),
        _ if view.rules.is_league() => t!(locale, "web-league-waits"),
        _ if has_bye(view, seed) => t!(locale, "web-bye"),
        _ => t!(locale, "web-round-goes-on"),
    }
}

/// In a Swiss, a late entrant is also without a pairing.
fn has_bye(view: &TournamentView, seed: Seed) -> bool {
    match view.rules.format {
        Format::Swiss => view.entrants[seed].bye == Some(view.round),
        _ => view.pairings_of(seed).all(|(pairing, _)| pairing.round != view.round),
    }
}

impl TournamentGame {
    pub fn new(own: &OwnTournamentGame, member: MemberId, locale: Locale) -> Option<Self> {
        let OwnTournamentGame { game, place, is_league } = own;
        let colour = game.colour_of(member).ok()?;
        Some(Self {
            id: Key(game.id),
            tournament: Key(place.id),
            place: tournament::place(place, str::to_owned, locale),
            opponent: plain_name(game.name(!colour), locale),
            is_your_turn: game.turn() == Some(colour),
            is_league: *is_league,
        })
    }
}
