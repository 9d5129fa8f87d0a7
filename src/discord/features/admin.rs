//! `/reversi-admin`. A server can hand the command to anyone, so the service checks the permission too.

use std::{fmt, str::FromStr};

use serenity::all::ButtonStyle;
use strum::ParseError;

use super::confirmation::cancel_button;
use crate::{
    discord::{
        action::{self, button},
        api::{
            Interaction, View,
            markup::{channel_list, mention, small_print},
        },
        bot::{Bot, Handler},
        command::command,
        error::Result,
        options::{Choice, Member},
    },
    domain::{ChannelId, TimeControl},
    locale::{Locale, Localise, t, text},
    service::ServerChange,
};

command! {
    pub struct SettingsCommand("settings", text!("admin-settings-description")) {
        clock: Option<TimeControl> = text!("admin-clock"),
        pings: Option<bool> = text!("admin-pings"),
        cross_server: Option<bool> = text!("admin-cross-server"),
        language: Option<ServerLanguage> = text!("admin-language"),
    }
}

/// `None` follows whoever starts each thing.
#[derive(Clone, Copy)]
struct ServerLanguage(Option<Locale>);

impl fmt::Display for ServerLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(locale) => locale.language().fmt(f),
            None => f.write_str("starter"),
        }
    }
}

impl FromStr for ServerLanguage {
    type Err = ParseError;

    fn from_str(key: &str) -> std::result::Result<Self, ParseError> {
        Self::offered()
            .into_iter()
            .find(|it| it.to_string() == key)
            .ok_or(ParseError::VariantNotFound)
    }
}

impl Localise for ServerLanguage {
    fn localise(&self, locale: Locale) -> String {
        self.0.map_or_else(|| t!(locale, "admin-language-of-starter"), Locale::name)
    }
}

impl Choice for ServerLanguage {
    fn offered() -> Vec<Self> {
        [None].into_iter().chain(Locale::all().map(Some)).map(Self).collect()
    }
}

impl Handler for SettingsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { clock: control, pings, cross_server, language } = self;
        let language = language.map(|chosen| chosen.0.map(Locale::language));
        change(
            bot,
            interaction,
            ServerChange { control, pings, cross_server, language, ..ServerChange::default() },
        )
        .await
    }
}

command! {
    pub struct ChannelsCommand("channels", text!("admin-channels-description")) {
        add: Option<ChannelId> = text!("admin-add"),
        remove: Option<ChannelId> = text!("admin-remove"),
        clear: Option<bool> = text!("admin-clear"),
    }
}

impl Handler for ChannelsCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (add_channel, remove_channel, clear_channels) =
            (self.add, self.remove, self.clear == Some(true));
        change(
            bot,
            interaction,
            ServerChange { add_channel, remove_channel, clear_channels, ..ServerChange::default() },
        )
        .await
    }
}

/// Answers with all the settings as they then are.
pub async fn change(bot: &Bot, interaction: &Interaction, change: ServerChange) -> Result {
    let (locale, settings) =
        (interaction.locale(), bot.service.servers.change(&interaction.actor, change).await?);
    let switch = |is_on| if is_on { text!("admin-on") } else { text!("admin-off") };
    let channels = match &settings.channels[..] {
        [] => t!(locale, "admin-any-channel"),
        channels => channel_list(channels, locale),
    };
    let clock = settings.control.unwrap_or(bot.service.default_control());
    let text = t!(
        locale,
        "admin-settings",
        channels,
        language = ServerLanguage(settings.language.map(Locale::from)),
        clock,
        pings = switch(settings.pings),
        announcements = settings
            .announcements
            .map_or_else(|| t!(locale, "admin-off"), |id| channel_list(&[id], locale)),
        roles = switch(settings.roles),
        across = switch(settings.cross_server)
    );
    let note = settings
        .announcements
        .map(|_| format!("\n{}", small_print(&[t!(locale, "announcements-note")])));
    Ok(interaction.reply_privately(View::text(text + &note.unwrap_or_default())).await?)
}

command! {
    pub struct UnlistCommand("unlist", text!("admin-unlist-description")) {
        player: Member = text!("admin-player"),
    }
}

impl Handler for UnlistCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.servers.set_listed(&interaction.actor, self.player.0.id, false).await?;
        let text = t!(interaction.locale(), "admin-unlisted", member = mention(self.player.0.id));
        Ok(interaction.reply_privately(View::text(text)).await?)
    }
}

command! {
    pub struct RelistCommand("relist", text!("admin-relist-description")) {
        player: Member = text!("admin-player"),
    }
}

impl Handler for RelistCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.servers.set_listed(&interaction.actor, self.player.0.id, true).await?;
        let text = t!(interaction.locale(), "admin-relisted", member = mention(self.player.0.id));
        Ok(interaction.reply_privately(View::text(text)).await?)
    }
}

command! {
    pub struct SeasonCommand("season", text!("admin-season-description")) {}
}

impl Handler for SeasonCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (locale, number) =
            (interaction.locale(), bot.service.servers.season(&interaction.actor).await?);
        let confirm = button(t!(locale, "button-new-season"), action::EndSeason { number })
            .style(ButtonStyle::Danger);
        let question = View::text(t!(locale, "admin-season-question", number))
            .buttons([confirm, cancel_button(locale)]);
        Ok(interaction.reply_privately(question).await?)
    }
}

impl Handler for action::EndSeason {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        // Early as well, so that a refusal is the first answer.
        interaction.actor.managed_guild()?;
        interaction.acknowledge().await?;
        bot.service.servers.end_season(&interaction.actor, self.number).await?;
        Ok(interaction
            .update(View::text(t!(
                interaction.locale(),
                "admin-season-ended",
                number = self.number
            )))
            .await?)
    }
}
