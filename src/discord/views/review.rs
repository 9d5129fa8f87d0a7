use serenity::all::{ButtonStyle, CreateButton};

use super::{
    board::disc,
    history::steps,
    names::{Audience, counted, escape, plain_name},
    picture,
};
use crate::{
    discord::{
        action::Action,
        view::{Content, File, View, button},
    },
    engine::review::{Judgement, Reason, Review, is_exact},
    game::{Game, GameId, ImportError, MemberId, ReviewId},
    render::{BoardPicture, Graph, Nameplate, Theme},
    rules::{Bitboard, ByColour, Colour},
};

#[derive(Clone, Copy, Debug)]
pub enum Page {
    Summary,
    /// The position after this many moves, and the move that was played in it.
    Position(usize),
}

/// A review, as one member reads it.
pub struct Study<'a> {
    pub id: ReviewId,
    pub review: &'a Review,
    pub game_id: GameId,
    /// None for a game from elsewhere.
    pub game: Option<&'a Game>,
    pub reader: MemberId,
    pub theme: Theme,
}

pub fn review_progress(ahead: usize) -> View {
    View::text(match ahead {
        0 => "Reviewing…".to_owned(),
        _ => format!("In the queue, with {} ahead of yours…", counted(ahead as u64, "review")),
    })
}

pub fn unreadable_game(error: &ImportError) -> String {
    let error = match error {
        ImportError::Unreadable { number, found } => {
            ImportError::Unreadable { number: *number, found: escape(found) }
        }
        other => other.clone(),
    };
    format!(
        "I can't review that: {error}.\n-# I read one standard game at a time: plain moves such as `f5d6c3`, PGN, GGF or SGF."
    )
}

