//! `/reversi-admin roles`.

use super::permissions::{check_role, look_up};
use crate::{
    discord::{
        api::{Interaction, View, api_id, markup::role_mention},
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        options::Within,
    },
    domain::{Band, RoleId},
    locale::{t, text},
    service::{RoleChange, RoleSettings},
};

command! {
    pub struct RolesCommand("roles", text!("roles-description")) {
        enabled: Option<bool> = text!("roles-enabled"),
        add: Option<RoleId> = text!("roles-add"),
        from: Option<Within<0, 4000>> = text!("roles-from"),
        remove: Option<RoleId> = text!("roles-remove"),
    }
}

impl Handler for RolesCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (guild, locale) = (interaction.actor.managed_guild()?, interaction.locale());
        let add = match (self.add, self.from) {
            (Some(role), Some(Within(from))) => Some(Band { role, from }),
            (None, None) => None,
            _ => return Err(refused(text!("roles-add-needs-from"))),
        };
        interaction.defer_privately().await?;
        if let Some(Band { role, .. }) = add {
            check_role(bot, interaction, guild, role).await?;
        }
        let change = RoleChange { is_on: self.enabled, add, remove: self.remove };
        let RoleSettings { is_on, bands } =
            bot.service.roles.change(&interaction.actor, change).await?;

        let mut lines = vec![if is_on { t!(locale, "roles-on") } else { t!(locale, "roles-off") }];
        lines.extend(bands.is_empty().then(|| t!(locale, "roles-no-bands")));
        // The change is stored, so it is reported even if Discord does not say how the roles stand.
        let server = look_up(bot, guild).await.ok();
        for Band { role, from } in bands {
            lines.push(t!(locale, "roles-band", role = role_mention(role), from));
            let problem =
                server.as_ref().and_then(|(map, own)| map.check_grant(own, api_id(role.0)).err());
            lines.extend(problem.map(|problem| t!(locale, "roles-band-problem", problem)));
        }
        Ok(interaction.reply_privately(View::text(lines.join("\n"))).await?)
    }
}
