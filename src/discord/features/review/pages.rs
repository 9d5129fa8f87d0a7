use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        Action,
        action::{self, ReviewedGame, button},
        api::{
            Content, File, View,
            markup::{escape, small_print},
        },
        features::{
            board::attachment,
            buttons::new_message_button,
            move_buttons::step_buttons,
            names::{disc, escaped_name},
            post_here::post_here_button,
        },
    },
    domain::{AnalysisLink, Answer, Lesson, RetrySource, ReviewLink, StudyLink},
    engine::{
        book::BOOK,
        report::{Judgement, Report},
        review::is_exact,
    },
    locale::{Locale, t},
    present::{Button, Commentary, drawn_name, opening_name, picture, record_notes},
    render::{BoardPicture, Graph},
    rules::{ByColour, Colour, Ply},
    service::ReviewView,
};

#[derive(Clone, Copy, Debug)]
pub enum Page {
    Summary,
    /// The position after this many moves, with the score of each move in it.
    Position(usize),
    /// The move that was played there being punished. It keeps the better move back, for Try again.
    Mistake(usize),
}

/// Tells apart the ids of buttons that can lead to the same page. Steps and ranks take those below.
const NEXT_PLACE: u32 = 4;
const OTHERS_PLACE: u32 = 5;

/// A review, as one member reads it.
pub struct Pages<'a> {
    view: &'a ReviewView,
    report: &'a Report,
    link: ReviewLink,
    words: Commentary<'a>,
    locale: Locale,
}

impl<'a> Pages<'a> {
    pub fn new(view: &'a ReviewView, locale: Locale) -> Self {
        Self {
            view,
            report: &view.report,
            link: view.link,
            words: Commentary { view, locale },
            locale,
        }
    }

    pub fn view(&self, page: Page) -> View {
        match page {
            Page::Summary => self.summary(),
            Page::Position(moves) => self.position(moves),
            Page::Mistake(moves) => self.mistake(moves).unwrap_or_else(|| self.position(moves)),
        }
    }

    fn plies(&self) -> &[Ply] {
        self.report.review.line.plies()
    }

    fn step_to(&self, moves: usize, place: u32) -> Action {
        action::ReviewPosition { link: self.link, moves, place }.into()
    }

    /// To the reader's next mistake and to the other side's, from the move `from` on.
    fn next_mistakes(&self, from: usize) -> Vec<CreateButton> {
        let next = |label, side, place| {
            let next = self.report.mistakes(side).into_iter().find(|it| it.index >= from);
            let moves = next.map_or(0, |mistake| mistake.index);
            button(label, action::ReviewMistake { link: self.link, moves, place })
                .disabled(next.is_none())
        };
        let (locale, own) = (self.locale, self.view.own);
        let others =
            own.map(|own| next(t!(locale, "button-other-mistake"), Some(!own), OTHERS_PLACE));
        let own =
            next(t!(locale, "button-next-mistake"), own, NEXT_PLACE).style(ButtonStyle::Primary);
        [own].into_iter().chain(others).collect()
    }

    fn recorded_names(&self) -> ByColour<Option<String>> {
        self.view.record.as_ref().map(|record| record.names.clone()).unwrap_or_default()
    }

    fn analyse_button(&self, moves: usize) -> CreateButton {
        let link = AnalysisLink::in_game(self.link.review, moves);
        button(t!(self.locale, "button-analyse"), action::OpenAnalysis { link })
    }

    fn summary_button(&self) -> CreateButton {
        button(t!(self.locale, "button-summary"), action::ReviewOverview { link: self.link })
    }

