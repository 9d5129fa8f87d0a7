//! A finished game as an animation, a transcript and a post.

use serenity::all::CreateButton;

use crate::{
    discord::{
        action,
        api::{Content, File, Interaction, View},
        bot::{Bot, Handler},
        error::Result,
    },
    locale::t,
    present::{picture, post_link},
};

impl Handler for action::Share {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (locale, member) = (interaction.locale, interaction.member());
        let game = bot.service.records.finished_game(&interaction.actor, self.game).await?;
        let frames = picture::frames(&game, bot.service.members.theme(member).await?, locale);
        let file = File {
            name: "reversi.gif",
            alt: t!(locale, "share-alt"),
            content: Content::Animation(frames),
        };
        let post = CreateButton::new_link(post_link(&game, member, locale))
            .label(t!(locale, "button-post"));
        let view =
            View { file: Some(file), ..View::text(t!(locale, "share-moves", moves = game.line)) }
                .buttons([post]);
        // Sixty pictures take a moment, and so does their upload.
        interaction.defer_privately().await?;
        Ok(interaction.update_reply(view).await?)
    }
}
