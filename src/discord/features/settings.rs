//! A member's own settings.

use super::board::attachment;
use crate::{
    discord::{
        action::{self, button, menu},
        api::{Interaction, View, option},
        bot::{Bot, Handler, Unrecognised, picked},
        command::command,
        error::{Result, refused},
    },
    domain::{PingSetting, Player, Theme},
    locale::{Locale, Localise, Text, t, text},
    present::drawn_player_name,
    render::{BoardPicture, Nameplate},
    rules::{ByColour, Line},
    service::{Actor, Setting},
};

/// Each menu's entries: the setting, its value in the menu, and its label.
const MENUS: [&[(Setting, &str, Text)]; 4] = [
    &[
        (Setting::Pings(PingSetting::InServers), "pings-servers", text!("setting-pings-servers")),
        (
            Setting::Pings(PingSetting::Everywhere),
            "pings-everywhere",
            text!("setting-pings-everywhere"),
        ),
        (Setting::Pings(PingSetting::Off), "pings-off", text!("setting-pings-off")),
    ],
    &[
        (Setting::Theme(Theme::Classic), "classic", text!("setting-classic")),
        (Setting::Theme(Theme::Ocean), "ocean", text!("setting-ocean")),
        (Setting::Theme(Theme::Walnut), "walnut", text!("setting-walnut")),
        (Setting::Theme(Theme::Contrast), "contrast", text!("setting-contrast")),
    ],
    &[
        (Setting::Listed(true), "listed", text!("setting-listed")),
        (Setting::Listed(false), "unlisted", text!("setting-unlisted")),
    ],
    &[
        (Setting::SharesName(true), "named", text!("setting-named")),
        (Setting::SharesName(false), "anonymous", text!("setting-anonymous")),
    ],
];

/// In the menu of languages, the value that follows the member's Discord.
const AS_IN_DISCORD: &str = "discord";

command! {
    pub struct SettingsCommand("settings", text!("settings-description")) {}
}

impl Handler for SettingsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        Ok(interaction.reply_privately(view(bot, interaction).await?).await?)
    }
}

async fn change(bot: &Bot, interaction: &Interaction, setting: Option<Setting>) -> Result {
    let setting = setting.ok_or_else(|| refused(Unrecognised::Control))?;
    bot.service.members.change(&interaction.actor, setting).await?;
    Ok(interaction.update(view(bot, interaction).await?).await?)
}

impl Handler for action::SettingMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let chosen = picked::<String>(interaction)?;
        let entry = MENUS.concat().into_iter().find(|&(_, key, _)| key == chosen);
        change(bot, interaction, entry.map(|(setting, ..)| setting)).await
    }
}

/// Each entry of the menu of languages, as in [`MENUS`].
fn languages(locale: Locale) -> impl Iterator<Item = (Setting, String, String)> {
    let label = t!(locale, "setting-language-discord");
    let entry =
        |it: Locale| (Setting::Language(Some(it.language())), it.language().to_string(), it.name());
    [(Setting::Language(None), AS_IN_DISCORD.to_owned(), label)]
        .into_iter()
        .chain(Locale::all().map(entry))
}

/// The settings have no row to spare, so the menu takes their place. No entry is chosen in it, since
/// picking the present language again is the way back.
impl Handler for action::AskLanguage {
    async fn handle(self, _: &Bot, interaction: &Interaction) -> Result {
        let locale = interaction.locale();
        let entries = languages(locale).map(|(_, key, label)| option(&label, key));
        let menu = menu(t!(locale, "menu-setting"), action::LanguageMenu {}, entries);
        Ok(interaction.update(View::text(t!(locale, "settings-language")).menu(menu)).await?)
    }
}

impl Handler for action::LanguageMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let chosen = picked::<String>(interaction)?;
        let entry = languages(interaction.locale()).find(|(_, key, _)| *key == chosen);
        change(bot, interaction, entry.map(|(setting, ..)| setting)).await
    }
}

impl Handler for action::EndSessions {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.sessions.end_all(interaction.member()).await?;
        Ok(interaction
            .reply_privately(View::text(t!(interaction.locale(), "settings-sessions-ended")))
            .await?)
    }
}

fn sample_board(player: &Player, theme: Theme, locale: Locale) -> BoardPicture {
    let line: Line = "f5d6c3d3c4f4f6f3".parse().unwrap_or_default();
    let plate = |name| Nameplate { name, caption: t!(locale, "settings-sample-caption") };
    let plates = ByColour {
        dark: plate(drawn_player_name(player, locale)),
        light: plate(t!(locale, "settings-sample-opponent")),
    };
    BoardPicture {
        lit: line.position().turn(),
        legal: line.position().moves(),
        ..BoardPicture::new(theme, &line, plates)
    }
}

async fn view(bot: &Bot, interaction: &Interaction) -> Result<View> {
    let Actor { player, language: discords, .. } = &interaction.actor;
    let settings = bot.service.members.settings(player.id).await?;
    // This very click may have changed it.
    let chosen = settings.preferences.language.map(Locale::from);
    let locale = chosen.unwrap_or_else(|| Locale::from(*discords));
    let files = vec![attachment(sample_board(player, settings.preferences.theme, locale), locale)];
    let mut view = View { files, ..View::text(t!(locale, "settings-intro")) };
    for (row, entries) in (0..).zip(MENUS) {
        let entries = entries.iter().map(|&(setting, key, label)| {
            option(&label.localise(locale), key).default_selection(settings.has(setting))
        });
        view = view.menu(menu(t!(locale, "menu-setting"), action::SettingMenu { row }, entries));
    }
    let language = chosen.map_or_else(|| t!(locale, "setting-language-discord"), Locale::name);
    let languages = button(t!(locale, "button-language", language), action::AskLanguage {});
    let sign_out = bot
        .page
        .as_ref()
        .map(|_| button(t!(locale, "button-end-sessions"), action::EndSessions {}));
    Ok(view.buttons([languages.emoji('🌐')].into_iter().chain(sign_out)))
}
