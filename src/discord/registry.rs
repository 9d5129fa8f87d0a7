//! The slash commands as Discord lists them.

use serenity::all::{CreateCommand, InstallationContext, InteractionContext, Permissions};

use super::{
    api::Installs,
    features::{AdminCommand, MemberCommand},
};
use crate::locale::{Locale, t};

const MEMBER: &str = "reversi";
pub const ADMIN: &str = "reversi-admin";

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

pub fn commands(installs: Installs) -> Vec<CreateCommand> {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    // Discord's documents disagree on the defaults of these fields, which only global commands have.
    let (kinds, contexts) = match installs {
        Installs::OneServer => return vec![reversi(), admin()],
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
    vec![
        reversi().integration_types(kinds).contexts(contexts),
        admin().integration_types(vec![InstallationContext::Guild]).contexts(vec![Guild]),
    ]
}
