//! Erasing a member's data, which asks first.

use serenity::all::ButtonStyle;

use super::confirmation::cancel_button;
use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View},
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
    },
    locale::{t, text},
};

command! {
    pub struct ForgetCommand("forget", text!("forget-description")) {}
}

impl Handler for ForgetCommand {
    async fn handle(self, _: &Bot, interaction: &Interaction) -> Result {
        let locale = interaction.locale();
        let confirm =
            button(t!(locale, "button-forget"), action::Forget {}).style(ButtonStyle::Danger);
        Ok(interaction
            .reply_privately(
                View::text(t!(locale, "forget-question")).buttons([confirm, cancel_button(locale)]),
            )
            .await?)
    }
}

impl Handler for action::Forget {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.acknowledge().await?;
        if let Err(error) = bot.service.members.forget(interaction.member()).await {
            tracing::error!("a member could not be erased: {error}");
            // Resigning is committed game by game, so the usual apology could claim too much.
            return Err(refused(text!("forget-unfinished")));
        }
        Ok(interaction.update(View::text(t!(interaction.locale(), "forget-done"))).await?)
    }
}
