//! `Post here`, which shows the channel what a member has been looking at privately.

use serenity::all::CreateButton;

use crate::{
    discord::{
        Action,
        action::button,
        api::{Interaction, View, markup::mention},
        bot::Bot,
        error::{Result, refused},
    },
    locale::{Locale, t, text},
    store::chat::Visibility,
};

pub fn post_here_button(action: impl Into<Action>, locale: Locale) -> CreateButton {
    button(t!(locale, "button-post-here"), action)
}

/// Discord would let a reply through where the member cannot write, such as under an announcement.
pub async fn check(bot: &Bot, interaction: &Interaction) -> Result {
    if !interaction.access.member_may_post {
        return Err(refused(text!("post-here-not-allowed")));
    }
    Ok(bot.service.lobby.check_channel(&interaction.actor).await?)
}

/// `view` is in the shared locale, and must have no control that changes its own message.
pub async fn post(interaction: &Interaction, view: View) -> Result {
    let credit =
        t!(interaction.shared_locale(), "post-here-by", member = mention(interaction.member()));
    let view = view.with_small_print(credit);
    Ok(interaction.reply(view, Visibility::Public).await.map(drop)?)
}
