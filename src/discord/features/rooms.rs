//! Rooms, and joining one by its code.

use serenity::all::CreateCommandOption;

use super::start::{self, Place};
use crate::{
    discord::{
        api::Interaction,
        bot::{Bot, Handler},
        command::command,
        delivery::NewBoard,
        error::{Result, refused},
        options::{Given, OptionValue},
    },
    domain::{RoomCode, TimeControl},
    locale::{Locale, text},
    service::BoardView,
    store::chat::Visibility,
};

command! {
    pub struct RoomCommand("room", text!("room-description")) {
        clock: Option<TimeControl> = text!("option-clock"),
        rated: Option<bool> = text!("option-rated"),
    }
}

impl Handler for RoomCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let mut new = NewBoard::in_reply(&bot.boards, interaction, Visibility::Private);
        let room = bot
            .service
            .rooms
            .open(&interaction.actor, start::terms(self.clock, None, self.rated), &mut new)
            .await?;
        start::post(bot, interaction, new, &BoardView::Invitation(room), Place::Private)
            .await
            .map(drop)
    }
}

command! {
    pub struct JoinCommand("join", text!("join-description")) {
        code: RoomCode = text!("join-code"),
    }
}

impl Handler for JoinCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let mut new = NewBoard::in_reply(&bot.boards, interaction, Visibility::Public);
        let game = bot.service.rooms.join(&interaction.actor, &self.code, &mut new).await?;
        new.post_pairing(game).await
    }
}

impl OptionValue for RoomCode {
    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.max_length(40)
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        Self::parse(given.text()?).ok_or_else(|| refused(text!("join-not-a-code")))
    }
}
