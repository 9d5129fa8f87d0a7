//! What the picture of a finished tournament shows.

use jiff::tz::TimeZone;

use super::{drawn_name, plain_name};
use crate::{
    domain::{
        Theme,
        tournament::{Decision, Format, Match, Pairing, Seed, Standing},
    },
    locale::{Locale, OneDecimal, t},
    render::{
        ResultsPicture, drawable_part,
        results::{
            Bracket, BracketRound, BracketSeat, Cell, Detail, Key, Outcome, Row, Step, Table, Tile,
        },
    },
    rules::Colour,
    service::{Name, TournamentView},
};

/// How many lines of a Swiss or an arena are shown.
const LEADERS: usize = 16;
/// The rounds from the last 16 on.
const BRACKET_ROUNDS: usize = 4;
const ARENA_GAMES: usize = 16;
/// A larger cross table has no room for quotients.
const PLAYERS_WITH_QUOTIENTS: usize = 14;
const STEP_LINES: usize = 3;
/// Discord's limit.
const LONGEST_ALT: usize = 1024;

pub fn results_picture(view: &TournamentView, locale: Locale) -> ResultsPicture {
    let results = Results { view, locale };
    let (detail, shown) = results.detail();
    let count = view.standings.len().saturating_sub(shown);
    ResultsPicture {
        theme: Theme::default(),
        title: drawable_part(&view.name)
            .unwrap_or_else(|| t!(locale, "drawn-title", format = view.rules)),
        subtitle: results.subtitle(),
        podium: results.podium(drawn_name),
        more: (count > 0).then(|| t!(locale, "drawn-more-players", count)),
        key: results.key(&detail),
        detail,
    }
}

/// The picture in words, with the names that the font cannot draw too.
pub fn results_alt(view: &TournamentView, locale: Locale) -> String {
    let results = Results { view, locale };
    let (name, subtitle) = (&view.name, results.subtitle());
    let mut sentences = vec![t!(locale, "drawn-alt", name, subtitle)];
    for Step { rank, names, .. } in results.podium(plain_name) {
        let names = names.join(&t!(locale, "list-separator"));
        sentences.push(t!(locale, "drawn-alt-step", rank, names));
    }
    let format = view.rules.format.to_string();
    sentences.push(t!(locale, "drawn-alt-detail", format));
    locale.sentences(sentences).chars().take(LONGEST_ALT).collect()
}

/// A finished game from one side, with that side's discs.
fn tile((pairing, own): (&Pairing, Colour)) -> Option<Tile> {
    let result = pairing.result?;
    let outcome = match result.score.winner() {
        Some(winner) if winner == own => Outcome::Win,
        _ if result.score.is_draw() => Outcome::Draw,
        _ => Outcome::Loss,
    };
    let (text, is_corrected) =
        (result.score.0[own].to_string(), result.decision == Decision::Corrected);
    Some(Tile { outcome, text, colour: None, is_corrected })
}

struct Results<'a> {
    view: &'a TournamentView,
    locale: Locale,
}