    fn summary(&self) -> View {
        let Self { view, report, link, words, locale } = *self;
        let (end, moves) = (report.review.line.position(), self.plies().len());
        let title = match end.turn() {
            Some(_) => t!(locale, "review-title-unfinished", moves),
            None => t!(locale, "review-title", moves),
        };
        let title = [title].into_iter().chain(opening_name(&report.review.line, locale));
        let mut lines = vec![Vec::from_iter(title).join(" · ")];
        for colour in Colour::BOTH {
            let count = end.counts()[colour];
            let mut parts = vec![t!(locale, "board-side", disc = disc(colour), colour, count)];
            parts.extend(view.game.as_ref().map(|game| escaped_name(game.name(colour), locale)));
            parts.extend(self.recorded_names()[colour].as_deref().map(escape));
            parts.extend(words.accuracy(colour));
            lines.push(parts.join(" · "));
        }
        lines.extend(view.record.iter().flat_map(|record| record_notes(record, locale)));
        lines.push(words.heading());
        let (costliest, mut jumps) = (report.costliest(view.own), Vec::new());
        for (rank, judged) in (1_u32..).zip(&costliest) {
            lines.push(format!("`{rank}` {}", words.costly_move(judged)));
            let label = t!(locale, "button-costly-move", rank, number = judged.index + 1);
            jumps.push(button(
                label,
                action::ReviewMistake { link, moves: judged.index, place: rank },
            ));
        }
        if let Some((index, praise)) = words.well_played() {
            lines.push(format!("👍 {praise}"));
            let label = t!(locale, "button-good-move", number = index + 1);
            jumps.push(button(label, self.step_to(index, 1)));
        }
        lines.push(small_print(&[words.key()]));
        let post = action::PostSummary { review: link.review, game: ReviewedGame(link.game) };
        let others = [
            button(t!(locale, "button-step-through"), self.step_to(report.opening_len, 0)),
            post_here_button(post, locale),
        ];
        View { files: vec![self.graph(&costliest)], ..View::text(lines.join("\n")) }
            .buttons(jumps)
            .buttons(self.next_mistakes(0).into_iter().chain(others))
            .buttons(self.side_buttons())
    }

    /// In a game from elsewhere, only the reader knows which side was theirs.
    fn side_buttons(&self) -> Vec<CreateButton> {
        let Self { view, link, locale, .. } = *self;
        let choice = |side: Option<Colour>| {
            let label = match side {
                Some(colour) => t!(locale, "button-own-side", colour),
                None => t!(locale, "button-neither-side"),
            };
            button(label, action::ChooseSide { link: ReviewLink { side, ..link } })
        };
        let sides = [Some(Colour::Dark), Some(Colour::Light), None].into_iter();
        sides.filter(|&side| view.game.is_none() && side != link.side).map(choice).collect()
    }

    fn graph(&self, costliest: &[&Judgement]) -> File {
        let Self { view, report, locale, .. } = *self;
        let rank = |judged| costliest.iter().position(|&other| other == judged).map(|at| at + 1);
        let marked =
            report.moves_of(view.own).filter(|&it| it.is_turning_point || rank(it).is_some());
        let marks = marked.map(|judged| (judged.index + 1, rank(judged))).collect();
        let leads: Vec<_> = report.review.leads().iter().map(|lead| lead.discs() as f32).collect();
        let sample = |(number, lead): (usize, &f32)| {
            t!(locale, "graph-alt-lead", lead = format!("{lead:+.0}"), number)
        };
        let samples: Vec<_> = leads.iter().enumerate().skip(10).step_by(10).map(sample).collect();
        let alt = t!(locale, "graph-alt", leads = samples.join(&t!(locale, "list-separator")));
        let graph =
            Graph { theme: view.theme, locale, leads, exact_from: self.words.exact_from(), marks };
        File { name: "review.png".into(), alt, content: Content::Graph(graph) }
    }

    /// The board after so many moves of the game and then `line`, with `text` under it.
    fn board(&self, moves: usize, line: &[Ply], text: &str) -> BoardPicture {
        let position = line.last().map_or(self.report.review.position(moves), |ply| ply.after);
        let (locale, turn) = (self.locale, position.turn());
        let mut plates = picture::plates(&self.recorded_names(), turn, locale);
        if let Some(game) = &self.view.game {
            for colour in Colour::BOTH {
                plates[colour].name = drawn_name(game.name(colour), locale);
            }
        }
        let played = self.report.review.line.first(moves);
        let mut board = BoardPicture::new(self.view.theme, &played, plates);
        board.show_line(line);
        BoardPicture { lit: turn, banner: picture::banner(text), ..board }
    }

