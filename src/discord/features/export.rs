//! Finished games as PGN: a server's for its managers, and a member's own.

use crate::{
    discord::{
        action,
        api::{Content, File, Interaction, View},
        bot::{Bot, Handler},
        command::command,
        error::Result,
    },
    locale::{t, text},
    present::plain_name,
    rules::ByColour,
    service::Export,
};

/// Under Discord's smallest limit on an upload.
const FILE_BYTES: usize = 8_000_000;

command! {
    pub struct ExportCommand("export", text!("admin-export-description")) {}
}

impl Handler for ExportCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        send(interaction, bot.service.exports.of_server(&interaction.actor)?).await
    }
}

impl Handler for action::ExportOwnGames {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        send(interaction, bot.service.exports.own(&interaction.actor)?).await
    }
}

async fn send(interaction: &Interaction, mut export: Export<'_>) -> Result {
    interaction.defer_privately().await?;
    let locale = interaction.locale();
    let (event, mut games) = (t!(locale, "export-event"), export.next_games().await?);
    if games.is_empty() {
        interaction.reply_privately(View::text(t!(locale, "export-empty"))).await?;
    }
    while !games.is_empty() {
        let (mut pgn, mut count) = (String::new(), 0);
        while !games.is_empty() && pgn.len() <= FILE_BYTES {
            for game in &games {
                let names = ByColour::from_fn(|colour| plain_name(game.name(colour), locale));
                pgn += &game.pgn(&event, names).to_string();
            }
            count += games.len();
            games = export.next_games().await?;
        }
        let file = File {
            name: "reversi.pgn".into(),
            alt: t!(locale, "export-alt"),
            content: Content::Text(pgn),
        };
        let view = View { files: vec![file], ..View::text(t!(locale, "export-file", count)) };
        interaction.reply_privately(view).await?;
    }
    Ok(())
}
