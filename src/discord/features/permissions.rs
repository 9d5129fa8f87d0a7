//! Checking, when something is set up, that the bot will be able to do it.

use serenity::all::Permissions;

use crate::{
    discord::{
        api::{Holder, Interaction, ServerMap, api_id, markup::role_mention, needed_to_post},
        bot::Bot,
        error::{Result, refused},
    },
    domain::{Channel, GuildId, RoleId, RoleProblem},
    locale::{Locale, Localise, Text, t, text},
};

const NAMES: [(Permissions, Text); 6] = [
    (Permissions::VIEW_CHANNEL, text!("permission-view-channel")),
    (Permissions::SEND_MESSAGES, text!("permission-send-messages")),
    (Permissions::CREATE_PUBLIC_THREADS, text!("permission-create-threads")),
    (Permissions::SEND_MESSAGES_IN_THREADS, text!("permission-send-in-threads")),
    (Permissions::EMBED_LINKS, text!("permission-embed-links")),
    (Permissions::ATTACH_FILES, text!("permission-attach-files")),
];

/// The names of some of the permissions that the bot's invite asks for.
pub fn names(permissions: Permissions, locale: Locale) -> String {
    let named = NAMES.iter().filter(|(permission, _)| permissions.contains(*permission));
    named
        .map(|(_, name)| name.localise(locale))
        .collect::<Vec<_>>()
        .join(&t!(locale, "list-separator"))
}

enum Obstacle {
    CannotPost { channel: Channel, missing: Permissions },
    NotYoursToGive(RoleId),
    Role(RoleId, RoleProblem),
    NoAnswer,
}

impl Localise for Obstacle {
    fn localise(&self, locale: Locale) -> String {
        match *self {
            Self::CannotPost { channel, missing } => {
                t!(
                    locale,
                    "cannot-post",
                    channel = format!("<#{}>", channel.id),
                    permissions = names(missing, locale)
                )
            }
            Self::NotYoursToGive(role) => t!(locale, "role-not-yours", role = role_mention(role)),
            Self::Role(role, problem) => {
                t!(locale, "role-not-given", role = role_mention(role), problem)
            }
            Self::NoAnswer => t!(locale, "server-not-read"),
        }
    }
}

/// Refuses a channel in which the bot could not post by itself, with the permissions that it has there.
pub fn check_bot_can_post(channel: Channel, held: Permissions) -> Result {
    let send = needed_to_post(channel);
    let missing =
        (Permissions::VIEW_CHANNEL | send | Permissions::EMBED_LINKS | Permissions::ATTACH_FILES)
            - held;
    if missing.is_empty() {
        Ok(())
    } else {
        Err(refused(Obstacle::CannotPost { channel, missing }))
    }
}

/// A server's roles and channels, and the bot as a member of it.
pub async fn look_up(bot: &Bot, guild: GuildId) -> Result<(ServerMap, Holder)> {
    let rest = &bot.boards.messages.rest;
    tokio::try_join!(rest.server_map(guild), rest.holder(guild, bot.id)).map_err(|failure| {
        tracing::info!("server {guild} could not be looked up: {failure}");
        refused(Obstacle::NoAnswer)
    })
}

/// Refuses a role that the bot may not give, or that the member could not give themselves.
pub async fn check_role(
    bot: &Bot,
    interaction: &Interaction,
    guild: GuildId,
    role: RoleId,
) -> Result {
    let ((map, own), id) = (look_up(bot, guild).await?, api_id(role.0));
    match map.check_grant(&own, id) {
        Err(problem @ (RoleProblem::Deleted | RoleProblem::Managed)) => {
            Err(refused(Obstacle::Role(role, problem)))
        }
        _ if !map.could_give(&interaction.holder, id) => {
            Err(refused(Obstacle::NotYoursToGive(role)))
        }
        checked => checked.map_err(|problem| refused(Obstacle::Role(role, problem))),
    }
}