impl Study<'_> {
    pub fn view(&self, page: Page) -> View {
        match page {
            Page::Summary => self.summary(),
            Page::Position(moves) => self.position(moves.min(self.review.line.plies().len())),
        }
    }

    fn preset(&self) -> usize {
        self.game.map_or(0, |game| game.preset)
    }

    fn is_reader(&self, colour: Colour) -> bool {
        self.game.is_some_and(|game| game.colour_of(self.reader) == Ok(colour))
    }

    fn to(&self, moves: usize, place: u32) -> Action {
        Action::ReviewStep { review: self.id, game: self.game_id, moves: moves as u32, place }
    }

    /// `from` is the first move that counts as next.
    fn next_mistake(&self, from: usize) -> CreateButton {
        let next =
            self.review.mistakes(self.preset()).into_iter().find(|mistake| mistake.index >= from);
        let action = self.to(next.map_or(0, |mistake| mistake.index), 4);
        button("Next mistake", action).style(ButtonStyle::Primary).disabled(next.is_none())
    }

    /// What a move cost, what was better, and why if the board shows it.
    fn verdict(&self, judged: &Judgement) -> String {
        let cost = counted(judged.loss.whole_discs().unsigned_abs(), "disc");
        let cost =
            if judged.is_exact { format!("exactly {cost}") } else { format!("about {cost}") };
        let mover = if self.is_reader(judged.colour) {
            "you".to_owned()
        } else {
            judged.colour.to_string()
        };
        let reason = match judged.reason {
            None => String::new(),
            Some(Reason::GaveUpCorner(corner)) => format!(" It gave up the {corner} corner."),
            Some(Reason::MissedCorner(corner)) => format!(" It missed the {corner} corner."),
            Some(Reason::RanOutOfMoves(0)) => {
                format!(" It left {mover} with no move after the best reply.")
            }
            Some(Reason::RanOutOfMoves(_)) => {
                format!(" It left {mover} with one move after the best reply.")
            }
            Some(Reason::BesideEmptyCorner(corner)) => {
                format!(" It touches the empty {corner} corner.")
            }
        };
        format!("cost {cost}; **{}** was better.{reason}", judged.better)
    }

    fn summary(&self) -> View {
        let (review, preset) = (self.review, self.preset());
        let (end, moves) = (review.line.position(), review.line.plies().len());
        let state = if end.turn().is_some() { ", with the board unfinished" } else { "" };
        let mut lines = vec![format!("**Review** of {}{state}", counted(moves as u64, "move"))];
        for colour in Colour::BOTH {
            let name =
                self.game.map(|game| format!(" · {}", escape(&plain_name(&game.seats[colour]))));
            let loss = review
                .average_loss(colour, preset)
                .map(|loss| format!(" · lost {loss:.1} discs a move"));
            let count = end.counts()[colour];
            lines.push(format!(
                "{} {colour} **{count}**{}{}",
                disc(colour),
                name.unwrap_or_default(),
                loss.unwrap_or_default()
            ));
        }
        let worst = review.worst(preset);
        lines.push(
            if worst.is_empty() {
                "No move cost as much as a disc."
            } else {
                "**The worst moves**"
            }
            .to_owned(),
        );
        for (rank, judged) in (1..).zip(&worst) {
            let Judgement { index, colour, played, .. } = judged;
            lines.push(format!(
                "`{rank}` Move {}: {colour}'s **{played}** {}",
                index + 1,
                self.verdict(judged)
            ));
        }
        let exact_from = (0..moves).find(|&moves| is_exact(review.position(moves)));
        lines.push(match exact_from {
            Some(from) => format!(
                "-# Exact from move {} on; earlier scores are the engine's estimates.",
                from + 1
            ),
            None => "-# All scores are the engine's estimates.".to_owned(),
        });

        let rank =
            |judged: &Judgement| worst.iter().position(|other| other == judged).map(|at| at + 1);
        let marked = review
            .judgements(preset)
            .into_iter()
            .filter(|judged| judged.is_turning_point || rank(judged).is_some());
        let leads: Vec<_> = review.leads().iter().map(|lead| lead.discs() as f32).collect();
        let course: Vec<_> = leads
            .iter()
            .enumerate()
            .skip(10)
            .step_by(10)
            .map(|(moves, lead)| format!("{lead:+.0} at move {moves}"))
            .collect();
        let alt = format!("A graph of dark's lead in discs over the game. {}", course.join(", "));
        let graph = Graph {
            theme: self.theme,
            leads,
            exact_from,
            marks: marked.map(|judged| (judged.index + 1, rank(&judged))).collect(),
        };
        let file = Some(File { name: "review.png", alt, content: Content::Graph(graph) });
        View { file, ..View::text(lines.join("\n")) }
            .buttons([self.next_mistake(0), button("Step through", self.to(preset, 0))])
    }

    fn position(&self, moves: usize) -> View {
        let (review, total) = (self.review, self.review.line.plies().len());
        let (position, judged) = (review.position(moves), review.judge(moves));
        let text = match judged {
            None if position.turn().is_some() => "The moves stop here.".to_owned(),
            None => format!(
                "The end: Dark {}, Light {}.",
                position.counts().dark,
                position.counts().light
            ),
            Some(judged) => {
                let verdict = match judged.loss.whole_discs() {
                    _ if moves < self.preset() => "was part of the set opening.".to_owned(),
                    0 if judged.loss.0 == 0 => "was the best.".to_owned(),
                    0 => "was as good as any.".to_owned(),
                    _ => self.verdict(&judged),
                };
                format!(
                    "Move {} of {total}: {}'s **{}** {verdict}",
                    moves + 1,
                    judged.colour,
                    judged.played
                )
            }
        };
        let kind = if is_exact(position) { "exact" } else { "estimated" };
        let key = position.turn().map(|turn| {
            format!("\n-# Each number is {turn}'s {kind} final lead. The gold square is the best move, and a white one the move played.")
        });
        let plate = |colour: Colour| Nameplate {
            name: self
                .game
                .map_or(colour.to_string(), |game| Audience::drawn_name(&game.seats[colour])),
            caption: if position.turn() == Some(colour) { "To move" } else { "" }.to_owned(),
        };
        let board = BoardPicture {
            theme: self.theme,
            plies: review.line.plies()[..moves].to_vec(),
            plates: ByColour::from_fn(plate),
            lit: position.turn(),
            legal: Bitboard::EMPTY,
            notes: picture::scores(&review.choices[moves], judged.map(|judged| judged.played)),
        };
        let summary =
            button("Summary", Action::ReviewSummary { review: self.id, game: self.game_id });
        View { file: Some(picture::file(board)), ..View::text(text + &key.unwrap_or_default()) }
            .buttons(steps(moves, total, |moves, place| self.to(moves as usize, place)))
            .buttons([self.next_mistake(moves + 1), summary])
    }
}
