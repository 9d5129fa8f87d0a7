//! Draws and rematches.

use crate::{
    discord::{
        action,
        api::Interaction,
        bot::{Bot, Handler},
        delivery::{ClickedBoard, NewBoard},
        error::Result,
    },
    domain::{GameId, Refusal},
    service::{self, Rematch, RematchClick},
    store::chat::Visibility,
};

impl Handler for action::OfferDraw {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let changed = bot.service.games.offer_draw(&interaction.actor, self.game);
        ClickedBoard::change_game(&bot.boards, interaction, self.game, changed).await
    }
}

impl Handler for action::AcceptDraw {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let changed = bot.service.games.accept_draw(&interaction.actor, self.game, self.turn_id);
        ClickedBoard::change_game(&bot.boards, interaction, self.game, changed).await
    }
}

impl Handler for action::DeclineDraw {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let changed = bot.service.games.decline_draw(&interaction.actor, self.game, self.turn_id);
        ClickedBoard::change_game(&bot.boards, interaction, self.game, changed).await
    }
}

impl Handler for action::OfferRematch {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        rematch(bot, interaction, self.game, RematchClick::Offer).await
    }
}

impl Handler for action::AcceptRematch {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        rematch(bot, interaction, self.game, RematchClick::Accept).await
    }
}

/// Either button may begin the game, since both players may press at once.
async fn rematch(bot: &Bot, interaction: &Interaction, id: GameId, click: RematchClick) -> Result {
    let Some(clicked) = ClickedBoard::find(&bot.boards, interaction, id).await? else {
        return Ok(());
    };
    let mut new = NewBoard::in_reply(&bot.boards, interaction, Visibility::Public);
    match clicked.claiming(bot.service.lobby.rematch(&interaction.actor, id, click, &mut new)).await
    {
        Ok((claim, Rematch::Offered(game))) if interaction.expect_no_board() => {
            clicked.show_game(claim, game).await
        }
        // The answer was deferred as a new message, so it can no longer change the board.
        Ok((claim, Rematch::Offered(_))) => {
            clicked.release(claim);
            Err(Refusal::OwnOffer.into())
        }
        Ok((claim, Rematch::Begun(game))) => {
            clicked.release(claim);
            new.post_pairing(game).await
        }
        Err(error @ service::Error::Refused(_)) if interaction.expect_no_board() => {
            clicked.refuse(error).await
        }
        Err(error) => Err(error.into()),
    }
}
