//! Quick matches.

use super::start::{self, Place};
use crate::{
    discord::{
        action,
        api::Interaction,
        bot::{Bot, Handler},
        command::command,
        delivery::{ClickedBoard, NewBoard},
        error::Result,
    },
    domain::Refusal,
    locale::text,
    service::{self, BoardView, MatchResult},
    store::chat::Visibility,
};

command! {
    pub struct MatchCommand("match", text!("match-description")) {}
}

impl Handler for MatchCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let mut new = NewBoard::in_reply(&bot.boards, interaction, Visibility::Public);
        match bot.service.matchmaking.quick_match(&interaction.actor, &mut new).await? {
            MatchResult::Waiting(entry) => {
                start::post(bot, interaction, new, &BoardView::Invitation(entry), Place::Here)
                    .await
                    .map(drop)
            }
            MatchResult::Paired(game) => new.post_pairing(*game).await,
        }
    }
}

impl Handler for action::KeepWaiting {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let old = self.invitation.game();
        if ClickedBoard::find(&bot.boards, interaction, old).await?.is_none() {
            return Ok(());
        }
        interaction.acknowledge().await?;
        let mut new = NewBoard::in_place_of(&bot.boards, interaction, old).await;
        match bot
            .service
            .matchmaking
            .keep_waiting(&interaction.actor, self.invitation, &mut new)
            .await
        {
            Ok(_) => new.redraw_in_place().await,
            // A double tap, or someone has just come: either way the message shows it.
            Err(service::Error::Refused(Refusal::Outdated)) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }
}
