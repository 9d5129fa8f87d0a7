//! The clicks on a list of the games in a file. The list stays, so that another can be picked.

use super::{analysis, importing::list_view, review};
use crate::discord::{
    action::{self, Purpose},
    api::Interaction,
    bot::{Bot, Handler, picked},
    error::Result,
};

impl Handler for action::FileGames {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let list = bot.service.imports.list(&interaction.actor, self.file, self.page as usize)?;
        Ok(interaction.update(list_view(list, self.purpose, interaction.locale())).await?)
    }
}

impl Handler for action::FileGameMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let record =
            bot.service.imports.pick(&interaction.actor, self.file, picked(interaction)?).await?;
        match self.purpose {
            Purpose::Review => review::open_record(bot, interaction, &record).await,
            Purpose::Analysis => analysis::open_record(bot, interaction, &record).await,
        }
    }
}
