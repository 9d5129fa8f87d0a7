//! The way out of any question that a member is asked first.

use serenity::all::CreateButton;

use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View},
        bot::{Bot, Handler},
        error::Result,
    },
    locale::{Locale, t},
};

pub fn cancel_button(locale: Locale) -> CreateButton {
    button(t!(locale, "button-cancel"), action::Dismiss {})
}

impl Handler for action::Dismiss {
    async fn handle(self, _: &Bot, interaction: &Interaction) -> Result {
        Ok(interaction.update(View::text(t!(interaction.locale(), "dismissed"))).await?)
    }
}
