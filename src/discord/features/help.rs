//! `/reversi help`: a short first page, and a menu of topics that between them name every command.

use serenity::all::CreateEmbed;
use strum::{Display, EnumString, VariantArray};

use super::{
    admin, analysis, announcements, board::attachment, buttons::new_message_button, export,
    history, leaderboard, moves, puzzle, resign, review, roles, settings, stats, study, tournament,
    watch,
};
use crate::{
    discord::{
        action::{self, menu},
        api::{Interaction, View, option},
        bot::{Bot, Handler, picked},
        command::{ADMIN, Command, MEMBER, ORGANISER, command},
        error::Result,
    },
    domain::{Lesson, MAX_GAMES, StudyLink, Theme},
    engine::Level,
    locale::{Locale, Localise, t, text},
    present::{Button, level_summary},
    render::{BoardPicture, Nameplate},
    rules::{ByColour, Colour, Line},
};

#[derive(Clone, Copy, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Topic {
    Playing,
    Rules,
    Board,
    Levels,
    Coach,
    Strategy,
    Records,
    Tournaments,
    Club,
    Questions,
    Privacy,
}

impl Localise for Topic {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Playing => t!(locale, "help-playing-title"),
            Self::Rules => t!(locale, "help-rules-title"),
            Self::Board => t!(locale, "help-board-title"),
            Self::Levels => t!(locale, "help-levels-title"),
            Self::Coach => t!(locale, "help-coach-title"),
            Self::Strategy => t!(locale, "help-strategy-title"),
            Self::Records => t!(locale, "help-records-title"),
            Self::Tournaments => t!(locale, "help-tournaments-title"),
            Self::Club => t!(locale, "help-club-title"),
            Self::Questions => t!(locale, "help-questions-title"),
            Self::Privacy => t!(locale, "help-privacy-title"),
        }
    }
}

command! {
    pub struct HelpCommand("help", text!("help-description")) {}
}

impl Handler for HelpCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        Ok(interaction.reply_privately(view(bot, Topic::Playing, interaction.locale())).await?)
    }
}

impl Handler for action::HelpMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        Ok(interaction.update(view(bot, picked(interaction)?, interaction.locale())).await?)
    }
}

/// A line for each of these subcommands, with the description that Discord lists for it.
macro_rules! listed {
    ($locale:expr, $parent:expr, [$($command:ty),* $(,)?]) => {
        [$(format!("`/{} {}` {}", $parent, <$command>::NAME, <$command>::summary($locale))),*].join("\n")
    };
}

fn paragraphs(bot: &Bot, topic: Topic, locale: Locale) -> Vec<String> {
    match topic {
        Topic::Playing => vec![t!(locale, "help-playing", clock = bot.service.default_control())],
        Topic::Rules => vec![t!(locale, "help-rules")],
        Topic::Board => vec![
            t!(locale, "help-board"),
            listed!(
                locale,
                MEMBER,
                [moves::MoveCommand, resign::ResignCommand, settings::SettingsCommand]
            ),
        ],
        Topic::Levels => {
            let describe = |&level: &Level| {
                t!(locale, "help-level", level, summary = level_summary(level, locale))
            };
            let levels = Vec::from_iter(Level::ALL.iter().map(describe)).join("\n");
            vec![t!(locale, "help-levels", levels)]
        }
        Topic::Coach => vec![
            listed!(
                locale,
                MEMBER,
                [
                    study::LearnCommand,
                    review::ReviewCommand,
                    puzzle::PuzzleCommand,
                    analysis::AnalyseCommand
                ]
            ),
            t!(locale, "help-coach"),
        ],
        Topic::Strategy => vec![t!(locale, "help-strategy")],
        Topic::Records => vec![
            listed!(
                locale,
                MEMBER,
                [stats::StatsCommand, leaderboard::LeaderboardCommand, history::HistoryCommand]
            ),
            t!(locale, "help-records"),
        ],
        Topic::Tournaments => {
            vec![t!(locale, "help-tournaments"), listed!(locale, MEMBER, [watch::WatchCommand])]
        }
        Topic::Club => vec![organising(locale), managing(locale)],
        Topic::Questions => vec![t!(locale, "help-questions", games = MAX_GAMES)],
        Topic::Privacy => vec![t!(locale, "help-privacy")],
    }
}

fn organising(locale: Locale) -> String {
    use tournament::{
        CancelCommand, CorrectCommand, CreateCommand, RemoveCommand, StopRepeatCommand,
    };
    let commands = listed!(
        locale,
        ORGANISER,
        [CreateCommand, RemoveCommand, CorrectCommand, CancelCommand, StopRepeatCommand]
    );
    format!("**{}**\n{commands}", t!(locale, "tournament-description"))
}

fn managing(locale: Locale) -> String {
    let commands = listed!(
        locale,
        ADMIN,
        [
            admin::SettingsCommand,
            admin::ChannelsCommand,
            announcements::AnnouncementsCommand,
            roles::RolesCommand,
            admin::UnlistCommand,
            admin::RelistCommand,
            admin::SeasonCommand,
            export::ExportCommand,
        ]
    );
    format!("**{}**\n{commands}", t!(locale, "admin-description"))
}

fn view(bot: &Bot, topic: Topic, locale: Locale) -> View {
    let mut paragraphs = paragraphs(bot, topic, locale);
    if let (Topic::Playing | Topic::Privacy, Some(contact)) = (topic, &bot.contact) {
        paragraphs.push(t!(locale, "help-contact", contact));
    }
    let card =
        CreateEmbed::new().title(topic.localise(locale)).description(paragraphs.join("\n\n"));
    let topics = Topic::VARIANTS.iter().map(|topic| option(&topic.localise(locale), topic));
    let mut view = View::card(card);
    if let Topic::Rules = topic {
        let first =
            Button::study(t!(locale, "button-first-lesson"), StudyLink::Learn(Some(Lesson::FIRST)));
        view.files = vec![attachment(rules_picture(locale), locale)];
        view = view.buttons([new_message_button(first)]);
    }
    view.menu(menu(t!(locale, "menu-help"), action::HelpMenu {}, topics))
}

/// A first move, and the moves that can answer it.
fn rules_picture(locale: Locale) -> BoardPicture {
    let line: Line = "f5".parse().unwrap_or_default();
    let plates = ByColour::from_fn(|colour: Colour| Nameplate {
        name: colour.localise(locale),
        caption: String::new(),
    });
    BoardPicture {
        lit: line.position().turn(),
        legal: line.position().moves(),
        banner: t!(locale, "help-rules-picture"),
        ..BoardPicture::new(Theme::default(), &line, plates)
    }
}
