//! The slash commands as Discord lists them.

use serde_json::{Value, json};
use serenity::all::{CreateCommand, InstallationContext, InteractionContext, Permissions};

use super::{
    api::Installs,
    command::{ADMIN, MEMBER, ORGANISER},
    features::{AdminCommand, MemberCommand, OrganiserCommand},
};
use crate::locale::{Locale, t};

/// Discord's languages but English. It refuses a translation into any other.
const DISCORD_LOCALES: [&str; 30] = [
    "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
    "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi",
    "zh-CN", "zh-TW",
];

fn reversi(locale: Locale) -> CreateCommand {
    CreateCommand::new(MEMBER)
        .description(t!(locale, "reversi-description"))
        .set_options(MemberCommand::describe(locale))
}

fn admin(locale: Locale) -> CreateCommand {
    CreateCommand::new(ADMIN)
        .description(t!(locale, "admin-description"))
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(AdminCommand::describe(locale))
}

fn organiser(locale: Locale) -> CreateCommand {
    CreateCommand::new(ORGANISER)
        .description(t!(locale, "tournament-description"))
        .default_member_permissions(Permissions::MANAGE_EVENTS)
        .set_options(OrganiserCommand::describe(locale))
}

fn commands_in(locale: Locale, installs: Installs) -> Vec<CreateCommand> {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    // Discord's documents disagree on the defaults of these fields, which only global commands have.
    let (kinds, contexts) = match installs {
        Installs::OneServer => return vec![reversi(locale), admin(locale), organiser(locale)],
        // Managing needs the bot in the server.
        Installs::Users => {
            let command = reversi(locale).integration_types(vec![InstallationContext::User]);
            return vec![command.contexts(vec![Guild, BotDm, PrivateChannel])];
        }
        Installs::Servers => (vec![InstallationContext::Guild], vec![Guild, BotDm]),
        Installs::ServersAndUsers => (
            vec![InstallationContext::Guild, InstallationContext::User],
            vec![Guild, BotDm, PrivateChannel],
        ),
    };
    let in_servers = |command: CreateCommand| {
        command.integration_types(vec![InstallationContext::Guild]).contexts(vec![Guild])
    };
    vec![
        reversi(locale).integration_types(kinds).contexts(contexts),
        in_servers(admin(locale)),
        in_servers(organiser(locale)),
    ]
}

/// Adds the words of `translated` to the same command or option in English. Only a choice has its
/// name translated.
fn add_translation(english: &mut Value, translated: &Value, tag: &str) {
    match translated["description"].as_str() {
        Some(words) => english["description_localizations"][tag] = words.into(),
        None => english["name_localizations"][tag] = translated["name"].clone(),
    }
    for list in ["options", "choices"] {
        let children = english.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        for (index, child) in children.enumerate() {
            add_translation(child, &translated[list][index], tag);
        }
    }
}

/// In English, with every translation.
pub fn commands(installs: Installs) -> Vec<Value> {
    let written_in =
        |locale| Vec::from_iter(commands_in(locale, installs).iter().map(|it| json!(it)));
    let mut commands = written_in(Locale::default());
    let locales = DISCORD_LOCALES.map(|tag| (tag, Locale::accepted(tag)));
    for (tag, locale) in locales.into_iter().filter(|&(_, locale)| locale != Locale::default()) {
        for (command, translated) in commands.iter_mut().zip(written_in(locale)) {
            add_translation(command, &translated, tag);
        }
    }
    commands
}
