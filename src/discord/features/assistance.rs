//! Hint and Undo. The first in a game only asks, since it takes a win off the record.

use serenity::all::ButtonStyle;

use super::confirmation::cancel_button;
use crate::{
    discord::{
        action::{self, button},
        api::{Interaction, View},
        bot::{Bot, Handler},
        delivery::ClickedBoard,
        error::Result,
    },
    domain::{Assistance, Game, GameId, TurnId},
    locale::{Locale, t},
    present::help_cost,
};

/// The clicked board, if the member has agreed to help in this game already. If not, the click has
/// been answered.
async fn if_agreed<'a>(
    bot: &'a Bot,
    interaction: &'a Interaction,
    id: GameId,
    seen: TurnId,
    help: Assistance,
) -> Result<Option<ClickedBoard<'a>>> {
    let Some(clicked) = ClickedBoard::find(&bot.boards, interaction, id).await? else {
        return Ok(None);
    };
    match bot.service.hints.check_help(&interaction.actor, id, seen).await {
        Ok(game) if game.is_assisted() => return Ok(Some(clicked)),
        Ok(game) => {
            // The answer to the question is drawn on the board, which must be in reach by then.
            if clicked.needs_token() {
                clicked.acknowledge().await?;
            }
            interaction.reply_privately(question(&game, help, interaction.locale())).await?;
        }
        Err(error) => clicked.refuse(error).await?,
    }
    Ok(None)
}

impl Handler for action::AskHint {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { game, turn_id } = self;
        if let Some(clicked) = if_agreed(bot, interaction, game, turn_id, Assistance::Hint).await? {
            clicked.acknowledge().await?;
            bot.service.hints.give(&interaction.actor, game, turn_id).await?;
        }
        Ok(())
    }
}

impl Handler for action::Hint {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        interaction.acknowledge().await?;
        bot.service.hints.give(&interaction.actor, self.game, self.turn_id).await?;
        Ok(interaction.remove_source().await?)
    }
}

impl Handler for action::AskUndo {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { game, turn_id } = self;
        if if_agreed(bot, interaction, game, turn_id, Assistance::Undo).await?.is_some() {
            let undone = bot.service.games.undo(&interaction.actor, game, turn_id);
            ClickedBoard::change_game(&bot.boards, interaction, game, undone).await?;
        }
        Ok(())
    }
}

impl Handler for action::Undo {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.games.undo(&interaction.actor, self.game, self.turn_id).await?;
        Ok(interaction.update(View::text(t!(interaction.locale(), "undo-done"))).await?)
    }
}

fn question(game: &Game, help: Assistance, locale: Locale) -> View {
    let (id, turn_id) = (game.id, game.turn_id);
    let cost = help_cost(game, locale);
    let (text, confirm) = match help {
        Assistance::Undo => (
            t!(locale, "undo-question", cost),
            button(t!(locale, "button-undo"), action::Undo { game: id, turn_id }),
        ),
        _ => (
            t!(locale, "hint-question", cost),
            button(t!(locale, "button-hint"), action::Hint { game: id, turn_id }),
        ),
    };
    View::text(text).buttons([confirm.style(ButtonStyle::Primary), cancel_button(locale)])
}
