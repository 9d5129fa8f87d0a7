//! A position on the analysis board, with each move's flips, and what a file holds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::values::{Key, Ply, Side, Sides, SquareScore, Squares};
use crate::{
    locale::Locale,
    notation::openings,
    present::{analysis, opening_name, picture, record_notes},
    rules::{self, Line, Position, Square},
    service::{self, AnalysisView, GameList, SOLVE_TIME},
};

const MOST_OPENINGS: usize = 25;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    prefix: String,
    start: Sides<Squares>,
    plies: Vec<Ply>,
    turn: Option<Side>,
    legal: BTreeMap<Key<Square>, Ply>,
    board: Key<Position>,
    opening: Option<String>,
    evaluation: Evaluation,
    solve: Option<SolveOffer>,
    can_post: bool,
}

#[derive(Serialize)]
struct SolveOffer {
    seconds: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Evaluation {
    scores: Vec<SquareScore>,
    lead: f64,
    best_line: Vec<Ply>,
    verdict: String,
    certainty: String,
    is_exact: bool,
    can_deepen: bool,
}

impl Analysis {
    pub fn new(view: &AnalysisView, can_post: bool, locale: Locale) -> Self {
        let (line, position) = (&view.line, view.line.position());
        let moves =
            position.moves().into_iter().flat_map(|square| rules::Ply::new(position, square));
        Self {
            prefix: if line.is_set_up() { format!("{} ", line.start()) } else { String::new() },
            start: line.start().discs().into(),
            plies: line.plies().iter().map(Into::into).collect(),
            turn: position.turn().map(Into::into),
            legal: moves.map(|ply| (Key(ply.square), (&ply).into())).collect(),
            board: Key(position),
            opening: opening_name(line, locale),
            evaluation: Evaluation::new(view, locale),
            solve: view.can_solve().then_some(SolveOffer { seconds: SOLVE_TIME.as_secs() }),
            can_post,
        }
    }
}

impl Evaluation {
    pub fn new(view: &AnalysisView, locale: Locale) -> Self {
        let evaluation = &view.evaluation;
        Self {
            scores: picture::scores(&evaluation.choices, None)
                .into_iter()
                .map(Into::into)
                .collect(),
            lead: evaluation.lead(view.line.position()).discs(),
            best_line: view.best_line().iter().map(Into::into).collect(),
            verdict: analysis::verdict(view, locale),
            certainty: analysis::certainty(evaluation.certainty, locale),
            is_exact: evaluation.has_exact_result(),
            can_deepen: view.can_deepen,
        }
    }
}

#[derive(Serialize)]
pub struct NamedOpening {
    name: String,
    line: String,
}

impl NamedOpening {
    pub fn search(typed: &str) -> Vec<Self> {
        let found = openings::search(typed).into_iter().take(MOST_OPENINGS);
        found.map(|it| Self { name: it.label(), line: it.line.to_string() }).collect()
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Imported {
    Game { line: Key<Line>, names: Sides<Option<String>>, notes: Vec<String> },
    Games { total: usize, games: Vec<ListedGame> },
}

#[derive(Serialize)]
pub struct ListedGame {
    number: usize,
    names: Sides<Option<String>>,
}

impl Imported {
    pub fn new(imported: service::Imported, locale: Locale) -> Self {
        match imported {
            service::Imported::Game(record) => Self::Game {
                names: Sides::from_fn(|colour| record.names[colour].clone()),
                notes: record_notes(&record, locale),
                line: Key(record.line),
            },
            service::Imported::Several(GameList { total, games, .. }) => {
                let games = games.iter().map(|(number, names)| ListedGame {
                    number: *number,
                    names: Sides::from_fn(|colour| names[colour].clone()),
                });
                Self::Games { total, games: games.collect() }
            }
        }
    }
}
