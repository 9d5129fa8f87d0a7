use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        Action,
        action::{self, ReviewedGame, button},
        api::{Content, File, View, markup::small_print},
        features::{
            board::{attachment, controls::step_buttons},
            names::{disc, escaped_name},
            post_here::post_here_button,
        },
    },
    engine::review::{Judgement, Review, is_exact},
    locale::{Locale, Localise, OneDecimal, t},
    present::{comment, drawn_name, picture},
    render::{BoardPicture, Graph, Nameplate},
    rules::{Bitboard, ByColour, Colour},
    service::{GameView, ReviewView},
};

#[derive(Clone, Copy, Debug)]
pub enum Page {
    Summary,
    /// The position after this many moves, and the move that was played in it.
    Position(usize),
}

/// A review, as one member reads it.
pub struct Pages<'a> {
    view: &'a ReviewView,
    review: &'a Review,
    game: Option<&'a GameView>,
    opening_len: usize,
    locale: Locale,
}

impl<'a> Pages<'a> {
    pub fn new(view: &'a ReviewView, locale: Locale) -> Self {
        let game = view.game.as_ref();
        Self { view, review: &view.review, game, opening_len: view.opening_len(), locale }
    }

    pub fn view(&self, page: Page) -> View {
        match page {
            Page::Summary => self.summary(),
            Page::Position(moves) => self.position(moves.min(self.review.line.plies().len())),
        }
    }

    fn reviewed_game(&self) -> ReviewedGame {
        ReviewedGame(self.game.map(|game| game.id))
    }

    fn step_to(&self, moves: usize, place: u32) -> Action {
        action::ReviewStep {
            review: self.view.id,
            game: self.reviewed_game(),
            moves: moves as u32,
            place,
        }
        .into()
    }

    /// `from` is the first move that counts as next.
    fn next_mistake(&self, from: usize) -> CreateButton {
        let next = self
            .review
            .mistakes(self.opening_len)
            .into_iter()
            .find(|mistake| mistake.index >= from);
        let step = self.step_to(next.map_or(0, |mistake| mistake.index), 4);
        button(t!(self.locale, "button-next-mistake"), step)
            .style(ButtonStyle::Primary)
            .disabled(next.is_none())
    }

    fn summary(&self) -> View {
        let Self { review, opening_len, locale, .. } = *self;
        let (end, moves) = (review.line.position(), review.line.plies().len());
        let mut lines = vec![match end.turn() {
            Some(_) => t!(locale, "review-title-unfinished", moves),
            None => t!(locale, "review-title", moves),
        }];
        for colour in Colour::BOTH {
            let mut parts = vec![t!(
                locale,
                "board-side",
                disc = disc(colour),
                colour,
                count = end.counts()[colour]
            )];
            parts.extend(self.game.map(|game| escaped_name(game.name(colour), locale)));
            parts.extend(
                review
                    .average_loss(colour, opening_len)
                    .map(|loss| t!(locale, "review-average-loss", discs = OneDecimal(loss))),
            );
            lines.push(parts.join(" · "));
        }
        let worst = review.worst(opening_len);
        lines.push(if worst.is_empty() {
            t!(locale, "review-no-mistakes")
        } else {
            t!(locale, "review-worst-moves")
        });
        for (rank, judged) in (1_u32..).zip(&worst) {
            lines.push(t!(
                locale,
                "review-worst-move",
                rank,
                number = judged.index + 1,
                comment = comment(self.view, judged, locale)
            ));
        }
        let exact_from = (0..moves).find(|&moves| is_exact(review.position(moves)));
        lines.push(small_print(&[match exact_from {
            Some(from) => t!(locale, "review-exact-from", number = from + 1),
            None => t!(locale, "review-all-estimates"),
        }]));
        View { files: vec![self.graph(&worst, exact_from)], ..View::text(lines.join("\n")) }
            .buttons([
                self.next_mistake(0),
                button(t!(locale, "button-step-through"), self.step_to(opening_len, 0)),
                post_here_button(
                    action::PostSummary { review: self.view.id, game: self.reviewed_game() },
                    locale,
                ),
            ])
    }

    fn graph(&self, worst: &[Judgement], exact_from: Option<usize>) -> File {
        let Self { review, opening_len, locale, .. } = *self;
        let rank =
            |judged: &Judgement| worst.iter().position(|other| other == judged).map(|at| at + 1);
        let marked = review
            .judgements(opening_len)
            .into_iter()
            .filter(|judged| judged.is_turning_point || rank(judged).is_some());
        let marks = marked.map(|judged| (judged.index + 1, rank(&judged))).collect();
        let leads: Vec<_> = review.leads().iter().map(|lead| lead.discs() as f32).collect();
        let sample = |(number, lead): (usize, &f32)| {
            t!(locale, "graph-alt-lead", lead = format!("{lead:+.0}"), number)
        };
        let samples: Vec<_> = leads.iter().enumerate().skip(10).step_by(10).map(sample).collect();
        let alt = t!(locale, "graph-alt", leads = samples.join(&t!(locale, "list-separator")));
        let graph = Graph { theme: self.view.theme, locale, leads, exact_from, marks };
        File { name: "review.png", alt, content: Content::Graph(graph) }
    }

    fn position(&self, moves: usize) -> View {
        let Self { review, locale, .. } = *self;
        let (position, judged, total) =
            (review.position(moves), review.judge(moves), review.line.plies().len());
        let mut lines = vec![match judged {
            None if position.turn().is_some() => t!(locale, "review-moves-stop"),
            None => t!(
                locale,
                "review-end",
                dark = position.counts().dark,
                light = position.counts().light
            ),
            Some(judged) => {
                let comment = comment(self.view, &judged, locale);
                t!(locale, "review-move", number = moves + 1, total, comment)
            }
        }];
        lines.extend(position.turn().map(|colour| {
            small_print(&[if is_exact(position) {
                t!(locale, "review-exact-key", colour)
            } else {
                t!(locale, "review-estimated-key", colour)
            }])
        }));
        let plate = |colour: Colour| Nameplate {
            name: self.game.map_or_else(
                || colour.localise(locale),
                |game| drawn_name(game.name(colour), locale),
            ),
            caption: if position.turn() == Some(colour) {
                t!(locale, "caption-to-move")
            } else {
                String::new()
            },
        };
        let board = BoardPicture {
            theme: self.view.theme,
            plies: review.line.plies()[..moves].to_vec(),
            plates: ByColour::from_fn(plate),
            lit: position.turn(),
            legal: Bitboard::EMPTY,
            notes: picture::scores(&review.choices[moves], judged.map(|judged| judged.played)),
        };
        let post = action::PostStep {
            review: self.view.id,
            game: self.reviewed_game(),
            moves: moves as u32,
        };
        let summary = button(
            t!(locale, "button-summary"),
            action::ReviewSummary { review: self.view.id, game: self.reviewed_game() },
        );
        View { files: vec![attachment(board, locale)], ..View::text(lines.join("\n")) }
            .buttons(step_buttons(moves, total, locale, |moves, place| {
                self.step_to(moves as usize, place)
            }))
            .buttons([self.next_mistake(moves + 1), summary, post_here_button(post, locale)])
    }
}