impl Results<'_> {
    fn name(&self, seed: Seed) -> String {
        drawn_name(&self.view.entrant_name(seed), self.locale)
    }

    fn subtitle(&self) -> String {
        let Self { view, locale } = *self;
        let length = match view.rules.format {
            Format::Arena => t!(locale, "time-minutes", count = view.rules.length.as_secs() / 60),
            _ => t!(locale, "drawn-rounds", rounds = view.round),
        };
        let end = view.ended_at().and_then(|at| at.instant()).unwrap_or_default();
        let end = TimeZone::UTC.to_datetime(end);
        let [year, month, day] =
            [end.year(), end.month().into(), end.day().into()].map(|part| part as u32);
        let (players, date) = (view.standings.len(), t!(locale, "drawn-date", day, month, year));
        t!(locale, "drawn-subtitle", format = view.rules, players, length, date)
    }

    fn podium(&self, naming: fn(&Name, Locale) -> String) -> Vec<Step> {
        let Self { view, locale } = *self;
        let step = |tied: &[&Standing]| {
            let named = if tied.len() > STEP_LINES { STEP_LINES - 1 } else { tied.len() };
            let names = tied[..named].iter().map(|it| naming(&view.entrant_name(it.seed), locale));
            let (count, Standing { rank, points, .. }) = (tied.len() - named, *tied[0]);
            let others = (count > 0).then(|| t!(locale, "drawn-more-tied", count));
            let caption = (view.rules.format != Format::Knockout)
                .then(|| t!(locale, "drawn-points", points, halves = points.halves));
            Step { rank, names: names.chain(others).collect(), caption }
        };
        let lines: Vec<_> = view.podium().collect();
        lines.chunk_by(|one, other| one.rank == other.rank).map(step).collect()
    }

    /// And how many players it shows.
    fn detail(&self) -> (Detail, usize) {
        let table = match self.view.rules.format {
            Format::RoundRobin => self.cross_table(),
            Format::Swiss => self.table_by_round(),
            Format::Arena => self.table_of_runs(),
            Format::Knockout => return (Detail::Bracket(self.bracket()), 1 << BRACKET_ROUNDS),
        };
        let shown = table.rows.len();
        (Detail::Table(table), shown)
    }

    fn leaders(&self) -> &[Standing] {
        &self.view.standings[..self.view.standings.len().min(LEADERS)]
    }

    fn has_quotients(&self) -> bool {
        match self.view.rules.format {
            Format::Swiss => true,
            Format::RoundRobin => self.view.standings.len() <= PLAYERS_WITH_QUOTIENTS,
            Format::Knockout | Format::Arena => false,
        }
    }

    fn table(
        &self,
        lines: &[Standing],
        cell_headings: Vec<String>,
        cells: impl Fn(Seed) -> Vec<Cell>,
    ) -> Table {
        let Self { view, locale } = *self;
        let (has_quotients, is_arena) = (self.has_quotients(), view.rules.format == Format::Arena);
        let row = |&Standing { seed, rank, points, quotient, .. }: &Standing| {
            let quotient = quotient.filter(|_| has_quotients).map(OneDecimal);
            let mut totals = vec![points.to_string()];
            totals.extend(quotient.map(|quotient| t!(locale, "drawn-quotient", quotient)));
            totals.extend(is_arena.then(|| view.pairings_of(seed).count().to_string()));
            Row { rank, name: self.name(seed), cells: cells(seed), totals }
        };
        let mut total_headings = vec![t!(locale, "drawn-points-heading")];
        total_headings.extend(has_quotients.then(|| t!(locale, "drawn-quotient-heading")));
        total_headings.extend(is_arena.then(|| t!(locale, "drawn-games-heading")));
        Table { cell_headings, total_headings, rows: lines.iter().map(row).collect() }
    }

    fn cross_table(&self) -> Table {
        let lines = &self.view.standings;
        let cell = |seed, opponent| {
            let game = self.view.pairings_of(seed).find(|(it, own)| it.players[!*own] == opponent);
            game.and_then(tile).map_or(Cell::NoGame, Cell::Played)
        };
        let headings = lines.iter().map(|line| line.rank.to_string()).collect();
        self.table(lines, headings, |seed| lines.iter().map(|it| cell(seed, it.seed)).collect())
    }

    fn table_by_round(&self) -> Table {
        let Self { view, locale } = *self;
        let played = |seed: Seed, round| {
            if view.entrants[seed].bye == Some(round) {
                return Some(Tile { text: t!(locale, "drawn-bye"), ..Tile::blank(Outcome::Win) });
            }
            let (pairing, own) = view.pairings_of(seed).find(|(it, _)| it.round == round)?;
            let opponent = view.standings.iter().find(|it| it.seed == pairing.players[!own])?;
            Some(Tile {
                text: opponent.rank.to_string(),
                colour: Some(own),
                ..tile((pairing, own))?
            })
        };
        let headings = (1..=view.round).map(|round| round.to_string()).collect();
        self.table(self.leaders(), headings, |seed| {
            let cell = |round| played(seed, round).map_or(Cell::NoGame, Cell::Played);
            (1..=view.round).map(cell).collect()
        })
    }

    fn longest_run(&self) -> usize {
        self.leaders().iter().map(|it| self.view.pairings_of(it.seed).count()).max().unwrap_or(0)
    }

    fn table_of_runs(&self) -> Table {
        let headings = vec![String::new(); self.longest_run().min(ARENA_GAMES)];
        self.table(self.leaders(), headings, |seed| {
            let mut run: Vec<_> =
                self.view.pairings_of(seed).filter_map(tile).map(Cell::Played).collect();
            run.split_off(run.len().saturating_sub(ARENA_GAMES))
        })
    }

    fn bracket(&self) -> Bracket {
        let locale = self.locale;
        let seats = |it: &Match<'_>| {
            it.players.map(|player| BracketSeat {
                name: player.map_or_else(|| t!(locale, "drawn-bye"), |seed| self.name(seed)),
                games: Vec::from_iter(
                    it.games.iter().filter_map(|game| tile((game, game.colour_of(player?)?))),
                ),
                goes_through: player.is_some() && player == it.winner,
            })
        };
        let round = |matches: &Vec<Match<'_>>| BracketRound {
            heading: t!(locale, "drawn-bracket-round", players = 2 * matches.len()),
            matches: matches.iter().map(seats).collect(),
        };
        let rounds = self.view.bracket();
        let hidden = rounds.len().saturating_sub(BRACKET_ROUNDS);
        Bracket { rounds: rounds[hidden..].iter().map(round).collect() }
    }

    fn key(&self, detail: &Detail) -> Key {
        let (locale, format) = (self.locale, self.view.rules.format);
        let mut samples = vec![
            (Cell::Played(Tile::blank(Outcome::Win)), t!(locale, "drawn-win")),
            (Cell::Played(Tile::blank(Outcome::Draw)), t!(locale, "drawn-draw")),
            (Cell::Played(Tile::blank(Outcome::Loss)), t!(locale, "drawn-loss")),
        ];
        if detail.tiles().iter().any(|tile| tile.is_corrected) {
            let folded = Tile { is_corrected: true, ..Tile::blank(Outcome::Loss) };
            samples.push((Cell::Played(folded), t!(locale, "drawn-corrected")));
        }
        if let (Format::Swiss, Detail::Table(table)) = (format, detail)
            && table.rows.iter().any(|row| row.cells.contains(&Cell::NoGame))
        {
            samples.push((Cell::NoGame, t!(locale, "drawn-missed")));
        }
        let mut notes = vec![match format {
            Format::Swiss => t!(locale, "drawn-note-opponents"),
            Format::Arena if self.longest_run() > ARENA_GAMES => {
                t!(locale, "drawn-note-latest", games = ARENA_GAMES)
            }
            _ => t!(locale, "drawn-note-discs"),
        }];
        if self.has_quotients() {
            notes.push(t!(locale, "drawn-note-quotient"));
        } else if format == Format::RoundRobin {
            notes.push(t!(locale, "drawn-note-ties"));
        }
        if let Detail::Bracket(bracket) = detail {
            let is_level = |seat: &BracketSeat| {
                seat.goes_through && seat.games.last().is_some_and(|it| it.outcome != Outcome::Win)
            };
            notes.extend(
                bracket.seats().any(is_level).then(|| t!(locale, "drawn-note-higher-seed")),
            );
        }
        Key { samples, notes }
    }
}
