use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    discord::{
        action::{self, button},
        api::{
            File, Interaction, View,
            markup::{escape, mention, small_print},
        },
        bot::Bot,
        features::{
            board::attachment,
            move_buttons::{MAX_ROWS, alphabetical, move_rows},
            names::disc,
            post_here::post_here_button,
        },
    },
    domain::{MemberId, Theme},
    locale::{Locale, t},
    present::{analysis, opening_name, picture, record_notes},
    render::BoardPicture,
    rules::{ByColour, Colour, Square},
    service::LinkedAnalysis,
    store::chat::Visibility,
};

#[derive(Clone, Copy)]
pub enum ShownTo {
    Reader,
    /// With the member who has last changed the board, and the language that it was posted in.
    Channel(MemberId, Locale),
}

impl ShownTo {
    /// Of the clicked message.
    pub fn of(interaction: &Interaction) -> Self {
        match interaction.source {
            Some((_, Visibility::Public)) => {
                Self::Channel(interaction.member(), posted_in(interaction))
            }
            _ => Self::Reader,
        }
    }
}

/// A shared board has no row, and its buttons' ids are full, so its picture's name holds its language.
fn picture_name(locale: Locale) -> String {
    format!("board.{}.png", locale.language())
}

fn posted_in(click: &Interaction) -> Locale {
    Locale::all().find(|&it| click.source_file == Some(picture_name(it))).unwrap_or_default()
}

pub fn view(bot: &Bot, mut shown: LinkedAnalysis, audience: ShownTo, locale: Locale) -> View {
    if let ShownTo::Channel(..) = audience {
        // They are one member's, and would change with whoever clicks.
        (shown.record, shown.theme) = (None, Theme::default());
    }
    let board = Board { shown: &shown, audience, has_page: bot.page.is_some(), locale };
    let picture = File { name: picture_name(locale), ..attachment(board.picture(), locale) };
    let view = View { files: vec![picture], ..View::text(board.text()) };
    board.add_moves(view.buttons(board.steps()).buttons(board.tools()))
}

struct Board<'a> {
    shown: &'a LinkedAnalysis,
    audience: ShownTo,
    has_page: bool,
    locale: Locale,
}

