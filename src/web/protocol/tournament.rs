//! A tournament's standings, and a member's part in it.

use std::cell::Cell;

use serde::Serialize;

use super::Key;
use crate::{
    domain::{
        GameId, MemberId, Timestamp, TournamentId,
        tournament::{Format, Pairing, Standing},
    },
    locale::{Locale, t},
    present::{plain_name, tournament},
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
            is_corrected: view
                .pairings_of(line.seed)
                .any(|(pairing, _)| pairing.correction().is_some()),
        };
        let mut terms = tournament::terms(&view, locale);
        terms.extend((format == Format::Arena).then(|| t!(locale, "card-key-arena")));
        let table = Table {
            id: Key(view.id),
            name: view.name.clone(),
            terms,
            progress: Timed::new(|write_time| tournament::progress(&view, write_time, locale)),
            rows: view.standings.iter().map(row).collect(),
            corrections: tournament::corrections(&view, str::to_owned, locale),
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
        let waiting = you.map(|place| &view.standings[place]).filter(is_free).map(|line| {
            Timed::new(|write_time| {
                tournament::why_no_game(view, line.seed, now, write_time, locale)
            })
        });
        Tournament { table: self.table.clone(), you, waiting }
    }
}

impl TournamentGame {
    pub fn new(own: &OwnTournamentGame, member: MemberId, locale: Locale) -> Option<Self> {
        let OwnTournamentGame { game, place } = own;
        let colour = game.colour_of(member).ok()?;
        Some(Self {
            id: Key(game.id),
            tournament: Key(place.id),
            place: tournament::place(place, str::to_owned, locale),
            opponent: plain_name(game.name(!colour), locale),
            is_your_turn: game.turn() == Some(colour),
            is_league: place.is_league,
        })
    }
}