    /// Try again, and the lesson that the mistake's reason leads to.
    fn remedies(&self, judged: &Judgement) -> Vec<CreateButton> {
        let (source, locale) = (RetrySource::Review(self.link), self.locale);
        let link = StudyLink::Retry { source, index: judged.index, answer: Answer::NotYet };
        let retry = button(t!(locale, "button-try-again"), action::Study { link, place: 0 });
        let lesson = judged
            .kind()
            .map(|kind| new_message_button(Button::lesson(Lesson::about(kind), locale)));
        [retry.style(ButtonStyle::Success)].into_iter().chain(lesson).collect()
    }

    /// None if the move cost little.
    fn mistake(&self, index: usize) -> Option<View> {
        let (locale, judged, total) =
            (self.locale, self.report.judgement(index)?, self.plies().len());
        let punishment = judged.punishment.as_ref()?;
        let text = t!(
            locale,
            "review-move",
            number = index + 1,
            total,
            comment = self.words.punished(judged)
        );
        let board = self.board(index, &punishment.plies, &text);
        let mut remedies = self.remedies(judged);
        remedies.insert(1, button(t!(locale, "button-show-best"), self.step_to(index, 0)));
        let numbered = (board.numbered > 0).then(|| t!(locale, "punishment-numbered"));
        let key: Vec<_> =
            [t!(locale, "review-punishment-key")].into_iter().chain(numbered).collect();
        let text = format!("{text}\n{}", small_print(&key));
        let onward = self
            .next_mistakes(index + 1)
            .into_iter()
            .chain([self.summary_button(), self.analyse_button(index)]);
        Some(
            View { files: vec![attachment(board, locale)], ..View::text(text) }
                .buttons(remedies)
                .buttons(onward),
        )
    }

    fn position(&self, moves: usize) -> View {
        let Self { report, link, locale, .. } = *self;
        let moves = moves.min(self.plies().len());
        let (position, judged) = (report.review.position(moves), report.judgement(moves));
        let (total, ByColour { dark, light }) = (self.plies().len(), position.counts());
        let text = match judged {
            None if position.turn().is_some() => t!(locale, "review-moves-stop"),
            None => t!(locale, "review-end", dark, light),
            Some(judged) => t!(
                locale,
                "review-move",
                number = moves + 1,
                total,
                comment = self.words.comment(judged)
            ),
        };
        let key = position.turn().map(|colour| {
            let key = if is_exact(position) {
                t!(locale, "review-exact-key", colour)
            } else if BOOK.has(position) {
                t!(locale, "review-book-key", colour)
            } else {
                t!(locale, "review-estimated-key", colour)
            };
            let opening = opening_name(&report.review.line.first(moves), locale);
            small_print(&Vec::from_iter(opening.into_iter().chain([key])))
        });
        let board = BoardPicture {
            notes: picture::scores(
                &report.review.choices[moves],
                judged.map(|judged| judged.played),
            ),
            ..self.board(moves, &[], &text)
        };
        let post = action::PostStep {
            review: link.review,
            game: ReviewedGame(link.game),
            moves: moves as u32,
        };
        let others = [self.summary_button(), post_here_button(post, locale)];
        let mistake = judged.filter(|it| it.punishment.is_some() && report.was_chosen(it));
        let steps =
            step_buttons(moves, total, locale, |to, place| self.step_to(to as usize, place));
        let lines: Vec<_> = [text].into_iter().chain(key).collect();
        View { files: vec![attachment(board, locale)], ..View::text(lines.join("\n")) }
            .buttons(steps.into_iter().chain([self.analyse_button(moves)]))
            .buttons(self.next_mistakes(moves + 1).into_iter().chain(others))
            .buttons(mistake.map(|judged| self.remedies(judged)).unwrap_or_default())
    }
}
