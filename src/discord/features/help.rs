use serenity::all::CreateEmbed;
use strum::{Display, EnumString, VariantArray};

use super::{board::attachment, buttons::opening_button};
use crate::{
    discord::{
        action::{self, menu},
        api::{Interaction, View, option},
        bot::{Bot, Handler, picked},
        command::command,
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
    Levels,
    Tournaments,
    Strategy,
    Questions,
    Privacy,
}

impl Localise for Topic {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Playing => t!(locale, "help-playing-title"),
            Self::Rules => t!(locale, "help-rules-title"),
            Self::Levels => t!(locale, "help-levels-title"),
            Self::Tournaments => t!(locale, "help-tournaments-title"),
            Self::Strategy => t!(locale, "help-strategy-title"),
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

fn view(bot: &Bot, topic: Topic, locale: Locale) -> View {
    let mut paragraphs = vec![match topic {
        Topic::Playing => t!(locale, "help-playing", clock = bot.service.default_control()),
        Topic::Rules => t!(locale, "help-rules"),
        Topic::Levels => {
            let describe = |&level: &Level| {
                t!(locale, "help-level", level, summary = level_summary(level, locale))
            };
            t!(
                locale,
                "help-levels",
                levels = Level::ALL.iter().map(describe).collect::<Vec<_>>().join("\n")
            )
        }
        Topic::Tournaments => t!(locale, "help-tournaments"),
        Topic::Strategy => t!(locale, "help-strategy"),
        Topic::Questions => t!(locale, "help-questions", games = MAX_GAMES),
        Topic::Privacy => t!(locale, "help-privacy"),
    }];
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
        view = view.buttons([opening_button(first)]);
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
