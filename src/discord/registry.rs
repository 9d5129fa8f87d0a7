//! The slash commands as Discord lists them.

use serenity::all::{CreateCommand, InstallationContext, InteractionContext, Permissions};

use super::{
    api::Installs,
    features::{AdminCommand, MemberCommand, OrganiserCommand},
};
use crate::locale::{Locale, t};

const MEMBER: &str = "reversi";
pub const ADMIN: &str = "reversi-admin";
pub const ORGANISER: &str = "reversi-tournament";

fn reversi() -> CreateCommand {
    let locale = Locale::default();
    CreateCommand::new(MEMBER)
        .description(t!(locale, "reversi-description"))
        .set_options(MemberCommand::describe(locale))
}

fn admin() -> CreateCommand {
    let locale = Locale::default();
    CreateCommand::new(ADMIN)
        .description(t!(locale, "admin-description"))
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(AdminCommand::describe(locale))
}

fn organiser() -> CreateCommand {
    let locale = Locale::default();
    CreateCommand::new(ORGANISER)
        .description(t!(locale, "tournament-description"))
        .default_member_permissions(Permissions::MANAGE_EVENTS)
        .set_options(OrganiserCommand::describe(locale))
}

pub fn commands(installs: Installs) -> Vec<CreateCommand> {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    // Discord's documents disagree on the defaults of these fields, which only global commands have.
    let (kinds, contexts) = match installs {
        Installs::OneServer => return vec![reversi(), admin(), organiser()],
        // Managing needs the bot in the server.
        Installs::Users => {
            let command = reversi().integration_types(vec![InstallationContext::User]);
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
        reversi().integration_types(kinds).contexts(contexts),
        in_servers(admin()),
        in_servers(organiser()),
    ]
}
