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
    service::{MemberSettings, Setting},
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

command! {
    pub struct SettingsCommand("settings", text!("settings-description")) {}
}

impl Handler for SettingsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let settings = bot.service.members.settings(interaction.member()).await?;
        Ok(interaction
            .reply_privately(view(bot, &settings, &interaction.actor.player, interaction.locale))
            .await?)
    }
}

impl Handler for action::SettingMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (members, chosen) = (&bot.service.members, picked::<String>(interaction)?);
        let entry = MENUS.concat().into_iter().find(|&(_, key, _)| key == chosen);
        let (setting, ..) = entry.ok_or_else(|| refused(Unrecognised::Control))?;
        members.change(interaction.member(), setting).await?;
        let settings = members.settings(interaction.member()).await?;
        Ok(interaction
            .update(view(bot, &settings, &interaction.actor.player, interaction.locale))
            .await?)
    }
}

impl Handler for action::EndSessions {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.sessions.end_all(interaction.member()).await?;
        Ok(interaction
            .reply_privately(View::text(t!(interaction.locale, "settings-sessions-ended")))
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

fn view(bot: &Bot, settings: &MemberSettings, player: &Player, locale: Locale) -> View {
    let files = vec![attachment(sample_board(player, settings.preferences.theme, locale), locale)];
    let mut view = View { files, ..View::text(t!(locale, "settings-intro")) };
    for (row, entries) in (0..).zip(MENUS) {
        let entries = entries.iter().map(|&(setting, key, label)| {
            option(&label.localise(locale), key).default_selection(settings.has(setting))
        });
        view = view.menu(menu(t!(locale, "menu-setting"), action::SettingMenu { row }, entries));
    }
    view.buttons(
        bot.page
            .as_ref()
            .map(|_| button(t!(locale, "button-end-sessions"), action::EndSessions {})),
    )
}