impl Board<'_> {
    fn names(&self) -> ByColour<Option<String>> {
        self.shown.record.as_ref().map(|record| record.names.clone()).unwrap_or_default()
    }

    fn is_in_variation(&self) -> bool {
        let link = self.shown.place.link;
        link.game.is_some() && link.fork().is_some_and(|fork| fork < link.moves)
    }

    /// What was played here in the game.
    fn game_move(&self) -> Option<Square> {
        let place = &self.shown.place;
        place
            .game
            .plies()
            .get(place.link.moves)
            .filter(|_| !self.is_in_variation())
            .map(|ply| ply.square)
    }

    fn last_move(&self) -> String {
        let (line, locale) = (&self.shown.view.line, self.locale);
        let Some(ply) = line.plies().last() else {
            return match line.is_set_up() {
                true => t!(locale, "analysis-set-up"),
                false => t!(locale, "analysis-start"),
            };
        };
        let (number, colour, square) = (line.plies().len(), ply.colour, ply.square);
        match self.is_in_variation() {
            true => t!(locale, "analysis-variation-move", number, colour, square),
            false => t!(locale, "analysis-move", number, colour, square),
        }
    }

    fn text(&self) -> String {
        let Self { shown: LinkedAnalysis { view, record, .. }, audience, locale, .. } = *self;
        let (position, names) = (view.line.position(), self.names());
        let title = match audience {
            ShownTo::Reader => t!(locale, "analysis-title"),
            ShownTo::Channel(..) => t!(locale, "analysis-shared-title"),
        };
        let heading = [title, self.last_move()].into_iter().chain(opening_name(&view.line, locale));
        let sides = Colour::BOTH.map(|colour| {
            let count = position.counts()[colour];
            let side = t!(locale, "board-side", disc = disc(colour), colour, count);
            Vec::from_iter([side].into_iter().chain(names[colour].as_deref().map(escape))).join(" ")
        });
        let pass = view.line.plies().last().filter(|ply| ply.forces_pass());
        let news = [
            pass.map(|ply| t!(locale, "analysis-passed", colour = !ply.colour)),
            Some(analysis::verdict(view, locale)),
            self.game_move().map(|square| t!(locale, "analysis-game-move", square)),
        ];
        let mut lines =
            vec![Vec::from_iter(heading).join(" · "), sides.join(" · "), locale.sentences(news)];
        let mut notes = Vec::new();
        if let Some(colour) = position.turn() {
            lines.push(t!(
                locale,
                "analysis-best-line",
                moves = analysis::spell(&view.best_line(), locale)
            ));
            notes.push(t!(locale, "analysis-key", colour));
        }
        notes.extend(record.iter().flat_map(|record| record_notes(record, locale)));
        if let ShownTo::Channel(member, _) = audience {
            notes.push(t!(locale, "analysis-last-by", member = mention(member)));
        }
        lines.extend((!notes.is_empty()).then(|| small_print(&notes)));
        lines.join("\n")
    }

    fn picture(&self) -> BoardPicture {
        let (view, locale) = (&self.shown.view, self.locale);
        let position = view.line.position();
        let plates = picture::plates(&self.names(), position.turn(), locale);
        BoardPicture {
            lit: position.turn(),
            notes: picture::scores(&view.evaluation.choices, self.game_move()),
            banner: picture::banner(&analysis::verdict(view, locale)),
            ..BoardPicture::new(self.shown.theme, &view.line, plates)
        }
    }

    fn steps(&self) -> Vec<CreateButton> {
        let (place, locale) = (&self.shown.place, self.locale);
        let (link, last) = (place.link, place.path.plies().len());
        let mut targets = vec![
            (t!(locale, "button-first"), link.after(0)),
            (t!(locale, "button-back"), link.after(link.moves.saturating_sub(1))),
            (t!(locale, "button-forward"), link.after(last.min(link.moves + 1))),
            (t!(locale, "button-last"), link.after(last)),
        ];
        targets.extend(link.back_to_game().map(|to| (t!(locale, "button-back-to-game"), to)));
        let step = |(place, (label, to))| {
            button(label, action::AnalysisStep { link: to, place }).disabled(to == link)
        };
        (0..).zip(targets).map(step).collect()
    }

    fn tools(&self) -> Vec<CreateButton> {
        let Self { shown: LinkedAnalysis { view, place, .. }, locale, .. } = *self;
        let (link, is_over) = (place.link, view.line.position().turn().is_none());
        let search = if view.can_solve() || is_over {
            button(t!(locale, "button-solve-position"), action::SolvePosition { link })
                .disabled(is_over)
        } else {
            button(t!(locale, "button-deeper"), action::Deepen { link }).disabled(!view.can_deepen)
        };
        let mut tools = vec![
            search,
            button(t!(locale, "button-play-from"), action::PlayFrom { link }).disabled(is_over),
            button(t!(locale, "button-copy"), action::CopyLine { link }),
        ];
        if let ShownTo::Reader = self.audience {
            tools.push(post_here_button(action::PostAnalysis { link }, locale));
        }
        tools.extend(
            self.has_page
                .then(|| button(t!(locale, "button-open-board"), action::AnalyseOnPage { link })),
        );
        tools
    }

    fn add_moves(&self, view: View) -> View {
        let (place, choices) = (&self.shown.place, &self.shown.view.evaluation.choices);
        let notes = picture::scores(choices, None);
        let label = |square| {
            let score =
                notes.iter().find(|note| note.square == square).map_or("", |note| &note.text);
            format!("{square} {score}")
        };
        let play = |square| {
            let is_best =
                choices.first().is_some_and(|&(_, best)| choices.contains(&(square, best)));
            let step = action::AnalysisMove { link: place.play(square) };
            (step.into(), if is_best { ButtonStyle::Success } else { ButtonStyle::Primary })
        };
        let overflow = (action::AnalysisMenu {}.into(), |square| place.play(square).to_string());
        let moves = alphabetical(self.shown.view.line.position().moves());
        move_rows(view, (&moves, label), MAX_ROWS - 2, play, overflow, self.locale)
    }
}
